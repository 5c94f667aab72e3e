//! Objects, ash and guns in words.

use life::{Census, Gun, Identity, Kind, Object};
use words::Argument as Text;

use super::list;
use crate::message::Message;

/// An unnamed object goes by this much of its apgcode.
const MAX_CODE_CHARS: usize = 24;

/// The most kinds of spaceship that are named for a gun.
const MAX_EMITTED: usize = 4;

/// What an object of so many cells is called.
pub fn object_name(identity: &Identity, cells: u64) -> Message {
    let name = match (identity.name, identity.kind) {
        (Some(name), _) => return Message::ObjectName { name: name.into() },
        (_, Kind::StillLife) => Message::SomeStillLife { cells },
        (_, Kind::Oscillator) => Message::SomeOscillator { period: identity.period },
        (_, Kind::Spaceship) => Message::SomeSpaceship { period: identity.period },
        (_, Kind::Puffer) => Message::SomePuffer { period: identity.period },
        _ => Message::ActiveCells { count: cells },
    };
    let Some(code) = identity.apgcode.as_deref() else { return name };
    let code = match code.get(..MAX_CODE_CHARS) {
        Some(start) if start != code => format!("{start}…"),
        _ => code.into(),
    };
    Message::WithCode { name: name.into(), code }
}

/// One kind of a census, such as "8 × block".
pub fn counted(kind: &[&Object]) -> Message {
    let Object { identity, population, .. } = kind[0];
    match identity.kind {
        Kind::Unsettled => {
            Message::ActiveCells { count: kind.iter().map(|object| object.population).sum() }
        }
        _ => {
            Message::Counted { count: kind.len(), name: object_name(identity, *population).into() }
        }
    }
}

/// The commonest kinds of a census, up to `most` of them.
pub fn ash(census: &Census, most: usize) -> Text {
    let kinds = census.kinds();
    let named = Text::list(kinds.iter().take(most).map(|kind| counted(kind)), ", ");
    if kinds.len() <= most {
        return named;
    }
    Message::AndMoreKinds { kinds: named, count: kinds.len() - most }.into()
}

/// A common name, to begin a sentence with. A gun has the one that it has in the gallery.
pub fn title(name: &str) -> Text {
    let mut title = Text::from(Message::ObjectName { name: name.into() });
    if name.contains("gun") {
        title =
            Text::Label(format!("name-{}", name.to_lowercase().replace(' ', "-")), title.into());
    }
    Text::Capitalised(title.into())
}

/// Such as "Gosper glider gun: a new glider every 30 generations".
pub fn gun(gun: &Gun) -> Message {
    let named = |name| Message::VerdictName { name: title(name) };
    let ships = match &gun.emits[..] {
        [(Identity { name: Some("glider"), .. }, count)] => Message::NewGliders { count: *count },
        _ => Message::of(emitted(gun)),
    };
    let name = gun.name.map_or(Message::SomeGun, named).into();
    let fires = Message::GunFires { name, ships: ships.into(), period: gun.period };
    if gun.stream_period == gun.period {
        return fires;
    }
    Message::GunOfPseudoPeriod { fires: fires.into(), period: gun.stream_period }
}

/// What leaves a gun in one period.
pub fn emitted(gun: &Gun) -> Text {
    let counted = |(ship, count): &(Identity, u64)| Message::Counted {
        count: *count as usize,
        name: object_name(ship, 0).into(),
    };
    list(gun.emits.iter().map(counted), MAX_EMITTED, ", ")
}

/// A number to at most two places.
pub fn decimal(number: f64) -> Message {
    let hundredths = (number * 100.0).round() as u64;
    let (whole, fraction) = (hundredths / 100, format!("{:02}", hundredths % 100));
    match fraction.trim_end_matches('0') {
        "" => Message::Whole { number: whole },
        fraction => Message::Decimal { whole, fraction: fraction.into() },
    }
}
