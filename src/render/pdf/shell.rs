//! All of a PDF but its pages. printpdf makes the metadata, the bookmarks, the layer of marks and
//! the output intent, and this mends what it gets wrong in them.

use std::collections::BTreeMap;

use lopdf::{Dictionary, Document, Object, ObjectId, dictionary, text_string};
use printpdf::{
    CustomPdfConformance, IccProfile, IccProfileType, Layer, Mm, OutputIntent, PdfConformance,
    PdfDocument, PdfPage, PdfSaveOptions,
};

use crate::{
    language::{Words, say},
    render::press::Press,
    spec::Backs,
};

const MAKER: &str = "deckpress";
/// The entries of the document's info that any file keeps, and those that only PDF/X needs.
/// printpdf's dates are always in 1970, so that the same job gives the same bytes.
const INFO: [&str; 3] = ["Title", "Creator", "Producer"];
const PDF_X_INFO: [&str; 4] = ["GTS_PDFXVersion", "Trapped", "CreationDate", "ModDate"];

/// What a PDF says of itself.
pub struct Setup<'a> {
    /// What a reader's window calls it.
    pub title: &'a str,
    /// Its language.
    pub words: &'a Words,
    /// The duplex mode to ask the viewer for.
    pub flip: Backs,
    /// Each bookmark's page, counted from 0, and its name.
    pub bookmarks: Vec<(usize, String)>,
    /// Whether its pages have marks to cut or fold along.
    pub has_marks: bool,
    /// About how many pages it will have.
    pub pages: usize,
    /// The press that its colours are for. None keeps them RGB.
    pub press: Option<&'a Press>,
    /// Whether it is a picture, to be put into another document.
    pub is_picture: bool,
}

impl Setup<'_> {
    /// Whether the file is to be PDF 1.4. LaTeX warns of a picture in a version later than its own.
    pub fn is_old_version(&self) -> bool {
        self.is_pdf_x() || self.is_picture
    }

    /// Whether the file is to be PDF/X-1a.
    pub fn is_pdf_x(&self) -> bool {
        self.press.is_some_and(|press| press.wants_pdf_x)
    }
}

/// A document that lacks only its pages.
pub struct Shell {
    pub document: Document,
    /// What the file says of itself. The trailer does not name it yet, as the pages may add to it.
    pub info: Dictionary,
    pub page_tree: ObjectId,
    /// The ids that pages must take, by their position, as bookmarks lead to those.
    pub bookmarked: BTreeMap<usize, ObjectId>,
    /// The layer that marks belong to.
    pub marks_layer: Option<ObjectId>,
}

impl Shell {
    pub fn new(setup: &Setup) -> Self {
        let mut made = PdfDocument::new(setup.title);
        made.metadata.info.creator = MAKER.into();
        made.metadata.info.producer = MAKER.into();
        if let Some(press) = setup.press {
            made.metadata.info.conformance = for_a_press();
            made.metadata.info.output_intent = Some(output_intent(press));
        }
        // PDF/X-1a allows no layers.
        if setup.has_marks && !setup.is_pdf_x() {
            let mut layer = Layer::new("");
            layer.creator = MAKER.into();
            made.add_layer(&layer);
        }
        // A blank page stands in for each one that has a bookmark.
        let mut positions: Vec<usize> = Vec::new();
        for (position, name) in &setup.bookmarks {
            if positions.last() != Some(position) {
                positions.push(*position);
                made.pages.push(PdfPage::new(Mm(1.0), Mm(1.0), Vec::new()));
            }
            made.add_bookmark(name, positions.len());
        }
        let document = made.to_lopdf_document(&PdfSaveOptions::default(), &mut Vec::new());
        let mended = Self::mended(document, setup, positions);
        mended.expect("printpdf writes all that it was asked for")
    }

    fn mended(mut document: Document, setup: &Setup, positions: Vec<usize>) -> lopdf::Result<Self> {
        // The ID comes from a global counter, so threads would change the bytes.
        document.trailer.remove(b"ID");
        let info = taken_info(&mut document, setup)?;
        mend_catalog(document.catalog_mut()?, setup);
        let marks_layer = named_layer(&mut document, setup.words)?;
        let blanks: Vec<ObjectId> = document.page_iter().collect();
        for &blank in &blanks {
            document.set_object(blank, Object::Null);
        }
        document.prune_objects();
        document.compress();
        Ok(Self {
            page_tree: document.catalog()?.get(b"Pages")?.as_reference()?,
            bookmarked: positions.into_iter().zip(blanks).collect(),
            marks_layer,
            info,
            document,
        })
    }
}

fn output_intent(press: &Press) -> OutputIntent {
    let profile = IccProfile::new(press.profile.clone(), IccProfileType::Cmyk);
    OutputIntent::new(profile, press.condition).with_info(&press.name)
}

/// PDF/X-1a:2003 with an output intent. printpdf's own value for it adds XMP, which that standard
/// does not ask for, with an id that differs from file to file.
fn for_a_press() -> PdfConformance {
    PdfConformance::Custom(CustomPdfConformance {
        identifier: PdfConformance::X1A_2003_PDF_1_4.get_identifier_string(),
        requires_icc_profile: true,
        ..Default::default()
    })
}

/// Takes the info out of the document, and keeps the entries that say something.
fn taken_info(document: &mut Document, setup: &Setup) -> lopdf::Result<Dictionary> {
    let mut keys = INFO.to_vec();
    if setup.is_pdf_x() {
        keys.extend(PDF_X_INFO);
    }
    let info = document.trailer.get(b"Info")?.as_reference()?;
    let info = document.get_dictionary(info)?;
    let mut kept = Dictionary::new();
    for key in keys {
        kept.set(key, info.get(key.as_bytes())?.clone());
    }
    document.trailer.remove(b"Info");
    Ok(kept)
}

/// Adds the language, and our wishes for printing.
fn mend_catalog(catalog: &mut Dictionary, setup: &Setup) {
    catalog.set("Lang", text_string(setup.words.language()));
    if !setup.bookmarks.is_empty() {
        // printpdf writes a string, where a name belongs.
        catalog.set("PageMode", "UseOutlines");
    }
    let mut wishes = dictionary! { "DisplayDocTitle" => true };
    // PDF 1.4 has no others.
    if !setup.is_old_version() {
        let duplex = match setup.flip {
            Backs::LongEdge => "DuplexFlipLongEdge",
            Backs::ShortEdge => "DuplexFlipShortEdge",
            Backs::None | Backs::Fold => "Simplex",
        };
        wishes.set("PrintScaling", "None");
        wishes.set("PickTrayByPDFSize", true);
        wishes.set("Duplex", duplex);
    }
    catalog.set("ViewerPreferences", wishes);
}

/// Names the layer, if there is one. printpdf would write the name in UTF-8, which readers garble.
fn named_layer(document: &mut Document, words: &Words) -> lopdf::Result<Option<ObjectId>> {
    let Ok(layers) = document.catalog()?.get(b"OCProperties") else {
        return Ok(None);
    };
    let layer = layers.as_dict()?.get(b"OCGs")?.as_array()?[0].as_reference()?;
    let name = text_string(&say!(words, "sheets-marks-layer"));
    document.get_dictionary_mut(layer)?.set("Name", name);
    Ok(Some(layer))
}
