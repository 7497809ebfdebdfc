//! Text that is fitted into a room: shrunk a little, then wrapped, and never too small to read.

use kurbo::{Point, Size};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Fonts, Line, Weight,
    breaks::{Breaker, LongWord},
    math::{self, dollars},
};
use crate::scene::{Item, Rgb};

/// From one baseline to the next, in ems.
const LEADING: f64 = 1.2;
/// Text stays on one line while that keeps this share of its size.
const LEAST_UNWRAPPED: f64 = 0.65;
/// Each size that is tried is this share of the one before.
const SIZE_STEP: f64 = 0.95;

/// Where text has to fit, and how large it may be.
#[derive(Debug, Clone, Copy)]
pub struct Room {
    /// The space for all its lines.
    pub size: Size,
    /// The size that short text gets.
    pub largest: f64,
    /// No text gets less than this, even where `largest` is less.
    pub smallest: f64,
    /// Whether text that is too long ends in an ellipsis. If not, it takes more height.
    pub may_cut: bool,
}

/// Lines of one size.
pub struct Paragraph {
    /// From the top.
    pub lines: Vec<Line>,
    /// The length of an em.
    pub size: f64,
    /// Whether the end of the text was left out.
    pub is_cut: bool,
}

impl Paragraph {
    /// `text`, as large as it can be in `room`.
    pub fn new(fonts: &Fonts, text: &str, weight: Weight, room: Room) -> Self {
        let largest = room.largest.max(room.smallest);
        let set = |lines: &[String], size, is_cut| Self {
            lines: lines.iter().map(|line| fonts.line(line, weight)).collect(),
            size,
            is_cut,
        };
        let mut whole = set(&[text.to_owned()], largest, false);
        whole.size = whole.lines[0].size_within(largest, room.size.width);
        if whole.size >= room.smallest.max(LEAST_UNWRAPPED * largest)
            && !text.contains('\n')
            && whole.has_room(room)
        {
            return whole;
        }
        let breaker = Breaker::new(fonts, text, weight);
        let widest_word = breaker.widest_word();
        let most_lines = |size: f64| ((room.size.height / (LEADING * size)) as usize).max(1);
        for size in sizes(largest, room.smallest).filter(|&size| size > room.smallest) {
            let lines = breaker.lines(room.size.width / size, LongWord::Whole);
            if widest_word * size <= room.size.width && lines.len() <= most_lines(size) {
                let paragraph = set(&lines, size, false);
                if paragraph.has_room(room) {
                    return paragraph;
                }
            }
        }

        let ems = room.size.width / room.smallest;
        let mut lines = breaker.lines(ems, LongWord::Broken);
        let kept = most_lines(room.smallest);
        let is_cut = room.may_cut && lines.len() > kept;
        if is_cut {
            lines.truncate(kept);
            let last = format!("{}…", lines[kept - 1]);
            let mut shorter = shortened(&last);
            let fitting = shorter.find(|it| fonts.line(it, weight).width() <= ems);
            lines[kept - 1] = fitting.unwrap_or("…".into());
        }
        let mut paragraph = set(&lines, room.smallest, is_cut);
        // A formula is never broken, so it may have to be smaller still.
        if math::has_formula(text) {
            paragraph.size *= (room.size.width / paragraph.width()).min(1.0);
        }
        paragraph
    }

    /// Whether the height that its formulas add is there.
    fn has_room(&self, room: Room) -> bool {
        let has_overhang = self.lines.iter().any(|line| line.overhang() != [0.0; 2]);
        !has_overhang || self.depth() + self.pitch() <= room.size.height
    }

    /// The width of the longest line.
    pub fn width(&self) -> f64 {
        self.lines.iter().map(Line::width).fold(0.0, f64::max) * self.size
    }

    /// From one baseline to the next, where no formula needs more.
    pub fn pitch(&self) -> f64 {
        LEADING * self.size
    }

    /// How much higher it is than one line of words.
    pub fn depth(&self) -> f64 {
        let overhang: f64 = self.lines.iter().flat_map(Line::overhang).sum();
        (self.lines.len() - 1) as f64 * self.pitch() + overhang * self.size
    }

    /// Each line, and how far it lies below `top`, which is where a first line of words would be.
    pub fn placed(self, top: f64, pitch: f64) -> impl Iterator<Item = (Line, f64)> {
        let (mut next, size) = (top, self.size);
        self.lines.into_iter().map(move |line| {
            let [above, below] = line.overhang();
            let y = next + above * size;
            next = y + (pitch + below * size);
            (line, y)
        })
    }

    /// The lines, each centred, with their middle at `centre`.
    pub fn centred(self, centre: impl Into<Point>, color: Rgb) -> Vec<Item> {
        let (centre, size, pitch) = (centre.into(), self.size, self.pitch());
        let top = centre.y - self.depth() / 2.0;
        let lines = self.placed(top, pitch);
        lines
            .flat_map(|(line, y)| line.centred((centre.x, y), size, f64::INFINITY, color))
            .collect()
    }
}

/// The sizes to try for text that must fit, from `largest` down to `smallest`.
pub fn sizes(largest: f64, smallest: f64) -> impl Iterator<Item = f64> {
    let shrinking = std::iter::successors(Some(largest), |size| Some(SIZE_STEP * size));
    let larger = shrinking.take_while(move |&size| size > smallest);
    larger.chain([smallest])
}

/// `text`, and then ever less of it before an ellipsis. It is never cut within a formula.
pub fn shortened(text: &str) -> impl Iterator<Item = String> {
    let formulas = dollars::formulas(text);
    let ends = text.grapheme_indices(true).rev().map(|(end, _)| end);
    let is_outside = move |&end: &usize| {
        !formulas
            .iter()
            .any(|it| it.span.start < end && end < it.span.end)
    };
    let shorter = ends
        .filter(is_outside)
        .map(|end| format!("{}…", text[..end].trim_end()));
    std::iter::once(text.to_owned()).chain(shorter)
}
