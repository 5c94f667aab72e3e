//! What the board shows. With Calm on, that may be a moment behind the game.

use std::rc::Rc;

use life::{Ages, CellPreview, Cells, Generation, Picture, Point, Rule, Window};
use num_traits::{CheckedSub, ToPrimitive};

use super::board_frame::{BoardFrame, ToolFrame};
use super::colours::Colours;
use super::labels;
use super::layer::Layer;
use super::palette::Palette;
use crate::game::Event;
use crate::message::Message;
use crate::puzzle::Marks;
use crate::selection::{Footprint, Held};
use crate::session::Session;
use crate::settings::{FLASH_MS, Switch};
use crate::study::Studies;

/// With Calm on, the least time between two generations on show.
const CALM_MS: f64 = 200.0;

/// A generation that is on show for less time than this is not offered to a screen reader.
const MIN_READING_MS: f64 = 500.0;

/// A jump of more generations than this leaves no trails, and the ages start afresh.
const MAX_TRAILED_JUMP: u64 = 16;

#[derive(Default)]
pub struct Display {
    picture: Rc<Picture>,
    /// The rule whose states the picture shows.
    rule: Rule,
    marks: Rc<[CellPreview]>,
    ages: Rc<Ages>,
    /// Fate, the rotor and the stator.
    layers: [Layer; 3],
    marked: Marked,
    /// Whether the board has changed since the picture was drawn.
    is_stale: bool,
    generation: Generation,
    population: u128,
    /// When this generation came on show; `None` if the next change may show at once.
    since: Option<f64>,
}

/// Which marks the boxes carry.
#[derive(Clone, Copy, Default, PartialEq)]
struct Marked {
    preview: bool,
    counts: bool,
}

impl Display {
    pub fn generation(&self) -> &Generation {
        &self.generation
    }

    pub fn population(&self) -> u128 {
        self.population
    }

    pub fn on_event(&mut self, event: &Event) {
        if event.swaps_game() {
            *self = Self::default();
        }
        if matches!(event, Event::Replaced(_)) {
            self.ages = Rc::default();
        }
        if matches!(event, Event::Edited { .. } | Event::Replaced(_)) {
            self.release();
        }
        self.is_stale |= event.changes_board();
    }

    /// Lets the next frame show the game as it is, whatever Calm says.
    pub fn release(&mut self) {
        self.since = None;
    }

    /// When the present generation may be shown, if Calm is holding it back.
    pub fn held_until(&self, session: &Session) -> Option<f64> {
        let until = self.since? + CALM_MS;
        (session.is_on(Switch::Calm) && self.is_stale && session.now < until).then_some(until)
    }

    pub fn frame(&mut self, session: &Session, studies: &Studies, spinning: bool) -> BoardFrame {
        let has_stepped = self.redraw(session);
        let (camera, world) = (session.camera(), session.life().world());
        let (in_view, whole) = (camera.area(), world.area());
        let cube = camera.cube_frame(spinning);
        let undecided = session.editor().undecided(session.game());
        let ghost = match session.editor().held() {
            Some(held) => held_picture(held, session),
            // There are no boxes to show them.
            None if camera.is_overview() && !undecided.is_empty() => {
                Some(undecided.picture(camera.window()))
            }
            None => session
                .activity()
                .lesson()
                .and_then(|it| it.suggestion())
                .and_then(|cells| suggested_picture(&cells, session)),
        };
        let rule = &self.rule;
        let rotor_and_stator = studies.profile.parts(session);
        let mut frame = BoardFrame {
            picture: Rc::clone(&self.picture),
            palette: (rule.states() > 2).then(|| Palette { rule: rule.clone() }),
            brush_state: session.editor().brush_state(rule),
            marks: Rc::clone(&self.marks),
            cursor: camera.window().dot_over(camera.cursor()),
            size: [world.width(), world.height()],
            flash: if has_stepped { flash_ms(session) } else { None },
            pixels: camera.pixels(),
            height: camera.height(),
            overview: camera.is_overview().then(|| self.describe_overview(session)),
            more: [
                in_view.top > whole.top,
                in_view.bottom < whole.bottom,
                in_view.left > whole.left,
                in_view.right < whole.right,
            ],
            pressed: session.gesture().is_active(),
            dragged: session.gesture().dragged(),
            hover: studies.is_panel_open || session.editor().held().is_some(),
            ghost: ghost.map(Rc::new),
            tool: tool_frame(session),
            cube,
            ages: Rc::clone(&self.ages),
            colours: Colours {
                theme: session.board_theme(),
                ages: session.shows_ages(),
                trails: session.is_on(Switch::Trails) && !session.device.is_printing,
                grid: session.is_on(Switch::Grid),
            },
            looking: session.editor().is_looking(),
            marking: session.editor().is_marking(),
            racing: session.game().is_playing() && session.pace().interval() < MIN_READING_MS,
            can_draw: camera.can_draw(),
            rulers: camera.rulers(session.words()),
            labels: labels::frame(session),
            place: Some(
                camera.place_of(session.editor().held().map_or(camera.cursor(), |it| it.at)),
            ),
            scale: Some(camera.scale()),
            fate: self.layers[0].picture(studies.fate.cells(), camera.window()),
            rotor: self.layers[1].picture(rotor_and_stator.map(|it| it[0]), camera.window()),
            stator: self.layers[2].picture(rotor_and_stator.map(|it| it[1]), camera.window()),
            ..BoardFrame::default()
        };
        if let Some(marks) = session.puzzle_marks() {
            frame.mark(&marks, camera);
        } else if !undecided.is_empty() {
            frame.mark(&Marks { undecided, ..Marks::default() }, camera);
        }
        frame
    }

