//! Dobble's symbols from a spec, a word list or a folder, as people make them.

use std::{
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
};

use deckpress::{Deck, Input};
use serde_json::Value;

use crate::{
    shop::{ROOT, Shop},
    workbook::{rows, workbook},
};

/// The rows of `d.toml` in JSON, each a form or a list of forms.
fn symbols(shop: &Shop) -> String {
    let rows = shop.json("info d.toml")["list"]["rows"].take();
    let short = |row: &Value| {
        if row[1].is_null() {
            row[0].clone()
        } else {
            row.clone()
        }
    };
    Value::from_iter(rows.as_array().unwrap().iter().map(short)).to_string()
}

fn spec(shop: &Shop, keys: &str) {
    shop.write("d.toml", format!("game = 'dobble'\n[dobble]\n{keys}\n"));
}

fn list(shop: &Shop, name: &str, contents: impl AsRef<[u8]>) {
    spec(shop, &format!("list = '{name}'"));
    shop.write(name, contents);
}

/// A polygon that is unlike that of any other number.
fn picture(number: usize) -> String {
    let path = format!("M0 0H20V{}L{number} 20z", number + 2);
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20'><path d='{path}'/></svg>")
}

#[test]
fn a_list_gives_the_same_symbols_however_it_was_saved() {
    let shop = Shop::new();
    let expected =
        r#"[["3×4","12"],["🐱","Kätzchen"],"well, well",["1,5","a \"half\""],"ice cream"]"#;
    let commas = "3×4,12\n🐱,Kätzchen\n\"well, well\",\n\"1,5\",\"a \"\"half\"\"\"\nice cream,\n";
    let semicolons = "3×4;12;;\n\n🐱;Kätzchen\n;;\nwell, well\n1,5;a \"half\"\n\"ice cream\"";
    let tabs = "# Week 3\n3×4\t12\n 🐱\tKa\u{308}tzchen \n\"well, well\"\n1,5\ta \"half\"\nice  cream\t\n\n";
    let utf16 = |text: &str| -> Vec<u8> {
        let marked = format!("\u{FEFF}{text}");
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
    };
    let files = [
        ("a.csv", commas.into()),
        (
            "b.CSV",
            format!("\u{FEFF}{}", commas.replace('\n', "\r\n")).into(),
        ),
        ("c.csv", semicolons.into()),
        ("d.csv", format!("sep=;\r\n{semicolons}").into()),
        ("e.csv", utf16(tabs)),
        ("f.tsv", tabs.into()),
        ("g.txt", tabs.replace('\n', "\r").into()),
        ("h.txt", utf16(&tabs.replace('\n', "\r\n"))),
    ];
    for (name, contents) in files {
        list(&shop, name, contents);
        assert_eq!(symbols(&shop), expected, "{name}");
    }
}

#[test]
fn a_workbook_gives_numbers_and_dates_as_text() {
    let shop = Shop::new();
    let workbook = std::fs::read(Path::new(ROOT).join("tests/files/words.xlsx"));
    list(&shop, "words.xlsx", workbook.unwrap());
    let expected = r#"[["3×4","12"],["0.1+0.2","0.3"],["half","50%"],["price","2.50"],["half past nine","9:30:00"],["day","2025-03-04"],"Haus"]"#;
    assert_eq!(symbols(&shop), expected);
    assert!(
        shop.stderr("info d.toml")
            .contains("only the sheet `words` is read")
    );
    list(&shop, "words.xlsx", "cat\ndog\n");
    shop.refuses("info d.toml", &["d.toml:3", "as a workbook"]);
}

