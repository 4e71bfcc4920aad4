//! Turns what the workspace knows into the answers of the protocol. One file for each thing that people look at.

mod cards;
mod compare;
mod explain;
mod export;
mod judge;
mod predict;
mod prune;
mod regions;
mod report;
mod report_json;
mod share;
mod table;
mod tree;
