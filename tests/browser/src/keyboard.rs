//! Real key presses. A chord is written as people write it: `n`, `Space`, `Ctrl+Shift+Home`.

use crate::Page;
use fantoccini::key::Key;
use serde_json::{Value, json};

impl Page<'_> {
    /// Presses chords one after another, as in `"Tab Right Right Space"`.
    #[track_caller]
    pub fn press(&self, chords: &str) {
        self.keys(chords.split(' ').flat_map(|chord| strokes(chord, 1)).collect());
    }

    /// Holds a chord down until it has fired `times` times, all but the first as repeats.
    #[track_caller]
    pub fn hold(&self, chord: &str, times: usize) {
        self.keys(strokes(chord, times));
    }

    /// Keeps a key down during `action`, as for a Shift-click.
    #[track_caller]
    pub fn holding(&self, key: &str, action: impl FnOnce()) {
        self.keys(vec![stroke("keyDown", code(key))]);
        action();
        self.keys(vec![stroke("keyUp", code(key))]);
    }

    /// Types into whatever has the focus.
    #[track_caller]
    pub fn type_text(&self, text: &str) {
        let keys = text.chars().map(|key| if key == '\n' { code("Enter") } else { key });
        self.keys(keys.flat_map(|key| [stroke("keyDown", key), stroke("keyUp", key)]).collect());
    }

    /// Types over what a field holds and leaves it, which makes it fire `change`.
    #[track_caller]
    pub fn fill(&self, selector: &str, text: &str) {
        self.focus(selector);
        self.press(if cfg!(target_os = "macos") { "Meta+a Backspace" } else { "Ctrl+a Backspace" });
        self.type_text(text);
        self.press("Tab");
    }

    /// Moves the focus without the side effects of a click.
    #[track_caller]
    pub fn focus(&self, selector: &str) {
        let took = self.eval_on(selector, "it.focus(); document.activeElement == it");
        assert!(took == true, "{selector} cannot take the focus");
    }

    #[track_caller]
    fn keys(&self, actions: Vec<Value>) {
        self.perform(vec![json!({ "type": "key", "id": "keyboard", "actions": actions })]);
    }
}

fn strokes(chord: &str, times: usize) -> Vec<Value> {
    // A last `+` is the plus key itself.
    let names = chord
        .split_inclusive('+')
        .map(|name| name.strip_suffix('+').filter(|name| !name.is_empty()).unwrap_or(name));
    let keys: Vec<char> = names.map(code).collect();
    let repeats = keys.last().into_iter().cycle().take(times - 1);
    let down = keys.iter().chain(repeats).map(|&key| stroke("keyDown", key));
    down.chain(keys.iter().rev().map(|&key| stroke("keyUp", key))).collect()
}

fn stroke(kind: &str, key: char) -> Value {
    json!({ "type": kind, "value": key })
}

fn code(name: &str) -> char {
    let key = match name {
        "Alt" => Key::Alt,
        "Backspace" => Key::Backspace,
        "Ctrl" => Key::Control,
        "Delete" => Key::Delete,
        "Down" => Key::Down,
        "End" => Key::End,
        "Enter" => Key::Return,
        "Escape" => Key::Escape,
        "Home" => Key::Home,
        "Left" => Key::Left,
        "Meta" => Key::Meta,
        "PageDown" => Key::PageDown,
        "PageUp" => Key::PageUp,
        "Right" => Key::Right,
        "Shift" => Key::Shift,
        "Space" => return ' ',
        "Tab" => Key::Tab,
        "Up" => Key::Up,
        _ => return name.parse().unwrap_or_else(|_| panic!("there is no key called `{name}`")),
    };
    key.into()
}
