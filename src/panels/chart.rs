//! The chart of the population. A pointer clicks on the drawing, and keys and screen readers work
//! a slider that lies unseen over it.

use std::rc::Rc;

use app::command::Study;
use app::{ChartFrame, Frame, Plot};
use web_sys::{Element, Event, MouseEvent};
use words::Catalogue;

use crate::dom::{self, Root};
use crate::runtime::{Component, LastShown, Listeners};

#[derive(Default)]
pub struct Chart {
    plot: LastShown<Rc<Plot>>,
}

impl Chart {
    pub fn new(root: &Root, listeners: &Listeners) -> Self {
        let (area, slider) = (root.get::<Element>("chart-area"), root.input("chart-slider"));
        let clicked = slider.clone();
        listeners.on(&root.get("chart"), "click", move |event: &MouseEvent| {
            // A screen reader may click the slider, at no place in particular.
            dom::target::<Element>(event).filter(|it| it.id() == "chart")?;
            // The arrow keys then go on from there.
            dom::focus(&clicked);
            let area = area.get_bounding_client_rect();
            Some(Study::GoToChartPlace((f64::from(event.client_x()) - area.left()) / area.width()))
        });
        listeners.on(&root.get("chart-slider"), "input", move |_: &Event| {
            slider.value().parse().ok().map(Study::GoToChartStop)
        });
        Self::default()
    }
}

impl Component for Chart {
    fn render(&mut self, root: &Root, frame: &Frame, words: &Catalogue) {
        let Some(explain) = &frame.explain else { return };
        let ChartFrame { plot, caption, stop } = &explain.chart;
        root.say("chart-caption", caption, words);
        if self.plot.update(plot, words) {
            root.get::<Element>("chart-drawing").set_inner_html(&plot.drawing(words));
            dom::set_property(&root.get("chart"), "--margin", &plot.margin(words).to_string());
        }
        // A screen reader would read out every step of Autoplay.
        let slider = root.input("chart-slider");
        if !(frame.autoplay && dom::has_focus_within(&slider)) {
            dom::set_attribute(&slider, "max", &plot.stops().to_string());
            dom::set_attribute(&slider, "aria-valuetext", &words.say(plot.present()));
            slider.set_value(&stop.to_string());
        }
    }
}
