//! Keeps a racing board from a screen reader, all but the cursor's box.
//!
//! A browser reports every box that changes. Orca falls minutes behind a glider gun, and then
//! answers no key, not even the one that pauses.

use super::checkbox::Checkbox;
use crate::dom;

#[derive(Default)]
pub struct Muting {
    /// The one box that can be read, while the others cannot.
    spared: Option<usize>,
}

impl Muting {
    /// Hides all but one of the boxes, or with `None` shows them all.
    pub fn update(&mut self, boxes: &[Checkbox], columns: usize, spared: Option<usize>) {
        let before = std::mem::replace(&mut self.spared, spared);
        if before == spared {
            return;
        }
        for (y, row) in boxes.chunks(columns.max(1)).enumerate() {
            let is_in_row = |index: Option<usize>| index.is_some_and(|it| it / columns == y);
            if let Some(element) = row[0].cell.parent_element() {
                dom::set_aria_hidden(&element, spared.is_some() && !is_in_row(spared));
            }
            if is_in_row(spared) || is_in_row(before) {
                for (index, checkbox) in (y * columns..).zip(row) {
                    dom::set_aria_hidden(
                        &checkbox.cell,
                        is_in_row(spared) && spared != Some(index),
                    );
                }
            }
        }
    }
}
