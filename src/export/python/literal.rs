//! Text that stays text in Python.

use crate::message::Message;

/// A literal on one line, so that it is safe in a comment too.
pub fn string(text: &str) -> String {
    let mut literal = String::from('"');
    for (at, character) in text.char_indices() {
        // In a file's first lines, Python takes `coding:` in a comment for the file's encoding.
        let names_encoding = matches!(character, ':' | '=') && text[..at].ends_with("coding");
        let reorders_text = matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match character {
            '"' | '\\' => literal.extend(['\\', character]),
            _ if character.is_control() || reorders_text || names_encoding => {
                literal += &format!("\\u{:04x}", character as u32);
            }
            _ => literal.push(character),
        }
    }
    literal + "\""
}

pub fn strings(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    texts.into_iter().map(|text| string(text.as_ref())).collect::<Vec<_>>().join(", ")
}

pub fn comment(message: Message) -> String {
    message.to_string().lines().map(|line| format!("# {line}\n")).collect()
}
