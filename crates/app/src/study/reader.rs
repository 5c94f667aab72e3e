//! Reading the board aloud around the cursor, and saying why a cell lives or dies.

use life::{Life, Point, Rect};
use words::Argument as Text;

use crate::message::Message;
use crate::session::Session;
use crate::wording;

/// The most runs, or live cells, that one reading of a line lists.
const MAX_RUNS: usize = 40;
const MAX_CELLS: u128 = 10_000;

/// Answers Why? for the cursor. The panel then speaks of the same cell, wherever the mouse rests.
pub fn why(session: &mut Session) {
    session.hovered = None;
    session.out.tell(wording::why(session.camera().cursor(), session.explained_life()));
}

/// For the Explain panel, the place of its cell and what becomes of it.
pub fn why_panel(session: &Session) -> Option<[Message; 2]> {
    let hovered = session.hovered.filter(|&cell| session.camera().area().contains(cell));
    let cell = hovered.unwrap_or(session.camera().cursor());
    let is_hidden = session.activity().puzzle().is_some_and(|attempt| attempt.hides_why());
    (!is_hidden)
        .then(|| [session.camera().place_of(cell), wording::why(cell, session.explained_life())])
}

pub fn row(session: &mut Session) -> Result<(), Message> {
    let (life, cursor) = (session.explained_life(), session.camera().cursor());
    let (surface, origin) =
        (session.camera().surface(cursor), session.camera().surface_origin(cursor));
    let line = Line {
        cells: Rect { top: cursor.y, bottom: cursor.y + 1, ..surface },
        length: life.world().width().map(|_| surface.width()),
        place: |cell| cell.x,
        start: |column| Message::FromColumn { column },
    };
    let runs = line.read(origin, life)?;
    tell_of_boxes(Message::RowReads { row: cursor.y - origin.y + 1, runs }, session);
    Ok(())
}

pub fn column(session: &mut Session) -> Result<(), Message> {
    let (life, cursor) = (session.explained_life(), session.camera().cursor());
    let (surface, origin) =
        (session.camera().surface(cursor), session.camera().surface_origin(cursor));
    let line = Line {
        cells: Rect { left: cursor.x, right: cursor.x + 1, ..surface },
        length: life.world().height().map(|_| surface.height()),
        place: |cell| cell.y,
        start: |row| Message::FromRow { row },
    };
    let runs = line.read(origin, life)?;
    tell_of_boxes(Message::ColumnReads { column: cursor.x - origin.x + 1, runs }, session);
    Ok(())
}

/// Neighbours are named as the arrows lead, which on a turned cube is not as its rows run.
pub fn neighbours(session: &mut Session) {
    let (life, cursor) = (session.explained_life(), session.camera().cursor());
    let mut places = Vec::new();
    for direction in life.rule().neighbours() {
        let neighbour = life.world().neighbour(cursor, session.camera().step_towards(direction));
        if neighbour.is_some_and(|cell| life.is_alive(cell)) {
            places.push(beside(direction));
        }
    }
    let message = Message::Neighbourhood {
        state: wording::state(life.is_alive(cursor)).into(),
        count: places.len(),
        places: wording::list(places, 8, ", "),
    };
    tell_of_boxes(message, session);
}

/// Goes to the next live cell in reading order, or the one before.
pub fn next_live_cell(backwards: bool, session: &mut Session) {
    match session.explained_life().live().next_after(session.camera().cursor(), backwards) {
        Some(cell) => session.move_camera(|camera, _, out| camera.visit(cell, out)),
        None => session.out.tell(Message::NoFurtherCell),
    }
}

/// Under a rule with B0, a checked box can stand for a dead cell, and then that is said too.
fn tell_of_boxes(message: Message, session: &mut Session) {
    session.out.tell(message);
    if session.life().why(session.camera().cursor()).inverted {
        session.out.also_tell(Message::ReadInverted);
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
    /// The line as "3 dead, 2 alive, 7 dead". `origin` is the first cell of its surface.
    fn read(&self, origin: Point, life: &Life) -> Result<Text, Message> {
        let cells = life.live().cropped(self.cells)?;
        match cells.population() {
            0 => return Ok(Message::AllDead.into()),
            alive if alive > MAX_CELLS => return Ok(Message::AliveOnly { alive }.into()),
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
        Ok(wording::list(runs, MAX_RUNS, ", "))
    }
}

/// Where a neighbour lies.
fn beside(direction: Point) -> Message {
    let names = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];
    let index = Point::AROUND.iter().position(|&around| around == direction).unwrap_or_default();
    Message::Beside { side: names[index].into() }
}
