//! PDF. printpdf makes the document; pages go in through lopdf as bytes, which is several
//! times quicker than printpdf's operations, and allows a BleedBox and viewer preferences.

mod content;
mod fonts;
mod images;

use std::sync::{Arc, Mutex, PoisonError};

use content::{Content, XObject};
use flate2::{Compress, Compression, FlushCompress, Status};
use fonts::UsedGlyphs;
use kurbo::{Affine, Rect};
use lopdf::{Dictionary, Document, Object, ObjectId, SaveOptions, Stream, dictionary};
use rustc_hash::FxHashMap;

use crate::{
    scene::Page,
    spec::{Backs, length::POINT},
};

/// Forms and images, encoded once for all the volumes of a build.
#[derive(Default)]
pub struct SharedArt(Mutex<FxHashMap<usize, Arc<Encoded>>>);

/// A form or an image as a compressed stream.
struct Encoded {
    /// Kept so that nothing else gets its address, by which `SharedArt` finds it.
    _source: XObject,
    stream: Stream,
    /// How opaque each pixel is, for an image that is see-through.
    mask: Option<Stream>,
    /// The forms and images that it draws.
    uses: Vec<XObject>,
    glyphs: UsedGlyphs,
}

/// One PDF file in the making.
pub struct Pdf<'a> {
    document: Document,
    shared: &'a SharedArt,
    deflater: Deflater,
    /// The stream of the latest page. Its names for forms and fonts hold for all pages.
    content: Content,
    pages: Vec<Object>,
    /// The forms and images that the file has, by address.
    written: FxHashMap<usize, ObjectId>,
    page_tree: ObjectId,
    resources: ObjectId,
    fonts: ObjectId,
}

impl<'a> Pdf<'a> {
    /// A file with no pages. `flip` is the duplex mode to ask the viewer for.
    pub fn new(title: &str, flip: Backs, shared: &'a SharedArt) -> Self {
        let mut made = printpdf::PdfDocument::new(title);
        made.metadata.info.producer = "deckpress".into();
        let mut document = made.to_lopdf_document(&Default::default(), &mut Vec::new());
        let page_tree =
            prepare(&mut document, flip).expect("printpdf writes a catalog and its info");
        Self {
            resources: document.new_object_id(),
            fonts: document.new_object_id(),
            page_tree,
            document,
            shared,
            deflater: Deflater::new(),
            content: Content::default(),
            pages: Vec::new(),
            written: FxHashMap::default(),
        }
    }

    /// Adds a page at the end.
    pub fn add(&mut self, page: &Page) {
        let media = (page.size / POINT).to_rect();
        self.content.bytes.clear();
        self.content.transform(Affine::new([
            1.0 / POINT,
            0.0,
            0.0,
            -1.0 / POINT,
            0.0,
            media.y1,
        ]));
        self.content.items(&page.items);
        let contents = self.deflater.stream(Dictionary::new(), &self.content.bytes);
        let mut entries = dictionary! {
            "Type" => "Page",
            "Parent" => self.page_tree,
            "MediaBox" => rectangle(media),
            "Resources" => self.resources,
            "Contents" => self.document.add_object(contents),
        };
        if let Some(bleed) = page.bleed {
            entries.set("BleedBox", rectangle(media));
            entries.set("TrimBox", rectangle(media.inset(-bleed / POINT)));
        }
        self.pages.push(self.document.add_object(entries).into());
    }

    /// The whole file.
    pub fn finish(mut self) -> Vec<u8> {
        let used = std::mem::take(&mut self.content.xobjects);
        let resources = self.resources(&used, true);
        let fonts = self
            .content
            .glyphs
            .write(&mut self.document, &mut self.deflater);
        let count = self.pages.len() as i64;
        let page_tree = dictionary! { "Type" => "Pages", "Count" => count, "Kids" => self.pages };
        self.document.set_object(self.resources, resources);
        self.document.set_object(self.fonts, fonts);
        self.document.set_object(self.page_tree, page_tree);
        let options = SaveOptions::builder()
            .use_object_streams(true)
            .use_xref_streams(true)
            .max_objects_per_stream(500)
            .compression_level(1);
        let mut bytes = Vec::new();
        self.document
            .save_with_options(&mut bytes, options.build())
            .expect("writing to memory cannot fail");
        bytes
    }

    fn resources(&mut self, used: &[XObject], has_text: bool) -> Dictionary {
        let mut resources = Dictionary::new();
        if !used.is_empty() {
            let named = used.iter().enumerate();
            let named = named
                .map(|(position, xobject)| (format!("X{position}"), self.xobject(xobject).into()));
            resources.set("XObject", Dictionary::from_iter(named));
        }
        if has_text {
            resources.set("Font", self.fonts);
        }
        resources
    }

