//! Options as people name them: the list that the page and `--help` show, and the recipes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// A recipe, and options given beside it as typed: `{"max-depth": "none"}`.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, Tsify)]
#[serde(default)]
pub struct Settings {
    pub recipe: Option<String>,
    #[tsify(type = "Record<string, string>")]
    pub options: BTreeMap<String, String>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Catalog {
    #[tsify(type = "OptionInfo[]")]
    pub options: &'static [OptionInfo],
    /// The first is the default.
    #[tsify(type = "Recipe[]")]
    pub recipes: &'static [Recipe],
}

#[derive(Debug, Serialize, Tsify)]
pub struct OptionInfo {
    pub name: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
    pub default: &'static str,
    pub accepts: Accepts,
}

#[derive(Debug, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Accepts {
    Named {
        #[tsify(type = "NamedValue[]")]
        values: &'static [NamedValue],
    },
    /// A number from `least`; with `none`, also that word.
    Number { least: u32, whole: bool, none: bool },
}

#[derive(Debug, Serialize, Tsify)]
pub struct NamedValue {
    pub name: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
    /// It is a lesson's own variant, and no part of CART or ID3.
    pub variant: bool,
}

#[derive(Debug, Serialize, Tsify)]
pub struct Recipe {
    pub name: &'static str,
    pub label: &'static str,
    pub meaning: &'static str,
    #[tsify(type = "[string, string][]")]
    pub options: &'static [(&'static str, &'static str)],
}

const fn standard(name: &'static str, label: &'static str, meaning: &'static str) -> NamedValue {
    NamedValue { name, label, meaning, variant: false }
}

const fn variant(name: &'static str, label: &'static str, meaning: &'static str) -> NamedValue {
    NamedValue { name, label, meaning, variant: true }
}

pub const CATALOG: Catalog = Catalog { options: OPTIONS, recipes: RECIPES };

const OPTIONS: &[OptionInfo] = &[
    OptionInfo {
        name: "criterion",
        label: "Criterion",
        meaning: "How questions are scored.",
        default: "gini",
        accepts: Accepts::Named {
            values: &[
                standard("gini", "Gini", "The chance that two rows drawn at random are of different classes."),
                standard(
                    "entropy",
                    "entropy",
                    "How many yes-or-no questions it takes, on average, to learn a row's class.",
                ),
                standard(
                    "gain-ratio",
                    "gain ratio",
                    "The entropy gain, divided by how finely the question cuts up the rows.",
                ),
                standard("error", "error", "The share of rows that are not of the most common class."),
                variant("gini-unweighted", "unweighted Gini", "The children's Gini, added up whatever their sizes."),
                standard("variance", "variance", "The mean squared distance from the mean. For predicting a number."),
            ],
        },
    },
    OptionInfo {
        name: "thresholds",
        label: "Thresholds",
        meaning: "Where a number column may be cut.",
        default: "midpoints",
        accepts: Accepts::Named {
            values: &[
                standard("midpoints", "every midpoint", "Try the middle of each two neighbouring values."),
                variant("mean", "the average only", "Try only the average of the node's values."),
            ],
        },
    },
    OptionInfo {
        name: "categories",
        label: "Categories",
        meaning: "How a category column is asked about.",
        default: "subsets",
        accepts: Accepts::Named {
            values: &[
                standard("subsets", "two-way splits", "Divide the categories into two groups."),
                standard("branches", "a branch for each value", "Give each category a child of its own."),
                standard("one-hot", "one value against the rest", "Ask “is it this category?”."),
            ],
        },
    },
    OptionInfo {
        name: "constant-columns",
        label: "Questions that divide nothing",
        meaning: "Whether a question that all rows answer alike can win.",
        default: "skip",
        accepts: Accepts::Named {
            values: &[
                standard("skip", "are skipped", "It is no candidate."),
                variant("compete", "compete", "It enters with a gain of 0, and if it wins the node is a leaf."),
            ],
        },
    },
    OptionInfo {
        name: "max-depth",
        label: "Depth",
        meaning: "The most questions on the way to a leaf.",
        default: "3",
        accepts: Accepts::Number { least: 0, whole: true, none: true },
    },
    OptionInfo {
        name: "min-split",
        label: "Fewest rows to split",
        meaning: "A node with fewer rows is a leaf.",
        default: "2",
        accepts: Accepts::Number { least: 2, whole: true, none: false },
    },
    OptionInfo {
        name: "min-leaf",
        label: "Fewest rows in a leaf",
        meaning: "A question that leaves a child with fewer rows is not tried.",
        default: "1",
        accepts: Accepts::Number { least: 1, whole: true, none: false },
    },
    OptionInfo {
        name: "min-gain",
        label: "Gain to beat",
        meaning: "A node whose best question gains this much or less is a leaf.",
        default: "none",
        accepts: Accepts::Number { least: 0, whole: false, none: true },
    },
    OptionInfo {
        name: "max-leaves",
        label: "Most leaves",
        meaning: "Make the splits that gain most first, until there are this many leaves.",
        default: "none",
        accepts: Accepts::Number { least: 1, whole: true, none: true },
    },
    OptionInfo {
        name: "ccp-alpha",
        label: "Pruning strength (alpha)",
        meaning: "Prune each branch that gains this much or less for each leaf that it adds, as scikit-learn does.",
        default: "0",
        accepts: Accepts::Number { least: 0, whole: false, none: false },
    },
    OptionInfo {
        name: "leaf-ties",
        label: "Tied classes",
        meaning: "Which of two equally common classes a node predicts.",
        default: "first",
        accepts: Accepts::Named {
            values: &[
                standard("first", "the first wins", "The one that comes first in order."),
                standard("last", "the last wins", "The one that comes last in order."),
            ],
        },
    },
];

const RECIPES: &[Recipe] = &[
    Recipe { name: "cart", label: "CART", meaning: "Two-way splits by Gini.", options: &[] },
    Recipe {
        name: "id3",
        label: "ID3",
        meaning: "A branch for each value, by entropy, as in Mitchell and in Russell and Norvig.",
        options: &[("criterion", "entropy"), ("categories", "branches"), ("max-depth", "none")],
    },
    Recipe {
        name: "fewest-mistakes",
        label: "Fewest mistakes",
        meaning: "The loan lesson: ask the yes-or-no question that leaves the fewest mistakes.",
        options: &[
            ("criterion", "error"),
            ("categories", "one-hot"),
            ("constant-columns", "compete"),
            ("max-depth", "10"),
        ],
    },
    Recipe {
        name: "mean-split",
        label: "Cut at the average",
        meaning: "The banknote lesson: cut each column at its average, and take the lowest sum of Gini.",
        options: &[
            ("criterion", "gini-unweighted"),
            ("thresholds", "mean"),
            ("constant-columns", "compete"),
            ("max-depth", "5"),
            ("min-split", "11"),
        ],
    },
];
