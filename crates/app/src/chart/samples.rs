//! The populations that are known, in bounded memory.

use std::fmt::Write;

use life::Generation;
use num_traits::ToPrimitive;

/// The most generations after the first that are kept one by one, which takes 3 MB.
pub const MAX_IN_A_ROW: usize = 200_000;

/// Beyond this many scattered samples, only the least and the most of each column stay.
const MAX_SCATTERED: usize = 2048;
const KEPT_COLUMNS: u32 = 256;

/// A generation and its population.
pub type Sample = (Generation, u128);

#[derive(Default)]
pub struct Samples {
    pub(super) first: Generation,
    /// The population of `first` and of each generation after it, up to the first gap.
    pub(super) row: Vec<u128>,
    /// The samples after that, in order.
    pub(super) scattered: Vec<Sample>,
}

impl Samples {
    pub fn first(&self) -> &Generation {
        &self.first
    }

    pub fn last(&self) -> Generation {
        let end_of_row = || &self.first + self.row.len().saturating_sub(1);
        self.scattered.last().map_or_else(end_of_row, |sample| sample.0.clone())
    }

    /// The first generation after the row.
    pub fn after_row(&self) -> Generation {
        &self.first + self.row.len()
    }

    /// The generation that would lengthen the row, if it has a gap after it and room to grow.
    pub fn first_gap(&self) -> Option<Generation> {
        (!self.scattered.is_empty() && self.row.len() <= MAX_IN_A_ROW).then(|| self.after_row())
    }

    /// Adds a sample. The earliest must be the first to be added.
    pub fn record(&mut self, generation: &Generation, population: u128) {
        if self.row.is_empty() {
            self.first.clone_from(generation);
        }
        match self.index(generation) {
            index if index < self.row.len() => self.row[index] = population,
            index if index == self.row.len() && index <= MAX_IN_A_ROW => {
                self.row.push(population);
                while let Some(gap) = self.first_gap()
                    && self.scattered[0].0 == gap
                {
                    self.row.push(self.scattered.remove(0).1);
                }
            }
            _ => self.scatter((generation.clone(), population)),
        }
    }

    /// Forgets this generation and all after it.
    pub fn forget_from(&mut self, generation: &Generation) {
        self.row.truncate(self.index(generation));
        self.scattered.retain(|sample| sample.0 < *generation);
    }

    /// A row for each sample. `edits` are the generations that the player changed, in order.
    pub fn csv(&self, edits: &[Generation]) -> String {
        let row = self.row.iter().enumerate().map(|(index, &it)| (&self.first + index, it));
        let mut csv = String::from("generation,population,edited\n");
        for (generation, population) in row.chain(self.scattered.iter().cloned()) {
            let edited = u8::from(edits.binary_search(&generation).is_ok());
            _ = writeln!(csv, "{generation},{population},{edited}");
        }
        csv
    }

    /// The least and the most of `samples` in each of so many columns across the chart, in order.
    pub(super) fn extremes(&self, samples: &[Sample], columns: u32) -> Vec<Sample> {
        let width = (self.last() - &self.first) / columns + 1u32;
        let (mut kept, mut rest) = (Vec::new(), samples);
        while let Some((start, _)) = rest.first() {
            let end = start + &width - (start - &self.first) % &width;
            let column;
            (column, rest) = rest.split_at(rest.partition_point(|sample| sample.0 < end));
            let [earlier, later] = least_and_most(column.iter().map(|sample| sample.1));
            kept.extend([column[earlier].clone(), column[later].clone()]);
        }
        kept.dedup();
        kept
    }

    /// Where a generation is in the row, or would be.
    fn index(&self, generation: &Generation) -> usize {
        (generation.max(&self.first) - &self.first).to_usize().unwrap_or(usize::MAX)
    }

    fn scatter(&mut self, sample: Sample) {
        if self.scattered.len() == MAX_SCATTERED {
            // The last one says how far the chart reaches.
            let (others, last) = self.scattered.split_at(MAX_SCATTERED - 1);
            self.scattered = [&self.extremes(others, KEPT_COLUMNS), last].concat();
        }
        match self.scattered.binary_search_by(|it| it.0.cmp(&sample.0)) {
            Ok(index) => self.scattered[index] = sample,
            Err(index) => self.scattered.insert(index, sample),
        }
    }
}

/// Where the least and the most first occur, the earlier of them first.
pub(super) fn least_and_most(populations: impl Iterator<Item = u128>) -> [usize; 2] {
    let (mut least, mut most) = ((0, u128::MAX), (0, 0));
    for (index, population) in populations.enumerate() {
        if population < least.1 {
            least = (index, population);
        }
        if population > most.1 {
            most = (index, population);
        }
    }
    [least.0.min(most.0), least.0.max(most.0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_run_keeps_its_peak_its_low_and_its_end_in_bounded_memory() {
        let mut samples = Samples::default();
        for generation in 0..=300_000u32 {
            let population = match generation {
                234_567 => 900,
                250_001 => 1,
                _ => 50 + generation % 7,
            };
            samples.record(&generation.into(), population.into());
        }
        assert_eq!(samples.row.len(), 200_001);
        assert!(samples.scattered.len() <= MAX_SCATTERED);
        assert!(samples.scattered.contains(&(234_567u32.into(), 900)));
        assert!(samples.scattered.contains(&(250_001u32.into(), 1)));
        assert_eq!(samples.last(), 300_000u32.into());
    }
}
