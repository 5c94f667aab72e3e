//! A recorded run, as a machine whose states are its generations.
//!
//! Autoplay is no state of the machine. Its link aims at a cue in front of the views, which stacks
//! them all and has an animation show each in its turn. So the buttons on show are always those of
//! the displayed generation, and stopping stays there.
//!
//! A link takes the focus to what it aims at. So a button aims at the same button of another view,
//! not at the view, and the keyboard can press it again and again.

use life::{Cells, Generation, JobContext, Life, Pattern, Point, Rect, finish};
use words::Catalogue;

use crate::limits::{BYTES, REPLAY_GENERATIONS, REPLAY_SIDE};
use crate::{Document, Link, Machine, Refusal, Text, escape, say};

/// A world up to this size is shown whole, and with lines between its cells.
const SMALL_SIDE: u64 = 64;

/// More live cells than this are not read out one by one.
const MAX_LISTED: usize = 100;

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Back,
    Next,
    Stop,
    Restart,
}

/// The words on the buttons, escaped.
struct Labels {
    back: String,
    next: String,
    autoplay: String,
    restart: String,
}

struct Run {
    frames: Vec<Cells>,
    /// The frame that follows the last, if the pattern repeats.
    again: Option<usize>,
    area: Rect,
}

/// A page that steps through up to `generations` more of a pattern, and loops if that repeats.
pub fn replay(pattern: &Pattern, generations: u64, words: &Catalogue) -> Result<String, Refusal> {
    finish(async |ctx| replay_in_slices(pattern, generations, words, ctx).await)
}

/// [`replay`] as the work of a [`Job`](life::Job).
pub async fn replay_in_slices(
    pattern: &Pattern,
    generations: u64,
    words: &Catalogue,
    ctx: &JobContext,
) -> Result<String, Refusal> {
    ctx.begin_stage(0.5);
    let run = Run::record(pattern, generations, ctx).await?;
    ctx.begin_stage(1.0);
    let mut pictures = Vec::new();
    for (frame, cells) in run.frames.iter().enumerate() {
        pictures.push(run.picture(frame, words));
        ctx.set_progress(pictures.len() as u64, run.frames.len() as u64);
        ctx.spend(cells.population() as usize).await;
    }
    let generation = |frame: usize| &pattern.snapshot.generation + frame;
    let mut page = Document::named(words, &pattern.about, &run.css());
    for frame in 0..run.frames.len() {
        page.push(&format!("<i id=p{frame} class=cue></i>"));
    }
    let labels = Labels {
        back: say(words, Text::PageBack),
        next: say(words, Text::PageNext),
        autoplay: say(words, Text::PageAutoplay),
        restart: escape(&words.label("replay-restart").unwrap_or_default()),
    };
    let [generation_label, population_label] =
        [Text::PageGeneration, Text::PagePopulation].map(|text| say(words, text));
    page.push("<div class=views>");
    Machine::explore(0, |&frame| run.moves(frame))?.write(&mut page, |&frame, links| {
        let once = if frame < run.repeats_from() { " once" } else { "" };
        format!(
            "<div class=\"frame{once}\" style=\"--at:{frame}\">{}<div class=play>{}</div>\
             <p id=t{frame} class=status>\
             <span>{generation_label} <b class=generation>{}</b></span> \
             <span>{population_label} <b class=population>{}</b></span></p></div>",
            std::mem::take(&mut pictures[frame]),
            buttons(frame, links, &labels),
            words.number(&generation(frame)),
            words.number(&run.frames[frame].population()),
        )
    });
    page.push("</div>");
    let ending = match run.again {
        Some(first) => {
            Text::PageLoops { first: generation(first), period: run.frames.len() - first }
        }
        None => Text::PageEnds { last: generation(run.frames.len() - 1) },
    };
    page.push(&format!("<p class=hint>{}</p>\n", say(words, ending)));
    page.credit(&pattern.about);
    page.finish()
}

/// Back, Next and Autoplay. Where a run ends, Restart has the place of Autoplay.
fn buttons(frame: usize, links: &[Link<Step>], labels: &Labels) -> String {
    let href = |step| links.iter().find(|link| link.action == step).map(|link| &link.href);
    let here = href(Step::Stop).expect("every frame can be stopped at");
    let view = here.trim_start_matches('#');
    let mut html = String::new();
    for (step, class, label) in
        [(Step::Back, "back", &labels.back), (Step::Next, "next", &labels.next)]
    {
        // The description is how a screen reader hears of the new generation.
        let identity = format!("id={view}-{class} aria-describedby=\"t{frame} b{frame}\"");
        html += &match href(step) {
            Some(to) => {
                format!("<a {identity} class=\"button {class}\" href={to}-{class}>{label}</a>")
            }
            // Tab skips it, but it can hold the focus of someone who has stepped this far.
            None => format!(
                "<span {identity} class=\"button off\" role=link aria-disabled=true tabindex=-1>\
                 {label}</span>"
            ),
        };
    }
    let Labels { autoplay, restart, .. } = labels;
    html += &match href(Step::Restart) {
        Some(start) => format!("<a class=\"button restart\" href={start}-next>{restart}</a>"),
        None => format!(
            "<a id={view}-autoplay class=\"button autoplay\" href=#p{frame}>{autoplay}</a>\
             <a class=\"button stop pressed\" href={here}-autoplay>{autoplay}</a>"
        ),
    };
    html
}

