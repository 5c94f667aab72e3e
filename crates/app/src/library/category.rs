//! The kinds that the gallery is filtered by.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    Guns,
    Spaceships,
    Methuselahs,
    Growth,
    Oscillators,
    Circuits,
    OtherRules,
    StillLifes,
}

impl Category {
    /// Each with the catalogue key of its name, in the order shown: what moves comes first.
    pub const ALL: [(Self, &str); 8] = [
        (Self::Guns, "group-guns"),
        (Self::Spaceships, "group-spaceships"),
        (Self::Methuselahs, "group-methuselahs"),
        (Self::Growth, "group-growth"),
        (Self::Oscillators, "group-oscillators"),
        (Self::Circuits, "group-circuits"),
        (Self::OtherRules, "group-other-rules"),
        (Self::StillLifes, "group-still-lifes"),
    ];

    pub fn key(self) -> &'static str {
        Self::ALL.iter().find(|entry| entry.0 == self).map_or("", |entry| entry.1)
    }
}
