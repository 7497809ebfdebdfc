//! The print options, each declared once.
//!
//! The spec's `[print]` table, the command's flags and [`PrintOption::all`] are derived from
//! the table here. A test holds the templates' comments and docs/spec.md to it.

use std::str::FromStr;

use kurbo::{Affine, Insets, Size, Vec2};

use super::{
    CardShape, Choice, Preset, Usual, choice,
    number::Limits,
    option::{
        PrintOption,
        Product::{Handout, PlayPage, Preview, PrinterTest, Sheets},
        address, count, file_or_none, length, length_or_auto, letter_or_all, named_size, one_of,
        percent, switch,
    },
    size::{CARDS, PAPERS},
};
use crate::diagnostic::{Error, Place, Result, error, suggest};

/// How far a back runs past its card and its bleed, in millimetres.
pub const BACK_OVERRUN: f64 = 3.0;
/// The shortest and the longest side of a card, in millimetres.
pub(super) const CARD_LIMITS: Limits = 20..=1000;
/// The most decks in one job.
const MOST_COPIES: i32 = 1000;

choice!(
    /// A kind of file to draw in.
    #[non_exhaustive]
    Format { Pdf = "pdf", Svg = "svg", Png = "png", Jpg = "jpg" }
);
choice!(
    /// The marks that show where to cut.
    Marks { Cross = "cross", Edge = "edge", Lines = "lines", None = "none" }
);
choice!(
    /// How backs get behind their fronts.
    Backs { None = "none", LongEdge = "long-edge", ShortEdge = "short-edge", Fold = "fold" }
);
choice!(
    /// The sides of a sheet.
    Side { Both = "both", Front = "front", Back = "back" }
);
choice!(
    /// How colours are told apart.
    Palette { Classic = "classic", Colorblind = "colorblind", Mono = "mono" }
);
choice!(
    /// How much ink a built-in back takes.
    BackStyle { Solid = "solid", Light = "light" }
);
choice!(
    /// What a PDF's colours are mixed from.
    Color { Rgb = "rgb", Cmyk = "cmyk" }
);

/// A value that someone gave a print option.
#[derive(Debug, Clone)]
pub(super) struct Given {
    pub key: String,
    pub text: String,
    pub place: Place,
}

