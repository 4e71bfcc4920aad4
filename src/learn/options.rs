//! The options that growth obeys, worked out from a recipe and what was typed beside it.

use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::{Accepts, CATALOG, Criterion, LearnError, OptionInfo, Settings};
use crate::table::Task;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    pub criterion: Criterion,
    pub thresholds: Thresholds,
    pub categories: Categories,
    pub constant_columns: ConstantColumns,
    pub max_depth: Option<u32>,
    pub min_split: u32,
    pub min_leaf: u32,
    pub min_gain: Option<f64>,
    pub max_leaves: Option<u32>,
    pub ccp_alpha: f64,
    pub leaf_ties: LeafTies,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Thresholds {
    Midpoints,
    Mean,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Categories {
    Subsets,
    Branches,
    OneHot,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ConstantColumns {
    Skip,
    Compete,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeafTies {
    First,
    Last,
}

impl Settings {
    pub fn recipe(name: &str) -> Self {
        Self { recipe: Some(name.to_owned()), ..Self::default() }
    }

    pub fn with(mut self, option: &str, value: impl ToString) -> Self {
        self.options.insert(option.to_owned(), value.to_string());
        self
    }

    /// Every option with its value in force: the one given, else the recipe's, else the default.
    pub fn values(&self, task: Task) -> Result<Vec<(&'static str, String)>, LearnError> {
        let recipe = match &self.recipe {
            Some(name) => find("recipe", CATALOG.recipes, |recipe| recipe.name, name)?,
            None => &CATALOG.recipes[0],
        };
        for name in self.options.keys() {
            find("option", CATALOG.options, |option| option.name, name)?;
        }
        let value = |option: &OptionInfo| match self.options.get(option.name) {
            Some(typed) => checked(option, typed),
            None if option.name == "criterion" && task == Task::Regress => Ok("variance".to_owned()),
            None => {
                Ok(recipe.options.iter().find(|set| set.0 == option.name).map_or(option.default, |set| set.1).into())
            }
        };
        CATALOG.options.iter().map(|option| Ok((option.name, value(option)?))).collect()
    }

    pub fn options(&self, task: Task) -> Result<Options, LearnError> {
        let values = self.values(task)?;
        let text = |name: &str| values.iter().find(|value| value.0 == name).map_or("", |value| value.1.as_str());
        let number = |name: &str| text(name).parse::<f64>().ok();
        let whole = |name: &str| number(name).map(|value| value as u32);
        let criterion = named(text("criterion"));
        if (criterion == Criterion::Variance) != (task == Task::Regress) {
            let (suits, is) = if task == Task::Regress { ("classes", "a number") } else { ("a number", "classes") };
            return Err(LearnError::Criterion { criterion: text("criterion").to_owned(), suits, is });
        }
        Ok(Options {
            criterion,
            thresholds: named(text("thresholds")),
            categories: named(text("categories")),
            constant_columns: named(text("constant-columns")),
            max_depth: whole("max-depth"),
            min_split: whole("min-split").unwrap_or_default(),
            min_leaf: whole("min-leaf").unwrap_or_default(),
            min_gain: number("min-gain"),
            max_leaves: whole("max-leaves"),
            ccp_alpha: number("ccp-alpha").unwrap_or_default(),
            leaf_ties: named(text("leaf-ties")),
        })
    }
}

fn named<'a, T: Deserialize<'a>>(name: &'a str) -> T {
    let parsed: Result<T, serde::de::value::Error> = T::deserialize(name.into_deserializer());
    parsed.expect("the catalog lists only names that exist")
}

fn find<'a, T>(
    what: &'static str,
    items: &'a [T],
    name_of: impl Fn(&T) -> &'static str,
    name: &str,
) -> Result<&'a T, LearnError> {
    items.iter().find(|item| name_of(item).eq_ignore_ascii_case(name.trim())).ok_or_else(|| {
        let known = items.iter().map(name_of).collect::<Vec<_>>().join(", ");
        LearnError::Unknown { what, name: name.to_owned(), known }
    })
}

/// The typed value in its usual spelling, if the option accepts it.
fn checked(option: &OptionInfo, typed: &str) -> Result<String, LearnError> {
    let text = typed.trim().to_lowercase();
    let expected = match option.accepts {
        Accepts::Named { values } if values.iter().any(|value| value.name == text) => return Ok(text),
        Accepts::Named { values } => {
            format!("one of {}", values.iter().map(|value| value.name).collect::<Vec<_>>().join(", "))
        }
        Accepts::Number { least, whole, none } => {
            let fits = |value: f64| value.is_finite() && value >= least.into() && (!whole || value.fract() == 0.0);
            if (none && text == "none") || text.parse().is_ok_and(fits) {
                return Ok(text);
            }
            format!("a {}number from {least}{}", if whole { "whole " } else { "" }, if none { ", or none" } else { "" })
        }
    };
    Err(LearnError::Value { option: option.name, expected, found: typed.to_owned() })
}
