//! A short lesson on a game of its own: build a block, a blinker and a glider, and watch each.

use life::{Cells, Life, Point, Rule, Snapshot, Turn, World};

use crate::game::Game;
use crate::message::Message;

struct Chapter {
    /// Where the lesson suggests building it. Any place and orientation will do.
    cells: &'static [(i64, i64)],
    /// How many generations to watch.
    generations: u32,
    building: Message,
    watching: Message,
    learnt: Message,
}

static CHAPTERS: [Chapter; 3] = [
    Chapter {
        cells: &[(1, 1), (2, 1), (1, 2), (2, 2)],
        generations: 1,
        building: Message::BuildBlock,
        watching: Message::WatchBlock,
        learnt: Message::LearntBlock,
    },
    Chapter {
        cells: &[(1, 2), (2, 2), (3, 2)],
        generations: 2,
        building: Message::BuildBlinker,
        watching: Message::WatchBlinker,
        learnt: Message::LearntBlinker,
    },
    Chapter {
        cells: &[(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)],
        generations: 4,
        building: Message::BuildGlider,
        watching: Message::WatchGlider,
        learnt: Message::LearntGlider,
    },
];

/// How far the player has got.
pub struct Lesson {
    chapter: usize,
    stage: Stage,
    built: Option<Built>,
}

/// When the chapter's shape was first on the board, whether it was drawn or Next made it.
struct Built {
    /// Where that run began.
    origin: Snapshot,
    state: Snapshot,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Building,
    Watching,
    Learnt,
    /// The shape is built, but would not do what the chapter says.
    Spoilt,
}

impl Lesson {
    pub fn first() -> Self {
        Self { chapter: 0, stage: Stage::Building, built: None }
    }

    /// The start of the next chapter, if there is one.
    pub fn next(&self) -> Option<Self> {
        let chapter = self.chapter + 1;
        (chapter < CHAPTERS.len()).then(|| Self { chapter, ..Self::first() })
    }

    /// Whether the present chapter is done.
    pub fn is_learnt(&self) -> bool {
        self.stage == Stage::Learnt
    }

    /// The cells to suggest, while they are being built.
    pub fn suggestion(&self) -> Option<Cells> {
        (self.stage == Stage::Building).then(|| CHAPTERS[self.chapter].cells())
    }

    pub fn text(&self) -> Message {
        let chapter = &CHAPTERS[self.chapter];
        match self.stage {
            Stage::Building => chapter.building.clone(),
            Stage::Watching => chapter.watching.clone(),
            Stage::Learnt => chapter.learnt.clone(),
            Stage::Spoilt => Message::LessonSpoilt,
        }
    }

    pub fn follow(&mut self, game: &Game) {
        if !self.is_learnt() {
            self.look_for_shape(game);
            self.stage = self.stage_of(game.life());
        }
    }

    fn look_for_shape(&mut self, game: &Game) {
        let (origin, life) = (game.origin(), game.life());
        if let Some(built) = &self.built
            && built.origin == origin
            && built.state.generation <= *life.generation()
        {
            return;
        }
        let mut states = [origin.clone(), life.snapshot()].into_iter();
        let state = states.find(|state| CHAPTERS[self.chapter].is_built_in(state.live()));
        self.built = state.map(|state| Built { origin, state });
    }

    fn stage_of(&self, life: &Life) -> Stage {
        let chapter = &CHAPTERS[self.chapter];
        let Some(built) = &self.built else { return Stage::Building };
        if !chapter.holds_for(&built.state) {
            if chapter.is_built_in(life.live()) { Stage::Spoilt } else { Stage::Building }
        } else if *life.generation() >= &built.state.generation + chapter.generations {
            Stage::Learnt
        } else {
            Stage::Watching
        }
    }
}

impl Chapter {
    fn cells(&self) -> Cells {
        self.cells.iter().map(|&(x, y)| Point::new(x, y)).collect()
    }

    /// Whether the board is this shape alone, anywhere and any way round.
    fn is_built_in(&self, board: &Cells) -> bool {
        let mut shape = self.cells();
        if board.population() != shape.population() {
            return false;
        }
        // Four quarter turns, a flip and three more give all eight orientations.
        for index in 0..8 {
            let turn = if index == 4 { Turn::FlipAcross } else { Turn::Clockwise };
            shape = shape.turned(turn).unwrap_or_default();
            if shape.moved_to(Point::ORIGIN).ok() == board.moved_to(Point::ORIGIN).ok() {
                return true;
            }
        }
        false
    }

    /// Whether it goes from this start just as it does under Conway's rule on the plane.
    fn holds_for(&self, start: &Snapshot) -> bool {
        let outcome = |world| {
            let mut life = Life::new(&Snapshot { world, ..start.clone() }).ok()?;
            life.advance(self.generations).ok()?;
            Some(life.cells().clone())
        };
        start.rule == Rule::default() && outcome(start.world) == outcome(World::INFINITE)
    }
}
