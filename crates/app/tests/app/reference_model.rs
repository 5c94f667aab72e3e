//! The app against a plain set of cells, on boards of many sizes.

use std::collections::BTreeSet;

use crate::support::plain::{Cell, Plain, Set, corner, moved};
use crate::support::*;
use app::{Effect, Switch};
use fastrand::Rng;
use life::{Format, Shape, Turn};

/// The smallest sides, and those at and beside the sizes where a tree gains a level.
const SIDES: [i64; 18] = [1, 2, 3, 12, 15, 16, 17, 31, 32, 33, 40, 60, 63, 64, 65, 128, 129, 600];

const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::FlipAcross, Turn::FlipDown];

/// A piece's cells, and its width and height.
type Piece = (Set, Cell);

/// The same play on both sides.
struct Twins {
    tab: Tab,
    plain: Plain,
    random: Rng,
}

fn turned((cells, (width, height)): &Piece, turn: Turn) -> Piece {
    let each = |to: &dyn Fn(Cell) -> Cell| cells.iter().copied().map(to).collect();
    match turn {
        Turn::Clockwise => (each(&|(x, y)| (height - 1 - y, x)), (*height, *width)),
        Turn::FlipAcross => (each(&|(x, y)| (width - 1 - x, y)), (*width, *height)),
        Turn::FlipDown => (each(&|(x, y)| (x, height - 1 - y)), (*width, *height)),
    }
}

