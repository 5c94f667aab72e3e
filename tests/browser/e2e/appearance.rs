//! What the stylesheet promises: sizes, states, contrast and motion.

use browser::{Media, Page, Pointer, e2e_tests, json};

e2e_tests![
    the_board_is_centred_and_as_large_as_its_room,
    plain_cells_are_black_and_white_and_one_click_away,
    a_cell_shows_its_age_in_every_theme_and_on_a_cube,
    far_out_a_fuller_dot_is_darker,
    buttons_are_green_and_show_hover_press_and_disabled,
    autoplay_looks_like_a_button_that_stays_pressed,
    text_has_aa_contrast,
    the_focus_ring_shows_on_live_and_dead_cells,
    births_flash_green_and_deaths_red,
    nothing_flashes_on_load,
    nothing_flashes_under_reduced_motion,
    flashes_shorten_with_speed_and_stop_when_they_would_flicker,
    only_next_and_autoplay_are_green,
    a_live_cell_shows_its_tick_where_that_can_be_seen,
    trails_lie_under_the_table_and_the_overview,
    the_overview_follows_the_colour_scheme,
];

const AUTOPLAY: &str = "label[for=autoplay]";

type Colour = [f64; 3];

fn rgb(css: &str) -> Colour {
    let numbers = css.split(['(', ',', ')']).filter_map(|part| part.trim().parse().ok());
    numbers.collect::<Vec<f64>>().try_into().unwrap_or_else(|_| panic!("{css} is not opaque"))
}

/// The colour behind an element's content, once any flash has ended.
fn background(page: &Page, selector: &str) -> Colour {
    let colour = page.eval_on(
        selector,
        "document.getAnimations().forEach(animation => animation.finish());
         const colour = node => getComputedStyle(node).backgroundColor;
         let node = it;
         while (colour(node) == 'rgba(0, 0, 0, 0)') node = node.parentElement;
         colour(node)",
    );
    rgb(colour.as_str().unwrap())
}

/// The contrast ratio of WCAG 2.
fn contrast(a: Colour, b: Colour) -> f64 {
    let linear = |c: f64| if c <= 0.04045 { c / 12.92 } else { ((c + 0.055) / 1.055).powf(2.4) };
    let [a, b] = [a, b].map(|colour| {
        let [red, green, blue] = colour.map(|channel| linear(channel / 255.0));
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    a.max(b) / a.min(b)
}

fn is_green([red, green, blue]: Colour) -> bool {
    green > 1.3 * red.max(blue)
}

fn is_red([red, green, blue]: Colour) -> bool {
    red > 1.3 * green.max(blue)
}

fn the_board_is_centred_and_as_large_as_its_room(page: &Page) {
    assert_eq!(page.style(&page.cell(5, 5), "appearance"), "none");
    for (width, height, least) in [(1366, 768, 48), (1920, 1080, 72), (390, 844, 31)] {
        page.viewport(width, height);
        let (first, last, side) =
            (page.cell_centre(0, 0), page.cell_centre(11, 11), page.cell_size());
        assert_eq!((last.0 - first.0, last.1 - first.1), (11 * side, 11 * side));
        assert!(side >= least, "{side} pixels in {width} by {height}");
        assert!((first.0 + last.0 - 2 * page.centre("#viewport").0).abs() <= 2);
    }
    assert!(page.style("body", "font-family").ends_with("sans-serif"));
}

fn choose_theme(page: &Page, name: &str) {
    page.open_panel("view");
    page.click(&format!("#theme label:has([value={name}])"));
}

/// The colour of a dot on a canvas, and its opacity.
fn dot(page: &Page, canvas: &str, x: usize, y: usize) -> (Colour, f64) {
    let data = page
        .eval_on(canvas, &format!("[...it.getContext('2d').getImageData({x}, {y}, 1, 1).data]"));
    ([0, 1, 2].map(|index| data[index].as_f64().unwrap()), data[3].as_f64().unwrap())
}

/// What is seen of a box: the canvas under it, unless the box has a colour of its own.
fn cell_colour(page: &Page, x: usize, y: usize) -> Colour {
    let is_clear = page.style(&page.cell(x, y), "background-color") == "rgba(0, 0, 0, 0)";
    match (is_clear && page.has("#shades:not([hidden])")).then(|| dot(page, "#shades", x, y)) {
        Some((colour, 255.0)) => colour,
        _ => background(page, &page.cell(x, y)),
    }
}

fn plain_cells_are_black_and_white_and_one_click_away(page: &Page) {
    page.prefer(&[Media::Light]);
    page.draw(0, 1, "###");
    page.click("#next");
    // A newborn, an old cell, one that has just died and one that never lived.
    let cells = || [(1, 0), (1, 1), (0, 1), (5, 5)].map(|(x, y)| cell_colour(page, x, y));
    let (black, white) = ([0.0; 3], [255.0; 3]);
    choose_theme(page, "light");
    assert_eq!(cells(), [black, black, white, white]);
    choose_theme(page, "dark");
    page.reload();
    assert_eq!(cells(), [white, white, black, black]);

    // The row that has the focus must not rise over the gaps between its boxes.
    page.focus(&page.cell(1, 1));
    assert_eq!(page.style("#grid tr:focus-within", "z-index"), "auto");
    let has_grid = || page.eval_on("#lines", "getComputedStyle(it, '::after').content != 'none'");
    assert_eq!(has_grid(), true);
    page.open_panel("view");
    page.click("#grid-lines");
    assert_eq!(has_grid(), false);

    choose_theme(page, "fire");
    page.prefer(&[Media::ForcedColours]);
    let [newborn, old, died, empty] = cells();
    assert!(newborn == old && died == empty && contrast(old, empty) > 15.0);
}

fn a_cell_shows_its_age_in_every_theme_and_on_a_cube(page: &Page) {
    page.draw(2, 3, "###");
    page.click("#next");
    for theme in ["day", "night", "fire", "neon", "candy"] {
        choose_theme(page, theme);
        let [newborn, old, died, paper] =
            [(3, 2), (3, 3), (2, 3), (9, 9)].map(|(x, y)| cell_colour(page, x, y));
        assert!(newborn != old && died != paper, "{theme}");
        for alive in [newborn, old] {
            assert!(contrast(alive, paper) >= 4.5 && contrast(alive, died) >= 3.0, "{theme}");
        }
    }
    page.open_panel("world");
    page.choose("#world", "Cube");
    page.click("#next");
    let colours = page.eval(
        "[':checked', ':not(:checked)'].map(state => new Set(
           [...document.querySelectorAll('#grid input' + state)]
             .map(it => getComputedStyle(it).backgroundColor)).size)",
    );
    assert_eq!(colours, json!([2, 2]));
}

