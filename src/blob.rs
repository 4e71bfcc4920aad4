//! The text of a file that is to be saved, which can be as long as the table.
//!
//! In wasm it becomes a JavaScript `Blob` a part at a time, as it is written. Handing that to the page copies nothing,
//! where a string would be copied whole in one slice, and twice more by the page.

use std::io;

use serde::{Serialize, Serializer};
use tsify::Tsify;

#[derive(Debug, Default, Tsify)]
#[tsify(type = "Blob")]
pub struct TextBlob {
    /// What follows the parts.
    bytes: Vec<u8>,
    #[cfg(target_arch = "wasm32")]
    parts: js_sys::Array,
}

impl TextBlob {
    pub fn push(&mut self, text: impl AsRef<[u8]>) {
        self.bytes.extend_from_slice(text.as_ref());
        #[cfg(target_arch = "wasm32")]
        self.hand_over();
    }
}

impl io::Write for TextBlob {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl TextBlob {
    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.bytes).into()
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Serialize for TextBlob {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.text().serialize(serializer)
    }
}

#[cfg(target_arch = "wasm32")]
mod in_wasm {
    use js_sys::{Array, Uint8Array};
    use wasm_bindgen::prelude::*;

    use super::{Serialize, Serializer, TextBlob};

    const PART_BYTES: usize = 1 << 20;

    #[wasm_bindgen]
    extern "C" {
        type Blob;

        #[wasm_bindgen(constructor)]
        fn new(parts: &Array) -> Blob;
    }

    impl TextBlob {
        pub(super) fn hand_over(&mut self) {
            if self.bytes.len() >= PART_BYTES {
                self.parts.push(&Blob::new(&self.rest()));
                self.bytes.clear();
            }
        }

        fn rest(&self) -> Array {
            Array::of1(&Uint8Array::from(&self.bytes[..]))
        }
    }

    impl Serialize for TextBlob {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serde_wasm_bindgen::preserve::serialize(&Blob::new(&self.parts.concat(&self.rest())), serializer)
        }
    }
}
