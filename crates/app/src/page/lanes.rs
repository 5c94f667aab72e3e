//! The lanes of the spaceships in view, and of one that is held.

use life::{Lane, Point, Snapshot};

use crate::session::Session;
use crate::settings::Switch;

/// They are found at every step, so only on a board of this size and among this many of its cells.
const MAX_BOARD_CELLS: u128 = 20_000;
const MAX_CELLS: u128 = 2_000;

/// A spaceship this far outside the window still has its lane drawn.
const MARGIN: u32 = 64;

/// Those of the board and of the stamp, each with the cells that they were found among.
#[derive(Default)]
pub struct Lanes([Option<(Snapshot, Vec<Lane>)>; 2]);

impl Lanes {
    /// An SVG path over the window's dots.
    pub fn path(&mut self, session: &Session) -> String {
        let (life, window, mut path) = (session.life(), session.camera().window(), String::new());
        if !session.is_on(Switch::Lanes) || life.population() > MAX_BOARD_CELLS {
            return path;
        }
        let area = session.camera().area().grown(MARGIN);
        let held = session.editor().held().and_then(|held| held.laid(life.world()).ok());
        for (known, cells) in self.0.iter_mut().zip([life.cells().cropped(area).ok(), held]) {
            let Some(cells) = cells.filter(|cells| cells.population() <= MAX_CELLS) else {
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
