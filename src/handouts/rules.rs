//! The rules, laid out from the blocks that the game gives.

use crate::{
    card::Art,
    diagnostic::Result,
    game::{Edition, Game, Rules, blocks::Blocks},
    language::say,
    scene::Page,
    text::Block,
};

/// The space between one part and the next.
const GAP: f64 = 3.5;
/// The page is set at the largest size between these that fits, in per cent.
const LARGEST_PERCENT: usize = 108;
const LEAST_PERCENT: usize = 72;

/// The rules, on as few pages as legible text allows, and as large as fits on those.
pub fn pages(art: &Art, game: &dyn Game, rules: &dyn Rules, edition: Edition) -> Result<Vec<Page>> {
    let paper = edition.spec.print.paper;
    let setter = super::typesetter(art, game, paper)?;
    let title = say!(edition.words, "rules-title", title = edition.title());
    let page = rules.page(edition)?;
    let mut narrowed = super::typesetter(art, game, paper)?;
    let mut blocks_at = |width: f64| {
        narrowed.width = width;
        let setter = &narrowed;
        let mut blocks = page(&Blocks { art, setter });
        blocks.retain(|block| block.size.height > 0.0);
        blocks
    };
    let mut legible = Vec::new();
    // Smaller type is set in longer lines, so that it still fills the page's width.
    for percent in (LEAST_PERCENT..=LARGEST_PERCENT).rev().step_by(4) {
        let scale = percent as f64 / 100.0;
        let blocks = blocks_at(setter.width / scale).into_iter();
        let blocks: Vec<Block> = blocks.map(|block| block.scaled(scale)).collect();
        let height: f64 = blocks.iter().map(|block| block.size.height).sum();
        // The room that is left over goes between the parts.
        let gap = (setter.height_below(&title, 0.0) - height) / blocks.len() as f64;
        let pages = setter.pages(&title, blocks, gap.clamp(0.8 * GAP, 1.8 * GAP));
        if !pages.iter().all(Page::is_legible) {
            continue;
        }
        if pages.len() == 1 {
            return Ok(pages);
        }
        legible.push(pages);
    }
    let unscaled = setter.pages(&title, blocks_at(setter.width), GAP);
    match legible.into_iter().min_by_key(Vec::len) {
        Some(fewest) if fewest.len() < unscaled.len() => Ok(fewest),
        _ => Ok(unscaled),
    }
}
