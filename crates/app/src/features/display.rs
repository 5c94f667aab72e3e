//! What the board shows. With Calm on, that may be a moment behind the game.

mod layer;
mod trails;

use std::rc::Rc;

use life::{CellPreview, Cells, Generation, Picture, Point, Window};
use num_traits::{CheckedSub, ToPrimitive};

use self::layer::Layer;
use self::trails::Trails;
use crate::board_frame::{BoardFrame, ToolFrame};
use crate::core::Core;
use crate::game::Event;
use crate::marks::Marks;
use crate::message::Message;
use crate::selection::{Footprint, Held};
use crate::settings::{FLASH_MS, Switch};

/// A world is large with more rows or columns than this, or more pixels across.
const SMALL_WORLD: u64 = 20;
const SMALL_PIXELS: u64 = 576;

/// With Calm on, the least time between two generations on show.
const CALM_MS: f64 = 200.0;

/// A generation that is on show for less time than this is not offered to a screen reader.
const LEAST_READING_MS: f64 = 500.0;

/// A jump of more generations than this leaves no trails.
const MOST_TRAILED_JUMP: u8 = 16;

#[derive(Default)]
pub struct Display {
    picture: Rc<Picture>,
    marks: Rc<[CellPreview]>,
    trails: Trails,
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

/// Cells that other features want shown.
pub struct Overlays<'a> {
    /// To show faintly where they are not alive.
    pub suggestion: Option<Cells>,
    pub fate: Option<&'a Cells>,
    pub rotor_and_stator: Option<[&'a Cells; 2]>,
    pub puzzle: Option<Marks>,
}

/// Which marks the boxes carry.
#[derive(Clone, Copy, Default, PartialEq)]
struct Marked {
    preview: bool,
    counts: bool,
    trails: bool,
}

impl Display {
    pub fn generation(&self) -> &Generation {
        &self.generation
    }

    pub fn population(&self) -> u128 {
        self.population
    }

    pub fn hear(&mut self, event: &Event) {
        if event.swaps_game() {
            *self = Self::default();
        }
        if matches!(event, Event::Replaced(_)) {
            self.trails = Trails::default();
        }
        self.is_stale |= event.changes_board();
    }

    /// Lets the next frame show the game as it is, whatever Calm says.
    pub fn release(&mut self) {
        self.since = None;
    }

    /// When the present generation may be shown, if Calm is holding it back.
    pub fn held_until(&self, core: &Core) -> Option<f64> {
        let until = self.since? + CALM_MS;
        (core.is_on(Switch::Calm) && self.is_stale && core.page.now < until).then_some(until)
    }

    pub fn frame(&mut self, core: &Core, overlays: Overlays, spinning: bool) -> BoardFrame {
        let has_stepped = self.redraw(core);
        let (camera, world) = (&core.camera, core.life().world());
        let (in_view, whole) = (camera.area(), world.area());
        let cube = camera.cube_frame(spinning);
        let ghost = match core.editor.held() {
            Some(held) => held_picture(held, core),
            None => overlays.suggestion.and_then(|cells| suggested_picture(&cells, core)),
        };
        let puzzle = overlays.puzzle.as_ref();
        let roles = puzzle.filter(|_| !camera.is_overview()).map(|it| it.roles(camera.window()));
        BoardFrame {
            roles: roles.unwrap_or_default(),
            is_prediction: puzzle.is_some_and(|marks| marks.given.is_some()),
            open_area: puzzle.and_then(|marks| camera.outline(marks.open?)),
            target_area: puzzle.and_then(|marks| camera.outline(marks.target?)),
            picture: Rc::clone(&self.picture),
            marks: Rc::clone(&self.marks),
            cursor: camera.window().dot_over(camera.cursor()),
            size: [world.width(), world.height()],
            flash: if has_stepped { flash_ms(core) } else { None },
            pixels: camera.pixels(),
            height: camera.height(),
            overview: camera.is_overview().then(|| self.describe_overview(core)),
            more: [
                in_view.top > whole.top,
                in_view.bottom < whole.bottom,
                in_view.left > whole.left,
                in_view.right < whole.right,
            ],
            large: whole.width().max(whole.height()) > SMALL_WORLD
                || whole.width() * u64::from(camera.pixels()) > SMALL_PIXELS
                || cube.is_some(),
            pressed: core.gesture.is_active(),
            dragged: core.gesture.dragged(),
            hover: core.page.is_explaining || core.editor.held().is_some(),
            ghost: ghost.map(Rc::new),
            tool: tool_frame(core),
            cube,
            trails: Rc::clone(&self.trails),
            looking: core.editor.is_looking(),
            racing: core.game.is_playing() && core.pace().interval() < LEAST_READING_MS,
            can_draw: camera.can_draw(),
            rulers: camera.rulers(core.words()),
            place: core
                .say(camera.place_of(core.editor.held().map_or(camera.cursor(), |it| it.at))),
            scale: core.say(camera.scale()),
            fate: self.layers[0].picture(overlays.fate, camera.window()),
            rotor: self.layers[1]
                .picture(overlays.rotor_and_stator.map(|it| it[0]), camera.window()),
            stator: self.layers[2]
                .picture(overlays.rotor_and_stator.map(|it| it[1]), camera.window()),
        }
    }

