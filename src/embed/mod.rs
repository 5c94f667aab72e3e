//! A board and its bar in someone else's page: the element, and a link with the option `embed`.

mod bar;
mod element;
mod fetch;
mod frame;
mod player;
mod size;
mod text;
mod visibility;

pub use frame::fill_page;
