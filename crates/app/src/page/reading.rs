//! Turns a file's bytes into a pattern. A worker does that for a large file, ahead of the command
//! that wants it.

use life::limits::TEXT_BYTES;
use life::{Archive, Error, FindRule, JobContext, Pattern};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::boards::{Tables, is_archive};
use crate::command::{Files, Input};
use crate::message::Message;
use crate::puzzle::LoadedPuzzle;
use crate::task::{Kind, Product, Read, Task};
use crate::worker::{Question, Topic, Workers};

/// A file of fewer bytes takes some milliseconds, unless it is packed unusually well.
const LARGE_FILE: usize = 100_000;

const PICTURE_EXTENSIONS: &str = "avif bmp gif heic heif ico jpeg jpg jxl png svg tif tiff webp";

/// How a PNG, a JPEG, a GIF and a WebP begin, whatever their names.
const PICTURE_STARTS: [&[u8]; 4] = [b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF"];

pub struct Reader<'a> {
    pub tables: &'a Tables,
    /// What a worker has made of the bytes that will be asked for.
    pub ahead: Option<&'a Read>,
}

impl Reader<'_> {
    /// `file` is the name for errors, and `path` that of a zip's member.
    pub fn read(&self, bytes: &[u8], file: &str, path: Option<&str>) -> Result<Read, Message> {
        match self.ahead {
            Some(read) => Ok(read.clone()),
            None => {
                read(bytes, path, &|name| self.tables.find(name)).map_err(|it| refusal(it, file))
            }
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct Reading {
    bytes: ByteBuf,
    file: String,
    path: Option<String>,
    /// The names of the player's rule tables, whose texts stay behind.
    tables: Vec<String>,
}

impl Question for Reading {
    const TOPIC: Topic = Topic::Reading;
    /// `None` if the page must read it after all, since it needs a table or is no single pattern.
    type Answer = Option<Read>;

    /// Reading cannot pause.
    fn start_work(&self) -> u64 {
        u64::MAX
    }

    async fn answer(&self, _: &JobContext) -> Result<Option<Read>, Message> {
        if LoadedPuzzle::find(&self.bytes).is_some() {
            return Ok(None);
        }
        let find = |name: &str| match self.tables.iter().any(|it| it.eq_ignore_ascii_case(name)) {
            true => Err(Error::RuleMissing { name: name.into() }),
            false => Ok(None),
        };
        match read(&self.bytes, self.path.as_deref(), &find) {
            Ok(read) => Ok(Some(read)),
            Err(cause) if matches!(cause, Error::RuleMissing { .. }) || is_other(&cause) => {
                Ok(None)
            }
            Err(cause) => Err(refusal(cause, &self.file)),
        }
    }
}

/// The task of reading the command's file in a worker, if it has a large one.
pub fn ahead_of(command: &Files, tables: &Tables, workers: &Workers) -> Option<Task> {
    let (input, path) = match command {
        Files::Open(input) | Files::Paste(input) => (input, None),
        Files::OpenPart(input, path) => (&**input, path.clone()),
        _ => return None,
    };
    let bytes =
        input.bytes.as_deref().filter(|it| (LARGE_FILE..=TEXT_BYTES).contains(&it.len()))?;
    let is_whole_zip = path.is_none() && Archive::new(bytes).is_some();
    if workers.count() == 0 || is_whole_zip || is_archive(bytes) || is_picture(input) {
        return None;
    }
    let (bytes, file) = (ByteBuf::from(bytes), input.name.clone());
    let question = Reading { bytes, file, path, tables: tables.names() };
    let (command, workers) = (command.clone(), workers.clone());
    Some(Task::new(Kind::Open, async move |ctx| {
        Ok(Product::Read(command, workers.ask(question, ctx).await?.map(Box::new)))
    }))
}

fn read(bytes: &[u8], path: Option<&str>, find: &FindRule) -> Result<Read, Error> {
    let (pattern, warnings) = match (path, Archive::new(bytes)) {
        (Some(path), Some(zip)) => zip?.open_with_lookup(path, find)?,
        _ => Pattern::parse_with_lookup(bytes, find)?,
    };
    let warnings = warnings.into_iter().map(|cause| Message::Warned { cause }).collect();
    Ok(Read { pattern, warnings, is_link: path.is_none() && life::is_shared(bytes) })
}

/// Whether a file was refused only because it holds a rule, or several patterns.
pub fn is_other(cause: &Error) -> bool {
    matches!(cause, Error::OnlyRule { .. } | Error::ZipChoice { .. } | Error::ZipEmpty)
}

/// Whether a file that the model has refused is one for the browser to draw.
pub fn is_picture(input: &Input) -> bool {
    let extension = input.name.rsplit('.').next().unwrap_or_default().to_lowercase();
    let is_named =
        input.name.contains('.') && PICTURE_EXTENSIONS.split(' ').any(|it| it == extension);
    let bytes = input.bytes.as_deref().filter(|bytes| bytes.len() <= TEXT_BYTES);
    bytes.is_some_and(|bytes| is_named || PICTURE_STARTS.iter().any(|it| bytes.starts_with(it)))
}

/// Text that was pasted has no file's name.
pub fn refusal(cause: Error, file: &str) -> Message {
    match file {
        "" => cause.into(),
        _ => Message::FileRefused { file: file.into(), cause },
    }
}
