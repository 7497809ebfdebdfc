//! Figures: cards in rows, labelled and ringed, for a slide or a paper.

use std::fmt;

use kurbo::{Affine, Rect};

use super::{Chosen, Deck, Document};
use crate::{
    card::{Art, cut_line},
    diagnostic::{Error, Place, Warning, error, message, suggest},
    game::{
        self, Number, Ranges, Spread,
        blocks::spread::{self, Labels},
    },
    phrase::joined,
    report::{Record, record},
    scene::{Item, Page, Rgb},
    select::{looks_like_list, parse_list},
    spec::{Choice, Format, position_of_word, whole_number},
};

/// The most cards in rows.
const MOST_CARDS: usize = 400;
/// Cards have their true size, unless the figure would be longer than this many millimetres.
const LONGEST_SIDE: f64 = 400.0;
/// The line round a card, as a share of its shorter side.
const EDGE: f64 = 0.008;
/// The most cards whose numbers are in the name of a figure's file.
const MOST_NAMED: usize = 5;

/// What a figure is to show. [`Chosen::figure`] draws it.
///
/// ```
/// use deckpress::{Deck, Figure, Format, Selection};
///
/// let deck = Deck::load("set")?;
/// let plane = Figure::of(["1", "2", "4"]).kind("plane").labels("letters").mark("1-3");
/// let drawn = deck.choose(&Selection::default())?.figure(&plane, Format::Pdf)?;
/// assert_eq!(drawn.rows[0], [Some(1), Some(2), Some(3)]);
/// # Ok::<(), deckpress::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Figure {
    cards: Vec<String>,
    kind: Option<String>,
    across: Option<String>,
    labels: Option<String>,
    marked: Vec<String>,
}

impl Figure {
    /// A figure of these cards, in this order. Each is a number, a code, or a list such as `1-9,14`.
    /// With none, it is made from the chosen cards.
    pub fn of(cards: impl IntoIterator<Item: Into<String>>) -> Self {
        Self {
            cards: cards.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    /// What the game works out from those cards: `plane`, `cap`, `grid` or `table`.
    pub fn kind(mut self, kind: impl Into<String>) -> Self {
        self.kind = Some(kind.into());
        self
    }

    /// How many cards lie in a row: a number, or the text that a user typed for one.
    pub fn across(mut self, across: impl fmt::Display) -> Self {
        self.across = Some(across.to_string());
        self
    }

    /// What stands under each card: `letters`, `numbers`, or by default `none`.
    pub fn labels(mut self, labels: impl Into<String>) -> Self {
        self.labels = Some(labels.into());
        self
    }

    /// Rings these cards too: numbers, ranges or codes, with commas between.
    pub fn mark(mut self, cards: impl Into<String>) -> Self {
        self.marked.push(cards.into());
        self
    }
}

/// A figure, and how its cards lie.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct DrawnFigure {
    /// The file.
    pub document: Document,
    /// The cards' numbers, row by row. In a table, a place is empty if it needs the identity, and that is no card.
    pub rows: Vec<Vec<Option<u128>>>,
    /// In a table, the cards that stand before its rows and above its columns.
    pub heads: Vec<u128>,
}

/// A figure on its page.
pub(super) struct LaidOut {
    /// It is just large enough.
    pub page: Page,
    /// What it shows.
    pub spread: Spread,
    /// Where each card of the rows lies on the page.
    pub places: Vec<(Number, Rect)>,
    /// About the deck's look.
    pub warnings: Vec<Warning>,
}

impl DrawnFigure {
    /// Its `rows`, and a table's `heads`.
    pub fn record(&self) -> Record {
        let rows = record! { "rows" => self.rows.clone() };
        if self.heads.is_empty() {
            return rows;
        }
        rows.with("heads", self.heads.clone())
    }
}

impl Chosen<'_> {
    /// The figure as SVG, PNG, JPEG or PDF, with no margin round it.
    pub fn figure(&self, figure: &Figure, format: Format) -> Result<DrawnFigure, Error> {
        let laid_out = self.lay_out(figure)?;
        let spread = laid_out.spread;
        let name = match &figure.kind {
            Some(kind) => self.deck.figure_kind(kind)?.to_owned(),
            None => format!(
                "figure-{}",
                joined(spread.cards().iter().take(MOST_NAMED), "-")
            ),
        };
        let title = format!(
            "{}: {}",
            self.deck.spec.title.value,
            joined(spread.cards(), ", ")
        );
        let mut document = self
            .deck
            .titled_picture(&name, &title, &laid_out.page, format)?;
        document.warnings = laid_out.warnings;
        Ok(DrawnFigure {
            document,
            rows: spread.rows,
            heads: spread.heads,
        })
    }

    /// The figure on a page of its own.
    pub(super) fn lay_out(&self, figure: &Figure) -> Result<LaidOut, Error> {
        let deck = self.deck;
        let labels = Labels::parse(figure.labels.as_deref().unwrap_or("none"));
        let labels = labels.map_err(at("labels"))?;
        let spread = self.spread(figure)?;
        // A figure's cards are cut out, and belong to no one copy. They have labels of their own.
        let mut spec = deck.spec.clone();
        let print = &mut spec.print;
        (print.bleed, print.copies, print.copy) = (0.0, 1, None);
        print.no_labels |= !print.is_set("no_labels");
        let shown = Ranges::of(spread.cards().into_iter().chain(spread.heads.clone()));
        let art = game::art(
            &*deck.game,
            Some(&shown),
            &spec,
            &deck.input,
            &deck.photos,
            &(),
        )?;
        let card = |number| cut_out(&art, number);
        let drawing = spread::draw(&art, &spread, labels, spec.print.card_size, card);

        let scale = (LONGEST_SIDE / drawing.size.max_side()).min(1.0);
        let layers = [
            ("cards", drawing.cards),
            ("rings", drawing.rings),
            ("labels", drawing.labels),
        ];
        let layers = layers.into_iter().filter(|(_, items)| !items.is_empty());
        let scaled = |items| vec![Item::group(Affine::scale(scale), items)];
        let items = layers.map(|(name, items)| Item::named(name, scaled(items)));
        let places = drawing.places.into_iter();
        let places = places.map(|(card, place)| (card, place.scale_from_origin(scale)));
        Ok(LaidOut {
            page: Page::sheet(drawing.size * scale, items.collect()),
            places: places.collect(),
            warnings: art.warnings_of(spread.cards().into_iter().take(MOST_CARDS)),
            spread,
        })
    }

