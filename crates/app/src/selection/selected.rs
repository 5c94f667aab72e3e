//! A selected rectangle, and which of the cells in it are its own.
//!
//! Turning or moving a selection can bring it to lie over other cells. Those are not selected: the
//! next turn must leave them where they are. So a selection remembers what it put down and what was
//! there before.
//!
//! One that was picked as an object, or nudged, also follows its cells as the game steps.

use life::{Generation, Grid, JobContext, Life, Point, Rect, Snapshot, World, finish};
use num_traits::ToPrimitive;

use super::footprint::Footprint;
use super::piece::{Follows, Piece};
use crate::look_ahead::{CYCLE_EFFORT, predict, predict_within, wind_back};
use crate::message::Message;

/// Following is done at every step, so only on a small board and for about a millisecond.
const MAX_FOLLOWED_CELLS: u128 = 20_000;
const FOLLOWING_WORK: u64 = 50_000;

/// How far an edit may have moved an object that is still taken for the same one.
const NEARBY: u32 = 2;

#[derive(Clone)]
pub struct Selection {
    /// Opposite corners. After a turn or a move they may lie outside the world.
    pub corners: [Point; 2],
    /// Whether Shift+arrows move the second corner, rather than begin afresh.
    pub extending: bool,
    laid: Option<Laid>,
    start: Option<Box<Start>>,
}

/// Where a selection that follows its cells set out, and the game of those cells alone.
#[derive(Clone)]
struct Start {
    area: Rect,
    laid: Laid,
    alone: Snapshot,
    follows: Follows,
}

#[derive(Clone)]
struct Laid {
    /// The piece's cells, with any that an edge has cut off.
    own: Grid,
    /// The board's cells that it was put down over.
    beneath: Grid,
    generation: Generation,
}

/// The selected cells, where they lie, and the game without them.
pub struct Selected {
    pub piece: Piece,
    pub area: Rect,
    pub rest: Snapshot,
}

impl Selection {
    pub fn of(area: Rect) -> Self {
        let corners = [area.corner(), Point::new(area.right - 1, area.bottom - 1)];
        Self { corners, extending: false, laid: None, start: None }
    }

    /// One that is being dragged out from `anchor`.
    pub fn between(anchor: Point, cursor: Point) -> Self {
        Self { corners: [anchor, cursor], extending: true, laid: None, start: None }
    }

    /// The selection of a piece that is put down in `area`, on a board that does not hold it yet.
    pub fn laid(piece: &Piece, area: Rect, board: &Snapshot) -> Result<Self, Message> {
        let footprint = Footprint::new(area, board.world);
        let laid = Laid {
            own: piece.cells.clone(),
            beneath: finish(async |ctx| footprint.covered(&board.cells, ctx).await)?,
            generation: board.generation.clone(),
        };
        Ok(Self { laid: Some(laid), ..Self::of(area) })
    }

    pub fn area(&self) -> Rect {
        Rect::spanning(self.corners[0], self.corners[1])
    }

    /// The same, but from now on it goes with the cells that it has put down.
    pub fn following(self, board: &Snapshot, follows: Follows) -> Result<Self, Message> {
        let (area, laid) = (self.area(), self.laid.as_ref());
        let Some(laid) = laid.filter(|_| follows != Follows::Nothing) else { return Ok(self) };
        let cells = Footprint::new(area, board.world).lay(&laid.own)?;
        let start =
            Start { area, laid: laid.clone(), alone: Snapshot { cells, ..board.clone() }, follows };
        Ok(Self { start: Some(start.into()), ..self })
    }

    /// The object with a live cell at `cell`. Other cells inside its rectangle are not selected.
    pub fn of_object(life: &Life, cell: Point) -> Option<Self> {
        let own = life.object_at(cell).filter(|own| !own.is_empty())?;
        let (selection, rest) =
            Self::of_cells(&life.cells().only(&own).ok()?, life, Rect::at(cell, 1, 1))?;
        selection.following(&rest, Follows::Object).ok()
    }

    /// The selection of some live cells, in `preferred` if they fit, and the game without them.
    fn of_cells(own: &Grid, life: &Life, preferred: Rect) -> Option<(Self, Snapshot)> {
        let (piece, area) = Piece::lifted(own, life.world(), preferred).ok()?;
        let rest =
            Snapshot { cells: life.cells().without(own.occupied()).ok()?, ..life.snapshot() };
        Some((Self::laid(&piece, area, &rest).ok()?, rest))
    }

    pub fn follows(&self) -> Follows {
        self.start.as_ref().map_or(Follows::Nothing, |start| start.follows)
    }

    /// Whether the object that was picked is not in the generation on show.
    pub fn has_lost_object(&self) -> bool {
        self.follows() == Follows::Object && self.laid.is_none()
    }

    /// On the other side of an edit, its object may lie a little apart from where it was expected.
    pub fn find_again(&mut self, life: &Life) {
        self.follow(life);
        let start = self.start.as_ref().filter(|_| self.has_lost_object());
        let Some(expected) = start.and_then(|start| start.cells_at(life)) else { return };
        let near = expected.bounds().and_then(|it| life.live().cropped(it.grown(NEARBY)).ok());
        let cell = near.and_then(|cells| cells.to_vec().first().copied());
        let is_alike = |found: &Self| {
            found.laid.as_ref().is_some_and(|it| it.own.population() == expected.population())
        };
        if let Some(found) = cell.and_then(|cell| Self::of_object(life, cell)).filter(is_alike) {
            *self = found;
        }
    }

