//! Rust callers have no page to word a message for them, so they get the English catalogue.

use std::fmt;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::moment::{MomentStyle, date_time, time_text};
use super::{Joint, Message};

/// The files that hold the engine's messages.
const SOURCES: &[&str] = &[
    include_str!("../../locales/en/figures.ftl"),
    include_str!("../../locales/en/reading.ftl"),
    include_str!("../../locales/en/mending.ftl"),
    include_str!("../../locales/en/options.ftl"),
    include_str!("../../locales/en/ensembles.ftl"),
    include_str!("../../locales/en/tree.ftl"),
    include_str!("../../locales/en/rpart.ftl"),
    include_str!("../../locales/en/questions.ftl"),
    include_str!("../../locales/en/c45.ftl"),
    include_str!("../../locales/en/scores.ftl"),
    include_str!("../../locales/en/tuning.ftl"),
    include_str!("../../locales/en/beyond-accuracy.ftl"),
    include_str!("../../locales/en/matching.ftl"),
    include_str!("../../locales/en/export.ftl"),
    include_str!("../../locales/en/notations.ftl"),
    include_str!("../../locales/en/members.ftl"),
];

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect("a language tag")]);
    bundle.set_use_isolating(false);
    bundle.set_transform(Some(|text| text.replace("<b>", "").replace("</b>", "").into()));
    bundle.set_formatter(Some(
        |value, _| if let FluentValue::Number(count) = value { grouped(count.value) } else { None },
    ));
    bundle.add_function("SAME", same).expect("one function");
    let resource = FluentResource::try_new(SOURCES.join("\n")).expect("a well-formed catalogue");
    bundle.add_resource(resource).expect("each message once");
    bundle
});

fn same<'a>(words: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let is_same = matches!(words, [FluentValue::String(a), FluentValue::String(b)] if a.eq_ignore_ascii_case(b));
    FluentValue::from(if is_same { "yes" } else { "no" })
}

fn grouped(count: f64) -> Option<String> {
    let digits = (count >= 10_000.0 && count.fract() == 0.0).then(|| count.to_string())?;
    Some(digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect::<Vec<_>>().join(","))
}

fn listed(joint: Joint, items: &[Message]) -> String {
    let words: Vec<String> = items.iter().map(Message::to_string).collect();
    let (between, before_last) = match joint {
        Joint::And => (", ", " and "),
        Joint::Or => (", ", " or "),
        Joint::Commas => (", ", ", "),
        Joint::Clauses => (", and ", ", and "),
        Joint::Sentences => (" ", " "),
    };
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => rest.join(between) + before_last + last,
        _ => words.concat(),
    }
}

fn moment(seconds: f64, style: MomentStyle) -> String {
    let moment = date_time(seconds);
    let month = moment.month().to_string();
    let month_and_year = format!("{} {}", &month[..3], moment.year());
    match style {
        MomentStyle::Date => format!("{} {month_and_year}", moment.day()),
        MomentStyle::DateAndTime => format!("{} {month_and_year}, {}", moment.day(), time_text(moment)),
        MomentStyle::Time => time_text(moment),
        MomentStyle::Weekday => moment.weekday().to_string(),
        MomentStyle::Month => month,
        MomentStyle::MonthAndYear => month_and_year,
    }
}

fn sentence(id: &str, args: &[(&'static str, Message)]) -> String {
    let value = |arg: &Message| if let Message::Count(count) = arg { count.into() } else { arg.to_string().into() };
    let args: FluentArgs = args.iter().map(|(name, arg)| -> (_, FluentValue) { (*name, value(arg)) }).collect();
    let Some(pattern) = ENGLISH.get_message(id).and_then(|message| message.value()) else { return id.to_owned() };
    ENGLISH.format_pattern(pattern, Some(&args), &mut Vec::new()).into_owned()
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) | Self::Figure { digits: text } => f.pad(text),
            Self::Count(count) => f.pad(&grouped(*count).unwrap_or_else(|| count.to_string())),
            &Self::Moment { seconds, style } => f.pad(&moment(seconds, style)),
            Self::List { joint, items } => f.pad(&listed(*joint, items)),
            Self::Sentence { id, args } => f.pad(&sentence(id, args)),
        }
    }
}
