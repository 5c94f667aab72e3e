//! Keeps the chart in step with the game, and hands over its files. An embed has no chart.

use super::export::file_name;
use crate::command::ChartFile;
use crate::output::Effect;
use crate::session::Session;
use crate::study::Studies;

pub fn update(studies: &mut Studies, session: &mut Session) {
    studies.chart.follow(session.game());
    while let Some((file, text)) = studies.chart.take_file(session) {
        let (ending, media_type) = match file {
            ChartFile::Csv => ("population.csv", "text/csv"),
            ChartFile::Picture => ("population.svg", "image/svg+xml"),
        };
        let name = file_name(&session.game().about().name, ending);
        session.out.effect(Effect::Download { name, media_type, bytes: text.into() });
    }
}
