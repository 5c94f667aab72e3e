//! Everything Checkbox Life says, as data until the last moment.
//!
//! Code raises a typed message, declared with [`messages!`]. A [`Catalogue`] puts it into words.

mod catalogue;
mod language;
mod model;
mod phrase;

pub use catalogue::{Catalogue, format_numbers_with};
pub use language::{LANGUAGES, Language};
pub use phrase::{Argument, Phrase};

/// Declares an enum of messages. A variant's name is its catalogue key and its fields are the
/// arguments. The enum converts into a [`Phrase`] and displays in English.
#[macro_export]
macro_rules! messages {
    (
        $(#[$meta:meta])*
        $visibility:vis enum $name:ident {
            $(
                $(#[$doc:meta])*
                $variant:ident $({ $( $(#[$field_doc:meta])* $field:ident : $type:ty ),* $(,)? })?
            ),* $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Debug, PartialEq)]
        $visibility enum $name {
            $( $(#[$doc])* $variant $({ $( $(#[$field_doc])* $field: $type ),* })? ),*
        }

        impl $name {
            /// Every catalogue key, with the names of its arguments.
            pub const KEYS: &[(&str, &[&str])] =
                &[$( (stringify!($variant), &[$($(stringify!($field)),*)?]) ),*];
        }

        // A derived method is compiled again in each crate that calls it, and this one is large.
        impl Clone for $name {
            fn clone(&self) -> Self {
                match self {
                    $( Self::$variant $({ $($field),* })? =>
                        Self::$variant $({ $($field: Clone::clone($field)),* })? ),*
                }
            }
        }

        impl From<$name> for $crate::Phrase {
            fn from(message: $name) -> Self {
                match message {
                    $( $name::$variant $({ $($field),* })? => $crate::Phrase::new(stringify!($variant))
                        $($(.with(stringify!($field), $field))*)? ),*
                }
            }
        }

        impl From<$name> for $crate::Argument {
            fn from(message: $name) -> Self {
                Self::Phrase(message.into())
            }
        }

        impl ::std::fmt::Display for $name {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                $crate::Phrase::from(self.clone()).fmt(f)
            }
        }
    };
}
