//! An element's text. Editors for blogs and forums write its lines as `br` or as paragraphs.

use web_sys::Node;

const BLOCKS: [&str; 3] = ["P", "DIV", "LI"];

#[derive(Default)]
struct Lines {
    text: String,
    /// Whether a tag has just ended a line. A newline that follows is only the markup's own.
    is_after_tag: bool,
}

pub fn of(host: &Node) -> String {
    let mut lines = Lines::default();
    lines.add_children(host);
    lines.text
}

impl Lines {
    fn add_children(&mut self, parent: &Node) {
        for node in std::iter::successors(parent.first_child(), Node::next_sibling) {
            let name = node.node_name();
            if node.node_type() == Node::TEXT_NODE {
                self.add_text(&node.node_value().unwrap_or_default());
            } else if name == "BR" {
                self.text.push('\n');
                self.is_after_tag = true;
            } else if BLOCKS.contains(&name.as_str()) {
                self.end_line();
                self.add_children(&node);
                self.end_line();
            } else {
                self.add_children(&node);
            }
        }
    }

    fn add_text(&mut self, text: &str) {
        let after_newline = text.trim_start_matches([' ', '\t']).strip_prefix('\n');
        self.text += after_newline.filter(|_| self.is_after_tag).unwrap_or(text);
        self.is_after_tag = false;
    }

    fn end_line(&mut self) {
        self.text.truncate(self.text.trim_end_matches([' ', '\t']).len());
        if !self.text.ends_with('\n') {
            self.text.push('\n');
        }
        self.is_after_tag = true;
    }
}
