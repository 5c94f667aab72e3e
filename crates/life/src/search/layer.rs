//! One generation of a search as literals, and the clauses that lead to the next.

use batsat::Lit;

use super::allowance::Stop;
use super::formula::Formula;
use super::transition::{Seen, Transition};
use crate::{Cells, Point, Rect, World};

#[derive(Clone, Default)]
pub struct Layer {
    /// In reading order.
    pub lits: Vec<(Point, Lit)>,
    /// The live cells among those that have no literal.
    pub rest: Cells,
}

impl Layer {
    pub fn get(&self, formula: &Formula, cell: Point) -> Lit {
        match self.lits.binary_search_by_key(&cell.reading_order(), |it| it.0.reading_order()) {
            Ok(at) => self.lits[at].1,
            Err(_) => formula.constant(self.rest.contains(cell)),
        }
    }

    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.lits.iter().map(|it| it.0)
    }

    /// The cells whose literals are true in the solver's answer.
    pub fn live(&self, formula: &Formula) -> Cells {
        self.lits.iter().filter(|it| formula.value(it.1)).map(|it| it.0).collect()
    }
}

/// A rule in a world.
pub struct Stepper {
    pub world: World,
    pub transition: Transition,
}

impl Stepper {
    /// The cells that the rule looks at for this one, in the order of the transition's steps.
    pub fn around(&self, cell: Point) -> impl Iterator<Item = Option<Point>> {
        self.transition.steps.iter().map(move |&step| self.world.neighbour(cell, step))
    }

    /// The generation after `from`. It is as `given` says, except where it `is_free`. Away from the
    /// literals of both, the rest of `from` must become the rest of `given` by itself.
    pub async fn step(
        &self,
        formula: &mut Formula<'_>,
        generation: usize,
        from: &Layer,
        given: &Layer,
        is_free: &dyn Fn(Point) -> bool,
    ) -> Result<Layer, Stop> {
        let reached =
            from.cells().flat_map(|cell| self.around(cell)).flatten().chain(given.cells());
        let mut next = Layer { lits: Vec::new(), rest: given.rest.clone() };
        let (mut seen, mut block) = (Seen::default(), Vec::new());
        for cell in Cells::from_iter(reached).to_vec() {
            let dead = formula.constant(false);
            block.clear();
            block.extend(self.around(cell).map(|it| it.map_or(dead, |it| from.get(formula, it))));
            let given = (!is_free(cell)).then(|| given.get(formula, cell));
            let lit = self.transition.next(formula, &mut seen, generation, &block, given);
            if lit != formula.constant(next.rest.contains(cell)) {
                next.lits.push((cell, lit));
            }
            formula.pause().await?;
        }
        Ok(next)
    }
}

/// The cells of an area by rows or by columns, and maybe from the right or from the bottom.
pub fn sweep_order(area: Rect, by_rows: bool, flips: [bool; 2]) -> impl Iterator<Item = Point> {
    let (width, height) = (area.width() as i64, area.height() as i64);
    (0..width * height).map(move |at| {
        let (x, y) = if by_rows { (at % width, at / width) } else { (at / height, at % height) };
        let x = if flips[0] { area.right - 1 - x } else { area.left + x };
        Point::new(x, if flips[1] { area.bottom - 1 - y } else { area.top + y })
    })
}
