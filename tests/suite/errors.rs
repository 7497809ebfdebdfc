//! What a program learns from an error.

use deckpress::{Deck, Figure, Format, Selection, Worksheet};

use crate::shop::Shop;

#[test]
fn an_error_gives_its_file_span_cause_and_remedy() {
    let spec = "title = 'Grün'\ngame = 'set'\n[print]\nmargin = 5";
    let details = Deck::from_toml(spec).unwrap_err().details();
    assert_eq!(details.file.as_deref(), Some("spec"));
    assert_eq!(&spec[details.span.unwrap()], "margin");
    assert_eq!((details.line, details.setting), (Some(4), None));
    assert_eq!(details.cause, "`5` has no unit");
    assert_eq!(details.remedy, "add mm, cm, in or pt, as in \"5mm\"");

    let shop = Shop::new();
    let owned = shop.write("owned.txt", "1\n99\n").path("owned.txt");
    let deck = Deck::load("set").unwrap();
    let failure = |selection| deck.cards(&selection).err().unwrap().details();
    let details = failure(Selection::default().owned(&owned));
    assert_eq!(details.file.as_deref(), owned.to_str());
    assert_eq!((details.span, details.line), (Some(2..4), Some(2)));

    let details = failure(Selection::default().owned("none.txt"));
    assert_eq!(
        (details.file, details.span),
        (Some("none.txt".into()), None)
    );
    let details = failure(Selection::default().sample(82, 0));
    assert_eq!(
        (details.file, details.setting),
        (None, Some("sample".into()))
    );
}

/// Whether the message names something like `-o` or `--cards`.
fn names_a_flag(message: &str) -> bool {
    let mut words = message.split([' ', '`']);
    words.any(|word| word.starts_with('-') && word.contains(char::is_alphabetic))
}

#[test]
fn a_program_that_passed_no_flag_hears_of_none() {
    let shop = Shop::new();
    shop.write("file", "mine").write("all.txt", "1-81");
    shop.write("set-001.pdf", "mine").write("d.pdf/inside", "");
    let build = |name: &str, options: &[(&str, &str)], selection: Selection, output: &str| {
        let mut deck = Deck::load(name)?;
        for (key, value) in options {
            deck.set_print_option(key, value)?;
        }
        deck.build(&selection, shop.path(output))
    };
    let all = Selection::default;
    let failures = [
        build("set", &[("copies", "0")], all(), "a.pdf"),
        build("set", &[("card_size", "300x300mm")], all(), "a.pdf"),
        build("set", &[("side", "back")], all(), "a.pdf"),
        build("set", &[("tokens", "true")], all(), "a.pdf"),
        build("set", &[("sheets_per_file", "2")], all(), "set.pdf"),
        build("barabashka-3x3", &[("copies", "12")], all(), "a.pdf"),
        build("set", &[], all().cards("0"), "a.pdf"),
        build("set", &[], all().sample(0, 0), "a.pdf"),
        build("set", &[], all().owned(shop.path("all.txt")), "a.pdf"),
        build("set", &[], all(), "a.docx"),
        build("set", &[], all(), "d.pdf"),
        build("set", &[], all(), "file/a.pdf"),
    ];
    let mut errors = Vec::from(failures.map(Result::unwrap_err));

    let small = Deck::from_toml("game = 'barabashka'\n[print]\npaper = '100x100mm'").unwrap();
    let large = Deck::load("barabashka-3x3").unwrap();
    let figure = |figure| {
        let chosen = small.choose(&Selection::default()).unwrap();
        chosen.figure(&figure, Format::Pdf).unwrap_err()
    };
    let grab = || Worksheet::new("grab");
    errors.extend([
        small.rules().unwrap_err(),
        figure(Figure::of(["1", "2"]).mark("3")),
        figure(Figure::default().kind("plane")),
        Deck::load("quads").unwrap().set_game("planet").unwrap_err(),
        small.puzzles(&Worksheet::new("find")).unwrap_err(),
        small.puzzles(&Worksheet::new("fnid")).unwrap_err(),
        small.puzzles(&grab().count(0)).unwrap_err(),
        small.puzzles(&grab().count(121)).unwrap_err(),
        Deck::load("set").unwrap().puzzles(&grab()).unwrap_err(),
        small.solitaire(["1", "1", "2"]).unwrap_err(),
        large.choose(&all()).unwrap().checklist().unwrap_err(),
        large
            .choose(&all())
            .unwrap()
            .info_with_geometry()
            .unwrap_err(),
        Deck::printer_test(&[("backs", "fold")]).unwrap_err(),
    ]);
    for error in errors {
        assert!(!names_a_flag(&error.to_string()), "{error}");
    }
    assert!(names_a_flag("add --backs long-edge") && names_a_flag("name a file with -o"));
}

#[test]
fn a_builds_warnings_and_advice_name_flags_only_in_the_command() {
    let shop = Shop::new();
    shop.write(
        "a.svg",
        "<svg viewBox='0 0 9 9'><path d='M0 9H9V0Z'/></svg>",
    );
    for (print, flag) in [
        ("", "--backs"),
        ("backs = 'long-edge'\nside = 'front'", "--side back"),
    ] {
        shop.write(
            "deck.toml",
            format!("game = 'set'\n[back]\nart = 'a.svg'\n[print]\n{print}"),
        );
        assert!(shop.stderr("build deck.toml").contains(flag));
        let deck = Deck::load(shop.path("deck.toml")).unwrap();
        let built = deck
            .build(&Selection::default(), shop.path("a.pdf"))
            .unwrap();
        let said = built.warnings.concat() + &built.advice;
        assert!(said.contains("backs") && !names_a_flag(&said), "{said}");
    }
}
