//! The board's share of a frame.

use std::rc::Rc;

use life::{Ages, CellPreview, Picture, Point, Rect};

use super::colours::Colours;
use super::labels::LabelFrame;
use super::palette::Palette;
use crate::camera::{Camera, CubeFrame, RulerMark};
use crate::message::Message;
use crate::puzzle::{Marks, Role};

/// The cells in view.
#[derive(Clone, Debug, Default)]
pub struct BoardFrame {
    /// The same allocation for as long as it shows the same.
    pub picture: Rc<Picture>,
    /// The picture's states, if its rule has more than two.
    pub palette: Option<Palette>,
    /// The state that the brush draws.
    pub brush_state: u8,
    /// For each box, the marks that are switched on; or empty.
    pub marks: Rc<[CellPreview]>,
    /// The dot that the cursor is on.
    pub cursor: Point,
    /// The world's columns and rows, where they end.
    pub size: [Option<u64>; 2],
    /// For how many milliseconds to animate what changed, if it was born or died.
    pub flash: Option<u32>,
    /// The side of a dot on the screen.
    pub pixels: u32,
    /// The board's height in pixels.
    pub height: u32,
    /// What the overview shows, in words, when it stands in for the checkboxes.
    pub overview: Option<Message>,
    /// Whether the world goes on past the window: upward, downward, left and right.
    pub more: [bool; 4],
    /// Whether a pointer is down on the board.
    pub pressed: bool,
    /// Whether the click that ends this gesture must not toggle a box.
    pub dragged: bool,
    /// Whether it matters where the mouse rests.
    pub hover: bool,
    /// Cells that are held over the board or suggested, dot for dot over its picture.
    pub ghost: Option<Rc<Picture>>,
    pub tool: Option<ToolFrame>,
    pub cube: Option<CubeFrame>,
    /// The shade of each dot of the picture. It is a new allocation whenever the picture is.
    pub ages: Rc<Ages>,
    pub colours: Colours,
    /// Whether Look is the current tool.
    pub looking: bool,
    /// Whether the brush marks cells as undecided.
    pub marking: bool,
    /// Whether the cells are large enough to be drawn on.
    pub can_draw: bool,
    /// The numbers of the columns, and of the rows.
    pub rulers: [Vec<RulerMark>; 2],
    pub labels: Vec<LabelFrame>,
    /// The cursor's place and the size of the cells, in words.
    pub place: Option<Message>,
    pub scale: Option<Message>,
    /// What the board will settle into, and an oscillator's two parts, each dot for dot over its
    /// picture. The same allocation for as long as it shows the same.
    pub fate: Option<Rc<Picture>>,
    pub rotor: Option<Rc<Picture>>,
    pub stator: Option<Rc<Picture>>,
    /// Whether Autoplay changes the cells faster than anyone could read them.
    pub racing: bool,
    /// For each box, what it is to the current puzzle or to a search; or empty.
    pub roles: Vec<Role>,
    /// Whether the ticks are a prediction, and the live cells are those that `roles` call given.
    pub is_prediction: bool,
    /// The dots of a puzzle's cells that may be changed, and of its target.
    pub open_area: Option<Rect>,
    pub target_area: Option<Rect>,
}

impl BoardFrame {
    pub(crate) fn mark(&mut self, marks: &Marks, camera: &Camera) {
        if !camera.is_overview() {
            self.roles = marks.roles(camera.window());
        }
        self.is_prediction = marks.given.is_some();
        self.open_area = marks.open.and_then(|area| camera.outline(area));
        self.target_area = marks.target.and_then(|area| camera.outline(area));
    }
}

/// The selection, or the cells held over the board.
#[derive(Clone, Debug)]
pub struct ToolFrame {
    /// The dots inside its outline, as far as they are in the window.
    pub outline: Option<Rect>,
    /// The same for the parts of it that have wrapped round a torus.
    pub wrapped: Vec<Rect>,
    pub holding: bool,
    /// Its size and place, and what to do next.
    pub status: Message,
    /// How a stamp meets the cells under it. A selection and a move have none.
    pub stamp_mode: Option<Message>,
}
