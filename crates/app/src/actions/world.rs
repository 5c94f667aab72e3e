//! Changing the world's size, shape and rule.

use life::limits::WORLD_SIDE;
use life::{Point, Rect, Rule, Shape, Snapshot, World};

use crate::{App, Message};

/// The empty cells left around a pattern when a world is made to fit it.
const MARGIN: u64 = 8;

impl App {
    /// An action that makes the game `state`, and says how many cells its world has no place for.
    pub(crate) fn change(&mut self, state: &Snapshot) -> Result<(), Message> {
        self.change_losing(state, state.cells.population())
    }

    /// The same, when there would have been `wanted` cells had nothing been cut off.
    pub(super) fn change_losing(&mut self, state: &Snapshot, wanted: u128) -> Result<(), Message> {
        let before = self.life().snapshot();
        if *state != before {
            self.game.edit(state, self.scene())?;
            self.tell_cut_off(wanted - self.life().population());
            if !before.cells.is_empty() {
                self.game.forget_name_if_empty();
            }
        }
        Ok(())
    }

    pub(super) fn tell_cut_off(&mut self, count: u128) {
        if count > 0 {
            self.tell(Message::CellsCutOff { count });
        }
    }

    /// What to call a world that has a seam which the menu cannot choose.
    pub(crate) fn unlisted_world(&self) -> Option<Message> {
        let world = self.life().world();
        let listed = World::new(world.shape(), world.width()?, world.height()?).ok()?;
        (world != listed).then(|| Message::WorldWithSeam {
            shape: world.shape().name().into(),
            suffix: world.to_string(),
        })
    }

    /// Sets the width (side 0) or the height (side 1). Each cell keeps its place.
    pub(crate) fn resize(&mut self, side: usize, length: u64) -> Result<(), Message> {
        let world = self.life().world();
        let mut size = [world.width(), world.height()];
        size[side] = Some(length);
        self.move_into(
            self.life().rule(),
            match world.shape() {
                Shape::Infinite => return Err(Message::PlaneHasNoSize),
                Shape::Sphere => World::new(Shape::Sphere, length, length)?,
                Shape::Cube => World::new_cube(length)?,
                _ => world.resized(size[0], size[1])?,
            },
        )
    }

    /// Where the world was endless, it gets the size it last had, or one that holds the pattern.
    pub(crate) fn reshape(&mut self, shape: Shape) -> Result<(), Message> {
        let (world, bounds) = (self.life().world(), self.life().bounds().unwrap_or_default());
        if shape == world.shape() && self.unlisted_world().is_none() {
            return Ok(());
        }
        if shape == Shape::Cube {
            return self.enter_cube();
        }
        let around = |pattern: u64, last: u64| {
            if pattern <= last { last } else { (pattern + 2 * MARGIN).min(WORLD_SIDE) }
        };
        let width = world.width().unwrap_or(around(bounds.width(), self.last_finite.width()));
        let height = world.height().unwrap_or(around(bounds.height(), self.last_finite.height()));
        let [width, height] = world.cube().map_or([width, height], |cube| self.laid_flat(cube).1);
        let [width, height] =
            if shape == Shape::Sphere { [width.max(height); 2] } else { [width, height] };
        self.move_into(self.life().rule(), World::new(shape, width, height)?)
    }

    /// A rule, perhaps with a bounded grid as its suffix.
    pub(crate) fn set_rule(&mut self, text: &str) -> Result<(), Message> {
        let (rule, world) = Rule::parse_with_grid(text)?;
        self.move_into(rule, world.unwrap_or(self.life().world()))
    }

    /// Along a direction that had no ends the pattern is centred, unless it is back in the world
    /// that it came from and still fits.
    fn move_into(&mut self, rule: Rule, world: World) -> Result<(), Message> {
        if let Some(cube) = world.cube() {
            return self.move_onto_cube(rule, cube.side());
        }
        let (mut state, area) = (self.life().snapshot(), world.area());
        if let Some(cube) = state.world.cube() {
            state.cells = self.laid_flat(cube).0;
            self.change(&Snapshot { rule, world, ..state })?;
            self.fit_pattern();
            return Ok(());
        }
        let mut step = Point::ORIGIN;
        let stays = |bounds: &Rect| area == self.last_finite && area.encloses(*bounds);
        if let Some(bounds) = state.cells.bounds().filter(|bounds| !stays(bounds)) {
            let to_centre = area.centre() - bounds.centre();
            step.x = if state.world.width().is_none() && world.width().is_some() {
                to_centre.x
            } else {
                0
            };
            step.y = if state.world.height().is_none() && world.height().is_some() {
                to_centre.y
            } else {
                0
            };
        }
        let (was_finite, centre) = (state.world.is_finite(), self.viewport.area().centre());
        let moves_house = world != state.world && !(was_finite && world.is_finite());
        self.change(&Snapshot { cells: state.cells.moved(step)?, rule, world, ..state })?;
        if moves_house {
            self.viewport.set_world(world);
            if was_finite { self.viewport.centre_on(centre) } else { self.fit_pattern() }
        }
        Ok(())
    }

    /// The world that gives a pattern at the edge more room, if there is a larger one.
    pub(crate) fn larger(world: World) -> Option<World> {
        let [width, height] =
            [world.width(), world.height()].map(|side| side.map(|side| side + side.max(12)));
        world.resized(width, height).ok()
    }

    /// Returns to the last generation that the edges had not changed, with more room on all sides.
    pub(crate) fn enlarge_world(&mut self) -> Result<(), Message> {
        let Some(state) = self.game.spill().cloned() else { return Ok(()) };
        let Some(world) = Self::larger(state.world) else { return Ok(()) };
        let margin = Rect::centre(world.area()) - state.world.area().centre();
        let generation = state.generation.clone();
        self.change(&Snapshot { world, cells: state.cells.moved(margin)?, ..state })?;
        self.fit_pattern();
        self.tell(Message::WorldEnlarged { generation });
        Ok(())
    }
}
