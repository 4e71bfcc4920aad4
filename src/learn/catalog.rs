//! The options and recipes, as the page and `--help` list them.

use std::sync::LazyLock;

use serde::Serialize;
use tsify::Tsify;

use super::criterion::Criterion;
use super::ensemble_options;
use super::option_info::{Accepts, NamedValue, OptionInfo, standard};
use super::recipes::{Recipe, recipes};
use super::tools::{TOOLS, ToolInfo};
use super::tunable::Tunable;
use crate::message;
use crate::message::Message;

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| {
    let options = options().into_iter().chain(ensemble_options::listed()).collect();
    Catalog {
        options,
        recipes: recipes(),
        ensemble_defaults: ensemble_options::DEFAULTS,
        tunable: Tunable::ALL,
        tools: TOOLS,
    }
});

#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Catalog {
    pub options: Vec<OptionInfo>,
    /// The first is the default.
    pub recipes: Vec<Recipe>,
    /// An ensemble, an option, and the value that it has there unless given, whatever the recipe.
    #[tsify(type = "[string, string, string][]")]
    pub ensemble_defaults: &'static [(&'static str, &'static str, &'static str)],
    #[tsify(type = "Tunable[]")]
    pub tunable: &'static [Tunable],
    #[tsify(type = "ToolInfo[]")]
    pub tools: &'static [ToolInfo],
}

fn variant(name: &'static str, label: Message, meaning: Message) -> NamedValue {
    NamedValue { variant: true, ..standard(name, label, meaning) }
}

fn criterion(criterion: Criterion, label: Message, meaning: Message) -> NamedValue {
    let variant = criterion == Criterion::GiniUnweighted;
    NamedValue { name: criterion.name(), label, meaning, variant, task: Some(criterion.task()) }
}

