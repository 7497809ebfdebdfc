//! The glyphs that a file uses, as Type 3 fonts: a few outlines in place of a whole font
//! file, and still text that can be searched for a card's number.

use std::{collections::BTreeMap, fmt::Write, sync::Arc};

use kurbo::{BezPath, Rect, Shape};
use lopdf::{Dictionary, Object, dictionary};

use super::{
    geometry::{numbers, push_path, rectangle},
    writer::Writer,
};
use crate::{
    render::number::{self, LENGTH},
    scene::{Face, GLYPH_UNITS, Run},
};

/// The glyphs in one font. A Type 3 font has 256 codes, and the first is the blank's.
const BLOCK_SIZE: u16 = 255;

/// Code 0 of every font, which is never drawn. poppler takes a Type 3 font's first glyph to be half
/// an em wide, and splits a word or a line where the size that it works out from that changes.
const BLANK: (char, i32) = (' ', GLYPH_UNITS as i32 / 2);

/// The font that holds a glyph.
pub fn block(glyph: u16) -> u16 {
    glyph / BLOCK_SIZE
}

/// A glyph's code in its font.
pub fn code(glyph: u16) -> u8 {
    (glyph % BLOCK_SIZE) as u8 + 1
}

/// Writes a font's name in the resources, such as `A0`. Past the 26th face a number comes first.
pub fn push_name(out: &mut Vec<u8>, face: u32, block: u16) {
    if face >= 26 {
        out.extend_from_slice(itoa::Buffer::new().format(face / 26).as_bytes());
    }
    out.push(b'A' + (face % 26) as u8);
    out.extend_from_slice(itoa::Buffer::new().format(block).as_bytes());
}

/// The glyphs in use from one block of one face.
struct Block {
    face: Arc<dyn Face>,
    /// By code: the character and the advance.
    glyphs: Vec<Option<(char, i32)>>,
}

/// The glyphs in use, by face and block.
#[derive(Default)]
pub struct UsedGlyphs(BTreeMap<(u32, u16), Block>);

impl UsedGlyphs {
    fn block(&mut self, face: &Arc<dyn Face>, block: u16) -> &mut Block {
        self.0.entry((face.id(), block)).or_insert_with(|| {
            let mut glyphs = vec![None; 256];
            glyphs[0] = Some(BLANK);
            Block {
                face: face.clone(),
                glyphs,
            }
        })
    }

    /// Notes the glyphs of a run.
    pub fn add(&mut self, run: &Run) {
        for glyphs in run.glyphs.chunk_by(|a, b| block(a.id) == block(b.id)) {
            let used = &mut self.block(&run.face, block(glyphs[0].id)).glyphs;
            for glyph in glyphs {
                used[usize::from(code(glyph.id))] = Some((glyph.character, glyph.advance));
            }
        }
    }

    /// Notes all the glyphs of `other`.
    pub fn merge(&mut self, other: &Self) {
        for (&(_, block), theirs) in &other.0 {
            for (ours, theirs) in self
                .block(&theirs.face, block)
                .glyphs
                .iter_mut()
                .zip(&theirs.glyphs)
            {
                *ours = ours.or(*theirs);
            }
        }
    }

    /// Whether no text was drawn.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Writes the fonts, and gives their resource dictionary.
    pub fn write(&self, writer: &mut Writer) -> Dictionary {
        let mut fonts = Dictionary::new();
        for (&(face, block), used) in &self.0 {
            let mut name = Vec::new();
            push_name(&mut name, face, block);
            let font = used.font(block, writer);
            fonts.set(name, writer.add(font));
        }
        fonts
    }
}

impl Block {
    fn font(&self, block: u16, writer: &mut Writer) -> Dictionary {
        let used = (0..=u8::MAX).zip(&self.glyphs);
        let used: Vec<_> = used
            .filter_map(|(code, glyph)| Some((code, (*glyph)?)))
            .collect();
        let last = used[used.len() - 1].0;
        let mut procedures = Dictionary::new();
        let mut differences = Vec::new();
        let mut font_box = Rect::ZERO;
        for &(code, (_, advance)) in &used {
            let outline = match code {
                0 => BezPath::new(),
                _ => self.face.outline(block * BLOCK_SIZE + u16::from(code - 1)),
            };
            let bounds = outline.bounding_box().expand();
            font_box = font_box.union(bounds);
            let mut content = Vec::new();
            let Rect { x0, y0, x1, y1 } = bounds;
            number::push_all::<LENGTH>(&mut content, &[advance.into(), 0.0, x0, y0, x1, y1]);
            content.extend_from_slice(b"d1\n");
            if !outline.is_empty() {
                push_path(&mut content, &outline);
                content.push(b'f');
            }
            let name = format!("g{code}");
            procedures.set(name.as_str(), writer.add_content(&content));
            differences.extend([Object::from(code), Object::from(name)]);
        }
        let advance = |code: u8| {
            self.glyphs[usize::from(code)]
                .map_or(0, |(_, advance)| advance)
                .into()
        };
        dictionary! {
            "Type" => "Font",
            "Subtype" => "Type3",
            "FontBBox" => rectangle(font_box),
            "FontMatrix" => numbers(&[1.0 / GLYPH_UNITS, 0.0, 0.0, 1.0 / GLYPH_UNITS, 0.0, 0.0]),
            "CharProcs" => procedures,
            "Encoding" => dictionary! { "Type" => "Encoding", "Differences" => differences },
            "FirstChar" => 0,
            "LastChar" => last,
            "Widths" => (0..=last).map(advance).collect::<Vec<Object>>(),
            "Resources" => Dictionary::new(),
            "ToUnicode" => writer.add_content(character_map(&used).as_bytes()),
        }
    }
}

/// Text as the hexadecimal digits of its UTF-16.
pub fn in_utf16(text: &str) -> String {
    let units = text.encode_utf16();
    units.map(|unit| format!("{unit:04X}")).collect()
}

/// The map from codes to Unicode, by which a reader searches and copies text.
fn character_map(used: &[(u8, (char, i32))]) -> String {
    let mut map = String::from(
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n\
         /CIDSystemInfo <</Registry(Adobe)/Ordering(UCS)/Supplement 0>> def\n\
         /CMapName /Adobe-Identity-UCS def /CMapType 2 def\n\
         1 begincodespacerange <00> <FF> endcodespacerange\n",
    );
    // A CMap section holds at most 100 entries.
    for section in used.chunks(100) {
        let _ = writeln!(map, "{} beginbfchar", section.len());
        for (code, (character, _)) in section {
            let units = in_utf16(&character.to_string());
            let _ = writeln!(map, "<{code:02X}> <{units}>");
        }
        map.push_str("endbfchar\n");
    }
    map + "endcmap CMapName currentdict /CMap defineresource pop end end"
}
