//! What the catalog says of one option.

use serde::Serialize;
use tsify::Tsify;

use crate::message::Message;
use crate::table::Task;

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct OptionInfo {
    pub name: &'static str,
    pub label: Message,
    pub meaning: Message,
    pub default: &'static str,
    pub accepts: Accepts,
}

#[derive(Debug, Clone, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Accepts {
    Named {
        values: Vec<NamedValue>,
    },
    /// A number from `least`; with `none`, also that word.
    Number {
        least: u32,
        whole: bool,
        none: bool,
    },
    /// `none`, `balanced`, or a list with a weight for each class.
    Weights,
}

#[derive(Debug, Clone, Serialize, Tsify)]
pub struct NamedValue {
    pub name: &'static str,
    pub label: Message,
    pub meaning: Message,
    /// It is a lesson's own variant, and no part of CART or ID3.
    pub variant: bool,
    /// The one kind of target that it suits, unless it suits both.
    pub task: Option<Task>,
}

impl OptionInfo {
    /// This value if it suits the task, and otherwise the first that does.
    pub(super) fn suited(&self, value: &'static str, task: Task) -> &'static str {
        if self.name == "confidence" && task == Task::Regress {
            return self.default;
        }
        let Accepts::Named { values } = &self.accepts else { return value };
        let mut suitable = values.iter().filter(|named| named.task.is_none_or(|suits| suits == task));
        suitable.clone().find(|named| named.name == value).or(suitable.next()).map_or(value, |named| named.name)
    }
}

pub(super) fn standard(name: &'static str, label: Message, meaning: Message) -> NamedValue {
    NamedValue { name, label, meaning, variant: false, task: None }
}
