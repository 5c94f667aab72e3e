//! Paper has the board, its title and a puzzle's task, on one sheet.

use browser::{Engine, Page, e2e_tests, json};

e2e_tests![one_sheet_has_the_whole_board_and_its_words_and_no_button];

/// Notes what is on show while the page is laid out for paper.
const WATCH: &str = "matchMedia('print').onchange = ({ matches }) => {
    if (!matches) return;
    const boxes = selector => [...document.querySelectorAll(selector)].map(it => it.getBoundingClientRect());
    const [[stage], parts] = [boxes('#stage'), boxes('#board:not([data-cube]), [data-cube] tbody')];
    const [left, top] = ['left', 'top'].map(side => Math.min(...parts.map(it => it[side])));
    const [right, bottom] = ['right', 'bottom'].map(side => Math.max(...parts.map(it => it[side])));
    const lines = document.getElementById('lines');
    globalThis.paper = {
      text: document.body.innerText.trim(),
      buttons: [...document.querySelectorAll('button, .button, select')].filter(it => it.checkVisibility()).length,
      masks: ['::before', '::after'].filter(part => lines.checkVisibility() && getComputedStyle(lines, part).maskImage != 'none').length,
      isWhole: left >= stage.left && right <= stage.right && top >= stage.top && bottom <= stage.bottom,
      isLarge: Math.max(right - left, bottom - top) > 600,
    };
  }";

fn one_sheet_has_the_whole_board_and_its_words_and_no_button(page: &Page) {
    // Only Chromium lays out for paper the very page that scripts see.
    if page.engine() != Engine::Chromium {
        return;
    }
    for (width, height) in [(1920, 1080), (390, 844)] {
        for (fragment, start, part) in [
            ("pattern=%23N Three%0A3o!", "Three", "Population 3"),
            ("pattern=3o2000b3o!", "Checkbox Life", "Population 6"),
            ("pattern=x=1,y=1,rule=B3/S23:cube6%0Ao!", "Checkbox Life", "Population 1"),
            ("puzzle=step", "9 of 20", "This is a glider."),
        ] {
            let page = page.stranger();
            page.viewport(width, height);
            page.open(&format!("index.html#{fragment}"));
            page.open_panel("learn");
            let cells = page.count("#grid input");
            page.eval(WATCH);
            assert_eq!(page.print(), 1, "{fragment}");
            let text = page.eval("paper.text").as_str().unwrap().to_owned();
            assert!(
                text.contains(start) && text.contains(part) && !text.contains("Patterns"),
                "{text}"
            );
            let found = page.eval("[paper.buttons, paper.masks, paper.isWhole, paper.isLarge]");
            assert_eq!(found, json!([0, 0, true, true]), "{fragment}, {width} by {height}");
            page.wait_for_paint();
            assert_eq!(page.count("#grid input"), cells);
        }
    }
}
