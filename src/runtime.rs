//! The one owner of mutable state, and the loop from command to render.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use app::{App, Command, Host, Work};
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget};

use crate::controller::Controller;
use crate::labels;
use crate::lifeline::Lifeline;
use crate::listener::Listener;
use crate::pump::Pump;
use crate::screen::Screen;
use crate::storage::{self, LocalStorage};
use crate::{address, comfort, dom, stage};

/// The work between two looks at the clock, about a millisecond's worth.
const WORK_UNITS: u64 = 20_000;

/// Milliseconds in a slice of urgent work, and of background work.
const SLICE_MS: [f64; 2] = [14.0, 5.0];

/// The most looks at the clock in a slice, which ends it even where the clock is coarse.
const MOST_LOOKS: u32 = 64;

/// Long work is shown at most this often, and less often if showing it is slow.
const RENDER_EVERY_MS: f64 = 100.0;

pub struct Runtime {
    page: RefCell<Page>,
    /// Commands raised during a render, as when `focus()` fires its events at once.
    queue: RefCell<VecDeque<Command>>,
}

struct Page {
    app: App,
    screen: Screen,
    controller: Controller,
    pump: Pump,
    /// When long work may next be shown.
    next_render: f64,
    lifeline: Option<Lifeline>,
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

    /// Does one slice of long work.
    pub fn work(&self) {
        if let Some(runtime) = self.0.upgrade() {
            // After a crash the page stays borrowed, and nothing more is done.
            runtime.page.try_borrow_mut().iter_mut().for_each(|page| page.work());
            runtime.drain();
        }
    }

    /// A callback that sends `command`.
    pub fn later(&self, command: Command) -> impl FnOnce() + use<> {
        let sender = self.clone();
        move || sender.send(command)
    }

    /// Sends the command, if any, that each event of this kind means.
    pub fn on<E: JsCast>(
        &self,
        target: &EventTarget,
        kind: &'static str,
        meaning: impl Fn(&E) -> Option<Command> + 'static,
    ) -> Listener {
        let sender = self.clone();
        Listener::new(target, kind, move |event| {
            meaning(event).into_iter().for_each(|it| sender.send(it))
        })
    }

    /// Sends `command` whenever this button is pressed.
    pub fn button(&self, id: &str, command: Command) -> Listener {
        self.on(&dom::get(id), "click", move |_: &Event| Some(command.clone()))
    }

    /// Sends a command whenever this form is submitted, which then goes nowhere.
    pub fn form(&self, id: &str, meaning: fn() -> Command) -> Listener {
        self.on(&dom::get(id), "submit", move |event: &Event| {
            event.prevent_default();
            Some(meaning())
        })
    }
}

impl Runtime {
    pub fn start() -> Result<Rc<Self>, JsError> {
        let seed = js_sys::Math::random().to_bits();
        let lifeline = Lifeline::new();
        let host = Host {
            languages: labels::preferred(),
            crashed: lifeline.crashed,
            storage: Box::new(LocalStorage),
            address: address::public(),
            room: stage::room(),
            seed,
        };
        let mut app = App::new(host)?;
        app.update(comfort::motion(), dom::now());
        if let Some(name) = storage::take_kept_as() {
            app.update(Command::WasKeptAs(name), dom::now());
        }
        let runtime = Rc::new_cyclic(|runtime| {
            let sender = Sender(runtime.clone());
            let (screen, pump) = (Screen::new(&sender), Pump::new(sender.clone()));
            let page = Page {
                app,
                screen,
                pump,
                controller: Controller::new(sender),
                next_render: 0.0,
                lifeline: Some(lifeline),
            };
            Self { page: page.into(), queue: RefCell::default() }
        });
        // The stored board is shown first, so that a link which crashes is not blamed on it.
        runtime.send(Command::Refresh);
        if let Some(lifeline) = &runtime.page.borrow().lifeline {
            lifeline.shown();
        }
        let fragment = address::fragment();
        if !fragment.is_empty() {
            runtime.send(Command::Visit(fragment));
        }
        Ok(runtime)
    }

    pub fn send(&self, command: Command) {
        self.queue.borrow_mut().push_back(command);
        self.drain();
    }

    fn drain(&self) {
        let Ok(mut page) = self.page.try_borrow_mut() else { return };
        while let Some(command) = self.next_command() {
            let leaving = command == Command::Save;
            page.app.update(command, dom::now());
            page.render();
            page.lifeline.take_if(|_| leaving);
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
    fn work(&mut self) {
        self.pump.arrived();
        let Some(work) = self.app.pending_work() else { return };
        let end = dom::now() + SLICE_MS[usize::from(work == Work::Background)];
        for _ in 0..MOST_LOOKS {
            self.app.update(Command::Work(WORK_UNITS), dom::now());
            if self.app.pending_work() != Some(work) {
                return self.render();
            }
            if dom::now() >= end {
                break;
            }
        }
        if dom::now() >= self.next_render { self.render() } else { self.pump.ask(Some(work)) }
    }

    fn render(&mut self) {
        let start = dom::now();
        let frame = self.app.frame();
        self.controller.schedule(frame.next_step);
        self.screen.render(&frame, self.app.words());
        self.pump.ask(self.app.pending_work());
        self.lifeline.take_if(|_| self.app.pending_work().is_none());
        self.next_render = dom::now() + RENDER_EVERY_MS.max(4.0 * (dom::now() - start));
    }
}
