//! Every command at random, mostly sensible and sometimes absurd.

use app::{
    Arrangement, BoardsAction, Command, Edit, Export, Field, Form, Motion, Panel, Phase, Pointer,
    PuzzleAction, PuzzleArea, PuzzleForm, Reading, Stroke, Switch,
};
use fastrand::Rng;
use life::{Cells, Format, LINK_MARK, Pattern, Point, Rect, Shape, Snapshot, Turn, World};

fn one_of<T, const N: usize>(random: &mut Rng, choices: [T; N]) -> T {
    choices.into_iter().nth(random.usize(..N)).unwrap()
}

fn mostly<T, const N: usize>(random: &mut Rng, usual: T, absurd: [T; N]) -> T {
    if random.u8(..6) > 0 { usual } else { one_of(random, absurd) }
}

fn point(random: &mut Rng, least: i64, most: i64) -> Point {
    let [x, y] = [(); 2].map(|()| {
        let usual = random.i64(least..=most);
        mostly(random, usual, [i64::MIN, -1 << 62, -5000, 5000, 1 << 62, i64::MAX])
    });
    Point::new(x, y)
}

fn pixels(random: &mut Rng) -> [f64; 2] {
    [(); 2].map(|()| {
        let usual = f64::from(random.i32(-50..400));
        mostly(random, usual, [0.0, -1e300, 1e18, f64::INFINITY, f64::NAN])
    })
}

fn pattern(random: &mut Rng) -> Pattern {
    let [width, height] = [(); 2].map(|()| {
        let usual = random.u64(1..30);
        mostly(random, usual, [1, 32, 33, 64, 65])
    });
    let world = match random.choice(Shape::NAMES).unwrap().0 {
        Shape::Cube => World::new_cube(width.clamp(2, 12)),
        Shape::Sphere => World::new(Shape::Sphere, width, width),
        shape => World::new(shape, width, height),
    };
    let world = world.unwrap();
    let area =
        if world.is_finite() { world.area() } else { Rect::at(Point::ORIGIN, width, height) };
    let density = mostly(random, 35, [0, 100]);
    let soup = Snapshot::new(Cells::soup(area, density, random.u64(..)), world);
    Snapshot { generation: one_of(random, [0u32, 7, 90]).into(), ..soup }.into()
}

fn link(random: &mut Rng) -> String {
    let mark = mostly(random, LINK_MARK, ["#play&loop=3&pattern=", "#loop=x&amp;pattern="]);
    let link = format!("{mark}{}", pattern(random).to_code());
    let cut = random.usize(..link.len());
    link[..mostly(random, link.len(), [cut])].into()
}

fn entry(random: &mut Rng) -> Command {
    let side = one_of(random, [1, 2, 9, 16, 33, 200]).to_string();
    let rules = ["B3/S23", "B36/S23", "B013/S2", "B2/S34H", "B3/S23:T0,9", "B3/S23:K8*,9", "W30"];
    let rule = if random.bool() { one_of(random, rules) } else { "B3/S23:T9+4,7" };
    let entries = [
        (Field::Width, side.clone()),
        (Field::Height, side),
        (Field::World, random.choice(Shape::NAMES).unwrap().1.into()),
        (Field::World, "infinite".into()),
        (Field::World, "cube".into()),
        (Field::Rule, rule.into()),
        (Field::Engine, one_of(random, ["auto", "dense", "tiles", "hashlife"]).into()),
        (Field::Memory, one_of(random, ["16", "1024"]).into()),
        (Field::Language, "en".into()),
        (Field::RuleMenu, "B3/S23".into()),
        (Field::Speed, random.u8(..12).to_string()),
        (Field::Density, random.u8(..110).to_string()),
        (Field::Verbosity, one_of(random, ["full", "brief", "quiet"]).into()),
        (Field::Generation, random.u8(..).to_string()),
        (Field::SoupSize, one_of(random, [1, 2, 15, 40, 4097]).to_string()),
        (Field::Symmetry, one_of(random, ["C1", "C2", "C4", "D2_x", "D8"]).into()),
        (Field::Seed, "<b>\n=".into()),
    ];
    let (field, text) = one_of(random, entries);
    Command::Enter(field, mostly(random, &*text, ["", "-1", "0", "1.5", "é", "1e999"]).into())
}

