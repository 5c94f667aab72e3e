//! What is said to a screen reader, and when.
//!
//! Everything goes through one polite live region. Speech waits a moment before it goes out, and
//! whatever the player does next replaces it, so holding a key down yields one sentence, not fifty.

use life::{Cells, Snapshot};

use crate::game::Event;
use crate::message::Message;
use crate::output::Notice;
use crate::session::Session;
use crate::settings::Verbosity;
use crate::study::Studies;
use crate::wording;

const DEBOUNCE_MS: f64 = 150.0;

/// The time between summaries during Autoplay.
const SUMMARY_MS: f64 = 15_000.0;

/// The texts on the page that are read out when they change, in the order in which they are read:
/// the notice, the verdict, the fate, the tool's status and the lesson.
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

    /// Takes up what the handlers have announced.
    pub fn take_announcements(&mut self, session: &mut Session) {
        for message in std::mem::take(&mut session.out.announcements) {
            self.announce(session.words().say(message), session.now);
        }
    }

    /// Says what the cursor's box would have said, had the focus moved to it.
    pub fn announce_cursor(&mut self, session: &Session) {
        let cursor = session.camera().cursor();
        let row = session.words().say(Message::RowName { row: cursor.y + 1 });
        let column = session.words().say(Message::ColumnName { column: cursor.x + 1 });
        let state = wording::state_name(session.life().rule(), session.life().state(cursor));
        let state = session.words().say(state);
        self.answers.clear();
        self.announce(format!("{row}, {column}, {state}."), session.now);
    }

    pub fn on_event(&mut self, event: &Event, session: &Session) {
        if let Event::Seek { from } = event {
            let is_full = session.settings().verbosity == Verbosity::Full;
            self.report = Some(Report { from: if is_full { from.clone() } else { None } });
            self.due = None;
        }
    }

    /// Sets a time to speak, if there is something new to say.
    pub fn plan(&mut self, session: &Session, studies: &Studies) {
        let now = session.now;
        if !session.game().is_playing() {
            self.last_summary = now;
        } else if now - self.last_summary >= SUMMARY_MS
            && session.settings().verbosity == Verbosity::Full
        {
            self.last_summary = now;
            self.report = Some(Report::default());
        }
        let texts = self.texts(session, studies);
        for (heard, text) in self.heard.iter_mut().zip(&texts) {
            if text.is_empty() {
                heard.clear();
            }
        }
        if self.heard != texts || self.report_is_ready(session) {
            self.due.get_or_insert(now + DEBOUNCE_MS);
        }
    }

    pub fn speak(&mut self, session: &Session, studies: &Studies) {
        self.due = None;
        let mut sentences = Vec::new();
        if self.report_is_ready(session)
            && let Some(report) = self.report.take()
            && session.settings().verbosity != Verbosity::Quiet
        {
            sentences.push(session.words().say(report.message(session)));
        }
        sentences.append(&mut self.answers);
        let texts = self.texts(session, studies);
        for (text, heard) in texts.iter().zip(&self.heard) {
            if text != heard && !text.is_empty() {
                sentences.push(text.clone());
            }
        }
        self.heard = texts;
        if session.out.notices.latest().is_none() {
            self.last_standing_notice = session.out.notices.standing().map(Notice::message);
        }
        if !sentences.is_empty() {
            let text = sentences.join(" ");
            // A live region that is given the same text again stays silent.
            self.said = if text == self.said { text + "\u{a0}" } else { text };
        }
    }

    fn report_is_ready(&self, session: &Session) -> bool {
        self.report.is_some() && (session.game().is_playing() || !session.game().is_jumping())
    }

    fn announce(&mut self, text: String, now: f64) {
        self.answers.push(text);
        self.due = Some(now + DEBOUNCE_MS);
    }

    fn texts(&self, session: &Session, studies: &Studies) -> Texts {
        let notices = &session.out.notices;
        // A standing notice is read out only once.
        let standing = notices.standing().map(Notice::message);
        let standing = standing.filter(|it| self.last_standing_notice.as_ref() != Some(it));
        // A selection that flies with its cells would be news at every step.
        let is_flying = session.game().is_playing() && session.editor().is_following();
        let lines = [
            notices.latest().map(Notice::message).or(standing),
            session.verdict(),
            studies.fate.answer().cloned(),
            session.tool_status().filter(|_| !is_flying),
            session.activity().lesson().map(|lesson| lesson.text()),
        ];
        lines.map(|line| line.map(|message| session.words().say(message)).unwrap_or_default())
    }
}

impl Report {
    fn message(self, session: &Session) -> Message {
        let life = session.life();
        let (generation, population) = (life.generation().clone(), life.population());
        if life.rule().table().is_some() && life.rule().states() > 2 {
            return Message::Report { generation, count: Message::NotEmpty { population }.into() };
        }
        let has_dying = life.rule().is_dying(2);
        let alive = if has_dying { living(&life.snapshot()).population() } else { population };
        let count = if has_dying {
            Message::AliveAndDying { alive, dying: population - alive }
        } else if life.world().is_finite() && session.settings().verbosity == Verbosity::Full {
            Message::AliveAndDead { alive, dead: life.world().area().area() - alive }
        } else {
            Message::AliveOnly { alive }
        };
        if let Some(from) = self.from
            && &from.generation + 1u32 == generation
            && let Ok(born) = living(&life.snapshot()).without(&living(&from))
        {
            let born = born.population();
            let died = living(&from).population() + born - alive;
            return Message::StepReport { generation, count: count.into(), born, died };
        }
        Message::Report { generation, count: count.into() }
    }
}

/// The live cells that are not dying.
fn living(state: &Snapshot) -> Cells {
    match state.rule.is_dying(2) {
        true => state.cells.in_state(1).unwrap_or_default(),
        false => state.live().clone(),
    }
}
