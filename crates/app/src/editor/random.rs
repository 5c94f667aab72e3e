//! Random: where its soup goes, and putting it there.

use life::limits::DENSE_CELLS;
use life::{Cells, Face, Grid, Point, Rect, Snapshot, Symmetry, finish, seed_of};

use super::editing::Editing;
use super::state::Tool;
use crate::message::Message;
use crate::selection::{Footprint, Selection};
use crate::settings::Settings;
use crate::task::{Kind, Product, Soup, Task};

/// The side of a typed seed's soup in an endless world, unless the player has chosen one.
const SEEDED_SIDE: u64 = 32;

/// A world of up to this many cells is filled whole, however little of it is in view.
const SMALL_AREA: u128 = 160 * 160;

/// The longest side of a soup that fills the view.
const MAX_SIDE: u64 = 2048;

/// The highest state in a soup under a rule table. Each takes a pass of its own.
const MAX_STATE: u16 = 15;

impl Editing<'_> {
    /// The task of making a soup for the selection, or else for the board. A seed that `is_typed`
    /// must give the same soup on any screen, so then the view does not decide its size.
    pub fn random_task(
        &mut self,
        settings: &Settings,
        seed: &str,
        is_typed: bool,
    ) -> Result<Task, Message> {
        let (world, selection) =
            (self.life().world(), self.editor.selection().map(Selection::area));
        let areas = match selection {
            Some(area) if area.area() > DENSE_CELLS => {
                return Err(Message::SelectionTooLargeToFill { most: DENSE_CELLS });
            }
            Some(area) => vec![Rect::at(Point::ORIGIN, area.width(), area.height())],
            None => self.soup_areas(settings, is_typed),
        };
        let (density, symmetry) = (settings.density, settings.symmetry);
        let seed = seed_of(seed);
        // Under any other rule, the states above 1 come from those that are alive.
        let last = self.life().rule().table().map_or(1, |it| MAX_STATE.min(it.states() - 1)) as u8;
        Ok(Task::new(Kind::Random, async move |ctx| {
            let mut cells = Grid::default();
            for (area, index) in areas.into_iter().zip(0..) {
                let seed = seed.wrapping_add(index);
                let soup = Cells::symmetric_soup_in_slices(area, density, seed, symmetry, ctx);
                let soup = soup.await;
                cells = cells.overlaid_in_slices(&soup.clone().into(), ctx).await?;
                // Each state takes its share from all those before it, so that the shares are equal.
                for state in 2..=last {
                    let (share, seed) = (100 - 100 / state, seed ^ u64::from(state) << 32);
                    let kept = Cells::symmetric_soup_in_slices(area, share, seed, symmetry, ctx);
                    let taken = soup.without_in_slices(&kept.await, ctx).await?;
                    cells = cells.overlaid_in_slices(&Grid::filled(taken, state), ctx).await?;
                }
            }
            Ok(Product::Soup(Soup { cells, world, selection }))
        }))
    }

    /// Each gets a soup of its own, so that every face of a cube has the symmetry.
    fn soup_areas(&self, settings: &Settings, is_typed: bool) -> Vec<Rect> {
        let (world, in_view) = (self.life().world(), self.camera.area());
        let stage = world.stage();
        let most = if is_typed || in_view.encloses(stage) { DENSE_CELLS } else { SMALL_AREA };
        let [width, height] = match settings.soup_size {
            Some(side) => [side.into(); 2],
            None if is_typed && !world.is_finite() => [SEEDED_SIDE; 2],
            None if world.cube().is_none() && world.area().area() > most => {
                [in_view.width(), in_view.height()].map(|side| side.min(MAX_SIDE))
            }
            None => match world.cube() {
                Some(cube) if settings.symmetry != Symmetry::NONE => {
                    return Face::ALL.map(|face| cube.area(face)).to_vec();
                }
                _ => return vec![world.area()],
            },
        };
        let (width, height) = (width.min(stage.width()), height.min(stage.height()));
        let centre = if in_view.encloses(stage) { stage.centre() } else { in_view.centre() };
        let corners =
            Rect::at(stage.corner(), stage.width() - width + 1, stage.height() - height + 1);
        let corner = centre - Point::new(width as i64 / 2, height as i64 / 2);
        vec![Rect::at(corners.nearest(corner), width, height)]
    }

    /// Puts a soup on the board, unless a move in time has left the world that it was made for.
    pub fn start_soup(&mut self, soup: Soup) -> Result<(), Message> {
        if soup.world != self.life().world() {
            self.out.tell(Message::RandomGaveWay);
            return Ok(());
        }
        if let Some(area) = soup.selection {
            return self.fill(area, &soup.cells);
        }
        let is_in_view = soup.cells.bounds().is_none_or(|it| self.camera.area().encloses(it));
        self.game.start_over(soup.cells, self.ui_state())?;
        if !soup.world.is_finite() && !is_in_view {
            self.camera.fit_pattern(self.game.life());
        }
        Ok(())
    }

    /// Makes the cells of `area` those of a piece.
    fn fill(&mut self, area: Rect, piece: &Grid) -> Result<(), Message> {
        let board = self.life().snapshot();
        let footprint = Footprint::new(area, board.world);
        let covered = finish(async |ctx| footprint.covered(&board.cells, ctx).await)?;
        let cells = board.cells.without(covered.occupied())?.overlaid(&footprint.lay(piece)?)?;
        self.change(&Snapshot { cells, ..board })?;
        if self.editor.area() == Some(area) && self.editor.held().is_none() {
            self.editor.tool = Tool::Select(Selection::of(area));
        }
        self.out.announce(Message::SelectionFilled);
        Ok(())
    }
}
