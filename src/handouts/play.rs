//! The play page. Its rounds come with their answers, so its script only shows and looks up.

use std::collections::BTreeMap;

use kurbo::Size;

use super::html::{Html, Parts};
use crate::{
    card::{Art, OBJECT_RADIUS},
    error::Result,
    game::{Deal, DrillRound, Game, Play},
    render::svg::escape,
    report::{Value, record},
};

/// No round is added past this many bytes of cards, which leaves the shared art room under 1 MB.
const CARD_BYTES: usize = 500_000;

/// One offline HTML page that plays the deck.
pub fn html(art: &Art, game: &dyn Game, seed: u64) -> Result<String> {
    Ok(match game.play(seed)? {
        Play::Drill(rounds) => drill(art, &game.objects(), rounds),
        Play::Find {
            definition,
            set_size,
            deals,
        } => find(art, definition, set_size, deals),
    })
}

fn drill(art: &Art, objects: &[&str], all_rounds: Vec<DrillRound>) -> String {
    let mut page = Html::default();
    let mut cards = String::new();
    let mut rounds = Vec::new();
    for round in all_rounds {
        if cards.len() > CARD_BYTES {
            break;
        }
        cards += &page.card(art.drill_picture(round.card));
        rounds.push(record! {
            // As text: JavaScript's own numbers stop at 2^53.
            "number" => round.card.to_string(),
            "answer" => round.answer,
            "reason" => round.reason,
        });
    }
    let object_size = Size::new(2.0 * OBJECT_RADIUS, 2.0 * OBJECT_RADIUS);
    let mut buttons = String::new();
    for (object, name) in (0..).zip(objects) {
        let name = escape(name);
        let picture = page.picture(object_size, art.object(object));
        buttons += &format!(
            "<button class=\"card\" value=\"{object}\" aria-label=\"{name}\">\
             {picture}<kbd></kbd></button>\n"
        );
    }
    let title = &art.assets.spec.title.value;
    page.finish(Parts {
        title,
        style: include_str!("web/play.css"),
        script: concat!(include_str!("web/table.js"), include_str!("web/drill.js")),
        body: format!(
            include_str!("web/drill.html"),
            title = escape(title),
            items = buttons,
            cards = cards
        ),
        data: record! { "rounds" => rounds },
    })
}

fn find(art: &Art, definition: &str, set_size: Option<usize>, deals: Vec<Deal>) -> String {
    let mut page = Html::default();
    let mut cards = String::new();
    // A card that is dealt again uses the picture that it already has.
    let mut pictures = BTreeMap::new();
    let mut rounds = Vec::new();
    for deal in deals {
        if cards.len() >= CARD_BYTES {
            break;
        }
        let dealt = deal.cards.iter().map(|&number| {
            let next = pictures.len();
            let picture = *pictures.entry(number).or_insert_with(|| {
                cards += &page.card(art.picture(number));
                next
            });
            record! { "number" => number, "picture" => picture }
        });
        rounds.push(record! { "cards" => Value::list(dealt), "sets" => deal.sets });
    }
    let title = &art.assets.spec.title.value;
    page.finish(Parts {
        title,
        style: include_str!("web/play.css"),
        script: concat!(include_str!("web/table.js"), include_str!("web/find.js")),
        body: format!(
            include_str!("web/find.html"),
            title = escape(title),
            rule = definition,
            cards = cards
        ),
        data: record! { "setSize" => set_size, "rounds" => rounds },
    })
}
