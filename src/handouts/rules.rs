//! A page of rules. Every pictured example is the referee's.

use super::{
    deals::{Dealer, deal_size, definition},
    pictures::{require_glyphs_for_names, thumbnail, thumbnails},
    puzzles::{self, Answer},
};
use crate::{
    card::Art,
    error::Result,
    games::{Barabashka, Game, Number, Rule, SetLike, barabashka, geometry},
    report::joined,
    scene::Page,
    spec::{GameSpec, Kind},
    wording::{Block, Typesetter},
};

const GUTTER: f64 = 8.0;

/// Some cards, and what to say of them.
struct Example {
    cards: Vec<Number>,
    verdict: &'static str,
    reason: String,
}

pub fn page(art: &Art, game: &Game) -> Result<Vec<Page>> {
    require_glyphs_for_names(art, game)?;
    let spec = art.assets.spec;
    let setter = Typesetter::new(&art.assets.fonts, spec.print.paper)?;
    let mut writer = Writer {
        art,
        setter: &setter,
        blocks: Vec::new(),
    };
    match game {
        Game::SetLike(game) => writer.set_like(game)?,
        Game::Barabashka(rules) => writer.barabashka(
            rules,
            &puzzles::shuffled_sample(game, game.count().min(20), 0),
        ),
    }
    // As one block, it shrinks to fit one page.
    Ok(setter.pages(
        &format!("How to play {}", spec.title.value),
        [Block::column(writer.blocks, 3.0)],
        2.0,
    ))
}

struct Writer<'a> {
    art: &'a Art<'a>,
    setter: &'a Typesetter<'a>,
    blocks: Vec<Block>,
}

