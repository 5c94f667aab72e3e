//! What a screen reader is told about each box: its place in the world and its state.

use std::ops::Range;

use app::{BoardFrame, Message};
use js_sys::JsString;
use life::{Face, Point, Window};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use words::Catalogue;

use super::LifeView;
use crate::dom;

/// Labels are for a screen reader, which reads one cell at a time. When a frame would rewrite more
/// than this many, only the cursor's are, and the rest wait until the board has been still a while.
const MOST_LABELS: usize = 1600;
const STILL_MS: f64 = 250.0;

/// Renaming every box floods Orca, which then drops announcements. So when the window moves under
/// the focus, the other boxes wait until the move has been spoken.
const SPOKEN_MS: f64 = 1500.0;

#[wasm_bindgen]
extern "C" {
    /// Any element, for writing strings that already are JavaScript's. web-sys would decode a
    /// fresh copy for each of thousands of cells.
    pub type Labelled;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_attribute(this: &Labelled, name: &JsString, value: &JsString);

    #[wasm_bindgen(method, js_name = removeAttribute)]
    fn remove_attribute(this: &Labelled, name: &JsString);
}

impl LifeView {
    /// When to render again, for the sake of labels that were put off.
    pub fn labels_due(&self) -> Option<f64> {
        self.labels_due
    }

    /// Has the next render label everything afresh.
    pub fn forget_words(&mut self) {
        (self.named_for, self.labels_due) = (None, None);
        self.boxes.iter_mut().for_each(|checkbox| checkbox.labelled = None);
    }

    /// Brings the labels up to date after a frame that changed this many boxes.
    pub(super) fn label(&mut self, frame: &BoardFrame, changes: usize, words: &Catalogue) {
        let window = frame.picture.window();
        let moved = std::mem::replace(&mut self.window, window) != window;
        let work = if moved { self.boxes.len() } else { changes * 4 };
        if self.named_for.is_some() && moved && dom::has_focus_within(&self.table) {
            self.labels_due = Some(dom::now() + SPOKEN_MS);
        } else if self.named_for.is_some() && work > MOST_LABELS {
            self.labels_due = Some(dom::now() + STILL_MS);
        }
        let named = self.named_for == Some(window);
        let (columns, rows) =
            if self.labels_due.is_some_and(|due| dom::now() < due - STILL_MS / 10.0) {
                let [x, y] = [frame.cursor.x, frame.cursor.y].map(|at| at as usize);
                self.named_for =
                    self.named_for.map(|_| if named { window } else { Window::default() });
                (x..x + 1, y..y + 1)
            } else {
                (self.labels_due, self.named_for) = (None, Some(window));
                (0..window.columns, 0..window.rows)
            };
        self.label_states(columns.clone(), rows.clone(), words);
        if !named {
            self.name(columns, rows, words);
        }
        for (name, count) in ["aria-colcount", "aria-rowcount"].into_iter().zip(frame.size) {
            dom::set_attribute(
                &self.table,
                name,
                &count.map_or(-1, |count| count as i64).to_string(),
            );
        }
    }

    fn label_states(&mut self, columns: Range<usize>, rows: Range<usize>, words: &Catalogue) {
        let aria_label = JsString::from("aria-label");
        let states = [Message::Dead, Message::Alive].map(|state| JsString::from(words.say(state)));
        for y in rows {
            for checkbox in &mut self.boxes[y * self.size.0..][columns.clone()] {
                if checkbox.labelled.replace(checkbox.checked) != Some(checkbox.checked) {
                    checkbox
                        .cell
                        .set_attribute(&aria_label, &states[usize::from(checkbox.checked)]);
                }
            }
        }
    }

    /// Names boxes by their place in the world.
    fn name(&self, columns: Range<usize>, rows: Range<usize>, words: &Catalogue) {
        let (aria_label, first) =
            (JsString::from("aria-label"), self.window.corner + Point::new(1, 1));
        let column = |x: usize| {
            let column = first.x + x as i64;
            let name = format!(", {}", words.say(Message::ColumnName { column }));
            (JsString::from(name), Index::new("aria-colindex", first.x, self.size.0, x))
        };
        let named_columns: Vec<_> = columns.clone().map(column).collect();
        for y in rows {
            let (row, boxes) =
                (first.y + y as i64, &self.boxes[y * self.size.0..][columns.clone()]);
            let face = self.folded.then(|| Face::ALL[y / self.size.0]);
            let row = if self.folded { (y % self.size.0) as i64 + 1 } else { row };
            let row_name = words.say(Message::RowName { row });
            let row_name = JsString::from(match face {
                Some(face) => format!("{}, {row_name}", words.say(Message::face(face))),
                None => row_name,
            });
            if let Some(line) =
                boxes.first().and_then(|it| it.cell.unchecked_ref::<Element>().parent_element())
            {
                let mut index = Index::new("aria-rowindex", first.y, self.size.1, y);
                if self.folded {
                    index.text = Some(row.to_string().into());
                }
                index.give_to(line.unchecked_ref());
            }
            for (checkbox, (column_name, index)) in boxes.iter().zip(&named_columns) {
                checkbox
                    .input
                    .unchecked_ref::<Labelled>()
                    .set_attribute(&aria_label, &row_name.concat(column_name));
                index.give_to(&checkbox.cell);
            }
        }
    }
}

/// A row's or column's number in the world, for a screen reader to give in place of the window's.
/// An index must rise through the grid, and be a positive 32-bit number. Where the world's numbers
/// are not so, they go in the attribute's `text` twin, beside an index that counts the window's.
struct Index {
    attribute: JsString,
    value: JsString,
    twin: JsString,
    text: Option<JsString>,
}

impl Index {
    /// For line `at` of a window that has `count` lines, of which the first is the world's `first`.
    fn new(attribute: &str, first: i64, count: usize, at: usize) -> Self {
        let number = (first + at as i64).to_string();
        let (value, text) = if first >= 1 && first + count as i64 - 1 <= i32::MAX.into() {
            (number, None)
        } else {
            ((at + 1).to_string(), Some(number.into()))
        };
        let twin = format!("{attribute}text").into();
        Self { attribute: attribute.into(), value: value.into(), twin, text }
    }

    fn give_to(&self, element: &Labelled) {
        element.set_attribute(&self.attribute, &self.value);
        match &self.text {
            Some(text) => element.set_attribute(&self.twin, text),
            None => element.remove_attribute(&self.twin),
        }
    }
}
