//! Every command at random, mostly sensible and sometimes absurd.

use super::*;
use app::Switch;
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
        (Some(field::WIDTH), side.clone()),
        (Some(field::HEIGHT), side),
        (Some(field::WORLD), random.choice(Shape::NAMES).unwrap().1.into()),
        (Some(field::WORLD), "infinite".into()),
        (Some(field::WORLD), "cube".into()),
        (Some(field::RULE), rule.into()),
        (Some(field::ENGINE), one_of(random, ["auto", "dense", "tiles", "hashlife"]).into()),
        (Some(field::MEMORY), one_of(random, ["16", "1024"]).into()),
        (Some(field::LANGUAGE), "en".into()),
        (Some(field::RULE_MENU), "B3/S23".into()),
        (Some(field::SPEED), random.u8(..12).to_string()),
        (Some(field::DENSITY), random.u8(..110).to_string()),
        (Some(field::VERBOSITY), one_of(random, ["full", "brief", "quiet"]).into()),
        (None, random.u8(..).to_string()),
        (Some(field::SOUP_SIZE), one_of(random, [1, 2, 15, 40, 4097]).to_string()),
        (Some(field::SYMMETRY), one_of(random, ["C1", "C2", "C4", "D2_x", "D8"]).into()),
        (Some(field::SEED), "<b>\n=".into()),
    ];
    let (field, text) = one_of(random, entries);
    let text = mostly(random, &*text, ["", "-1", "0", "1.5", "é", "1e999"]);
    field.map_or(Play::JumpTo(text.into()).into(), |field| field.enter(text))
}

fn edit(random: &mut Rng) -> Command {
    use Tools::{Copy, Cut, Delete, Done, Move, Paste, Place, SelectAll, ToggleSelect as Select};
    let turn = Tools::Turn(one_of(random, [Turn::Clockwise, Turn::FlipAcross, Turn::FlipDown]));
    let edits = [Select, SelectAll, Copy, Cut, Delete, Paste, Move, turn, turn, Place, Place, Done];
    let (dot, step) = (point(random, -1, 13), point(random, -1, 1));
    let object = Tools::SelectObject(random.bool().then_some(dot));
    let tuning =
        [object, Tools::Nudge(step), Tools::Advance, Tools::WindBack, Tools::NextStampMode];
    let edit = if random.u8(..4) == 0 { one_of(random, tuning) } else { one_of(random, edits) };
    mostly(
        random,
        edit,
        [Tools::Draw, Tools::Look, Tools::Select, Tools::MarkUndecided, Tools::UnmarkAll],
    )
    .into()
}

/// A pattern on its way in or out.
fn traffic(random: &mut Rng) -> Command {
    let format = random.choice(Format::NAMES).unwrap().0;
    let text = pattern(random).write(format).unwrap();
    let cut = random.usize(..=text.len());
    let text = mostly(random, &*text, [&text[..cut], "eggs", "#CXRLE Pos=-9,999999999999\n3o!"]);
    let (bytes, index) = (mostly(random, Some(text.into()), [None]), random.usize(..30));
    let index = mostly(random, index, [usize::MAX]);
    let exports = [Export::File(format), Export::Clipboard(format)];
    let export: Command = Files::Export(one_of(random, exports)).into();
    let choices = ImageChoices { size: Some(64), grid: random.bool(), only_view: random.bool() };
    let image = Files::ExportImage(
        one_of(random, [Image::Svg, Image::Png, Image::Gif("2".into())]),
        choices,
    );
    let export: Command = one_of(random, [export, image.into()]);
    let export: Command = mostly(random, export, [Boards::Download.into()]);
    let file: Command = Files::Open(Input { name: "a.rle".into(), bytes }).into();
    one_of(
        random,
        [
            file,
            Files::Paste(text.into()).into(),
            Files::OpenEntry(index).into(),
            Files::StampEntry(index).into(),
            export,
        ],
    )
}

