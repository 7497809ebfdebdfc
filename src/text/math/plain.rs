//! Arithmetic that is typed plainly, such as `3/4` or `x^2`: how it is printed, and what it comes to.

use super::{
    dollars,
    tokens::{FRACTION, Kind, Token, tokens},
};

const RELATIONS: &str = "=<>≤≥≠≈";

/// Whether `text` is only a number, a sum or an equation.
pub fn is_arithmetic(text: &str) -> bool {
    read(text).is_some()
}

/// Whether arithmetic has a gap or a variable. `I` and `V` are numerals, and `m` after a number is a unit.
pub fn has_unknown(text: &str) -> bool {
    let is_unknown = |token: &Token| match token.kind {
        Kind::Letters => !token.text.chars().all(|it| "IVXLCDM".contains(it)),
        Kind::Gap | Kind::Sign('?' | '□') => true,
        _ => false,
    };
    tokens(text).is_some_and(|tokens| tokens.iter().any(is_unknown))
}

/// Arithmetic as it is printed, if that is not as it was typed: as a formula if it has a fraction,
/// a power, a root or a variable, and else with proper signs.
pub fn printed(text: &str) -> Option<String> {
    let (tokens, whole) = read(text).filter(|_| !text.contains('\\'))?;
    if whole.needs_tex {
        return Some(format!("$${}$$", whole.tex));
    }
    let spelt = |token: &Token| match token.kind {
        Kind::Sign(sign) => format!("{}{sign}", if token.is_spaced { " " } else { "" }),
        _ => format!("{}{}", if token.is_spaced { " " } else { "" }, token.text),
    };
    Some(tokens.iter().map(spelt).collect()).filter(|printed| printed != text)
}

/// What a number or a sum comes to, if that is beyond doubt. It may be the simplest TeX.
pub fn value(text: &str) -> Option<f64> {
    let text = match &dollars::formulas(text)[..] {
        [formula] if formula.span.len() == text.len() => {
            let plain = formula
                .tex
                .replace(r"\dfrac", r"\frac")
                .replace(r"\tfrac", r"\frac");
            let bare = plain
                .replace(r"\left", "")
                .replace(r"\right", "")
                .replace("{,}", ",");
            bare.replace('{', "(").replace('}', ")")
        }
        _ => text.to_owned(),
    };
    read(&text)?.1.value.filter(|value| value.is_finite())
}

/// The tokens of `text` and all that they say, if it is arithmetic.
fn read(text: &str) -> Option<(Vec<Token<'_>>, Term)> {
    let tokens = tokens(text).filter(|tokens| !is_something_else(tokens))?;
    let mut reader = Reader(&tokens);
    let whole = reader.equation().filter(|_| reader.0.is_empty())?;
    Some((tokens, whole))
}

/// Whether these only look like arithmetic: `a/b`, `3D`, `9-to-5`, `1914-1918`, `2024/25` or `3:30`.
fn is_something_else(tokens: &[Token]) -> bool {
    let has = |signs: &str| {
        tokens
            .iter()
            .any(|it| matches!(it.kind, Kind::Sign(sign) if signs.contains(sign)))
    };
    let has_number = tokens
        .iter()
        .any(|it| matches!(it.kind, Kind::Number | Kind::Vulgar(..) | Kind::Raised(_)));
    let is_raised = has("^√") || tokens.iter().any(|it| matches!(it.kind, Kind::Raised(_)));
    let could_be_a_word = |token: &Token| match token.kind {
        Kind::Letters if token.text.len() > 1 || token.text.contains(char::is_uppercase) => {
            !has("=+") && !is_raised
        }
        Kind::Letters => !has("+−×·÷/(=<>≤≥≠≈") && !is_raised && !token.text.contains(['x', 'y']),
        _ => false,
    };
    if !(has_number || is_raised || has("π"))
        || tokens.iter().any(could_be_a_word)
        || tokens.windows(4).any(is_a_doubtful_power)
    {
        return true;
    }
    let [first, sign, second] = tokens else {
        return false;
    };
    let (Ok(left), Ok(right)) = (first.text.parse::<u32>(), second.text.parse::<u32>()) else {
        return false;
    };
    let is_year = (1000..2200).contains(&left);
    match sign.kind {
        _ if sign.is_spaced || second.is_spaced => false,
        Kind::Sign('−') => {
            left < right && sign.text != "−" || is_year && (left + 1) % 100 == right
        }
        Kind::Sign('/') => is_year && (left + 1) % 100 == right % 100,
        Kind::Sign(':') => left <= 24 && (10..60).contains(&right),
        _ => false,
    }
}

