//! The example games, with scripts switched off.

use std::collections::BTreeSet;

use browser::{Page, Point, e2e_tests, json};
use games::Mark;
use words::Catalogue;

use crate::no_script::shown;

e2e_tests![
    click_order_remembers_clicks_and_keys,
    tic_tac_toe_is_won_drawn_and_restarted,
    connect_four_drops_previews_and_fills_up,
    connect_four_is_won_on_every_line_by_each_player,
    connect_four_has_no_line_that_wraps,
];

#[track_caller]
fn wait_for_verdict(page: &Page, verdict: &str) {
    page.wait_until(&format!(
        "document.querySelector(':target .verdict').innerText == {verdict:?}"
    ));
    assert_eq!(shown(page, ".verdict"), [verdict]);
}

fn click_order_remembers_clicks_and_keys(page: &Page) {
    let scriptless = page.without_scripts();
    scriptless.show(&games::click_order(3, &Catalogue::default()).unwrap());
    page.click(".start a:nth-child(2)");
    wait_for_verdict(page, "You pressed 2.");
    page.press("Tab Tab Enter");
    wait_for_verdict(page, "You pressed 2, 3.");
    assert_eq!(shown(page, "a"), ["1", "Restart"]);
}

fn tic_tac_toe_is_won_drawn_and_restarted(page: &Page) {
    let scriptless = page.without_scripts();
    scriptless.show(&games::tic_tac_toe(None, &Catalogue::default()).unwrap());
    let play = |squares: &[usize]| {
        for (played, square) in squares.iter().enumerate() {
            let (row, column) = (square / 3 + 1, square % 3 + 1);
            page.click(&format!(":target a[aria-label='Row {row}, column {column}']"));
            let marks = "document.querySelector(':target table').textContent.length";
            page.wait_until(&format!("{marks} == {played} + 1"));
        }
    };
    let restart = || {
        page.click(".play a");
        wait_for_verdict(page, "X to move.");
    };
    restart();
    play(&[0, 3, 1, 4, 8, 5]);
    wait_for_verdict(page, "O wins.");
    assert_eq!(shown(page, "mark, a"), ["O", "O", "O", "Restart"]);
    restart();
    play(&[0, 4, 8, 1, 7, 6, 2, 5, 3]);
    wait_for_verdict(page, "It is a draw.");

    scriptless.show(&games::tic_tac_toe(Some(Mark::O), &Catalogue::default()).unwrap());
    page.press("Tab Enter");
    wait_for_verdict(page, "Your move. You are X.");
    // Every reply to a corner but the centre loses.
    assert_eq!(shown(page, "td"), ["X", "", "", "", "O", "", "", "", ""]);
}

/// A column, and a row from the floor.
type Slot = (i32, i32);

const PLAYERS: [&str; 2] = ["red", "yellow"];

/// Every four slots in a straight line.
fn lines() -> Vec<[Slot; 4]> {
    let starts = (0..42).flat_map(|n| [(1, 0), (0, 1), (1, 1), (-1, 1)].map(|step| (n, step)));
    let lines = starts.map(|(n, (dx, dy))| [0, 1, 2, 3].map(|k| (n % 7 + k * dx, n / 7 + k * dy)));
    lines.filter(|&[.., (x, y)]| (0..7).contains(&x) && y < 6).collect()
}

/// The slots that lie in a line of one player's discs.
fn winning(discs: &[(Slot, usize)]) -> BTreeSet<Slot> {
    let is_held = |line: &[Slot; 4]| {
        (0..2).any(|player| line.iter().all(|&slot| discs.contains(&(slot, player))))
    };
    lines().into_iter().filter(is_held).flatten().collect()
}

/// Ticks these discs and no others, and says what the page then shows.
fn set_up(discs: &[(Slot, usize)]) -> String {
    let id = |&((x, y), player): &(Slot, usize)| format!("{}{x}{y}", PLAYERS[player]);
    let ids = json!(discs.iter().map(id).collect::<Vec<_>>());
    format!(
        "(document.querySelectorAll('input').forEach(it => it.checked = {ids}.includes(it.id)), {STATE})"
    )
}

/// The verdict, the marked slots, and how many moves there are.
const STATE: &str = "(on => [on('.verdict').map(it => it.innerText).join(),
    on('mark').map(it => it.parentNode.id).sort(), on('input').length])
    (selector => [...document.querySelectorAll(selector)].filter(it => it.checkVisibility()))";

fn open_connect_four(page: &Page, scriptless: &browser::Scriptless) -> Vec<Point> {
    scriptless.show(&games::connect_four(&Catalogue::default()).unwrap());
    (0..7).map(|x| page.centre(&format!("#red{x}0"))).collect()
}

