//! `MAP` rules: every answer of the table, in base64.

use base64::alphabet::STANDARD;
use base64::engine::general_purpose::NO_PAD;
use base64::engine::{Engine as _, GeneralPurpose};

use super::{Neighbourhood, Table};
use crate::Error;

/// The last character has bits to spare, and Golly ignores them.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));

/// The cells that make up the number of an answer, highest first, counted in reading order.
fn cells(neighbourhood: Neighbourhood) -> &'static [usize] {
    match neighbourhood {
        Neighbourhood::Moore => &[0, 1, 2, 3, 4, 5, 6, 7, 8],
        // Not reading order, but what Golly does.
        Neighbourhood::Hexagonal => &[7, 8, 3, 4, 5, 0, 1],
        Neighbourhood::VonNeumann => &[1, 3, 4, 5, 7],
    }
}

/// The byte that holds a block's answer, and the answer's bit in it.
fn place(cells: &[usize], block: usize) -> (usize, u8) {
    let number = cells.iter().fold(0, |number, cell| number << 1 | block >> (8 - cell) & 1);
    (number / 8, 0x80 >> (number % 8))
}

/// Reads what follows the word `MAP`.
pub(super) fn read(text: &str) -> Result<Table, Error> {
    let bytes = BASE64.decode(text.trim_end_matches('=')).map_err(|_| Error::RuleMap)?;
    let fits = |cells: &&[usize]| 1 << cells.len() == 8 * bytes.len();
    let cells = Neighbourhood::ALL.map(cells).into_iter().find(fits).ok_or(Error::RuleMap)?;
    Ok(Table::from_fn(|block| {
        let (byte, bit) = place(cells, block);
        bytes[byte] & bit != 0
    }))
}

pub(super) fn write(table: &Table, neighbourhood: Neighbourhood) -> String {
    let cells = cells(neighbourhood);
    let mut bytes = vec![0; (1 << cells.len()) / 8];
    for (byte, bit) in (0..512).filter(|&block| table.get(block)).map(|block| place(cells, block)) {
        bytes[byte] |= bit;
    }
    format!("MAP{}", BASE64.encode(bytes))
}
