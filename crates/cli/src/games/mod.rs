//! Games that play with no script, as examples of the `stylesheet` generator.

mod click_order;
mod connect_four;
mod tic_tac_toe;

pub use click_order::click_order;
pub use connect_four::connect_four;
pub use tic_tac_toe::{Mark, tic_tac_toe};

use stylesheet::Refusal;

words::messages! {
    /// What the games say. Columns count from 1.
    pub enum Message {
        GameRefused { cause: Refusal },
        GameRestart,

        OrderTitle,
        OrderNothing,
        OrderSoFar { order: String },
        OrderTooLarge { buttons: u8, states: life::Generation, most: usize },

        TicTacToeTitle,
        TicTacToeTurn { mark: char },
        TicTacToeWon { mark: char },
        TicTacToeYourTurn { mark: char },
        TicTacToeComputerWon,
        GameDrawn,

        FourTitle,
        FourHint,
        FourDisc { player: String },
        FourDrop { player: String, column: usize },
        FourTurn { player: String },
        FourWon { player: String },
        FourInLine,
    }
}

impl From<Refusal> for Message {
    fn from(cause: Refusal) -> Self {
        Self::GameRefused { cause }
    }
}
