//! Has the browser compile a rule's WebAssembly module, and calls it.
//!
//! The module's functions are put into this program's own table of functions. A call then goes
//! straight from one module to the other, with no JavaScript in between.

use std::cell::RefCell;

use js_sys::{Function, Object, Reflect, Uint8Array, WebAssembly};
use life::CompiledRule;
use wasm_bindgen::prelude::*;

/// What both functions of a module are.
type Step = unsafe extern "C" fn(from: *const u32, to: *mut u32, stride: usize, count: usize);

const FUNCTIONS: [&str; 2] = ["blocks", "strip"];

thread_local! {
    /// The first slots of modules that have been dropped. A table cannot shrink.
    static FREE_SLOTS: RefCell<Vec<u32>> = const { RefCell::new(Vec::new()) };
}

struct RuleModule {
    /// Where its functions start in the table.
    slot: u32,
}

/// If the browser refuses the module, the rule is interpreted.
pub fn load(bytes: &[u8]) -> Option<Box<dyn CompiledRule>> {
    Some(Box::new(RuleModule::new(bytes).ok()?))
}

impl RuleModule {
    fn new(bytes: &[u8]) -> Result<Self, JsValue> {
        let (imports, life) = (Object::new(), Object::new());
        Reflect::set(&life, &"memory".into(), &wasm_bindgen::memory())?;
        Reflect::set(&imports, &"life".into(), &life)?;
        let module = WebAssembly::Module::new(&Uint8Array::from(bytes))?;
        let exports = WebAssembly::Instance::new(&module, &imports)?.exports();

        let table: WebAssembly::Table = wasm_bindgen::function_table().unchecked_into();
        let slot = match FREE_SLOTS.with_borrow_mut(Vec::pop) {
            Some(slot) => slot,
            None => table.grow(FUNCTIONS.len() as u32)?,
        };
        for (slot, name) in (slot..).zip(FUNCTIONS) {
            table.set(slot, Reflect::get(&exports, &name.into())?.unchecked_ref::<Function>())?;
        }
        Ok(Self { slot })
    }

    #[expect(unsafe_code, reason = "a function that was made at run time has no Rust type")]
    fn function(&self, index: u32) -> Step {
        // SAFETY: In WebAssembly a function pointer is a slot of the table, and `new` has filled this
        // one. Each call checks the function's type.
        unsafe { std::mem::transmute::<usize, Step>((self.slot + index) as usize) }
    }
}

#[expect(unsafe_code, reason = "the module reads and writes through the pointers that it is given")]
impl CompiledRule for RuleModule {
    fn step_blocks(&self, blocks: &mut [[u32; 32]]) {
        if !blocks.is_empty() {
            let words = blocks.as_mut_ptr().cast();
            // SAFETY: It touches only these blocks.
            unsafe { self.function(0)(words, words, 0, blocks.len()) }
        }
    }

    fn step_strip(&self, from: &[u32], to: &mut [u32], stride: usize, count: usize) {
        let words = 4 * count + 2;
        assert!(count > 0 && from.len() >= 9 * stride + words && to.len() >= 7 * stride + words);
        // SAFETY: It touches only so many words of ten rows and of eight.
        unsafe { self.function(1)(from.as_ptr(), to.as_mut_ptr(), stride, count) }
    }
}

impl Drop for RuleModule {
    fn drop(&mut self) {
        FREE_SLOTS.with_borrow_mut(|slots| slots.push(self.slot));
    }
}
