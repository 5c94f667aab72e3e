//! `life picture`: a pattern as an image, still or moving.

use std::io::{self, IsTerminal};
use std::num::NonZeroUsize;

use clap::{Args, ValueEnum, value_parser};
use life::{CellStyle, Generation, ImageOptions, Job, Theme};

use crate::source::{Failure, Input};
use crate::{count, progress};

#[derive(Args)]
pub struct Picture {
    #[command(flatten)]
    input: Input,
    /// The kind of image. A GIF is animated
    #[arg(long)]
    format: Kind,
    /// The generations in a GIF [default: up to a near STOP, one period of an oscillator or a spaceship, or else 100]
    #[arg(long, value_name = "N", value_parser = count::parse)]
    frames: Option<Generation>,
    /// The most pixels along the longer side [default: up to 16 for each cell]
    #[arg(long, value_name = "PIXELS", value_parser = value_parser!(u32).range(16..=2048))]
    size: Option<u32>,
    /// Draw the cells as checkboxes, or in a grid if they are small
    #[arg(long)]
    grid: bool,
    /// The colours. In a GIF, all but light and dark show ages and trails
    #[arg(long, default_value = "light", value_parser = Theme::ALL.map(Theme::name))]
    theme: String,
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
        let style = match (self.grid, self.format) {
            (true, _) => CellStyle::Checkboxes,
            (false, Kind::Gif) => CellStyle::OverGrid,
            (false, _) => CellStyle::Squares,
        };
        let theme = Theme::named(&self.theme).expect("clap has checked the name");
        let stop = pattern.about.viewer_script().stop;
        let options =
            ImageOptions { theme, style, size: self.size, stop, ..ImageOptions::default() };
        let frames = self.frames.map(|count| u64::try_from(count).unwrap_or(u64::MAX));
        let job = Job::new(async move |ctx| match self.format {
            Kind::Svg => Ok(pattern.to_svg_in_slices(&options, ctx).await.into()),
            Kind::Png => Ok(pattern.to_png_in_slices(&options, ctx).await),
            Kind::Gif => pattern.snapshot.to_gif_in_slices(frames, &options, ctx).await,
        });
        progress::finish(job, "drawing").map_err(|cause| source.blame(cause))
    }
}
