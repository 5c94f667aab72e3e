//! What `<checkbox-life>` is while it is in a document. `www/element.js` makes and frees one.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use app::command::{self, EmbedSource, Host, PlayOptions};
use js_sys::Array;
use life::Pattern;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{
    CssStyleSheet, Event, HtmlElement, MutationObserver, MutationObserverInit, ShadowRootInit,
    ShadowRootMode,
};

use super::fetch::Fetch;
use super::{mount, size, text};
use crate::api::Life;
use crate::arguments::error;
use crate::board;
use crate::dom::Root;
use crate::runtime::Runtime;

/// The attributes whose changes are followed.
const ATTRIBUTES: [&str; 10] =
    ["autoplay", "speed", "loop", "theme", "rule", "world", "readonly", "src", "width", "height"];

thread_local! {
    /// The elements that have yet to show a board, each with any game that a script has given it.
    static WAITING: RefCell<Vec<(Weak<Shown>, Option<Pattern>)>> = RefCell::default();
}

#[wasm_bindgen]
pub struct Embed {
    shown: Rc<Shown>,
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
}

/// What the observer and a fetch share with the element.
struct Shown {
    host: HtmlElement,
    root: Root,
    runtime: Rc<Runtime>,
    size: CssStyleSheet,
    /// What the markup said when it was last read. A script's game stays until that changes.
    markup: RefCell<Option<Markup>>,
    source: RefCell<EmbedSource>,
    fetch: RefCell<Option<Fetch>>,
}

/// Where the markup says that the pattern is.
#[derive(Clone, PartialEq)]
enum Markup {
    Address(String),
    Text(String),
}

#[wasm_bindgen]
impl Embed {
    /// `code` is that of a game to show in place of the element's own.
    #[wasm_bindgen(constructor)]
    pub fn new(host: HtmlElement, app: String, code: Option<String>) -> Result<Self, JsValue> {
        let game = code.map(|code| Pattern::from_code(&code)).transpose().map_err(error)?;
        let shown = Rc::new(Shown::mount(host, app)?);
        WAITING.with_borrow_mut(|waiting| waiting.push((Rc::downgrade(&shown), game)));
        spawn_local(async { Self::show_waiting() });

        let changed = Rc::clone(&shown);
        let on_change = Closure::<dyn Fn()>::new(move || {
            Self::show_waiting();
            changed.read_markup();
        });
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref())?;
        let options = MutationObserverInit::new();
        options.set_attribute_filter(&Array::from_iter(ATTRIBUTES.map(JsValue::from)));
        options.set_character_data(true);
        options.set_child_list(true);
        options.set_subtree(true);
        observer.observe_with_options(&shown.host, &options)?;
        Ok(Self { shown, observer, _on_change: on_change })
    }

    /// Shows the boards of all new elements. Each viewport that was measured after another's board had
    /// been built would take a layout of its own.
    #[wasm_bindgen(js_name = showWaiting)]
    pub fn show_waiting() {
        let waiting = WAITING.take().into_iter();
        let waiting = Vec::from_iter(waiting.filter_map(|(it, game)| Some((it.upgrade()?, game))));
        for (shown, _) in &waiting {
            shown.runtime.prepare(Host::Resize(board::viewport(&shown.root)));
        }
        for (shown, game) in waiting {
            match game {
                Some(game) => shown.show_game(game),
                None => shown.read_markup(),
            }
        }
    }

    /// A copy of the game on show.
    #[wasm_bindgen(getter)]
    pub fn life(&self) -> Result<Life, JsValue> {
        Self::show_waiting();
        // A script may ask straight after changing the text, before the observer has heard.
        if self.observer.take_records().length() > 0 {
            self.shown.read_markup();
        }
        Life::on_show(&self.shown.runtime)
    }

    #[wasm_bindgen(setter)]
    pub fn set_life(&self, life: &Life) {
        Self::show_waiting();
        self.shown.show_game(life.pattern());
    }

    /// A game in a form that needs no freeing, for an element that is in no document.
    #[wasm_bindgen(js_name = codeOf)]
    pub fn code_of(life: &Life) -> String {
        life.pattern().to_code()
    }

    /// The game that such an element would start with.
    #[wasm_bindgen(js_name = lifeOf)]
    pub fn life_of(host: HtmlElement, code: Option<String>) -> Result<Life, JsValue> {
        Self::new(host, String::new(), code)?.life()
    }
}

