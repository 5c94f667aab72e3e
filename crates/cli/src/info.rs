//! What `life info` says about a pattern.

use life::{About, Identity, Kind, Life, Pattern};
use serde_json::{Value, json};
use words::Catalogue;

use crate::profile;

/// Such as "glider, spaceship, period 4, moves (1, 1)".
fn summary(&Identity { kind, period, step, name, .. }: &Identity) -> String {
    let mut parts = Vec::from_iter(name.into_iter().chain([kind.name()]).map(String::from));
    parts.extend((period > 1 || kind == Kind::Spaceship).then(|| format!("period {period}")));
    parts.extend((kind == Kind::Spaceship).then(|| format!("moves ({}, {})", step.x, step.y)));
    parts.join(", ")
}

/// A fact a line, for people.
pub fn text(Pattern { snapshot, about }: &Pattern, life: &Life) -> String {
    let words = Catalogue::default();
    let (identity, profile, size) = (&life.identify(), &life.profile(), life.size());
    // A link can carry any text, and control characters would command the terminal.
    let plain = |text: &str| text.replace(char::is_control, " ");
    let facts = [
        ("name", plain(&about.name)),
        ("author", plain(&about.author)),
        ("rule", snapshot.rule_and_grid()),
        ("generation", words.number(&snapshot.generation)),
        ("population", words.number(&snapshot.live().population())),
        (
            "size",
            size.map(|size| size.map(|side| words.number(&side)).join(" x ")).unwrap_or_default(),
        ),
        ("identity", summary(identity)),
        ("apgcode", identity.apgcode.clone().unwrap_or_default()),
    ];
    let known =
        facts.into_iter().chain(profile::facts(profile)).filter(|(_, value)| !value.is_empty());
    known.map(|(label, value)| format!("{label}: {value}\n")).collect()
}

/// One object. It is put together here because a count keeps every digit, however many.
pub fn json(Pattern { snapshot, about }: &Pattern, life: &Life) -> String {
    let About { name, author, comments } = about;
    let (identity, profile, size) = (&life.identify(), &life.profile(), life.size());
    let string = |text: &str| Value::from(text).to_string();
    let identity = json!({
        "kind": identity.kind.name(),
        "period": identity.period,
        "dx": identity.step.x,
        "dy": identity.step.y,
        "apgcode": identity.apgcode,
        "name": identity.name,
    });
    let fields = [
        ("name", string(name)),
        ("author", string(author)),
        ("comments", string(comments)),
        ("rule", string(&snapshot.rule_and_grid())),
        ("world", string(snapshot.world.shape().name())),
        ("generation", snapshot.generation.to_string()),
        ("population", snapshot.live().population().to_string()),
        ("width", json!(size.map(|size| size[0])).to_string()),
        ("height", json!(size.map(|size| size[1])).to_string()),
        ("identity", identity.to_string()),
        ("profile", profile::json(profile).to_string()),
    ];
    format!("{{{}}}\n", fields.map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}
