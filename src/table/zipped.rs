//! The XML files in a workbook's zip.

use std::io::{BufReader, Cursor, Read};

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use zip::ZipArchive;

use super::unreadable::{Attempt, Unreadable};
use crate::diagnostic::message;

/// No more than this many bytes of one file are unpacked.
const MOST_XML: u64 = 200 << 20;

/// One step through an XML file. Names have no prefix.
pub enum Xml<'a> {
    /// An element starts.
    Open(&'a str, Attributes<'a>),
    /// Some of its text.
    Text(&'a str),
    /// It ends.
    Close(&'a str),
}

/// An element's attributes.
#[derive(Clone, Copy)]
pub struct Attributes<'a>(&'a BytesStart<'a>);

impl Attributes<'_> {
    /// The value of the last that has this name, or nothing.
    pub fn get(self, name: &str) -> String {
        let mut all = self.0.attributes();
        let named = all
            .with_checks(false)
            .flatten()
            .filter(|it| it.key.local_name().as_ref() == name);
        let value = named
            .last()
            .and_then(|it| it.normalized_value(XmlVersion::Implicit1_0).ok());
        value.unwrap_or_default().into()
    }
}

/// A zip.
pub struct Zip<'a> {
    /// The whole file.
    pub bytes: &'a [u8],
    archive: ZipArchive<Cursor<&'a [u8]>>,
}

impl<'a> Zip<'a> {
    /// Lists its files.
    pub fn new(bytes: &'a [u8]) -> Attempt<Self> {
        let archive = ZipArchive::new(Cursor::new(bytes))?;
        Ok(Self { bytes, archive })
    }

    /// Whether it has a file at `path`.
    pub fn has(&self, path: &str) -> bool {
        self.position(path).is_some()
    }

    fn position(&self, path: &str) -> Option<usize> {
        // As calamine does, which reads the cells.
        let is_meant = |name: &str| name.replace('\\', "/").eq_ignore_ascii_case(path);
        let mut entries = self.archive.file_names();
        entries.position(|name| name.is_ok_and(|name| is_meant(&name)))
    }

    /// Gives `hear` each step through the file at `path`.
    pub fn visit(&mut self, path: &str, hear: &mut dyn FnMut(Xml) -> Attempt<()>) -> Attempt<()> {
        let index = self.position(path);
        let index = index.ok_or_else(|| Unreadable(message!("workbook-lacks-a-part")))?;
        let mut reader =
            Reader::from_reader(BufReader::new(self.archive.by_index(index)?.take(MOST_XML)));
        reader.config_mut().expand_empty_elements = true;
        let mut buffer = Vec::new();
        let mut depth = 0;
        loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer)? {
                Event::Start(element) => {
                    depth += 1;
                    hear(Xml::Open(
                        element.local_name().as_ref(),
                        Attributes(&element),
                    ))?;
                }
                Event::End(element) => {
                    depth -= 1;
                    hear(Xml::Close(element.local_name().as_ref()))?;
                }
                Event::Text(text) => hear(Xml::Text(&text))?,
                Event::CData(text) => hear(Xml::Text(&text))?,
                Event::GeneralRef(name) => {
                    hear(Xml::Text(&html_escape::decode_html_entities(&format!(
                        "&{};",
                        &*name
                    ))))?;
                }
                Event::Eof if depth > 0 => {
                    return Err(Unreadable(message!("workbook-lacks-a-part")));
                }
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}
