//! Pictures of every built-in deck and handout, compared with those in `tests/snapshots`.
//!
//! After a change that is meant to show, run `UPDATE_SNAPSHOTS=1 cargo test --lib snapshots`
//! and look at the files that changed.

use std::{collections::BTreeMap, env, fs, path::Path};

use image::RgbImage;
use kurbo::{Affine, Size};

use crate::{
    Deck, Selection, Template, Worksheet,
    handouts::{calibrate, checklist},
    render::pixels,
    scene::{Item, Page},
};

/// Enough to see a face's details, and to tell one word from another.
const DPI: u32 = 50;
/// A sheet's snapshot is about where things lie.
const SHEET_DPI: u32 = 30;
/// Another processor may round a few edge pixels differently, by up to this many levels.
const EDGE_NOISE: u8 = 40;
/// The share of pixels that may differ by that much.
const NOISY_SHARE: f64 = 0.001;

/// Whether two pictures are the same, but for rounding.
fn look_alike(expected: &RgbImage, actual: &RgbImage) -> bool {
    if expected.dimensions() != actual.dimensions() {
        return false;
    }
    let mut differing = 0_u32;
    for (ours, theirs) in expected.iter().zip(actual.iter()) {
        if ours.abs_diff(*theirs) > EDGE_NOISE {
            return false;
        }
        differing += u32::from(ours != theirs);
    }
    f64::from(differing) <= NOISY_SHARE * expected.len() as f64
}

/// Fails unless `actual` matches the stored file. What was made instead is kept in `target/`.
fn assert_snapshot(name: &str, actual: &[u8], matches: impl Fn(&[u8]) -> bool) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let stored = root.join("tests/snapshots").join(name);
    if fs::read(&stored).is_ok_and(|expected| matches(&expected)) {
        return;
    }
    let is_update = env::var_os("UPDATE_SNAPSHOTS").is_some();
    let written = if is_update {
        stored.clone()
    } else {
        root.join("target/snapshots").join(name)
    };
    fs::create_dir_all(written.parent().unwrap()).unwrap();
    fs::write(&written, actual).unwrap();
    assert!(is_update, "{written:?} differs from {stored:?}");
}

/// Compares a PNG file with the snapshot of this name.
fn assert_png(name: &str, actual: &[u8]) {
    let pixels = |png: &[u8]| image::load_from_memory(png).unwrap().into_rgb8();
    assert_snapshot(&format!("{name}.png"), actual, |expected| {
        look_alike(&pixels(expected), &pixels(actual))
    });
}

/// Compares pages of one size, laid side by side, with the snapshot of this name.
fn assert_pages(name: &str, pages: Vec<Page>) {
    let size = pages[0].size;
    let mut row = Page::sheet(Size::new(0.0, size.height), Vec::new());
    for page in pages {
        let at = Affine::translate((row.size.width, 0.0));
        row.items.push(Item::group(at, page.items));
        row.size.width += size.width;
    }
    assert_png(name, &pixels::png(&row, DPI, &()).unwrap());
}

/// Only a browser can draw a small page, so its snapshot is the length and checksum of its data.
fn assert_html(name: &str, page: &[u8]) {
    let mut lines = str::from_utf8(page).unwrap().lines();
    let html = lines.find(|line| line.contains("id=\"data\"")).unwrap();
    let mut checksum = flate2::Crc::new();
    checksum.update(html.as_bytes());
    let digest = format!("{} bytes, CRC-32 {:08x}\n", html.len(), checksum.sum());
    assert_snapshot(&format!("{name}.txt"), digest.as_bytes(), |expected| {
        expected == digest.as_bytes()
    });
}

/// A built-in deck with these print options.
fn deck_with(name: &str, options: &[(&str, &str)]) -> Deck {
    let mut deck = Deck::load_from(name, BTreeMap::new()).unwrap();
    for (key, value) in options {
        deck.set_print_option(key, value).unwrap();
    }
    deck
}

/// Three faces, from far apart in the deck.
fn some_faces(deck: &Deck) -> Vec<Page> {
    let count = deck.card_count();
    let numbers = [2, count * 4 / 7, count];
    let art = deck.art().unwrap();
    numbers.map(|number| deck.face(&art, number)).into()
}

/// The first sheet of these cards, as a PNG file.
fn first_sheet(deck: &mut Deck, selection: &Selection) -> Vec<u8> {
    deck.set_print_option("format", "png").unwrap();
    deck.set_print_option("dpi", &SHEET_DPI.to_string())
        .unwrap();
    let sheets = deck.choose(selection).unwrap().sheets();
    sheets.unwrap().remove(0).bytes
}

#[test]
fn a_change_that_shows_fails_the_comparison() {
    let grey = RgbImage::from_pixel(100, 100, [128; 3].into());
    let with_dot = |level: u8| {
        let mut picture = grey.clone();
        picture.put_pixel(5, 5, [level; 3].into());
        picture
    };
    assert!(look_alike(&grey, &with_dot(140)));
    assert!(!look_alike(&grey, &with_dot(0)));
    let tinted = RgbImage::from_pixel(100, 100, [129, 128, 128].into());
    assert!(!look_alike(&grey, &tinted));
}

#[test]
fn faces_in_each_palette() {
    for template in Template::all() {
        for palette in ["classic", "colorblind", "mono"] {
            let deck = deck_with(template.name, &[("palette", palette)]);
            let name = format!("{}/faces-{palette}", template.name);
            assert_pages(&name, some_faces(&deck));
        }
    }
}

