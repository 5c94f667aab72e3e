//! Boards in the storage.

use app::Command;
use life::Shape;

use super::{BOARD, Browser, GLIDER, State, Tab};

pub fn glider() -> State {
    State::empty(Shape::Torus, 20, 15).with(5, 5, GLIDER)
}

pub fn save(name: &str) -> Command {
    Command::SaveAs(name.into())
}

/// What a save holds, as a tab that stores nothing finds it.
pub fn saved(browser: &Browser, name: &str) -> State {
    let copy = Browser::default();
    copy.put(BOARD, &browser.items()[&format!("checkbox-life.save.{name}")]);
    Tab::open(&copy).state()
}

pub fn stored(state: &State) -> Tab {
    let mut tab = Tab::showing(state);
    tab.pass(1000.0);
    tab
}
