//! What the engine has to say, as data. The catalogue in `locales/` has the words.

#[cfg_attr(target_arch = "wasm32", path = "by_host.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "in_english.rs")]
mod display;
pub mod figures;
pub mod moment;

use std::borrow::Cow;

use serde::Serialize;
use tsify::Tsify;

/// A sentence of the catalogue with its arguments, or one such argument. `Display` gives its words.
#[derive(Debug, Clone, PartialEq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Message {
    /// The user's own text, a symbol, or a key for a sentence to select by. It is never translated.
    Text(String),
    /// How many there are of something. It selects a plural, and has its thousands marked.
    Count(f64),
    /// A number that is already rounded: "-0.25".
    Figure {
        digits: String,
    },
    /// A date or a time of day, so many seconds after 1970 began.
    Moment {
        seconds: f64,
        style: moment::MomentStyle,
    },
    List {
        joint: Joint,
        items: Vec<Message>,
    },
    Sentence {
        id: &'static str,
        args: Vec<(&'static str, Message)>,
    },
}

/// What stands between the items of a list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Joint {
    And,
    Or,
    Commas,
    /// The conditions of a rule.
    Clauses,
    Sentences,
}

/// A sentence of the catalogue: `message!("leaf-record", right = 46, rows)`. The id is a literal, so that a test can
/// find it.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message::Message::Sentence {
            id: $id,
            args: vec![$((stringify!($name), $crate::message::Message::from($crate::message!(@value $name $($value)?)))),*],
        }
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}

impl Message {
    pub fn list(joint: Joint, items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::List { joint, items: items.into_iter().map(Into::into).collect() }
    }

    /// The first `most` of `total` items, and how many more there are.
    pub fn short_list(
        joint: Joint,
        items: impl IntoIterator<Item = impl Into<Self>>,
        most: usize,
        total: usize,
    ) -> Self {
        let mut items: Vec<Self> = items.into_iter().take(most).map(Into::into).collect();
        if items.len() < total {
            items.push(message!("list-more", count = total - items.len()));
        }
        Self::List { joint, items }
    }

    pub fn quoted(self) -> Self {
        message!("quoted", text = self)
    }
}

impl moment::MomentStyle {
    /// The moment so many seconds after 1970 began, on a clock with no time zone.
    pub fn of(self, seconds: f64) -> Message {
        Message::Moment { seconds: moment::seconds_at(moment::date_time(seconds)), style: self }
    }
}

macro_rules! from {
    ($($kind:ty),* => |$value:ident| $message:expr) => {
        $(impl From<$kind> for Message {
            fn from($value: $kind) -> Self {
                $message
            }
        })*
    };
}

from!(String => |text| Self::Text(text));
from!(&str, &String, Cow<'_, str> => |text| Self::Text(text.into()));
from!(usize, u32, u64 => |count| Self::Count(count as f64));
from!(bool => |holds| Self::from(if holds { "yes" } else { "no" }));
from!(&Message => |message| message.clone());
