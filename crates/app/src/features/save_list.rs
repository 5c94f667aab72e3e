//! The saves as the Share panel lists them, each with its date and its picture.

use std::rc::Rc;

use crate::store::{Save, Store};
use crate::thumbnail::thumbnail;

/// One save in the list.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveFrame {
    pub name: String,
    /// When it was written, in milliseconds since 1970.
    pub date: Option<u64>,
    /// The `viewBox` and the path of an SVG, once the list has been on show.
    pub thumbnail: Option<(String, String)>,
}

#[derive(Default)]
pub struct SaveList {
    saves: Rc<[SaveFrame]>,
    /// For each save that has been drawn, the checksum of what it then held.
    checksums: Vec<Option<u64>>,
    /// The store's revision when the list was made, and whether it was on show.
    made_for: Option<(u64, bool)>,
}

impl SaveList {
    /// A picture takes the unpacking of a whole board, so none is drawn unless the list `is_on_show`.
    pub fn frame(&mut self, store: &Store, is_on_show: bool) -> Rc<[SaveFrame]> {
        if self.made_for != Some((store.revision(), is_on_show)) {
            self.made_for = Some((store.revision(), is_on_show));
            self.remake(store, is_on_show);
        }
        Rc::clone(&self.saves)
    }

    fn remake(&mut self, store: &Store, is_on_show: bool) {
        let (mut saves, mut checksums) = (Vec::new(), Vec::new());
        for name in store.names() {
            let earlier = self.saves.iter().position(|save| save.name == *name);
            let mut checksum = earlier.and_then(|index| self.checksums[index]);
            let mut picture = earlier.and_then(|index| self.saves[index].thumbnail.clone());
            if is_on_show && let Ok(text) = store.read_save(name) {
                let present = Some(Save { name: name.clone(), text }.checksum());
                if checksum != present {
                    checksum = present;
                    let opened = store.open(name).ok();
                    picture = opened.map(|(_, game)| thumbnail(&game.pattern.snapshot.cells));
                }
            }
            let date = store.date_of(name);
            saves.push(SaveFrame { name: name.clone(), date, thumbnail: picture });
            checksums.push(checksum);
        }
        self.saves = saves.into();
        self.checksums = checksums;
    }
}
