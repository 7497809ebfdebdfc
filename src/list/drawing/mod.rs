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
    card::{
        Comparison,
        assets::{Assets, MOST_AT_ONCE},
    },
    diagnostic::Result,
    scene::Rgb,
    spec::Text,
    threads,
};

/// Every form, by row. A row that is not shown has none.
/// If the spec asks for names, `name` gives a picture's from its row and its form.
pub fn draw(
    assets: &Assets,
    sides: &Sides,
    inks: &[Rgb],
    name: impl Fn(usize, usize) -> Text,
) -> Result<Vec<Vec<Drawn>>> {
    let mut drawn = Vec::from_iter(sides.rows.iter().map(|_| Vec::new()));
    for (index, row) in sides.rows.iter().enumerate() {
        if !sides.is_shown[index] {
            continue;
        }
        for (position, form) in row.forms.iter().enumerate() {
            drawn[index].push(match sides.picture(form) {
                Some(it) if sides.has_names => {
                    Drawn::named(assets, it, &name(index, position), inks)?
                }
                Some(it) => Drawn::picture(it, inks),
                None => Drawn::word(assets, &form.text, inks)?,
            });
        }
    }
    Ok(drawn)
}

/// Stands each form on feet that can be taken for something else when it is turned, and says if any is.
/// Its twin may be in any row, so those that are not shown are looked at too.
pub fn add_feet(
    assets: &Assets,
    sides: &Sides,
    inks: &[Rgb],
    drawn: &mut [Vec<Drawn>],
) -> Result<bool> {
    let (mut word_places, mut words) = (Vec::new(), Vec::new());
    let mut shape_places = Vec::new();
    for (index, row) in sides.rows.iter().enumerate() {
        for (position, form) in row.forms.iter().enumerate() {
            if !form.is_picture {
                word_places.push((index, position));
                words.push(form.text.value.as_str());
            }
            if form.is_a_shape() && !(form.is_picture && sides.has_names) {
                shape_places.push((index, position));
            }
        }
    }
    if !shape_places.iter().any(|&(row, _)| sides.is_shown[row]) {
        shape_places.clear();
    }
    let wheels = threads::map(&shape_places, MOST_AT_ONCE, |&(row, position)| {
        let form = &sides.rows[row].forms[position];
        let wheels = match drawn[row].get(position) {
            Some(shown) => turns::wheels(shown),
            None if !form.is_picture => turns::wheels(&Drawn::word(assets, &form.text, inks)?),
            None => {
                let picture = assets.passing_picture(&form.text, sides.across)?;
                turns::wheels(&Drawn::picture(&picture, inks))
            }
        };
        Ok((row, wheels?))
    })?;
    let has_twin = turns::with_a_twin(&wheels, &sides.is_shown);
    let shapes = shape_places.into_iter().zip(has_twin);
    let words = word_places.into_iter().zip(upside_down::ambiguous(&words));
    let in_need: BTreeSet<_> = shapes
        .chain(words)
        .filter(|&((row, _), is)| is && sides.is_shown[row])
        .collect();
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
