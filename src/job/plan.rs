//! How many sheets a job takes and what lies on each, by arithmetic alone.

use std::collections::BTreeSet;

use kurbo::Size;

use crate::{
    diagnostic::{Result, error},
    game::{Game, Number, Ranges},
    language::say,
    phrase::letters,
    sheet::Layout,
    spec::{Backs, CardShape, Format, Preset, Print, Side, Spec},
};

/// One thing to cut out.
#[derive(Debug, Clone, Copy)]
pub enum Piece {
    /// The card with this number.
    Card(Number),
    /// A stand-up picture of the game's object at this position.
    Token(u8),
}

/// Some cards, arranged on sheets.
pub struct Plan<'a> {
    /// The deck and its print options.
    pub spec: &'a Spec,
    /// The cards of one copy.
    pub cards: &'a Ranges,
    /// The tokens of one copy, which follow its cards.
    pub tokens: u128,
    /// None when each card is a page of its own.
    pub layout: Option<Layout>,
    /// The cards and tokens of all copies.
    pub pieces: u128,
    /// Whether each card has a back of its own.
    pub has_own_backs: bool,
}

impl<'a> Plan<'a> {
    /// Refuses print options that do not go together, or with this game.
    pub fn new(spec: &'a Spec, game: &dyn Game, cards: &'a Ranges) -> Result<Self> {
        let print = &spec.print;
        let tokens = tokens(spec, game)?;
        require_side(print)?;
        if print.shape == CardShape::Triangle && print.preset != Preset::None {
            let error = error!("shop-makes-no-triangles", shop = print.preset.name());
            return Err(error.at(&print.place(&["preset"])));
        }
        print.require_known_copy()?;
        let pieces = (cards.len() + tokens).checked_mul(print.decks().len() as u128);
        let pieces = pieces.ok_or_else(|| error!("too-many-pieces-to-count"))?;
        let layout = (!print.per_card).then(|| Layout::new(print)).transpose()?;
        if let Some(layout) = &layout {
            require_scaled_fit(print, layout)?;
        }
        Ok(Self {
            spec,
            cards,
            tokens,
            layout,
            pieces,
            has_own_backs: game.has_own_backs(),
        })
    }

    /// How many pieces a full sheet holds.
    pub fn per_sheet(&self) -> u128 {
        self.layout
            .as_ref()
            .map_or(1, |layout| layout.slots() as u128)
    }

    /// How many sheets there are. Copies share sheets.
    pub fn sheets(&self) -> u128 {
        self.pieces.div_ceil(self.per_sheet())
    }

    /// The cards and tokens of one copy.
    pub fn pieces_in_a_copy(&self) -> u128 {
        self.cards.len() + self.tokens
    }

    /// The size of every page: the paper, or one card with its bleed.
    pub fn page_size(&self) -> Size {
        let print = &self.spec.print;
        match &self.layout {
            Some(layout) => layout.paper,
            None => print.card_size + Size::new(2.0, 2.0) * print.bleed,
        }
    }

    /// What lies on a sheet, slot by slot, each with its copy's position among those that are printed.
    /// Both that and the sheet count from 0.
    pub fn on_sheet(&self, sheet: u128) -> impl Iterator<Item = (Piece, usize)> {
        let first = sheet * self.per_sheet();
        let cards = self.cards.len();
        let per_copy = self.pieces_in_a_copy();
        (first..self.pieces.min(first + self.per_sheet())).map(move |index| {
            let position = index % per_copy;
            let piece = match position.checked_sub(cards) {
                Some(token) => Piece::Token(token as u8),
                None => Piece::Card(self.cards.nth(position)),
            };
            (piece, (index / per_copy) as usize)
        })
    }

    /// The pages of each sheet.
    pub fn sides(&self) -> &'static [Side] {
        let print = &self.spec.print;
        let has_back_page = print.backs.is_duplex() || print.per_card && print.backs == Backs::Fold;
        match print.side {
            Side::Both if has_back_page && print.has_backs_first() => &[Side::Back, Side::Front],
            Side::Both if has_back_page => &[Side::Front, Side::Back],
            Side::Back => &[Side::Back],
            _ => &[Side::Front],
        }
    }

    /// A bookmark where each copy first shows in a PDF of these sheets, if there are several copies.
    /// Each is a page, counted from 0, and a name.
    pub fn bookmarks(&self, sheets: impl Iterator<Item = u128>) -> Vec<(usize, String)> {
        let mut bookmarks = Vec::new();
        if self.spec.print.decks().len() == 1 {
            return bookmarks;
        }
        let mut marked = BTreeSet::new();
        for (position, sheet) in sheets.enumerate() {
            let first = sheet * self.per_sheet();
            let last = self.pieces.min(first + self.per_sheet()) - 1;
            for copy in first / self.pieces_in_a_copy()..=last / self.pieces_in_a_copy() {
                if marked.insert(copy) {
                    let name = say!(
                        self.spec.words,
                        "sheets-deck",
                        letter = letters(copy as usize)
                    );
                    bookmarks.push((position * self.sides().len(), name));
                }
            }
        }
        bookmarks
    }

    /// Whether its files in this format are a deck for Tabletop Simulator.
    pub fn is_for_tabletop(&self, format: Format) -> bool {
        let print = &self.spec.print;
        print.preset == Preset::Tts && print.per_card && format.has_pixels()
    }
}

/// The tokens of one copy: one for each of the game's objects, if they are asked for.
pub fn tokens(spec: &Spec, game: &dyn Game) -> Result<u128> {
    if !spec.print.tokens {
        return Ok(0);
    }
    let objects = game.objects(&spec.words);
    if objects.is_empty() {
        return Err(error!("no-objects-for-tokens").at(&spec.print.place(&["tokens"])));
    }
    Ok(objects.len() as u128)
}

/// Refuses to print one side of sheets that have only one.
fn require_side(print: &Print) -> Result<()> {
    let has_side = match print.side {
        Side::Both => true,
        Side::Front => print.backs != Backs::Fold,
        Side::Back => print.backs.is_duplex(),
    };
    if has_side {
        return Ok(());
    }
    Err(error!("sheets-have-one-side").at(&print.place(&["side"])))
}

/// Refuses a printer's correction that pushes cards off the paper.
fn require_scaled_fit(print: &Print, layout: &Layout) -> Result<()> {
    let needed = layout.extent().size();
    if needed.width * print.scale_x > layout.paper.width + 1e-6
        || needed.height * print.scale_y > layout.paper.height + 1e-6
    {
        return Err(error!("scaled-off-the-page").at(&print.place(&["scale_x", "scale_y"])));
    }
    Ok(())
}
