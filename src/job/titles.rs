//! What a picture's file calls itself, in a browser's tab and to a screen reader.

use super::{
    files::{Contents, Files},
    plan::{Piece, Plan},
};
use crate::{
    game::{Game, Number},
    language::say,
    spec::{Side, Spec},
};

/// The title of one side of a card. That of its face says what it shows.
pub fn card_title(spec: &Spec, game: &dyn Game, number: Number, side: Side) -> String {
    let id = match side {
        Side::Back => "sheets-title-card.back",
        _ => "sheets-title-card",
    };
    say!(
        spec.words,
        id,
        title = spec.job_title(),
        number = number.to_string(),
        shows = game.describe(number, spec)
    )
}

/// The title of the back that all cards share.
pub fn back_title(spec: &Spec) -> String {
    say!(spec.words, "sheets-title-back", title = spec.job_title())
}

/// The title of one of a build's files.
pub(super) fn file_title(plan: &Plan, game: &dyn Game, files: &Files, file: u128) -> String {
    let (spec, words) = (plan.spec, &plan.spec.words);
    let part = match files.contents(file) {
        Contents::Back(_) => return back_title(spec),
        Contents::Page(sheet, side) => match plan.on_sheet(sheet).next() {
            Some((Piece::Card(number), _)) if files.are_single_cards() => {
                return card_title(spec, game, number, side);
            }
            Some((Piece::Token(object), _)) if files.are_single_cards() => {
                game.objects(words).swap_remove(object.into())
            }
            _ => {
                let (number, all) = ((sheet + 1).to_string(), plan.sheets().to_string());
                say!(words, "sheets-number", number = number, all = all)
            }
        },
        _ => return spec.job_title(),
    };
    say!(
        words,
        "sheets-title-part",
        title = spec.job_title(),
        part = part
    )
}
