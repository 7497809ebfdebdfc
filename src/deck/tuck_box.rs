//! A box to keep a deck in.

use super::{Chosen, Document};
use crate::{
    diagnostic::{Error, Place, Warning, error, message},
    handouts::tuck_box::{self, Boxes, Contents},
    job,
    language::say,
    render::pdf,
    report::{Record, record},
    spec::{Backs, Print, length::length},
};

/// The thickness of the thinnest and the thickest card, in millimetres.
const THINNEST: f64 = 0.05;
const THICKEST: f64 = 2.0;
/// Any length up to this is read, so that a wrong one gets the advice for a thickness.
const LONGEST: i32 = 100_000;
/// The print options that change a box.
const USED: [&str; 14] = [
    "paper",
    "margin",
    "margin_top",
    "margin_right",
    "margin_bottom",
    "margin_left",
    "scale_x",
    "scale_y",
    "card_size",
    "palette",
    "copies",
    "copy",
    "backs",
    "tokens",
];

/// How thick the cards are, and whether they have sleeves. [`Chosen::tuck_box`] makes their box.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct TuckBox {
    thickness: Option<String>,
    is_sleeved: bool,
}

impl TuckBox {
    /// The thickness of a card until [`Self::thickness`] says otherwise.
    pub const USUAL_THICKNESS: &str = "0.3mm";

    /// The thickness of the paper that the cards are printed on, with its unit: from `0.05mm` to `2mm`.
    /// A card with a folded back is twice as thick.
    pub fn thickness(mut self, thickness: impl Into<String>) -> Self {
        self.thickness = Some(thickness.into());
        self
    }

    /// Whether each card is in a sleeve. By default none is.
    pub fn sleeved(mut self, is_sleeved: bool) -> Self {
        self.is_sleeved = is_sleeved;
        self
    }

    fn thickness_in_mm(&self) -> Result<f64, Error> {
        let text = self.thickness.as_deref().unwrap_or(Self::USUAL_THICKNESS);
        let place = Place::setting("thickness");
        let thickness = length(text, &(-LONGEST..=LONGEST)).map_err(|error| error.at(&place))?;
        if !(THINNEST..=THICKEST).contains(&thickness) {
            let way = if thickness < THINNEST {
                "thin"
            } else {
                "thick"
            };
            let error = error!(
                "odd-thickness",
                text = text,
                way = way,
                least = THINNEST,
                most = THICKEST
            );
            return Err(error.at(&place));
        }
        Ok(thickness)
    }
}

/// A box for each copy of a deck, ready to print.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct PrintedBox {
    /// The PDF. It has a page for each part of each box.
    pub document: Document,
    /// The width, the height and the depth between the folds, in millimetres.
    pub inside_mm: [f64; 3],
    /// How many cards a box holds, with any tokens.
    pub cards: u128,
    /// How many parts a box is glued from: 1 or 2.
    pub parts: usize,
    /// How many pages the PDF has.
    pub sheets: usize,
}

impl PrintedBox {
    /// Its figures as data: what the command prints as JSON.
    pub fn record(&self) -> Record {
        record! {
            "inside_mm" => self.inside_mm.to_vec(),
            "cards" => self.cards,
            "parts" => self.parts,
            "sheets" => self.sheets,
        }
    }
}

impl Chosen<'_> {
    /// A tuck box that fits these cards, for each of the deck's `copies`, or for its one `copy`.
    /// It comes in two parts if one sheet is too small, and is refused if two are.
    ///
    /// ```
    /// use deckpress::{Deck, Selection, TuckBox};
    ///
    /// let deck = Deck::from_toml("game = 'set'")?;
    /// let cards = deck.choose(&Selection::default())?;
    /// let printed = cards.tuck_box(&TuckBox::default().thickness("0.25mm"))?;
    /// assert_eq!(printed.inside_mm, [65.0, 90.4, 21.8]);
    /// assert!(printed.document.bytes.starts_with(b"%PDF"));
    /// # Ok::<(), deckpress::Error>(())
    /// ```
    pub fn tuck_box(&self, tuck_box: &TuckBox) -> Result<PrintedBox, Error> {
        let spec = &self.deck.spec;
        let boxes = self.boxes(tuck_box)?;
        let title = say!(spec.words, "box-title", title = &spec.title.value);
        let bytes = pdf::document(&title, &spec.words, Backs::None, &boxes.pages);
        let name = format!("{}-box.pdf", spec.job_stem());
        let mut document = Document::new(name, bytes, self.deck.replacing());
        document.warnings.extend(unused_options(&spec.print));
        document.warnings.extend(boxes.warnings);
        Ok(PrintedBox {
            document,
            inside_mm: boxes.inside.lengths(),
            cards: boxes.pieces,
            parts: boxes.parts,
            sheets: boxes.pages.len(),
        })
    }

    /// The pages of the boxes.
    pub(super) fn boxes(&self, tuck_box: &TuckBox) -> Result<Boxes, Error> {
        let deck = self.deck;
        let contents = self.contents(tuck_box)?;
        tuck_box::boxes(&deck.art()?, &*deck.game, self.edition(), contents)
    }

    /// One copy's cards and tokens, as a stack.
    fn contents(&self, tuck_box: &TuckBox) -> Result<Contents, Error> {
        let spec = &self.deck.spec;
        let layers = if spec.print.backs == Backs::Fold {
            2.0
        } else {
            1.0
        };
        let thickness = layers * tuck_box.thickness_in_mm()?;
        let cards = self.selected.cards.len();
        if cards == 0 {
            return Err(error!("nothing-to-box"));
        }
        let bare = Contents {
            pieces: cards.saturating_add(job::tokens(spec, &*self.deck.game)?),
            card: spec.print.card_size,
            thickness,
        };
        Ok(if tuck_box.is_sleeved {
            bare.sleeved()
        } else {
            bare
        })
    }
}

/// A warning, if the caller set options that do not change a box. The spec's own are for its cards.
fn unused_options(print: &Print) -> Option<Warning> {
    // A shop may have its own size of card.
    let demands = print.preset.demands(print.is_round());
    let has_shops_size = demands.iter().any(|&(key, _)| key == "card_size");
    let is_used = |key: &str| USED.contains(&key) || (key == "preset" && has_shops_size);
    let unused = Print::KEYS.iter();
    let unused = unused.filter(|key| !is_used(key) && print.is_set_by_caller(key));
    job::no_effect(unused.copied(), message!("on-a-box"))
}
