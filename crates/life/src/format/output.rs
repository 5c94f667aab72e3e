//! A file being written.
//!
//! Every writer runs twice. The first run only adds up lengths, so a file that could not be read
//! back is refused before any of it is built.

use std::fmt::{self, Write};

use super::metadata::printable;
use crate::cells::{CellsBuilder, Id, LEAF_LEVEL, Leaf, Tree};
use crate::job::JobContext;
use crate::limits::TEXT_BYTES;
use crate::{About, Cells, Error, Grid, Point};

/// Golly reads the end of a very long comment as cells.
const COMMENT_CHARS: usize = 2000;

/// The bytes that are written, and the leaves that are looked at, for one unit of effort.
const BYTES_PER_EFFORT: usize = 8;
const LEAVES_PER_EFFORT: usize = 16;

/// The leaves of a row that are written between two chances to pause.
const LEAVES_AT_ONCE: usize = 128;

/// Takes the start of a stretch, its length and its state.
type WriteStretch<'a> = dyn FnMut(&mut Output, Point, u64, u8) -> Result<(), Error> + 'a;

/// Text that refuses to grow past what can be read back.
pub struct Output<'a> {
    /// `None` while the file is only measured.
    text: Option<String>,
    length: usize,
    refusal: Error,
    ctx: &'a JobContext,
    /// The bytes that have already been counted as effort.
    metered: usize,
}

impl<'a> Output<'a> {
    /// The output for the first pass over these cells.
    pub fn measuring(cells: &Grid, ctx: &'a JobContext) -> Self {
        let bounds = cells.bounds().unwrap_or_default();
        let refusal = Error::TooLargeToWrite {
            population: cells.population(),
            width: bounds.width(),
            height: bounds.height(),
            mebibytes: TEXT_BYTES >> 20,
        };
        Self { text: None, length: 0, refusal, ctx, metered: 0 }
    }

    /// After the first pass this makes room for the text, and after the second it gives it.
    pub fn end_pass(&mut self) -> Option<String> {
        if self.text.is_some() {
            return self.text.take();
        }
        self.text = Some(String::with_capacity(self.length));
        self.length = 0;
        self.metered = 0;
        None
    }

    /// Reports progress through this pass, and lets the job pause. It counts `effort`, plus that of
    /// the bytes written since the last call.
    pub fn pause(&mut self, effort: usize, done: u64, total: u64) -> impl Future<Output = ()> {
        let bytes = self.length - self.metered;
        self.metered = self.length;
        self.ctx.set_progress(done, total);
        self.ctx.spend(effort + bytes / BYTES_PER_EFFORT)
    }

    /// Fails unless this many more bytes fit.
    pub fn check_fits(&self, bytes: u128) -> Result<(), Error> {
        let fits = bytes <= (TEXT_BYTES - self.length) as u128;
        if fits { Ok(()) } else { Err(self.refusal.clone()) }
    }

    /// What `write!` and `writeln!` call. It formats even when only measuring, which is too slow
    /// for cells: those use `push`, `repeat` and `number`.
    pub fn write_fmt(&mut self, arguments: fmt::Arguments) -> Result<(), Error> {
        self.push(&arguments.to_string())
    }

    pub fn push(&mut self, piece: &str) -> Result<(), Error> {
        if let Some(text) = self.grow(piece.len() as u128)? {
            text.push_str(piece);
        }
        Ok(())
    }

    pub fn repeat(&mut self, piece: &str, count: u64) -> Result<(), Error> {
        let bytes = u128::from(count) * piece.len() as u128;
        if let Some(text) = self.grow(bytes)?.filter(|_| count > 0) {
            // By doubling, so that millions of pieces take no time.
            let (start, end) = (text.len(), text.len() + bytes as usize);
            text.push_str(piece);
            while text.len() < end {
                text.extend_from_within(start..text.len().min(start + end - text.len()));
            }
        }
        Ok(())
    }

    pub fn number(&mut self, number: u64) -> Result<(), Error> {
        if let Some(text) = self.grow(digit_count(number) as u128)? {
            write!(text, "{number}").expect("a string takes any text");
        }
        Ok(())
    }

