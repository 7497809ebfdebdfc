//! The files that commands write.

use std::path::Path;

use lopdf::{Document, Object};

use crate::shop::{ROOT, Shop};

pub fn pdf(shop: &Shop, line: &str) -> Document {
    shop.stdout(&format!("{line} -o out.pdf"));
    Document::load_mem(&shop.read("out.pdf")).unwrap()
}

pub fn page_contents(document: &Document) -> Vec<Vec<u8>> {
    let contents = |page| {
        let streams = document.get_page_contents(page).into_iter();
        let streams = streams.map(|id| document.get_object(id).unwrap().as_stream().unwrap());
        streams
            .flat_map(|stream| stream.decompressed_content().unwrap())
            .collect()
    };
    document.page_iter().map(contents).collect()
}

#[test]
fn every_template_does_everything() {
    let shop = Shop::new();
    let decks = shop.json("list");
    assert_eq!(decks.as_array().unwrap().len(), 21);
    for deck in decks.as_array().unwrap() {
        let name = deck["name"].as_str().unwrap();
        shop.stdout(&format!("new {name}"));
        assert_eq!(
            shop.json(&format!("info {name}.toml"))["cards"],
            deck["cards"]
        );
        let on_a_sheet = crate::shop::count(&shop.json(&format!("info {name}"))["cards_per_sheet"]);
        for palette in ["classic", "colorblind", "mono"] {
            let flags = format!("--sample 10 --backs long-edge --palette {palette}");
            let pages = pdf(&shop, &format!("build {name}.toml {flags}")).get_pages();
            assert_eq!(pages.len(), 2 * 10_usize.div_ceil(on_a_sheet));
        }
        assert_eq!(
            pdf(&shop, &format!("rules {name} --paper letter"))
                .get_pages()
                .len(),
            1
        );
        // The commented keys at the end are real ones, with the default values.
        let text = String::from_utf8(shop.read(&format!("{name}.toml"))).unwrap();
        let (head, print) = text.split_once("# [print]").unwrap();
        shop.write(
            "all.toml",
            format!("{head}[print]{}", print.replace("\n# ", "\n")),
        );
        assert_eq!(
            shop.json("info all.toml"),
            shop.json(&format!("info {name}"))
        );
    }
}

#[test]
fn the_ready_made_decks_and_packs_are_current() {
    // Decompressed, so that another version of the compressor does not matter.
    let drawing = |mut document: Document| {
        document.decompress();
        document
            .objects
            .retain(|_, object| !matches!(object.type_name(), Ok(b"XRef" | b"ObjStm")));
        let objects = document.objects.into_values();
        objects
            .map(|object| {
                object
                    .as_stream()
                    .map_or_else(|_| format!("{object:?}").into(), |s| s.content.clone())
            })
            .collect::<Vec<_>>()
    };
    let shop = Shop::new();
    for deck in ["set", "pentagon", "octa", "a5set", "geistesblitz"] {
        for paper in ["a4", "letter"] {
            for (command, ending, most_bytes) in
                [("build", "", 100_000), ("pack", "-pack", 500_000)]
            {
                let name = format!("{deck}{ending}-{paper}.pdf");
                let ready = Document::load(Path::new(ROOT).join("output/ready").join(&name));
                let fresh = pdf(&shop, &format!("{command} {deck} --paper {paper}"));
                assert!(
                    ready.is_ok_and(|ready| drawing(ready) == drawing(fresh)),
                    "{name} is out of date: run scripts/refresh-output.sh"
                );
                assert!(shop.read("out.pdf").len() < most_bytes, "{name}");
            }
        }
    }
}

