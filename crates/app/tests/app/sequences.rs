//! What holds after any sequence of commands.

use crate::support::*;
use fastrand::Rng;
use life::{Shade, Shape};

/// Plays seeded sequences of all commands, with long work left half done.
fn wander(each_step: impl Fn(&Tab), at_end: impl Fn(&mut Tab)) {
    for seed in seeds(60) {
        let (mut random, mut tab) = (Rng::with_seed(seed), Tab::new());
        tab.check(0, 0);
        for _ in 0..150 {
            let command = any_command(&mut random);
            println!("seed {seed}: {command:?}");
            tab.now += f64::from(random.u16(..300));
            // Steps are not actions, so the start stays put only while the first action stands.
            tab.begin(command);
            while tab.step_job() {}
            if !tab.frame.can_undo {
                tab.begin(Edit::Redo);
            }
            // Calm may show a generation late, but must then show it.
            let shown = tab.frame.board.picture.clone();
            let first_timer = tab.frame.timer.map_or(f64::MAX, |(due, _)| due);
            tab.now += 200.0;
            assert!(tab.begin(Host::Refresh).board.picture == shown || first_timer <= tab.now);
            each_step(&tab);
        }
        tab.begin(Lesson::End);
        tab.begin(Host::ReducedMotion(false));
        tab.begin(Play::Cancel);
        at_end(&mut tab);
    }
}

#[test]
fn the_frame_always_matches_the_model() {
    let matches = |tab: &Tab| {
        let (life, frame, window) = (tab.app.life(), &tab.frame, tab.window());
        let (cells, world) = (life.cells().occupied().to_vec(), life.world().area());
        let mut dots = vec![false; window.columns * window.rows];
        cells.iter().filter_map(|&cell| window.index_of(cell)).for_each(|dot| dots[dot] = true);
        assert_eq!(frame.board.picture.dots(), dots);
        assert_eq!(frame.population.replace(',', ""), cells.len().to_string());
        assert_eq!(frame.generation.replace(',', ""), life.generation().to_string());
        assert_eq!(tab.field(field::WIDTH).parse().ok(), life.world().width());
        let height = life.world().cube().map(|cube| cube.side()).or(life.world().height());
        assert_eq!(tab.field(field::HEIGHT).parse().ok(), height);
        assert_eq!(tab.field(field::RULE), life.rule().to_string());
        assert!(cells.iter().all(|&cell| world.contains(cell)));
        if let Some(tool) = frame.board.tool.as_ref().filter(|tool| tool.holding) {
            let outlined = tool.outline.is_some() || frame.board.cube.is_some();
            assert!(outlined, "what is held is out of sight");
        }
        assert!((0..window.columns as i64).contains(&frame.board.cursor.x));
        assert!((0..window.rows as i64).contains(&frame.board.cursor.y));
        assert!(frame.progress.is_none_or(|share| (0.0..=1.0).contains(&share)));
        if frame.board.overview.is_none() && frame.board.cube.is_none() {
            assert!(world.encloses(window.area()) && window.scale == 0);
            assert!(window.columns * window.rows <= 160 * 160 && frame.board.pixels >= 6);
        }
        let shades = frame.board.ages.shades().iter().map(|&shade| Shade::numbered(shade));
        let lit = shades.map(|shade| matches!(shade, Shade::Alive(_) | Shade::Crowd(_)));
        assert!(lit.eq(frame.board.picture.dots().iter().copied()));
    };
    wander(matches, |_| ());
}

#[test]
fn undoing_everything_returns_the_start_and_redoing_it_the_end() {
    wander(
        |_| (),
        |tab| {
            let (end, mut undone) = (tab.app.life().snapshot(), 0);
            let mut deleted = 0;
            while tab.frame.can_undo {
                deleted += usize::from(tab.begin(Edit::Undo).notice.starts_with("Put back"));
                undone += 1;
            }
            assert_eq!(tab.state(), Tab::new().state());
            // Undo has also put back boards, which Redo leaves alone.
            for _ in 0..undone - deleted {
                tab.begin(Edit::Redo);
            }
            assert!(tab.app.life().snapshot() == end);
        },
    );
}

