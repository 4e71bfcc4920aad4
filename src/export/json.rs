//! One value of a model file as text.

use serde::Serialize;

pub(super) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serialises")
}
