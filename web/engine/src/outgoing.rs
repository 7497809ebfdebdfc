//! A deck as it leaves the page, in a file or in a link. It holds what the deck shows, and nothing
//! of the computer that it was made on.

use std::{
    collections::{BTreeMap, BTreeSet},
    path::Path,
};

use deckpress::{
    Error, Screens,
    screens::{ListCell, Refusal},
};
use serde_json::{Value as Json, json};
use toml_edit::{DocumentMut, Formatted, visit_mut::VisitMut};

use crate::{
    archive,
    reply::Reply,
    spec_text::{self, Change, plain_path},
    work::{Desk, Files, Work},
};

/// The keys of a game's table that name where its symbols are.
const SOURCES: [&str; 2] = ["list", "folder"];
/// Those that say how a list is read.
const CHOICES: [&str; 5] = ["sheet", "separator", "heading", "columns", "rows"];
/// The folder in which the page keeps symbols. It is the only one in a saved deck.
const PICTURES: &str = "pictures/";
/// The endings of the files that a spec names, apart from pictures.
const ENDINGS: &str = "txt csv tsv md xlsx xlsm xls ods ttf otf ttc woff woff2 ftl icc icm";

/// The spec alone, or a zip of it with the files that it uses.
pub fn saved(desk: &Desk, work: &Work) -> Result<Reply, Error> {
    let mut spec = work.spec.clone();
    let mut files = Files::new();
    if spec_text::values(&spec).is_some() {
        spec = with_bare_list(desk, work, Unchosen::Stay)?;
        let mut names = BTreeMap::new();
        for path in named_files(desk, &spec) {
            let (name, bytes) = bare_file(desk, &path)?;
            let taken: Vec<_> = files.keys().chain([&work.path]).cloned().collect();
            let name = unused_name(&name, &taken);
            names.insert(path, name.clone());
            files.insert(name, bytes);
        }
        spec = with_value_names(&spec, &names)?;
        spec = with_paths(&spec, |path| names.get(path).cloned());
    } else if desk.has_files() {
        // Nothing tells which of them it uses.
        return Err(Refusal::SpecHasMistake.into());
    }
    // A deck for Tabletop Simulator needs its folder.
    let is_for_tabletop =
        spec_text::print_option(&spec, "preset").is_some_and(|preset| preset == "tts");
    let spec = without_folders(&spec, is_for_tabletop);
    if files.is_empty() {
        return Ok(Reply::file(
            work.path.clone(),
            spec.into_bytes(),
            Vec::new(),
        ));
    }
    files.insert(work.path.clone(), spec.into_bytes());
    let name = Path::new(&work.path).with_extension("zip");
    Ok(Reply::file(
        name.to_string_lossy().into(),
        archive::zip(files),
        Vec::new(),
    ))
}

/// The spec for a link, and whether that lacks files. Text with a mistake is shared too, to get help with it.
pub fn shared(desk: &Desk, work: &Work) -> Result<(String, bool), Error> {
    let spec = with_bare_list(desk, work, Unchosen::Go)?;
    let lacks_files = !named_files(desk, &spec).is_empty();
    let spec = without_folders(&spec, false);
    // Comments would make the link many times as long.
    let spec = spec_text::without_comments(&spec).unwrap_or(spec);
    Ok((spec, lacks_files))
}

/// What becomes of the rows that `rows` does not name.
#[derive(PartialEq)]
enum Unchosen {
    Stay,
    Go,
}

/// The spec with the chosen columns of its list's rows in it, and no more. A workbook holds much else.
fn with_bare_list(desk: &Desk, work: &Work, unchosen: Unchosen) -> Result<String, Error> {
    let values = spec_text::values(&work.spec).unwrap_or_default();
    let mut changes = Vec::new();
    for (game, table) in &values {
        let has = |key: &&str| table.get(key).is_some();
        let source = SOURCES.iter().find_map(|key| table.get(key)?.as_str());
        let holds_more = match source {
            Some(path) => desk.has(&plain_path(path)),
            None => has(&"symbols") && CHOICES.iter().any(has),
        };
        if !holds_more {
            continue;
        }
        // By itself, so that a mistake elsewhere in the spec does not matter.
        let alone = [
            ("game".into(), game.as_str().into()),
            (game.clone(), table.clone()),
        ];
        let alone = Work {
            path: "deck.toml".into(),
            spec: toml::Table::from_iter(alone).to_string(),
            ..Work::default()
        };
        let printed = work.printed_language(&values);
        let rows = Screens::bare_rows(&alone.path, &desk.input(&alone), printed)?;
        let stays = |is_chosen: bool| is_chosen || unchosen == Unchosen::Stay;
        let rows = rows.iter().filter(|(_, is_chosen)| stays(*is_chosen));
        let symbols = rows.map(|(cells, _)| written(cells)).collect();
        let used_up = SOURCES.iter().chain(&CHOICES);
        let used_up = used_up.filter(|key| has(key) && (**key != "rows" || !stays(false)));
        changes.extend(used_up.map(|key| Change::new(game, key, Json::Null)));
        changes.push(Change::new(game, "symbols", symbols));
    }
    spec_text::edit(&work.spec, &changes)
}

