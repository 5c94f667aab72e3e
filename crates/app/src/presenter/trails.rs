//! The marks that cells leave for a few generations after they die.

use std::rc::Rc;

use life::{Picture, Point, Window};

/// A trail starts at full strength, and loses this much in each generation.
const FADE: u8 = 20;

/// However many generations one frame covers, a trail fades as for at most this many.
const MAX_FADES: u8 = 4;

/// For each dot of a picture, how lately it was alive: 255 for a moment ago, down to 0.
pub type Trails = Rc<[u8]>;

/// The trails of `after`, which is so many `generations` later than `before`.
pub fn carried_on(trails: &[u8], before: &Picture, after: &Picture, generations: u8) -> Trails {
    let (old, new) = (before.window(), after.window());
    let mut carried = vec![0; after.dots().len()];
    if old.scale != new.scale || trails.is_empty() {
        return carried.into();
    }
    let fade = FADE * generations.min(MAX_FADES);
    // Counted in dots, the new window finds its place for each dot of the old.
    let dots = Window { scale: 0, ..new };
    for (index, (&was_alive, &trail)) in before.dots().iter().zip(trails).enumerate() {
        let strength =
            if was_alive && generations > 0 { u8::MAX } else { trail.saturating_sub(fade) };
        if strength == 0 {
            continue;
        }
        let dot = Point::new((index % old.columns) as i64, (index / old.columns) as i64);
        if let Some(place) = dots.index_of(old.corner + dot)
            && !after.dots()[place]
        {
            carried[place] = strength;
        }
    }
    carried.into()
}
