//! The board as sound: pitch for the row, and stereo for the column.

use life::Point;

use crate::{App, Effect, Switch};

/// The bottom row's pitch in hertz, and the octaves up to the top row.
const LOWEST: f64 = 220.0;
const OCTAVES: f64 = 2.0;

/// A sweep plays at most this many columns, one after another, of at most this many notes.
const SWEEP: [usize; 2] = [32, 16];
const SWEEP_BEAT: f64 = 0.14;

/// One note.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    /// Seconds from now, and how many it lasts.
    pub start: f64,
    pub length: f64,
    pub hertz: f64,
    /// From -1 at the left to 1 at the right.
    pub pan: f64,
    /// From 0 to 1.
    pub volume: f64,
}

/// The note of the cell at `place` in a grid of `size`.
fn tone(place: [usize; 2], size: [usize; 2], volume: f64, length: f64) -> Tone {
    let [x, y] =
        [0, 1].map(|i| if size[i] > 1 { place[i] as f64 / (size[i] - 1) as f64 } else { 0.5 });
    Tone {
        start: 0.0,
        length,
        hertz: LOWEST * (OCTAVES * (1.0 - y)).exp2(),
        pan: 2.0 * x - 1.0,
        volume,
    }
}

impl App {
    /// A live cell rings, and a dead one only ticks.
    pub(crate) fn sound_cursor(&mut self) {
        if self.settings.is_on(Switch::Sound) {
            let (window, cursor) = (self.viewport.window(), self.viewport.cursor());
            let window = self
                .cube()
                .map_or(window, |cube| life::Window::of(cube.area(cube.locate(cursor).0)));
            let Point { x, y } = window.dot_over(cursor);
            let (volume, length) =
                if self.life().is_alive(cursor) { (0.6, 0.3) } else { (0.15, 0.05) };
            self.effects.push(Effect::Play(vec![tone(
                [x as usize, y as usize],
                [window.columns, window.rows],
                volume,
                length,
            )]));
        }
    }

    pub(crate) fn knock(&mut self, step: Point) {
        if self.settings.is_on(Switch::Sound) {
            let knock = Tone {
                start: 0.0,
                length: 0.09,
                hertz: LOWEST / 2.0,
                pan: step.x.signum() as f64,
                volume: 0.9,
            };
            self.effects.push(Effect::Play(vec![knock]));
        }
    }

    /// Plays what is in view from left to right, with a tick for each empty column.
    pub(crate) fn sweep(&mut self) {
        let picture = self.life().picture(self.viewport.window());
        let full = [picture.window().columns, picture.window().rows];
        let size = [0, 1].map(|i| full[i].min(SWEEP[i]));
        let mut chords = vec![vec![false; size[1]]; size[0]];
        for (index, _) in picture.dots().iter().enumerate().filter(|dot| *dot.1) {
            chords[index % full[0] * size[0] / full[0]][index / full[0] * size[1] / full[1]] = true;
        }
        let mut tones = Vec::new();
        for (x, chord) in chords.iter().enumerate() {
            let rows: Vec<usize> = (0..size[1]).filter(|&y| chord[y]).collect();
            let tick = rows.is_empty().then(|| tone([x, size[1] - 1], size, 0.05, 0.02));
            let notes =
                rows.iter().map(|&y| tone([x, y], size, 0.6 / rows.len() as f64, 1.5 * SWEEP_BEAT));
            tones.extend(
                notes.chain(tick).map(|note| Tone { start: x as f64 * SWEEP_BEAT, ..note }),
            );
        }
        self.effects.push(Effect::Play(tones));
    }
}
