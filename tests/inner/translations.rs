//! Tests that every language has every message, and that the messages are those that the source uses.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
};

use fluent_bundle::FluentResource;
use fluent_syntax::ast::{Expression, InlineExpression};

use super::parts::{self, Parts, Variables};
use crate::locales::LANGUAGES;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
/// The files that only a browser formats.
const FOR_BROWSERS: [&str; 5] = [
    "fields.ftl",
    "page.ftl",
    "page-play.ftl",
    "screens.ftl",
    "checklist.ftl",
];

/// The attributes that an error or a warning may have.
const WORDINGS: [&str; 5] = ["command", "form", "remedy", "remedy-command", "remedy-form"];

/// Every file under `folder`, with its text.
fn files_under(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files.extend(files_under(&path));
        } else if let Ok(text) = fs::read_to_string(&path) {
            files.insert(path, text);
        }
    }
    files
}

/// The files of one language on the disk, by name.
fn locale(code: &str) -> BTreeMap<String, FluentResource> {
    let folder = Path::new(ROOT).join("locales").join(code);
    let files = files_under(&folder);
    let parsed = |(path, text): (PathBuf, String)| {
        let file = FluentResource::try_new(text);
        let file = file.unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        (
            path.strip_prefix(&folder).unwrap().display().to_string(),
            file,
        )
    };
    files.into_iter().map(parsed).collect()
}

/// The ids that some part refers to.
fn referred_to(parts: &Parts) -> BTreeSet<String> {
    let expressions = parts
        .values()
        .flat_map(|part| parts::expressions(part.pattern));
    let targets = expressions.filter_map(|expression| match expression {
        Expression::Inline(inline)
        | Expression::Select {
            selector: inline, ..
        } => parts::referred_to(inline),
    });
    targets.collect()
}

/// The variables whose values a part prints.
fn printed_variables<'a>(parts: &Parts<'a>, id: &str) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    let expressions = parts.get(id).map(|part| parts::expressions(part.pattern));
    for expression in expressions.unwrap_or_default() {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                _ = names.insert(id.name)
            }
            Expression::Inline(inline) => {
                let target = parts::referred_to(inline).filter(|id| !id.starts_with('-'));
                names.extend(target.iter().flat_map(|id| printed_variables(parts, id)));
            }
            Expression::Select { .. } => {}
        }
    }
    names
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

/// How a translation's messages differ from the English ones.
fn differences(english: &Parts, other: &Parts) -> Vec<String> {
    let mut faults = Vec::new();
    let helpers = referred_to(other);
    let english_helpers = referred_to(english);
    for id in english.keys().filter(|id| !id.starts_with('-')) {
        if !other.contains_key(id) {
            faults.extend((!english_helpers.contains(id)).then(|| format!("lacks {id}")));
            continue;
        }
        let mut used = Variables::default();
        used.add(other, id);
        let printed = printed_variables(english, id);
        // A phrase may be given in several forms, of which a language takes the one that it needs.
        if printed_variables(other, id).is_subset(&printed) {
            let lost = printed.difference(&used.all);
            faults.extend(lost.map(|name| format!("{id} leaves out ${name}")));
        }
    }
    // The other words that people type for a thing are each language's own.
    let is_needed = |id: &String| {
        english.contains_key(id) || helpers.contains(id) || id.starts_with("barabashka-typed.")
    };
    faults.extend(
        other
            .keys()
            .filter(|id| !is_needed(id))
            .map(|id| format!("has an extra {id}")),
    );
    faults
}

#[test]
fn a_lost_message_attribute_or_variable_is_noticed() {
    let file = |text: &str| FluentResource::try_new(text.to_owned()).unwrap();
    let english = file("a = A\nb = { $count } B\n    .c = C");
    let other = file("b = B\nd = D");
    assert_eq!(
        differences(&parts::table([&english]), &parts::table([&other])),
        [
            "lacks a",
            "b leaves out $count",
            "lacks b.c",
            "has an extra d"
        ]
    );
}

