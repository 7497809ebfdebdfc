//! Owned lists with more than cards in them: ticks, counts, row numbers, and sheets of a workbook.

use std::collections::BTreeMap;

use deckpress::{Deck, Selection};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::{
    shop::Shop,
    workbook::{rows, workbook},
};

/// The cards that the file says one has, by the library's own reading of it.
fn read(name: &str, contents: impl AsRef<[u8]>) -> Result<Vec<u128>, String> {
    let files = [(name.into(), contents.as_ref().to_vec())];
    let deck = Deck::load_from("geistesblitz", BTreeMap::from(files)).unwrap();
    let missing = deck.cards(&Selection::default().owned(name));
    let missing: Vec<_> = missing
        .map_err(|error| error.to_string())?
        .map(|card| card.number)
        .collect();
    Ok((1..=120)
        .filter(|number| !missing.contains(number))
        .collect())
}

/// `<A>`, `<B>` and `<C>` stand for descriptions of cards 12, 19 and 1.
fn described(list: &str) -> String {
    list.replace("<A>", "blue ghost, grey chair")
        .replace("<B>", "green ghost, red book")
        .replace("<C>", "green ghost, grey chair")
}

#[test]
fn only_the_ticked_cards_are_owned() {
    for list in [
        "number;owned\n12;yes\n2;no\n19;yes\n4;no",
        "number;owned\n12;x\n2;\n19;X\n4",
        "Owned,Card\nTRUE,12\nFALSE,2\nTRUE,19\nFALSE,",
        "Karte;vorhanden\n12;ja\n2;nein\n19;Ja",
        "Carte;Je l'ai\n12;oui\n2;non\n19;oui",
        "Carta,La tengo\n12,sí\n2,no\n19,si",
        "Номер\tЕсть\n12\tда\n2\tнет\n19\t+",
        "Card no.,Have it?\n12,✓\n2,✗\n19,✔️",
        "Karte;Anzahl\n12;2\n19;3",
        "card,count\n12,1\n2,0\n3,\n19,2x",
        "number,owned,note\n12,yes,torn\n2,no,\n19,yes,",
        "number,note,owned\n12,box #1,yes\n2,,no\n19,\"a, b\",yes",
        "number,owned\n12,yes\n1-11,no\nnumber,owned\n19,yes",
        "Our box\nowned and missing\n\nnumber;owned\n12;+\n2;-\n19;+",
        "Card;Have (yes/no)\n12;yes\n2;no\n19;yes\nTotal;2",
        "# I lost two cards in the move\n12\n19\nSumme: 2\n# missing\n# 2",
        "number;note\n12;torn\n;<B>",
        "12,x\n2,\n3\n19,x",
        "12;yes\n2;no\n19;yes",
        "12 yes\n2: no\n19 - yes",
        "12 ✓\n2\n19 ✓",
        "x 12\n2\nx 19",
        "☑ 12\n☐ 2\n☑ 19",
        "- [x] 12\n- [ ] 2\n- [X] 19",
        "- 12\n- 19",
        "• <A>\n• <B>",
        "+ <A>\n- <C>\n+ <B>",
        "<A> ✓\n<C>\n<B> ✓",
        "<A>, y\n<C>, n\n<B>, y",
        "<A>;2\n<C>;0\n<B>;1",
        "[x] <A>\n[ ] <C>\n[x] <B>",
        "number;first;second;owned\n12;blue ghost;grey chair;x\n1;green ghost;grey chair;\n19;green ghost;red book;x",
    ] {
        assert_eq!(
            read("owned.csv", described(list)),
            Ok(vec![12, 19]),
            "{list}"
        );
    }
}

