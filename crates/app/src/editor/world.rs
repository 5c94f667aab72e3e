//! Changing the world's size, shape and rule.

use life::limits::{CUBE_SIDE, WORLD_SIDE};
use life::{Marks, Point, Rule, Shape, Snapshot, World};

use super::cube;
use super::editing::Editing;
use super::state::MenuChange;
use crate::command::{self, WorldField};
use crate::message::Message;
use crate::selection::MARGIN;
use crate::{number, wording};

fn fits_unmoved(state: &Snapshot, world: World) -> bool {
    let is_flat = state.world.cube().or(world.cube()).is_none();
    is_flat && world.is_finite() && state.cells.bounds().is_none_or(|it| world.area().encloses(it))
}

impl Editing<'_> {
    pub fn set_world(
        &mut self,
        command::World(field, text): command::World,
    ) -> Result<(), Message> {
        let world = self.life().world();
        match field {
            WorldField::Width => {
                let width = self.side(&text, Message::TheWidth)?;
                self.resize(width, Some(width), world.height())
            }
            WorldField::Height => {
                let height = self.side(&text, Message::TheHeight)?;
                self.resize(height, world.width(), Some(height))
            }
            WorldField::Shape => self.set_shape(&text),
            WorldField::Rule | WorldField::RuleMenu => {
                let (rule, grid) = Rule::parse_with_grid(&text)?;
                self.set_rule(field, rule, grid)
            }
            WorldField::History => {
                let rule = self.life().rule();
                let rule = match rule.marks() {
                    Some(_) => rule.without_marks(),
                    None => rule.with_marks(Marks::History)?,
                };
                self.move_into(world, rule)
            }
        }
    }

    /// `grid` is the world that the rule's suffix names.
    pub fn set_rule(
        &mut self,
        field: WorldField,
        rule: Rule,
        grid: Option<World>,
    ) -> Result<(), Message> {
        match field {
            WorldField::RuleMenu => self.choose_rule(rule),
            _ => self.move_into(grid.unwrap_or(self.life().world()), rule),
        }
    }

    /// Takes a rule from the menu, and keeps the marks if it can have them. As with shapes, the rules
    /// that the arrow keys pass through leave no trace.
    fn choose_rule(&mut self, rule: Rule) -> Result<(), Message> {
        let now = self.life().snapshot();
        let last = self.editor.last_rule.clone().filter(|it| it.is_latest(self.game));
        let from = last.as_ref().map_or(now, |last| last.before.clone());
        let rule = from.rule.marks().and_then(|marks| rule.with_marks(marks).ok()).unwrap_or(rule);
        from.world.check_rule(&rule)?;
        if last.is_some() {
            self.game.abandon_action()?;
        }
        self.move_from(from.clone(), from.world, rule)?;
        self.editor.last_rule = MenuChange::since(from, self.game);
        Ok(())
    }

    fn side(&self, text: &str, name: Message) -> Result<u64, Message> {
        match self.life().world().shape() {
            Shape::Cube => number::in_range(text, 2..=CUBE_SIDE, name),
            _ => number::in_range(text, 1..=WORLD_SIDE, name),
        }
    }

    /// Each cell keeps its place. A world that must be square takes `side` both ways.
    fn resize(
        &mut self,
        side: u64,
        width: Option<u64>,
        height: Option<u64>,
    ) -> Result<(), Message> {
        let world = self.life().world();
        let resized = match world.shape() {
            Shape::Infinite => return Err(Message::PlaneHasNoSize),
            Shape::Sphere => World::new(Shape::Sphere, side, side)?,
            Shape::Cube => World::new_cube(side)?,
            _ => world.resized(width, height)?,
        };
        self.move_into(resized, self.life().rule().clone())
    }

    /// Takes the shape of this name. Arrow keys pass through every shape of the menu, so those on
    /// the way must leave no trace: a cube's cut cells, a sphere's size, or a step of Undo.
    fn set_shape(&mut self, name: &str) -> Result<(), Message> {
        let shape = Shape::named(name).ok_or_else(|| Message::unknown_world(name.into()))?;
        let now = self.life().snapshot();
        if shape == now.world.shape() && wording::unlisted_world(now.world).is_none() {
            return Ok(());
        }
        let last = self.editor.last_shape.clone();
        let is_in_a_row = last.as_ref().is_some_and(|it| it.is_latest(self.game));
        let from = match last {
            Some(last) if is_in_a_row => last.before,
            // The cells have changed since, but still fit the size from before the sphere.
            Some(MenuChange { before, after, .. })
                if after.world == now.world && fits_unmoved(&now, before.world) =>
            {
                Snapshot { world: before.world, ..now }
            }
            _ => now,
        };
        let [width, height] = self.flat_size(&from);
        let reshaped = match shape {
            Shape::Cube => World::new_cube(cube::side_for(&from))?,
            Shape::Sphere => World::new(shape, width.max(height), width.max(height))?,
            _ => World::new(shape, width, height)?,
        };
        reshaped.check_rule(&from.rule)?;
        if is_in_a_row {
            self.game.abandon_action()?;
        }
        self.move_from(from.clone(), reshaped, from.rule.clone())?;
        self.editor.last_shape = MenuChange::since(from, self.game);
        Ok(())
    }

    /// The size for a game in a flat world with edges. Where the world is endless, that is the
    /// size it last had, or one that holds the pattern.
    fn flat_size(&self, state: &Snapshot) -> [u64; 2] {
        let (world, last) = (state.world, self.editor.last_finite);
        if let Some(cube) = world.cube() {
            let flat = cube::off_cube(&state.cells, cube);
            return [flat.width, flat.height];
        }
        let bounds = state.cells.bounds().unwrap_or_default();
        let around = |pattern: u64, last: u64| {
            if pattern <= last { last } else { (pattern + 2 * u64::from(MARGIN)).min(WORLD_SIDE) }
        };
        [
            world.width().unwrap_or(around(bounds.width(), last.width())),
            world.height().unwrap_or(around(bounds.height(), last.height())),
        ]
    }

    fn move_into(&mut self, world: World, rule: Rule) -> Result<(), Message> {
        self.move_from(self.life().snapshot(), world, rule)
    }

    fn move_from(&mut self, state: Snapshot, world: World, rule: Rule) -> Result<(), Message> {
        let mut step = Point::ORIGIN;
        let (before, state) = (state.clone(), state.under(rule)?);
        let dropped = (state.cells != before.cells).then(|| {
            let loses_marks = before.rule.marks().is_some() && state.rule.marks().is_none();
            if loses_marks { Message::MarksDropped } else { Message::StatesDropped }
        });
        let cells = match (state.world.cube(), world.cube()) {
            (_, Some(cube)) => cube::onto_cube(&state, world, cube)?,
            (Some(cube), None) => cube::off_cube(&state.cells, cube).cells,
            (None, None) => {
                step = self.centring_step(&state, world);
                state.cells.moved(step)?
            }
        };
        let wanted = state.cells.population();
        self.change_losing(&Snapshot { cells, world, ..state }, wanted)?;
        self.game.move_labels(step);
        dropped.into_iter().for_each(|message| self.out.also_tell(message));
        Ok(())
    }

    /// Along a direction that had no ends the pattern is centred, unless it is back in the world
    /// that it came from and still fits.
    fn centring_step(&self, state: &Snapshot, world: World) -> Point {
        let Some(bounds) = state.cells.bounds() else { return Point::ORIGIN };
        if world.area() == self.editor.last_finite && world.area().encloses(bounds) {
            return Point::ORIGIN;
        }
        let mut step = world.area().centre() - bounds.centre();
        if state.world.width().is_some() || world.width().is_none() {
            step.x = 0;
        }
        if state.world.height().is_some() || world.height().is_none() {
            step.y = 0;
        }
        step
    }

    pub fn remove_walls(&mut self) -> Result<(), Message> {
        self.move_into(World::INFINITE, self.life().rule().clone())
    }

    /// Takes the board that a stamp would have made in a larger world.
    pub fn place_whole_stamp(&mut self, state: &Snapshot, step: Point) -> Result<(), Message> {
        self.change(state)?;
        self.game.move_labels(step);
        self.camera.fit_pattern(self.game.life());
        self.out.announce(Message::Placed);
        Ok(())
    }

    /// Twists a cube's layer through the cursor, this way on the screen. A flat world has none, and
    /// there the same keys nudge what is selected or held.
    pub fn twist(&mut self, way: Point) -> Result<(), Message> {
        if self.life().world().cube().is_none() && !self.editor.has_brush() {
            return self.nudge(way);
        }
        let state = self.life().snapshot();
        match self.camera.twisted(&state.cells, way)? {
            None => {}
            Some(cells) if cells == state.cells => self.out.tell(Message::TwistChangesNothing),
            Some(cells) => {
                self.change(&Snapshot { cells, ..state })?;
                self.out.announce(Message::Twisted);
            }
        }
        Ok(())
    }
}
