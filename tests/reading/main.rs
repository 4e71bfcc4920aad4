//! How files become tables.

mod cells;
mod dialects;
mod formats;
mod languages;
mod layout;
mod limits;
mod matching;
mod notations;
mod options;
mod public_files;
mod roles;
mod small_tables;
mod support;
mod workbooks;