#[test]
fn threads_do_not_change_the_bytes() {
    let shop = Shop::new();
    for job in [
        "barabashka-3x3 --sample 200 --sheets-per-file 2 --backs fold",
        "octa --format svg",
        "set --format png --dpi 30",
    ] {
        let built = |threads: &str| {
            let folder = format!("{}-{threads}", &job[..3]);
            shop.command(&format!("build {job} -o {folder}/"))
                .env("RAYON_NUM_THREADS", threads)
                .assert()
                .success();
            shop.names(&folder)
                .iter()
                .map(|name| shop.read(&format!("{folder}/{name}")))
                .collect::<Vec<_>>()
        };
        let alone = built("1");
        assert!(alone.len() > 5 && alone == built("7"), "{job}");
    }
}

#[test]
fn a_rebuild_removes_its_own_stale_files_and_no_others() {
    let shop = Shop::new();
    shop.stdout("build set -o out/d.pdf");
    shop.stdout("build set -o out/d.pdf --sheets-per-file 2");
    assert_eq!(
        shop.names("out"),
        [
            "d-001.pdf",
            "d-002.pdf",
            "d-003.pdf",
            "d-004.pdf",
            "d-005.pdf"
        ]
    );
    shop.write("out/d-009.pdf", "mine")
        .write("out/d-008.pdf", shop.read("out/d-001.pdf"));
    shop.write(
        "out/d-005.pdf",
        [shop.read("out/d-005.pdf"), b"% my notes".into()].concat(),
    );
    shop.stdout("build octa -o out/d-007.pdf");
    assert!(
        shop.stderr("build set -o out/d.pdf --sheets-per-file 5")
            .contains("removed 2 stale files")
    );
    assert_eq!(
        shop.names("out"),
        [
            "d-001.pdf",
            "d-002.pdf",
            "d-005.pdf",
            "d-007.pdf",
            "d-008.pdf",
            "d-009.pdf"
        ]
    );
    let first = shop.read("out/d-001.pdf");
    shop.refuses(
        "build set -o out/d.pdf --sheets-per-file 2",
        &["d-005.pdf", "in the way"],
    );
    assert_eq!(shop.read("out/d-001.pdf"), first);
    shop.stdout("build set -o out/d.pdf");
    assert_eq!(
        shop.names("out"),
        ["d-005.pdf", "d-007.pdf", "d-008.pdf", "d-009.pdf", "d.pdf"]
    );

    for format in ["svg", "png", "jpg"] {
        let build = format!("build set --per-card --dpi 20 --format {format} -o {format}");
        shop.write(&format!("{format}/99.{format}"), "mine")
            .stdout(&format!("{build} --cards 1-12 --backs long-edge"));
        assert!(shop.path(&format!("{format}/back.{format}")).exists());
        shop.stdout(&build);
        let numbers = (1..=81).chain([99]);
        assert_eq!(
            shop.names(format),
            Vec::from_iter(numbers.map(|number| format!("{number:02}.{format}")))
        );
    }
}

#[test]
fn sheets_are_counted_and_shared() {
    let shop = Shop::new();
    let jobs = [
        ("set", 9, 9),
        ("set --paper letter", 9, 9),
        ("octa --copies 8", 43, 9),
        ("set --card-size mini", 5, 18),
        ("set --paper a3", 5, 18),
        ("set --backs fold", 21, 4),
        ("geistesblitz --cards 1-5 --tokens", 2, 9),
        ("set --per-card --cards 1-3", 3, 1),
        ("set --paper letter --bleed 3mm", 14, 6),
    ];
    for (job, sheets, per_sheet) in jobs {
        let info = shop.json(&format!("info {job}"));
        assert_eq!(
            [&info["sheets"], &info["cards_per_sheet"]],
            [sheets, per_sheet],
            "{job}"
        );
        assert_eq!(
            pdf(&shop, &format!("build {job}")).get_pages().len(),
            sheets,
            "{job}"
        );
    }
    assert!(
        shop.stderr("build set --paper letter --bleed 3mm")
            .contains("the bleed costs 5 sheets")
    );
    assert!(!shop.stderr("build set --bleed 1mm").contains("costs"));
    assert!(shop.stderr("build set").starts_with(&format!(
        "Wrote {}: 81 cards on 9 sheets of A4.\nPrint at 100%",
        Path::new("output").join("set.pdf").display()
    )));
    shop.write(
        "s.toml",
        "game = 'set'\n[print]\npaper = 'a3'\nper_card = true",
    );
    assert_eq!(
        shop.json("info s.toml --paper a4 --per-card=false")["cards_per_sheet"],
        9
    );
}

