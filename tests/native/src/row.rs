//! One file in one mode: the automatic choice against every forced engine.

use anyhow::{Result, ensure};
use life::{Algorithm, Snapshot};

use crate::attempt::{Attempt, Outcome};
use crate::mode::Mode;

/// How many times as long as the best engine the automatic choice may take, beyond [`ALLOWANCE`].
pub const FLOOR: f64 = 2.0;
pub const GOAL: f64 = 1.25;

/// The milliseconds that nobody notices.
pub const ALLOWANCE: f64 = 50.0;

/// The milliseconds that the automatic choice may run on for, once a forced engine has finished.
const PATIENCE: f64 = 10_000.0;

#[derive(Clone)]
pub struct Row {
    pub file: String,
    pub mode: Mode,
    pub auto: Outcome,
    pub ended_on: Algorithm,
    /// In the order of [`Algorithm::NAMES`].
    pub forced: Vec<Outcome>,
    /// How many measurements the times are the median of.
    pub runs: usize,
}

impl Row {
    pub fn measure(file: &str, snapshot: &Snapshot, mode: Mode, cap: f64) -> Result<Self> {
        let mut automatic = Attempt::new(snapshot, mode, None)?;
        let mut auto = automatic.play(cap);
        let mut limit = auto.milliseconds().min(cap);
        let mut forced = Vec::new();
        // HashLife is the last, and goes first because its wins cut the others shortest.
        for &(algorithm, _) in Algorithm::NAMES.iter().rev() {
            let outcome = Attempt::new(snapshot, mode, Some(algorithm))?.play(limit);
            limit = limit.min(outcome.milliseconds());
            forced.insert(0, outcome);
        }
        if matches!(auto, Outcome::Stopped { .. }) && forced.iter().any(|it| it.is_finished()) {
            auto = automatic.play(PATIENCE.max(cap));
        }
        let populations: Vec<u128> =
            forced.iter().chain([&auto]).filter_map(|it| it.population()).collect();
        ensure!(
            populations.iter().all(|&it| it == populations[0]),
            "{file}, {}: the engines' populations differ: {populations:?}",
            mode.name
        );
        let ended_on = automatic.algorithm();
        Ok(Self { file: file.into(), mode, auto, ended_on, forced, runs: 1 })
    }

    /// Measures twice more, unless that has been done, and keeps the median of each side.
    pub fn confirm(&mut self, snapshot: &Snapshot, cap: f64) -> Result<()> {
        if self.runs > 1 {
            return Ok(());
        }
        let again = || Self::measure(&self.file, snapshot, self.mode, cap);
        let mut rows = [self.clone(), again()?, again()?];
        rows.sort_by(|a, b| a.best_milliseconds().total_cmp(&b.best_milliseconds()));
        let forced = rows[1].forced.clone();
        rows.sort_by(|a, b| a.auto.milliseconds().total_cmp(&b.auto.milliseconds()));
        *self = Self { forced, runs: rows.len(), ..rows[1].clone() };
        Ok(())
    }

    /// The name and milliseconds of the fastest forced engine that finished.
    pub fn best(&self) -> Option<(&'static str, f64)> {
        let finished = Algorithm::NAMES.iter().zip(&self.forced).filter(|(_, it)| it.is_finished());
        let times = finished.map(|(&(_, name), outcome)| (name, outcome.milliseconds()));
        times.min_by(|a, b| a.1.total_cmp(&b.1))
    }

    fn best_milliseconds(&self) -> f64 {
        self.best().map_or(f64::INFINITY, |(_, milliseconds)| milliseconds)
    }

    pub fn is_capped(&self) -> bool {
        !self.auto.is_finished() && self.best().is_none()
    }

    /// What [`FLOOR`] and [`GOAL`] are about. It is 0 if no forced engine finished.
    pub fn lag(&self) -> f64 {
        self.best().map_or(0.0, |(_, best)| self.lag_behind(best))
    }

    /// How many times as long as `milliseconds` the automatic choice took, beyond [`ALLOWANCE`].
    pub fn lag_behind(&self, milliseconds: f64) -> f64 {
        (self.auto.milliseconds() - ALLOWANCE).max(0.0) / milliseconds
    }

    /// Whether this is a shorter jump of the same file as `other`, and yet took clearly longer.
    pub fn is_overtaken_by(&self, other: &Self) -> bool {
        self.file == other.file
            && self.mode.is_jump()
            && self.mode.stride < other.mode.stride
            && other.auto.is_finished()
            && self.lag_behind(other.auto.milliseconds()) > GOAL
    }
}
