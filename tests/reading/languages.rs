//! Tables in German, Spanish, French, Portuguese and Chinese are read as English ones are.

use espalier::table::{ReadOptions, RoleChoices, Roles, Table};

use crate::support::{table, table_with, texts};

fn column_of(cells: &str) -> Table {
    table(cells.split('¦').fold("a\tb".to_owned(), |file, cell| format!("{file}\n{cell}\t1")))
}

fn roles(table: &Table) -> Roles {
    Roles::assign(table, &RoleChoices::default()).unwrap()
}

#[test]
fn orders_are_suggested() {
    for order in [
        "Stimme überhaupt nicht zu¦Stimme eher nicht zu¦teils-teils¦Stimme eher zu¦Stimme voll und ganz zu",
        "Totalmente en desacuerdo¦En desacuerdo¦Ni de acuerdo, ni en desacuerdo¦De acuerdo¦Muy de acuerdo",
        "Pas du tout d’accord¦Plutôt pas d’accord¦Plutôt d’accord¦Tout à fait d’accord",
        "Discordo totalmente¦Discordo¦Neutro¦Concordo¦Concordo totalmente",
        "非常不同意¦不同意¦一般¦同意¦非常同意",
        "nie¦selten¦manchmal¦oft",
        "Mo¦Di¦Mi¦Sa",
        "lunes¦martes¦miércoles¦domingo",
        "lun.¦mar.¦mer.¦dim.",
        "segunda-feira¦terça-feira¦sábado",
        "星期一¦星期二¦星期三¦星期日",
        "Januar¦MÄRZ¦Mai¦Dezember",
        "janeiro¦março¦outubro¦dezembro",
        "一月¦二月¦十月¦十二月",
        "unter 18¦18 bis 29¦30 bis 44¦100 und mehr",
        "500-999 €¦1.000-1.999 €¦2.000-9.999 €",
        "menos de 1 hora¦1 a 1,5 horas¦1,5 a 2 horas¦2 a 3 horas",
        "18岁以下¦18~25岁¦26~30岁",
    ] {
        assert_eq!(column_of(order).columns[0].suggested_order().map(|it| it.join("¦")).as_deref(), Some(order));
    }
    for cells in ["rot¦grün¦blau", "10-20 Minuten¦20-30 Minuten¦über 2 Stunden"] {
        assert_eq!(column_of(cells).columns[0].suggested_order(), None, "{cells}");
    }
}

#[test]
fn dates_are_read() {
    for cells in
        ["3 de março de 2025¦14 de outubro de 2025", "3. März 2025¦14. Okt. 2025", "2025年3月3日¦2025年10月14日"]
    {
        assert_eq!(texts(&column_of(cells).columns[0]), ["2025-03-03", "2025-10-14"], "{cells}");
    }
}

#[test]
fn a_total_or_an_average_is_skipped_but_a_middling_grade_is_not() {
    let rows =
        |last: &str| table(format!("a\tb\tc\nalta\t3\t7\nbaja\t8\t2\nalta\t5\t9\nbaja\t4\t4\n{last}\t31\t17")).rows;
    for label in ["Gesamtsumme", "Total general", "Moyenne générale :", "Média da turma", "平均分："] {
        assert_eq!(rows(label), 4, "{label}");
    }
    assert_eq!(rows("media"), 5);
}

#[test]
fn ids_targets_and_counts_are_known_by_name() {
    for [id, target, count] in [
        ["Kennung", "Zielvariable", "Anzahl"],
        ["Identificador del alumno", "Especie", "Recuento"],
        ["N° élève", "Cible", "Effectifs"],
        ["Código", "Sobreviveu", "Contagem"],
        ["学生编号", "是否生还", "人数"],
        ["学生ID", "目标", "频次"],
    ] {
        let row = |at: usize| format!("\n{},{},{},{},{}", at * 37 % 101, ["a", "b"][at % 2], at % 5, at % 3, at % 4);
        let table = table(format!("{id},{target},x,y,{count}{}", (0..30).map(row).collect::<String>()));
        let roles = roles(&table);
        assert_eq!((roles.target, roles.count_suggestion), (1, Some(4)), "{target}, {count}");
        assert!(!roles.features.contains(&0), "{id}");
    }
}

#[test]
fn a_yes_among_empty_cells_is_a_tick() {
    for yes in ["Ja", "Sí", "VRAI", "Verdadeiro", "是"] {
        assert!(column_of(&format!("{yes}¦¦{yes}")).columns[0].is_ticked_or_blank(), "{yes}");
    }
}

#[test]
fn categories_can_keep_the_order_of_another_language() {
    let label_orders = vec![vec!["Nein".to_owned(), "Nie".to_owned(), "Ja".to_owned()]];
    let table = table_with("a,b\nJa,1\nAch,2\nNein,3", &ReadOptions { label_orders, ..ReadOptions::default() });
    assert_eq!(table.columns[0].labels(), ["Nein", "Ja", "Ach"]);
    assert_eq!(texts(&table.columns[0]), ["Ja", "Ach", "Nein"]);
}
