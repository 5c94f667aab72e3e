//! Life, worked out by the stylesheet from whatever the visitor draws.
//!
//! `:has()` turns checkbox `i` into the integer `--c{i}` on the form. The board lies inside two
//! nested elements for each generation, and inherits through them. The outer one sums each cell's
//! neighbours, plus nine if it is alive, into `--n{i}`. The inner one reads that bit of the rule
//! into a new `--c{i}`. So the formulas are written once, however deep the page is. A generation
//! later than the one on show uses a rule that changes nothing.
//!
//! `@property` makes each value a number at once; otherwise it would be a formula nine times as
//! long as the last.

use life::{BinaryRule, Cells, Generation, Pattern, Point, Rect, Snapshot};
use words::Catalogue;

use crate::limits::{COMPUTED_CELLS, COMPUTED_GENERATIONS, COMPUTED_SIDE};
use crate::{Document, Refusal, Text, say};

/// What being alive adds to a cell's sum: one more than the most neighbours.
const ALIVE: usize = 9;

/// The rule under which every live cell survives and none is born.
const STILL: u32 = ((1 << ALIVE) - 1) << ALIVE;

/// A page that runs a pattern's world and rule for `generations`, starting with its cells ticked.
pub fn computed(pattern: &Pattern, generations: u64, words: &Catalogue) -> Result<String, Refusal> {
    let start = &pattern.snapshot;
    let rule = start.rule.require_binary()?;
    check(start, rule, generations)?;
    let board = Board { start, rule, area: start.world.area(), generations, words };
    let mut page = Document::named(words, &pattern.about, &board.css());
    // Resetting a form brings its ticks back, so Clear leaves a pattern for a second, blank form.
    let (clear, ticked) = (say(words, Text::PageClear), start.live().to_vec());
    let reset = format!("<button type=reset class=\"button quiet clear\">{clear}</button>");
    if ticked.is_empty() {
        page.push(&board.form("blank", "view start", &[], &reset));
    } else {
        let leave = format!("<a href=#blank class=\"button quiet clear\">{clear}</a>");
        page.push(&board.form("blank", "view", &[], &reset));
        page.push(&board.form("pattern", "view start", &ticked, &leave));
    }
    let note = Text::PageComputed { rule: start.rule_and_grid(), generations };
    page.push(&format!("<p class=hint>{}</p>\n", say(words, note)));
    page.credit(&pattern.about);
    page.finish()
}

fn check(start: &Snapshot, rule: BinaryRule, generations: u64) -> Result<(), Refusal> {
    let (width, height) =
        start.world.width().zip(start.world.height()).ok_or(Refusal::PageEndless)?;
    let cells = Generation::from(width) * height * generations;
    let (side, deepest, most) = (COMPUTED_SIDE, COMPUTED_GENERATIONS, COMPUTED_CELLS);
    if width.max(height) > side || generations > deepest || cells > most.into() {
        let refusal = Refusal::PageTooMuchToCompute {
            width,
            height,
            generations,
            cells,
            side,
            deepest,
            most,
        };
        return Err(refusal);
    }
    start.world.check_rule(&start.rule)?;
    if !rule.is_totalistic() {
        return Err(Refusal::PageRuleUncounted { rule: start.rule.to_string() });
    }
    check_fit(start.live(), start.world.area())
}

/// Refuses cells that overhang a board.
pub fn check_fit(cells: &Cells, board: Rect) -> Result<(), Refusal> {
    let Some(bounds) = cells.bounds().filter(|&it| !board.encloses(it)) else { return Ok(()) };
    let (columns, rows) = (board.width(), board.height());
    Err(Refusal::PagePatternOverhangs {
        width: bounds.width(),
        height: bounds.height(),
        columns,
        rows,
    })
}

/// The step from `generation` as bits, one for each sum. Like the model, it shows the cells that
/// differ from the background.
fn rule_bits(rule: BinaryRule, generation: &Generation) -> u32 {
    let (before, after) = (rule.is_inverted(generation), rule.is_inverted(&(generation + 1u32)));
    let lives = |sum: &usize| {
        let mut block = [before; 9];
        block[4] ^= *sum >= ALIVE;
        for step in rule.neighbours().iter().take(sum % ALIVE) {
            block[(4 + step.y * 3 + step.x) as usize] ^= true;
        }
        rule.next(block) != after
    };
    (0..2 * ALIVE).filter(lives).map(|sum| 1 << sum).sum()
}

struct Board<'a> {
    start: &'a Snapshot,
    rule: BinaryRule,
    area: Rect,
    generations: u64,
    words: &'a Catalogue,
}

