//! In wasm the page or the command has the catalogue. Exports, which are whole files of text, borrow it.

use std::cell::RefCell;
use std::fmt;

use js_sys::Function;
use wasm_bindgen::prelude::*;

use super::Message;

thread_local!(static SAY: RefCell<Option<Function>> = const { RefCell::new(None) });

/// Gives the engine the function that puts a message into words.
#[wasm_bindgen(js_name = sayWith)]
pub fn say_with(#[wasm_bindgen(unchecked_param_type = "(message: Message) => string")] say: Function) {
    SAY.set(Some(say));
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let message = serde_wasm_bindgen::to_value(self).map_err(|_| fmt::Error)?;
        let words = SAY.with_borrow(|say| say.as_ref()?.call1(&JsValue::NULL, &message).ok()?.as_string());
        f.pad(&words.ok_or(fmt::Error)?)
    }
}
