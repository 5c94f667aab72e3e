//! The measures of a pattern, as the Life Lexicon defines them.

use super::destiny::Destiny;
use super::flatten::{bounds, flat_shapes, laid_flat};
use super::gun::Gun;
use super::identity::{Identity, find_orbit};
use super::orbit::{Dynamics, MAX_EFFORT, Orbit};
use super::orientation::Orientation;
use super::state_orbit::StateOrbit;
use crate::job::{Boxed, JobContext, finish};
use crate::limits::CENSUS_CELLS;
use crate::{Cells, Life, Point, Rect, Snapshot, World};

/// The most work that goes into what a pattern becomes, about two seconds' worth.
const MAX_WORK: u64 = 60_000_000;

/// In a world with edges, the test for a gun on the plane gets this fraction of the work.
const GUN_SHARE: u64 = 8;

/// What a pattern is, its measures, and what it becomes. What does not apply is `None`.
///
/// ```
/// use life::{Life, Pattern};
///
/// let glider = Life::new(&Pattern::parse(b"bo$2bo$3o!")?.snapshot)?.profile();
/// assert_eq!((glider.period, glider.modulus, glider.heat), (Some(4), Some(2), Some(4.0)));
/// assert_eq!(glider.speed().as_deref(), Some("c/4"));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Profile {
    /// As [`Life::identify`] gives it, but with a name under other rules too. A gun is unsettled.
    pub identity: Identity,
    /// The gun that it is as it stands.
    pub gun: Option<Gun>,
    /// The generations until it comes back. For a gun, until the gun without its streams does.
    pub period: Option<u64>,
    /// Its *mod*: the generations until it comes back, perhaps turned or mirrored. What depends on
    /// a seam has none, nor has a pattern with more than two states.
    pub modulus: Option<u64>,
    /// How many cells change state in a generation, on average.
    pub heat: Option<f64>,
    /// Of the cells that are ever alive, the share that change. A spaceship has none.
    pub volatility: Option<f64>,
    /// The least and the greatest population in a period. A gun's streams are left out.
    pub population: Option<[u64; 2]>,
    /// The width and height of its bounding box. That holds every phase of an oscillator, or of a
    /// gun without its streams, and any one phase of a spaceship.
    pub size: Option<[u64; 2]>,
    /// The cells of an oscillator that change. It is empty unless it oscillates in its own world.
    pub rotor: Cells,
    /// The same for the cells that are always alive.
    pub stator: Cells,
    /// Whether it is all this only on the plane, since the edges of its own world change it.
    pub only_on_plane: bool,
    /// What it becomes in its own world, if it does not stay as it is and that can be found.
    pub destiny: Option<Destiny>,
}

