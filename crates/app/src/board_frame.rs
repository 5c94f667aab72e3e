//! The board's share of a frame.

use std::rc::Rc;

use life::{Generation, Outlook, Picture, Point, Rect, Window};

use crate::actions::Tool;
use crate::footprint::Footprint;
use crate::speed::FLASH_MS;
use crate::{App, CubeFrame, Message, Switch};

/// Worlds with more rows or columns than this want the whole screen, as do those of more pixels across.
const SMALL_WORLD: u64 = 20;
const SMALL_PIXELS: u64 = 576;

/// With Calm on, the least time between two generations on show.
const CALM_MS: f64 = 200.0;

/// Neighbour counts cannot be read in smaller cells than this.
const LEAST_COUNT_PIXELS: u32 = 12;

/// The cells in view.
#[derive(Clone, Debug, Default)]
pub struct BoardFrame {
    /// The same allocation for as long as it shows the same.
    pub picture: Rc<Picture>,
    /// For each box, the marks that are switched on; or empty.
    pub marks: Rc<[Outlook]>,
    /// The dot that the cursor is on.
    pub cursor: Point,
    /// The world's columns and rows, where they end.
    pub size: [Option<u64>; 2],
    /// For how many milliseconds to animate what changed, if it was born or died.
    pub flash: Option<u32>,
    /// The side of a dot on the screen.
    pub pixels: u32,
    /// The pixels of height to set aside for the board.
    pub height: u32,
    /// What the overview shows, in words, when it stands in for the checkboxes.
    pub overview: Option<String>,
    /// Whether the world goes on past the window: upward, downward, left and right.
    pub more: [bool; 4],
    /// Whether the world wants the whole screen.
    pub large: bool,
    /// Whether a pointer is down on the board.
    pub pressed: bool,
    /// Whether the click that ends this gesture must not toggle a box.
    pub dragged: bool,
    /// Whether it matters where the mouse rests.
    pub hover: bool,
    /// Cells that are held over the board or suggested, dot for dot over its picture.
    pub ghost: Option<Rc<Picture>>,
    pub tool: Option<ToolFrame>,
    pub cube: Option<CubeFrame>,
}

/// The selection, or the cells held over the board.
#[derive(Clone, Debug)]
pub struct ToolFrame {
    /// The dots inside its outline, as far as they are in the window.
    pub outline: Option<Rect>,
    /// The same for the parts of it that have wrapped round a torus.
    pub wrapped: Vec<Rect>,
    pub holding: bool,
    /// Its size and place, and what to do next.
    pub status: String,
}

/// What is on show, which with Calm on may be a moment behind the game.
#[derive(Default)]
pub(crate) struct Shown {
    picture: Rc<Picture>,
    marks: Rc<[Outlook]>,
    /// Whether the preview, and the counts, are among the marks.
    marked: [bool; 2],
    revision: u64,
    pub generation: Generation,
    pub population: u128,
    /// When it was drawn; `None` once the player has asked for something that must show at once.
    pub since: Option<f64>,
}

impl App {
    /// When the present generation may be shown, if Calm is holding it back.
    pub(crate) fn held_until(&self) -> Option<f64> {
        let waits =
            self.settings.is_on(Switch::Calm) && self.shown.revision != self.game.revision();
        self.shown
            .since
            .map(|since| since + CALM_MS)
            .filter(|&until| waits && self.clock.now < until)
    }

    /// Brings what is on show up to date, and says whether that was one step.
    fn redraw(&mut self) -> bool {
        let (window, life) = (self.viewport.window(), self.game.life());
        let table = !self.viewport.is_overview();
        let legible = self.viewport.pixels() >= LEAST_COUNT_PIXELS;
        let marked @ [preview, counts] = [
            table && self.settings.is_on(Switch::Preview),
            legible && self.settings.is_on(Switch::Counts),
        ];
        let same_view = self.shown.picture.window() == window && self.shown.marked == marked;
        if same_view && (self.shown.revision == self.game.revision() || self.held_until().is_some())
        {
            return false;
        }
        let stepped = same_view && *life.generation() == &self.shown.generation + 1u32;
        let outlook = if preview || counts { life.outlook(window.area()) } else { Vec::new() };
        let mark = |it: Outlook| Outlook {
            changes: it.changes && preview,
            neighbours: it.neighbours * u8::from(counts),
        };
        let moved_on = *life.generation() != self.shown.generation;
        self.shown = Shown {
            picture: life.picture(window).into(),
            marks: outlook.into_iter().map(mark).collect(),
            marked,
            revision: self.game.revision(),
            generation: life.generation().clone(),
            population: life.population(),
            since: moved_on.then_some(self.clock.now),
        };
        stepped
    }