    /// Its rectangle before it followed anything.
    pub fn first_area(&self) -> Rect {
        self.start.as_ref().map_or(self.area(), |start| start.area)
    }

    /// Goes to where its cells are in the generation on show. Once they have met others it is the
    /// rectangle that it set out from, until the game goes back.
    pub fn follow(&mut self, life: &Life) {
        let Some(start) = self.start.take() else { return };
        let followed = start.followed(life).unwrap_or(Self::of(start.area));
        *self = Self { start: Some(start), ..followed };
    }

    /// The selected cells, as they lie on the board.
    pub async fn own_cells(&self, board: &Snapshot, ctx: &JobContext) -> Result<Grid, Message> {
        let footprint = Footprint::new(self.area(), board.world);
        if self.laid.is_none() {
            return footprint.covered(&board.cells, ctx).await;
        }
        footprint.lay(&self.part(board, ctx).await?.piece.cells)
    }

    /// Parts a board into the selected cells and all the others.
    pub async fn part(&self, board: &Snapshot, ctx: &JobContext) -> Result<Selected, Message> {
        let area = self.area();
        let footprint = Footprint::new(area, board.world);
        let covered = footprint.covered(&board.cells, ctx).await?;
        let (mut own, mut beneath) = (None, Grid::default());
        if let Some(laid) = &self.laid {
            if board.with_cells(laid.beneath.clone()).cells_with(&footprint.lay(&laid.own)?)?
                == covered
            {
                own = Some(laid.own.clone());
                beneath = laid.beneath.clone();
            } else if !laid.beneath.is_empty() {
                beneath = laid.beneath_now(&footprint, &covered, board)?;
            }
        }
        let cells = match own {
            Some(own) => own,
            None => footprint.lift(&covered.without(beneath.occupied())?, ctx).await?,
        };
        let rest =
            board.cells.without_in_slices(covered.occupied(), ctx).await?.overlaid(&beneath)?;
        let piece = Piece { cells, size: [area.width(), area.height()] };
        Ok(Selected { piece, area, rest: Snapshot { cells: rest, ..board.clone() } })
    }
}

impl Start {
    fn followed(&self, life: &Life) -> Option<Selection> {
        let own = found_on(&self.cells_at(life)?, &life.snapshot())?;
        // Where it set out it may share cells with what it was put down over.
        if *life.generation() == self.alone.generation {
            return Some(Selection { laid: Some(self.laid.clone()), ..Selection::of(self.area) });
        }
        Some(Selection::of_cells(&own, life, self.area)?.0)
    }

    /// Its cells in the generation on show, if nothing has disturbed them.
    fn cells_at(&self, life: &Life) -> Option<Grid> {
        let (alone, generation) = (&self.alone, life.generation());
        let is_small = life.population() <= MAX_FOLLOWED_CELLS || *generation == alone.generation;
        if !is_small || life.world() != alone.world {
            return None;
        }
        if *generation < alone.generation {
            return self.earlier_cells(generation);
        }
        Some(followed_part(predict_within(FOLLOWING_WORK, alone, generation)?, &self.laid.own))
    }

    fn earlier_cells(&self, generation: &Generation) -> Option<Grid> {
        let plane =
            Snapshot { cells: self.laid.own.clone(), world: World::INFINITE, ..self.alone.clone() };
        let gap = (&plane.generation - generation).to_u32().map(u64::from)?;
        let (phase, back) = wind_back(&plane, gap, CYCLE_EFFORT)?;
        let cells = followed_part(phase, &self.laid.own);
        let cells = cells.moved(self.area.corner() - back).ok()?.to_vec().into_iter();
        cells.map(|(cell, state)| Some((self.alone.world.cell_at(cell)?, state))).collect()
    }
}

impl Laid {
    /// Which of the `covered` cells are not the selection's own, now that the game has moved on.
    fn beneath_now(
        &self,
        footprint: &Footprint,
        covered: &Grid,
        board: &Snapshot,
    ) -> Result<Grid, Message> {
        let (cells, generation) = (footprint.lay(&self.own)?, self.generation.clone());
        let alone = predict(&Snapshot { cells, generation, ..board.clone() }, &board.generation);
        if let Some(own) = alone.and_then(|state| found_on(&followed_part(state, &self.own), board))
        {
            return Ok(covered.without(own.occupied())?);
        }
        // The two have met, or it is too long ago to tell. What has stayed put is still left alone.
        let has_stayed = covered.only(self.beneath.occupied())? == self.beneath;
        Ok(if has_stayed { self.beneath.clone() } else { Grid::default() })
    }
}

/// What has become of a selection's `own` cells. If those were all alive, their trail stays behind.
fn followed_part(later: Snapshot, own: &Grid) -> Grid {
    if later.rule.marks().is_some() && own.live_under(&later.rule) == own.occupied() {
        later.live().clone().into()
    } else {
        later.cells
    }
}

/// These cells as the board has them, if it has them all. Their marks may differ.
fn found_on(cells: &Grid, board: &Snapshot) -> Option<Grid> {
    let (found, rule) = (board.cells.only(cells.occupied()).ok()?, &board.rule);
    let is_same = match rule.marks() {
        Some(_) => {
            found.occupied() == cells.occupied() && found.live_under(rule) == cells.live_under(rule)
        }
        None => found == *cells,
    };
    is_same.then_some(found)
}
