//! The neighbourhoods and symmetries that a `@TABLE` can name.

/// The cells of a transition, as indices into a block in reading order: the middle one, then its
/// neighbours, clockwise from the north.
pub(super) fn neighbourhood(name: &str) -> Option<&'static [u8]> {
    match name {
        "moore" => Some(&[4, 1, 2, 5, 8, 7, 6, 3, 0]),
        "hexagonal" => Some(&[4, 1, 5, 8, 7, 3, 0]),
        "vonneumann" => Some(&[4, 1, 5, 7, 3]),
        "onedimensional" => Some(&[4, 3, 5]),
        _ => None,
    }
}

/// The other arrangements of its neighbours that a transition stands for.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    turns: usize,
    reflects: bool,
    /// Every arrangement. These are too many to list, so the compiler deals with them.
    pub permutes: bool,
}

impl Symmetry {
    pub fn parse(name: &str, neighbours: usize) -> Option<Self> {
        let (turns, reflects) = match (name, neighbours) {
            ("none" | "permute", _) => (1, false),
            ("reflect", 2) | ("rotate2", 6) => (2, false),
            ("reflect_horizontal" | "reflect", 4 | 8) => (1, true),
            ("rotate3", 6) => (3, false),
            ("rotate4", 4 | 8) => (4, false),
            ("rotate4reflect", 4 | 8) => (4, true),
            ("rotate6", 6) | ("rotate8", 8) => (neighbours, false),
            ("rotate6reflect", 6) | ("rotate8reflect", 8) => (neighbours, true),
            _ => return None,
        };
        Some(Self { turns, reflects, permutes: name == "permute" })
    }

    /// A transition's cells with the neighbours turned and reflected in each way.
    pub fn images(self, cells: &[u32]) -> Vec<Vec<u32>> {
        let mut images = Vec::new();
        let mut image = cells.to_vec();
        for _ in 0..self.turns {
            images.push(image.clone());
            if self.reflects {
                let mut mirrored = image.clone();
                mirrored[2..].reverse();
                images.push(mirrored);
            }
            image[1..].rotate_left((cells.len() - 1) / self.turns);
        }
        images
    }
}
