//! The lanes of the spaceships in view, and of one that is held.

use life::{Lane, Point, Snapshot};

use crate::message::Message;
use crate::session::Session;
use crate::settings::Switch;

/// They are found at every step, so only on a board of this size and among this many of its cells.
const MAX_BOARD_CELLS: u128 = 20_000;
const MAX_CELLS: u128 = 2_000;

/// A spaceship this far outside the window still has its lane drawn.
const MARGIN: u32 = 64;

#[derive(Default)]
pub struct Lanes {
    /// Those of the board and of the stamp, each with the cells that they were found among.
    known: [Option<(Snapshot, Vec<Lane>)>; 2],
    /// Where the cursor last was.
    cursor: Point,
}

impl Lanes {
    /// Tells a screen reader when the cursor enters or leaves a lane of the board.
    pub fn follow_cursor(&mut self, session: &mut Session) {
        let cursor = session.camera().cursor();
        let before = std::mem::replace(&mut self.cursor, cursor);
        let Some((_, lanes)) = &self.known[0] else { return };
        match [before, cursor].map(|cell| lanes.iter().any(|lane| lane.contains(cell))) {
            [false, true] => session.out.announce(Message::LaneEntered),
            [true, false] => session.out.announce(Message::LaneLeft),
            _ => {}
        }
    }

    /// An SVG path over the window's dots.
    pub fn path(&mut self, session: &Session) -> String {
        let (life, window, mut path) = (session.life(), session.camera().window(), String::new());
        if !session.is_on(Switch::Lanes) || life.population() > MAX_BOARD_CELLS {
            self.known = Default::default();
            return path;
        }
        let area = session.camera().area().grown(MARGIN);
        let held = session.editor().held().and_then(|held| held.laid(life.world()).ok());
        for (known, cells) in self.known.iter_mut().zip([life.cells().cropped(area).ok(), held]) {
            let Some(cells) = cells.filter(|cells| cells.population() <= MAX_CELLS) else {
                *known = None;
                continue;
            };
            let state = Snapshot { cells, ..life.snapshot() };
            let (_, lanes) = match known {
                Some(known) if known.0 == state => known,
                _ => known.insert((state.clone(), state.lanes())),
            };
            let length = (window.columns + window.rows) as i64 + i64::from(MARGIN);
            for Lane { edges, step } in lanes {
                let ([a, b], far) = (
                    edges.map(|it| window.dot_over(it)),
                    Point::new(step.x * length, step.y * length),
                );
                for (command, Point { x, y }) in
                    ["M", "L", "L", "L"].iter().zip([a + far, a, b, b + far])
                {
                    path += &format!("{command}{x} {y}");
                }
            }
        }
        path
    }
}
