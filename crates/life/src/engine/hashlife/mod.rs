//! Gosper's HashLife, for patterns that repeat themselves in space or time.
//!
//! The plane is a quadtree in which equal squares are one node. A square of side `2^n` decides its
//! own middle half for `2^(n-2)` generations, and the node remembers that future, so whatever has
//! happened once, anywhere, never has to be worked out again. The leaves are 16 by 16 and are
//! stepped by the bit kernel: below that size a lookup costs more than the stepping it saves.
//!
//! A step that runs out of budget or memory is broken off and later started again from the root.
//! Its finished parts are remembered, so it takes up almost where it stopped, and the present
//! generation stays whole in the meantime.

mod arena;
mod collector;
mod edges;
mod ghosts;
mod jump;
mod memo;
mod progress;
mod states;
mod store;
mod walls;

use std::cell::OnceCell;

use collector::Collector;
use jump::Jump;
use progress::EdgeStep;
use store::Store;

use super::{Engine, Run};
use crate::cells::{Id, LEAF_LEVEL, PLANE_LEVEL, Root, TreeMut};
use crate::geometry::Span;
use crate::kernel::{Block, ByteKernel, Kernel, Scratch};
use crate::{
    Budget, Cells, Error, Generation, Grid, Picture, Point, Rect, Rule, Snapshot, Window, World,
};

/// What working out one future costs, in units of [`Budget`], besides the kernel.
const FUTURE_COST: u64 = 6;

/// The most bytes that working out one future can add.
const FUTURE_BYTES: usize = 1024;

/// Up to 2 to this power, a longer step costs hardly more than a shorter one.
const LEAST_CEILING: u32 = 3;

/// The first step is long enough if at most one node in so many is too large for it.
const NODES_PER_LARGE_NODE: usize = 64;

#[derive(Clone)]
pub(super) struct HashLife {
    store: Store,
    /// Trimmed, and never above [`PLANE_LEVEL`].
    root: Root,
    /// The root in neutral form, which answers every read.
    cells: OnceCell<Grid>,
    rule: Rule,
    kernel: Kernel,
    /// For more than two states, which it can run only where no edges are joined.
    byte_kernel: Option<ByteKernel>,
    scratch: Scratch,
    odd: bool,
    /// The largest step to try next, as a power of two. It rises by one with each success, so a
    /// long jump shows progress, and falls when a step does not fit in memory.
    ceiling: u32,
    /// The squares that an unfinished step will need again, which a collection must keep.
    pinned: Vec<Id>,
    collector: Option<Collector>,
    world: World,
    edge_step: Option<EdgeStep>,
    memory_cap: usize,
}

impl HashLife {
    pub fn new(snapshot: &Snapshot, memory_cap: usize) -> Self {
        let byte_kernel = ByteKernel::new(&snapshot.rule);
        let mut store =
            Store::new(if byte_kernel.is_some() { states::BYTE_LEVEL } else { LEAF_LEVEL });
        Self {
            root: match byte_kernel {
                Some(_) => states::copy_in(&snapshot.cells, &mut store),
                None => snapshot.cells.occupied().copy_into(&mut store),
            },
            rule: snapshot.rule.clone(),
            byte_kernel,
            store,
            cells: snapshot.cells.clone().into(),
            kernel: Kernel::new(snapshot),
            scratch: Scratch::default(),
            odd: false,
            ceiling: first_ceiling(snapshot.cells.occupied()),
            pinned: Vec::new(),
            collector: None,
            world: snapshot.world,
            edge_step: None,
            memory_cap,
        }
    }

    fn as_cells(&self) -> &Grid {
        self.cells.get_or_init(|| match self.byte_kernel {
            Some(_) => states::copy_out(&self.store, self.root),
            None => Cells::copy_of(&self.store, self.root).into(),
        })
    }

    fn set_root(&mut self, root: Root) {
        self.root = root;
        self.cells.take();
        self.drop_unfinished();
    }

