//! Reading the board aloud, around the cursor.

use life::{Fate, Point, Rect, Why};

use crate::{App, Message, Reading};

/// The most runs, or live cells, that one reading of a line lists.
const MOST_RUNS: usize = 40;
const MOST_CELLS: u128 = 10_000;

impl App {
    pub(crate) fn read(&mut self, reading: Reading) -> Result<(), Message> {
        let cursor = self.viewport.cursor();
        let on_sheet = self.cube().map_or(cursor, |cube| cube.locate(cursor).1);
        match reading {
            Reading::Row => {
                self.tell(Message::RowReads { row: on_sheet.y + 1, runs: self.runs(true)? })
            }
            Reading::Column => {
                self.tell(Message::ColumnReads { column: cursor.x + 1, runs: self.runs(false)? })
            }
            Reading::Neighbours => self.tell(self.neighbourhood()),
            Reading::Why => {
                // The panel then speaks of the same cell, wherever the mouse rests.
                self.pointed = None;
                self.tell(self.why(cursor))
            }
            Reading::LiveCell { backwards } => {
                match self.life().cells().next_after(cursor, backwards) {
                    Some(cell) => self.visit_cell(cell),
                    None => self.tell(Message::NoFurtherCell),
                }
            }
            Reading::Sweep => self.sweep(),
            Reading::Board | Reading::Object { .. } => self.ask_census(reading)?,
        }
        let reads_boxes = matches!(reading, Reading::Row | Reading::Column | Reading::Neighbours);
        if reads_boxes && self.life().why(cursor).inverted {
            self.also_tell(Message::ReadInverted);
        }
        Ok(())
    }

    /// Takes the cursor to a cell, as a checkbox.
    pub(crate) fn visit_cell(&mut self, cell: Point) {
        if self.cube().is_some() {
            self.show_on_cube(cell);
        } else if self.viewport.is_overview() {
            self.viewport.zoom_into(cell);
        } else if !self.viewport.area().contains(cell) {
            self.viewport.centre_on(cell);
        }
        self.viewport.move_cursor(cell);
    }

    /// The cursor's row or column, as "3 dead, 2 alive, 7 dead".
    fn runs(&self, across: bool) -> Result<String, Message> {
        let (Point { x, y }, world) = (self.viewport.cursor(), self.life().world());
        let area =
            world.cube().map_or(world.area(), |cube| cube.area(cube.locate(Point { x, y }).0));
        let (line, ends) = match across {
            true => (Rect { top: y, bottom: y + 1, ..area }, world.width()),
            false => {
                (Rect { left: x, right: x + 1, ..area }, world.height().map(|_| area.height()))
            }
        };
        let cells = self.life().cells().cropped(line)?;
        match cells.population() {
            0 => return Ok(self.words.say(Message::AllDead)),
            count if count > MOST_CELLS => {
                return Ok(self.words.say(Message::AliveOnly { alive: count }));
            }
            _ => {}
        }
        let places: Vec<i64> = cells
            .to_vec()
            .iter()
            .map(|cell| if across { cell.x } else { cell.y - ends.map_or(0, |_| area.top) })
            .collect();
        let (mut runs, mut next) = (Vec::new(), 0);
        if ends.is_none() {
            next = places[0];
            runs.push(if across {
                Message::FromColumn { column: next + 1 }
            } else {
                Message::FromRow { row: next + 1 }
            });
        }
        for run in places.chunk_by(|a, b| a + 1 == *b) {
            runs.extend((run[0] > next).then(|| Message::RunDead { count: run[0].abs_diff(next) }));
            runs.push(Message::AliveOnly { alive: run.len() as u128 });
            next = run[0] + run.len() as i64;
        }
        runs.extend(
            ends.map(|end| end - next as u64)
                .filter(|&count| count > 0)
                .map(|count| Message::RunDead { count }),
        );
        Ok(self.list(runs, MOST_RUNS, ", "))
    }

    /// Up to `most` items, and how many more there are.
    pub(crate) fn list(
        &self,
        items: impl IntoIterator<Item = Message, IntoIter: ExactSizeIterator>,
        most: usize,
        between: &str,
    ) -> String {
        let items = items.into_iter();
        let rest = (items.len() > most).then(|| Message::AndMore { count: items.len() - most });
        items
            .take(most)
            .chain(rest)
            .map(|item| self.words.say(item))
            .collect::<Vec<_>>()
            .join(between)
    }

    fn neighbourhood(&self) -> Message {
        let (life, cursor) = (self.life(), self.viewport.cursor());
        // Neighbours are named as the arrows lead, which on a turned cube is not as its rows run.
        let on_world = |Point { x, y }| match self.viewport.solid {
            Some(solid) => {
                let face = solid.cube.locate(cursor).0;
                solid.step_on(face, Point::new(x, 0)) + solid.step_on(face, Point::new(0, y))
            }
            None => Point::new(x, y),
        };
        let is_alive = |step: &&Point| {
            life.world().neighbour(cursor, on_world(**step)).is_some_and(|cell| life.is_alive(cell))
        };
        let places: Vec<Message> = life
            .rule()
            .neighbours()
            .iter()
            .filter(is_alive)
            .map(|&step| Message::beside(step))
            .collect();
        let state = Box::new(Message::state(life.is_alive(cursor)));
        Message::Neighbourhood { state, count: places.len(), places: self.list(places, 8, ", ") }
    }

    pub(crate) fn why(&self, cell: Point) -> Message {
        let Why { alive, neighbours, fate, inverted } = self.life().why(cell);
        let changes = self.life().outlook(Rect::at(cell, 1, 1))[0].changes;
        let checked_next = self.life().is_alive(cell) != changes;
        let inverted_next = checked_next != matches!(fate, Fate::Born | Fate::Survives);
        let fate = Box::new(match fate {
            Fate::Born => Message::FateBorn,
            Fate::StaysDead => Message::FateStaysDead,
            Fate::StaysDeadByArrangement => Message::FateStaysDeadByArrangement,
            Fate::Survives => Message::FateSurvives,
            Fate::Lonely => Message::FateLonely,
            Fate::Crowded => Message::FateCrowded,
            Fate::DiesByArrangement => Message::FateDiesByArrangement,
            Fate::Dies => Message::FateDies,
        });
        let why = Message::Why { state: Message::state(alive).into(), neighbours, fate };
        let why = match (inverted, inverted_next) {
            (false, false) => return why,
            (false, true) => Message::WhyInvertedNext { why: why.into() },
            (true, _) => Message::WhyInverted { why: why.into() },
        };
        let outcome =
            if checked_next { Message::BoxWillBeChecked } else { Message::BoxWillBeEmpty };
        Message::Both { first: why.into(), second: outcome.into() }
    }
}

impl Message {
    fn state(alive: bool) -> Self {
        if alive { Self::CellAlive } else { Self::CellDead }
    }

    /// Where a neighbour lies.
    fn beside(step: Point) -> Self {
        let names =
            ["up-left", "up", "up-right", "left", "right", "down-left", "down", "down-right"];
        let index = Point::AROUND.iter().position(|&around| around == step).unwrap_or_default();
        Self::Beside { side: names[index].into() }
    }
}
