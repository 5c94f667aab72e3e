//! HashLife in a world with edges.
//!
//! A step makes three trees, one from another: the present with its ghosts, the future of that
//! between the [walls](super::walls), and the part of the future that is inside the world. Only the
//! last becomes the root. The others share most of their squares with it, live in the same store
//! under the same cap, and can be dropped at any time.

use super::HashLife;
use super::ghosts::{Ghosts, WithGhosts};
use super::jump::Jump;
use super::progress::{Cropped, EdgeStep, Stage};
use super::store::Store;
use super::walls::{WalledFutures, WalledJump, Walls};
use crate::cells::{Id, PLANE_LEVEL, Root, Tree, TreeMut, cropped_leaf, quarters};
use crate::engine::Run;
use crate::engine::with_edges::Sparse;
use crate::world::edges::Join;
use crate::{Budget, Error, Point, Rect, Shape};

/// What finishing one square of a crop costs, in units of [`Budget`], and one with its ghosts.
const SQUARE_COST: u64 = 4;
const GHOSTS_COST: u64 = 10;

/// The longest step, as a power of two. It leaves a cycle of many such steps countable in 64 bits.
const MAX_POWER: u32 = 44;

impl Sparse for HashLife {
    fn segment(&mut self, run: &mut Run) -> Result<bool, Error> {
        // `free_memory` fails when it cannot halve the step. Claiming a power of 1 gets even a single
        // generation one retry with the remembered futures dropped.
        while self.free_memory(run.budget, self.ceiling.max(1))? {
            let most = self.ceiling.min(MAX_POWER).min(run.left.bits() as u32 - 1);
            let under_way = self.edge_step.take().filter(|step| step.power <= most);
            let mut step = under_way.unwrap_or_else(|| self.begin_step(most));
            match &mut step.stage {
                Stage::Ghosts(joins, done) => match joins.last() {
                    Some(&join) => {
                        if let Some(root) = self.add_ghosts(step.root, join, done, run.budget) {
                            step.root = root;
                            joins.pop();
                            *done = WithGhosts::new();
                        }
                    }
                    None => {
                        step.root = self.store.trimmed(step.root);
                        step.stage = Stage::Jump(WalledFutures::new());
                    }
                },
                Stage::Jump(futures) => match self.walled_jump(step.root, step.power, futures, run)
                {
                    Outcome::Unfinished => {}
                    Outcome::Done(root) => {
                        step = EdgeStep { root, stage: Stage::Crop(Cropped::new()), ..step }
                    }
                    Outcome::TooLong => {
                        step.power = step.power.checked_sub(1).ok_or(Error::EdgeOfCoordinates)?;
                        step.stage = Stage::Jump(WalledFutures::new());
                        self.ceiling = step.power;
                    }
                },
                Stage::Crop(cropped) => {
                    if let Some(root) = self.crop(step.root, cropped, run.budget) {
                        self.finish_step(root, step.power);
                        run.left -= 1u64 << step.power;
                        return Ok(true);
                    }
                }
            }
            self.edge_step = Some(step);
        }
        Ok(false)
    }
}

enum Outcome {
    Unfinished,
    Done(Root),
    /// A cell on a seam changes on the way, or one leaves the coordinates.
    TooLong,
}

impl HashLife {
    fn walled_jump(
        &mut self,
        root: Root,
        power: u32,
        futures: &mut WalledFutures,
        run: &mut Run,
    ) -> Outcome {
        let (world, held, mut is_disturbed) = (self.world, futures.memory(), false);
        let future = |jump: &mut Jump, start: Root| {
            let mut walled = WalledJump { jump, futures, world, is_disturbed: false };
            let future = walled.future(start.id, start.level, Walls::of(world, start.level));
            is_disturbed = walled.is_disturbed;
            future
        };
        match self.jump(root, power, held, run, future) {
            Some(root) if root.level <= PLANE_LEVEL => Outcome::Done(root),
            None if !is_disturbed => Outcome::Unfinished,
            _ => Outcome::TooLong,
        }
    }

    fn begin_step(&mut self, power: u32) -> EdgeStep {
        if self.world.shape() == Shape::Bounded {
            let stage = Stage::Jump(WalledFutures::new());
            return EdgeStep { power, root: self.root, stage };
        }
        // The ghosts need room all round the world.
        let side = self.world.width().max(self.world.height()).unwrap_or(1);
        let root = self.store.padded_to(self.root, side.ilog2() + 2);
        EdgeStep { power, root, stage: Stage::Ghosts(self.world.joins(), WithGhosts::new()) }
    }

    /// One attempt at `root` with a line of ghosts.
    fn add_ghosts(
        &mut self,
        root: Root,
        join: Join,
        done: &mut WithGhosts,
        budget: &mut Budget,
    ) -> Option<Root> {
        let fuel = self.fuel(budget, GHOSTS_COST, done.memory());
        let mut ghosts = Ghosts { store: &mut self.store, done, join, root, fuel };
        let id = ghosts.add_to(root.id, root.area());
        budget.spend(fuel.abs_diff(ghosts.fuel) * GHOSTS_COST + 1);
        Some(Root { id: id?, ..root })
    }

    /// One attempt at the part of `root` that is inside the world.
    fn crop(&mut self, root: Root, cropped: &mut Cropped, budget: &mut Budget) -> Option<Root> {
        // Dead edges have no ghosts, and their walls let nothing out.
        if self.world.shape() == Shape::Bounded {
            return Some(root);
        }
        let fuel = self.fuel(budget, SQUARE_COST, cropped.memory());
        let mut crop = Crop { store: &mut self.store, cropped, area: self.world.area(), fuel };
        let id = crop.square(root.id, root.area());
        budget.spend(fuel.abs_diff(crop.fuel) * SQUARE_COST + u64::from(root.level));
        Some(self.store.trimmed(Root { id: id?, ..root }))
    }
}

/// One attempt at a crop. The next starts again from the root, and finds the finished parts.
struct Crop<'a> {
    store: &'a mut Store,
    cropped: &'a mut Cropped,
    area: Rect,
    /// The squares that may still be finished before the attempt is broken off.
    fuel: i64,
}

impl Crop<'_> {
    fn square(&mut self, id: Id, square: Rect) -> Option<Id> {
        if id == Id::EMPTY || self.area.encloses(square) {
            return Some(id);
        }
        let Some(kept) = square.intersection(self.area) else { return Some(Id::EMPTY) };
        if id.is_leaf() {
            let kept = kept.moved(Point::ORIGIN - square.corner());
            return Some(self.store.make_leaf(cropped_leaf(self.store.leaf(id), kept)));
        }
        let cuts = [
            kept.left > square.left,
            kept.top > square.top,
            kept.right < square.right,
            kept.bottom < square.bottom,
        ];
        if let Some(known) = self.cropped.get(id, cuts) {
            return Some(known);
        }
        if self.fuel <= 0 {
            return None;
        }
        let mut quad = self.store.quad(id);
        for (part, square) in quad.iter_mut().zip(quarters(square)) {
            *part = self.square(*part, square)?;
        }
        let left = self.store.make_node(quad);
        self.cropped.insert(id, cuts, left);
        self.fuel -= 1;
        Some(left)
    }
}
