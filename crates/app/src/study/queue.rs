//! Every study, in order of priority, and the commands that ask for them.

use super::census::{Census, Question};
use super::chart::Chart;
use super::check::PuzzleCheck;
use super::fate::Fate;
use super::interface::{Study, Work};
use super::profile::Profiler;
use super::reader;
use super::soups::Soups;
use super::verdict::Verdict;
use crate::command::{self, Read};
use crate::game::Event;
use crate::message::Message;
use crate::session::{Session, sound};

#[derive(Default)]
pub struct Studies {
    check: PuzzleCheck,
    pub fate: Fate,
    pub census: Census,
    pub profile: Profiler,
    pub chart: Chart,
    pub verdict: Verdict,
    pub soups: Soups,
    /// Whether the Explain panel is open, which shows the chart, the census and the profile.
    pub is_panel_open: bool,
}

impl Studies {
    /// What is on show comes first, from the top of its panel down, and the search of soups last.
    fn queue(&mut self) -> [&mut dyn Study; 7] {
        let Self { check, fate, census, profile, chart, verdict, soups, .. } = self;
        [check, fate, chart, census, profile, verdict, soups]
    }

    pub fn on_event(&mut self, event: &Event, by_timer: bool) {
        self.queue().into_iter().for_each(|study| study.on_event(event, by_timer));
    }

    pub fn plan(&mut self, session: &mut Session) {
        let is_panel_open = self.is_panel_open;
        self.queue().into_iter().for_each(|study| study.plan(is_panel_open, session));
    }

    pub fn pending_work(&mut self, session: &Session) -> Option<Work> {
        let working = self.queue().into_iter().filter(|study| study.is_working(session));
        working.filter_map(|study| study.urgency(session)).max()
    }

    /// Spends so many units on the first study that has work to do.
    pub fn work(&mut self, units: u64, session: &mut Session) {
        if let Some(study) = self.queue().into_iter().find(|study| study.is_working(session)) {
            study.work(units, session);
        }
    }

    pub fn handle(
        &mut self,
        command: command::Study,
        session: &mut Session,
    ) -> Result<(), Message> {
        match command {
            command::Study::GoToKind(index) => self.census.go_to_kind(index, session),
            command::Study::GoToChartPlace(place) => self.chart.go_to_place(place, session),
            command::Study::GoToChartStop(stop) => self.chart.go_to_stop(stop, session),
            command::Study::DownloadChart(file) => self.chart.ask_for(file, session),
            command::Study::SetSeed(seed) => self.soups.typed_seed = seed,
            command::Study::ToggleSearch => self.soups.toggle_search(session)?,
            command::Study::RestartSearch => self.soups.restart_search(session)?,
            command::Study::DownloadTally => self.soups.download_tally(&mut session.out),
        }
        Ok(())
    }

    pub fn read(&mut self, command: Read, session: &mut Session) -> Result<(), Message> {
        match command {
            Read::Row => reader::row(session)?,
            Read::Column => reader::column(session)?,
            Read::Neighbours => reader::neighbours(session),
            Read::Why => {
                reader::why(session, self.is_panel_open);
                if let Some(part) = self.profile.place_of(session.camera().cursor(), session) {
                    session.out.also_tell(part);
                }
            }
            Read::LiveCell { backwards } => reader::next_live_cell(backwards, session),
            Read::Sweep => sound::sweep(session),
            Read::Profile => self.profile.ask(session),
            Read::Board => self.census.ask(Question::Describe, session)?,
            Read::Object { backwards } => {
                self.census.ask(Question::NextObject { backwards }, session)?;
            }
        }
        Ok(())
    }
}
