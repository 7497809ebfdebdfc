//! Who reads a message, and the words that they get.

use std::sync::{Arc, LazyLock, OnceLock};

use super::{Message, Part, message};
use crate::locales::{Argument, Bundle, LANGUAGES, built_in};

/// Whom an [`Error`](crate::Error) or a [`Warning`](crate::Warning) is worded for.
/// By default that is a program's user, in English.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Audience {
    /// The language's position in [`LANGUAGES`].
    language: usize,
    medium: Medium,
}

/// How the user gives a setting, which is how a message names it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Medium {
    /// By its key.
    #[default]
    Program,
    /// By its flag, if it has one.
    Command,
    /// In a field that has a name.
    Form,
}

impl Audience {
    /// Readers of the language with this code, such as `de`. One that is not built in gets English.
    pub fn speaking(language: &str) -> Self {
        let language = built_in::position(&language.parse().unwrap_or_default());
        Self {
            language: language.unwrap_or(0),
            medium: Medium::Program,
        }
    }

    /// The same readers, when they type flags.
    pub(crate) fn at_the_command(mut self) -> Self {
        self.medium = Medium::Command;
        self
    }

    /// The same readers, when they fill in the web page's form.
    #[doc(hidden)]
    pub fn at_the_form(mut self) -> Self {
        self.medium = Medium::Form;
        self
    }

    /// What they call the setting with this key, if they may give it as a flag.
    pub(super) fn setting(self, key: &str) -> String {
        match self.medium {
            Medium::Command => format!("--{}", key.replace('_', "-")),
            _ => key.to_owned(),
        }
    }

    /// The message in their words: its attribute `.command` or `.form`, if it has that for them.
    pub(crate) fn say(self, message: &Message) -> String {
        self.worded(message, ".", "")
    }

    /// As [`Self::say`], for the attributes `.remedy`, `.remedy-command` and `.remedy-form`.
    pub(super) fn remedy(self, message: &Message) -> String {
        self.worded(message, ".remedy-", ".remedy")
    }

    fn worded(self, message: &Message, before_medium: &str, otherwise: &str) -> String {
        let Message { id, parts } = message;
        let argument = |(name, part): &(&'static str, Part)| (*name, self.argument(part));
        let arguments: Vec<_> = parts.iter().map(argument).collect();
        let medium = ["program", "command", "form"][self.medium as usize];
        let ids = [
            format!("{id}{before_medium}{medium}"),
            format!("{id}{otherwise}"),
        ];
        let bundle = self.bundle(built_in::subject_of(id));
        let text = ids.iter().find_map(|id| bundle.find(id, &arguments));
        debug_assert!(text.is_some(), "there is no message `{id}{otherwise}`");
        text.unwrap_or_else(|| (*id).to_owned())
    }

    fn argument(self, part: &Part) -> Argument {
        match part {
            Part::Plain(argument) => argument.clone(),
            Part::Decimal(digits) => {
                let separator = self.bundle(0).find("decimal-separator", &[]);
                digits.replace('.', &separator.unwrap_or_default()).into()
            }
            Part::Message(message) => self.say(message).into(),
            Part::All(parts) => self.bundle(0).list("list-and", self.texts(parts)).into(),
            Part::Any(parts) => self.bundle(0).list("list-or", self.texts(parts)).into(),
            Part::Clauses(parts) => {
                let between = self.say(&message!("two-clauses", first = "", second = ""));
                self.texts(parts).join(&between).into()
            }
        }
    }

    fn texts(self, parts: &[Part]) -> Vec<String> {
        let text = |part| match self.argument(part) {
            Argument::Text(text) => text,
            Argument::Count(count) => count.to_string(),
        };
        parts.iter().map(text).collect()
    }

    fn bundle(self, subject: usize) -> &'static Bundle {
        type BySubject = [OnceLock<Bundle>; built_in::SUBJECTS];
        static LOADED: LazyLock<Box<[[BySubject; 3]; LANGUAGES.len()]>> =
            LazyLock::new(Box::default);
        LOADED[self.language][self.medium as usize][subject].get_or_init(|| self.load(subject))
    }

    /// Messages name a spec's key as `KEY("card_size")`, and one that is a flag too as `FLAG("count")`.
    /// `NAME($color)` is a colour, a shading or a shape, which the form calls by its own word.
    fn load(self, subject: usize) -> Bundle {
        let language = &LANGUAGES[self.language];
        let fields = (self.medium == Medium::Form).then(|| Arc::new(language.fields()));
        let names = fields.clone();
        let name = move |name: &str| {
            let named = names
                .as_ref()
                .and_then(|it| it.find(&format!("named-{name}"), &[]));
            format!("`{}`", named.as_deref().unwrap_or(name))
        };
        let key = move |key: &str| {
            let ids = [
                format!("option-{key}"),
                format!("setting-{}", key.replace('.', "-")),
            ];
            let field = ids.iter().find_map(|id| fields.as_ref()?.find(id, &[]));
            let last_name = key.rsplit('.').next().unwrap_or(key);
            format!("`{}`", field.as_deref().unwrap_or(last_name))
        };
        let mut bundle = language.diagnostics(subject);
        bundle.add_function("NAME", name);
        bundle.add_function("KEY", key.clone());
        bundle.add_function("FLAG", move |name| match self.medium {
            Medium::Command => self.setting(name),
            _ => key(name),
        });
        bundle
    }
}