/// Makes [`Print`], with a field for each option, and the list of [`PrintOption`]s.
/// Every option affects the sheets.
macro_rules! print_options {
    ($($key:ident: $type:ty = $default:literal {
        parser: $parser:expr,
        help: $help:literal,
        $(also_affects: [$($product:ident),+],)?
    })+) => {
        /// Every print option's value, within its limits. Lengths are in millimetres.
        #[derive(Debug, Clone)]
        pub struct Print {
            $(#[doc = $help] pub $key: $type,)+
            /// The outline of the cards. The game decides, unless a shop makes no such cards.
            pub shape: CardShape,
            /// The game's own defaults.
            pub usual: Usual,
            /// The values that were given, in turn.
            pub(super) given: Vec<Given>,
        }

        impl Default for Print {
            fn default() -> Self {
                Self {
                    $($key: ($parser.parse)($default).expect("a default is valid"),)+
                    shape: CardShape::Rectangle,
                    usual: Usual::default(),
                    given: Vec::new(),
                }
            }
        }

        impl Print {
            /// Every option's key.
            pub const KEYS: &[&str] = &[$(stringify!($key)),+];

            /// Whether this option has another value than its default.
            pub fn is_changed(&self, key: &str) -> bool {
                self.differs_from(&Self::default(), key)
            }

            /// Whether this option has another value than in `other`.
            pub(super) fn differs_from(&self, other: &Self, key: &str) -> bool {
                match key {
                    $(stringify!($key) => self.$key != other.$key,)+
                    _ => unreachable!("`{key}` is no print option"),
                }
            }

            /// Gives an option the value that `text` stands for.
            pub(super) fn assign(&mut self, key: &str, text: &str) -> Result<()> {
                let known = || suggest(key, Self::KEYS.iter().copied());
                match key {
                    $(stringify!($key) => self.$key = ($parser.parse)(text)?,)+
                    _ => return Err(error!("unknown-key", key = key).remedy(known())),
                }
                Ok(())
            }
        }

        impl PrintOption {
            /// Every print option.
            pub fn all() -> Vec<Self> {
                vec![$(Self {
                    key: stringify!($key),
                    kind: $parser.kind,
                    default: $default,
                    placeholder: $parser.placeholder,
                    help: $help,
                    affects: &[Sheets $($(, $product)+)?],
                }),+]
            }
        }
    };
}

print_options! {
    paper: Size = "a4" {
        parser: named_size(&PAPERS, 20..=2000),
        help: "a4, letter, legal, a3, a5, a6, tabloid, or such as 210x297mm",
        also_affects: [Handout, PrinterTest],
    }
    backs: Backs = "none" {
        parser: one_of::<Backs>("HOW"),
        help: "none, long-edge, short-edge or fold",
        also_affects: [PrinterTest],
    }
    back_offset_x: f64 = "0mm" {
        parser: length(-20..=20),
        help: "Move the backs right, looking at the back",
        also_affects: [PrinterTest],
    }
    back_offset_y: f64 = "0mm" {
        parser: length(-20..=20),
        help: "Move the backs down",
        also_affects: [PrinterTest],
    }
    scale_x: f64 = "100%" {
        parser: percent(90..=110),
        help: "Correct a printer that prints too narrow or too wide",
        also_affects: [PrinterTest],
    }
    scale_y: f64 = "100%" {
        parser: percent(90..=110),
        help: "Correct a printer that prints too short or too tall",
        also_affects: [PrinterTest],
    }
    palette: Palette = "classic" {
        parser: one_of::<Palette>("NAME"),
        help: "classic, colorblind or mono",
        also_affects: [Preview, Handout, PlayPage],
    }
    card_size: Size = "poker" {
        parser: named_size(&CARDS, CARD_LIMITS),
        help: "poker, bridge, mini, tarot, square, or such as 63x88mm",
        also_affects: [Preview],
    }
    bleed: f64 = "0mm" {
        parser: length(0..=25),
        help: "Art beyond the trim, such as 3mm or 0.125in",
        also_affects: [Preview],
    }
    copies: u32 = "1" {
        parser: count(1..=MOST_COPIES),
        help: "How many decks, each with its own letter and back",
        also_affects: [Preview],
    }
    copy: Option<usize> = "all" {
        parser: letter_or_all(MOST_COPIES as usize),
        help: "Print only this deck of several, with its letter and its back",
        also_affects: [Preview],
    }
    format: Format = "pdf" {
        parser: one_of::<Format>("FORMAT"),
        help: "pdf, svg, png or jpg",
        also_affects: [Preview],
    }
    dpi: u32 = "300" {
        parser: count(10..=2400),
        help: "The resolution of PNG and JPEG files",
        also_affects: [Preview],
    }
    no_labels: bool = "false" {
        parser: switch(),
        help: "Leave out the card numbers",
        also_affects: [Preview],
    }
    margin: f64 = "5mm" {
        parser: length(0..=500),
        help: "No ink comes nearer to the paper's edge",
    }
    gap: f64 = "0mm" {
        parser: length(0..=100),
        help: "Between neighbouring cards",
    }
    margin_top: Option<f64> = "auto" {
        parser: length_or_auto(0..=500),
        help: "Another margin for the top edge",
    }
    margin_right: Option<f64> = "auto" {
        parser: length_or_auto(0..=500),
        help: "Another margin for the right edge",
    }
    margin_bottom: Option<f64> = "auto" {
        parser: length_or_auto(0..=500),
        help: "Another margin for the bottom edge",
    }
    margin_left: Option<f64> = "auto" {
        parser: length_or_auto(0..=500),
        help: "Another margin for the left edge",
    }
    offset_x: f64 = "0mm" {
        parser: length(-20..=20),
        help: "Move the fronts right, and the backs with them",
    }
    offset_y: f64 = "0mm" {
        parser: length(-20..=20),
        help: "Move the fronts down, and the backs with them",
    }
    marks: Marks = "cross" {
        parser: one_of::<Marks>("STYLE"),
        help: "Cut marks: cross, edge, lines or none",
    }
    side: Side = "both" {
        parser: one_of::<Side>("SIDE"),
        help: "both, front or back",
    }
    sheets_per_file: u32 = "1000" {
        parser: count(1..=100_000),
        help: "Split a longer PDF into volumes",
    }
    reverse: bool = "false" {
        parser: switch(),
        help: "The last sheet first",
    }
    per_card: bool = "false" {
        parser: switch(),
        help: "One page or file for each card",
    }
    tokens: bool = "false" {
        parser: switch(),
        help: "Add stand-up objects, in a game that has objects to grab",
    }
    back_style: BackStyle = "solid" {
        parser: one_of::<BackStyle>("STYLE"),
        help: "solid, or light to save ink",
        also_affects: [Preview],
    }
    // A larger radius would cut into a card's number.
    corner_radius: f64 = "0mm" {
        parser: length(0..=10),
        help: "Round the corners of previews and cut lines",
        also_affects: [Preview],
    }
    color: Color = "rgb" {
        parser: one_of::<Color>("MODE"),
        help: "A PDF's colours: rgb, or cmyk for a press",
    }
    icc: Option<String> = "none" {
        parser: file_or_none(),
        help: "The press's ICC profile for cmyk, in place of FOGRA39L Coated",
    }
    preset: Preset = "none" {
        parser: one_of::<Preset>("NAME"),
        help: "All that a shop asks for: thegamecrafter, makeplayingcards, drivethrucards, tts or none",
        also_affects: [Preview],
    }
    tts_folder: Option<String> = "auto" {
        parser: address(),
        help: "The full path or web address at which Tabletop Simulator will find the pictures",
    }
}

impl Print {
    /// Whether the cards are circles.
    pub fn is_round(&self) -> bool {
        self.shape == CardShape::Circle
    }

    /// Whether the cards are rectangles with sharp corners.
    pub fn are_plain_rectangles(&self) -> bool {
        self.shape == CardShape::Rectangle && self.corner_radius == 0.0
    }

    /// Whether each card shows its outline, or its round corners, to cut along. One that goes to a
    /// print shop, on a page of its own with bleed, does not.
    pub fn has_marks_on_cards(&self) -> bool {
        !self.are_plain_rectangles()
            && self.marks != Marks::None
            && !(self.per_card && self.bleed > 0.0)
    }

    /// Whether the preset's shop is known to make cards of this size and shape.
    pub fn is_card_known_to_shop(&self) -> bool {
        let Some(names) = self.preset.known_sizes() else {
            return true;
        };
        if self.is_round() {
            // Its diameter is one of that shop's demands.
            return self.preset.takes_round_cards();
        }
        let mut known = CARDS.iter().filter(|(name, _)| names.contains(name));
        known.any(|(_, size)| (*size - self.card_size).to_vec2().length() < 0.01)
    }

    /// Whether each back comes before its front.
    pub fn has_backs_first(&self) -> bool {
        self.preset == Preset::DriveThruCards && self.per_card
    }

    /// Whether a PDF in CMYK is PDF/X-1a.
    pub fn asks_for_pdf_x(&self) -> bool {
        self.preset == Preset::DriveThruCards
    }

    /// The marks of the grid. A circle takes the place of the crosses, and a triangle of all.
    pub fn straight_marks(&self) -> Marks {
        match (self.shape, self.marks) {
            (CardShape::Circle, Marks::Cross) | (CardShape::Triangle, _) => Marks::None,
            (_, marks) => marks,
        }
    }

    /// The margin at each edge of the paper.
    pub fn margins(&self) -> Insets {
        let sides = [
            self.margin_left,
            self.margin_top,
            self.margin_right,
            self.margin_bottom,
        ];
        let [left, top, right, bottom] = sides.map(|side| side.unwrap_or(self.margin));
        Insets::new(left, top, right, bottom)
    }

    /// How far the fronts move, right and down.
    pub fn offset(&self) -> Vec2 {
        Vec2::new(self.offset_x, self.offset_y)
    }

    /// How far the backs move, right and down.
    pub fn back_offset(&self) -> Vec2 {
        Vec2::new(self.back_offset_x, self.back_offset_y)
    }

    /// Undoes the printer's drift, and its scale about the middle of the paper.
    /// `offset` is as measured on paper, and so is scaled too.
    pub fn correction(&self, offset: Vec2) -> Affine {
        let middle = self.paper.to_vec2() / 2.0;
        Affine::translate(offset - middle)
            .then_scale_non_uniform(self.scale_x, self.scale_y)
            .then_translate(middle)
    }
}

impl Format {
    /// How a file in this format ends, without the dot.
    pub fn extension(self) -> &'static str {
        self.word()
    }

    /// Whether a file in this format is made of pixels.
    pub(crate) fn has_pixels(self) -> bool {
        matches!(self, Self::Png | Self::Jpg)
    }
}

impl FromStr for Format {
    type Err = Error;

    /// Reads `pdf`, `svg`, `png` or `jpg`, in any letter case.
    fn from_str(text: &str) -> Result<Self> {
        Self::parse(text)
    }
}

impl Backs {
    /// The edge that a two-sided sheet is turned over: `long` or `short`.
    pub fn edge(self) -> &'static str {
        if self == Self::ShortEdge {
            "short"
        } else {
            "long"
        }
    }

    /// Whether a two-sided page of this size is turned over its top edge, and not over its side.
    pub fn turns_over_top(self, page: Size) -> bool {
        let is_portrait = page.height >= page.width;
        self == if is_portrait {
            Self::ShortEdge
        } else {
            Self::LongEdge
        }
    }

    /// Whether the backs are on the other side of the sheet.
    pub fn is_duplex(self) -> bool {
        matches!(self, Self::LongEdge | Self::ShortEdge)
    }
}
