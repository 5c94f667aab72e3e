//! What the player has chosen for each entry of the table.

use life::{Algorithm, Options, Symmetry};
use words::{LANGUAGES, Language};

use super::speed::Speed;
use super::table::{Field, Kind, Switch};
use crate::message::Message;
use crate::number;
use crate::record::Record;

/// How much is said without being asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Verbosity {
    Full,
    /// Only the generation and the population of a step, and no summaries.
    Brief,
    /// Only verdicts and notices.
    Quiet,
}

/// `None` stands for a setting that the player has left alone.
#[derive(Clone, Copy, PartialEq)]
pub struct Settings {
    /// For each field its number, or the index of its choice or language.
    fields: [Option<u32>; Field::NAMES.len()],
    switches: [Option<bool>; Switch::NAMES.len()],
}

impl Default for Settings {
    fn default() -> Self {
        Self { fields: [None; Field::NAMES.len()], switches: [None; Switch::NAMES.len()] }
    }
}

impl Settings {
    /// The fields that are settings.
    pub fn fields() -> impl Iterator<Item = Field> {
        Field::NAMES.iter().map(|entry| entry.0).filter(|field| !matches!(field.kind(), Kind::Game))
    }

    /// Takes a setting from the text of its field.
    pub fn enter(&mut self, field: Field, text: &str) -> Result<(), Message> {
        let unknown = || Message::UnknownChoice { name: text.into() };
        let value = match field.kind() {
            Kind::Game => return Err(unknown()),
            Kind::Number { range, name, .. } => number::in_range(text, range, name)?,
            Kind::OptionalNumber { .. } if text.is_empty() => {
                self.fields[field as usize] = None;
                return Ok(());
            }
            Kind::OptionalNumber { range, name } => number::in_range(text, range, name)?,
            Kind::Choice(names) => {
                names.iter().position(|&name| name == text).ok_or_else(unknown)? as u32
            }
            Kind::Language => {
                let code = Language::of(text).ok_or_else(unknown)?.code;
                LANGUAGES.iter().position(|known| known.code == code).ok_or_else(unknown)? as u32
            }
        };
        // Choosing the default again is no change, and gives the tab nothing to store.
        self.fields[field as usize] = Some(value).filter(|_| Some(value) != default(field));
        Ok(())
    }

    /// A setting as its field and the storage hold it.
    pub fn text(&self, field: Field) -> String {
        match field.kind() {
            Kind::Game => String::new(),
            Kind::Number { .. } => self.number(field).to_string(),
            Kind::OptionalNumber { .. } => {
                self.optional_number(field).map(|number| number.to_string()).unwrap_or_default()
            }
            Kind::Choice(names) => names[self.number(field) as usize].into(),
            Kind::Language => self.language().map_or("", |language| language.code).into(),
        }
    }

    /// A setting's number, or the index of its choice.
    pub fn number(&self, field: Field) -> u32 {
        self.fields[field as usize].or(default(field)).unwrap_or_default()
    }

    /// `None` while its field is empty.
    pub fn optional_number(&self, field: Field) -> Option<u32> {
        self.fields[field as usize]
    }

    pub fn symmetry(&self) -> Symmetry {
        Symmetry::named(&self.text(Field::Symmetry)).unwrap_or(Symmetry::NONE)
    }

    /// `None` until the player has chosen.
    pub fn switch(&self, switch: Switch) -> Option<bool> {
        self.switches[switch as usize]
    }

    pub fn turn(&mut self, switch: Switch, on: bool) {
        self.switches[switch as usize] = Some(on);
    }

    pub fn speed(&self) -> Speed {
        Speed(self.number(Field::Speed))
    }

    pub fn verbosity(&self) -> Verbosity {
        [Verbosity::Full, Verbosity::Brief, Verbosity::Quiet]
            [self.number(Field::Verbosity) as usize]
    }

    /// `None` follows the browser.
    pub fn language(&self) -> Option<&'static Language> {
        Some(&LANGUAGES[self.fields[Field::Language as usize]? as usize])
    }

    pub fn options(&self) -> Options {
        let engine = self.text(Field::Engine);
        Options {
            algorithm: Algorithm::NAMES.iter().find(|entry| entry.1 == engine).map(|entry| entry.0),
            memory_cap: (self.number(Field::Memory) as usize) << 20,
        }
    }

    pub fn to_record(self) -> Record {
        let mut record = Record::default();
        for field in Self::fields() {
            record = record.with(field.id(), self.text(field));
        }
        for &(switch, id) in Switch::NAMES {
            if let Some(on) = self.switch(switch) {
                record = record.with(id, on);
            }
        }
        record
    }

    /// A setting that the record lacks, or that only a later version knows, keeps its default.
    pub fn from_record(record: &Record) -> Self {
        let mut settings = Self::default();
        for field in Self::fields() {
            if let Some(text) = record.text(field.id()) {
                let _ = settings.enter(field, text);
            }
        }
        for &(switch, id) in Switch::NAMES {
            settings.switches[switch as usize] = record.text(id).and_then(|text| text.parse().ok());
        }
        settings
    }
}

fn default(field: Field) -> Option<u32> {
    match field.kind() {
        Kind::Number { default, .. } => Some(default),
        Kind::Choice(_) => Some(0),
        Kind::Game | Kind::OptionalNumber { .. } | Kind::Language => None,
    }
}