#[test]
fn the_numbers_of_rows_are_no_cards() {
    for list in [
        "row,card\n1,12\n2,19",
        "row,card\n7,12\n8,\n3,19",
        "Nr.;Karte\n1;12\n2;19\n3;\n4;",
        "#\tcard\n1\t12\n2\t19",
        "number,card,owned\n1,12,x\n2,30,\n3,19,x",
        ",number,note\n0,12\n1,19\n2,19",
        "1. 12\n2. 19",
        "12. <A>\n<B>",
        "1. <A>\n2. <B>",
        "1) <A>\n2) <B>",
        "Nr;Karte\n1;<A>\n2;<B>",
        "No,Left,Right\n1,blue ghost,grey chair\n2,green ghost,red book",
    ] {
        assert_eq!(
            read("owned.txt", described(list)),
            Ok(vec![12, 19]),
            "{list}"
        );
    }
    assert_eq!(
        read("owned.txt", "5 12 17\n9 30"),
        Ok(vec![5, 9, 12, 17, 30])
    );
    assert_eq!(read("owned.txt", "5-7\n1-2"), Ok(vec![1, 2, 5, 6, 7]));
    assert_eq!(read("owned.txt", "1, 2\n3, 4"), Ok(vec![1, 2, 3, 4]));
    assert_eq!(read("owned.txt", "40, 12\n19, 7"), Ok(vec![7, 12, 19, 40]));
}

#[test]
fn a_list_with_two_readings_is_refused_with_its_doubt() {
    for (list, line, doubt) in [
        ("1\t17\n2\t30\n3\t41", 1, "or only number the rows"),
        ("1: 17\n2: 30", 1, "or only number the rows"),
        ("5. blue ghost, grey chair", 1, "is card 12, not card 5"),
        ("My cards\n1 17\n2 30", 2, "or only number the rows"),
        ("1,1\n2,\n3,1", 1, "or only number the rows"),
        ("17;2\n30;3", 1, "or say how many you have"),
        ("17,1\n30,0", 1, "or say how many you have"),
        (
            "number,owned\n1,yes\n2,maybe",
            3,
            "`maybe` in the column `owned` is neither",
        ),
        ("number,owned\n1,✓\n2,x", 3, "could mean yes or no"),
        ("number,owned\n1,\n2,", 1, "marks no card as owned"),
        ("1\n2 missing\n3", 2, "marks no card as owned"),
        ("number,count\n1,\n2,2", 3, "none or one"),
        (
            "number,bent\n1,yes\n2,no",
            3,
            "`no` in the column `bent` may say",
        ),
        (
            "number,mam\n1,tak\n2,nie\n3,tak",
            2,
            "may say whether you have",
        ),
        ("number,Anna\n1,🟢\n2,", 2, "may say whether you have"),
        ("number,note\n1,\n2,lost", 3, "may say whether you have"),
        ("number,missing\n1,x\n2,", 1, "cards that you lack"),
        ("number,not owned\n1,x\n2,x", 1, "cards that you lack"),
        ("Fehlende Karten\n1\n2", 1, "cards that you lack"),
        ("number,owned,count\n1,x,0\n2,,1", 1, "tick different cards"),
        (
            "number,owned,number,owned\n1,x,61,",
            1,
            "two columns are headed",
        ),
        ("Nr;Karte\n5;12\n9;19", 2, "is card 12, not card 5"),
        ("Nr;Karte\n1;blauer Gaist, grauer Sessel", 2, "`gaist`"),
        (",x\n2,\n3,x", 1, "`x` is on no card"),
        (
            "blue gost, grey chair, no\nred ghost, blue mouse, no",
            2,
            "check the first row",
        ),
        (
            "Nr;Meine\n1;17\n2;30",
            1,
            "the column `Meine` could be the cards",
        ),
        ("No tengo\n13\n14", 1, "cards that you lack"),
        ("To print\ncard\n13", 1, "cards that you lack"),
        ("# have\n12\n# missing\n13", 3, "cards that you lack"),
        ("12\n13 # lost", 2, "cards that you lack"),
        (
            "carte;remarque\n12;\n13;perdue",
            3,
            "may say whether you have",
        ),
        ("card;note\n12;\n13;x", 3, "may say whether you have"),
        ("1 - 12\n2 - 17\n3 - 30", 1, "or only number the rows"),
        ("12, 17 and 30", 1, "nor a list of card numbers"),
        ("5\n12 (bent)", 2, "nor a list of card numbers"),
        ("#17\n#30", 1, "without the #"),
    ] {
        let message = read("a.txt", list).expect_err(list);
        let says_all = [doubt, &format!("a.txt:{line}:"), "help: "].map(|it| message.contains(it));
        assert_eq!(says_all, [true; 3], "{list}\n{message}");
    }
}

