//! Changing one key of a spec's text, and leaving every comment as it is.

use std::{collections::BTreeMap, fmt::Display};

use deckpress::{Error, Screens, screens::Refusal};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use toml::de::DeTable;
use toml_edit::{Array, DocumentMut, Item, KeyMut, Table, Value, visit_mut, visit_mut::VisitMut};

/// A longer list is written with a line for each entry.
const MOST_ON_A_LINE: usize = 8;
/// The keys whose values may tell of more than the cards show. No comment keeps those.
const PRIVATE: [&str; 4] = ["symbols", "list", "sheet", "columns"];

/// A new value for a key.
#[derive(Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Change {
    /// The table that the key is in, unless it is at the top.
    table: Option<String>,
    key: String,
    /// Null takes the key out.
    #[cfg_attr(test, ts(type = "Value | null"))]
    value: Json,
    /// If the value is a table, the order of its keys. By default they keep the one that they have.
    #[cfg_attr(test, ts(optional))]
    order: Option<Vec<String>>,
}

/// A text of the spec that could be a path, with the key whose value is it or holds it.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedPath {
    table: Option<String>,
    key: String,
    /// As the library reads it.
    pub path: String,
}

/// Every value of the spec, unless it is not valid TOML.
pub fn values(spec: &str) -> Option<toml::Table> {
    spec.parse().ok()
}

/// The keys of each table within a table, such as `set.values`, in the order in which they are written.
pub fn orders(spec: &str) -> BTreeMap<String, Vec<String>> {
    let document: DocumentMut = spec.parse().unwrap_or_default();
    let mut orders = BTreeMap::new();
    for (outer, item) in document.iter() {
        for (name, item) in item.as_table_like().iter().flat_map(|table| table.iter()) {
            if let Some(table) = item.as_table_like() {
                let keys = table.iter().map(|(key, _)| key.to_owned());
                orders.insert(format!("{outer}.{name}"), keys.collect());
            }
        }
    }
    orders
}

/// The spec with its keys in their order and no comment, unless it is not valid TOML.
pub fn without_comments(spec: &str) -> Option<String> {
    let mut document: DocumentMut = spec.parse().ok()?;
    document.set_trailing("");
    Undecorated.visit_document_mut(&mut document);
    Some(document.to_string())
}

/// Takes away the comments and the spaces round all that it visits.
struct Undecorated;

impl VisitMut for Undecorated {
    fn visit_table_mut(&mut self, table: &mut Table) {
        table.decor_mut().clear();
        visit_mut::visit_table_mut(self, table);
    }

    fn visit_table_like_kv_mut(&mut self, mut key: KeyMut, item: &mut Item) {
        key.leaf_decor_mut().clear();
        key.dotted_decor_mut().clear();
        self.visit_item_mut(item);
    }

    fn visit_value_mut(&mut self, value: &mut Value) {
        value.decor_mut().clear();
        match value {
            Value::Array(list) => list.set_trailing(""),
            Value::InlineTable(table) => table.set_trailing(""),
            _ => {}
        }
        visit_mut::visit_value_mut(self, value);
    }
}

/// A path as the library reads it: with forward slashes, and no `./` at its start.
pub fn plain_path(text: &str) -> String {
    text.replace('\\', "/").trim_start_matches("./").into()
}

/// Every text in the spec that could be the path of a file or a folder.
pub fn named_paths(values: &toml::Table) -> Vec<NamedPath> {
    let mut paths = Vec::new();
    let mut add = |table: Option<&String>, key: &String, value| {
        let could_be_path = |text: &&str| key != "symbols" || Screens::is_picture_file(text);
        paths.extend(
            texts(value)
                .into_iter()
                .filter(could_be_path)
                .map(|text| NamedPath {
                    table: table.cloned(),
                    key: key.clone(),
                    path: plain_path(text),
                }),
        );
    };
    for (name, value) in values {
        match value.as_table() {
            Some(table) => table
                .iter()
                .for_each(|(key, value)| add(Some(name), key, value)),
            None => add(None, name, value),
        }
    }
    paths
}

