//! A board and its bar in someone else's page: the element, and a link with the option `embed`.

mod bar;
mod element;
mod fetch;
mod frame;
mod player;
mod sight;
mod size;
mod text;

pub use frame::fill_page;