#[test]
fn what_a_workbook_hides_is_never_read() {
    let shop = Shop::new();
    let columns =
        "<cols><col min='2' max='3' hidden='true'/><col min='5' max='5' width='0'/></cols>";
    let cells = rows("a|no|no|A|no\n!no|no|no|no\nb|||;no\nc|||no\nd\ne");
    let merged = "<mergeCells><mergeCell ref='A4:D4'/></mergeCells>";
    let sheets = [
        ("!first", rows("1\n2\n3\n4\n5")),
        ("words", format!("{columns}{cells}{merged}")),
    ];
    list(&shop, "a.xlsx", workbook(&sheets));
    assert_eq!(symbols(&shop), r#"[["a","A"],"b","c","d","e"]"#);
}

#[test]
fn a_bad_list_is_refused_at_its_line() {
    let shop = Shop::new();
    let many: String = (0..5001).map(|word| format!("w{word}\n")).collect();
    let cases: [(&str, &[u8], &[&str]); 5] = [
        (
            "a.csv",
            b"a,b\n\"b\nc,d\nd,e\n",
            &["a.csv:2", "never closed"],
        ),
        ("a.csv", b"a\nK\xe4se\n", &["a.csv:2", "UTF-8"]),
        ("a.txt", b"", &["the list has 0"]),
        ("a.docx", b"", &["d.toml:3", ".xlsx"]),
        ("a.txt", many.as_bytes(), &["a.txt:5001", "limit of 5,000"]),
    ];
    for (name, contents, parts) in cases {
        list(&shop, name, contents);
        shop.refuses("info d.toml", parts);
    }
    list(&shop, "a.txt", "a\nb\nc\nd\ne\n\u{378}\ng\n");
    shop.refuses("build d.toml", &["a.txt:6", "no font here has"]);
    list(&shop, "a.txt", "a\nb\nc\nd\ne\ncat.png\ng\n");
    shop.refuses("build d.toml", &["a.txt:6", "cannot read cat.png"]);
}

#[test]
fn a_bad_table_is_refused_at_its_line() {
    let shop = Shop::new();
    for (keys, cause) in [
        ("symbols = ['a', 'b', 'a']", "repeats `a` of row 1"),
        ("symbols = ['❤', '❤️']", "repeats"),
        ("symbols = ['cat', 'art/cat.png']", "has the name `cat`"),
        ("symbols = ['a', ' ', []]", "2 rows are left out"),
        ("rows = '1-3'", "the deck has none"),
        ("symbols = [1.5]", "text in quotes"),
        ("symbols = []\nlist = 'a.txt'", "both give the symbols"),
        ("folder = 'nowhere'", "cannot read the folder"),
        ("folder = '.'", "holds no SVG"),
        ("list = 'nowhere.txt'", "cannot read nowhere.txt"),
        ("symbols_per_card = 'many'", "not a whole number"),
        ("shape = 'oval'", "round"),
        ("max_turn = 181", "from 0 to 180"),
        ("smallest_percent = 0", "from 25 to 100"),
        ("word_color = 'plaid'", "colour"),
    ] {
        spec(&shop, keys);
        shop.refuses("info d.toml", &["d.toml:3", cause]);
    }
}

#[test]
fn what_is_doubtful_gets_a_warning() {
    let shop = Shop::new();
    spec(&shop, "symbols = ['Cat', 'cat', 'a', 'b', 'c', 'd', 'e']");
    assert!(
        shop.stderr("info d.toml")
            .contains("players would call both")
    );
}

#[test]
fn a_folder_gives_its_pictures_in_natural_order_and_they_are_never_replaced() {
    let shop = Shop::new();
    let names = ["2", "10", "ant", "Bee", "cat", "cat 2", "dog", "spare"];
    for (number, name) in names.iter().enumerate() {
        shop.write(&format!("art/{name}.svg"), picture(number));
    }
    for other in [".DS_Store", "._cat.svg", "notes.txt", "more.svg/deep.svg"] {
        shop.write(&format!("art/{other}"), "no picture");
    }
    spec(&shop, "folder = 'art/'\nsymbols_per_card = 3");
    let files = names.map(|name| format!("{name}.svg"));
    assert_eq!(symbols(&shop), serde_json::json!(files[..7]).to_string());
    assert_eq!(
        shop.json("info d.toml")["unused"],
        serde_json::json!(["spare"])
    );
    for name in ["cat", "spare"] {
        let line = format!("preview d.toml 1 -o art/{name}.svg");
        shop.refuses(&line, &["this deck is made from that file"]);
    }
    list(&shop, "a.txt", "a\nb\nc\nd\ne\nf\ng\n");
    std::fs::hard_link(shop.path("a.txt"), shop.path("a.pdf")).unwrap();
    shop.refuses(
        "rules d.toml -o a.pdf",
        &["this deck is made from that file"],
    );
}

#[test]
fn a_map_lists_its_folders_and_an_input_that_cannot_says_so() {
    struct OpensOnly(BTreeMap<PathBuf, Vec<u8>>);
    impl Input for OpensOnly {
        fn open(&self, path: &Path) -> io::Result<Box<dyn io::Read + '_>> {
            self.0.open(path)
        }
    }
    let mut files = BTreeMap::<PathBuf, Vec<u8>>::new();
    files.insert(
        "d.toml".into(),
        "game = 'dobble'\ndobble.folder = './art'".into(),
    );
    for number in 0..7 {
        files.insert(format!("art/{number}.svg").into(), picture(number).into());
        files.insert(format!("art/old/{number}.svg").into(), Vec::new());
    }
    let deck = Deck::load_from("d.toml", files.clone()).unwrap();
    assert_eq!(deck.card_count(), 7);
    let face = deck.preview("1", deckpress::Format::Svg).unwrap();
    assert!(String::from_utf8(face.bytes).unwrap().contains("<use"));
    let refusal = Deck::load_from("d.toml", OpensOnly(files)).unwrap_err();
    assert!(refusal.details().cause.contains("cannot read the folder"));
}

#[test]
fn pictures_that_look_alike_and_words_that_hardly_show_get_a_warning() {
    let shop = Shop::new();
    shop.write("a.svg", picture(3));
    let speck = "<circle cx='5' cy='5' r='0.5' fill='red'/></svg>";
    shop.write("b.svg", picture(3).replace("</svg>", speck));
    let said = |keys: &str| {
        spec(&shop, keys);
        shop.stderr("preview d.toml 1")
    };
    let apart = said("symbols = ['a.svg', 'b.svg', '🐱', 'd', 'e', 'f', 'g']");
    assert!(apart.contains("`a` and `b` look alike"), "{apart}");
    let together = said("symbols = [['a.svg', 'b.svg'], '🐕', '🐱', 'd', 'e', 'f', 'g']");
    assert!(!together.contains("warning"), "{together}");
    let pale =
        said("symbols = [1, 2, 3, 4, 5, 6, 7]\nword_color = 'navy'\n[face]\nbackground = 'navy'");
    assert!(pale.contains("hard to see on the background"), "{pale}");
}
