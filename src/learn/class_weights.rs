//! How much a row of each class weighs.

use std::ops::RangeInclusive;

use super::dataset::Target;
use super::error::LearnError;

/// Within this range, the lightest class still sways a gain by more than its rounding.
const ALLOWED: RangeInclusive<f64> = 1e-4..=1e4;

#[derive(Debug, Clone, Default, PartialEq)]
pub enum ClassWeights {
    #[default]
    None,
    /// Each class weighs the same in all, and all rows together as much as they would unweighted.
    Balanced,
    /// `no=1,yes=5`. A class that is not named weighs 1.
    Named(Vec<(String, f64)>),
    /// `1,5`: one for each class, in order. This form holds none of the table's text, so a link can carry it.
    InOrder(Vec<f64>),
}

impl ClassWeights {
    pub(super) fn parse(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "none" => Some(Self::None),
            "balanced" => Some(Self::Balanced),
            _ => Self::parse_list(text),
        }
    }

    #[inline(never)]
    fn parse_list(text: &str) -> Option<Self> {
        let weight = |text: &str| text.trim().parse().ok().filter(|weight| ALLOWED.contains(weight));
        let named = |item: &str| {
            let (name, value) = item.rsplit_once('=')?;
            Some((name.trim().to_owned(), weight(value)?))
        };
        if text.contains('=') {
            text.split(',').map(named).collect::<Option<_>>().map(Self::Named)
        } else {
            text.split(',').map(weight).collect::<Option<_>>().map(Self::InOrder)
        }
    }

    /// Refuses a list that does not fit these classes.
    pub fn check(&self, classes: &[String]) -> Result<(), LearnError> {
        match self {
            Self::InOrder(weights) if weights.len() != classes.len() => {
                Err(LearnError::WeightCount { weights: weights.len(), classes: classes.len() })
            }
            Self::Named(weights) => weights.iter().enumerate().try_for_each(|(place, (name, _))| {
                if !classes.contains(name) {
                    return Err(LearnError::UnknownClass { name: name.clone(), known: classes.to_vec() });
                }
                let is_repeated = weights[..place].iter().any(|(earlier, _)| earlier == name);
                if is_repeated { Err(LearnError::WeightTwice(name.clone())) } else { Ok(()) }
            }),
            _ => Ok(()),
        }
    }

    /// The weight of a row of each class, in a tree that is grown on `rows`. Empty where no class has a weight.
    #[inline(never)]
    pub fn by_class(&self, target: &Target, rows: &[u32]) -> Vec<f64> {
        let Target::Classes { names, of_row, .. } = target else { return Vec::new() };
        match self {
            Self::None => Vec::new(),
            Self::InOrder(weights) => weights.clone(),
            Self::Named(weights) => {
                let weight = |class: &String| weights.iter().find(|(name, _)| name == class).map_or(1.0, |it| it.1);
                names.iter().map(weight).collect()
            }
            Self::Balanced => {
                let mut counts = vec![0usize; names.len()];
                rows.iter().for_each(|&row| counts[usize::from(of_row[row as usize])] += 1);
                let present = counts.iter().filter(|&&count| count > 0).count();
                counts.iter().map(|&count| rows.len() as f64 / (present * count.max(1)) as f64).collect()
            }
        }
    }
}
