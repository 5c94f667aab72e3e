//! The patterns, and how far each is run.

use std::path::{Path, PathBuf};
use std::{env, fs, iter};

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use url::Url;

use crate::bench::Bench;
use crate::golly::Algorithm::{self, HashLife, QuickLife};

pub struct Workload {
    pub name: &'static str,
    pub source: Source,
    pub generations: u64,
    /// The faster of bgolly's two on this workload.
    pub algorithm: Algorithm,
    /// A limit for one that takes minutes.
    pub most_runs: usize,
}

pub enum Source {
    /// A square, 37% alive.
    Soup { side: usize, rule: &'static str },
    /// A file in Golly's `Patterns` folder.
    Golly(&'static str),
}

pub const SOUP_SIDE: usize = 2048;

pub const SOUP: Workload = soup("soup-1k", SOUP_SIDE, "B3/S23", 1000);
pub const LONG_SOUP: Workload = soup("soup-10k", SOUP_SIDE, "B3/S23", 10_000);
pub const TURING: Workload =
    file("turing", "Life/Signal-Circuitry/Turing-Machine-3-state.rle", 1 << 26, HashLife);
pub const GALAXY: Workload = file("galaxy", "HashLife/metapixel-galaxy.mc.gz", 1 << 20, HashLife);

/// The workloads that the targets are about.
pub const SIX: [Workload; 6] = [
    SOUP,
    LONG_SOUP,
    file("lidka", "Life/Methuselahs/lidka-predecessor.rle", 30_000, QuickLife),
    TURING,
    GALAXY,
    Workload {
        most_runs: 1,
        ..file("metacatacryst", "HashLife/metacatacryst.mc", 1 << 40, HashLife)
    },
];

pub const EXTRAS: [Workload; 3] = [
    file("breeder", "Life/Breeders/breeder.lif", 1 << 40, HashLife),
    soup("highlife", SOUP_SIDE, "B36/S23", 1000),
    soup("hensel", SOUP_SIDE, "B3/S2-i34q", 1000),
];

pub const fn soup(
    name: &'static str,
    side: usize,
    rule: &'static str,
    generations: u64,
) -> Workload {
    let source = Source::Soup { side, rule };
    Workload { name, source, generations, algorithm: QuickLife, most_runs: usize::MAX }
}

const fn file(
    name: &'static str,
    path: &'static str,
    generations: u64,
    algorithm: Algorithm,
) -> Workload {
    Workload { name, source: Source::Golly(path), generations, algorithm, most_runs: usize::MAX }
}

impl Workload {
    /// The pattern file, which both sides read.
    pub fn file(&self, bench: &Bench) -> Result<PathBuf> {
        match self.source {
            Source::Golly(path) => {
                let folder = env::var_os("GOLLY_PATTERNS").context("GOLLY_PATTERNS is not set")?;
                Ok(Path::new(&folder).join(path))
            }
            Source::Soup { side, rule } => {
                self.kept(bench, "rle", || Ok(rle(&random_rows(side, 37), rule)))
            }
        }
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

    /// A scratch file that is made on first use.
    fn kept(
        &self,
        bench: &Bench,
        extension: &str,
        make: impl FnOnce() -> Result<String>,
    ) -> Result<PathBuf> {
        let path = bench.scratch().join(self.name).with_extension(extension);
        if !path.exists() {
            fs::write(&path, make()?)?;
        }
        Ok(path)
    }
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
