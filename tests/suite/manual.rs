//! The manual's examples do what it says.

use std::{fs, path::Path};

use crate::shop::{ROOT, Shop};

/// Each fenced block of a page, as its language and its text without indentation.
fn blocks(page: &str) -> Vec<(&str, String)> {
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .map(|block| {
            let (language, text) = block.split_once('\n').unwrap();
            // Fluent needs its indents.
            let kept = |line| {
                if language == "ftl" {
                    line
                } else {
                    str::trim(line)
                }
            };
            let lines: Vec<_> = text.trim_end().lines().map(kept).collect();
            (language, lines.join("\n") + "\n")
        })
        .collect()
}

/// Runs each `$ deckpress` line, and compares what it says. `…` stands for any lines.
fn replay(shop: &Shop, transcript: &str) {
    for entry in transcript.split("$ deckpress ").skip(1) {
        let (line, expected) = entry.split_once('\n').unwrap();
        let output = shop.command(line).output().unwrap();
        let said = String::from_utf8([output.stderr, output.stdout].concat()).unwrap();
        let said = said.replace('\\', "/");
        let agrees = match expected.split_once("…\n") {
            Some((start, end)) => said.starts_with(start) && said.ends_with(end),
            None => said == expected,
        };
        assert!(output.status.success() && agrees, "{line}\n{said}");
    }
}

#[test]
fn every_example_runs_as_shown() {
    let entries = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let pages = entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap());
    let pages: Vec<String> = pages.filter(|page| page.contains("```console")).collect();
    assert!(pages.len() >= 7);
    for page in pages {
        let shop = Shop::new();
        for (language, text) in blocks(&page) {
            // A file's block opens with its name, in a comment.
            let file = || text[2..].split([':', '\n']).next().unwrap();
            match language {
                "console" => replay(&shop, &text),
                "text" | "ftl" => _ = shop.write(file(), &text),
                "toml" => {
                    _ = shop
                        .write(file(), &text)
                        .stdout(&format!("build {}", file()))
                }
                _ => {}
            }
        }
    }
}