/// The spec with a name for each value of a feature whose file is to be `renamed`, and would rename it.
fn with_value_names(spec: &str, renamed: &BTreeMap<String, String>) -> Result<String, Error> {
    let stem = |path: &str| Some(Path::new(path).file_stem()?.to_string_lossy().into_owned());
    let named = |value: &Json| {
        let path = plain_path(value.as_str()?);
        let name = stem(&path)?;
        (stem(renamed.get(&path)?)? != name).then(|| json!({ "picture": value, "name": name }))
    };
    let mut changes = Vec::new();
    for (game, table) in spec_text::values(spec).unwrap_or_default() {
        let written = json!(table.get("values"));
        let mut features = written.clone();
        let lists = features.as_object_mut().into_iter().flatten();
        for value in lists.filter_map(|(_, list)| list.as_array_mut()).flatten() {
            if let Some(with_name) = named(value) {
                *value = with_name;
            }
        }
        if features != written {
            changes.push(Change::new(&game, "values", features));
        }
    }
    spec_text::edit(spec, &changes)
}

/// A row as the key `symbols` holds it.
fn written(cells: &[ListCell]) -> Json {
    let cell = |cell: &ListCell| match cell {
        ListCell::Picture { picture, name } if name.is_empty() => json!(picture),
        _ => json!(cell),
    };
    match cells {
        [only] => cell(only),
        _ => cells.iter().map(cell).collect(),
    }
}

/// Gives each text of a spec's values to a function, which may change it.
struct Texts<F>(F);

impl<F: FnMut(&str) -> Option<String>> VisitMut for Texts<F> {
    fn visit_string_mut(&mut self, text: &mut Formatted<String>) {
        if let Some(new) = (self.0)(&plain_path(text.value())).filter(|new| new != text.value()) {
            let decor = text.decor().clone();
            *text = Formatted::new(new);
            *text.decor_mut() = decor;
        }
    }
}

/// The spec with the paths in its values as `rename` gives them.
fn with_paths(spec: &str, rename: impl FnMut(&str) -> Option<String>) -> String {
    let Ok(mut document) = spec.parse::<DocumentMut>() else {
        return spec.into();
    };
    Texts(rename).visit_document_mut(&mut document);
    document.to_string()
}

/// The paths of the user's files that the spec names, each once.
fn named_files(desk: &Desk, spec: &str) -> BTreeSet<String> {
    let values = spec_text::values(spec).unwrap_or_default();
    let paths = spec_text::named_paths(&values)
        .into_iter()
        .map(|it| it.path);
    paths.filter(|path| desk.file(path).is_some()).collect()
}

/// A file's name in a saved deck, and its contents there.
fn bare_file(desk: &Desk, path: &str) -> Result<(String, Vec<u8>), Error> {
    let bytes = desk.file(path).unwrap_or_default();
    let name = without_folder(path);
    let Some((ending, bare)) = Screens::bare_picture(path, bytes)? else {
        return Ok((name.into(), bytes.to_vec()));
    };
    let (stem, own) = name.rsplit_once('.').unwrap_or((name, ""));
    let is_same_kind = own.to_lowercase().replace("jpeg", "jpg") == ending;
    let ending = if is_same_kind { own } else { ending };
    Ok((format!("{stem}.{ending}"), bare))
}

/// A path without the user's own folders.
fn without_folder(path: &str) -> &str {
    let name = path.rsplit('/').next().unwrap_or(path);
    if path.strip_suffix(name) == Some(PICTURES) {
        path
    } else {
        name
    }
}

