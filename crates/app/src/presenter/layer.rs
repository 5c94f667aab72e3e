//! Cells that are tinted over the board.

use std::rc::Rc;

use life::{Cells, Picture, Window};

/// It keeps its picture for as long as that shows the same.
#[derive(Default)]
pub struct Layer(Option<(Cells, Rc<Picture>)>);

impl Layer {
    pub fn picture(&mut self, cells: Option<&Cells>, window: Window) -> Option<Rc<Picture>> {
        let kept = self.0.take();
        let cells = cells?;
        let picture = match kept {
            Some((drawn, picture)) if drawn == *cells && picture.window() == window => picture,
            _ => cells.picture(window).into(),
        };
        self.0 = Some((cells.clone(), Rc::clone(&picture)));
        Some(picture)
    }
}
