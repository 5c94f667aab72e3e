//! `life page`: which page to write, and from what.

use std::fmt::Display;
use std::path::PathBuf;

use clap::{Args, Subcommand};
use games::Mark;
use life::{Cells, Pattern, Rule, Shape, Snapshot, World};
use stylesheet::Refusal;
use words::Catalogue;

use crate::source::{Failure, Source};

/// The width and height of a board that nothing else gives a size.
const SIDE: u64 = 12;

#[derive(Subcommand)]
pub enum Page {
    /// Life on a board that the visitor draws on, computed by the stylesheet
    Life {
        /// A pattern to start with, or - for standard input
        file: Option<PathBuf>,
        /// How many generations the page can show
        #[arg(short, long, value_name = "N", value_parser = count, default_value = "16")]
        generations: u64,
        #[command(flatten)]
        board: Board,
    },
    /// A pattern's run, with Next, Back and Autoplay
    Replay {
        #[command(flatten)]
        source: Source,
        /// How many generations to record, unless the pattern repeats sooner
        #[arg(short, long, value_name = "N", value_parser = count, default_value = "200")]
        generations: u64,
    },
    /// Tic-tac-toe, for two players or against the computer
    TicTacToe {
        /// Let the computer play this mark; x moves first
        #[arg(long, value_name = "MARK", num_args = 0..=1, default_missing_value = "o")]
        computer: Option<Mark>,
    },
    /// Connect Four, for two players
    ConnectFour,
    /// Buttons that remember the order in which they were pressed
    ClickOrder {
        /// How many buttons
        #[arg(long, value_name = "N", default_value = "3")]
        #[arg(value_parser = clap::value_parser!(u8).range(1..))]
        buttons: u8,
    },
}

#[derive(Args)]
pub struct Board {
    /// The number of columns [default: that of the pattern's grid, or 12]
    #[arg(long, value_name = "N")]
    width: Option<u64>,
    /// The number of rows [default: that of the pattern's grid, or 12]
    #[arg(long, value_name = "N")]
    height: Option<u64>,
    /// A rule that counts neighbours, such as B36/S23
    #[arg(long, value_name = "R", value_parser = Rule::parse_with_grid)]
    rule: Option<(Rule, Option<World>)>,
    /// Join opposite edges
    #[arg(long)]
    torus: bool,
}

fn count(text: &str) -> Result<u64, String> {
    u64::try_from(crate::count::parse(text)?)
        .map_err(|_| "no page holds that many generations".into())
}

impl Page {
    pub fn write(self) -> Result<String, Failure> {
        let words = &Catalogue::default();
        match self {
            Self::Life { file, generations, board } => {
                let mut pattern = match file {
                    Some(file) => read(&file.into())?,
                    None => Pattern::from(Snapshot::new(Cells::default(), World::INFINITE)),
                };
                board.lay_out(&mut pattern.snapshot).map_err(refused)?;
                stylesheet::computed(&pattern, generations, words).map_err(refused)
            }
            Self::Replay { source, generations } => {
                stylesheet::replay(&read(&source)?, generations, words)
                    .map_err(|cause| source.failure(cause))
            }
            Self::TicTacToe { computer } => games::tic_tac_toe(computer, words).map_err(refused),
            Self::ConnectFour => games::connect_four(words).map_err(refused),
            Self::ClickOrder { buttons } => games::click_order(buttons, words).map_err(refused),
        }
    }
}

/// A page has no place for the marks of History or Super, but can run the live cells without them.
fn read(source: &Source) -> Result<Pattern, Failure> {
    let Pattern { snapshot: marked, about } = source.read()?;
    let snapshot = marked.without_marks();
    if snapshot.cells != marked.cells {
        source.warn("a page shows only the live cells, without their marks");
    }
    Ok(Pattern { snapshot, about })
}

fn refused(cause: impl Display) -> Failure {
    Failure::new("life page", cause)
}

impl Board {
    /// The options come before the pattern's own grid. On another grid the pattern is centred.
    fn lay_out(self, start: &mut Snapshot) -> Result<(), Refusal> {
        let (rule, grid) = self.rule.clone().unwrap_or((start.rule.clone(), None));
        let grid = grid.unwrap_or(start.world);
        let width = self.width.or(grid.width()).unwrap_or(SIDE);
        let height = self.height.or(grid.height()).unwrap_or(SIDE);
        let world = match grid.shape() {
            _ if self.torus => World::new(Shape::Torus, width, height)?,
            Shape::Infinite => World::new(Shape::Bounded, width, height)?,
            _ => grid.resized(Some(width), Some(height))?,
        };
        if world != start.world {
            start.cells = start.cells_centred_in(world)?;
            stylesheet::check_fit(start.live(), world.stage())?;
        }
        *start = start.under(rule)?;
        start.world = world;
        Ok(())
    }
}
