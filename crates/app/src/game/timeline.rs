//! The recorded past.
//!
//! Life runs forward only, so going back means starting from an earlier state and replaying. The
//! timeline holds the states that replay cannot find, which are the edits, and a thinning trail of
//! checkpoints that keep replay short. Going back leaves the later edits in place, so that going
//! forward meets them again. Only a new edit drops them.

use std::rc::Rc;

use life::{Generation, Snapshot};
use num_traits::ToPrimitive;

const MAX_EDITS: usize = 500;
const MAX_CHECKPOINTS: usize = 48;
const MAX_BYTES: usize = 64 << 20;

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

    /// The last edit of all, which Back may since have crossed.
    pub fn last_edit(&self) -> &Snapshot {
        self.edited().next_back().unwrap_or(&self.0[0].state)
    }

    /// The edit at which the run through `generation` began.
    pub fn origin(&self, generation: &Generation) -> &Snapshot {
        self.edited().rfind(|state| state.generation <= *generation).unwrap_or(&self.0[0].state)
    }

    /// The edits that are still to come at `generation`.
    pub fn edits_after(&self, generation: &Generation) -> impl Iterator<Item = &Snapshot> {
        self.edited().filter(move |state| state.generation > *generation)
    }

    /// Every edit, in order.
    pub fn edited(&self) -> impl DoubleEndedIterator<Item = &Snapshot> {
        self.shared_edits().map(|state| &**state)
    }

    /// The same, for keeping without a copy.
    pub fn shared_edits(&self) -> impl DoubleEndedIterator<Item = &Rc<Snapshot>> {
        self.0.iter().filter(|mark| mark.edit).map(|mark| &mark.state)
    }

    /// The state to replay from to reach `generation`.
    pub fn before(&self, generation: &Generation) -> Option<&Snapshot> {
        self.0.iter().map(|mark| &*mark.state).rfind(|state| state.generation <= *generation)
    }

    /// Records an edit, in place of all that was recorded at and after its generation. The oldest
    /// edits make room for it, once the checkpoints have.
    pub fn edit(&mut self, state: Snapshot) {
        let generation = state.generation.clone();
        self.0.retain(|mark| mark.state.generation < generation);
        self.0.push(Mark { state: state.into(), edit: true });
        self.thin_checkpoints(&generation, MAX_BYTES);
        while (self.is_heavy() || self.edited().count() > MAX_EDITS)
            && let Some(second) = self.0[1..].iter().position(|mark| mark.edit)
        {
            self.0.drain(..=second);
        }
    }

    /// Records a state that replay has passed through. Older ones go to keep within `max_bytes` bytes.
    pub fn checkpoint(&mut self, state: Snapshot, max_bytes: usize) {
        let generation = state.generation.clone();
        if let Err(index) = self.0.binary_search_by(|mark| mark.state.generation.cmp(&generation)) {
            self.0.insert(index, Mark { state: state.into(), edit: false });
            self.thin_checkpoints(&generation, max_bytes);
        }
    }

    /// The same past without what replay can find again.
    pub fn edits(&self) -> Self {
        Self(self.0.iter().filter(|mark| mark.edit).cloned().collect())
    }

    /// The same past without what comes after `generation`, which it must be able to reach.
    pub fn until(&self, generation: &Generation) -> Self {
        Self(self.0.iter().filter(|mark| mark.state.generation <= *generation).cloned().collect())
    }

    fn is_heavy(&self) -> bool {
        self.0.iter().map(|mark| mark.state.cells.memory()).sum::<usize>() > MAX_BYTES
    }

    fn checkpoints_overflow(&self, max_bytes: usize) -> bool {
        let checkpoints = || self.0.iter().filter(|mark| !mark.edit);
        checkpoints().count() > MAX_CHECKPOINTS
            || checkpoints().map(|mark| mark.state.cells.memory()).sum::<usize>() > max_bytes
    }

    fn thin_checkpoints(&mut self, present: &Generation, max_bytes: usize) {
        while (self.is_heavy() || self.checkpoints_overflow(max_bytes))
            && let Some(index) = self.least_missed(present)
        {
            self.0.remove(index);
        }
    }

    /// The last checkpoint ahead of the present, or else the one whose loss leaves the smallest gap
    /// for its age. Gaps then grow with age, so a step back is quick and a long way back is possible.
    fn least_missed(&self, present: &Generation) -> Option<usize> {
        let ahead = self.0.iter().rposition(|mark| !mark.edit && mark.state.generation > *present);
        let now = self.0.partition_point(|mark| mark.state.generation < *present);
        let between = |from: usize, to: usize| {
            (&self.0[to].state.generation - &self.0[from].state.generation)
                .to_f64()
                .unwrap_or(f64::MAX)
        };
        let loss = |index: usize| between(index - 1, index + 1) / between(index - 1, now);
        let behind = (1..now).filter(|&index| !self.0[index].edit);
        ahead.or_else(|| behind.min_by(|&a, &b| loss(a).total_cmp(&loss(b))))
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
        (1..=5000).for_each(|generation| timeline.checkpoint(at(generation), MAX_BYTES));
        assert_eq!(timeline.0.len(), 1 + MAX_CHECKPOINTS);
        for back in [1u32, 10, 100, 1000] {
            let found = &timeline.before(&(5000 - back).into()).unwrap().generation;
            assert!(*found >= (5000 - 2 * back).into(), "{back} back replays from {found}");
        }
    }

    #[test]
    fn after_going_back_they_crowd_towards_the_new_present_and_later_edits_stay() {
        let mut timeline = Timeline::new(at(0));
        (1..=5000).for_each(|generation| timeline.checkpoint(at(generation), MAX_BYTES));
        timeline.edit(at(9000));
        (1..=300).for_each(|generation| timeline.checkpoint(at(generation), MAX_BYTES));
        assert_eq!(timeline.before(&299u32.into()), Some(&at(299)));
        assert_eq!((timeline.0.len(), timeline.last_edit()), (2 + MAX_CHECKPOINTS, &at(9000)));
    }

    #[test]
    fn checkpoints_keep_to_their_room_and_edits_take_none_of_it() {
        let mut timeline = Timeline::new(at(0));
        let max_bytes = 5 * at(0).cells.memory();
        (1..=100).for_each(|generation| timeline.checkpoint(at(generation), max_bytes));
        assert_eq!(timeline.0.len(), 1 + 5);
    }

    #[test]
    fn an_edit_replaces_one_of_the_same_generation() {
        let mut timeline = Timeline::new(at(0));
        (0..3).for_each(|_| timeline.edit(at(1)));
        assert_eq!(timeline.0.len(), 2);
    }

    #[test]
    fn heavy_edits_are_forgotten_sooner() {
        let cells = Cells::soup(life::Rect::at(life::Point::ORIGIN, 2048, 2048), 50, 1);
        let mut timeline = Timeline::new(at(0));
        for generation in 1..200 {
            timeline.edit(Snapshot { cells: cells.clone().into(), ..at(generation) });
        }
        assert_eq!(timeline.0.len(), (64 << 20) / cells.memory());
    }

    #[test]
    fn the_oldest_edits_are_forgotten() {
        let mut timeline = Timeline::new(at(0));
        (1..600).for_each(|generation| timeline.edit(at(generation)));
        assert_eq!(*timeline.start(), 100u32.into());
    }
}
