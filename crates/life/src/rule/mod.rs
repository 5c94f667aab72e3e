//! What becomes of a cell.

mod table;

pub(crate) use table::{CENTRE, Table};

/// A two-state rule on the 3 by 3 neighbourhood. The default is Conway's, B3/S23.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    table: Table,
}

impl Default for Rule {
    fn default() -> Self {
        let table = Table::from_fn(|block| {
            let (alive, neighbours) = (block & CENTRE != 0, (block & !CENTRE).count_ones());
            neighbours == 3 || (alive && neighbours == 2)
        });
        Self { table }
    }
}

impl Rule {
    /// The tables that step the stored cells from an even and from an odd generation.
    ///
    /// Under B0 empty space comes alive, so we store the cells that differ from the background, as
    /// Golly does. If a full neighbourhood dies, the background alternates and odd generations are
    /// stored inverted. If it survives, every generation is. Neither table then has B0.
    pub(crate) fn tables(&self) -> [Table; 2] {
        let table = self.table;
        match (table.get(0), table.get(511)) {
            (false, _) => [table; 2],
            (true, true) => [Table::from_fn(|block| !table.get(block ^ 511)); 2],
            (true, false) => [
                Table::from_fn(|block| !table.get(block)),
                Table::from_fn(|block| table.get(block ^ 511)),
            ],
        }
    }

    /// Whether even and odd generations are stepped differently.
    pub(crate) fn alternates(&self) -> bool {
        self.table.get(0) && !self.table.get(511)
    }
}

impl std::fmt::Display for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let counts = |centre: usize| {
            let block =
                |count: usize| ((1 << count) - 1) & 15 | ((1 << count) - 1) >> 4 << 5 | centre;
            (0..=8)
                .filter(|&count| self.table.get(block(count)))
                .map(|count| count.to_string())
                .collect::<String>()
        };
        write!(f, "B{}/S{}", counts(0), counts(CENTRE))
    }
}

impl std::str::FromStr for Rule {
    type Err = crate::Error;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Some(Self::default())
            .filter(|rule| rule.to_string() == text)
            .ok_or(crate::Error::CodeDamaged)
    }
}
