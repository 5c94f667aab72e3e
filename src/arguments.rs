//! Turns whatever a script passes into values of the model, or into an error that names the cause.
//!
//! A getter or a proxy can throw at any read, and an exception that flew through Rust would leave
//! its borrows taken. So objects are read only through calls that catch.

use std::str::FromStr;

use app::Message;
use js_sys::{Array, ArrayBuffer, JSON, Reflect, Uint8Array};
use life::limits::{DENSE_CELLS, TEXT_BYTES};
use life::{
    Cells, Error, Point, Rule, RuleFileError, Search, Shape, Snapshot, SoupSearch, Symmetry, World,
};
use num_traits::FromPrimitive;
use wasm_bindgen::prelude::*;
use words::Phrase;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = String)]
    fn stringify(value: &JsValue) -> Result<String, JsValue>;
}

/// The JavaScript `Error` for a message.
pub fn error(message: impl Into<Phrase>) -> JsValue {
    js_sys::Error::new(&message.into().to_string()).into()
}

/// A value as it might be typed, cut short.
pub fn shown(value: &JsValue) -> String {
    let quoted =
        (value.is_string() || value.is_object()).then(|| JSON::stringify(value).ok()?.as_string());
    quoted
        .flatten()
        .or_else(|| stringify(value).ok())
        .unwrap_or_default()
        .chars()
        .take(40)
        .collect()
}

/// The length of an array or a typed array.
fn length(value: &JsValue) -> Option<usize> {
    let length = Reflect::get(value, &"length".into()).ok()?.as_f64()?;
    (Array::is_array(value) || ArrayBuffer::is_view(value)).then_some(length as usize)
}

pub fn seed(value: &JsValue) -> Result<Vec<Vec<u8>>, JsValue> {
    let rows = length(value).ok_or_else(|| error(Message::SeedNotRows))?;
    let (mut seed, mut cells) = (Vec::new(), 0);
    for y in 0..rows {
        let (values, row) = (Reflect::get_u32(value, y as u32)?, y + 1);
        let columns = length(&values).ok_or_else(|| error(Message::SeedRowNotCells { row }))?;
        cells += columns as u128;
        if cells > DENSE_CELLS {
            return Err(error(Error::TooManyToList { cells, most: DENSE_CELLS }));
        }
        let cell = |x: usize| {
            let value = Reflect::get_u32(&values, x as u32)?;
            match value.as_bool().map(f64::from).or(value.as_f64()) {
                Some(0.0) => Ok(0),
                Some(1.0) => Ok(1),
                _ => Err(error(Error::SeedValue { row, column: x + 1, value: shown(&value) })),
            }
        };
        let row = plain_row(&values).filter(|row| row.len() == columns);
        seed.push(row.map_or_else(|| (0..columns).map(cell).collect(), Ok)?);
    }
    Ok(seed)
}

/// A row read as one text, which is many times as fast as a call for each cell. `None` if it holds
/// anything but cells.
fn plain_row(values: &JsValue) -> Option<Vec<u8>> {
    let text = match Array::is_array(values) {
        true => JSON::stringify(values).ok()?.as_string()?,
        false => stringify(values).ok()?,
    };
    let text = text.strip_prefix('[').and_then(|it| it.strip_suffix(']')).unwrap_or(&text);
    let cell = |word: &[u8]| match word {
        b"0" | b"false" => Some(0),
        b"1" | b"true" => Some(1),
        _ => None,
    };
    text.as_bytes().split(|&byte| byte == b',').map(cell).collect()
}

/// One entry of an options object, if it is given.
pub fn option(options: &JsValue, name: &str) -> Result<Option<JsValue>, JsValue> {
    if options.is_undefined() || options.is_null() {
        return Ok(None);
    }
    if !options.is_object() {
        return Err(error(Message::NotOptions { value: shown(options) }));
    }
    Ok(Some(Reflect::get(options, &name.into())?).filter(|value| !value.is_undefined()))
}

pub fn shape(value: &JsValue) -> Result<Shape, JsValue> {
    value
        .as_string()
        .as_deref()
        .and_then(Shape::named)
        .ok_or_else(|| error(Message::unknown_world(shown(value))))
}

pub fn rule(value: &JsValue) -> Result<(Rule, Option<World>), JsValue> {
    let text = value.as_string().ok_or_else(|| error(Message::RuleNotText { value: shown(value) }));
    Rule::parse_with_grid(&text?).map_err(error)
}

