//! Numbers as the browser writes them.

use std::cell::RefCell;

use js_sys::{Array, BigInt, Function, Intl, Object};
use wasm_bindgen::JsValue;

/// Groups the digits of a whole number of any size, as is usual in `locale`.
pub fn format(locale: &str, digits: &str) -> String {
    // No locale groups three digits, and most numbers on the page are that short.
    let number = (digits.len() > 3).then(|| digits.parse::<BigInt>().ok()).flatten();
    let grouped = number.and_then(|number| formatter(locale).call1(&JsValue::NULL, &number).ok());
    grouped.and_then(|text| text.as_string()).unwrap_or_else(|| digits.into())
}

/// Making one is slow, so each is kept.
fn formatter(locale: &str) -> Function {
    thread_local!(static MADE: RefCell<Vec<(String, Function)>> = RefCell::default());
    MADE.with_borrow_mut(|made| {
        if let Some((_, format)) = made.iter().find(|(tag, _)| tag == locale) {
            return format.clone();
        }
        let format = Intl::NumberFormat::new(&Array::of1(&locale.into()), &Object::new()).format();
        made.push((locale.into(), format.clone()));
        format
    })
}
