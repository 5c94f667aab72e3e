//! A file being written.

use std::fmt::{self, Write};

use super::draft::printable;
use crate::cells::{Id, LEAF_LEVEL, Sketch, Tree};
use crate::limits::TEXT_BYTES;
use crate::{About, Cells, Error, Point};

/// Golly reads the end of a very long comment as cells.
const COMMENT_CHARS: usize = 2000;

/// Text that refuses to grow past what can be read back.
pub struct Sheet {
    text: String,
    refusal: Error,
}

impl Sheet {
    pub fn new(cells: &Cells) -> Self {
        let bounds = cells.bounds().unwrap_or_default();
        let refusal = Error::TooLargeToWrite {
            population: cells.population(),
            width: bounds.width(),
            height: bounds.height(),
            mebibytes: TEXT_BYTES >> 20,
        };
        Self { text: String::new(), refusal }
    }

    /// Fails unless this many more bytes fit.
    pub fn check_room(&self, bytes: u128) -> Result<(), Error> {
        let fits = bytes.saturating_add(self.text.len() as u128) <= TEXT_BYTES as u128;
        if fits { Ok(()) } else { Err(self.refusal.clone()) }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<(), Error> {
        self.text.write_fmt(arguments).map_err(|_| self.refusal.clone())?;
        self.check_room(0)
    }

    pub fn repeat(&mut self, piece: &str, count: u64) -> Result<(), Error> {
        self.check_room(u128::from(count) * piece.len() as u128)?;
        self.text.extend(std::iter::repeat_n(piece, count as usize));
        Ok(())
    }

    /// Writes the name, the author and the comments, each line behind the mark for its part.
    pub fn about(
        &mut self,
        about: &About,
        [name, author, comment]: [&str; 3],
    ) -> Result<(), Error> {
        let fields = [(name, &*about.name), (author, &about.author)];
        let fields = fields.into_iter().filter(|field| !field.1.trim().is_empty());
        let comments = about.comments.lines().flat_map(|line| line.split('\r'));
        for (mut mark, mut rest) in fields.chain(comments.map(|line| (comment, line))) {
            loop {
                let end = rest.char_indices().nth(COMMENT_CHARS).map_or(rest.len(), |next| next.0);
                let line = format!("{mark} {}", String::from_iter(printable(&rest[..end])));
                writeln!(self, "{}", line.trim_end())?;
                (mark, rest) = (comment, &rest[end..]);
                if rest.is_empty() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Hands `write` each row's stretches of live cells, as a start and a length, in reading order.
    pub fn runs(
        &mut self,
        cells: &Cells,
        write: &mut dyn FnMut(&mut Self, Point, u64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        Sketch::check_leaves(cells.occupied_leaves()).map_err(|_| self.refusal.clone())?;
        let (root, area) = (cells.root(), cells.root().area());
        band(cells, &[(area.left, root.id)], area.top, root.level, &mut |start, length| {
            write(self, start, length)
        })
    }

    pub fn finish(self) -> String {
        self.text
    }
}

type Visit<'a> = dyn FnMut(Point, u64) -> Result<(), Error> + 'a;

/// Visits the runs in squares of one level that lie side by side, each given with its first column.
fn band(
    cells: &Cells,
    squares: &[(i64, Id)],
    top: i64,
    level: u32,
    visit: &mut Visit,
) -> Result<(), Error> {
    if squares.is_empty() {
        return Ok(());
    }
    if level == LEAF_LEVEL {
        return (0..16).try_for_each(|y| {
            row(squares.iter().map(|&(left, id)| (left, cells.leaf(id)[y])), top + y as i64, visit)
        });
    }
    let half = 1 << (level - 1);
    for lower in [0, 1] {
        let parts = squares.iter().flat_map(|&(left, id)| {
            let quad = cells.quad(id);
            [(left, quad[2 * lower]), (left + half, quad[2 * lower + 1])]
        });
        let parts: Vec<_> = parts.filter(|part| part.1 != Id::EMPTY).collect();
        band(cells, &parts, top + lower as i64 * half, level - 1, visit)?;
    }
    Ok(())
}

fn row(words: impl Iterator<Item = (i64, u16)>, y: i64, visit: &mut Visit) -> Result<(), Error> {
    let mut flush = |start: i64, end: i64| {
        if start < end { visit(Point::new(start, y), end.abs_diff(start)) } else { Ok(()) }
    };
    let (mut start, mut end) = (0, 0);
    for (mut x, bits) in words {
        let mut bits = u32::from(bits);
        while bits != 0 {
            let gap = bits.trailing_zeros();
            let length = (bits >> gap).trailing_ones();
            x += i64::from(gap);
            if x != end {
                flush(start, end)?;
                start = x;
            }
            x += i64::from(length);
            (end, bits) = (x, bits >> (gap + length));
        }
    }
    flush(start, end)
}
