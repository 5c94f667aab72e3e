//! The table of checkboxes.

mod labels;

use app::{BoardFrame, Command};
use labels::Labelled;
use life::{Face, Outlook, Point, Window};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, HtmlTableCellElement, HtmlTableRowElement};
use words::Catalogue;

use crate::dom;
use crate::listener::Listener;

/// Animations triple the cost of a frame, so a frame with more changes than this has none.
const MOST_FLASHES: usize = 400;

/// Builds one real checkbox for each cell in view, and keeps them showing the model.
pub struct LifeView {
    table: Element,
    size: (usize, usize),
    /// Whether the rows are grouped as the six faces of a cube.
    folded: bool,
    boxes: Vec<Checkbox>,
    /// The window that all the boxes are named for; `None` while they have no names.
    named_for: Option<Window>,
    /// The one box that Tab stops at.
    tab_stop: Option<usize>,
    flashing: Vec<usize>,
    /// When the labels that were put off are due.
    labels_due: Option<f64>,
    /// The window last shown.
    window: Window,
    listeners: Vec<Listener>,
}

struct Checkbox {
    input: HtmlInputElement,
    cell: Labelled,
    /// What we last wrote, so that a render need not ask the DOM.
    checked: bool,
    /// The state that the cell's label gives to a screen reader in browse mode.
    labelled: Option<bool>,
    marks: Outlook,
    ghost: bool,
}

impl LifeView {
    /// Fills `table` with unchecked boxes: `size` is the number of columns, then of rows.
    pub fn new(table: Element, size: (usize, usize)) -> Self {
        let (boxes, flashing, listeners, window) = Default::default();
        let (named_for, tab_stop, labels_due) = (None, None, None);
        let mut view = Self {
            table,
            size,
            folded: false,
            boxes,
            named_for,
            tab_stop,
            flashing,
            labels_due,
            window,
            listeners,
        };
        view.build(size).unwrap_throw();
        view
    }

    /// Reports what the player does to the boxes, through listeners on the table alone.
    pub fn listen(&mut self, send: impl Fn(Command) + Clone + 'static) {
        let on = |kind, meaning: fn(&HtmlInputElement, Point) -> Option<Command>| {
            let send = send.clone();
            Listener::new(&self.table, kind, move |event: &Event| {
                let command = dom::target(event).and_then(|input| meaning(&input, dot_of(&input)?));
                command.into_iter().for_each(&send);
            })
        };
        self.listeners = vec![
            on("change", |input, dot| Some(Command::Set { dot, alive: input.checked() })),
            on("focusin", |input, dot| (input.tab_index() < 0).then_some(Command::Point(dot))),
        ];
    }

    /// The boxes as they stand in the page: rows of 0 and 1.
    pub fn read(&self) -> Vec<Vec<u8>> {
        let rows = self.boxes.chunks(self.size.0.max(1));
        rows.map(|row| row.iter().map(|checkbox| checkbox.input.checked().into()).collect())
            .collect()
    }

    /// Shows a frame, writing only what changed.
    pub fn render(&mut self, frame: &BoardFrame, words: &Catalogue) {
        let window = frame.picture.window();
        let refolded = std::mem::replace(&mut self.folded, frame.cube.is_some()) != self.folded;
        if refolded || self.size != (window.columns, window.rows) {
            self.build((window.columns, window.rows)).unwrap_throw();
        }
        let changes = self.check(frame.picture.dots(), frame.flash.is_some());
        self.label(frame, changes, words);
        // A canvas cannot lie over six faces, so on a cube the boxes show the ghost themselves.
        let ghost = frame.ghost.as_ref().filter(|_| self.folded);
        self.mark(&frame.marks, ghost.map_or(&[], |ghost| ghost.dots()));
        self.place_cursor(frame);
    }

    /// Puts the focus on the cursor's box.
    pub fn focus(&self) {
        self.tab_stop.into_iter().for_each(|index| dom::focus(&self.boxes[index].input));
    }

