//! What a pattern is.

use super::names;
use super::orbit::{Dynamics, MOST_EFFORT, Orbit};
use super::unfold::{Orientation, unfold};
use crate::format::apgcode;
use crate::job::{Meter, finish};
use crate::limits::CENSUS_CELLS;
use crate::{Life, Point, Rule, Snapshot, World};

/// Cells this close across a seam are taken to lie together.
pub(super) const SEAM_REACH: u32 = 8;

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
    /// Its common name under Conway's rule, in lower case unless it is a proper name.
    pub name: Option<&'static str>,
}

impl Identity {
    pub(super) const UNSETTLED: Self =
        Self { kind: Kind::Unsettled, period: 0, step: Point::ORIGIN, apgcode: None, name: None };

    /// The identity of the object with this orbit. It gets a name only on the plane.
    pub(super) async fn of(
        orbit: &Orbit,
        dynamics: &Dynamics,
        orientations: &[Orientation],
        meter: &Meter,
    ) -> Self {
        let (period, step) = (orbit.phases.len(), orbit.step);
        let (kind, prefix) = match period {
            _ if step != Point::ORIGIN => (Kind::Spaceship, format!("xq{period}")),
            1 => (Kind::StillLife, format!("xs{}", orbit.phases[0].len())),
            _ => (Kind::Oscillator, format!("xp{period}")),
        };
        // Where the background alternates, a code stands for an even generation.
        let (first, stride) =
            if dynamics.rule.alternates() { (dynamics.odd.into(), 2) } else { (0, 1) };
        let mut best: Option<(usize, String)> = None;
        for phase in orbit.phases.iter().skip(first).step_by(stride) {
            for orientation in orientations {
                let turned: Vec<Point> = phase.iter().map(|&cell| orientation.turn(cell)).collect();
                let body = apgcode::body(&turned).map(|body| (body.len(), body));
                meter.spend(phase.len() / 2 + body.as_ref().map_or(0, |it| it.0 / 16)).await;
                if let Some(body) = body
                    && best.as_ref().is_none_or(|best| body < *best)
                {
                    best = Some(body);
                }
            }
        }
        let apgcode = best.map(|(_, body)| format!("{prefix}_{body}"));
        let is_life = dynamics.rule == Rule::default() && dynamics.world == World::INFINITE;
        let name = apgcode.as_deref().filter(|_| is_life).and_then(names::of);
        Self { kind, period: period as u64, step, apgcode, name }
    }
}

/// What the cells are on the plane, as they lie or joined across seams, or else in their own world.
pub(super) async fn identify(snapshot: &Snapshot, effort: usize, meter: &Meter) -> Identity {
    let (dynamics, cells) = (Dynamics::of(snapshot), snapshot.cells.to_vec());
    if cells.is_empty() {
        return Identity { kind: Kind::Empty, period: 1, ..Identity::UNSETTLED };
    }
    let mut trials = vec![(dynamics.on_plane(), cells.clone())];
    if dynamics.world != World::INFINITE {
        let spots = unfold(dynamics.world, &cells, SEAM_REACH, meter).await;
        let joined = spots.map(|spots| spots.iter().map(|spot| spot.place).collect());
        trials.extend(joined.filter(|it| *it != cells).map(|it| (dynamics.on_plane(), it)));
        trials.push((dynamics, cells));
    }
    for (dynamics, cells) in trials {
        if let Some(orbit) = dynamics.orbit(cells, effort, meter).await {
            return Identity::of(&orbit, &dynamics, &dynamics.symmetries(), meter).await;
        }
    }
    Identity::UNSETTLED
}

impl Life {
    /// What the pattern is as it stands. See [`Identity`] for an example.
    ///
    /// The search gives up, with [`Kind::Unsettled`], past a period of 4,096, two million steps of
    /// a live cell, or [`CENSUS_CELLS`] live cells. In a world with edges the cells are tried on
    /// the plane first, and then in their own world.
    pub fn identify(&self) -> Identity {
        if self.population() > CENSUS_CELLS {
            return Identity::UNSETTLED;
        }
        finish(async |meter| identify(&self.snapshot(), MOST_EFFORT, meter).await)
    }
}
