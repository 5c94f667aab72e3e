//! The world, the rule and the engine, as the page names them.

use life::{Algorithm, Life, Rule, World};
use words::Argument as Text;

use crate::message::Message;

/// The width and height that the player is shown, where the world ends. A cube's are a face's.
pub fn sides(world: World) -> [Option<u64>; 2] {
    match world.cube() {
        Some(cube) => [Some(cube.side()); 2],
        None => [world.width(), world.height()],
    }
}

/// What to call a world that has a seam which the menu cannot choose.
pub fn unlisted_world(world: World) -> Option<Message> {
    let listed = World::new(world.shape(), world.width()?, world.height()?).ok()?;
    (world != listed).then(|| Message::WorldWithSeam {
        shape: world.shape().name().into(),
        suffix: world.to_string(),
    })
}

/// What the menu of worlds shows for this one.
pub fn world_name(world: World) -> Text {
    unlisted_world(world).map_or(Text::label(format!("world-{}", world.shape().name())), Text::from)
}

/// The algorithm in use, and its memory.
pub fn engine_in_use(life: &Life) -> Message {
    let named = Algorithm::NAMES.iter().find(|entry| entry.0 == life.algorithm());
    let engine = named.map_or("", |entry| entry.1).into();
    Message::EngineInUse { engine, mebibytes: life.memory().div_ceil(1 << 20) }
}

/// What the button by the title says, such as "Life · 12 × 12".
pub fn rule_and_world(life: &Life) -> Message {
    let spelling = life.rule().to_string();
    let named = Rule::WELL_KNOWN.iter().find(|it| it.1 == spelling);
    let rule = named.map_or(spelling, |it| it.0.into());
    match sides(life.world()) {
        [None, None] => Message::RuleAndEndless { rule },
        sides => {
            let [width, height] = sides.map(|side| side.map_or("∞".into(), |it| it.to_string()));
            Message::RuleAndSize { rule, width, height }
        }
    }
}

/// A rule's spelling, or its name where few would know it by that, as with `/2/3`.
pub fn rule_name(rule: &Rule) -> String {
    let spelling = rule.to_string();
    let named = Rule::WELL_KNOWN.iter().find(|it| it.1 == spelling && rule.binary().is_none());
    named.map_or(spelling, |it| it.0.into())
}
