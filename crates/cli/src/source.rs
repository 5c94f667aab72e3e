//! The file that a command reads, and messages that name it.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::Args;
use life::limits::TEXT_BYTES;
use life::{Archive, Error, Generation, Pattern, Rule, RuleFileError};

use crate::{count, progress};

#[derive(Args)]
pub struct Input {
    #[command(flatten)]
    source: Source,
    /// How many generations to run first, such as 1000, 1e9 or 2^40
    #[arg(short, long, value_name = "N", value_parser = count::parse, default_value = "0")]
    generations: Generation,
}

impl Input {
    /// Reads the file and runs it for the given generations.
    pub fn load(self, threads: NonZeroUsize) -> Result<(Source, Pattern), Failure> {
        self.load_if(|_| Ok(()), threads)
    }

    /// The same, unless `check` refuses the rule before the run.
    pub fn load_if(
        self,
        check: impl FnOnce(&Rule) -> Result<(), Error>,
        threads: NonZeroUsize,
    ) -> Result<(Source, Pattern), Failure> {
        let source = self.source;
        let mut pattern = source.read()?;
        check(&pattern.snapshot.rule).map_err(|cause| source.blame(cause))?;
        progress::advance(&mut pattern.snapshot, self.generations, threads)
            .map_err(|cause| source.blame(cause))?;
        Ok((source, pattern))
    }
}

#[derive(Args)]
pub struct Source {
    /// A pattern file, or - for standard input
    file: PathBuf,
    /// The pattern to open, if the file is a zip archive with several
    #[arg(long, value_name = "PATH")]
    member: Option<String>,
    /// A folder of .rule files, for a rule that is not beside the pattern
    #[arg(long, value_name = "DIR", value_parser = folder)]
    rules: Option<PathBuf>,
}

fn folder(path: &str) -> io::Result<PathBuf> {
    fs::read_dir(path).map(|_| path.into())
}

impl From<PathBuf> for Source {
    fn from(file: PathBuf) -> Self {
        Self { file, member: None, rules: None }
    }
}

impl Source {
    pub fn read(&self) -> Result<Pattern, Failure> {
        let bytes = bytes(&self.file).map_err(|error| self.failure(error))?;
        let find = |name: &str| self.find_rule(name);
        let opened = match (&self.member, Archive::new(&bytes)) {
            (None, _) => Pattern::parse_with_lookup(&bytes, &find),
            (Some(path), Some(archive)) => archive.and_then(|it| it.open_with_lookup(path, &find)),
            (Some(_), None) => return Err(self.failure("--member needs a zip archive")),
        };
        let (pattern, warnings) = opened.map_err(|cause| self.blame(cause))?;
        for warning in warnings {
            self.warn(warning);
        }
        Ok(pattern)
    }

    pub fn text(&self) -> Result<String, Failure> {
        let bytes = bytes(&self.file).map_err(|error| self.failure(error))?;
        if bytes.len() > TEXT_BYTES {
            return Err(self.failure(Error::TextTooLong { mebibytes: TEXT_BYTES >> 20 }));
        }
        Ok(String::from_utf8_lossy(&bytes).into())
    }

    /// The rule in `NAME.rule`, in either case, beside the pattern or else in `--rules`. The name
    /// is only compared with what those folders hold, so it cannot lead out of them.
    pub fn find_rule(&self, name: &str) -> Result<Option<Rule>, Error> {
        let beside = self.file.parent().filter(|_| self.file != Path::new("-"));
        let folders =
            beside.map(|it| Path::new(".").join(it)).into_iter().chain(self.rules.clone());
        let mut entries = folders.flat_map(fs::read_dir).flatten().flatten();
        let name = format!("{name}.rule");
        let Some(entry) = entries.find(|it| it.file_name().eq_ignore_ascii_case(&name)) else {
            return Ok(None);
        };
        let Ok(bytes) = bytes(&entry.path()).inspect_err(|it| self.warn(format!("{name}: {it}")))
        else {
            return Ok(None);
        };
        let rule = Rule::from_file(&bytes).unwrap_or(Err(RuleFileError::RuleFileName.into()));
        let name = entry.path().display().to_string();
        rule.map(Some).map_err(|cause| Error::InFile { name, cause: cause.into() })
    }

    pub fn failure(&self, cause: impl Display) -> Failure {
        Failure::new(self.file.display(), cause)
    }

    pub fn blame(&self, error: Error) -> Failure {
        match error {
            Error::AtLine { line, cause } => {
                Failure::new(format!("{}:{line}", self.file.display()), cause)
            }
            Error::ZipChoice { .. } => self.failure(match &self.member {
                Some(path) => format!("There is no {path} in it. {error}"),
                None => format!("{error} Name it with --member."),
            }),
            Error::RuleMissing { .. } => {
                self.failure(format!("{error} It is looked for beside the pattern and in --rules."))
            }
            cause => self.failure(cause),
        }
    }

    pub fn warn(&self, warning: impl Display) {
        self.failure(format!("warning: {warning}")).report();
    }
}

/// One byte past the limit is enough to be refused, and a pipe may never end.
fn bytes(path: &Path) -> io::Result<Vec<u8>> {
    let input: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    input.take(TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A line for standard error: `FILE:LINE: cause`, or `FILE: cause` where no line is at fault.
pub struct Failure {
    line: String,
    /// The exit status.
    pub status: u8,
}

impl Failure {
    pub fn new(place: impl Display, cause: impl Display) -> Self {
        Self { line: format!("{place}: {cause}"), status: 1 }
    }

    pub fn with_status(self, status: u8) -> Self {
        Self { status, ..self }
    }

    pub fn report(self) {
        // If standard error is closed too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", self.line);
    }
}
