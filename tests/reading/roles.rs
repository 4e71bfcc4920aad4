//! The target, the task, and the columns that are left out.

use espalier::table::{Column, ReadOptions, RoleChoices, Roles, Table, Task};

use crate::support::{fixture, table, table_with};

fn roles(table: &Table) -> Roles {
    Roles::assign(table, &RoleChoices::default()).unwrap()
}

/// A header, and a row made from each number below `rows`.
fn made(header: &str, rows: usize, row: impl Fn(usize) -> String) -> Table {
    table((0..rows).fold(format!("{header}\n"), |file, index| file + &row(index) + "\n"))
}

#[test]
fn the_target_is_guessed() {
    for (file, target) in [
        ("Species,x,y\na,1,2\nb,3,4\n", 0),
        ("Class,Survived,x\n1st,no,2\n2nd,yes,4\n", 1),
        ("Bird,,Size,\nspecies,site,h,w\na,p,1,2\nb,q,3,4\n", 0),
        ("x,y,same\n1,2,a\n3,4,a\n", 1),
        ("safe,grade.A,grade.B\n1,0,1\n-1,1,0\n", 0),
        ("age,is_male,is_ill\n30,1,1\n40,0,0\n", 2),
        ("p,1\ne,2\np,3\ne,4\np,5\n", 0),
        ("sky,play it,Freq\nsun,y,3\nrain,n,4\n", 1),
    ] {
        let roles = roles(&table(file));
        assert_eq!((roles.target, roles.target_is_guess), (target, true), "{file}");
    }
    assert_eq!(
        roles(&made("x,team,remark", 30, |row| format!(
            "{},{},{}",
            row % 7,
            row % 2,
            if row == 5 { "late" } else { "" }
        )))
        .target,
        1
    );
    assert_eq!(roles(&table(fixture("cases/one-class.csv"))).target, 1);
}

#[test]
fn few_whole_values_with_two_rows_each_are_classes() {
    let task = |rows: usize, value: &dyn Fn(usize) -> f64| {
        roles(&Table::new(vec![Column::numbers("x", vec![0.0; rows]), Column::numbers("target", (0..rows).map(value))]))
            .task
    };
    assert_eq!(task(40, &|row| (row % 20) as f64), Task::Classify);
    assert_eq!(task(39, &|row| (row % 20) as f64), Task::Regress);
    assert_eq!(task(99, &|row| (row % 21) as f64), Task::Regress);
    assert_eq!(task(99, &|row| (row % 2) as f64 / 2.0), Task::Regress);
}

#[test]
fn columns_that_fake_accuracy_are_left_out_and_can_be_brought_back() {
    let table = made("x,PupilId,name,town,same,paid,sparse,class", 24, |row| {
        format!("{row},{},n{row},t{},k,{},{},{}", row * 7 % 24, row % 13, row * 5 % 24, ["", "k"][row % 3 / 2], row % 2)
    });
    let guessed = roles(&table);
    assert_eq!(guessed.features, [5, 6]);
    assert_eq!(guessed.left_out.iter().flatten().count(), 5);
    assert!(guessed.notes.iter().any(|note| note.message.to_string().contains("PupilId") && note.changes_result));
    let choices = RoleChoices { target: Some(0), keep: vec![2], ignore: vec![5, 0], task: None };
    let chosen = Roles::assign(&table, &choices).unwrap();
    assert_eq!((chosen.features, chosen.target_is_guess, &chosen.left_out[0]), (vec![2, 6, 7], false, &None));
}

#[test]
fn a_note_beside_the_table_is_neither_the_target_nor_asked_about() {
    let roles = roles(&table("size,kind,\n5,a,\n7,b,check this\n6,a,\n9,b,\n"));
    assert_eq!((roles.target, roles.features), (1, vec![0]));
    assert!(roles.left_out[2].as_ref().is_some_and(|why| why.to_string().contains("nearly empty")));
}

#[test]
fn a_short_count_from_one_is_an_index_only_by_its_name() {
    let features =
        |name: &str| roles(&made(&format!("{name},y,class"), 4, |row| format!("{},{},a", row + 1, row % 2))).features;
    assert_eq!((features("x"), features(""), features("No.")), (vec![0, 1], vec![1], vec![1]));
}

#[test]
fn the_only_usable_column_is_kept() {
    assert_eq!(roles(&made("x,same,class", 12, |row| format!("{row},k,{}", row / 6))).features, [0]);
}

