//! The profile in words.

use life::{Destiny, Generation, Kind, Profile};

use serde::{Deserialize, Serialize};

use super::objects::{ash, decimal, emitted, gun, title};
use super::verdict::course;
use crate::message::Message;

/// The most kinds of ash that are named, and the most of an apgcode that is shown.
const MAX_KINDS: usize = 12;
const MAX_CODE_CHARS: usize = 200;

/// One row of a profile.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct MeasureFrame {
    pub term: Message,
    pub value: Message,
    /// One line that explains the term.
    pub meaning: Message,
}

/// Each measure that applies. Unless it `is_final`, a longer search is under way.
pub fn profile(profile: &Profile, generation: &Generation, is_final: bool) -> Vec<MeasureFrame> {
    let kind = match kind(profile) {
        "unknown" if !is_final => "pending",
        kind => kind,
    };
    let mut value = Message::ProfileKind { kind: kind.into() };
    let mut meaning = Message::ProfileKindMeans { kind: kind.into() };
    let mut all = [names(profile), measures(profile), future(profile, generation)];
    if profile.only_on_plane {
        value = Message::KindNotHere { kind: value.into() };
        meaning = Message::KindNotHereMeans;
        // What happens here comes before what would happen there.
        all.rotate_right(1);
    }
    let row = |term: &str, value: Message, meaning: Message| MeasureFrame {
        term: Message::ProfileTerm { term: term.into() },
        value,
        meaning,
    };
    let mut rows = vec![row("kind", value, meaning)];
    for (term, value) in all.into_iter().flatten() {
        if let Some(value) = value {
            rows.push(row(term, value, Message::ProfileTermMeans { term: term.into() }));
        }
    }
    rows
}

/// Each term, with its value if it has one.
type Terms = Vec<(&'static str, Option<Message>)>;

fn kind(profile: &Profile) -> &'static str {
    match (profile.identity.kind, &profile.destiny) {
        _ if profile.gun.is_some() => "gun",
        (Kind::Empty, _) => "empty",
        (Kind::StillLife, _) => "still-life",
        (Kind::Oscillator, _) => "oscillator",
        (Kind::Spaceship, _) => "spaceship",
        (_, Some(Destiny::Ash(ash))) if ash.lifespan == 0 => "settled",
        (_, Some(_)) => "unsettled",
        (_, None) => "unknown",
    }
}

fn names(profile: &Profile) -> Terms {
    let code = profile.identity.apgcode.clone().filter(|code| code.len() <= MAX_CODE_CHARS);
    vec![
        ("name", profile.name().map(|name| Message::of(title(name)))),
        ("apgcode", code.map(Message::of)),
    ]
}

fn measures(profile: &Profile) -> Terms {
    let whole = |number| Message::Whole { number };
    let (identity, gun) = (&profile.identity, profile.gun.as_ref());
    let speed = |speed| Message::ProfileSpeed {
        speed,
        course: course(identity.step).into(),
        period: identity.period,
    };
    let population = |[least, most]: [u64; 2]| {
        if least == most { whole(least) } else { Message::FromTo { least, most } }
    };
    let parts = Message::RotorAndStator {
        rotor: profile.rotor.population(),
        stator: profile.stator.population(),
    };
    // A still life has nothing to measure but its size.
    let changes = identity.kind != Kind::StillLife;
    let stream_period = gun.filter(|it| it.stream_period != it.period).map(|it| it.stream_period);
    vec![
        ("period", profile.period.map(whole)),
        ("emits", gun.map(|gun| Message::of(emitted(gun)))),
        ("pseudo-period", stream_period.map(whole)),
        ("mod", profile.modulus.filter(|_| changes).map(whole)),
        ("speed", profile.speed().map(speed)),
        ("heat", profile.heat.filter(|_| changes).map(decimal)),
        ("volatility", profile.volatility.filter(|_| changes).map(short_of_the_ends).map(decimal)),
        ("rotor", (!profile.rotor.is_empty()).then_some(parts)),
        (
            if gun.is_some() { "gun-population" } else { "population" },
            profile.population.map(population),
        ),
        (box_term(profile), profile.size.map(|[width, height]| Message::BySize { width, height })),
    ]
}

/// A volatility of 0 or 1 says something that rounding must not.
fn short_of_the_ends(volatility: f64) -> f64 {
    if volatility < 1.0 { volatility.clamp(0.01, 0.99) } else { volatility }
}

fn box_term(profile: &Profile) -> &'static str {
    match profile.identity.kind {
        _ if profile.gun.is_some() => "gun-box",
        Kind::Oscillator => "oscillator-box",
        Kind::Spaceship => "spaceship-box",
        _ => "box",
    }
}

fn future(profile: &Profile, generation: &Generation) -> Terms {
    match &profile.destiny {
        Some(Destiny::Ash(found)) => {
            let count = found.lifespan;
            let lifespan = if *generation == Generation::ZERO {
                Message::Generations { count }
            } else {
                Message::MoreGenerations { count, until: found.state.generation.clone() }
            };
            let objects = if found.census.objects.is_empty() {
                Message::NoAsh
            } else {
                Message::of(ash(&found.census, MAX_KINDS))
            };
            vec![("lifespan", (count > 0).then_some(lifespan)), ("ash", Some(objects))]
        }
        Some(Destiny::Gun(later)) if profile.gun.is_none() => {
            vec![("becomes", Some(gun(later)))]
        }
        _ => Vec::new(),
    }
}
