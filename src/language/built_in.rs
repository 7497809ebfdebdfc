//! The languages that are built in, and their files.

/// One language of `locales/`.
#[derive(Debug)]
pub struct Language {
    /// Its code, such as `de`.
    pub code: &'static str,
    /// Its name in English, and in itself.
    pub names: [&'static str; 2],
    /// The text of each of its files of printed words.
    pub files: &'static [&'static str],
}

/// The language with this code and these names.
macro_rules! language {
    ($code:literal, $names:expr) => {
        Language {
            code: $code,
            names: $names,
            files: &[
                include_str!(concat!("../../locales/", $code, "/common.ftl")),
                include_str!(concat!("../../locales/", $code, "/setlike.ftl")),
                include_str!(concat!("../../locales/", $code, "/moves.ftl")),
                include_str!(concat!("../../locales/", $code, "/group.ftl")),
                include_str!(concat!("../../locales/", $code, "/barabashka.ftl")),
                include_str!(concat!("../../locales/", $code, "/dobble.ftl")),
                include_str!(concat!("../../locales/", $code, "/worksheet.ftl")),
                include_str!(concat!("../../locales/", $code, "/teacher.ftl")),
                include_str!(concat!("../../locales/", $code, "/sheets.ftl")),
            ],
        }
    };
}

/// English comes first: it is the default, and stands in for any message that another lacks.
pub const LANGUAGES: [Language; 5] = [
    language!("en", ["English", "English"]),
    language!("de", ["German", "Deutsch"]),
    language!("fr", ["French", "Français"]),
    language!("es", ["Spanish", "Español"]),
    language!("ru", ["Russian", "Русский"]),
];
