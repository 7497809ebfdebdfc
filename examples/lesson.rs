//! Writes what a class needs for a lesson of Set: eight decks, the rules and two worksheets.

use std::path::Path;

use deckpress::{Deck, Error, Selection, Worksheet};

fn main() -> Result<(), Error> {
    let folder = Path::new("output/lesson");
    let mut deck = Deck::load("set")?;
    deck.set_print_option("copies", "8")?;
    deck.set_print_option("backs", "long-edge")?;

    let built = deck.build(&Selection::default(), folder.join("decks.pdf"))?;
    println!("{}: {}.", built.first_file.display(), built.summary);
    println!("{}", built.advice);

    let mut handouts = vec![deck.rules()?];
    for kind in ["complete", "find"] {
        handouts.push(deck.puzzles(&Worksheet::new(kind))?.worksheet()?);
    }
    for handout in handouts {
        let path = folder.join(&handout.name);
        handout.save(&path)?;
        println!("{}", path.display());
    }
    Ok(())
}