#[test]
fn every_language_has_the_english_messages_and_no_others() {
    let english = locale("en");
    let mut faults = Vec::new();
    for language in &LANGUAGES[1..] {
        let other = locale(language.code);
        assert!(english.keys().eq(other.keys()), "{}", language.code);
        let found = differences(
            &parts::table(english.values()),
            &parts::table(other.values()),
        );
        faults.extend(
            found
                .iter()
                .map(|fault| format!("{}: {fault}", language.code)),
        );
    }
    assert_none(&faults);
}

#[test]
fn no_id_comes_twice_and_no_reference_leads_nowhere() {
    let mut faults = Vec::new();
    for code in LANGUAGES.each_ref().map(|language| language.code) {
        let files = locale(code);
        let mut homes = BTreeMap::new();
        let mut seen = BTreeSet::new();
        for (name, file) in &files {
            for (id, _) in parts::listed(file) {
                let home = *homes.entry(parts::owner(&id).to_owned()).or_insert(name);
                if home != name || !seen.insert(id.clone()) {
                    faults.push(format!("{code}: {id} is in {home}, and again in {name}"));
                }
            }
        }
        for (name, file) in &files {
            // A file of errors is loaded with only the common ones.
            let is_in_reach = |home: &&String| {
                !name.starts_with("messages") || *home == name || home.ends_with("common.ftl")
            };
            for id in referred_to(&parts::table([file])) {
                if !seen.contains(&id) || !homes.get(parts::owner(&id)).is_some_and(is_in_reach) {
                    faults.push(format!("{code}: {name} cannot reach {id}"));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn russian_has_all_three_plurals_wherever_it_has_one() {
    let files = locale("ru");
    let mut faults = Vec::new();
    let mut checked = 0;
    for (id, part) in parts::table(files.values()) {
        for expression in parts::expressions(part.pattern) {
            let Expression::Select { variants, .. } = expression else {
                continue;
            };
            let has = |key| variants.iter().any(|variant| parts::key(variant) == key);
            if !["one", "few", "many"].into_iter().any(has) {
                continue;
            }
            checked += 1;
            // The form with the star may stand for `many`. Only after a preposition, or where no
            // number is printed, do 2 and 5 share a form: then it is `other`.
            let has_few = has("few") || (has("other") && !has("many") && variants.len() == 2);
            if !(has("one") || has("1")) || !has_few || !(has("many") || has("other")) {
                faults.push(format!("{id} lacks a form"));
            }
        }
    }
    assert!(checked > 10);
    assert_none(&faults);
}

#[test]
fn french_punctuation_never_starts_a_line() {
    let mut faults = Vec::new();
    for (path, text) in files_under(&Path::new(ROOT).join("locales/fr")) {
        let is_loose = |line: &&str| {
            [" :", " ;", " ?", " !", " »", "« "]
                .iter()
                .any(|loose| line.contains(loose))
        };
        let lines = text.lines().filter(|line| !line.starts_with('#'));
        faults.extend(
            lines
                .filter(is_loose)
                .map(|line| format!("{path:?}: {line}")),
        );
    }
    assert_none(&faults);
}

/// The Rust of the library, without its tests.
fn rust_source() -> String {
    let files = files_under(&Path::new(ROOT).join("src")).into_iter();
    let rust = files.filter(|(path, _)| path.extension().is_some_and(|end| end == "rs"));
    let code = rust.map(|(_, text)| {
        text.split("#[cfg(test)]\nmod tests {")
            .next()
            .unwrap()
            .to_owned()
    });
    let code: String = code.collect();
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    lines.collect::<Vec<_>>().join("\n")
}

/// The arguments of a call, from the text after its opening bracket.
fn arguments(call: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    let (mut start, mut depth, mut is_quoted) = (0, 0, false);
    for (at, letter) in call.char_indices() {
        match letter {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => depth += 1,
            ',' | ')' if depth == 0 => {
                arguments.push(call[start..at].trim());
                start = at + 1;
                if letter == ')' {
                    break;
                }
            }
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    arguments
}

#[test]
fn every_call_names_a_message_and_gives_each_language_its_variables() {
    let source = rust_source();
    let calls = |name| source.split(name).skip(1).map(arguments);
    let printed = calls("say!(").map(|call| call[1..].to_vec());
    let diagnostics = ["message!(", "error!(", "warning!("].map(calls);
    let calls: Vec<Vec<&str>> = printed.chain(diagnostics.into_iter().flatten()).collect();
    assert!(calls.len() > 20);
    let mut faults = Vec::new();
    for code in LANGUAGES.each_ref().map(|language| language.code) {
        let files = locale(code);
        let parts = parts::table(files.values());
        for call in calls.iter().filter(|call| call[0].starts_with('"')) {
            let id = call[0].trim_matches('"');
            if !parts.contains_key(id) {
                faults.push(format!("{code}: there is no {id}"));
            }
            let given = call[1..]
                .iter()
                .filter_map(|argument| argument.split([' ', '\n']).next());
            let mut used = Variables::default();
            used.add(&parts, id);
            for ending in WORDINGS {
                used.add(&parts, &format!("{id}.{ending}"));
            }
            let lacking = &used.all - &given.collect();
            faults.extend(
                lacking
                    .iter()
                    .map(|name| format!("{code}: {id} is not given ${name}")),
            );
        }
    }
    assert_none(&faults);
}

#[test]
fn the_source_names_every_printed_message() {
    let source = rust_source();
    let mut files = locale("en");
    files.retain(|name, _| !FOR_BROWSERS.contains(&name.as_str()));
    let parts = parts::table(files.values());
    let helpers: BTreeSet<String> = LANGUAGES
        .iter()
        .flat_map(|language| referred_to(&parts::table(locale(language.code).values())))
        .collect();
    let after_quotes = source.split('"');
    // What follows each quote, as far as it could be an id, and with the brace of a variable.
    let starts: BTreeSet<&str> = after_quotes
        .flat_map(|text| text.split_inclusive('{').next())
        .flat_map(|text| [text, text.split('.').next().unwrap_or(text)])
        .collect();
    // An id may be put together, as in `format!("value-{shape}")` or `format!("{id}.answer")`.
    let is_named = |id: &str| {
        let mut parts = id.match_indices(['-', '.']).map(|(at, _)| at);
        starts.contains(id)
            || parts.any(|at| {
                starts.contains(&id[..at]) || starts.contains(&*format!("{}{{", &id[..=at]))
            })
    };
    let unused = parts
        .keys()
        .filter(|id| !helpers.contains(*id) && !is_named(parts::owner(id)));
    assert_none(
        &unused
            .map(|id| format!("nothing prints {id}"))
            .collect::<Vec<_>>(),
    );
}

#[test]
fn every_error_has_a_remedy() {
    let source = rust_source();
    let files = locale("en");
    let parts = parts::table(files.values());
    let mut faults = Vec::new();
    for call in source.split("error!(").skip(1) {
        let id = arguments(call)[0].trim_matches('"');
        let statement = call.split(';').next().unwrap();
        if !parts.contains_key(&format!("{id}.remedy")) && !statement.contains(".remedy(") {
            faults.push(format!("{id} has no remedy"));
        }
    }
    assert_none(&faults);
}

#[test]
fn a_message_has_only_wordings_that_someone_gets() {
    let mut files = locale("en");
    files.retain(|name, _| name.starts_with("messages"));
    let parts = parts::table(files.values());
    let is_lost = |id: &&String| {
        id.split_once('.')
            .is_some_and(|it| !WORDINGS.contains(&it.1))
    };
    assert_none(&Vec::from_iter(parts.keys().filter(is_lost).cloned()));
}
