//! The lines that grow the same tree in a course's tool, and the table that they read.

mod exercise;
mod literal;
mod r;
mod scikit_learn;
mod table;
mod weka;

use crate::blob::TextBlob;
use crate::budget::Progress;
use crate::learn::Tool;
pub use exercise::Exercise;

impl Exercise<'_> {
    /// Fails with an option whose value the tool does not take.
    pub fn code(&self) -> Result<String, &'static str> {
        let lines = match self.tool.tool {
            Tool::ScikitLearn => scikit_learn::lines(self)?,
            Tool::R => r::lines(self)?,
            Tool::Weka => vec![weka::command(self)?],
        };
        Ok(lines.join("\n") + "\n")
    }

    pub async fn table(&self, progress: &Progress) -> TextBlob {
        if self.tool.tool == Tool::Weka {
            weka::arff(self, progress).await
        } else {
            table::csv(self.data, progress).await
        }
    }
}
