//! Stored boards, as a player reaches them through their panel.

use super::*;
use app::{Effect, Entry};
use life::Shape;

use super::{Browser, GLIDER, State, Tab};

pub fn glider() -> State {
    State::empty(Shape::Torus, 20, 15).with(5, 5, GLIDER)
}

/// A tab whose board has been stored.
pub fn stored(state: &State) -> Tab {
    let mut tab = Tab::showing(state);
    tab.pass(1000.0);
    tab
}

impl Browser {
    /// What each listed board holds, with its name, as a copy of this browser finds them.
    pub fn boards(&self) -> Vec<(String, State)> {
        let mut tab = Tab::open(&self.copy());
        let open = |entry: Entry| {
            tab.boards(Boards::Open(entry.id));
            assert_eq!(tab.frame.problem, "");
            (entry.name, tab.state())
        };
        Tab::open(&self.copy()).entries().into_iter().map(open).collect()
    }

    /// What the boards under Recent hold, the newest first.
    pub fn recent(&self) -> Vec<State> {
        self.boards().into_iter().filter(|it| it.0.is_empty()).map(|it| it.1).collect()
    }
}

impl Tab {
    pub fn boards(&mut self, action: Boards) -> &Screen {
        self.send(action)
    }

    /// Opens the panel and shows all that it lists: the saves, and then the recent boards.
    pub fn entries(&mut self) -> Vec<Entry> {
        self.send(Host::StorageChanged);
        self.send(Layout::Open(Panel::Boards));
        loop {
            let list = self.frame.boards.clone().unwrap();
            let kind = match (list.saved.more, list.recent.more) {
                (0, 0) => {
                    let items = list.saved.items.iter().chain(&list.recent.items);
                    return items.map(|item| item.entry.clone()).collect();
                }
                (0, _) => BoardKind::Recent,
                _ => BoardKind::Saved,
            };
            self.boards(Boards::ShowMore(kind));
        }
    }

    /// The names in the list. A recent board's is empty.
    pub fn names(&mut self) -> Vec<String> {
        self.entries().into_iter().map(|entry| entry.name).collect()
    }

    /// The id of the newest board with this name.
    pub fn id_of(&mut self, name: &str) -> u64 {
        self.entries().into_iter().find(|entry| entry.name == name).expect(name).id
    }

    pub fn save_as(&mut self, name: &str) -> &Screen {
        self.boards(Boards::SaveAs(name.into()))
    }

    pub fn open_board(&mut self, name: &str) -> &Screen {
        let id = self.id_of(name);
        self.boards(Boards::Open(id))
    }

    pub fn delete_board(&mut self, name: &str) -> &Screen {
        let id = self.id_of(name);
        self.boards(Boards::Delete(id))
    }

    pub fn download_boards(&mut self) -> Vec<u8> {
        let is_file = |effect: &Effect| match effect {
            Effect::Download { bytes, .. } => Some(bytes.clone()),
            _ => None,
        };
        self.boards(Boards::Download).effects.iter().find_map(is_file).expect("no file")
    }

    /// Tells the page that it is about to go, with no time for the database. Says whether the
    /// browser would ask first.
    pub fn asks_on_leaving(&mut self) -> bool {
        self.begin(Host::Leave).effects.contains(&Effect::AskBeforeLeaving)
    }
}
