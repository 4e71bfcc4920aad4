//! The engine against a naive learner, against the textbooks and against itself.
//!
//! Every random test is seeded. `ESPALIER_EFFORT=20 cargo test --test learn` tries twenty times as many seeds.

mod beyond_accuracy;
mod by_hand;
mod c45;
mod caches;
mod desk;
mod dots;
mod ensembles;
mod explanations;
mod folds;
mod invariants;
mod judging;
mod members;
mod naive;
mod notations;
mod odd_requests;
mod one_score;
mod oracle;
mod pictures;
mod random;
mod rpart;
mod rules;
mod samples;
mod screening;
mod subsets;
mod support;
mod textbooks;
mod tuning;