    /// Brings the picture up to date, and says whether that was one step.
    fn redraw(&mut self, core: &Core) -> bool {
        let (life, window) = (core.life(), core.camera.window());
        let marked = Marked {
            preview: core.is_on(Switch::Preview) && !core.camera.is_overview(),
            counts: core.is_on(Switch::Counts) && core.camera.has_large_cells(),
            trails: core.is_on(Switch::Trails),
        };
        let is_same_view = self.picture.window() == window && self.marked == marked;
        if is_same_view && (!self.is_stale || self.held_until(core).is_some()) {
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
            trails: if marked.trails { self.trails_of(&picture, core) } else { Trails::default() },
            picture: picture.into(),
            marks: marks.into(),
            layers: std::mem::take(&mut self.layers),
            marked,
            is_stale: false,
            generation: life.generation().clone(),
            population: life.population(),
            since: (*life.generation() != self.generation).then_some(core.page.now),
        };
        has_stepped
    }

    /// Trails last through steps forward and changes of view, but not through Back or a jump.
    fn trails_of(&self, picture: &Picture, core: &Core) -> Trails {
        let passed = core.life().generation().checked_sub(&self.generation);
        match passed.map(|generations| generations.to_u8().unwrap_or(u8::MAX)) {
            Some(generations) if generations <= MOST_TRAILED_JUMP || core.game.is_playing() => {
                trails::carried_on(&self.trails, &self.picture, picture, generations)
            }
            _ => trails::carried_on(&[], &self.picture, picture, 0),
        }
    }

    fn describe_overview(&self, core: &Core) -> String {
        let (area, cursor) = (core.camera.area(), core.camera.cursor());
        core.say(Message::Overview {
            width: area.width(),
            height: area.height(),
            population: self.population,
            row: cursor.y + 1,
            column: cursor.x + 1,
        })
    }
}

/// For how long to animate the births and deaths of a step, if at all.
fn flash_ms(core: &Core) -> Option<u32> {
    if core.is_on(Switch::Calm) {
        None
    } else if core.game.is_playing() {
        core.pace().flash_ms()
    } else {
        Some(FLASH_MS)
    }
}

fn held_picture(held: &Held, core: &Core) -> Option<Picture> {
    let (world, window) = (core.life().world(), core.camera.window());
    if held.is_bent(world) {
        return Some(held.laid(world).ok()?.picture(window));
    }
    // Moving the window instead of the piece is cheap however large the piece is.
    let corner = Point::ORIGIN - window.dot_over(held.area().corner());
    Some(held.piece.cells.picture(Window { corner, ..window }))
}

fn suggested_picture(cells: &Cells, core: &Core) -> Option<Picture> {
    Some(cells.without(core.life().cells()).ok()?.picture(core.camera.window()))
}

fn tool_frame(core: &Core) -> Option<ToolFrame> {
    let (area, world) = (core.editor.area()?, core.life().world());
    let unwrapped = area.intersection(world.area());
    let footprint = Footprint::new(area, world);
    let wrapped = footprint.areas().filter(|&part| Some(part) != unwrapped);
    let is_stamp = core.editor.held().is_some() && !core.editor.is_moving_cells();
    let mode = core.editor.stamp_mode().name().into();
    Some(ToolFrame {
        outline: core.camera.outline(area),
        wrapped: wrapped.filter_map(|part| core.camera.outline(part)).collect(),
        holding: core.editor.held().is_some(),
        status: core.say(core.tool_status()?),
        stamp_mode: is_stamp.then(|| core.say(Message::StampMode { mode })),
    })
}
