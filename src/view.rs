//! The table of checkboxes.

mod checkbox;
mod labels;
mod muting;
mod states;

use std::rc::Rc;

use app::command::{Edit, Pointing};
use app::{BoardFrame, Command, Pixel, Role};
use life::{Face, Picture, Point, Shade};
use wasm_bindgen::prelude::*;
use web_sys::{Element, Event, HtmlInputElement, HtmlTableCellElement, HtmlTableRowElement};
use words::Catalogue;

use self::checkbox::Checkbox;
use self::labels::Labels;
use self::muting::Muting;
pub use self::states::States;
use crate::dom::{self, Listener};

/// Animations triple the cost of a frame, so a frame with more changes than this has none.
const MAX_FLASHES: usize = 400;

/// Builds one real checkbox for each cell in view, and keeps them showing the model.
pub struct LifeView {
    table: Element,
    size: (usize, usize),
    /// Whether the rows are grouped as the six faces of a cube.
    folded: bool,
    boxes: Vec<Checkbox>,
    /// How the boxes show their states, if there are more than two.
    states: Option<Rc<States>>,
    /// The pixel of each shade, for the boxes of a cube.
    shades: Rc<[Pixel]>,
    labels: Labels,
    muting: Muting,
    /// The one box that Tab stops at.
    tab_stop: Option<usize>,
    flashing: Vec<usize>,
    listeners: Vec<Listener>,
}

impl LifeView {
    /// Fills `table` with unchecked boxes: `size` is the number of columns, then of rows.
    pub fn new(table: Element, size: (usize, usize)) -> Self {
        let mut view = Self {
            table,
            size,
            folded: false,
            boxes: Vec::new(),
            states: None,
            shades: Rc::default(),
            labels: Labels::default(),
            muting: Muting::default(),
            tab_stop: None,
            flashing: Vec::new(),
            listeners: Vec::new(),
        };
        view.build(size).unwrap_throw();
        view
    }

    /// Reports what the player does to the boxes, through listeners on the table alone.
    pub fn listen(&mut self, send: impl Fn(Command) + Clone + 'static) {
        let on = |kind, meaning: fn(&HtmlInputElement, Point) -> Option<Command>| {
            let send = send.clone();
            Listener::new(&self.table, kind, move |event: &Event| {
                if let Some(input) = dom::target::<HtmlInputElement>(event)
                    && let Some(dot) = dot_of(&input)
                    && let Some(command) = meaning(&input, dot)
                {
                    send(command);
                }
            })
        };
        self.listeners = vec![
            on("change", |input, dot| Some(Edit::Set { dot, alive: input.checked() }.into())),
            on("focusin", |input, dot| {
                (input.tab_index() < 0).then_some(Pointing::PutCursor(dot).into())
            }),
        ];
    }

    /// Has the next render show every box afresh. Without `states`, it is only ticked or not.
    pub fn set_colours(&mut self, shades: Rc<[Pixel]>, states: Option<Rc<States>>) {
        self.shades = shades;
        for checkbox in &mut self.boxes {
            checkbox.set_state(0, self.states.as_deref());
        }
        self.labels.forget(&mut self.boxes);
        self.states = states;
    }

    /// Shows a frame, writing only what changed.
    pub fn render(&mut self, frame: &BoardFrame, words: &Catalogue) {
        let window = frame.picture.window();
        let (size, folded) = ((window.columns, window.rows), frame.cube.is_some());
        if (size, folded) != (self.size, self.folded) {
            self.folded = folded;
            self.build(size).unwrap_throw();
        }
        let changes = self.check(&frame.picture, frame.flash.is_some());
        self.labels.update(&self.table, &mut self.boxes, frame, changes, words);
        self.mark(frame, words);
        self.place_cursor(frame);
        self.muting.update(&self.boxes, self.size.0, self.tab_stop.filter(|_| frame.racing));
    }

    /// Puts the focus on the cursor's box.
    pub fn focus(&self) {
        if let Some(index) = self.tab_stop {
            dom::focus(&self.boxes[index].input);
        }
    }

    /// When to render again, for the sake of labels that were put off.
    pub fn labels_due(&self) -> Option<f64> {
        self.labels.due()
    }

