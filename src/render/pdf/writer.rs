//! A PDF's objects as bytes, written as they come. lopdf would hold every page as a tree of
//! objects until the end, at twenty times its size.

use std::io::Write;

use lopdf::{
    Dictionary, Object, ObjectId, StringFormat,
    content::{Content, Operation},
    dictionary,
};

use super::deflater::Deflater;

/// How many small objects share one compressed stream.
const MOST_IN_A_PACK: usize = 500;

/// Where a reader finds an object.
#[derive(Clone, Copy)]
enum Place {
    /// No object has this id.
    Free,
    /// It starts at this byte of the file.
    At(usize),
    /// It has this position in the pack with this id.
    Packed(u32, usize),
}

/// Small objects that wait to be compressed together.
#[derive(Default)]
struct Pack {
    /// Each one's id, and where it starts in `bytes`.
    starts: Vec<(u32, usize)>,
    bytes: Vec<u8>,
}

/// A file in the making.
pub struct Writer {
    /// Compresses its streams.
    pub deflater: Deflater,
    bytes: Vec<u8>,
    /// By id.
    places: Vec<Place>,
    /// None in PDF 1.4, which has no packs.
    pack: Option<Pack>,
}

impl Writer {
    /// A file in PDF 1.7, or else in 1.4. The ids up to `last_id` are taken.
    pub fn new(is_old_version: bool, last_id: u32) -> Self {
        let version = if is_old_version { "1.4" } else { "1.7" };
        // The second line tells programs that the file is not text.
        let header = [b"%PDF-", version.as_bytes(), b"\n%\xBB\xAD\xC0\xDE\n"];
        Self {
            deflater: Deflater::new(),
            bytes: header.concat(),
            places: vec![Place::Free; last_id as usize + 1],
            pack: (!is_old_version).then(Pack::default),
        }
    }

    /// Makes room for this many more bytes.
    pub fn reserve(&mut self, bytes: usize) {
        self.bytes.reserve(bytes);
    }

    /// An id for an object that is written later.
    pub fn new_id(&mut self) -> ObjectId {
        self.places.push(Place::Free);
        (self.places.len() as u32 - 1, 0)
    }

    /// Writes an object under a new id.
    pub fn add(&mut self, object: impl Into<Object>) -> ObjectId {
        let id = self.new_id();
        self.set(id, object);
        id
    }

    /// Writes the object that has this id.
    pub fn set(&mut self, id: ObjectId, object: impl Into<Object>) {
        match object.into() {
            stream @ Object::Stream(_) => self.put(id, &encoded(stream)),
            small => self.set_encoded(id, &encoded(small)),
        }
    }

    /// As [`Self::set`], for an object that is already bytes, and is no stream.
    pub fn set_encoded(&mut self, id: ObjectId, object: &[u8]) {
        let Some(pack) = &mut self.pack else {
            return self.put(id, object);
        };
        pack.starts.push((id.0, pack.bytes.len()));
        pack.bytes.extend_from_slice(object);
        pack.bytes.push(b'\n');
        if pack.starts.len() == MOST_IN_A_PACK {
            self.end_pack();
        }
    }

    /// Writes a compressed stream of these operators under a new id.
    pub fn add_content(&mut self, operators: &[u8]) -> ObjectId {
        self.add_content_by(None, operators)
    }

    /// As [`Self::add_content`], perhaps with another deflater.
    pub fn add_content_by(&mut self, other: Option<&mut Deflater>, operators: &[u8]) -> ObjectId {
        let id = self.new_id();
        self.begin(id);
        let compressed = other.unwrap_or(&mut self.deflater).compress(operators);
        let length = compressed.len();
        let _ = writeln!(self.bytes, "<</Filter/FlateDecode/Length {length}>>stream");
        self.bytes.extend_from_slice(compressed);
        self.bytes.extend_from_slice(b"\nendstream\nendobj\n");
        id
    }

