//! The command's and the games' tests, linked as one binary.

mod command;
mod games;
mod manual;
mod page;
mod search;
mod states;
mod support;