impl Board<'_> {
    fn index(&self, cell: Point) -> i64 {
        cell.y * self.area.right + cell.x
    }

    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Point>> {
        (0..self.area.bottom).map(|y| (0..self.area.right).map(move |x| Point::new(x, y)))
    }

    fn sum(&self, cells: impl Iterator<Item = Point>) -> String {
        let terms: Vec<_> = cells.map(|cell| format!("var(--c{})", self.index(cell))).collect();
        if terms.is_empty() { "0".into() } else { terms.join(" + ") }
    }

    fn css(&self) -> String {
        let integer = |name: &str| {
            format!("@property --{name}{{syntax:\"<integer>\";inherits:true;initial-value:0}}\n")
        };
        let mut css = String::from(include_str!("computed.css"));
        css.extend(["chosen", "tick", "shown", "bits", "population"].map(integer));
        let (mut sums, mut lookups) = (String::new(), String::new());
        for cell in self.area.cells() {
            let i = self.index(cell);
            css += &(integer(&format!("c{i}")) + &integer(&format!("n{i}")));
            css += &format!("form:has(.c{i}>:checked){{--c{i}:1}}.c{i}{{--alive:var(--c{i})}}\n");
            let steps = self.rule.neighbours().iter();
            let around = self.sum(steps.filter_map(|&step| self.start.world.neighbour(cell, step)));
            sums += &format!("--n{i}:calc({ALIVE}*var(--c{i}) + {around});\n");
            lookups += &format!("--c{i}:mod(round(down,var(--bits)/pow(2,var(--n{i})),1),2);\n");
        }
        for k in 0..=self.generations {
            css += &format!("form:has(.g{k}:checked){{--chosen:{k}}}");
            css += &format!(
                "form:has(.g{k}:checked):not(:has(.auto:checked)) .at{k}{{display:block}}\n"
            );
        }
        let rows: Vec<_> = self.rows().map(|row| format!("({})", self.sum(row))).collect();
        // Firefox does not count up to a `var()`, so the keyframe has the number itself.
        let frames = self.generations + 1;
        css + &format!(
            ".sums{{\n{sums}}}\n.lookups{{\n{lookups}}}\n.status{{--population:calc({})}}\n\
             main{{--columns:{};--rows:{};--frames:{frames};--still:{STILL}}}\n\
             @keyframes tick{{to{{--tick:{frames}}}}}\n",
            rows.join(" + "),
            self.area.width(),
            self.area.height(),
        )
    }

    fn form(&self, id: &str, class: &str, ticked: &[Point], clear: &str) -> String {
        let text = |text| say(self.words, text);
        let mut html = format!("<form id={id} class=\"{class}\" autocomplete=off>\n");
        for k in 0..self.generations {
            let bits = rule_bits(self.rule, &(&self.start.generation + k));
            html +=
                &format!("<div class=sums style=\"--from:{k};--rule:{bits}\"><div class=lookups>");
        }
        html += &format!(
            "\n<div class=stage>{}<label class=rewind for={id}-0></label></div>\n{}\
             <p class=status role=status><span>{} <b class=generation></b></span> \
             <span>{} <b class=population></b></span></p>\n",
            self.table(ticked),
            self.controls(id),
            text(Text::PageGeneration),
            text(Text::PagePopulation),
        );
        html += &"</div></div>".repeat(self.generations as usize);
        html + &format!(
            "\n<div class=hints><p class=\"hint drawing\">{}</p><p class=\"hint running\">{}</p>\
             <p class=\"hint playing\">{}</p></div>\n<div class=play>{clear}</div>\n</form>\n",
            text(Text::PageHintDraw),
            text(Text::PageHintRun),
            text(Text::PageHintAutoplay),
        )
    }

    fn table(&self, ticked: &[Point]) -> String {
        let [label, alive, dead] =
            [Text::PageBoard, Text::PageAlive, Text::PageDead].map(|text| say(self.words, text));
        let mut html = format!("<table class=board aria-label=\"{label}\">\n");
        for row in self.rows() {
            html += "<tr>";
            for cell in row {
                let name = Text::PageCell { row: cell.y as u64 + 1, column: cell.x as u64 + 1 };
                html += &format!(
                    "<td class=c{}><input type=checkbox aria-label=\"{}\"{}>\
                     <b>{alive}</b><i>{dead}</i>",
                    self.index(cell),
                    say(self.words, name),
                    if ticked.contains(&cell) { " checked" } else { "" },
                );
            }
            html += "\n";
        }
        html + "</table>"
    }

    /// A radio button for each generation, which the arrow keys move along. Next and Back are
    /// labels for them, and only those beside the chosen one show.
    fn controls(&self, id: &str) -> String {
        let text = |text| say(self.words, text);
        let name = text(Text::PageGeneration);
        let mut html = format!("<div class=timeline role=radiogroup aria-label=\"{name}\">");
        for k in 0..=self.generations {
            html += &format!(
                "<input type=radio name=generation id={id}-{k} class=g{k} aria-label=\"{}\"{}>",
                text(Text::PageGenerationNumber { generation: k }),
                if k == 0 { " checked" } else { "" },
            );
        }
        html += "</div>\n<div class=play>";
        for (class, label, step) in [("back", Text::PageBack, -1), ("next", Text::PageNext, 1)] {
            let label = text(label);
            html += &format!("<span class={class} aria-hidden=true>");
            for k in 0..=self.generations {
                if let Some(to) = k.checked_add_signed(step).filter(|&to| to <= self.generations) {
                    html += &format!("<label class=\"button at{k}\" for={id}-{to}>{label}</label>");
                }
            }
            html += &format!("<span class=\"button off\">{label}</span></span>\n");
        }
        html + &format!(
            "<input type=checkbox id={id}-auto class=\"auto unseen\">\
             <label class=\"button autoplay\" for={id}-auto>{}</label></div>\n",
            text(Text::PageAutoplay)
        )
    }
}
