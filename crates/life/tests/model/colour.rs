//! Ages, trails, the fullness of a dot, and the themes' contrast.

use life::{Ages, Colour, Life, Point, Rect, Shade, Snapshot, Theme, Window, World};

use crate::support::*;

fn shades(ages: &Ages) -> Vec<Shade> {
    ages.shades().iter().map(|&number| Shade::numbered(number)).collect()
}

/// Straight from WCAG 2.
fn contrast(one: Colour, other: Colour) -> f64 {
    let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    let [one, other] = [one, other].map(|colour| {
        let [red, green, blue] = colour.map(|channel| linear(f64::from(channel) / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn in_every_theme_a_live_cell_stands_out_and_a_dead_one_does_not() {
    for theme in Theme::ALL {
        let is_dead = |shade: &Shade| matches!(shade, Shade::Paper | Shade::Trail(_));
        let (dead, alive): (Vec<_>, Vec<_>) = Shade::all().partition(is_dead);
        for &shade in &alive {
            let colour = theme.colour(shade);
            assert!(contrast(colour, theme.paper()) >= 4.5, "{theme:?} {shade:?}");
            for &trail in &dead {
                assert!(contrast(colour, theme.colour(trail)) >= 3.0, "{theme:?} {shade:?}");
            }
        }
        for &trail in &dead {
            assert!(contrast(theme.colour(trail), theme.paper()) <= 1.7, "{theme:?} {trail:?}");
        }
        let [sparse, half, full] =
            [0.0, 0.5, 1.0].map(|it| contrast(theme.colour(Shade::Crowd(it)), theme.paper()));
        assert!(sparse < half && half < full, "{theme:?}");
    }
}

#[test]
fn a_shade_counts_the_generations_since_a_birth_or_a_death_while_the_window_moves() {
    let mut past = vec![soup(20, 20, seed_from(1))];
    let window_at = |time: i64| Window::of(Rect::at(Point::new(-time / 9, time / 20), 24, 20));
    let mut ages = Ages::new(&cells(&past[0]).picture(window_at(0)));
    for time in 1..90 {
        let everywhere = moved(grid(80, 80), (-30, -30));
        past.push(reference_step(&past[past.len() - 1], everywhere, |x, y| Some((x, y)), conway));
        let window = window_at(time);
        ages.advance(&cells(&past[past.len() - 1]).picture(window), 1);
        // These cells have been in view all along.
        for (x, y) in moved(grid(14, 15), (0, 5)) {
            let is_alive = past[past.len() - 1].contains(&(x, y));
            let since = past.iter().rev().position(|it| it.contains(&(x, y)) != is_alive);
            let expected = match (is_alive, since.map(|it| it as f32 - 1.0)) {
                (true, age) => Shade::Alive(age.unwrap_or(11.0).min(11.0) / 11.0),
                (false, Some(age)) if age < 40.0 => Shade::Trail((40.0 - age) / 40.0),
                (false, _) => Shade::Paper,
            };
            let shade = ages.shades()[window.index_of(Point::new(x, y)).unwrap()];
            assert_eq!(Shade::numbered(shade), expected, "{x}, {y} in generation {time}");
        }
    }
}

#[test]
fn an_edit_leaves_no_trail_and_makes_no_newborn() {
    let window = Window::of(Rect::at(Point::ORIGIN, 2, 1));
    let mut ages = Ages::new(&cells(&[(0, 0)].into()).picture(window));
    ages.advance(&cells(&[(1, 0)].into()).picture(window), 0);
    assert_eq!(shades(&ages), [Shade::Paper, Shade::Alive(1.0)]);
}

#[test]
fn far_out_a_shade_tells_how_full_the_dot_is_on_every_engine() {
    let mut alive = soups(&[(-40, 10), (70, -3)], 50, seed_from(2));
    alive.extend(moved(grid(64, 64), (128, 128)));
    let conway = Snapshot::new(cells(&alive), World::INFINITE);
    let larger = Snapshot { rule: "R2,C2,S6-9,B7-8".parse().unwrap(), ..conway.clone() };
    let mut games = on_every_engine(&conway);
    games.push(Life::new(&larger).unwrap());
    for mut life in games {
        for _ in 0..2 {
            // After a step, the picture comes from the engine until the cells are asked for.
            let window = |scale: u32| Window {
                corner: Point::new(-256 >> scale, -256 >> scale),
                columns: 512 >> scale,
                rows: 512 >> scale,
                scale,
            };
            let pictures = Vec::from_iter((1..=8).map(|scale| life.picture(window(scale))));
            let alive = set(life.live());
            for picture in pictures {
                let window = picture.window();
                let mut counts = vec![0.0f32; picture.dots().len()];
                for &(x, y) in &alive {
                    counts[window.index_of(Point::new(x, y)).unwrap()] += 1.0;
                }
                let expected = counts.iter().map(|&count| match count {
                    0.0 => Shade::Paper,
                    _ => Shade::Crowd(
                        (count.sqrt() / (1 << window.scale) as f32 * 9.0).round() / 9.0,
                    ),
                });
                assert!(shades(&Ages::new(&picture)).into_iter().eq(expected), "{window:?}");
            }
            life.step().unwrap();
        }
    }
}
