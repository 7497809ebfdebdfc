//! A signature in a written file says which part of a build it is, with a checksum.
//! So a run knows our own untouched files from a user's, with no list kept beside them.
//!
//! Frozen: later releases must recognise the files of earlier ones.

/// The part that a file is when it is the only one.
pub const WHOLE: &str = "whole";

/// A signature's text begins with this.
const START: &str = "deckpress ";
/// A picture of a build is signed twice: first as this and the mark of its deck, and then as its part.
const OF_DECK: &str = "of-";
/// No signature is longer.
const LONGEST: usize = 128;
/// The markers of two kinds of segment in a JPEG. A segment's length counts its own two bytes.
const JPEG_HEADER: u8 = 0xE0;
const JPEG_COMMENT: u8 = 0xFE;
/// What ends a JSON file that holds one object.
const JSON_END: &[u8] = b"\n}\n";
/// What ends a DXF file.
const DXF_END: &[u8] = b"0\nEOF\n";
/// The length of the chunk that ends a PNG.
const PNG_END_LEN: usize = 12;

/// The kinds of file, by how they hold a signature.
#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Pdf,
    /// SVG and HTML.
    Markup,
    Png,
    Jpg,
    Json,
    Dxf,
}

/// The ending of each kind's name.
const ENDINGS: [(&str, Kind); 7] = [
    ("pdf", Kind::Pdf),
    ("svg", Kind::Markup),
    ("html", Kind::Markup),
    ("png", Kind::Png),
    ("jpg", Kind::Jpg),
    ("json", Kind::Json),
    ("dxf", Kind::Dxf),
];

/// The file with its signature as `part`. `ending` is its kind, such as `pdf`.
/// A kind that has no room for a signature, such as CSV, stays as it is.
pub fn sign(ending: &str, part: &str, mut bytes: Vec<u8>) -> Vec<u8> {
    if let Some(&(_, kind)) = ENDINGS.iter().find(|(known, _)| *known == ending)
        && let Some(end) = kind.body_end(&bytes)
    {
        bytes.splice(end..end, kind.stamp(part, &bytes[..end], &bytes[end..]));
    }
    bytes
}

/// The part that a file was signed as, if it has not changed since. Its name does not matter.
pub fn signed_part(bytes: &[u8]) -> Option<&str> {
    let mut kinds = ENDINGS.into_iter();
    kinds.find_map(|(_, kind)| kind.signed_part(bytes))
}

/// A short mark that tells one deck from another, made from these facts about its cards.
pub fn deck_mark(facts: &str) -> String {
    format!("{OF_DECK}{:08x}", checksum(&[facts.as_bytes()]))
}

/// The mark that a signed picture was first signed with. Those of earlier releases have none.
pub fn deck_mark_in(bytes: &[u8]) -> Option<&str> {
    ENDINGS.into_iter().find_map(|(_, kind)| {
        let end = kind.body_end(bytes)?;
        last_part(&bytes[end.saturating_sub(2 * LONGEST)..end], OF_DECK)
    })
}

/// Of the signatures in `bytes` whose part begins with `prefix`, the part of the last.
fn last_part<'a>(bytes: &'a [u8], prefix: &str) -> Option<&'a str> {
    let start = last_position(bytes, format!("{START}{prefix}").as_bytes())? + START.len();
    str::from_utf8(bytes[start..].split(|&byte| byte == b' ').next()?).ok()
}

impl Kind {
    fn signed_part(self, bytes: &[u8]) -> Option<&str> {
        let end = self.body_end(bytes)?;
        let part = last_part(&bytes[end.saturating_sub(LONGEST)..end], "")?;
        let start = end.checked_sub(self.stamp(part, &[], &[]).len())?;
        (bytes[start..end] == self.stamp(part, &bytes[..start], &bytes[end..])).then_some(part)
    }

    /// Where the signature goes: just before the bytes that must end a file of this kind.
    /// In a JPEG, where no comment may follow the picture, it goes just before its tables.
    fn body_end(self, bytes: &[u8]) -> Option<usize> {
        match self {
            Self::Pdf if bytes.starts_with(b"%PDF") => last_position(bytes, b"startxref"),
            Self::Pdf => None,
            Self::Markup => Some(bytes.len()),
            Self::Png => bytes.len().checked_sub(PNG_END_LEN),
            Self::Jpg => Some(jpeg_preamble_end(bytes)).filter(|&end| end <= bytes.len()),
            Self::Json => Some(bytes.strip_suffix(JSON_END)?.len()),
            Self::Dxf => Some(bytes.strip_suffix(DXF_END)?.len()),
        }
    }

    /// The signature itself, for a file that has these bytes before it and after it.
    fn stamp(self, part: &str, before: &[u8], after: &[u8]) -> Vec<u8> {
        // A JSON file's checksum ends at its signature.
        let after = if self == Self::Json { &[] } else { after };
        let text = format!("{START}{part} {:08x}", checksum(&[before, after]));
        match self {
            Self::Pdf => format!("% {text}\n").into(),
            Self::Markup => format!("<!-- {text} -->\n").into(),
            Self::Json => format!(",\n  \"Note\": \"{text}\"").into(),
            Self::Dxf => format!("999\n{text}\n").into(),
            Self::Jpg => {
                let length = (text.len() as u16 + 2).to_be_bytes();
                [&[0xFF, JPEG_COMMENT], &length, text.as_bytes()].concat()
            }
            Self::Png => {
                let chunk = format!("tEXtSoftware\0{text}").into_bytes();
                let data_len = chunk.len() as u32 - 4;
                [
                    &data_len.to_be_bytes()[..],
                    &chunk,
                    &checksum(&[&chunk]).to_be_bytes(),
                ]
                .concat()
            }
        }
    }
}

fn last_position(bytes: &[u8], wanted: &[u8]) -> Option<usize> {
    let mut windows = bytes.windows(wanted.len());
    windows.rposition(|window| window == wanted)
}

/// The end of the header and the comments that open a JPEG.
fn jpeg_preamble_end(bytes: &[u8]) -> usize {
    let mut end = 2;
    while let Some(&[0xFF, JPEG_HEADER | JPEG_COMMENT, high, low]) = bytes.get(end..end + 4) {
        end += 2 + usize::from(u16::from_be_bytes([high, low]));
    }
    end
}

/// The CRC-32 of these parts, one after another.
pub(super) fn checksum(parts: &[&[u8]]) -> u32 {
    let mut crc = flate2::Crc::new();
    parts.iter().for_each(|part| crc.update(part));
    crc.sum()
}
