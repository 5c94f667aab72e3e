//! The one owner of mutable state, and the loop from command to render.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use app::command::{Host, Timer};
use app::{App, Command, Frame, Work};
use wasm_bindgen_futures::spawn_local;

use super::component::Component;
use super::listeners::Listeners;
use super::sender::{Receiver, Sender};
use super::slices::Slices;
use crate::dom::{self, Root};

/// The work between two looks at the clock, about a millisecond's worth.
const WORK_UNITS: u64 = 20_000;

/// Milliseconds in a slice of each kind of work.
const URGENT_SLICE_MS: f64 = 14.0;
const BACKGROUND_SLICE_MS: f64 = 5.0;

/// The most looks at the clock in a slice, which ends it even where the clock is coarse.
const MAX_LOOKS: u32 = 64;

/// Long work is shown at most this often, and less often if showing it is slow.
const RENDER_EVERY_MS: f64 = 100.0;

pub struct Runtime {
    /// It is borrowed during a command. After a crash it stays so, and nothing more is done.
    state: RefCell<State>,
    /// Commands raised during a render, as when `focus()` fires its events at once.
    queue: RefCell<VecDeque<Command>>,
}

struct State {
    app: App,
    root: Root,
    components: Vec<Box<dyn Component>>,
    listeners: Listeners,
    /// What is on show.
    frame: Frame,
    slices: Slices,
    /// The language that the page is in. The markup starts in English.
    language: &'static str,
    /// When long work may next be shown.
    next_render: f64,
}

impl Runtime {
    /// Nothing is shown until the first command.
    pub fn new(
        app: App,
        root: &Root,
        build: impl FnOnce(&Listeners) -> Vec<Box<dyn Component>>,
    ) -> Rc<Self> {
        Rc::new_cyclic(|runtime: &Weak<Self>| {
            let listeners = Listeners::new(Sender(runtime.clone()));
            let state = State {
                app,
                root: root.clone(),
                components: build(&listeners),
                slices: Slices::new(&listeners.sender),
                listeners,
                frame: Frame::default(),
                language: "en",
                next_render: 0.0,
            };
            Self { state: state.into(), queue: RefCell::default() }
        })
    }

    /// Carries out a command and shows the result, at once unless another is under way.
    pub fn send(&self, command: impl Into<Command>) {
        self.queue.borrow_mut().push_back(command.into());
        self.drain();
    }

    /// Carries out a command ahead of the first that is shown.
    pub fn prepare(&self, command: Host) {
        self.state.borrow_mut().app.run(command, dom::now());
    }

    /// Looks at the app and its frame, unless it is in the middle of a command.
    pub fn read<T>(&self, look: impl FnOnce(&App, &Frame) -> T) -> Option<T> {
        let state = self.state.try_borrow().ok()?;
        Some(look(&state.app, &state.frame))
    }

    fn drain(&self) {
        let Ok(mut state) = self.state.try_borrow_mut() else { return };
        while let Some(command) = self.next_command() {
            let is_save = command == Timer::Save.into();
            state.update(command);
            if is_save {
                state.come_to_rest();
            }
        }
    }

    fn next_command(&self) -> Option<Command> {
        self.queue.borrow_mut().pop_front()
    }
}

impl Receiver for Runtime {
    fn receive(&self, command: Command) {
        self.send(command);
    }

    fn work(&self) {
        if let Ok(mut state) = self.state.try_borrow_mut() {
            state.work();
        }
        self.drain();
    }

    /// A command that is under way looks for work as it ends.
    fn wake(&self) {
        if let Ok(mut state) = self.state.try_borrow_mut() {
            let work = state.app.pending_work();
            state.slices.ask(work);
        }
    }
}

impl State {
    fn work(&mut self) {
        self.slices.arrived();
        let Some(work) = self.app.pending_work() else { return };
        let length = if work == Work::Urgent { URGENT_SLICE_MS } else { BACKGROUND_SLICE_MS };
        let end = dom::now() + length;
        for _ in 0..MAX_LOOKS {
            self.app.run(Timer::Work(WORK_UNITS), dom::now());
            if self.app.pending_work() != Some(work) {
                return self.show_work();
            }
            if dom::now() >= end {
                break;
            }
        }
        if dom::now() >= self.next_render { self.show_work() } else { self.slices.ask(Some(work)) }
    }

    /// Making the frame of a large board can cost more than rendering it, so both are timed.
    fn show_work(&mut self) {
        let start = dom::now();
        self.update(Host::Refresh.into());
        self.next_render = dom::now() + RENDER_EVERY_MS.max(4.0 * (dom::now() - start));
    }

    fn update(&mut self, command: Command) {
        self.frame = self.app.update(command, dom::now());
        let words = self.app.words();
        if self.language != words.language().code {
            self.language = words.language().code;
            for component in &mut self.components {
                component.change_language(&self.root, words);
            }
        }
        for component in &mut self.components {
            component.render(&self.root, &self.frame, words);
        }
        self.frame.effects.clear();
        if let Some(job) = self.app.take_job() {
            let sender = self.listeners.sender.clone();
            spawn_local(async move {
                job.await;
                sender.send(Host::JobDone);
            });
        }
        let work = self.app.pending_work();
        self.slices.ask(work);
        if work.is_none() {
            self.come_to_rest();
        }
        self.next_render = dom::now() + RENDER_EVERY_MS;
    }

    fn come_to_rest(&mut self) {
        for component in &mut self.components {
            component.come_to_rest();
        }
    }
}
