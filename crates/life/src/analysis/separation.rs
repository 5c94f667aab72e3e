//! Proves that a pattern on the plane has settled: every object repeats, and no two will ever meet.

use std::rc::Rc;

use num_traits::ToPrimitive;

use super::clusters::TOUCH;
use super::flatten::bounds;
use super::object_finder::{Group, ObjectFinder, Periodic};
use crate::job::JobContext;
use crate::{Cells, Generation, Point, Snapshot};

/// Periodic objects that are proved never to meet.
pub(super) struct Separation {
    generation: Generation,
    /// Each with the place of its first cell at that generation.
    bodies: Vec<(Rc<Periodic>, Point)>,
    /// Whether some move apart from others, so that the whole never repeats.
    has_separated: bool,
}

/// A bounding box that moves at constant speed and contains one object in every phase. Lengths are
/// multiplied by the period, to keep them whole numbers.
pub(super) struct Track {
    period: i128,
    /// Along each axis: the first and the last cell now, and the speed.
    axes: [[i128; 3]; 2],
    /// The effort of running the object for one period.
    effort: usize,
}

impl Track {
    /// `None` if the group is active.
    pub async fn of(group: &Group, ctx: &JobContext) -> Option<Self> {
        let orbit = &group.periodic.as_ref()?.orbit;
        let (phases, step, effort) = (&orbit.phases, orbit.step, orbit.effort());
        let offset = group.cells[0] - phases[0][0];
        ctx.spend(effort / 8).await;
        let period = phases.len() as i128;
        let mut axes = [step.x, step.y].map(|speed| [i128::MAX, i128::MIN, speed.into()]);
        for (age, phase) in (0..).zip(phases) {
            let area = bounds(phase).moved(offset);
            let ends = [(area.left, area.right), (area.top, area.bottom)];
            for ([first, last, speed], (start, end)) in axes.iter_mut().zip(ends) {
                *first = (i128::from(start) * period - *speed * age).min(*first);
                *last = (i128::from(end - 1) * period - *speed * age).max(*last);
            }
        }
        Some(Self { period, axes, effort })
    }

    /// The track of a copy of its object that lies this far off.
    pub fn moved(&self, offset: Point) -> Self {
        let mut axes = self.axes;
        for ([first, last, _], offset) in axes.iter_mut().zip([offset.x, offset.y]) {
            let shift = i128::from(offset) * self.period;
            (*first, *last) = (*first + shift, *last + shift);
        }
        Self { axes, ..*self }
    }

    fn moves(&self) -> bool {
        self.axes.iter().any(|axis| axis[2] != 0)
    }

    fn keeps_pace_with(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.axes[axis][2] * other.period == other.axes[axis][2] * self.period)
    }

    /// Whether the boxes come close enough to touch at any generation from now on.
    pub fn meets(&self, other: &Self) -> bool {
        let (mut from, mut until) = (0, i128::MAX);
        for (a, b) in [(self, other), (other, self)] {
            for ([first, _, ours], [_, last, theirs]) in a.axes.into_iter().zip(b.axes) {
                // They touch only while `gap + widening * generations <= 0`.
                let gap = first * b.period - (last + i128::from(TOUCH) * b.period) * a.period;
                match ours * b.period - theirs * a.period {
                    widening if widening >= 0 && gap > 0 => return false,
                    0 => {}
                    widening if widening > 0 => until = until.min(-gap / widening),
                    widening => from = from.max(-(-gap).div_euclid(-widening)),
                }
            }
        }
        from <= until
    }
}

/// The first two tracks that will meet, the lower index first. Pairs of stationary objects are
/// skipped, since the object finder has already merged any that touch.
async fn first_meeting(tracks: &[Track], ctx: &JobContext) -> Option<(usize, usize)> {
    for (index, ship) in tracks.iter().enumerate().filter(|(_, track)| track.moves()) {
        let met = (0..tracks.len()).find(|&other| other != index && ship.meets(&tracks[other]));
        if let Some(other) = met {
            return Some((index.min(other), index.max(other)));
        }
        ctx.spend(tracks.len() / 2).await;
    }
    None
}

impl Separation {
    /// The proof for a pattern that never repeats as a whole, if there is one.
    pub async fn prove(
        snapshot: &Snapshot,
        finder: &mut ObjectFinder<'_>,
        ctx: &JobContext,
    ) -> Option<Self> {
        let mut groups = finder.groups(snapshot.live().to_vec(), true).await?;
        let proof = Self::of(&mut groups, &snapshot.generation, finder, ctx).await;
        proof.filter(|proof| proof.has_separated)
    }

    /// The proof for the groups of an object finder, if all of them repeat and none will meet another.
    /// Spaceships that fly close together are made one group.
    pub async fn of(
        groups: &mut Vec<Group>,
        generation: &Generation,
        finder: &mut ObjectFinder<'_>,
        ctx: &JobContext,
    ) -> Option<Self> {
        let mut tracks = Vec::with_capacity(groups.len());
        for group in groups.iter() {
            tracks.push(Track::of(group, ctx).await?);
        }
        while let Some((first, second)) = first_meeting(&tracks, ctx).await {
            if !tracks[first].keeps_pace_with(&tracks[second]) {
                return None;
            }
            let effort = 4 * (tracks[first].effort + tracks[second].effort);
            tracks.swap_remove(second);
            let cells = [groups.swap_remove(second).cells, groups[first].cells.clone()].concat();
            groups[first] = finder.examine(cells, TOUCH, effort).await;
            tracks[first] = Track::of(&groups[first], ctx).await?;
        }
        let mut bodies = Vec::with_capacity(groups.len());
        for group in groups.iter() {
            let periodic = Rc::clone(group.periodic.as_ref()?);
            let offset = group.cells[0] - periodic.orbit.phases[0][0];
            bodies.push((periodic, offset));
        }
        let has_separated = tracks.iter().any(|track| !track.keeps_pace_with(&tracks[0]));
        Some(Self { generation: generation.clone(), bodies, has_separated })
    }

    /// Whether the pattern had already settled at `earlier`: running each object backwards gives
    /// exactly that state.
    pub fn had_begun(&self, earlier: &Snapshot) -> bool {
        let elapsed = &self.generation - &earlier.generation;
        let mut cells = Vec::new();
        for (periodic, offset) in &self.bodies {
            let (phases, step) = (&periodic.orbit.phases, periodic.orbit.step);
            let laps = (&elapsed + phases.len() - 1u32) / phases.len();
            let phase = (&laps * phases.len() - &elapsed).to_usize().unwrap_or_default();
            let laps = laps.to_i64().unwrap_or(i64::MAX);
            let back = Point::new(step.x.saturating_mul(laps), step.y.saturating_mul(laps));
            cells.extend(phases[phase].iter().map(|&cell| cell + *offset - back));
        }
        cells.len() as u128 == earlier.cells.population()
            && Cells::from_iter(cells) == *earlier.live()
    }
}