/// A question about the board, or something that comes of one.
fn explanation(random: &mut Rng) -> Command {
    use Read::{Board, Column, LiveCell, Neighbours, Object, Row, Sweep, Why};
    let (flag, kind) = (random.bool(), one_of(random, [0, 1, usize::MAX]));
    let jumps = [LiveCell { backwards: flag }, Object { backwards: flag }];
    let readings = [Board, Row, Column, Neighbours, Why, Sweep, jumps[0], jumps[1], Read::Profile];
    let explain = if flag { Layout::Open(Panel::Explain) } else { Layout::Close(Panel::Explain) };
    let others = [
        explain.into(),
        Study::GoToKind(kind).into(),
        Study::GoToChartPlace(random.f64()).into(),
        Host::ReducedMotion(flag).into(),
        Timer::Speak.into(),
    ];
    let lesson = [
        Lesson::Continue.into(),
        Lesson::End.into(),
        Lesson::End.into(),
        Timer::Redraw.into(),
        Settings::Toggle(Switch::Fate).into(),
    ];
    match random.u8(..5) {
        4 => puzzle(random),
        0 => one_of(random, others),
        1 => one_of(random, lesson),
        _ => one_of(random, readings).into(),
    }
}

fn puzzle(random: &mut Rng) -> Command {
    let area = one_of(random, [PuzzleArea::Open, PuzzleArea::Anywhere, PuzzleArea::Target]);
    let setting: Command = one_of(
        random,
        [
            Author::Open.into(),
            Author::Adapt.into(),
            Author::Mark(area).into(),
            Author::Try.into(),
            Author::Share(Form::Iframe).into(),
        ],
    );
    let solving: Command = one_of(
        random,
        [
            Puzzle::Check.into(),
            Puzzle::Hint.into(),
            Puzzle::TryAgain.into(),
            Puzzle::Next.into(),
            Puzzle::ReadTask.into(),
            Share::Send(Form::Link.into()).into(),
            Puzzle::ForgetProgress.into(),
        ],
    );
    let open = Puzzle::Open(random.usize(..22)).into();
    one_of(random, [open, solving, setting, Puzzle::Leave.into(), Puzzle::Leave.into()])
}

fn around_the_board(random: &mut Rng, dot: Point, steps: i32) -> Command {
    use Layout::{Close, CloseAll, Open, Toggle, ToggleFullScreen};
    let panel = one_of(random, [Panel::Explain, Panel::Share, Panel::Patterns]);
    let change =
        one_of(random, [Open(panel), Close(panel), Toggle(panel), CloseAll, ToggleFullScreen]);
    let (at, flag) = (pixels(random), random.bool());
    let commands = [
        Files::OpenStarter(random.usize(..7)).into(),
        Edit::Toggle(flag.then_some(dot)).into(),
        View::Inspect(dot).into(),
        Pointing::Grab(Pointer { id: 0, phase: Phase::Press, at, board: [0.0; 2] }).into(),
        Pointing::Slide(Pointer { id: 0, phase: Phase::Press, at, board: [0.0; 2] }).into(),
        Pointing::Line(Pointer { id: 0, phase: Phase::Press, at, board: [0.0; 2] }).into(),
        View::Zoom(steps, Anchor::Pixel(at)).into(),
        Pointing::SquareUp.into(),
        Play::ChangeSpeed(steps.min(1)).into(),
        Play::SlideSpeed(at[0].min(300.0) / 400.0).into(),
        Notice::Dismiss.into(),
        change.into(),
        Host::Touch(flag).into(),
    ];
    one_of(random, commands)
}