    fn drop_unfinished(&mut self) {
        self.pinned.clear();
        self.edge_step = None;
    }

    /// The bytes that may still be taken. A sixteenth is kept back for marks and for growing. A
    /// collection makes room by shrinking the tables; the freed squares are reused at no cost.
    /// A table beside the store counts twice, since it may double at any time.
    fn spare_memory(&self) -> usize {
        let taken = self.store.memory() + 2 * self.memory_beside_store();
        let kept_back = (self.memory_cap / 16).max(Store::GROWTH);
        self.memory_cap.saturating_sub(kept_back + taken)
    }

    fn memory_beside_store(&self) -> usize {
        self.edge_step.as_ref().map_or(0, EdgeStep::memory)
    }

    /// How many pieces of work of this cost the budget and the cap allow; at least one. `held` is
    /// the size of a table that is out of `edge_step` just now.
    fn fuel(&self, budget: &Budget, cost: u64, held: usize) -> i64 {
        let spare = self.spare_memory().saturating_sub(2 * held);
        (budget.left() / cost).min((spare / FUTURE_BYTES) as u64) as i64 + 1
    }

    /// The size of the next step, as a power of two. It is the lowest set bit of the distance, up
    /// to the ceiling, so that the short steps are taken while the pattern is still small.
    fn power(&self, left: &Generation) -> u32 {
        left.trailing_zeros().map_or(0, |zeros| zeros.min(self.ceiling.into()) as u32)
    }

    fn attempt(&mut self, run: &mut Run) -> Result<(), Error> {
        let power = self.power(&run.left);
        let future = |jump: &mut Jump, start: Root| jump.future(start.id, start.level);
        let Some(root) = self.jump(self.root, power, 0, run, future) else { return Ok(()) };
        if root.level > PLANE_LEVEL {
            // Shorter steps then find the last generation that fits.
            self.ceiling = power.checked_sub(1).ok_or(Error::EdgeOfCoordinates)?;
            return Ok(());
        }
        self.finish_step(root, power);
        run.left -= Generation::from(1u32) << power;
        Ok(())
    }

    /// What `future` makes of `root` after `2^power` generations, or `None` if it breaks off.
    fn jump(
        &mut self,
        root: Root,
        power: u32,
        held: usize,
        run: &mut Run,
        future: impl FnOnce(&mut Jump, Root) -> Option<Id>,
    ) -> Option<Root> {
        // Room for the pattern to grow at the speed of light, and still lie in the middle half.
        let start = self.store.padded_to(root, (root.level + 2).max(power + 3));
        let width = run.processor.width;
        let cost = FUTURE_COST + (3.0 * self.kernel.cost(width)) as u64;
        let fuel = self.fuel(run.budget, cost, held);
        self.pinned.clear();
        let Self { store, kernel, byte_kernel, scratch, pinned, odd, .. } = self;
        let mut jump = Jump {
            store,
            kernel,
            byte_kernel: byte_kernel.as_mut(),
            scratch,
            block: Block::default(),
            width,
            power,
            odd: *odd,
            fuel,
            pinned,
        };
        let future = future(&mut jump, start);
        run.budget.spend(fuel.abs_diff(jump.fuel) * cost + u64::from(start.level));
        let Some(id) = future else {
            self.pinned.push(start.id);
            return None;
        };
        Some(self.store.trimmed(Root { id, level: start.level - 1 }))
    }

    /// Makes `root` the present, `2^power` generations on.
    fn finish_step(&mut self, root: Root, power: u32) {
        if root != self.root {
            self.set_root(root);
        }
        self.ceiling = self.ceiling.max(power + 1);
        if power == 0 && self.rule.alternates() {
            self.kernel.take_turn();
            self.odd = !self.odd;
        }
    }

