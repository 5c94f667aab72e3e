//! An element's `width` and `height`, which work as an image's do.

use web_sys::Element;

/// The rule that the attributes stand for. Any rule of the host's overrules it.
pub fn rule(host: &Element) -> String {
    let [width, height] = ["width", "height"].map(|name| host.get_attribute(name));
    let declarations = match (pixels(&width), pixels(&height)) {
        // With a ratio in place of the height, it shrinks both ways in a narrow column.
        (Some(width), Some(height)) => {
            format!("width: {width}px; aspect-ratio: {width} / {height}")
        }
        _ => format!("width: {}; height: {}", length(&width), length(&height)),
    };
    format!(":host {{ {declarations} }}")
}

fn pixels(attribute: &Option<String>) -> Option<u32> {
    attribute.as_ref()?.trim().trim_end_matches("px").parse().ok()
}

fn length(attribute: &Option<String>) -> String {
    let percent = || attribute.as_ref()?.trim().strip_suffix('%')?.parse::<u32>().ok();
    match (pixels(attribute), percent()) {
        (Some(pixels), _) => format!("{pixels}px"),
        (_, Some(percent)) => format!("{percent}%"),
        _ => "auto".into(),
    }
}
