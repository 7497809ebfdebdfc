//! Tests that the text of every handout fits, for every built-in deck in every language.

use std::collections::{BTreeMap, BTreeSet};

use super::{Chosen, Deck};
use crate::{
    Selection, Template, TuckBox, Worksheet,
    diagnostic::Source,
    handouts::{calibrate, checklist},
    job::{Pages, Plan},
    language::Words,
    locales::LANGUAGES,
    scene::{Page, overruns::overruns},
    spec::{Print, Side},
    text::Fonts,
};

/// A handout's margin, less what a letter's ink may hang over.
const MARGIN: f64 = 13.4;
/// No printer reaches much nearer to the edge.
const NARROW_MARGIN: f64 = 3.0;

/// All that is wrong with some pages.
#[derive(Default)]
struct Faults(BTreeSet<String>);

impl Faults {
    fn look_at(&mut self, name: &str, pages: &[Page], margin: f64) {
        assert!(!pages.is_empty(), "{name}");
        let found = pages.iter().flat_map(|page| overruns(page, margin));
        self.0.extend(found.map(|fault| format!("{name}: {fault}")));
    }

    #[track_caller]
    fn assert_none(self) {
        assert!(self.0.is_empty(), "\n{}", Vec::from_iter(self.0).join("\n"));
    }
}

/// A built-in deck in a language, with these print options.
fn deck(name: &str, language: &str, options: &[(&str, &str)]) -> Deck {
    let mut deck = Deck::load_from(name, BTreeMap::new()).unwrap();
    deck.set_language(language).unwrap();
    for (key, value) in options {
        deck.set_print_option(key, value).unwrap();
    }
    deck
}

/// Looks at the rules, the teacher's page, and each kind of worksheet with its key.
fn look_at_lesson(faults: &mut Faults, name: &str, chosen: &Chosen) {
    let game = &chosen.deck.game;
    if game.rules().is_some() {
        let rules = chosen.rules_pages().unwrap();
        let is_a4 = chosen.deck.spec.print.paper == Print::default().paper;
        if is_a4 && rules.len() > 1 {
            faults
                .0
                .insert(format!("{name} rules: they take {} pages", rules.len()));
        }
        faults.look_at(&format!("{name} rules"), &rules, MARGIN);
    }
    if chosen.deck.has_teacher_pages() {
        faults.look_at(
            &format!("{name} teacher"),
            &chosen.teacher_pages().unwrap(),
            MARGIN,
        );
    }
    if chosen.deck.side_game.is_some() {
        return;
    }
    let mut kinds = 0;
    for kind in chosen.deck.family.puzzle_kinds {
        // Not every deck of a family has every kind.
        let Ok(puzzles) = chosen.puzzles(&Worksheet::new(kind.word).count(1).versions(1)) else {
            continue;
        };
        faults.look_at(
            &format!("{name} {}", kind.word),
            &puzzles.pages().unwrap(),
            MARGIN,
        );
        kinds += 1;
    }
    assert_eq!(kinds > 0, game.puzzles().is_some(), "{name}");
}

/// Looks at the explanation of the first and the last few cards, and at a checklist.
fn look_at_small_handouts(faults: &mut Faults, name: &str, deck: &Deck) {
    let last = deck.card_count();
    let hands = (1..=5).map(|size| [1, 2, 3, last - 1, last][5 - size..].to_vec());
    // The referee takes only hands of some sizes.
    let pages: Vec<Page> = hands
        .filter_map(|hand| deck.explanation_page(&hand).ok())
        .collect();
    if deck.game.referee().is_some() {
        faults.look_at(&format!("{name} explanation"), &pages, 0.0);
    }
    let chosen = deck.choose(&Selection::default().sample(3, 0)).unwrap();
    let pages = checklist::pages(&deck.art().unwrap(), &*deck.game, &chosen.selected.cards);
    faults.look_at(&format!("{name} checklist"), &pages.unwrap(), MARGIN);
}

/// Every deck on A4. Every fifth is also tried for a photocopier on A5, a different fifth for each language.
fn handouts_fit(position: usize) {
    let language = LANGUAGES[position].code;
    let mut faults = Faults::default();
    for (index, template) in Template::all().into_iter().enumerate() {
        let name = template.name;
        let usual = deck(name, language, &[]);
        look_at_lesson(
            &mut faults,
            name,
            &usual.choose(&Selection::default()).unwrap(),
        );
        look_at_small_handouts(&mut faults, name, &usual);
        for game in usual.side_games() {
            let mut other = deck(name, language, &[]);
            other.set_game(game.word()).unwrap();
            let chosen = other.choose(&Selection::default()).unwrap();
            look_at_lesson(&mut faults, &format!("{name} {}", game.word()), &chosen);
        }
        if index % LANGUAGES.len() == position {
            let small = deck(name, language, &[("paper", "a5"), ("palette", "mono")]);
            let chosen = small.choose(&Selection::default()).unwrap();
            let mut found = Faults::default();
            look_at_lesson(&mut found, &format!("{name} (A5, mono)"), &chosen);
            // There the text on pictured cards can be too small, and the user is warned of it.
            found.0.retain(|fault| !fault.ends_with("is under 6 pt"));
            faults.0.extend(found.0);
        }
    }
    faults.assert_none();
}