fn connect_four_drops_previews_and_fills_up(page: &Page) {
    let scriptless = page.without_scripts();
    let columns = open_connect_four(page, &scriptless);
    let preview = |slot| page.style(slot, "--preview");
    page.press("Tab Tab");
    assert_eq!(preview("#slot10"), page.style("form", "--red"));
    // After a move, Tab comes back to the same column.
    page.press("Space Tab");
    assert_eq!(preview("#slot11"), page.style("form", "--yellow"));
    assert_eq!(preview("#slot12"), page.style("form", "--paper"));
    page.press("Space");
    page.hover("#red12");
    assert_eq!(preview("#slot12"), page.style("form", "--red"));
    page.click_points([columns[1]; 6]);
    assert_eq!(shown(page, "td b"), ["yellow", "red"].repeat(3));
    assert_eq!(page.eval(STATE), json!(["Red to move.", [], 6]));

    page.click("button");
    let game = [[0, 1].repeat(3), [1, 0].repeat(3), [2, 3].repeat(3), [3, 2].repeat(3)].concat();
    let game = [game, [4, 5].repeat(3), [5, 4].repeat(3), vec![6; 6]].concat();
    page.click_points(game.into_iter().map(|x| columns[x]));
    assert_eq!(page.eval(STATE), json!(["It is a draw.", [], 0]));
}

/// A position without a win, in which it is `player`'s turn and the line lacks its last disc.
fn one_move_from(line: [Slot; 4], player: usize, random: &mut fastrand::Rng) -> Vec<(Slot, usize)> {
    let below = line.iter().flat_map(|&(x, y)| (0..y).map(move |y| (x, y)));
    let mut slots: BTreeSet<Slot> = below.chain(line[..3].iter().copied()).collect();
    if slots.len() % 2 != player {
        slots.extend((0..7).find(|&x| line.iter().all(|slot| slot.0 != x)).map(|x| (x, 0)));
    }
    loop {
        let mut owner = |slot| if line.contains(&slot) { player } else { random.usize(..2) };
        let discs: Vec<_> = slots.iter().map(|&slot| (slot, owner(slot))).collect();
        if winning(&discs).is_empty() {
            return discs;
        }
    }
}

/// The driver sets each position up, and a real click wins it.
fn connect_four_is_won_on_every_line_by_each_player(page: &Page) {
    page.prefer(&[browser::Media::ReducedMotion]);
    let scriptless = page.without_scripts();
    let (columns, mut random) = (open_connect_four(page, &scriptless), fastrand::Rng::with_seed(4));
    assert_eq!(lines().len(), 69);
    for line in lines() {
        for (player, name) in ["Red", "Yellow"].into_iter().enumerate() {
            let mut discs = one_move_from(line, player, &mut random);
            assert_eq!(page.eval(&format!("{}[0]", set_up(&discs))), format!("{name} to move."));
            page.click_points([columns[line[3].0 as usize]]);
            discs.push((line[3], player));
            let marks: Vec<_> =
                winning(&discs).iter().map(|(x, y)| format!("slot{x}{y}")).collect();
            let won = json!([format!("{name} wins."), marks, 0]).to_string();
            assert_eq!(page.eval(&format!("JSON.stringify({STATE})")), won, "{line:?}");
        }
    }
}

/// Fours that are evenly spaced in row or column order, or that would be straight on a torus.
fn connect_four_has_no_line_that_wraps(page: &Page) {
    let mut fours = BTreeSet::<[Slot; 4]>::new();
    for n in 0..42 {
        let spaced = |stride: i32| [0, 1, 2, 3].map(|k| (n + k * stride) % 42);
        fours.extend([1, 6, 7, 8].map(|stride| spaced(stride).map(|n| (n % 7, n / 7))));
        fours.extend([1, 5, 6, 7].map(|stride| spaced(stride).map(|n| (n / 6, n % 6))));
        let round = |(dx, dy): Slot| [0, 1, 2, 3].map(|k| ((n + k * dx) % 7, (n / 7 + k * dy) % 6));
        fours.extend([(1, 0), (0, 1), (1, 1), (6, 1)].map(round));
    }
    let positions = fours.iter().flat_map(|four| [0, 1].map(|who| four.map(|slot| (slot, who))));
    let misses: Vec<_> = positions.filter(|discs| winning(discs).is_empty()).collect();
    // A torus of this size has 168 lines, of which 99 cross an edge.
    assert!(misses.len() > 2 * 99);
    let scriptless = page.without_scripts();
    open_connect_four(page, &scriptless);
    let looks: Vec<_> = misses.iter().map(|discs| set_up(discs) + ".slice(0, 2)").collect();
    let seen = page.eval(&format!("[{}]", looks.join(",")));
    for (index, discs) in misses.iter().enumerate() {
        assert_eq!(seen[index], json!(["Red to move.", []]), "{discs:?}");
    }
}
