//! The tools that a recipe imitates, and what each calls the options.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Tool {
    ScikitLearn,
    Weka,
    R,
}

#[derive(Debug, Serialize, Tsify)]
pub struct ToolInfo {
    pub tool: Tool,
    /// As people know it.
    pub title: &'static str,
    /// The recipe that has its defaults.
    pub recipe: &'static str,
    /// Each option that the tool has, with its name there. Any other is fixed as the recipe has it.
    #[tsify(type = "[string, string][]")]
    pub names: &'static [(&'static str, &'static str)],
}

pub(super) const TOOLS: &[ToolInfo] = &[
    ToolInfo {
        tool: Tool::ScikitLearn,
        title: "scikit-learn",
        recipe: "scikit-learn",
        names: &[
            ("criterion", "criterion"),
            ("max-depth", "max_depth"),
            ("min-split", "min_samples_split"),
            ("min-leaf", "min_samples_leaf"),
            ("max-leaves", "max_leaf_nodes"),
            ("ccp-alpha", "ccp_alpha"),
            ("class-weights", "class_weight"),
            ("trees", "n_estimators"),
            ("columns-per-split", "max_features"),
            ("learning-rate", "learning_rate"),
        ],
    },
    ToolInfo {
        tool: Tool::R,
        title: "R",
        recipe: "rpart",
        names: &[
            ("criterion", "split"),
            ("max-depth", "maxdepth"),
            ("min-split", "minsplit"),
            ("min-leaf", "minbucket"),
            ("cp", "cp"),
            ("class-weights", "weights"),
        ],
    },
    ToolInfo { tool: Tool::Weka, title: "Weka", recipe: "j48", names: &[("min-leaf", "-M"), ("confidence", "-C")] },
];

impl Tool {
    /// The name that an option has for it.
    pub fn key(self) -> &'static str {
        match self {
            Self::ScikitLearn => "scikit-learn",
            Self::Weka => "weka",
            Self::R => "r",
        }
    }
}

impl ToolInfo {
    pub fn name_of(&self, option: &str) -> Option<&'static str> {
        self.names.iter().find(|names| names.0 == option).map(|names| names.1)
    }
}
