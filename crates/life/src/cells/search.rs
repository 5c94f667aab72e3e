//! Finding live cells in reading order.

use super::Cells;
use crate::geometry::{Point, Rect};

impl Cells {
    /// The first live cell after `cell` in reading order or, `backwards`, the last one before it.
    pub fn next_after(&self, cell: Point, backwards: bool) -> Option<Point> {
        let row = |y: i64| Rect { top: y, bottom: y + 1, ..Rect::PLANE };
        let bounds = |area: Rect| self.cropped(area.intersection(Rect::PLANE)?).ok()?.bounds();
        if backwards {
            let line = bounds(Rect { right: cell.x, ..row(cell.y) });
            let line = line.or_else(|| {
                bounds(row(bounds(Rect { bottom: cell.y, ..Rect::PLANE })?.bottom - 1))
            })?;
            Some(Point::new(line.right - 1, line.top))
        } else {
            let line = bounds(Rect { left: cell.x + 1, ..row(cell.y) });
            line.or_else(|| bounds(row(bounds(Rect { top: cell.y + 1, ..Rect::PLANE })?.top)))
                .map(Rect::corner)
        }
    }
}
