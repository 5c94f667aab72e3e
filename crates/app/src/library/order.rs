//! The order of the gallery.

use super::category::Category;
use super::item::GalleryItem;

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

/// Every item: the opening, and then the rest category by category.
pub(super) fn curated() -> Vec<GalleryItem> {
    let mut order = OPENING.map(GalleryItem::with_key).to_vec();
    for (category, _) in Category::ALL {
        order.extend(
            GalleryItem::all()
                .filter(|it| it.category() == category && !OPENING.contains(&it.key())),
        );
    }
    order
}
