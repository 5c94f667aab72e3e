//! Random rules of every kind, each as text and as answers worked out apart from the parser.

use fastrand::Rng;
use proptest::prelude::*;

/// The cells of a block in reading order.
const COMPASS: [&str; 9] = ["NW", "N", "NE", "W", "centre", "E", "SW", "S", "SE"];

/// Hensel's letters, with an example for each count from 1 to 7 that has the letter.
pub const HENSEL: [(char, &str); 13] = [
    ('c', "NE, NE SE, NE SE SW, NE SE SW NW, N NE E S W, N NE E SE S W, N NE E SE S SW W"),
    ('e', "N, N E, N E S, N E S W, N NE SE SW NW, N NE E SE SW NW, N NE E SE S SW NW"),
    ('k', "N SE, N E SW, N E SE SW, N NE SE SW W, N NE E SE SW W"),
    ('a', "N NE, N NE E, N NE E SE, NE E SE S SW, N NE E SE S SW"),
    ('i', "N S, NE E SE, N NE SE S, N NE E SE S, N NE SE S SW NW"),
    ('n', "NE SW, N NE SE, NE E SE SW, N E SE S SW, N NE E S SW W"),
    ('y', "N SE SW, N NE SE SW, N NE SE S W"),
    ('q', "N NE SW, N NE E SW, N NE E S SW"),
    ('j', "N E SE, N E S SW, N NE E SE SW"),
    ('r', "N NE S, N NE E S, N NE SE S SW"),
    ('t', "N SE S SW"),
    ('w', "NE E S SW"),
    ('z', "N NE S SW"),
];

fn places(names: &str) -> Vec<usize> {
    let place = |name| COMPASS.iter().position(|&known| known == name).unwrap();
    names.split_whitespace().map(place).collect()
}

pub fn blocks() -> impl Iterator<Item = [bool; 9]> {
    (0..512).map(|number| std::array::from_fn(|i| number >> i & 1 == 1))
}

fn number(block: [bool; 9], cells: impl IntoIterator<Item = usize>) -> usize {
    cells.into_iter().fold(0, |number, i| 2 * number + usize::from(block[i]))
}

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    /// B/S, with this suffix and these neighbours.
    Counting(&'static str, &'static str),
    Hensel,
    /// MAP on these cells, the highest first.
    Map(&'static str),
}

pub const KINDS: [Kind; 7] = [
    Kind::Counting("", "NW N NE W E SW S SE"),
    Kind::Counting("H", "NW N W E S SE"),
    Kind::Counting("V", "N W E S"),
    Kind::Hensel,
    Kind::Map("NW N NE W centre E SW S SE"),
    Kind::Map("S SE W centre E NW N"),
    Kind::Map("N W centre E S"),
];

/// What becomes of empty space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Background {
    Dead,
    Alternating,
    Alive,
}

#[derive(Clone)]
pub struct KnownRule {
    pub text: String,
    answers: Vec<bool>,
}

impl std::fmt::Debug for KnownRule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

impl KnownRule {
    fn new(text: String, rule: impl Fn([bool; 9]) -> bool) -> Self {
        let mut answers = vec![false; 512];
        blocks().for_each(|block| answers[number(block, 0..9)] = rule(block));
        Self { text, answers }
    }

    pub fn conway() -> Self {
        Self::new("B3/S23".into(), super::conway)
    }

    /// A B/S rule, from the digits of its two lists.
    pub fn counting(birth: &str, survival: &str) -> Self {
        Self::new(format!("B{birth}/S{survival}"), |block| {
            let neighbours = (0..9).filter(|&i| i != 4 && block[i]).count();
            if block[4] { survival } else { birth }.contains(&neighbours.to_string())
        })
    }

    pub fn next(&self, block: [bool; 9]) -> bool {
        self.answers[number(block, 0..9)]
    }

    pub fn random(kind: Kind, background: Background, seed: u64) -> Self {
        let random = &mut Rng::with_seed(seed);
        loop {
            let rule = match kind {
                Kind::Counting(suffix, cells) => counting(suffix, &places(cells), random),
                Kind::Hensel => hensel(random),
                Kind::Map(cells) => map(&places(cells), random),
            };
            let found = match (rule.next([false; 9]), rule.next([true; 9])) {
                (false, _) => Background::Dead,
                (true, false) => Background::Alternating,
                (true, true) => Background::Alive,
            };
            if found == background {
                return rule;
            }
        }
    }
}

pub fn any_rule() -> impl Strategy<Value = KnownRule> {
    use Background::{Alive, Alternating, Dead};
    let backgrounds = prop::sample::select(&[Dead, Dead, Alternating, Alive]);
    (prop::sample::select(&KINDS), backgrounds, any::<u64>())
        .prop_map(|(kind, background, seed)| KnownRule::random(kind, background, seed))
}

fn counting(suffix: &str, cells: &[usize], random: &mut Rng) -> KnownRule {
    let mut list =
        || (0..=cells.len()).filter(|_| random.bool()).map(|n| n.to_string()).collect::<String>();
    let (birth, survival) = (list(), list());
    KnownRule::new(format!("B{birth}/S{survival}{suffix}"), |block| {
        let count = cells.iter().filter(|&&i| block[i]).count();
        (if block[4] { &survival } else { &birth }).contains(&count.to_string())
    })
}

fn hensel(random: &mut Rng) -> KnownRule {
    let turned = |block: [bool; 9]| [6, 3, 0, 7, 4, 1, 8, 5, 2].map(|i| block[i]);
    let mirrored = |block: [bool; 9]| [2, 1, 0, 5, 4, 3, 8, 7, 6].map(|i| block[i]);
    let (mut text, mut chosen) = (String::new(), Vec::new());
    for (head, centre) in [("B", false), ("/S", true)] {
        text += head;
        for count in 0..=8 {
            let mut examples: Vec<_> = (HENSEL.iter())
                .flat_map(|&(letter, all)| all.split(',').map(move |it| (letter, places(it))))
                .filter(|(_, cells)| cells.len() == count)
                .collect();
            if random.bool() {
                continue;
            }
            text += &count.to_string();
            let (named, others): (Vec<_>, _) =
                examples.iter().cloned().partition(|_| random.bool());
            if count.is_multiple_of(8) {
                examples.push((' ', (0..9).filter(|_| count == 8).collect()));
            } else if !named.is_empty() {
                let minus = random.bool();
                text.extend(minus.then_some('-').into_iter().chain(named.iter().map(|it| it.0)));
                examples = if minus { others } else { named };
            }
            for (_, cells) in examples {
                let mut block = std::array::from_fn(|i| cells.contains(&i));
                block[4] = centre;
                for _ in 0..4 {
                    block = turned(block);
                    chosen.extend([block, mirrored(block)]);
                }
            }
        }
    }
    KnownRule::new(text, |block| chosen.contains(&block))
}

fn map(cells: &[usize], random: &mut Rng) -> KnownRule {
    let alphabet: Vec<_> =
        ('A'..='Z').chain('a'..='z').chain('0'..='9').chain(['+', '/']).collect();
    let digits: Vec<_> =
        (0..(1usize << cells.len()).div_ceil(6)).map(|_| random.usize(..64)).collect();
    let text: String = digits.iter().map(|&digit| alphabet[digit]).collect();
    KnownRule::new(format!("MAP{text}"), |block| {
        let bit = number(block, cells.iter().copied());
        digits[bit / 6] >> (5 - bit % 6) & 1 == 1
    })
}
