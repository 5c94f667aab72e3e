//! What the forums post: scripts with labels.

use browser::{HostPage, Page, e2e_tests};

e2e_tests![a_label_lies_over_its_cell_and_lets_clicks_through, an_element_has_labels_and_stops];

const POST: &str = "x = 3, y = 1, rule = B3/S23:P9,9\n3o!\n\
                    #C [[ GPS 30 STOP 5 LABEL 1 -2 8 \"a &lt; b\" ]]";

fn a_label_lies_over_its_cell_and_lets_clicks_through(page: &Page) {
    page.paste(&POST.replace("a &lt; b", "<b>Up"));
    assert_eq!(page.eval_on("#labels li", "it.textContent"), "<b>Up (row 3, column 5)");
    let (label, cell) = (page.centre("#labels li"), page.cell_centre(4, 2));
    assert!((label.0 - cell.0).abs() <= 2 && (label.1 - cell.1).abs() <= 2, "{label:?} {cell:?}");
    page.click_cell(4, 2);
    page.assert_board(3, 2, ".#. ... ###");
}

fn an_element_has_labels_and_stops(page: &Page) {
    let _host = page.host(&format!("<checkbox-life id=a autoplay>{POST}</checkbox-life>"));
    page.wait_until("a.shadowRoot.querySelector('#notice').textContent.includes('generation 5')");
    assert_eq!(page.eval_in("#a", "#generation", "it.textContent"), "5");
    assert_eq!(page.eval_in("#a", "#labels .drawn bdi", "it.textContent"), "a < b");
}
