//! The languages that are built in, and their files.

use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::FluentResource;
use rustc_hash::FxHashMap;
use unic_langid::LanguageIdentifier;

use super::Bundle;

/// How many files each language has in `messages/`.
pub const SUBJECTS: usize = 19;

/// One language of `locales/`.
#[derive(Debug)]
pub struct Language {
    /// Its code, such as `de`.
    pub code: &'static str,
    /// Its name in English, and in itself.
    pub names: [&'static str; 2],
    /// The text of each file of words that a deck prints.
    deck: &'static [&'static str],
    /// The words of the printer test, which has no deck.
    printer: &'static str,
    /// The words of the small pages.
    pub screens: &'static str,
    /// The errors and the warnings, by subject. The first file has what all share.
    diagnostics: [&'static str; SUBJECTS],
    /// What a form calls each key of a spec.
    fields: &'static str,
    /// What does not count in names that people type.
    typed: &'static str,
}

/// The text of one file of `locales/`.
macro_rules! locale {
    ($code:literal, $name:literal) => {
        include_str!(concat!("../../locales/", $code, "/", $name, ".ftl"))
    };
}

/// The language with this code and these names.
macro_rules! language {
    ($code:literal, $names:expr) => {
        Language {
            code: $code,
            names: $names,
            deck: &[
                locale!($code, "common"),
                locale!($code, "titles"),
                locale!($code, "setlike"),
                locale!($code, "side-games"),
                locale!($code, "features"),
                locale!($code, "moves"),
                locale!($code, "group"),
                locale!($code, "barabashka"),
                locale!($code, "dobble"),
                locale!($code, "from-list"),
                locale!($code, "worksheet"),
                locale!($code, "teacher"),
                locale!($code, "teacher-further"),
                locale!($code, "sheets"),
                locale!($code, "box"),
            ],
            printer: locale!($code, "printer"),
            screens: concat!(
                locale!($code, "screens"),
                "\n",
                locale!($code, "checklist"),
                "\n",
                locale!($code, "side-screens")
            ),
            diagnostics: [
                locale!($code, "messages/common"),
                locale!($code, "messages/spec"),
                locale!($code, "messages/files"),
                locale!($code, "messages/language"),
                locale!($code, "messages/sheets"),
                locale!($code, "messages/pictures"),
                locale!($code, "messages/cards"),
                locale!($code, "messages/choosing"),
                locale!($code, "messages/handouts"),
                locale!($code, "messages/games"),
                locale!($code, "messages/setlike"),
                locale!($code, "messages/barabashka"),
                locale!($code, "messages/list"),
                locale!($code, "messages/dobble"),
                locale!($code, "messages/from-list"),
                locale!($code, "messages/text"),
                locale!($code, "messages/deck"),
                locale!($code, "messages/figures"),
                locale!($code, "messages/engine"),
            ],
            fields: locale!($code, "fields"),
            typed: locale!($code, "typed"),
        }
    };
}

/// English comes first: it is the default, and stands in for any message that another lacks.
/// As a `const`, its files would be in the web page once for each unit of code that names it.
pub static LANGUAGES: [Language; 5] = [
    language!("en", ["English", "English"]),
    language!("de", ["German", "Deutsch"]),
    language!("fr", ["French", "Français"]),
    language!("es", ["Spanish", "Español"]),
    language!("ru", ["Russian", "Русский"]),
];

impl Language {
    /// Every message that a spec's own file can replace, as one file to start from.
    pub fn starter(&self) -> String {
        let advice = "### Name this file as `translations` in a spec. Change only the words: keep the names of\n\
            ### messages, attributes and variables. A message that you delete keeps its built-in words.\n";
        [&[advice], self.deck, &[self.screens]].concat().join("\n")
    }

    /// The errors and the warnings on one subject, after the words that all messages share.
    pub fn diagnostics(&self, subject: usize) -> Bundle {
        self.bundle(&[self.deck[0], self.diagnostics[0], self.diagnostics[subject]])
    }

    /// Only the printed words that share a file with this message. They load sooner than all.
    pub fn words_beside(&self, id: &str) -> Bundle {
        let start = format!("\n{id} =");
        let file = self.deck.iter().find(|text| text.contains(&start));
        self.bundle(file.copied().as_slice())
    }

    /// What a form calls each key of a spec.
    pub fn fields(&self) -> Bundle {
        self.bundle(&[self.fields])
    }

    /// What does not count in names that people type.
    pub fn typed(&self) -> Bundle {
        self.bundle(&[self.typed])
    }

    fn bundle(&self, files: &[&str]) -> Bundle {
        let files = files.iter().map(|text| Arc::new(parsed(text)));
        Bundle::new(self.code.parse().unwrap_or_default(), files)
    }
}

/// The files of one language, parsed.
pub struct Files {
    /// The words that a deck prints.
    pub deck: Vec<Arc<FluentResource>>,
    /// The words of the printer test.
    pub printer: Arc<FluentResource>,
    /// The words of the small pages, which few commands need.
    screens: OnceLock<FluentResource>,
    language: &'static Language,
}

impl Files {
    /// Those whose words go on paper.
    pub fn printed(&self) -> impl Iterator<Item = &FluentResource> {
        self.deck.iter().chain([&self.printer]).map(|file| &**file)
    }

    /// The words of the small pages.
    pub fn screens(&self) -> &FluentResource {
        self.screens.get_or_init(|| parsed(self.language.screens))
    }

    /// All of them. The web page's words and retired ones are needed only by name, so only English has those.
    pub fn all(&self) -> impl Iterator<Item = &FluentResource> {
        static PAGE: LazyLock<FluentResource> = LazyLock::new(|| {
            parsed(concat!(
                locale!("en", "page"),
                locale!("en", "fields"),
                locale!("en", "page-play"),
                include_str!("retired.ftl")
            ))
        });
        let page = (self.language.code == "en").then(|| &*PAGE);
        self.printed().chain([self.screens()]).chain(page)
    }
}

/// The files of the language at this `position` in [`LANGUAGES`].
pub fn files(position: usize) -> &'static Files {
    static PARSED: [OnceLock<Files>; LANGUAGES.len()] =
        [const { OnceLock::new() }; LANGUAGES.len()];
    let language = &LANGUAGES[position];
    PARSED[position].get_or_init(|| Files {
        deck: language
            .deck
            .iter()
            .map(|text| Arc::new(parsed(text)))
            .collect(),
        printer: Arc::new(parsed(language.printer)),
        screens: OnceLock::new(),
        language,
    })
}

/// Which file of `messages/` has this message. A run parses only those that it needs.
pub fn subject_of(id: &str) -> usize {
    static SUBJECT_OF: LazyLock<FxHashMap<&str, usize>> = LazyLock::new(|| {
        let mut subjects = FxHashMap::default();
        for (subject, text) in LANGUAGES[0].diagnostics.iter().enumerate() {
            let starts = text
                .lines()
                .filter(|line| line.starts_with(char::is_alphabetic));
            subjects.extend(starts.filter_map(|line| Some((line.split_once(' ')?.0, subject))));
        }
        subjects
    });
    SUBJECT_OF.get(id).copied().unwrap_or(0)
}

fn parsed(text: &str) -> FluentResource {
    FluentResource::try_new(text.to_owned()).expect("the built-in files are valid")
}

/// Where a language is in [`LANGUAGES`], if it is built in.
pub fn position(language: &LanguageIdentifier) -> Option<usize> {
    let mut codes = LANGUAGES.iter().map(|built_in| built_in.code);
    codes.position(|code| code == language.language.as_str())
}
