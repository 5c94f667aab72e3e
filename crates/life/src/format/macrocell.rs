//! Macrocell: a quadtree, one square a line. It goes into ours and out again unexpanded.

use std::array::from_fn;

use foldhash::HashMap;

use super::metadata::{Metadata, checked_state, file_origin, numbers, unexpected};
use super::output::Output;
use super::reading::Reading;
use super::rules::Rules;
use super::text::Text;
use crate::cells::{Forest, Id, LEAF_LEVEL, Leaf, Root, Tree, TreeMut};
use crate::job::JobContext;
use crate::{Cells, Error, Generation, Grid, Pattern, Point, Snapshot, Warning};

/// The file's leaves are a quarter of ours: a byte a row, the first cell in the lowest bit.
const SMALL_LEVEL: u32 = 3;

/// The format's root lies one row lower than ours.
const DOWN: Point = Point::new(0, 1);

/// A line of the file.
#[derive(Clone, Copy, Default)]
struct Square {
    level: u32,
    /// The cells of a square that is smaller than our leaves.
    bits: u64,
    /// Any other square.
    id: Id,
    /// Whether a later one has it as a quarter.
    is_used: bool,
}

/// Reads one bit plane.
#[derive(Default)]
struct Reader {
    plane: u32,
    /// How many states the rule has.
    states: u16,
    /// The bits of all the states so far.
    used: u8,
    forest: Forest,
    squares: Vec<Square>,
}

pub fn read(text: Text, rules: Rules) -> Result<Reading, Error> {
    let mut metadata = Metadata::default();
    metadata.set_last_rule(text, rules)?;
    let (mut planes, mut step, mut is_cut, mut used) = (Vec::new(), Point::ORIGIN, false, 1);
    for plane in 0..u8::BITS {
        if used >> plane == 0 {
            break;
        }
        let mut reader = Reader { plane, states: metadata.rule.states(), ..Reader::default() };
        for line in text.non_blank().skip(1) {
            match line.tagged() {
                None => reader.add(line.text),
                Some(_) if plane > 0 => Ok(()),
                Some(('R', _)) => Ok(()),
                Some(('G', generation)) => metadata.set_generation(generation),
                Some((tag, text)) => {
                    metadata.remark(tag, text);
                    Ok(())
                }
            }
            .map_err(|cause| line.error(cause))?;
        }
        is_cut = reader.squares.iter().rev().skip(1).any(|square| !square.is_used);
        used = reader.used;
        let (cells, offset) = reader.finish()?;
        planes.push(cells);
        step = offset;
    }
    let mut reading = metadata.finish(Grid::from_planes(planes)?, step)?;
    reading.warnings.extend(is_cut.then_some(Warning::NodesUnused));
    Ok(reading)
}

impl Reader {
    fn add(&mut self, line: &str) -> Result<(), Error> {
        let is_node = line.starts_with(|c: char| c.is_ascii_digit());
        let mut square = if is_node { self.node(line)? } else { small_leaf(line)? };
        if !is_node && self.plane > 0 {
            square.bits = 0;
        }
        self.squares.push(square);
        self.forest.check_size(self.squares.len() / 4)
    }

    fn node(&mut self, line: &str) -> Result<Square, Error> {
        let [level, quarters @ ..] = numbers::<5>(line).ok_or(Error::NodeUnreadable)?;
        let level =
            u32::try_from(level).ok().filter(|&level| level > 0).ok_or(Error::NodeUnreadable)?;
        let mut parts = [Square::default(); 4];
        for (part, number) in parts.iter_mut().zip(quarters).filter(|quarter| quarter.1 != 0) {
            if level > 1 {
                let earlier = usize::try_from(number)
                    .ok()
                    .and_then(|number| self.squares.get_mut(number - 1));
                let earlier = earlier.filter(|square| square.level == level - 1);
                let earlier = earlier.ok_or(Error::NodeMisplaced { number })?;
                earlier.is_used = true;
                *part = *earlier;
            } else {
                let state = checked_state(number, self.states)?;
                self.used |= state;
                part.bits = (state >> self.plane & 1).into();
            }
        }
        let mut square = Square { level, ..Square::default() };
        match level {
            ..=SMALL_LEVEL => {
                let shift = |quarter: usize| (quarter % 2 + quarter / 2 * 8) << (level - 1);
                square.bits = (0..4).map(|quarter| parts[quarter].bits << shift(quarter)).sum();
            }
            LEAF_LEVEL => square.id = self.forest.make_leaf(joined(parts.map(|part| part.bits))),
            _ => square.id = self.forest.make_node(parts.map(|part| part.id)),
        }
        Ok(square)
    }