pub fn any_command(random: &mut Rng) -> Command {
    let (dot, step, flag) = (point(random, -1, 13), point(random, -2, 2), random.bool());
    let steps = random.i32(-6..4);
    let steps = mostly(random, steps, [i32::MIN, i32::MAX]);
    let name = one_of(random, ["", "a", "a (2)", "<b>\n="]).to_owned();
    match random.u8(..40) {
        0 | 1 => Edit::Set { dot, alive: flag }.into(),
        2 | 3 => {
            use Stroke::*;
            Pointing::Stroke(one_of(random, [Start(dot), To(dot), By(step), End, Abandon])).into()
        }
        4 => one_of(random, [Edit::Clear.into(), Files::Random.into(), Files::Random.into()]),
        5 => one_of(random, [Edit::Undo.into(), Edit::Undo.into(), Edit::Redo.into()]),
        6 => {
            use Motion::*;
            View::Move(one_of(random, [By(step), RowStart, RowEnd, First, Last])).into()
        }
        7 => one_of(
            random,
            [
                Pointing::PutCursor(dot).into(),
                Pointing::Pan(dot).into(),
                View::Page(step).into(),
                View::Fit.into(),
            ],
        ),
        8 => {
            let about = flag.then_some(dot);
            one_of(
                random,
                [
                    View::Zoom(steps, Anchor::LiveCells).into(),
                    View::Zoom(steps, Anchor::Cursor).into(),
                    View::ZoomInto(about).into(),
                ],
            )
        }
        9..=12 => {
            use Phase::*;
            let by = pixels(random);
            let phases =
                [Press, Join, Move, Move, Move, Hover, Release, Cancel, Scroll(by), Magnify(by[0])];
            let (id, phase) = (random.i32(0..2), one_of(random, phases));
            Pointing::Event(Pointer { id, phase, at: pixels(random), board: [0.0; 2] }).into()
        }
        13 | 14 => one_of(
            random,
            [
                Play::Next.into(),
                Play::Next.into(),
                Play::Back.into(),
                Play::Reset.into(),
                Play::Cancel.into(),
            ],
        ),
        15 => one_of(
            random,
            [
                Play::Autoplay(flag).into(),
                Play::ToggleAutoplay.into(),
                Timer::Step.into(),
                Timer::Step.into(),
            ],
        ),
        16 | 17 => entry(random),
        18 => {
            let switch: Command =
                Settings::Switch(random.choice(Switch::ALL).unwrap().0, flag).into();
            one_of(random, [switch, Notice::Accept.into()])
        }
        19 => {
            let (game, link) = (pattern(random).into(), link(random));
            one_of(
                random,
                [
                    Files::Load(game).into(),
                    Files::Open(link.clone().into()).into(),
                    Host::Navigate(link).into(),
                ],
            )
        }
        20 => {
            // The test browser counts its ids up from 1.
            let (id, save) = (random.u64(1..8), Boards::SaveAs(name.clone()).into());
            let others = [Boards::Open, Boards::Stamp, Boards::Delete];
            let other = Command::from(one_of(random, others)(id));
            one_of(random, [save, other.clone(), other, Boards::Rename(id, name).into()])
        }
        21 => {
            let form = if flag { Form::Element } else { Form::Iframe };
            let link: [Command; 3] =
                [Form::Link, Form::ShareSheet, form].map(|form| Share::Send(form.into()).into());
            let [copy, share, embed] = link;
            let others = [
                Host::Copied(flag).into(),
                Share::SetOptions(form.into()).into(),
                Files::PasteOwnCopy.into(),
            ];
            let (link, rest) = ([copy, share, embed, one_of(random, others)], random.bool());
            let storage = [
                Timer::Save.into(),
                Host::StorageChanged.into(),
                Host::Leave.into(),
                Host::Visible(flag).into(),
            ];
            if rest { one_of(random, storage) } else { one_of(random, link) }
        }
        22 => Timer::Work(one_of(random, [0, 1, 500, 100_000])).into(),
        23..=26 => edit(random),
        27 | 28 => traffic(random),
        29 => one_of(
            random,
            [Edit::Tap(dot).into(), Pointing::Hover(dot).into(), Host::Refresh.into()],
        ),
        30..=33 => explanation(random),
        34..=36 => {
            let roll = Pointing::Roll(pixels(random).map(|pixels| pixels / 100.0)).into();
            one_of(
                random,
                [Edit::Twist(step).into(), Edit::Twist(step).into(), roll, Timer::Spin.into()],
            )
        }
        37 | 38 => around_the_board(random, dot, steps),
        _ => Host::Resize([u32::MAX, 2].map(|absurd| {
            let usual = random.u32(100..700);
            mostly(random, usual, [0, 1, absurd])
        }))
        .into(),
    }
}