    pub(crate) fn board_frame(&mut self) -> BoardFrame {
        let stepped = self.redraw() && !self.settings.is_on(Switch::Calm);
        let flash =
            if self.clock.is_playing() { self.settings.speed.flash_ms() } else { Some(FLASH_MS) };
        let (window, area, cursor) =
            (self.viewport.window(), self.viewport.area(), self.viewport.cursor());
        let (size, world) = (
            [self.life().world().width(), self.life().world().height()],
            self.life().world().area(),
        );
        let overview = Message::Overview {
            width: area.width(),
            height: area.height(),
            population: self.shown.population,
            row: cursor.y + 1,
            column: cursor.x + 1,
        };
        BoardFrame {
            picture: Rc::clone(&self.shown.picture),
            marks: Rc::clone(&self.shown.marks),
            cursor: window.dot_over(cursor),
            size,
            flash: flash.filter(|_| stepped),
            pixels: self.viewport.pixels(),
            height: self.viewport.height(),
            overview: self.viewport.is_overview().then(|| self.words.say(overview)),
            more: [
                area.top > world.top,
                area.bottom < world.bottom,
                area.left > world.left,
                area.right < world.right,
            ],
            large: world.width().max(world.height()) > SMALL_WORLD
                || world.width() * u64::from(self.viewport.pixels()) > SMALL_PIXELS
                || self.cube().is_some(),
            pressed: self.gesture.is_active(),
            dragged: self.gesture.dragged(),
            hover: self.survey.watched || matches!(self.tool, Tool::Stamp(_)),
            cube: self.viewport.solid.map(|solid| {
                solid.frame(
                    self.viewport.room(),
                    self.next_spin().is_some_and(|due| due < self.clock.now + 1000.0),
                )
            }),
            ghost: self.ghost(window).map(Rc::new),
            tool: self.tool.area().map(|area| self.tool_frame(area, window)),
        }
    }

    fn ghost(&self, window: Window) -> Option<Picture> {
        match &self.tool {
            Tool::Stamp(held)
                if self.cube().is_some() || self.footprint(held.area()).is_wrapped() =>
            {
                Some(held.laid(self.life().world()).ok()?.picture(window))
            }
            // A flat piece is drawn where it is, which is cheap however large it is.
            Tool::Stamp(held) => {
                let corner = Point::ORIGIN - window.dot_over(held.area().corner());
                Some(held.piece.cells.picture(Window { corner, ..window }))
            }
            _ => Some(
                self.lesson
                    .as_ref()?
                    .suggestion()?
                    .without(self.life().cells())
                    .ok()?
                    .picture(window),
            ),
        }
    }

    fn footprint(&self, area: Rect) -> Footprint {
        Footprint::new(area, self.life().world())
    }

    fn tool_frame(&self, area: Rect, window: Window) -> ToolFrame {
        let in_window = |area: Rect| {
            let [first, last] = [area.corner(), Point::new(area.right - 1, area.bottom - 1)]
                .map(|cell| window.dot_over(cell));
            let dots = Rect::at(Point::ORIGIN, window.columns as u64, window.rows as u64);
            Rect::spanning(first, last).intersection(dots).filter(|_| self.cube().is_none())
        };
        let unwrapped = area.intersection(self.life().world().area());
        let footprint = self.footprint(area);
        let wrapped = footprint.areas().filter(|&part| Some(part) != unwrapped);
        ToolFrame {
            outline: in_window(area),
            wrapped: wrapped.filter_map(in_window).collect(),
            holding: matches!(self.tool, Tool::Stamp(_)),
            status: self.words.say(self.tool_status(area)),
        }
    }

    pub(crate) fn tool_status(&self, area: Rect) -> Message {
        // A selection ends at the edge that has cut it off.
        let footprint = self.footprint(area);
        let area = match (&self.tool, footprint.areas().next()) {
            (Tool::Select(_), Some(inside)) if !footprint.is_wrapped() => inside,
            _ => area,
        };
        let (width, height) = (area.width(), area.height());
        let sheet = self
            .cube()
            .map_or(Point::ORIGIN, |cube| cube.area(cube.locate(area.centre()).0).corner());
        let corner = self.footprint(area).corner().unwrap_or(area.corner());
        let Point { x: column, y: row } = corner - sheet + Point::new(1, 1);
        match self.tool {
            Tool::Stamp(_) => Message::Holding { width, height, row, column },
            _ => Message::Selected { width, height, row, column },
        }
    }
}