/// The path that a value names, as the spec writes it. In a list or a table, that of its picture.
pub fn path_in(written: &str) -> Option<String> {
    let value: toml::Value = written.parse().ok()?;
    let picture = texts(&value)
        .into_iter()
        .find(|text| Screens::is_picture_file(text));
    value.as_str().or(picture).map(plain_path)
}

/// Every text in a value, however deep.
fn texts(value: &toml::Value) -> Vec<&str> {
    match value {
        toml::Value::Array(values) => values.iter().flat_map(texts).collect(),
        toml::Value::Table(table) => table.values().flat_map(texts).collect(),
        _ => Vec::from_iter(value.as_str()),
    }
}

/// The text of a key of `[print]`, in lower case.
pub fn print_option(spec: &str, key: &str) -> Option<String> {
    Some(
        values(spec)?
            .get("print")?
            .get(key)?
            .as_str()?
            .to_lowercase(),
    )
}

/// The names of the key whose name or value holds this byte, such as `print` and `paper`.
pub fn key_at(spec: &str, offset: usize) -> Option<Vec<String>> {
    names_at(DeTable::parse(spec).ok()?.get_ref(), offset)
}

/// The names that lead from `table` to the key at this byte.
fn names_at(table: &DeTable, offset: usize) -> Option<Vec<String>> {
    table.iter().find_map(|(key, value)| {
        let name = key.get_ref().to_string();
        let inner = value.get_ref().as_table();
        if let Some(inner) = inner.and_then(|inner| names_at(inner, offset)) {
            return Some([vec![name], inner].concat());
        }
        let is_here = key.span().contains(&offset) || value.span().contains(&offset);
        is_here.then(|| vec![name])
    })
}

/// The spec with these changes made.
pub fn edit(spec: &str, changes: &[Change]) -> Result<String, Error> {
    let mut spec = spec.to_owned();
    for change in changes {
        spec = change.made_in(&spec).ok_or(Refusal::SpecHasMistake)?;
    }
    Ok(spec)
}

impl Change {
    /// This value for a key of a table.
    pub fn new(table: &str, key: &str, value: Json) -> Self {
        Self {
            table: Some(table.into()),
            key: key.into(),
            value,
            order: None,
        }
    }

    /// The new value for `spec`, with the keys of a table in their order.
    fn ordered_value(&self, spec: &str) -> Option<Value> {
        let mut value = toml_value(&self.value)?;
        if let (Some(table), Some(outer)) = (value.as_inline_table_mut(), &self.table) {
            let written = || orders(spec).remove(&format!("{outer}.{}", self.key));
            let order = self.order.clone().or_else(written).unwrap_or_default();
            let place = |key: &str| order.iter().position(|it| it == key).unwrap_or(order.len());
            table.sort_values_by(|one, _, other, _| place(one).cmp(&place(other)));
        }
        Some(value)
    }

    /// The changed spec. None if it is not valid TOML, or has no table where one should be.
    fn made_in(&self, spec: &str) -> Option<String> {
        let document = DeTable::parse(spec).ok()?;
        let table = match &self.table {
            Some(name) => document
                .get_ref()
                .get(&**name)
                .and_then(|it| it.get_ref().as_table()),
            None => Some(document.get_ref()),
        };
        let old = table.and_then(|table| table.get(&*self.key));
        let is_there = old.is_some();
        // A table may be spread over the spec. Any other value is one piece of text.
        let span = old
            .filter(|old| !old.get_ref().is_table())
            .map(|old| old.span());
        let span = span.filter(|span| spec[..span.start].trim_end().ends_with('='));
        let replaced = |value: &dyn Display| {
            let span = span.clone()?;
            Some(format!(
                "{}{value}{}",
                &spec[..span.start],
                &spec[span.end..]
            ))
        };
        let Some(value) = self.ordered_value(spec) else {
            if !is_there {
                return Some(spec.into());
            }
            let blank = if old?.get_ref().is_array() {
                "[]"
            } else {
                "\"\""
            };
            let blanked = replaced(&blank).filter(|_| PRIVATE.contains(&&*self.key));
            let spec = blanked.as_deref().unwrap_or(spec);
            // A removed key would take the comments above and beside it along.
            // A value of several lines is first made short enough for one `#`.
            let shortened = || self.with(spec, Some(Array::new().into()));
            return self
                .commented_out(spec)
                .or_else(|| self.commented_out(&shortened()?))
                .or_else(|| self.with(spec, None));
        };
        if let Some(changed) = replaced(&value) {
            return Some(changed);
        }
        // A template has a commented line for each key, with advice beside it.
        let revived = if is_there { None } else { self.revived(spec) };
        self.with(revived.as_deref().unwrap_or(spec), Some(value))
    }

