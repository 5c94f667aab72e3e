//! The inside of a worker. It posts `null` once it has started, a number for a job's progress, and
//! bytes for an answer. `platform/workers.rs` is the other end.

use js_sys::{Array, Date, Uint8Array};
use life::Budget;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// The work between two looks at the clock, some milliseconds' worth.
const WORK_UNITS: u64 = 200_000;

const PROGRESS_EVERY_MS: f64 = 100.0;

/// Answers each request that comes from now on.
#[wasm_bindgen]
pub fn serve() {
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(|event: MessageEvent| {
        answer(event.data().unchecked_into::<Uint8Array>().to_vec());
    });
    scope().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope().post_message(&JsValue::NULL).unwrap_throw();
}

fn answer(request: Vec<u8>) {
    let mut job = app::serve(&request);
    drop(request);
    let (mut reported, mut next_report) = (0.0, 0.0);
    let answer = loop {
        if let Some(answer) = job.work(&mut Budget::new(WORK_UNITS)) {
            break Uint8Array::from(&answer[..]);
        }
        if job.progress() != reported && Date::now() >= next_report {
            (reported, next_report) = (job.progress(), Date::now() + PROGRESS_EVERY_MS);
            scope().post_message(&reported.into()).unwrap_throw();
        }
    };
    scope().post_message_with_transfer(&answer, &Array::of1(&answer.buffer())).unwrap_throw();
}

fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}
