//! Sorts the live cells into groups that repeat by themselves, and clusters that do not.

use std::rc::Rc;

use foldhash::{HashMap, HashSet};

use super::clusters::{TOUCH, clusters};
use super::compound::{Compound, find_compound};
use super::flatten::{FlatCell, SEAM_REACH, bounds, flatten, is_interior};
use super::identity::Identity;
use super::orbit::{Dynamics, LONGEST_PERIOD, Orbit, block};
use super::orientation::Orientation;
use super::sets::DisjointSets;
use super::split::pieces;
use crate::job::JobContext;
use crate::{Cells, Point, World};

/// The distances, in rising order, within which an active cluster is tried together with its
/// neighbours.
pub(super) const REACHES: [u32; 6] = [TOUCH, 3, 5, 8, 14, 24];

/// The effort that all active clusters share in that search, and the least and most for one.
const GATHERING_EFFORT: usize = 1_500_000;
pub(super) const MIN_SHARE: usize = 2_000;
pub(super) const MAX_SHARE: usize = 400_000;

/// The most shapes that an object finder remembers from one pattern to the next.
pub(super) const MAX_SHAPES: usize = 20_000;

/// With more active cells than this, a pattern is not worth a search for signs of having settled.
const MAX_ACTIVE: usize = 2_000;

/// A shape that repeats.
pub(super) struct Periodic {
    pub orbit: Orbit,
    pub makeup: Makeup,
}

/// Whether a shape is one object, or pieces that would each do the same alone.
pub(super) enum Makeup {
    Whole(Rc<Identity>),
    /// As indices into the first phase.
    Pieces(Vec<Vec<usize>>),
}

/// Some live cells. If they repeat, they are in the order of their first phase.
#[derive(Default)]
pub(super) struct Group {
    pub cells: Vec<Point>,
    pub periodic: Option<Rc<Periodic>>,
    /// The widest gap between its parts that was allowed for.
    pub reach: u32,
    /// The cells that are alive in any phase, unless it travels.
    envelope: Vec<Point>,
}

impl Group {
    pub fn active(cells: Vec<Point>) -> Self {
        Self { cells, ..Self::default() }
    }

    /// What it is, if it is one object that repeats.
    pub fn identity(&self) -> Option<&Rc<Identity>> {
        match &self.periodic.as_ref()?.makeup {
            Makeup::Whole(identity) => Some(identity),
            Makeup::Pieces(_) => None,
        }
    }

    /// Makes it an active cluster if a wall is beside it in any phase.
    pub fn check_walls(&mut self, walls: &Cells, world: World) {
        let around =
            |&cell: &Point| block().filter_map(move |(step, _)| world.neighbour(cell, step));
        if self.cells.iter().chain(&self.envelope).flat_map(around).any(|it| walls.contains(it)) {
            self.periodic = None;
        }
    }

    fn is_active(&self) -> bool {
        self.periodic.is_none() && !self.cells.is_empty()
    }
}

pub(super) struct ObjectFinder<'a> {
    dynamics: Dynamics,
    orientations: Vec<Orientation>,
    ctx: &'a JobContext,
    /// The most effort for one active cluster. Less makes a search that fails cheaper.
    pub max_share: usize,
    /// The effort for a run of the whole pattern, if clusters are still active after that. It is none
    /// at first.
    pub compound_effort: usize,
    /// Shapes on the plane with their first cell at the origin, and the effort each was given.
    shapes: HashMap<Vec<Point>, (usize, Option<Rc<Periodic>>)>,
}

impl<'a> ObjectFinder<'a> {
    pub fn new(dynamics: Dynamics, ctx: &'a JobContext) -> Self {
        let (orientations, shapes) = (dynamics.symmetries(), HashMap::default());
        Self { dynamics, orientations, ctx, max_share: MAX_SHARE, compound_effort: 0, shapes }
    }

    /// Every cell in one group. They must come in reading order. Groups that stay in place never act
    /// on each other. If `all_settled` is asked for, a cluster that stays active ends the search
    /// with nothing.
    pub async fn groups(&mut self, cells: Vec<Point>, all_settled: bool) -> Option<Vec<Group>> {
        let mut groups = self.clusters_alone(cells, all_settled).await?;
        if groups.iter().any(Group::is_active) {
            self.gather(&mut groups, all_settled).await;
            self.join_compound(&mut groups).await;
            groups.retain(|group| !group.cells.is_empty());
        }
        let has_failed = |groups: &[Group]| all_settled && groups.iter().any(Group::is_active);
        while !has_failed(&groups) && self.join_neighbours(&mut groups).await {}
        (!has_failed(&groups)).then_some(groups)
    }

    /// A group for each cluster, by what it does alone. If `few_active` is asked for, many active
    /// cells end the search with nothing.
    pub async fn clusters_alone(
        &mut self,
        cells: Vec<Point>,
        few_active: bool,
    ) -> Option<Vec<Group>> {
        if self.shapes.len() > MAX_SHAPES {
            self.shapes.clear();
        }
        let (mut groups, mut active) = (Vec::new(), 0);
        for cells in clusters(self.dynamics.world, cells, self.ctx).await {
            let count = cells.len();
            if few_active && active + count > MAX_ACTIVE {
                return None;
            }
            let group = self.examine(cells, TOUCH, 32 * count + 500).await;
            active += if group.is_active() { count } else { 0 };
            groups.push(group);
        }
        Some(groups)
    }

