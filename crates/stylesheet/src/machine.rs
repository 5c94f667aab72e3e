//! A state machine as a page.
//!
//! The address holds the state. Each state is a hidden view that `:target` shows, and each move is
//! a link to another view. A hidden link takes no focus, so the keyboard reaches legal moves only,
//! and the browser's own Back button takes a move back.

use std::collections::HashMap;
use std::hash::Hash;

use crate::limits::STATES;
use crate::{Document, Refusal};

/// Every state that can be reached from a start, with the actions that lead out of each.
pub struct Machine<State, Action> {
    /// The start comes first.
    states: Vec<State>,
    links: Vec<Vec<Link<Action>>>,
}

/// A move, as a view shows it.
pub struct Link<Action> {
    /// What the move is.
    pub action: Action,
    /// The address of the view that it leads to. It needs no quotes.
    pub href: String,
}

impl<State: Clone + Eq + Hash, Action> Machine<State, Action> {
    /// Follows every move from `start`, asking `moves` about each state once.
    pub fn explore(
        start: State,
        mut moves: impl FnMut(&State) -> Vec<(Action, State)>,
    ) -> Result<Self, Refusal> {
        let mut numbers = HashMap::from([(start.clone(), 0)]);
        let (mut states, mut links) = (vec![start], Vec::new());
        while let Some(state) = states.get(links.len()) {
            let mut out = Vec::new();
            for (action, next) in moves(state) {
                let number = *numbers.entry(next).or_insert_with_key(|next| {
                    states.push(next.clone());
                    states.len() - 1
                });
                out.push(Link { action, href: format!("#s{number}") });
            }
            links.push(out);
            // A machine may have no end, so its size cannot be counted first.
            if states.len() > STATES {
                return Err(Refusal::PageTooManyStates { most: STATES });
            }
        }
        Ok(Self { states, links })
    }

    /// Adds a view for each state, with the markup that `view` gives it.
    pub fn write(
        &self,
        page: &mut Document,
        mut view: impl FnMut(&State, &[Link<Action>]) -> String,
    ) {
        // The start view shows unless another is the target. It is written last, since CSS can
        // select only later siblings.
        for number in (1..self.states.len()).chain([0]) {
            let class = if number == 0 { "\"view start\"" } else { "view" };
            let inside = view(&self.states[number], &self.links[number]);
            // Taking the focus makes a screen reader read the new state.
            page.push(&format!(
                "<section id=s{number} class={class} tabindex=-1>{inside}</section>\n"
            ));
        }
    }
}
