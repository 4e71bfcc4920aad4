//! Reads a long JSON list an item at a time, so that a job can pause between them.

use serde::de::DeserializeOwned;

use crate::budget::may_pause;

/// About a millisecond of work.
const BYTES_BETWEEN_PAUSES: usize = 1 << 16;

/// The JSON that is still to be read. Each method gives nothing where that is not what it expects.
pub struct JsonCursor<'a>(pub &'a str);

impl JsonCursor<'_> {
    pub fn skip(&mut self, mark: char) -> Option<()> {
        self.0 = self.0.trim_ascii_start().strip_prefix(mark)?;
        Some(())
    }

    pub fn value<T: DeserializeOwned>(&mut self) -> Option<T> {
        let mut values = serde_json::Deserializer::from_str(self.0).into_iter();
        let value = values.next()?.ok()?;
        self.0 = &self.0[values.byte_offset()..];
        Some(value)
    }

    /// Goes through a list. `item` must read one item each time.
    pub async fn list(&mut self, item: &mut dyn FnMut(&mut Self) -> Option<()>) -> Option<()> {
        self.skip('[')?;
        let (mut is_first, mut at_last_pause) = (true, self.0.len());
        while self.skip(']').is_none() {
            if !std::mem::take(&mut is_first) {
                self.skip(',')?;
            }
            item(self)?;
            if at_last_pause - self.0.len() > BYTES_BETWEEN_PAUSES {
                at_last_pause = self.0.len();
                may_pause().await;
            }
        }
        Some(())
    }
}
