//! The parts of the page's frame that several features have a share in.

use life::Rule;

use super::author;
use super::hints::Hints;
use super::tasks::Tasks;
use crate::command::{Field, WorldField};
use crate::dispatcher::Context;
use crate::frame::{ControlsFrame, ExplainFrame, StatusFrame};
use crate::library::Gate;
use crate::message::Message;
use crate::settings::{Setting, Switch};
use crate::{study, wording};

pub fn fill_status(status: &mut StatusFrame, hints: &Hints, tasks: &Tasks, context: &Context) {
    let Context { session, studies } = context;
    let jump = session.game().progress().filter(|_| !session.game().is_playing());
    status.verdict = session.verdict();
    status.fate = studies.fate.status();
    status.inputs = Gate::labelled(&session.game().labels()).map(|it| it.1).unwrap_or_default();
    status.description.clone_from(&studies.census.description);
    status.hint = hints.first_steps(session);
    status.view_hint = session.puzzle_view_hint().or(hints.looking(session));
    status.progress = tasks.progress().or(jump.map(|share| (Message::Jumping, share)));
}

pub fn controls(context: &Context, tables: Vec<String>) -> ControlsFrame {
    let (session, game) = (&context.session, context.session.game());
    ControlsFrame {
        can_go_back: game.can_go_back(),
        can_undo: game.can_undo(),
        can_redo: game.can_redo(),
        speed: Some(session.speed_name()),
        speed_place: session.speed().place(),
        is_searching_soups: context.studies.soups.is_searching(),
        rule_and_world: Some(wording::rule_and_world(game.life())),
        is_other_rule: *game.life().rule() != Rule::default(),
        engine: Some(wording::engine_in_use(game.life())),
        fields: Field::all()
            .map(|(field, _)| (field, field_text(field, &tables, context)))
            .collect(),
        switches: Switch::ALL.iter().map(|it| it.0).filter(|&it| session.is_on(it)).collect(),
        theme: Some(session.theme()),
        unlisted_world: wording::unlisted_world(game.life().world()),
        has_answer: false,
        link: None,
        tables,
    }
}

pub fn explain(Context { session, studies }: &Context) -> ExplainFrame {
    ExplainFrame {
        why: study::why_panel(session),
        census: studies.census.frame(session),
        profile: studies.profile.frame(),
        chart: studies.chart.frame(session),
    }
}

fn field_text(field: Field, tables: &[String], Context { session, studies }: &Context) -> String {
    let life = session.life();
    let side = |index: usize| wording::sides(life.world())[index].map(|side| side.to_string());
    let is_listed = |rule: &String| {
        tables.contains(rule) || Rule::WELL_KNOWN.iter().any(|entry| entry.1 == rule)
    };
    match field {
        Field::World(WorldField::Width) => side(0).unwrap_or_default(),
        Field::World(WorldField::Height) => side(1).unwrap_or_default(),
        Field::World(WorldField::Shape) => life.world().shape().name().into(),
        Field::World(WorldField::Rule) => life.rule().to_string(),
        Field::World(WorldField::History) => String::new(),
        Field::World(WorldField::RuleMenu) => {
            Some(life.rule().without_marks().to_string()).filter(is_listed).unwrap_or_default()
        }
        Field::Setting(Setting::Language) => session.words().language().code.into(),
        Field::Setting(Setting::Speed) => session.speed().0.to_string(),
        Field::Setting(setting) => session.settings().text(setting),
        Field::Puzzle(field) => author::field_text(field, session),
        Field::Seed => studies.soups.typed_seed.clone(),
    }
}
