//! Keeps the tiles, and steps those that are awake.

use foldhash::HashMap;

use super::edge::{Edge, Layout};
use super::larger::LargerKernel;
use super::planes::PlaneKernel;
use super::tile::{EVERYWHERE, Reach, Surroundings, TileKernel};
use crate::engine::with_edges::Sparse;
use crate::engine::{Engine, Run};
use crate::geometry::{Span, set_bits};
use crate::grid::{GridBuilder, StateSpan};
use crate::kernel::Block;
use crate::{Error, Family, Generation, Grid, Picture, Point, Rect, Rule, Snapshot, Window};

/// The generations between two looks for a repeat, in a world with edges.
const SEGMENT: u32 = 32;

#[derive(Clone, Default)]
struct Tile {
    place: Point,
    /// Itself and its neighbours in reading order, with 0 for one that does not exist.
    around: [u32; 9],
    is_awake: bool,
    edge: Option<Box<Edge>>,
}

#[derive(Clone)]
pub(crate) struct StateTiles {
    kernel: Box<dyn TileKernel>,
    layout: Layout,
    live_bits: u8,
    has_two_states: bool,
    /// Tile 0 is always empty, and stands for every tile that does not exist.
    tiles: Vec<Tile>,
    cells: Vec<Block>,
    index: HashMap<Point, u32>,
    free: Vec<u32>,
    edge_bytes: usize,
    /// The number of tiles at which the empty ones are next swept away.
    sweep_at: usize,
    /// The tiles that have changed, and have yet to wake those in their reach.
    changed: Vec<(u32, Reach)>,
    awake: Vec<u32>,
    /// The next generation of the awake tiles, of which the first `stepped` have been stepped.
    next: Vec<Block>,
    stepped: usize,
    memory_cap: usize,
}

fn kernel_for(rule: &Rule) -> Box<dyn TileKernel> {
    match rule.family() {
        Family::Larger(rule) => Box::new(LargerKernel::new(rule)),
        _ => Box::new(PlaneKernel::new(rule)),
    }
}

impl StateTiles {
    /// Whether the cells, expanded, are likely to fit under the cap.
    pub fn can_hold(rule: &Rule, cells: &Grid, memory_cap: usize) -> bool {
        let (kernel, bounds) = (kernel_for(rule), cells.bounds().unwrap_or_default());
        let across = |cells: u64| cells / kernel.side() as u64 + 2;
        let in_bounds = across(bounds.width()).saturating_mul(across(bounds.height()));
        let tiles = cells.occupied().occupied_leaves().min(in_bounds);
        tiles <= (memory_cap / (kernel.blocks() * size_of::<Block>() + size_of::<Tile>())) as u64
    }

    /// What a generation of 16 by 16 cells costs, in units of [`Budget`](crate::Budget).
    pub fn leaf_cost(rule: &Rule) -> f64 {
        let kernel = kernel_for(rule);
        256.0 * kernel.cost() as f64 / kernel.side().pow(2) as f64
    }

    pub fn new(snapshot: &Snapshot, memory_cap: usize) -> Self {
        let Snapshot { cells, rule, world, .. } = snapshot;
        let kernel = kernel_for(rule);
        let mut tiles = Self {
            layout: Layout { world: *world, side: kernel.side() as i64, range: rule.range() },
            live_bits: rule.live_bits(),
            has_two_states: rule.states() == 2,
            tiles: vec![Tile::default()],
            cells: vec![Block::default(); kernel.blocks()],
            kernel,
            index: HashMap::default(),
            free: Vec::new(),
            edge_bytes: 0,
            sweep_at: 0,
            changed: Vec::new(),
            awake: Vec::new(),
            next: Vec::new(),
            stepped: 0,
            memory_cap,
        };
        cells.scan(&mut |span| span.cells().for_each(|(cell, state)| _ = tiles.put(cell, state)));
        tiles.changed.extend((1..tiles.tiles.len() as u32).map(|id| (id, EVERYWHERE)));
        tiles
    }

    fn blocks_of(&self, id: u32) -> std::ops::Range<usize> {
        let blocks = self.kernel.blocks();
        id as usize * blocks..(id as usize + 1) * blocks
    }

    /// Sets a cell, and gives its tile.
    fn put(&mut self, cell: Point, state: u8) -> u32 {
        let (place, x, y) = self.layout.locate(cell);
        let id = self.index.get(&place).copied().unwrap_or_else(|| self.add_tile(place));
        let blocks = self.blocks_of(id);
        self.kernel.set(&mut self.cells[blocks], x, y, state);
        id
    }

