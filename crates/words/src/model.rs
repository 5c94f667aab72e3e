//! Makes the model's errors and warnings translatable. They display themselves in English, so only
//! the other catalogues have entries for them.

use crate::{Argument, Phrase};

/// As in `messages!`, a variant's name is its catalogue key and its fields are the arguments.
macro_rules! translate {
    ($name:ident: $( $variant:ident $({ $($field:ident),* })?, )*) => {
        impl From<life::$name> for Phrase {
            fn from(message: life::$name) -> Self {
                let english = Some(message.to_string().into());
                let phrase = match message {
                    $( life::$name::$variant $({ $($field),* })? => Self::new(stringify!($variant))
                        $($(.with(stringify!($field), $field))*)?, )*
                    // The enum is non-exhaustive. A test fails if a variant is not listed below.
                    _ => Self::new(""),
                };
                Self { english, ..phrase }
            }
        }

        impl From<life::$name> for Argument {
            fn from(message: life::$name) -> Self {
                Self::Phrase(message.into())
            }
        }
    };
}

translate! {
    Error:
    SeedEmpty,
    SeedRowEmpty { row },
    SeedRagged { row, found, expected },
    SeedValue { row, column, value },
    WorldSize { most },
    OutsideWorld { x, y },
    TooManyToList { cells, most },
    TooManyForCensus { cells, most },
    PatternTooLarge { mebibytes },
    EdgeOfCoordinates,
    LastGeneration { digits },
    MemoryCap { mebibytes },
    RuleEmpty,
    RuleUnreadable { rule },
    RuleCount { count, most },
    RuleLetter { count, letter },
    RuleLettersNeedEight,
    RuleMap,
    RuleStates,
    RuleLarger { rule },
    RuleRange { most },
    RuleLargerWorld,
    RuleWolfram { rule },
    RuleB0,
    RuleMissing { name },
    RuleVonNeumann { rule },
    RuleNotBinary { rule },
    SphereNotSquare,
    CubeSize { most },
    CubeOverflows { side },
    CubeRuleB0,
    CubeRuleNeighbourhood,
    CubeRuleArrangement,
    GridUnreadable { suffix },
    RuleFile { cause },
    SearchRefused { cause },
    AtLine { line, cause },
    TextTooLong { mebibytes },
    TooLargeToWrite { population, width, height, mebibytes },
    GzipDamaged,
    BinaryFile,
    OnlyPicture,
    PictureDamaged,
    NoPattern,
    NotAPattern { text },
    CutOff,
    UnexpectedCharacter { character },
    HeaderUnreadable,
    PlaceUnreadable { text },
    GenerationUnreadable { text, most },
    TooManyStates { state, states },
    SpacesForCells,
    GridValue { value },
    GridRagged { found, expected },
    NodeUnreadable,
    NodeMisplaced { number },
    LeafTooLarge,
    ApgcodePopulation { found, expected },
    CodeDamaged,
    CodeTooNew { version },
    ZipDamaged,
    ZipEmpty,
    ZipChoice { names },
    InFile { name, cause },
    OnlyRule { name },
    GollyScript,
    MCellGame { game },
    StatesLost,
    GifFrames { most },
    TooLargeForGif { population, frames },
    FarTooLargeForGif { most },
    TwoLiveMarks { first, second },
    ZerosForCells,
    SizeOrCell { text },
    SizeWrong { text },
    GridOrCoordinates,
    ColumnsUnknown { names },
    TwoLists { first, second },
    Transposed { code },
}

translate! {
    RuleFileError:
    RuleFileName,
    NoTransitions { name },
    SettingMissing { setting },
    SettingWrong { setting, value },
    StateUnknown { text, most },
    EntryCount { found, expected },
    OutputUnbound { text },
    TreeNodeWrong { text },
    TreeIncomplete,
    ColourUnreadable,
    SpaceComesAlive { name },
    TableTooLarge { most },
}

translate! {
    SearchError:
    SearchNeedsTwoStates { rule },
    SearchTooLarge { most },
    SearchGenerations { most },
    SearchPeriod { most },
    FasterThanLight { most },
    SymmetryCannotMove { symmetry },
    NothingToDecide,
    SearchGaveUp,
    AnswerFailedCheck,
}

translate! {
    Warning:
    EndsShort,
    MorePatterns,
    CellsOutside { count },
    NodesUnused,
    MayBeCoordinates,
    ColumnIgnored { column },
    CommandsIgnored { commands },
}
