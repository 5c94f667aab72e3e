//! The board as a file, a picture or text on the clipboard.

use life::{Ages, CellStyle, Crop, Format, ImageOptions, JobContext, Pattern, Rule};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use words::Catalogue;

use crate::command::{Export, Image, ImageChoices};
use crate::message::Message;
use crate::output::Effect;
use crate::session::Session;
use crate::settings::Switch;
use crate::task::{Kind, Product, Task};
use crate::worker::{Question, Topic, Workers};

/// The most characters of a pattern's name that go into a file's.
const MAX_NAME_CHARS: usize = 60;

/// The length of an exported replay, unless the pattern repeats sooner.
const REPLAY_GENERATIONS: u64 = 200;

#[derive(Serialize, Deserialize)]
pub struct Writing(Pattern, Format);

impl Question for Writing {
    const TOPIC: Topic = Topic::Writing;
    type Answer = String;

    /// It measures the text first.
    fn start_work(&self) -> u64 {
        self.0.snapshot.cells.copy_cost()
    }

    async fn answer(&self, ctx: &JobContext) -> Result<String, Message> {
        Ok(self.0.write_in_slices(self.1, ctx).await?)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Drawing(Pattern, Image, ImageOptions);

impl Question for Drawing {
    const TOPIC: Topic = Topic::Drawing;
    type Answer = ByteBuf;

    /// Colours and frames take an engine.
    fn start_work(&self) -> u64 {
        let states = [&self.0.snapshot].into_iter().chain(&self.2.past);
        states.map(|state| state.cells.copy_cost()).sum()
    }

    async fn answer(&self, ctx: &JobContext) -> Result<ByteBuf, Message> {
        let Self(pattern, kind, options) = self;
        Ok(ByteBuf::from(match kind {
            Image::Svg => pattern.to_svg_in_slices(options, ctx).await.into(),
            Image::Png => pattern.to_png_in_slices(options, ctx).await,
            Image::Gif(typed) => {
                pattern.snapshot.to_gif_in_slices(frames(typed.trim()), options, ctx).await?
            }
        }))
    }
}

/// Whether a format has room for every state of a rule.
pub fn can_hold(format: Format, rule: &Rule) -> bool {
    rule.states() == 2 || matches!(format, Format::Rle | Format::Macrocell)
}

/// The task of exporting the board as it is now.
pub fn export(export: Export, session: &Session) -> Result<Task, Message> {
    let (rule, mut pattern) = (session.life().rule(), session.game().pattern());
    match export {
        Export::File(format) | Export::Clipboard(format) if !can_hold(format, rule) => {
            return Err(life::Error::StatesLost.into());
        }
        Export::Replay => {
            pattern.snapshot = pattern.snapshot.without_marks();
            pattern.snapshot.rule.require_binary()?;
        }
        _ => {}
    }
    let (words, workers) = (session.words().clone(), session.device.workers.clone());
    let kind = if matches!(export, Export::Clipboard(_) | Export::Post) {
        Kind::CopyPattern
    } else {
        Kind::Download
    };
    Ok(Task::new(kind, async move |ctx| make(export, &pattern, &words, &workers, ctx).await))
}

/// The task of drawing the selection by itself, or else the board, in the board's colours.
pub fn image(kind: Image, choices: ImageChoices, session: &Session) -> Task {
    let (game, selection) = (session.game(), session.editor().selection().cloned());
    let (world, is_gif) = (game.life().world().area(), matches!(kind, Image::Gif(_)));
    let plays_to_stop =
        selection.is_none() && matches!(&kind, Image::Gif(it) if frames(it.trim()).is_none());
    let mut pattern = if plays_to_stop { game.pattern_to_play() } else { game.pattern() };
    let crop = match selection.as_ref().map(|it| it.area()) {
        // It goes round an edge of the world.
        Some(area) if !world.encloses(area) => Crop::Whole,
        Some(area) if is_gif => Crop::IfGrowing(area),
        Some(area) => Crop::To(area),
        None if choices.only_view => Crop::To(session.camera().area()),
        None => Crop::IfGrowing(session.camera().area()),
    };
    let options = ImageOptions {
        theme: session.theme(),
        trails: session.is_on(Switch::Trails),
        style: if choices.grid { CellStyle::Checkboxes } else { CellStyle::Squares },
        size: choices.size,
        crop,
        // A selection is filmed without what is around it, and so without that past.
        past: selection
            .as_ref()
            .is_none_or(|_| matches!(crop, Crop::To(_)))
            .then(|| game.earlier(Ages::MEMORY))
            .filter(|past| past.generation <= pattern.snapshot.generation),
        stop: game.script().stop.filter(|_| plays_to_stop),
    };
    let workers = session.device.workers.clone();
    Task::new(Kind::Download, async move |ctx| {
        if let Some(selection) = selection {
            pattern.snapshot.cells = selection.own_cells(&pattern.snapshot, ctx).await?;
        }
        let (extension, media_type) = match kind {
            Image::Svg => ("svg", "image/svg+xml"),
            Image::Png => ("png", "image/png"),
            Image::Gif(_) => ("gif", "image/gif"),
        };
        let name = file_name(&pattern.about.name, extension);
        let bytes = workers.ask(Drawing(pattern, kind, options), ctx).await?.into_vec();
        Ok(Product::File { download: Effect::Download { name, media_type, bytes }, remark: None })
    })
}

/// What is no number counts as 0, which the model refuses, saying how many there may be.
fn frames(typed: &str) -> Option<u64> {
    let count = life::parse_count(typed).and_then(|count| count.try_into().ok());
    (!typed.is_empty()).then_some(count.unwrap_or(0))
}

async fn make(
    export: Export,
    pattern: &Pattern,
    words: &Catalogue,
    workers: &Workers,
    ctx: &JobContext,
) -> Result<Product, Message> {
    let loss = |format: Format| {
        (!format.keeps(&pattern.snapshot)).then(|| match pattern.snapshot.rule.table() {
            Some(table) => Message::TableLeftOut { name: table.name().into() },
            None => Message::FormatLoses,
        })
    };
    let download = |extension, media_type, bytes| Effect::Download {
        name: file_name(&pattern.about.name, extension),
        media_type,
        bytes,
    };
    let write = |format| workers.ask(Writing(pattern.clone(), format), ctx);
    let download = match export {
        Export::Clipboard(format) => {
            let text = write(format).await?;
            return Ok(Product::Text {
                text,
                worked: loss(format).unwrap_or(Message::PatternCopied),
            });
        }
        Export::Post => {
            let text = post(&write(Format::Rle).await?);
            return Ok(Product::Text { text, worked: Message::PostCopied });
        }
        Export::File(format) => {
            let bytes = write(format).await?.into();
            let download = download(format.extension(), "application/octet-stream", bytes);
            return Ok(Product::File { download, remark: loss(format) });
        }
        Export::Replay => {
            let page = stylesheet::replay_in_slices(pattern, REPLAY_GENERATIONS, words, ctx).await;
            let page = page.map_err(|cause| Message::ReplayRefused { cause })?;
            download("html", "text/html", page.into())
        }
    };
    Ok(Product::File { download, remark: None })
}

/// A forum would end the block at a closing tag in a comment, so a space is put into each.
fn post(file: &str) -> String {
    let (mut post, mut end) = (String::from("[code]\n"), 0);
    for (start, _) in file.to_ascii_lowercase().match_indices("[/code]") {
        post.extend([&file[end..=start], " "]);
        end = start + 1;
    }
    post + &file[end..] + "[/code]\n"
}

/// A name that every file system takes. Many patterns are named after their old file.
pub fn file_name(title: &str, extension: &str) -> String {
    let mut stem = title;
    for old in [".gz", ".rle", ".cells", ".lif", ".mcl", ".mc", ".zip"] {
        stem = stem.trim_end_matches(old);
    }
    let words: Vec<&str> =
        stem.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(MAX_NAME_CHARS).collect();
    format!("{}.{extension}", if stem.is_empty() { "life" } else { &stem })
}
