//! The chart as SVG, for the page and for a file.
//!
//! Only the line is stretched to fit. All else is placed by percentages, so that text and dots keep
//! their size at any width. The colours are the file's, and the page's stylesheet overrides them.

use life::Generation;
use num_traits::ToPrimitive;
use stylesheet::{escape, say};
use words::Catalogue;

use super::plot::{HEIGHT, Plot, Spot, WIDTH};
use crate::message::Message;

const GREEN: &str = "#1d7a3c";
const INK: &str = "#1b1f1c";

/// A longer number on an axis is written with a power of ten.
const MAX_DIGITS: usize = 6;

/// A higher peak is too long to write above the line, and is left to the caption.
const MAX_NAMED_PEAK: u128 = 999_999_999;

/// What fits across the file.
const MAX_NAME_CHARS: usize = 50;
const CAPTION_CHARS: usize = 100;

impl Plot {
    /// What goes inside an `svg` that covers the area between the axes. The labels lie outside that.
    pub fn drawing(&self, words: &Catalogue) -> String {
        let mut svg = self.axes(words);
        svg += &format!(
            "<svg viewBox=\"0 0 {WIDTH} {HEIGHT}\" preserveAspectRatio=\"none\" overflow=\"visible\">"
        );
        for line in &self.lines {
            let points: String = line.iter().map(|[x, y]| format!("{x},{y} ")).collect();
            let (left, right) = (line[0][0], line[line.len() - 1][0]);
            svg += &format!(
                "<polygon class=\"area\" fill=\"{GREEN}\" opacity=\".14\" \
                 points=\"{points}{right},{HEIGHT} {left},{HEIGHT}\"/>\
                 <polyline class=\"line\" fill=\"none\" stroke=\"{GREEN}\" stroke-width=\"1.5\" \
                 stroke-linejoin=\"round\" vector-effect=\"non-scaling-stroke\" points=\"{points}\"/>"
            );
        }
        svg += "</svg>";
        svg.extend(self.dots.iter().map(|&dot| circle("dot", dot, 2, GREEN)));

        let present = self.spot(&self.present);
        let upright = rule("present", [present[0], 0], [present[0], HEIGHT], INK);
        svg += &format!("<g stroke-dasharray=\"2 3\">{upright}</g>");
        svg += &circle("present", present, 4, INK);
        if self.first != self.last && (1..=MAX_NAMED_PEAK).contains(&self.peak.1) {
            let (spot, peak) = (self.spot(&self.peak), self.peak.1);
            let name = match self.is_complete() {
                true => Message::ChartPeak { peak },
                false => Message::ChartHighest { peak },
            };
            let anchor = ["start", "middle", "end", "end"][(spot[0] * 3 / WIDTH) as usize];
            svg += &circle("peak", spot, 3, GREEN);
            svg += &text("peak", spot, [0, -9], anchor, &words.say(name));
        }
        svg
    }

    /// The characters in the longest label to the left of the drawing.
    pub fn margin(&self, words: &Catalogue) -> usize {
        let length = |tick: &Generation| label(tick, words).chars().count();
        self.population_ticks().iter().map(length).max().unwrap_or(0)
    }