    /// The cells, and the step that puts them in the file's coordinates.
    fn finish(mut self) -> Result<(Cells, Point), Error> {
        let Square { level, bits, mut id, .. } = self.squares.pop().unwrap_or_default();
        if level > LEAF_LEVEL {
            let root = if id == Id::EMPTY { Root::EMPTY } else { Root { id, level } };
            return Ok((self.forest.finish(root)?, DOWN));
        }
        // Our smallest root is larger, so this one goes in its last quarter and is then centred.
        if level < LEAF_LEVEL {
            id = self.forest.make_leaf(joined([bits, 0, 0, 0]));
        }
        let id = self.forest.make_node([Id::EMPTY, Id::EMPTY, Id::EMPTY, id]);
        let half = 1 << level >> 1;
        Ok((self.forest.finish(Root { id, ..Root::EMPTY })?, DOWN - Point::new(half, half)))
    }
}

fn small_leaf(line: &str) -> Result<Square, Error> {
    let (mut bits, mut x, mut y) = (0, 0, 0);
    for c in line.chars() {
        match c {
            '$' => {
                x = 0;
                y += 1;
            }
            '.' | '*' if x >= 8 || y >= 8 => return Err(Error::LeafTooLarge),
            '.' | '*' => {
                bits |= u64::from(c == '*') << (8 * y + x);
                x += 1;
            }
            _ => return Err(unexpected(c)),
        }
    }
    Ok(Square { level: SMALL_LEVEL, bits, ..Square::default() })
}

fn joined(quarters: [u64; 4]) -> Leaf {
    from_fn(|y| u16::from_le_bytes(from_fn(|east| quarters[y / 8 * 2 + east].to_le_bytes()[y % 8])))
}

fn quartered(leaf: &Leaf) -> [u64; 4] {
    from_fn(|quarter| {
        u64::from_le_bytes(from_fn(|y| leaf[quarter / 2 * 8 + y].to_le_bytes()[quarter % 2]))
    })
}

fn write_small_leaf(bits: u64, output: &mut Output) -> Result<(), Error> {
    for row in &bits.to_le_bytes()[..=bits.ilog2() as usize / 8] {
        for x in 0..u8::BITS - row.leading_zeros() {
            output.push(if row >> x & 1 == 1 { "*" } else { "." })?;
        }
        output.push("$")?;
    }
    output.push("\n")
}

/// The cells in the file's coordinates.
pub async fn placed(snapshot: &Snapshot, ctx: &JobContext) -> Result<Grid, Error> {
    snapshot.cells.moved_in_slices(Point::ORIGIN - file_origin(snapshot.world) - DOWN, ctx).await
}

fn write_node(level: u32, lines: [usize; 4], output: &mut Output) -> Result<(), Error> {
    output.number(level.into())?;
    for line in lines {
        output.push(" ")?;
        output.number(line as u64)?;
    }
    output.push("\n")
}

