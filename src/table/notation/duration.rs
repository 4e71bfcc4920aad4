//! Lengths of time, written as their column writes them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum DurationStyle {
    /// `75:30`.
    Minutes,
    /// `1:15:30`. Here too `7:30` is minutes and seconds.
    Hours,
    /// `2h 50m`. Here `7:30` is hours and minutes.
    Units,
}

impl DurationStyle {
    pub(super) fn text(self, seconds: f64) -> String {
        let millis = (seconds * 1000.0).round() as u64;
        let (hours, minutes, seconds) = (millis / 3_600_000, millis / 60_000 % 60, (millis % 60_000) as f64 / 1000.0);
        let zero = if seconds < 10.0 { "0" } else { "" };
        match self {
            Self::Minutes => format!("{}:{zero}{seconds}", hours * 60 + minutes),
            Self::Hours => format!("{hours}:{minutes:02}:{zero}{seconds}"),
            Self::Units if millis == 0 => "0m".into(),
            Self::Units => {
                let parts = [(hours as f64, 'h'), (minutes as f64, 'm'), (seconds, 's')];
                let parts = parts.iter().filter(|(amount, _)| *amount > 0.0);
                parts.map(|(amount, unit)| format!("{amount}{unit}")).collect::<Vec<_>>().join(" ")
            }
        }
    }
}
