//! The patterns, and how far each is run.

use std::path::{Path, PathBuf};
use std::{env, fs, io, iter};

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use browser::Value;
use flate2::read::GzDecoder;
use url::Url;

use crate::bench::Bench;
use crate::golly::Algorithm::{self, HashLife, QuickLife};

pub struct Workload {
    pub name: &'static str,
    pub source: Source,
    pub generations: u64,
    /// bgolly's fastest on this workload.
    pub algorithm: Algorithm,
}

pub enum Source {
    /// A square.
    Soup { side: usize, percent_alive: u8, rule: &'static str },
    /// A file in Golly's `Patterns` folder.
    Golly(&'static str),
    /// A file in the collection.
    Collection(&'static str),
}

pub const SOUP_SIDE: usize = 2048;

pub const SOUP: Workload = soup("soup-1k", SOUP_SIDE, "B3/S23", 1000);
pub const LONG_SOUP: Workload = soup("soup-10k", SOUP_SIDE, "B3/S23", 10_000);
pub const LIDKA: Workload =
    file("lidka", "Life/Methuselahs/lidka-predecessor.rle", 30_000, QuickLife);
pub const TURING: Workload =
    file("turing", "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 1 << 26, HashLife);
pub const GALAXY: Workload = file("galaxy", "HashLife/metapixel-galaxy.mc.gz", 1 << 20, HashLife);

/// A square that is 37% alive.
pub const fn soup(
    name: &'static str,
    side: usize,
    rule: &'static str,
    generations: u64,
) -> Workload {
    soup_of(name, side, 37, rule, generations)
}

pub const fn soup_of(
    name: &'static str,
    side: usize,
    percent_alive: u8,
    rule: &'static str,
    generations: u64,
) -> Workload {
    let source = Source::Soup { side, percent_alive, rule };
    Workload { name, source, generations, algorithm: QuickLife }
}

pub const fn file(
    name: &'static str,
    path: &'static str,
    generations: u64,
    algorithm: Algorithm,
) -> Workload {
    Workload { name, source: Source::Golly(path), generations, algorithm }
}

impl Workload {
    /// The pattern file, which both sides read.
    pub fn file(&self, bench: &Bench) -> Result<PathBuf> {
        match self.source {
            Source::Golly(path) => Ok(golly_patterns()?.join(path)),
            Source::Collection(path) => {
                Ok(Path::new(&env::var_os("COLLECTION").context("COLLECTION is not set")?)
                    .join(path))
            }
            Source::Soup { side, percent_alive, rule } => {
                self.kept(bench, "rle", || Ok(rle(&random_rows(side, percent_alive), rule)))
            }
        }
    }

    /// The same, for a reader that knows no gzip.
    pub fn unzipped_file(&self, bench: &Bench) -> Result<PathBuf> {
        let file = self.file(bench)?;
        if file.extension().is_none_or(|it| it != "gz") {
            return Ok(file);
        }
        self.kept(bench, "txt", || Ok(io::read_to_string(GzDecoder::new(fs::File::open(file)?))?))
    }

    /// A JavaScript expression that promises the bytes of the file.
    pub fn bytes(&self, bench: &Bench) -> Result<String> {
        let script = self.kept(bench, "js", || {
            let file = self.file(bench)?;
            let bytes = fs::read(&file).with_context(|| format!("reading {}", file.display()))?;
            Ok(format!("var patternBase64 = '{}';", BASE64_STANDARD.encode(bytes)))
        })?;
        Ok(format!("probe.read({:?})", address(&script)?))
    }

    /// A JavaScript array with the text of the rule file that Golly has for it, if it needs one.
    pub fn rule_files(&self, bench: &Bench) -> Result<Value> {
        if !matches!(self.source, Source::Golly(path) if path.starts_with("Loops/")) {
            return Ok(Value::Array(Vec::new()));
        }
        let text = fs::read_to_string(self.file(bench)?)?;
        let name = text.lines().find_map(|line| line.split_once(", rule = ")).context("no rule")?.1;
        let bytes = fs::read(golly_rules()?.join(format!("{name}.rule")))?;
        Ok(vec![String::from_utf8_lossy(&bytes)].into())
    }

    /// A scratch file that is made on first use.
    fn kept(
        &self,
        bench: &Bench,
        extension: &str,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<PathBuf> {
        let path = bench.scratch().join(self.name.replace('/', "-")).with_extension(extension);
        if !path.exists() {
            fs::write(&path, make()?)?;
        }
        Ok(path)
    }
}

pub fn golly_patterns() -> Result<PathBuf> {
    Ok(env::var_os("GOLLY_PATTERNS").context("GOLLY_PATTERNS is not set")?.into())
}

/// With a closing slash, which bgolly needs.
pub fn golly_rules() -> Result<PathBuf> {
    Ok(golly_patterns()?.with_file_name("Rules").join(""))
}

pub fn address(file: &Path) -> Result<String> {
    let url = Url::from_file_path(file).map_err(|()| anyhow!("{file:?} has no address"))?;
    Ok(url.into())
}

/// A square of 0 and 1, the same in every run.
pub fn random_rows(side: usize, percent_alive: u8) -> Vec<Vec<u8>> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut cell = || u8::from(random.u8(..100) < percent_alive);
    (0..side).map(|_| iter::repeat_with(&mut cell).take(side).collect()).collect()
}

fn rle(rows: &[Vec<u8>], rule: &str) -> String {
    let mut text = format!("x = {0}, y = {0}, rule = {rule}", rows.len());
    for row in rows {
        for (index, run) in row.chunk_by(u8::eq).enumerate() {
            if index % 32 == 0 {
                text.push('\n');
            }
            if run.len() > 1 {
                text += &run.len().to_string();
            }
            text.push(if run[0] == 1 { 'o' } else { 'b' });
        }
        text.push('$');
    }
    text.pop();
    text + "!\n"
}