impl Twins {
    fn new(seed: u64) -> Self {
        let plain = Plain { cells: Set::new(), world: "bounded", width: 12, height: 12 };
        let mut twins = Self { tab: Tab::new(), plain, random: Rng::with_seed(seed) };
        twins.resize();
        twins.resize();
        twins
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.random.usize(..choices.len())]
    }

    /// Mostly by an edge, by a power of two, or among the live cells.
    fn some_cell(&mut self) -> Cell {
        loop {
            let Plain { width, height, .. } = self.plain;
            let rows = if self.plain.is_cube() { 6 * height } else { height };
            let [x, y] = [width, rows].map(|side| {
                let (power, anywhere) = (1 << self.random.u32(3..10), self.random.i64(0..=side));
                self.pick(&[0, side, power, -power, anywhere])
            });
            let live = self.random.choice(&self.plain.cells).copied();
            let (x, y) = live.filter(|_| self.random.bool()).unwrap_or((x, y));
            let cell = (x + self.random.i64(-3..=3), y + self.random.i64(-3..=3));
            if self.plain.contains(cell) {
                return cell;
            }
        }
    }

    fn go_to(&mut self, (x, y): Cell) {
        if self.plain.is_cube() {
            self.tab.send(Settings::Switch(Switch::Unfold, true));
            self.tab.send(Pointing::PutCursor(at(x, y)));
        } else {
            self.tab.send(View::Move(Motion::By(at(x, y) - self.tab.cursor())));
        }
    }

    fn draw(&mut self) {
        let cell = self.some_cell();
        self.go_to(cell);
        let alive = !self.plain.cells.remove(&cell) && self.plain.cells.insert(cell);
        self.tab.send(Edit::Set { dot: self.tab.frame.board.cursor, alive });
    }

    fn step(&mut self) {
        self.tab.send(Play::Next);
        self.plain.step();
    }

    /// Turns what is held a few times, and places it. Cells that are cut off must be owned up to.
    fn carry_and_place(&mut self, mut piece: Piece) {
        for _ in 0..self.random.u8(..3) {
            let turn = self.pick(&TURNS);
            self.tab.send(Tools::Turn(turn));
            piece = turned(&piece, turn);
        }
        let (x, y) = self.some_cell();
        self.go_to((x, y));
        self.tab.send(Tools::Place);
        let (cells, (width, height)) = piece;
        let laid = self.plain.laid(&cells, (width, height), (x - width / 2, y - height / 2));
        self.assert_cut_off(cells.len() - laid.len());
        self.plain.cells.extend(laid);
    }

    #[track_caller]
    fn assert_cut_off(&self, count: usize) {
        let notice = &self.tab.frame.notice;
        let told = (notice.contains("cut off") || notice.contains("did not fit"))
            .then(|| notice.split(' ').next().unwrap());
        assert_eq!(told.unwrap_or("0"), count.to_string());
    }

    fn stamp(&mut self) {
        let (width, height) = (self.random.i64(1..9), self.random.i64(1..9));
        let all = (0..width * height).map(|i| (i % width, i / width));
        let mut cells: Set = all.filter(|_| self.random.bool()).collect();
        cells.extend([(0, 0), (width - 1, height - 1)]);
        let lines = cells.iter().map(|(x, y)| format!("\n{x} {y}")).collect::<String>();
        self.tab.send(Tools::ToggleSelect);
        self.tab.send(Files::Paste(format!("#Life 1.06{lines}").into()));
        self.carry_and_place((cells, (width, height)));
    }

    /// Selects a rectangle, and gives its corner, its piece and the rest of the board.
    fn select(&mut self) -> (Cell, Piece, Set) {
        let (a, b) = (self.some_cell(), self.some_cell());
        self.go_to(a);
        self.tab.send(Tools::ToggleSelect);
        self.tab.send(Pointing::Stroke(Stroke::By(at(b.0 - a.0, b.1 - a.1))));
        let (left, top) = (a.0.min(b.0), a.1.min(b.1));
        let (width, height) = ((a.0 - b.0).abs() + 1, (a.1 - b.1).abs() + 1);
        let (inside, rest): (Set, Set) = self.plain.cells.iter().partition(|&&(x, y)| {
            (left..left + width).contains(&x) && (top..top + height).contains(&y)
        });
        ((left, top), (moved(&inside, (-left, -top)), (width, height)), rest)
    }

    fn turn(&mut self) {
        let ((mut x, mut y), mut piece, rest) = self.select();
        for _ in 0..self.random.u8(1..5) {
            let turn = self.pick(&TURNS);
            self.tab.send(Tools::Turn(turn));
            let is_shown =
                |&cell: &Cell| !self.plain.laid(&[cell].into(), piece.1, (x, y)).is_empty();
            let shown = (piece.0.iter().copied().filter(is_shown).collect(), piece.1);
            let (next, (shown, _)) = (turned(&piece, turn), turned(&shown, turn));
            (x, y) = (x + (piece.1.0 - next.1.0) / 2, y + (piece.1.1 - next.1.1) / 2);
            piece = next;
            let laid = self.plain.laid(&piece.0, piece.1, (x, y));
            self.assert_cut_off(shown.len() - self.plain.laid(&shown, piece.1, (x, y)).len());
            self.plain.cells = &rest | &laid;
        }
    }

    fn shift(&mut self) {
        let (from, piece, rest) = self.select();
        self.tab.send(Tools::Move);
        self.plain.cells = rest;
        for _ in 0..self.random.u8(..2) {
            self.step();
        }
        if self.random.u8(..4) == 0 {
            self.tab.send(Tools::Done);
            self.plain.cells.extend(moved(&piece.0, from));
        } else {
            self.carry_and_place(piece);
        }
    }

    fn cut_or_copy(&mut self) {
        let (_, piece, rest) = self.select();
        let edit = self.pick(&[Tools::Cut, Tools::Copy]);
        let [Effect::Copy(text)] = &self.tab.send(edit).effects.clone()[..] else {
            assert!(piece.0.is_empty(), "no copy");
            self.tab.send(Tools::Done);
            return;
        };
        if edit == Tools::Cut {
            self.plain.cells = rest;
        }
        self.tab.send(Files::Paste(text.clone().into()));
        self.carry_and_place(piece);
    }

    fn resize(&mut self) {
        let (side, before) = (self.pick(&SIDES), self.plain.clone());
        let field = self.pick(&[field::WIDTH, field::HEIGHT]);
        if before.is_cube() {
            let (old, side) = (before.width, side.clamp(2, 64));
            self.tab.enter(field, side);
            (self.plain.width, self.plain.height) = (side, side);
            let kept = before.cells.iter().filter(|(x, y)| *x < side && y % old < side);
            self.plain.cells = kept.map(|&(x, y)| (x, y / old * side + y % old)).collect();
        } else {
            self.tab.enter(field, side);
            match field {
                field::WIDTH => self.plain.width = side,
                _ => self.plain.height = side,
            }
            let kept = before.cells.iter().filter(|&&cell| self.plain.contains(cell));
            self.plain.cells = kept.copied().collect();
        }
        self.assert_cut_off(before.cells.len() - self.plain.cells.len());
    }

    fn change_world(&mut self) {
        let Plain { world: from, width, height, .. } = self.plain;
        let to = self.pick(&["bounded", "torus", "infinite", "cube"]);
        if to == from || to == "cube" && (from == "infinite" || width.max(height) > 64) {
            return;
        }
        // Changes of shape in a row count as one, so an edit comes between them.
        self.tab.send(Tools::Draw);
        self.tab.send(Edit::Toggle(None));
        self.tab.send(Edit::Toggle(None));
        self.tab.enter(field::WORLD, to);
        if to == "cube" {
            let side = width.max(height).max(2);
            let cells = moved(&self.plain.cells, (0, 2 * side));
            self.plain = Plain { cells, world: to, width: side, height: side };
        } else if from == "cube" {
            let (cells, (width, height)) = self.plain.unfolded();
            self.plain = Plain { cells, world: to, width, height };
        } else if from == "infinite" {
            self.plain.world = to;
            self.follow_move();
        } else {
            self.plain.world = to;
        }
    }

    /// The app may choose the size and the place, as long as every cell keeps its neighbours.
    fn follow_move(&mut self) {
        let (old, new) = (corner(&self.plain.cells), corner(&self.tab.state().cells));
        self.plain.cells = moved(&self.plain.cells, (new.0 - old.0, new.1 - old.1));
        self.plain.width = self.tab.field(field::WIDTH).parse().unwrap_or(0);
        self.plain.height = self.tab.field(field::HEIGHT).parse().unwrap_or(0);
    }

    /// On the net the way is known: it takes the cursor's place towards the face on that side.
    fn twist(&mut self) {
        let (cursor, side) = (self.some_cell(), self.plain.width);
        self.go_to(cursor);
        let (way, face) =
            self.pick(&[(at(0, -1), 0), (at(-1, 0), 1), (at(1, 0), 3), (at(0, 1), 5)]);
        let mut twists = self.plain.twists(cursor);
        if cursor.1 / side == 2 {
            twists.retain(|(_, cursor)| cursor.1 / side == face);
        } else {
            self.tab.send(Settings::Switch(Switch::Unfold, false));
            self.tab.send(Pointing::Roll([self.random.f64() * 6.0, self.random.f64() * 6.0]));
            self.tab.send(View::Page(way));
            let cursor = (self.tab.cursor().x, self.tab.cursor().y);
            twists = self.plain.twists(cursor);
            twists.retain(|(_, after)| after.1 / side != cursor.1 / side);
        }
        self.tab.send(Edit::Twist(way));
        let twisted = self.tab.state().cells;
        self.plain.cells = twists.into_iter().find(|it| it.0 == twisted).expect("no twist").0;
    }

    fn download_and_open(&mut self) {
        let format = self.pick(Format::NAMES).0;
        let effects = self.tab.send(Files::Export(Export::File(format))).effects.clone();
        let [Effect::Download { name, bytes, .. }] = &effects[..] else { panic!("no file") };
        if format == Format::Cells && self.plain.cells.is_empty() {
            return;
        }
        self.tab.send(Edit::Clear);
        self.tab.send(Files::Open(Input { name: name.clone(), bytes: Some(bytes.clone()) }));
        if format == Format::Cells && !self.plain.is_cube() {
            self.plain.world = "infinite";
            self.follow_move();
        }
    }

    fn store_and_open(&mut self) {
        let effects = self.tab.send(Share::Send(Form::Link.into())).effects.clone();
        let [Effect::Copy(link)] = &effects[..] else { panic!("no link") };
        self.tab = Tab::new();
        self.tab.read(link);
        self.tab.save_as("a");
        self.tab.send(Edit::Clear);
        self.tab.open_board("a");
        self.tab.reload();
    }

    #[track_caller]
    fn assert_same(&self) {
        let Plain { cells, world, width, height } = &self.plain;
        assert_eq!((&self.tab.state().cells, &*self.tab.frame.problem), (cells, ""));
        assert_eq!(self.tab.field(field::WORLD), *world);
        if *world != "infinite" {
            let size = [field::WIDTH, field::HEIGHT].map(|field| self.tab.field(field).parse());
            assert_eq!(size, [Ok(*width), Ok(*height)]);
        }
    }
}

