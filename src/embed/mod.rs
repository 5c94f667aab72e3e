//! A board and its bar in someone else's page: the element, and a link with the option `embed`.

mod bar;
mod element;
mod fetch;
mod iframe;
mod mount;
mod size;
mod text;
mod visibility;

pub use iframe::fill_page;
