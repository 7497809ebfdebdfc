//! A workbook's numbers as text. ssfmt knows Excel's formats.

use std::{collections::HashMap, sync::OnceLock};

use ssfmt::{DateSystem, FormatOptions, Locale, NumberFormat};

use super::contents::Oddity;
use crate::{
    language::{Words, say},
    locales::LANGUAGES,
};

/// The code of format 14, which is the short date of whichever computer shows it.
pub const LOCAL_DATE: &str = "mm-dd-yy";
/// The format that shows nothing of any value.
const INVISIBLE: &str = ";;;";
const ISO_DATE: &str = "yyyy-mm-dd";
/// A longer code is no format.
const LONGEST_CODE: usize = 255;
/// Beyond the year 9999 a number is no date.
const LAST_DAY: f64 = 2_958_466.0;

/// A cell's text, and how it is more than that.
pub type Shown = (String, Option<Oddity>);

/// How to spell numbers.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Spelling {
    /// A whole number has all its digits and nothing else, as a card's number must.
    Plain,
    /// As a spreadsheet shows them in the language at this position of [`LANGUAGES`].
    Shown(usize),
}

/// Spells the numbers of one workbook.
pub struct Numbers {
    /// How.
    pub spelling: Spelling,
    /// Whether its days count from 1904.
    pub is_1904: bool,
    /// The formats so far, by their codes.
    formats: HashMap<String, Option<NumberFormat>>,
}

impl Numbers {
    /// For days that count from 1900.
    pub fn new(spelling: Spelling) -> Self {
        Self {
            spelling,
            is_1904: false,
            formats: HashMap::new(),
        }
    }

    /// A number in the format with this code.
    pub fn number(&mut self, value: f64, code: &str) -> Shown {
        if code == INVISIBLE {
            return Shown::default();
        }
        let language = match self.spelling {
            Spelling::Plain => 0,
            Spelling::Shown(language) => language,
        };
        let own = country(language);
        let general = || {
            let text = ssfmt::format_default(value, "General").unwrap_or_default();
            text.replace('.', &own.decimal_separator.to_string())
        };
        if self.spelling == Spelling::Plain
            && value.fract() == 0.0
            && !code.contains(['%', 'y', 'd', 'h'])
        {
            return (value.to_string(), None);
        }
        if code.eq_ignore_ascii_case("general") || code == "@" {
            return (general(), None);
        }
        let is_doubtful =
            code == LOCAL_DATE && own.short_date == ISO_DATE || is_rough_fraction(value, code);
        let code = if code == LOCAL_DATE {
            &own.short_date
        } else {
            code
        };
        let mut options = FormatOptions {
            locale: named_country(code).unwrap_or(own).dates.clone(),
            date_system: if self.is_1904 {
                DateSystem::Date1904
            } else {
                DateSystem::Date1900
            },
        };
        let is_shown = |format: &&NumberFormat| {
            value.is_finite() && (!format.is_date_format() || (0.0..LAST_DAY).contains(&value))
        };
        let Some(format) = self.format(code).filter(is_shown) else {
            return (general(), Some(Oddity::Respelt));
        };
        // ssfmt would replace the points in a date too.
        if !format.is_date_format() {
            options.locale.decimal_separator = own.decimal_separator;
            options.locale.thousands_separator = own.thousands_separator;
        }
        // A spreadsheet rounds the 15 digits that it shows, so 1.005 is a half and goes up.
        let nudge = if value.fract() == 0.0 {
            0.0
        } else {
            4.0 * f64::EPSILON
        };
        let text = format.format(value * (1.0 + nudge), &options);
        let mut text = Vec::from_iter(text.split_ascii_whitespace()).join(" ");
        if text.contains('0') && !text.contains(|it| ('1'..='9').contains(&it)) {
            text = text.replacen('-', "", 1);
        }
        (text, is_doubtful.then_some(Oddity::Respelt))
    }

    /// Text in the format with this code, which may add to it or hide it.
    pub fn text(&mut self, text: String, code: &str) -> Shown {
        let format = (code.matches(';').count() == 3 || code.contains('@') && code != "@")
            .then(|| self.format(code));
        match format.flatten() {
            _ if code == INVISIBLE => (String::new(), None),
            Some(format) => (
                format
                    .format_text(&text, &FormatOptions::default())
                    .trim()
                    .into(),
                None,
            ),
            None => (text, None),
        }
    }

    fn format(&mut self, code: &str) -> Option<&NumberFormat> {
        let parse = || {
            NumberFormat::parse(code)
                .ok()
                .filter(|_| code.len() <= LONGEST_CODE)
        };
        self.formats
            .entry(code.to_owned())
            .or_insert_with(parse)
            .as_ref()
    }
}

