//! The LifeViewer script in the pattern's comments, as far as it bears on the game.

use std::rc::Rc;

use life::{About, Label, Point, ViewerScript};
use num_traits::ToPrimitive;

use super::state::Game;

/// What was read from some comments.
#[derive(Default)]
pub struct Script {
    source: Rc<About>,
    commands: ViewerScript,
    labels: Vec<Rc<Label>>,
}

impl Game {
    pub fn script(&self) -> ViewerScript {
        self.read_script(|script| script.commands)
    }

    /// The labels of this generation, each with the cell under its middle.
    pub fn labels(&self) -> Vec<(Point, Rc<Label>)> {
        let generation = self.life.generation().to_u64().unwrap_or(u64::MAX);
        let placed = |label: &Rc<Label>| Some((label.cell_at(generation)?, Rc::clone(label)));
        self.read_script(|script| script.labels.iter().filter_map(placed).collect())
    }

    /// Keeps the labels on cells that the last action has moved by `step`.
    pub fn move_labels(&mut self, step: Point) {
        if step != Point::ORIGIN && self.read_script(|script| !script.labels.is_empty()) {
            Rc::make_mut(&mut self.about).move_labels(step);
        }
    }

    /// The comments are read again only when they have changed.
    fn read_script<T>(&self, take: impl FnOnce(&Script) -> T) -> T {
        let mut script = self.script.borrow_mut();
        if !Rc::ptr_eq(&script.source, &self.about) {
            let labels = self.about.labels().into_iter().map(Rc::new).collect();
            let commands = self.about.viewer_script();
            *script = Script { source: Rc::clone(&self.about), commands, labels };
        }
        take(&script)
    }
}