#[test]
fn another_encoding_or_kind_of_file_is_named() {
    let russian = encoding_rs::WINDOWS_1251
        .encode("number;owned\n1;да\n2;нет")
        .0;
    let french = encoding_rs::WINDOWS_1252
        .encode("fantôme bleu, fauteuil gris")
        .0;
    let unmarked: Vec<u8> = "12\n19".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [&*russian, &french, &unmarked] {
        assert!(read("a.txt", bytes).unwrap_err().contains("not UTF-8"));
    }
    let zip = workbook(&[("a", rows("12"))]);
    for name in ["a.numbers", "a.docx"] {
        assert!(read(name, &zip).unwrap_err().contains("save it as .xlsx"));
    }
}

#[test]
fn a_workbook_gives_the_cards_that_show_in_its_one_list() {
    let ticks =
        rows("Our box\n\nCard|Note|Owned\n12|\"bent\", old|TRUE\n2||FALSE\n!30||TRUE\n19||TRUE");
    let sheets = [
        ("cover", rows("Class 5B")),
        ("!old", rows("1\n2")),
        ("box", ticks),
    ];
    assert_eq!(read("a.XLSX", workbook(&sheets)), Ok(vec![12, 19]));
    for striped in ["*card|*owned\n12|x\n*2\n19|x", "*card|note\n*12|a\n*19"] {
        assert_eq!(
            read("a.xlsx", workbook(&[("a", rows(striped))])),
            Ok(vec![12, 19])
        );
    }
    let shop = Shop::new();
    let said = shop
        .write("a.xlsx", workbook(&sheets))
        .stderr("info geistesblitz --owned a.xlsx");
    assert!(
        said.contains("hidden rows and columns are not read"),
        "{said}"
    );

    for (sheets, doubt) in [
        (
            vec![("have", rows("1\n2")), ("lack", rows("3"))],
            "`have`, `lack`",
        ),
        (vec![("a", rows("*card\n*1\n2"))], "another colour"),
        (vec![("To print", rows("1\n2"))], "cards that you lack"),
        (vec![("a", rows("1\n\n~2"))], "a.xlsx:3"),
        (vec![("a", rows("1|17\n2|30"))], "number the rows"),
    ] {
        let message = read("a.xlsx", workbook(&sheets)).unwrap_err();
        assert!(message.contains(doubt), "{message}");
    }
}

#[test]
fn in_set_the_number_beside_a_colour_counts_the_shapes() {
    let shop = Shop::new();
    shop.write(
        "a.csv",
        "number,color,shading,shape\n1,red,solid,diamond\n1,red,solid,oval",
    );
    assert_eq!(shop.numbers("set --cards 1-4 --owned a.csv"), [2, 4]);
}

proptest! {
    #![proptest_config(Config {
        cases: 48,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_checklist_of_the_whole_deck_gives_its_ticks_however_it_is_laid_out(
        owned in prop::collection::btree_set(1..=120_u128, 1..119),
        (yes, no) in prop::sample::select(vec![("yes", "no"), ("x", ""), ("1", "0"), ("✓", "-"), ("TRUE", "FALSE")]),
        separator in prop::sample::select(vec![",", ";", "\t"]),
        order in Just([0, 1, 2, 3]).prop_shuffle(),
        is_workbook: bool,
    ) {
        let deck = Deck::load("geistesblitz").unwrap();
        let mut lines = vec![["number", "code", "owned", "note"].map(String::from)];
        for card in deck.cards(&Default::default()).unwrap() {
            let tick = if owned.contains(&card.number) { yes } else { no };
            let note = if card.number % 7 == 0 { "bent" } else { "" };
            lines.push([card.number.to_string(), card.code, tick.into(), note.into()]);
        }
        let text = |separator| {
            let lines = lines.iter().map(|cells| order.map(|it: usize| &*cells[it]).join(separator));
            lines.collect::<Vec<_>>().join("\r\n")
        };
        let found = if is_workbook {
            read("a.xlsx", workbook(&[("a", rows(&text("|")))]))
        } else {
            read("a.csv", text(separator))
        };
        prop_assert_eq!(found, Ok(Vec::from_iter(owned)));
    }
}
