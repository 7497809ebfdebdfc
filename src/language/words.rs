//! Looking a message up, and filling it in.

use std::{
    fmt,
    sync::{Arc, LazyLock, OnceLock},
};

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use super::{name, own::OwnFile};
use crate::{
    diagnostic::{Located, Place, Result, Source, Warning, warning},
    locales::{Argument, Bundle, LANGUAGES, built_in},
    phrase::{decimal, has_right_to_left, isolated},
};

/// A message with its variables filled in: `say!(words, "deal", count = 12)`.
///
/// `name.attribute` asks for an attribute. Give a card's number as text, so that it is not grouped.
macro_rules! say {
    ($words:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, &[$((stringify!($name), $crate::locales::Argument::from($value))),*])
    };
}
pub(crate) use say;

/// Every message of one language. A copy costs nothing.
#[derive(Clone)]
pub struct Words {
    language: LanguageIdentifier,
    /// Parsed when the first message is asked for, as a card's preview may need none.
    bundle: Arc<OnceLock<Bundle>>,
    /// The user's file, which is laid over the built-in messages.
    own: Option<Arc<OwnFile>>,
    /// What the user should hear about their file.
    warning: Option<Warning>,
    /// Whether its sentences stay text, and so have a user's words just as they were typed.
    pub is_for_report: bool,
}

impl fmt::Debug for Words {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Words({})", self.language())
    }
}

impl Words {
    /// The built-in English.
    pub fn english() -> Self {
        Self::built_in(0)
    }

    /// English, for sentences that are not printed.
    pub fn for_report() -> Self {
        Self {
            is_for_report: true,
            ..Self::english()
        }
    }

    /// The language at this position in [`LANGUAGES`].
    pub fn built_in(position: usize) -> Self {
        static LOADED: [OnceLock<Words>; LANGUAGES.len()] =
            [const { OnceLock::new() }; LANGUAGES.len()];
        let load = || Self {
            language: LANGUAGES[position].code.parse().unwrap_or_default(),
            bundle: Arc::default(),
            own: None,
            warning: None,
            is_for_report: false,
        };
        LOADED[position].get_or_init(load).clone()
    }

    /// The language of this name, with the messages of the user's `own` file laid over it.
    pub fn new(name: &Located<String>, own: Option<Arc<Source>>) -> Result<Self> {
        let language = name::language(name, own.is_some())?;
        let position = built_in::position(&language);
        let Some(source) = own else {
            return Ok(Self::built_in(position.unwrap_or(0)));
        };
        let own = OwnFile::new(&source, position.unwrap_or(0))?;
        let bundle = bundle(language.clone(), &own.layers);
        Ok(Self {
            language,
            bundle: Arc::new(bundle.into()),
            warning: own.lacking().filter(|_| position.is_none()),
            own: Some(Arc::new(own)),
            is_for_report: false,
        })
    }

    /// The language's code, such as `de`.
    pub fn language(&self) -> &str {
        self.language.language.as_str()
    }

    /// Whether `name` is a code or a name of this language.
    pub fn is_called(&self, name: &Located<String>) -> bool {
        name::language(name, true).is_ok_and(|named| named.language.as_str() == self.language())
    }

    /// The user's file of messages, if the spec names one.
    pub fn own_file(&self) -> Option<&Arc<Source>> {
        self.own.as_ref().map(|own| &own.source)
    }

    /// Each different letter that the user's file puts on paper, for the fonts to be checked.
    pub fn own_letters(&self) -> &[Located<String>] {
        self.own.as_ref().map_or(&[], |own| &own.letters)
    }

    /// What the user should hear about their file.
    pub fn warning(&self) -> Option<Warning> {
        self.warning.clone()
    }

    /// These words, with a warning that they are used in place of the user's `own`.
    pub fn in_place_of(mut self, own: &Self) -> Self {
        self.warning = own.own_file().map(|file| {
            let warning = warning!(
                "ftl-for-other-language",
                file = &file.name,
                theirs = own.language(),
                ours = self.language()
            );
            warning.at(&Place::File(file.name.clone()))
        });
        self
    }

    /// A message, as one line. [`say!`] is the short way to call this.
    pub fn format(&self, id: &str, arguments: &[(&'static str, Argument)]) -> String {
        let text = self.find(id, arguments);
        debug_assert!(text.is_some(), "there is no message `{id}`");
        text.unwrap_or_else(|| id.to_owned())
    }

    /// As [`Self::format`], for a message that there may not be.
    pub fn find(&self, id: &str, arguments: &[(&'static str, Argument)]) -> Option<String> {
        let prepared = |(name, argument): &(&'static str, Argument)| match argument {
            Argument::Text(text) if !self.is_for_report && has_right_to_left(text) => {
                (*name, isolated(text).into())
            }
            _ => (*name, argument.clone()),
        };
        let arguments: Vec<_> = arguments.iter().map(prepared).collect();
        self.bundle_for(id).find(id, &arguments)
    }

    fn bundle_for(&self, id: &str) -> &Bundle {
        static ENGLISH: LazyLock<Words> = LazyLock::new(Words::english);
        let lacks_it = self.own.as_ref().is_some_and(|own| !own.ids.contains(id));
        // English words need English plurals.
        if lacks_it && built_in::position(&self.language).is_none() {
            return ENGLISH.bundle_for(id);
        }
        let load = || bundle(self.language.clone(), &[]);
        self.bundle.get_or_init(load)
    }

    /// A measure with at most two decimals, after the language's own point or comma.
    pub fn decimal(&self, value: f64) -> String {
        decimal(value).replace('.', &say!(self, "decimal-separator"))
    }

    /// The parts as a list in a sentence: `a, b and c`.
    pub fn list(&self, parts: impl IntoIterator<Item = String>) -> String {
        let bundle = self.bundle_for("list-and");
        bundle.list("list-and", parts.into_iter().collect())
    }
}

/// `text` with its first letter in upper case.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// The English messages, over them those of `language`, and over those the user's `own`.
fn bundle(language: LanguageIdentifier, own: &[Arc<FluentResource>]) -> Bundle {
    let mut layers = vec![0, built_in::position(&language).unwrap_or(0)];
    layers.dedup();
    let layers = layers.into_iter().map(built_in::files);
    let files = layers.flat_map(|files| files.deck.iter().chain([&files.printer]));
    let mut bundle = Bundle::new(language, files.chain(own).cloned());
    bundle.has_users_file = !own.is_empty();
    bundle
}