/// A play's name, what it does, and the worlds that it is for.
type Scenario = (&'static str, fn(&mut Twins), &'static str);

const FLAT: &str = "bounded torus infinite";
const ALL: &str = "bounded torus infinite cube";

const PLAYS: [Scenario; 11] = [
    ("draw", Twins::draw, ALL),
    ("step", Twins::step, ALL),
    ("stamp", Twins::stamp, FLAT),
    ("turn", Twins::turn, FLAT),
    ("move", Twins::shift, FLAT),
    ("cut or copy", Twins::cut_or_copy, FLAT),
    ("resize", Twins::resize, "bounded torus cube"),
    ("change world", Twins::change_world, ALL),
    ("twist", Twins::twist, "cube"),
    ("download", Twins::download_and_open, ALL),
    ("store", Twins::store_and_open, ALL),
];

#[test]
fn every_edit_does_to_the_cells_what_it_does_to_a_plain_set() {
    let (mut reached, mut sides) = (BTreeSet::new(), BTreeSet::new());
    for seed in seeds(120) {
        let mut twins = Twins::new(seed);
        for _ in 0..40 {
            let (name, play, worlds) = twins.pick(&PLAYS);
            let Plain { world, width, height, .. } = twins.plain;
            if !worlds.contains(world) {
                continue;
            }
            println!("seed {seed}: {name} on {world}, {width} by {height}");
            // The keys move by single cells only among checkboxes.
            twins.tab.send(Tools::Done);
            twins.tab.send(View::ZoomInto(None));
            while twins.plain.cells.len() < 5.min(width * height).max(1) as usize {
                twins.draw();
            }
            play(&mut twins);
            twins.assert_same();
            if twins.tab.frame.can_undo && twins.random.u8(..4) == 0 {
                twins.tab.send(Edit::Undo);
                twins.tab.send(Edit::Redo);
                twins.assert_same();
            }
            reached.insert((name, world));
            sides.extend([width, height]);
        }
    }
    assert_eq!(reached.len(), PLAYS.iter().map(|play| play.2.split(' ').count()).sum());
    assert!(SIDES.iter().all(|side| sides.contains(side)));
}

#[test]
fn removing_the_walls_keeps_every_cell_at_every_size() {
    for side in (8..=70).chain([127, 128, 129, 255, 256, 257]) {
        let start = State::empty(Shape::Bounded, side, side).with(1, 1, "OO OO");
        let start = start.with(side as i64 - 3, side as i64 - 1, "OOO");
        let mut tab = Tab::showing(&start);
        tab.press("n");
        tab.send(Notice::Accept);
        assert_eq!(tab.app.life().world().shape(), Shape::Infinite, "{side}");
        assert_eq!(tab.state().cells, start.after(1).cells, "{side}");
    }
}
