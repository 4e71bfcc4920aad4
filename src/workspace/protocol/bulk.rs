//! Long lists, which would be slow to send number by number.

use tsify::Tsify;

/// Whole numbers that cross to JavaScript as one typed array.
#[derive(Debug, Default, Tsify)]
#[cfg_attr(not(target_arch = "wasm32"), derive(serde::Serialize))]
#[tsify(type = "Uint32Array")]
pub struct Bulk(pub Vec<u32>);