    /// Cuts each group into the objects that would do the same alone.
    pub async fn objects(&mut self, mut groups: Vec<Group>) -> Vec<Group> {
        let mut objects = Vec::with_capacity(groups.len());
        while let Some(group) = groups.pop() {
            match group.periodic.as_deref() {
                Some(Periodic { makeup: Makeup::Pieces(pieces), orbit }) => {
                    for piece in pieces {
                        let cells = piece.iter().map(|&index| group.cells[index]).collect();
                        groups.push(self.examine(cells, group.reach, orbit.effort()).await);
                    }
                }
                _ if group.cells.is_empty() => {}
                _ => objects.push(group),
            }
            self.ctx.spend(2).await;
        }
        objects
    }

    /// Finds out whether these cells repeat when left alone in their world.
    pub async fn examine(&mut self, mut cells: Vec<Point>, reach: u32, effort: usize) -> Group {
        let (dynamics, ctx) = (self.dynamics, self.ctx);
        cells.sort_unstable_by_key(Point::reading_order);
        ctx.spend(cells.len()).await;
        let mut by_edge = !is_interior(dynamics.world, bounds(&cells).grown(reach + TOUCH));
        if let Some(flat_cells) = flatten(dynamics.world, &cells, reach, ctx).await
            && let offset = flat_cells[0].place
            && let shape = flat_cells.iter().map(|flat| flat.place - offset).collect()
            && let Some(periodic) = self.cached_on_plane(shape, effort).await
        {
            let orbit = &periodic.orbit;
            let envelope = if is_interior(dynamics.world, orbit.bounds().moved(offset).grown(1)) {
                Some(orbit.phases.iter().flatten().map(|&place| place + offset).collect())
            } else {
                dynamics.follow(orbit, &flat_cells, offset, ctx).await
            };
            ctx.spend(orbit.effort() / 8).await;
            if let Some(envelope) = envelope {
                let envelope = if orbit.step == Point::ORIGIN { envelope } else { Vec::new() };
                let cells = flat_cells.iter().map(|flat| flat.cell).collect();
                return Group { cells, periodic: Some(periodic), reach, envelope };
            }
            by_edge = true;
        }
        if by_edge {
            return self.examine_in_world(cells, reach, effort).await;
        }
        Group { cells, reach, ..Group::default() }
    }

    /// The same for cells in reading order that may repeat only thanks to an edge or a seam.
    async fn examine_in_world(&self, cells: Vec<Point>, reach: u32, effort: usize) -> Group {
        let periodic = self.find_periodic(self.dynamics, cells.clone(), effort).await;
        let envelope =
            periodic.as_ref().map(|periodic| periodic.orbit.phases.concat()).unwrap_or_default();
        Group { cells, periodic, reach, envelope }
    }

    async fn cached_on_plane(&mut self, shape: Vec<Point>, effort: usize) -> Option<Rc<Periodic>> {
        match self.shapes.get(&shape) {
            Some((tried, periodic)) if periodic.is_some() || *tried >= effort => periodic.clone(),
            _ => {
                let periodic =
                    self.find_periodic(self.dynamics.on_plane(), shape.clone(), effort).await;
                self.shapes.insert(shape, (effort, periodic.clone()));
                periodic
            }
        }
    }

    async fn find_periodic(
        &self,
        dynamics: Dynamics,
        cells: Vec<Point>,
        effort: usize,
    ) -> Option<Rc<Periodic>> {
        let orbit = dynamics.orbit(cells, effort, self.ctx).await?;
        let makeup = match pieces(&dynamics, &orbit, self.ctx).await {
            pieces if pieces.len() > 1 => Makeup::Pieces(pieces),
            _ => Makeup::Whole(
                Identity::of(&orbit, &dynamics, &self.orientations, self.ctx).await.into(),
            ),
        };
        Some(Rc::new(Periodic { orbit, makeup }))
    }