impl Drop for Embed {
    fn drop(&mut self) {
        self.observer.disconnect();
        self.shown.root.element().remove();
    }
}

impl Shown {
    fn mount(host: HtmlElement, app: String) -> Result<Self, JsValue> {
        let shadow = match host.shadow_root() {
            Some(shadow) => shadow,
            None => host.attach_shadow(&ShadowRootInit::new(ShadowRootMode::Open))?,
        };
        let size = mount::sheet(&size::rule(&host));
        mount::adopt_styles(&shadow, Some(&size));
        let language = host.closest("[lang]")?.and_then(|it| it.get_attribute("lang"));
        let app = host.get_attribute("app").unwrap_or(app);
        let (root, runtime) = mount::mount(&shadow, language, app);
        let (markup, source, fetch) = Default::default();
        Ok(Self { host, root, runtime, size, markup, source, fetch })
    }

    fn current_markup(&self) -> Markup {
        match self.host.get_attribute("src").filter(|address| !address.is_empty()) {
            Some(address) => Markup::Address(address),
            None => Markup::Text(text::of(&self.host)),
        }
    }

    fn read_markup(self: &Rc<Self>) {
        let markup = self.current_markup();
        let earlier = self.markup.replace(Some(markup.clone()));
        if earlier.is_some() {
            self.size.replace_sync(&size::rule(&self.host)).unwrap_throw();
        }
        if earlier.as_ref() == Some(&markup) {
            return self.send();
        }
        self.fetch.take();
        match markup {
            Markup::Text(text) if text.trim().is_empty() => self.show(EmbedSource::Blank),
            Markup::Text(text) => self.show(EmbedSource::Bytes(text.into_bytes().into())),
            Markup::Address(address) => {
                self.show(EmbedSource::Awaited);
                let shown = Rc::downgrade(self);
                let receive = move |source| {
                    if let Some(shown) = shown.upgrade() {
                        shown.show(source);
                    }
                };
                self.fetch.replace(Some(Fetch::start(address, receive)));
            }
        }
    }

    fn show_game(self: &Rc<Self>, game: Pattern) {
        self.markup.replace(Some(self.current_markup()));
        self.fetch.take();
        self.show(EmbedSource::Game(game.into()));
    }

    /// Shows another pattern, and then tells the host's scripts how that went, as an image does.
    fn show(self: &Rc<Self>, source: EmbedSource) {
        let is_awaited = source == EmbedSource::Awaited;
        self.source.replace(source);
        self.send();
        if is_awaited {
            return;
        }
        let shown = Rc::downgrade(self);
        spawn_local(async move {
            let Some(shown) = shown.upgrade() else { return };
            let has_board = shown
                .runtime
                .read(|_, frame| frame.embed.as_ref().is_some_and(|it| it.absence.is_none()))
                == Some(true);
            let event = Event::new(if has_board { "load" } else { "error" }).unwrap_throw();
            shown.host.dispatch_event(&event).unwrap_throw();
        });
    }

    fn send(&self) {
        let host = &self.host;
        let embedding = command::Embed {
            source: self.source.borrow().clone(),
            rule: host.get_attribute("rule"),
            world: host.get_attribute("world"),
            options: PlayOptions {
                play: host.get_attribute("autoplay"),
                speed: host.get_attribute("speed"),
                loop_after: host.get_attribute("loop"),
                theme: host.get_attribute("theme"),
            },
            is_readonly: host.has_attribute("readonly"),
        };
        self.runtime.send(embedding);
    }
}