impl Writer<'_> {
    fn section(&mut self, heading: &str, text: &str) {
        let width = self.setter.width;
        self.blocks.push(Block::column(
            [
                self.setter.heading(heading, width),
                self.setter.paragraph(text, width),
            ],
            0.0,
        ));
    }

    /// Side by side.
    fn examples(&mut self, examples: Vec<Example>, largest_card: f64) {
        let width = (self.setter.width + GUTTER) / examples.len().max(2) as f64 - GUTTER;
        let blocks = examples.iter().map(|example| {
            let card_width = (width / (1.07 * example.cards.len() as f64 - 0.07)).min(largest_card);
            let text = self.setter.paragraph(&example.reason, width);
            Block::column(
                [
                    thumbnails(self.art, &example.cards, card_width),
                    self.setter.heading(example.verdict, width),
                    text,
                ],
                0.3,
            )
        });
        self.blocks
            .push(Block::row(blocks.collect::<Vec<_>>(), GUTTER));
    }

    fn set_like(&mut self, game: &SetLike) -> Result<()> {
        let mut dealer = Dealer::new(game, 3)?;
        let features = match &self.art.assets.spec.game {
            GameSpec::Set(spec) => &spec.features[..],
            _ => &["count", "color", "shape"],
        };
        self.section(
            "The cards",
            &format!(
                "There are {} cards. {}",
                game.count(),
                cards_text(game, features)
            ),
        );
        self.section("What is a set?", definition(game));
        let has_extras = game.is_standard_set();
        for _ in 0..if has_extras { 1 } else { 2 } {
            self.examples(
                set_and_near_miss(&mut dealer, features)?,
                if has_extras { 24.0 } else { 27.0 },
            );
        }
        let (size, set_size) = (deal_size(game), game.set_size());
        let stuck = match game.kind {
            Kind::Proset => "Any seven cards hold a set, so keep looking.".into(),
            _ => format!("If all agree that there is no set, deal {set_size} more."),
        };
        self.section(
            "Play",
            &format!(
                "Deal {size} cards face up. Everyone looks at once. When you see a set, call out, show it \
                 and keep it; then deal up to {size} again. {stuck} When the deck is used up and no set is \
                 left, whoever has the most cards wins."
            ),
        );
        if has_extras {
            self.planet_and_solitaire(&mut dealer)?;
        }
        let credit = match game.kind {
            Kind::A5set => {
                "A5SET was designed by Andrew Tockman and Della Hendrickson. These pictures are deckpress's own."
            }
            Kind::Octa => {
                "OCTA was devised by members of ET, for the tsetse site. These pictures are deckpress's own."
            }
            _ if has_extras => {
                "Planets and comets are from Baker et al., “Sets, Planets, and Comets” (2013)."
            }
            _ => return Ok(()),
        };
        self.blocks
            .push(self.setter.paragraph(credit, self.setter.width));
        Ok(())
    }

    fn planet_and_solitaire(&mut self, dealer: &mut Dealer) -> Result<()> {
        self.section(
            "Planet",
            "Deal nine cards: they always hold a set, a planet or a comet. A planet is two pairs that the \
             same card would complete to a set. A comet is all nine, when in each feature the three \
             values' counts differ by multiples of three, such as 3, 3, 3 or 5, 2, 2. Take what you find \
             and refill to nine; of four cards that hold a set, take only the set. The most cards wins.",
        );
        let game = dealer.game;
        let puzzle = puzzles::planets(dealer)?;
        let Answer::Hands(planets) = &puzzle.answer else {
            unreachable!("planets are hands")
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| planets[0][index]);
        let pairings = [[a, b, c, d], [a, c, b, d], [a, d, b, c]].into_iter();
        let planet = pairings.filter(|hand| game.complete(&hand[..2]) == game.complete(&hand[2..]));
        let misses = puzzle
            .cards
            .iter()
            .filter(|card| !planets[0].contains(card))
            .map(|&card| [a, b, c, card]);
        let miss = misses.filter(|&hand| !geometry::is_planet(game, hand));
        let example = |verdict, reason: &'static str| {
            move |hand: [Number; 4]| Example {
                cards: hand.into(),
                verdict,
                reason: reason.into(),
            }
        };
        let planet = planet.map(example(
            "A planet",
            "One card completes the left pair and the right.",
        ));
        let miss = miss.map(example(
            "Not a planet",
            "However they are paired, the pairs need different cards.",
        ));
        self.examples(planet.take(1).chain(miss.take(1)).collect(), 18.0);
        let comet = thumbnails(
            self.art,
            &puzzles::comet(dealer).cards,
            self.setter.width / 13.0,
        );
        let room = self.setter.width - comet.size.width - 4.0;
        let text = Block::column(
            [
                self.setter.heading("A comet", room),
                self.setter
                    .paragraph("These nine hold no set and no planet.", room),
            ],
            0.0,
        );
        self.blocks.push(Block::row([comet, text], 4.0));
        self.section(
            "Solitaire",
            "Deal three face-up piles, spread so that you see every card. Take the three top cards if \
             they are a set, or throw one top card away. Plan ahead: how many sets can you take?",
        );
        Ok(())
    }

    fn barabashka(&mut self, game: &Barabashka, sample: &[Number]) {
        self.section("The table", "Stand these objects where everyone can reach them. Shuffle the cards and put them face down.");
        self.blocks
            .push(super::pictures::true_items(self.setter, self.art, game));
        self.section(
            "What to grab",
            "Turn over a card. If it shows one of the objects just as it is, grab that one. If not, \
             exactly one object has nothing in common with anything on the card: grab that one.",
        );
        for kind in barabashka::Kind::BOTH {
            let Some((number, card)) = sample
                .iter()
                .map(|&n| (n, game.card(n)))
                .find(|(_, card)| card.kind == kind)
            else {
                continue;
            };
            let width = self.setter.width - 38.0 - GUTTER;
            let mut text = vec![
                self.setter
                    .heading(&format!("Grab the {}", game.item_name(card.answer)), width),
                self.setter
                    .paragraph(&format!("Here {}.", game.reason(&card)), width),
            ];
            if let Some(item) = card.items().find(|item| item[0] != card.answer) {
                let (shown, wrong) = (game.describe_item(item), game.describe_true_item(item[0]));
                let reason = match game.features {
                    1 => "It is on the card.".into(),
                    _ => format!("The {shown} is not the {wrong}, but it does show its shape."),
                };
                text.extend([
                    Block::gap(3.0),
                    self.setter
                        .heading(&format!("Not the {}", game.item_name(item[0])), width),
                    self.setter.paragraph(&reason, width),
                ]);
            }
            self.blocks.push(Block::row(
                [
                    thumbnail(self.art, Some(number), 38.0),
                    Block::column(text, 0.0),
                ],
                GUTTER,
            ));
        }
        self.section(
            "Play",
            "Everyone grabs at once, one object each. Whoever has the right one keeps the card; a wrong \
             grab costs a card. When the cards run out, the most cards wins. Alone, take 100 seconds: \
             a point for each right answer, a point off for each wrong one, and never below 0.",
        );
    }
}

