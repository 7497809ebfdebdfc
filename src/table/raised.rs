//! Text that a cell shows raised or lowered, such as the 3 of 2³.

const PLAIN: &str = "0123456789+-−=()abcdefghijklmnoprstuvwxyz ";
const RAISED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ ";
/// Unicode has few lowered letters. A question mark stands for those that it lacks.
const LOWERED: &str = "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ₐ???ₑ??ₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥ?ₓ?? ";

/// Where a run of text stands.
#[derive(Default, Clone, Copy, PartialEq)]
pub enum Height {
    /// On the line.
    #[default]
    Level,
    /// As a power does.
    Raised,
    /// As an index does.
    Lowered,
}

impl Height {
    /// `text` at this height: in Unicode's own characters if it has them all, and else as TeX.
    pub fn of(self, text: &str) -> String {
        let (moved, sign) = match self {
            Self::Level => return text.into(),
            Self::Raised => (RAISED, '^'),
            Self::Lowered => (LOWERED, '_'),
        };
        let find = |letter| {
            PLAIN
                .chars()
                .zip(moved.chars())
                .find(|&(plain, it)| plain == letter && it != '?')
        };
        let characters: Option<String> = text.chars().map(|letter| Some(find(letter)?.1)).collect();
        characters.unwrap_or_else(|| {
            let words = text.replace(['\\', '$', '{', '}', '^', '_', '&', '#', '~'], "");
            format!(r"$${sign}{{\text{{{words}}}}}$$")
        })
    }
}
