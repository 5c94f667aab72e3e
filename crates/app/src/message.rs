//! What the app says.

use life::{Generation, Shape};

words::messages! {
    /// Something said to the player. Rows and columns count from 1.
    // The order is public, so new messages go at the end.
    pub enum Message {
        Refused { cause: life::Error },

        RowName { row: i64 },
        ColumnName { column: i64 },
        Alive,
        Dead,
        Overview { width: u64, height: u64, population: u128, row: i64, column: i64 },

        OutOfRange { what: Box<Message>, least: u64, most: u64 },
        TheWidth,
        TheHeight,
        TheSpeed,
        TheDensity,
        NotAGeneration { digits: usize },
        UnknownWorld { name: String, known: String },
        CellsCutOff { count: u128 },
        EdgesMatter { generation: Generation },
        OfferLargerWorld,
        WorldEnlarged { generation: Generation },
        PlaneHasNoSize,

        SpeedSlowest,
        SpeedPerSecond { count: u32 },
        SpeedPerFrame { count: Generation },
        EngineInUse { engine: String, mebibytes: usize },
        UnknownChoice { name: String },
        TheMemoryCap,
        HistoryStarts { generation: Generation },
        NothingToUndo,
        NothingToRedo,
        ChartCaption { first: Generation, last: Generation, peak: u128 },

        VerdictEmpty,
        /// `known` is "exactly" when the generation is the first at which this held.
        VerdictDiedOut { generation: Generation, known: String },
        VerdictStill { generation: Generation, known: String },
        VerdictRepeats { period: u64, generation: Generation, known: String },
        VerdictNamedStill { name: String, generation: Generation, known: String },
        VerdictNamedRepeats { name: String, period: u64, generation: Generation, known: String },
        VerdictSettled { generation: Generation, known: String },
        VerdictSpaceship,
        VerdictStraight { way: String, cells: u64 },
        VerdictOblique { rows: u64, vertical: String, columns: u64, horizontal: String },
        Flight { name: Box<Message>, course: Box<Message>, period: u64 },
        VerdictFlies { flight: Box<Message> },
        VerdictFliesRound { flight: Box<Message>, repeats: Box<Message> },
        VerdictTravels { flight: Box<Message>, generation: Generation, known: String },
        VerdictName { name: String },
        TooLargeForVerdict,

        Verbatim { text: String },
        /// A catalogue may translate the English name of an object.
        ObjectName { name: String },
        AndMore { count: usize },
        Place { row: i64, column: i64 },
        Report { generation: Generation, count: Box<Message> },
        StepReport { generation: Generation, count: Box<Message>, born: u128, died: u128 },
        AliveOnly { alive: u128 },
        AliveAndDead { alive: u128, dead: u128 },
        /// A `side` is "left", "right", "up" or "down", or for a neighbour two of those.
        AtEdge { side: String },
        Wrapped { side: String },
        Beside { side: String },
        RowReads { row: i64, runs: String },
        ColumnReads { column: i64, runs: String },
        FromRow { row: i64 },
        FromColumn { column: i64 },
        RunDead { count: u64 },
        AllDead,
        CellAlive,
        CellDead,
        Neighbourhood { state: Box<Message>, count: usize, places: String },
        NoFurtherCell,
        NoFurtherObject,

        Why { state: Box<Message>, neighbours: u32, fate: Box<Message> },
        WhyInverted { why: Box<Message> },
        FateBorn,
        FateStaysDead,
        FateStaysDeadByArrangement,
        FateSurvives,
        FateLonely,
        FateCrowded,
        FateDiesByArrangement,
        FateDies,

        CensusHeading { generation: Generation, count: usize },
        Counted { count: usize, name: Box<Message> },
        KindAt { kind: Box<Message>, places: String },
        ObjectAt { name: Box<Message>, place: Box<Message>, width: u64, height: u64 },
        SomeStillLife { cells: u64, code: String },
        SomeOscillator { period: u64, code: String },
        SomeSpaceship { period: u64, code: String },
        ActiveCells { count: u64 },

        /// A `face` is "up", "left", "front", "right", "back" or "down".
        FaceName { face: String },
        OnFace { face: Box<Message> },
        PlaceOnFace { face: Box<Message>, place: Box<Message> },
        Twisted,
        OnlyOnCube,
        CubeAlwaysInView,
        CubeHasNoRectangles,
        NetDoesNotTurn,
        SpinHeldStill,

        BuildBlock,
        WatchBlock,
        LearntBlock,
        BuildBlinker,
        WatchBlinker,
        LearntBlinker,
        BuildGlider,
        WatchGlider,
        LearntGlider,
        LessonSpoilt,
        LessonGaveWay,
        LessonOver,

        StorageBlocked,
        StorageFull,
        TooLargeToStore,
        StoredDamaged,
        StoredTooNew,
        NotSaving,
        OfferSetAside,
        NameUntitled,
        NameCrashed,
        CrashedBoardShelved { name: String },
        NameBeforeLink,
        NameFromOtherTab,
        Saved { name: String },
        Deleted { name: String },
        OfferUndelete { count: usize },
        SaveMissing { name: String },
        SaveUnreadable { name: String, cause: Box<Message> },
        OpenNamed { name: String },
        DeleteSave { name: String },

        OwnBoardKept { name: String },
        OwnBoardNotKept,
        TooLargeForLink { length: usize, most: usize },
        LinkCopied,
        CodeCopied,
        CopyLinkByHand,
        CopyCodeByHand,

        Opened { name: String },
        OpenedUnnamed,
        FileRefused { file: String, cause: life::Error },
        FileUnreadable { file: String },
        PatternCopied,
        CopyRefused,
        FormatLoses,
        ReplayRefused { cause: stylesheet::Refusal },
        PatternsFound { count: usize },
        StampNamed { name: String },

        Selected { width: u64, height: u64, row: i64, column: i64 },
        Holding { width: u64, height: u64, row: i64, column: i64 },
        NothingSelected,
        NothingToPaste,
        SelectionCopied,
        SelectionCopiedHere,

        NotTextOrBytes { value: String },
        RuleNotText { value: String },
        NotACount { value: String },
        PageBusy,
        SeedNotRows,
        SeedRowNotCells { row: usize },
        NotAWholeNumber { name: String, value: String },
        NotOptions { value: String },

        Both { first: Box<Message>, second: Box<Message> },
        Warned { cause: life::Warning },
        /// `shape` is the name of a [`Shape`], and `suffix` the world as a rule would end in it.
        WorldWithSeam { shape: String, suffix: String },
        CrossedSize { width: u64, height: u64 },
        CrossedWorld { world: String },
        CrossedRule { rule: String },
        EditReplayed { generation: Generation },
        LaterEditsDropped,
        ChartSampled { samples: usize, first: Generation, last: Generation, peak: u128 },
        WhyInvertedNext { why: Box<Message> },
        ReadInverted,
        BoxWillBeChecked,
        BoxWillBeEmpty,
        CensusWaits,
        Counting,
        TwistChangesNothing,

        StorageFullNoSaves,
        NoRoomForEarlier,
        OtherTabKept { name: String },
        ThisTabKept { name: String },
        NameBeforeSave,
        NameBeforePattern,
        SavedBeside { name: String, used: String },
        OfferReplace { name: String },
        Updated { name: String },
        OfferKeepEarlier,
        EarlierKept { name: String },
        PutBack { names: String },
        NoRoomToPutBack { name: String },
        NoSaves,
        SavesRestored { count: usize },
        SavesKnown { count: usize },
        SavesWithoutRoom { count: usize },
        ArchiveDamaged,
        ArchiveTooNew,

        FarTooLargeForLink { most: usize },
        RuleNow { rule: String },
        StampOfOtherRule { theirs: String, ours: String },
        PasteStray,
        SelectionCut,
        SelectionCutHere,
        Placed,
        HoldCancelled,
        Quoted { name: String },
        DeletedSeveral { names: String },
        EarlierBoardKept { name: String },
        PasteRefused,

        HintClick,
        HintTap,
        HintNext,
        HintPlay,
        HintLook,
        HintLookByTouch,
        HintTooFar,
        HintTooFarByTouch,
        Dragging { row: i64, column: i64 },
        SelectByTouch,
        SelectedByTouch { width: u64, height: u64, row: i64, column: i64 },
        HoldingByTouch { width: u64, height: u64, row: i64, column: i64 },
        ScalePixels { pixels: u32 },
        /// A pixel covers a square of so many cells a side.
        ScaleCells { cells: u64 },
        OfferWatch,
        /// What a keyboard calls Ctrl.
        ControlKey,
        TabTitle { name: String },
        ResetToChange { generation: Generation },
    }
}

impl Message {
    /// What a face of the cube is called.
    pub fn face(face: life::Face) -> Self {
        Self::FaceName {
            face: ["up", "left", "front", "right", "back", "down"][face as usize].into(),
        }
    }

    /// The refusal of a world's name, which lists the names there are.
    pub fn unknown_world(name: String) -> Self {
        let known: Vec<&str> = Shape::NAMES.iter().map(|entry| entry.1).collect();
        Self::UnknownWorld { name, known: known.join(", ") }
    }
}

impl From<life::Error> for Message {
    fn from(cause: life::Error) -> Self {
        Self::Refused { cause }
    }
}
