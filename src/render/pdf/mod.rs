//! PDF. printpdf makes the document; pages go in as bytes, which is many
//! times quicker than printpdf's operations, and allows a BleedBox.

mod content;
mod deflater;
mod flatten;
mod fonts;
mod geometry;
mod images;
mod palette;
mod shared;
mod shell;
mod writer;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use content::{Content, XObject};
use deflater::Deflater;
use kurbo::{Affine, Rect};
use lopdf::{Dictionary, ObjectId, text_string};
use palette::Palette;
use rustc_hash::FxHashMap;
pub use shared::SharedArt;
pub use shell::Setup;
use shell::Shell;
use writer::Writer;

use super::{
    number::{self, LENGTH},
    pixels,
    press::Press,
};
use crate::{
    diagnostic::Result,
    language::Words,
    scene::{Credit, Item, Page},
    spec::{Backs, length::POINT},
};

/// A file of more pages is long. Compressing them is then half of all the work.
const MANY_PAGES: usize = 500;
/// In a long file, this many of every five pages are compressed in under half the time, which saves
/// a tenth of the whole job. It adds a tenth to the pages' bytes, and the palette saves about as many.
const HASTY_OF_FIVE: usize = 3;
/// A long file has room for pages of this size from the start. Growing would leave its smaller copies in memory.
const BYTES_OF_A_PAGE: usize = 1000;

/// One PDF file in the making.
pub struct Pdf<'a> {
    writer: Writer,
    /// Its objects are written at the start, and its trailer and its info at the end.
    shell: Shell,
    /// The credit for the pictures that it has so far.
    credit: Option<&'static Credit>,
    shared: &'a SharedArt,
    press: Option<&'a Press>,
    is_pdf_x: bool,
    /// For a long file's pages: a careful one, and a hasty one.
    page_deflaters: Option<[Deflater; 2]>,
    /// The stream of the latest page. Its names for forms and fonts hold for all pages.
    content: Content<'a>,
    pages: Vec<ObjectId>,
    /// The forms and images that the file has, by address.
    written: FxHashMap<usize, ObjectId>,
    /// The flattened parts of pages, each with a hash of its pixels. Each is named by its position.
    flattened: Vec<(u64, ObjectId)>,
    resources: ObjectId,
    fonts: ObjectId,
}

impl<'a> Pdf<'a> {
    /// A file with no pages. It must get every page that has a bookmark.
    pub fn new(setup: &Setup<'a>, shared: &'a SharedArt) -> Self {
        let mut shell = Shell::new(setup);
        let mut writer = Writer::new(setup.is_old_version(), shell.document.max_id);
        for (id, object) in std::mem::take(&mut shell.document.objects) {
            // The pages and their tree are written later.
            if id != shell.page_tree && !object.is_null() {
                writer.set(id, object);
            }
        }
        let is_long = setup.pages > MANY_PAGES && setup.press.is_none();
        if is_long {
            writer.reserve(setup.pages * BYTES_OF_A_PAGE);
        }
        let mut content = Content::new(setup.press);
        content.palette = is_long.then(Palette::new);
        Self {
            resources: writer.new_id(),
            fonts: writer.new_id(),
            writer,
            shell,
            credit: None,
            shared,
            press: setup.press,
            is_pdf_x: setup.is_pdf_x(),
            page_deflaters: is_long.then(|| [false, true].map(Deflater::for_pages)),
            content,
            pages: Vec::new(),
            written: FxHashMap::default(),
            flattened: Vec::new(),
        }
    }

    /// Adds a page at the end.
    pub fn add(&mut self, page: &Page) {
        self.content.bytes.clear();
        self.end_page(page, &page.items);
    }

    /// As [`Self::add`], but PDF/X-1a gets no transparency: there, a see-through image and all that
    /// lies under it become one image of this resolution.
    pub fn add_flat(&mut self, page: &Page, dpi: u32) -> Result<()> {
        let press = self.press.filter(|_| self.is_pdf_x);
        let Some(press) = press.filter(|_| page.items.iter().any(Item::is_see_through)) else {
            self.add(page);
            return Ok(());
        };
        self.credit = self.credit.or_else(|| page.credit());
        let (under, over) = flatten::split(&page.items);
        let pixels = pixels::on_paper(&Page::sheet(page.size, under), dpi)?;
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(pixels.as_raw());
        let known = self.flattened.iter().position(|(known, _)| *known == hash);
        let position = known.unwrap_or(self.flattened.len());
        if known.is_none() {
            let image = images::inks(&pixels, press, &mut self.writer.deflater);
            let image = self.writer.add(image);
            self.flattened.push((hash, image));
        }
        let size = page.size / POINT;
        self.content.bytes.clear();
        self.content.put("q ");
        self.content
            .transform(Affine::scale_non_uniform(size.width, size.height));
        self.content.put(&format!("/Flat{position} Do Q\n"));
        self.end_page(page, &over);
        Ok(())
    }

