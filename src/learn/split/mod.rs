//! Finds a node's best question, and divides its rows by it. Growth and explanations both go through [`Splitter`].
//!
//! - A *tally* sums up some rows in whole numbers, so that it is the same in whatever order they are added. It holds
//!   the weight of each class or, for a numeric target, the rows' weight and the sum of their weighted distances from
//!   the node's mean. Weights and distances are in fixed point, on a scale of the node's own. Unweighted rows weigh 1.
//! - A *candidate* is a question with its score.
//! - The *bar* is the score that a candidate must reach to tie with the best so far.
//!
//! `search` takes a node's columns through `thresholds`, `categories` and `subsets`, which serve every sample and
//! every criterion. `screened`, `histogram` and `presorted` are fast paths: they change no result, and a reader can skip them.
//!
//! Hot loops are marked `#[inline(never)]` because a browser optimises a wasm function only for its next call: a loop
//! that is inlined into a large caller runs unoptimised for longer. The benchmark misses these marks.

mod answers;
mod asked;
mod c45;
mod c45_cuts;
mod c45_totals;
mod candidate;
mod categories;
mod divide;
mod entry;
mod fixed_point;
mod groups;
mod histogram;
mod node;
mod observed;
mod partition;
mod present_classes;
mod presorted;
mod question;
mod ranking;
mod rows;
mod running;
mod scanner;
mod scorer;
pub(super) mod screened;
mod search;
mod shared;
mod splitter;
mod subsets;
mod summary;
mod surrogates;
mod thresholds;

pub use asked::AskedAbove;
pub use c45_cuts::charge;
pub use candidate::{Candidate, CandidateKind};
pub use divide::Division;
pub use node::{NodeRows, PreparedNode};
pub use question::NodeQuestion;
pub use ranking::Ranked;
pub use search::NodeSearch;
pub use splitter::Splitter;
pub use subsets::{Dividing, EXACT_CATEGORIES, ordering_is_exact};
pub use summary::Summary;
