//! One language's names for a deck's things, matched as people type them: with or without
//! accents, endings and articles.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use crate::{locales::LANGUAGES, threads};

/// An ending is taken off a word only if this many letters are left.
const SHORTEST_STEM: usize = 3;

/// Names in one language, each with what it means.
#[derive(Debug)]
pub struct Glossary<T> {
    entries: Vec<Entry<T>>,
    /// Articles and joining words, folded.
    fillers: Vec<String>,
    /// What a word may end in and still be the same word, folded.
    endings: Vec<String>,
}

/// One name.
#[derive(Debug)]
struct Entry<T> {
    /// As the language writes it.
    name: String,
    /// Its words, folded, without any fillers at their start.
    key: Vec<String>,
    /// The first letter of those. Most names differ from a typed one in that.
    initial: char,
    meaning: T,
}

impl<T: Copy + PartialEq + Send + Sync> Glossary<T> {
    /// A glossary of the `names` of each language, which is given by its position in [`LANGUAGES`].
    pub fn of_every_language(names: impl Fn(usize) -> Vec<(String, T)> + Sync) -> Vec<Self> {
        let glossary = |&position: &usize| Ok(Self::new(position, names(position)));
        let positions = Vec::from_iter(0..LANGUAGES.len());
        threads::map(&positions, positions.len(), glossary).unwrap_or_default()
    }

    fn new(language: usize, names: Vec<(String, T)>) -> Self {
        let typed = LANGUAGES[language].typed();
        let listed = |id| folded_words(&typed.find(id, &[]).unwrap_or_default());
        let fillers = listed("typed-fillers");
        let mut entries = Vec::new();
        for (name, meaning) in names {
            let key = key(&name, &fillers);
            if let Some(initial) = initial(&key) {
                entries.push(Entry {
                    name,
                    key,
                    initial,
                    meaning,
                });
            }
        }
        Self {
            entries,
            fillers,
            endings: listed("typed-endings"),
        }
    }

    /// Every name.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str())
    }

    /// Whether this word may stand between names.
    pub fn is_filler(&self, word: &str) -> bool {
        self.fillers.contains(&folded(word))
    }

    /// The meaning of the name that `typed` starts with, and how many words that takes.
    pub fn first_name(&self, typed: &[String]) -> Option<(T, usize)> {
        let entries = self.beginning_as(&[folded(typed.first()?)]);
        let longest = entries.iter().map(|entry| entry.key.len()).max()?;
        let typed: Vec<_> = typed.iter().take(longest).map(|it| folded(it)).collect();
        (1..=typed.len()).rev().find_map(|len| {
            let exact = entries.iter().find(|entry| entry.key == typed[..len]);
            let meaning = exact.map(|entry| entry.meaning);
            Some((
                meaning.or_else(|| self.inflected(&entries, &typed[..len]))?,
                len,
            ))
        })
    }

    /// The meaning of `text`, if it is one name with no other ending.
    pub fn exact_name(&self, text: &str) -> Option<T> {
        let typed = key(text, &self.fillers);
        let entry = self.entries.iter().find(|entry| entry.key == typed)?;
        Some(entry.meaning)
    }

    /// The meaning of `text`, if it is one name with any ending.
    pub fn inflected_name(&self, text: &str) -> Option<T> {
        let typed = key(text, &self.fillers);
        self.inflected(&self.beginning_as(&typed), &typed)
    }

    /// The entries that begin with the same letter as these words.
    fn beginning_as(&self, typed: &[String]) -> Vec<&Entry<T>> {
        let (entries, wanted) = (self.entries.iter(), initial(typed));
        entries.filter(|it| Some(it.initial) == wanted).collect()
    }

    /// What these words mean with other endings, if that is just one of the `entries`.
    fn inflected(&self, entries: &[&Entry<T>], typed: &[String]) -> Option<T> {
        let fits = |entry: &&&Entry<T>| {
            let mut pairs = entry.key.iter().zip(typed);
            entry.key.len() == typed.len() && pairs.all(|(a, b)| self.are_one_word(a, b))
        };
        let mut meanings = entries.iter().filter(fits).map(|entry| entry.meaning);
        let first = meanings.next()?;
        meanings.all(|other| other == first).then_some(first)
    }

    /// Whether two folded words differ at most in their endings.
    fn are_one_word(&self, a: &str, b: &str) -> bool {
        // A stem has more than two letters, so most pairs need no search.
        a.chars().take(2).eq(b.chars().take(2))
            && self
                .stems(a)
                .any(|stem| self.stems(b).any(|other| other == stem))
    }

    /// The word, and what is left of it without each ending that it has.
    fn stems<'a>(&self, word: &'a str) -> impl Iterator<Item = &'a str> {
        let endings = self.endings.iter();
        let stems = endings.filter_map(|ending| word.strip_suffix(ending.as_str()));
        let long_enough = stems.filter(|stem| stem.chars().count() >= SHORTEST_STEM);
        [word].into_iter().chain(long_enough)
    }
}

/// The folded words of a name, without the `fillers` before them. The last word always stays:
/// French `dé` is no `de`.
fn key(name: &str, fillers: &[String]) -> Vec<String> {
    let mut words = folded_words(name);
    let leading = words
        .iter()
        .take_while(|word| fillers.contains(word))
        .count();
    words.split_off(leading.min(words.len().saturating_sub(1)))
}

fn initial(words: &[String]) -> Option<char> {
    words.first()?.chars().next()
}

/// The words of `text`, in lower case. Any punctuation parts them.
pub fn words(text: &str) -> Vec<String> {
    let separates =
        |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "“”„‘’«»–—\u{FEFF}".contains(c);
    let lower: String = text.to_lowercase().nfc().collect();
    let words = lower.split(separates).filter(|word| !word.is_empty());
    words
        .map(|word| if word == "gray" { "grey" } else { word }.to_owned())
        .collect()
}

fn folded_words(text: &str) -> Vec<String> {
    words(text).iter().map(|word| folded(word)).collect()
}

/// A word in lower case, the same however a keyboard writes its accents: `grün`, `gruen`, `grun`.
fn folded(word: &str) -> String {
    let bare: String = word.nfd().filter(|&c| !is_combining_mark(c)).collect();
    let spellings = [
        ("ß", "ss"),
        ("œ", "o"),
        ("ae", "a"),
        ("oe", "o"),
        ("ue", "u"),
    ];
    spellings
        .into_iter()
        .fold(bare, |word, (long, short)| word.replace(long, short))
}
