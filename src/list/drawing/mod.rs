//! A list's forms as drawings: upright in a room, or to be packed on cards that lie any way up.

mod drawn;
mod feet;
mod inks;
mod sides;
mod turns;
mod upside_down;

use std::collections::BTreeSet;

pub use drawn::Drawn;
pub use inks::Inks;
pub use sides::{EASY_TEXT, Sides, fitted_word};

use super::row::Row;
use crate::{
    card::{Comparison, assets::Assets},
    diagnostic::Result,
    scene::Rgb,
    spec::Text,
};

/// Every form, by row. If the spec asks for names, `name` gives a picture's from its row and its form.
pub fn draw(
    assets: &Assets,
    sides: &Sides,
    inks: &[Rgb],
    name: impl Fn(usize, usize) -> Text,
) -> Result<Vec<Vec<Drawn>>> {
    let mut drawn = Vec::new();
    for (index, row) in sides.rows.iter().enumerate() {
        let mut forms = Vec::new();
        for (position, form) in row.forms.iter().enumerate() {
            forms.push(match sides.picture(form) {
                Some(it) if sides.has_names => {
                    Drawn::named(assets, it, &name(index, position), inks)?
                }
                Some(it) => Drawn::picture(it, inks),
                None => Drawn::word(assets, &form.text, inks)?,
            });
        }
        drawn.push(forms);
    }
    Ok(drawn)
}

/// Stands each form on feet that can be taken for something else when it is turned, and says if any is.
pub fn add_feet(assets: &Assets, rows: &[Row], drawn: &mut [Vec<Drawn>]) -> Result<bool> {
    let (mut word_places, mut words) = (Vec::new(), Vec::new());
    let (mut shape_places, mut shapes) = (Vec::new(), Vec::new());
    for (index, (row, forms)) in rows.iter().zip(&*drawn).enumerate() {
        for (position, (form, drawn)) in row.forms.iter().zip(forms).enumerate() {
            if !form.is_picture {
                word_places.push((index, position));
                words.push(form.text.value.as_str());
            }
            if form.is_a_shape() && !drawn.shows_its_foot {
                shape_places.push((index, position));
                shapes.push((index, &drawn.specimen));
            }
        }
    }
    let shapes = shape_places.into_iter().zip(turns::with_a_twin(&shapes)?);
    let words = word_places.into_iter().zip(upside_down::ambiguous(&words));
    let in_need: BTreeSet<_> = shapes.chain(words).filter(|&(_, is)| is).collect();
    let feet = feet::drawn(assets);
    for &((row, form), _) in &in_need {
        drawn[row][form] = drawn[row][form].on_feet(&feet);
    }
    Ok(!in_need.is_empty())
}

/// What a player must tell apart: each shape from all others, and each word from the ground.
pub fn comparisons(rows: &[Row], drawn: &[Vec<Drawn>], inks: &Inks) -> Vec<Comparison> {
    let mut comparisons = Vec::new();
    let mut shapes = Vec::new();
    for (row, forms) in rows.iter().zip(drawn) {
        for (form, drawn) in row.forms.iter().zip(forms) {
            let items = vec![drawn.specimen.clone()];
            if form.is_a_shape() {
                shapes.push(((row.title(), items), drawn.shows_its_foot));
            } else if !inks.are_sure_to_show() {
                comparisons.push(Comparison::alone(format!("`{}`", row.title()), items));
            }
        }
    }
    comparisons.push(Comparison::symbols(shapes));
    comparisons
}
