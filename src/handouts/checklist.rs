//! Thumbnails to tick, ordered so that a card in the hand is found at once.

use kurbo::{Rect, Size};

use super::{
    html::{Html, Parts},
    pictures::{require_glyphs_for_names, thumbnail},
};
use crate::{
    card::Art,
    error::{Error, Message, Result},
    games::{Game, Number},
    render::svg::escape,
    report::{grouped, joined, record},
    scene::{Align, Item, Page, Rgb, Weight, paths},
    select::{Chosen, Ranges},
    wording::{Block, Typesetter},
};

const MOST_CARDS: u128 = 10_000;
const ACROSS: usize = 12;

/// Cards under one heading.
struct Section {
    heading: String,
    cards: Vec<Number>,
}

/// Barabashka goes by the shapes shown, and then by their colours; other decks by number.
fn sections(game: &Game, cards: &Ranges) -> Result<Vec<Section>> {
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
    let Game::Barabashka(game) = game else {
        return Ok(vec![Section {
            heading: String::new(),
            cards: cards.iter().collect(),
        }]);
    };
    let cards: Vec<_> = cards
        .iter()
        .map(|number| (number, game.card(number)))
        .collect();
    let sections = cards
        .chunk_by(|a, b| a.1.shapes() == b.1.shapes())
        .map(|alike| {
            let mut alike = alike.to_vec();
            alike.sort_by(|a, b| a.1.items().cmp(b.1.items()));
            Section {
                heading: joined(
                    alike[0].1.items().map(|item| game.item_name(item[0])),
                    " + ",
                ),
                cards: alike.iter().map(|(number, _)| *number).collect(),
            }
        });
    Ok(sections.collect())
}

pub fn pages(art: &Art, game: &Game, cards: &Ranges) -> Result<Vec<Page>> {
    require_glyphs_for_names(art, game)?;
    let spec = art.assets.spec;
    let landscape = Size::new(spec.print.paper.max_side(), spec.print.paper.min_side());
    let setter = Typesetter::new(&art.assets.fonts, landscape)?;
    let width = ((setter.width + 2.0) / ACROSS as f64 - 2.0).min(landscape.height / 10.9);
    let entry = |&number: &Number| {
        let tick_box = Item::stroke(paths::rect(Rect::new(1.0, 0.7, 4.4, 4.1)), Rgb::BLACK, 0.25);
        let tick_box = Block {
            size: Size::new(5.5, 4.5),
            items: vec![tick_box],
        };
        let label = setter.line(
            &number.to_string(),
            Weight::Bold,
            3.6,
            width - 5.5,
            Align::Start,
        );
        Block::column(
            [
                thumbnail(art, Some(number), width),
                Block::row([tick_box, label], 0.0),
            ],
            0.3,
        )
    };
    let advice = "Tick the cards that you own. Then type their numbers into a text file, and give it to deckpress build as --owned.";
    let mut blocks = Vec::new();
    for section in sections(game, cards)? {
        let mut rows = Block::rows(section.cards.iter().map(entry), ACROSS, 2.0).into_iter();
        let heading =
            (!section.heading.is_empty()).then(|| setter.heading(&section.heading, setter.width));
        blocks.push(Block::column(heading.into_iter().chain(rows.next()), 0.0));
        blocks.extend(rows);
    }
    blocks.push(setter.paragraph(advice, setter.width));
    Ok(setter.pages(&format!("{}: checklist", spec.title.value), blocks, 1.5))
}

pub fn html(art: &Art, game: &Game, chosen: &Chosen) -> Result<String> {
    let (spec, mut page) = (art.assets.spec, Html::default());
    let title = format!("{}: checklist", spec.title.value);
    let mut list = String::new();
    for section in sections(game, &chosen.cards)? {
        let entries = section.cards.iter().map(|&number| {
            let (code, picture) = (escape(&game.code(number)), page.card(art.picture(number)));
            format!("<label class=\"card\" title=\"{code}\">{picture}<span><input type=\"checkbox\" value=\"{code}\"> {number}</span></label>\n")
        });
        let entries: String = entries.collect();
        list += &format!(
            "<section><h2>{}</h2><div>\n{entries}</div></section>\n",
            escape(&section.heading)
        );
    }
    // The saved file replaces the one that these cards came from, so it must hold them too.
    let owned = chosen
        .owned
        .iter()
        .flat_map(Ranges::runs)
        .map(|(first, last)| format!("{first}-{last}"));
    Ok(page.finish(Parts {
        title: &title,
        style: include_str!("web/checklist.css"),
        script: include_str!("web/checklist.js"),
        body: format!(
            include_str!("web/checklist.html"),
            title = escape(&title),
            list = list
        ),
        data: record! { "deck" => spec.name.as_str(), "alreadyOwned" => owned.collect::<Vec<_>>() }
            .into(),
    }))
}
