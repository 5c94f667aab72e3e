//! A gun without its streams.

use super::flatten::bounds;
use super::gun::{Gun, Ship};
use super::names;
use super::options::OPTIONS;
use super::orientation::Orientation;
use crate::job::JobContext;
use crate::{Cells, Life, Point, Rect, Rule, Window};

/// A gun whose phases would take more work than this to copy is not measured.
const MAX_WORK: u64 = 60_000_000;

/// The measures of a gun without its streams, over one period.
pub(super) struct GunBody {
    pub bounds: Rect,
    /// The minimum and the maximum.
    pub population: [u64; 2],
    /// The phases with the minimum population.
    smallest: Vec<Cells>,
}

impl Gun {
    /// Measures the gun with its streams removed. A spaceship counts as part of a stream once no
    /// other live cell touches it.
    pub(super) async fn body(&self, ctx: &JobContext) -> Option<GunBody> {
        if self.steady.cells.copy_cost().saturating_mul(self.period) > MAX_WORK {
            return None;
        }
        let mut life = Life::with_options(&self.steady, OPTIONS).ok()?;
        let (mut area, mut population, mut smallest) = (None, [u64::MAX, 0], Vec::new());
        for phase in 0..self.period as i64 {
            let mut streams = Vec::new();
            for ship in &self.emitted {
                let mut age = phase - self.period as i64;
                while is_flying(ship, age, life.live()) {
                    streams.extend(ship.cells_at(age));
                    age -= self.period as i64;
                }
            }
            ctx.spend_units(2 * life.live().copy_cost() + 8 * streams.len() as u64).await;
            let cells = life.live().without(&streams.into_iter().collect()).ok()?;
            let (bounds, count) = (cells.bounds()?, cells.population() as u64);
            area = Some(bounds.union(area.unwrap_or(bounds)));
            if count < population[0] {
                smallest.clear();
            }
            population = [population[0].min(count), population[1].max(count)];
            if count == population[0] && u128::from(count) <= names::MAX_CELLS {
                smallest.push(cells);
            }
            life.advance_in_slices(1, ctx).await.ok()?;
        }
        Some(GunBody { bounds: area?, population, smallest })
    }

    pub(super) async fn find_name(&self, ctx: &JobContext) -> Option<&'static str> {
        let has_named_period = names::GUNS.iter().any(|entry| entry.0 == self.period);
        if self.steady.rule != Rule::default() || !has_named_period {
            return None;
        }
        for phase in self.body(ctx).await?.smallest {
            let cells = phase.to_vec();
            for body in Orientation::square().filter_map(|way| way.apgcode_body(&cells)) {
                if let Some(entry) = names::GUNS.iter().find(|entry| entry.1 == body) {
                    return Some(entry.2);
                }
            }
        }
        None
    }
}

/// Whether the spaceship, at this age, is among the cells with no other next to it.
fn is_flying(ship: &Ship, age: i64, cells: &Cells) -> bool {
    let own = Vec::from_iter(ship.cells_at(age));
    let window = Window::of(bounds(&own).grown(1));
    let picture = cells.picture(window);
    let is_alive = |cell| window.index_of(cell).is_some_and(|index| picture.dots()[index]);
    own.iter().all(|&cell| {
        let is_stranger = |step: &Point| is_alive(cell + *step) && !own.contains(&(cell + *step));
        is_alive(cell) && !Point::AROUND.iter().any(is_stranger)
    })
}
