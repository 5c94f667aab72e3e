//! The commands for LifeViewer, the player of the forums and the wiki, that comments carry.
//!
//! A script is the words from `[[` to `]]`, over any number of lines. Both marks are words of
//! their own, so an array or a `[[wiki link]]` is none. Quoted text is a label, whatever it says.

use std::ops::Range;

use crate::{About, Point};

/// What a pattern's LifeViewer script says about playing it. Other commands are passed over.
///
/// ```
/// use life::Pattern;
///
/// let about = Pattern::parse(b"#C A blinker.\n3o!\n#C [[ AUTOSTART GPS 2 ]]")?.about;
/// assert_eq!(about.description(), "A blinker.");
/// let script = about.viewer_script();
/// assert_eq!((script.autostart, script.steps_per_second), (true, Some(2)));
/// # Ok::<(), life::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct ViewerScript {
    /// `AUTOSTART`: it plays as soon as it is shown.
    pub autostart: bool,
    /// `GPS`, which despite its name counts steps.
    pub steps_per_second: Option<u32>,
    /// `STEP`: the generations in one step.
    pub step: Option<u32>,
    /// `LOOP`: it starts again after this many generations.
    pub loop_after: Option<u32>,
    /// `STOP`: it pauses at this generation.
    pub stop: Option<u64>,
    /// `X` and `Y`: the middle of the first view, counted from the middle of the pattern.
    pub offset: Option<Point>,
    /// `ZOOM`: the pixels of a cell's side in the first view.
    pub zoom: Option<f64>,
}

/// One `[[ … ]]`: where it lies in the comments, and its words. Quoted text is one word.
struct Section<'a> {
    place: Range<usize>,
    words: Vec<Word<'a>>,
}

/// A word of a script, and where it starts in the comments.
pub type Word<'a> = (usize, &'a str);

/// The script's words and quoted texts.
pub fn tokens(comments: &str) -> Vec<Word<'_>> {
    sections(comments).into_iter().flat_map(|section| section.words).collect()
}

/// The script's words that are not in quotes.
pub fn words(comments: &str) -> Vec<Word<'_>> {
    tokens(comments).into_iter().filter(|word| !word.1.contains('"')).collect()
}

/// A decimal, or a fraction such as `-1/4`.
pub fn number(word: &str) -> Option<f64> {
    let (above, below) = word.split_once('/').unwrap_or((word, "1"));
    Some(above.parse::<f64>().ok()? / below.parse::<f64>().ok()?).filter(|it| it.is_finite())
}

/// Pixels to a cell. A negative zoom gives cells to a pixel.
pub fn zoom(word: &str) -> Option<f64> {
    number(word).map(|zoom| if zoom < 0.0 { -1.0 / zoom } else { zoom }).filter(|it| it.is_normal())
}

impl About {
    /// The comments without any LifeViewer script, for people to read.
    pub fn description(&self) -> String {
        let (mut description, mut end) = (String::new(), 0);
        for Section { place, .. } in sections(&self.comments) {
            description += &self.comments[end..place.start];
            let after = self.comments[place.end..].trim_start_matches([' ', '\t']);
            // A script that has its lines to itself takes them with it.
            let indent = description.len() - description.trim_end_matches([' ', '\t']).len();
            let line_start = description.len() - indent;
            let starts_line = line_start == 0 || description[..line_start].ends_with('\n');
            end = self.comments.len() - after.len();
            if after.starts_with('\n') {
                description.truncate(line_start);
                end += usize::from(starts_line);
            }
        }
        description += &self.comments[end..];
        description.truncate(description.trim_end().len());
        description
    }

    /// The comments' LifeViewer script, without the rest.
    pub fn script_text(&self) -> String {
        let sections = sections(&self.comments).into_iter();
        Vec::from_iter(sections.map(|section| &self.comments[section.place])).join("\n")
    }

    /// Has the script pause at a generation. One that had no `STOP` also starts by itself.
    pub fn set_stop(&mut self, generation: u64) {
        let words = words(&self.comments);
        let stop = words.windows(2).rfind(|pair| pair[0].1.eq_ignore_ascii_case("STOP"));
        if let Some(argument) = stop.map(|pair| pair[1].0..pair[1].0 + pair[1].1.len()) {
            self.comments.replace_range(argument, &generation.to_string());
        } else {
            let line_break = if self.comments.is_empty() { "" } else { "\n" };
            self.comments += &format!("{line_break}[[ AUTOSTART STOP {generation} ]]");
        }
    }

    /// What the LifeViewer script in the comments says, if there is one.
    pub fn viewer_script(&self) -> ViewerScript {
        let words = words(&self.comments);
        let (mut script, mut is_first_view) = (ViewerScript::default(), true);
        for (index, (_, word)) in words.iter().enumerate() {
            let argument = words.get(index + 1).map_or("", |next| next.1);
            let count = argument.parse().ok().filter(|&count| count > 0);
            match word.to_ascii_uppercase().as_str() {
                "AUTOSTART" => script.autostart = !argument.eq_ignore_ascii_case("OFF"),
                "LOOP" => script.loop_after = count,
                "STOP" => script.stop = argument.parse().ok().filter(|&stop| stop > 0),
                // Later ones belong to the waypoints of an animation.
                "GPS" => script.steps_per_second = script.steps_per_second.or(count),
                "STEP" => script.step = script.step.or(count),
                "T" | "PAUSE" | "POI" => is_first_view &= argument == "0",
                "ZOOM" | "Z" if is_first_view => script.zoom = zoom(argument).or(script.zoom),
                axis @ ("X" | "Y") if is_first_view => {
                    if let Some(cells) = number(argument) {
                        let Point { x, y } = script.offset.get_or_insert_default();
                        *(if axis == "X" { x } else { y }) = cells.round() as i64;
                    }
                }
                _ => {}
            }
        }
        script
    }
}

/// A `[[` that is never closed starts none.
fn sections(comments: &str) -> Vec<Section<'_>> {
    let (mut sections, mut open, mut is_quoted) = (Vec::new(), None::<Section>, false);
    let mut start = 0;
    for piece in comments.split_inclusive(char::is_whitespace) {
        let word = piece.trim_end();
        let end = start + word.len();
        match &mut open {
            None if word == "[[" => open = Some(Section { place: start..end, words: Vec::new() }),
            None => {}
            Some(section) if is_quoted || word.contains('"') => {
                let quoted = section.words.pop_if(|_| is_quoted).map_or(start, |begun| begun.0);
                section.words.push((quoted, &comments[quoted..end]));
                is_quoted ^= word.replace("\\\"", "").matches('"').count() % 2 == 1;
            }
            Some(section) if word == "]]" => {
                section.place.end = end;
                sections.extend(open.take());
            }
            Some(section) if !word.is_empty() => section.words.push((start, word)),
            Some(_) => {}
        }
        start += piece.len();
    }
    sections
}
