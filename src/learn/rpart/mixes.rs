//! The mixes of rpart's options with others that have no meaning.

use crate::learn::{Blanks, Categories, Criterion, OnThreshold, Options, Thresholds};
use crate::message;
use crate::message::Message;

pub fn refusal(options: &Options) -> Option<Message> {
    let ranks_by_gain =
        matches!(options.criterion, Criterion::Gini | Criterion::Entropy | Criterion::Error | Criterion::Variance);
    if options.on_threshold == OnThreshold::High && options.thresholds == Thresholds::Observed {
        Some(message!("mix-high-observed"))
    } else if options.blanks != Blanks::Surrogates {
        None
    } else if !ranks_by_gain {
        Some(message!("mix-surrogates-criterion", criterion = options.criterion.name()))
    } else if options.categories == Categories::Branches {
        Some(message!("mix-surrogates-branches"))
    } else {
        options.confidence.map(|_| message!("mix-surrogates-confidence"))
    }
}