    fn begin(&mut self, (id, _): ObjectId) {
        self.places[id as usize] = Place::At(self.bytes.len());
        let _ = writeln!(self.bytes, "{id} 0 obj");
    }

    fn put(&mut self, id: ObjectId, object: &[u8]) {
        self.begin(id);
        self.bytes.extend_from_slice(object);
        self.bytes.extend_from_slice(b"\nendobj\n");
    }

    /// Writes the objects that wait, as one object stream.
    fn end_pack(&mut self) {
        let Some(pack) = self.pack.as_mut().filter(|pack| !pack.starts.is_empty()) else {
            return;
        };
        let pack = std::mem::take(pack);
        let pack_id = self.new_id();
        let mut contents = Vec::new();
        for (position, &(id, start)) in pack.starts.iter().enumerate() {
            self.places[id as usize] = Place::Packed(pack_id.0, position);
            let _ = write!(contents, "{id} {start} ");
        }
        let entries = dictionary! {
            "Type" => "ObjStm",
            "N" => pack.starts.len() as i64,
            "First" => contents.len() as i64,
        };
        contents.extend(pack.bytes);
        let stream = self.deflater.stream(entries, &contents);
        self.set(pack_id, stream);
    }

    /// An ID for the file. It depends only on what has been written.
    pub fn file_id(&self) -> Object {
        let mut checksum = flate2::Crc::new();
        checksum.update(&self.bytes);
        let parts = [checksum.sum(), checksum.amount()].map(u32::to_be_bytes);
        let id = Object::String(parts.concat().repeat(2), StringFormat::Hexadecimal);
        vec![id.clone(), id].into()
    }

    /// The whole file, which ends with the list of its objects and this `trailer`.
    pub fn finish(mut self, trailer: Dictionary) -> Vec<u8> {
        self.end_pack();
        let start = self.bytes.len();
        if self.pack.is_some() {
            self.list_in_a_stream(trailer);
        } else {
            self.list_in_a_table(trailer);
        }
        let _ = write!(self.bytes, "startxref\n{start}\n%%EOF\n");
        self.bytes
    }

    fn list_in_a_stream(&mut self, mut trailer: Dictionary) {
        let id = self.new_id();
        self.places[id.0 as usize] = Place::At(self.bytes.len());
        let mut rows = Vec::with_capacity(8 * self.places.len());
        for &place in &self.places {
            let (kind, first, second) = match place {
                Place::Free => (0, 0, u16::MAX),
                Place::At(start) => (1, start as u64, 0),
                Place::Packed(pack, position) => (2, pack.into(), position as u16),
            };
            rows.push(kind);
            rows.extend_from_slice(&first.to_be_bytes()[3..]);
            rows.extend_from_slice(&second.to_be_bytes());
        }
        trailer.set("Type", "XRef");
        trailer.set("Size", self.places.len() as i64);
        trailer.set("W", vec![1.into(), 5.into(), 2.into()]);
        let stream = self.deflater.stream(trailer, &rows);
        self.set(id, stream);
    }

    fn list_in_a_table(&mut self, mut trailer: Dictionary) {
        let _ = writeln!(self.bytes, "xref\n0 {}", self.places.len());
        for place in &self.places {
            // Each row is exactly 20 bytes.
            let _ = match place {
                Place::At(start) => writeln!(self.bytes, "{start:010} 00000 n "),
                _ => writeln!(self.bytes, "0000000000 65535 f "),
            };
        }
        trailer.set("Size", self.places.len() as i64);
        self.bytes.extend_from_slice(b"trailer\n");
        self.bytes.extend(encoded(trailer.into()));
        self.bytes.push(b'\n');
    }
}

/// An object in PDF's syntax. lopdf writes a single one only as an operand.
fn encoded(object: Object) -> Vec<u8> {
    let operations = [Operation::new("", vec![object])];
    let bytes = Content { operations }.encode();
    bytes.expect("writing to memory cannot fail")
}
