//! The HTML that puts the board into another page.

use life::{Error, Format, Pattern, Rect};
use stylesheet::escape;

use super::playback::Playback;
use crate::camera::fitting_pixels;
use crate::command::Form;

/// With more live cells than this, an element holds the code, which is shorter than RLE.
const MAX_RLE_CELLS: u128 = 1000;

/// The size of an iframe, in pixels.
const WIDTH: u32 = 560;
const HEIGHT: u32 = 400;
const PUZZLE_HEIGHT: u32 = 600;

/// The room for the board in an embed as narrow as a phone or the preview, in pixels.
const LEAST_ROOM: [u32; 2] = [300, 180];

/// Embed code, and the element that shows the same.
#[derive(Debug, PartialEq)]
pub struct EmbedCodeFrame {
    pub form: Form,
    pub html: String,
    pub attributes: Vec<(&'static str, String)>,
    pub text: String,
}

/// Where a page finds the app and the script.
pub struct Addresses {
    pub app: String,
    pub script: String,
}

impl Addresses {
    /// `address` is the page's own, if other people could open it. The site has the script, and a
    /// single file has none. What cannot be reached is named as a file beside the host's page.
    pub fn of(address: Option<&str>) -> Self {
        let address = address.and_then(|it| it.split('?').next());
        let site =
            address.map(|it| it.trim_end_matches("index.html")).filter(|it| it.ends_with('/'));
        Self {
            app: address.unwrap_or("life.html").into(),
            script: site.map_or("life.js".into(), |site| format!("{site}www/generated/life.js")),
        }
    }
}

impl EmbedCodeFrame {
    pub fn element(pattern: &Pattern, code: String, playback: Playback, script: &str) -> Self {
        let is_small = pattern.snapshot.cells.population() <= MAX_RLE_CELLS;
        let rle = is_small.then(|| pattern.write(Format::Rle).ok()).flatten();
        Self::element_with(rle.unwrap_or(code + "\n"), attributes(playback), script)
    }

    /// `link` is what follows the `#` in the puzzle's link.
    pub fn element_of_puzzle(link: &str, script: &str) -> Self {
        Self::element_with(format!("#{link}\n"), puzzle_size(), script)
    }

    fn element_with(text: String, attributes: Vec<(&'static str, String)>, script: &str) -> Self {
        let mut html =
            format!("<script src=\"{}\" defer></script>\n<checkbox-life", escape(script));
        for (name, value) in &attributes {
            html +=
                &if value.is_empty() { format!(" {name}") } else { format!(" {name}=\"{value}\"") };
        }
        // Minifiers and editors keep the lines of a `pre`.
        html += &format!(">\n<pre>\n{}</pre></checkbox-life>", escape(&text));
        Self { form: Form::Element, html, attributes, text }
    }

    pub fn iframe(title: &str, code: String, playback: Playback, app: &str) -> Self {
        let html = iframe(&format!("{app}{}{code}", playback.link_mark(true)), title, HEIGHT);
        Self { form: Form::Iframe, html, attributes: attributes(playback), text: code }
    }

    pub fn iframe_of_puzzle(title: &str, link: &str, app: &str) -> Self {
        let html = iframe(&format!("{app}#embed&{link}"), title, PUZZLE_HEIGHT);
        Self { form: Form::Iframe, html, attributes: puzzle_size(), text: format!("#{link}") }
    }
}

/// An embed shows all of its pattern. Of one that reaches past the player's view, as a running gun
/// does, this has it show the cells in that view, by a LifeViewer script. No cell is left out.
pub fn keep_view(pattern: &mut Pattern, view: Rect) -> Result<(), Error> {
    let (cells, script) = (&pattern.snapshot.cells, pattern.about.viewer_script());
    let has_view = script.zoom.is_some() || script.offset.is_some();
    if let Some(whole) = cells.bounds().filter(|&whole| !has_view && !view.encloses(whole))
        && let Some(seen) = cells.cropped(view)?.bounds()
    {
        let (offset, zoom) = (seen.centre() - whole.centre(), fitting_pixels(seen, LEAST_ROOM));
        let comments = &mut pattern.about.comments;
        let line_break = if comments.is_empty() { "" } else { "\n" };
        *comments += &format!("{line_break}[[ X {} Y {} ZOOM {zoom} ]]", offset.x, offset.y);
    }
    Ok(())
}

fn puzzle_size() -> Vec<(&'static str, String)> {
    vec![("width", WIDTH.to_string()), ("height", PUZZLE_HEIGHT.to_string())]
}

fn iframe(source: &str, title: &str, height: u32) -> String {
    format!(
        "<iframe src=\"{}\" title=\"{}\" width=\"{WIDTH}\" height=\"{height}\" \
         style=\"max-width: 100%; border: 0\" loading=\"lazy\"></iframe>",
        escape(source),
        escape(title)
    )
}

fn attributes(playback: Playback) -> Vec<(&'static str, String)> {
    let attribute = |(name, value)| (if name == "play" { "autoplay" } else { name }, value);
    playback.options().into_iter().map(attribute).collect()
}
