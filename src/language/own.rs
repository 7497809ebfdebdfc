//! What a user gives: the name of a language, and a file of their own messages.

use std::sync::Arc;

use fluent_bundle::FluentResource;
use unic_langid::LanguageIdentifier;

use super::LANGUAGES;
use crate::{
    error::{Located, Place, Result, Source},
    report::suggest,
};

/// The language that `name` means: a code such as `de` or `de-AT`, or a name such as `German`.
/// Only a user who `has_own_file` may name one that is not built in.
pub fn language(name: &Located<String>, has_own_file: bool) -> Result<LanguageIdentifier> {
    let typed = name.value.trim().to_lowercase();
    let is_named = |names: [&str; 2]| names.iter().any(|name| name.to_lowercase() == typed);
    let named = LANGUAGES.iter().find(|language| is_named(language.names));
    let code = named.map_or(typed.as_str(), |language| language.code);
    let codes = LANGUAGES.map(|language| language.code);
    let is_known = |id: &LanguageIdentifier| has_own_file || codes.contains(&id.language.as_str());
    code.parse().ok().filter(is_known).ok_or_else(|| {
        name.place.error(
            format!("`{}` is not a language that is built in", name.value),
            format!(
                "{}; for another, give its code, and name a file of its words as `translations` in the spec",
                suggest(&typed, codes)
            ),
        )
    })
}

/// The messages of a user's file.
pub fn messages(source: &Arc<Source>) -> Result<FluentResource> {
    FluentResource::try_new(source.text.clone()).map_err(|(_, errors)| {
        let at = errors[0].pos.start;
        Place::Span(source.clone(), at..at).error(
            format!("this is not a Fluent message: {}", errors[0].kind),
            "write each message as `name = text`, and indent any further lines of it",
        )
    })
}
