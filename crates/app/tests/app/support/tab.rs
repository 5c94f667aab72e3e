//! Plays the page's part: sends commands, keeps the timers and pumps long work.

use super::*;
use app::{App, EmbedApp, Key, PageApp, Pending, Start, Startup};
use life::{Point, Rect, Window};

use super::browser::{poll, wait_for};
use super::{Browser, MemoryStorage, State};

pub const ADDRESS: &str = "https://example.org/life/";

/// Where the board's corner is on the screen.
const CORNER: [f64; 2] = [30.0, 70.0];

pub struct Tab {
    pub app: App,
    /// What the last command left on the page.
    pub frame: Screen,
    pub browser: Browser,
    pub session: MemoryStorage,
    job: Option<Pending<()>>,
    pub now: f64,
}

/// How a page is loaded.
pub struct Visit<'a> {
    pub address: Option<&'a str>,
    pub fragment: &'a str,
    pub languages: &'a [&'a str],
    pub session: MemoryStorage,
    /// Whether the last load crashed.
    pub crashed: bool,
    pub workers: Option<std::rc::Rc<dyn app::Pool>>,
}

impl Default for Visit<'_> {
    fn default() -> Self {
        let session = MemoryStorage::default();
        Self {
            address: Some(ADDRESS),
            fragment: "",
            languages: &[],
            session,
            crashed: false,
            workers: None,
        }
    }
}

impl Tab {
    /// A first visit, with 600 by 480 pixels for the board.
    pub fn new() -> Self {
        Self::open(&Browser::default())
    }

    pub fn open(browser: &Browser) -> Self {
        Self::open_at(browser, Some(ADDRESS))
    }

    /// Without an address, the page is a file.
    pub fn open_at(browser: &Browser, address: Option<&str>) -> Self {
        Self::start(browser, Visit { address, ..Visit::default() })
    }

    /// A visit from a browser that prefers these languages.
    pub fn speaking(languages: &[&str]) -> Self {
        Self::start(&Browser::default(), Visit { languages, ..Visit::default() })
    }

    /// The page as it is at its first frame, before any job has run.
    pub fn start(browser: &Browser, visit: Visit) -> Self {
        let start = wait_for(Start::load(browser.stores(&visit.session), visit.fragment));
        let app = PageApp::start(Startup {
            languages: visit.languages.iter().map(|&tag| tag.into()).collect(),
            crashed: visit.crashed,
            stored: start,
            address: visit.address.map(String::from),
            viewport: [600, 480],
            seed: 1970,
            workers: visit.workers,
        });
        Self::of(app, browser.clone(), visit.session)
    }

    fn of(mut app: App, browser: Browser, session: MemoryStorage) -> Self {
        Self {
            frame: Screen::of(app.update(Host::Refresh, 0.0), app.words()),
            app,
            browser,
            session,
            job: None,
            now: 0.0,
        }
    }

    /// An embed of 400 by 250 pixels that is in sight.
    pub fn embed(embedding: Embed) -> Self {
        let mut app = EmbedApp::start(Vec::new());
        app.run(Host::Resize([400, 250]), 0.0);
        app.run(embedding, 0.0);
        Self::of(app, Browser::default(), MemoryStorage::default())
    }

    pub fn showing(state: &State) -> Self {
        let mut tab = Self::new();
        tab.send(Files::Load(state.pattern().into()));
        tab
    }

    /// Shows a board, with a rectangle selected by a drag.
    pub fn selecting(state: &State, from: (i32, i32), to: (i32, i32)) -> Self {
        let mut tab = Self::showing(state);
        tab.send(Tools::ToggleSelect);
        tab.drag(&[from, to]);
        tab
    }

    pub fn reload(&mut self) {
        self.send(Host::Leave);
        self.restart(false);
        self.finish();
    }

    /// Loads the page again, with no word to the one before.
    pub fn restart(&mut self, crashed: bool) {
        let (browser, session) = (self.browser.clone(), self.session.clone());
        // Its locks go with it.
        *self = Self::of(EmbedApp::start(Vec::new()), browser.clone(), session.clone());
        *self = Self::start(&browser, Visit { session, crashed, ..Visit::default() });
    }

    /// Takes one step of a job on the database, and says whether there was one.
    pub fn step_job(&mut self) -> bool {
        let Some(mut job) = self.job.take().or_else(|| self.app.take_job()) else { return false };
        match poll(job.as_mut()) {
            Some(()) => _ = self.begin(Host::JobDone),
            None => self.job = Some(job),
        }
        true
    }

    /// Sends a command, and leaves its long work undone.
    pub fn begin(&mut self, command: impl Into<Command>) -> &Screen {
        self.frame = Screen::of(self.app.update(command, self.now), self.app.words());
        &self.frame
    }

