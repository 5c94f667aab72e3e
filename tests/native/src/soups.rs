//! Runs soups on one thread. Prints the milliseconds, and then how many objects they left.

use std::time::Instant;

use anyhow::{Result, bail};
use life::{Kind, Life, Rule, SoupSearch, Symmetry};

use crate::args::Args;
use crate::job::milliseconds_since;

/// The naive loop looks at the population this often, and this many times at most.
const STRIDE: u32 = 120;
const MOST_LOOKS: u32 = 500;

pub fn run(args: Args) -> Result<()> {
    let [way, count] = &args.rest()?[..] else { bail!("give search or naive, and COUNT") };
    let (search, count) =
        (SoupSearch::new(Rule::default(), Symmetry::NONE, "bench"), count.parse()?);
    let start = Instant::now();
    let objects = match way.as_str() {
        "search" => search.run(0..count).objects(),
        "naive" => (0..count).map(|number| naive(&search, number)).sum::<Result<u64>>()?,
        _ => bail!("there is no way called {way}"),
    };
    println!("{:.3} {objects}", milliseconds_since(start));
    Ok(())
}

/// Steps until the population repeats, and takes a census. It proves nothing, and so now and then
/// stops a soup too soon.
fn naive(search: &SoupSearch, number: u64) -> Result<u64> {
    let mut life = Life::new(&search.soup(number))?;
    for _ in 0..MOST_LOOKS {
        let before = life.population();
        life.advance(STRIDE)?;
        if life.population() == before {
            let objects = life.census()?.objects;
            if objects.iter().all(|object| object.identity.kind != Kind::Unsettled) {
                return Ok(objects.len() as u64);
            }
        }
    }
    Ok(0)
}
