//! Warnings about print options that were set, and that other options leave with no effect.

use kurbo::Vec2;

use crate::{
    diagnostic::{Message, Warning, message, warning},
    spec::{Backs, CardShape, Color, Format, Marks, Preset, Print},
};

/// The options that are about a sheet of several cards.
const OF_A_SHEET: [&str; 12] = [
    "paper",
    "margin",
    "margin_top",
    "margin_right",
    "margin_bottom",
    "margin_left",
    "gap",
    "marks",
    "offset_x",
    "offset_y",
    "scale_x",
    "scale_y",
];

/// Those that the arrangement of the cards leaves unused.
pub fn on_sheets(print: &Print) -> Vec<Warning> {
    let mut warnings = Vec::new();
    if print.per_card {
        let mut keys = OF_A_SHEET.to_vec();
        // A card keeps its circle or its round corners, unless they are turned off.
        if !print.are_plain_rectangles() && print.marks == Marks::None {
            keys.retain(|&key| key != "marks");
        }
        warnings.extend(unused(print, &keys, message!("with-one-card-to-a-page")));
    }
    if print.back_offset() != Vec2::ZERO && (print.per_card || !print.backs.is_duplex()) {
        let place = print.place(&["back_offset_x", "back_offset_y"]);
        warnings.push(warning!("back-offsets-unused").at(&place));
    }
    if print.shape != CardShape::Rectangle {
        let when = if print.is_round() {
            message!("on-round-cards")
        } else {
            message!("on-triangles")
        };
        warnings.extend(unused(print, &["corner_radius"], when));
    } else if print.per_card && print.bleed > 0.0 {
        let when = message!("on-single-cards-with-bleed");
        warnings.extend(unused(print, &["corner_radius"], when));
    }
    if print.color == Color::Rgb {
        warnings.extend(unused(print, &["icc"], message!("unless-cmyk")));
    }
    if print.preset != Preset::Tts {
        warnings.extend(unused(
            print,
            &["tts_folder"],
            message!("unless-for-tabletop"),
        ));
    }
    // A spec may give its back a style, as it gives it a colour, and print no backs today.
    if print.backs == Backs::None && print.is_set_by_caller("back_style") {
        warnings.extend(unused(
            print,
            &["back_style"],
            message!("unless-backs-are-printed"),
        ));
    }
    warnings
}

/// Those that files in this format leave unused.
pub fn in_format(print: &Print, format: Format) -> Option<Warning> {
    let mut keys = Vec::new();
    // PDF/X makes pixels of what is see-through.
    let may_flatten = format == Format::Pdf && print.asks_for_pdf_x();
    if !format.has_pixels() && !may_flatten {
        keys.push("dpi");
    }
    if format != Format::Pdf {
        keys.extend(["reverse", "sheets_per_file", "color"]);
    }
    let format = format.extension().to_uppercase();
    unused(
        print,
        &keys,
        message!("in-files-of-format", format = format),
    )
}

/// Says that those of `keys` that were changed have no effect `when`.
fn unused(print: &Print, keys: &[&str], when: Message) -> Option<Warning> {
    let mut keys = keys.to_vec();
    keys.retain(|key| print.is_set(key) && print.is_changed(key));
    Some(no_effect(keys.iter().copied(), when)?.at(&print.place(&keys)))
}

/// Says that these options, if there are any, have no effect. The phrase `when` ends the sentence.
pub fn no_effect<'a>(keys: impl Iterator<Item = &'a str>, when: Message) -> Option<Warning> {
    let names: Vec<_> = keys
        .map(|key| message!("print-option-name", key = key))
        .collect();
    let count = names.len();
    let keys = with_commas(names)?;
    Some(warning!(
        "print-options-unused",
        keys = keys,
        count = count,
        when = when
    ))
}

/// The phrases as one, if there are any.
pub fn with_commas(phrases: impl IntoIterator<Item = Message>) -> Option<Message> {
    let join = |first, second| message!("two-print-options", first = first, second = second);
    phrases.into_iter().reduce(join)
}
