//! The board's place on the page, and which of the table and the overview stands in it.

use std::rc::Rc;

use app::command::Host;
use app::{BoardFrame, Colours, Effect, Frame, Pixel};
use life::{Ages, Colour, Picture, Rect};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement, ResizeObserver};
use words::Catalogue;

use super::canvas::Canvas;
use super::colours;
use super::palette::PaletteControls;
use crate::dom::{self, Root};
use crate::runtime::{Alarm, Component, Listeners};
use crate::view::{LifeView, States};

/// What the stylesheet calls cells from so many pixels up. It goes by that for lines and ticks.
const CELL_SIZES: [(u32, &str); 5] =
    [(28, "large"), (14, "ticked"), (12, "medium"), (6, "small"), (0, "tiny")];

pub struct Stage {
    root: Root,
    view: LifeView,
    /// The colours on show with their ink and paper, and the pixel of each shade in them.
    colours: Option<(Colours, [Colour; 2])>,
    shades: Rc<[Pixel]>,
    states: Option<Rc<States>>,
    palette: PaletteControls,
    /// Brings about the render in which the view writes the labels that it has put off.
    labels: Alarm,
    overview: Canvas<Ages>,
    /// The colours of the table's boxes. Restyling a box at each birthday would be far slower.
    under_table: Canvas<Ages>,
    held: Canvas<Picture>,
    /// Fate, the rotor and the stator.
    tints: [Canvas<Picture>; 3],
    /// An animation restarts only when its name changes, so bumps take turns with two.
    is_second_bump: bool,
    observer: ResizeObserver,
    _on_resize: Closure<dyn Fn()>,
}

/// The pixels that the board may take, as the stylesheet decides.
pub fn viewport(root: &Root) -> [u32; 2] {
    let viewport: Element = root.get("viewport");
    [viewport.client_width(), viewport.client_height()].map(i32::unsigned_abs)
}

impl Stage {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let sender = &listeners.sender;
        let mut view = LifeView::new(root.get("grid"), (0, 0));
        let for_view = sender.clone();
        view.listen(move |command| for_view.send(command));

