//! The Python that reads dates, times, durations and several answers.

use super::literal::{string, strings};
use crate::export::ways::Reading;
use crate::message;
use crate::message::Message;
use crate::read::vocabulary::MONTHS;
use crate::table::notation::DurationStyle;
use crate::table::{DateOrder, DatePart};

const DATE: &str = r#"def date(cell, month_first=False, part="day"):
    given = text(cell).lower()
    day = re.split(r"[t, ]+\d+(?::\d\d| ?[ap]\.?m)", given)[0]
    numbers = [int(digits) for digits in re.findall(r"\d+", day)]
    words = re.findall(r"[^\W\d]{3,}", day)
    named = [month for word in words for name, month in MONTHS if name.startswith(word)]
    parts = named[:1] + numbers
    if len(parts) == 2 and max(parts) > 999:
        parts = [max(parts), min(parts), 1]
    if len(parts) != 3:
        return None
    a, b, c = parts
    month_first = month_first or bool(named)
    y, m, d = (a, b, c) if a > 999 else (b, a, c) if b > 999 else (c, a, b) if month_first else (c, b, a)
    try:
        found = datetime.date(y + (2000 if y < 69 else 1900 if y < 100 else 0), m, d)
    except (ValueError, OverflowError):
        return None
    days = found.toordinal() - datetime.date(1970, 1, 1).toordinal()
    moment = days + (time(given[len(day) :].lstrip("t, ")) or 0) / 86400
    return {"day": days, "moment": moment, "weekday": found.isoweekday(), "month": m, "year": found.year}[part]
"#;

const TIME: &str = r#"def time(cell, day_start=0):
    found = re.match(r"(\d+)(?::(\d\d)(?::(\d\d(?:\.\d+)?))?)? ?(?:([ap])\.?m)?", text(cell).lower())
    if not found:
        return None
    seconds = int(found[1]) * 3600 + int(found[2] or 0) * 60 + float(found[3] or 0)
    if found[4]:
        seconds = seconds % 43200 + (43200 if found[4] == "p" else 0)
    elif not found[2] or seconds > 86400:
        return None
    return seconds % 86400 + (86400 if seconds % 86400 < day_start else 0)
"#;

const DURATION: &str = r#"def duration(cell, pair=60):
    if isinstance(cell, datetime.timedelta):
        return cell.total_seconds()
    given = re.sub(r"(\d),(\d)", r"\1.\2", text(cell).lower())
    if re.fullmatch(r"\d+(:\d\d){1,2}(\.\d+)?", given):
        unit = 3600 if given.count(":") == 2 else 60 if "." in given else pair
        return sum(float(part) * unit / 60**place for place, part in enumerate(given.split(":")))
    if not re.match(r"\d+(\.\d+)? ?[hms]", given):
        return None
    seconds, unit = 0.0, 3600.0
    for amount, letter in re.findall(r"(\d+(?:\.\d+)?) ?([hms]?)", given):
        unit = {"h": 3600, "m": 60, "s": 1}.get(letter, unit / 60)
        seconds += float(amount) * unit
    return seconds
"#;

const ANSWERS: &str = r#"def answers(cell, separator):
    return {text(answer).lower() for answer in text(cell).split(separator)}
"#;

/// The expression that reads a cell. Nothing for numbers and categories.
pub fn call(reading: &Reading, cell: &str) -> Option<String> {
    Some(match *reading {
        Reading::Date(dates) => {
            let order = if dates.order == Some(DateOrder::MonthFirst) { ", month_first=True" } else { "" };
            let part = match dates.part {
                None if dates.has_times => ", part=\"moment\"",
                None => "",
                Some(DatePart::Weekday) => ", part=\"weekday\"",
                Some(DatePart::Month) => ", part=\"month\"",
                Some(DatePart::Year) => ", part=\"year\"",
            };
            format!("date({cell}{order}{part})")
        }
        Reading::Time(day_start) => format!("time({cell}, day_start={day_start})"),
        Reading::Duration(DurationStyle::Units) => format!("duration({cell}, pair=3600)"),
        Reading::Duration(_) => format!("duration({cell})"),
        Reading::Answers(answers) => format!("answers({cell}, {})", string(&answers.separator.to_string())),
        Reading::Number | Reading::Group(_) | Reading::Category => return None,
    })
}

pub fn needs_datetime(reading: &Reading) -> bool {
    matches!(reading, Reading::Date(_) | Reading::Duration(_))
}

/// The functions that these readings call, each with its comment.
pub fn definitions(readings: &[Reading]) -> Vec<(Message, String)> {
    let any = |is: fn(&Reading) -> bool| readings.iter().any(is);
    let month = |(names, month): (&&[&str], u8)| {
        format!("    [{}],  # {month}\n", strings(names.iter().map(|name| name.to_lowercase())))
    };
    let names: String = MONTHS.iter().zip(1..).map(month).collect();
    let months = "MONTHS = [(name, month) for month, names in enumerate(MONTH_NAMES, 1) for name in names]";
    let all = [
        (
            any(|it| matches!(it, Reading::Date(_))),
            message!("python-date"),
            format!("{DATE}\n\nMONTH_NAMES = [\n{names}]\n{months}\n"),
        ),
        (any(|it| matches!(it, Reading::Date(_) | Reading::Time(_))), message!("python-time"), TIME.into()),
        (any(|it| matches!(it, Reading::Duration(_))), message!("python-duration"), DURATION.into()),
        (any(|it| matches!(it, Reading::Answers(_))), message!("python-answers"), ANSWERS.into()),
    ];
    all.into_iter().filter(|(is_used, ..)| *is_used).map(|(_, about, code)| (about, code)).collect()
}
