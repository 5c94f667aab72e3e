//! Golly's `.rule` files, which give a rule of up to 256 states as a table or as a tree.

mod built_in;
mod compiler;
mod section;
mod styles;
mod symmetry;
mod transitions;
mod tree;

use std::fmt;

use super::neighbourhood::Neighbourhood;
use crate::strings::excerpt;
use crate::{Error, Point, RuleFileError};
use section::Section;
use tree::Tree;

/// A rule that a `.rule` file defines, with the colours and names of its states.
///
/// ```
/// let text = "@RULE Fuse\n@TABLE\nn_states:3\nneighborhood:oneDimensional\nsymmetries:reflect\n\
///     1,2,{0,1},2\n@NAMES\n2 fire";
/// let table = life::RuleTable::parse(text)?;
/// assert_eq!((table.name(), table.states(), table.state_name(2)), ("Fuse", 3, Some("fire")));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(PartialEq, Eq)]
pub struct RuleTable {
    name: String,
    text: String,
    tree: Tree,
    colours: Vec<Option<[u8; 3]>>,
    state_names: Vec<Option<String>>,
}

impl RuleTable {
    /// Reads `@RULE`, the first `@TABLE` or `@TREE`, `@COLORS` and `@NAMES`, and skips the rest.
    ///
    /// # Errors
    ///
    /// [`Error::RuleFile`], inside [`Error::AtLine`] where one line is at fault.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let sections = Section::split(text);
        let find = |titles: &[&str]| sections.iter().find(|it| titles.contains(&it.title));
        let start = find(&["@RULE"]).ok_or(RuleFileError::RuleFileName)?;
        let name = start.heading.text.split_whitespace().nth(1);
        let name = name.filter(|name| is_name(name));
        let name = name.ok_or_else(|| start.heading.error(RuleFileError::RuleFileName))?;

        let body = find(&["@TABLE", "@TREE"])
            .ok_or_else(|| RuleFileError::NoTransitions { name: excerpt(name) })?;
        let tree = if body.title == "@TREE" { Tree::read(body)? } else { transitions::read(body)? };
        if tree.next([0; 9]) != 0 {
            return Err(RuleFileError::SpaceComesAlive { name: excerpt(name) }.into());
        }

        let (colours, names) = (find(&["@COLORS"]), find(&["@NAMES"]));
        let mut text = format!("@RULE {name}\n");
        for section in [Some(body), colours, names].into_iter().flatten() {
            section.write(&mut text);
        }
        Ok(Self {
            name: name.into(),
            text,
            colours: styles::colours(colours.map_or(&[], |it| &it.lines), tree.states)?,
            state_names: styles::names(names.map_or(&[], |it| &it.lines), tree.states),
            tree,
        })
    }

    /// The name after `@RULE`, by which a pattern asks for it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many states a cell has, from 2 to 256.
    pub fn states(&self) -> u16 {
        self.tree.states as u16
    }

    /// The file without its prose, comments and icons. It parses to an equal table.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The red, green and blue of a state, if the file gives them.
    pub fn colour(&self, state: u8) -> Option<[u8; 3]> {
        *self.colours.get(usize::from(state))?
    }

    /// What the file calls a state.
    pub fn state_name(&self, state: u8) -> Option<&str> {
        self.state_names.get(usize::from(state))?.as_deref()
    }

    /// The steps to the cells that may matter: eight, six or four.
    pub(crate) fn neighbours(&self) -> &'static [Point] {
        match self.tree.levels.len() {
            9 => Neighbourhood::Moore.steps(),
            7 => Neighbourhood::Hexagonal.steps(),
            _ => Neighbourhood::VonNeumann.steps(),
        }
    }

    /// The next state of the middle cell of a block, which is given in reading order.
    #[inline]
    pub(crate) fn next(&self, block: [u8; 9]) -> u8 {
        self.tree.next(block)
    }
}

/// Whether it can name a file and stand in an RLE header.
fn is_name(name: &str) -> bool {
    name.len() <= 150 && name.chars().all(|c| c.is_alphanumeric() || "_-+.'&".contains(c))
}

impl fmt::Debug for RuleTable {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_tuple("RuleTable").field(&self.name).finish()
    }
}