        let (for_room, measured) = (sender.clone(), root.clone());
        let on_resize =
            Closure::<dyn Fn()>::new(move || for_room.send(Host::Resize(viewport(&measured))));
        let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).unwrap_throw();
        observer.observe(&root.get("viewport"));

        Self {
            root: root.clone(),
            view,
            colours: None,
            shades: Rc::default(),
            states: None,
            palette: PaletteControls::new(root, listeners),
            labels: Alarm::new(sender),
            overview: Canvas::new(root.get("overview")),
            held: Canvas::new(root.get("held")),
            under_table: Canvas::new(root.get("shades")),
            tints: ["fate-marks", "rotor-marks", "stator-marks"]
                .map(|id| Canvas::new(root.get(id))),
            is_second_bump: false,
            observer,
            _on_resize: on_resize,
        }
    }

    /// Works out the colours again, if they or the rule have changed.
    fn update_colours(&mut self, frame: &BoardFrame) {
        colours::show(&self.root, frame.colours);
        let ink_and_paper = colours::ink_and_paper(&self.root, frame.colours);
        let colours = Some((frame.colours, ink_and_paper));
        let palette = self.states.as_ref().map(|states| &states.palette);
        if self.colours == colours && palette == frame.palette.as_ref() {
            return;
        }
        self.colours = colours;
        self.shades = frame.colours.pixels(ink_and_paper[0]).into();
        self.states = frame.palette.clone().map(|it| States::new(it, ink_and_paper).into());
        self.view.set_colours(Rc::clone(&self.shades), self.states.clone());
        self.palette.forget();
        self.overview.forget();
        self.under_table.forget();
        self.held.forget();
    }

    /// Tells the stylesheet how the board stands.
    fn set_state(&self, frame: &BoardFrame) {
        let board: HtmlElement = self.root.get("board");
        let sides = ["up", "down", "left", "right"].into_iter().zip(frame.more);
        let more: Vec<&str> = sides.filter_map(|(side, more)| more.then_some(side)).collect();
        dom::set_attribute(&board, "data-more", &more.join(" "));
        dom::set_flag(&board, "data-overview", frame.overview.is_some());
        let size = CELL_SIZES.iter().find(|size| frame.pixels >= size.0);
        dom::set_attribute(&board, "data-cells", size.map_or("", |size| size.1));
        dom::set_flag(&board, "data-far", !frame.can_draw);
        dom::set_flag(&board, "data-looking", frame.looking);
        dom::set_flag(&board, "data-pressed", frame.pressed);
        dom::set_flag(&board, "data-dragged", frame.dragged);
        dom::set_flag(&board, "data-racing", frame.racing);
        dom::set_flag(&board, "data-hover", frame.hover);
        dom::set_property(&board, "--cell", &format!("{}px", frame.pixels));
        dom::set_property(&self.root.get("stage"), "--stage", &format!("{}px", frame.height));
        if let Some(flash) = frame.flash {
            dom::set_property(&board, "--flash", &format!("{flash}ms"));
        }
    }

    fn show_cells(&mut self, frame: &BoardFrame, words: &Catalogue) {
        self.root.show("grid", frame.overview.is_none());
        self.outline("marker", Some(Rect::at(frame.cursor, 1, 1)));
        if let Some(description) = &frame.overview {
            self.overview.show(frame, &self.shades, self.states.as_deref());
            dom::set_attribute(
                &self.root.get("overview"),
                "aria-label",
                &words.say(description.clone()),
            );
            self.view.render(&BoardFrame::default(), words);
        } else {
            self.overview.hide();
            self.view.render(frame, words);
        }
        self.labels.set(self.view.labels_due().map(|due| (due, Host::Refresh.into())));
    }

    fn show_layers(&mut self, frame: &BoardFrame) {
        // On a cube, the view shows these in the boxes themselves.
        let (is_flat, states) = (frame.cube.is_none(), self.states.as_deref());
        self.held.show(frame.ghost.as_ref().filter(|_| is_flat), frame.pixels, states);
        if is_flat && frame.overview.is_none() && (frame.colours.ages || frame.colours.trails) {
            self.under_table.show(frame, &self.shades, states);
        } else {
            self.under_table.hide();
        }
        for (canvas, picture) in
            self.tints.iter_mut().zip([&frame.fate, &frame.rotor, &frame.stator])
        {
            canvas.show(picture.as_ref().filter(|_| is_flat), frame.pixels, None);
        }
        self.outline("outline", frame.tool.as_ref().and_then(|tool| tool.outline));
        self.outline("open-area", frame.open_area);
        self.outline("target-area", frame.target_area);
        self.outline_wrapped(frame.tool.as_ref().map_or(&[], |tool| &tool.wrapped));
    }

    /// Lays an element over some dots of the window, or hides it.
    fn outline(&self, id: &'static str, dots: Option<Rect>) {
        self.root.show(id, dots.is_some());
        if let Some(dots) = dots {
            lay_over(&self.root.get(id), dots);
        }
    }

    /// Outlines each part of the selection that has wrapped round a torus.
    fn outline_wrapped(&self, parts: &[Rect]) {
        let outlines: Element = self.root.get("wrapped");
        if outlines.has_child_nodes() {
            outlines.replace_children_with_node_0();
        }
        for &dots in parts {
            let outline = dom::document().create_element("div").unwrap_throw();
            lay_over(outline.unchecked_ref(), dots);
            outlines.append_child(&outline).unwrap_throw();
        }
    }

    fn bump(&mut self, side: &str) {
        let board: Element = self.root.get("board");
        self.is_second_bump = !self.is_second_bump;
        dom::set_attribute(&board, "data-bump", side);
        dom::set_flag(&board, "data-again", self.is_second_bump);
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

impl Component for Stage {
    fn change_language(&mut self, _: &Root, words: &Catalogue) {
        self.view.forget_words(words);
        self.palette.forget();
    }

    fn render(&mut self, _: &Root, frame: &Frame, words: &Catalogue) {
        let mut takes_focus = dom::has_focus_within(&self.root.get("board"));
        for effect in &frame.effects {
            match effect {
                Effect::Bump(side) => self.bump(side),
                Effect::FocusBoard => takes_focus = true,
                _ => {}
            }
        }
        self.set_state(&frame.board);
        self.update_colours(&frame.board);
        let can_draw = frame.embed.as_ref().is_none_or(|embed| !embed.is_readonly);
        let states = self.states.as_deref().filter(|_| can_draw);
        self.palette.show(&self.root, states, frame.board.brush_state, words);
        // A canvas asks for its colour, which is cheap only before the boxes have changed.
        self.show_layers(&frame.board);
        self.show_cells(&frame.board, words);
        if takes_focus && frame.board.overview.is_some() {
            dom::focus(&self.root.get("overview"));
        } else if takes_focus {
            self.view.focus();
        }
    }
}

fn lay_over(element: &HtmlElement, Rect { left, top, right, bottom }: Rect) {
    for (name, value) in
        [("--x", left), ("--y", top), ("--columns", right - left), ("--rows", bottom - top)]
    {
        dom::set_property(element, name, &value.to_string());
    }
}