fn spoken(feature: &str) -> &str {
    match feature {
        "count" => "number",
        "color" => "colour",
        other => other,
    }
}

fn cards_text(game: &SetLike, features: &[&str]) -> String {
    let upright = "Keep the small triangle at the top.";
    match game.kind {
        Kind::Set | Kind::Quads => format!(
            "Their features are: {}.",
            joined(features.iter().map(|feature| spoken(feature)), ", ")
        ),
        Kind::Pentagon | Kind::Squares => format!(
            "Each shows three dials with a hand. A hand's colour only repeats its direction. {upright}"
        ),
        Kind::Octa => format!(
            "Each shows one way to turn or mirror a cube, twice: play with either picture. Above, a move \
             carries the four colours between the places, and may change the swirl. Below, it carries \
             the three colours, and may make some faces hollow or solid. {upright}"
        ),
        Kind::A5set => format!(
            "Each shows one way to turn a solid, twice: play with either picture. A move carries the \
             colours between the places: five round the icosahedron's tip, six on the dodecahedron. {upright}"
        ),
        Kind::Proset => {
            format!("Each shows some of six dots, every dot in its own place. {upright}")
        }
        _ if game.rule == Rule::Product => format!(
            "Each is a move. Wires carry each place on the left to one on the right, and two beads on a \
             wire cancel; a hand turns by its angle from the top; a numbered bead says where its place goes. {upright}"
        ),
        _ => format!(
            "Each shows one arrangement. A move is what happens to each bead, wire or hand from one card to the next. {upright}"
        ),
    }
}

/// A set; and the same cards with the last one changed, so that they are none in any order.
fn set_and_near_miss(dealer: &mut Dealer, features: &[&str]) -> Result<Vec<Example>> {
    let game = dealer.game;
    let set = dealer.set();
    let last = set[set.len() - 1];
    let differences = |card: Number| {
        game.values(card)
            .iter()
            .zip(game.values(last))
            .filter(|(a, b)| **a != *b)
            .count()
    };
    let mut others: Vec<Number> = (1..=game.count())
        .filter(|card| !set.contains(card))
        .collect();
    others.sort_by_cached_key(|&card| differences(card));
    let mut miss = None;
    for card in others {
        let cards = [&set[..set.len() - 1], &[card]].concat();
        if game.order(&cards)?.is_none() {
            miss = Some(cards);
            break;
        }
    }
    let explained = |cards: Vec<Number>, is_set: bool| {
        let reason = match (game.kind, game.rule, is_set) {
            (Kind::Set | Kind::Quads, ..) => feature_by_feature(game, features, &cards),
            (Kind::Proset, _, true) => "Every dot that shows, shows twice.".into(),
            (Kind::Proset, _, false) => "One dot shows an odd number of times.".into(),
            (_, Rule::Product, true) => "From left to right, these moves undo each other.".into(),
            (_, _, true) => "From left to right, the same move is made twice.".into(),
            (_, _, false) => "The last card is changed, and now no order works.".into(),
        };
        Example {
            cards,
            verdict: if is_set { "A set" } else { "Not a set" },
            reason,
        }
    };
    Ok([explained(set.clone(), true)]
        .into_iter()
        .chain(miss.map(|cards| explained(cards, false)))
        .collect())
}

fn feature_by_feature(game: &SetLike, features: &[&str], cards: &[Number]) -> String {
    let phrases = features.iter().enumerate().map(|(index, feature)| {
        let mut values: Vec<_> = cards.iter().map(|&card| game.values(card)[index]).collect();
        values.sort_unstable();
        let mut counts: Vec<_> = values.chunk_by(|a, b| a == b).map(<[u8]>::len).collect();
        counts.sort_unstable();
        let split = match counts[..] {
            [_] => "all the same",
            [.., 1] => "all different",
            [2, 2] => "two and two",
            [.., 2] => "only two alike",
            _ => "only three alike",
        };
        format!("{} {split}", spoken(feature))
    });
    let sentence = joined(phrases, "; ");
    format!("{}{}.", sentence[..1].to_uppercase(), &sentence[1..])
}
