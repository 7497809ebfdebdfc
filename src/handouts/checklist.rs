//! Thumbnails to tick, on paper or on a screen.

use kurbo::{Rect, Size};

use super::{
    html::{Html, Parts},
    pictures::thumbnail,
};
use crate::{
    card::Art,
    error::{Error, Message, Result},
    game::{Game, Number, Ranges, Section},
    render::svg::escape,
    report::{grouped, record},
    scene::{Align, Item, Page, Rgb, Weight, paths},
    wording::{Block, Typesetter},
};

const MOST_CARDS: u128 = 10_000;
/// Thumbnails in a row.
const ACROSS: usize = 12;
const GAP: f64 = 2.0;
/// The room for a tick box.
const TICK_BOX: Size = Size::new(5.5, 4.5);
const ADVICE: &str = "Tick the cards that you own. Then type their numbers into a text file, and \
    give it to deckpress build as --owned.";

/// The cards in the game's own order, if they are not too many.
fn sections(game: &dyn Game, cards: &Ranges) -> Result<Vec<Section>> {
    if !(1..=MOST_CARDS).contains(&cards.len()) {
        return Err(Error::input(
            format!(
                "a checklist holds 1 to {} cards, and this one has {}",
                grouped(MOST_CARDS),
                grouped(cards.len())
            ),
            Message::with_flags(
                "choose cards by a list or a sample",
                "choose cards with --cards or --sample",
            ),
        ));
    }
    Ok(game.checklist(cards))
}

fn title(art: &Art) -> String {
    format!("{}: checklist", art.assets.spec.title.value)
}

/// The checklist on paper, in landscape.
pub fn pages(art: &Art, game: &dyn Game, cards: &Ranges) -> Result<Vec<Page>> {
    let paper = art.assets.spec.print.paper;
    let landscape = Size::new(paper.max_side(), paper.min_side());
    let setter = super::typesetter(art, game, landscape)?;
    let width = ((setter.width + GAP) / ACROSS as f64 - GAP).min(landscape.height / 10.9);
    let mut blocks = Vec::new();
    for section in sections(game, cards)? {
        let entries = section.cards.iter();
        let entries = entries.map(|&number| entry(art, &setter, number, width));
        let mut rows = Block::rows(entries, ACROSS, GAP).into_iter();
        let heading =
            (!section.heading.is_empty()).then(|| setter.heading(&section.heading, setter.width));
        // A heading stays on the page of its first row.
        blocks.push(Block::column(heading.into_iter().chain(rows.next()), 0.0));
        blocks.extend(rows);
    }
    blocks.push(setter.paragraph(ADVICE, setter.width));
    Ok(setter.pages(&title(art), blocks, 1.5))
}

/// A thumbnail above a tick box and the card's number.
fn entry(art: &Art, setter: &Typesetter, number: Number, width: f64) -> Block {
    let square = paths::rect(Rect::new(1.0, 0.7, 4.4, 4.1));
    let tick_box = Block {
        size: TICK_BOX,
        items: vec![Item::stroke(square, Rgb::BLACK, 0.25)],
    };
    let room = width - TICK_BOX.width;
    let label = setter.line(&number.to_string(), Weight::Bold, 3.6, room, Align::Start);
    let picture = thumbnail(art, Some(number), width);
    Block::column([picture, Block::row([tick_box, label], 0.0)], 0.3)
}

/// The checklist as one offline HTML page. The list that it saves also holds those `owned`.
pub fn html(art: &Art, game: &dyn Game, cards: &Ranges, owned: Option<&Ranges>) -> Result<String> {
    let mut page = Html::default();
    let mut list = String::new();
    for section in sections(game, cards)? {
        list += &format!("<section><h2>{}</h2><div>\n", escape(&section.heading));
        for number in section.cards {
            let code = escape(&game.code(number));
            let picture = page.card(art.picture(number));
            list += &format!(
                "<label class=\"card\" title=\"{code}\">{picture}<span>\
                 <input type=\"checkbox\" value=\"{code}\"> {number}</span></label>\n"
            );
        }
        list += "</div></section>\n";
    }
    let owned = owned.into_iter().flat_map(Ranges::runs);
    let owned: Vec<_> = owned
        .map(|(first, last)| format!("{first}-{last}"))
        .collect();
    let title = title(art);
    Ok(page.finish(Parts {
        title: &title,
        style: include_str!("web/checklist.css"),
        script: include_str!("web/checklist.js"),
        body: format!(
            include_str!("web/checklist.html"),
            title = escape(&title),
            list = list
        ),
        data: record! { "deck" => art.assets.spec.name.as_str(), "alreadyOwned" => owned },
    }))
}
