//! Bounded grids as Golly defines them, written apart from `World`.

use super::Set;

/// How the edges are joined, with the shift along the width and along the height.
#[derive(Clone, Copy, Debug)]
pub enum Joins {
    Plane,
    Torus(i64, i64),
    /// The top and bottom are twisted.
    KleinAcross(i64),
    /// The left and right are twisted.
    KleinDown(i64),
    Cross,
    Sphere,
}

/// A side of 0 is endless.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    pub joins: Joins,
    pub width: i64,
    pub height: i64,
}

impl Grid {
    pub const INFINITE: Self = Self { joins: Joins::Plane, width: 0, height: 0 };

    pub fn suffix(self) -> String {
        let (w, h) = (self.width, self.height);
        let shift = |s: i64| if s == 0 { String::new() } else { format!("{s:+}") };
        match self.joins {
            Joins::Plane => format!("P{w},{h}"),
            Joins::Torus(across, down) => format!("T{w}{},{h}{}", shift(across), shift(down)),
            Joins::KleinAcross(s) => format!("K{w}*{},{h}", shift(s)),
            Joins::KleinDown(s) => format!("K{w},{h}*{}", shift(s)),
            Joins::Cross => format!("C{w},{h}"),
            Joins::Sphere => format!("S{w}"),
        }
    }

    pub fn contains(self, (u, v): (i64, i64)) -> bool {
        past(u, self.width) == 0 && past(v, self.height) == 0
    }

    /// The cell that a place inside or just outside stands for.
    pub fn cell_at(self, u: i64, v: i64) -> Option<(i64, i64)> {
        let (w, h) = (self.width, self.height);
        let (beside, beyond) = (past(u, w), past(v, h));
        let flip = |at: i64, side: i64, shift: i64, crossed: i64| match crossed {
            0 => at,
            _ if shift != 0 && side % 2 == 0 => side - 2 - at,
            _ => side - 1 - at,
        };
        let (u, v) = match self.joins {
            _ if self.contains((u, v)) => (u, v),
            Joins::Plane => return None,
            Joins::Torus(across, down) => (u + across * beyond, v + down * beside),
            Joins::KleinAcross(shift) => (flip(u, w, shift, beyond), v),
            Joins::KleinDown(shift) => (u, flip(v, h, shift, beside)),
            Joins::Cross => (flip(u, w, 0, beyond), flip(v, h, 0, beside)),
            Joins::Sphere if beside * beyond != 0 => (u.clamp(0, w - 1), v.clamp(0, h - 1)),
            Joins::Sphere => (v.clamp(0, h - 1), u.clamp(0, w - 1)),
        };
        Some((u.checked_rem_euclid(w).unwrap_or(u), v.checked_rem_euclid(h).unwrap_or(v)))
    }

    /// Every cell that is, or is next to, one of `cells` or a place that stands for one.
    pub fn near(self, cells: &Set) -> Set {
        let (w, h) = (self.width, self.height);
        let shift = match self.joins {
            Joins::Torus(across, down) => across + down,
            _ => 0,
        };
        // An edge may be too long to go along. A place on it can only stand for a cell that is as
        // far along some edge, counted from either end, give or take the shift.
        let mut rim = vec![(-1, -1), (w, -1), (-1, h), (w, h)];
        for &(x, y) in cells {
            if (w == 0 || (1..w - 1).contains(&x)) && (h == 0 || (1..h - 1).contains(&y)) {
                continue;
            }
            for u in [x, y, x + shift, x - shift, w - 1 - x, w - 2 - x] {
                let u = u.checked_rem_euclid(w).unwrap_or(u);
                rim.extend([(u, -1), (u, h)]);
            }
            for v in [y, x, y + shift, y - shift, h - 1 - y, h - 2 - y] {
                let v = v.checked_rem_euclid(h).unwrap_or(v);
                rim.extend([(-1, v), (w, v)]);
            }
        }
        rim.retain(|&(u, v)| self.cell_at(u, v).is_some_and(|cell| cells.contains(&cell)));
        let around = |&(u, v): &(i64, i64)| (0..9).map(move |i| (u + i % 3 - 1, v + i / 3 - 1));
        cells.iter().chain(&rim).flat_map(around).filter(|&cell| self.contains(cell)).collect()
    }

    /// The corners, a place on each edge, and the places that those are joined to.
    pub fn edge_spots(self, along: i64) -> Vec<(i64, i64)> {
        let (w, h) = (self.width, self.height);
        // An endless edge has its places all over the plane.
        let [u, v] =
            [w, h].map(|side| along.checked_rem(side).unwrap_or(along >> (2 + along % 62)));
        let outside =
            [(-1, -1), (w, -1), (-1, h), (w, h), (u, -1), (u / 2, h), (-1, v), (w, v / 3)];
        let joined = outside.into_iter().filter_map(|(u, v)| self.cell_at(u, v));
        joined.chain(outside).collect()
    }
}

/// -1 before the first cell of a side, 1 after the last, and otherwise 0.
fn past(at: i64, side: i64) -> i64 {
    if side == 0 { 0 } else { i64::from(at >= side) - i64::from(at < 0) }
}

/// One world of each way of joining edges.
pub fn every_grid(width: i64, height: i64, shift: i64) -> [Grid; 10] {
    use Joins::{Cross, KleinAcross, KleinDown, Plane, Sphere, Torus};
    let tori = [Torus(0, 0), Torus(shift, 0), Torus(0, shift)];
    let bottles = [KleinAcross(0), KleinAcross(shift), KleinDown(0), KleinDown(shift)];
    let all = [&tori[..], &bottles, &[Plane, Cross]].concat();
    std::array::from_fn(|index| match all.get(index) {
        Some(&joins) => Grid { joins, width, height },
        None => Grid { joins: Sphere, width, height: width },
    })
}