    /// Has the next render label everything afresh.
    pub fn forget_words(&mut self, words: &Catalogue) {
        self.labels.forget(&mut self.boxes);
        for checkbox in &mut self.boxes {
            checkbox.set_role(Role::default(), words);
        }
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
            Some(Checkbox::new(
                inputs.get(index)?.unchecked_into(),
                cells.get(index)?.unchecked_into(),
            ))
        };
        self.boxes = (0..inputs.length()).filter_map(checkbox).collect();
        self.table.replace_children_with_node_1(&fragment);
        dom::set_property(self.table.unchecked_ref(), "--columns", &columns.to_string());
        self.size = (columns, rows);
        self.labels.forget(&mut self.boxes);
        self.muting = Muting::default();
        self.tab_stop = None;
        self.flashing.clear();
        Ok(())
    }

    /// Returns how many boxes changed.
    fn check(&mut self, picture: &Picture, flash: bool) -> usize {
        let changed: Vec<usize> =
            (0..self.boxes.len()).filter(|&i| self.boxes[i].state != picture.state(i)).collect();
        if changed.is_empty() {
            return 0;
        }
        for index in self.flashing.drain(..) {
            self.boxes[index].input.set_class_name("");
        }
        let flash = flash && changed.len() <= MAX_FLASHES;
        for &index in &changed {
            let checkbox = &mut self.boxes[index];
            let was_checked = checkbox.checked;
            checkbox.set_state(picture.state(index), self.states.as_deref());
            // A dying cell fades by itself.
            if flash && checkbox.checked != was_checked && !checkbox.is_dying {
                checkbox.input.set_class_name(if checkbox.checked { "born" } else { "died" });
                self.flashing.push(index);
            }
        }
        changed.len()
    }

    fn mark(&mut self, frame: &BoardFrame, words: &Catalogue) {
        // A canvas cannot lie over six faces, so on a cube the boxes show what the canvases would.
        let ghosts = match &frame.ghost {
            Some(ghost) if self.folded => ghost.dots(),
            _ => &[],
        };
        let is_shaded = self.folded && (frame.colours.ages || frame.colours.trails);
        let shades = if is_shaded { frame.ages.shades() } else { &[] };
        let tints = [("rotor", &frame.rotor), ("stator", &frame.stator), ("fate", &frame.fate)];
        let tints = if self.folded { &tints[..] } else { &[] };
        for (index, checkbox) in self.boxes.iter_mut().enumerate() {
            let tint = tints.iter().find(|tint| tint.1.as_ref().is_some_and(|it| it.dots()[index]));
            checkbox.set_tint(tint.map(|tint| tint.0));
            let shade = shades.get(index).map(|&shade| usize::from(Shade::coarse(shade)));
            checkbox
                .set_fill(shade.and_then(|it| self.shades.get(it).copied()).unwrap_or_default());
            checkbox.set_ghost(ghosts.get(index) == Some(&true));
            checkbox.set_role(frame.roles.get(index).copied().unwrap_or_default(), words);
            checkbox.set_marks(frame.marks.get(index).copied().unwrap_or_default());
        }
    }

    fn place_cursor(&mut self, frame: &BoardFrame) {
        let index = frame.cursor.y as usize * self.size.0 + frame.cursor.x as usize;
        let Some(checkbox @ Checkbox { input, .. }) = self.boxes.get(index) else { return };
        // A click puts the cursor here, and changes the box whether or not the model agrees.
        input.set_checked(checkbox.checked);
        if checkbox.is_indeterminate() {
            input.set_indeterminate(true);
        }
        let before = self.tab_stop.replace(index);
        if before != Some(index) {
            input.set_tab_index(0);
            if let Some(before) = before {
                self.boxes[before].input.set_tab_index(-1);
            }
        }
    }
}

/// The column and row of a box.
fn dot_of(input: &Element) -> Option<Point> {
    let cell: HtmlTableCellElement = input.parent_element()?.dyn_into().ok()?;
    let row: HtmlTableRowElement = cell.parent_element()?.dyn_into().ok()?;
    Some(Point::new(cell.cell_index().into(), row.row_index().into()))
}
