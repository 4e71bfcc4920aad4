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
/// The last words of a name for numbers that tell people or things apart, if the numbers are long.
#[rustfmt::skip]
const SERIALS: &[&str] = &[
    "number", "num", "nummer", "numéro", "número", "numero", "phone", "telephone", "mobile", "tel", "telefon",
    "téléphone", "teléfono", "matricule", "学号", "电话", "学籍番号",
];
#[rustfmt::skip]
const NAMES: &[&str] = &[
    "name", "names", "surname", "firstname", "lastname", "fullname", "nickname", "username", "vorname", "nachname",
    "nom", "prénom", "nombre", "apellido", "nome", "naam", "email", "mail", "姓名", "名前", "氏名", "имя",
];
#[rustfmt::skip]
const COMMENTS: &[&str] = &[
    "comment", "comments", "remark", "remarks", "notes", "suggestions", "kommentar", "kommentare", "bemerkung",
    "bemerkungen", "anmerkung", "anmerkungen", "commentaire", "commentaires", "remarques", "comentario", "comentarios",
    "observaciones", "opmerkingen", "备注", "備考", "комментарий",
];
#[rustfmt::skip]
const MEASURES: &[&str] = &[
    "year", "years", "age", "old", "hour", "hours", "minute", "minutes", "seconds", "time", "days", "week", "month",
    "height", "weight", "mass", "length", "width", "depth", "size", "distance", "speed", "temperature", "temp", "dose",
    "score", "mark", "marks", "points", "level", "price", "cost", "income", "revenue", "budget", "amount", "population",
    "experience", "cm", "mm", "km", "kg", "m", "g", "s", "jahr", "alter", "stunden", "größe", "gewicht", "punkte",
    "année", "âge", "heures", "taille", "año", "edad", "horas", "年", "年份", "年龄", "年齢",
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

/// The same for `Start Date`, `start_date` and `StartDate`.
pub fn compact(name: &str) -> String {
    words(name).concat()
}

fn is_in(list: &[&str], word: &str) -> bool {
    list.contains(&word)
}

/// 2 for a name that says target, 1 for one that hints at it, else 0.
pub fn target_rank(name: &str) -> usize {
    // In a header of several rows, the lowest names the column itself.
    let name = compact(name.rsplit(": ").next().unwrap_or(name));
    if is_in(TARGETS, &name) { 2 } else { usize::from(is_in(LIKELY_TARGETS, &name)) }
}

pub fn is_like_id(name: &str) -> bool {
    let words = words(name);
    let ends_in = |list: &[&str]| words.last().is_some_and(|last| is_in(list, last));
    is_in(IDS, &words.concat())
        || ends_in(&["id", "uuid", "guid", "no", "nr"])
        || words.first().is_some_and(|first| first == "id")
}

/// `Student number`, `Matrikelnummer` or `Phone`.
pub fn is_like_serial(name: &str) -> bool {
    words(name).last().is_some_and(|last| is_in(SERIALS, last) || last.ends_with("nummer"))
}

/// `First name`, `Name of pupil` or `What is your name?`.
pub fn is_like_name(name: &str) -> bool {
    let words = words(name);
    words.first().into_iter().chain(words.last()).any(|word| is_in(NAMES, word))
}

/// `Remarks`, `Any other comments?` or `Anything else?`, but not `Do you take notes?`.
pub fn is_like_comments(name: &str) -> bool {
    let words = words(name);
    let has = |list: &[&str]| words.iter().any(|word| is_in(list, word));
    (words.len() <= 2
        && words.last().is_some_and(|last| is_in(COMMENTS, last))
        && !has(&["takes", "take", "has", "with"]))
        || (has(COMMENTS) && has(&["any", "other", "further", "additional"]))
        || words.windows(2).any(|pair| pair == ["anything", "else"])
}

/// A name that asks for people's own words, although a few set answers may stand below it.
pub fn is_like_open_question(name: &str) -> bool {
    words(name).iter().any(|word| is_in(&["feedback", "anything", "explain", "suggestions", "comments"], word))
}

pub fn is_like_measure(name: &str) -> bool {
    words(name).iter().any(|word| is_in(MEASURES, word))
}

pub fn is_like_count(name: &str) -> bool {
    is_in(COUNTS, &compact(name))
}

/// Whether two names begin with the same stem, as `grade.A` and `grade.B` do.
pub fn share_stem(a: &str, b: &str) -> bool {
    a.chars().zip(b.chars()).take_while(|(a, b)| a == b).skip(1).any(|(c, _)| "._=:- ".contains(c))
}
