//! `LifeView` on a table of its own.
#![cfg(target_arch = "wasm32")]

use std::cell::RefCell;
use std::rc::Rc;

use app::BoardFrame;
use app::command::Edit;
use life::{Life, Point};
use page::view::LifeView;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::*;
use web_sys::{Element, HtmlInputElement};
use words::Catalogue;

wasm_bindgen_test_configure!(run_in_browser);

fn table() -> Element {
    let document = web_sys::window().unwrap().document().unwrap();
    let table = document.create_element("table").unwrap();
    document.body().unwrap().append_child(&table).unwrap();
    table
}

fn count(table: &Element, selector: &str) -> u32 {
    table.query_selector_all(selector).unwrap().length()
}

fn checkbox(table: &Element, index: u32) -> HtmlInputElement {
    table.query_selector_all("input").unwrap().get(index).unwrap().unchecked_into()
}

/// The boxes as they stand in the page: rows of 0 and 1.
fn read(table: &Element) -> Vec<Vec<u8>> {
    let (boxes, rows) = (count(table, "input"), count(table, "tr"));
    let ticks = Vec::from_iter((0..boxes).map(|index| u8::from(checkbox(table, index).checked())));
    ticks.chunks((boxes / rows) as usize).map(Vec::from).collect()
}

fn frame(seed: &[&[u8]]) -> BoardFrame {
    BoardFrame {
        picture: Life::from_seed(seed).unwrap().board().unwrap().into(),
        ..BoardFrame::default()
    }
}

#[wasm_bindgen_test]
fn builds_width_by_height_real_checkboxes() {
    let table = table();
    let _view = LifeView::new(table.clone(), (5, 3));
    assert_eq!((count(&table, "tr"), count(&table, "td > input[type=checkbox]")), (3, 15));
    assert_eq!(read(&table), vec![vec![0; 5]; 3]);
}

#[wasm_bindgen_test]
fn shows_a_frame_of_any_size_and_reads_it_back() {
    let table = table();
    let mut view = LifeView::new(table.clone(), (12, 12));
    view.render(&frame(&[&[0, 1, 0], &[1, 0, 1]]), &Catalogue::default());
    assert_eq!(read(&table), [[0, 1, 0], [1, 0, 1]]);
    assert_eq!(checkbox(&table, 5).get_attribute("aria-label").unwrap(), "Row 2, column 3");
    assert_eq!((count(&table, "td[aria-label=alive]"), count(&table, "[tabindex='0']")), (3, 1));
}

#[wasm_bindgen_test]
fn a_click_is_a_command_even_after_a_rebuild() {
    let table = table();
    let heard = Rc::new(RefCell::new(Vec::new()));
    let mut view = LifeView::new(table.clone(), (2, 2));
    let log = Rc::clone(&heard);
    view.listen(move |command| log.borrow_mut().push(command));
    view.render(&frame(&[&[0, 0, 0], &[0, 0, 0]]), &Catalogue::default());
    checkbox(&table, 5).click();
    assert_eq!(*heard.borrow(), [Edit::Set { dot: Point::new(2, 1), alive: true }.into()]);
    drop(view);
    checkbox(&table, 5).click();
    assert_eq!(heard.borrow().len(), 1);
}

#[wasm_bindgen_test]
fn a_click_that_the_model_refuses_is_taken_back() {
    let table = table();
    let mut view = LifeView::new(table.clone(), (2, 1));
    checkbox(&table, 0).click();
    view.render(&frame(&[&[0, 0]]), &Catalogue::default());
    assert_eq!(read(&table), [[0, 0]]);
}

#[wasm_bindgen_test]
fn only_births_and_deaths_flash() {
    let table = table();
    let (mut view, words) = (LifeView::new(table.clone(), (3, 1)), Catalogue::default());
    view.render(&frame(&[&[1, 1, 0]]), &words);
    assert_eq!(count(&table, ".born, .died"), 0);
    view.render(&BoardFrame { flash: Some(500), ..frame(&[&[0, 1, 1]]) }, &words);
    assert_eq!([0, 1, 2].map(|index| checkbox(&table, index).class_name()), ["died", "", "born"]);
}

#[wasm_bindgen_test]
fn a_racing_board_offers_a_screen_reader_only_the_cursors_box() {
    let table = table();
    let mut view = LifeView::new(table.clone(), (3, 3));
    let still = frame(&[&[0, 1, 0], &[0, 1, 0], &[0, 1, 0]]);
    let readable = "input:not([aria-hidden] *)";
    for (x, y) in [(0, 0), (2, 0), (1, 2)] {
        let racing = BoardFrame { racing: true, cursor: Point::new(x, y), ..still.clone() };
        view.render(&racing, &Catalogue::default());
        assert_eq!(count(&table, readable), 1);
        assert_eq!(checkbox(&table, (3 * y + x) as u32).matches(readable), Ok(true));
    }
    view.render(&still, &Catalogue::default());
    assert_eq!(count(&table, readable), 9);
}