fn far_out_a_fuller_dot_is_darker(page: &Page) {
    page.load((4000, 4000), 0, 0, &["###########.....#"; 8].join(" "));
    choose_theme(page, "light");
    page.click("#fit");
    // A dot covers 8 by 8 cells. These hold 64, 24 and 8 live ones.
    let [full, half, sparse] = [0, 1, 2].map(|x| dot(page, "#overview", x, 0).1);
    assert!(full == 255.0 && half < full && sparse < half && sparse > 128.0, "{half} {sparse}");
}

fn buttons_are_green_and_show_hover_press_and_disabled(page: &Page) {
    page.draw(4, 5, "###");
    let resting = background(page, "#next");
    page.hover("#next");
    let hovered = background(page, "#next");
    assert!(is_green(resting) && is_green(hovered) && hovered != resting);
    page.dragging(Pointer::Mouse, &[page.centre("#next")], || {
        assert!(![resting, hovered].contains(&background(page, "#next")));
    });
    page.click(AUTOPLAY);
    let [red, green, blue] = background(page, "#next");
    assert!((red - green).abs() < 12.0 && (blue - green).abs() < 12.0, "Next is not grey");
    assert_eq!(page.style("#next", "cursor"), "not-allowed");

    let height = || page.eval_on("#next", "it.offsetHeight").as_f64().unwrap();
    let before = height();
    page.eval("document.documentElement.style.fontSize = '200%'");
    assert!(height() > 1.8 * before, "the button does not grow with the text");
}

fn autoplay_looks_like_a_button_that_stays_pressed(page: &Page) {
    page.draw(4, 5, "###");
    assert_eq!(page.eval_on("#autoplay", "it.offsetWidth <= 1 && it.offsetHeight <= 1"), true);
    let resting = background(page, AUTOPLAY);
    assert_eq!(resting, background(page, "#next"));
    page.focus("#next");
    assert_eq!(page.style(AUTOPLAY, "outline-style"), "none");
    page.press("Tab Space");
    assert_eq!(page.style(AUTOPLAY, "outline-style"), "solid");
    assert_ne!(background(page, AUTOPLAY), resting);
    page.press("Space");
    assert_eq!(background(page, AUTOPLAY), resting);
}

fn text_has_aa_contrast(page: &Page) {
    page.draw(4, 5, "###");
    for scheme in [Media::Light, Media::Dark] {
        page.prefer(&[scheme]);
        for state in ["off", "on"] {
            for selector in ["h1", "#next", AUTOPLAY, ".status", "#generation", "#hint", "#problem"]
            {
                let ratio =
                    contrast(rgb(&page.style(selector, "color")), background(page, selector));
                assert!(ratio >= 4.5, "{selector}, {scheme:?}, Autoplay {state}: {ratio}");
            }
            page.click(AUTOPLAY);
        }
    }
}

fn the_focus_ring_shows_on_live_and_dead_cells(page: &Page) {
    page.press("Tab");
    let cell = page.cell(0, 0);
    for scheme in [Media::Light, Media::Dark] {
        page.prefer(&[scheme]);
        for state in ["dead", "alive"] {
            assert_eq!(page.style(&cell, "outline-style"), "solid");
            let mut rings = vec![rgb(&page.style(&cell, "outline-color"))];
            let shadow = page.style(&cell, "box-shadow");
            rings.extend(shadow.split_once(')').map(|(colour, _)| rgb(colour)));
            let shows = rings.iter().any(|&ring| contrast(ring, cell_colour(page, 0, 0)) >= 3.0);
            assert!(shows, "no ring stands out on a {state} cell, {scheme:?}");
            page.press("Space");
        }
    }
    assert_eq!(page.style(&page.cell(1, 0), "outline-style"), "none");
}