    fn add_tile(&mut self, place: Point) -> u32 {
        let id = self.free.pop().unwrap_or_else(|| {
            self.tiles.push(Tile::default());
            self.cells.resize(self.cells.len() + self.kernel.blocks(), Block::default());
            self.tiles.len() as u32 - 1
        });
        self.index.insert(place, id);
        let around = std::array::from_fn(|way| self.id_at(place + step(way)));
        let edge = self.layout.edge(place, &*self.kernel).map(Box::new);
        self.edge_bytes += edge.as_deref().map_or(0, Edge::memory);
        self.tiles[id as usize] = Tile { place, around, is_awake: false, edge };
        self.link(around, id);
        id
    }

    fn id_at(&self, place: Point) -> u32 {
        self.index.get(&place).copied().unwrap_or(0)
    }

    /// Tells these tiles what lies between them.
    fn link(&mut self, around: [u32; 9], id: u32) {
        for (way, neighbour) in around.into_iter().enumerate().filter(|it| it.1 != 0) {
            self.tiles[neighbour as usize].around[8 - way] = id;
        }
    }

    /// Frees the empty tiles that are not about to be stepped.
    fn sweep(&mut self) {
        for id in 1..self.tiles.len() as u32 {
            let Tile { place, around, is_awake, .. } = self.tiles[id as usize];
            if around[4] == id
                && !is_awake
                && self.cells[self.blocks_of(id)].iter().all(Block::is_empty)
            {
                self.link(around, 0);
                self.edge_bytes -= self.tiles[id as usize].edge.take().map_or(0, |it| it.memory());
                self.index.remove(&place);
                self.free.push(id);
            }
        }
        self.sweep_at = self.index.len() * 3 / 2 + 16;
    }

    fn wake(&mut self, id: u32) {
        if !std::mem::replace(&mut self.tiles[id as usize].is_awake, true) {
            self.awake.push(id);
        }
    }

    /// Wakes the tile at a place, which is made if need be.
    #[cold]
    fn wake_at(&mut self, place: Point) -> Result<(), Error> {
        let id = match self.id_at(place) {
            0 if !Rect::PLANE.encloses(self.layout.area(place)) => Err(Error::EdgeOfCoordinates),
            0 if !self.layout.has_tile(place) => return Ok(()),
            0 => self.check_memory().map(|()| self.add_tile(place)),
            id => Ok(id),
        };
        id.map(|id| self.wake(id))
    }

    /// The arrays may double as they grow.
    fn check_memory(&self) -> Result<(), Error> {
        let is_full = self.free.is_empty() && self.memory() > self.memory_cap / 2;
        if is_full { Err(Error::memory_cap(self.memory_cap)) } else { Ok(()) }
    }

    /// Wakes every tile that a change has reached. After an error it can be tried again.
    fn wake_all(&mut self) -> Result<(), Error> {
        while let Some(&(id, reach)) = self.changed.last() {
            let Tile { place, around, .. } = self.tiles[id as usize];
            for way in set_bits(reach) {
                match around[way] {
                    0 => self.wake_at(place + step(way))?,
                    neighbour => self.wake(neighbour),
                }
            }
            if let Some(edge) = &self.tiles[id as usize].edge {
                edge.across.clone().into_iter().try_for_each(|place| self.wake_at(place))?;
            }
            self.changed.pop();
        }
        Ok(())
    }

    /// Steps the awake tiles while the budget lasts, and says whether it has stepped them all.
    fn step_tiles(&mut self, run: &mut Run) -> bool {
        let (blocks, cost) = (self.kernel.blocks(), self.kernel.cost());
        if self.next.len() < self.awake.len() * blocks {
            self.next.resize(self.awake.len() * blocks, Block::default());
        }
        let mut sources = Vec::new();
        while let Some(&id) = self.awake.get(self.stepped).filter(|_| run.goes_on()) {
            let Tile { around, edge, .. } = &self.tiles[id as usize];
            if let Some(edge) = edge {
                sources.clear();
                sources.extend(edge.across.iter().map(|&place| self.id_at(place)));
            }
            let ghosts = edge.as_ref().map_or(&[][..], |edge| &edge.ghosts);
            let next = &mut self.next[self.stepped * blocks..][..blocks];
            let input = Surroundings { tiles: &self.cells, around, ghosts, sources: &sources };
            self.kernel.step(input, next, run.processor.width);
            for (block, inside) in next.iter_mut().zip(edge.iter().flat_map(|edge| &edge.inside)) {
                *block = Block::from_fn(|word| block.0[word] & inside.0[word]);
            }
            self.stepped += 1;
            run.budget.spend(cost + ghosts.len() as u64 / 8);
        }
        self.stepped == self.awake.len()
    }

