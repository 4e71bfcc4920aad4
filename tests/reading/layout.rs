//! Separators, headers, and lines that are not data.

use espalier::table::{ReadError, Separator};

use crate::support::{assert_note, error, fixture, shown, table};

#[track_caller]
fn assert_reads(file: &str, expected: &str) {
    assert_eq!(shown(&table(file)), expected, "{file}");
}

#[test]
fn many_spellings_of_one_table_read_alike() {
    for file in [
        "x,team\n1.5,a\n2,b\n3,a",
        "\u{FEFF}x;team\r\n1,5;a\r\n2;b\r\n3;a\r\n",
        "x\tteam\r1,5\ta\r2\tb\r3\ta\r",
        "x   team\n 1.5 a\n2\t\"b\"\n3 a  \n",
        "x team\n1,5 a\n2 b\n3 a\n",
        "x\t\tteam\n1.5\ta\n2\t\t\tb\n3\ta\n",
        "sep=|\nx|team\n1.5|a\n2|b\n3|a\n",
        "| x | team |\n|---|---|\n| 1.5 | a |\n| 2 | b |\n| 3 | a |\n",
        "```csv\nx,team\n1.5,a\n2,b\n3,a\n```\n",
        " x , \"team\" \n1.5, \"a\"\n 2 ,b\n3,a\n",
        "\"x,team\"\n\"1.5,a\"\n\"2,b\"\n\"3,a\"\n",
        "x,team,\n1.5,a,\n2,b\n3,a,,\n,,\n",
        ",,\n,x,team\n,1.5,a\n,2,b\n,3,a\n",
        "My survey,\n\nx,team\n1.5,a\n\n2,b\n   \n3,a\n",
        "Survey, 2024\nx;team\n1,5;a\n2,0;b\n3,0;a\n",
        "Survey, 2024\nx,team\n1.5,a\n2,b\n3,a\n",
        "# made by us, in May\n# \"quoted\nx,team\n1.5,a\n# checked to here\n2,b\n3,a\n",
        "Exported,2024-01-01\nRows,3\n\nx,team\n1.5,a\n2,b\n3,a\n",
        "Exported:,today\nBy:,us\nx,team\n1.5,a\n2,b\n3,a\n",
        "x,team\ncm,\n1.5,a\n2,b\n3,a\n",
        "x,team\n-,\n1.5,a\n2,b\n3,a\n",
        "x,team\n1.5,a\nSecond half\nx,team\n2,b\n3,a\n",
        "x,team\n1.5,a\n2,b\n3,a\n6.5,Total\n\nSource: our class\n",
    ] {
        assert_reads(file, "x=1.5,2,3 team:a,b,a");
    }
}

#[test]
fn a_mark_inside_cells_is_not_the_separator() {
    assert_reads("loan term,ok\n36 months,y\n60 months,n\n", "loan term:36 months,60 months ok:y,n");
    assert_reads("loan term\tok\n36 months\ty\n60 months\tn\n", "loan term:36 months,60 months ok:y,n");
    assert_reads("who,likes\nA,x;y\nB,y;z\n", "who:A,B likes:x;y,y;z");
    assert_reads("who;marks\nA;1,2,3\nB;4,5,6\n", "who:A,B marks:1,2,3,4,5,6");
    assert_reads("1,5;2,5\n3,5;4,5\n", "column 1=1.5,3.5 column 2=2.5,4.5");
    assert_eq!(table("18.0 8\t\"ford torino\"\n15.0 6\t\"amc rebel\"\n").format.separator, Some(Separator::Whitespace));
}

#[test]
fn headers_are_told_from_first_rows() {
    for file in [
        "#,height,team\n1,170,a\n2,180,b\n",
        "country,2021,2022\nFR,1900,2\nDE,3,4\n",
        ",0,1,2\n0,1.5,2,3\n1,2.5,3,7\n",
        "sky,play\nsun,y\nrain,y\n",
        "% fat,team\n1,a\n2,b\n",
    ] {
        let table = table(file);
        assert_eq!((table.format.header, table.rows), (true, 2), "{file}");
    }
    for file in [
        "1,2,3\n4,5,6\n7,8,9\n",
        "Ann,1990,2010\nBo,1985,2003\nCy,1970,1999\n",
        "sun,y\nrain,n\nfog,y\n",
        "x,?,?\ny,1,2\nz,3,4\n",
        "#f00,1\n#0f0,2\n#00f,3\n",
    ] {
        let table = table(file);
        assert_eq!((table.format.header, table.rows), (false, 3), "{file}");
    }
}

