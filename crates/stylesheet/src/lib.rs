//! Pages that play with no script: each is one HTML file whose logic is its stylesheet.
//!
//! [`computed`] makes the stylesheet work out Life on whatever the visitor draws. A [`Machine`]
//! lists the states of anything small, as views joined by links; [`replay`] is built on it.
//!
//! ```
//! use stylesheet::{Document, Machine};
//!
//! let switch = Machine::explore(false, |on| vec![("Flip", !on)])?;
//! let mut page = Document::new(&words::Catalogue::default(), "Switch", "");
//! switch.write(&mut page, |on, links| {
//!     format!("<p>{on}</p><a href={}>{}</a>", links[0].href, links[0].action)
//! });
//! assert!(page.finish()?.contains("<p>true</p><a href=#s0>Flip</a>"));
//! # Ok::<(), stylesheet::Refusal>(())
//! ```

mod computed;
mod document;
pub mod limits;
mod machine;
mod message;
mod replay;

pub use computed::{check_fit, computed};
pub use document::{Document, escape, say};
pub use machine::{Link, Machine};
pub use message::{Refusal, Text};
pub use replay::{replay, replay_in_slices};

/// Makes the manual's example a doctest.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/no-script.md")]
struct Manual;
