//! The machines, walked by their links as a visitor would.

use std::collections::{HashMap, HashSet};

use games::{Mark, click_order, tic_tac_toe};
use words::Catalogue;

/// Each view's markup, by its address.
fn views(page: &str) -> HashMap<&str, &str> {
    let sections = page.split("<section id=").skip(1).map(|rest| until(rest, "</section>"));
    sections.map(|section| section.split_once(' ').unwrap()).collect()
}

fn until<'a>(text: &'a str, end: &str) -> &'a str {
    text.split(end).next().unwrap()
}

fn verdict(view: &str) -> &str {
    until(view.split_once("verdict>").unwrap().1, "<")
}

/// The squares as `X`, `O` and `.`, and for each square that is a link, where it leads.
fn read(view: &str) -> (Vec<u8>, Vec<(usize, &str)>) {
    let squares = || view.split("<td>").skip(1).map(|it| it.trim_start_matches("<mark>"));
    let marks = squares().map(|it| it.bytes().next().filter(|c| b"XO".contains(c)).unwrap_or(b'.'));
    let links = squares().map(|it| it.strip_prefix("<a href=#")).enumerate();
    (marks.collect(), links.filter_map(|(at, link)| Some((at, until(link?, " ")))).collect())
}

/// On a magic square, the lines are the threes that sum to 15.
fn has_won(board: &[u8], mark: u8) -> bool {
    let numbers = [2, 7, 6, 9, 5, 1, 4, 3, 8].into_iter().zip(board);
    let held: Vec<i32> = numbers.filter(|it| *it.1 == mark).map(|it| it.0).collect();
    held.iter()
        .any(|a| held.iter().any(|b| a < b && *b < 15 - a - b && held.contains(&(15 - a - b))))
}

fn with(board: &[u8], square: usize, mark: u8) -> Vec<u8> {
    [&board[..square], &[mark], &board[square + 1..]].concat()
}

fn free(board: &[u8]) -> Vec<usize> {
    let is_over = has_won(board, b'X') || has_won(board, b'O');
    (0..9).filter(|&square| !is_over && board[square] == b'.').collect()
}

#[test]
fn two_players_have_the_published_positions_and_only_legal_moves() {
    let page = tic_tac_toe(None, &Catalogue::default()).unwrap();
    let (views, mut boards, mut verdicts) = (views(&page), HashSet::new(), HashMap::new());
    for view in views.values() {
        let (board, links) = read(view);
        let mark = [b'O', b'X'][board.iter().filter(|&&it| it == b'.').count() % 2];
        assert_eq!(links.iter().map(|link| link.0).collect::<Vec<_>>(), free(&board));
        for (square, next) in links {
            assert_eq!(read(views[next]).0, with(&board, square, mark));
        }
        assert_eq!(verdict(view) == "X wins.", has_won(&board, b'X'));
        *verdicts.entry(verdict(view)).or_insert(0) += 1;
        boards.insert(board);
    }
    assert_eq!((views.len(), boards.len()), (5478, 5478));
    assert_eq!(["X wins.", "O wins.", "It is a draw."].map(|it| verdicts[it]), [626, 316, 16]);
}

/// Whether `mark`, to move, wins whatever `other` does.
fn can_force(board: &[u8], mark: u8, other: u8) -> bool {
    free(board).into_iter().any(|square| {
        let board = with(board, square, mark);
        let replies = free(&board);
        let all_lose =
            || replies.iter().all(|&it| can_force(&with(&board, it, other), mark, other));
        has_won(&board, mark) || !replies.is_empty() && all_lose()
    })
}

#[test]
fn in_every_game_the_computer_never_loses_and_takes_each_win_it_can_force() {
    for (side, computer, visitor) in [(Mark::O, b'O', b'X'), (Mark::X, b'X', b'O')] {
        let page = tic_tac_toe(Some(side), &Catalogue::default()).unwrap();
        let (views, mut games, mut endings) = (views(&page), vec![("s0", false)], HashSet::new());
        while let Some((address, must_win)) = games.pop() {
            let (board, links) = read(views[address]);
            assert!(!has_won(&board, visitor) && links.len() == free(&board).len());
            if links.is_empty() {
                assert_eq!(has_won(&board, computer), must_win, "{address}");
                endings.insert((must_win, verdict(views[address])));
            }
            for (square, next) in links {
                let (asked, answered) = (with(&board, square, visitor), read(views[next]).0);
                let is_reply = |&reply: &usize| with(&asked, reply, computer) == answered;
                assert!(free(&asked).iter().any(is_reply) || !asked.contains(&b'.'));
                games.push((next, must_win || can_force(&asked, computer, visitor)));
            }
        }
        assert_eq!(endings, [(true, "The computer wins."), (false, "It is a draw.")].into());
    }
}

#[test]
fn click_order_has_a_view_for_each_order() {
    let page = click_order(4, &Catalogue::default()).unwrap();
    let orders: HashSet<_> = views(&page).into_values().map(verdict).collect();
    assert_eq!(orders.len(), 1 + 4 + 12 + 24 + 24);
    assert!(orders.contains("You pressed 3, 1, 4, 2."));
}