/// Whether it is unclear where a power ends, as in `8^1/3` and `e^2x`.
fn is_a_doubtful_power(tokens: &[Token]) -> bool {
    let [base, sign, power, next] = tokens else {
        return false;
    };
    let is_constant = base.kind == Kind::Number || base.text == "e";
    let goes_on = match next.kind {
        Kind::Sign('/') => is_constant || power.text == "1",
        Kind::Letters => is_constant,
        _ => false,
    };
    sign.kind == Kind::Sign('^') && power.kind == Kind::Number && !next.is_spaced && goes_on
}

/// A part of a sum.
#[derive(Default)]
struct Term {
    tex: String,
    /// The same without the brackets round all of it, if it has those.
    inner: Option<String>,
    value: Option<f64>,
    /// Whether a line of plain text could not show it as a textbook does.
    needs_tex: bool,
}

impl Term {
    fn new(tex: impl Into<String>, value: Option<f64>, needs_tex: bool) -> Self {
        Self {
            tex: tex.into(),
            inner: None,
            value,
            needs_tex,
        }
    }

    /// Its TeX, where a bar or its height stands in for brackets.
    fn bare(&self) -> &str {
        self.inner.as_ref().unwrap_or(&self.tex)
    }

    /// This, `sign` and `other` in a row, which come to what `join` gives.
    fn then(self, sign: &str, other: Self, join: fn(f64, f64) -> f64) -> Self {
        let value = self
            .value
            .zip(other.value)
            .map(|(left, right)| join(left, right));
        Self::new(
            format!("{}{sign}{}", self.tex, other.tex),
            value,
            self.needs_tex || other.needs_tex,
        )
    }

    fn over(self, below: Self) -> Self {
        let value = self
            .value
            .zip(below.value)
            .map(|(above, below)| above / below);
        Self::new(
            format!(r"\frac{{{}}}{{{}}}", self.bare(), below.bare()),
            value,
            true,
        )
    }
}

