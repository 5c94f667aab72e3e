//! `corpus [TABLE FOLDER]...`: runs each file that a table lists, and compares it with its row.
//! A table of objects holds their cells itself, and takes nothing from its folder. Among the files,
//! the guns are also compared with the periods that their comments state.
//! In place of a table, the program bgolly gives the results for Golly's own folder of patterns.

mod bundled;
mod guns;
mod lexicon;

use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use life::{Cells, Life, Pattern};

const COLUMNS: &str = "file population_0 width_0 height_0 sum_x_0 sum_y_0 \
                       population_100 width_100 height_100 sum_x_100 sum_y_100";

/// Rows that are wrong, each with the results that take its place.
///
/// Every line of this file is indented, so bgolly took its comments for a picture: the row is 133
/// by 10 where the header says 106 by 27. The right results are bgolly's without the indentation.
const ERRATA: &[(&str, &str)] = &[(
    "lifewiki/pseudobarberpole_synth.rle\t446\t133\t10\t18586\t2385\t372\t145\t49\t23734\t9868",
    "116\t106\t27\t5854\t1810\t66\t103\t12\t3159\t354",
)];

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let (pairs @ [_, ..], []) = arguments.as_chunks() else {
        anyhow::bail!("expected pairs of a table and a folder")
    };
    let mut wrong = 0;
    for [table, folder] in pairs {
        wrong +=
            check_table(table, Path::new(folder)).with_context(|| format!("reading {table}"))?;
    }
    ensure!(wrong == 0, "{wrong} rows do not match");
    Ok(())
}

/// How many rows do not match.
fn check_table(table: &str, folder: &Path) -> Result<usize> {
    if Path::new(table).extension().is_none_or(|it| it != "tsv") {
        return bundled::check_folder(folder, Path::new(table));
    }
    let text = fs::read_to_string(table)?;
    if text.lines().next() == Some(lexicon::COLUMNS) {
        return lexicon::check_table(table, &text);
    }
    let mut rows = text.lines();
    ensure!(
        rows.next().is_some_and(|head| head.split('\t').eq(COLUMNS.split(' '))),
        "the columns are not: {COLUMNS}"
    );
    let (mut count, mut wrong) = (0, 0);
    for row in rows {
        let (file, expected) =
            row.split_once('\t').with_context(|| format!("no results in {row:?}"))?;
        let erratum = ERRATA.iter().find(|erratum| erratum.0 == row);
        if erratum.is_some() {
            println!("{file}: the row records a misreading by bgolly, so its erratum is used");
        }
        let expected = erratum.map_or(expected, |erratum| erratum.1);
        count += 1;
        if let Err(error) = check_row(&folder.join(file), expected) {
            eprintln!("{file}: {error}");
            wrong += 1;
        }
    }
    ensure!(count > 0, "there are no rows");
    println!("{table}: {} of {count} rows match", count - wrong);
    let files = text.lines().filter_map(|row| row.split('\t').next());
    Ok(wrong + guns::check_files(files, folder)?)
}

fn check_row(file: &Path, expected: &str) -> Result<()> {
    let expected: Vec<u128> = expected.split('\t').map(str::parse).collect::<Result<_, _>>()?;
    let (pattern, warnings) = Pattern::parse_with_warnings(&fs::read(file)?)?;
    for warning in warnings {
        println!("{}: warning: {warning}", file.display());
    }
    let mut life = Life::new(&pattern.snapshot)?;
    life.advance(100u32)?;
    let found = [pattern.snapshot.live(), life.live()].map(measure).concat();
    ensure!(found == expected, "expected {expected:?}, found {found:?}");
    Ok(())
}

/// The population, the size of the bounding box, and the sums of x and y from its corner.
fn measure(cells: &Cells) -> [u128; 5] {
    let bounds = cells.bounds().unwrap_or_default();
    let (mut sum_x, mut sum_y) = (0, 0);
    for cell in cells.to_vec() {
        sum_x += u128::from(cell.x.abs_diff(bounds.left));
        sum_y += u128::from(cell.y.abs_diff(bounds.top));
    }
    [cells.population(), bounds.width().into(), bounds.height().into(), sum_x, sum_y]
}
