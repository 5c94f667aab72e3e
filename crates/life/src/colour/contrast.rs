//! Mixing and comparing colours.

/// Red, green and blue.
pub type Colour = [u8; 3];

/// A colour that is written as in CSS.
pub(crate) fn rgb(hex: u32) -> Colour {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// The colour that lies this share of the way from one to another.
pub fn mix(from: Colour, to: Colour, share: f32) -> Colour {
    [0, 1, 2].map(|i| (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share + 0.5) as u8)
}

/// The contrast between two colours as WCAG defines it, from 1 to 21.
pub fn contrast(one: Colour, other: Colour) -> f32 {
    let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    ratio.max(1.0 / ratio)
}

fn luminance(colour: Colour) -> f32 {
    // This polynomial is within 0.002 of sRGB's curve.
    let linear = |it: f32| it * (it * (it * 0.3053 + 0.6822) + 0.0125);
    let [red, green, blue] = colour.map(|channel| linear(f32::from(channel) / 255.0));
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}
