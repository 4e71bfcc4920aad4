//! All that decides how a sample grows: the options, and what people chose.

use super::decision::Decision;
use super::options::Options;

#[derive(Debug, Clone, PartialEq)]
pub struct GrowthRules {
    pub options: Options,
    /// They are carried out whatever the options say. Of two for one node, the later holds.
    pub decisions: Vec<Decision>,
    /// Leave open the nodes that have no decision, and make the splits in the order of their decisions.
    pub building: bool,
}

impl From<Options> for GrowthRules {
    fn from(options: Options) -> Self {
        Self { options, decisions: Vec::new(), building: false }
    }
}
