//! One box of the table, and what was last written to it.

use app::{Look, Pixel, Role};
use life::CellPreview;
use web_sys::{Element, HtmlInputElement};
use words::Catalogue;

use super::states::States;
use crate::dom;

/// It remembers what it shows, so that a render need not ask the DOM.
pub struct Checkbox {
    pub input: HtmlInputElement,
    /// The `td` around it.
    pub cell: Element,
    pub state: u8,
    pub checked: bool,
    pub is_dying: bool,
    /// The state that the cell's label gives to a screen reader in browse mode.
    pub labelled: Option<u8>,
    marks: CellPreview,
    ghost: bool,
    fill: Pixel,
    tint: Option<&'static str>,
    role: Role,
}

impl Checkbox {
    pub fn new(input: HtmlInputElement, cell: Element) -> Self {
        Self {
            input,
            cell,
            state: 0,
            checked: false,
            is_dying: false,
            labelled: None,
            marks: CellPreview::default(),
            ghost: false,
            fill: Pixel::default(),
            tint: None,
            role: Role::default(),
        }
    }

    /// Shows a state. Without `states`, the box is only ticked or not.
    pub fn set_state(&mut self, state: u8, states: Option<&States>) {
        let checked = states.map_or(state != 0, |it| it.palette.is_ticked(state));
        if self.checked != checked {
            self.checked = checked;
            self.input.set_checked(checked);
        }
        let before = std::mem::replace(&mut self.state, state);
        let Some(states) = states.filter(|_| before != state) else { return };
        states.dress(&self.input, before, state);
        let is_dying = states.palette.look(state) == Look::Dying;
        if self.is_dying != is_dying {
            self.is_dying = is_dying;
            self.input.set_indeterminate(self.is_indeterminate());
        }
    }

    pub fn is_indeterminate(&self) -> bool {
        self.is_dying || self.role.is_undecided
    }

    /// Shows whether the cell is about to change, and its number of neighbours.
    pub fn set_marks(&mut self, marks: CellPreview) {
        if self.marks != marks {
            self.marks = marks;
            dom::set_flag(&self.input, "data-changes", marks.changes);
            match marks.neighbours {
                0 => dom::set_flag(&self.input, "data-count", false),
                count => dom::set_attribute(&self.input, "data-count", &count.to_string()),
            }
        }
    }

    /// Shows whether a held or suggested cell lies over it.
    pub fn set_ghost(&mut self, ghost: bool) {
        if self.ghost != ghost {
            self.ghost = ghost;
            dom::set_flag(&self.input, "data-ghost", ghost);
        }
    }

    /// Gives it the colour of its age or its trail, or none if that is transparent.
    pub fn set_fill(&mut self, fill @ [red, green, blue, opacity]: Pixel) {
        if self.fill != fill && (self.fill[3], opacity) != (0, 0) {
            self.fill = fill;
            let colour = format!("#{red:02x}{green:02x}{blue:02x}{opacity:02x}");
            dom::set_property(&self.input, "--fill", if opacity == 0 { "" } else { &colour });
        }
    }

    /// Shows that it is in Fate's picture, a rotor or a stator.
    pub fn set_tint(&mut self, tint: Option<&'static str>) {
        if self.tint != tint {
            self.tint = tint;
            match tint {
                Some(name) => dom::set_attribute(&self.input, "data-tint", name),
                None => dom::set_flag(&self.input, "data-tint", false),
            }
        }
    }

    /// Shows what it is to a puzzle or a search, and tells a screen reader.
    pub fn set_role(&mut self, role: Role, words: &Catalogue) {
        if self.role == role {
            return;
        }
        self.role = role;
        self.input.set_indeterminate(self.is_indeterminate());
        let marks = [
            ("given", role.is_given),
            ("changed", role.is_changed),
            ("wrong", role.is_wrong),
            ("undecided", role.is_undecided),
        ];
        let marks = Vec::from_iter(marks.iter().filter(|mark| mark.1).map(|mark| mark.0));
        let parts = Vec::from_iter(role.description().into_iter().map(|part| words.say(part)));
        for (name, value) in
            [("data-role", marks.join(" ")), ("aria-description", parts.join(", "))]
        {
            match value.as_str() {
                "" => dom::set_flag(&self.input, name, false),
                value => dom::set_attribute(&self.input, name, value),
            }
        }
    }
}
