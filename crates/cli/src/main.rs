//! The `life` command.

mod census;
mod count;
mod info;
mod page;
mod picture;
mod profile;
mod progress;
mod search;
mod soups;
mod source;

use std::io::{self, ErrorKind, Write};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::thread;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Parser, Subcommand};
use life::{Error, Format, Generation, Life, Pattern, Rule};

use source::{Failure, Input, Source};

/// Runs, converts and describes patterns of Conway's Game of Life and its relatives.
///
/// Reads RLE, plaintext, Life 1.05 and 1.06, macrocell, MCell, dblife, gzip or zip of any of them,
/// apgcodes, grids of 0 and 1, drawings, arrays, lists of coordinates, and links to Checkbox Life.
#[derive(Parser)]
#[command(name = "life", version, after_help = EXAMPLES)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// The most threads that step a large pattern or run soups [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

const EXAMPLES: &str = "\
Examples:
  life run acorn.rle -g 5206
  life run gun.lif -g 0 --format mc > gun.mc
  life soups -n 10000 --seed anything
  life search before name.rle -g 3
  life picture glider.rle --format gif > glider.gif
  life page replay gun.rle -g 120 > gun.html
  echo 'b2o$2o$bo!' | life info - -g 1103";

#[derive(Subcommand)]
enum Command {
    /// Write the pattern after N generations to standard output
    Run {
        #[command(flatten)]
        source: Source,
        /// How many generations to run, such as 1000, 1e9 or 2^40
        #[arg(short, long, value_name = "N", value_parser = count::parse)]
        generations: Generation,
        /// A rule to use instead of the file's, such as B36/S23 or B3/S23:T30,20
        #[arg(long, value_name = "R", value_parser = rule)]
        rule: Option<String>,
        /// The format to write
        #[arg(long, default_value = "rle", value_parser = format())]
        format: Format,
    },
    /// Show the rule, generation, population, size, identity and profile
    Info {
        #[command(flatten)]
        input: Input,
        /// Write one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Count the objects, such as blocks and gliders
    Census {
        #[command(flatten)]
        input: Input,
        /// Write one JSON object
        #[arg(long)]
        json: bool,
    },
    /// Write an SVG, a PNG or an animated GIF to standard output
    Picture(picture::Picture),
    /// Run Catagolue's soups until each settles, and count what they leave
    Soups(soups::Soups),
    /// Find a predecessor, a still life, an oscillator or a spaceship, and write it as RLE
    Search(search::Searching),
    /// Write a page that plays without script to standard output
    #[command(subcommand)]
    Page(page::Page),
}

fn format() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(Format::NAMES.iter().map(|entry| entry.1));
    names.try_map(|name| Format::named(&name).ok_or("unknown format"))
}

/// A rule that is sound, or that names a file, which is looked for once the folders are known.
fn rule(text: &str) -> Result<String, Error> {
    match Rule::parse_with_grid(text) {
        Ok(_) | Err(Error::RuleMissing { .. }) => Ok(text.into()),
        Err(error) => Err(error),
    }
}

impl Command {
    fn output(self, threads: NonZeroUsize) -> Result<Vec<u8>, Failure> {
        let text = match self {
            Self::Run { source, generations, rule, format } => {
                let mut pattern = source.read()?;
                if let Some(rule) = rule {
                    change_rule(&source, &mut pattern, &rule)
                        .map_err(|cause| source.blame(cause))?;
                }
                if !format.takes_states_of(&pattern.snapshot.rule) {
                    return Err(source.blame(Error::StatesLost));
                }
                progress::advance(&mut pattern.snapshot, generations, threads)
                    .map_err(|cause| source.blame(cause))?;
                let text = pattern.write(format).map_err(|cause| source.blame(cause))?;
                if !format.keeps(&pattern.snapshot) {
                    source.warn(match pattern.snapshot.rule.table() {
                        Some(table) => format!("this format only names the rule, so keep {}.rule beside it", table.name()),
                        None => "this format does not keep the rule, the grid or the marks, so the output may run differently".into(),
                    });
                }
                text
            }
            Self::Info { input, json } => {
                let (source, pattern) = input.load(threads)?;
                let life = Life::new(&pattern.snapshot).map_err(|cause| source.blame(cause))?;
                let write = if json { info::json } else { info::text };
                write(&pattern, &life)
            }
            Self::Census { input, json } => {
                let has_objects = |rule: &Rule| rule.without_marks().require_binary().map(drop);
                let (source, pattern) = input.load_if(has_objects, threads)?;
                let census = Life::new(&pattern.snapshot).and_then(|life| life.census());
                let census = census.map_err(|cause| source.blame(cause))?;
                if json { census::json(&census) } else { census::text(&census) }
            }
            Self::Picture(picture) => return picture.draw(threads),
            Self::Soups(soups) => soups.output(threads)?,
            Self::Search(search) => search.output()?,
            Self::Page(page) => page.write()?,
        };
        Ok(text.into())
    }
}

/// A rule without a grid leaves the file's own. On another grid the pattern is centred.
fn change_rule(source: &Source, pattern: &mut Pattern, text: &str) -> Result<(), Error> {
    let (rule, world) = Rule::parse_with_lookup(text, &|name| source.find_rule(name))?;
    let snapshot = &mut pattern.snapshot;
    world.unwrap_or(snapshot.world).check_rule(&rule)?;
    let before = std::mem::replace(snapshot, snapshot.under(rule)?);
    if before.cells != snapshot.cells {
        source.warn("the rule lacks some of the pattern's states, so those cells have changed");
    }
    let Some(world) = world.filter(|&world| world != snapshot.world) else { return Ok(()) };
    let cells = snapshot.cells_centred_in(world)?.cropped(world.stage())?;
    if cells.population() < snapshot.cells.population() {
        source.warn("the pattern is larger than the grid, and what overhangs is cut off");
    }
    snapshot.cells = cells;
    snapshot.world = world;
    Ok(())
}

fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut output = io::stdout().lock();
    match output.write_all(bytes).and_then(|()| output.flush()) {
        // A reader such as `head` closes the pipe once it has what it wants.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::new("standard output", error))
        }
        _ => Ok(()),
    }
}

fn main() -> ExitCode {
    let Arguments { command, threads } = Arguments::parse();
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    // More threads than cores would only wait for each other.
    let threads = threads.unwrap_or(cores).min(cores);
    match command.output(threads).and_then(|bytes| print(&bytes)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            let status = failure.status;
            failure.report();
            status.into()
        }
    }
}
