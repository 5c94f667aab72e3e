//! The gallery's logic gates, and their inputs.
//!
//! An input is a gun's stream, which an eater switches off. A gate's labels name it and give its
//! inputs, so it is still known after a reload or through a link.

use std::rc::Rc;

use life::{Label, Point};

pub struct Gate {
    /// That of its entry, which has every input on.
    pub key: &'static str,
    /// The text of its last label, and where that stands.
    output: (&'static str, Point),
    /// For A and then B: the corner of the eater that blocks it, and where its label stands.
    inputs: &'static [[Point; 2]],
}

static GATES: [Gate; 2] = [
    Gate {
        key: "not-gate",
        output: ("NOT A", Point::new(12, 36)),
        inputs: &[[Point::new(25, 12), Point::new(13, 16)]],
    },
    Gate {
        key: "and-gate",
        output: ("A AND B", Point::new(88, 72)),
        inputs: &[
            [Point::new(25, 26), Point::new(11, 31)],
            [Point::new(38, 11), Point::new(61, 4)],
        ],
    },
];

impl Gate {
    pub(super) fn with_key(key: &str) -> Option<&'static Self> {
        GATES.iter().find(|gate| gate.key == key)
    }

    /// The gate that has these labels, and whether each of its inputs is on.
    pub fn labelled(labels: &[(Point, Rc<Label>)]) -> Option<(&'static Self, Vec<bool>)> {
        let ((_, output), inputs) = labels.split_last()?;
        let is_it =
            |gate: &&Self| gate.output.0 == output.text && gate.inputs.len() == inputs.len();
        let inputs = inputs.iter().map(|(_, label)| label.text.ends_with('1'));
        Some((GATES.iter().find(is_it)?, inputs.collect()))
    }

    /// The script of its labels.
    pub(super) fn script(&self, inputs: &[bool]) -> String {
        let label = |text: &str, Point { x, y }| format!("\n[[ LABEL {x} {y} 4 \"{text}\" ]]");
        let mut script = String::new();
        for ((name, &[_, place]), &is_on) in ['A', 'B'].iter().zip(self.inputs).zip(inputs) {
            script += &label(&format!("{name} = {}", u8::from(is_on)), place);
        }
        script + &label(self.output.0, self.output.1)
    }

    /// The corners of the eaters that give it these inputs.
    pub(super) fn eaters(&self, inputs: &[bool]) -> impl Iterator<Item = Point> {
        self.inputs.iter().zip(inputs).filter(|input| !input.1).map(|input| input.0[0])
    }
}
