//! Texts and lists as Python and R read them.

use crate::export::python::literal::string;
use crate::export::spreadsheet::as_text;

/// A name or a category as the saved table has it.
pub(super) fn literal(text: &str) -> String {
    string(&as_text(text))
}

/// Over several lines if they are many, since R's console cuts a long one short.
pub(super) fn listed(items: &mut dyn Iterator<Item = String>) -> String {
    const WIDTH: usize = 80;
    let (mut list, mut line_start) = (String::new(), 0);
    for item in items {
        if list.len() - line_start > WIDTH {
            list += ",\n    ";
            line_start = list.len();
        } else if !list.is_empty() {
            list += ", ";
        }
        list += &item;
    }
    list
}