    /// Tries each active cluster with ever more of its surroundings, since in some phases an object
    /// lies in parts that are far from each other. The groups that are taken in are left empty.
    async fn gather(&mut self, groups: &mut [Group], until_failure: bool) {
        let mut owners = HashMap::default();
        for (index, group) in groups.iter().enumerate() {
            owners.extend(group.cells.iter().map(|&cell| (cell, index)));
            self.ctx.spend(group.cells.len() / 2).await;
        }
        let clusters = groups.iter().filter(|group| group.is_active()).count();
        let share = (GATHERING_EFFORT / clusters).min(self.max_share).max(MIN_SHARE) as u64;
        for index in 0..groups.len() {
            if !groups[index].is_active() {
                continue;
            }
            let (end, mut tried) = (self.ctx.spent() + share, Vec::new());
            'search: for reach in REACHES {
                let Some(choices) = self.candidates(groups, &owners, index, reach, end).await
                else {
                    break;
                };
                for members in choices {
                    if tried.contains(&members) {
                        continue;
                    }
                    let cells = members.iter().flat_map(|&it| &groups[it].cells).copied().collect();
                    let effort = end.saturating_sub(self.ctx.spent()) as usize / 4;
                    let group = self.examine(cells, reach, effort).await;
                    if group.periodic.is_some() {
                        owners.extend(group.cells.iter().map(|&cell| (cell, index)));
                        members.iter().for_each(|&member| groups[member] = Group::default());
                        groups[index] = group;
                        break 'search;
                    }
                    tried.push(members);
                }
            }
            if until_failure && groups[index].is_active() {
                return;
            }
        }
    }

    /// Makes one group of the active clusters and all that they need, if together they repeat. The
    /// groups that are taken in are left empty.
    async fn join_compound(&mut self, groups: &mut [Group]) {
        let active = Vec::from_iter((0..groups.len()).filter(|&it| groups[it].is_active()));
        let Some(&first) = active.first() else { return };
        let all = Vec::from_iter(groups.iter().map(|group| &group.cells[..]));
        let found = find_compound(&self.dynamics, &all, &active, self.compound_effort, self.ctx);
        let Some(Compound { members, effort }) = found.await else { return };
        let cells = members.iter().flat_map(|&member| all[member]).copied().collect();
        let mut group = self.examine(cells, SEAM_REACH, effort).await;
        if group.is_active() {
            // Its spaceships may end at an edge that none is near just now.
            group = self.examine_in_world(group.cells, SEAM_REACH, effort).await;
        }
        members.iter().for_each(|&member| groups[member] = Group::default());
        groups[first] = group;
    }

    /// Three candidate sets of groups that may form one object with the cluster `first`: the active
    /// clusters within `reach` of it or of each other; those plus the stationary objects near them;
    /// and those plus the spaceships too. `None` if the effort spent passes `end` first.
    async fn candidates(
        &self,
        groups: &[Group],
        owners: &HashMap<Point, usize>,
        first: usize,
        reach: u32,
        end: u64,
    ) -> Option<[Vec<usize>; 3]> {
        let (mut seen, mut waiting) = (HashSet::from_iter([first]), vec![first]);
        while let Some(cluster) = waiting.pop() {
            for &cell in &groups[cluster].cells {
                let effort = FlatCell::at(cell).around(self.dynamics.world, reach, |near| {
                    let new = owners.get(&near.cell).filter(|&&owner| seen.insert(owner));
                    waiting.extend(new.filter(|&&owner| groups[owner].is_active()));
                });
                self.ctx.spend(effort).await;
                if self.ctx.spent() > end {
                    return None;
                }
            }
        }
        let mut all = Vec::from_iter(seen);
        all.sort_unstable();
        let with = |also: fn(&Group) -> bool| {
            all.iter().copied().filter(|&it| groups[it].is_active() || also(&groups[it])).collect()
        };
        Some([with(|_| false), with(|group| !group.envelope.is_empty()), with(|_| true)])
    }

    /// Examines together the groups that touch in some phase, and says whether there were any.
    async fn join_neighbours(&mut self, groups: &mut Vec<Group>) -> bool {
        let (mut sets, mut owners) = (DisjointSets::new(groups.len()), HashMap::default());
        let mut reached = Vec::new();
        for (index, group) in groups.iter().enumerate() {
            for &cell in &group.envelope {
                let owner = owners.insert(cell, index);
                sets.join(index, owner.unwrap_or(index));
                // Still lifes that touch are in one group from the start.
                if owner != Some(index) && group.envelope.len() > group.cells.len() {
                    reached.push((cell, index));
                }
                self.ctx.spend(1).await;
            }
        }
        for (cell, index) in reached {
            let effort = FlatCell::at(cell).around(self.dynamics.world, TOUCH, |near| {
                if let Some(&owner) = owners.get(&near.cell) {
                    sets.join(index, owner);
                }
            });
            self.ctx.spend(effort).await;
        }
        let mut apart = std::mem::take(groups);
        for members in sets.lists(apart.len()) {
            if let [only] = members[..] {
                groups.push(std::mem::take(&mut apart[only]));
                continue;
            }
            let members = || members.iter().map(|&member| &apart[member]);
            let orbits = || members().filter_map(|group| Some(&group.periodic.as_ref()?.orbit));
            let fits = |period: &usize| orbits().all(|it| period.is_multiple_of(it.phases.len()));
            let period = (1..LONGEST_PERIOD).find(fits).unwrap_or(LONGEST_PERIOD);
            let population: usize = orbits().map(|it| it.effort().div_ceil(it.phases.len())).sum();
            let cells = members().flat_map(|group| &group.cells).copied().collect();
            let reach = members().map(|group| group.reach).fold(REACHES[3], u32::max);
            groups.push(self.examine(cells, reach, period.saturating_mul(population)).await);
        }
        groups.len() < apart.len()
    }
}
