//! The kinds that the gallery is filtered by.

use super::entry::Group;

/// A shelf of the gallery.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Shelf {
    Guns,
    Spaceships,
    Methuselahs,
    Growth,
    Oscillators,
    OtherRules,
    StillLifes,
}

impl Shelf {
    /// In the order shown, with what moves first.
    pub const ALL: &[Self] = &[
        Self::Guns,
        Self::Spaceships,
        Self::Methuselahs,
        Self::Growth,
        Self::Oscillators,
        Self::OtherRules,
        Self::StillLifes,
    ];

    /// The catalogue key of its name.
    pub fn key(self) -> &'static str {
        match self {
            Self::Guns => Group::Guns.key(),
            Self::Spaceships => Group::Spaceships.key(),
            Self::Methuselahs => Group::Methuselahs.key(),
            Self::Growth => Group::Growth.key(),
            Self::Oscillators => Group::Oscillators.key(),
            Self::OtherRules => "group-other-rules",
            Self::StillLifes => Group::StillLifes.key(),
        }
    }

    pub(super) fn of(group: Group) -> Self {
        match group {
            Group::Guns => Self::Guns,
            Group::Spaceships => Self::Spaceships,
            Group::Methuselahs => Self::Methuselahs,
            Group::Growth => Self::Growth,
            Group::Oscillators => Self::Oscillators,
            Group::StillLifes => Self::StillLifes,
        }
    }
}