    /// A file that stands alone, under the pattern's name.
    pub(crate) fn picture(&self, name: &str, words: &Catalogue) -> String {
        let [population, generation, title] =
            ["population", "generation", "title"].map(|key| words.label(key).unwrap_or_default());
        // XML has no way to write these two.
        let name = name.chars().filter(|c| !matches!(c, '\u{fffe}' | '\u{ffff}'));
        let name = escape(&name.take(MAX_NAME_CHARS).collect::<String>());
        let name = if name.is_empty() { title } else { name };
        let lines = wrapped(&say(words, self.caption()));
        let height = 465 + 20 * lines.len();
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"840\" height=\"{height}\" \
             viewBox=\"0 0 840 {height}\" role=\"img\" font-family=\"system-ui, sans-serif\" \
             font-size=\"14\" fill=\"{INK}\">\n<title>{name}</title>\n\
             <rect width=\"100%\" height=\"100%\" fill=\"#fff\"/>\n\
             <text x=\"24\" y=\"42\" font-size=\"22\" font-weight=\"700\">{name}</text>\n\
             <text transform=\"translate(34 240) rotate(-90)\" text-anchor=\"middle\">{population}</text>\n\
             <text x=\"455\" y=\"434\" text-anchor=\"middle\">{generation}</text>\n\
             <svg x=\"105\" y=\"90\" width=\"{WIDTH}\" height=\"{HEIGHT}\" overflow=\"visible\">{}</svg>\n",
            self.drawing(words)
        );
        for (index, line) in lines.iter().enumerate() {
            svg += &format!("<text x=\"24\" y=\"{}\">{line}</text>\n", 466 + 20 * index);
        }
        svg + "</svg>\n"
    }

    fn axes(&self, words: &Catalogue) -> String {
        let mut svg = String::new();
        for tick in self.population_ticks() {
            let [_, y] = self.spot(&(self.first.clone(), tick.to_u128().unwrap_or(0)));
            svg += &rule("grid", [0, y], [WIDTH, y], "#dde1dc");
            svg += &text("tick", [0, y], [-7, 4], "end", &label(&tick, words));
        }
        // A short run that begins late is counted from its start, or its labels would not fit.
        let is_relative = self.first > self.span() && self.first.to_string().len() >= MAX_DIGITS;
        let (origin, sign) =
            if is_relative { (self.first.clone(), "+") } else { (Generation::ZERO, "") };
        for tick in ticks(&(&self.first - &origin), &(&self.last - &origin)) {
            let [x, _] = self.spot(&(&origin + &tick, 0));
            let anchor = if x > WIDTH * 19 / 20 { "end" } else { "middle" };
            let number = format!("{sign}{}", label(&tick, words));
            svg += &rule("grid", [x, 0], [x, HEIGHT], "#dde1dc");
            svg += &text("tick", [x, HEIGHT], [0, 18], anchor, &number);
        }
        svg + &rule("axis", [0, HEIGHT], [WIDTH, HEIGHT], "#8b938d")
    }

    fn population_ticks(&self) -> Vec<Generation> {
        ticks(&Generation::ZERO, &self.peak.1.into())
    }
}

/// Up to five round numbers from `least` to `most`.
fn ticks(least: &Generation, most: &Generation) -> Vec<Generation> {
    let span = most - least;
    let digits = span.to_string().len();
    let unit = Generation::from(10u32).pow(digits as u32 - 1);
    let step = match (span * 2u32 / &unit).to_u32() {
        Some(..5) if (2..=MAX_DIGITS).contains(&digits) => unit / 2u32,
        Some(..10) => unit,
        _ => unit * 2u32,
    };
    let first = (least + &step - 1u32) / &step * &step;
    (0..5u32).map(|index| &first + &step * index).filter(|tick| tick <= most).collect()
}

/// A round number, as 5,000 or 2×10⁹.
fn label(number: &Generation, words: &Catalogue) -> String {
    const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let digits = number.to_string();
    if digits.len() <= MAX_DIGITS {
        return words.number(number);
    }
    let factor = digits.trim_end_matches('0');
    let power = (digits.len() - factor.len()).to_string();
    let power: String = power.bytes().map(|digit| RAISED[usize::from(digit - b'0')]).collect();
    format!("{factor}×10{power}")
}

fn percentages([x, y]: Spot) -> [String; 2] {
    [x * 10_000 / WIDTH, y * 10_000 / HEIGHT].map(|it| format!("{}.{:02}%", it / 100, it % 100))
}

fn rule(class: &str, from: Spot, to: Spot, colour: &str) -> String {
    let ([x1, y1], [x2, y2]) = (percentages(from), percentages(to));
    format!(
        "<line class=\"{class}\" x1=\"{x1}\" y1=\"{y1}\" x2=\"{x2}\" y2=\"{y2}\" stroke=\"{colour}\"/>"
    )
}

fn circle(class: &str, centre: Spot, radius: u32, colour: &str) -> String {
    let [x, y] = percentages(centre);
    format!("<circle class=\"{class}\" cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{colour}\"/>")
}

/// `[dx, dy]` moves it by so many pixels.
fn text(class: &str, spot: Spot, [dx, dy]: [i32; 2], anchor: &str, content: &str) -> String {
    let [x, y] = percentages(spot);
    format!(
        "<text class=\"{class}\" x=\"{x}\" y=\"{y}\" dx=\"{dx}\" dy=\"{dy}\" \
         text-anchor=\"{anchor}\">{}</text>",
        escape(content)
    )
}

/// SVG breaks no lines by itself.
fn wrapped(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_inclusive(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() <= CAPTION_CHARS => line.push_str(word),
            _ => lines.push(word.into()),
        }
    }
    lines
}
