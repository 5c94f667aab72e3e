//! One truth table in the form that runs it fastest.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::circuit::Circuit;
use super::compiled::{CompiledRule, LOADER};
use super::{synthesis, wasm};
use crate::BinaryRule;
use crate::rule::Table;

/// How many programs are kept for the next game. The census starts a game for every object.
const REMEMBERED: usize = 8;

/// A table other than Conway's.
pub(super) struct Program {
    table: Table,
    pub circuit: Circuit,
    pub reads_arrangement: bool,
    pub compiled: Option<Box<dyn CompiledRule>>,
}

impl Program {
    /// `None` for B3/S23, which is built in.
    pub fn of(table: Table) -> Option<Arc<Self>> {
        static CONWAY: OnceLock<Table> = OnceLock::new();
        static RECENT: Mutex<Vec<Arc<Program>>> = Mutex::new(Vec::new());
        if table == *CONWAY.get_or_init(|| BinaryRule::default().tables()[0]) {
            return None;
        }
        let mut recent = RECENT.lock().unwrap_or_else(PoisonError::into_inner);
        let program = match recent.iter().position(|program| program.table == table) {
            Some(index) => recent.remove(index),
            None => Arc::new(Self::new(table)),
        };
        recent.insert(0, Arc::clone(&program));
        recent.truncate(REMEMBERED);
        Some(program)
    }

    fn new(table: Table) -> Self {
        let circuit = synthesis::circuit(table);
        let compiled = LOADER.get().and_then(|load| load(&wasm::module(&circuit)));
        Self { table, reads_arrangement: circuit.reads_arrangement(), circuit, compiled }
    }
}