    /// How the figure's cards lie.
    fn spread(&self, figure: &Figure) -> Result<Spread, Error> {
        let (deck, chosen) = (self.deck, &self.selected.cards);
        let named = deck.listed_cards(figure.cards.iter().map(String::as_str))?;
        let mut spread = match (&figure.kind, deck.game.spreads()) {
            (Some(kind), spreads) => {
                let kind = deck.figure_kind(kind)?;
                let spreads = spreads.expect("it has that kind");
                spreads.spread(kind, &named, chosen)?
            }
            (None, _) if !named.is_empty() => Spread::loose(&named),
            (None, _) => {
                require_few(chosen.len())?;
                Spread::loose(&Vec::from_iter(chosen.iter()))
            }
        };
        let cards = spread.cards();
        if cards.is_empty() {
            return Err(error!("figure-of-no-cards"));
        }
        if let Some(across) = &figure.across {
            if !spread.is_loose {
                return Err(at("across")(error!("figure-has-own-rows")));
            }
            let across = whole_number(across, 1, MOST_CARDS as u32).map_err(at("across"))?;
            spread.rows = Spread::in_rows(&cards, across as usize).rows;
        }
        let marked = figure.marked.iter().flat_map(|list| list.split(','));
        let marked = deck.listed_cards(marked).map_err(at("mark"))?;
        let is_shown = |card: &&Number| cards.contains(card) || spread.heads.contains(card);
        if let Some(card) = marked.iter().find(|card| !is_shown(card)) {
            return Err(at("mark")(error!(
                "mark-not-in-figure",
                card = card.to_string()
            )));
        }
        Ok(spread.ringing(&marked))
    }
}

impl Deck {
    /// The words for the figures that its game works out.
    pub(super) fn figure_kinds(&self) -> Vec<&'static str> {
        let spreads = self.game.spreads();
        spreads.map(|spreads| spreads.kinds()).unwrap_or_default()
    }

    /// The one of those that was `typed`.
    fn figure_kind(&self, typed: &str) -> Result<&'static str, Error> {
        let kinds = self.figure_kinds();
        if let Ok(position) = position_of_word(typed, &kinds) {
            return Ok(kinds[position]);
        }
        let remedy = if kinds.is_empty() {
            message!("name-cards-for-figure")
        } else {
            suggest(typed, kinds)
        };
        let error = error!("deck-lacks-figure", game = self.spec.game, kind = typed).remedy(remedy);
        Err(at("figure")(error))
    }

    /// The cards that these name, in order. Each is a number, a code or a list of numbers.
    fn listed_cards<'a>(&self, names: impl Iterator<Item = &'a str>) -> Result<Vec<Number>, Error> {
        let mut cards = Vec::new();
        for name in names {
            let ranges = match self.game.find(name) {
                Ok(card) => vec![(card, card)],
                Err(_) if is_list(name) => parse_list(name, self.game.count())?,
                Err(error) => return Err(error),
            };
            for (first, last) in ranges {
                require_few(first.abs_diff(last).saturating_add(cards.len() as u128 + 1))?;
                cards.extend(first..=last);
                cards.extend((last..=first).rev().filter(|_| last < first));
            }
        }
        Ok(cards)
    }

    /// Whether `name` is a list of numbers, and not one card.
    #[cfg(feature = "cli")]
    pub(crate) fn names_several(&self, name: &str) -> bool {
        is_list(name) && self.game.find(name).is_err()
    }
}

/// Whether `text` is several numbers, or a range.
fn is_list(text: &str) -> bool {
    let numbers = text.split(|letter: char| !letter.is_ascii_digit());
    looks_like_list(text) && numbers.filter(|digits| !digits.is_empty()).count() > 1
}

fn at(key: &'static str) -> impl Fn(Error) -> Error {
    move |error| error.at(&Place::setting(key))
}

fn require_few(cards: u128) -> Result<(), Error> {
    if cards > MOST_CARDS as u128 {
        return Err(error!("figure-too-large", most = MOST_CARDS));
    }
    Ok(())
}

/// A card's face within its edge. The origin is its top left corner.
fn cut_out(art: &Art, number: Number) -> Vec<Item> {
    let mut print = art.assets.spec.print.clone();
    let side = print.card_size.min_side();
    if !print.is_set("corner_radius") {
        print.corner_radius = 0.06 * side;
    }
    let edge = cut_line::outline(&print, 0.0);
    let color = art.assets.or_black(Rgb::hex(0x555555));
    let card = vec![
        Item::fill(edge.clone(), Rgb::WHITE),
        Item::clipped(edge.clone(), art.face(number, 0)),
        Item::stroke(edge, color, EDGE * side),
    ];
    vec![Item::group(
        Affine::translate(print.card_size.to_vec2() / 2.0),
        card,
    )]
}
