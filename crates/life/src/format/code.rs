//! Our compact form, for links and saves. `docs/storage.md` gives the layout.
//!
//! It is the quadtree itself, so its length follows what is distinct in a pattern and never the
//! size of the world. The zlib checksum is what notices a link that was cut off or mistyped.

use std::cell::RefCell;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine as _};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::cells::{Forest, Id, LEAF_LEVEL, PLANE_LEVEL, Root, TreeMut};
use crate::grid::MAX_PLANES;
use crate::limits::PATTERN_MEMORY;
use crate::{About, Cells, Error, Grid, Pattern, Rule, RuleTable, Snapshot, count};

const PREFIX: &str = "life";

/// Version 1 has one plane and no rule table. It is still written wherever it will do, so that
/// older releases can open the code.
const NEWEST: u32 = 2;

impl Pattern {
    /// The whole pattern as one word that is safe in a URL.
    pub fn to_code(&self) -> String {
        self.code_with(1)
    }

    /// The same, but a large pattern is not compressed, which would take many times as long.
    pub fn to_quick_code(&self) -> String {
        self.code_with(0)
    }

    /// `level` is zlib's, for a large pattern.
    fn code_with(&self, level: u8) -> String {
        let Snapshot { cells, rule, world, generation } = &self.snapshot;
        let About { name, author, comments } = &self.about;
        let (mut bytes, spelling) = (Vec::new(), rule.to_string());
        for text in [&spelling, &world.to_string(), &generation.to_string(), name, author, comments]
        {
            put_text(&mut bytes, text);
        }
        let version = if rule.binary().is_some() && !spelling.starts_with('W') { 1 } else { 2 };
        if version > 1 {
            let table = rule.table().filter(|table| !table.is_built_in());
            put_text(&mut bytes, table.map_or("", RuleTable::text));
            put_number(&mut bytes, cells.planes().len());
        }
        cells.planes().iter().for_each(|plane| put_cells(&mut bytes, plane));
        let level = if bytes.len() < 1 << 16 { 8 } else { level };
        format!("{PREFIX}{version}.{}", BASE64.encode(compress_to_vec_zlib(&bytes, level)))
    }

    /// Reads what [`Pattern::to_code`] wrote. White space is ignored, since mail programs add it.
    ///
    /// # Errors
    ///
    /// - [`Error::CodeDamaged`] if the code is cut off or altered.
    /// - [`Error::CodeTooNew`] if a later version wrote it.
    /// - [`Error::PatternTooLarge`] if it would expand past [`PATTERN_MEMORY`].
    /// - Those of [`Rule::parse_with_grid`](crate::Rule::parse_with_grid) and
    ///   [`World::check_rule`](crate::World::check_rule), if its rule or world is not valid.
    pub fn from_code(code: &str) -> Result<Self, Error> {
        Self::from_code_within(code, PATTERN_MEMORY)
    }

    /// [`Pattern::from_code`] for a pattern that may expand to `memory` bytes.
    ///
    /// # Errors
    ///
    /// Those of [`Pattern::from_code`].
    pub fn from_code_within(code: &str, memory: usize) -> Result<Self, Error> {
        let code: String = code.split_whitespace().collect();
        let (version, body) = split_version(&code).ok_or(Error::CodeDamaged)?;
        if version > NEWEST {
            return Err(Error::CodeTooNew { version });
        }
        let zipped = BASE64.decode(body).map_err(|_| Error::CodeDamaged)?;
        let bytes =
            decompress_to_vec_zlib_with_limit(&zipped, memory / 2).map_err(|error| match error
                .status
            {
                TINFLStatus::HasMoreOutput => Error::PatternTooLarge { mebibytes: memory >> 20 },
                _ => Error::CodeDamaged,
            })?;
        Reader(&bytes).pattern(version, memory)
    }
}

