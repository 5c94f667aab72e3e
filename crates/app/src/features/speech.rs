//! What is said to a screen reader, and when.
//!
//! Everything goes through one polite live region. Speech waits a moment before it goes out, and
//! whatever the player does next replaces it, so holding a key down yields one sentence, not fifty.

use life::Snapshot;

use crate::core::Core;
use crate::game::Event;
use crate::message::Message;
use crate::settings::Verbosity;

const DEBOUNCE_MS: f64 = 150.0;

/// The time between summaries during Autoplay.
const SUMMARY_MS: f64 = 15_000.0;

/// The texts on the page that are read out when they change.
pub struct Lines {
    /// What the last command had to say.
    pub notice: Option<Message>,
    /// The notice that is on show when the last command had none. It is read out only once.
    pub standing_notice: Option<Message>,
    pub verdict: Option<Message>,
    pub tool: Option<Message>,
    pub fate: Option<Message>,
    pub lesson: Option<Message>,
}

/// The lines in words, in the order in which they are read.
type Texts = [String; 5];

/// The notice's place among the [`Texts`].
const NOTICE: usize = 0;

#[derive(Default)]
pub struct Speech {
    /// What the live region holds.
    said: String,
    due: Option<f64>,
    /// Answers to the last command.
    answers: Vec<String>,
    report: Option<Report>,
    /// The lines as they were last read out.
    heard: Texts,
    last_standing_notice: Option<Message>,
    last_summary: f64,
}

/// A report of the generation and the population, to give once the game stands still.
#[derive(Default)]
struct Report {
    /// The state that was left, if births and deaths can be counted from it.
    from: Option<Snapshot>,
}

impl Speech {
    pub fn said(&self) -> &str {
        &self.said
    }

    pub fn due(&self) -> Option<f64> {
        self.due
    }

    /// Drops what the last command had to say, for the next one's sake.
    pub fn interrupt(&mut self) {
        self.answers.clear();
        // Asked for again, the same notice is worth saying again.
        self.heard[NOTICE].clear();
    }

    /// Says something that is not written anywhere.
    pub fn announce(&mut self, text: String, now: f64) {
        self.answers.push(text);
        self.due = Some(now + DEBOUNCE_MS);
    }

    /// Says what the cursor's box would have said, had the focus moved to it.
    pub fn announce_cursor(&mut self, core: &Core) {
        let cursor = core.camera.cursor();
        let row = core.say(Message::RowName { row: cursor.y + 1 });
        let column = core.say(Message::ColumnName { column: cursor.x + 1 });
        let is_alive = core.life().is_alive(cursor);
        let state = core.say(if is_alive { Message::Alive } else { Message::Dead });
        self.answers.clear();
        self.announce(format!("{row}, {column}, {state}."), core.page.now);
    }

    /// Gives the generation and the population.
    pub fn report(&mut self) {
        self.report = Some(Report::default());
    }

    pub fn hear(&mut self, event: &Event, core: &Core) {
        if let Event::Sought { from } = event {
            let is_full = core.settings().verbosity() == Verbosity::Full;
            self.report = Some(Report { from: if is_full { from.clone() } else { None } });
            self.due = None;
        }
    }

    /// Sets a time to speak, if there is something new to say.
    pub fn plan(&mut self, lines: Lines, core: &Core) {
        let now = core.page.now;
        if !core.game.is_playing() {
            self.last_summary = now;
        } else if now - self.last_summary >= SUMMARY_MS
            && core.settings().verbosity() == Verbosity::Full
        {
            self.last_summary = now;
            self.report();
        }
        let texts = self.texts(&lines, core);
        for (heard, text) in self.heard.iter_mut().zip(&texts) {
            if text.is_empty() {
                heard.clear();
            }
        }
        if self.heard != texts || self.report_is_ready(core) {
            self.due.get_or_insert(now + DEBOUNCE_MS);
        }
    }

    pub fn speak(&mut self, lines: Lines, core: &Core) {
        self.due = None;
        let mut sentences = Vec::new();
        if self.report_is_ready(core)
            && let Some(report) = self.report.take()
            && core.settings().verbosity() != Verbosity::Quiet
        {
            sentences.push(core.say(report.message(core)));
        }
        sentences.append(&mut self.answers);
        let texts = self.texts(&lines, core);
        for (text, heard) in texts.iter().zip(&self.heard) {
            if text != heard && !text.is_empty() {
                sentences.push(text.clone());
            }
        }
        self.heard = texts;
        if lines.notice.is_none() {
            self.last_standing_notice = lines.standing_notice;
        }
        if !sentences.is_empty() {
            let text = sentences.join(" ");
            // A live region that is given the same text again stays silent.
            self.said = if text == self.said { text + "\u{a0}" } else { text };
        }
    }

    fn report_is_ready(&self, core: &Core) -> bool {
        self.report.is_some() && (core.game.is_playing() || !core.game.is_travelling())
    }

    fn texts(&self, lines: &Lines, core: &Core) -> Texts {
        let is_news = lines.standing_notice != self.last_standing_notice;
        let notice =
            if lines.notice.is_none() && is_news { &lines.standing_notice } else { &lines.notice };
        [notice, &lines.verdict, &lines.fate, &lines.tool, &lines.lesson]
            .map(|line| line.clone().map(|message| core.say(message)).unwrap_or_default())
    }
}

impl Report {
    fn message(self, core: &Core) -> Message {
        let life = core.life();
        let (generation, alive) = (life.generation().clone(), life.population());
        let count = if life.world().is_finite() && core.settings().verbosity() == Verbosity::Full {
            Message::AliveAndDead { alive, dead: life.world().area().area() - alive }
        } else {
            Message::AliveOnly { alive }
        };
        if let Some(from) = self.from
            && &from.generation + 1u32 == generation
            && let Ok(born) = life.cells().without(&from.cells)
        {
            let born = born.population();
            let died = from.cells.population() + born - alive;
            return Message::StepReport { generation, count: count.into(), born, died };
        }
        Message::Report { generation, count: count.into() }
    }
}