#[test]
fn group_names_above_the_header_are_joined_to_it() {
    assert_reads("Size,,Other,\nh,w,c,t\n1,2,x,a\n3,4,y,b\n", "Size: h=1,3 Size: w=2,4 Other: c:x,y Other: t:a,b");
    assert_reads("Sky,,Other,\nh,w,c,t\nq,r,x,a\nq,s,y,b\n", "Sky: h:q,q Sky: w:r,s Other: c:x,y Other: t:a,b");
    assert_reads(
        ",2023,,2024,,\nwho,a,b,a,b,class\nAnn,1,2,3,4,x\nBo,5,6,7,8,y\n",
        "who:Ann,Bo 2023: a=1,5 2023: b=2,6 2024: a=3,7 2024: b=4,8 class:x,y",
    );
    assert_reads(
        "who,In,,Out,\n,1,2,1,2\nAnn,7,2,3,4\nBo,5,6,7,8\n",
        "who:Ann,Bo In: 1=7,5 In: 2=2,6 Out: 1=3,7 Out: 2=4,8",
    );
    assert_reads(
        "Walk?,Snacks,,Like?\nResponse,Nuts,Fruit,Response\nyes,Nuts,,no\nno,,Fruit,no\n",
        "Walk?:yes,no Snacks: Nuts:Nuts, Snacks: Fruit:,Fruit Like?:no,no",
    );
    assert_reads(",Our class,\nh,w,t\n1,2,a\n3,4,b\n", "h=1,3 w=2,4 t:a,b");
}

#[test]
fn a_last_row_of_sums_or_means_is_known_by_its_numbers() {
    let rows = "who,h,w\nAnn,3,10\nBo,4,25\nCy,4,30\nDi,6,20\n";
    for (last, count) in
        [(",17,85\n", 4), ("Yhteensä,17,85\nKeskiarvo,4.25,21.25\n", 4), ("Ed,4,21\n", 5), ("Ed,17,3\n", 5)]
    {
        assert_eq!(table(format!("{rows}{last}")).rows, count, "{last}");
    }
}

#[test]
fn a_stray_word_in_the_first_row_does_not_lose_the_row() {
    assert_eq!(table("name,age,\"Where, exactly?\"\nAnn,twelve,Rome\nBo,11,Oslo\nCy,12,Bern\nDi,13,Oslo\n").rows, 4);
    assert_eq!(table("name,t1,t2\nAnn,absent,absent\nBo,11,50\nCy,12,40\nDi,13,60\n").rows, 4);
    assert_eq!(table("name,t1,t2\nFirst name,Test in May,Test in June\nBo,11,50\nCy,12,40\nDi,13,60\n").rows, 3);
}

#[test]
fn doubled_tabs_are_one_unless_they_stand_for_blanks() {
    assert_reads("wing size\tkind\n1\t\tsea bird\n2\tland bird\n", "wing size=1,2 kind:sea bird,land bird");
    assert_reads("who\ta\tb\nAnn\t\t1\nBo\t2\t\n", "who:Ann,Bo a=,2 b=1,");
}

#[test]
fn sparse_lines_set_apart_below_the_table_are_remarks() {
    let rows = "a,b,c,y\n1,2,p,n\n3,4,q,y\n5,7,p,y\n";
    assert_eq!(table(format!("{rows},,,\nCollected by,Ms Lee,,\nUpdated,2024,,\n")).rows, 3);
    assert_eq!(table(format!("{rows}\n6,,q,\n")).rows, 4);
}

#[test]
fn every_column_gets_its_own_name() {
    assert_reads("a,a,,a (2)\n1,2,3,4\n", "a=1 a (3)=2 column 3=3 a (2)=4");
    assert_reads("a,b\nr1,1,2\nr2,3,4\n", "column 1:r1,r2 a=1,3 b=2,4");
}

#[test]
fn whatever_is_skipped_is_noted_with_its_line() {
    let table = table("Our class\nname,h,w\n,cm,kg\nAnn,1,2\n\nBo,3\nname,h,w\nCy,5,6\nTotal,6,8\n");
    assert_eq!(shown(&table), "name:Ann,Cy h=1,5 w=2,6");
    for parts in [
        ["Our class", "line 1"],
        ["cm,kg", "line 3"],
        ["empty", "line 5"],
        ["wrong length", "line 6"],
        ["repeat", "line 7"],
        ["Total", "line 9"],
    ] {
        assert_note(&table, &parts);
    }
}