/// The tokens that are still to be read.
#[derive(Clone, Copy)]
struct Reader<'a>(&'a [Token<'a>]);

impl<'a> Reader<'a> {
    /// Takes the next token, if it is one of these signs.
    fn sign(&mut self, signs: &str) -> Option<char> {
        let (
            Token {
                kind: Kind::Sign(sign),
                ..
            },
            rest,
        ) = self.0.split_first()?
        else {
            return None;
        };
        signs.contains(*sign).then(|| self.0 = rest)?;
        Some(*sign)
    }

    /// Whether the next token is this sign, with no space on either side.
    fn has_tight(&self, sign: char) -> bool {
        matches!(self.0, [next, after, ..] if next.kind == Kind::Sign(sign) && !next.is_spaced && !after.is_spaced)
    }

    /// Sums with relations between them. A question may end in `=` or `= ?`, and keeps its value.
    fn equation(&mut self) -> Option<Term> {
        let mut whole = self.sum()?;
        while let Some(relation) = self.sign(RELATIONS) {
            let is_question = relation == '='
                && matches!(
                    self.0,
                    [] | [Token {
                        kind: Kind::Gap | Kind::Sign('?' | '□'),
                        ..
                    }]
                );
            let right = if self.0.is_empty() && is_question {
                Term::default()
            } else {
                self.sum()?
            };
            let value = whole.value.filter(|_| is_question);
            whole = Term {
                value,
                ..whole.then(&format!(" {relation} "), right, f64::max)
            };
        }
        Some(whole)
    }

    fn sum(&mut self) -> Option<Term> {
        let mut sum = self.term()?;
        while let Some(sign) = self.sign("+−±") {
            sum = match sign {
                '+' => sum.then("+", self.term()?, |a, b| a + b),
                '−' => sum.then("-", self.term()?, |a, b| a - b),
                _ => sum.then(r"\pm ", self.term()?, |_, _| f64::NAN),
            };
        }
        Some(sum)
    }

    fn term(&mut self) -> Option<Term> {
        let mut term = self.signed(Self::fraction)?;
        while let Some(sign) = self.sign("×·÷:/") {
            let join = if "×·".contains(sign) {
                |a, b| a * b
            } else {
                |a, b| a / b
            };
            let tex = match sign {
                '×' => r"\times ",
                '·' => r"\cdot ",
                '÷' => r"\div ",
                ':' => ":",
                _ => r"\mathbin{/}",
            };
            term = term.then(tex, self.signed(Self::fraction)?, join);
        }
        Some(term)
    }

    /// What `part` reads, after any sign.
    fn signed(&mut self, part: fn(&mut Self) -> Option<Term>) -> Option<Term> {
        let (tex, factor) = match self.sign("+−±") {
            Some('+') => ("+", 1.0),
            Some('−') => ("-", -1.0),
            Some(_) => (r"\pm ", f64::NAN),
            None => return part(self),
        };
        Some(Term::new(tex, Some(factor), false).then("", part(self)?, |a, b| a * b))
    }

    /// A product, a fraction or a mixed number, and any unit after it.
    fn fraction(&mut self) -> Option<Term> {
        let mut term = match self.0 {
            [whole, next, ..] if whole.kind == Kind::Number && self.is_fraction(next) => {
                let whole = self.atom()?;
                whole.then("", self.fraction()?, |a, b| a + b)
            }
            _ => self.product()?,
        };
        if self.has_tight('/') {
            self.sign("/");
            term = term.over(self.signed(Self::power)?);
            // `3/4/2025` is a date.
            if self.has_tight('/') {
                return None;
            }
            if self.starts_a_factor() {
                term = term.then("", self.product()?, |a, b| a * b);
            }
        }
        if self.0.first().is_some_and(|next| next.kind == Kind::Unit) {
            term = term.then(r"\,", self.power()?, f64::max);
        }
        Some(term)
    }

    /// Whether `second`, which follows a number, begins the fraction of a mixed number.
    fn is_fraction(&self, second: &Token) -> bool {
        match second.kind {
            Kind::Number => Self(&self.0[2..]).has_tight('/'),
            Kind::Vulgar(..) | Kind::Sign(FRACTION) => true,
            _ => false,
        }
    }

    fn starts_a_factor(&self) -> bool {
        self.0.first().is_some_and(|next| match next.kind {
            Kind::Letters | Kind::Sign('(' | '√' | 'π') => !next.is_spaced,
            _ => next.kind == Kind::Function,
        })
    }

    /// Factors with no sign between them.
    fn product(&mut self) -> Option<Term> {
        let mut product = self.power()?;
        while self.starts_a_factor() {
            product = product.then("", self.power()?, |a, b| a * b);
        }
        Some(product)
    }

    fn power(&mut self) -> Option<Term> {
        let mut base = self.atom()?;
        let exponent = match self.0.split_first() {
            Some((
                Token {
                    kind: Kind::Raised(digits),
                    ..
                },
                rest,
            )) => {
                self.0 = rest;
                Some(Term::new(digits, digits.parse().ok(), false))
            }
            _ if self.sign("^").is_some() => Some(Term {
                needs_tex: true,
                ..self.signed(Self::power)?
            }),
            _ => None,
        };
        if let Some(exponent) = exponent {
            let tex = format!("{{{}}}", exponent.bare());
            base = base.then("^", Term { tex, ..exponent }, f64::powf);
        }
        Some(match self.sign("%°!") {
            Some('%') => base.then(r"\%", Term::new("", Some(100.0), false), |a, b| a / b),
            Some('°') => Term::new(format!(r"{{{}}}^\circ ", base.tex), None, base.needs_tex),
            Some(_) => base.then("!", Term::default(), f64::max),
            None => base,
        })
    }

    fn atom(&mut self) -> Option<Term> {
        let (Token { kind, text, .. }, rest) = self.0.split_first()?;
        self.0 = rest;
        Some(match *kind {
            Kind::Number => Term::new(text.replace(',', "{,}"), number(text), false),
            Kind::Vulgar(above, below) => {
                let value = f64::from(above) / f64::from(below);
                Term::new(format!(r"\frac{{{above}}}{{{below}}}"), Some(value), false)
            }
            Kind::Letters => Term::new(*text, None, true),
            Kind::Unit => Term::new(format!(r"\text{{{text}}}"), None, false),
            Kind::Gap => Term::new(r"\underline{\phantom{00}}", None, false),
            Kind::Sign('?') => Term::new("{?}", None, false),
            Kind::Sign('∞') => Term::new(r"\infty ", None, false),
            Kind::Sign('□') => Term::new(r"\square ", None, false),
            Kind::Sign('π') => Term::new(r"\pi ", Some(std::f64::consts::PI), true),
            Kind::Function => {
                Term::new(format!(r"\{text} "), None, false).then("", self.product()?, f64::max)
            }
            Kind::Sign(FRACTION) => self.atom()?.over(self.atom()?),
            Kind::Sign('√') => {
                let under = self.atom()?;
                Term::new(
                    format!(r"\sqrt{{{}}}", under.bare()),
                    under.value.map(f64::sqrt),
                    true,
                )
            }
            Kind::Sign('(') => {
                let inner = self.sum().filter(|_| self.sign(")").is_some())?;
                let is_tall = inner.tex.contains(r"\frac");
                let [open, close] = if is_tall {
                    [r"\left(", r"\right)"]
                } else {
                    ["(", ")"]
                };
                Term {
                    tex: format!("{open}{}{close}", inner.tex),
                    inner: Some(inner.tex),
                    ..inner
                }
            }
            Kind::Sign(_) | Kind::Raised(_) => return None,
        })
    }
}

/// A number's value. `1,250` has none: it is a thousand times more in one language than in another.
fn number(text: &str) -> Option<f64> {
    match text.split_once(['.', ',']) {
        Some((whole, after)) if after.len() == 3 && whole != "0" && whole.len() <= 3 => None,
        _ => text.replace(',', ".").parse().ok(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arithmetic_is_printed_as_a_textbook_has_it() {
        for (typed, wanted) in [
            ("3/4", r"$$\frac{3}{4}$$"),
            ("1 1/2", r"$$1\frac{1}{2}$$"),
            ("-1/2 + 0,5", r"$$-\frac{1}{2}+0{,}5$$"),
            ("(x+1)/(x-1)", r"$$\frac{x+1}{x-1}$$"),
            ("3x/4", r"$$\frac{3x}{4}$$"),
            ("1/2x", r"$$\frac{1}{2}x$$"),
            ("(1/2)^2", r"$$\left(\frac{1}{2}\right)^{2}$$"),
            ("x^2", "$$x^{2}$$"),
            ("10^-3", "$$10^{-3}$$"),
            ("2^(n+1)", "$$2^{n+1}$$"),
            ("b²-4ac", "$$b^{2}-4ac$$"),
            ("sqrt(16)", r"$$\sqrt{16}$$"),
            ("2√3", r"$$2\sqrt{3}$$"),
            ("5 cm^2", r"$$5\,\text{cm}^{2}$$"),
            ("2x + 3 = 7", "$$2x+3 = 7$$"),
            ("9 - 4", "9 − 4"),
            ("3 x 4", "3 × 4"),
            ("3 x -4", "3 × −4"),
            ("3*4 <= ?", "3×4 ≤ ?"),
        ] {
            assert_eq!(printed(typed).as_deref(), Some(wanted), "{typed}");
        }
    }

    #[test]
    fn all_else_stays_as_it_was_typed() {
        let all = "and/or|a/b|km/h|5 m/s|1/2 cup|3/4/2025|03/04|2024/25|1914-1918|3-5|3:30|9-to-5|\
            8^1/3|e^2x|B-52|3D|A4|H2O|5a|1st|x|12|3²|5 + 5|12 / 4|$5 + $3|^_^|1/|pin|0,5|50%";
        for typed in all.split('|') {
            assert_eq!(printed(typed), None, "{typed}");
        }
    }

    #[test]
    fn a_value_is_given_only_where_it_is_beyond_doubt() {
        for half in
            r"1/2|2/4|0.5|0,50|50%|½|1 : 2|2^-1|√(1/4)|1 1/2 - 1|1½ − 1|3/2-1 = ?|$\frac{1}{2}$"
                .split('|')
        {
            assert_eq!(value(half), Some(0.5), "{half}");
        }
        assert_eq!(value("2 + 3 × 4²"), Some(50.0));
        assert_eq!(value("-2^2"), Some(-4.0));
        for none in "1,250|1.000|3:30|1939-1945|x + 1|2 = 2|5 cm|1/0|90°|£1|007".split('|') {
            assert_eq!(value(none), None, "{none}");
        }
    }
}
