//! What the page and the command ask, and what they are told. The TypeScript types are generated from these.
//!
//! A request carries all that determines its answer, so the workspace is only a cache.

mod bulk;
mod c45;
mod dots;
mod ensemble;
mod explain;
mod export;
mod judge;
mod map;
mod members;
mod mend;
mod request;
mod rpart;
mod share;
mod spec;
mod table;
mod tree;
mod tune;

pub use bulk::*;
pub use c45::*;
pub use dots::*;
pub use ensemble::*;
pub use explain::*;
pub use export::*;
pub use judge::*;
pub use map::*;
pub use members::*;
pub use mend::*;
pub use request::*;
pub use rpart::*;
pub use share::*;
pub use spec::*;
pub use table::*;
pub use tree::*;
pub use tune::*;