#[test]
fn a_block_of_statistics_below_the_table_is_skipped() {
    let rows = "name,h\nAnn,1\nBo,2\nMax,6\n";
    for footer in [
        "",
        "Total (3 pupils):,9\n",
        "Class average,3\n",
        "Total,9\nAverage,3\nStd dev,2.6\n",
        "\nMean,3\nMedian,2\nMin,1\nMax,6\nSource: our class\n",
    ] {
        assert_reads(&format!("{rows}{footer}"), "name:Ann,Bo,Max h=1,2,6");
    }
}

#[test]
fn a_category_named_total_is_data() {
    assert_reads("cover,n\nTotal,1\nPartial,3\nTotal,4\n", "cover:Total,Partial,Total n=1,3,4");
    assert_eq!(table("size,v,y\nlow,8,1\nhigh,9,5\nlow,7,2\nhigh,9,3\naverage,2,9\n").rows, 5);
    assert_reads("n,grade\n1,Good\n2,Average\n", "n=1,2 grade:Good,Average");
}

#[test]
fn up_to_five_per_cent_of_rows_may_be_ragged() {
    let file = |ragged: usize| format!("a,b,c\n{}{}", "1,2,x\n".repeat(100 - ragged), "1,2\n".repeat(ragged));
    let table = table(file(5));
    assert_eq!((table.rows, table.notes.len(), table.notes[0].changes_result), (95, 1, true));
    assert_eq!(error(file(6)), ReadError::Ragged { line: 96, found: 2, expected: 3, rows: 6, all: 100 });
}

#[test]
fn rows_may_lack_a_last_column_that_is_mostly_empty_in_the_whole_file() {
    assert_reads("a,b,note\n1,2\n3,4\n5,6,hi\n", "a=1,3,5 b=2,4,6 note:,,hi");
    let (with, without) = ("1,2,hi\n", "1,2\n");
    assert_eq!(table(format!("a,b,note\n{}{}", with.repeat(500), without.repeat(600))).rows, 1100);
    assert!(matches!(
        error(format!("a,b,note\n{}{}", without.repeat(500), with.repeat(600))),
        ReadError::Ragged { .. }
    ));
}

#[test]
fn quotes_never_lose_rows_in_silence() {
    assert_eq!(error(fixture("cases/unclosed-quote.csv")), ReadError::UnclosedQuote { line: 3 });
    assert_eq!(error("a,b,c\n1,\"x,a\n2,y,b\n3,\"z\",a\n").line(), Some(2));
    assert_eq!(error(format!("a,b\n\"1\n\",2\n{}3,\"x\n", "1,2\n".repeat(900))).line(), Some(904));
    assert_note(&table("a,b,c\n1,\"x,a\n2,y,b\n3,z\",a\n4,q,b\n"), &["lines 2 to 4"]);
    assert_reads(
        "a,b\n\"Big\" Al,5'10\"\n\"say \\\"hi\\\" now\",\"\"\"\"\n",
        "a:\"Big\" Al,say \"hi\" now b:5'10\",\"",
    );
}

#[test]
fn a_file_with_no_table_says_why() {
    assert_eq!(error(""), ReadError::Empty);
    assert_eq!(error("\u{FEFF} \n\n"), ReadError::Empty);
    assert_eq!(error("a,b,c\n"), ReadError::NoRows);
    for file in [
        "x\n1\n2\n",
        "x,\n1,\n2,\n",
        "height\n1,52\n1,61\n",
        "city\nNew York\nParis\nLos Angeles\n",
        "when\n1 May\n2 May\n",
        "Full name\nAmy Smith\nBen Jones\nCal Smith\nDee Khan\nEli Wood\n",
        "Pupil name\nAmy van Dyke\nBen Lee\nCal Lee\nDee Lee\nEli van Dyke\n",
        "152 cm\n160 cm\n149 cm\n171 cm\n",
        "1,50\n1,62\n1,48\n1,71\n",
    ] {
        assert_eq!(error(file), ReadError::OneColumn, "{file}");
    }
    assert_eq!(error("h,m,c\n1,52,48,5,a\n1,61,55,2,b\n"), ReadError::HeaderLength { line: 1, found: 3, expected: 5 });
}
