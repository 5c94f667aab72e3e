//! Plays the game through the Orca screen reader. `cargo xtask screen-reader` runs this.
//!
//! Orca allows a user one instance, so the browsers take turns.
#![cfg(target_os = "linux")]

mod desktop;
mod listener;

use anyhow::{Context, Result, ensure};
use browser::Engine;
use desktop::Desktop;
use listener::Listener;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

static ORCA: Mutex<()> = Mutex::new(());

#[test]
fn firefox() -> Result<()> {
    play(Engine::Firefox)
}

#[test]
fn chromium() -> Result<()> {
    play(Engine::Chromium)
}

#[test]
fn element_in_firefox() -> Result<()> {
    play_an_element(Engine::Firefox)
}

#[test]
fn element_in_chromium() -> Result<()> {
    play_an_element(Engine::Chromium)
}

#[test]
fn puzzle_in_firefox() -> Result<()> {
    solve_a_puzzle(Engine::Firefox)
}

#[test]
fn puzzle_in_chromium() -> Result<()> {
    solve_a_puzzle(Engine::Chromium)
}

#[test]
fn running_in_chromium() -> Result<()> {
    let _turn = ORCA.lock().unwrap_or_else(PoisonError::into_inner);
    let acorn = "index.html#play&speed=60&pattern=bo$3bo$2o2b3o!";
    let orca = &mut listen_to(Engine::Chromium, acorn)?;
    orca.hear(&["Finished loading"])?;
    // By now a flood of changes would have left Orca far behind.
    std::thread::sleep(Duration::from_secs(8));
    orca.press("Tab", &["Board", "check box"])?;
    orca.press("p", &["Generation"]).map(drop)
}

#[test]
fn states_in_chromium() -> Result<()> {
    let _turn = ORCA.lock().unwrap_or_else(PoisonError::into_inner);
    let wire = "index.html#pattern=x=3,y=1,rule=WireWorld:P3,1%0ABAC!";
    let orca = &mut listen_to(Engine::Chromium, wire)?;
    orca.hear(&["Finished loading"])?;
    orca.press("Tab", &["Board", "check box"])?;
    orca.press("End Home", &["Row 1, column 1, electron tail"])?;
    orca.press("Right", &["Row 1, column 2, electron head"])?;
    orca.press("g", &["Drawing: electron tail."])?;
    orca.press("space", &["Electron tail"]).map(drop)
}

fn listen_to(engine: Engine, path: &str) -> Result<Listener> {
    let site = std::env::var("LIFE_SITE").context("LIFE_SITE names the folder of the page")?;
    let mut desktop = Desktop::start()?;
    desktop.browse(engine, &format!("file://{site}/{path}"))?;
    Ok(Listener::new(desktop))
}

fn play(engine: Engine) -> Result<()> {
    let _turn = ORCA.lock().unwrap_or_else(PoisonError::into_inner);
    let orca = &mut listen_to(engine, "index.html")?;
    orca.hear(&["Finished loading Checkbox Life"])?;
    draw_and_step_a_glider(orca)?;
    read_in_browse_mode(orca)?;
    open_a_library_pattern(orca)?;
    roam_the_infinite_plane(orca)?;
    orca.check_order()
}

/// The example page starts with a blinker.
fn play_an_element(engine: Engine) -> Result<()> {
    let _turn = ORCA.lock().unwrap_or_else(PoisonError::into_inner);
    let orca = &mut listen_to(engine, "www/embed/example.html")?;
    orca.hear(&["Finished loading Checkbox Life in your own page"])?;
    orca.press("Tab", &["Conway’s Game of Life", "Board", "check box", "Focus mode"])?;
    orca.press("d", &["1 object", "blinker"])?;
    orca.press("n", &["Generation 1: 3 alive; 2 born, 2 died."])?;
    orca.press("Left", &["check box not checked"])?;
    let said = orca.press("space", &["checked"])?;
    ensure!(!said.contains("not checked"), "the cell stayed dead");
    orca.press("Tab", &["Next push button"])?;
    orca.press("Tab", &["Autoplay check box not checked"])?;
    orca.seek("Tab", "Open in Checkbox Life link").map(drop)
}

