//! Rows whose forms have a value, such as `3×4` and `12`.

use crate::text::math;

/// What a form comes to, as text that is the same for the same value.
pub fn value(form: &str) -> Option<String> {
    // Ten digits hide the error in 0.1 + 0.2. Adding 0 makes −0 plain 0.
    math::value(form).map(|value| format!("{:.9e}", (value * 1e12).round() / 1e12 + 0.0))
}

/// Whether two forms have the same value, if each has one. A decimal may be rounded, as `0.33` is.
pub fn is_true(one: &str, other: &str) -> Option<bool> {
    let slack = |form: &str| {
        let unit = if form.ends_with('%') { 0.01 } else { 1.0 };
        let decimals = form
            .trim_end_matches(['%', ' '])
            .split_once(['.', ','])
            .filter(|(_, after)| after.len() > 1 || unit < 1.0);
        let is_plain =
            |(before, after): &(&str, &str)| format!("{before}{after}").parse::<i64>().is_ok();
        decimals.filter(is_plain).map_or(0.0, |(_, after)| {
            0.5 * unit / 10_f64.powi(after.len() as i32)
        })
    };
    let (one, other) = (one.trim(), other.trim());
    let (left, right) = (math::value(one)?, math::value(other)?);
    Some((left - right).abs() <= slack(one).max(slack(other)) + 1e-9 * left.abs().max(1e-3))
}
