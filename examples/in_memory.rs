//! Uses deckpress with no disk, as a web page or a server would.

use std::{collections::BTreeMap, path::PathBuf};

use deckpress::{Deck, Error, Format, Selection};

const SPEC: &str = r#"
game = "set"

[set]
shapes = ["sail", "fish", "star"]

[shapes]
sail = "sail.svg"
"#;
const SAIL: &str = r#"<svg viewBox="0 0 20 10"><path d="M0 10H20L6 0Z"/></svg>"#;

fn main() -> Result<(), Error> {
    let files: BTreeMap<PathBuf, Vec<u8>> = BTreeMap::from([
        ("sea.toml".into(), SPEC.into()),
        ("sail.svg".into(), SAIL.into()),
    ]);
    let deck = Deck::load_from("sea.toml", files)?;

    println!("{}", deck.features("1")?.to_json());
    println!("{}", deck.check(["1", "2-green-striped-fish"])?.text);

    let mut documents = deck.choose(&Selection::default())?.sheets()?;
    documents.push(deck.preview("1", Format::Png)?);
    for document in documents {
        println!("{} has {} bytes", document.name, document.bytes.len());
    }

    if let Err(error) = Deck::from_toml("game = \"set\"\n[print]\npaper = \"a44\"") {
        let details = error.details();
        let line = details.line.unwrap_or(1);
        println!("Line {line}: {}; {}", details.cause, details.remedy);
    }
    Ok(())
}