/// Reloads with each flash held at its first frame, so that a slow machine cannot miss it. Only a
/// plain theme has any.
fn hold_flashes(page: &Page) {
    choose_theme(page, "light");
    page.preload(
        "const sheet = new CSSStyleSheet();
         sheet.replaceSync('* { animation-play-state: paused !important }');
         document.adoptedStyleSheets = [sheet];",
    );
    page.reload();
}

fn flashes(page: &Page) -> browser::Value {
    page.eval("document.getAnimations().map(flash => flash.effect.getTiming().duration)")
}

fn births_flash_green_and_deaths_red(page: &Page) {
    let colour = |x, y| rgb(&page.style(&page.cell(x, y), "background-color"));
    hold_flashes(page);
    page.draw(0, 1, "###");
    for (born, died) in [((1, 0), (0, 1)), ((0, 1), (1, 0)), ((1, 0), (0, 1))] {
        page.click("#next");
        assert_eq!([page.count(".born:checked"), page.count(".died:not(:checked)")], [2, 2]);
        assert_eq!(flashes(page), json!([500, 500, 500, 500]));
        assert!(is_green(colour(born.0, born.1)) && is_red(colour(died.0, died.1)));
        page.eval("document.getAnimations().forEach(flash => flash.finish())");
    }
}

fn nothing_flashes_on_load(page: &Page) {
    page.draw(4, 5, "###");
    page.click("#next");
    hold_flashes(page);
    assert_eq!(flashes(page), json!([]));
}

fn nothing_flashes_under_reduced_motion(page: &Page) {
    hold_flashes(page);
    page.prefer(&[Media::ReducedMotion]);
    page.draw(4, 5, "###");
    page.click("#next");
    page.assert_board(5, 4, "# # #");
    assert_eq!(flashes(page), json!([]));
}

fn flashes_shorten_with_speed_and_stop_when_they_would_flicker(page: &Page) {
    page.load((12, 12), 4, 5, "###");
    hold_flashes(page);
    page.stop_clock();
    page.click(AUTOPLAY);
    page.focus("#speed");
    page.press("Right Right Right");
    page.pass_time(200);
    assert_eq!(flashes(page), json!([200, 200, 200, 200]));
    page.press("Right Right");
    page.pass_time(70);
    assert_eq!((page.text("#generation"), flashes(page)), ("3".into(), json!([])));

    page.load((25, 25), 0, 0, &vec!["#".repeat(25); 25].join(" "));
    page.click("#next");
    assert_eq!((page.text("#population"), flashes(page)), ("4".into(), json!([])));
}

fn only_next_and_autoplay_are_green(page: &Page) {
    let green = page.eval(
        "[...document.querySelectorAll('button, label')].filter(it => {
           const [red, green, blue] = getComputedStyle(it).backgroundColor.match(/\\d+/g);
           return green > 1.3 * Math.max(red, blue);
         }).map(it => it.textContent)",
    );
    assert_eq!(green, json!(["Next", "Autoplay"]));
}

fn a_live_cell_shows_its_tick_where_that_can_be_seen(page: &Page) {
    let has_tick = |x| page.style(&page.cell(x, 0), "background-image") != "none";
    page.click_cell(0, 0);
    assert!(has_tick(0) && !has_tick(1));
    page.load((60, 60), 0, 0, "#");
    assert!(page.cell_size() <= 12 && !has_tick(0));
}

fn trails_lie_under_the_table_and_the_overview(page: &Page) {
    let marks = "const { data } = it.getContext('2d').getImageData(0, 0, it.width, it.height);
                 [...Array(data.length / 4).keys()].filter(i => data[4 * i + 3])
                   .map(i => [i % it.width, Math.floor(i / it.width)]).join(' ')";
    let place = |selector| page.eval_on(selector, "it.getBoundingClientRect()");
    page.prefer(&[Media::ReducedMotion]);
    page.load((300, 300), 1, 2, "###");
    page.click("#next");
    assert_eq!(page.eval_on("#shades", marks), "2,1 1,2 2,2 3,2 2,3");
    assert_eq!(place("#shades"), place("#grid"));
    page.click("#fit");
    assert!(page.has("#shades[hidden]") && page.has("#overview:not([hidden])"));
    assert_eq!(dot(page, "#overview", 1, 2).1, 255.0);
    page.open_panel("view");
    page.click("#trails");
    assert!(dot(page, "#overview", 1, 2).1 < 128.0);
}

fn the_overview_follows_the_colour_scheme(page: &Page) {
    page.load((400, 400), 0, 0, "#");
    page.click("#fit");
    for media in [Media::Dark, Media::Light, Media::ForcedColours] {
        page.prefer(&[media]);
        let ratio = contrast(dot(page, "#overview", 0, 0).0, background(page, "#overview"));
        assert!(ratio > 4.5, "{media:?}: {ratio}");
    }
}