fn options() -> Vec<OptionInfo> {
    vec![
        OptionInfo {
            name: "criterion",
            label: message!("option-criterion"),
            meaning: message!("option-criterion-meaning"),
            default: "gini",
            accepts: Accepts::Named {
                values: vec![
                    criterion(Criterion::Gini, message!("criterion-gini"), message!("criterion-gini-meaning")),
                    criterion(Criterion::Entropy, message!("criterion-entropy"), message!("criterion-entropy-meaning")),
                    criterion(
                        Criterion::GainRatio,
                        message!("criterion-gain-ratio"),
                        message!("criterion-gain-ratio-meaning"),
                    ),
                    criterion(Criterion::C45, message!("criterion-c45"), message!("criterion-c45-meaning")),
                    criterion(Criterion::Error, message!("criterion-error"), message!("criterion-error-meaning")),
                    criterion(
                        Criterion::GiniUnweighted,
                        message!("criterion-gini-unweighted"),
                        message!("criterion-gini-unweighted-meaning"),
                    ),
                    criterion(
                        Criterion::Variance,
                        message!("criterion-variance"),
                        message!("criterion-variance-meaning"),
                    ),
                ],
            },
        },
        OptionInfo {
            name: "thresholds",
            label: message!("option-thresholds"),
            meaning: message!("option-thresholds-meaning"),
            default: "midpoints",
            accepts: Accepts::Named {
                values: vec![
                    standard("midpoints", message!("thresholds-midpoints"), message!("thresholds-midpoints-meaning")),
                    standard("observed", message!("thresholds-observed"), message!("thresholds-observed-meaning")),
                    variant("mean", message!("thresholds-mean"), message!("thresholds-mean-meaning")),
                ],
            },
        },
        OptionInfo {
            name: "on-threshold",
            label: message!("option-on-threshold"),
            meaning: message!("option-on-threshold-meaning"),
            default: "low",
            accepts: Accepts::Named {
                values: vec![
                    standard("low", message!("on-threshold-low"), message!("on-threshold-low-meaning")),
                    standard("high", message!("on-threshold-high"), message!("on-threshold-high-meaning")),
                ],
            },
        },
        OptionInfo {
            name: "categories",
            label: message!("option-categories"),
            meaning: message!("option-categories-meaning"),
            default: "subsets",
            accepts: Accepts::Named {
                values: vec![
                    standard("subsets", message!("categories-subsets"), message!("categories-subsets-meaning")),
                    standard("branches", message!("categories-branches"), message!("categories-branches-meaning")),
                    standard("one-hot", message!("categories-one-hot"), message!("categories-one-hot-meaning")),
                    standard("lined-up", message!("categories-lined-up"), message!("categories-lined-up-meaning")),
                ],
            },
        },
        OptionInfo {
            name: "blanks",
            label: message!("option-blanks"),
            meaning: message!("option-blanks-meaning"),
            default: "together",
            accepts: Accepts::Named {
                values: vec![
                    standard("together", message!("blanks-together"), message!("blanks-together-meaning")),
                    standard("shared", message!("blanks-shared"), message!("blanks-shared-meaning")),
                    standard("surrogates", message!("blanks-surrogates"), message!("blanks-surrogates-meaning")),
                ],
            },
        },
        OptionInfo {
            name: "constant-columns",
            label: message!("option-constant-columns"),
            meaning: message!("option-constant-columns-meaning"),
            default: "skip",
            accepts: Accepts::Named {
                values: vec![
                    standard("skip", message!("constant-columns-skip"), message!("constant-columns-skip-meaning")),
                    variant(
                        "compete",
                        message!("constant-columns-compete"),
                        message!("constant-columns-compete-meaning"),
                    ),
                ],
            },
        },
        OptionInfo {
            name: "max-depth",
            label: message!("option-max-depth"),
            meaning: message!("option-max-depth-meaning"),
            default: "3",
            accepts: Accepts::Number { least: 0, whole: true, none: true },
        },
        OptionInfo {
            name: "min-split",
            label: message!("option-min-split"),
            meaning: message!("option-min-split-meaning"),
            default: "2",
            accepts: Accepts::Number { least: 2, whole: true, none: false },
        },
        OptionInfo {
            name: "min-leaf",
            label: message!("option-min-leaf"),
            meaning: message!("option-min-leaf-meaning"),
            default: "1",
            accepts: Accepts::Number { least: 1, whole: true, none: false },
        },
        OptionInfo {
            name: "min-gain",
            label: message!("option-min-gain"),
            meaning: message!("option-min-gain-meaning"),
            default: "none",
            accepts: Accepts::Number { least: 0, whole: false, none: true },
        },
        OptionInfo {
            name: "max-leaves",
            label: message!("option-max-leaves"),
            meaning: message!("option-max-leaves-meaning"),
            default: "none",
            accepts: Accepts::Number { least: 1, whole: true, none: true },
        },
        OptionInfo {
            name: "ccp-alpha",
            label: message!("option-ccp-alpha"),
            meaning: message!("option-ccp-alpha-meaning"),
            default: "0",
            accepts: Accepts::Number { least: 0, whole: false, none: false },
        },
        OptionInfo {
            name: "cp",
            label: message!("option-cp"),
            meaning: message!("option-cp-meaning"),
            default: "none",
            accepts: Accepts::Number { least: 0, whole: false, none: true },
        },
        OptionInfo {
            name: "confidence",
            label: message!("option-confidence"),
            meaning: message!("option-confidence-meaning"),
            default: "none",
            accepts: Accepts::Number { least: 0, whole: false, none: true },
        },
        OptionInfo {
            name: "leaf-ties",
            label: message!("option-leaf-ties"),
            meaning: message!("option-leaf-ties-meaning"),
            default: "first",
            accepts: Accepts::Named {
                values: vec![
                    standard("first", message!("leaf-ties-first"), message!("leaf-ties-first-meaning")),
                    standard("last", message!("leaf-ties-last"), message!("leaf-ties-last-meaning")),
                ],
            },
        },
        OptionInfo {
            name: "class-weights",
            label: message!("option-class-weights"),
            meaning: message!("option-class-weights-meaning"),
            default: "none",
            accepts: Accepts::Weights,
        },
    ]
}
