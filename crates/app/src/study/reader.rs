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
pub fn why(session: &mut Session, is_panel_open: bool) {
    session.hovered = None;
    let answer = wording::why(session.camera().cursor(), session.explained_life());
    if is_panel_open { session.out.announce(answer) } else { session.out.tell(answer) }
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
    let rule = life.rule();
    // So many neighbours can be counted, but not listed.
    if rule.range() > 1 {
        return why(session, false);
    }
    let mut places = Vec::new();
    for direction in rule.neighbours() {
        let neighbour = life.world().neighbour(cursor, session.camera().step_towards(direction));
        match neighbour.map_or(0, |cell| life.state(cell)) {
            0 => {}
            _ if rule.states() == 2 => places.push(beside(direction)),
            state => places.push(Message::StateBeside {
                side: beside(direction).into(),
                state: wording::state_name(rule, state).into(),
            }),
        }
    }
    let (state, count) = (wording::state_title(rule, life.state(cursor)).into(), places.len());
    let message = match rule.states() {
        2 => Message::Neighbourhood { state, count, places: wording::list(places, 8, ", ") },
        _ => Message::Surroundings { state, count, places: wording::list(places, 8, "; ") },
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
        let (cells, rule) = (life.cells().cropped(self.cells)?, life.rule());
        let run_of = |state: u8, count: u64| match state {
            _ if rule.states() > 2 => {
                let name = wording::state_name(rule, state).into();
                Message::RunOf { count, name }
            }
            0 => Message::RunDead { count },
            _ => Message::AliveOnly { alive: count.into() },
        };
        match cells.population() {
            0 => return Ok(Message::AllDead.into()),
            count if count > MAX_CELLS => {
                let alive = cells.live_under(rule).population();
                return Ok(Message::AliveOnly { alive }.into());
            }
            _ => {}
        }
        let place = |(cell, state)| ((self.place)(cell - origin), state);
        let places: Vec<(i64, u8)> = cells.to_vec().into_iter().map(place).collect();
        let mut runs = Vec::new();
        let mut next = 0;
        if self.length.is_none() {
            next = places[0].0;
            runs.push((self.start)(next + 1));
        }
        for run in places.chunk_by(|a, b| (a.0 + 1, a.1) == *b) {
            let (start, state) = run[0];
            if start > next {
                runs.push(run_of(0, start.abs_diff(next)));
            }
            runs.push(run_of(state, run.len() as u64));
            next = start + run.len() as i64;
        }
        if let Some(length) = self.length
            && length > next as u64
        {
            runs.push(run_of(0, length - next as u64));
        }
        Ok(wording::list(runs, MAX_RUNS, if rule.states() > 2 { "; " } else { ", " }))
    }
}

/// Where a neighbour lies.
fn beside(direction: Point) -> Message {
    let names = ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];
    let index = Point::AROUND.iter().position(|&around| around == direction).unwrap_or_default();
    Message::Beside { side: names[index].into() }
}