impl Profile {
    /// What the console and the `life` command call its kind: that of its identity, or "gun".
    pub fn kind_name(&self) -> &'static str {
        if self.gun.is_some() { "gun" } else { self.identity.kind.name() }
    }

    /// Its common name.
    pub fn name(&self) -> Option<&'static str> {
        self.gun.as_ref().map_or(self.identity.name, |gun| gun.name)
    }

    /// A spaceship's speed in lowest terms, such as `c/4`, `2c/5` or `(2,1)c/6`.
    pub fn speed(&self) -> Option<String> {
        self.identity.speed()
    }

    /// [`Life::profile`] as the work of a [`Job`](crate::Job). With a `divisor` above 1 it gives up
    /// that many times sooner.
    #[inline(never)]
    pub fn take_in_slices<'a>(
        state: &'a Snapshot,
        divisor: u64,
        ctx: &'a JobContext,
    ) -> Boxed<'a, Self> {
        Box::pin(Self::take(state, divisor.max(1), ctx))
    }

    async fn take(state: &Snapshot, divisor: u64, ctx: &JobContext) -> Self {
        let state = &state.without_marks();
        let mut profile = Self {
            identity: if state.live().is_empty() { Identity::EMPTY } else { Identity::UNSETTLED },
            gun: None,
            period: None,
            modulus: None,
            heat: None,
            volatility: None,
            population: None,
            // A cube's faces do not lie in one rectangle.
            size: state.live().bounds().filter(|_| state.world.cube().is_none()).map(size_of),
            rotor: Cells::default(),
            stator: Cells::default(),
            only_on_plane: false,
            destiny: None,
        };
        if !(1..=CENSUS_CELLS).contains(&state.live().population()) {
            return profile;
        }
        let (work, effort) = (MAX_WORK / divisor, MAX_EFFORT / divisor as usize);
        // Finding its destiny is much faster, and usually rules out an orbit on the plane.
        let destiny = Destiny::find_in_slices(state, work, ctx).await;
        let stays = destiny.as_ref().map(|it| matches!(it, Destiny::Ash(ash) if ash.lifespan == 0));
        let is_on_plane = state.world == World::INFINITE;
        if (stays != Some(false) || !is_on_plane) && profile.measure(state, effort, ctx).await {
            profile.only_on_plane |= stays == Some(false);
            profile.destiny = destiny.filter(|_| profile.only_on_plane);
            return profile;
        }
        let on_plane = if is_on_plane || state.rule.binary().is_none() {
            destiny.clone()
        } else if let Some(cells) = laid_flat(state.world, &state.live().to_vec(), ctx).await {
            let loose =
                Snapshot { world: World::INFINITE, ..state.with_cells(Cells::from_iter(cells)) };
            Destiny::find_in_slices(&loose, work / GUN_SHARE, ctx).await
        } else {
            None
        };
        if let Some(Destiny::Gun(gun)) = on_plane
            && gun.since == state.generation
        {
            let body = gun.body(ctx).await;
            profile.population = body.as_ref().map(|it| it.population);
            profile.size = body.map(|it| size_of(it.bounds));
            profile.period = Some(gun.period);
            profile.gun = Some(gun);
            profile.only_on_plane = !is_on_plane;
        }
        Self { destiny, ..profile }
    }

    /// Takes the measures of a pattern that comes back, and says whether it does.
    async fn measure(&mut self, state: &Snapshot, effort: usize, ctx: &JobContext) -> bool {
        if let Some(own) = Dynamics::of(state) {
            let cells = state.live().to_vec();
            let Some((orbit, dynamics)) = find_orbit(own, cells.clone(), effort, ctx).await else {
                return false;
            };
            self.measure_orbit(&orbit, &dynamics, (own, cells), ctx).await;
            return true;
        }
        let Some(orbit) = StateOrbit::find(state, effort, ctx).await else { return false };
        let Ok((heat, parts)) = orbit.changes(ctx).await else { return false };
        self.identity = Identity::without_code(orbit.period(), orbit.step);
        self.heat = Some(heat);
        self.measure_phases(&orbit.outline());
        if orbit.step == Point::ORIGIN {
            self.size = self.size.and(Some(size_of(orbit.outline().bounds())));
            self.volatility = Some(volatility(&parts));
            [self.rotor, self.stator] = parts;
        }
        true
    }

    /// The period, the population and a spaceship's size.
    fn measure_phases(&mut self, orbit: &Orbit) {
        self.period = Some(orbit.phases.len() as u64);
        let counts = || orbit.phases.iter().map(|phase| phase.len() as u64);
        self.population = counts().min().zip(counts().max()).map(Into::into);
        if orbit.step != Point::ORIGIN {
            let sizes = orbit.phases.iter().map(|phase| size_of(bounds(phase)));
            self.size = sizes.reduce(|a, b| [a[0].max(b[0]), a[1].max(b[1])]);
        }
    }

    /// `own` and `cells` are the pattern in its own world.
    async fn measure_orbit(
        &mut self,
        orbit: &Orbit,
        dynamics: &Dynamics,
        (own, cells): (Dynamics, Vec<Point>),
        ctx: &JobContext,
    ) {
        self.identity = Identity::of(orbit, dynamics, &dynamics.symmetries(), ctx).await;
        self.modulus = (!dynamics.is_on_seam(orbit)).then(|| modulus(orbit, dynamics));
        self.heat = Some(heat(orbit, ctx).await);
        self.measure_phases(orbit);
        if orbit.step != Point::ORIGIN {
            return;
        }
        self.size = size_of_all_phases(orbit, dynamics, ctx).await;
        let mut parts = rotor_and_stator(orbit, ctx).await;
        self.volatility = Some(volatility(&parts));
        // The orbit may be of the cells laid flat, and these must be where the world has them.
        if dynamics.world != own.world {
            let own = own.orbit(cells, orbit.effort(), ctx).await;
            let Some(own) = own.filter(|own| own.effort() == orbit.effort()) else {
                self.only_on_plane = true;
                return;
            };
            parts = rotor_and_stator(&own, ctx).await;
        }
        [self.rotor, self.stator] = parts;
    }
}