#[test]
fn copies_and_recodings_of_the_target_are_pointed_out() {
    let classes = made("copy,coded,near,class", 12, |row| format!("c{0},{0},{1},c{0}", row % 3, row % 3 + row / 11));
    assert_eq!(roles(&classes).giveaways, [0, 1]);
    let numbers = made("cents,other,target", 20, |row| format!("{0}50,{1},{0}.5", row * 7 % 20, row * 3 % 20));
    assert_eq!(roles(&numbers).giveaways, [0]);
    assert!(roles(&numbers).notes[0].message.to_string().contains("“cents” gives the answer away"));
}

#[test]
fn a_count_column_is_offered_and_then_left_out() {
    let file = "sky,Count,class\nsun,3,y\nrain,4,n\n";
    assert_eq!(roles(&table(file)).count_suggestion, Some(1));
    let counted = roles(&table_with(file, &ReadOptions { count_column: Some(1), ..ReadOptions::default() }));
    assert_eq!((counted.count_suggestion, counted.features), (None, vec![0]));
}

#[test]
fn impossible_choices_are_bad_calls() {
    let none = RoleChoices::default;
    for choices in [
        RoleChoices { task: Some(Task::Regress), ..none() },
        RoleChoices { target: Some(2), ..none() },
        RoleChoices { keep: vec![9], ..none() },
    ] {
        assert!(Roles::assign(&table("x,class\n1,a\n2,b\n"), &choices).unwrap_err().is_bad_call());
    }
}

#[test]
fn roles_are_guessed_before_a_count_column_repeats_the_rows() {
    let counted =
        |file: &[u8]| roles(&table_with(file, &ReadOptions { count_column: Some(2), ..ReadOptions::default() }));
    assert_eq!(counted(&fixture("tables/counted-names.csv")).features, [1]);
    let prices = counted(b"size,town,n,price\n1,a,5,120\n2,b,9,150\n4,a,3,310\n3,b,4,200\n");
    assert_eq!((prices.target, prices.task), (3, Task::Regress));
}

#[test]
fn an_id_is_left_out_although_one_repeats() {
    assert_eq!(roles(&table(fixture("tables/id-repeated-once.csv"))).features, [1, 2]);
}

#[test]
fn leaving_out_another_column_keeps_the_target() {
    let table = table(fixture("tables/one-hot-last.csv"));
    let target = |ignore: &[usize]| {
        Roles::assign(&table, &RoleChoices { ignore: ignore.to_vec(), ..RoleChoices::default() }).unwrap().target
    };
    assert_eq!([&[][..], &[3], &[4], &[2, 3, 4]].map(target), [0; 4]);
    assert_ne!(target(&[0]), 0);
}

#[test]
fn a_first_column_that_counts_is_left_out_unless_it_is_a_measure() {
    let is_used = |name: &str| {
        roles(&made(&format!("{name},y,class"), 20, |row| format!("{},{},{}", row + 1990, row % 3, row % 2)))
            .features
            .contains(&0)
    };
    assert_eq!(["Case", "Year", "age in months", "dose (mg)"].map(is_used), [false, true, true, true]);
}

#[test]
fn names_free_text_and_rare_categories_are_left_out() {
    let table = made("x,First name,Why?,Do you take notes?,result,Any comments?", 8, |row| {
        format!(
            "{},n{},it is what I like no. {},{},{},{}",
            row % 3,
            row % 6,
            row % 6,
            ["y", "n"][row % 2],
            row / 4,
            ["no", "fun"][row % 2]
        )
    });
    let guessed = roles(&table);
    assert_eq!((guessed.target, guessed.features, guessed.likely_targets), (4, vec![0, 3], vec![4, 3, 0]));
    let is_used = |rows| {
        roles(&made("x,town,class", rows, |row| format!("{},t{},{}", row % 3, row % 101, row % 2))).features.len() == 2
    };
    assert_eq!([504, 505].map(is_used), [false, true]);
}

#[test]
fn a_summary_with_its_own_heading_beside_the_table_is_left_out() {
    let roles = roles(&made("x,team,,Summary,", 12, |row| {
        format!("{},{},,{}", row % 5, row % 2, ["Mean,2", "Max,4"].get(row).unwrap_or(&","))
    }));
    assert_eq!((roles.target, roles.features), (1, vec![0]));
}

#[test]
fn only_a_plain_file_is_sure_to_read_as_format_1_read_it() {
    let may_differ = |file: &str| table(file).may_differ_from_format_1(&roles(&table(file)));
    assert!(!may_differ("x,team\n1.5,a\n2,b\n3,A\n"));
    for file in [
        "x,team\n12,a\n13 years,b\n",
        "x,team,Comments\n1,a,no\n2,b,fun\n",
        "x,code\n5,01\n7,01\n",
        "x;y\n1.200;a\n5;b\n",
    ] {
        assert!(may_differ(file), "{file}");
    }
}
