//! Dots on a canvas, in the colour that the stylesheet gives it or in those of their states.

use std::rc::Rc;

use life::{Picture, Window};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::dom;
use crate::view::States;

/// The opacity of the halo that keeps a single pixel from being overlooked.
const HALO: u8 = 90;

/// Red, green, blue and opacity.
type Pixel = [u8; 4];

/// It draws a `T`, and only when that or the colour has changed.
pub struct Canvas<T: ?Sized> {
    element: HtmlCanvasElement,
    drawn: Option<(Rc<T>, String)>,
}

impl Canvas<Picture> {
    /// Shows a picture whose dots are this many pixels wide, or hides the canvas.
    pub fn show(&mut self, picture: Option<&Rc<Picture>>, pixels: u32, states: Option<&States>) {
        let Some(picture) = picture else { return self.hide() };
        let dots = || dots(picture, pixels == 1, states);
        self.update(picture, picture.window(), states.is_none(), dots);
    }
}

impl Canvas<[u8]> {
    /// Shows each dot of a window with its own opacity, or hides the canvas if there are none.
    pub fn show(&mut self, opacities: &Rc<[u8]>, window: Window) {
        if opacities.is_empty() {
            return self.hide();
        }
        self.update(opacities, window, true, || {
            opacities.iter().map(|&it| [0, 0, 0, it]).collect()
        });
    }
}

impl<T: ?Sized> Canvas<T> {
    pub fn new(element: HtmlCanvasElement) -> Self {
        Self { element, drawn: None }
    }

    pub fn hide(&mut self) {
        dom::set_flag(&self.element, "hidden", true);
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
        let ink = dom::style_of(&self.element, "color");
        if !self.drawn.as_ref().is_some_and(|drawn| Rc::ptr_eq(&drawn.0, dots) && drawn.1 == ink) {
            draw(&self.element, window, &pixels(), is_inked.then_some(&ink)).unwrap_throw();
            self.drawn = Some((Rc::clone(dots), ink));
        }
    }
}

/// A picture's dots in the colours of their states, or else in black.
fn dots(picture: &Picture, halo: bool, states: Option<&States>) -> Vec<Pixel> {
    let (columns, rows) = (picture.window().columns, picture.window().rows);
    let mut pixels = vec![[0; 4]; columns * rows];
    for (index, _) in picture.dots().iter().enumerate().filter(|dot| *dot.1) {
        let [red, green, blue] = states.map_or([0; 3], |it| it.colour(picture.state(index)));
        pixels[index] = [red, green, blue, u8::MAX];
        if halo {
            let x = index % columns;
            let beside = [(x > 0).then(|| index - 1), (x + 1 < columns).then_some(index + 1)];
            for near in [index.checked_sub(columns), Some(index + columns)]
                .into_iter()
                .chain(beside)
                .flatten()
            {
                if let Some(pixel) = pixels.get_mut(near).filter(|pixel| pixel[3] == 0) {
                    *pixel = [red, green, blue, HALO];
                }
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