#[test]
fn sides_come_apart_and_in_reverse() {
    let shop = Shop::new();
    let sizes = |flags: &str| {
        let pages = page_contents(&pdf(
            &shop,
            &format!("build set --cards 1-19 --backs long-edge {flags}"),
        ));
        // Resource names depend on what came first, but the number of things drawn does not.
        pages
            .iter()
            .map(|page| page.windows(3).filter(|window| window == b" Do").count())
            .collect::<Vec<_>>()
    };
    assert_eq!(sizes(""), [10, 27, 10, 27, 2, 3]);
    assert_eq!(sizes("--side front"), [10, 10, 2]);
    assert_eq!(sizes("--side back --reverse"), [3, 27, 27]);
}

#[test]
fn a_pdf_asks_for_no_scaling_and_its_duplex_mode() {
    let shop = Shop::new();
    let modes = [
        ("", "Simplex"),
        ("--backs long-edge", "DuplexFlipLongEdge"),
        ("--backs short-edge", "DuplexFlipShortEdge"),
        ("--backs fold", "Simplex"),
        ("--backs long-edge --side back", "Simplex"),
    ];
    for (flags, mode) in modes {
        let document = pdf(&shop, &format!("build set --cards 1 {flags}"));
        let wishes = document
            .catalog()
            .unwrap()
            .get(b"ViewerPreferences")
            .unwrap()
            .as_dict()
            .unwrap();
        assert_eq!(
            [b"PrintScaling".as_slice(), b"Duplex"].map(|key| wishes.get(key).unwrap().clone()),
            ["None", mode].map(Object::from)
        );
    }
}

#[test]
fn a_print_service_gets_its_boxes_and_pixels() {
    let shop = Shop::new();
    let document = pdf(&shop, "build set --cards 1 --per-card --bleed 0.125in");
    let page = document
        .get_dictionary(document.page_iter().next().unwrap())
        .unwrap();
    for (key, corners) in [
        ("MediaBox", [0, 0, 198, 270]),
        ("BleedBox", [0, 0, 198, 270]),
        ("TrimBox", [9, 9, 189, 261]),
    ] {
        assert_eq!(
            page.get(key.as_bytes()).unwrap().as_array().unwrap(),
            &corners.map(Object::from)
        );
    }
    shop.write("s.toml", "game = 'set'\n[face]\nbackground = '#fff0c0'");
    shop.stdout(
        "build s.toml --cards 1 --per-card --bleed 0.125in --backs long-edge --format png -o cards",
    );
    for (name, corner) in [("01.png", Some([0xff, 0xf0, 0xc0])), ("back.png", None)] {
        let bytes = shop.read(&format!("cards/{name}"));
        let reader = png::Decoder::new(std::io::Cursor::new(&bytes))
            .read_info()
            .unwrap();
        assert_eq!(
            (reader.info().size(), reader.info().pixel_dims.unwrap().xppu),
            ((825, 1125), 11_811)
        );
        let pixel = image::load_from_memory(&bytes)
            .unwrap()
            .into_rgb8()
            .get_pixel(824, 1124)
            .0;
        assert!(
            corner.map_or(pixel[1] < 150, |corner| pixel == corner),
            "{name} {pixel:?}"
        );
    }
    assert!(
        shop.stdout("preview set 1 --card-size 63x88mm -o -")
            .contains(r#"height="88mm" viewBox="0 0 63 88" width="63mm""#)
    );
}

#[test]
fn shell_completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(
            Shop::new()
                .stdout(&format!("completions {shell}"))
                .contains("back-offset-x")
        );
    }
}
