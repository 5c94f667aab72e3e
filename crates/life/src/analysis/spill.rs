//! Notices when dead edges change the story.

use foldhash::HashSet;

use crate::{Life, Point, Rect, Shape};

/// Whether the next step would bear a cell past a dead edge, were the plane endless.
pub(super) fn spills(life: &Life) -> bool {
    let area = life.world().area();
    if life.world().shape() != Shape::Bounded {
        return false;
    }
    let mut on_edge = HashSet::default();
    for side in life.world().edges() {
        life.scan(side, &mut |span| on_edge.extend(span.cells()));
    }
    let table = life.rule().tables()[usize::from(life.generation().bit(0))];
    let is_born = |place: Point| {
        let block = Rect::at(place, 1, 1).grown(1).cells();
        table.get(block.fold(0, |block, cell| block << 1 | usize::from(on_edge.contains(&cell))))
    };
    let around = on_edge.iter().flat_map(|&cell| Point::AROUND.map(|step| cell + step));
    around.filter(|&place| !area.contains(place)).any(is_born)
}
