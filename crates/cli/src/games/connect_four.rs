//! Connect Four, which has too many positions for a machine.
//!
//! Each slot has a checkbox for each player, and the ticked ones are the position. Only those that
//! are legal moves are displayed, each stretched over its column. The rules of play are in
//! `connect_four.css`; this file adds the rules that name slots. A line is four slots by their ids,
//! never by their distance as siblings, so it cannot wrap round an edge.

use stylesheet::{Document, Text, say};
use words::Catalogue;

use crate::Message;

const COLUMNS: usize = 7;
const ROWS: usize = 6;
const PLAYERS: [&str; 2] = ["red", "yellow"];

/// A column, and a row counted from the floor. The checkboxes stand in this order.
type Slot = (usize, usize);

fn slots() -> impl Iterator<Item = Slot> {
    (0..COLUMNS).flat_map(|x| (0..ROWS).map(move |y| (x, y)))
}

/// Every four in a row, each in the order of the checkboxes.
fn lines() -> impl Iterator<Item = Vec<Slot>> {
    let line = |(x, y): Slot, (dx, dy): (usize, isize)| {
        let slot = |n: usize| Some((x + n * dx, y.checked_add_signed(n as isize * dy)?));
        (0..4).map(|n| slot(n).filter(|&(x, y)| x < COLUMNS && y < ROWS)).collect::<Option<_>>()
    };
    let directions = [(0, 1), (1, 0), (1, 1), (1, -1)];
    slots().flat_map(move |first| directions.into_iter().filter_map(move |step| line(first, step)))
}

fn css() -> String {
    let mut css = String::from(include_str!("connect_four.css"));
    for player in PLAYERS {
        for (x, y) in slots() {
            let (disc, slot) = (format!("#{player}{x}{y}"), format!("#slot{x}{y}"));
            css += &format!("{disc}:checked~table {slot} .{player}{{display:block}}");
            css += &format!(
                "{disc}:is(:hover,:focus-visible):not(:checked)~table {slot}\
                 {{--preview:var(--{player})}}\n"
            );
        }
        for line in lines() {
            let each = |name: &dyn Fn(&Slot) -> String| line.iter().map(name).collect::<Vec<_>>();
            let four = each(&|(x, y)| format!("#{player}{x}{y}:checked")).join("~");
            let slots = each(&|(x, y)| format!("#slot{x}{y}")).join(",");
            css += &format!(
                "form:has({four}){{--red-turn:none;--yellow-turn:none;--drawn:none;\
                 --{player}-won:block}}{four}~table :is({slots}) mark{{display:block}}\n"
            );
        }
    }
    css
}

/// A page for two players.
pub fn connect_four(words: &Catalogue) -> Result<String, Message> {
    let text = |message: Message| say(words, message);
    let mut page = Document::new(words, &words.say(Message::FourTitle), &css());
    page.push("<form autocomplete=off>\n<div role=status>");
    for player in PLAYERS {
        let turn = text(Message::FourTurn { player: player.into() });
        let won = text(Message::FourWon { player: player.into() });
        page.push(&format!("<p class=\"verdict {player}-turn\">{turn}</p>"));
        page.push(&format!("<p class=\"verdict {player}-won\">{won}</p>"));
    }
    let drawn = text(Message::GameDrawn);
    page.push(&format!("<p class=\"verdict drawn\">{drawn}</p></div>\n<div class=stage>\n"));
    for (x, y) in slots() {
        for player in PLAYERS {
            let label = text(Message::FourDrop { player: player.into(), column: x + 1 });
            let floor = if y == 0 { " floor" } else { "" };
            page.push(&format!(
                "<input type=checkbox id={player}{x}{y} class=\"{player}{floor}\" \
                 style=\"--column:{x}\" aria-label=\"{label}\">\n"
            ));
        }
    }
    let [red, yellow] = PLAYERS.map(|player| text(Message::FourDisc { player: player.into() }));
    let in_line = text(Message::FourInLine);
    page.push(&format!("<table class=board aria-label=\"{}\">\n", say(words, Text::PageBoard)));
    for y in (0..ROWS).rev() {
        page.push(&format!("<tr style=\"--fall:{}\">", ROWS - y));
        for x in 0..COLUMNS {
            page.push(&format!(
                "<td id=slot{x}{y}><b class=red>{red}</b><b class=yellow>{yellow}</b>\
                 <mark>{in_line}</mark>\n"
            ));
        }
    }
    page.push(&format!(
        "</table>\n</div>\n<div class=play><button type=reset class=button>{}</button></div>\n\
         <p class=hint>{}</p>\n</form>\n",
        text(Message::GameRestart),
        text(Message::FourHint),
    ));
    Ok(page.finish()?)
}
