//! The one owner of mutable state, and the loop from command to render.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use app::{App, Command};
use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::EventTarget;

use crate::controller::Controller;
use crate::dom;
use crate::screen::Screen;

pub struct Runtime {
    page: RefCell<Page>,
    /// Commands raised during a render, as when `focus()` fires its events at once.
    queue: RefCell<VecDeque<Command>>,
}

struct Page {
    app: App,
    screen: Screen,
    controller: Controller,
}

/// What listeners and timers hold to reach the app.
#[derive(Clone)]
pub struct Sender(Weak<Runtime>);

impl Sender {
    pub fn send(&self, command: Command) {
        if let Some(runtime) = self.0.upgrade() {
            runtime.send(command);
        }
    }

    /// Sends the command, if any, that each event of this kind means.
    pub fn on<E: JsCast>(
        &self,
        target: &EventTarget,
        kind: &'static str,
        mut meaning: impl FnMut(&E) -> Option<Command> + 'static,
    ) -> EventListener {
        let sender = self.clone();
        dom::listen(target, kind, move |event| {
            meaning(event).into_iter().for_each(|it| sender.send(it))
        })
    }
}

impl Runtime {
    pub fn start() -> Result<Rc<Self>, JsError> {
        let app = App::new()?;
        let runtime = Rc::new_cyclic(|runtime| {
            let sender = Sender(runtime.clone());
            let page =
                Page { app, screen: Screen::new(&sender), controller: Controller::new(sender) };
            Self { page: page.into(), queue: RefCell::default() }
        });
        runtime.page.borrow_mut().render();
        Ok(runtime)
    }

    pub fn send(&self, command: Command) {
        self.queue.borrow_mut().push_back(command);
        let Ok(mut page) = self.page.try_borrow_mut() else { return };
        while let Some(command) = self.next_command() {
            page.app.update(command, dom::now());
            page.render();
        }
    }

    fn next_command(&self) -> Option<Command> {
        self.queue.borrow_mut().pop_front()
    }

    /// Looks at the app, unless it is in the middle of a render.
    pub fn read<T>(&self, look: impl FnOnce(&App) -> T) -> Option<T> {
        Some(look(&self.page.try_borrow().ok()?.app))
    }
}

impl Page {
    fn render(&mut self) {
        let frame = self.app.frame();
        self.controller.schedule(frame.next_step);
        self.screen.render(&frame);
    }
}
