//! Why a rule file is refused.

use crate::format_count;

/// What is wrong with a `.rule` file. It is the cause of an
/// [`Error::RuleFile`](crate::Error::RuleFile).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "a field that its name explains has no comment")]
pub enum RuleFileError {
    /// The line with the rule's name is missing, or the name could not stand in an RLE header.
    #[error("A rule file starts with @RULE and a name made of letters, digits, - and _.")]
    RuleFileName,

    /// The file has only colours, icons or prose.
    #[error("The rule file for “{name}” has no @TABLE or @TREE, so it does not say what cells do.")]
    NoTransitions { name: String },

    /// A setting such as `n_states` does not come before the lines that need it.
    #[error("“{setting}” must be set first.")]
    SettingMissing { setting: String },

    /// A setting has a value that is not allowed, or contradicts an earlier line.
    #[error("“{setting}” cannot be “{value}” here.")]
    SettingWrong { setting: String, value: String },

    /// An entry is neither a state of the rule nor a variable.
    #[error("“{text}” is not a state from 0 to {most}, or a variable that is defined above.")]
    StateUnknown { text: String, most: usize },

    /// A transition or a node has too few entries or too many.
    #[error("The number of entries is {}, but must be {expected}.", format_count(found))]
    EntryCount { found: usize, expected: usize },

    /// The last entry of a transition could be any of several states.
    #[error("The new state “{text}” must be one state, or a variable used earlier in the line.")]
    OutputUnbound { text: String },

    /// A node of a tree has an impossible depth, or a child that is not a node one level down.
    #[error("“{text}” is not a depth of this tree, or an earlier node one level down.")]
    TreeNodeWrong { text: String },

    /// A tree has fewer or more nodes than it says, or does not end with its root.
    #[error("The tree must have as many nodes as “num_nodes” says, and end with its root.")]
    TreeIncomplete,

    /// A line of `@COLORS` is not a state and a colour, or two colours.
    #[error("A colour is a state, then its red, green and blue, each from 0 to 255.")]
    ColourUnreadable,

    /// An empty cell among empty cells does not stay empty.
    #[error("Under “{name}” all of empty space comes alive, which a rule table cannot do here.")]
    SpaceComesAlive { name: String },

    /// Compiling the table would take too much time and memory.
    #[error("The rule table would expand past the limit of {} entries.", format_count(most))]
    TableTooLarge {
        /// The limit, [`RULE_TABLE_ENTRIES`](crate::limits::RULE_TABLE_ENTRIES).
        most: usize,
    },
}
