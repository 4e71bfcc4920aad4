//! The columns that a survey tool adds to the answers.

use super::names::{compact, own_name};
use crate::table::Column;

/// The names that show an export to be a tool's, and its other names, which any table might have.
#[rustfmt::skip]
const TOOLS: [(&[&str], &[&str]); 4] = [
    // Google Forms
    (
        &["timestamp", "zeitstempel", "horodateur", "marcatemporal", "carimbodedata/hora", "tijdstempel",
          "informazionicronologiche", "sygnaturaczasowa", "отметкавремени", "タイムスタンプ", "时间戳记"],
        &["username", "emailaddress"],
    ),
    // Microsoft Forms
    (
        &["completiontime", "lastmodifiedtime", "fertigstellungszeit", "heuredefin", "horadefinalización"],
        &["id", "starttime", "email", "name", "startzeit", "heurededébut", "horadeinicio"],
    ),
    // Qualtrics
    (
        &["responseid", "durationinseconds", "locationlatitude", "recordeddate", "distributionchannel"],
        &["startdate", "enddate", "status", "ipaddress", "progress", "finished", "recipientlastname",
          "recipientfirstname", "recipientemail", "externalreference", "locationlongitude", "userlanguage"],
    ),
    // SurveyMonkey
    (
        &["respondentid", "collectorid"],
        &["startdate", "enddate", "ipaddress", "emailaddress", "firstname", "lastname", "customdata1"],
    ),
];

/// For each column, whether a tool added it. One such name is a sign only as the first column.
pub fn added_columns(columns: &[Column]) -> Vec<bool> {
    let names: Vec<String> = columns.iter().map(|it| own_name(it).map(compact).unwrap_or_default()).collect();
    let mut is_added = vec![false; columns.len()];
    for (signs, others) in TOOLS {
        let is_sign = |name: &String| signs.contains(&name.as_str());
        let is_own = |name: &String| is_sign(name) || others.contains(&name.as_str());
        if is_sign(&names[0]) || (names.iter().any(is_sign) && names.iter().filter(|name| is_own(name)).count() > 2) {
            is_added.iter_mut().zip(&names).for_each(|(is_added, name)| *is_added |= is_own(name));
        }
    }
    is_added
}