    fn build(&mut self, (columns, rows): (usize, usize)) -> Result<(), JsValue> {
        let document = dom::document();
        let row = document.create_element("tr")?;
        // Without `autocomplete`, Firefox would restore old ticks over the model's on a reload.
        let cell = r#"<td><input type="checkbox" tabindex="-1" autocomplete="off"></td>"#;
        row.set_inner_html(&cell.repeat(columns));
        let fragment = document.create_document_fragment();
        let groups = if self.folded { Face::ALL.len() } else { 1 };
        for _ in 0..groups {
            let body = fragment.append_child(&*document.create_element("tbody")?)?;
            for _ in 0..rows / groups {
                body.append_child(&row.clone_node_with_deep(true)?)?;
            }
        }
        let (cells, inputs) =
            (fragment.query_selector_all("td")?, fragment.query_selector_all("input")?);
        let checkbox = |index| {
            let (cell, input) =
                (cells.get(index)?.unchecked_into(), inputs.get(index)?.unchecked_into());
            Some(Checkbox {
                input,
                cell,
                checked: false,
                labelled: None,
                marks: Outlook::default(),
                ghost: false,
            })
        };
        self.boxes = (0..inputs.length()).filter_map(checkbox).collect();
        self.table.replace_children_with_node_1(&fragment);
        dom::set_property(self.table.unchecked_ref(), "--columns", &columns.to_string());
        (self.size, self.named_for, self.tab_stop) = ((columns, rows), None, None);
        self.labels_due = None;
        self.flashing.clear();
        Ok(())
    }

    /// Returns how many boxes changed.
    fn check(&mut self, dots: &[bool], flash: bool) -> usize {
        let changed: Vec<usize> =
            (0..dots.len()).filter(|&i| self.boxes[i].checked != dots[i]).collect();
        if changed.is_empty() {
            return 0;
        }
        for index in self.flashing.drain(..) {
            self.boxes[index].input.set_class_name("");
        }
        let flash = flash && changed.len() <= MOST_FLASHES;
        for &index in &changed {
            let checkbox = &mut self.boxes[index];
            checkbox.checked = dots[index];
            checkbox.input.set_checked(checkbox.checked);
            if flash {
                checkbox.input.set_class_name(if checkbox.checked { "born" } else { "died" });
                self.flashing.push(index);
            }
        }
        changed.len()
    }

    fn mark(&mut self, marks: &[Outlook], ghosts: &[bool]) {
        for (index, checkbox) in self.boxes.iter_mut().enumerate() {
            let ghost = ghosts.get(index) == Some(&true);
            if std::mem::replace(&mut checkbox.ghost, ghost) != ghost {
                dom::set_flag(&checkbox.input, "data-ghost", ghost);
            }
            let marks = marks.get(index).copied().unwrap_or_default();
            if std::mem::replace(&mut checkbox.marks, marks) != marks {
                dom::set_flag(&checkbox.input, "data-changes", marks.changes);
                let count =
                    if marks.neighbours > 0 { marks.neighbours.to_string() } else { String::new() };
                dom::set_attribute(&checkbox.input, "data-count", &count);
            }
        }
    }

    fn place_cursor(&mut self, frame: &BoardFrame) {
        let index = frame.cursor.y as usize * self.size.0 + frame.cursor.x as usize;
        let Some(Checkbox { input, checked, .. }) = self.boxes.get(index) else { return };
        // A click puts the cursor here, and changes the box whether or not the model agrees.
        input.set_checked(*checked);
        let before = self.tab_stop.replace(index);
        if before != Some(index) {
            input.set_tab_index(0);
            before.into_iter().for_each(|before| self.boxes[before].input.set_tab_index(-1));
        }
    }
}

/// The column and row of a box.
fn dot_of(input: &Element) -> Option<Point> {
    let cell: HtmlTableCellElement = input.parent_element()?.dyn_into().ok()?;
    let row: HtmlTableRowElement = cell.parent_element()?.dyn_into().ok()?;
    Some(Point::new(cell.cell_index().into(), row.row_index().into()))
}
