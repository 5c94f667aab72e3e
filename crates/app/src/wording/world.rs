//! The world, the rule and the engine, as the page names them.

use life::{Algorithm, Life, Rule, World};
use words::Catalogue;

use crate::message::Message;
use crate::settings::Field;

/// The width and height that the player is shown, where the world ends. A cube's are a face's.
pub fn sides(world: World) -> [Option<u64>; 2] {
    match world.cube() {
        Some(cube) => [Some(cube.side()); 2],
        None => [world.width(), world.height()],
    }
}

/// What the fields of the world and the rule hold when they are not being typed in.
pub fn game_fields(life: &Life) -> Vec<(Field, String)> {
    let [width, height] =
        sides(life.world()).map(|side| side.map(|side| side.to_string()).unwrap_or_default());
    let rule = life.rule().to_string();
    let is_listed = Rule::WELL_KNOWN.iter().any(|entry| entry.1 == rule);
    vec![
        (Field::Width, width),
        (Field::Height, height),
        (Field::RuleMenu, if is_listed { rule.clone() } else { String::new() }),
        (Field::Rule, rule),
        (Field::World, life.world().shape().name().into()),
    ]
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
pub fn world_name(world: World, words: &Catalogue) -> String {
    match unlisted_world(world) {
        Some(name) => words.say(name),
        None => words.label(&format!("world-{}", world.shape().name())).unwrap_or_default(),
    }
}

/// The algorithm in use, and its memory.
pub fn engine_in_use(life: &Life) -> Message {
    let named = Algorithm::NAMES.iter().find(|entry| entry.0 == life.algorithm());
    let engine = named.map_or("", |entry| entry.1).into();
    Message::EngineInUse { engine, mebibytes: life.memory().div_ceil(1 << 20) }
}

/// What to call a game whose rule is not Conway's.
pub fn other_rule(rule: Rule) -> Option<Message> {
    (rule != Rule::default()).then(|| Message::RuleInForce { rule: rule.to_string() })
}