    /// Makes the next generation the present.
    fn finish_step(&mut self) {
        let blocks = self.kernel.blocks();
        for (id, next) in self.awake.drain(..).zip(self.next.chunks_exact(blocks)) {
            self.tiles[id as usize].is_awake = false;
            let reach =
                self.kernel.replace(&mut self.cells[id as usize * blocks..][..blocks], next);
            if reach != 0 {
                self.changed.push((id, reach));
            }
        }
        self.stepped = 0;
    }

    /// Visits the occupied cells of the tiles that touch `area`.
    fn each_span(&self, area: Rect, visit: &mut dyn FnMut(StateSpan)) {
        let (layout, side) = (self.layout, self.kernel.side());
        for (id, tile) in (0..).zip(&self.tiles).skip(1) {
            let blocks = &self.cells[self.blocks_of(id)];
            let is_wanted =
                tile.edge.is_some() || layout.area(tile.place).intersection(area).is_some();
            if !is_wanted || blocks.iter().all(Block::is_empty) {
                continue;
            }
            for y in 0..side {
                for x in (0..side).step_by(32) {
                    let planes = self.kernel.row(blocks, x, y);
                    if planes.iter().any(|&bits| bits != 0) {
                        visit(StateSpan { start: layout.cell(tile.place, x, y), planes });
                    }
                }
            }
        }
    }
}

/// The step to one of the nine tiles around and at a place.
fn step(way: usize) -> Point {
    Point::new(way as i64 % 3 - 1, way as i64 / 3 - 1)
}

impl Engine for StateTiles {
    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn set(&mut self, cell: Point, state: u8) -> Result<(), Error> {
        if self.id_at(self.layout.locate(cell).0) == 0 {
            if state == 0 {
                return Ok(());
            }
            self.check_memory()?;
        }
        self.stepped = 0;
        let change = (self.put(cell, state), EVERYWHERE);
        if self.changed.last() != Some(&change) {
            self.changed.push(change);
        }
        Ok(())
    }

    fn advance(&mut self, run: &mut Run) -> Result<(), Error> {
        while run.goes_on() {
            self.wake_all()?;
            if self.awake.is_empty() {
                run.left = Generation::ZERO;
            } else if self.index.len() > self.sweep_at {
                run.budget.spend(self.cells.len() as u64 / 4);
                self.sweep();
            } else if self.step_tiles(run) {
                self.finish_step();
                run.left -= 1u32;
            }
        }
        Ok(())
    }

    fn scan(&self, area: Rect, visit: &mut dyn FnMut(Span)) {
        self.each_span(area, &mut |span| {
            span.with_any(u8::MAX).within(area).into_iter().for_each(&mut *visit)
        });
    }

    fn memory(&self) -> usize {
        let index = self.index.capacity() * (size_of::<(Point, u32)>() + 1);
        size_of_val(&*self.cells)
            + size_of_val(&*self.next)
            + size_of_val(&*self.tiles)
            + index
            + self.edge_bytes
    }

    fn population(&self) -> u128 {
        let mut population = 0;
        self.each_span(Rect::PLANE, &mut |span| {
            population += u64::from(span.with_any(self.live_bits).bits.count_ones())
        });
        population.into()
    }

    fn picture(&self, window: Window) -> Picture {
        let mut picture = Picture::blank(window);
        self.each_span(window.area(), &mut |span| match self.has_two_states {
            true => picture.mark_span(span.with_any(1)),
            false => span.paint(&mut picture),
        });
        picture
    }

    fn cells(&self) -> Grid {
        let mut builder = GridBuilder::default();
        self.each_span(Rect::PLANE, &mut |span| builder.add(span));
        builder.finish()
    }
}

impl Sparse for StateTiles {
    fn segment(&mut self, run: &mut Run) -> Result<bool, Error> {
        // Segments end at the same generations however the work is sliced.
        let after = (&run.left - 1u32) / SEGMENT * SEGMENT;
        run.left -= &after;
        let outcome = self.advance(run);
        let is_over = run.left == Generation::ZERO;
        if !self.changed.is_empty() || !self.awake.is_empty() {
            run.left += after;
        }
        outcome.map(|()| is_over)
    }
}