    /// The spec with the key set or removed.
    fn with(&self, spec: &str, value: Option<Value>) -> Option<String> {
        let mut document: DocumentMut = spec.parse().ok()?;
        let table = match &self.table {
            Some(name) => document.entry(name).or_insert(toml_edit::table()),
            None => document.as_item_mut(),
        };
        let has_header = table.as_table().is_some_and(|table| !table.is_dotted());
        let table = table.as_table_like_mut()?;
        match (value, table.get_mut(&self.key)) {
            // A table of lists gets a header, and a line for each.
            (Some(Value::InlineTable(lists)), old)
                if has_header && lists.iter().all(|(_, it)| it.is_array()) =>
            {
                let mut new = lists.into_table();
                match old {
                    Some(Item::Table(old)) if !old.is_dotted() => {
                        *new.decor_mut() = old.decor().clone();
                        new.set_position(old.position());
                        *old = new;
                    }
                    _ => {
                        table.remove(&self.key);
                        table.insert(&self.key, new.into());
                    }
                }
            }
            (Some(mut value), Some(Item::Value(old))) => {
                *value.decor_mut() = old.decor().clone();
                *old = value;
            }
            (Some(value), _) => {
                // The key of a table with a header would bring the header's spacing along.
                table.remove(&self.key);
                table.insert(&self.key, value.into());
            }
            (None, _) => _ = table.remove(&self.key),
        }
        Some(document.to_string())
    }

    /// A spec's values but for this key.
    fn without_key(&self, mut values: toml::Table) -> toml::Table {
        let table = match &self.table {
            Some(name) => values.get_mut(name).and_then(toml::Value::as_table_mut),
            None => Some(&mut values),
        };
        if let Some(table) = table {
            table.remove(&self.key);
        }
        without_empty_tables(values)
    }

    /// Whether a line begins by assigning to this key.
    fn is_assigned_in(&self, line: &str) -> bool {
        let rest = line.trim_start().strip_prefix(&self.key);
        rest.is_some_and(|rest| rest.trim_start().starts_with('='))
    }

    /// The spec with a `#` before the key's line, if that takes out this key and no other.
    fn commented_out(&self, spec: &str) -> Option<String> {
        let wanted = self.without_key(values(spec)?);
        let mut starts = lines(spec).filter(|(_, line)| self.is_assigned_in(line));
        starts.find_map(|(start, _)| {
            let changed = format!("{}# {}", &spec[..start], &spec[start..]);
            (without_empty_tables(values(&changed)?) == wanted).then_some(changed)
        })
    }

    /// The spec with no `#` before the key's line and its table's, if that adds this key alone.
    fn revived(&self, spec: &str) -> Option<String> {
        let before = values(spec)?;
        let mut spec = spec.to_owned();
        if let Some(table) = self
            .table
            .as_ref()
            .filter(|name| !before.contains_key(*name))
        {
            let header = format!("# [{table}]");
            let (start, _) = lines(&spec).find(|(_, line)| line.trim_end() == header)?;
            spec = uncommented(&spec, start);
        }
        let before = without_empty_tables(before);
        let is_ours = |line: &str| {
            line.strip_prefix("# ")
                .is_some_and(|line| self.is_assigned_in(line))
        };
        let starts = lines(&spec).filter(|(_, line)| is_ours(line));
        let with_line = starts.map(|(start, _)| uncommented(&spec, start));
        // With no line of its own, the key still goes under its table's header.
        let mut candidates = with_line.chain([spec.clone()]);
        candidates.find(|text| values(text).is_some_and(|after| self.without_key(after) == before))
    }
}

