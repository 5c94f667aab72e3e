//! Tries a stamp near a cell of a board, both given as runs. Prints the milliseconds, and then how
//! many placements were tried.

use std::time::Instant;

use anyhow::{Result, bail};
use life::{Cells, Destiny, Pattern, Places, Point, Rect, Snapshot, Turn, finish};

use crate::args::Args;
use crate::job::milliseconds_since;

/// The work that the page gives to Fate.
const FATE_WORK: u64 = 30_000_000;

const REACH: u32 = 8;

/// Fate would take minutes, so it runs on one placement in this many, and its time is scaled.
const SAMPLE: usize = 23;

pub fn run(args: Args) -> Result<()> {
    let [way, board, stamp, x, y] = &args.rest()?[..] else {
        bail!("give search or fate, and BOARD STAMP X Y")
    };
    let read = |runs| Pattern::parse(format!("#CXRLE Pos=0,0\nx = 0, y = 0\n{runs}").as_bytes());
    let (board, stamp) = (read(board)?.snapshot, read(stamp)?.snapshot.live().clone());
    let (near, start) = (Point::new(x.parse()?, y.parse()?), Instant::now());
    let tried = match way.as_str() {
        "search" => {
            finish(async |ctx| Places::find_in_slices(&board, &stamp, near, ctx).await)?.tried
        }
        "fate" => fate_of_each(&board, stamp, near)?,
        _ => bail!("there is no way called {way}"),
    };
    let timed = if way == "fate" { tried.div_ceil(SAMPLE) } else { tried };
    println!("{:.3} {tried}", milliseconds_since(start) * tried as f64 / timed as f64);
    Ok(())
}

/// The stamp must be a still life with no symmetry.
fn fate_of_each(board: &Snapshot, mut stamp: Cells, near: Point) -> Result<usize> {
    let mut tried = 0;
    for index in 0..8 {
        stamp = stamp.turned(if index == 4 { Turn::FlipAcross } else { Turn::Clockwise })?;
        for centre in Rect::at(near, 1, 1).grown(REACH).cells() {
            let placed = stamp.moved(centre - stamp.bounds().unwrap_or_default().centre())?;
            if placed.without(board.live())? == placed {
                let start = board.with_cells(board.live().union(&placed)?);
                if tried % SAMPLE == 0 {
                    finish(async |ctx| Destiny::find_in_slices(&start, FATE_WORK, ctx).await);
                }
                tried += 1;
            }
        }
    }
    Ok(tried)
}
