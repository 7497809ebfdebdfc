//! The rule of docs/architecture.md: a stage uses only those before it.

use std::{fs, path::Path};

use crate::shop::ROOT;

fn sources(folder: &Path) -> String {
    let read = |path: std::path::PathBuf| {
        if path.is_dir() {
            sources(&path)
        } else {
            fs::read_to_string(path).unwrap()
        }
    };
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| read(entry.unwrap().path()))
        .collect()
}

#[test]
fn sheets_never_know_a_game() {
    let forbidden = [
        (
            "spec",
            "games select scene art sheet render job handouts cli",
        ),
        ("games", "select sheet render job handouts cli"),
        ("select", "scene art sheet render job handouts cli"),
        ("scene", "games select art sheet render job handouts cli"),
        ("card", "games sheet render job handouts cli"),
        ("sheet", "games select art render job handouts cli"),
        ("render", "games select art sheet job handouts cli"),
    ];
    for (stage, others) in forbidden {
        let code = sources(&Path::new(ROOT).join("src").join(stage));
        let modules: Vec<_> = code
            .split(|c: char| !c.is_alphanumeric() && c != '_' && c != ':')
            .flat_map(|path| path.rsplit("::").skip(1))
            .collect();
        assert!(modules.contains(&"crate") || modules.contains(&"super"));
        for other in others.split(' ') {
            assert!(!modules.contains(&other), "{stage} uses {other}");
        }
    }
}