    /// Does all the long work there is, and all the jobs on the database.
    pub fn finish(&mut self) -> &Screen {
        let mut effects = std::mem::take(&mut self.frame.effects);
        for slice in 0.. {
            assert!(slice < 10_000, "the work never ends");
            if self.app.pending_work().is_some() {
                self.begin(Timer::Work(200_000));
            } else if !self.step_job() {
                break;
            }
            effects.append(&mut self.frame.effects);
        }
        self.frame.effects = effects;
        &self.frame
    }

    pub fn send(&mut self, command: impl Into<Command>) -> &Screen {
        self.begin(command);
        self.finish()
    }

    pub fn enter(&mut self, field: Field, text: impl ToString) -> &Screen {
        self.send(field.enter(&text.to_string()))
    }

    pub fn jump_to(&mut self, generation: impl ToString) -> &Screen {
        self.send(Play::JumpTo(generation.to_string()))
    }

    pub fn open_panel(&mut self, panel: Panel) -> &Screen {
        self.send(Layout::Open(panel))
    }

    /// Opens a pattern as the text box does.
    pub fn read(&mut self, text: &str) -> &Screen {
        self.send(Files::Open(text.into()))
    }

    pub fn check(&mut self, x: i64, y: i64) -> &Screen {
        self.send(Edit::Set { dot: Point::new(x, y), alive: true })
    }

    /// A pointer event, at a place measured in dots from the middle of the first.
    pub fn pointer(&mut self, id: i32, phase: Phase, x: f64, y: f64) -> &Screen {
        self.send(Pointing::Event(self.pointer_at(id, phase, x, y)))
    }

    pub fn pointer_at(&self, id: i32, phase: Phase, x: f64, y: f64) -> Pointer {
        let pixels = f64::from(self.frame.board.pixels);
        let at = [CORNER[0] + (x + 0.5) * pixels, CORNER[1] + (y + 0.5) * pixels];
        Pointer { id, phase, at, board: CORNER }
    }

    /// Presses on the first dot, moves to each of the others and lets go.
    pub fn drag(&mut self, path: &[(i32, i32)]) {
        let moves = path[1..].iter().map(|dot| (Phase::Move, dot));
        let events = [(Phase::Press, &path[0])].into_iter().chain(moves);
        for (phase, &(x, y)) in events.chain([(Phase::Release, &path[path.len() - 1])]) {
            self.pointer(1, phase, x.into(), y.into());
        }
    }

    /// Lets milliseconds go by, and fires each timer as it falls due.
    pub fn pass(&mut self, ms: f64) -> &Screen {
        self.hear(ms);
        &self.frame
    }

    /// The same, giving each text that the live region took meanwhile.
    pub fn hear(&mut self, ms: f64) -> Vec<String> {
        let (end, mut heard) = (self.now + ms, Vec::new());
        loop {
            match self.frame.timer {
                Some((due, command)) if due <= end => {
                    self.now = self.now.max(due);
                    let before = self.frame.announcement.clone();
                    let said = &self.send(command).announcement;
                    heard.extend((*said != before).then(|| said.trim_end().to_owned()));
                }
                _ => break,
            }
        }
        self.now = end;
        heard
    }

    /// When this timer is due, if it is set. A frame names only the first timer, so the others
    /// are fired early to get them out of the way.
    pub fn due(&mut self, wanted: Timer) -> Option<f64> {
        loop {
            match self.frame.timer? {
                (due, timer) if timer == wanted => return Some(due),
                (_, Timer::Step | Timer::Spin) => {
                    panic!("{wanted:?} is behind a timer that never ends")
                }
                (_, timer) => self.begin(timer),
            };
        }
    }

    /// Presses keys on the board, as in `"n Shift+l Ctrl+Home"`.
    pub fn press(&mut self, chords: &str) -> &Screen {
        for chord in chords.split(' ') {
            let name = chord.rsplit('+').next().unwrap();
            let (control, shift) = (chord.contains("Ctrl+"), chord.contains("Shift+"));
            self.send(Key { name, control, shift, alt: false }.on_board().unwrap());
        }
        &self.frame
    }

    /// What is said in the second after these keys.
    pub fn ask(&mut self, chords: &str) -> String {
        self.press(chords);
        self.hear(1000.0).join("\n")
    }

    pub fn state(&self) -> State {
        State::of(self.app.life())
    }

    pub fn window(&self) -> Window {
        self.frame.board.picture.window()
    }

    /// The cell that the cursor is on.
    pub fn cursor(&self) -> Point {
        self.window().cell_under(self.frame.board.cursor)
    }

    /// The dots of the selection, or of what is held.
    pub fn outline(&self) -> Option<Rect> {
        self.frame.board.tool.as_ref()?.outline
    }

    pub fn field(&self, field: Field) -> &str {
        &self.frame.fields.iter().find(|entry| entry.0 == field).unwrap().1
    }
}
