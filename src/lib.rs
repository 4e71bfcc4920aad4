//! Exact decision trees that explain every split.
//!
//! ```
//! use espalier::learn::{Dataset, Settings, fit};
//! use espalier::table::{Cell, ReadOptions, RoleChoices, Roles, read};
//! use espalier::tree::Prediction;
//!
//! let csv = "hours,result\n1.5,fail\n2,fail\n5,pass\n7,pass\n";
//! let table = read(csv.into(), &ReadOptions::default())?;
//! let roles = Roles::assign(&table, &RoleChoices::default())?;
//! let options = Settings::recipe("cart").with("criterion", "entropy").options(roles.task)?;
//! let data = Dataset::new(table, &roles)?;
//!
//! let tree = fit(&data, &options)?;
//! assert_eq!((tree.node_count(), tree.leaf_count(), tree.depth()), (3, 2, 1));
//! assert_eq!(tree.predict(|_column| Cell::Number(6.0)), Prediction::Class(1));
//! assert_eq!(data.classes()[1], "pass");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod blob;
pub mod budget;
pub mod ensemble;
pub mod evaluate;
pub mod explain;
pub mod export;
mod json_list;
pub mod learn;
pub mod message;
mod read;
pub mod table;
mod thin;
pub mod tree;
#[cfg(target_arch = "wasm32")]
mod wasm;
pub mod words;
pub mod workspace;
