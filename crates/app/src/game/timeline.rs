//! The recorded past.
//!
//! Life runs forward only, so going back means starting from an earlier state and replaying. The
//! timeline holds the states that replay cannot find, which are the edits, and a thinning trail of
//! checkpoints that keep replay short.

use std::rc::Rc;

use life::{Generation, Snapshot};
use num_traits::ToPrimitive;

const MOST_EDITS: usize = 500;
const MOST_CHECKPOINTS: usize = 48;
const MOST_BYTES: usize = 64 << 20;

/// States in order of generation. There is always one, and the first is an edit.
#[derive(Clone)]
pub struct Timeline(Vec<Mark>);

#[derive(Clone)]
struct Mark {
    state: Rc<Snapshot>,
    edit: bool,
}

impl Timeline {
    pub fn new(start: Snapshot) -> Self {
        Self(vec![Mark { state: start.into(), edit: true }])
    }

    /// The earliest generation that can be reached.
    pub fn start(&self) -> &Generation {
        &self.0[0].state.generation
    }

    /// The last edit: where the present run began.
    pub fn origin(&self) -> &Snapshot {
        &self.0.iter().rfind(|mark| mark.edit).unwrap_or(&self.0[0]).state
    }

    /// The state to replay from to reach `generation`.
    pub fn before(&self, generation: &Generation) -> Option<&Snapshot> {
        self.0.iter().map(|mark| &*mark.state).rfind(|state| state.generation <= *generation)
    }

    /// Records an edit, in place of all that was recorded at and after its generation.
    pub fn edit(&mut self, state: Snapshot) {
        self.0.retain(|mark| mark.state.generation < state.generation);
        self.0.push(Mark { state: state.into(), edit: true });
        self.thin();
    }

    /// Records a state that replay has passed through.
    pub fn checkpoint(&mut self, state: Snapshot) {
        if let Err(index) =
            self.0.binary_search_by(|mark| mark.state.generation.cmp(&state.generation))
        {
            self.0.insert(index, Mark { state: state.into(), edit: false });
            self.thin();
        }
    }

    /// Forgets what lies after `generation`, which must be one that can be reached.
    pub fn rewind(&mut self, generation: &Generation) {
        let kept = self.0.partition_point(|mark| mark.state.generation <= *generation);
        self.0.truncate(kept.max(1));
    }

    /// The same past without what replay can find again.
    pub fn edits(&self) -> Self {
        Self(self.0.iter().filter(|mark| mark.edit).cloned().collect())
    }

    /// Gives up checkpoints first, and then the oldest edits.
    fn thin(&mut self) {
        loop {
            let edits = self.0.iter().filter(|mark| mark.edit).count();
            let heavy =
                self.0.iter().map(|mark| mark.state.cells.memory()).sum::<usize>() > MOST_BYTES;
            if (heavy || self.0.len() - edits > MOST_CHECKPOINTS)
                && let Some(index) = self.least_missed()
            {
                self.0.remove(index);
            } else if (heavy || edits > MOST_EDITS)
                && let Some(second) = self.0[1..].iter().position(|mark| mark.edit)
            {
                self.0.drain(..=second);
            } else {
                return;
            }
        }
    }

    /// The checkpoint whose loss leaves the smallest gap for its age. Gaps then grow with age, so a
    /// step back is quick and a long way back is possible.
    fn least_missed(&self) -> Option<usize> {
        let last = self.0.len() - 1;
        let between = |from: usize, to: usize| {
            (&self.0[to].state.generation - &self.0[from].state.generation)
                .to_f64()
                .unwrap_or(f64::MAX)
        };
        let loss = |index: usize| between(index - 1, index + 1) / between(index - 1, last);
        (1..last).filter(|&index| !self.0[index].edit).min_by(|&a, &b| loss(a).total_cmp(&loss(b)))
    }
}

#[cfg(test)]
mod tests {
    use life::{Cells, Shape, World};

    use super::*;

    fn at(generation: u32) -> Snapshot {
        let world = World::new(Shape::Torus, 4, 4).unwrap();
        Snapshot { generation: generation.into(), ..Snapshot::new(Cells::default(), world) }
    }

    #[test]
    fn checkpoints_stay_few_and_crowd_towards_the_present() {
        let mut timeline = Timeline::new(at(0));
        (1..=5000).for_each(|generation| timeline.checkpoint(at(generation)));
        assert_eq!(timeline.0.len(), 1 + MOST_CHECKPOINTS);
        for back in [1u32, 10, 100, 1000] {
            let found = &timeline.before(&(5000 - back).into()).unwrap().generation;
            assert!(*found >= (5000 - 2 * back).into(), "{back} back replays from {found}");
        }
    }

    #[test]
    fn the_oldest_edits_are_forgotten() {
        let mut timeline = Timeline::new(at(0));
        (1..600).for_each(|generation| timeline.edit(at(generation)));
        assert_eq!(*timeline.start(), 100u32.into());
    }
}