/// The version of a code, and what follows it.
pub(super) fn split_version(code: &str) -> Option<(u32, &str)> {
    let (version, body) = code.strip_prefix(PREFIX)?.split_once('.')?;
    Some((version.parse().ok().filter(|&version| version > 0)?, body))
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
fn put_number(bytes: &mut Vec<u8>, mut number: usize) {
    while number >= 0x80 {
        bytes.push(number as u8 | 0x80);
        number >>= 7;
    }
    bytes.push(number as u8);
}

fn put_text(bytes: &mut Vec<u8>, text: &str) {
    put_number(bytes, text.len());
    bytes.extend(text.bytes());
}

fn put_cells(bytes: &mut Vec<u8>, cells: &Cells) {
    put_number(bytes, cells.leaves().len() - 1);
    bytes.extend(cells.leaves()[1..].as_flattened().iter().flat_map(|row| row.to_le_bytes()));
    put_number(bytes, cells.nodes().len() - 1);
    for (index, quad) in cells.nodes().iter().enumerate().skip(1) {
        for &id in quad {
            let reference = match id {
                Id::EMPTY => 0,
                _ if id.is_leaf() => 2 * id.index() - 1,
                _ => 2 * (index - id.index()),
            };
            put_number(bytes, reference);
        }
    }
}

/// Compiles a table. A stored board has a code for each edit, and these then share one.
fn table_rule(text: &str) -> Result<Rule, Error> {
    thread_local!(static LAST: RefCell<Rule> = RefCell::default());
    LAST.with_borrow_mut(|last| {
        if last.table().is_none_or(|table| table.text() != text) {
            *last = RuleTable::parse(text)?.into();
        }
        Ok(last.clone())
    })
}

struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, length: usize) -> Result<&'a [u8], Error> {
        self.0.split_off(..length).ok_or(Error::CodeDamaged)
    }

    fn number(&mut self) -> Result<usize, Error> {
        let mut number = 0;
        for shift in [0, 7, 14, 21] {
            let byte = self.take(1)?[0];
            number |= usize::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(Error::CodeDamaged)
    }

    fn text(&mut self) -> Result<&'a str, Error> {
        let length = self.number()?;
        str::from_utf8(self.take(length)?).map_err(|_| Error::CodeDamaged)
    }

    fn pattern(&mut self, version: u32, memory: usize) -> Result<Pattern, Error> {
        let (spelling, world) = (self.text()?, self.text()?.parse::<crate::World>()?);
        let generation = count::digits(self.text()?).ok_or(Error::CodeDamaged)?;
        let about = About {
            name: self.text()?.into(),
            author: self.text()?.into(),
            comments: self.text()?.into(),
        };
        let (table, count) = if version > 1 { (self.text()?, self.number()?) } else { ("", 1) };
        let rule = if table.is_empty() { spelling.parse()? } else { table_rule(table)? };
        world.check_rule(&rule)?;
        if !(1..=MAX_PLANES).contains(&count) {
            return Err(Error::CodeDamaged);
        }
        let cells =
            Grid::from_planes((0..count).map(|_| self.cells(memory)).collect::<Result<_, _>>()?)?;
        if !self.0.is_empty()
            || cells.bounds().is_some_and(|bounds| !world.area().encloses(bounds))
            || cells.has_states() && u16::from(cells.max_state()?) >= rule.states()
        {
            return Err(Error::CodeDamaged);
        }
        Ok(Pattern { snapshot: Snapshot { cells, rule, world, generation }, about })
    }

    fn cells(&mut self, memory: usize) -> Result<Cells, Error> {
        let mut forest = Forest::default();
        let mut leaves = Vec::new();
        for _ in 0..self.number()? {
            let (rows, _) = self.take(32)?.as_chunks();
            let id = forest.make_leaf(std::array::from_fn(|y| u16::from_le_bytes(rows[y])));
            leaves.push(Root { id, level: LEAF_LEVEL });
        }
        let mut nodes: Vec<Root> = Vec::new();
        for _ in 0..self.number()? {
            let (mut quad, mut level) = ([Id::EMPTY; 4], None);
            for id in &mut quad {
                let part = match self.number()? {
                    0 => continue,
                    odd if odd % 2 == 1 => leaves.get(odd / 2),
                    even => nodes.len().checked_sub(even / 2).map(|index| &nodes[index]),
                };
                let fits = |part: &&Root| *level.get_or_insert(part.level) == part.level;
                *id = part.filter(fits).ok_or(Error::CodeDamaged)?.id;
            }
            let level = level.filter(|&level| level < PLANE_LEVEL).ok_or(Error::CodeDamaged)? + 1;
            nodes.push(Root { id: forest.make_node(quad), level });
            forest.check_within(nodes.len() / 8, memory)?;
        }
        forest.finish(nodes.pop().unwrap_or(Root::EMPTY))
    }
}
