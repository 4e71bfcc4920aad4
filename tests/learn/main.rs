//! The engine against a naive learner, against the textbooks and against itself.
//!
//! Every random test is seeded. `ESPALIER_EFFORT=20 cargo test --test learn` tries twenty times as many seeds.

mod naive;
mod oracle;
mod random;
mod support;
