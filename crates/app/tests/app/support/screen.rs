//! A frame in words, as the page would show it. What a closed panel holds is empty.

use std::rc::Rc;

use app::command::{Field, Timer};
use app::{
    BoardFrame, BoardsFrame, Effect, EmbedCodeFrame, FindFrame, Frame, LayoutFrame, Message, Switch,
};
use life::About;
use words::Catalogue;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub effects: Vec<Effect>,
    pub timer: Option<(f64, Timer)>,
    pub board: BoardFrame,
    pub generation: String,
    pub population: String,
    pub autoplay: bool,
    pub notice: String,
    pub offer: Option<String>,
    pub problem: String,
    pub announcement: String,
    pub verdict: String,
    pub fate: String,
    pub inputs: Vec<bool>,
    pub places: app::PlacesFrame,
    pub description: String,
    pub hint: String,
    pub view_hint: String,
    pub doing: String,
    pub progress: Option<f64>,
    pub layout: LayoutFrame,
    pub can_go_back: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub has_answer: bool,
    pub speed: String,
    pub engine: String,
    pub fields: Vec<(Field, String)>,
    pub switches: Vec<(Switch, bool)>,
    pub link: Option<String>,
    pub about: Rc<About>,
    pub lesson: Option<(String, bool)>,
    pub puzzle: Option<Card>,
    pub embed: Option<Bar>,
    pub boards: Option<Rc<BoardsFrame>>,
    pub why: [String; 2],
    pub census: Census,
    pub profile: Profile,
    pub chart: (String, String),
    pub soups: Soups,
    pub exercises: Vec<Exercise>,
    pub author: Form,
    pub embed_code: Option<Rc<EmbedCodeFrame>>,
    pub has_autostart: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub title: String,
    pub task: String,
    pub hint: String,
    pub terms: String,
    pub result: String,
    pub is_solved: bool,
    pub is_result_stale: bool,
    pub has_hint: bool,
    pub has_best: bool,
    pub leads_on: bool,
    pub is_prediction: bool,
    pub link: String,
}

#[derive(Clone, Debug)]
pub struct Bar {
    pub absence: Option<String>,
    pub remarks: String,
    pub fragment: Option<Rc<str>>,
}

#[derive(Clone, Debug, Default)]
pub struct Census {
    pub heading: String,
    pub kinds: Vec<String>,
    pub pictures: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub heading: String,
    pub rows: Vec<Measure>,
}

#[derive(Clone, Debug)]
pub struct Measure {
    pub term: String,
    pub value: String,
    pub meaning: String,
}

#[derive(Clone, Debug, Default)]
pub struct Soups {
    pub last_seed: String,
    pub is_searching: bool,
    pub action: String,
    pub found: Found,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Found {
    pub summary: String,
    pub rarest: Vec<Find>,
    pub longest: Vec<Find>,
    /// The spaceships, the oscillators and the still lifes.
    pub groups: [Vec<Find>; 3],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Find {
    pub text: String,
    pub thumbnail: (String, String),
    pub soup: String,
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub title: String,
    pub is_solved: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Form {
    pub open: String,
    pub solvability: String,
    pub handout: Option<String>,
}

impl Screen {
    pub fn of(frame: Frame, words: &Catalogue) -> Self {
        let say = |message: Message| words.say(message);
        let text = |message: Option<Message>| message.map(say).unwrap_or_default();
        let Frame { status, controls, .. } = frame;
        let (doing, progress) = status.progress.unzip();
        let mut screen = Self {
            effects: frame.effects,
            timer: frame.timer,
            board: frame.board,
            generation: words.number(&frame.generation),
            population: words.number(&frame.population),
            autoplay: frame.autoplay,
            notice: text(status.notice),
            offer: status.offer.map(say),
            problem: text(status.problem),
            announcement: status.announcement,
            verdict: text(status.verdict),
            fate: text(status.fate),
            inputs: status.inputs,
            places: frame.places,
            description: text(status.description),
            hint: text(status.hint),
            view_hint: text(status.view_hint),
            doing: text(doing),
            progress,
            layout: frame.layout,
            can_go_back: controls.can_go_back,
            can_undo: controls.can_undo,
            can_redo: controls.can_redo,
            has_answer: controls.has_answer,
            speed: text(controls.speed),
            engine: text(controls.engine),
            fields: controls.fields,
            switches: Switch::ALL
                .iter()
                .map(|it| (it.0, controls.switches.contains(&it.0)))
                .collect(),
            link: controls.link,
            about: frame.about,
            lesson: frame.lesson.map(|(message, has_more)| (say(message), has_more)),
            boards: frame.boards,
            ..Self::default()
        };
        screen.puzzle = frame.puzzle.map(|it| Card {
            title: say(it.title),
            task: text(it.task),
            hint: text(it.hint),
            terms: say(it.terms),
            result: text(it.result),
            is_solved: it.is_solved,
            is_result_stale: it.is_result_stale,
            has_hint: it.has_hint,
            has_best: it.has_best,
            leads_on: it.leads_on,
            is_prediction: it.is_prediction,
            link: it.link,
        });
        screen.embed = frame.embed.map(|it| Bar {
            absence: it.absence.map(say),
            remarks: say(it.remarks),
            fragment: it.fragment,
        });
        if let Some(explain) = frame.explain {
            screen.why = explain.why.map(|why| why.map(say)).unwrap_or_default();
            screen.chart = (explain.chart.plot.drawing(words), say(explain.chart.caption));
            screen.census.heading = say(explain.census.heading.clone());
            (screen.census.kinds, screen.census.pictures) = explain
                .census
                .kinds
                .iter()
                .map(|it| (say(it.text.clone()), it.thumbnail.clone()))
                .unzip();
            screen.profile.heading = say(explain.profile.heading.clone());
            for row in &explain.profile.rows {
                let [term, value, meaning] =
                    [&row.term, &row.value, &row.meaning].map(|it| say(it.clone()));
                screen.profile.rows.push(Measure { term, value, meaning });
            }
        }
        screen.soups.is_searching = controls.is_searching_soups;
        if let Some(soups) = frame.soups {
            let find = |it: &FindFrame| Find {
                text: say(it.text.clone()),
                thumbnail: it.thumbnail.clone(),
                soup: it.value.clone(),
            };
            let found = &soups.found;
            let list = |list: &Vec<_>| list.iter().map(find).collect();
            let [rarest, longest] = [&found.rarest, &found.longest].map(list);
            let groups = [&found.spaceships, &found.oscillators, &found.still_lifes].map(list);
            screen.soups.found =
                Found { summary: text(found.summary.clone()), rarest, longest, groups };
            (screen.soups.last_seed, screen.soups.action) =
                (text(soups.last_seed), say(soups.action));
        }
        for it in frame.learn.into_iter().flatten() {
            screen.exercises.push(Exercise { title: say(it.title), is_solved: it.is_solved });
        }
        if let Some(it) = frame.author {
            screen.author =
                Form { open: say(it.open), solvability: text(it.solvability), handout: it.handout };
        }
        if let Some(share) = frame.share {
            (screen.embed_code, screen.has_autostart) = (share.embed_code, share.has_autostart);
        }
        screen
    }
}
