//! Words that read as something else when a card is turned.

use std::collections::BTreeSet;

/// Characters that look the same upside down.
const SAME: &str = "018losxzHINOSXZ+-−–×÷=:/ ЖИНОФХжинофхΖΗΘΙΝΞΟΦΧθο";
/// Pairs that are each other upside down.
const HALF_TURNS: [[char; 2]; 9] = [
    ['6', '9'],
    ['b', 'q'],
    ['d', 'p'],
    ['n', 'u'],
    ['m', 'w'],
    ['M', 'W'],
    ['a', 'e'],
    ['<', '>'],
    ['(', ')'],
];
/// Pairs that are each other at some other turn.
const OTHER_TURNS: [[&str; 2]; 7] = [
    ["N", "Z"],
    ["H", "I"],
    ["C", "U"],
    ["+", "×"],
    ["+", "x"],
    ["Е", "Ш"],
    ["8", "∞"],
];

/// Whether `word` can be read as another of these `words`, or is a number that reads as another number.
pub fn is_ambiguous(word: &str, words: &BTreeSet<&str>) -> bool {
    let is_twin =
        |&[a, b]: &[&str; 2]| word == a && words.contains(b) || word == b && words.contains(a);
    if OTHER_TURNS.iter().any(is_twin) {
        return true;
    }
    let Some(turned) = word.chars().rev().map(turned).collect::<Option<String>>() else {
        return false;
    };
    let is_number = turned.bytes().all(|byte| byte.is_ascii_digit()) && !turned.starts_with('0');
    turned != word && (is_number || words.contains(turned.as_str()))
}

/// What a character is upside down, if it is one.
fn turned(character: char) -> Option<char> {
    let other = HALF_TURNS.iter().find_map(|&[a, b]| match character {
        _ if character == a => Some(b),
        _ if character == b => Some(a),
        _ => None,
    });
    other.or(SAME.contains(character).then_some(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_words_that_turn_into_another_are_ambiguous() {
        let words = "6 18 69 10 25 n u d dog MOM WOW 6×8 8×9 N Z pod bus";
        let words: BTreeSet<_> = words.split(' ').collect();
        let ambiguous: Vec<_> = words
            .iter()
            .copied()
            .filter(|word| is_ambiguous(word, &words))
            .collect();
        assert_eq!(ambiguous.join(" "), "18 6 6×8 8×9 MOM N WOW Z n u");
    }
}
