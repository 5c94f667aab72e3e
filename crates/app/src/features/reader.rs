//! Reading the board aloud around the cursor, and saying why a cell lives or dies.
//!
//! Each reading is of the `life` that it is given, which is not the game's while the boxes hold a prediction.

use life::{Life, Point, Rect};

use crate::core::Core;
use crate::message::Message;
use crate::outbox::{Outbox, Request};
use crate::wording;

/// The most runs, or live cells, that one reading of a line lists.
const MOST_RUNS: usize = 40;
const MOST_CELLS: u128 = 10_000;

/// Which cell the Explain panel speaks of.
#[derive(Default)]
pub struct Reader {
    /// The cell under the mouse, until the cursor next moves.
    hovered: Option<Point>,
}

impl Reader {
    pub fn hover(&mut self, cell: Point) {
        self.hovered = Some(cell);
    }

    pub fn return_to_cursor(&mut self) {
        self.hovered = None;
    }

    /// Answers Why? for the cursor. The panel then speaks of the same cell, wherever the mouse rests.
    pub fn why(&mut self, life: &Life, core: &Core, out: &mut Outbox) {
        self.return_to_cursor();
        out.tell(wording::why(core.camera.cursor(), life));
    }

    /// For the open panel, the place of its cell and what becomes of it.
    pub fn frame(&self, life: &Life, core: &Core) -> [String; 2] {
        if !core.page.is_explaining {
            return Default::default();
        }
        let hovered = self.hovered.filter(|&cell| core.camera.area().contains(cell));
        let cell = hovered.unwrap_or(core.camera.cursor());
        [core.say(core.camera.place_of(cell)), core.say(wording::why(cell, life))]
    }
}

pub fn row(life: &Life, core: &Core, out: &mut Outbox) -> Result<(), Message> {
    let cursor = core.camera.cursor();
    let (sheet, origin) = (core.camera.sheet(cursor), core.camera.sheet_origin(cursor));
    let line = Line {
        cells: Rect { top: cursor.y, bottom: cursor.y + 1, ..sheet },
        length: life.world().width().map(|_| sheet.width()),
        place: |cell| cell.x,
        start: |column| Message::FromColumn { column },
    };
    let runs = line.read(origin, life, core)?;
    tell_of_boxes(Message::RowReads { row: cursor.y - origin.y + 1, runs }, core, out);
    Ok(())
}

pub fn column(life: &Life, core: &Core, out: &mut Outbox) -> Result<(), Message> {
    let cursor = core.camera.cursor();
    let (sheet, origin) = (core.camera.sheet(cursor), core.camera.sheet_origin(cursor));
    let line = Line {
        cells: Rect { left: cursor.x, right: cursor.x + 1, ..sheet },
        length: life.world().height().map(|_| sheet.height()),
        place: |cell| cell.y,
        start: |row| Message::FromRow { row },
    };
    let runs = line.read(origin, life, core)?;
    tell_of_boxes(Message::ColumnReads { column: cursor.x - origin.x + 1, runs }, core, out);
    Ok(())
}

/// Neighbours are named as the arrows lead, which on a turned cube is not as its rows run.
pub fn neighbours(life: &Life, core: &Core, out: &mut Outbox) {
    let cursor = core.camera.cursor();
    let mut places = Vec::new();
    for &direction in life.rule().neighbours() {
        let neighbour = life.world().neighbour(cursor, core.camera.step_towards(direction));
        if neighbour.is_some_and(|cell| life.is_alive(cell)) {
            places.push(beside(direction));
        }
    }
    let message = Message::Neighbourhood {
        state: wording::state(life.is_alive(cursor)).into(),
        count: places.len(),
        places: wording::list(places, 8, ", ", core.words()),
    };
    tell_of_boxes(message, core, out);
}

/// Goes to the next live cell in reading order, or the one before.
pub fn next_live_cell(backwards: bool, life: &Life, core: &Core, out: &mut Outbox) {
    match life.cells().next_after(core.camera.cursor(), backwards) {
        Some(cell) => out.request(Request::Visit(cell)),
        None => out.tell(Message::NoFurtherCell),
    }
}

/// Under a rule with B0, a checked box can stand for a dead cell, and then that is said too.
fn tell_of_boxes(message: Message, core: &Core, out: &mut Outbox) {
    out.tell(message);
    if core.life().why(core.camera.cursor()).inverted {
        out.also_tell(Message::ReadInverted);
    }
}

/// A row or a column.
struct Line {
    cells: Rect,
    /// `None` if it is endless.
    length: Option<u64>,
    /// How far along it a cell is.
    place: fn(Point) -> i64,
    /// Says where the reading of an endless line begins.
    start: fn(i64) -> Message,
}

impl Line {
    /// The line as "3 dead, 2 alive, 7 dead". `origin` is the first cell of its sheet.
    fn read(&self, origin: Point, life: &Life, core: &Core) -> Result<String, Message> {
        let cells = life.cells().cropped(self.cells)?;
        match cells.population() {
            0 => return Ok(core.say(Message::AllDead)),
            alive if alive > MOST_CELLS => return Ok(core.say(Message::AliveOnly { alive })),
            _ => {}
        }
        let places: Vec<i64> =
            cells.to_vec().into_iter().map(|cell| (self.place)(cell - origin)).collect();
        let mut runs = Vec::new();
        let mut next = 0;
        if self.length.is_none() {
            next = places[0];
            runs.push((self.start)(next + 1));
        }
        for run in places.chunk_by(|a, b| a + 1 == *b) {
            if run[0] > next {
                runs.push(Message::RunDead { count: run[0].abs_diff(next) });
            }
            runs.push(Message::AliveOnly { alive: run.len() as u128 });
            next = run[0] + run.len() as i64;
        }
        if let Some(length) = self.length
            && length > next as u64
        {
            runs.push(Message::RunDead { count: length - next as u64 });
        }
        Ok(wording::list(runs, MOST_RUNS, ", ", core.words()))
    }
}

/// Where a neighbour lies.
fn beside(direction: Point) -> Message {
    let names = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];
    let index = Point::AROUND.iter().position(|&around| around == direction).unwrap_or_default();
    Message::Beside { side: names[index].into() }
}
