//! What the web page says of a deck, and what its form needs to know.

use kurbo::Size;

use super::Chosen;
use crate::{
    assets::Assets,
    error::Error,
    game::Setting,
    job::{self, Plan},
    report::{Record, Value, record},
    spec::size::paper_name,
};

/// The deck's figures, settings and warnings. It reads every picture, so as to find any fault.
pub(super) fn summary(chosen: &Chosen) -> Result<Record, Error> {
    let deck = chosen.deck;
    let art = deck.art()?;
    let plan = chosen.plan()?;
    let mut warnings = deck.warnings();
    warnings.extend_from_slice(chosen.warnings());
    warnings.extend(plan.warnings());
    warnings.extend(art.warnings());
    warnings.extend(art.back()?.warnings);
    let figures = deck.game.figures();
    let sets = match figures.get("sets") {
        Some(Value::Count(sets)) => Some(sets.to_string()),
        _ => None,
    };
    let settings = deck.game.settings().into_iter().map(Setting::record);
    let own = record! {
        "name" => deck.name(),
        "fileStem" => deck.spec.file_stem(),
        "title" => deck.spec.title.value.as_str(),
        "game" => deck.spec.game,
        "deckSize" => deck.card_count().to_string(),
        "sets" => sets,
        "hasObjects" => !deck.game.objects(&deck.spec.words).is_empty(),
        "hasMatches" => !art.symbol_outlines(1).is_empty(),
        "canShowNames" => art.assets.can_show_names(),
        "nextWholeDeck" => figures.get("next_whole_deck").cloned(),
        "warnings" => warnings,
        "settings" => Value::list(settings),
        "shapes" => Value::list(art.assets.names_used("shapes")),
        "backColor" => art.usual_back_color().to_string(),
        "colors" => colors(&art.assets)?,
    };
    Ok(own.and(paper(&plan)))
}

/// Each colour that the cards show: its name, and its `#rrggbb`.
fn colors(assets: &Assets) -> Result<Vec<Record>, Error> {
    let color = |name: &str| {
        let color = assets.color_of(&name.to_owned().into())?;
        Ok(record! { "name" => name, "color" => color.to_string() })
    };
    assets.names_used("colors").map(color).collect()
}

/// What the job takes, and how it could take less.
fn paper(plan: &Plan) -> Record {
    let print = &plan.spec.print;
    let millimetres = |size: Size| vec![size.width, size.height];
    let saving = plan.saving().map(|saving| {
        record! { "key" => saving.key, "value" => saving.value, "sheets" => saving.sheets.to_string() }
    });
    record! {
        "cards" => plan.cards.len().to_string(),
        "copies" => print.copies as usize,
        "sheets" => plan.sheets().to_string(),
        "sides" => plan.sides().len(),
        "dpi" => print.dpi as usize,
        "paper" => plan.layout.as_ref().map(|_| paper_name(print.paper)),
        "cardSize" => millimetres(print.card_size),
        "isRound" => print.is_round,
        "pageSize" => millimetres(plan.page_size()),
        "advice" => job::advice(print).plain(),
        "saving" => saving,
    }
}
