//! The page's workers. Each has an instance of the wasm to itself, so its crash costs only its job.

use std::any::Any;
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

use app::{Pool, Replies, Reply};
use gloo_timers::callback::Timeout;
use js_sys::{Array, Function, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::dom::{self, Listener};
use crate::runtime::Sender;

/// A worker never gives memory back, so it is ended after so many milliseconds without a job.
const IDLE_MS: u32 = 3000;

#[derive(Clone)]
pub struct WebWorkers(Rc<Shared>);

struct Shared {
    /// From `www/worker.js`.
    start: Function,
    /// It falls to 0 if the browser refuses a worker.
    size: Cell<usize>,
    idle: RefCell<Vec<Started>>,
    end_idle: Cell<Option<Timeout>>,
    sender: OnceCell<Sender>,
}

/// Dropping it ends the worker.
struct Started(Worker);

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    Working,
    Answered,
}

/// A worker with a job.
struct Busy {
    worker: Option<Started>,
    stage: Rc<Cell<Stage>>,
    pool: WebWorkers,
    _listeners: [Listener; 2],
}

impl WebWorkers {
    pub fn new(start: Function) -> Self {
        let size = (dom::window().navigator().hardware_concurrency() as usize).max(1).into();
        let (idle, end_idle, sender) = Default::default();
        Self(Rc::new(Shared { start, size, idle, end_idle, sender }))
    }

    /// Says whom to wake when a worker replies.
    pub fn connect(&self, sender: &Sender) {
        self.0.sender.get_or_init(|| sender.clone());
    }

    fn take(&self) -> Option<(Started, Stage)> {
        if let Some(idle) = self.0.idle.borrow_mut().pop() {
            return Some((idle, Stage::Working));
        }
        let worker = self.0.start.call0(&JsValue::NULL).ok()?;
        Some((Started(worker.unchecked_into()), Stage::Starting))
    }

    fn put_back(&self, worker: Started) {
        self.0.idle.borrow_mut().push(worker);
        let pool = self.clone();
        self.0.end_idle.set(Some(Timeout::new(IDLE_MS, move || pool.0.idle.borrow_mut().clear())));
    }

    fn pass_on(&self, reply: Reply, replies: &Replies) {
        if matches!(reply, Reply::Unavailable) {
            self.0.size.set(0);
        }
        replies.send(reply);
        self.0.sender.get().into_iter().for_each(Sender::wake);
    }
}

impl Pool for WebWorkers {
    fn size(&self) -> usize {
        self.0.size.get()
    }

    fn run(&self, request: &[u8], replies: Replies) -> Box<dyn Any> {
        let Some((worker, stage)) = self.take() else {
            self.pass_on(Reply::Unavailable, &replies);
            return Box::new(());
        };
        let stage = Rc::new(Cell::new(stage));
        let on_message = {
            let (pool, replies, stage) = (self.clone(), replies.clone(), Rc::clone(&stage));
            move |event: &MessageEvent| {
                let data = event.data();
                if data.is_null() {
                    stage.set(Stage::Working);
                } else if let Some(share) = data.as_f64() {
                    pool.pass_on(Reply::Progress(share), &replies);
                } else {
                    stage.set(Stage::Answered);
                    let answer = data.unchecked_into::<Uint8Array>().to_vec();
                    pool.pass_on(Reply::Answer(answer), &replies);
                }
            }
        };
        let on_error = {
            let (pool, stage) = (self.clone(), Rc::clone(&stage));
            move |event: &Event| {
                // Or the page would take it for a crash of its own.
                event.prevent_default();
                let has_started = stage.get() != Stage::Starting;
                let reply = if has_started { Reply::Crashed } else { Reply::Unavailable };
                pool.pass_on(reply, &replies);
            }
        };
        let _listeners = [
            Listener::new(&worker.0, "message", on_message),
            Listener::new(&worker.0, "error", on_error),
        ];
        let bytes = Uint8Array::from(request);
        worker.0.post_message_with_transfer(&bytes, &Array::of1(&bytes.buffer())).unwrap_throw();
        Box::new(Busy { worker: Some(worker), stage, pool: self.clone(), _listeners })
    }
}

impl Drop for Busy {
    fn drop(&mut self) {
        if let Some(worker) = self.worker.take_if(|_| self.stage.get() == Stage::Answered) {
            self.pool.put_back(worker);
        }
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
