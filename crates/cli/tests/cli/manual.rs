//! The examples in the command's manual, run by a shell as they are written.
#![cfg(unix)]

use std::fs;
use std::path::Path;
use std::process::Command;

const MANUAL: &str = include_str!("../../../../docs/command.md");

const GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$\
    10bo5bo7bo$11bo3bo$12b2o!";

fn blocks(language: &str) -> Vec<&'static str> {
    let blocks = MANUAL.split("```").skip(1).step_by(2);
    blocks.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n')).collect()
}

/// What a terminal would show. The command must succeed.
fn run(command: &str, folder: &Path) -> String {
    let programs = Path::new(env!("CARGO_BIN_EXE_life")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("{command} 2>&1")]).env("PATH", path).current_dir(folder);
    let output = shell.output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success(), "{command}: {text}");
    text
}

/// In what is `shown`, `…` stands for any text.
fn matches(output: &str, shown: &str) -> bool {
    let Some((start, rest)) = shown.split_once('…') else { return output == shown };
    let Some(output) = output.strip_prefix(start) else { return false };
    output.char_indices().any(|(index, _)| matches(&output[index..], rest))
}

#[test]
fn each_session_prints_what_the_manual_shows() {
    let sessions = blocks("console");
    assert!(sessions.len() >= 5);
    for session in sessions {
        let (command, shown) = session.strip_prefix("$ ").unwrap().split_once('\n').unwrap();
        let output = run(command, Path::new(env!("CARGO_TARGET_TMPDIR")));
        assert!(matches(&output, shown), "{command} printed\n{output}");
    }
}

#[test]
fn each_command_writes_its_file() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("manual");
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("gun.rle"), GUN).unwrap();
    fs::write(folder.join("glider.rle"), "bo$2bo$3o!").unwrap();
    let lines = blocks("sh").into_iter().flat_map(str::lines);
    let commands: Vec<&str> = lines.filter(|line| line.starts_with("life ")).collect();
    assert!(commands.len() >= 4);
    for command in commands {
        run(command, &folder);
        let (_, file) = command.split_once(" > ").unwrap();
        let start = if file.ends_with(".gif") { "GIF89a" } else { "<!doctype html>" };
        assert!(fs::read(folder.join(file)).unwrap().starts_with(start.as_bytes()), "{command}");
    }
}