/// Each line, with the place at which it starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    text.split_inclusive('\n').scan(0, |next, line| {
        let start = *next;
        *next += line.len();
        Some((start, line))
    })
}

/// The text without the `# ` at `start`.
fn uncommented(text: &str, start: usize) -> String {
    format!("{}{}", &text[..start], &text[start + "# ".len()..])
}

fn without_empty_tables(mut values: toml::Table) -> toml::Table {
    values.retain(|_, value| !value.as_table().is_some_and(toml::Table::is_empty));
    values
}

/// The same value in TOML. Null has none.
fn toml_value(value: &Json) -> Option<Value> {
    match value {
        Json::Bool(switch) => Some((*switch).into()),
        Json::Number(number) => match number.as_i64() {
            Some(whole) => Some(whole.into()),
            None => Some(number.as_f64()?.into()),
        },
        Json::String(text) => Some(text.into()),
        Json::Array(values) => Some(list(values).into()),
        Json::Object(keys) => {
            let keys = keys.iter();
            Some(
                keys.filter_map(|(key, value)| Some((key, toml_value(value)?)))
                    .collect(),
            )
        }
        Json::Null => None,
    }
}

fn list(values: &[Json]) -> Array {
    let mut list: Array = values.iter().filter_map(toml_value).collect();
    if list.len() > MOST_ON_A_LINE {
        for value in list.iter_mut() {
            value.decor_mut().set_prefix("\n  ");
        }
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
    list
}

#[cfg(test)]
mod tests {
    use deckpress::{PrintOption, Template};
    use serde_json::json;

    use super::*;

    fn set(spec: &str, path: &str, value: Json) -> String {
        let (table, key) = match path.split_once('.') {
            Some((table, key)) => (Some(table.into()), key.into()),
            None => (None, path.into()),
        };
        edit(
            spec,
            &[Change {
                table,
                key,
                value,
                order: None,
            }],
        )
        .unwrap()
    }

    #[test]
    fn a_commented_key_comes_alive_in_its_place() {
        let spec = "game = 'set'\n# title = \"x\" # top\n# [back]\n# title = \"y\" # behind\n";
        let changed = set(spec, "back.title", json!("Club"));
        assert_eq!(
            changed,
            "game = 'set'\n# title = \"x\" # top\n[back]\ntitle = \"Club\" # behind\n"
        );
        let removed = set(&changed, "back.title", Json::Null);
        assert_eq!(
            removed,
            "game = 'set'\n# title = \"x\" # top\n[back]\n# title = \"Club\" # behind\n"
        );
    }

    #[test]
    fn every_key_of_every_template_is_set_and_unset_with_no_comment_lost() {
        let mut paths = [
            "title",
            "font",
            "back.title",
            "face.caption",
            "shapes.new",
            "colors.red",
        ]
        .map(String::from)
        .to_vec();
        paths.extend(
            PrintOption::all()
                .iter()
                .map(|option| format!("print.{}", option.key)),
        );
        let advice = |spec: &str| -> Vec<String> {
            let beside = spec.lines().filter_map(|line| line.split_once("  # "));
            beside.map(|(_, comment)| comment.into()).collect()
        };
        for template in Template::all() {
            let mut spec = template.spec();
            for path in &paths {
                spec = set(&spec, path, json!(format!("\"\n{path}")));
            }
            let all = json!(values(&spec));
            for path in &paths {
                let pointer = format!("/{}", path.replace('.', "/"));
                assert_eq!(all.pointer(&pointer), Some(&json!(format!("\"\n{path}"))));
            }
            assert_eq!(advice(&spec), advice(&template.spec()));
            for path in &paths {
                spec = set(&set(&spec, path, json!("plain")), path, Json::Null);
            }
            assert_eq!(
                values(&spec).map(without_empty_tables),
                values(&template.spec()).map(without_empty_tables)
            );
            assert_eq!(advice(&spec), advice(&template.spec()));
        }
    }

    #[test]
    fn inline_tables_and_dotted_keys_are_changed_as_they_are_written() {
        assert_eq!(
            set("print = { copies = 1 }\n", "print.copies", json!(8)),
            "print = { copies = 8 }\n"
        );
        assert_eq!(
            set("print.copies = 1 # few\n", "print.copies", json!(8)),
            "print.copies = 8 # few\n"
        );
        let removed = set(
            "print = { copies = 1, dpi = 50 }\n",
            "print.copies",
            Json::Null,
        );
        assert_eq!(values(&removed), values("print.dpi = 50"));
    }

    #[test]
    fn a_table_within_a_table_is_one_value_in_any_spelling() {
        let leaf = json!({ "picture": "a.svg", "scale": 1.5 });
        for spec in [
            "[shapes]\nleaf = 'b.svg'\n",
            "[shapes]\nleaf = { rotate = 90 }\n",
            "[shapes]\nleaf.rotate = 90\n",
            "[shapes.leaf]\nrotate = 90\n",
        ] {
            assert_eq!(
                key_at(spec, spec.len() - 2).unwrap()[..2],
                ["shapes", "leaf"]
            );
            let changed = set(spec, "shapes.leaf", leaf.clone());
            assert_eq!(json!(values(&changed))["shapes"]["leaf"], leaf, "{spec}");
            let removed = values(&set(spec, "shapes.leaf", Json::Null)).unwrap();
            assert!(without_empty_tables(removed).is_empty(), "{spec}");
        }
    }

    #[test]
    fn a_table_of_lists_keeps_its_order_or_takes_the_one_given() {
        let lists = json!({ "2": ["x"], "a": ["y"], "z": ["z"] });
        for spec in [
            "[set]\n# mine\n[set.values]\nz = [] # last\n2 = []\n[print]\ndpi = 50\n",
            "[set]\nvalues = { z = [], 2 = [] }\n",
            "[set]\nvalues.z = []\nvalues.2 = []\n",
            "set.values.z = []\nset.values.2 = []\n",
        ] {
            let kept = set(spec, "set.values", lists.clone());
            assert_eq!(orders(&kept)["set.values"], ["z", "2", "a"], "{kept}");
            assert_eq!(kept.contains("# mine"), spec.contains("# mine"));
            let order = ["a", "z", "2"].map(String::from).to_vec();
            let mut change = Change::new("set", "values", lists.clone());
            change.order = Some(order.clone());
            let moved = edit(spec, &[change]).unwrap();
            assert_eq!(json!(values(&moved))["set"]["values"], lists);
            let bare = without_comments(&moved).unwrap();
            assert_eq!(orders(&bare)["set.values"], order);
            assert_eq!(values(&bare), values(&moved));
        }
    }

    #[test]
    fn no_comment_stays_anywhere() {
        let spec = "# a\nb.c = 1 # d\n# e\n[f] # g\nh = [ # i\n1, # j\n{ # k\nl = 2 # m\n, # n\n} # o\n]\n# p\n[f.q]\n# r";
        let bare = without_comments(spec).unwrap();
        assert!(!bare.contains('#'), "{bare}");
        assert_eq!(values(&bare), values(spec));
    }

    #[test]
    fn a_long_list_has_a_line_for_each_entry_and_leaves_its_comments_behind() {
        let numbers: Vec<_> = (0..=MOST_ON_A_LINE).collect();
        let spec = set("# above\nall = [] # beside\n", "all", json!(numbers));
        assert!(spec.starts_with("# above\nall = [\n  0,\n  1,\n"), "{spec}");
        assert_eq!(
            set(&spec, "all", Json::Null),
            "# above\n# all = [] # beside\n"
        );
    }

    #[test]
    fn a_byte_is_traced_to_its_key() {
        let spec = "title = 'x'\n[print]\npaper = 'a9'\n[set]\ncolors = ['a', 'b']\n";
        let key = |text| key_at(spec, spec.find(text).unwrap()).map(|names| names.join("."));
        assert_eq!(key("'x'").as_deref(), Some("title"));
        assert_eq!(key("paper").as_deref(), Some("print.paper"));
        assert_eq!(key("'b'").as_deref(), Some("set.colors"));
    }
}