/// The first puzzle asks for a blinker's next generation.
fn solve_a_puzzle(engine: Engine) -> Result<()> {
    let _turn = ORCA.lock().unwrap_or_else(PoisonError::into_inner);
    let orca = &mut listen_to(engine, "index.html")?;
    orca.hear(&["Finished loading Checkbox Life"])?;
    orca.seek("Tab", "Patterns")?;
    orca.seek("Tab", "Learn")?;
    orca.press("Return", &[])?;
    orca.seek("Tab", "Three in a row")?;
    orca.press("Return", &["1 of 20: Three in a row", "Alive now: row 3, column 2;"])?;
    orca.press("Right", &["Row 3, column 3", "alive now"])?;
    orca.press("space Up h", &["Dead, 3 live neighbours"])?;
    orca.press("space Return", &["Not yet. 1 cell is wrong", "Row 4, column 3.", "is born"])?;
    orca.press("Down Down", &["Row 4, column 3", "marked wrong"])?;
    orca.press("space Return", &["Solved!"])?;
    orca.press("Return", &["2 of 20: A corner"]).map(drop)
}

fn draw_and_step_a_glider(orca: &mut Listener) -> Result<()> {
    orca.press("ctrl+Home", &["Checkbox Life"])?;
    orca.press("Down", &["To play, press Tab until you reach the board"])?;
    orca.press("Tab", &["Board", "Row 1, column 1 check box not checked", "Focus mode"])?;
    for _ in 0..3 {
        orca.press("Left", &["Left edge."])?;
    }
    for moves in ["Right", "Right Down", "Down", "Left", "Left"] {
        orca.press(moves, &["check box not checked"])?;
        let said = orca.press("space", &["checked"])?;
        ensure!(!said.contains("not checked"), "the cell stayed dead");
    }
    orca.press("r", &["Row 3: 3 alive, 9 dead."])?;
    orca.press("w", &["Alive, 1 live neighbour: dies of loneliness."])?;
    orca.press("n", &["Generation 1: 5 alive, 139 dead; 2 born, 2 died."])?;
    orca.press("n n n", &["Generation 4: 5 alive"])?;
    orca.press("d", &["1 object", "glider at row 2, column 3"])?;
    Ok(())
}

/// The glider's top cell is now in row 2, column 3.
fn read_in_browse_mode(orca: &mut Listener) -> Result<()> {
    orca.press("Tab", &["Next push button", "Browse mode"])?;
    orca.press("ctrl+Home", &["Checkbox Life heading"])?;
    let row = orca.seek("Down", "alive")?;
    let words = row.split(|letter: char| !letter.is_alphabetic());
    let states: Vec<&str> = words.filter(|word| ["dead", "alive"].contains(word)).collect();
    let expected: Vec<&str> = (1..=12).map(|x| if x == 3 { "alive" } else { "dead" }).collect();
    ensure!(states == expected, "row 2 was read as {states:?}");
    Ok(())
}

fn open_a_library_pattern(orca: &mut Listener) -> Result<()> {
    orca.seek("Tab", "Patterns")?;
    orca.press("Return Tab", &["Type your name"])?;
    orca.seek("Tab", "Search")?;
    orca.press("t o a", &["1 pattern"])?;
    orca.seek("Tab", "Open Toad")?;
    orca.press("Return", &["Opened “Toad”"])?;
    orca.press("p", &["Generation"])?;
    orca.press("i", &["Kind: Oscillator", "Period: 2", "Heat: 8"])?;
    orca.press("u", &["Fate: nothing new happens"])?;
    orca.press("u", &["Fate is off"])?;
    Ok(())
}

/// The library opens its patterns there, and puts the focus on the board.
fn roam_the_infinite_plane(orca: &mut Listener) -> Result<()> {
    orca.press("ctrl+Home", &[])?;
    let said = orca.press("r", &["Row "])?;
    let top = said.split_once("Row ").and_then(|it| it.1.split(':').next()?.parse::<i64>().ok());
    let top = top.context("R gives no row")?;
    // Both rows are beyond the window, which has to pan to them.
    for (keys, row) in [("Next Next Next", top + 30), ("Prior Prior Prior Prior Prior", top - 20)] {
        let name = format!("Row {row}, column");
        orca.press(keys, &[&name])?;
        orca.press("Tab", &["Next push button"])?;
        // Orca 43 counts table rows itself, whatever `aria-rowindex` says, so the name is what tells.
        orca.press("shift+Tab", &[&name])?;
    }
    Ok(())
}
