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
        TooManyForCensus { cells: u128, most: u128 },
        PatternTooLarge { mebibytes: usize },
        EdgeOfCoordinates,
        LastGeneration { digits: usize },
        MemoryCap { mebibytes: usize },
        RuleEmpty,
        RuleUnreadable { rule: String },
        RuleCount { count: usize, most: usize },
        RuleLetter { count: usize, letter: char },
        RuleLettersNeedEight,
        RuleMap,
        RuleGenerations { rule: String },
        RuleLargerThanLife { rule: String },
        RuleOneDimensional { rule: String },
        RuleTable { rule: String },
        SphereNotSquare,
        CubeSize { most: u64 },
        CubeOverflows { side: u32 },
        CubeRuleB0,
        CubeRuleNeighbourhood,
        CubeRuleArrangement,
        GridUnreadable { suffix: String },
        AtLine { line: usize, cause: Box<Error> },
        TextTooLong { mebibytes: usize },
        TooLargeToWrite { population: u128, width: u64, height: u64, mebibytes: usize },
        GzipDamaged,
        BinaryFile,
        ZipFile,
        MCellFile,
        NoPattern,
        NotAPattern { text: String },
        CutOff,
        UnexpectedCharacter { character: String },
        HeaderUnreadable,
        PlaceUnreadable { text: String },
        GenerationUnreadable { text: String, most: usize },
        TooManyStates { state: String },
        SpacesForCells,
        GridValue { value: String },
        GridRagged { found: usize, expected: usize },
        NodeUnreadable,
        NodeMisplaced { number: i64 },
        LeafTooLarge,
        ApgcodePopulation { found: u128, expected: u128 },
        CodeDamaged,
        CodeTooNew { version: u32 },
    }
}

words::messages! {
    /// Something to know about a file that was read all the same.
    #[non_exhaustive]
    pub enum Warning {
        /// An RLE file has no `!`, and fewer rows or columns than its header gives.
        EndsShort,
        /// Another pattern follows the one that was read.
        MorePatterns,
        /// Cells of a History or Super rule carried marks.
        MarksDropped,
        /// The same, and some of the marks were walls.
        WallsDropped,
        /// Live cells lay outside the bounded grid of the file's rule.
        CellsOutside { count: u128 },
    }
}

impl Error {
    pub(crate) fn text_too_long() -> Self {
        Self::TextTooLong { mebibytes: crate::limits::TEXT_BYTES >> 20 }
    }

    pub(crate) fn memory_cap(bytes: usize) -> Self {
        Self::MemoryCap { mebibytes: bytes >> 20 }
    }
}

impl std::error::Error for Error {}
