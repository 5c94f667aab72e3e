//! Why the model refuses something.

words::messages! {
    /// A refusal, which displays as a sentence that a player understands. Rows count from 1.
    #[non_exhaustive]
    pub enum Error {
        SeedEmpty,
        SeedRowEmpty { row: usize },
        SeedRagged { row: usize, found: usize, expected: usize },
        SeedValue { row: usize, column: usize, value: String },
        WorldSize { most: u64 },
        OutsideWorld { x: i64, y: i64 },
        TooManyToList { cells: u128, most: u128 },
        PatternTooLarge { mebibytes: usize },
        EdgeOfCoordinates,
        LastGeneration { digits: usize },
        CodeDamaged,
        CodeTooNew { version: u32 },
    }
}

impl std::error::Error for Error {}
