//! What a column holds, as people tell one from another.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Number,
    Category,
}

/// The search sees each of these as one of the two [`Kind`]s.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum ColumnKind {
    Number,
    Category,
    Date,
    /// A time of day.
    Time,
    Duration,
    /// Each cell lists several answers.
    Answers,
}

impl ColumnKind {
    /// Selects its wording.
    pub fn key(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Category => "category",
            Self::Date => "date",
            Self::Time => "time",
            Self::Duration => "duration",
            Self::Answers => "answers",
        }
    }

    /// Whether its cells are written as plain numbers.
    pub fn written_as(self) -> Kind {
        if self == Self::Number { Kind::Number } else { Kind::Category }
    }
}

/// How `3/4/2025` is read.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DatePart {
    Weekday,
    Month,
    Year,
}
