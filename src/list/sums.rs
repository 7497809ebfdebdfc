//! Rows whose forms have a value, such as `3×4` and `12`.

use crate::text::math;

/// What a form comes to, as text that is the same for the same value.
pub fn value(form: &str) -> Option<String> {
    // Ten digits hide the error in 0.1 + 0.2. Adding 0 makes −0 plain 0.
    math::value(form).map(|value| format!("{:.9e}", (value * 1e12).round() / 1e12 + 0.0))
}

/// Whether an equation asks for something: it has a gap, or a letter and is not true for every number.
pub fn is_to_be_solved(equation: &str) -> bool {
    let with_numbers = |side: &str| {
        let mut sum = String::new();
        for character in side.chars() {
            let follows_a_factor = sum.ends_with(|it: char| it.is_ascii_digit() || it == ')');
            if follows_a_factor && matches!(character, 'a'..='z' | '(') {
                sum.push('×');
            }
            match character {
                'a'..='z' => sum += &format!("(0.{}13)", u32::from(character)),
                _ => sum.push(character),
            }
        }
        math::value(&sum)
    };
    let is_always_true = equation.split_once('=').is_some_and(|(left, right)| {
        let sides = with_numbers(left).zip(with_numbers(right));
        sides.is_some_and(|(left, right)| (left - right).abs() < 1e-9)
    });
    math::has_unknown(equation) && !is_always_true
}

/// Whether two forms are one amount in two units, as `1 km` and `1000 m` are.
pub fn is_converted(one: &str, other: &str) -> bool {
    let amount = |form: &str| {
        let (number, unit) = form.trim().split_once(' ')?;
        let size = match unit {
            "mm" | "mg" | "ml" => 0.001,
            "cm" | "cl" => 0.01,
            "dm" | "dl" => 0.1,
            "m" | "g" | "l" | "s" => 1.0,
            "min" => 60.0,
            "km" | "kg" => 1000.0,
            "h" => 3600.0,
            _ => return None,
        };
        Some(math::value(number)? * size)
    };
    let amounts = amount(one).zip(amount(other));
    amounts.is_some_and(|(one, other)| (one - other).abs() < 1e-9)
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
        // `33%` is rounded too.
        let of_whole = if unit < 1.0 { 0.5 * unit } else { 0.0 };
        decimals.filter(is_plain).map_or(of_whole, |(_, after)| {
            0.5 * unit / 10_f64.powi(after.len() as i32)
        })
    };
    let (one, other) = (one.trim(), other.trim());
    let (left, right) = (math::value(one)?, math::value(other)?);
    Some((left - right).abs() <= slack(one).max(slack(other)) + 1e-9 * left.abs().max(1e-3))
}
