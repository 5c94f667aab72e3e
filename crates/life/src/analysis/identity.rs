//! What a pattern is.

use serde::{Deserialize, Serialize};

use super::flatten::flat_shapes;
use super::names;
use super::orbit::{Dynamics, MAX_EFFORT, Orbit};
use super::orientation::Orientation;
use super::state_orbit::StateOrbit;
use crate::job::{JobContext, finish};
use crate::limits::CENSUS_CELLS;
use crate::{BinaryRule, Life, Point, Rule, Snapshot, World};

/// The census keys for objects that have no apgcode.
pub(super) const ACTIVE: &str = "active";
pub(super) const OVERSIZED: &str = "oversized";

/// How a pattern repeats, if it does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// No cell is alive.
    Empty,
    /// It never changes.
    StillLife,
    /// It comes back in the same place.
    Oscillator,
    /// It comes back in another place.
    Spaceship,
    /// It travels and leaves a trail. Only a [`SoupSearch`](crate::SoupSearch) finds these.
    Puffer,
    /// It does not come back, or not within the search's budget.
    Unsettled,
}

impl Kind {
    /// What the console and the `life` command call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::StillLife => "still life",
            Self::Oscillator => "oscillator",
            Self::Spaceship => "spaceship",
            Self::Puffer => "puffer",
            Self::Unsettled => "unsettled",
        }
    }
}

/// What a pattern is.
///
/// ```
/// use life::{Kind, Life, Pattern, Point};
///
/// let identity = Life::new(&Pattern::parse(b"bo$2bo$3o!")?.snapshot)?.identify();
/// assert_eq!((identity.kind, identity.period), (Kind::Spaceship, 4));
/// assert_eq!(identity.step, Point::new(1, 1));
/// assert_eq!((identity.apgcode.as_deref(), identity.name), (Some("xq4_153"), Some("glider")));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Identity {
    /// How it comes back.
    pub kind: Kind,
    /// The generations that takes; 1 if it is still or empty, and 0 if it is unsettled.
    pub period: u64,
    /// How far it moves in a period.
    pub step: Point,
    /// Its canonical apgcode, unless it is empty, unsettled, spread too wide for one, has more
    /// than two states, or has no shape on the plane because it depends on a seam.
    pub apgcode: Option<String>,
    /// Its common name, in lower case unless it is a proper name. Under another rule it has one
    /// only if it goes through the same phases as under Conway's.
    #[serde(deserialize_with = "names::deserialize")]
    pub name: Option<names::Name>,
    /// Its key, if it is a puffer or depends on a seam.
    other_key: Option<String>,
}

impl Identity {
    pub(super) const UNSETTLED: Self = Self::bare(Kind::Unsettled, 0, Point::ORIGIN);
    pub(super) const EMPTY: Self = Self::bare(Kind::Empty, 1, Point::ORIGIN);

    const fn bare(kind: Kind, period: u64, step: Point) -> Self {
        Self { kind, period, step, apgcode: None, name: None, other_key: None }
    }

    /// Something of which only the period and the step are known.
    pub(super) fn without_code(period: u64, step: Point) -> Self {
        let kind = match period {
            _ if step != Point::ORIGIN => Kind::Spaceship,
            1 => Kind::StillLife,
            _ => Kind::Oscillator,
        };
        Self::bare(kind, period, step)
    }

    /// A puffer that adds `growth` cells in each period. Only the switch engines have names.
    pub(super) fn of_puffer(period: u64, step: Point, growth: u128, is_conway: bool) -> Self {
        let is_diagonal = step.x.abs() == step.y.abs();
        let measures = [period, step.x.unsigned_abs(), growth as u64];
        let known =
            names::SWITCH_ENGINES.iter().find(|it| is_conway && is_diagonal && it.0 == measures);
        let key = known.map_or_else(|| format!("puffer_p{period}_{growth}"), |it| it.1.into());
        let name = known.map(|it| it.2);
        Self { other_key: Some(key), name, ..Self::bare(Kind::Puffer, period, step) }
    }

    /// The object on the plane that has this [key](Identity::key), if any could. It has no name.
    pub(super) fn with_key(key: &str, period: u64, step: Point) -> Option<Self> {
        if !key.bytes().all(|it| it.is_ascii_alphanumeric() || it == b'_') {
            return None;
        }
        let bare = Self::without_code(period, step);
        match key.get(..2)? {
            "xs" | "xp" | "xq" => Some(Self { apgcode: Some(key.into()), ..bare }),
            "yl" | "pu" => Some(Self { kind: Kind::Puffer, other_key: Some(key.into()), ..bare }),
            _ => (key == OVERSIZED).then_some(bare),
        }
    }

    /// What a count lists it under: its apgcode, or else [`Census::ACTIVE`](crate::Census::ACTIVE)
    /// or [`Census::OVERSIZED`](crate::Census::OVERSIZED). What depends on a seam has a key such
    /// as `seam_s3`, for a still life of 3 cells, or `seam_p2`, for an oscillator of period 2.
    /// A switch engine has Catagolue's code, and any other puffer a key such as `puffer_p128_24`,
    /// for one that adds 24 cells every 128 generations.
    pub fn key(&self) -> &str {
        match self.apgcode.as_ref().or(self.other_key.as_ref()) {
            Some(key) => key,
            None if self.kind == Kind::Unsettled => ACTIVE,
            None => OVERSIZED,
        }
    }

