//! Which objects a pattern holds.

use std::cmp::Reverse;
use std::rc::Rc;

use indexmap::IndexMap;

use super::clusters::clusters;
use super::flatten::bounds;
use super::identity::{ACTIVE, Identity, Kind, OVERSIZED};
use super::object_finder::{Group, MAX_SHARE, ObjectFinder};
use super::orbit::Dynamics;
use crate::job::{Boxed, Job, JobContext, finish};
use crate::limits::CENSUS_CELLS;
use crate::{Budget, Error, Life, Point, Rect, Rule, Snapshot};

/// One object of a census.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// What it is: [`Kind::Unsettled`] for a cluster of cells that are still active.
    pub identity: Rc<Identity>,
    /// The box around its cells, which spans the world if it lies across a seam.
    /// [`Life::size_of`] gives its true size.
    pub bounds: Rect,
    /// Its first live cell in reading order.
    pub cell: Point,
    /// How many live cells it has now.
    pub population: u64,
}

/// The objects in a pattern. Every live cell is in exactly one.
///
/// ```
/// use life::{Life, Pattern};
///
/// let ash = Pattern::parse(b"2o5b2o5b3o$2o5b2o!")?;
/// let census = Life::new(&ash.snapshot)?.census()?;
/// let counts = census.counts().into_iter().map(|(_, identity, count)| (identity.name, count));
/// assert!(counts.eq([(Some("block"), 2), (Some("blinker"), 1)]));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Census {
    /// In reading order of their first cells.
    pub objects: Vec<Object>,
}

impl Census {
    /// The key of the active cells among the [counts](Census::counts). No apgcode looks like it.
    pub const ACTIVE: &str = ACTIVE;

    /// The key of the objects that are too wide or too slow to be given an apgcode.
    pub const OVERSIZED: &str = OVERSIZED;

    /// The objects grouped by [key](Identity::key), commonest first, and then any active clusters
    /// as one group.
    pub fn kinds(&self) -> Vec<Vec<&Object>> {
        let mut kinds = IndexMap::<_, Vec<&Object>, foldhash::fast::RandomState>::default();
        for object in &self.objects {
            kinds.entry(object.identity.key()).or_default().push(object);
        }
        kinds.sort_by_cached_key(|&key, all| (key == Self::ACTIVE, Reverse(all.len()), key));
        kinds.into_values().collect()
    }

    /// How many cells are still active.
    pub fn active_cells(&self) -> u64 {
        let clusters = self.objects.iter().filter(|it| it.identity.kind == Kind::Unsettled);
        clusters.map(|cluster| cluster.population).sum()
    }

    /// Each of the [kinds](Census::kinds) with its key and how many there are: of cells under
    /// [`Census::ACTIVE`], and of objects under any other.
    pub fn counts(&self) -> Vec<(&str, &Identity, u64)> {
        let count = |all: &[&Object]| match all[0].identity.kind {
            Kind::Unsettled => self.active_cells(),
            _ => all.len() as u64,
        };
        self.kinds()
            .iter()
            .map(|all| (all[0].identity.key(), &*all[0].identity, count(all)))
            .collect()
    }

    /// The census of a game that passes [`Life::check_census`], as the work of a [`Job`].
    #[inline(never)]
    pub fn take_in_slices<'a>(snapshot: &'a Snapshot, ctx: &'a JobContext) -> Boxed<'a, Self> {
        Box::pin(async move { Self::of(&find_objects(snapshot, MAX_SHARE, ctx).await) })
    }

    /// All its cells as one object.
    pub(super) fn into_one(self, identity: Identity) -> Self {
        let whole = self.objects.into_iter().reduce(|all, next| Object {
            bounds: all.bounds.union(next.bounds),
            population: all.population + next.population,
            ..all
        });
        Self { objects: Vec::from_iter(whole.map(|it| Object { identity: identity.into(), ..it })) }
    }

