//! Everything the page shows, as plain data in the player's language.

use std::rc::Rc;

use life::{About, Algorithm, Generation, Picture, Point, Rect, Window};

use crate::actions::Tool;
use crate::speed::FLASH_MS;
use crate::{App, Field, Message, Switch, verdict};

/// Worlds with more rows or columns than this want the whole screen.
const SMALL_WORLD: u64 = 20;

/// The state of the whole page.
#[derive(Clone, Debug)]
pub struct Frame {
    pub board: BoardFrame,
    pub generation: String,
    pub population: String,
    pub verdict: String,
    pub notice: String,
    /// The label of the button beside the notice.
    pub offer: Option<String>,
    pub problem: String,

    pub autoplay: bool,
    pub speed: String,
    /// The algorithm in use, and its memory.
    pub engine: String,
    pub can_go_back: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    /// How far a long jump has got, from 0 to 1.
    pub progress: Option<f64>,
    pub fields: Vec<(Field, String)>,
    pub switches: Vec<(Switch, bool)>,
    /// The population chart's line, in a square of 1,000, and its caption.
    pub chart: (String, String),
    pub about: Rc<About>,
    pub saves: Vec<String>,
    pub link: Option<String>,

    /// When to send [`Command::Tick`](crate::Command::Tick).
    pub next_step: Option<f64>,
    /// When to send [`Command::Save`](crate::Command::Save).
    pub next_save: Option<f64>,
    /// Things to do once.
    pub effects: Vec<Effect>,
}

/// The cells in view.
#[derive(Clone, Debug, Default)]
pub struct BoardFrame {
    /// The same allocation for as long as it shows the same.
    pub picture: Rc<Picture>,
    /// The dot that the cursor is on.
    pub cursor: Point,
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
    pub tool: Option<ToolFrame>,
}

/// The selection, or the cells held over the board.
#[derive(Clone, Debug)]
pub struct ToolFrame {
    /// The dots inside its outline, as far as they are in the window.
    pub outline: Option<Rect>,
    /// The held cells, dot for dot over the board's picture.
    pub held: Option<Rc<Picture>>,
    /// Its size and place, and what to do next.
    pub status: String,
}

/// Something that only the browser can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Put text on the clipboard, and answer with [`Command::Copied`](crate::Command::Copied).
    Copy(String),
    /// Offer a link or a code to the system's share sheet.
    Share(String),
    /// Take the fragment out of the address.
    ForgetLink,
    /// Hand the player a file.
    Download { name: String, media_type: &'static str, bytes: Vec<u8> },
    /// Move the focus to the cursor.
    FocusBoard,
}

/// Long work that waits for [`Command::Work`](crate::Command::Work).
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Work {
    /// The player is waiting for it.
    Urgent,
    Background,
}

/// What the last frame showed.
#[derive(Default)]
pub(crate) struct Shown {
    picture: Rc<Picture>,
    revision: u64,
    generation: Generation,
}

impl App {
    /// The long work there is to do.
    pub fn pending_work(&self) -> Option<Work> {
        if self.game.is_travelling() {
            return Some(Work::Urgent);
        }
        (!self.clock.hidden && self.game.is_scouting()).then_some(Work::Background)
    }

    /// What to show now.
    pub fn frame(&mut self) -> Frame {
        let (board, plot) = (self.board_frame(), self.game.plot());
        let effects = std::mem::take(&mut self.effects);
        let say =
            |message: Option<Message>| message.map(|it| self.words.say(it)).unwrap_or_default();
        let notice = self.current_notice();
        let caption = Message::ChartCaption { first: plot.first, last: plot.last, peak: plot.peak };
        Frame {
            board,
            generation: self.words.number(self.life().generation()),
            population: self.words.number(&self.life().population()),
            verdict: say(verdict::describe(&self.game)),
            offer: notice
                .as_ref()
                .and_then(|it| it.offer.as_ref())
                .map(|offer| self.words.say(offer.label())),
            notice: say(notice.map(|notice| notice.message)),
            problem: say(self.problem.clone().or_else(|| self.autosave.trouble.clone())),
            autoplay: self.clock.is_playing(),
            speed: self.words.say(self.settings.speed.name()),
            engine: self.words.say(self.engine_in_use()),
            can_go_back: self.game.can_go_back(),
            can_undo: self.game.can_undo(),
            can_redo: self.game.can_redo(),
            progress: self.game.progress().filter(|_| !self.clock.is_playing()),
            fields: self.field_values(),
            switches: Switch::NAMES
                .iter()
                .map(|&(switch, _)| (switch, self.settings.is_on(switch)))
                .collect(),
            chart: (plot.points, self.words.say(caption)),
            about: Rc::clone(self.game.about()),
            saves: self.store.names().to_vec(),
            link: self.link.clone(),
            next_step: self.clock.next_step(self.settings.speed),
            next_save: self.autosave.due,
            effects,
        }
    }

    fn engine_in_use(&self) -> Message {
        let named = Algorithm::NAMES.iter().find(|entry| entry.0 == self.life().algorithm());
        let engine = named.map_or("", |entry| entry.1).into();
        Message::EngineInUse { engine, mebibytes: self.life().memory().div_ceil(1 << 20) }
    }

    fn board_frame(&mut self) -> BoardFrame {
        let (window, life) = (self.viewport.window(), self.game.life());
        let same_window = self.shown.picture.window() == window;
        let stepped = same_window && *life.generation() == &self.shown.generation + 1u32;
        if !same_window || self.shown.revision != self.game.revision() {
            let (picture, generation) = (life.picture(window).into(), life.generation().clone());
            self.shown = Shown { picture, revision: self.game.revision(), generation };
        }
        let flash =
            if self.clock.is_playing() { self.settings.speed.flash_ms() } else { Some(FLASH_MS) };
        let (area, world, cursor) =
            (self.viewport.area(), life.world().area(), self.viewport.cursor());
        let overview = Message::Overview {
            width: area.width(),
            height: area.height(),
            row: cursor.y + 1,
            column: cursor.x + 1,
        };
        BoardFrame {
            picture: Rc::clone(&self.shown.picture),
            cursor: window.dot_over(cursor),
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
            large: world.width().max(world.height()) > SMALL_WORLD,
            pressed: self.gesture.is_active(),
            dragged: self.gesture.dragged(),
            tool: self.tool.area().map(|area| self.tool_frame(area, window)),
        }
    }

    fn tool_frame(&self, area: Rect, window: Window) -> ToolFrame {
        let [first, last] = [area.corner(), Point::new(area.right - 1, area.bottom - 1)]
            .map(|cell| window.dot_over(cell));
        let dots = Rect::at(Point::ORIGIN, window.columns as u64, window.rows as u64);
        let (width, height) = (area.width(), area.height());
        let Point { x: column, y: row } = area.corner() + Point::new(1, 1);
        let (held, status) = match &self.tool {
            Tool::Stamp(held) => {
                let picture =
                    held.piece.cells.picture(Window { corner: Point::ORIGIN - first, ..window });
                (Some(picture.into()), Message::Holding { width, height, row, column })
            }
            _ => (None, Message::Selected { width, height, row, column }),
        };
        ToolFrame {
            outline: Rect::spanning(first, last).intersection(dots),
            held,
            status: self.words.say(status),
        }
    }
}
