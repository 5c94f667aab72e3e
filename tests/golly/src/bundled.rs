//! Tries every pattern file that comes with Golly, and compares what opens with bgolly's run of it,
//! state for state.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use life::{Archive, Error, Family, Life, Pattern, Point, Rule, Snapshot};

/// The others are scripts, or need one of the three JvN rules.
const LEAST_AGREEING: usize = 325;

const GENERATIONS: u32 = 100;

/// How many files open and then differ. `patterns` has Golly's `Rules` folder beside it.
pub fn check_folder(patterns: &Path, bgolly: &Path) -> Result<usize> {
    let scratch = env::temp_dir().join(format!("life-corpus-{}", std::process::id()));
    fs::create_dir_all(&scratch)?;
    let golly = Golly { bgolly, rules: patterns.with_file_name("Rules"), scratch };
    let (files, mut agreeing, mut wrong) = (files(patterns)?, 0, 0);
    for file in &files {
        let name = file.strip_prefix(patterns)?.display();
        match golly.check_file(file) {
            Ok(()) => agreeing += 1,
            Err(error) => match error.downcast_ref().map(cause) {
                Some(Error::GollyScript | Error::RuleVonNeumann { .. }) => {
                    println!("{name}: refused: {error}");
                }
                _ => {
                    eprintln!("{name}: {error:#}");
                    wrong += 1;
                }
            },
        }
    }
    fs::remove_dir_all(golly.scratch)?;
    println!("{}: {agreeing} of {} files agree with bgolly", patterns.display(), files.len());
    ensure!(agreeing >= LEAST_AGREEING, "fewer than {LEAST_AGREEING} agree");
    Ok(wrong)
}

fn cause(error: &Error) -> &Error {
    match error {
        Error::AtLine { cause: inner, .. } | Error::InFile { cause: inner, .. } => cause(inner),
        _ => error,
    }
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        all.extend(if path.is_dir() { files(&path)? } else { vec![path] });
    }
    all.sort();
    Ok(all)
}

struct Golly<'a> {
    bgolly: &'a Path,
    rules: PathBuf,
    scratch: PathBuf,
}

impl Golly<'_> {
    fn find_rule(&self, name: &str) -> Result<Option<Rule>, Error> {
        // Our own WireWorld and Langton's ant are to be checked too.
        let bytes = fs::read(self.rules.join(format!("{name}.rule"))).unwrap_or_default();
        let is_ours = name.parse::<Rule>().is_ok_and(|rule| rule.table().is_some());
        Rule::from_file(&bytes).filter(|_| !is_ours).transpose()
    }

    /// An archive agrees if all its patterns do.
    fn check_file(&self, file: &Path) -> Result<()> {
        let (bytes, find) = (fs::read(file)?, |name: &str| self.find_rule(name));
        let archive = Archive::new(&bytes).transpose()?.filter(|it| !it.patterns().is_empty());
        let Some(archive) = archive else {
            let (pattern, _) = Pattern::parse_with_lookup(&bytes, &find)?;
            return self.compare(&pattern.snapshot, file, &self.rules);
        };
        // bgolly opens no archives.
        let unpacked = self.scratch.join(file.file_name().unwrap_or_default());
        let unzip = Command::new("unzip").arg("-qo").arg(file).arg("-d").arg(&unpacked).status();
        ensure!(unzip.context("running unzip")?.success(), "unzip failed");
        for path in archive.patterns() {
            let start = archive.open_with_lookup(path, &find)?.0.snapshot;
            let has_rule = unpacked.join(format!("{}.rule", start.rule)).is_file();
            let rules = if has_rule { &unpacked } else { &self.rules };
            self.compare(&start, &unpacked.join(path), rules).context(path.to_owned())?;
        }
        Ok(())
    }

    /// Only macrocell gives the position, and bgolly cannot write that for Larger than Life, or for
    /// a rule whose background alternates.
    fn compare(&self, start: &Snapshot, file: &Path, rules: &Path) -> Result<()> {
        let (algorithm, output) = match start.rule.family() {
            _ if start.rule.alternates() => ("QuickLife", "out.rle"),
            Family::Binary(_) => ("HashLife", "out.mc"),
            Family::Generations { .. } => ("Generations", "out.mc"),
            Family::Larger(_) => ("Larger than Life", "out.rle"),
            _ => ("RuleLoader", "out.mc"),
        };
        let mut life = Life::new(start)?;
        life.advance(GENERATIONS)?;

        let path = self.scratch.join(output);
        fs::write(&path, "")?;
        let mut bgolly = Command::new(self.bgolly);
        bgolly.args(["-q", "-q", "-a", algorithm, "-m", &life.generation().to_string()]);
        let run = bgolly.arg("-s").arg(rules.join("")).arg("-o").args([&path, file]).output()?;
        let theirs =
            match Pattern::parse_with_rules(&fs::read(path)?, std::slice::from_ref(&start.rule)) {
                Ok((pattern, _)) => pattern.snapshot,
                Err(error) => {
                    bail!("bgolly's answer: {error} {}", String::from_utf8_lossy(&run.stderr))
                }
            };
        ensure!(theirs.world == start.world, "bgolly has {}", theirs.rule_and_grid());
        let [mut ours, mut theirs] = [life.snapshot().cells, theirs.cells];
        if output == "out.rle" {
            [ours, theirs] = [ours.moved_to(Point::ORIGIN)?, theirs.moved_to(Point::ORIGIN)?];
        }
        let facts = [&ours, &theirs].map(|cells| (cells.population(), cells.bounds()));
        ensure!(ours == theirs, "we have {:?}, and bgolly has {:?}", facts[0], facts[1]);
        Ok(())
    }
}
