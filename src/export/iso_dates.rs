//! Categories that a database takes for dates or times, as it writes them back.

/// The places of the year, the month and the day. The first order that fits a whole column is taken.
const ORDERS: [[usize; 3]; 3] = [[2, 1, 0], [2, 0, 1], [0, 1, 2]];

/// Each form with the index of its label. There are none unless every label is a date or a time.
pub(super) fn iso_forms(labels: &[String]) -> Vec<(usize, String)> {
    let all = |order| labels.iter().map(|label| forms(label, order)).collect::<Option<Vec<_>>>();
    let forms = ORDERS.into_iter().find_map(all).unwrap_or_default().into_iter().enumerate();
    forms.flat_map(|(code, forms)| forms.into_iter().map(move |form| (code, form))).collect()
}

fn forms(label: &str, order: [usize; 3]) -> Option<Vec<String>> {
    if let Some(time) = time(label) {
        return Some(vec![time]);
    }
    let (day, clock) = label.split_once([' ', 'T']).unwrap_or((label, "0:00"));
    let (day, clock) = (date(day, order)?, time(clock)?);
    let moment = format!("{day} {clock}");
    Some(if clock == "00:00:00" { vec![day, moment] } else { vec![moment] })
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<u32>> {
    text.split(separators).map(|part| part.parse().ok()).collect()
}

fn date(text: &str, order: [usize; 3]) -> Option<String> {
    let parts: [u32; 3] = numbers(text, &['-', '/', '.'])?.try_into().ok()?;
    let [year, month, day] = order.map(|place| parts[place]);
    let year = match year {
        ..69 => year + 2000,
        69..100 => year + 1900,
        _ => year,
    };
    ((1..=12).contains(&month) && (1..=31).contains(&day)).then(|| format!("{year}-{month:02}-{day:02}"))
}

fn time(text: &str) -> Option<String> {
    match numbers(text, &[':'])?[..] {
        [hours, minutes] => Some(format!("{hours:02}:{minutes:02}:00")),
        [hours, minutes, seconds] => Some(format!("{hours:02}:{minutes:02}:{seconds:02}")),
        _ => None,
    }
}