impl Run {
    async fn record(
        pattern: &Pattern,
        generations: u64,
        ctx: &JobContext,
    ) -> Result<Self, Refusal> {
        let Pattern { snapshot: start, about } = pattern;
        start.rule.require_binary()?;
        // A lower bound on the page's size, so that a run that cannot fit is stopped early.
        let mut bytes = about.name.len() + about.author.len() + about.comments.len();
        // Starting an engine on a pattern that is far too wide would take long.
        check_reach(start.cells.cropped(start.world.area())?.bounds(), &start.generation)?;
        let mut life = Life::new(start)?;
        let (mut frames, mut reach) = (Vec::<Cells>::new(), None::<Rect>);
        // Under some rules the same cells go on differently at odd and even generations.
        let phase = |frame: usize| start.rule.is_inverted(&(&start.generation + frame));
        let again = loop {
            let now = frames.len();
            let same = |&past: &usize| frames[past] == *life.live() && phase(past) == phase(now);
            let again = (0..now).find(same);
            if again.is_some() || now as u64 > generations {
                break again;
            }
            if now as u64 > REPLAY_GENERATIONS {
                return Err(Refusal::PageReplayTooLong { generations, most: REPLAY_GENERATIONS });
            }
            reach = reach.into_iter().chain(life.bounds()).reduce(Rect::union);
            check_reach(reach, life.generation())?;
            // Seen from the corner of what is reached so far, no coordinate is longer than it will be.
            bytes +=
                reach.map_or(0, |reach| path(&places(life.live(), reach), reach.width()).len());
            if bytes > BYTES {
                return Err(Refusal::PageTooLarge { bytes, most: BYTES });
            }
            frames.push(life.live().clone());
            ctx.set_progress(now as u64, generations);
            ctx.spend(life.population() as usize).await;
            life.step()?;
        };
        let world = start.world.area();
        let around = reach.unwrap_or(Rect::at(Point::ORIGIN, 8, 8)).grown(2);
        let area =
            if is_small(world) { world } else { around.intersection(world).unwrap_or(around) };
        Ok(Self { frames, again, area })
    }

    fn moves(&self, frame: usize) -> Vec<(Step, usize)> {
        let last = self.frames.len() - 1;
        let back = frame.checked_sub(1).or((self.again == Some(0)).then_some(last));
        let next = if frame < last { Some(frame + 1) } else { self.again };
        let restart = next.is_none().then_some(0);
        let moves = [
            (Step::Next, next),
            (Step::Back, back),
            (Step::Stop, Some(frame)),
            (Step::Restart, restart),
        ];
        moves.into_iter().filter_map(|(step, to)| Some((step, to?))).collect()
    }

    /// The first frame that Autoplay comes back to. A run that ends rests on its last.
    fn repeats_from(&self) -> usize {
        self.again.unwrap_or(self.frames.len() - 1)
    }

    fn css(&self) -> String {
        let period = self.frames.len() - self.repeats_from();
        let millionths = 100_000_000 / period;
        let mut css = format!(
            "{}main {{ --columns: {}; --rows: {}; --period: {period}; }}\n@keyframes turn {{ \
             0% {{ visibility: visible; }} {}.{:06}%, 100% {{ visibility: hidden; }} }}\n",
            include_str!("replay.css"),
            self.area.width(),
            self.area.height(),
            millionths / 1_000_000,
            millionths % 1_000_000,
        );
        if !is_small(self.area) {
            css += ".board { background-image: none; }\n";
        }
        // These go to one wrapper. Tried on every view, they would make a long run slow to load.
        for frame in 0..self.frames.len() {
            css += &format!("#p{frame}:target~.views{{--from:{frame}}}");
        }
        css
    }

    /// A frame as a drawing, with its live cells in words.
    fn picture(&self, frame: usize, words: &Catalogue) -> String {
        let (width, height) = (self.area.width(), self.area.height());
        let cells = places(&self.frames[frame], self.area);
        let (rows, path) = (cells.chunk_by(|a, b| a / width == b / width), path(&cells, width));
        let row_in_words = |row: &[u64]| {
            let columns: Vec<_> = row.iter().map(|cell| (cell % width + 1).to_string()).collect();
            words.say(Text::PageLiveRow { row: row[0] / width + 1, columns: columns.join(", ") })
        };
        let label = match cells.len() {
            1..=MAX_LISTED => {
                Text::PageLiveCells { cells: rows.map(row_in_words).collect::<Vec<_>>().join(" ") }
            }
            _ => Text::PageManyCells { width, height },
        };
        format!(
            "<svg id=b{frame} class=board viewBox=\"0 -.5 {width} {height}\" role=img \
             aria-label=\"{}\"><path d=\"{path}\"/></svg>",
            say(words, label)
        )
    }
}

/// Fails if what a run has reached by `generation` is more than a replay may show.
fn check_reach(reach: Option<Rect>, generation: &Generation) -> Result<(), Refusal> {
    let (width, height) = reach.map_or((0, 0), |reach| (reach.width(), reach.height()));
    if width.max(height) > REPLAY_SIDE {
        let (generation, most) = (generation.clone(), REPLAY_SIDE);
        return Err(Refusal::PageReplayTooWide { generation, width, height, most });
    }
    Ok(())
}

/// Each live cell as its number in the area, in reading order.
fn places(cells: &Cells, area: Rect) -> Vec<u64> {
    let place = |cell: Point| cell.y.abs_diff(area.top) * area.width() + cell.x.abs_diff(area.left);
    cells.to_vec().into_iter().map(place).collect()
}

/// An SVG path with a stroke for each run of live cells.
fn path(places: &[u64], width: u64) -> String {
    let mut path = String::new();
    for run in places.chunk_by(|a, b| a + 1 == *b && a / width == b / width) {
        path += &format!("M{} {}h{}", run[0] % width, run[0] / width, run.len());
    }
    path
}

fn is_small(area: Rect) -> bool {
    area.width().max(area.height()) <= SMALL_SIDE
}
