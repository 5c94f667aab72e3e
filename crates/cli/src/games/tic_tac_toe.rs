//! Tic-tac-toe, with a view for each position.

use std::collections::HashMap;

use stylesheet::{Document, Link, Machine, Text, say};
use words::Catalogue;

use crate::Message;

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// A player. X moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, clap::ValueEnum)]
pub enum Mark {
    X,
    O,
}

impl Mark {
    fn letter(self) -> char {
        if self == Self::X { 'X' } else { 'O' }
    }
}

/// The squares in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Position([Option<Mark>; 9]);

impl Position {
    fn turn(self) -> Mark {
        if self.0.iter().flatten().count().is_multiple_of(2) { Mark::X } else { Mark::O }
    }

    fn won_lines(self) -> impl Iterator<Item = [usize; 3]> {
        let Self(at) = self;
        LINES
            .into_iter()
            .filter(move |&[a, b, c]| at[a].is_some() && at[a] == at[b] && at[a] == at[c])
    }

    fn winner(self) -> Option<Mark> {
        self.won_lines().next().and_then(|line| self.0[line[0]])
    }

    fn moves(self) -> Vec<(usize, Self)> {
        let is_open = self.winner().is_none();
        let play = |square: usize| {
            let mut next = self;
            next.0[square] = Some(self.turn());
            (square, next)
        };
        (0..9).filter(|&square| is_open && self.0[square].is_none()).map(play).collect()
    }
}

/// Perfect play, by minimax.
#[derive(Default)]
struct Solver(HashMap<Position, i8>);

impl Solver {
    /// What a position is worth to the player who made it. A sooner win is worth more.
    fn worth(&mut self, position: Position) -> i8 {
        if position.winner().is_some() {
            return 1 + position.0.iter().filter(|square| square.is_none()).count() as i8;
        }
        if let Some(&known) = self.0.get(&position) {
            return known;
        }
        let replies = position.moves().into_iter();
        let worth = -replies.map(|(_, next)| self.worth(next)).max().unwrap_or(0);
        self.0.insert(position, worth);
        worth
    }

    /// The position after the best move, or the same one if the game is over.
    fn reply(&mut self, position: Position) -> Position {
        let choices = position.moves().into_iter().map(|(_, next)| next);
        choices.max_by_key(|&next| self.worth(next)).unwrap_or(position)
    }
}

/// A page for two players, or for one against a computer that plays the given mark.
pub fn tic_tac_toe(computer: Option<Mark>, words: &Catalogue) -> Result<String, Message> {
    let mut solver = Solver::default();
    let mut answered = |position: Position| {
        if computer == Some(position.turn()) { solver.reply(position) } else { position }
    };
    let machine = Machine::explore(answered(Position::default()), |position| {
        position.moves().into_iter().map(|(square, next)| (square, answered(next))).collect()
    })?;
    let title = words.say(Message::TicTacToeTitle);
    let mut page = Document::new(words, &title, include_str!("tic_tac_toe.css"));
    let name =
        |square: u64| say(words, Text::PageCell { row: square / 3 + 1, column: square % 3 + 1 });
    let names: Vec<String> = (0..9).map(name).collect();
    machine.write(&mut page, |&position, links| {
        let state = say(words, state(position, computer));
        format!("<p class=verdict>{state}</p>{}", table(position, links, &names))
    });
    let restart = say(words, Message::GameRestart);
    page.push(&format!("<div class=play><a class=button href=#s0>{restart}</a></div>\n"));
    Ok(page.finish()?)
}

fn state(position: Position, computer: Option<Mark>) -> Message {
    let mark = position.turn().letter();
    match position.winner() {
        Some(winner) if computer == Some(winner) => Message::TicTacToeComputerWon,
        Some(winner) => Message::TicTacToeWon { mark: winner.letter() },
        None if !position.0.contains(&None) => Message::GameDrawn,
        None if computer.is_some() => Message::TicTacToeYourTurn { mark },
        None => Message::TicTacToeTurn { mark },
    }
}

fn table(position: Position, links: &[Link<usize>], names: &[String]) -> String {
    let mut html = String::from("<table class=board>");
    for (square, mark) in position.0.into_iter().enumerate() {
        html += if square % 3 == 0 { "<tr><td>" } else { "<td>" };
        if let Some(link) = links.iter().find(|link| link.action == square) {
            html += &format!("<a href={} aria-label=\"{}\"></a>", link.href, names[square]);
        } else if let Some(mark) = mark.map(Mark::letter) {
            match position.won_lines().any(|line| line.contains(&square)) {
                true => html += &format!("<mark>{mark}</mark>"),
                false => html.push(mark),
            }
        }
    }
    html + "</table>"
}