/// Whether a code such as `?/?` has too few digits for the value. Programs then differ: 0.1 is 0 or 1/9.
fn is_rough_fraction(value: f64, code: &str) -> bool {
    let Some((_, below)) = code.split_once("?/?") else {
        return false;
    };
    let digits = 1 + below
        .bytes()
        .take_while(|&byte| byte == b'?')
        .take(2)
        .count() as u32;
    let is_whole = |times: f64| (times - times.round()).abs() < 1e-9;
    !(1..10_u32.pow(digits)).any(|denominator| is_whole(value * f64::from(denominator)))
}

/// `TRUE` or `FALSE`.
pub fn truth(is_true: bool) -> Shown {
    (is_true.to_string().to_uppercase(), None)
}

/// How spreadsheets spell things in one language.
struct Country {
    decimal_separator: char,
    thousands_separator: char,
    /// The names of months and days.
    dates: Locale,
    short_date: String,
    /// How its number in Windows ends, in hexadecimal.
    id: String,
}

fn country(language: usize) -> &'static Country {
    static KNOWN: [OnceLock<Country>; LANGUAGES.len()] =
        [const { OnceLock::new() }; LANGUAGES.len()];
    KNOWN[language].get_or_init(|| {
        let (words, typed) = (Words::built_in(language), LANGUAGES[language].typed());
        let said = |id| typed.find(id, &[]).unwrap_or_default();
        let names = |id| Vec::from_iter(said(id).leak().split(' '));
        let sign = |text: String| text.chars().next().unwrap_or(' ');
        Country {
            decimal_separator: sign(say!(words, "decimal-separator")),
            thousands_separator: sign(say!(words, "thousands-separator")),
            dates: Locale {
                month_names_full: names("sheet-months").try_into().expect("there are twelve"),
                month_names_short: names("sheet-short-months")
                    .try_into()
                    .expect("there are twelve"),
                day_names_full: names("sheet-days").try_into().expect("there are seven"),
                day_names_short: names("sheet-short-days")
                    .try_into()
                    .expect("there are seven"),
                ..Locale::en_us()
            },
            short_date: said("sheet-short-date"),
            id: said("sheet-language-id"),
        }
    })
}

/// The language that a code names for its months and days, as in `[$-407]mmmm`.
fn named_country(code: &str) -> Option<&'static Country> {
    let (id, _) = code.split_once("[$-")?.1.split_once(']')?;
    let mut countries = (0..LANGUAGES.len()).map(country);
    countries.find(|country| id.to_uppercase().ends_with(&country.id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_what_a_spreadsheet_shows() {
        for (language, value, code, shown) in [
            (0, 1.0 / 3.0, "# ?/?", "1/3"),
            (0, 2.75, "# ??/??", "2 3/4"),
            (0, 1.5, "\"£\"#,##0.00", "£1.50"),
            (0, 0.145, "0%", "15%"),
            (0, 0.285, "0%", "29%"),
            (0, 0.575, "0%", "58%"),
            (0, 1.005, "0.00", "1.01"),
            (0, -0.001, "0.00", "0.00"),
            (0, 2.0 / 3.0, "General", "0.666666667"),
            (0, 0.1 + 0.2, "General", "0.3"),
            (0, 1e21, "General", "1E+21"),
            (0, 7.0, "000", "007"),
            (0, 7.0, ";;;", ""),
            (0, 45720.0, "d-mmm-yy", "4-Mar-25"),
            (0, 45720.0, LOCAL_DATE, "2025-03-04"),
            (0, 0.395_833_333_333_333_3, "h:mm", "9:30"),
            (1, 0.5, "General", "0,5"),
            (1, 1234.5, "_-* #,##0.00\\ \"€\"_-", "1.234,50 €"),
            (1, 2.5, "#,##0.00\\ [$€-407]", "2,50 €"),
            (1, 45720.0, LOCAL_DATE, "04.03.2025"),
            (1, 45720.0, "dddd, d. mmmm", "Dienstag, 4. März"),
            (1, 45720.0, "[$-40C]d mmmm", "4 mars"),
        ] {
            let found = Numbers::new(Spelling::Shown(language))
                .number(value, code)
                .0;
            assert_eq!(found, shown, "{value} as {code}");
        }
    }

    #[test]
    fn what_computers_spell_differently_is_marked() {
        let is_marked = |value, code| {
            Numbers::new(Spelling::Shown(0))
                .number(value, code)
                .1
                .is_some()
        };
        assert!(
            is_marked(45720.0, LOCAL_DATE) && is_marked(0.1, "# ?/?") && is_marked(-1.0, "d-mmm")
        );
        assert!(!is_marked(45720.0, "d/m/yyyy") && !is_marked(0.1, "# ??/??"));
    }

    #[test]
    fn every_language_has_its_months() {
        for language in 0..LANGUAGES.len() {
            let month = Numbers::new(Spelling::Shown(language))
                .number(45720.0, "mmmm")
                .0;
            assert!(month.to_lowercase().starts_with(['m', 'м']), "{month}");
        }
    }
}
