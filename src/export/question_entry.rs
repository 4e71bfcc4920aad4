//! A question as a model file holds it.

use serde::{Deserialize, Serialize};

use crate::table::notation::Notation;
use crate::table::{BLANK, Kind, Schema};
use crate::tree::Test;

/// An index into the column's labels, or null for blank.
type CategoryCode = Option<u32>;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum QuestionEntry {
    AtMost { threshold: f64, blanks: Option<usize> },
    Under { threshold: f64, blanks: Option<usize> },
    IsBlank,
    Subsets([Vec<CategoryCode>; 2]),
    Is(CategoryCode),
    Branches(Vec<CategoryCode>),
    Includes(u32),
}

impl QuestionEntry {
    pub(super) fn new(test: &Test) -> Self {
        let category = |&code: &u32| (code != BLANK).then_some(code);
        let list = |codes: &Vec<u32>| codes.iter().map(category).collect();
        match test {
            &Test::AtMost { threshold, blanks, strict: false } => Self::AtMost { threshold, blanks },
            &Test::AtMost { threshold, blanks, strict: true } => Self::Under { threshold, blanks },
            Test::IsBlank => Self::IsBlank,
            Test::Subsets(groups) => Self::Subsets(groups.each_ref().map(list)),
            Test::Is { category: code, .. } => Self::Is(category(code)),
            Test::Branches(codes) => Self::Branches(list(codes)),
            &Test::Includes(answer) => Self::Includes(answer),
        }
    }

    pub(super) fn test(&self, column: &Schema) -> Option<Test> {
        let code = |category: &CategoryCode| match *category {
            Some(code) => ((code as usize) < column.labels.len()).then_some(code),
            None => Some(BLANK),
        };
        let list = |categories: &Vec<CategoryCode>| {
            let codes: Vec<u32> = categories.iter().map(code).collect::<Option<_>>()?;
            (!codes.is_empty() && codes.is_sorted_by(|low, high| low < high)).then_some(codes)
        };
        if let Some(Notation::Answers(answers)) = &column.origin.notation {
            let &Self::Includes(answer) = self else { return None };
            return ((answer as usize) < answers.names.len()).then_some(Test::Includes(answer));
        }
        match (self, column.kind) {
            (&(Self::AtMost { threshold, blanks } | Self::Under { threshold, blanks }), Kind::Number) => {
                let strict = matches!(self, Self::Under { .. });
                blanks.is_none_or(|child| child < 2).then_some(Test::AtMost { threshold, blanks, strict })
            }
            (Self::IsBlank, Kind::Number) => Some(Test::IsBlank),
            (Self::Subsets([first, second]), Kind::Category) => Some(Test::Subsets([list(first)?, list(second)?])),
            (Self::Is(category), Kind::Category) => Some(Test::Is { category: code(category)?, others: Vec::new() }),
            (Self::Branches(categories), Kind::Category) => Some(Test::Branches(list(categories)?)),
            _ => None,
        }
    }
}
