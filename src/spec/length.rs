//! Lengths and sizes as people type them, in millimetres.

use kurbo::Size;

use super::option::Limits;
use crate::{
    error::{Error, Result},
    report::{decimal, suggest},
};

/// An inch, in millimetres.
pub const INCH: f64 = 25.4;
/// A printer's point, in millimetres.
pub const POINT: f64 = INCH / 72.0;

/// Each unit's spellings, with its length in millimetres.
const UNITS: [(&str, f64); 7] = [
    ("mm", 1.0),
    ("cm", 10.0),
    ("in", INCH),
    ("inch", INCH),
    ("inches", INCH),
    ("\"", INCH),
    ("pt", POINT),
];

/// The papers that have names.
pub const PAPERS: [(&str, Size); 6] = [
    ("a4", Size::new(210.0, 297.0)),
    ("letter", inches(8.5, 11.0)),
    ("legal", inches(8.5, 14.0)),
    ("a3", Size::new(297.0, 420.0)),
    ("a5", Size::new(148.0, 210.0)),
    ("tabloid", inches(11.0, 17.0)),
];

/// The card sizes that have names.
pub const CARDS: [(&str, Size); 5] = [
    ("poker", inches(2.5, 3.5)),
    ("bridge", inches(2.25, 3.5)),
    ("mini", inches(1.75, 2.5)),
    ("tarot", inches(2.75, 4.75)),
    ("square", inches(2.5, 2.5)),
];

const fn inches(width: f64, height: f64) -> Size {
    Size::new(width * INCH, height * INCH)
}

/// Reads a number with a decimal point or comma.
pub fn number(text: &str) -> Option<f64> {
    let plain = text.trim().replace(',', ".").replace('−', "-");
    plain.parse().ok().filter(|value: &f64| value.is_finite())
}

/// The text before the unit, and the unit in millimetres if there is one.
fn split_unit(text: &str) -> (&str, Option<f64>) {
    UNITS
        .iter()
        .find_map(|(name, mm)| Some((text.strip_suffix(name)?, Some(*mm))))
        .unwrap_or((text, None))
}

/// `digits` times `unit`. Errors quote `whole`, which is all that was typed.
fn in_millimetres(whole: &str, digits: &str, unit: Option<f64>) -> Result<f64> {
    let Some(value) = number(digits) else {
        return Err(Error::input(
            format!("`{whole}` is not a length"),
            "write a number with mm, cm, in or pt, such as 5mm",
        ));
    };
    match unit {
        Some(unit) => Ok(value * unit),
        None => Err(Error::input(
            format!("`{whole}` has no unit"),
            format!("add mm, cm, in or pt, as in \"{whole}mm\""),
        )),
    }
}

fn within(whole: &str, mm: f64, limits: &Limits) -> Result<f64> {
    let least = f64::from(*limits.start());
    let most = f64::from(*limits.end());
    if (least..=most).contains(&mm) {
        return Ok(mm);
    }
    Err(Error::input(
        format!("`{whole}` is outside the limits"),
        format!("keep it between {least}mm and {most}mm"),
    ))
}

/// Reads a length such as `5mm` or `0,125 in`.
pub fn length(text: &str, limits: &Limits) -> Result<f64> {
    let text = text.trim().to_lowercase();
    let (digits, unit) = split_unit(&text);
    within(&text, in_millimetres(&text, digits, unit)?, limits)
}

/// Reads one of `names`, or two sides such as `63x88mm`.
pub fn size(text: &str, names: &[(&str, Size)], limits: &Limits) -> Result<Size> {
    let text = text.trim().to_lowercase();
    if let Some((_, size)) = names.iter().find(|(name, _)| *name == text) {
        return Ok(*size);
    }
    let sides = text.split_once(['x', '×', '*']);
    let Some((width, height)) = sides.filter(|_| text.contains(|c: char| c.is_ascii_digit()))
    else {
        let names = suggest(&text, names.iter().map(|(name, _)| *name));
        return Err(Error::input(
            format!("`{text}` is not a size"),
            format!("{names}; or two sides with their unit, such as 63x88mm"),
        ));
    };
    let (width, width_unit) = split_unit(width.trim());
    let (height, unit) = split_unit(height.trim());
    let side = |digits, unit| within(&text, in_millimetres(&text, digits, unit)?, limits);
    Ok(Size::new(
        side(width, width_unit.or(unit))?,
        side(height, unit)?,
    ))
}

/// A size for people: `63.5×88.9 mm`.
pub fn describe(size: Size) -> String {
    format!("{}×{} mm", decimal(size.width), decimal(size.height))
}

/// A paper for people: `A4`, `Letter`, or its measurements.
pub fn paper_name(size: Size) -> String {
    match PAPERS.iter().find(|(_, known)| *known == size) {
        Some((name, _)) => name[..1].to_uppercase() + &name[1..],
        None => describe(size),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const ANY: &Limits = &(0..=1000);

    #[test]
    fn spellings_agree() {
        for text in ["63x88mm", "63 x 88 mm", "63×88MM", "6,3cm X 88mm"] {
            assert_eq!(size(text, &CARDS, ANY).unwrap(), Size::new(63.0, 88.0));
        }
        assert_eq!(size("2.5x3.5in", &CARDS, ANY).unwrap(), CARDS[0].1);
        assert_eq!(length("3,5mm", ANY).unwrap(), 3.5);
        assert_eq!(length(" 72 pt", ANY).unwrap(), INCH);
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["5", "NaNmm", "infmm", "-1mm", "1e9mm", "mm", "", "5px"] {
            assert!(length(text, ANY).is_err(), "{text}");
        }
        assert!(length("5", ANY).unwrap_err().to_string().contains("unit"));
    }
}
