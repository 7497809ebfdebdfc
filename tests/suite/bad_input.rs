//! Every mistake gets its place, its cause and a remedy; every spelling gets the same deck.

use crate::shop::Shop;

#[test]
fn a_wrong_spec_names_its_line_and_leaves_earlier_output_whole() {
    let shop = Shop::new();
    shop.stdout("build set -o deck.pdf");
    let before = shop.read("deck.pdf");
    let specs = [
        ("game = 'set'\nnmae = 'x'", 2, "did you mean `name`"),
        ("game = 'set'\npaper = 'a4'", 2, "under [print]"),
        (
            "game = 'set'\n[print]\ncard-size = 'poker'",
            3,
            "did you mean `card_size`",
        ),
        ("game = 'set'\n[prnt]", 2, "did you mean `print`"),
        ("game = 5", 1, "expected text in quotes"),
        ("game = “set”", 1, "straight quotes"),
        ("game = 'sett'", 1, "did you mean `set`"),
        ("game = 'geistesblitz'", 1, "deckpress new geistesblitz"),
        ("name = 'x'", 1, "no `game`"),
        ("", 1, "no `game`"),
        ("game = 'set'\n[group]\nname = 'S3'", 2, "does not apply"),
        ("game = 'set'\n[print]\nmargin = 5", 3, "has no unit"),
        ("game = 'set'\n[print]\nmargin = nan", 3, "not a length"),
        ("game = 'set'\n[print]\ncopies = 'many'", 3, "whole number"),
        ("game = 'set'\n[print]\ncopies = 2.5", 3, "whole number"),
        (
            "game = 'set'\n[print]\ncard_size = '300x400mm'",
            3,
            "does not fit on A4",
        ),
        (
            "game = 'set'\n[print]\ntokens = true",
            3,
            "no objects to grab",
        ),
        (
            "game = 'set'\n[set]\ncolors = ['red', 'green']",
            3,
            "three values",
        ),
        (
            "game = 'set'\n[set]\ncolors = ['red', 'Red', 'blue']",
            3,
            "used twice",
        ),
        (
            "game = 'set'\n[set]\ncolors = ['red', 'rouge', 'blue']",
            3,
            "[colors]",
        ),
        ("game = 'set'\n[set]\nfeatures = 7", 3, "1 to 6"),
        ("game = 'set'\n[colors]\ngreen = 'red'", 3, "same colour"),
        ("game = 'set'\n[colors]\ngreen = 'white'", 3, "too pale"),
        (
            "game = 'set'\n[shapes]\noval = 'diamond'",
            3,
            "same picture",
        ),
        ("game = 'set'\nname = 'a\u{378}'", 2, "U+0378"),
        ("game = 'set'\nname = \"a\\nb\"", 2, "control character"),
        ("game = 'group'", 1, "`name` and `generators`"),
        (
            "game = 'group'\n[group]\ngenerators = ['(1 2', '(3 4)']",
            3,
            "not a cycle",
        ),
        (
            "game = 'group'\n[group]\ngenerators = ['(0 1)']",
            3,
            "not a point",
        ),
        (
            "game = 'group'\n[group]\ngenerators = ['(12)']",
            3,
            "one point or two",
        ),
        (
            "game = 'group'\n[group]\ngenerators = ['(1 2)(2 3)']",
            3,
            "occurs twice",
        ),
        (
            "game = 'group'\n[group]\nname = 'S3'\nstyle = 'dials'",
            4,
            "beads",
        ),
        (
            "game = 'barabashka'\n[barabashka]\nfeatures = '2'",
            3,
            "whole number",
        ),
        (
            "game = 'barabashka'\n[barabashka]\nitems = [['cat', 'red']]",
            3,
            "need 5 true items",
        ),
        (
            "game = 'barabashka'\n[barabashka]\nfeatures = 4\nstyle = 'pictures'",
            4,
            "text",
        ),
    ];
    for (spec, line, cause) in specs {
        shop.write("deck.toml", spec).refuses(
            "build deck.toml -o deck.pdf",
            &[&format!("deck.toml:{line}"), cause],
        );
    }
    shop.write("deck.toml", b"game = 'set'\nname = 'gr\xfcn'")
        .refuses("info deck.toml", &["deck.toml:2", "UTF-8"]);
    shop.write("deck.toml", vec![b' '; 2 << 20])
        .refuses("info deck.toml", &["deck.toml", "1 MB"]);
    assert_eq!(
        (shop.read("deck.pdf"), shop.names("")),
        (before, vec!["deck.pdf".into(), "deck.toml".into()])
    );
}

