//! The groups of commands.

use super::board::{Edit, Play, Pointing, Puzzle, Read, Settings, Study, Tools, View, World};
use super::host::{Embed, Host, Timer};
use super::page::{Author, Boards, Files, Find, Layout, Lesson, Notice, Share};

macro_rules! groups {
    ($($group:ident),*) => {
        /// A request to the app. Each group has a handler of its own, and converts into this.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $( $group($group), )*
        }

        $( impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::$group(command)
            }
        } )*
    };
}

groups! {
    Edit, Tools, World, Pointing, View, Play, Settings, Puzzle, Read, Study,
    Files, Find, Share, Boards, Lesson, Author, Notice, Layout, Embed, Host, Timer
}
