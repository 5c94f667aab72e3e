//! What the app says.

words::messages! {
    /// Something said to the player. Rows and columns count from 1.
    pub enum Message {
        RowName { row: i64 },
        ColumnName { column: i64 },
        Alive,
        Dead,
        PageBusy,
        SeedNotRows,
        SeedRowNotCells { row: usize },
        NotAWholeNumber { name: String, value: String },
        NotOptions { value: String },
        UnknownWorld { name: String, known: String },
    }
}
