//! `cargo xtask`: every chore of the project, each installing the tools it lacks.

mod bench;
mod bindings;
mod browsers;
mod compile;
mod corpus;
mod dist;
mod files;
mod fingerprint;
mod fuzz;
mod lifelib;
mod lint;
mod long_tests;
mod msrv;
mod mutants;
mod no_script;
mod open;
mod optimise;
mod outside;
mod programs;
mod reseed;
mod screen_reader;
mod screenshot;
mod script;
mod site;
mod system;
mod test;
mod tools;
mod wasm;

use anyhow::Result;
use std::process::ExitCode;
use xshell::Shell;

struct Task {
    /// The name, then the arguments if it takes any.
    usage: &'static str,
    about: &'static str,
    run: fn(&Shell, &[String]) -> Result<()>,
}

const TASKS: &[Task] = &[
    Task {
        usage: "open",
        about: "build the page if it is stale, and open it",
        run: |sh, _| open::run(sh),
    },
    Task {
        usage: "build",
        about: "write the files in www/generated",
        run: |sh, _| no_script::build(sh).and_then(|()| script::build(sh)),
    },
    Task {
        usage: "dist",
        about: "write the single file, the site and the npm package",
        run: |sh, _| dist::run(sh),
    },
    Task {
        usage: "outside [GIT_URL]",
        about: "clone, install and depend on the last commit",
        run: outside::run,
    },
    Task {
        usage: "test [--all] [FILTER]",
        about: "run the tests; --all requires Golly, and repeats every browser test in Firefox",
        run: test::run,
    },
    Task {
        usage: "e2e [FILTER]",
        about: "run only the end-to-end tests, in both browsers",
        run: test::e2e,
    },
    Task {
        usage: "screen-reader [FILTER]",
        about: "play the page through the Orca screen reader",
        run: screen_reader::run,
    },
    Task {
        usage: "webkit [FILTER]",
        about: "run the everyday end-to-end tests in WebKit",
        run: long_tests::webkit,
    },
    Task {
        usage: "monkey [ACTIONS [SEED]]",
        about: "play the page at random",
        run: long_tests::monkey,
    },
    Task {
        usage: "soak",
        about: "check that long play leaks nothing",
        run: |sh, _| long_tests::soak(sh),
    },
    Task { usage: "fuzz [TARGET] [-FLAG]", about: "fuzz the readers", run: fuzz::run },
    Task {
        usage: "reseed [SEED]",
        about: "run native tests on other random cases",
        run: reseed::run,
    },
    Task {
        usage: "mutants [FLAGS]",
        about: "break the code, and see whether a test fails",
        run: mutants::run,
    },
    Task { usage: "corpus DIR", about: "check the real patterns in DIR", run: corpus::run },
    Task {
        usage: "bench [FILTER] [--runs N]",
        about: "measure the page and the model against Golly, lifelib and a plain page",
        run: bench::run,
    },
    Task {
        usage: "lint",
        about: "run rustfmt, clippy, tsc and actionlint",
        run: |sh, _| lint::run(sh),
    },
    Task {
        usage: "msrv",
        about: "compile the published crates with the oldest Rust that they support",
        run: |sh, _| msrv::run(sh),
    },
    Task { usage: "fresh", about: "check the committed script", run: |sh, _| test::fresh(sh) },
    Task {
        usage: "screenshot OUT.png WIDTH HEIGHT light|dark [SCRIPT]",
        about: "photograph the page, after running SCRIPT in it",
        run: screenshot::run,
    },
];

impl Task {
    fn start(&self, args: &[String]) -> Result<()> {
        let sh = Shell::new()?;
        sh.change_dir(files::root());
        (self.run)(&sh, args)
    }

    fn accepts(&self, name: &str, args: &[String]) -> bool {
        match self.usage.split_once(' ') {
            Some((own_name, _)) => own_name == name,
            None => self.usage == name && args.is_empty(),
        }
    }
}

fn main() -> ExitCode {
    if let Some(outcome) = optimise::wrap_rustc() {
        return exit_code(outcome);
    }
    let mut args = std::env::args().skip(1);
    let name = args.next().unwrap_or_default();
    let args: Vec<String> = args.collect();
    let Some(task) = TASKS.iter().find(|task| task.accepts(&name, &args)) else {
        eprintln!("Usage:");
        for task in TASKS {
            eprintln!("  cargo xtask {}\n      {}", task.usage, task.about);
        }
        return ExitCode::from(2);
    };
    exit_code(task.start(&args))
}

fn exit_code(outcome: Result<()>) -> ExitCode {
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