/// A file's name, with a number after its stem if the name or that stem is `taken`, in any case.
pub fn unused_name(wanted: &str, taken: &[String]) -> String {
    // The library reads a backslash as a folder's end.
    let wanted = wanted.replace('\\', "-");
    let (stem, ending) = wanted.split_at(wanted.rfind('.').unwrap_or(wanted.len()));
    let taken: BTreeSet<_> = taken.iter().map(|name| name.to_lowercase()).collect();
    let is_free = |name: &str| !taken.contains(&name.to_lowercase());
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    let mut stems = [stem.to_owned()].into_iter().chain(numbered);
    let free = stems.find(|stem| is_free(stem) && is_free(&format!("{stem}{ending}")));
    free.unwrap_or_default() + ending
}

/// The text with no folder in any path between quotes: in values, in comments, and where it has mistakes.
fn without_folders(spec: &str, keeps_tabletop_folder: bool) -> String {
    let line = |line: &str| {
        let is_kept = keeps_tabletop_folder && line.trim_start().starts_with("tts_folder");
        let mut line = line.to_owned();
        if !is_kept {
            for quote in ["\"", "'"] {
                let mut pieces: Vec<String> = line.split(quote).map(str::to_owned).collect();
                for at in 1..pieces.len().saturating_sub(1) {
                    let key = pieces[at - 1]
                        .trim_end()
                        .strip_suffix('=')
                        .unwrap_or_default();
                    if let Some(new) = path_without_folder(key.trim_end(), &pieces[at]) {
                        pieces[at] = new;
                    }
                }
                line = pieces.join(quote);
            }
        }
        line
    };
    spec.split_inclusive('\n').map(line).collect()
}

