//! What a screen reader is told about each box: its place in the world and its state.

use std::ops::Range;

use app::{BoardFrame, Message};
use js_sys::JsString;
use life::{Face, Point, Window};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use words::Catalogue;

use super::checkbox::Checkbox;
use crate::dom;

/// Labels are for a screen reader, which reads one cell at a time. When a frame would rewrite more
/// than this many, only the cursor's are, and the rest wait until the board has been still a while.
const MAX_LABELS: usize = 1600;
const STILL_MS: f64 = 250.0;

/// Renaming every box floods Orca, which then drops announcements. So when the window moves under
/// the focus, the other boxes wait until the move has been spoken.
const SPOKEN_MS: f64 = 1500.0;

/// A timer may ring this much before its time.
const EARLY_MS: f64 = 25.0;

#[wasm_bindgen]
extern "C" {
    /// Any element, for writing strings that already are JavaScript's. web-sys would decode a
    /// fresh copy for each of thousands of cells.
    type Labelled;

    #[wasm_bindgen(method, js_name = setAttribute)]
    fn set_attribute(this: &Labelled, name: &JsString, value: &JsString);

    #[wasm_bindgen(method, js_name = removeAttribute)]
    fn remove_attribute(this: &Labelled, name: &JsString);
}

/// Which labels are up to date.
#[derive(Default)]
pub struct Labels {
    /// The window last shown.
    window: Window,
    names: Names,
    /// When the labels that were put off are due.
    due: Option<f64>,
}

/// What the boxes are named for.
#[derive(Default, PartialEq)]
enum Names {
    #[default]
    None,
    All(Window),
    /// Some have the names of a window that has since moved.
    Mixed,
}

/// The boxes to label in one render.
struct Block {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Labels {
    pub fn due(&self) -> Option<f64> {
        self.due
    }

    /// Has the next update label everything afresh.
    pub fn forget(&mut self, boxes: &mut [Checkbox]) {
        self.names = Names::None;
        self.due = None;
        for checkbox in boxes {
            checkbox.labelled = None;
        }
    }

    /// Brings the labels up to date after a frame that changed this many boxes.
    pub fn update(
        &mut self,
        table: &Element,
        boxes: &mut [Checkbox],
        frame: &BoardFrame,
        changes: usize,
        words: &Catalogue,
    ) {
        let window = frame.picture.window();
        let has_moved = self.window != window;
        self.window = window;
        // Boxes without any name cannot wait.
        if self.names != Names::None {
            let work = if has_moved { boxes.len() } else { changes * 4 };
            if has_moved && dom::has_focus_within(table) {
                self.due = Some(dom::now() + SPOKEN_MS);
            } else if work > MAX_LABELS {
                self.due = Some(dom::now() + STILL_MS);
            }
        }

        let is_named = self.names == Names::All(window);
        let block = if self.due.is_some_and(|due| dom::now() < due - EARLY_MS) {
            if !is_named {
                self.names = Names::Mixed;
            }
            let (x, y) = (frame.cursor.x as usize, frame.cursor.y as usize);
            Block { columns: x..x + 1, rows: y..y + 1 }
        } else {
            self.due = None;
            self.names = Names::All(window);
            Block { columns: 0..window.columns, rows: 0..window.rows }
        };
        let mut states = StateNames { frame, words, known: Vec::new() };
        if !is_named || frame.palette.is_some() {
            name_boxes(boxes, &block, is_named, &mut states);
        }
        label_states(boxes, &block, &mut states);
        for (name, count) in ["aria-colcount", "aria-rowcount"].into_iter().zip(frame.size) {
            dom::set_attribute(table, name, &count.map_or(-1, |count| count as i64).to_string());
        }
    }
}

/// "Alive" and "dead", or the names of a rule's states, each translated when it is first needed.
struct StateNames<'a> {
    frame: &'a BoardFrame,
    words: &'a Catalogue,
    known: Vec<Option<JsString>>,
}