/// The tables in the option `rules`. Other values than objects are no options, so that
/// `texts.map(Life.parse)` works.
pub fn tables(options: &JsValue) -> Result<Vec<Rule>, JsValue> {
    let files = if options.is_object() { option(options, "rules")? } else { None };
    let Some(files) = files else { return Ok(Vec::new()) };
    let count = length(&files).filter(|_| Array::is_array(&files));
    let count = count.ok_or_else(|| error(Message::RulesNotList { value: shown(&files) }))?;
    let table = |index: usize| {
        let table = Rule::from_file(&bytes(&Reflect::get_u32(&files, index as u32)?)?);
        table.unwrap_or(Err(RuleFileError::RuleFileName.into())).map_err(error)
    };
    (0..count).map(table).collect()
}

pub fn cell(x: &JsValue, y: &JsValue) -> Result<Point, JsValue> {
    Ok(Point::new(whole("x", x)?, whole("y", y)?))
}

/// A whole number or a boolean.
pub fn state(value: &JsValue, rule: &Rule) -> Result<u8, JsValue> {
    let state: i64 = value.as_bool().map_or_else(|| whole("state", value), |it| Ok(it.into()))?;
    let refusal =
        |_| error(Error::TooManyStates { state: state.to_string(), states: rule.states().into() });
    state.try_into().map_err(refusal)
}

/// The search that the options of `Life.soups` ask for, and how many soups.
pub fn soups(options: &JsValue) -> Result<(SoupSearch, u64), JsValue> {
    let count = if options.is_object() { option(options, "count")? } else { None };
    let count = whole("count", &count.ok_or_else(|| error(Message::SoupsNeedCount))?)?;
    let rule = text_option(options, "rule", "B3/S23")?.parse::<Rule>().map_err(error)?;
    Ok((SoupSearch::new(rule, symmetry(options)?, &text_option(options, "seed", "")?), count))
}

/// The search that the options of `Life.search` ask for.
pub fn search(options: &JsValue) -> Result<Search, JsValue> {
    let side = |name| whole(name, &option(options, name)?.unwrap_or_default());
    let size = [side("width")?, side("height")?];
    let period = whole_option(options, "period", 1)?;
    let shift = Point::new(whole_option(options, "dx", 0)?, whole_option(options, "dy", 0)?);
    let (rule, world) =
        option(options, "rule")?.as_ref().map(rule).transpose()?.unwrap_or_default();
    let empty = Snapshot::new(Cells::default(), world.unwrap_or(World::INFINITE));
    Search::in_box(Snapshot { rule, ..empty }, size, period, shift, symmetry(options)?)
        .map_err(error)
}

fn symmetry(options: &JsValue) -> Result<Symmetry, JsValue> {
    let name = text_option(options, "symmetry", "C1")?;
    Symmetry::named(&name).ok_or_else(|| {
        let known = Vec::from_iter(Symmetry::ALL.iter().map(|it| it.name())).join(", ");
        error(Message::UnknownSymmetry { name: shown(&name.into()), known })
    })
}

/// A string, or a number as text.
fn text_option(options: &JsValue, name: &str, default: &str) -> Result<String, JsValue> {
    match option(options, name)? {
        None => Ok(default.into()),
        Some(value) if value.as_f64().is_some() => stringify(&value),
        Some(value) => value
            .as_string()
            .ok_or_else(|| error(Message::NotText { name: name.into(), value: shown(&value) })),
    }
}

pub fn whole_option<T: FromStr + FromPrimitive>(
    options: &JsValue,
    name: &str,
    default: T,
) -> Result<T, JsValue> {
    option(options, name)?.map_or(Ok(default), |value| whole(name, &value))
}

/// A string, an `ArrayBuffer` or a `Uint8Array`, up to the first byte past what can be read.
pub fn bytes(value: &JsValue) -> Result<Vec<u8>, JsValue> {
    if !value.is_instance_of::<ArrayBuffer>() && !value.is_instance_of::<Uint8Array>() {
        let refusal = || error(Message::NotTextOrBytes { value: shown(value) });
        return value.as_string().map(String::into_bytes).ok_or_else(refusal);
    }
    // Through `Reflect`, which catches the exception that a detached buffer throws.
    let bytes: Uint8Array =
        Reflect::construct(&Uint8Array::new_with_length(0).constructor(), &Array::of1(value))?
            .unchecked_into();
    Ok(bytes.subarray(0, TEXT_BYTES as u32 + 1).to_vec())
}

/// A whole Number or BigInt that fits `T`.
pub fn whole<T: FromStr + FromPrimitive>(name: &str, value: &JsValue) -> Result<T, JsValue> {
    let number = match value.as_f64() {
        Some(number) => T::from_f64(number).filter(|_| number.fract() == 0.0),
        None if value.is_bigint() => stringify(value).ok().and_then(|digits| digits.parse().ok()),
        None => None,
    };
    number.ok_or_else(|| error(Message::NotAWholeNumber { name: name.into(), value: shown(value) }))
}
