//! A program written against the first release's library. It uses everything that was public
//! then, with the types spelt out. When it fails, mend the library and never this file.

use std::{
    ffi::OsString,
    fmt::{Debug, Display},
    fs,
    panic::{RefUnwindSafe, UnwindSafe},
    path::{Path, PathBuf},
    process::ExitCode,
};

use deckpress::{Built, Card, Deck, Error, Selection};

/// A caller may send these to a thread, share them, or hold them across `catch_unwind`.
fn goes_anywhere<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}

fn is_an_error<T: std::error::Error + Display + Clone>() {}

#[test]
fn the_types_keep_their_traits() {
    goes_anywhere::<Deck>();
    goes_anywhere::<Card>();
    goes_anywhere::<Selection>();
    goes_anywhere::<Built>();
    goes_anywhere::<Error>();
    is_an_error::<Error>();
    let deck = Deck::load("set").unwrap();
    let cards = deck.cards(&Selection::default().clone()).unwrap();
    let counted = std::thread::scope(|scope| scope.spawn(|| cards.count()).join());
    assert_eq!(counted.unwrap(), 81);
}

#[test]
fn it_reads_cards() -> Result<(), Error> {
    let deck: Deck = Deck::load(Path::new("set"))?;
    let name: &str = deck.name();
    let count: u128 = deck.card_count();
    assert_eq!((name, count), ("set", 81));

    let card: Card = deck.card("oval-striped-red-2")?;
    let Card { number, code, .. } = card.clone();
    assert_eq!((number, code), (33_u128, "2-red-striped-oval".to_owned()));
    assert_eq!(deck.card("33")?, card);

    let selection = Selection::default().cards(String::from("31-33"));
    let numbers: Vec<u128> = deck.cards(&selection)?.map(|card| card.number).collect();
    assert_eq!(numbers, [31, 32, 33]);

    let svg: String = deck.preview_svg("33")?;
    assert!(svg.contains(r#"width="63.5mm""#));
    Ok(())
}

#[test]
fn it_builds_the_missing_cards() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let owned = folder.path().join("owned.txt");
    fs::write(&owned, "1-60\n7\n")?;
    let mut deck = Deck::from_toml("game = 'barabashka'")?;
    assert_eq!(deck.name(), "deck");
    deck.set_print_option("paper", "letter")?;
    deck.set_print_option("sheets_per_file", "1")?;

    let selection = Selection::default().owned(&owned).sample(10_u64, 7_u64);
    assert!(deck.cards(&selection)?.all(|card| card.number > 60));
    let built: Built = deck.build(&selection, folder.path().join("rest.pdf"))?;
    let files: [PathBuf; 2] = [built.clone().first_file, built.last_file];
    let counts: [u64; 3] = [built.files, built.cards, built.sheets];
    let warnings: Vec<String> = built.warnings;
    let volumes = ["rest-001.pdf", "rest-002.pdf"].map(|name| folder.path().join(name));
    assert_eq!(files, volumes);
    assert!(fs::read(&files[1])?.starts_with(b"%PDF"));
    assert_eq!(counts, [2, 10, 2]);
    assert!(warnings.concat().contains("card 7 is repeated"));
    Ok(())
}

#[test]
fn it_reads_pictures_beside_a_spec_and_through_text() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    let leaf = folder.path().join("leaf.svg");
    let drawing = "<svg viewBox='0 0 9 9'><path d='M0 0H9V9Z'/></svg>";
    fs::write(&leaf, drawing)?;
    let spec = |shape: &Path| format!("game = 'set'\n[shapes]\noval = '{}'", shape.display());
    fs::write(folder.path().join("deck.toml"), spec(Path::new("leaf.svg")))?;
    let from_file = Deck::load(folder.path().join("deck.toml"))?.preview_svg("3")?;
    assert_eq!(Deck::from_toml(&spec(&leaf))?.preview_svg("3")?, from_file);
    assert_ne!(
        Deck::from_toml("game = 'set'")?.preview_svg("3")?,
        from_file
    );
    Ok(())
}

#[test]
fn it_hears_of_bad_input() {
    let error: Error = Deck::from_toml("game = 'sett'").unwrap_err();
    assert!(error.is_bad_input());
    assert!(error.to_string().contains("spec:1:8"));
    assert!(error.to_string().contains("did you mean `set`"));
    let mut deck = Deck::load("set").unwrap();
    let error = deck.set_print_option("copies", "0").unwrap_err();
    assert!(error.to_string().starts_with("error: copies: "));
}

#[test]
fn it_runs_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let card = folder.path().join("card.svg");
    let words = ["deckpress", "preview", "set", "33", "-o"].map(OsString::from);
    let status: ExitCode = deckpress::run(words.into_iter().chain([card.clone().into()]));
    assert_eq!(status, ExitCode::SUCCESS);
    let expected = Deck::load("set").unwrap().preview_svg("33").unwrap();
    assert_eq!(fs::read_to_string(card).unwrap(), expected);
}