fn edit(random: &mut Rng) -> Command {
    use Edit::{Copy, Cut, Delete, Done, Move, Paste, Place, Select, SelectAll};
    let turn = Edit::Turn(one_of(random, [Turn::Clockwise, Turn::FlipAcross, Turn::FlipDown]));
    let edits = [Select, SelectAll, Copy, Cut, Delete, Paste, Move, turn, turn, Place, Place, Done];
    let (dot, step) = (point(random, -1, 13), point(random, -1, 1));
    let object = Edit::SelectObject(random.bool().then_some(dot));
    let tuning = [object, Edit::Nudge(step), Edit::Advance, Edit::NextStampMode];
    let edit = if random.u8(..4) == 0 { one_of(random, tuning) } else { one_of(random, edits) };
    Command::Edit(mostly(random, edit, [Edit::Draw, Edit::Look, Edit::SelectAfresh]))
}

/// A pattern on its way in or out.
fn traffic(random: &mut Rng) -> Command {
    use Command as C;
    let format = random.choice(Format::NAMES).unwrap().0;
    let text = pattern(random).write(format).unwrap();
    let cut = random.usize(..=text.len());
    let text = mostly(random, &*text, [&text[..cut], "eggs", "#CXRLE Pos=-9,999999999999\n3o!"]);
    let (bytes, index) = (mostly(random, Some(text.into()), [None]), random.usize(..30));
    let index = mostly(random, index, [usize::MAX]);
    let exports = [Export::File(format), Export::Clipboard(format), Export::Svg, Export::Png];
    let export = C::Export(one_of(random, exports));
    let export =
        mostly(random, export, [C::Boards(BoardsAction::Download), C::ExportGif("2".into())]);
    let file = C::OpenFile { name: "a.rle".into(), bytes };
    one_of(random, [file, C::Paste(text.into()), C::OpenEntry(index), C::StampEntry(index), export])
}

/// A question about the board, or something that comes of one.
fn explanation(random: &mut Rng) -> Command {
    use Command as C;
    use Reading::{Board, Column, LiveCell, Neighbours, Object, Row, Sweep, Why};
    let (flag, kind) = (random.bool(), one_of(random, [0, 1, usize::MAX]));
    let jumps = [LiveCell { backwards: flag }, Object { backwards: flag }];
    let readings =
        [Board, Row, Column, Neighbours, Why, Sweep, jumps[0], jumps[1], Reading::Profile];
    let others = [C::Explaining(flag), C::ChooseKind(kind), C::ReducedMotion(flag), C::Speak];
    let lesson = [C::Lesson, C::EndLesson, C::EndLesson, C::Redraw, C::Flip(Switch::Fate)];
    match random.u8(..5) {
        4 => C::Puzzle(puzzle(random)),
        0 => one_of(random, others),
        1 => one_of(random, lesson),
        _ => C::Read(one_of(random, readings)),
    }
}

fn puzzle(random: &mut Rng) -> PuzzleAction {
    use PuzzleAction::*;
    let area = one_of(random, [PuzzleArea::Open, PuzzleArea::Anywhere, PuzzleArea::Target]);
    let setting = one_of(random, [Set, Adapt, Mark(area), Try, HandOut(PuzzleForm::Embed)]);
    let solving =
        one_of(random, [Check, Hint, TryAgain, Next, ReadTask, CopyAnswer, ForgetProgress]);
    let open = Open(random.usize(..22));
    one_of(random, [open, solving, setting, Leave, Leave])
}

fn around_the_board(random: &mut Rng, dot: Point, steps: i32) -> Command {
    use Arrangement::{Close, CloseAll, Open, Toggle, ToggleFullScreen};
    use Command as C;
    let panel = one_of(random, [Panel::Explain, Panel::Share, Panel::Patterns]);
    let change =
        one_of(random, [Open(panel), Close(panel), Toggle(panel), CloseAll, ToggleFullScreen]);
    let (at, flag) = (pixels(random), random.bool());
    let commands = [
        C::Start(random.usize(..7)),
        C::Toggle(flag.then_some(dot)),
        C::Look(dot),
        C::Grab(Pointer { id: 0, phase: Phase::Press, at, board: [0.0; 2] }),
        C::Slide(Pointer { id: 0, phase: Phase::Press, at, board: [0.0; 2] }),
        C::ZoomAt { steps, at },
        C::SquareUp,
        C::ChangeSpeed(steps.min(1)),
        C::SlideSpeed(at[0].min(300.0) / 400.0),
        C::Dismiss,
        C::Arrange(change),
        C::Touch(flag),
    ];
    one_of(random, commands)
}