/// Writes a pattern whose cells are already [`placed`].
pub async fn write(pattern: &Pattern, grid: &Grid, output: &mut Output<'_>) -> Result<(), Error> {
    let snapshot = &pattern.snapshot;
    writeln!(output, "[M2] (Checkbox Life)\n#R {}", snapshot.rule_and_grid())?;
    if snapshot.generation != Generation::ZERO {
        writeln!(output, "#G {}", snapshot.generation)?;
    }
    output.about(&pattern.about, ["#N", "#O", "#C"])?;

    // Golly reads leaves of 8 by 8 only under the rules that its two-state engines run.
    if snapshot.rule.binary().is_none() {
        return write_states(grid, output).await;
    }
    let cells = grid.occupied();
    let squares = (cells.leaves().len() + cells.nodes().len()) as u64;
    let mut lines = 0;
    let mut small_leaves = HashMap::from_iter([(0, 0)]);
    // Each square's line and level.
    let (mut leaves, mut nodes) = (vec![(0, 0)], vec![(0, 0)]);
    for leaf in &cells.leaves()[1..] {
        let quarters = quartered(leaf);
        for bits in quarters {
            if *small_leaves.entry(bits).or_insert(lines + 1) > lines {
                lines += 1;
                write_small_leaf(bits, output)?;
            }
        }
        write_node(LEAF_LEVEL, quarters.map(|bits| small_leaves[&bits]), output)?;
        lines += 1;
        leaves.push((lines, LEAF_LEVEL));
        output.pause(1, leaves.len() as u64, squares).await;
    }
    for quad in &cells.nodes()[1..] {
        let parts: [(usize, u32); 4] =
            quad.map(|id| if id.is_leaf() { &leaves } else { &nodes }[id.index()]);
        let level = parts.iter().fold(0, |level, part| part.1.max(level)) + 1;
        write_node(level, parts.map(|part| part.0), output)?;
        lines += 1;
        nodes.push((lines, level));
        output.pause(1, (leaves.len() + nodes.len()) as u64, squares).await;
    }
    Ok(())
}

/// Walks the planes side by side, down to squares of 2 by 2 that give their states.
async fn write_states(grid: &Grid, output: &mut Output<'_>) -> Result<(), Error> {
    let (forest, root, level) = grid.in_forest();
    let mut written = HashMap::default();
    let mut line_of = |level: u32, quarters: [usize; 4], output: &mut Output| {
        let next = written.len() + 1;
        let line =
            if quarters == [0; 4] { 0 } else { *written.entry((level, quarters)).or_insert(next) };
        if line == next { write_node(level, quarters, output).map(|()| line) } else { Ok(line) }
    };
    let mut lines = HashMap::from_iter([(root.map(|_| Id::EMPTY), 0)]);
    let mut stack = vec![(root, level)];
    let squares = (grid.occupied().leaves().len() + grid.occupied().nodes().len()) as u64;
    while let Some((ids, level)) = stack.pop() {
        if lines.contains_key(&ids) {
            continue;
        }
        let line = if level == LEAF_LEVEL {
            let leaves = ids.map(|id| forest.leaf(id));
            let mut parts: [[usize; 16]; 16] = from_fn(|y| {
                from_fn(|x| {
                    leaves.iter().rev().fold(0, |it, leaf| it << 1 | usize::from(leaf[y] >> x & 1))
                })
            });
            for level in 1..=LEAF_LEVEL {
                let side = 16 >> level;
                for (y, x) in (0..side * side).map(|index| (index / side, index % side)) {
                    let quarters =
                        from_fn(|quarter| parts[2 * y + quarter / 2][2 * x + quarter % 2]);
                    parts[y][x] = line_of(level, quarters, output)?;
                }
            }
            parts[0][0]
        } else {
            let quarters: [_; 4] = from_fn(|quarter| ids.map(|id| forest.quad(id)[quarter]));
            if let Some(&unwritten) = quarters.iter().find(|it| !lines.contains_key(*it)) {
                stack.extend([(ids, level), (unwritten, level - 1)]);
                continue;
            }
            line_of(level, quarters.map(|quarter| lines[&quarter]), output)?
        };
        lines.insert(ids, line);
        output.pause(4, squares.min(lines.len() as u64), squares).await;
    }
    Ok(())
}
