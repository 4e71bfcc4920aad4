//! Files that others wrote, as they were published.

use std::collections::BTreeMap;
use std::fs;

use espalier::table::{ColumnKind, Profile, RoleChoices, Roles, read_like};
use serde::Deserialize;

use crate::support::{public_folder, table, texts};

#[derive(Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Truth {
    file: String,
    rows: usize,
    columns: usize,
    header: bool,
    number_columns: Vec<usize>,
    blanks: usize,
    target_index: usize,
    class_counts: BTreeMap<String, usize>,
}

#[test]
fn untidy_files_agree_with_their_truth() {
    let Some(folder) = public_folder("untidy") else { return };
    for truth in serde_json::from_slice::<Vec<Truth>>(&fs::read(folder.join("truth.json")).unwrap()).unwrap() {
        let table = table(fs::read(folder.join(&truth.file)).unwrap());
        let mut class_counts = BTreeMap::new();
        texts(&table.columns[truth.target_index])
            .into_iter()
            .for_each(|class| *class_counts.entry(class).or_default() += 1);
        // Its header ends in a separator, which the truth counts as a column of blanks.
        let dropped = usize::from(truth.file == "breast-cancer-kaggle.csv");
        let found = Truth {
            file: truth.file.clone(),
            rows: table.rows,
            columns: table.columns.len() + dropped,
            header: table.format.header,
            number_columns: (0..table.columns.len())
                .filter(|&index| table.columns[index].column_kind() == ColumnKind::Number)
                .collect(),
            blanks: table.columns.iter().map(|column| Profile::of(column).blanks).sum::<usize>() + dropped * table.rows,
            target_index: truth.target_index,
            class_counts,
        };
        assert_eq!(found, truth);
    }
}

#[test]
fn classic_files_give_their_rows_target_and_columns() {
    let Some(folder) = public_folder("classic") else { return };
    for (file, rows, target, features) in [
        ("adult.data", 32_561, "column 15", 14),
        ("agaricus-lepiota.data", 8124, "column 1", 21),
        ("auto-mpg.data", 398, "column 8", 7),
        ("car.data", 1728, "acceptability", 6),
        ("Carseats.csv", 400, "US", 10),
        ("contact-lenses.arff", 24, "contact-lenses", 4),
        ("credit-g.arff", 1000, "class", 20),
        ("data_banknote_authentication.txt", 1372, "column 5", 4),
        ("golf.csv", 14, "Decision", 4),
        ("Hitters.csv", 322, "NewLeague", 19),
        ("iris.csv", 150, "species", 4),
        ("labor.arff", 57, "class", 16),
        ("penguins.csv", 344, "species", 7),
        ("playtennis.csv", 14, "PlayTennis", 4),
        ("restaurant.csv", 12, "column 11", 10),
        ("titanic.csv", 891, "Survived", 7),
        ("weather.numeric.arff", 14, "play", 4),
    ] {
        let table = table(fs::read(folder.join(file)).unwrap());
        let roles = Roles::assign(&table, &RoleChoices::default()).unwrap();
        let found =
            (table.rows, table.columns[roles.target].name.as_str(), roles.features.len(), roles.giveaways.len());
        assert_eq!(found, (rows, target, features, 0), "{file}");
    }
}

#[test]
fn csv_spectrum_cells_equal_their_json() {
    let Some(folder) = public_folder("csv-spectrum") else { return };
    for entry in fs::read_dir(folder.join("csvs")).unwrap() {
        let path = entry.unwrap().path();
        let json = folder.join("json").join(path.file_name().unwrap()).with_extension("json");
        let expected: Vec<BTreeMap<String, String>> = serde_json::from_slice(&fs::read(json).unwrap()).unwrap();
        let file = read_like(&fs::read(&path).unwrap(), &[], None).unwrap();
        let row = |row| file.header.iter().cloned().zip(file.cells(file.lines.of_row(row)).map(String::from)).collect();
        assert_eq!((0..file.rows).map(row).collect::<Vec<BTreeMap<_, _>>>(), expected, "{path:?}");
    }
}