impl StateNames<'_> {
    fn get(&mut self, state: u8) -> &JsString {
        self.known.resize(self.known.len().max(usize::from(state) + 1), None);
        self.known[usize::from(state)].get_or_insert_with(|| {
            JsString::from(self.words.say(match &self.frame.palette {
                Some(palette) => palette.name(state),
                None if state == 0 => Message::Dead,
                None => Message::Alive,
            }))
        })
    }
}

/// Labels cells by their states.
fn label_states(boxes: &mut [Checkbox], block: &Block, states: &mut StateNames) {
    let frame = states.frame;
    let (aria_label, columns) = (JsString::from("aria-label"), frame.picture.window().columns);
    for y in block.rows.clone() {
        for index in block.columns.clone().map(|x| y * columns + x) {
            let checkbox = &mut boxes[index];
            let state = if frame.is_prediction {
                frame.roles[index].is_given.into()
            } else {
                checkbox.state
            };
            if checkbox.labelled != Some(state) {
                checkbox.labelled = Some(state);
                labelled(&checkbox.cell).set_attribute(&aria_label, states.get(state));
            }
        }
    }
}

/// Names boxes by their place in the world, and by their state where a tick cannot tell it. If they
/// `are_placed` already, only those whose state has changed are named again.
fn name_boxes(boxes: &[Checkbox], block: &Block, are_placed: bool, states: &mut StateNames) {
    let StateNames { frame, words, .. } = *states;
    let (window, comma) = (frame.picture.window(), JsString::from(", "));
    let (aria_label, first) = (JsString::from("aria-label"), window.corner + Point::new(1, 1));
    let column = |x: usize| {
        let name = format!(", {}", words.say(Message::ColumnName { column: first.x + x as i64 }));
        (JsString::from(name), Index::new("aria-colindex", first.x, window.columns, x))
    };
    let columns: Vec<_> = block.columns.clone().map(column).collect();
    for y in block.rows.clone() {
        let mut row_index = Index::new("aria-rowindex", first.y, window.rows, y);
        let row_name = JsString::from(if frame.cube.is_some() {
            // The faces lie one under another, and each counts its own rows.
            let (face, row) = (Face::ALL[y / window.columns], (y % window.columns) as i64 + 1);
            row_index.text = Some(row.to_string().into());
            format!("{}, {}", words.say(Message::face(face)), words.say(Message::RowName { row }))
        } else {
            words.say(Message::RowName { row: first.y + y as i64 })
        });
        let boxes = &boxes[y * window.columns..][block.columns.clone()];
        if !are_placed && let Some(row) = boxes.first().and_then(|it| it.cell.parent_element()) {
            row_index.give_to(labelled(&row));
        }
        for (checkbox, (column_name, index)) in boxes.iter().zip(&columns) {
            if !are_placed {
                index.give_to(labelled(&checkbox.cell));
            } else if checkbox.labelled == Some(checkbox.state) {
                continue;
            }
            let mut name = row_name.concat(column_name);
            if frame.palette.is_some() {
                name = name.concat(&comma).concat(states.get(checkbox.state));
            }
            labelled(&checkbox.input).set_attribute(&aria_label, &name);
        }
    }
}

fn labelled(element: &Element) -> &Labelled {
    element.unchecked_ref()
}

/// A row's or column's number in the world, for a screen reader to give in place of the window's.
/// An index must rise through the grid, and be a positive 32-bit number. Where the world's numbers
/// are not so, they go in a second attribute, whose name ends in `text`,
/// beside an index that counts the window's.
struct Index {
    attribute: JsString,
    value: JsString,
    text_attribute: JsString,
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
        let text_attribute = format!("{attribute}text").into();
        Self { attribute: attribute.into(), value: value.into(), text_attribute, text }
    }

    fn give_to(&self, element: &Labelled) {
        element.set_attribute(&self.attribute, &self.value);
        match &self.text {
            Some(text) => element.set_attribute(&self.text_attribute, text),
            None => element.remove_attribute(&self.text_attribute),
        }
    }
}
