//! The LifeViewer script in a pattern's comments, kept once it has been read.

use std::rc::Rc;

use life::{About, Label, ViewerScript};

#[derive(Default)]
pub struct Script {
    source: Rc<About>,
    pub commands: ViewerScript,
    pub labels: Vec<Rc<Label>>,
}

impl Script {
    /// The comments are read again only if they are not the last ones.
    pub fn of(&mut self, about: &Rc<About>) -> &Self {
        if !Rc::ptr_eq(&self.source, about) {
            let labels = about.labels().into_iter().map(Rc::new).collect();
            *self = Self { source: Rc::clone(about), commands: about.viewer_script(), labels };
        }
        self
    }
}
