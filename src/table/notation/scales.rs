//! The words of scales that have an order. Each scale goes from the lowest up, and `|` parts the spellings of a step.

#[rustfmt::skip]
pub const SCALES: &[&[&str]] = &[
    &["strongly disagree|completely disagree|totally disagree|disagree strongly", "disagree",
      "somewhat disagree|slightly disagree|tend to disagree",
      "neutral|neither agree nor disagree|neither agree or disagree|neither|undecided|not sure|unsure",
      "somewhat agree|slightly agree|tend to agree", "agree",
      "strongly agree|completely agree|totally agree|agree strongly"],
    &["very dissatisfied|very unsatisfied|extremely dissatisfied", "dissatisfied|unsatisfied", "somewhat dissatisfied",
      "neutral|neither satisfied nor dissatisfied", "somewhat satisfied", "satisfied",
      "very satisfied|extremely satisfied"],
    &["very unlikely|extremely unlikely", "unlikely", "somewhat unlikely", "neutral|neither likely nor unlikely",
      "somewhat likely", "likely", "very likely|extremely likely"],
    &["very unhappy|very sad", "unhappy|sad", "neutral|ok|okay", "happy", "very happy"],
    &["very easy", "easy", "neutral|medium|moderate|ok", "hard|difficult", "very hard|very difficult"],
    &["never", "almost never|hardly ever", "rarely|seldom", "occasionally", "sometimes", "often|frequently",
      "usually|very often|most of the time", "almost always", "always"],
    &["never", "less than once a month|rarely", "once a month|monthly", "few times a month|a few times a month",
      "once a week|weekly", "few times a week|a few times a week|several times a week|multiple times a week",
      "daily|every day|once a day", "multiple times a day|several times a day"],
    &["not at all", "a little|slightly", "somewhat|moderately", "quite a bit|quite a lot", "a lot|very|very much",
      "extremely"],
    &["terrible|very poor|very bad", "poor|bad", "below average", "fair", "average|ok|okay|neutral", "above average",
      "good", "very good", "great", "excellent"],
    &["none", "very low|vlow", "low", "medium|med|mid|middle|moderate|normal|average", "high", "very high|vhigh"],
    &["xxs", "xs|extra small|x small|tiny", "s|small", "m|medium|med", "l|large|big", "xl|extra large|x large|huge",
      "xxl|2xl", "xxxl|3xl"],
    &["freezing", "cold", "cool", "mild", "warm", "hot"],
    &["beginner|novice", "intermediate", "advanced", "expert"],
];

/// What marks a band as lying below its number, as in `under 18`.
pub const LOWER_BANDS: [&str; 9] = ["<", "≤", "under", "below", "less", "fewer", "up to", "younger", "before"];
