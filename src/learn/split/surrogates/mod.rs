//! The search under `blanks surrogates`. A row is *answered* if it has a value in the column that is asked about.
//!
//! `answered` scores each column on those rows alone, and `offers` finds the questions that best mimic the winner, by
//! which `route` sends the other rows on. Both go through every number column in order, so `sorted` keeps that order
//! from a node to its children, and `blocks` skips most of it.

mod answered;
mod blocks;
mod offers;
mod route;
mod sorted;

pub(super) use sorted::SortedColumns;