    /// Brings the picture up to date, and says whether that was one step.
    fn redraw(&mut self, session: &Session) -> bool {
        let (life, window) = (session.life(), session.camera().window());
        let marked = Marked {
            preview: session.is_on(Switch::Preview) && !session.camera().is_overview(),
            counts: session.is_on(Switch::Counts)
                && session.camera().has_large_cells()
                && life.rule().base().is_some(),
        };
        let is_same_view = self.picture.window() == window && self.marked == marked;
        if is_same_view && (!self.is_stale || self.held_until(session).is_some()) {
            return false;
        }
        let has_stepped = is_same_view && *life.generation() == &self.generation + 1u32;
        let mut marks = Vec::new();
        if marked.preview || marked.counts {
            marks = life.preview(window.area());
            for mark in &mut marks {
                mark.changes &= marked.preview;
                mark.neighbours *= u8::from(marked.counts);
            }
        }
        let picture = life.picture(window);
        *self = Self {
            ages: self.ages_of(&picture, session).into(),
            picture: picture.into(),
            rule: life.rule().clone(),
            marks: marks.into(),
            layers: std::mem::take(&mut self.layers),
            marked,
            is_stale: false,
            generation: life.generation().clone(),
            population: life.population(),
            since: (*life.generation() != self.generation).then_some(session.now),
        };
        has_stepped
    }

    /// Ages last through steps forward and changes of view, but not through Back or a jump.
    fn ages_of(&self, picture: &Picture, session: &Session) -> Ages {
        let passed = session.life().generation().checked_sub(&self.generation);
        match passed.map(|generations| generations.to_u64().unwrap_or(u64::MAX)) {
            Some(generations) if generations <= MAX_TRAILED_JUMP || session.game().is_playing() => {
                let mut ages = Ages::clone(&self.ages);
                ages.advance(picture, generations);
                ages
            }
            _ => Ages::new(picture),
        }
    }

    fn describe_overview(&self, session: &Session) -> Message {
        let (area, cursor) = (session.camera().area(), session.camera().cursor());
        Message::Overview {
            width: area.width(),
            height: area.height(),
            population: self.population,
            row: cursor.y + 1,
            column: cursor.x + 1,
        }
    }
}

/// For how long to animate the births and deaths of a step, if their colours do not tell them.
fn flash_ms(session: &Session) -> Option<u32> {
    if session.is_on(Switch::Calm) || session.shows_ages() {
        None
    } else if session.game().is_playing() {
        session.pace().flash_ms()
    } else {
        Some(FLASH_MS)
    }
}

fn held_picture(held: &Held, session: &Session) -> Option<Picture> {
    let (world, window) = (session.life().world(), session.camera().window());
    if held.is_bent(world) {
        return Some(held.laid(world).ok()?.picture(window));
    }
    // Moving the window instead of the piece is cheap however large the piece is.
    let corner = Point::ORIGIN - window.dot_over(held.area().corner());
    Some(held.piece.cells.picture(Window { corner, ..window }))
}

fn suggested_picture(cells: &Cells, session: &Session) -> Option<Picture> {
    Some(cells.without(session.life().live()).ok()?.picture(session.camera().window()))
}

fn tool_frame(session: &Session) -> Option<ToolFrame> {
    let (area, world) = (session.editor().area()?, session.life().world());
    let unwrapped = area.intersection(world.area());
    let footprint = Footprint::new(area, world);
    let wrapped = footprint.areas().filter(|&part| Some(part) != unwrapped);
    let is_stamp = session.editor().held().is_some() && !session.editor().is_moving_cells();
    let mode = session.editor().stamp_mode().name().into();
    Some(ToolFrame {
        outline: session.camera().outline(area),
        wrapped: wrapped.filter_map(|part| session.camera().outline(part)).collect(),
        holding: session.editor().held().is_some(),
        status: session.tool_status()?,
        stamp_mode: is_stamp.then_some(Message::StampMode { mode }),
    })
}
