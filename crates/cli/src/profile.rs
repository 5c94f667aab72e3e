//! The profile that `life info` gives.

use life::{Ash, Destiny, Gun, Identity, Kind, Profile};
use serde_json::{Map, Value, json};
use words::Catalogue;

/// The most kinds of object that a line of ash names.
const MAX_KINDS: usize = 12;

/// Each label with its value, which is empty if it does not apply.
pub fn facts(profile: &Profile) -> [(&'static str, String); 11] {
    let words = Catalogue::default();
    let pair = |[first, second]: [u64; 2], between: &str| {
        format!("{} {between} {}", words.number(&first), words.number(&second))
    };
    let rounded = |number: f64| ((number * 100.0).round() / 100.0).to_string();
    let (mut ash, mut later_gun) = (None, None);
    match &profile.destiny {
        Some(Destiny::Ash(found)) => ash = Some(found),
        Some(Destiny::Gun(gun)) if profile.gun.is_none() => later_gun = Some(gun),
        _ => {}
    }
    [
        ("gun", profile.gun.as_ref().map(describe_gun)),
        ("mod", profile.modulus.map(|modulus| words.number(&modulus))),
        ("speed", profile.speed()),
        ("heat", profile.heat.map(rounded)),
        ("volatility", profile.volatility.map(rounded)),
        ("population range", profile.population.map(|range| pair(range, "to"))),
        ("bounding box", profile.period.and(profile.size).map(|size| pair(size, "x"))),
        (
            "note",
            profile.only_on_plane.then(|| "that is on the plane, and this world changes it".into()),
        ),
        ("lifespan", ash.map(|ash| words.number(&ash.lifespan))),
        ("ash", ash.map(describe_ash)),
        ("becomes", later_gun.map(describe_gun)),
    ]
    .map(|(label, value)| (label, value.unwrap_or_default()))
}

/// What `life.profile()` gives in the browser's console, and what an unsettled pattern becomes.
pub fn json(profile: &Profile) -> Value {
    let step = profile.period.map(|_| profile.identity.step);
    let ash = match &profile.destiny {
        Some(Destiny::Ash(ash)) => Some(ash),
        _ => None,
    };
    let emits = |gun: &Gun| {
        let entry = |(ship, count): &(Identity, u64)| (ship.key().into(), json!(count));
        gun.emits.iter().map(entry).collect::<Map<_, _>>()
    };
    let counts = |ash: &Ash| {
        let entry = |(key, _, count): (&str, _, u64)| (key.into(), json!(count));
        ash.census.counts().into_iter().map(entry).collect::<Map<_, _>>()
    };
    json!({
        "kind": profile.kind_name(),
        "name": profile.name(),
        "period": profile.period,
        "mod": profile.modulus,
        "dx": step.map(|step| step.x),
        "dy": step.map(|step| step.y),
        "heat": profile.heat,
        "volatility": profile.volatility,
        "population": profile.population.map(|[least, most]| json!({ "least": least, "most": most })),
        "width": profile.size.map(|size| size[0]),
        "height": profile.size.map(|size| size[1]),
        "emits": profile.gun.as_ref().map(emits),
        "lifespan": ash.map(|ash| ash.lifespan),
        "ash": ash.map(counts),
    })
}

/// Such as "Gosper glider gun, period 30, emits 1 glider".
fn describe_gun(gun: &Gun) -> String {
    let mut parts = Vec::from_iter(gun.name.map(String::from));
    parts.push(format!("period {}", gun.period));
    if gun.stream_period != gun.period {
        parts.push(format!("pseudo-period {}", gun.stream_period));
    }
    let ships = Vec::from_iter(gun.emits.iter().map(|(ship, count)| counted(ship, *count)));
    parts.push(format!("emits {}", ships.join(" and ")));
    parts.join(", ")
}

fn describe_ash(ash: &Ash) -> String {
    let counts = ash.census.counts();
    let mut kinds = Vec::from_iter(counts.iter().take(MAX_KINDS).map(|it| counted(it.1, it.2)));
    match counts.len() {
        0 => kinds.push("nothing".into()),
        count if count > MAX_KINDS => kinds.push(format!("and {} more", count - MAX_KINDS)),
        _ => {}
    }
    kinds.join(", ")
}

fn counted(identity: &Identity, count: u64) -> String {
    let name = match (identity.name.or(identity.apgcode.as_deref()), identity.kind) {
        (Some(name), _) => name.into(),
        (_, Kind::Unsettled) => "active cell".into(),
        (_, Kind::StillLife) => "still life".into(),
        (_, kind) => format!("period {} {}", identity.period, kind.name()),
    };
    format!("{} x {name}", Catalogue::default().number(&count))
}
