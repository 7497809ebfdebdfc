//! The play page. Its rounds are dealt and judged here; its script only shows and looks up.

use std::collections::BTreeMap;

use kurbo::Size;

use super::{
    deals::{Dealer, definition},
    html::{Html, Parts},
    puzzles::shuffled_sample,
};
use crate::{
    card::{Art, ITEM_RADIUS},
    error::Result,
    games::{Barabashka, Game, Rule, SetLike},
    render::svg::escape,
    report::{Value, record},
};

const DRILL_CARDS: u128 = 600;
const DEALS: usize = 100;
/// Dealing stops at this many bytes of cards, which leaves the shared art room under 1 MB.
const CARD_BYTES: usize = 500_000;

pub fn html(art: &Art, game: &Game, seed: u64) -> Result<String> {
    match game {
        Game::Barabashka(rules) => Ok(drill(
            art,
            rules,
            &shuffled_sample(game, game.count().min(DRILL_CARDS), seed),
        )),
        Game::SetLike(game) => deal_and_find(art, game, seed),
    }
}

fn drill(art: &Art, game: &Barabashka, sample: &[u128]) -> String {
    let mut page = Html::default();
    let (mut cards, mut rounds) = (String::new(), Vec::new());
    for &number in sample {
        if cards.len() > CARD_BYTES {
            break;
        }
        let card = game.card(number);
        cards += &page.card(art.drill_picture(number));
        // Numbers go as text: JavaScript's own stop at 2^53.
        rounds.push(record! { "number" => number.to_string(), "answer" => card.answer, "reason" => game.reason(&card) });
    }
    let side = 2.0 * ITEM_RADIUS;
    let items = game.true_items().map(|item| {
        let (name, picture) = (escape(game.item_name(item)), page.picture(Size::new(side, side), art.true_item(item)));
        format!("<button class=\"card\" value=\"{item}\" aria-label=\"{name}\">{picture}<kbd></kbd></button>\n")
    });
    let (items, title) = (items.collect::<String>(), &art.assets.spec.title.value);
    page.finish(Parts {
        title,
        style: include_str!("web/play.css"),
        script: concat!(include_str!("web/table.js"), include_str!("web/drill.js")),
        body: format!(
            include_str!("web/drill.html"),
            title = escape(title),
            items = items,
            cards = cards
        ),
        data: record! { "rounds" => rounds }.into(),
    })
}

fn deal_and_find(art: &Art, game: &SetLike, seed: u64) -> Result<String> {
    let (mut page, mut dealer) = (Html::default(), Dealer::new(game, seed)?);
    let (mut cards, mut positions, mut rounds) = (String::new(), BTreeMap::new(), Vec::new());
    while rounds.len() < DEALS && cards.len() < CARD_BYTES {
        let deal = dealer.deal()?;
        let dealt = deal.cards.iter().map(|&number| {
            let next = positions.len();
            let picture = *positions.entry(number).or_insert_with(|| {
                cards += &page.card(art.picture(number));
                next
            });
            record! { "number" => number, "picture" => picture }
        });
        rounds.push(record! { "cards" => Value::list(dealt), "sets" => deal.sets });
    }
    let title = &art.assets.spec.title.value;
    Ok(page.finish(Parts {
        title,
        style: include_str!("web/play.css"),
        script: concat!(include_str!("web/table.js"), include_str!("web/find.js")),
        body: format!(include_str!("web/find.html"), title = escape(title), rule = definition(game), cards = cards),
        data: record! { "setSize" => (game.rule != Rule::Product).then(|| game.set_size()), "rounds" => rounds }.into(),
    }))
}