    fn xobject(&mut self, xobject: &XObject) -> ObjectId {
        if let Some(&id) = self.written.get(&xobject.address()) {
            return id;
        }
        let encoded = self.shared.encode(xobject, &mut self.deflater);
        let mut stream = encoded.stream.clone();
        if matches!(xobject, XObject::Form(_)) {
            self.content.glyphs.merge(&encoded.glyphs);
            stream.dict.set(
                "Resources",
                self.resources(&encoded.uses, !encoded.glyphs.is_empty()),
            );
        }
        if let Some(mask) = encoded.mask.clone() {
            stream.dict.set("SMask", self.document.add_object(mask));
        }
        let id = self.document.add_object(stream);
        self.written.insert(xobject.address(), id);
        id
    }
}

/// Removes the ID and the made-up dates from printpdf's empty document, so that the same job
/// gives the same bytes, and adds our wishes for printing. Gives the id of the page tree.
fn prepare(document: &mut Document, flip: Backs) -> lopdf::Result<ObjectId> {
    document.version = "1.7".into();
    // The ID comes from a global counter, so threads would change the bytes.
    document.trailer.remove(b"ID");
    let info = document.trailer.get(b"Info")?.as_reference()?;
    let info = document.get_dictionary_mut(info)?;
    let kept =
        ["Title", "Producer"].map(|key| (key, info.remove(key.as_bytes()).unwrap_or(Object::Null)));
    *info = Dictionary::from_iter(kept);
    let catalog = document.catalog_mut()?;
    catalog.set(
        "ViewerPreferences",
        dictionary! {
            "PrintScaling" => "None",
            "DisplayDocTitle" => true,
            "PickTrayByPDFSize" => true,
            "Duplex" => match flip {
                Backs::LongEdge => "DuplexFlipLongEdge",
                Backs::ShortEdge => "DuplexFlipShortEdge",
                Backs::None | Backs::Fold => "Simplex",
            },
        },
    );
    catalog.get(b"Pages")?.as_reference()
}

impl SharedArt {
    fn encode(&self, xobject: &XObject, deflater: &mut Deflater) -> Arc<Encoded> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let encoded = known.entry(xobject.address()).or_insert_with(|| {
            let mut content = Content::default();
            let mut mask = None;
            let stream = match xobject {
                XObject::Form(symbol) => {
                    content.items(&symbol.items);
                    let bounds = rectangle(symbol.bounds.inflate(1.0, 1.0).expand());
                    let entries =
                        dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => bounds };
                    deflater.stream(entries, &content.bytes)
                }
                XObject::Image(raster) => {
                    mask = images::soft_mask(raster, deflater);
                    images::colors(raster, deflater)
                }
            };
            Arc::new(Encoded {
                _source: xobject.clone(),
                stream,
                mask,
                uses: content.xobjects,
                glyphs: content.glyphs,
            })
        });
        encoded.clone()
    }
}

/// One compressor for all of a file's streams: making one costs more than a page does.
struct Deflater {
    state: Compress,
    output: Vec<u8>,
}

impl Deflater {
    fn new() -> Self {
        Self {
            state: Compress::new(Compression::new(2), true),
            output: Vec::new(),
        }
    }

    fn stream(&mut self, mut entries: Dictionary, bytes: &[u8]) -> Stream {
        self.state.reset();
        // Above zlib's bound for input that does not compress.
        self.output.resize(bytes.len() + bytes.len() / 4 + 128, 0);
        let status = self
            .state
            .compress(bytes, &mut self.output, FlushCompress::Finish);
        assert!(
            matches!(status, Ok(Status::StreamEnd)),
            "the output has room for any input"
        );
        entries.set("Filter", "FlateDecode");
        Stream::new(
            entries,
            self.output[..self.state.total_out() as usize].to_vec(),
        )
    }
}

/// An array of numbers, each to three decimals.
fn numbers(values: &[f64]) -> Object {
    let rounded = values.iter().map(|value| (value * 1000.0).round() / 1000.0);
    let number = |value: f64| {
        if value.fract() == 0.0 {
            Object::Integer(value as i64)
        } else {
            Object::Real(value as f32)
        }
    };
    Object::Array(rounded.map(number).collect())
}

fn rectangle(rect: Rect) -> Object {
    numbers(&[rect.x0, rect.y0, rect.x1, rect.y1])
}

/// A whole small PDF of these pages.
pub fn document(title: &str, flip: Backs, pages: &[Page]) -> Vec<u8> {
    let shared = SharedArt::default();
    let mut pdf = Pdf::new(title, flip, &shared);
    pages.iter().for_each(|page| pdf.add(page));
    pdf.finish()
}
