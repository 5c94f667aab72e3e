//! A rule as clauses about one cell.
//!
//! The cells that the rule looks at are put in groups, so that only the number of live cells in
//! each group matters. Under a totalistic rule a group is a column of neighbours, whose count the
//! cells on both sides share. Under any other rule each cell is a group of its own.
//!
//! A *case* gives each group a range of counts. Each case that decides the next state, and is not
//! part of a wider one that does, becomes a clause. These are the rule's prime implicants, so the
//! solver sees at once whatever follows from the counts that it knows.

use batsat::Lit;
use foldhash::HashMap;

use super::formula::Formula;
use crate::{Family, Point, Rule};

/// A case that decides the next state.
struct Case {
    /// Places in the groups' counts, laid end to end, and the value of the literal there.
    conditions: Vec<(usize, bool)>,
    lives: bool,
}

pub struct Transition {
    /// The steps to the cells that matter, group by group. The cell itself is last.
    pub steps: Vec<Point>,
    sizes: Vec<usize>,
    is_totalistic: bool,
    /// For even generations, and for odd ones if they differ.
    cases: Vec<Vec<Case>>,
}

/// The next state of each block that has been seen. Symmetric cells share theirs through this.
pub type Seen = HashMap<Vec<Lit>, Vec<Lit>>;

impl Transition {
    /// The rule must have two states.
    pub fn new(rule: &Rule) -> Self {
        let is_totalistic = rule.binary().map_or(rule.table().is_none(), |it| it.is_totalistic());
        let neighbours = rule.neighbours();
        let mut groups = match rule.range() {
            _ if !is_totalistic => Vec::from_iter(neighbours.iter().map(|&step| vec![step])),
            1 => Vec::from_iter(
                (-1..=1).map(|x| neighbours.iter().copied().filter(|it| it.x == x).collect()),
            ),
            _ => vec![neighbours],
        };
        groups.push(vec![Point::ORIGIN]);
        let cases_from = |parity| cases(&groups, &|alive| lives(rule, parity, alive));
        Self {
            steps: groups.concat(),
            sizes: groups.iter().map(Vec::len).collect(),
            is_totalistic,
            cases: (0..=usize::from(rule.alternates())).map(cases_from).collect(),
        }
    }

    /// The next state of a cell, given the states at its [steps](Transition::steps). If there is a
    /// literal for it already, that is made to agree.
    pub fn next(
        &self,
        formula: &mut Formula,
        seen: &mut Seen,
        generation: usize,
        block: &[Lit],
        given: Option<Lit>,
    ) -> Lit {
        let mut key = block.to_vec();
        if self.is_totalistic {
            key[..block.len() - 1].sort_unstable();
        }
        let next = seen
            .entry(key)
            .or_insert_with(|| vec![self.encode(formula, generation, block, given)])[0];
        formula.make_equal(next, given.unwrap_or(next));
        given.unwrap_or(next)
    }

    fn encode(
        &self,
        formula: &mut Formula,
        generation: usize,
        block: &[Lit],
        given: Option<Lit>,
    ) -> Lit {
        let mut counts = Vec::with_capacity(block.len());
        for size in &self.sizes {
            counts.extend(formula.count(&block[counts.len()..][..*size]));
        }
        let cases = &self.cases[generation % self.cases.len()];
        let holds = |&(at, value): &(usize, bool)| counts[at] == formula.constant(value);
        if let Some(case) = cases.iter().find(|case| case.conditions.iter().all(holds)) {
            return formula.constant(case.lives);
        }
        let next = given.unwrap_or_else(|| formula.variable());
        let mut clause = Vec::new();
        for case in cases {
            clause.clear();
            clause.push(next ^ !case.lives);
            clause.extend(case.conditions.iter().map(|&(at, value)| counts[at] ^ value));
            formula.add(&clause);
        }
        next
    }
}

/// Whether a cell is alive next, if just the cells at these steps are now.
fn lives(rule: &Rule, parity: usize, alive: &[Point]) -> bool {
    let is_alive = alive.contains(&Point::ORIGIN);
    match rule.family() {
        Family::Larger(rule) => {
            let count = alive.len() as u32 - u32::from(is_alive);
            let counts = if is_alive { &rule.survival } else { &rule.birth };
            counts.iter().any(|&[first, last]| (first..=last).contains(&count))
        }
        Family::Table(table) => {
            let step = |at: usize| Point::new(at as i64 % 3 - 1, at as i64 / 3 - 1);
            table.next(std::array::from_fn(|at| alive.contains(&step(at)).into())) == 1
        }
        Family::Binary(base) | Family::Generations { base, .. } | Family::Marked { base, .. } => {
            base.tables()[parity].get(crate::rule::neighbour_bits(alive))
        }
    }
}

/// The widest cases that decide the next state.
fn cases(groups: &[Vec<Point>], lives: &dyn Fn(&[Point]) -> bool) -> Vec<Case> {
    // Each group's ranges, the shortest first. A case's number has a digit for each group.
    let ranges_of = |group: &Vec<Point>| {
        let size = group.len();
        Vec::from_iter((0..=size).flat_map(|more| (0..=size - more).map(move |n| (n, n + more))))
    };
    let ranges = Vec::from_iter(groups.iter().map(ranges_of));
    let digits = |mut number: usize| {
        let mut unit = 1;
        groups.iter().zip(&ranges).map(move |(group, ranges)| {
            let digit = (group, ranges[number % ranges.len()], unit);
            (number, unit) = (number / ranges.len(), unit * ranges.len());
            digit
        })
    };
    let total = ranges.iter().map(Vec::len).product();
    let (mut results, mut is_widest) = (vec![None; total], vec![true; total]);
    for number in 0..total {
        // For each range of several counts, the cases without its last and without its first.
        let narrower = digits(number).filter(|(_, (low, high), _)| low < high).map(
            |(group, (low, high), unit)| {
                let first = number - unit * (group.len() + 2 - (high - low));
                [first, first + unit]
            },
        );
        results[number] = match narrower.clone().next() {
            Some([a, b]) => results[a].filter(|_| results[a] == results[b]),
            None => {
                let alive = digits(number).flat_map(|(group, (count, _), _)| &group[..count]);
                Some(lives(&Vec::from_iter(alive.copied())))
            }
        };
        if results[number].is_some() {
            narrower.flatten().for_each(|part| is_widest[part] = false);
        }
    }
    let case = |number: usize| {
        let lives = results[number].filter(|_| is_widest[number])?;
        let (mut conditions, mut start) = (Vec::new(), 0);
        for (group, (low, high), _) in digits(number) {
            conditions.extend((low > 0).then(|| (start + low - 1, true)));
            conditions.extend((high < group.len()).then_some((start + high, false)));
            start += group.len();
        }
        Some(Case { conditions, lives })
    };
    (0..total).filter_map(case).collect()
}
