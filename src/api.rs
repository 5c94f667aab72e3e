//! `Life` and `lifePage`, for the browser's console and for scripts.

use std::rc::Rc;

use app::Message;
use app::command::Files;
use js_sys::{Array, BigInt, Object, Reflect};
use life::{
    About, Format, Generation, Identity, Outcome, Pattern, Point, Search, SearchError, Shape,
    Snapshot, Target, Warning,
};
use wasm_bindgen::prelude::*;

use crate::arguments::{self, error};
use crate::runtime::Runtime;

/// A game of its own, apart from the page.
#[wasm_bindgen]
pub struct Life {
    game: life::Life,
    about: About,
    warnings: Vec<Warning>,
}

#[wasm_bindgen]
impl Life {
    #[wasm_bindgen(constructor)]
    pub fn new(seed: &JsValue, options: &JsValue) -> Result<Self, JsValue> {
        let seed = arguments::seed(seed)?;
        let world = arguments::option(options, "world")?;
        let shape = world.as_ref().map_or(Ok(Shape::Bounded), arguments::shape)?;
        let mut start = Snapshot::from_seed(&seed, shape).map_err(error)?;
        if let Some(rule) = arguments::option(options, "rule")? {
            let (rule, grid) = arguments::rule(&rule)?;
            start.rule = rule;
            start.world = grid.unwrap_or(start.world);
        }
        let inside = start.cells.occupied().cropped(start.world.area()).map_err(error)?;
        let outside = start.cells.occupied().without(&inside).map_err(error)?;
        if let Some(&Point { x, y }) = outside.to_vec().first() {
            return Err(error(life::Error::OutsideWorld { x, y }));
        }
        Self::of(start.into())
    }

    pub fn parse(text_or_bytes: &JsValue, options: &JsValue) -> Result<Self, JsValue> {
        let (bytes, tables) = (arguments::bytes(text_or_bytes)?, arguments::tables(options)?);
        let (pattern, warnings) = Pattern::parse_with_rules(&bytes, &tables).map_err(error)?;
        Ok(Self { warnings, ..Self::of(pattern)? })
    }

