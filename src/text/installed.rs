//! The system's fonts, for letters that no other font has. They are looked for only then.

use std::{
    collections::BTreeMap,
    sync::{Arc, LazyLock, OnceLock},
};

use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use harfrust::font::Blob;
use rustc_hash::FxHashSet;
use skrifa::{FontRef, MetadataProvider};

use super::{
    family::{Weight, file_font, first_id},
    font::{Font, is_invisible},
};

/// How the names of the best families begin, on Linux, macOS and Windows. The first three lines are
/// for one language each, since those draw some of the same characters differently.
const BEST: [(&str, &str); 4] = [
    (
        "zh",
        "Noto Sans CJK SC, Noto Sans SC, PingFang SC, Hiragino Sans GB, Microsoft YaHei, WenQuanYi",
    ),
    (
        "ja",
        "Noto Sans CJK JP, Noto Sans JP, Hiragino Kaku Gothic, Yu Gothic, Meiryo, IPAexGothic",
    ),
    (
        "ko",
        "Noto Sans CJK KR, Noto Sans KR, Apple SD Gothic Neo, Malgun Gothic, NanumGothic",
    ),
    (
        "",
        "Noto Sans, Segoe UI, Nirmala UI, Leelawadee UI, Geeza Pro, Arial Hebrew, Kohinoor, Thonburi, DejaVu Sans, Arial",
    ),
];

/// The system's families by name, and its files.
struct Installed {
    database: Database,
    families: Vec<Family>,
    /// For each language of [`BEST`], the families' positions from the best on.
    orders: BTreeMap<&'static str, Vec<usize>>,
}

/// A family, of which as little as possible is read.
struct Family {
    /// Its fonts that are nearest to regular and to bold.
    faces: [ID; 2],
    characters: OnceLock<FxHashSet<u32>>,
    fonts: [OnceLock<Option<Arc<Font>>>; 2],
}

/// The best font that has these letters, for a text in this language.
pub fn font_with(letters: &str, weight: Weight, language: &str) -> Option<Arc<Font>> {
    static INSTALLED: LazyLock<Installed> = LazyLock::new(Installed::find);
    let Installed {
        database,
        families,
        orders,
    } = &*INSTALLED;
    orders[language].iter().find_map(|&position| {
        let family = &families[position];
        let characters = family
            .characters
            .get_or_init(|| characters(database, family.faces[0]));
        if !letters
            .chars()
            .all(|it| is_invisible(it) || characters.contains(&it.into()))
        {
            return None;
        }
        let id = first_id::SPARE + 2 * position as u32 + weight as u32;
        let read =
            |file: &[u8], index| file_font(id, &Blob::from(file.to_vec()), index, weight, true);
        let font = family.fonts[weight as usize]
            .get_or_init(|| database.with_face_data(family.faces[weight as usize], read)?);
        font.clone().filter(|font| font.has_all(letters))
    })
}

impl Installed {
    fn find() -> Self {
        let mut database = Database::new();
        database.load_system_fonts();
        let mut by_name: BTreeMap<&str, Vec<&FaceInfo>> = BTreeMap::new();
        for face in database.faces() {
            let name = face.families.first().map_or("", |(name, _)| name);
            // That font draws a box for every character.
            if !name.replace(' ', "").contains("LastResort") {
                by_name.entry(name).or_default().push(face);
            }
        }
        let names: Vec<&str> = by_name.keys().copied().collect();
        let order = |(language, _)| {
            let mut order: Vec<usize> = (0..names.len()).collect();
            order.sort_by_cached_key(|&position| rank(names[position], language));
            (language, order)
        };
        let family = |faces: &Vec<&FaceInfo>| Family {
            faces: [Weight::Regular, Weight::Bold].map(|weight| nearest(faces, weight)),
            characters: OnceLock::new(),
            fonts: Default::default(),
        };
        Self {
            orders: BEST.map(order).into(),
            families: by_name.values().map(family).collect(),
            database,
        }
    }
}

/// The lower, the better a family suits text in this language.
fn rank(family: &str, language: &str) -> (usize, bool) {
    let own = BEST.iter().filter(|(meant_for, _)| *meant_for == language);
    let mut starts = own.chain(&BEST).flat_map(|(_, names)| names.split(", "));
    let position = starts.position(|start| family.starts_with(start));
    (
        position.unwrap_or(usize::MAX),
        family.contains("Mono") || family.contains("Serif"),
    )
}

/// The face that is upright, of normal width, and nearest to `weight`.
fn nearest(faces: &[&FaceInfo], weight: Weight) -> ID {
    let best = faces.iter().min_by_key(|face| {
        (
            face.style != Style::Normal,
            face.stretch != Stretch::Normal,
            face.weight.0.abs_diff(weight.number() as u16),
            &face.post_script_name,
        )
    });
    best.expect("a family has a face").id
}

fn characters(database: &Database, face: ID) -> FxHashSet<u32> {
    let read = |file: &[u8], index| {
        let mappings = FontRef::from_index(file, index).ok()?.charmap().mappings();
        Some(mappings.map(|(character, _)| character).collect())
    };
    database
        .with_face_data(face, read)
        .flatten()
        .unwrap_or_default()
}
