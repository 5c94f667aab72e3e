//! The board as sound: pitch for the row, and stereo for the column.

use life::Point;

use super::state::Session;
use crate::output::{Effect, Tone};
use crate::settings::Switch;

/// The bottom row's pitch in hertz, and the octaves up to the top row.
const LOWEST: f64 = 220.0;
const OCTAVES: f64 = 2.0;

/// A sweep plays at most this many columns, one after another, of at most this many notes.
const SWEEP_COLUMNS: usize = 32;
const SWEEP_ROWS: usize = 16;

/// Seconds from one column of a sweep to the next.
const SWEEP_BEAT: f64 = 0.14;

/// With Sound on, a live cell under the cursor rings and a dead one only ticks.
pub fn cursor(session: &mut Session) {
    if session.is_on(Switch::Sound) {
        let (window, cursor) = (session.camera().surface_window(), session.camera().cursor());
        let Point { x, y } = window.dot_over(cursor);
        let rings = session.life().rule().is_counted(session.life().state(cursor));
        let (volume, length) = if rings { (0.6, 0.3) } else { (0.15, 0.05) };
        let note = tone([x as usize, y as usize], [window.columns, window.rows], volume, length);
        session.out.effect(Effect::Play(vec![note]));
    }
}

/// With Sound on, a low thud from the side where a step met the edge.
pub fn edge(session: &mut Session) {
    if session.is_on(Switch::Sound)
        && let Some(&Effect::Bump(side)) = session.out.effects.last()
    {
        let pan = f64::from(i8::from(side == "right") - i8::from(side == "left"));
        let thud = Tone { start: 0.0, length: 0.09, hertz: LOWEST / 2.0, pan, volume: 0.9 };
        session.out.effect(Effect::Play(vec![thud]));
    }
}

/// Plays what is in view from left to right, with a tick for each empty column.
pub fn sweep(session: &mut Session) {
    let window = session.camera().window();
    let (columns, rows) = (window.columns.min(SWEEP_COLUMNS), window.rows.min(SWEEP_ROWS));
    let mut chords = vec![vec![false; rows]; columns];
    for (index, state) in session.life().picture(window).states().enumerate() {
        let (x, y) = (index % window.columns, index / window.columns);
        if session.life().rule().is_counted(state) {
            chords[x * columns / window.columns][y * rows / window.rows] = true;
        }
    }
    let mut tones = Vec::new();
    for (x, chord) in chords.iter().enumerate() {
        let start = x as f64 * SWEEP_BEAT;
        let notes: Vec<usize> = (0..rows).filter(|&y| chord[y]).collect();
        if notes.is_empty() {
            tones.push(Tone { start, ..tone([x, rows - 1], [columns, rows], 0.05, 0.02) });
        }
        for &y in &notes {
            let volume = 0.6 / notes.len() as f64;
            tones.push(Tone { start, ..tone([x, y], [columns, rows], volume, 1.5 * SWEEP_BEAT) });
        }
    }
    session.out.effect(Effect::Play(tones));
}

/// The note of the cell at `place` in a grid of `size`.
fn tone(place: [usize; 2], size: [usize; 2], volume: f64, length: f64) -> Tone {
    let [x, y] =
        [0, 1].map(|i| if size[i] > 1 { place[i] as f64 / (size[i] - 1) as f64 } else { 0.5 });
    let hertz = LOWEST * (OCTAVES * (1.0 - y)).exp2();
    Tone { start: 0.0, length, hertz, pan: 2.0 * x - 1.0, volume }
}