#[test]
fn a_wrong_flag_is_named() {
    let shop = Shop::new();
    let values = [
        ("copies", "0 -1 1001 NaN 99999999999999999999"),
        ("dpi", "0 -300 100000 1e3"),
        (
            "card-size",
            "0x0mm -63x88mm NaNxNaNmm 1e9x1e9mm 63x88 pokker 300x300mm",
        ),
        ("paper", "a44 0x0mm 10x10m"),
        ("margin", "5 -1mm infmm 200mm"),
        ("bleed", "3 -1mm 1000mm"),
        ("back-offset-x", "1 99mm"),
        ("scale-y", "0 50% 1.5 NaN%"),
        ("sheets-per-file", "0 -1"),
        ("cards", "0 82 1-82 5-2 a 1--3 -3 ,"),
        ("sample", "0 82"),
        ("side", "back left"),
    ];
    for (flag, values) in values {
        for value in values.split(' ') {
            shop.refuses(
                &format!("build set --{flag} {value}"),
                &[&format!("--{flag}")],
            );
        }
    }
    shop.refuses(
        "build set --format png --dpi 2400",
        &["--dpi", "megapixels"],
    );
    shop.refuses(
        "build set --margin 0mm --paper 190.5x266.7mm --scale-x 101%",
        &["run off the page"],
    );
    shop.refuses("build sett", &["did you mean `set`"]);
    for card in [
        "0",
        "82",
        "-1",
        "4-red-solid-oval",
        "red-oval",
        "999999999999999999999999999999999999999999",
    ] {
        shop.refuses(&format!("preview set {card}"), &[]);
    }
    shop.refuses("check octa g-0-0-1-2-4-5", &["no card of this deck"]);
    shop.refuses("check set 1 1", &["twice"]);
    assert!(shop.names("").is_empty());
}

#[test]
fn an_unwritable_path_is_bad_input() {
    let shop = Shop::new();
    shop.write("file", "mine")
        .write("folder.pdf/inside", "mine");
    shop.refuses("build set -o file/set.pdf", &["file", "cannot write"]);
    shop.refuses("build set --format svg -o file", &["file", "cannot write"]);
    shop.refuses("build set -o folder.pdf", &["folder.pdf"]);
    shop.refuses("build set -o set.docx", &[".pdf"]);
    shop.refuses("preview set 1 -o card.gif", &[".svg, .png, .jpg or .pdf"]);
    shop.refuses("new set -o file", &["in the way"]);
    assert_eq!(shop.read("file"), b"mine");
}

#[test]
fn a_spec_as_people_save_it_builds_as_the_clean_one() {
    let shop = Shop::new();
    let built = |spec: &[u8]| {
        shop.write("deck.toml", spec)
            .stdout("build deck.toml -o deck.pdf");
        shop.read("deck.pdf")
    };
    let clean = "name = 'Grün'\ngame = 'set'\n[print]\npaper = 'letter'\ncard_size = '63x88mm'\nmargin = '3.5mm'\npalette = 'colorblind'\n";
    let expected = built(clean.as_bytes());
    let changes = [
        ("name", "\u{FEFF}name"),
        ("\n", "\r\n"),
        ("letter", "Letter"),
        ("63x88mm", "63 x 88 mm"),
        ("63x88mm", "63×88mm"),
        ("3.5mm", "3,5mm"),
        ("'set'", "'SET'"),
        ("ü", "u\u{308}"),
        ("color", "colour"),
    ];
    for (from, to) in changes {
        assert!(
            built(clean.replace(from, to).as_bytes()) == expected,
            "{to}"
        );
    }
    assert!(
        built(
            &format!("\u{FEFF}{clean}")
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<_>>()
        ) == expected
    );
    assert!(built(clean.replace("letter", "A4").as_bytes()) != expected);
}
