//! What the pages say, and why one is refused.

use life::Generation;

words::messages! {
    /// Words on a page. Rows and columns count from 1.
    pub enum Text {
        PageTitle,
        PageBoard,
        PageNext,
        PageBack,
        PageAutoplay,
        PageClear,
        PageGeneration,
        PagePopulation,
        PageGenerationNumber { generation: u64 },
        PageCell { row: u64, column: u64 },
        PageAlive,
        PageDead,
        PageHintDraw,
        PageHintRun,
        PageHintAutoplay,
        PageComputed { rule: String, generations: u64 },
        PageLoops { first: Generation, period: usize },
        PageEnds { last: Generation },
        PageLiveCells { cells: String },
        PageLiveRow { row: u64, columns: String },
        PageManyCells { width: u64, height: u64 },
    }
}

words::messages! {
    /// Why a page is not made.
    pub enum Refusal {
        PageModelRefused { cause: life::Error },
        PageTooLarge { bytes: usize, most: usize },
        PageTooManyStates { most: usize },
        PageTooMuchToCompute {
            width: u64,
            height: u64,
            generations: u64,
            cells: Generation,
            side: u64,
            deepest: u64,
            most: u64,
        },
        PageEndless,
        PageRuleUncounted { rule: String },
        PagePatternOverhangs { width: u64, height: u64, columns: u64, rows: u64 },
        PageReplayTooWide { generation: Generation, width: u64, height: u64, most: u64 },
        PageReplayTooLong { generations: u64, most: u64 },
    }
}

impl From<life::Error> for Refusal {
    fn from(cause: life::Error) -> Self {
        Self::PageModelRefused { cause }
    }
}

impl std::error::Error for Refusal {}
