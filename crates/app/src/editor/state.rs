//! The current tool, and what it holds.

use life::{Cells, Life, Point, Rect, Rule, Snapshot, World};

use crate::camera::Camera;
use crate::game::{Event, Game, Replacement, UiState};
use crate::message::Message;
use crate::selection::{Follows, Footprint, Held, Piece, Selection, StampMode};

const SEED_LETTERS: usize = 8;

/// What pointing at the board does.
#[derive(Clone)]
pub enum Tool {
    Brush,
    Select(Selection),
    Stamp(Held),
}

/// A stroke of the brush in progress.
#[derive(Clone, Copy)]
pub struct Painting {
    pub state: u8,
    pub at: Point,
}

/// Cells on their way from one place to another, and the rule that they were meant for.
#[derive(Clone)]
pub struct Clipping {
    pub piece: Piece,
    pub rule: Rule,
}

/// The game before the latest choices in a row from one menu, and after them.
#[derive(Clone)]
pub struct MenuChange {
    pub before: Snapshot,
    pub after: Snapshot,
    /// The game's count of actions then.
    pub actions: u64,
}

impl MenuChange {
    /// `None` if the game is as it was before.
    pub fn since(before: Snapshot, game: &Game) -> Option<Self> {
        let after = game.life().snapshot();
        (after != before).then_some(Self { before, after, actions: game.actions() })
    }

    /// Whether nothing has happened since.
    pub fn is_latest(&self, game: &Game) -> bool {
        self.actions == game.actions() && self.after == game.life().snapshot()
    }
}

pub struct Editor {
    pub(super) tool: Tool,
    /// Whether the brush is put aside for looking. A selection or a stamp comes back to this.
    is_looking: bool,
    /// Whether the brush marks cells as undecided, in place of drawing.
    pub(super) is_marking: bool,
    pub(super) marks: Cells,
    /// The marks as they were when the latest stroke began.
    pub(super) marks_before_stroke: Cells,
    pub(super) painting: Option<Painting>,
    /// The cells under a straight stroke, and the states that they get back if it swings away.
    pub(super) under_line: Vec<(Point, u8)>,
    /// Where the brush last was on this board.
    pub(super) last_drawn: Option<Point>,
    /// The state last chosen from the palette, and the rule that it was chosen under.
    pub(super) chosen: Option<(u8, Rule)>,
    /// The cell that was last clicked and the state that it had, until the game steps.
    pub(super) overwritten: Option<(Point, u8)>,
    pub(super) stamp_mode: StampMode,
    /// The cells last copied.
    pub(super) clipboard: Option<Clipping>,
    /// Whether the system refused the latest copy, so that what it holds is older.
    pub is_clipboard_refused: bool,
    /// The world that the tool was taken up in.
    world: World,
    /// The last flat world that had edges, for the way back from the infinite plane.
    pub(super) last_finite: Rect,
    pub(super) last_shape: Option<MenuChange>,
    pub(super) last_rule: Option<MenuChange>,
    random: fastrand::Rng,
}

impl Editor {
    /// `seed` is where Random's numbers start.
    pub fn new(world: World, seed: u64) -> Self {
        Self {
            tool: Tool::Brush,
            is_looking: false,
            is_marking: false,
            marks: Cells::default(),
            marks_before_stroke: Cells::default(),
            painting: None,
            under_line: Vec::new(),
            last_drawn: None,
            chosen: None,
            overwritten: None,
            stamp_mode: StampMode::Or,
            clipboard: None,
            world,
            last_finite: world.area(),
            last_shape: None,
            last_rule: None,
            is_clipboard_refused: false,
            random: fastrand::Rng::with_seed(seed),
        }
    }

    /// Whether nothing is selected or held.
    pub fn has_brush(&self) -> bool {
        matches!(self.tool, Tool::Brush)
    }

    /// Whether Look is the current tool.
    pub fn is_looking(&self) -> bool {
        self.is_looking && self.has_brush()
    }

    pub fn is_marking(&self) -> bool {
        self.is_marking && self.has_brush() && !self.is_looking
    }

    pub fn set_looking(&mut self, is_looking: bool) {
        self.is_looking = is_looking;
    }

    /// The state that the brush draws under a rule.
    pub fn brush_state(&self, rule: &Rule) -> u8 {
        let chosen = self.chosen.as_ref().filter(|chosen| chosen.1 == *rule && !self.is_marking);
        chosen.map_or(1, |chosen| chosen.0)
    }

    pub fn is_painting(&self) -> bool {
        self.painting.is_some()
    }

    /// What is held over the board.
    pub fn held(&self) -> Option<&Held> {
        match &self.tool {
            Tool::Stamp(held) => Some(held),
            _ => None,
        }
    }

    /// Cells that are being moved are added, whichever mode is chosen.
    pub fn stamp_mode(&self) -> StampMode {
        if self.is_moving_cells() { StampMode::Or } else { self.stamp_mode }
    }

    /// The selection, unless it is just the one cell that selecting begins with.
    pub fn selection(&self) -> Option<&Selection> {
        match &self.tool {
            Tool::Select(selection) if selection.area().area() > 1 => Some(selection),
            _ => None,
        }
    }

    /// Whether the selection goes with its cells as the game steps.
    pub fn is_following(&self) -> bool {
        self.follows() != Follows::Nothing
    }

    pub(super) fn follows(&self) -> Follows {
        match &self.tool {
            Tool::Select(selection) => selection.follows(),
            _ => Follows::Nothing,
        }
    }

    /// Whether what is held was lifted off the board, which then lacks those cells.
    pub fn is_moving_cells(&self) -> bool {
        self.held().is_some_and(|held| held.lifted.is_some())
    }

