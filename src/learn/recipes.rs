//! Named sets of options.

use serde::Serialize;
use tsify::Tsify;

use crate::message;
use crate::message::Message;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct Recipe {
    pub name: &'static str,
    pub label: Message,
    pub meaning: Message,
    #[tsify(type = "[string, string][]")]
    pub options: &'static [(&'static str, &'static str)],
}

pub(super) fn recipes() -> Vec<Recipe> {
    vec![
        Recipe { name: "cart", label: message!("recipe-cart"), meaning: message!("recipe-cart-meaning"), options: &[] },
        Recipe {
            name: "id3",
            label: message!("recipe-id3"),
            meaning: message!("recipe-id3-meaning"),
            options: &[("criterion", "entropy"), ("categories", "branches"), ("max-depth", "none")],
        },
        Recipe {
            name: "scikit-learn",
            label: message!("recipe-scikit-learn"),
            meaning: message!("recipe-scikit-learn-meaning"),
            options: &[("categories", "one-hot"), ("max-depth", "none")],
        },
        Recipe {
            name: "j48",
            label: message!("recipe-j48"),
            meaning: message!("recipe-j48-meaning"),
            options: &[
                ("criterion", "c4.5"),
                ("thresholds", "observed"),
                ("categories", "branches"),
                ("blanks", "shared"),
                ("max-depth", "none"),
                ("min-leaf", "2"),
                ("confidence", "0.25"),
            ],
        },
        Recipe {
            name: "rpart",
            label: message!("recipe-rpart"),
            meaning: message!("recipe-rpart-meaning"),
            options: &[
                ("on-threshold", "high"),
                ("categories", "lined-up"),
                ("blanks", "surrogates"),
                ("max-depth", "30"),
                ("min-split", "20"),
                ("min-leaf", "7"),
                ("min-gain", "0"),
                ("cp", "0.01"),
            ],
        },
        Recipe {
            name: "fewest-mistakes",
            label: message!("recipe-fewest-mistakes"),
            meaning: message!("recipe-fewest-mistakes-meaning"),
            options: &[
                ("criterion", "error"),
                ("categories", "one-hot"),
                ("constant-columns", "compete"),
                ("max-depth", "10"),
            ],
        },
        Recipe {
            name: "mean-split",
            label: message!("recipe-mean-split"),
            meaning: message!("recipe-mean-split-meaning"),
            options: &[
                ("criterion", "gini-unweighted"),
                ("thresholds", "mean"),
                ("constant-columns", "compete"),
                ("max-depth", "5"),
                ("min-split", "11"),
            ],
        },
    ]
}
