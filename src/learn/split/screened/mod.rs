//! A fast path for number columns. It finds exactly what sorting every node's rows would, so a reader can skip this folder.
//!
//! Most thresholds are ruled out in bulk, so that few rows are sorted and few cuts scored in full. The screen may let a
//! loser through, but never stops a threshold that reaches the bar.
//!
//! - A *code* is a 16-bit stand-in for a number, which keeps its order. [`NumberCodes`] has them for a table.
//! - A *strip* holds the codes of four columns, one in each *lane* of a vector.
//!
//! For each node, [`Screen`] takes a strip through `binning` (codes to bins), `bins` and `weights` (their tallies), `bounds` (what each
//! bin could score), `strip` (which bins matter), `sorter` (their rows in order) and `promising` (exact scores). Only
//! the last decides anything. `inheritance` spares some nodes the first two, and a node of a few rows goes through `pairs` instead.

mod binning;
mod bins;
mod bounds;
mod code;
mod coding;
mod inheritance;
mod ladder;
mod lanes;
mod number_codes;
mod pairs;
mod promising;
mod screen;
mod sorter;
mod strip;
mod weights;

pub use inheritance::Inheritance;
pub use number_codes::NumberCodes;
pub use screen::Screen;