    /// The selection, or the outline of what is held.
    pub fn area(&self) -> Option<Rect> {
        match &self.tool {
            Tool::Brush => None,
            Tool::Select(selection) => Some(selection.area()),
            Tool::Stamp(held) => Some(held.area()),
        }
    }

    /// The size and place of the selection or of what is held, and what to do next.
    pub fn status(&self, camera: &Camera, by_touch: bool) -> Option<Message> {
        let mut area = self.area()?;
        // A selection ends at the edge that has cut it off.
        let footprint = Footprint::new(area, self.world);
        if self.held().is_none() && !footprint.is_wrapped() {
            area = footprint.areas().next().unwrap_or(area);
        }
        let corner = Footprint::new(area, self.world).corner().unwrap_or(area.corner());
        let Point { x: column, y: row } =
            corner - camera.surface_origin(area.centre()) + Point::new(1, 1);
        let (width, height) = (area.width(), area.height());
        Some(match (self.held(), by_touch) {
            (Some(Held { grip: Some(_), .. }), _) => Message::Dragging { row, column },
            (Some(_), false) => Message::Holding { width, height, row, column },
            (Some(_), true) => Message::HoldingByTouch { width, height, row, column },
            (None, _) if self.is_following() => {
                Message::SelectedObject { width, height, row, column }
            }
            (None, false) => Message::Selected { width, height, row, column },
            (None, true) if area.area() == 1 => Message::SelectByTouch,
            (None, true) => Message::SelectedByTouch { width, height, row, column },
        })
    }

    /// The game with any cells that a move has lifted back in their place.
    pub fn whole_state(&self, game: &Game) -> Snapshot {
        let mut state = game.life().snapshot();
        if let Some(Held { lifted: Some(lifted), .. }) = self.held()
            && let Ok(cells) = state.cells_with(lifted)
        {
            state.cells = cells;
        }
        state
    }

    /// What Undo is to bring back with the game as it is now.
    pub fn ui_state(&self, camera: &Camera) -> UiState {
        let selection = match &self.tool {
            Tool::Select(selection) => Some(selection.clone()),
            _ => None,
        };
        let (view, marks) = (camera.view(), self.marks.clone());
        UiState { view, selection, marks, is_looking: Some(self.is_looking) }
    }

    /// A seed for a soup, short enough to be noted down.
    pub fn next_seed(&mut self) -> String {
        (0..SEED_LETTERS).map(|_| self.random.lowercase()).collect()
    }

    /// A selection that was being dragged stays held, as after Move.
    pub fn end_stroke(&mut self) {
        self.painting = None;
        if let Tool::Stamp(held) = &mut self.tool {
            held.grip = None;
        }
    }

    /// Moves what is held, if anything is: its middle, or the cell that it is dragged by.
    pub fn carry(&mut self, to: Point) {
        if let Tool::Stamp(held) = &mut self.tool {
            let to = held.grip.map_or(to, |grip| grip.middle + (to - grip.pressed));
            held.is_pinned &= held.at == to;
            held.at = to;
        }
    }

    /// Brings what is held into these cells, so that it is never placed unseen.
    pub fn keep_within(&mut self, in_view: Rect) {
        if let Some(held @ Held { grip: None, .. }) = self.held() {
            self.carry(in_view.nearest(held.at));
        }
    }

    /// A selection or a stamp does not outlast its world or its pattern, unless Undo brings it back.
    pub fn on_event(&mut self, event: &Event, life: &Life, camera: &Camera) {
        self.is_looking = match event {
            Event::Replaced(
                Replacement::Undone(ui_state) | Replacement::ActivityEnded(ui_state),
            ) => ui_state.is_looking.unwrap_or(self.is_looking),
            Event::Replaced(Replacement::StartedOver) if life.population() > 0 => self.is_looking,
            // A large pattern comes with Look, so that a stray click cannot spoil it.
            Event::Replaced(_) => camera.is_too_small_for(life),
            _ => self.is_looking,
        };
        let world = life.world();
        if world != self.world {
            self.world = world;
            self.last_drawn = None;
            self.tool = Tool::Brush;
            self.marks = self.marks.cropped(world.area()).unwrap_or_default();
        }
        match event {
            Event::Replaced(
                Replacement::Undone(ui_state) | Replacement::ActivityEnded(ui_state),
            ) => self.marks = ui_state.marks.clone(),
            Event::Replaced(_) => (self.marks, self.is_marking) = (Cells::default(), false),
            _ => {}
        }
        if world.is_finite() && world.cube().is_none() {
            self.last_finite = world.area();
        }
        if matches!(event, Event::Replaced(_)) {
            (self.last_shape, self.last_rule, self.last_drawn) = (None, None, None);
        }
        if matches!(event, Event::Replaced(_) | Event::Stepped) {
            self.overwritten = None;
        }
        match event {
            Event::Replaced(
                Replacement::Undone(UiState { selection: Some(selection), .. })
                | Replacement::ActivityEnded(UiState { selection: Some(selection), .. }),
            ) => {
                self.tool = Tool::Select(selection.clone());
            }
            Event::Replaced(Replacement::Undone(_)) | Event::CrossedEdit { .. }
                if self.follows() == Follows::Object =>
            {
                if let Tool::Select(selection) = &mut self.tool {
                    selection.find_again(life);
                }
            }
            Event::Replaced(Replacement::Undone(_) | Replacement::StartedOver) => {
                // The rectangle stays, and every cell in it is now its own.
                if let Tool::Select(selection) = &mut self.tool {
                    *selection = Selection::of(selection.area());
                }
            }
            Event::Replaced(_) => self.tool = Tool::Brush,
            Event::Stepped => {
                if let Tool::Select(selection) = &mut self.tool {
                    selection.follow(life);
                }
            }
            _ => {}
        }
    }
}
