//! The file that a command reads, and messages that name it.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use life::limits::TEXT_BYTES;
use life::{Error, Generation, Pattern};

use crate::{count, progress};

#[derive(Args)]
pub struct Input {
    /// A pattern file, or - for standard input
    file: PathBuf,
    /// How many generations to run first, such as 1000, 1e9 or 2^40
    #[arg(short, long, value_name = "N", value_parser = count::parse, default_value = "0")]
    generations: Generation,
}

impl Input {
    /// Reads the file and runs it for the given generations.
    pub fn load(self, threads: NonZeroUsize) -> Result<(Source, Pattern), Failure> {
        let source = Source(self.file);
        let mut pattern = source.read()?;
        progress::advance(&mut pattern.snapshot, self.generations, threads)
            .map_err(|cause| source.blame(cause))?;
        Ok((source, pattern))
    }
}

/// A path, where `-` is standard input.
pub struct Source(pub PathBuf);

impl Source {
    pub fn read(&self) -> Result<Pattern, Failure> {
        let bytes = self.bytes().map_err(|error| Failure::new(self.0.display(), error))?;
        let (pattern, warnings) =
            Pattern::parse_with_warnings(&bytes).map_err(|cause| self.blame(cause))?;
        for warning in warnings {
            self.warn(warning);
        }
        Ok(pattern)
    }

    /// One byte past the limit is enough to be refused, and a pipe may never end.
    fn bytes(&self) -> io::Result<Vec<u8>> {
        let input: Box<dyn Read> = if self.0.as_os_str() == "-" {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(&self.0)?)
        };
        let mut bytes = Vec::new();
        input.take(TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    pub fn blame(&self, error: Error) -> Failure {
        match error {
            Error::AtLine { line, cause } => {
                Failure::new(format!("{}:{line}", self.0.display()), cause)
            }
            cause => Failure::new(self.0.display(), cause),
        }
    }

    pub fn warn(&self, warning: impl Display) {
        Failure::new(self.0.display(), format!("warning: {warning}")).report();
    }
}

/// A line for standard error: `FILE:LINE: cause`, or `FILE: cause` where no line is at fault.
pub struct Failure(String);

impl Failure {
    pub fn new(place: impl Display, cause: impl Display) -> Self {
        Self(format!("{place}: {cause}"))
    }

    pub fn report(self) {
        // If standard error is closed too, there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{}", self.0);
    }
}
