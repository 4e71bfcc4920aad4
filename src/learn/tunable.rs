//! The options whose value can be chosen by trying several.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tunable {
    MaxDepth,
    MaxLeaves,
    CcpAlpha,
    Cp,
    Trees,
}

impl Tunable {
    pub const ALL: &[Self] = &[Self::MaxDepth, Self::MaxLeaves, Self::CcpAlpha, Self::Cp, Self::Trees];

    /// The option's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::MaxDepth => "max-depth",
            Self::MaxLeaves => "max-leaves",
            Self::CcpAlpha => "ccp-alpha",
            Self::Cp => "cp",
            Self::Trees => "trees",
        }
    }
}
