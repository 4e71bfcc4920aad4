//! A recipe and what was typed beside it, and the options that they come to.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use tsify::Tsify;

use super::catalog::CATALOG;
use super::class_weights::ClassWeights;
use super::ensemble_options::{AUTO, EnsembleOptions, Method, usual_columns_per_split};
use super::error::LearnError;
use super::option_info::{Accepts, OptionInfo};
use super::options::Options;
use super::tools::{TOOLS, ToolInfo};
use crate::table::Task;

/// Options are as typed: `{"max-depth": "none"}`.
#[derive(Debug, Clone, Default, PartialEq, Deserialize, Tsify)]
#[serde(default)]
pub struct Settings {
    pub recipe: Option<String>,
    #[tsify(type = "Record<string, string>")]
    pub options: BTreeMap<String, String>,
}

impl Settings {
    pub fn recipe(name: &str) -> Self {
        Self { recipe: Some(name.to_owned()), ..Self::default() }
    }

    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.insert(option.to_owned(), value.to_string());
        self
    }

    /// The tool that the recipe imitates, whatever is given beside it.
    pub fn tool(&self) -> Option<&'static ToolInfo> {
        TOOLS.iter().find(|tool| self.recipe.as_ref().is_some_and(|it| it.trim().eq_ignore_ascii_case(tool.recipe)))
    }

    /// Every option with its value in force: the one given, else the ensemble's, else the recipe's, else the default.
    /// Where one that was not given does not suit the task, it is the first value that does.
    pub fn values(&self, task: Task) -> Result<Vec<(&'static str, String)>, LearnError> {
        let recipe = match &self.recipe {
            Some(name) => find(&CATALOG.recipes, |recipe| recipe.name, name)
                .map_err(|known| LearnError::UnknownRecipe { name: name.clone(), known })?,
            None => &CATALOG.recipes[0],
        };
        for name in self.options.keys() {
            find(&CATALOG.options, |option| option.name, name)
                .map_err(|known| LearnError::UnknownOption { name: name.clone(), known })?;
        }
        let ensemble = self.options.get("ensemble").map_or(String::new(), |typed| typed.trim().to_ascii_lowercase());
        let value = |option: &OptionInfo| {
            let usual = recipe.options.iter().find(|set| set.0 == option.name).map_or(option.default, |set| set.1);
            let of_ensemble = CATALOG.ensemble_defaults.iter().find(|set| set.0 == ensemble && set.1 == option.name);
            let usual = of_ensemble.map_or(usual, |set| set.2);
            let given = self.options.get(option.name).filter(|&typed| option.default != AUTO || typed != AUTO);
            given.map_or_else(|| Ok(option.suited(usual, task).to_owned()), |typed| checked(option, typed))
        };
        CATALOG.options.iter().map(|option| Ok((option.name, value(option)?))).collect()
    }

    pub fn options(&self, task: Task) -> Result<Options, LearnError> {
        let values = self.values(task)?;
        let text = |name: &str| text_of(&values, name);
        let number = |name: &str| text(name).parse::<f64>().ok();
        let whole = |name: &str| number(name).map(|value| value as u32);
        let options = Options {
            criterion: named(text("criterion")),
            thresholds: named(text("thresholds")),
            on_threshold: named(text("on-threshold")),
            categories: named(text("categories")),
            blanks: named(text("blanks")),
            constant_columns: named(text("constant-columns")),
            max_depth: whole("max-depth"),
            min_split: whole("min-split").unwrap_or_default(),
            min_leaf: whole("min-leaf").unwrap_or_default(),
            min_gain: number("min-gain"),
            max_leaves: whole("max-leaves"),
            ccp_alpha: number("ccp-alpha").unwrap_or_default(),
            cp: number("cp"),
            confidence: number("confidence"),
            leaf_ties: named(text("leaf-ties")),
            class_weights: ClassWeights::parse(text("class-weights")).unwrap_or_default(),
        };
        options.check_task(task)?;
        Ok(options)
    }

    /// Nothing for one tree. `columns` is how many a tree may ask about.
    pub fn ensemble(&self, task: Task, columns: usize, seed: u32) -> Result<Option<EnsembleOptions>, LearnError> {
        let values = self.values(task)?;
        (text_of(&values, "ensemble") != "none").then(|| ensemble_of(&values, task, columns, seed)).transpose()
    }
}

fn text_of<'a>(values: &'a [(&str, String)], name: &str) -> &'a str {
    values.iter().find(|value| value.0 == name).map_or("", |value| value.1.as_str())
}

#[inline(never)]
fn ensemble_of(
    values: &[(&str, String)],
    task: Task,
    columns: usize,
    seed: u32,
) -> Result<EnsembleOptions, LearnError> {
    let text = |name: &str| text_of(values, name);
    let number = |name: &str| text(name).parse::<f64>().ok();
    let method = named(text("ensemble"));
    let per_split = number("columns-per-split").map_or(usual_columns_per_split(task, columns), |it| it as usize);
    let options = EnsembleOptions {
        method,
        trees: number("trees").unwrap_or_default() as usize,
        columns_per_split: (method == Method::Forest).then_some(per_split.min(columns)),
        learning_rate: number("learning-rate").filter(|_| !method.draws_rows()).unwrap_or(1.0),
        seed: if method.draws_rows() { seed } else { 0 },
    };
    options.check(task, named(text("blanks")))?;
    Ok(options)
}

fn named<'a, T: Deserialize<'a>>(name: &'a str) -> T {
    let parsed: Result<T, serde::de::value::Error> = T::deserialize(name.into_deserializer());
    parsed.expect("the catalog lists only names that exist")
}

/// The item of this name, or else the names that there are.
fn find<'a, T>(items: &'a [T], name_of: impl Fn(&T) -> &'static str, name: &str) -> Result<&'a T, Vec<&'static str>> {
    let found = items.iter().find(|item| name_of(item).eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| items.iter().map(name_of).collect())
}

/// The typed value in its usual spelling, if the option accepts it.
fn checked(info: &OptionInfo, typed: &str) -> Result<String, LearnError> {
    let (option, text, found) = (info.name, typed.trim().to_ascii_lowercase(), typed.to_owned());
    match info.accepts {
        Accepts::Named { ref values } => match find(values, |value| value.name, typed) {
            Ok(value) => Ok(value.name.to_owned()),
            Err(known) => Err(LearnError::NeedsName { option, known, found }),
        },
        Accepts::Number { least, whole, none } => {
            let fits = |value: f64| value.is_finite() && value >= least.into() && (!whole || value.fract() == 0.0);
            let is_accepted = (none && text == "none") || text.parse().is_ok_and(fits);
            if is_accepted { Ok(text) } else { Err(LearnError::NeedsNumber { option, least, whole, none, found }) }
        }
        Accepts::Weights => match ClassWeights::parse(typed) {
            Some(ClassWeights::Named(_)) => Ok(typed.trim().to_owned()),
            Some(_) => Ok(text),
            None => Err(LearnError::NeedsWeights { found }),
        },
    }
}
