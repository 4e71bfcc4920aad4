//! What the reader tells the user about a file.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Note {
    pub text: String,
    /// Whether the tree could differ for it, so that it should be seen beside the tree.
    pub changes_result: bool,
    pub column: Option<usize>,
}
