//! One pattern of the library, and what is known of it.

use life::{Cells, Pattern};
use words::Catalogue;

use super::category::Category;

words::messages! {
    /// What a pattern does on the infinite plane. The description shows it, and a test runs it.
    pub enum Fact {
        StaysStill,
        Oscillates { period: u32 },
        /// `ahead` is the longer part of the step, whichever way the ship faces.
        Travels { period: u32, ahead: u64, aside: u64 },
        Fires { period: u32, gliders: u32 },
        /// From this generation there are only still lifes, oscillators and departing gliders.
        Settles { generation: u32, population: u128 },
        Vanishes { generation: u32 },
        Grows { period: u32, cells: u128 },
        FillsSpace,
        /// A still life with a glider on its way in.
        Eats,
        /// A still life or an oscillator with a glider on its way in.
        Reflects { period: u32 },
        /// Two gliders, which are one still life from this generation.
        Builds { generation: u32 },
        /// Guns whose streams are the inputs and the output of a logic gate.
        Computes,
    }
}

impl Fact {
    /// The generations after which it repeats, if it does.
    pub(super) fn period(&self) -> Option<u32> {
        match *self {
            Self::StaysStill | Self::Eats => Some(1),
            Self::Oscillates { period }
            | Self::Travels { period, .. }
            | Self::Fires { period, .. }
            | Self::Grows { period, .. }
            | Self::Reflects { period } => Some(period),
            _ => None,
        }
    }
}

/// One pattern.
#[derive(Debug)]
pub struct Entry {
    /// Its sentence in the catalogue is `about-` and this.
    pub key: &'static str,
    pub name: &'static str,
    pub category: Category,
    /// The discoverer and the year, as far as they are known.
    pub credit: &'static str,
    pub fact: Fact,
    runs: &'static str,
}

pub(super) const fn entry(
    key: &'static str,
    name: &'static str,
    credit: &'static str,
    fact: Fact,
    runs: &'static str,
) -> Entry {
    let category = match fact {
        Fact::StaysStill => Category::StillLifes,
        Fact::Oscillates { .. } => Category::Oscillators,
        Fact::Travels { .. } => Category::Spaceships,
        Fact::Fires { .. } => Category::Guns,
        Fact::Settles { .. } | Fact::Vanishes { .. } => Category::Methuselahs,
        Fact::Grows { .. } | Fact::FillsSpace => Category::Growth,
        Fact::Eats | Fact::Reflects { .. } | Fact::Builds { .. } | Fact::Computes => {
            Category::Circuits
        }
    };
    Entry { key, name, category, credit, fact, runs }
}

impl Entry {
    /// The live cells, with the corner of their box at the origin.
    pub fn cells(&self) -> Cells {
        let file = format!("x = 0, y = 0\n{}", self.runs);
        let pattern = Pattern::parse(file.as_bytes()).expect("the tests read every pattern");
        pattern.snapshot.live().clone()
    }
}

/// The catalogue's sentence about a pattern, and then its fact if it has one.
pub(super) fn describe(key: &str, fact: Option<&Fact>, words: &Catalogue) -> String {
    let sentence = words.label(&format!("about-{key}")).unwrap_or_default();
    match fact {
        Some(fact) => format!("{sentence} {}", words.say(fact.clone())),
        None => sentence,
    }
}
