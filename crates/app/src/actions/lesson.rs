//! A short lesson on the live board: build a block, a blinker and a glider, and watch each.

use life::{Cells, Life, Point, Rule, Snapshot, Turn, World};

use crate::game::Game;
use crate::store::Board;
use crate::viewport::View;
use crate::{App, Effect, Message};

struct Chapter {
    /// Where the lesson suggests building it. Any place and orientation will do.
    cells: &'static [(i64, i64)],
    /// How many generations to watch.
    generations: u32,
    /// What is said while building, while watching and afterwards.
    texts: [Message; 3],
}

static CHAPTERS: [Chapter; 3] = [
    Chapter {
        cells: &[(1, 1), (2, 1), (1, 2), (2, 2)],
        generations: 1,
        texts: [Message::BuildBlock, Message::WatchBlock, Message::LearntBlock],
    },
    Chapter {
        cells: &[(1, 2), (2, 2), (3, 2)],
        generations: 2,
        texts: [Message::BuildBlinker, Message::WatchBlinker, Message::LearntBlinker],
    },
    Chapter {
        cells: &[(2, 1), (3, 2), (1, 3), (2, 3), (3, 3)],
        generations: 4,
        texts: [Message::BuildGlider, Message::WatchGlider, Message::LearntGlider],
    },
];

pub struct Lesson {
    /// The player's game, put aside whole, with its past and its Undo.
    own: (Game, View),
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

impl Chapter {
    fn cells(&self) -> Cells {
        self.cells.iter().map(|&(x, y)| Point::new(x, y)).collect()
    }

    fn is_built_in(&self, board: &Cells) -> bool {
        let cornered = |cells: &Cells| cells.moved_to(Point::ORIGIN).ok();
        let mut shape = self.cells();
        board.population() == shape.population()
            && (0..8).any(|turn| {
                shape = shape
                    .turned(if turn == 4 { Turn::FlipAcross } else { Turn::Clockwise })
                    .unwrap_or_default();
                cornered(&shape) == cornered(board)
            })
    }

    /// Whether it goes from this start just as it does under Conway's rule on the plane.
    fn holds_for(&self, start: &Snapshot) -> bool {
        let outcome = |world| {
            let mut life = Life::new(&Snapshot { world, ..start.clone() }).ok()?;
            life.advance(self.generations).ok().map(|()| life.cells().clone())
        };
        start.rule == Rule::default() && outcome(start.world) == outcome(World::INFINITE)
    }
}

impl Lesson {
    /// The cells to suggest, while they are being built.
    pub fn suggestion(&self) -> Option<Cells> {
        (self.stage == Stage::Building).then(|| CHAPTERS[self.chapter].cells())
    }

    /// Whether the player may go on to another chapter.
    pub fn has_more(&self) -> bool {
        self.chapter + 1 < CHAPTERS.len()
    }

    pub fn is_learnt(&self) -> bool {
        self.stage == Stage::Learnt
    }
}

impl App {
    /// Starts the lesson, or goes on to its next chapter, or after the last one ends it.
    pub(crate) fn continue_lesson(&mut self) -> Result<(), Message> {
        self.effects.push(Effect::FocusBoard);
        if self.lesson.as_ref().is_some_and(|lesson| !lesson.has_more()) {
            return self.end_lesson();
        }
        self.save();
        let view = self.viewport.view();
        let game = self.swap_game(Game::blank()?, View::default())?;
        // A board that was enlarged for a projector stays so.
        if view.zoom < View::default().zoom {
            self.viewport.fill(self.life().world().area());
        }
        let (own, chapter) =
            self.lesson.take().map_or(((game, view), 0), |lesson| (lesson.own, lesson.chapter + 1));
        self.lesson = Some(Lesson { own, chapter, stage: Stage::Building, built: None });
        Ok(())
    }

    pub(crate) fn end_lesson(&mut self) -> Result<(), Message> {
        if let Some(Lesson { own: (game, view), .. }) = self.lesson.take() {
            self.swap_game(game, view)?;
            self.tell(Message::LessonOver);
        }
        Ok(())
    }

    /// The player's board, even while the lesson has put it aside.
    pub(super) fn own_board(&mut self) -> Board {
        match &mut self.lesson {
            Some(Lesson { own: (game, _), .. }) => Board::of(game),
            None => self.board(),
        }
    }

    fn swap_game(&mut self, game: Game, view: View) -> Result<Game, Message> {
        self.halt();
        let old = std::mem::replace(&mut self.game, game);
        self.viewport.set_world(self.life().world());
        self.viewport.set_view(view);
        (self.tool, self.shown) = Default::default();
        self.survey.forget();
        self.link = None;
        self.saves.in_hand = None;
        self.game.set_options(self.settings.options)?;
        Ok(old)
    }

    /// Moves the lesson on when the board shows that a step of it is done.
    pub(crate) fn mark_lesson(&mut self) {
        let Some(lesson) = &mut self.lesson else { return };
        let (chapter, origin) = (&CHAPTERS[lesson.chapter], self.game.origin().clone());
        let life = self.game.life();
        let stands =
            |built: &Built| built.origin == origin && built.state.generation <= *life.generation();
        if !lesson.built.as_ref().is_some_and(stands) {
            let mut states = [origin.clone(), life.snapshot()].into_iter();
            let state = states.find(|state| chapter.is_built_in(&state.cells));
            lesson.built = state.map(|state| Built { origin, state });
        }
        lesson.stage = match &lesson.built {
            _ if lesson.is_learnt() => Stage::Learnt,
            None => Stage::Building,
            Some(built) if !chapter.holds_for(&built.state) => {
                if chapter.is_built_in(life.cells()) { Stage::Spoilt } else { Stage::Building }
            }
            Some(built) if *life.generation() >= &built.state.generation + chapter.generations => {
                Stage::Learnt
            }
            Some(_) => Stage::Watching,
        };
    }

    pub(crate) fn lesson_text(&self) -> Option<Message> {
        let lesson = self.lesson.as_ref()?;
        Some(match lesson.stage {
            Stage::Spoilt => Message::LessonSpoilt,
            stage => CHAPTERS[lesson.chapter].texts[stage as usize].clone(),
        })
    }
}
