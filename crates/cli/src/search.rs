//! `life search`.

use clap::{Args, Subcommand, value_parser};
use life::limits::SEARCH_WORK;
use life::{
    Cells, Error, Format, Job, Outcome, Pattern, Point, Rule, Search, SearchError, Snapshot,
    Symmetry, Target, World,
};

use crate::source::{Failure, Source};
use crate::{progress, soups};

/// The exit statuses of a search that has no answer to write.
const PROVED_NONE: u8 = 3;
const GAVE_UP: u8 = 4;

#[derive(Args)]
pub struct Searching {
    #[command(subcommand)]
    wanted: Wanted,
    /// The most live cells that the answer may have
    #[arg(long, global = true, value_name = "N")]
    max_cells: Option<u64>,
    /// Give up after this many times the usual work, which takes about half a minute
    #[arg(long, global = true, value_name = "TIMES", default_value = "1", value_parser = effort)]
    effort: f64,
}

#[derive(Subcommand)]
enum Wanted {
    /// A pattern that becomes this one
    Before {
        #[command(flatten)]
        source: Source,
        /// How many generations to go back
        #[arg(short, long, value_name = "N", default_value = "1")]
        generations: u32,
        /// Go on taking cells away while that is cheap
        #[arg(long)]
        few_cells: bool,
    },
    /// A still life that keeps all of this pattern's live cells
    Still {
        #[command(flatten)]
        source: Source,
    },
    /// A still life, an oscillator or a spaceship whose phases all fit in a box
    Repeat {
        /// The columns of the box
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
        width: u64,
        /// The rows of the box
        #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
        height: u64,
        /// The generations after which it first repeats
        #[arg(long, value_name = "N", default_value = "1")]
        period: u32,
        /// How far it moves to the right in a period
        #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
        dx: i64,
        /// How far it moves down in a period
        #[arg(long, value_name = "N", default_value = "0", allow_negative_numbers = true)]
        dy: i64,
        /// The rule, such as B36/S23 or B3/S23:T8,8
        #[arg(long, value_name = "R", default_value = "B3/S23", value_parser = Rule::parse_with_grid)]
        rule: (Rule, Option<World>),
        /// Its symmetry, by Catagolue's name for it
        #[arg(long, value_name = "S", default_value = "C1", ignore_case = true, value_parser = soups::symmetry())]
        symmetry: Symmetry,
    },
}

fn effort(text: &str) -> Result<f64, &'static str> {
    text.parse().ok().filter(|&times| times > 0.0).ok_or("expected a number above 0, such as 10")
}

impl Searching {
    pub fn output(self) -> Result<String, Failure> {
        let failure = |cause: Error| Failure::new("life search", cause);
        let search = match self.wanted {
            Wanted::Before { source, generations, few_cells } => {
                let target = Target::Earlier { generations, area: None, few_cells };
                Search::new(source.read()?.snapshot, target)
            }
            Wanted::Still { source } => {
                Search::new(source.read()?.snapshot, Target::Still { area: None })
            }
            Wanted::Repeat { width, height, period, dx, dy, rule: (rule, world), symmetry } => {
                let empty = Snapshot::new(Cells::default(), world.unwrap_or(World::INFINITE));
                let (board, shift) = (Snapshot { rule, ..empty }, Point::new(dx, dy));
                Search::in_box(board, [width, height], period, shift, symmetry).map_err(failure)?
            }
        };
        let work = (SEARCH_WORK as f64 * self.effort) as u64;
        let search = Search { most_cells: self.max_cells, work, ..search };
        let job = Job::new(async move |ctx| search.run_in_slices(ctx).await);
        let (status, cause) = match progress::finish(job, "searching").map_err(failure)? {
            Outcome::Found(found) => {
                return Pattern::from(found).write(Format::Rle).map_err(failure);
            }
            Outcome::Impossible { within } => {
                let (width, height, x, y) =
                    (within.width(), within.height(), within.left, within.top);
                (PROVED_NONE, format!("There is none within {width} x {height} cells at {x},{y}."))
            }
            Outcome::GardenOfEden => {
                let cause = "This is a Garden of Eden: no surroundings could give it a parent.";
                (PROVED_NONE, cause.into())
            }
            Outcome::GaveUp => {
                (GAVE_UP, format!("{} --effort allows more work.", SearchError::SearchGaveUp))
            }
        };
        Err(Failure::new("life search", cause).with_status(status))
    }
}
