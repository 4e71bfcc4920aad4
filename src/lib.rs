//! Exact decision trees that explain every split.

pub mod budget;
pub mod export;
pub mod table;
pub mod tree;
