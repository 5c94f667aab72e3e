//! Files that cannot go straight onto the board: rule files, several patterns that came together,
//! and a pattern whose rule has yet to come.

use std::rc::Rc;

use life::{Archive, Rule};

use super::reading::refusal;
use crate::boards::Boards;
use crate::command::{Files, Input};
use crate::game::{Event, Replacement};
use crate::message::Message;
use crate::output::{Notice, Offer, Output};

/// A zip without patterns is taken for its rules, if it has no more than this.
const MAX_ZIPPED_RULES: usize = 32;

#[derive(Default)]
pub struct Inbox {
    /// The patterns to choose from, and the command that opens each.
    pub names: Rc<[String]>,
    pub choices: Vec<Files>,
    /// The name of a missing rule, and the command to try again when it comes.
    waiting: Option<(String, Files)>,
}

/// What some files turned out to hold.
#[derive(Default)]
pub struct Sorted {
    pub rules: Vec<Rule>,
    pub patterns: Vec<(String, Files)>,
    /// Why one of the rule files could not be read.
    pub problem: Option<Message>,
}

impl Inbox {
    /// The request for the missing rule, for as long as a pattern waits.
    pub fn request(&self) -> Option<Notice> {
        let name = self.waiting.as_ref()?.0.clone();
        Some(Notice::new(Message::AwaitingRule { name }, Some(Offer::PickRule)))
    }

    pub fn wait(&mut self, rule: &str, command: Files, out: &mut Output) {
        self.waiting = Some((rule.into(), command));
        // The player may have closed the standing request before.
        self.request().into_iter().for_each(|request| out.notices.show(request));
    }

    /// The player has gone on to another pattern.
    pub fn on_event(&mut self, event: &Event) {
        self.waiting.take_if(|_| matches!(event, Event::Replaced(Replacement::Opened)));
    }

    pub fn sort(&self, inputs: &[Input]) -> Sorted {
        let mut sorted = Sorted::default();
        for input in inputs {
            let (bytes, file) =
                (input.bytes.as_deref().unwrap_or_default(), Rc::new(input.clone()));
            let mut is_sorted = false;
            if let Some(Ok(zip)) = Archive::new(bytes) {
                let (patterns, rules) = (zip.patterns(), zip.rules());
                // A pattern finds its own rule in the zip when it is opened.
                let takes_all = patterns.is_empty() && rules.len() <= MAX_ZIPPED_RULES;
                for name in rules.into_iter().filter(|name| takes_all || self.awaits(name)) {
                    is_sorted |= sorted.add_rule(zip.rule(name), &input.name);
                }
                let member = |path: &str| {
                    (name_first(path), Files::OpenPart(Rc::clone(&file), Some(path.into())))
                };
                is_sorted |= !patterns.is_empty();
                sorted.patterns.extend(patterns.into_iter().map(member));
            } else {
                is_sorted = sorted.add_rule(Rule::from_file(bytes), &input.name);
            }
            // If it is no pattern either, opening it says what is wrong.
            if !is_sorted {
                sorted.patterns.push((input.name.clone(), Files::OpenPart(file, None)));
            }
        }
        sorted
    }

    /// Remembers rules, and gives the command that was waiting for one of them.
    pub fn take_rules(
        &mut self,
        rules: &[Rule],
        boards: &mut Boards,
        out: &mut Output,
    ) -> Option<Files> {
        for rule in rules {
            out.offer(boards.remember(rule), Offer::UseRule(rule.to_string()));
        }
        let has_come = rules.iter().any(|rule| self.awaits(&rule.to_string()));
        self.waiting.take_if(|_| has_come).map(|waiting| waiting.1)
    }

    fn awaits(&self, name: &str) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.0.eq_ignore_ascii_case(name))
    }
}

impl Sorted {
    /// Says whether the file was a rule's, even a damaged one.
    fn add_rule(&mut self, read: Option<Result<Rule, life::Error>>, file: &str) -> bool {
        let Some(read) = read else { return false };
        match read {
            Ok(rule) => self.rules.push(rule),
            Err(cause) => self.problem = Some(refusal(cause, file)),
        }
        true
    }
}

/// A narrow menu shows only the start of each entry.
fn name_first(path: &str) -> String {
    path.rsplit_once('/').map_or(path.into(), |(folder, name)| format!("{name} ({folder})"))
}
