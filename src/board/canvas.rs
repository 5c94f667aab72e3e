//! Dots on a canvas: in their shades, in the colours of their states, or in the stylesheet's.

use std::rc::Rc;

use app::{BoardFrame, Pixel};
use life::{Ages, Picture, Window};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::dom;
use crate::view::States;

/// The opacity of the halo that keeps a single pixel from being overlooked.
const HALO: u8 = 90;

/// It draws a `T`, and only when that or its colour has changed.
pub struct Canvas<T> {
    element: HtmlCanvasElement,
    drawn: Option<(Rc<T>, Option<String>)>,
}

impl Canvas<Picture> {
    /// Shows a picture whose dots are this many pixels wide, or hides the canvas.
    pub fn show(&mut self, picture: Option<&Rc<Picture>>, pixels: u32, states: Option<&States>) {
        let Some(picture) = picture else { return self.hide() };
        self.update(picture, picture.window(), states.is_none(), || {
            let dots = picture.dots().iter().map(|&it| [0, 0, 0, u8::from(it) * u8::MAX]);
            finished(dots.collect(), picture, pixels, states)
        });
    }
}

impl Canvas<Ages> {
    /// Shows the board's cells and their trails. `shades` has the pixel of each shade.
    pub fn show(&mut self, frame: &BoardFrame, shades: &[Pixel], states: Option<&States>) {
        let BoardFrame { ages, picture, colours, .. } = frame;
        self.update(ages, ages.window(), !colours.ages && states.is_none(), || {
            let dots = ages.shades().iter().map(|&shade| shades[usize::from(shade)]);
            finished(dots.collect(), picture, frame.pixels, states)
        });
    }
}

impl<T> Canvas<T> {
    pub fn new(element: HtmlCanvasElement) -> Self {
        Self { element, drawn: None }
    }

    pub fn hide(&mut self) {
        dom::set_flag(&self.element, "hidden", true);
        self.forget();
    }

    /// Has it draw afresh.
    pub fn forget(&mut self) {
        self.drawn = None;
    }

    fn update(
        &mut self,
        dots: &Rc<T>,
        window: Window,
        is_inked: bool,
        pixels: impl FnOnce() -> Vec<Pixel>,
    ) {
        dom::set_flag(&self.element, "hidden", false);
        dom::set_property(&self.element, "--columns", &window.columns.to_string());
        dom::set_property(&self.element, "--rows", &window.rows.to_string());
        let ink = is_inked.then(|| dom::style_of(&self.element, "color"));
        if !self.drawn.as_ref().is_some_and(|drawn| Rc::ptr_eq(&drawn.0, dots) && drawn.1 == ink) {
            draw(&self.element, window, &pixels(), ink.as_deref()).unwrap_throw();
            self.drawn = Some((Rc::clone(dots), ink));
        }
    }
}

/// Gives a picture's dots the colours of their states, and a halo if each is one pixel wide.
fn finished(
    mut pixels: Vec<Pixel>,
    picture: &Picture,
    width: u32,
    states: Option<&States>,
) -> Vec<Pixel> {
    if width > 1 && states.is_none() {
        return pixels;
    }
    let (columns, dots) = (picture.window().columns, picture.dots());
    for (index, _) in dots.iter().enumerate().filter(|dot| *dot.1) {
        if let Some([red, green, blue]) = states.map(|it| it.colour(picture.state(index))) {
            pixels[index] = [red, green, blue, u8::MAX];
        }
        if width == 1 {
            let ([red, green, blue, _], x) = (pixels[index], index % columns);
            let beside = [(x > 0).then(|| index - 1), (x + 1 < columns).then_some(index + 1)];
            let around = [index.checked_sub(columns), Some(index + columns)].into_iter();
            for near in around.chain(beside).flatten().filter(|&it| dots.get(it) == Some(&false)) {
                pixels[near] = [red, green, blue, HALO];
            }
        }
    }
    pixels
}

/// Draws the pixels, and then gives whatever is drawn the colour `ink`, if there is one.
fn draw(
    canvas: &HtmlCanvasElement,
    window: Window,
    pixels: &[Pixel],
    ink: Option<&str>,
) -> Result<(), JsValue> {
    let Window { columns, rows, .. } = window;
    dom::set_attribute(canvas, "width", &columns.to_string());
    dom::set_attribute(canvas, "height", &rows.to_string());
    let Some(context) = canvas.get_context("2d")? else { return Ok(()) };
    let context: CanvasRenderingContext2d = context.unchecked_into();
    let stencil =
        ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), columns as u32)?;
    context.put_image_data(&stencil, 0.0, 0.0)?;
    let Some(ink) = ink else { return Ok(()) };
    context.set_global_composite_operation("source-in")?;
    context.set_fill_style_str(ink);
    context.fill_rect(0.0, 0.0, columns as f64, rows as f64);
    Ok(())
}
