//! A game needs only its cards and their faces.

#[path = "coins.rs"]
mod coins;

use std::cell::Cell;

use crate::{Deck, Format, Pack, Selection, Template, TuckBox, Worksheet, game::Family};

thread_local! {
    /// A further line of the registry, for one test alone.
    pub static ADDED: Cell<Option<&'static Family>> = const { Cell::new(None) };
}

fn coins() -> Deck {
    ADDED.set(Some(&coins::FAMILY));
    Deck::load("coins").unwrap()
}

#[test]
fn a_game_of_under_60_lines_is_listed_previewed_and_built() {
    assert!(include_str!("coins.rs").lines().count() < 60);
    assert!(Template::find("coins").is_err());
    let mut deck = coins();
    let listed = Template::all().pop().unwrap();
    assert_eq!(listed.summary(), "Coins: one to six on a card");
    let codes = deck.cards(&Selection::default()).unwrap().map(|it| it.code);
    assert_eq!(codes.last().unwrap(), "6-coins");

    let preview = deck.preview("4-coins", Format::Svg).unwrap();
    let svg = String::from_utf8(preview.bytes).unwrap();
    assert_eq!(svg.matches("#c89b00").count(), 4);

    deck.set_print_option("backs", "long-edge").unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("coins.pdf");
    let built = deck.build(&Selection::default(), &file).unwrap();
    assert_eq!((built.cards, built.sheets), (6, 1));
    assert_eq!(lopdf::Document::load(file).unwrap().get_pages().len(), 2);
}

#[test]
fn it_has_what_needs_only_cards_and_says_what_it_lacks() {
    let deck = coins();
    let cards = deck.choose(&Selection::default().cards("2-4")).unwrap();
    assert_eq!(
        cards.info().unwrap().fields.get("cards"),
        Some(&3_u128.into())
    );
    cards.checklist().unwrap();
    cards.checklist_page().unwrap();
    cards.tuck_box(&TuckBox::default()).unwrap();
    let refusals = [
        (deck.check(["1", "2"]).unwrap_err(), "no referee"),
        (cards.rules().unwrap_err(), "no page of rules"),
        (cards.play_page(0).unwrap_err(), "no game for a screen"),
        (
            cards.puzzles(&Worksheet::new("")).unwrap_err(),
            "no worksheets",
        ),
        (
            cards.pack(&Pack::default()).unwrap_err(),
            "no page of rules",
        ),
        (deck.card("7-coins").unwrap_err(), "no card `7-coins`"),
    ];
    for (error, cause) in refusals {
        assert!(error.is_bad_input());
        assert!(error.details().cause.ends_with(cause), "{error}");
    }
}
