//! What a column's name suggests.

#[rustfmt::skip]
const TARGETS: &[&str] = &[
    "class", "classes", "classification", "label", "target", "outcome", "species", "survived", "diagnosis",
    "classe", "clase", "klasse", "classlabel", "targetclass", "类别", "标签", "クラス", "класс",
];
/// These name the target only where no column has a name from the list above.
#[rustfmt::skip]
const LIKELY_TARGETS: &[&str] = &[
    "labels", "decision", "play", "playtennis", "playgolf", "willwait", "churn", "exited", "attrition",
    "variety",
];
#[rustfmt::skip]
const IDS: &[&str] = &[
    "id", "ids", "uid", "uuid", "guid", "index", "idx", "key", "#", "no", "nr", "num", "number", "n°", "№",
    "row", "rowid", "rowname", "rownames", "rownumber", "unnamed0", "sno", "slno", "srno", "serial", "serialno",
    "serialnumber", "caseno", "obs", "userid", "customerid", "patientid", "studentid", "passengerid", "编号",
    "序号", "番号", "번호", "номер",
];
#[rustfmt::skip]
const COUNTS: &[&str] = &[
    "count", "counts", "freq", "frequency", "n", "cases", "rows", "anzahl", "häufigkeit", "effectif",
    "frecuencia", "频数", "计数", "度数",
];

/// In lower case, split at punctuation and where a capital follows a small letter.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in name.chars().take(100) {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    spaced
        .split([' ', '_', '.', '-', ':', '?', '(', ')'])
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn is_in(list: &[&str], word: &str) -> bool {
    list.contains(&word)
}

/// 2 for a name that says target, 1 for one that hints at it, else 0.
pub fn target_rank(name: &str) -> usize {
    let name = words(name).concat();
    if is_in(TARGETS, &name) { 2 } else { usize::from(is_in(LIKELY_TARGETS, &name)) }
}

pub fn is_like_id(name: &str) -> bool {
    let words = words(name);
    let ends_in = |list: &[&str]| words.last().is_some_and(|last| is_in(list, last));
    is_in(IDS, &words.concat())
        || ends_in(&["id", "uuid", "guid", "no", "nr"])
        || words.first().is_some_and(|first| first == "id")
}

pub fn is_like_count(name: &str) -> bool {
    is_in(COUNTS, &words(name).concat())
}

/// Whether two names begin with the same stem, as `grade.A` and `grade.B` do.
pub fn share_stem(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).skip(1).any(|(c, _)| "._=:- ".contains(c))
}
