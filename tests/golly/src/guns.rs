//! Compares each gun that is recognised with the period that its file's name or comments state.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use life::{Destiny, Gun, Life, Pattern};

/// Of the files that state a period, at least this share must be recognised. The others are guns
/// that are capped, that fire through stray spaceships, or that are beyond the search's limits.
const LEAST_PERCENT: usize = 85;

/// How many of LifeWiki's guns among these files have another period than they state.
pub fn check_files<'a>(files: impl Iterator<Item = &'a str>, folder: &Path) -> Result<usize> {
    let is_gun = |file: &&str| {
        let is_other = ["synth", "capped", "almost"].iter().any(|word| file.contains(word));
        file.starts_with("lifewiki/") && file.contains("gun") && file.ends_with(".rle") && !is_other
    };
    let (mut stating, mut recognised, mut wrong) = (0, 0, 0);
    for file in files.filter(is_gun) {
        let Pattern { snapshot, about } = Pattern::parse(&fs::read(folder.join(file))?)?;
        let stated = periods(&format!("{file} {} {}", about.name, about.comments));
        if stated.is_empty() {
            continue;
        }
        stating += 1;
        let Some(Destiny::Gun(gun)) = Life::new(&snapshot)?.profile().destiny else {
            println!("{file}: no gun is recognised");
            continue;
        };
        recognised += 1;
        let Gun { period, stream_period, .. } = gun;
        if !stated.contains(&period) && !stated.contains(&stream_period) {
            eprintln!("{file}: states {stated:?}, but has period {period} or {stream_period}");
            wrong += 1;
        }
    }
    if stating > 0 {
        println!("guns: {recognised} of {stating} are recognised, and {wrong} of those differ");
    }
    ensure!(100 * recognised >= LEAST_PERCENT * stating, "too few guns are recognised");
    Ok(wrong)
}

/// The numbers in phrases such as "period 30", "period-30" and "p30gun", outside addresses.
fn periods(text: &str) -> Vec<u64> {
    let words = Vec::from_iter(text.split_whitespace().filter(|word| !word.contains("conwaylife")));
    let mut text = words.join(" ").to_lowercase();
    for phrase in ["period ", "period-", "period"] {
        text = text.replace(phrase, " p");
    }
    let number = |rest: &str| rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok();
    text.split('p').skip(1).filter_map(number).collect()
}
