//! The units that people write after numbers.

/// Each entry has the spellings of one unit, without their plurals.
#[rustfmt::skip]
const UNITS: &[&[&str]] = &[
    &["mm", "millimetre", "millimeter"], &["cm", "centimetre", "centimeter"], &["m", "metre", "meter"],
    &["km", "kilometre", "kilometer"], &["in", "inch", "inche"], &["ft", "foot", "feet"], &["mi", "mile"],
    &["mg"], &["g", "gram", "gramm"], &["kg", "kilo", "kilogram"], &["t", "tonne"], &["lb", "pound"], &["oz", "ounce"],
    &["ml"], &["l", "litre", "liter"],
    &["ms"], &["s", "sec", "second", "sekunde", "sekunden"], &["min", "minute", "minuten"],
    &["h", "hr", "hour", "std", "stunde", "stunden", "heure", "hora"], &["d", "day", "tag", "tage"], &["week"], &["month"],
    &["yr", "y", "yo", "y/o", "year", "years old", "year old", "yrs old", "jahr", "jahre", "an", "año"],
    &["pt", "point"], &["pc", "piece"], &["percent"], &["usd"], &["eur", "euro"], &["gbp"],
    &["w"], &["kw"], &["kwh"], &["v"], &["hz"], &["pa"], &["hpa"], &["kpa"], &["bar"], &["psi"], &["mph"], &["km/h", "kph"],
    &["m/s"], &["kcal"], &["ppm"], &["bpm"], &["mmhg"], &["db"], &["deg", "degree"], &["px"], &["kb"], &["mb"], &["gb"],
    &["m2", "m²"], &["m3", "m³"], &["cm2", "cm²"], &["cm3", "cm³"],
];

/// The same for `years`, `Year` and `yrs.`.
pub fn unit_key(unit: &str) -> String {
    let unit = unit.trim_end_matches('.').to_lowercase().replace("/ ", "/");
    let singular = unit.strip_suffix('s').filter(|rest| rest.len() > 1 && !rest.ends_with('/')).unwrap_or(&unit);
    UNITS.iter().find(|spellings| spellings.contains(&singular)).map_or(singular, |spellings| spellings[0]).to_owned()
}

pub fn is_known_unit(unit: &str) -> bool {
    let key = unit_key(unit);
    UNITS.iter().any(|spellings| spellings[0] == key)
}

/// Whether it is a unit even with no space before it: `157cm`, `20°C` or `12岁`, but not `7A`, `7d` or `1st`.
pub fn may_touch_number(unit: &str) -> bool {
    match unit.as_bytes() {
        [letter] => b"mglsh".contains(letter),
        _ => is_known_unit(unit) || !unit.starts_with(|c: char| c.is_lowercase() || c.is_uppercase()),
    }
}