pub fn any_command(random: &mut Rng) -> Command {
    use Command as C;
    let (dot, step, flag) = (point(random, -1, 13), point(random, -2, 2), random.bool());
    let steps = random.i32(-6..4);
    let steps = mostly(random, steps, [i32::MIN, i32::MAX]);
    let name = one_of(random, ["", "a", "a (2)", "<b>\n="]).to_owned();
    match random.u8(..40) {
        0 | 1 => C::Set { dot, alive: flag },
        2 | 3 => {
            use Stroke::*;
            C::Stroke(one_of(random, [Start(dot), To(dot), By(step), End, Abandon]))
        }
        4 => one_of(random, [C::Clear, C::Random, C::Random]),
        5 => one_of(random, [C::Undo, C::Undo, C::Redo]),
        6 => {
            use Motion::*;
            C::Move(one_of(random, [By(step), RowStart, RowEnd, First, Last]))
        }
        7 => one_of(random, [C::Point(dot), C::Pan(dot), C::Page(step), C::Fit]),
        8 => {
            let about = flag.then_some(dot);
            one_of(random, [C::Zoom { steps, about }, C::ZoomAtCursor(steps), C::ZoomInto(about)])
        }
        9..=12 => {
            use Phase::*;
            let by = pixels(random);
            let phases =
                [Press, Join, Move, Move, Move, Hover, Release, Cancel, Scroll(by), Magnify(by[0])];
            let (id, phase) = (random.i32(0..2), one_of(random, phases));
            C::Pointer(Pointer { id, phase, at: pixels(random), board: [0.0; 2] })
        }
        13 | 14 => one_of(random, [C::Next, C::Next, C::Back, C::Reset, C::Cancel]),
        15 => one_of(random, [C::Autoplay(flag), C::ToggleAutoplay, C::Tick, C::Tick]),
        16 | 17 => entry(random),
        18 => {
            let switch = C::Switch(random.choice(Switch::NAMES).unwrap().0, flag);
            one_of(random, [switch, C::Accept])
        }
        19 => {
            let (game, link) = (pattern(random).into(), link(random));
            one_of(random, [C::Load(game), C::Open(link.clone().into()), C::Visit(link)])
        }
        20 => {
            // The test browser counts its ids up from 1.
            let (id, save) = (random.u64(1..8), BoardsAction::SaveAs(name.clone()));
            let others = [BoardsAction::Open, BoardsAction::Stamp, BoardsAction::Delete];
            let other = one_of(random, others)(id);
            C::Boards(one_of(random, [save, other.clone(), other, BoardsAction::Rename(id, name)]))
        }
        21 => {
            let form = if flag { Form::Element } else { Form::Iframe };
            let link = [Form::Link, Form::ShareSheet, form].map(|form| C::Publish(form.into()));
            let [copy, share, embed] = link;
            let others = [C::Copied(flag), C::SetShareOptions(form.into()), C::PasteRefused];
            let (link, rest) = ([copy, share, embed, one_of(random, others)], random.bool());
            let storage = [C::Save, C::StorageChanged, C::Leave, C::Visible(flag)];
            if rest { one_of(random, storage) } else { one_of(random, link) }
        }
        22 => C::Work(one_of(random, [0, 1, 500, 100_000])),
        23..=26 => edit(random),
        27 | 28 => traffic(random),
        29 => one_of(random, [C::Tap(dot), C::Hover(dot), C::Refresh]),
        30..=33 => explanation(random),
        34..=36 => {
            let roll = C::Roll(pixels(random).map(|pixels| pixels / 100.0));
            one_of(random, [C::Twist(step), C::Twist(step), roll, C::Spin])
        }
        37 | 38 => around_the_board(random, dot, steps),
        _ => C::Room([u32::MAX, 2].map(|absurd| {
            let usual = random.u32(100..700);
            mostly(random, usual, [0, 1, absurd])
        })),
    }
}