fn volatility(parts: &[Cells; 2]) -> f64 {
    let [rotor, stator] = parts.each_ref().map(|cells| cells.population() as f64);
    rotor / (rotor + stator)
}

fn size_of(area: Rect) -> [u64; 2] {
    [area.width(), area.height()]
}

/// The smallest box that the phases have, as they are seen or joined across seams.
async fn size_of_all_phases(
    orbit: &Orbit,
    dynamics: &Dynamics,
    ctx: &JobContext,
) -> Option<[u64; 2]> {
    if !dynamics.is_on_seam(orbit) {
        return Some(size_of(orbit.bounds()));
    }
    let mut cells = orbit.phases.concat();
    cells.sort_unstable_by_key(Point::reading_order);
    cells.dedup();
    let shapes = flat_shapes(dynamics.world, &cells, ctx).await;
    shapes.iter().map(bounds).min_by_key(|area| area.area()).map(size_of)
}

/// It is the period divided by the number of times that a turn fits into a full one.
fn modulus(orbit: &Orbit, dynamics: &Dynamics) -> u64 {
    let shape = |cells: &[Point], orientation: Orientation| {
        let mut turned = Vec::from_iter(cells.iter().map(|&cell| orientation.turn(cell)));
        turned.sort_unstable_by_key(Point::reading_order);
        Vec::from_iter(turned.iter().map(|&cell| cell - turned[0]))
    };
    let (period, symmetries) = (orbit.phases.len(), dynamics.symmetries());
    let first = shape(&orbit.phases[0], Orientation::UPRIGHT);
    for parts in [6, 4, 3, 2] {
        let age = period / parts;
        if period.is_multiple_of(parts)
            && dynamics.is_in_phase(age)
            && symmetries.iter().any(|&way| shape(&orbit.phases[age], way) == first)
        {
            return age as u64;
        }
    }
    period as u64
}

async fn heat(orbit: &Orbit, ctx: &JobContext) -> f64 {
    let mut changes = 0;
    for (age, phase) in (1..).zip(&orbit.phases) {
        changes += phase.len();
        for cell in orbit.cells_at(age) {
            match phase.binary_search_by_key(&cell.reading_order(), Point::reading_order) {
                Ok(_) => changes -= 1,
                Err(_) => changes += 1,
            }
        }
        ctx.spend(phase.len() / 2).await;
    }
    changes as f64 / orbit.phases.len() as f64
}

async fn rotor_and_stator(orbit: &Orbit, ctx: &JobContext) -> [Cells; 2] {
    let mut phases_alive = foldhash::HashMap::<Point, usize>::default();
    for phase in &orbit.phases {
        phase.iter().for_each(|&cell| *phases_alive.entry(cell).or_default() += 1);
        ctx.spend(phase.len() / 4).await;
    }
    let mut parts = [Vec::new(), Vec::new()];
    for (cell, count) in phases_alive {
        parts[usize::from(count == orbit.phases.len())].push(cell);
    }
    parts.map(|cells| cells.into_iter().collect())
}

impl Life {
    /// What the pattern is, with its measures. See [`Profile`] for an example.
    ///
    /// It has the limits of [`Life::identify`]. The search for a gun or for ash gives up after a few
    /// seconds of work.
    pub fn profile(&self) -> Profile {
        finish(async |ctx| Profile::take_in_slices(&self.snapshot(), 1, ctx).await)
    }
}
