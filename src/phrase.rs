//! Numbers, letters and lists as text.

/// What may stand between thousands. A point may not: `2.500` could be two and a half.
const THOUSANDS: [char; 6] = [',', ' ', '\u{A0}', '\u{202F}', '\'', '_'];

/// A number with commas between its thousands: `907,200`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Reads a whole number, such as `1000` or `1,000`.
pub fn ungrouped(text: &str) -> Option<u64> {
    let groups: Vec<_> = text.trim().split(THOUSANDS).collect();
    let (first, rest) = groups.split_first()?;
    let is_grouped = (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && rest.iter().all(|group| group.len() == 3);
    if rest.is_empty() || is_grouped {
        groups.concat().parse().ok()
    } else {
        None
    }
}

/// A number and its noun: `1 card`, `2 cards`.
pub fn counted(number: u128, noun: &str) -> String {
    let ending = if number == 1 { "" } else { "s" };
    format!("{} {noun}{ending}", grouped(number))
}

/// The parts as text, with `separator` between them.
pub fn joined<T: ToString>(parts: impl IntoIterator<Item = T>, separator: &str) -> String {
    let parts: Vec<_> = parts.into_iter().map(|part| part.to_string()).collect();
    parts.join(separator)
}

/// The first few names, quoted for a message.
pub fn first_few(names: impl ExactSizeIterator<Item: std::fmt::Display>) -> String {
    const MOST_NAMED: usize = 5;
    let more = if names.len() > MOST_NAMED {
        ", …"
    } else {
        ""
    };
    joined(names.take(MOST_NAMED).map(|it| format!("`{it}`")), ", ") + more
}

/// A length for people: at most two decimals.
pub fn decimal(value: f64) -> String {
    ((value * 100.0).round() / 100.0).to_string()
}

/// Whether `text` has letters that run from right to left.
pub fn has_right_to_left(text: &str) -> bool {
    use unicode_bidi::{BidiClass, bidi_class};
    !text.is_ascii()
        && (text.chars()).any(|it| matches!(bidi_class(it), BidiClass::R | BidiClass::AL))
}

/// `text` between the marks that keep its direction to itself, so that it can stand in any sentence.
pub fn isolated(text: &str) -> String {
    format!("\u{2068}{text}\u{2069}")
}

/// The known word that is most like `unknown`, if any is much like it.
pub fn nearest<'a>(unknown: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let unknown: String = unknown.to_lowercase().chars().take(40).collect();
    let likeness = |word: &str| strsim::jaro_winkler(&unknown, &word.to_lowercase());
    let scored = known.into_iter().map(|word| (likeness(word), word));
    let best = scored.reduce(|best, next| if next.0 > best.0 { next } else { best });
    best.filter(|&(score, _)| score > 0.7).map(|(_, word)| word)
}

/// `A` to `Z`, then `AA`: names for copies that cannot be taken for card numbers.
pub fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match index / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", letters(rest - 1)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thousands_are_read_only_in_threes() {
        for text in ["1000", " 1,000 ", "1 000", "1\u{202F}000", "1'000", "+1000"] {
            assert_eq!(ungrouped(text), Some(1000), "{text}");
        }
        for text in [
            "", ",", "1,5", "0,500", "1.000", "1000,000", "1,0000", "-1", "1,+00",
        ] {
            assert_eq!(ungrouped(text), None, "{text}");
        }
    }

    #[test]
    fn numbers_read_well() {
        assert_eq!(counted(1, "card"), "1 card");
        assert_eq!(counted(907_200, "card"), "907,200 cards");
        assert_eq!(grouped(1000), "1,000");
        assert_eq!([0, 25, 26, 702].map(letters), ["A", "Z", "AA", "AAA"]);
    }
}
