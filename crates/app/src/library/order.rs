//! The order of the gallery.

use super::exhibit::Exhibit;
use super::shelf::Shelf;

/// The most striking things that move, with no two of a kind side by side.
const OPENING: [&str; 12] = [
    "gosper-glider-gun",
    "fireworks",
    "glider",
    "pulsar",
    "max",
    "copperhead",
    "kaleidoscope",
    "highlife",
    "space-rake",
    "koks-galaxy",
    "acorn",
    "34-life",
];

/// Every exhibit: the opening, and then the rest shelf by shelf.
pub(super) fn curated() -> Vec<Exhibit> {
    let mut order = OPENING.map(Exhibit::with_key).to_vec();
    for (shelf, _) in Shelf::ALL {
        order.extend(
            Exhibit::all().filter(|it| it.shelf() == shelf && !OPENING.contains(&it.key())),
        );
    }
    order
}
