//! The text that a LifeViewer script puts on the board.
//!
//! A file counts a label's place from its first cell, which moves whenever the bounding box does.
//! So a pattern's comments hold the board's own coordinates: every reader ends by moving the labels
//! there, and every writer begins by moving them back.

use std::ops::RangeInclusive;

use super::viewer::{Word, number, tokens, zoom};
use crate::limits::{LABEL_CHARS, LABELS};
use crate::{About, Point};

/// LifeViewer's height of text, in pixels, where a script names none.
const USUAL_SIZE: f64 = 18.0;

/// The commands that are followed by pairs of coordinates, and then by a zoom.
const PLACED: [&str; 4] = ["LABEL", "ARROW", "POLYLINE", "POLYFILL"];

/// A `LABEL` of a LifeViewer script.
///
/// ```
/// use life::{Pattern, Point};
///
/// let post = b"#CXRLE Pos=10,20\nx = 3, y = 1\n3o!\n[[ LABEL 1 -2 8 \"A blinker\" ]]";
/// let labels = Pattern::parse(post)?.about.labels();
/// assert_eq!(labels[0].text, "A blinker");
/// assert_eq!(labels[0].cell_at(0), Some(Point::new(11, 18)));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// What it says, with lines separated by `\n`.
    pub text: String,
    /// The height of a line, in cells.
    pub size: f64,
    cell: Point,
    /// `LABELT`: when it is on show.
    generations: RangeInclusive<u64>,
    /// `LABELTRACK`: the cells that it travels in a generation, across and down.
    velocity: [f64; 2],
}

impl Label {
    /// The cell under its middle, if it is on show in this generation.
    pub fn cell_at(&self, generation: u64) -> Option<Point> {
        self.generations.contains(&generation).then(|| {
            let elapsed = (generation - self.generations.start()) as f64;
            let [x, y] = self.velocity.map(|speed| (speed * elapsed).round() as i64);
            self.cell + Point::new(x, y)
        })
    }
}

impl About {
    /// The script's first [`LABELS`] labels, each cut to [`LABEL_CHARS`] characters.
    pub fn labels(&self) -> Vec<Label> {
        let (words, mut labels) = (tokens(&self.comments), Vec::new());
        let (mut size, mut generations, mut velocity) = (USUAL_SIZE, 0..=u64::MAX, [0.0; 2]);
        for (index, (_, word)) in words.iter().enumerate() {
            let argument = |n: usize| words.get(index + n).map_or("", |word| word.1);
            let is = |command: &str| word.eq_ignore_ascii_case(command);
            if is("LABELSIZE") {
                size = number(argument(1)).filter(|&size| size > 0.0).unwrap_or(size);
            } else if is("LABELT") {
                generations =
                    argument(1).parse().unwrap_or(0)..=argument(2).parse().unwrap_or(u64::MAX);
            } else if is("LABELTRACK") {
                velocity =
                    [1, 2].map(|n| number(argument(1)).and(number(argument(n))).unwrap_or(0.0));
            } else if is("LABEL")
                && let [(_, x), (_, y)] = coordinates(&words, index)
                && let (Some(x), Some(y), Some(zoom)) = (whole(x), whole(y), zoom(argument(3)))
                && let Some(text) = unquoted(argument(4)).or_else(|| {
                    unquoted(argument(5)).filter(|_| argument(4).eq_ignore_ascii_case("FIXED"))
                })
            {
                let (cell, generations) = (Point::new(x, y), generations.clone());
                labels.push(Label { text, size: size / zoom, cell, generations, velocity });
                if labels.len() == LABELS {
                    break;
                }
            }
        }
        labels
    }

    /// Moves the script's labels, arrows and polygons, to keep them on cells that have moved so.
    pub fn move_labels(&mut self, step: Point) {
        if step == Point::ORIGIN {
            return;
        }
        let (words, mut moved, mut end) = (tokens(&self.comments), String::new(), 0);
        for index in 0..words.len() {
            for (&(start, word), by) in
                coordinates(&words, index).iter().zip([step.x, step.y].iter().cycle())
            {
                moved += &self.comments[end..start];
                moved += &match word.parse::<i64>() {
                    Ok(whole) => whole.saturating_add(*by).to_string(),
                    // Thousandths leave no trace of binary fractions.
                    Err(_) => (((number(word).unwrap_or(0.0) + *by as f64) * 1e3).round() / 1e3)
                        .to_string(),
                };
                end = start + word.len();
            }
        }
        self.comments = moved + &self.comments[end..];
    }
}

/// The x and y of each place that the command at `index` names. `COLOR LABEL 0 0 255` names none.
fn coordinates<'a, 'b>(words: &'a [Word<'b>], index: usize) -> &'a [Word<'b>] {
    let is_among = |index: usize, names: &[&str]| {
        words.get(index).is_some_and(|word| names.iter().any(|it| word.1.eq_ignore_ascii_case(it)))
    };
    if !is_among(index, &PLACED) || is_among(index.wrapping_sub(1), &["COLOR", "COLOUR"]) {
        return &[];
    }
    let following = &words[index + 1..];
    let is_coordinate = |word: &&Word| number(word.1).is_some_and(|it| it.abs() < 1e19);
    let count = following.iter().take_while(is_coordinate).count();
    &following[..count.saturating_sub(1) / 2 * 2]
}

/// The cell that a coordinate falls in.
fn whole(word: &str) -> Option<i64> {
    word.parse().ok().or_else(|| Some((number(word)? + 0.5).floor() as i64))
}

/// What stands between quotation marks. A line break in the file is a space, and `\n` is a break.
fn unquoted(word: &str) -> Option<String> {
    let text = word.strip_prefix('"')?.strip_suffix('"')?;
    let text = String::from_iter(text.chars().take(LABEL_CHARS));
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let text = text.replace("\\n", "\n").replace("\\\"", "\"");
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