#[test]
fn faces_in_styles_that_no_built_in_deck_has() {
    let specs = [
        ("set-six-features", "set'\n[set]\nfeatures = 6"),
        ("group-clock", "group'\n[group]\nname = 'Z12 x Z3'"),
        ("signs", "barabashka'\n[barabashka]\nfeatures = 5"),
        ("words", "barabashka'\n[barabashka]\nstyle = 'words'"),
        (
            "dobble-words",
            "dobble'\n[dobble]\nsymbols = [['3×4', '12'], 'Haus', 'a phrase that is wrapped', '6', '9', '🐱', 'Жук']\n[face]\ncaption = 'Class 5B'",
        ),
        (
            "dobble-formulas",
            r"dobble'
            title = 'Like $\frac12$'
            [dobble]
            max_turn = 0
            symbols = ['1 3/4', '(x+1)^2', '√16 ≠ 5', '$x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}$', '$\angle ABC=90^\circ$',
                '$0.\overline{3}$ of 6', '9 - 4 ≤ ∞']",
        ),
        (
            "dobble-names",
            "dobble'\n[dobble]\nshape = 'card'\nsymbols_per_card = 4\nmax_turn = 30\n[face]\nnames = true",
        ),
    ];
    for (name, spec) in specs {
        let deck = Deck::from_toml(&format!("game = '{spec}")).unwrap();
        assert_pages(&format!("styles/{name}"), some_faces(&deck));
    }
}

#[test]
fn backs() {
    for template in Template::all() {
        let deck = deck_with(template.name, &[]);
        let (art, print) = (deck.art().unwrap(), &deck.spec.print);
        let own = art
            .own_back(1, 0)
            .map(|back| Page::card(print.card_size, 0.0, back));
        let back = own.unwrap_or_else(|| art.back().unwrap().preview(print));
        assert_pages(&format!("{}/back", template.name), vec![back]);
    }
}

#[test]
fn sheets() {
    let nine = Selection::default().sample(9, 0);
    for template in Template::all() {
        let sheet = first_sheet(&mut deck_with(template.name, &[]), &nine);
        assert_png(&format!("{}/sheet", template.name), &sheet);
    }
    let options = [("backs", "fold"), ("copies", "2"), ("tokens", "true")];
    let mut deck = deck_with("geistesblitz", &options);
    let sheet = first_sheet(&mut deck, &Selection::default().cards("1-2"));
    assert_png("geistesblitz/sheet-folded-with-tokens", &sheet);
}

#[test]
fn rules() {
    for template in Template::all() {
        let deck = deck_with(template.name, &[]);
        if deck.game.rules().is_none() {
            continue;
        }
        let pages = deck
            .choose(&Selection::default())
            .unwrap()
            .rules_pages()
            .unwrap();
        assert_pages(&format!("{}/rules", template.name), pages);
    }
}

#[test]
fn other_games_and_further_pages() {
    for game in ["planet", "solitaire"] {
        let mut deck = deck_with("set", &[]);
        deck.set_game(game).unwrap();
        let chosen = deck.choose(&Selection::default()).unwrap();
        assert_pages(&format!("set/rules-{game}"), chosen.rules_pages().unwrap());
        assert_pages(
            &format!("set/teacher-{game}"),
            chosen.teacher_pages().unwrap(),
        );
    }
    for name in ["set", "octa", "geistesblitz"] {
        let deck = deck_with(name, &[]);
        let pages = deck.choose(&Selection::default()).unwrap().teacher_pages();
        assert_pages(
            &format!("{name}/teacher-further"),
            pages.unwrap()[1..2].to_vec(),
        );
    }
}

#[test]
fn keys() {
    for name in ["loop", "bingo", "jigsaw"] {
        let deck = deck_with(name, &[]);
        let pages = deck.choose(&Selection::default()).unwrap().teacher_pages();
        assert_pages(&format!("{name}/key"), pages.unwrap());
    }
}

#[test]
fn worksheets() {
    let worksheets = [
        ("octa", "find"),
        ("quads", "complete"),
        ("c53t", "complete"),
        ("set", "planet"),
        ("set", "solitaire"),
        ("geistesblitz", "grab"),
        ("dobble", "match"),
        ("dominoes", "join"),
    ];
    for (name, kind) in worksheets {
        let deck = deck_with(name, &[]);
        let puzzles = deck.puzzles(&Worksheet::new(kind).count(2)).unwrap();
        assert_pages(
            &format!("{name}/worksheet-{kind}"),
            puzzles.pages().unwrap(),
        );
    }
}

#[test]
fn checklists_and_play_pages() {
    for name in ["set", "geistesblitz", "dobble"] {
        let deck = deck_with(name, &[]);
        let chosen = deck.choose(&Selection::default().cards("1-30")).unwrap();
        let pages = checklist::pages(&deck.art().unwrap(), &*deck.game, &chosen.selected.cards);
        assert_pages(&format!("{name}/checklist"), pages.unwrap());
        let page = chosen.checklist_page().unwrap();
        assert_html(&format!("{name}/checklist-page"), &page.bytes);
        let page = deck.play_page(0).unwrap();
        assert_html(&format!("{name}/play-page"), &page.bytes);
    }
}

#[test]
fn printer_test() {
    let deck = deck_with("set", &[("backs", "long-edge")]);
    assert_pages(
        "printer-test",
        calibrate::pages(&deck.spec.print, &deck.spec.words).unwrap(),
    );
}
