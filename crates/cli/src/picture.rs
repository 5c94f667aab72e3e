//! `life picture`: a pattern as an image, still or moving.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum};
use life::{Generation, Job};

use crate::source::{Failure, Input};
use crate::{count, progress};

#[derive(Args)]
pub struct Picture {
    #[command(flatten)]
    input: Input,
    /// The kind of image. A GIF is animated
    #[arg(long)]
    format: Kind,
    /// The generations in a GIF [default: one period of an oscillator or a spaceship, or else 100]
    #[arg(long, value_name = "N", value_parser = count::parse)]
    frames: Option<Generation>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Kind {
    Svg,
    Png,
    Gif,
}

impl Picture {
    pub fn draw(self, threads: NonZeroUsize) -> Result<Vec<u8>, Failure> {
        if self.frames.is_some() && self.format != Kind::Gif {
            return Err(Failure::new("--frames", "only --format gif has frames"));
        }
        if self.format != Kind::Svg && io::stdout().is_terminal() {
            let advice = "this is a terminal. Send the image to a file, as in `> picture.gif`";
            return Err(Failure::new("standard output", advice));
        }
        let (source, pattern) = self.input.load(threads)?;
        let image = match self.format {
            Kind::Svg => Ok(pattern.to_svg().into()),
            Kind::Png => Ok(pattern.to_png()),
            Kind::Gif => {
                let frames = self.frames.map(|count| u64::try_from(count).unwrap_or(u64::MAX));
                progress::finish(Job::new(async move |ctx| {
                    pattern.snapshot.to_gif_in_slices(frames, ctx).await
                }))
            }
        };
        image.map_err(|cause| source.blame(cause))
    }
}
