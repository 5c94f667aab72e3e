//! Rules with more states or a longer range, each as text and as a plain statement of what it does.

use std::collections::HashMap;
use std::rc::Rc;

use fastrand::Rng;
use life::{Rule, RuleTable};

use super::rules::KnownRule;

/// The state of the cell so many columns and rows from the one in question.
type Around<'a> = &'a dyn Fn(i64, i64) -> u8;

#[derive(Clone)]
pub struct StateRule {
    pub rule: Rule,
    pub states: u16,
    pub range: i64,
    pub next: Rc<dyn Fn(Around) -> u8>,
}

fn block(at: Around) -> [u8; 9] {
    std::array::from_fn(|i| at(i as i64 % 3 - 1, i as i64 / 3 - 1))
}

/// A cell that is not born and does not survive counts up to its death.
fn or_dying(state: u8, lives: bool, states: u16) -> u8 {
    match state {
        0 | 1 if lives => 1,
        0 => 0,
        _ => ((u16::from(state) + 1) % states) as u8,
    }
}

impl StateRule {
    fn new(text: &str, states: u16, range: i64, next: impl Fn(Around) -> u8 + 'static) -> Self {
        Self { rule: text.parse().unwrap(), states, range, next: Rc::new(next) }
    }

    pub fn generations(base: KnownRule, states: u16) -> Self {
        let text = match base.text.strip_suffix(['H', 'V']).filter(|it| !it.starts_with("MAP")) {
            Some(lists) => format!("{lists}/{states}{}", &base.text[lists.len()..]),
            None => format!("{}/{states}", base.text.trim_end_matches('=')),
        };
        Self::new(&text, states, 1, move |at| {
            or_dying(at(0, 0), base.next(block(at).map(|state| state == 1)), states)
        })
    }

    /// History has 7 states and Super 26. The base rule must not have B0.
    pub fn marked(base: KnownRule, states: u16) -> Self {
        let text = format!("{}{}", base.text, if states == 7 { "History" } else { "Super" });
        let neighbours = base.text.parse::<Rule>().unwrap().neighbours();
        Self::new(&text, states, 1, move |at| {
            let around = Vec::from_iter(neighbours.iter().map(|step| at(step.x, step.y)));
            marked(at(0, 0), base.next(block(at).map(|state| state % 2 == 1)), &around)
        })
    }

    /// The counts leave out the middle cell. `shape` is `M`, `N` or `C`.
    pub fn larger(range: i64, shape: char, states: u16, lists: [Vec<[i64; 2]>; 2]) -> Self {
        let [birth, survival] = lists.each_ref().map(|list| {
            Vec::from_iter(list.iter().map(|[first, last]| format!("{first}-{last}"))).join(",")
        });
        let steps = neighbourhood(range, shape);
        let text = format!("R{range},C{states},S{survival},B{birth},N{shape}");
        Self::new(&text, states, range, move |at| {
            let count = steps.iter().filter(|&&(x, y)| at(x, y) == 1).count() as i64;
            let list = &lists[usize::from(at(0, 0) == 1)];
            or_dying(at(0, 0), list.iter().any(|it| (it[0]..=it[1]).contains(&count)), states)
        })
    }

    /// One under which a soup of a third lives for a while.
    pub fn random_larger(range: i64, shape: char, states: u16, seed: u64) -> Self {
        let (size, mut random) = (neighbourhood(range, shape).len() as i64, Rng::with_seed(seed));
        let mut list = || {
            let mut counts = || {
                let first = random.i64(1..=size / 3 + 1);
                [first, first + random.i64(0..=size / 5)]
            };
            vec![counts(), counts()]
        };
        Self::larger(range, shape, states, [list(), list()])
    }

    pub fn wireworld() -> Self {
        Self::new("WireWorld", 4, 1, |at| {
            let heads = block(at).into_iter().filter(|&state| state == 1).count();
            match at(0, 0) {
                3 if heads == 1 || heads == 2 => 1,
                state @ (1 | 2) => state + 1,
                state => state,
            }
        })
    }

    /// A table of three states that lists an answer for every von Neumann neighbourhood.
    pub fn random_table(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut text =
            "@RULE Any\n@TABLE\nn_states:3\nneighborhood:vonNeumann\nsymmetries:none\n".to_owned();
        let mut answers = HashMap::new();
        for number in 0..243u8 {
            let cells = [81, 27, 9, 3, 1].map(|power| number / power % 3);
            answers.insert(cells, if number == 0 { 0 } else { random.u8(..6).saturating_sub(3) });
            text += &format!("{},{}\n", cells.map(|it| it.to_string()).join(","), answers[&cells]);
        }
        let next = move |at: Around| answers[&[at(0, 0), at(0, -1), at(1, 0), at(0, 1), at(-1, 0)]];
        Self {
            rule: RuleTable::parse(&text).unwrap().into(),
            states: 3,
            range: 1,
            next: Rc::new(next),
        }
    }
}

fn neighbourhood(range: i64, shape: char) -> Vec<(i64, i64)> {
    let is_near = |&(x, y): &(i64, i64)| match shape {
        'N' => x.abs() + y.abs() <= range,
        'C' => (x as f64).hypot(y as f64) < range as f64 + 0.5,
        _ => true,
    };
    let square = super::moved(super::grid(2 * range + 1, 2 * range + 1), (-range, -range));
    square.into_iter().filter(is_near).filter(|&step| step != (0, 0)).collect()
}

/// History and Super, as Golly 4 runs them.
fn marked(state: u8, lives: bool, around: &[u8]) -> u8 {
    let has = |state: u8| around.contains(&state);
    let mut parents = Vec::from_iter(around.iter().copied().filter(|state| state % 2 == 1));
    parents.sort_unstable();
    parents.dedup();
    if has(6) && (state == 7 || state == 8 || state >= 13) {
        return 0;
    }
    if state % 2 == 1 {
        let dead = [2, 4, 4, 8, 10, 12].get(usize::from(state / 2)).copied().unwrap_or(0);
        return if lives && !has(6) { state } else { dead };
    }
    match (state, lives) {
        (6, _) => 6,
        (4, true) => 3,
        (8, true) => 7,
        (_, true) => match parents[..] {
            [only @ 9..=25] | [3, only @ 13..=25] | [7, only @ (9 | 11)] => only,
            _ if parents.iter().all(|&parent| parent == 7 || parent >= 13) => 13,
            _ => 1,
        },
        (14, _) => 0,
        (16, _) if has(14) || !parents.is_empty() => 14,
        (18, _) if has(22) => 22,
        (20, _) if has(18) => 18,
        (22, _) if has(20) => 20,
        (24, _) if has(14) || has(18) || !parents.is_empty() => 18,
        _ => state,
    }
}
