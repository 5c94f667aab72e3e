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
mod leap;
mod store;

use std::cell::OnceCell;

use collector::Collector;
use leap::Leap;
use store::Store;

use super::{Engine, Run};
use crate::cells::{Grower, Id, LEAF_LEVEL, PLANE_LEVEL, Root, Tree};
use crate::geometry::Span;
use crate::kernel::Kernel;
use crate::{Budget, Cells, Error, Generation, Picture, Point, Rect, Snapshot, Window};

/// What working out one future costs, in units of [`Budget`], besides the kernel.
const FUTURE_COST: u64 = 12;

/// The most bytes that working out one future can add.
const FUTURE_BYTES: usize = 1024;

pub(super) struct HashLife {
    store: Store,
    /// Trimmed, and never above [`PLANE_LEVEL`].
    root: Root,
    /// The root in neutral form, which answers every read.
    cells: OnceCell<Cells>,
    /// For the present generation, then for the one after.
    kernels: [Kernel; 2],
    alternates: bool,
    odd: bool,
    /// The largest step to try next, as a power of two. It rises by one with each success, so a
    /// long jump shows progress, and falls when a step does not fit in memory.
    ceiling: u32,
    pinned: Vec<Id>,
    collector: Option<Collector>,
    memory_cap: usize,
}

impl HashLife {
    pub fn new(snapshot: &Snapshot, memory_cap: usize) -> Self {
        let mut store = Store::new();
        Self {
            root: store.plant(&snapshot.cells),
            store,
            cells: snapshot.cells.clone().into(),
            kernels: Kernel::pair(snapshot),
            alternates: snapshot.rule.alternates(),
            odd: false,
            ceiling: 0,
            pinned: Vec::new(),
            collector: None,
            memory_cap,
        }
    }

    fn view(&self) -> &Cells {
        self.cells.get_or_init(|| Cells::copy_of(&self.store, self.root))
    }

    fn replant(&mut self, root: Root) {
        self.root = root;
        self.cells.take();
        self.pinned.clear();
    }

    /// The bytes that may still be taken. A sixteenth is kept back for marks and for growing. A
    /// collection makes room by shrinking the tables; the freed squares are reused at no cost.
    fn room(&self) -> usize {
        (self.memory_cap - self.memory_cap / 16).saturating_sub(self.store.memory())
    }

    /// The low digits of a distance go first, while the pattern is still small.
    fn power(&self, left: &Generation) -> u32 {
        left.trailing_zeros().map_or(0, |zeros| zeros.min(self.ceiling.into()) as u32)
    }

    fn attempt(&mut self, run: &mut Run) -> Result<(), Error> {
        let power = self.power(&run.left);
        // Room for the pattern to grow at the speed of light, and still lie in the middle half.
        let start = self.store.padded_to(self.root, (self.root.level + 2).max(power + 3));
        let cost = FUTURE_COST + 3 * self.kernels[0].cost();
        let fuel = (run.budget.left() / cost).min((self.room() / FUTURE_BYTES) as u64) as i64 + 1;
        self.pinned.clear();
        let Self { store, kernels, pinned, odd, .. } = self;
        let mut leap = Leap { store, kernels, power, odd: *odd, fuel, pinned };
        let future = leap.future(start.id, start.level);
        run.budget.spend(fuel.abs_diff(leap.fuel) * cost + u64::from(start.level));
        let Some(id) = future else {
            self.pinned.push(start.id);
            return Ok(());
        };
        let root = self.store.trimmed(Root { id, level: start.level - 1 });
        if root.level > PLANE_LEVEL {
            // Shorter steps then find the last generation that fits.
            self.ceiling = power.checked_sub(1).ok_or(Error::EdgeOfCoordinates)?;
            return Ok(());
        }
        if root != self.root {
            self.replant(root);
        }
        run.left -= Generation::from(1u32) << power;
        self.ceiling = self.ceiling.max(power + 1);
        if power == 0 && self.alternates {
            self.kernels.swap(0, 1);
            self.odd = !self.odd;
        }
        Ok(())
    }

    /// Goes on with the collection. If it frees too little, futures go too, and steps get shorter.
    fn collect(&mut self, budget: &mut Budget, power: u32) -> Result<(), Error> {
        let Some(done) =
            self.collector.take_if(|collector| collector.work(&mut self.store, budget))
        else {
            return Ok(());
        };
        if self.room() >= self.memory_cap / 10 {
            return Ok(());
        }
        if !done.keeps_futures {
            return Err(Error::memory_cap(self.memory_cap));
        }
        self.pinned.clear();
        self.collector = Some(Collector::new(&self.store, vec![self.root.id], false));
        self.ceiling = power.checked_sub(1).ok_or(Error::memory_cap(self.memory_cap))?;
        Ok(())
    }

    /// A square with one cell changed. `x` and `y` count from its corner, modulo its side.
    fn with_cell(&mut self, id: Id, level: u32, [x, y]: [u64; 2], alive: bool) -> Id {
        if level == LEAF_LEVEL {
            let (mut leaf, y) = (self.store.leaf(id), y as usize % 16);
            leaf[y] = leaf[y] & !(1 << (x % 16)) | u16::from(alive) << (x % 16);
            return self.store.make_leaf(leaf);
        }
        let (mut quad, quarter) =
            (self.store.quad(id), (x >> (level - 1) & 1 | (y >> (level - 1) & 1) << 1) as usize);
        quad[quarter] = self.with_cell(quad[quarter], level - 1, [x, y], alive);
        self.store.make_node(quad)
    }
}

impl Engine for HashLife {
    fn set(&mut self, cell: Point, alive: bool) -> Result<(), Error> {
        if let Some(mut collector) = self.collector.take() {
            collector.work(&mut self.store, &mut Budget::unlimited());
        }
        let root = self.store.padded_to(self.root, PLANE_LEVEL);
        let place = [cell.x, cell.y].map(|at| at.abs_diff(Rect::PLANE.left));
        let id = self.with_cell(root.id, root.level, place, alive);
        let root = self.store.trimmed(Root { id, ..root });
        self.replant(root);
        Ok(())
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        while run.goes_on() {
            if self.collector.is_some() {
                self.collect(run.budget, self.power(&run.left))?;
            } else if self.room() < 16 * FUTURE_BYTES {
                let roots = self.pinned.iter().copied().chain([self.root.id]).collect();
                self.collector = Some(Collector::new(&self.store, roots, true));
            } else {
                self.attempt(run)?;
            }
        }
        Ok(())
    }

    fn stride(&self, left: &Generation) -> Generation {
        Generation::from(1u32) << self.power(left)
    }

    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.view().scan(area, visit);
    }

    fn memory(&self) -> usize {
        self.store.memory()
    }

    fn population(&self) -> u128 {
        self.view().population()
    }

    fn bounds(&self) -> Option<Rect> {
        self.view().bounds()
    }

    fn picture(&self, window: Window) -> Picture {
        self.view().picture(window)
    }

    fn cells(&self) -> Cells {
        self.view().clone()
    }
}