    /// Collects garbage if memory is short, and says whether there is now both room and budget for
    /// a step of `2^power` generations.
    fn free_memory(&mut self, budget: &mut Budget, power: u32) -> Result<bool, Error> {
        while !budget.is_spent() {
            if self.collector.is_some() {
                self.collect(budget, power.min(self.ceiling))?;
            } else if self.is_low_on_memory() {
                let mut roots = self.edge_step.as_ref().map_or(Vec::new(), EdgeStep::squares);
                roots.extend(&self.pinned);
                roots.push(self.root.id);
                self.collector = Some(Collector::new(&self.store, roots, true));
            } else {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn is_low_on_memory(&self) -> bool {
        self.spare_memory() < 16 * FUTURE_BYTES
    }

    /// Goes on with the collection. If it frees too little, a second one also drops the remembered
    /// futures, and the steps are halved.
    fn collect(&mut self, budget: &mut Budget, power: u32) -> Result<(), Error> {
        let Some(collector) = &mut self.collector else { return Ok(()) };
        if !collector.work(&mut self.store, budget) {
            return Ok(());
        }
        let kept_futures = collector.keeps_futures;
        self.collector = None;
        if self.spare_memory() >= self.memory_cap / 10 {
            return Ok(());
        }
        if !kept_futures {
            return Err(Error::memory_cap(self.memory_cap));
        }
        self.drop_unfinished();
        self.collector = Some(Collector::new(&self.store, vec![self.root.id], false));
        self.ceiling = power.checked_sub(1).ok_or(Error::memory_cap(self.memory_cap))?;
        Ok(())
    }
}

/// The power of the first step. Every step rebuilds the nodes that could have gone further, and in
/// a sparse pattern a short step leaves nearly all of them so.
fn first_ceiling(cells: &Cells) -> u32 {
    let mut levels = vec![0];
    for quad in &cells.nodes()[1..] {
        let below = quad.map(|id| if id.is_leaf() { LEAF_LEVEL } else { levels[id.index()] });
        levels.push(below.into_iter().fold(0, u32::max) + 1);
    }
    // A pattern far from the origin has a few nodes on every level, which cost next to nothing.
    let large = levels.len() / NODES_PER_LARGE_NODE + 4 * cells.root().level as usize;
    let rank = levels.len().saturating_sub(large + 1);
    levels.select_nth_unstable(rank).1.saturating_sub(2).max(LEAST_CEILING)
}

impl Engine for HashLife {
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn set(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        self.drop_unfinished();
        if let Some(mut collector) = self.collector.take() {
            collector.work(&mut self.store, &mut Budget::unlimited());
        }
        if self.is_low_on_memory() {
            let mut collector = Collector::new(&self.store, vec![self.root.id], false);
            collector.work(&mut self.store, &mut Budget::unlimited());
            // Clearing a cell is always allowed, since it is the way back under the cap.
            if state != 0 && self.spare_memory() < self.memory_cap / 10 {
                return Err(Error::memory_cap(self.memory_cap));
            }
        }
        let root = match self.byte_kernel {
            Some(_) => {
                self.store.with_leaf(self.root, cell, |it| states::with_state(it, cell, state))
            }
            None => self.store.with_cell(self.root, cell, state != 0),
        };
        let root = self.store.trimmed(root);
        self.set_root(root);
        Ok(())
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        while run.goes_on() {
            if self.free_memory(run.budget, self.power(&run.left))? {
                self.attempt(run)?;
            }
        }
        Ok(())
    }

    fn stride(&self, left: &Generation) -> Generation {
        Generation::from(1u32) << self.power(left)
    }

    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.as_cells().occupied().scan(area, visit);
    }

    fn memory(&self) -> usize {
        self.store.memory() + self.memory_beside_store()
    }

    fn population(&self) -> u128 {
        self.as_cells().live_under(&self.rule).population()
    }

    fn bounds(&self) -> Option<Rect> {
        self.as_cells().bounds()
    }

    fn picture(&self, window: Window) -> Picture {
        self.as_cells().picture(window)
    }

    fn cells(&self) -> Grid {
        self.as_cells().clone()
    }
}