    #[wasm_bindgen(getter)]
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.iter().map(Warning::to_string).collect()
    }

    pub fn advance(&mut self, generations: &JsValue) -> Result<(), JsValue> {
        let refusal = |_| error(Message::NotACount { value: arguments::shown(generations) });
        self.game
            .advance(arguments::whole::<Generation>("", generations).map_err(refusal)?)
            .map_err(error)
    }

    #[wasm_bindgen(js_name = toRLE)]
    pub fn to_rle(&self) -> Result<String, JsValue> {
        self.pattern().write(Format::Rle).map_err(error)
    }

    pub fn next(&mut self) -> Result<(), JsValue> {
        self.game.step().map_err(error)
    }

    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> Result<String, JsValue> {
        self.game.to_text().map_err(error)
    }

    #[wasm_bindgen(getter)]
    pub fn board(&self) -> Result<Array, JsValue> {
        let row = |cells: &[bool]| {
            cells.iter().map(|&alive| JsValue::from(u8::from(alive))).collect::<Array>()
        };
        Ok(self.game.board().map_err(error)?.rows().map(row).collect())
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> f64 {
        self.game.extent().width() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> f64 {
        self.game.extent().height() as f64
    }

    #[wasm_bindgen(getter)]
    pub fn generation(&self) -> Result<BigInt, JsValue> {
        Ok(BigInt::new(&self.game.generation().to_string().into())?)
    }

    #[wasm_bindgen(getter)]
    pub fn population(&self) -> BigInt {
        self.game.population().into()
    }

    #[wasm_bindgen(js_name = aliveNeighbors)]
    pub fn alive_neighbours(&self, x: &JsValue, y: &JsValue) -> Result<u32, JsValue> {
        self.game.alive_neighbours(arguments::cell(x, y)?).map_err(error)
    }

    #[wasm_bindgen(getter)]
    pub fn rule(&self) -> String {
        self.game.rule().to_string()
    }

    #[wasm_bindgen(getter)]
    pub fn states(&self) -> u16 {
        self.game.rule().states()
    }

    #[wasm_bindgen(getter)]
    pub fn bounds(&self) -> Result<JsValue, JsValue> {
        let Some(bounds) = self.game.bounds() else { return Ok(JsValue::NULL) };
        let fields = record([
            ("x", exact(bounds.left)),
            ("y", exact(bounds.top)),
            ("width", (bounds.width() as f64).into()),
            ("height", (bounds.height() as f64).into()),
        ]);
        Ok(fields?.into())
    }

    pub fn get(&self, x: &JsValue, y: &JsValue) -> Result<u8, JsValue> {
        let cell @ Point { x, y } = arguments::cell(x, y)?;
        if !self.game.world().area().contains(cell) {
            return Err(error(life::Error::OutsideWorld { x, y }));
        }
        Ok(self.game.state(cell))
    }

    pub fn set(&mut self, x: &JsValue, y: &JsValue, state: &JsValue) -> Result<(), JsValue> {
        let state = arguments::state(state, self.game.rule())?;
        self.game.set(arguments::cell(x, y)?, state).map_err(error)
    }

    pub fn cells(&self) -> Result<Array, JsValue> {
        let triple =
            |(cell, state): (Point, u8)| Array::of3(&exact(cell.x), &exact(cell.y), &state.into());
        Ok(self.game.cells().try_to_vec().map_err(error)?.into_iter().map(triple).collect())
    }

    pub fn identify(&self) -> Result<Object, JsValue> {
        let Identity { kind, period, step, apgcode, name, .. } = self.game.identify();
        record([
            ("kind", kind.name().into()),
            ("period", (period as f64).into()),
            ("dx", (step.x as f64).into()),
            ("dy", (step.y as f64).into()),
            ("apgcode", apgcode.map_or(JsValue::NULL, JsValue::from)),
            ("name", name.map_or(JsValue::NULL, JsValue::from)),
        ])
    }

    pub fn census(&self) -> Result<Object, JsValue> {
        let census = self.game.census().map_err(error)?;
        counts(census.counts().into_iter().map(|(key, _, count)| (key, count)))
    }

    pub fn profile(&self) -> Result<Object, JsValue> {
        let profile = self.game.profile();
        let or_null = |value: Option<f64>| value.map_or(JsValue::NULL, JsValue::from);
        let whole = |value: Option<u64>| or_null(value.map(|it| it as f64));
        let step = profile.period.map(|_| profile.identity.step);
        let population = match profile.population {
            Some([least, most]) => counts([("least", least), ("most", most)])?.into(),
            None => JsValue::NULL,
        };
        let emits = match &profile.gun {
            Some(gun) => counts(gun.emits.iter().map(|(ship, count)| (ship.key(), *count)))?.into(),
            None => JsValue::NULL,
        };
        record([
            ("kind", profile.kind_name().into()),
            ("period", whole(profile.period)),
            ("mod", whole(profile.modulus)),
            ("dx", or_null(step.map(|step| step.x as f64))),
            ("dy", or_null(step.map(|step| step.y as f64))),
            ("heat", or_null(profile.heat)),
            ("volatility", or_null(profile.volatility)),
            ("population", population),
            ("width", whole(profile.size.map(|size| size[0]))),
            ("height", whole(profile.size.map(|size| size[1]))),
            ("emits", emits),
        ])
    }

    pub fn soups(options: &JsValue) -> Result<Object, JsValue> {
        let (search, count) = arguments::soups(options)?;
        let tally = search.run(0..count);
        let finds = tally.finds().into_iter().map(|find| (find.identity.key(), find.count));
        let apart = [("exploded", tally.exploded), ("unsettled", tally.unsettled)];
        counts(finds.chain(apart).filter(|entry| entry.1 > 0))
    }

    pub fn predecessor(&self, options: &JsValue) -> Result<JsValue, JsValue> {
        let generations = arguments::whole_option(options, "generations", 1)?;
        let target = Target::Earlier { generations, area: None, few_cells: false };
        answer(&Search::new(self.game.snapshot(), target))
    }

    pub fn stabilise(&self) -> Result<JsValue, JsValue> {
        answer(&Search::new(self.game.snapshot(), Target::Still { area: None }))
    }

    pub fn search(options: &JsValue) -> Result<JsValue, JsValue> {
        answer(&arguments::search(options)?)
    }
}

/// A new game, or `null` if there is proved to be none.
fn answer(search: &Search) -> Result<JsValue, JsValue> {
    match search.run().map_err(error)? {
        Outcome::Found(found) => Ok(Life::of(found.into())?.into()),
        Outcome::Impossible { .. } | Outcome::GardenOfEden => Ok(JsValue::NULL),
        Outcome::GaveUp => Err(error(SearchError::SearchGaveUp)),
    }
}

/// A Number, or a BigInt where a Number would name another cell.
fn exact(coordinate: i64) -> JsValue {
    if coordinate.unsigned_abs() < 1 << 53 { (coordinate as f64).into() } else { coordinate.into() }
}

/// A plain object of numbers.
fn counts<'a>(fields: impl IntoIterator<Item = (&'a str, u64)>) -> Result<Object, JsValue> {
    record(fields.into_iter().map(|(key, count)| (key, (count as f64).into())))
}

/// A plain object with these fields.
fn record<'a>(fields: impl IntoIterator<Item = (&'a str, JsValue)>) -> Result<Object, JsValue> {
    let object = Object::new();
    for (key, value) in fields {
        Reflect::set(&object, &key.into(), &value)?;
    }
    Ok(object)
}

impl Life {
    fn of(pattern: Pattern) -> Result<Self, JsValue> {
        let game = life::Life::new(&pattern.snapshot).map_err(error)?;
        Ok(Self { game, about: pattern.about, warnings: Vec::new() })
    }

    /// A copy of the game of a page or an embed.
    pub(crate) fn on_show(runtime: &Runtime) -> Result<Self, JsValue> {
        Self::of(runtime.read(|app, _| app.pattern()).ok_or_else(|| error(Message::PageBusy))?)
    }

    pub(crate) fn pattern(&self) -> Pattern {
        Pattern { snapshot: self.game.snapshot(), about: self.about.clone() }
    }
}

/// The page, as scripts see it.
#[wasm_bindgen]
pub struct LifePage(Rc<Runtime>);

#[wasm_bindgen]
impl LifePage {
    /// Shows a copy of a game, fitted to the view.
    pub fn load(&self, life: &Life) {
        self.0.send(Files::Load(life.pattern().into()));
    }

    /// Whether the page is in the middle of a command. Between tasks, only a crash leaves it so.
    #[wasm_bindgen(getter)]
    pub fn busy(&self) -> bool {
        self.0.read(|_, _| ()).is_none()
    }

    /// A copy of what the page holds.
    #[wasm_bindgen(getter)]
    pub fn life(&self) -> Result<Life, JsValue> {
        Life::on_show(&self.0)
    }
}

impl LifePage {
    pub(crate) fn new(runtime: Rc<Runtime>) -> Self {
        // A second count that is never released, so that `lifePage.free()` cannot unwire the page.
        std::mem::forget(Rc::clone(&runtime));
        Self(runtime)
    }
}
