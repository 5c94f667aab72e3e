//! What `life info` says about a pattern.

use life::{About, Pattern, Snapshot, World};
use serde_json::Value;
use words::Catalogue;

/// The rule as a file would give it, with its grid.
fn rule(snapshot: &Snapshot) -> String {
    match snapshot.world {
        World::INFINITE => snapshot.rule.to_string(),
        world => format!("{}:{world}", snapshot.rule),
    }
}

/// A fact a line, for people.
pub fn text(Pattern { snapshot, about }: &Pattern) -> String {
    let words = Catalogue::default();
    let bounds = snapshot.cells.bounds().unwrap_or_default();
    // A link can carry any text, and control characters would command the terminal.
    let plain = |text: &str| text.replace(char::is_control, " ");
    let facts = [
        ("name", plain(&about.name)),
        ("author", plain(&about.author)),
        ("rule", rule(snapshot)),
        ("generation", words.number(&snapshot.generation)),
        ("population", words.number(&snapshot.cells.population())),
        ("size", format!("{} x {}", words.number(&bounds.width()), words.number(&bounds.height()))),
    ];
    let known = facts.into_iter().filter(|(_, value)| !value.is_empty());
    known.map(|(label, value)| format!("{label}: {value}\n")).collect()
}

/// One object. It is put together here because a count keeps every digit, however many.
pub fn json(Pattern { snapshot, about }: &Pattern) -> String {
    let About { name, author, comments } = about;
    let bounds = snapshot.cells.bounds().unwrap_or_default();
    let string = |text: &str| Value::from(text).to_string();
    let fields = [
        ("name", string(name)),
        ("author", string(author)),
        ("comments", string(comments)),
        ("rule", string(&rule(snapshot))),
        ("world", string(snapshot.world.shape().name())),
        ("generation", snapshot.generation.to_string()),
        ("population", snapshot.cells.population().to_string()),
        ("width", bounds.width().to_string()),
        ("height", bounds.height().to_string()),
    ];
    format!("{{{}}}\n", fields.map(|(key, value)| format!("\"{key}\":{value}")).join(","))
}
