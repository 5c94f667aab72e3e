//! What is said to a screen reader, and when.
//!
//! Everything goes through one polite live region. Speech waits a moment before it goes out, and
//! whatever the player does next replaces it, so holding a key down yields one sentence, not fifty.

use life::{Cells, Generation};

use super::Notice;
use crate::settings::Verbosity;
use crate::{App, Message};

const DEBOUNCE_MS: f64 = 150.0;

/// The time between summaries during Autoplay.
const SUMMARY_MS: f64 = 15_000.0;

/// Births and deaths are counted only among this many cells.
const MOST_COMPARED: u128 = 100_000;

#[derive(Default)]
pub struct Speech {
    /// What the live region holds.
    pub said: String,
    pub due: Option<f64>,
    /// Answers to the last command.
    answers: Vec<String>,
    travel: Option<Travel>,
    /// The lines that are read out when they change, as last heard.
    heard: [String; 4],
    /// The standing notice that was last read out.
    last_standing: Option<Message>,
    last_summary: f64,
}

/// A move in time, to report on arrival.
#[derive(Default)]
struct Travel {
    /// Where it began, if births and deaths are to be counted.
    from: Option<(Generation, Cells)>,
}

impl Speech {
    /// Drops what the last command had to say, for the next one's sake.
    pub fn interrupt(&mut self) {
        self.answers.clear();
        // Asked for again, the same notice is worth saying again.
        self.heard[0].clear();
    }
}

impl App {
    /// Says something that is not written anywhere.
    pub(crate) fn announce(&mut self, message: Message) {
        self.speech.answers.push(self.words.say(message));
        self.speech.due = Some(self.clock.now + DEBOUNCE_MS);
    }

    /// Says what the cursor's box would have said, had the focus moved to it.
    pub(crate) fn announce_cursor(&mut self) {
        let cursor = self.viewport.cursor();
        let state = if self.life().is_alive(cursor) { Message::Alive } else { Message::Dead };
        let parts = [
            Message::RowName { row: cursor.y + 1 },
            Message::ColumnName { column: cursor.x + 1 },
            state,
        ];
        self.speech.answers.clear();
        self.announce(Message::Verbatim { text: self.list(parts, 3, ", ") + "." });
    }

    /// Has the generation reported once the game stands still.
    pub(crate) fn report_arrival(&mut self) {
        let (life, full) = (self.game.life(), self.settings.verbosity == Verbosity::Full);
        let from = (full && life.population() <= MOST_COMPARED)
            .then(|| (life.generation().clone(), life.cells().clone()));
        self.speech.travel = Some(Travel { from });
        self.speech.due = None;
    }

    /// The notice, the verdict, the tool and the lesson, in words.
    fn lines(&self) -> [String; 4] {
        let tool = self.tool.area().map(|area| self.tool_status(area));
        [
            self.notice.as_ref().and_then(Notice::message).or_else(|| self.standing_news()),
            self.verdict(),
            tool,
            self.lesson_text(),
        ]
        .map(|line| line.map(|message| self.words.say(message)).unwrap_or_default())
    }

    /// A notice that stands is news only when it first appears.
    fn standing_news(&self) -> Option<Message> {
        self.current_notice()
            .and_then(|notice| notice.message())
            .filter(|message| self.speech.last_standing.as_ref() != Some(message))
    }

    pub(crate) fn plan_speech(&mut self) {
        let now = self.clock.now;
        if !self.clock.is_playing() {
            self.speech.last_summary = now;
        } else if now - self.speech.last_summary >= SUMMARY_MS
            && self.settings.verbosity == Verbosity::Full
        {
            (self.speech.last_summary, self.speech.travel) = (now, Some(Travel::default()));
        }
        let lines = self.lines();
        let mut news = false;
        for (heard, line) in self.speech.heard.iter_mut().zip(lines) {
            if line.is_empty() {
                heard.clear();
            }
            news |= *heard != line;
        }
        if news || self.has_arrived() {
            self.speech.due.get_or_insert(now + DEBOUNCE_MS);
        }
    }

    fn has_arrived(&self) -> bool {
        self.speech.travel.is_some() && (self.clock.is_playing() || !self.game.is_travelling())
    }

    pub(crate) fn speak(&mut self) {
        self.speech.due = None;
        let mut sentences = Vec::new();
        if self.has_arrived()
            && let Some(travel) = self.speech.travel.take()
            && self.settings.verbosity != Verbosity::Quiet
        {
            sentences.push(self.words.say(self.report(travel)));
        }
        sentences.append(&mut self.speech.answers);
        let lines = self.lines();
        sentences.extend(
            lines
                .iter()
                .zip(&self.speech.heard)
                .filter(|(line, heard)| line != heard && !line.is_empty())
                .map(|it| it.0.clone()),
        );
        self.speech.heard = lines;
        if self.notice.is_none() {
            self.speech.last_standing = self.current_notice().and_then(|notice| notice.message());
        }
        if !sentences.is_empty() {
            let text = sentences.join(" ");
            // A live region that is given the same text again stays silent.
            self.speech.said = if text == self.speech.said { text + "\u{a0}" } else { text };
        }
    }

    fn report(&self, travel: Travel) -> Message {
        let life = self.life();
        let (generation, alive) = (life.generation().clone(), life.population());
        let counted = life.world().is_finite() && self.settings.verbosity == Verbosity::Full;
        let count = Box::new(match counted {
            true => Message::AliveAndDead { alive, dead: life.world().area().area() - alive },
            false => Message::AliveOnly { alive },
        });
        let stepped = travel.from.filter(|(from, _)| from + 1u32 == generation).map(|it| it.1);
        match stepped.and_then(|before| {
            Some((life.cells().without(&before).ok()?.population(), before.population()))
        }) {
            Some((born, were)) => {
                Message::StepReport { generation, count, born, died: were + born - alive }
            }
            None => Message::Report { generation, count },
        }
    }
}