    /// Counts this many more bytes, and gives the text to add them to, unless it is only measured.
    fn grow(&mut self, bytes: u128) -> Result<Option<&mut String>, Error> {
        self.check_fits(bytes)?;
        self.length += bytes as usize;
        Ok(self.text.as_mut())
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
                // A word of a script must stay whole.
                let at_space = |most| rest[..most].rfind(' ').filter(|&it| it > 0).unwrap_or(most);
                let most = rest.char_indices().nth(COMMENT_CHARS);
                let end = most.map_or(rest.len(), |next| at_space(next.0));
                let line = format!("{mark} {}", String::from_iter(printable(&rest[..end])));
                writeln!(self, "{}", line.trim_end())?;
                mark = comment;
                rest = &rest[end..];
                if rest.is_empty() {
                    break;
                }
            }
        }
        Ok(())
    }

    /// Hands `write` the stretches of cells in one state other than 0, in reading order. A stretch
    /// ends with its leaf, so the next may carry straight on.
    pub async fn stretches(
        &mut self,
        grid: &Grid,
        write: &mut WriteStretch<'_>,
    ) -> Result<(), Error> {
        let cells = grid.occupied();
        CellsBuilder::check_leaves(cells.occupied_leaves()).map_err(|_| self.refusal.clone())?;
        let (mut written, population) = (0, cells.population() as u64);
        let mut bands = vec![Band::whole(cells)];
        while let Some(band) = bands.pop() {
            if band.level > LEAF_LEVEL {
                let halves = [1, 0].map(|lower| band.half(cells, lower));
                bands.extend(halves.into_iter().filter(|half| !half.squares.is_empty()));
                self.ctx.spend(1 + band.squares.len() / LEAVES_PER_EFFORT).await;
                continue;
            }
            // The planes of each leaf, if there are several.
            let mut planes = Vec::new();
            for &(left, _) in band.squares.iter().take_while(|_| grid.has_states()) {
                let corner = Point::new(left, band.top);
                planes
                    .push(Vec::from_iter(grid.planes().iter().map(|plane| plane.leaf_at(corner))));
                self.ctx.spend(1).await;
            }
            for row in 0..16 {
                let mut planes = planes.iter();
                for leaves in band.squares.chunks(LEAVES_AT_ONCE) {
                    for &(left, id) in leaves {
                        let planes = planes.next();
                        let mut start = Point::new(left, band.top + row as i64);
                        let mut bits = u32::from(cells.leaf(id)[row]);
                        while bits != 0 {
                            let gap = bits.trailing_zeros();
                            start.x += i64::from(gap);
                            let (state, alike) =
                                planes.map_or((1, u32::MAX), |it| state_at(it, start));
                            let length = (bits >> gap & alike).trailing_ones();
                            write(self, start, length.into(), state)?;
                            start.x += i64::from(length);
                            bits >>= gap + length;
                            written += u64::from(length);
                        }
                    }
                    self.pause(leaves.len() / LEAVES_PER_EFFORT, written, population).await;
                }
            }
            self.ctx.spend(1).await;
        }
        Ok(())
    }
}

/// The state of a cell, and a bit for each cell from there on that has the same.
fn state_at(planes: &[Leaf], cell: Point) -> (u8, u32) {
    planes.iter().rev().fold((0, u32::MAX), |(state, alike), leaf| {
        let bits = u32::from(leaf[(cell.y & 15) as usize]) >> (cell.x & 15);
        (state << 1 | (bits & 1) as u8, alike & if bits & 1 == 1 { bits } else { !bits })
    })
}

pub fn digit_count(number: u64) -> usize {
    number.checked_ilog10().unwrap_or(0) as usize + 1
}

/// The squares of one level that lie side by side and hold live cells.
struct Band {
    top: i64,
    level: u32,
    /// Each with its first column.
    squares: Vec<(i64, Id)>,
}

impl Band {
    fn whole(cells: &Cells) -> Self {
        let (root, area) = (cells.root(), cells.root().area());
        Self { top: area.top, level: root.level, squares: vec![(area.left, root.id)] }
    }

    /// The upper half for 0, and the lower for 1.
    fn half(&self, cells: &Cells, lower: usize) -> Self {
        let side = 1 << (self.level - 1);
        let parts = self.squares.iter().flat_map(|&(left, id)| {
            let quad = cells.quad(id);
            [(left, quad[2 * lower]), (left + side, quad[2 * lower + 1])]
        });
        let squares = parts.filter(|part| part.1 != Id::EMPTY).collect();
        Self { top: self.top + lower as i64 * side, level: self.level - 1, squares }
    }
}