/// What to write in place of `text`, if it is a path with a folder. `before` ends with its key, if it has one.
fn path_without_folder(before: &str, text: &str) -> Option<String> {
    let path = plain_path(text);
    let ending = path.rsplit('.').next()?.to_lowercase();
    let is_file = Screens::is_picture_file(&path)
        || path.contains('.') && ENDINGS.split(' ').any(|it| it == ending);
    if before.ends_with("tts_folder") {
        (!text.starts_with("http")).then(|| "auto".into())
    } else if before.ends_with("folder") {
        Some(PICTURES.trim_end_matches('/').into())
    } else {
        (is_file && without_folder(&path) != path).then(|| without_folder(&path).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAIL: &str = "<svg viewBox='0 0 9 9'><title>SECRET</title><text x='20' transform='scale(2)'>SECRET</text><text y='-9'>SECRET</text><path d='M0 9H9V0Z'/></svg>";

    fn desk_of(files: &[(&str, &str)]) -> Desk {
        let mut desk = Desk::default();
        for (path, text) in files {
            desk.add_file(path.to_string(), text.as_bytes().into());
        }
        desk
    }

    fn work(spec: &str) -> Work {
        Work {
            path: "a.toml".into(),
            spec: spec.into(),
            ..Work::default()
        }
    }

    /// The spec that Save gives, and the names of its files.
    fn save(desk: &Desk, spec: &str) -> (String, Vec<String>) {
        let (name, bytes) = saved(desk, &work(spec)).unwrap().files.pop_first().unwrap();
        let (_, spec, files) = archive::unpack(&name, &bytes).unwrap();
        assert!(
            files
                .values()
                .all(|bytes| !archive::text(bytes).contains("SECRET"))
        );
        (spec, files.into_keys().collect())
    }

    #[test]
    fn a_saved_deck_has_its_files_beside_it_and_no_others() {
        let desk = desk_of(&[
            ("C:/anna/a.svg", SAIL),
            ("../Anna's/a.svg", SAIL),
            ("old.svg", SAIL),
        ]);
        let spec = "game = 'set' # mine\n[shapes]\noval = 'C:\\anna\\a.svg' # new\ndiamond = { picture = \"../Anna's/a.svg\" }\n";
        let wanted = "game = 'set' # mine\n[shapes]\noval = \"a 2.svg\" # new\ndiamond = { picture = \"a.svg\" }\n";
        assert_eq!(
            save(&desk, spec),
            (wanted.into(), vec!["a 2.svg".into(), "a.svg".into()])
        );
    }

    #[test]
    fn a_value_keeps_its_name_when_its_file_cannot() {
        let desk = desk_of(&[("eyes/round.svg", SAIL), ("nose/round.svg", SAIL)]);
        let spec =
            "game = 'set'\n[set.values]\nnose = ['nose/round.svg']\neyes = ['eyes/round.svg']\n";
        let wanted = "game = 'set'\n[set.values]\nnose = [{ name = \"round\", picture = \"round 2.svg\" }]\neyes = [\"round.svg\"]\n";
        assert_eq!(save(&desk, spec).0, wanted);
    }

    #[test]
    fn a_list_leaves_as_its_symbols_even_from_a_spec_with_a_fault() {
        let desk = desk_of(&[
            ("5b/w.txt", "# SECRET\na\tA\nb\nc\nd\n5b/e.svg"),
            ("5b/e.svg", SAIL),
        ]);
        let spec = "game = 'dobble'\n[dobble]\nmax_turn = 999\nlist = '5b/w.txt'\n";
        let (spec_saved, files) = save(&desk, spec);
        let (link, lacks_files) = shared(&desk, &work(spec)).unwrap();
        for spec in [&spec_saved, &link] {
            let wanted =
                json!({ "max_turn": 999, "symbols": [["a", "A"], "b", "c", "d", "e.svg"] });
            assert_eq!(json!(spec_text::values(spec).unwrap()["dobble"]), wanted);
            assert!(!spec.contains("5b"), "{spec}");
        }
        assert_eq!((files, lacks_files), (vec!["e.svg".into()], true));
    }

    #[test]
    fn only_chosen_columns_leave_and_a_link_has_only_chosen_rows() {
        let text = "SECRET\tSECRET 2\tSECRET 3\na\tSECRET\tA\nb\t\tB\nc\tSECRET";
        let desk = desk_of(&[("w.txt", text)]);
        let rows = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split('\t'))));
        for source in [
            "list = 'w.txt'".into(),
            format!("symbols = {}", json!(rows)),
        ] {
            let choices = "heading = true\ncolumns = ['SECRET 3', 1]\nrows = '1,3'";
            let spec = format!("game = 'dobble'\n[dobble]\n{source}\n{choices}\n");
            let (saved, _) = save(&desk, &spec);
            let (link, _) = shared(&desk, &work(&spec)).unwrap();
            assert!(!saved.contains("SECRET"), "{saved}");
            let table = |spec| json!(spec_text::values(spec).unwrap()["dobble"]);
            let all = json!([["A", "a"], ["B", "b"], ["", "c"]]);
            assert_eq!(table(&saved), json!({ "symbols": all, "rows": "1,3" }));
            assert_eq!(table(&link), json!({ "symbols": [all[0], all[2]] }));
        }
    }

    #[test]
    fn no_folder_stays_in_a_comment_or_in_text_with_a_mistake() {
        for (spec, wanted) in [
            (
                "# art = \"C:\\\\anna\\\\logo.PNG\" # it's old",
                "# art = \"logo.PNG\" # it's old",
            ),
            ("font = \"C:\\Users\\anna\\a.ttf\"\n", "font = \"a.ttf\"\n"),
            (
                "dobble.folder = '/home/anna'\n",
                "dobble.folder = 'pictures'\n",
            ),
            (
                "print.tts_folder = '/home/anna'\n",
                "print.tts_folder = 'auto'\n",
            ),
        ] {
            assert_eq!(save(&Desk::default(), spec).0.trim_end(), wanted.trim_end());
        }
        let tabletop = "[print]\npreset = 'tts'\ntts_folder = '/home/anna'\n";
        for spec in [
            tabletop,
            "title = 'and/or'\nx = ['1/2', '/ə/', 'pictures/a.png']\n",
        ] {
            assert_eq!(save(&Desk::default(), spec).0, spec);
        }
        let (link, _) = shared(&Desk::default(), &work(tabletop)).unwrap();
        assert!(!link.contains("anna"));
    }

    #[test]
    fn a_new_file_takes_no_name_that_is_in_use() {
        let taken = ["cat", "Cat 2", "dog.png"].map(String::from);
        let names = ["Cat.jpg", "DOG.png", "dog.svg", "a\\b.png"].map(|it| unused_name(it, &taken));
        assert_eq!(names, ["Cat 3.jpg", "DOG 2.png", "dog.svg", "a-b.png"]);
    }
}
