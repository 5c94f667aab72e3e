//! Identifies each object of a table, and compares it with its published period and move.

use anyhow::{Result, bail, ensure};
use life::{Life, Point, Snapshot, World};

pub const COLUMNS: &str = "name\tperiod\tdx\tdy\trows";

/// How many of the rows below the heading do not match.
pub fn check_table(table: &str, text: &str) -> Result<usize> {
    let (mut count, mut wrong) = (0, 0);
    for row in text.lines().skip(1) {
        let [name, period, dx, dy, picture] = Vec::from_iter(row.split('\t'))[..] else {
            bail!("{row:?} does not have five columns")
        };
        let expected = (period.parse::<u64>()?, Point::new(dx.parse()?, dy.parse()?));
        let cells = picture.split('/').zip(0..).flat_map(|(row, y)| {
            row.chars().zip(0..).filter(|cell| cell.0 == 'O').map(move |(_, x)| Point::new(x, y))
        });
        let identity =
            Life::new(&Snapshot::new(life::Cells::from_iter(cells), World::INFINITE))?.identify();
        count += 1;
        if (identity.period, identity.step) != expected {
            eprintln!("{name}: expected {expected:?}, found {identity:?}");
            wrong += 1;
        }
    }
    ensure!(count > 0, "there are no rows");
    println!("{table}: {} of {count} rows match", count - wrong);
    Ok(wrong)
}
