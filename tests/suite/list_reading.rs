//! Lists as teachers type, save and export them.

use std::{collections::BTreeMap, fs, path::Path};

use deckpress::{Deck, Error, ListOptions, Selection};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use serde_json::Value;

use crate::shop::{ROOT, Shop};

/// The field `list` of `info`, for a Dobble deck from this file.
pub fn read(name: &str, file: impl Into<Vec<u8>>, options: ListOptions) -> Result<Value, Error> {
    let files = BTreeMap::from([(name.into(), file.into())]);
    let deck = Deck::load_from_with("dobble", files, &options.file(name))?;
    Ok(serde_json::to_value(deck.list()).unwrap())
}

/// The rows as one text, with ` / ` between them and `|` between their forms.
fn rows_of(list: &Value) -> String {
    let rows: Vec<Vec<String>> = serde_json::from_value(list["rows"].clone()).unwrap();
    Vec::from_iter(rows.iter().map(|row| row.join("|"))).join(" / ")
}

#[track_caller]
fn assert_rows(cases: &[(&str, &str, &str)]) {
    let mut faults = Vec::new();
    for (ending, text, wanted) in cases {
        let list = read(&format!("a.{ending}"), *text, ListOptions::default());
        let found = list.map_or_else(|error| error.details().cause, |list| rows_of(&list));
        faults.extend((found != *wanted).then(|| format!("{text:?}\n  gives {found}")));
    }
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

const WORDS: &str = "fox / owl / hen / pig";
const PAIRS: &str = "fox|Fuchs / owl|Eule / hen|Huhn / pig|Schwein";

#[test]
fn titles_headings_and_notes_are_no_rows() {
    assert_rows(&[
        (
            "csv",
            "Vokabel;Übersetzung\nfox;Fuchs\nowl;Eule\nhen;Huhn\npig;Schwein",
            PAIRS,
        ),
        (
            "csv",
            "english,german\nfox,Fuchs\nowl,Eule\nhen,Huhn\npig,Schwein",
            PAIRS,
        ),
        (
            "csv",
            "Animal,Tier\nfox,Fuchs\nowl,Eule\nhen,Huhn\npig,Schwein",
            PAIRS,
        ),
        (
            "csv",
            "On the farm;\n;\nWord;Meaning\nfox;Fuchs\nowl;Eule\nWord;Meaning\nhen;Huhn\npig;Schwein",
            PAIRS,
        ),
        (
            "csv",
            "Ms Lee,5b\n\nFront,Back\nfox,Fuchs\nowl,Eule\nhen,Huhn\npig,Schwein",
            PAIRS,
        ),
        (
            "csv",
            "## Wild\nfox;Fuchs\nowl;Eule\nLektion 2\nhen;Huhn\npig;Schwein",
            PAIRS,
        ),
        (
            "txt",
            "```csv\nfox,Fuchs\nowl,Eule\nhen,Huhn\npig,Schwein\n```",
            PAIRS,
        ),
        (
            "md",
            "Learn these.\n\n| Wild | Wald |\n|---|---|\n| **fox** | Fuchs |\n| owl | Eule |\n| hen | Huhn |\n| pig | Schwein |",
            PAIRS,
        ),
        (
            "txt",
            "Farm - Unit 2\n\nfox - Fuchs\nowl - Eule\nhen - Huhn\npig - Schwein",
            PAIRS,
        ),
        ("txt", "Farm, week 2\nfox\nowl\nhen\npig", WORDS),
        ("txt", "Farm\n\nfox\nowl\nhen\npig", WORDS),
        ("txt", "Farm\n====\nfox\nowl\nhen\npig", WORDS),
        ("txt", "Vocabulary\nfox\nowl\nhen\npig", WORDS),
        (
            "csv",
            "Aufgabe;Ergibt\n2×3;6\n3×3;9\n4×3;12\nTotal;27",
            "2×3|6 / 3×3|9 / 4×3|12",
        ),
    ]);
}

#[test]
fn a_first_row_that_is_a_word_like_the_others_stays() {
    for first in [
        "word,Wort",
        "name,Name",
        "English,Englisch",
        "front,vorne",
        "Monday,Montag",
        "taxi",
        "I,ich",
    ] {
        let text = format!("{first}\nfox,Fuchs\nowl,Eule\nhen,Huhn\npig,Schwein");
        assert_rows(&[(
            "csv",
            &text,
            &format!("{} / {PAIRS}", first.replace(',', "|")),
        )]);
    }
    assert_rows(&[
        ("txt", "name\nage\ntown", "name / age / town"),
        ("txt", "Fox\nowl\nhen\npig", "Fox / owl / hen / pig"),
        ("txt", "fox\n\nowl\nhen\npig", WORDS),
        (
            "txt",
            "English\nFrench\nMaths\nArt",
            "English / French / Maths / Art",
        ),
        ("txt", "Week 1\nWeek 2\nWeek 3", "Week 1 / Week 2 / Week 3"),
        (
            "txt",
            "term\ta part of the year\nbreak\ttime off\nbell\tit rings",
            "term|a part of the year / break|time off / bell|it rings",
        ),
    ]);
}

#[test]
fn numbers_and_bullets_before_rows_go_and_numbers_that_are_content_stay() {
    assert_rows(&[
        ("txt", "1. fox\n2.owl\n 3.  hen\n4. pig", WORDS),
        (
            "txt",
            "Spellings\n1) fox\n2) owl\n3) hen\n4) pig\n\nTest on Friday!",
            WORDS,
        ),
        ("txt", "a) fox\nb) owl\nc) hen\nd) pig", WORDS),
        ("txt", "- fox\n- owl\n- hen\n- pig", WORDS),
        (
            "txt",
            "On the farm\n\u{F0B7}\tfox\n\u{F0B7}\towl\n\u{F0B7}\then\n\u{F0B7}\tpig",
            WORDS,
        ),
        (
            "txt",
            "1.\tfox - Fuchs\n2.\towl - Eule\n3.\then - Huhn\n4.\tpig - Schwein",
            PAIRS,
        ),
        (
            "csv",
            "Lp.;Ang.;Niem.\n1.;fox;Fuchs\n2.;owl;Eule\n3.;hen;Huhn\n4.;pig;Schwein",
            PAIRS,
        ),
        (
            "csv",
            "7,fox,Fuchs\n8,owl,Eule\n9,hen,Huhn\n10,pig,Schwein",
            PAIRS,
        ),
        ("csv", "Nr;Wort\n1;fox\n2;owl\n3;hen\n4;pig", WORDS),
        ("txt", "1, un\n2, deux\n3, trois", "1|un / 2|deux / 3|trois"),
        (
            "csv",
            "1,one,eins\n2,two,zwei\n3,three,drei",
            "1|one|eins / 2|two|zwei / 3|three|drei",
        ),
        (
            "txt",
            "1. Mai\n3. Oktober\n24. Dezember",
            "1. Mai / 3. Oktober / 24. Dezember",
        ),
        ("txt", "1.5\n2.5\n3.5", "1.5 / 2.5 / 3.5"),
        ("txt", "-ing\n-ed\n-ly", "-ing / -ed / -ly"),
    ]);
}

#[test]
fn a_typed_sign_parts_two_words_and_never_a_sum_or_a_phrase() {
    for sign in [
        " - ", " – ", "=", " = ", ": ", ";", "; ", ",", ", ", " -> ", " | ", "\t\t", "    ",
    ] {
        assert_rows(&[("txt", &PAIRS.replace(" / ", "\n").replace('|', sign), PAIRS)]);
    }
    assert_rows(&[
        (
            "txt",
            "fox - Fuchs\nowl- Eule\nhen = Huhn\npig-Schwein",
            PAIRS,
        ),
        ("txt", "fox, owl, hen, pig", WORDS),
        ("txt", "fox,Fuchs;owl,Eule;hen,Huhn;pig,Schwein;", PAIRS),
        ("txt", "9 - 4\n8 - 1\n12 : 4", "9 - 4 / 8 - 1 / 12 : 4"),
        (
            "txt",
            "9 - 4 = 5\n8 - 1 = 7\n2×3=6",
            "9 - 4|5 / 8 - 1|7 / 2×3|6",
        ),
        (
            "txt",
            "2x = 6\nx + 1 = 3\ny = 2x",
            "2x = 6 / x + 1 = 3 / y = 2x",
        ),
        ("txt", "3:30\n4:15\n9:45", "3:30 / 4:15 / 9:45"),
        ("txt", "T-shirt\nX-ray\nyo-yo", "T-shirt / X-ray / yo-yo"),
        (
            "txt",
            "das Ei, -er\ndie Kuh, -¨e\ndas Ohr, -en",
            "das Ei, -er / die Kuh, -¨e / das Ohr, -en",
        ),
        (
            "txt",
            "$f(1,2)$\n$a=b$\n$(3,4)$",
            "$f(1,2)$ / $a=b$ / $(3,4)$",
        ),
        (
            "csv",
            "Ja, gern\nBis bald\nGute Nacht",
            "Ja, gern / Bis bald / Gute Nacht",
        ),
        (
            "csv",
            "fox,Fuchs\nyes, please,ja\nhen,Huhn",
            "fox|Fuchs / yes, please|ja / hen|Huhn",
        ),
        (
            "csv",
            "Teile, klein\n1/2;0,5\n1/4;0,25\n3/4;0,75",
            "1/2|0,5 / 1/4|0,25 / 3/4|0,75",
        ),
        ("csv", "7 − 3,4\n√9,3\n2³,8", "7 − 3|4 / √9|3 / 2³|8"),
        (
            "txt",
            "\"be\nwas\"\tsein\n\"Hi,\" she said\thallo\ngo\tgehen",
            "be\nwas|sein / \"Hi,\" she said|hallo / go|gehen",
        ),
    ]);
}

/// The rows of a text, or the key that its question names.
fn outcome(text: &str) -> String {
    match read("a.txt", text, ListOptions::default()) {
        Ok(list) => rows_of(&list),
        Err(error) => {
            let keys = ["--heading", "--separator", "--columns"];
            let key = keys
                .iter()
                .find(|key| error.to_string().contains(&key[2..]));
            key.map_or(error.to_string(), |key| key.to_string())
        }
    }
}

#[test]
fn lists_that_look_like_another_kind_keep_their_rows() {
    // A `~` stands for the sign.
    for (sign, rows) in [
        (" = ", "1 km~1000 m / 1 kg~1000 g / 1 h~60 min"),
        (" - ", "1 km~1000 m / 2 m~200 cm / 1 h~60 min"),
        (" = ", "I~1 / V~5 / X~10"),
        (" = ", "2x + 3x~5x / 2(x+1)~2x + 2 / 4a - a~3a"),
        (" = ", "1/2~0.5~50% / 1/4~0.25~25% / 1/5~0.2~20%"),
        (" - ", "3 x 4~12 / 5 x 5~25 / 1/2~0.5"),
        (": ", "3 x 4~12 / 5 x 5~25 / 6 x 7~42"),
        (" - ", "CO2~44 / H2O~18 / O2~32"),
        (" - ", "13:00~1:00 pm / 14:30~2:30 pm / 15:45~3:45 pm"),
        (
            " - ",
            "chat (m)~(the) cat / vache (f)~(the) cow / oie (f)~(the) goose",
        ),
        (" - ", "big~groß,dick / small~klein,gering / fast~schnell"),
        (
            " - ",
            "der Lehrer, -~teacher / der Hund, -e~dog / die Kuh, -¨e~cow",
        ),
        (": ", "speed~v = s/t / force~F = m·a / power~P = U·I"),
        (
            ": ",
            "go - went~gehen / see - saw - seen~sehen / do - did - done~tun",
        ),
        ("; ", "2x = 6~x = 3 / 3x = 15~x = 5 / x + 1 = 5~x = 4"),
        (
            "\t",
            "55 BC~Caesar / 1066~Hastings / 1215~Magna Carta / 1666~Great Fire",
        ),
        ("\t", "1.~erste / 2.~zweite / 3.~dritte"),
        (" - ", "1. Fall~Nominativ / 2. Fall~Genitiv / 3. Fall~Dativ"),
        (
            " - ",
            "I am in class 5~Ich bin in Klasse 5 / Hello~Hallo / Bye~Tschüs / Sorry~Pardon",
        ),
        ("\t", "dog~chien / cat~chat / Paris / owl~hibou / hen~poule"),
        (",", "A~(1,2) / B~(3,4) / C~(-1,5)"),
        ("", "(1,2) / (3,4) / (-1,5)"),
        ("", "a–e / i–e / o–e"),
        ("", "1 dog / 2 cats / 3 birds"),
        ("", "Sit down. / Turn to page 10. / Stand up. / Listen."),
        ("", "English / maths / art / music"),
    ] {
        let text = rows.replace(" / ", "\n").replace('~', sign);
        assert_eq!(outcome(&text), rows.replace('~', "|"), "{text}");
    }
}

#[test]
fn short_headings_later_titles_footers_and_loose_numbers_are_no_rows() {
    let [fox, owl, hen, pig] = ["fox - Fuchs", "owl - Eule", "hen - Huhn", "pig - Schwein"];
    for text in [
        format!("EN - DE\n{fox}\n{owl}\n{hen}\n{pig}"),
        format!("Side 1 - Side 2\n{fox}\n{owl}\n{hen}\n{pig}"),
        format!("Unit 1 - Wild\n{fox}\n{owl}\n\nUnit 2 - Tame\n{hen}\n{pig}"),
        format!("Topic: Farm\n{fox}\n{owl}\n{hen}\n{pig}\n\nTest on Friday!"),
        format!("{fox}\n{owl}\n{hen}\n{pig}\n© Our school"),
        format!("1 {fox}\n2 {owl}\n3 {hen}\n4 {pig}"),
        format!("1. {fox}\n2. {owl}\n4. {hen}\n7. {pig}"),
        format!("A) {fox}\nB) {owl}\nC) {hen}\nD) {pig}"),
        format!("o\t{fox}\no\t{owl}\no\t{hen}\no\t{pig}"),
        "fox\t- Fuchs\nowl -\tEule\nhen\tHuhn\npig\tSchwein".into(),
    ] {
        assert_eq!(outcome(&text), PAIRS, "{text}");
    }
}

#[test]
fn a_list_that_can_be_read_in_two_ways_is_asked_about() {
    for (text, key) in [
        (
            "Author,Book\nAusten,Emma\nDahl,Matilda\nWoolf,Orlando",
            "--heading",
        ),
        ("Name\nAnna\nBen\nCem", "--heading"),
        (
            "front - back\nup - down\nleft - right\nin - out",
            "--heading",
        ),
        ("es - it\ner - he\nwir - we\nich - I", "--heading"),
        ("French fries\napple\nbread\nmilk", "--heading"),
        ("Hund, der\nKatze, die\nHaus, das", "--separator"),
        ("fox-Fuchs\nowl-Eule\nhen-Huhn", "--separator"),
        ("fox / Fuchs\nowl / Eule\nhen / Huhn", "--separator"),
    ] {
        assert_eq!(outcome(text), key, "{text}");
    }
    let dotted = "fox .... Fuchs\nowl ...... Eule\nhen ... Huhn\npig ... Schwein";
    let with = |sign: &str| read("a.txt", dotted, ListOptions::default().separator(sign));
    assert_eq!(rows_of(&with("...").unwrap()), PAIRS);
    assert!(with("dots").unwrap_err().to_string().contains("no line"));
}

#[test]
fn markup_is_not_printed() {
    assert_rows(&[
        (
            "txt",
            "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\nA\t<b>fox</b>\tFuchs&nbsp;\tx\nA\towl [sound:o.mp3]\t<div>Eule</div>\tx\nA\t{{c1::hen}}\tHuhn\t\nA\tpig\tSchwein\tx",
            PAIRS,
        ),
        (
            "txt",
            "x<sup>2</sup>\tone<br>two\nH<sub>2</sub>O\tR &amp; B\n\\(y_1\\)\ta < b",
            "x²|one\ntwo / H₂O|R & B / $$y_1$$|a < b",
        ),
        (
            "txt",
            "<b>\tbold\n<br>\tbreak\n<p>\tparagraph",
            "<b>|bold / <br>|break / <p>|paragraph",
        ),
    ]);
}

#[test]
fn what_only_the_user_can_know_is_asked_and_an_option_settles_it() {
    let none = ListOptions::default;
    let pairs_with = |third: [&str; 4]| {
        Vec::from_iter(
            PAIRS
                .split(" / ")
                .zip(third)
                .map(|(pair, more)| format!("{pair}|{more}")),
        )
        .join("\n")
        .replace('|', ",")
    };
    let kinds = pairs_with(["wild", "wild", "tame", "tame"]);
    let notes = pairs_with(["Tom mixes it up", "", "ask Ann about it", ""]);
    let beside = pairs_with([",red,rot", ",blue,blau", ",green,grün", ",grey,grau"]);
    for (text, key, options, wanted) in [
        (&*kinds, "columns", none().columns("1,2"), PAIRS),
        (&notes, "columns", none().columns("A"), WORDS),
        (
            &beside,
            "columns",
            none().columns("5,4").rows("2-"),
            "blau|blue / grün|green / grau|grey",
        ),
        (
            "1,fox\n2,owl\n3,hen\n4,pig",
            "columns",
            none().columns("2"),
            WORDS,
        ),
        (
            "1,5\n2,25\n3,75",
            "separator",
            none().separator("none"),
            "1,5 / 2,25 / 3,75",
        ),
        (
            "2,4\n3,9\n5,25",
            "separator",
            none().separator(","),
            "2|4 / 3|9 / 5|25",
        ),
        (
            "Ja, gern\nNein, danke\nHallo, du",
            "separator",
            none().separator("none"),
            "Ja, gern / Nein, danke / Hallo, du",
        ),
        (
            "word\nfox\nowl\nhen\npig",
            "heading",
            none().heading(true),
            WORDS,
        ),
        (
            "Wald\n\nFuchs\nEule\nHuhn",
            "heading",
            none().heading(false),
            "Wald / Fuchs / Eule / Huhn",
        ),
    ] {
        let question = read("a.csv", text, none()).unwrap_err();
        assert!(
            question.is_bad_input() && question.details().remedy.contains(&format!("{key} = ")),
            "{question}"
        );
        assert_eq!(rows_of(&read("a.csv", text, options).unwrap()), wanted);
    }
}

/// `looks.xlsx` has a cover, and then a sheet with a title, a bold heading, row numbers, a hidden row, a
/// hidden column and a comment. LibreOffice saved it as the other two.
#[test]
fn every_kind_of_workbook_gives_what_its_cells_show() {
    let wanted = "2³|8 / H₂O|water / third|1/3 / price|£1.50 / share|15% / day|4-Mar-25 / sum|6 / be\nwas|sein";
    for ending in ["xlsx", "xls", "ods"] {
        let name = format!("looks.{ending}");
        let file = fs::read(Path::new(ROOT).join("tests/files").join(&name)).unwrap();
        let list = read(&name, &*file, ListOptions::default()).unwrap();
        assert_eq!(rows_of(&list), wanted, "{name}");
        assert!(!list.to_string().contains("SECRET"), "{list}");
        let swapped = ListOptions::default()
            .sheet("unit 3")
            .columns("Right,3")
            .rows("1-3");
        assert_eq!(
            rows_of(&read(&name, &*file, swapped).unwrap()),
            "8|2³ / water|H₂O / 1/3|third"
        );
        let hidden = read(&name, &*file, ListOptions::default().columns("5")).unwrap_err();
        assert_eq!(hidden.details().id, "no-such-column");
        // A file that is cut short or has a wrong byte is read or refused, with no panic.
        for at in (0..file.len()).step_by(file.len() / 60) {
            let mut damaged = file.clone();
            damaged[at] ^= 0xD5;
            for file in [&damaged, &file[..at]] {
                assert!(
                    read(&name, file, ListOptions::default())
                        .err()
                        .is_none_or(|it| it.is_bad_input())
                );
            }
        }
    }
}

#[test]
fn a_workbooks_numbers_follow_the_language_and_a_formula_needs_its_result() {
    use crate::workbook::{rows, workbook};
    let shop = Shop::new();
    shop.write(
        "a.xlsx",
        workbook(&[("a", rows("half|0.5\nfifth|0.2\ntenth|0.1"))]),
    );
    assert_eq!(
        shop.json("info dobble --list a.xlsx --lang de")["list"]["rows"][0][1],
        "0,5"
    );
    let mut deck =
        Deck::load_with("dobble", &ListOptions::default().file(shop.path("a.xlsx"))).unwrap();
    for (language, half) in [("fr", "`0,5`"), ("en", "`0.5`")] {
        deck.set_language(language).unwrap();
        assert!(deck.how_list_was_read().unwrap().contains(half));
    }
    assert_eq!(
        deck.choose(&Selection::default()).unwrap().cards().count(),
        7
    );
    let sheet = rows("a|1\nb|2\nc|3").replace("<v>2</v>", "<f>1+1</f>");
    shop.write("a.xlsx", workbook(&[("a", sheet)]));
    shop.refuses("info dobble --list a.xlsx", &["cell B2", "a.xlsx:2"]);
}

#[test]
fn the_command_needs_no_spec_and_says_how_it_read_the_list() {
    let shop = Shop::new();
    let sail = "<svg viewBox='0 0 9 9'><path d='M0 9H9V0Z'/></svg>";
    shop.write(
        "5b/w.csv",
        "Word,Meaning\nfox,Fuchs\nowl,Eule\nsail.svg,Segel",
    )
    .write("5b/sail.svg", sail);
    let line = "Read 3 rows from 5b/w.csv, in columns 1 and 2, without `Word | Meaning`; the first is `fox` | `Fuchs`.\n";
    assert!(
        shop.stderr("preview dobble 1 --list 5b/w.csv")
            .starts_with(line)
    );
    shop.write(
        "specs/d.toml",
        "game = 'dobble'\n[dobble]\nlist = 'gone.txt'\ncolumns = [2, 1]",
    );
    assert_eq!(
        shop.json("info specs/d.toml --list 5b/w.csv")["list"]["rows"][0][0],
        "Fuchs"
    );
    shop.refuses("info dobble --list 5b", &["--list", "the list has 1"]);
    shop.refuses(
        "info set --list 5b/w.csv",
        &["--list", "not made from a list"],
    );
    shop.refuses(
        "info dobble --list 5b/w.csv --rows 9",
        &["--rows", "no row 9"],
    );
    shop.refuses(
        "info dobble --list 5b/w.csv --rows 3-1",
        &["--rows", "1-30"],
    );
    shop.refuses(
        "info dobble --list 5b/w.csv --columns Wort",
        &["column 2 (`Meaning`)"],
    );
    shop.refuses("info dobble --list 5b/w.csv --sheet 2", &["no sheets"]);
}

proptest! {
    #![proptest_config(Config { cases: 1000, rng_seed: RngSeed::Fixed(0), failure_persistence: None, ..Config::default() })]
    #[test]
    fn any_text_is_read_or_refused(
        pieces in prop::collection::vec(prop::sample::select(&[
            "\n", "\n", "\n", "\r", "\t", ",", ";", " ", "   ", "\"", "-", " - ", "—", "=", ":", "|", "$", "\\", "#", "# ",
            "1", "2.", "3)", "0,5", "/", "^", "(", ")", "x", "é", "猫", "لا", "Word", "Unit 3", "<b>", "</b>", "<", "&amp;",
            "**", "•", "---", "#separator:tab\n", "#columns:a\n", "sep=;\n", "\u{3000}", "²", "√",
        ][..]), 0..40),
        ending in prop::sample::select(&["a.csv", "a.txt"][..]),
    ) {
        // With its size given, a deck needs no built-in pictures, which take long to choose.
        let files = BTreeMap::from([
            (ending.into(), pieces.concat().into_bytes()),
            ("d.toml".into(), format!("game = 'dobble'\n[dobble]\nsymbols_per_card = 3\nlist = '{ending}'").into()),
        ]);
        if let Err(error) = Deck::load_from("d.toml", files) {
            prop_assert!(error.is_bad_input() && error.to_string().contains("help"));
        }
    }
}

#[test]
fn a_hyphen_in_the_names_of_pictures_raises_no_question() {
    let names = ["red-fox.svg", "barn-owl.svg", "old-hen.svg"];
    let disc = |radius| {
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg"><ellipse rx="9" ry="{radius}"/></svg>"#)
    };
    let pictures = (1..).zip(names).map(|(at, name)| (name, disc(at * 3)));
    let files = pictures.chain([("a.txt", names.join("\n"))]);
    let files = BTreeMap::from_iter(files.map(|(name, text)| (name.into(), text.into_bytes())));
    let deck = Deck::load_from_with("dobble", files, &ListOptions::default().file("a.txt"));
    let list = serde_json::to_value(deck.unwrap().list()).unwrap();
    assert_eq!(rows_of(&list), names.join(" / "));
}
