//! Where a script's labels stand on the board, and which of them have room to be read.

use life::{Point, Rect};

use crate::message::Message;
use crate::session::Session;

/// The least and the most pixels for a line of text, whatever the zoom.
const TEXT_PIXELS: [f64; 2] = [12.0, 20.0];

/// A label that the zoom would shrink below this many pixels waits until the player comes closer.
const FAR_PIXELS: f64 = 4.0;

/// A wide letter's width and a line's height, as shares of the size of the text.
const LETTER: [f64; 2] = [0.65, 1.2];

/// A label of this generation. A screen reader has them all, in view or not.
#[derive(Clone, Debug, PartialEq)]
pub struct LabelFrame {
    pub text: String,
    /// Its row and column.
    pub place: Message,
    /// The dot under its middle and the pixels of its text, if it is drawn.
    pub drawn: Option<(Point, u32)>,
}

/// Of two labels that would overlap, the larger is drawn, or else the earlier.
pub fn frame(session: &Session) -> Vec<LabelFrame> {
    let (camera, labels) = (session.camera(), session.game().labels());
    let (window, world, pixels) = (camera.window(), session.life().world(), camera.pixels());
    let cell_pixels = f64::from(pixels) / 2f64.powi(window.scale as i32);
    let mut frames = Vec::from_iter(labels.iter().map(|(cell, label)| LabelFrame {
        text: label.text.clone(),
        place: camera.place_of(world.area().nearest(*cell)),
        drawn: None,
    }));
    let is_near = |&index: &usize| labels[index].1.size * cell_pixels >= FAR_PIXELS;
    let mut largest_first = Vec::from_iter((0..labels.len()).filter(is_near));
    largest_first.sort_by(|&a, &b| labels[b].1.size.total_cmp(&labels[a].1.size));
    let mut taken: Vec<Rect> = Vec::new();
    for index in largest_first {
        let (cell, label) = &labels[index];
        // One that stands outside a world with edges is drawn just inside.
        let Some(dots) = camera.outline(Rect::at(world.area().nearest(*cell), 1, 1)) else {
            continue;
        };
        let size = (label.size * cell_pixels).clamp(TEXT_PIXELS[0], TEXT_PIXELS[1]).round();
        let letters = label.text.lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let width = (letters as f64 * size * LETTER[0]) as i64;
        let height = (label.text.lines().count() as f64 * size * LETTER[1]) as i64;
        // The stylesheet keeps it on the board in the same way.
        let start = |dot: i64, dots: usize, length: i64| {
            let pixels = i64::from(pixels);
            (dot * pixels - length / 2).min(dots as i64 * pixels - length).max(0)
        };
        let corner = Point::new(
            start(dots.left, window.columns, width),
            start(dots.top, window.rows, height),
        );
        let area = Rect::at(corner, width as u64, height as u64);
        if taken.iter().all(|other| other.intersection(area).is_none()) {
            taken.push(area);
            frames[index].drawn = Some((dots.corner(), size as u32));
        }
    }
    frames
}