#[test]
fn saving_then_loading_is_the_identity() {
    wander(
        |_| (),
        |tab| {
            let seen = |tab: &Tab| {
                (tab.app.life().snapshot(), tab.frame.fields.clone(), tab.frame.switches.clone())
            };
            tab.begin(field::SEED.enter(""));
            let before = seen(tab);
            tab.begin(Boards::SaveAs("The end".into()));
            tab.reload();
            assert_eq!((seen(tab), &*tab.frame.problem), (before.clone(), ""));
            tab.begin(Edit::Clear);
            tab.open_board("The end");
            assert_eq!(seen(tab), before);
        },
    );
}

/// Every edit in full, and the present.
#[derive(Clone)]
struct Record {
    edits: Vec<State>,
    now: State,
}

impl Record {
    fn new(start: State) -> Self {
        Self { edits: vec![start.clone()], now: start }
    }

    fn edited(&self, now: State) -> Self {
        let earlier = self.edits.iter().filter(|edit| edit.generation < now.generation);
        Self { edits: earlier.chain([&now]).cloned().collect(), now }
    }

    fn go_to(&mut self, generation: u64) {
        let edit = self.edits.iter().rfind(|edit| edit.generation <= generation).unwrap();
        self.now = edit.after(generation - edit.generation);
    }
}

#[test]
fn time_and_undo_follow_a_full_record_of_the_run() {
    for seed in seeds(40) {
        let (mut random, mut tab) = (Rng::with_seed(seed), Tab::new());
        let mut record = Record::new(tab.state());
        let (mut undo, mut redo) = (Vec::new(), Vec::new());
        let mut reshaped = None;
        for step in 0..120 {
            let (mut state, mut action) = (record.now.clone(), None);
            match random.u8(..14) {
                0..=2 => {
                    let (x, y) = (random.i64(0..5), random.i64(0..12));
                    let alive = !state.cells.remove(&(x, y)) && state.cells.insert((x, y));
                    tab.send(Edit::Set { dot: at(x, y), alive });
                    action = Some(record.edited(state));
                }
                3 => {
                    let (shape, width) = (state.world.shape(), random.u64(5..15));
                    tab.enter(field::WIDTH, width);
                    let mut resized =
                        State { generation: state.generation, ..State::empty(shape, width, 12) };
                    resized.cells.extend(state.cells.iter().filter(|cell| cell.0 < width as i64));
                    action = (resized.world != state.world).then(|| record.edited(resized));
                }
                // Changes of shape in a row count as one, which `world.rs` tests.
                4 if reshaped == Some((state.clone(), undo.len())) => {}
                4 => {
                    let torus = state.world.shape() == Shape::Torus;
                    let shape = if torus { Shape::Bounded } else { Shape::Torus };
                    tab.enter(field::WORLD, shape.name());
                    state.world = State::empty(shape, state.world.area().width(), 12).world;
                    reshaped = Some((state.clone(), undo.len() + 1));
                    action = Some(record.edited(state));
                }
                5 => {
                    tab.send(Files::Random);
                    let soup = State { cells: tab.state().cells, generation: 0, ..state };
                    action = Some(Record::new(soup));
                }
                6 | 7 => {
                    tab.send(Play::Next);
                    record.go_to(state.generation + 1);
                }
                8 | 9 => {
                    tab.send(Play::Back);
                    record.go_to(state.generation.saturating_sub(1));
                }
                10 => {
                    let target = random.u64(..25);
                    tab.jump_to(target);
                    record.go_to(target);
                }
                11 => {
                    tab.send(Play::Reset);
                    let now = record.edits.last().unwrap().clone();
                    action = (now != state).then(|| Record { now, ..record.clone() });
                }
                12 => {
                    tab.send(Edit::Undo);
                    redo.extend(undo.pop().map(|old| std::mem::replace(&mut record, old)));
                }
                _ => {
                    tab.send(Edit::Redo);
                    undo.extend(redo.pop().map(|old| std::mem::replace(&mut record, old)));
                }
            }
            if let Some(new) = action {
                undo.push(std::mem::replace(&mut record, new));
                redo.clear();
            }
            assert_eq!(tab.state(), record.now, "seed {seed}, step {step}");
            // Before the record, Back offers a search.
            let leads_back = record.now.generation > 0 || !record.now.cells.is_empty();
            assert_eq!(
                [tab.frame.can_undo, tab.frame.can_redo, tab.frame.can_go_back],
                [!undo.is_empty(), !redo.is_empty(), leads_back]
            );
        }
    }
}
