//! Gives every column a name of its own.

use std::collections::{HashMap, HashSet};

use crate::message;
use crate::read::cell::tidy;
use crate::read::note::{Instances, quote};

/// An empty name becomes `column 3`, and the second `age` becomes `age (2)`.
pub fn unique_names<'a>(given: impl Iterator<Item = &'a str>, renamed: &mut Instances) -> Vec<String> {
    let given: Vec<String> = given.map(|name| tidy(name).replace("\r\n", " ").replace(char::is_control, " ")).collect();
    let reserved: HashSet<&str> = given.iter().map(String::as_str).collect();
    let mut copies: HashMap<String, usize> = HashMap::new();
    let mut unique = |(index, given): (usize, &String)| {
        let mut base = if given.is_empty() { format!("column {}", index + 1) } else { given.clone() };
        while given.is_empty() && reserved.contains(base.as_str()) {
            base.push_str(" (unnamed)");
        }
        let copy = copies.entry(base.clone()).or_insert(0);
        *copy += 1;
        if *copy == 1 {
            return base;
        }
        while reserved.contains(format!("{base} ({copy})").as_str()) {
            *copy += 1;
        }
        let name = format!("{base} ({copy})");
        renamed.add_with(None, || message!("column-renamed", column = index + 1, name = quote(&name)));
        name
    };
    given.iter().enumerate().map(&mut unique).collect()
}