#[test]
fn english_handouts_fit() {
    handouts_fit(0);
}

#[test]
fn german_handouts_fit() {
    handouts_fit(1);
}

#[test]
fn french_handouts_fit() {
    handouts_fit(2);
}

#[test]
fn spanish_handouts_fit() {
    handouts_fit(3);
}

#[test]
fn russian_handouts_fit() {
    handouts_fit(4);
}

#[test]
fn the_printer_test_fits() {
    let mut faults = Faults::default();
    for (position, language) in LANGUAGES.iter().enumerate() {
        for paper in ["a4", "letter", "a5"] {
            for scale in ["100%", "100.25%"] {
                let options = [
                    ("paper", paper),
                    ("backs", "short-edge"),
                    ("scale_x", scale),
                ];
                let print = &deck("set", "en", &options).spec.print;
                let pages = calibrate::pages(print, &Words::built_in(position)).unwrap();
                faults.look_at(
                    &format!("{} {paper} {scale}", language.code),
                    &pages,
                    NARROW_MARGIN,
                );
            }
        }
    }
    faults.assert_none();
}

/// Looks at the first copy's box, and gives its warnings.
fn look_at_box(faults: &mut Faults, name: &str, deck: &Deck, cards: u128) -> Vec<crate::Warning> {
    let first = format!("1-{}", cards.min(deck.card_count()));
    let chosen = deck.choose(&Selection::default().cards(first)).unwrap();
    let boxes = chosen.boxes(&TuckBox::default()).unwrap();
    faults.look_at(name, &boxes.pages[..boxes.parts], deck.spec.print.margin);
    boxes.warnings
}

#[test]
fn every_decks_box_has_room_for_all_its_words() {
    let mut faults = Faults::default();
    for template in Template::all() {
        for language in LANGUAGES.each_ref().map(|language| language.code) {
            let name = format!("{} {language}", template.name);
            let deck = deck(template.name, language, &[("copies", "2")]);
            let warnings = look_at_box(&mut faults, &name, &deck, 125);
            assert_eq!(warnings, [""; 0], "{name}");
        }
    }
    faults.assert_none();
}

#[test]
fn a_long_title_keeps_within_a_box_of_any_shape() {
    let title = "Donaudampfschifffahrtsgesellschaft ".repeat(3);
    let sizes = ["20x20mm", "mini", "tarot", "90x30mm", "25x100mm"];
    let mut faults = Faults::default();
    for (size, language) in sizes.into_iter().zip(&LANGUAGES) {
        let spec = format!("game = 'set'\ntitle = '{title}'\n[print]\ncopies = 2");
        let mut deck = Deck::from_toml(&spec).unwrap();
        deck.set_language(language.code).unwrap();
        deck.set_print_option("card_size", size).unwrap();
        for cards in [1, 40, 81] {
            look_at_box(&mut faults, &format!("{cards} of {size}"), &deck, cards);
        }
    }
    faults.assert_none();
}

#[test]
fn a_sheets_footer_fits() {
    let mut faults = Faults::default();
    for language in LANGUAGES.each_ref().map(|language| language.code) {
        // A long number leaves least room, and so does the credit for emoji.
        for name in ["set", "barabashka-3x3", "dobble"] {
            for paper in ["a4", "a5", "a6", "100x130mm"] {
                let deck = deck(
                    name,
                    language,
                    &[
                        ("paper", paper),
                        ("card_size", "63x63mm"),
                        ("no_labels", "true"),
                    ],
                );
                let cards = deck.all_cards();
                let plan = Plan::new(&deck.spec, &*deck.game, &cards).unwrap();
                let page = Pages::new(&plan, deck.art().unwrap())
                    .unwrap()
                    .page(plan.sheets() - 1, Side::Front);
                faults.look_at(
                    &format!("{language} {name} {paper}"),
                    &[page],
                    NARROW_MARGIN,
                );
            }
        }
    }
    faults.assert_none();
}

#[test]
fn the_fonts_have_every_letter_of_every_language() {
    for language in &LANGUAGES {
        // As a user's file, which is followed through all its forms.
        let source = Source {
            name: language.code.into(),
            text: language.starter(),
        };
        let words = Words::new(&language.code.to_owned().into(), Some(source.into()));
        let words = words.unwrap_or_else(|error| panic!("{error}"));
        let letters = words.own_letters();
        assert!(letters.len() > 50, "{}", language.code);
        let fonts = Fonts::default();
        let lacking: Vec<String> = letters
            .iter()
            .filter_map(|letter| Some(fonts.check(&letter.value).err()?.to_string()))
            .collect();
        assert_eq!(lacking, [""; 0], "{}", language.code);
    }
}
