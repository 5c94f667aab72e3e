//! What a pattern is.

use super::names;
use super::orbit::{Dynamics, MOST_EFFORT, Orbit};
use super::unfold::{Orientation, unfold};
use crate::job::{Meter, finish};
use crate::limits::CENSUS_CELLS;
use crate::{Life, Point, Rule, Snapshot, World};

/// Cells this close across a seam are taken to lie together.
pub(super) const SEAM_REACH: u32 = 8;

/// The keys of what has no apgcode.
pub(super) const ACTIVE: &str = "active";
pub(super) const OVERSIZED: &str = "oversized";

/// The ways in which a pattern can come back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// No cell is alive.
    Empty,
    /// It never changes.
    StillLife,
    /// It comes back in the same place.
    Oscillator,
    /// It comes back in another place.
    Spaceship,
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    /// How it comes back.
    pub kind: Kind,
    /// The generations that takes; 1 if it is still or empty, and 0 if it is unsettled.
    pub period: u64,
    /// How far it moves in a period.
    pub step: Point,
    /// Its canonical apgcode, unless it is empty, unsettled or spread too wide for one.
    pub apgcode: Option<String>,
    /// Its common name, in lower case unless it is a proper name. Under another rule it has one
    /// only if it goes through the same phases as under Conway's.
    pub name: Option<&'static str>,
}

impl Identity {
    pub(super) const UNSETTLED: Self =
        Self { kind: Kind::Unsettled, period: 0, step: Point::ORIGIN, apgcode: None, name: None };
    pub(super) const EMPTY: Self =
        Self { kind: Kind::Empty, period: 1, step: Point::ORIGIN, apgcode: None, name: None };

    /// What a count lists it under: its apgcode, or else [`Census::ACTIVE`](crate::Census::ACTIVE)
    /// or [`Census::OVERSIZED`](crate::Census::OVERSIZED).
    pub fn key(&self) -> &str {
        match &self.apgcode {
            Some(code) => code,
            None if self.kind == Kind::Unsettled => ACTIVE,
            None => OVERSIZED,
        }
    }

    /// The identity of the object with this orbit. It gets a name only on the plane.
    pub(super) async fn of(
        orbit: &Orbit,
        dynamics: &Dynamics,
        orientations: &[Orientation],
        meter: &Meter,
    ) -> Self {
        let (period, step) = (orbit.phases.len() as u64, orbit.step);
        let apgcode = apgcode_of(orbit, dynamics, orientations, meter).await;
        let name = if dynamics.world != World::INFINITE {
            None
        } else if dynamics.rule == Rule::default() {
            apgcode.as_deref().and_then(names::of)
        } else {
            name_under_conway(orbit, meter).await
        };
        Self { kind: kind_of(orbit), period, step, apgcode, name }
    }
}

fn kind_of(orbit: &Orbit) -> Kind {
    match orbit.phases.len() {
        _ if orbit.step != Point::ORIGIN => Kind::Spaceship,
        1 => Kind::StillLife,
        _ => Kind::Oscillator,
    }
}

async fn apgcode_of(
    orbit: &Orbit,
    dynamics: &Dynamics,
    orientations: &[Orientation],
    meter: &Meter,
) -> Option<String> {
    let prefix = match kind_of(orbit) {
        Kind::Spaceship => format!("xq{}", orbit.phases.len()),
        Kind::StillLife => format!("xs{}", orbit.phases[0].len()),
        _ => format!("xp{}", orbit.phases.len()),
    };
    // Where the background alternates, a code stands for an even generation.
    let (first, stride) =
        if dynamics.rule.alternates() { (dynamics.odd.into(), 2) } else { (0, 1) };
    let mut best: Option<(usize, String)> = None;
    for phase in orbit.phases.iter().skip(first).step_by(stride) {
        for orientation in orientations {
            let body = orientation.apgcode_body(phase).map(|body| (body.len(), body));
            meter.spend(phase.len() / 2 + body.as_ref().map_or(0, |it| it.0 / 16)).await;
            if let Some(body) = body
                && best.as_ref().is_none_or(|best| body < *best)
            {
                best = Some(body);
            }
        }
    }
    best.map(|(_, body)| format!("{prefix}_{body}"))
}

/// The name of an object of another rule, if Conway's takes it through the very same phases.
async fn name_under_conway(orbit: &Orbit, meter: &Meter) -> Option<&'static str> {
    if orbit.effort() > names::MOST_EFFORT {
        return None;
    }
    let conway = Dynamics::conway();
    if conway.orbit(orbit.phases[0].clone(), orbit.effort(), meter).await? != *orbit {
        return None;
    }
    names::of(&apgcode_of(orbit, &conway, &Vec::from_iter(Orientation::all()), meter).await?)
}

/// How the cells come back on the plane, as they lie or joined across seams, or else in their own
/// world.
pub(super) async fn find_orbit(
    snapshot: &Snapshot,
    effort: usize,
    meter: &Meter,
) -> Option<(Orbit, Dynamics)> {
    let (dynamics, cells) = (Dynamics::of(snapshot), snapshot.cells.to_vec());
    let mut trials = vec![(dynamics.on_plane(), cells.clone())];
    if dynamics.world != World::INFINITE {
        let spots = unfold(dynamics.world, &cells, SEAM_REACH, meter).await;
        let joined = spots.map(|spots| spots.iter().map(|spot| spot.place).collect());
        trials.extend(joined.filter(|it| *it != cells).map(|it| (dynamics.on_plane(), it)));
        trials.push((dynamics, cells));
    }
    for (dynamics, cells) in trials {
        if let Some(orbit) = dynamics.orbit(cells, effort, meter).await {
            return Some((orbit, dynamics));
        }
    }
    None
}

pub(super) async fn identify(snapshot: &Snapshot, effort: usize, meter: &Meter) -> Identity {
    if snapshot.cells.is_empty() {
        return Identity::EMPTY;
    }
    match find_orbit(snapshot, effort, meter).await {
        Some((orbit, dynamics)) => {
            Identity::of(&orbit, &dynamics, &dynamics.symmetries(), meter).await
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
        let identity = finish(async |meter| identify(&self.snapshot(), MOST_EFFORT, meter).await);
        Identity { name: identity.name.filter(|_| self.rule() == Rule::default()), ..identity }
    }
}