    /// Draws `items` over what the content holds, and makes that the next page.
    fn end_page(&mut self, page: &Page, items: &[Item]) {
        let media = (page.size / POINT).to_rect();
        self.content.transform(Affine::new([
            1.0 / POINT,
            0.0,
            0.0,
            -1.0 / POINT,
            0.0,
            media.y1,
        ]));
        let is_hasty = self.pages.len() % 5 < HASTY_OF_FIVE;
        let deflaters = self.page_deflaters.as_mut();
        let deflater = deflaters.map(|both| &mut both[usize::from(is_hasty)]);
        if self.content.palette.is_some() {
            self.content.put(palette::SELECT);
        }
        self.content.items(items);
        let contents = self.writer.add_content_by(deflater, &self.content.bytes);
        let (parent, resources) = (self.shell.page_tree.0, self.resources.0);
        let mut entries = format!("<</Type/Page/Parent {parent} 0 R/Resources {resources} 0 R");
        entries += &page_box("MediaBox", media);
        // PDF/X asks for the trim of every page.
        if let Some(bleed) = page.bleed.or(self.is_pdf_x.then_some(0.0)) {
            entries += &page_box("BleedBox", media);
            entries += &page_box("TrimBox", media.inset(-bleed / POINT));
        }
        entries += &format!("/Contents {} 0 R>>", contents.0);
        let bookmarked = self.shell.bookmarked.get(&self.pages.len()).copied();
        let id = bookmarked.unwrap_or_else(|| self.writer.new_id());
        self.writer.set_encoded(id, entries.as_bytes());
        self.pages.push(id);
    }

    /// The whole file.
    pub fn finish(mut self) -> Vec<u8> {
        let used = std::mem::take(&mut self.content.xobjects);
        let mut named = self.named(&used);
        for (position, (_, image)) in self.flattened.iter().enumerate() {
            named.set(format!("Flat{position}"), *image);
        }
        let mut resources = self.resources(named, true);
        if let Some(palette) = &self.content.palette {
            resources.set("ColorSpace", palette.as_resource());
        }
        self.writer.set(self.resources, resources);
        let fonts = self.content.glyphs.write(&mut self.writer);
        self.writer.set(self.fonts, fonts);
        let kids: String = self
            .pages
            .iter()
            .map(|(id, _)| format!(" {id} 0 R"))
            .collect();
        let page_tree = format!("<</Type/Pages/Count {}/Kids[{kids}]>>", self.pages.len());
        self.writer
            .set_encoded(self.shell.page_tree, page_tree.as_bytes());
        if let Some(credit) = self.credit {
            self.shell.info.set("Subject", text_string(credit.in_full));
        }
        let mut trailer = self.shell.document.trailer;
        trailer.set("Info", self.writer.add(self.shell.info));
        if self.is_pdf_x {
            trailer.set("ID", self.writer.file_id());
        }
        self.writer.finish(trailer)
    }

    /// These forms and images, by the names that a content stream gave them.
    fn named(&mut self, used: &[XObject]) -> Dictionary {
        let mut named = Dictionary::new();
        for (position, xobject) in used.iter().enumerate() {
            named.set(position.to_string(), self.xobject(xobject));
        }
        named
    }

    fn resources(&self, xobjects: Dictionary, has_text: bool) -> Dictionary {
        let mut resources = Dictionary::new();
        if !xobjects.is_empty() {
            resources.set("XObject", xobjects);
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
        let encoded = self
            .shared
            .encode(xobject, self.press, &mut self.writer.deflater);
        let mut stream = encoded.stream.clone();
        if let XObject::Form(symbol) = xobject {
            self.credit = self.credit.or(symbol.credit);
            self.content.glyphs.merge(&encoded.glyphs);
            let named = self.named(&encoded.uses);
            let resources = self.resources(named, !encoded.glyphs.is_empty());
            stream.dict.set("Resources", resources);
            if let Some(layer) = self.shell.marks_layer.filter(|_| symbol.is_marks) {
                stream.dict.set("OC", layer);
            }
        }
        if let Some(mask) = encoded.mask.clone() {
            stream.dict.set("SMask", self.writer.add(mask));
        }
        let id = self.writer.add(stream);
        self.written.insert(xobject.address(), id);
        id
    }
}

/// One of a page's boxes, as an entry of its dictionary.
fn page_box(key: &str, rect: Rect) -> String {
    let mut corners = Vec::new();
    number::push_all::<LENGTH>(&mut corners, &[rect.x0, rect.y0, rect.x1, rect.y1]);
    format!("/{key}[{}]", String::from_utf8_lossy(&corners))
}

/// A whole small PDF of these pages, in RGB.
pub fn document(title: &str, words: &Words, flip: Backs, pages: &[Page]) -> Vec<u8> {
    let setup = Setup {
        title,
        words,
        flip,
        bookmarks: Vec::new(),
        pages: pages.len(),
        has_marks: pages.iter().any(Page::has_marks),
        press: None,
        is_picture: false,
    };
    written(&setup, pages)
}

/// One page as a picture for another document, in RGB.
pub fn picture(title: &str, words: &Words, page: &Page) -> Vec<u8> {
    let setup = Setup {
        title,
        words,
        flip: Backs::None,
        bookmarks: Vec::new(),
        pages: 1,
        has_marks: false,
        press: None,
        is_picture: true,
    };
    written(&setup, std::slice::from_ref(page))
}

fn written(setup: &Setup, pages: &[Page]) -> Vec<u8> {
    let shared = SharedArt::default();
    let mut pdf = Pdf::new(setup, &shared);
    pages.iter().for_each(|page| pdf.add(page));
    pdf.finish()
}
