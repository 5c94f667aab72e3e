//! `Life` and `lifePage`, for the browser's console and for scripts.

use std::rc::Rc;

use app::{Command, Message};
use js_sys::{Array, BigInt};
use life::{Point, Shape, Snapshot};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, error};
use crate::runtime::Runtime;

/// A game of its own, apart from the page.
#[wasm_bindgen]
pub struct Life(life::Life);

#[wasm_bindgen]
impl Life {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &JsValue, options: &JsValue) -> Result<Self, JsValue> {
        let seed = arguments::seed(seed)?;
        let world = arguments::option(options, "world")?;
        let shape = world.as_ref().map_or(Ok(Shape::Bounded), arguments::shape)?;
        Self::of(&Snapshot::from_seed(&seed, shape).map_err(error)?)
    }

    pub fn next(&mut self) -> Result<(), JsValue> {
        self.0.step().map_err(error)
    }

    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> Result<String, JsValue> {
        self.0.to_text().map_err(error)
    }

    #[wasm_bindgen(getter)]
    pub fn board(&self) -> Result<Array, JsValue> {
        let row = |cells: &[bool]| {
            cells.iter().map(|&alive| JsValue::from(u8::from(alive))).collect::<Array>()
        };
        Ok(self.0.board().map_err(error)?.rows().map(row).collect())
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> f64 {
        self.0.extent().width() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> f64 {
        self.0.extent().height() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> Result<BigInt, JsValue> {
        Ok(BigInt::new(&self.0.generation().to_string().into())?)
    }

    #[wasm_bindgen(getter)]
    pub fn population(&self) -> BigInt {
        self.0.population().into()
    }

    #[wasm_bindgen(js_name = aliveNeighbors)]
    pub fn alive_neighbours(&self, x: &JsValue, y: &JsValue) -> Result<u32, JsValue> {
        let cell = Point::new(arguments::whole("x", x)?, arguments::whole("y", y)?);
        self.0.alive_neighbours(cell).map_err(error)
    }
}

impl Life {
    fn of(snapshot: &Snapshot) -> Result<Self, JsValue> {
        life::Life::new(snapshot).map(Self).map_err(error)
    }
}

/// The page, as scripts see it.
#[wasm_bindgen]
pub struct LifePage(Rc<Runtime>);

#[wasm_bindgen]
impl LifePage {
    /// Shows a copy of a game, fitted to the view.
    pub fn load(&self, life: &Life) {
        self.0.send(Command::Load(Box::new(life.0.snapshot().into())));
    }

    /// A copy of what the page holds.
    #[wasm_bindgen(getter)]
    pub fn life(&self) -> Result<Life, JsValue> {
        Life::of(&self.0.read(|app| app.life().snapshot()).ok_or_else(|| error(Message::PageBusy))?)
    }
}

impl LifePage {
    pub(crate) fn new(runtime: Rc<Runtime>) -> Self {
        // A second count that is never released, so that `lifePage.free()` cannot unwire the page.
        std::mem::forget(Rc::clone(&runtime));
        Self(runtime)
    }
}