    pub(super) fn of(objects: &[Group]) -> Self {
        let unsettled = Rc::new(Identity::UNSETTLED);
        let object = |group: &Group| Object {
            identity: Rc::clone(group.identity().unwrap_or(&unsettled)),
            bounds: bounds(&group.cells),
            cell: group.cells.iter().copied().min_by_key(Point::reading_order).unwrap_or_default(),
            population: group.cells.len() as u64,
        };
        let mut objects = Vec::from_iter(objects.iter().map(object));
        objects.sort_unstable_by_key(|object| object.cell.reading_order());
        Self { objects }
    }
}

/// Every object and every active cluster, in no order. `compound_effort` is that of an
/// [`ObjectFinder`].
pub(super) async fn find_objects(
    snapshot: &Snapshot,
    compound_effort: usize,
    ctx: &JobContext,
) -> Vec<Group> {
    let cells = snapshot.live().to_vec();
    ctx.spend(cells.len()).await;
    let Some(dynamics) = Dynamics::ignoring_walls(snapshot) else {
        return clusters(snapshot.world, cells, ctx).await.into_iter().map(Group::active).collect();
    };
    let mut finder = ObjectFinder::new(dynamics, ctx);
    finder.compound_effort = compound_effort;
    let groups = finder.groups(cells, false).await.unwrap_or_default();
    let mut objects = finder.objects(groups).await;
    if let Some(walls) = snapshot.walls().ok().filter(|walls| !walls.is_empty()) {
        objects.iter_mut().for_each(|object| object.check_walls(&walls, snapshot.world));
    }
    objects
}

/// A census that is taken in slices.
///
/// ```
/// use life::{Budget, CensusTaker, Pattern};
///
/// let mut taker = CensusTaker::new(&Pattern::parse(b"2o5b3o$2o!")?.snapshot)?;
/// let census = loop {
///     if let Some(census) = taker.work(&mut Budget::new(100)) {
///         break census;
///     }
/// };
/// assert_eq!(census.objects.len(), 2);
/// # Ok::<(), life::Error>(())
/// ```
pub struct CensusTaker(Job<Census>);

impl CensusTaker {
    /// Begins a census. Cells outside the snapshot's world are left out.
    ///
    /// # Errors
    ///
    /// - [`Error::RuleNotBinary`] unless the rule has two states, or only marks besides.
    /// - [`Error::TooManyForCensus`] if there are more than [`CENSUS_CELLS`] live cells.
    /// - Those of [`Cells::cropped`](crate::Cells::cropped).
    pub fn new(snapshot: &Snapshot) -> Result<Self, Error> {
        let snapshot = snapshot.with_cells(snapshot.cells.cropped(snapshot.world.area())?);
        check(&snapshot.rule, snapshot.live().population())?;
        Ok(Self(Job::new(async move |ctx| Census::take_in_slices(&snapshot, ctx).await)))
    }

    /// Works until the budget is spent. The call that finishes the census gives it.
    pub fn work(&mut self, budget: &mut Budget) -> Option<Census> {
        self.0.work(budget)
    }
}

impl Life {
    /// The objects among the live cells. See [`Census`] for an example.
    ///
    /// # Errors
    ///
    /// Those of [`CensusTaker::new`].
    pub fn census(&self) -> Result<Census, Error> {
        self.check_census()?;
        Ok(finish(async |ctx| Census::take_in_slices(&self.snapshot(), ctx).await))
    }

    /// Whether it can have a census, found without copying its cells.
    ///
    /// # Errors
    ///
    /// Those of [`CensusTaker::new`].
    pub fn check_census(&self) -> Result<(), Error> {
        check(self.rule(), self.population())
    }
}

fn check(rule: &Rule, cells: u128) -> Result<(), Error> {
    rule.without_marks().require_binary()?;
    let most = CENSUS_CELLS;
    if cells > most { Err(Error::TooManyForCensus { cells, most }) } else { Ok(()) }
}
