//! A cube in formats that know only flat worlds: its six faces, one below another, and a comment.

use crate::{About, Error, Pattern, Point, Snapshot, World};

const MARK: &str = "Cube, faces ULFRBD; side and first column and row:";

/// The same cells on the plane, with the comment that [`folded`] looks for. It gives their place,
/// since not every format does.
pub fn flattened(pattern: &Pattern) -> Option<Pattern> {
    let side = pattern.snapshot.world.cube()?.side();
    let Point { x, y } = pattern.snapshot.cells.bounds().unwrap_or_default().corner();
    let comments = format!("{MARK} {side} {x} {y}\n{}", pattern.about.comments).trim_end().into();
    Some(Pattern {
        snapshot: Snapshot { world: World::INFINITE, ..pattern.snapshot.clone() },
        about: About { comments, ..pattern.about.clone() },
    })
}

/// The cube that a pattern's comments say it is, or else the pattern as it is.
pub fn folded(mut pattern: Pattern) -> Result<Pattern, Error> {
    let read = |line: &str| {
        let numbers: Vec<u32> = line
            .trim()
            .strip_prefix(MARK)?
            .split_whitespace()
            .take(4)
            .map(|it| it.parse().ok())
            .collect::<Option<_>>()?;
        <[u32; 3]>::try_from(numbers).ok()
    };
    let lines = || pattern.about.comments.lines().enumerate();
    let Some((found, [side, x, y])) = lines().find_map(|(index, line)| Some((index, read(line)?)))
    else {
        return Ok(pattern);
    };
    let mut comments = String::new();
    for (_, line) in lines().filter(|(index, _)| *index != found) {
        comments.extend([line, "\n"]);
    }
    comments.pop();
    pattern.about.comments = comments;
    let world = World::new_cube(side.into())?;
    world.check_rule(&pattern.snapshot.rule)?;
    let cells = pattern.snapshot.cells.moved_to(Point::new(x.into(), y.into()))?;
    let corner = pattern.snapshot.cells.bounds().unwrap_or_default().corner();
    pattern.about.move_labels(Point::new(x.into(), y.into()) - corner);
    if cells.bounds().is_some_and(|bounds| !world.area().encloses(bounds)) {
        return Err(Error::CubeOverflows { side });
    }
    Ok(Pattern { snapshot: Snapshot { cells, world, ..pattern.snapshot }, ..pattern })
}
