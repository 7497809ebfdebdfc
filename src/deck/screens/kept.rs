//! A deck that keeps its art. After each change the web page asks several things of one deck.

use std::cell::OnceCell;

use crate::{card::Art, deck::Deck, diagnostic::Result};

type LazyArt<'a> = OnceCell<Result<Art<'a>>>;

self_cell::self_cell!(
    struct WithArt {
        owner: Deck,
        #[not_covariant]
        dependent: LazyArt,
    }
);

/// A deck whose art is made once, when it is first needed.
pub struct KeptDeck(WithArt);

impl KeptDeck {
    /// Keeps a deck, which can then no longer be changed.
    pub fn new(deck: Deck) -> Self {
        Self(WithArt::new(deck, |_| OnceCell::new()))
    }

    /// The deck.
    pub fn deck(&self) -> &Deck {
        self.0.borrow_owner()
    }

    pub(super) fn art(&self) -> Result<&Art<'_>> {
        self.0.with_dependent(|deck, art| {
            let art = art.get_or_init(|| deck.art());
            art.as_ref().map_err(Clone::clone)
        })
    }
}