    /// A spaceship's or a puffer's speed in lowest terms, such as `c/4`, `2c/5` or `(2,1)c/6`.
    pub fn speed(&self) -> Option<String> {
        let Identity { kind: Kind::Spaceship | Kind::Puffer, period, step, .. } = *self else {
            return None;
        };
        let [x, y] = [step.x, step.y].map(i64::unsigned_abs);
        let divides = |divisor: &u64| [x, y, period].iter().all(|it| it.is_multiple_of(*divisor));
        let divisor = (1..=period).rfind(divides)?;
        let [long, short, period] = [x.max(y), x.min(y), period].map(|number| number / divisor);
        let cells = match long {
            _ if short != 0 && short != long => format!("({long},{short})"),
            1 => String::new(),
            _ => long.to_string(),
        };
        Some(if period == 1 { format!("{cells}c") } else { format!("{cells}c/{period}") })
    }

    /// The identity of the object with this orbit. It gets a name only on the plane.
    pub(super) async fn of(
        orbit: &Orbit,
        dynamics: &Dynamics,
        orientations: &[Orientation],
        ctx: &JobContext,
    ) -> Self {
        let bare = Self::without_code(orbit.phases.len() as u64, orbit.step);
        if dynamics.is_on_seam(orbit) {
            return Self { other_key: Some(format!("seam_{}", class_of(orbit))), ..bare };
        }
        let apgcode = apgcode_of(orbit, dynamics, orientations, ctx).await;
        // On a hexagonal grid one code stands for shapes that Conway's rule tells apart.
        let name = if dynamics.world != World::INFINITE || dynamics.rule.is_hexagonal() {
            None
        } else if dynamics.rule == BinaryRule::default() {
            apgcode.as_deref().and_then(names::of)
        } else {
            name_under_conway(orbit, ctx).await
        };
        Self { apgcode, name, ..bare }
    }
}

/// What an apgcode has between its `x` and its `_`.
fn class_of(orbit: &Orbit) -> String {
    match orbit.phases.len() {
        period if orbit.step != Point::ORIGIN => format!("q{period}"),
        1 => format!("s{}", orbit.phases[0].len()),
        period => format!("p{period}"),
    }
}

async fn apgcode_of(
    orbit: &Orbit,
    dynamics: &Dynamics,
    orientations: &[Orientation],
    ctx: &JobContext,
) -> Option<String> {
    // Where the background alternates, a code stands for an even generation.
    let (first, stride) =
        if dynamics.rule.alternates() { (dynamics.odd.into(), 2) } else { (0, 1) };
    let mut best: Option<(usize, String)> = None;
    for phase in orbit.phases.iter().skip(first).step_by(stride) {
        for orientation in orientations {
            let body = orientation.apgcode_body(phase).map(|body| (body.len(), body));
            ctx.spend(phase.len() / 2 + body.as_ref().map_or(0, |it| it.0 / 16)).await;
            if let Some(body) = body
                && best.as_ref().is_none_or(|best| body < *best)
            {
                best = Some(body);
            }
        }
    }
    best.map(|(_, body)| format!("x{}_{body}", class_of(orbit)))
}

/// The name of an object of another rule, if Conway's takes it through the very same phases.
async fn name_under_conway(orbit: &Orbit, ctx: &JobContext) -> Option<&'static str> {
    if orbit.effort() > names::MAX_EFFORT {
        return None;
    }
    let conway = Dynamics::conway();
    if conway.orbit(orbit.phases[0].clone(), orbit.effort(), ctx).await? != *orbit {
        return None;
    }
    names::of(&apgcode_of(orbit, &conway, &Vec::from_iter(Orientation::square()), ctx).await?)
}

/// Finds the cells' orbit. It tries them on the plane, first as stored and then joined across
/// seams, and last in their own world.
pub(super) async fn find_orbit(
    dynamics: Dynamics,
    cells: Vec<Point>,
    effort: usize,
    ctx: &JobContext,
) -> Option<(Orbit, Dynamics)> {
    let shapes = flat_shapes(dynamics.world, &cells, ctx).await;
    let mut trials = Vec::from_iter(shapes.into_iter().map(|it| (dynamics.on_plane(), it)));
    if dynamics.world != World::INFINITE {
        trials.push((dynamics, cells));
    }
    for (dynamics, cells) in trials {
        if let Some(orbit) = dynamics.orbit(cells, effort, ctx).await {
            return Some((orbit, dynamics));
        }
    }
    None
}

pub(super) async fn identify(snapshot: &Snapshot, effort: usize, ctx: &JobContext) -> Identity {
    if snapshot.live().is_empty() {
        return Identity::EMPTY;
    }
    let Some(dynamics) = Dynamics::of(snapshot) else {
        let orbit = StateOrbit::find(snapshot, effort, ctx).await;
        return orbit
            .map_or(Identity::UNSETTLED, |it| Identity::without_code(it.period(), it.step));
    };
    match find_orbit(dynamics, snapshot.live().to_vec(), effort, ctx).await {
        Some((orbit, dynamics)) => {
            Identity::of(&orbit, &dynamics, &dynamics.symmetries(), ctx).await
        }
        None => Identity::UNSETTLED,
    }
}

impl Life {
    /// What the pattern is as it stands. See [`Identity`] for an example.
    ///
    /// The search gives up, with [`Kind::Unsettled`], past a period of 4,096, two million steps of
    /// a live cell, or [`CENSUS_CELLS`] live cells. In a world with edges the cells are tried on
    /// the plane first, and then in their own world. It gives a name only under Conway's rule.
    pub fn identify(&self) -> Identity {
        if self.population() > CENSUS_CELLS {
            return Identity::UNSETTLED;
        }
        let identity = finish(async |ctx| identify(&self.snapshot(), MAX_EFFORT, ctx).await);
        Identity {
            name: identity.name.filter(|_| self.rule().without_marks() == Rule::default()),
            ..identity
        }
    }
}
