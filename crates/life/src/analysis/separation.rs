//! Proves that all that is left on the plane is things that repeat and never meet again.

use std::rc::Rc;

use num_traits::ToPrimitive;

use super::survey::{Periodic, Survey, TOUCH};
use super::unfold::bounds;
use crate::job::Meter;
use crate::{Cells, Generation, Point, Snapshot};

/// Objects that go their separate ways for ever.
pub(super) struct Separation {
    generation: Generation,
    /// Each with the place of its first cell at that generation.
    bodies: Vec<(Rc<Periodic>, Point)>,
}

/// A box that moves steadily and always holds a body. Lengths are multiplied by the period.
struct Track {
    period: i128,
    /// Along each axis: the first and the last cell now, and the speed.
    axes: [[i128; 3]; 2],
}

impl Track {
    fn of(periodic: &Periodic, offset: Point) -> Self {
        let (phases, step) = (&periodic.orbit.phases, periodic.orbit.step);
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
        Self { period, axes }
    }

    fn keeps_pace_with(&self, other: &Self) -> bool {
        (0..2).all(|axis| self.axes[axis][2] * other.period == other.axes[axis][2] * self.period)
    }

    /// Whether the boxes come close enough to touch at any generation from now on.
    fn meets(&self, other: &Self) -> bool {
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

impl Separation {
    /// The proof, if there is one. There is none if all the objects move together, since the whole
    /// pattern then repeats.
    pub async fn prove(snapshot: &Snapshot, meter: &Meter) -> Option<Self> {
        let groups = Survey::new(snapshot, meter).groups(snapshot.cells.to_vec(), true).await?;
        let (mut bodies, mut ships, mut rest) = (Vec::new(), Vec::new(), Vec::new());
        for group in groups {
            let periodic = group.periodic?;
            let offset = group.cells[0] - periodic.orbit.phases[0][0];
            let tracks = if periodic.orbit.step == Point::ORIGIN { &mut rest } else { &mut ships };
            tracks.push(Track::of(&periodic, offset));
            meter.spend(periodic.orbit.effort() / 8).await;
            bodies.push((periodic, offset));
        }
        let first = ships.first()?;
        if ships.iter().chain(&rest).all(|track| track.keeps_pace_with(first)) {
            return None;
        }
        while let Some(ship) = ships.pop() {
            if ships.iter().chain(&rest).any(|other| ship.meets(other)) {
                return None;
            }
            meter.spend((ships.len() + rest.len()) / 2).await;
        }
        Some(Self { generation: snapshot.generation.clone(), bodies })
    }

    /// Whether an earlier state is already these objects, each wound back along its own way.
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
            && Cells::from_iter(cells) == earlier.cells
    }
}
