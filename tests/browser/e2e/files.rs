//! Patterns on their way in and out.

use browser::{Page, e2e_tests};

e2e_tests![
    a_pattern_comes_in_by_picker_drop_paste_box_and_link,
    what_is_no_pattern_is_refused_and_the_board_stays,
    the_board_leaves_as_a_file_as_text_and_as_a_picture,
    a_long_copy_shows_progress_and_can_be_cancelled,
    a_copy_that_the_clipboard_refuses_as_late_takes_one_more_click,
];

const GLIDER: &str = "0 1 0\n0 0 1\n1 1 1";

fn cells(page: &Page) -> browser::Value {
    page.eval("lifePage.life.toString()")
}

fn a_pattern_comes_in_by_picker_drop_paste_box_and_link(page: &Page) {
    page.build_panel("world");
    let file = "#N <b>Ant</b>\r\n#O R&amp;D\r\n#C <img src=x>\r\n#C Two\r\n\
                x = 3, y = 3, rule = B36/S23\r\nbo$2bo$3o!";
    page.open_panel("patterns");
    for _ in 0..2 {
        page.click("#random");
        page.click("label[for=autoplay]");
        assert!(page.has("#about[hidden]"));
        page.pick_file_in("#open", "ant.rle", file.as_bytes());
        page.wait_for_text("#about-name", "<b>Ant</b>");
    }
    page.wait_for_text("#announcer", "Opened “<b>Ant</b>”");
    let about = ["name", "author", "comments"].map(|part| page.text(&format!("#about-{part}")));
    assert_eq!(about, ["<b>Ant</b>", "R&amp;D", "<img src=x>\nTwo"]);
    assert_eq!([page.value("#rule"), page.value("#world")], ["B36/S23", "infinite"]);
    assert!(page.has("#autoplay:not(:checked)") && page.count("#grid :checked") == 5);
    assert_eq!(cells(page), GLIDER);

    let utf16 = "\u{feff}OO\nO.\n".encode_utf16().flat_map(u16::to_le_bytes);
    page.drop_file("h1", "corner.cells", &Vec::from_iter(utf16));
    page.wait_for_text("#about-name", "corner.cells");
    assert_eq!(cells(page), "1 1\n1 0");

    page.paste("Look at this:\n[code]\nx = 3, y = 3\nbo$2bo$3o!\n[/code]");
    page.click("#offer");
    assert!(cells(page) == GLIDER && page.has("#about[hidden]"));
    page.open_text("xs4_33");
    assert_eq!(cells(page), "1 1\n1 1");
    page.open("index.html#pattern=x%20%3D%203%2C%20y%20%3D%203%0Abo%242bo%243o!");
    assert_eq!(cells(page), GLIDER);
}

fn what_is_no_pattern_is_refused_and_the_board_stays(page: &Page) {
    page.draw(4, 5, "###");
    page.pick_file("cat.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR");
    page.wait_for_text("#problem", "cannot open the picture “cat.png”");
    page.drop_file("#grid", "brain.rle", b"#C A ship\nx = 1, y = 1, rule = /2/3\nC!");
    page.wait_for_text("#problem", "brain.rle: Line 3: A cell has state 3");
    page.paste("eggs\nmilk");
    page.assert_says("#problem", "is not a pattern");
    page.open_text("99999999999o!");
    page.assert_says("#problem", "memory limit");
    assert_eq!(page.value("#paste"), "99999999999o!");
    page.assert_board(4, 5, "###");
}

fn the_board_leaves_as_a_file_as_text_and_as_a_picture(page: &Page) {
    page.open_text("#N My/ant\nx = 3, y = 3\nbo$2bo$3o!");
    page.open_panel("share");
    page.click("#copy-pattern");
    page.wait_for_text("#notice", "Pattern copied");
    assert!(page.clipboard().contains("x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!"));

    for (format, extension, start) in [
        ("Plaintext", "cells", "!Name: My/ant"),
        ("Life 1.06", "lif", "#Life 1.06"),
        ("Macrocell", "mc", "[M2]"),
        ("RLE", "rle", "#"),
    ] {
        page.choose("#format", format);
        let (name, bytes) = page.download("#download");
        assert!(name == format!("My-ant.{extension}") && bytes.starts_with(start.as_bytes()));
        assert_eq!(page.eval(&format!("`${{Life.parse(new Uint8Array({bytes:?}))}}`")), GLIDER);
    }
    for (kind, media_type) in [("svg", "image/svg+xml"), ("png", "image/png")] {
        let (name, bytes) = page.download(&format!("#{kind}"));
        let width = page.eval(&format!(
            "const image = new Image();
             image.src = 'data:{media_type};base64,' + btoa(String.fromCharCode(...{bytes:?}));
             image.decode().then(() => image.width)"
        ));
        assert!(name == format!("My-ant.{kind}") && width.as_u64() >= Some(3), "{name}");
    }
}

/// Presses a button from a script, and gives the progress bar's label before any slice has run.
fn begin(page: &Page, button: &str, then: &str) -> browser::Value {
    page.eval_on(
        button,
        &format!(
            "it.click();
             const doing = document.querySelector('#progress-line:not([hidden]) #doing')?.textContent;
             {then}; doing"
        ),
    )
}

/// A board that takes more than one slice to write, and has the Share panel open.
fn open_large_board(page: &Page) {
    page.load((2000, 2000), 0, 0, ".");
    page.click("#fit");
    assert_eq!(begin(page, "#random", ""), "Filling at random…");
    page.wait_until("document.querySelector('#progress-line').hidden");
    page.open_panel("share");
}

fn a_long_copy_shows_progress_and_can_be_cancelled(page: &Page) {
    open_large_board(page);
    page.eval(
        "globalThis.copies = []; navigator.clipboard.writeText = async it => copies.push(it); 0",
    );
    let cancel = "document.querySelector('#cancel').click()";
    assert_eq!(begin(page, "#copy-pattern", cancel), "Copying…");
    assert!(page.has("#progress-line[hidden]"));
    page.click("#copy-pattern");
    page.wait_for_text("#notice", "Pattern copied");
    assert_eq!(page.eval("copies.length"), 1);
    assert_eq!(page.eval("Life.parse(copies[0]).population == lifePage.life.population"), true);
}

/// The clipboard here is as strict as any browser's: it takes text only during a click.
fn a_copy_that_the_clipboard_refuses_as_late_takes_one_more_click(page: &Page) {
    open_large_board(page);
    page.eval(
        "navigator.clipboard.writeText = async it => {
           if (window.event?.type != 'click') throw new DOMException('', 'NotAllowedError');
           globalThis.copied = it;
         }; 0",
    );
    page.click("#copy-pattern");
    page.wait_for_text("#notice", "The browser would not copy it");
    page.assert_says("#offer", "Try copying again");
    page.click("#offer");
    page.wait_for_text("#notice", "Pattern copied");
    assert_eq!(page.eval("Life.parse(copied).population == lifePage.life.population"), true);
}
