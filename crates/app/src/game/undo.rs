//! What Undo and Redo return to.

use std::collections::VecDeque;
use std::rc::Rc;

use life::{About, Snapshot};

use super::chart::Chart;
use super::timeline::Timeline;
use crate::viewport::View;

const MOST_MOMENTS: usize = 500;
const MOST_BYTES: usize = 128 << 20;

/// All that an action can change.
#[derive(Clone)]
pub struct Moment {
    pub state: Snapshot,
    pub about: Rc<About>,
    pub past: Timeline,
    pub drawn: Timeline,
    pub chart: Chart,
    pub view: View,
}

/// A stack that forgets its oldest moments when it grows too deep or too heavy.
#[derive(Default)]
pub struct Moments(VecDeque<Moment>);

impl Moments {
    pub fn push(&mut self, moment: Moment) {
        self.0.push_back(moment);
        let weight = |moment: &Moment| moment.state.cells.memory() + moment.about.comments.len();
        while self.0.len() > MOST_MOMENTS
            || self.0.len() > 1 && self.0.iter().map(weight).sum::<usize>() > MOST_BYTES
        {
            self.0.pop_front();
        }
    }

    pub fn pop(&mut self) -> Option<Moment> {
        self.0.pop_back()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
