//! Has the browser draw a word or a picture, and reads the pixels back. Nothing leaves the page.

use app::command::Input;
use app::{MAX_PICTURE_MEGAPIXELS, Message, Pixels, WORD_FONT_PIXELS};
use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use super::files;
use crate::dom;

/// A longer line is squeezed into this many pixels.
const MAX_LINE_PIXELS: f64 = 4000.0;

/// From one line to the next, in sizes of the font.
const LINE_HEIGHT: f64 = 1.3;

/// A picture is shrunk to this many pixels a side.
const MAX_PICTURE_SIDE: f64 = 1024.0;

/// Centred lines, in white so that they are as light as any emoji among them.
pub fn of_word(text: &str) -> Option<Pixels> {
    let (lines, size) = (app::word_lines(text).ok()?, f64::from(WORD_FONT_PIXELS));
    let font = format!("{WORD_FONT_PIXELS}px sans-serif");
    let ruler = canvas(1.0, 1.0)?;
    ruler.set_font(&font);
    let widths = lines.iter().filter_map(|line| Some(ruler.measure_text(line).ok()?.width()));
    // The margins are for accents and flourishes.
    let width = widths.fold(0.0, f64::max).min(MAX_LINE_PIXELS) + size;
    let context = canvas(width, (lines.len() + 1) as f64 * LINE_HEIGHT * size)?;
    context.set_font(&font);
    context.set_text_align("center");
    context.set_text_baseline("middle");
    context.set_fill_style_str("white");
    for (line, row) in lines.iter().zip(1..) {
        // The isolate makes a line run the way that its first letter does.
        let (line, y) = (format!("\u{2068}{line}\u{2069}"), f64::from(row) * LINE_HEIGHT * size);
        context.fill_text_with_max_width(&line, width / 2.0, y, MAX_LINE_PIXELS).ok()?;
    }
    read(&context)
}

/// An `img` reads SVG too, turns a photo upright, and knows its size before it is unpacked.
pub async fn of_picture(input: &Input) -> Result<Pixels, Message> {
    let file = input.name.clone();
    let is_svg = file.to_lowercase().ends_with(".svg");
    let unreadable = Message::PictureUnreadable { file: file.clone() };
    let Some(image) = load(input, is_svg).await else { return Err(unreadable) };
    let [width, height] = [image.natural_width(), image.natural_height()].map(f64::from);
    if !is_svg && width * height > f64::from(MAX_PICTURE_MEGAPIXELS) * 1e6 {
        return Err(Message::PictureTooLarge { file, most: MAX_PICTURE_MEGAPIXELS });
    }
    let scale = MAX_PICTURE_SIDE / width.max(height);
    let scale = if is_svg { scale } else { scale.min(1.0) };
    let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0));
    let draw = || {
        let context = canvas(width, height)?;
        // web-sys has no setter for it. Without it, thin lines fall between the samples.
        js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into()).ok()?;
        context
            .draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)
            .ok()?;
        read(&context)
    };
    draw().ok_or(unreadable)
}

/// A browser tells every kind of picture by its bytes, except SVG.
async fn load(input: &Input, is_svg: bool) -> Option<HtmlImageElement> {
    let media_type = if is_svg { "image/svg+xml" } else { "" };
    let address = files::address_of(input.bytes.as_deref()?, media_type).ok()?;
    let image = HtmlImageElement::new().ok()?;
    let loading = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    let outcome = JsFuture::from(loading).await;
    Url::revoke_object_url(&address).and(outcome).ok().map(|_| image)
}

fn canvas(width: f64, height: f64) -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = dom::document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

fn read(context: &CanvasRenderingContext2d) -> Option<Pixels> {
    let canvas = context.canvas()?;
    let data = context.get_image_data(0.0, 0.0, canvas.width().into(), canvas.height().into());
    Some(Pixels { width: canvas.width() as usize, rgba: data.ok()?.data().0 })
}
