//! A rule of any family, and what can be asked of every one.

use std::sync::Arc;

use super::{BinaryRule, LargerRule, Marks, RuleTable};
use crate::{Error, Generation, Point};

/// What becomes of a cell. The default is Conway's rule, B3/S23. Cloning is cheap.
///
/// ```
/// let rule: life::Rule = "23/36".parse()?;
/// assert_eq!(rule, "HighLife".parse()?);
/// assert_eq!(rule.to_string(), "B36/S23");
///
/// let star_wars: life::Rule = "B2/S345/C4".parse()?;
/// assert_eq!((star_wars.to_string().as_str(), star_wars.states()), ("345/2/4", 4));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rule(pub(super) Family);

/// The kinds of rule. Under each of them, state 0 is the empty background.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Two states, on the nearest neighbours.
    Binary(BinaryRule),
    /// A cell in state 1 that does not survive counts up through the other states, and then is
    /// dead. Meanwhile it is no neighbour, and cannot be born.
    Generations {
        /// Decides birth and survival.
        base: BinaryRule,
        /// From 3 to 256.
        states: u16,
    },
    /// History or Super: the odd states are alive, and each state also carries a mark.
    Marked {
        /// Decides birth and survival, except at a wall.
        base: BinaryRule,
        /// Which marks there are.
        marks: Marks,
    },
    /// Larger than Life, which counts neighbours further away. It may have dying states too.
    Larger(Arc<LargerRule>),
    /// Any rule on the nearest neighbours, from a `.rule` file.
    Table(Arc<RuleTable>),
}

impl Default for Rule {
    fn default() -> Self {
        BinaryRule::default().into()
    }
}

impl From<BinaryRule> for Rule {
    fn from(rule: BinaryRule) -> Self {
        Self(Family::Binary(rule))
    }
}

impl From<RuleTable> for Rule {
    fn from(table: RuleTable) -> Self {
        Self(Family::Table(table.into()))
    }
}

impl Rule {
    /// Which kind of rule it is.
    pub fn family(&self) -> &Family {
        &self.0
    }

    /// How many states a cell has, from 2 to 256.
    pub fn states(&self) -> u16 {
        match &self.0 {
            Family::Binary(_) => 2,
            Family::Generations { states, .. } => *states,
            Family::Marked { marks, .. } => marks.states(),
            Family::Larger(rule) => rule.states,
            Family::Table(table) => table.states(),
        }
    }

    /// The rule, if it has two states and sees only the nearest neighbours.
    pub fn binary(&self) -> Option<BinaryRule> {
        if let Family::Binary(rule) = self.0 { Some(rule) } else { None }
    }

    /// [`Rule::binary`], for work that can be done under no other rule.
    ///
    /// # Errors
    ///
    /// [`Error::RuleNotBinary`] for any other.
    pub fn require_binary(&self) -> Result<BinaryRule, Error> {
        self.binary().ok_or_else(|| Error::RuleNotBinary { rule: self.to_string() })
    }

    /// The two-state rule that decides birth and survival, unless it is a table or Larger than Life.
    pub fn base(&self) -> Option<BinaryRule> {
        match self.0 {
            Family::Binary(base)
            | Family::Generations { base, .. }
            | Family::Marked { base, .. } => Some(base),
            Family::Larger(_) | Family::Table(_) => None,
        }
    }

    /// The table, if it is one.
    pub fn table(&self) -> Option<&RuleTable> {
        if let Family::Table(table) = &self.0 { Some(table) } else { None }
    }

    /// Whether it is a History or a Super rule.
    pub fn marks(&self) -> Option<Marks> {
        if let Family::Marked { marks, .. } = self.0 { Some(marks) } else { None }
    }

    /// The same rule without its History or Super.
    #[must_use]
    pub fn without_marks(&self) -> Self {
        if let Family::Marked { base, .. } = self.0 { base.into() } else { self.clone() }
    }

    /// The same rule as History or Super.
    ///
    /// # Errors
    ///
    /// [`Error::RuleNotBinary`] unless it has two states besides its marks, and [`Error::RuleB0`]
    /// if its background alternates.
    pub fn with_marks(&self, marks: Marks) -> Result<Self, Error> {
        let base = self.without_marks().require_binary()?;
        if base.alternates() {
            Err(Error::RuleB0)
        } else {
            Ok(Self(Family::Marked { base, marks }))
        }
    }

    /// Whether a cell in this state is part of the population: under History or Super the odd
    /// states, and under any other rule every state but 0.
    pub fn is_alive(&self, state: u8) -> bool {
        state & self.live_bits() != 0
    }

    /// The bits of which a live state has at least one.
    pub(crate) fn live_bits(&self) -> u8 {
        if self.marks().is_some() { 1 } else { u8::MAX }
    }

    /// Whether a cell in this state is counting up to its death.
    pub fn is_dying(&self, state: u8) -> bool {
        state > 1 && matches!(self.0, Family::Generations { .. } | Family::Larger(_))
    }

    /// Whether a neighbour in this state counts towards birth and survival.
    pub fn is_counted(&self, state: u8) -> bool {
        self.is_alive(state) && !self.is_dying(state)
    }

    /// Checks that the rule has this state.
    ///
    /// # Errors
    ///
    /// [`Error::TooManyStates`] if it does not.
    pub fn check_state(&self, state: u8) -> Result<(), Error> {
        let states = self.states();
        match u16::from(state) < states {
            true => Ok(()),
            false => Err(Error::TooManyStates { state: state.to_string(), states: states.into() }),
        }
    }

    /// How far away a cell's furthest neighbour is.
    pub fn range(&self) -> u32 {
        if let Family::Larger(rule) = &self.0 { rule.range } else { 1 }
    }

    /// The steps to the neighbours that count, in reading order.
    pub fn neighbours(&self) -> Vec<Point> {
        match &self.0 {
            Family::Binary(base)
            | Family::Generations { base, .. }
            | Family::Marked { base, .. } => base.neighbours().into(),
            Family::Larger(rule) => rule.neighbours(),
            Family::Table(table) => table.neighbours().into(),
        }
    }

    /// [`BinaryRule::is_inverted`], and false for a rule that has no two-state base.
    pub fn is_inverted(&self, generation: &Generation) -> bool {
        self.base().is_some_and(|base| base.is_inverted(generation))
    }

    /// Whether even and odd generations are stepped differently.
    pub fn alternates(&self) -> bool {
        self.binary().is_some_and(|rule| rule.alternates())
    }
}
