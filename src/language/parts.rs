//! A Fluent file as a table of its texts, for the checks to read.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, PatternElement};

/// A text, with the places where it is filled in.
pub type Pattern<'a> = ast::Pattern<&'a str>;
/// Parts by their ids: `message`, `message.attribute`, `-term` or `-term.attribute`.
pub type Parts<'a> = BTreeMap<String, Part<'a>>;

/// The value, or one attribute, of a message or a term.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    /// The last word of its id, as a slice of its file.
    pub name: &'a str,
    /// What it says.
    pub pattern: &'a Pattern<'a>,
}

/// The parts of a file with their ids, in the file's order.
pub fn listed(file: &FluentResource) -> Vec<(String, Part<'_>)> {
    let mut parts = Vec::new();
    for entry in file.entries() {
        let (sign, name, value, attributes) = match entry {
            Entry::Message(message) => (
                "",
                message.id.name,
                message.value.as_ref(),
                &message.attributes,
            ),
            Entry::Term(term) => ("-", term.id.name, Some(&term.value), &term.attributes),
            _ => continue,
        };
        parts.extend(value.map(|pattern| (format!("{sign}{name}"), Part { name, pattern })));
        for attribute in attributes {
            let part = Part {
                name: attribute.id.name,
                pattern: &attribute.value,
            };
            parts.push((format!("{sign}{name}.{}", part.name), part));
        }
    }
    parts
}

/// The parts of all these files. A later file's replace an earlier one's.
pub fn table<'a>(files: impl IntoIterator<Item = &'a FluentResource>) -> Parts<'a> {
    files.into_iter().flat_map(listed).collect()
}

/// The id of the message or term that has the part with this `id`.
pub fn owner(id: &str) -> &str {
    id.split_once('.').map_or(id, |(owner, _)| owner)
}

/// The id of the part that `expression` refers to, if it is a reference.
pub fn referred_to(expression: &InlineExpression<&str>) -> Option<String> {
    let (sign, id, attribute) = match expression {
        InlineExpression::MessageReference { id, attribute } => ("", id, attribute),
        InlineExpression::TermReference { id, attribute, .. } => ("-", id, attribute),
        _ => return None,
    };
    Some(match attribute {
        Some(attribute) => format!("{sign}{}.{}", id.name, attribute.name),
        None => format!("{sign}{}", id.name),
    })
}

/// Every expression of a pattern, with those inside its choices.
pub fn expressions<'a>(pattern: &'a Pattern<'a>) -> Vec<&'a Expression<&'a str>> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        found.push(expression);
        if let Expression::Select { variants, .. } = expression {
            found.extend(
                variants
                    .iter()
                    .flat_map(|variant| expressions(&variant.value)),
            );
        }
    }
    found
}

/// The variables that a built-in message is known to be given.
#[derive(Default)]
pub struct Variables<'a> {
    /// Their names.
    pub all: BTreeSet<&'a str>,
    /// Those that choose a plural.
    pub counts: BTreeSet<&'a str>,
}

impl<'a> Variables<'a> {
    /// Adds those of the part with this `id`, and of the messages that it refers to.
    pub fn add(&mut self, parts: &Parts<'a>, id: &str) {
        let Some(part) = parts.get(id) else {
            return;
        };
        for expression in expressions(part.pattern) {
            let (inline, variants) = match expression {
                Expression::Inline(inline) => (inline, &[][..]),
                Expression::Select { selector, variants } => (selector, &variants[..]),
            };
            if let InlineExpression::VariableReference { id } = inline {
                self.all.insert(id.name);
                if variants.iter().any(|variant| key(variant) == "one") {
                    self.counts.insert(id.name);
                }
            }
            // A term sees only the arguments that are written after it.
            if let Some(other) = referred_to(inline).filter(|id| !id.starts_with('-')) {
                self.add(parts, &other);
            }
        }
    }
}

/// What stands between a variant's square brackets.
pub fn key<'a>(variant: &ast::Variant<&'a str>) -> &'a str {
    match variant.key {
        ast::VariantKey::Identifier { name } => name,
        ast::VariantKey::NumberLiteral { value } => value,
    }
}
