//! What an element or a link asks an embed to show, and the pattern that comes of it.

use std::sync::Arc;

use life::limits::{CUBE_SIDE, WORLD_SIDE};
use life::{Cells, Pattern, Rule, Shape, Snapshot, World};

use crate::command::{Embed, EmbedSource};
use crate::link::Link;
use crate::message::Message;
use crate::puzzle::LoadedPuzzle;

/// The side of the board that an embed without a pattern has, and the least of any that it makes.
const MIN_SIDE: u64 = 12;

/// The empty cells left around a pattern in a world that is made for it.
const MARGIN: u64 = 4;

/// A pattern, and what to say about how it was read.
pub struct Shown {
    pub pattern: Pattern,
    pub remarks: Vec<Message>,
    /// The puzzle that it is the board of.
    pub puzzle: Option<LoadedPuzzle>,
}

impl Embed {
    /// What the fragment of an address asks for, if it has the option `embed`.
    pub fn of_fragment(fragment: &str) -> Option<Self> {
        let link = Link::read(fragment).filter(|link| link.is_embed)?;
        let text = if link.has_puzzle { Some(fragment.into()) } else { link.pattern() };
        let source = text.map(|text| EmbedSource::Bytes(text.into_bytes().into()));
        Some(Self { source: source.unwrap_or_default(), options: link.options, ..Self::default() })
    }

    pub(crate) fn has_pattern_of(&self, other: &Self) -> bool {
        match (&self.source, &other.source) {
            // A script that sets the same game again means it to start again.
            (EmbedSource::Game(own), EmbedSource::Game(others)) => Arc::ptr_eq(own, others),
            (own, others) => own == others && self.rule == other.rule && self.world == other.world,
        }
    }

    pub(crate) fn read(&self) -> Result<Shown, Message> {
        let (mut pattern, warnings) = match &self.source {
            EmbedSource::Blank => {
                let world = World::new(Shape::Bounded, MIN_SIDE, MIN_SIDE)?;
                (Snapshot::new(Cells::default(), world).into(), Vec::new())
            }
            EmbedSource::Bytes(bytes) => match LoadedPuzzle::find(bytes).transpose()? {
                Some(found) => {
                    let pattern = found.puzzle.board.clone().into();
                    return Ok(Shown { pattern, remarks: Vec::new(), puzzle: Some(found) });
                }
                None => Pattern::parse_with_warnings(bytes)?,
            },
            EmbedSource::Game(game) => {
                return Ok(Shown {
                    pattern: Pattern::clone(game),
                    remarks: Vec::new(),
                    puzzle: None,
                });
            }
            EmbedSource::Awaited => return Err(Message::EmbedLoading),
            EmbedSource::Unreachable(address) => {
                return Err(Message::EmbedUnreachable { address: address.clone() });
            }
        };
        let mut remarks =
            Vec::from_iter(warnings.into_iter().map(|it| Message::Warned { cause: it }));
        let population = pattern.snapshot.cells.population();
        pattern = self.with_rule_and_world(pattern)?;
        let count = population - pattern.snapshot.cells.population();
        if count > 0 {
            remarks.push(Message::EmbedCutsCells { count });
        }
        Ok(Shown { pattern, remarks, puzzle: None })
    }

    /// A rule's suffix overrules the shape, as it does in the console.
    fn with_rule_and_world(&self, pattern: Pattern) -> Result<Pattern, Message> {
        let Pattern { snapshot: state, mut about } = pattern;
        let (rule, grid) = match &self.rule {
            Some(text) => {
                Rule::parse_with_lookup(text.trim(), &|name| Ok(state.rule.if_named(name)))?
            }
            None => (state.rule.clone(), None),
        };
        let state = state.under(rule.clone())?;
        let shaped = self.world.as_ref().map(|name| world_for(&state, name)).transpose()?;
        let world = grid.or(shaped).unwrap_or(state.world);
        world.check_rule(&rule)?;
        let mut cells = state.cells.clone();
        if world.area() != state.world.area() && world != World::INFINITE {
            let centred = state.cells_centred_in(world)?;
            let [from, to] = [&cells, &centred].map(|it| it.bounds().unwrap_or_default().corner());
            about.move_labels(to - from);
            cells = centred.cropped(world.stage())?;
        }
        Ok(Pattern { snapshot: Snapshot { cells, rule, world, ..state }, about })
    }
}

/// A world of the shape with this name. It keeps the pattern's size of world, if that has one.
fn world_for(state: &Snapshot, name: &str) -> Result<World, Message> {
    let shape = Shape::named(&name.trim().to_lowercase());
    let shape = shape.ok_or_else(|| Message::unknown_world(name.into()))?;
    if shape == state.world.shape() {
        return Ok(state.world);
    }
    let bounds = state.cells.bounds().unwrap_or_default();
    let around = |side: u64| side.saturating_add(2 * MARGIN).clamp(MIN_SIDE, WORLD_SIDE);
    let width = state.world.width().unwrap_or(around(bounds.width()));
    let height = state.world.height().unwrap_or(around(bounds.height()));
    let side = width.max(height);
    Ok(match shape {
        Shape::Cube => World::new_cube(side.clamp(2, CUBE_SIDE))?,
        Shape::Sphere => World::new(shape, side, side)?,
        _ => World::new(shape, width, height)?,
    })
}
