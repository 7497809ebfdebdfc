//! SVG files for a designer: their layers, their titles and their ids.

use std::collections::BTreeSet;

use deckpress::{Deck, Format};
use usvg::roxmltree::{Document, Node};

use crate::shop::Shop;

const INKSCAPE: &str = "http://www.inkscape.org/namespaces/inkscape";
const XLINK: &str = "http://www.w3.org/1999/xlink";

/// The text of the file that this command writes.
fn written(shop: &Shop, line: &str, file: &str) -> String {
    shop.stdout(line);
    String::from_utf8(shop.read(file)).unwrap()
}

fn preview(shop: &Shop, arguments: &str) -> String {
    written(shop, &format!("preview {arguments} -o x.svg"), "x.svg")
}

fn label<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    node.attribute((INKSCAPE, "label"))
}

/// The layers' names from the bottom up. All that is drawn must lie in one, and no layer in a group.
fn layers(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let is_layer = |node: &Node| node.attribute((INKSCAPE, "groupmode")) == Some("layer");
    let is_drawn = |node: &Node| {
        node.is_element() && !["title", "defs", "metadata"].contains(&node.tag_name().name())
    };
    let drawn: Vec<_> = document
        .root_element()
        .children()
        .filter(is_drawn)
        .collect();
    let layers: Vec<_> = document.descendants().filter(is_layer).collect();
    assert_eq!(drawn, layers);
    let names: Vec<_> = layers.into_iter().map(|it| label(it).unwrap()).collect();
    names.join(" ")
}

fn title(svg: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let first = document.root_element().first_element_child().unwrap();
    assert!(first.has_tag_name("title") && first.first_element_child().is_none());
    first.text().unwrap().into()
}

/// A file's ids. None may come twice, and every reference must be to one of them.
fn ids(svg: &str) -> BTreeSet<String> {
    let document = Document::parse(svg).unwrap();
    let mut ids = BTreeSet::new();
    for id in document.descendants().filter_map(|it| it.attribute("id")) {
        assert!(ids.insert(id.to_owned()), "{id}");
    }
    for node in document.descendants() {
        let clip = node
            .attribute("clip-path")
            .map(|url| &url[4..url.len() - 1]);
        for address in clip.into_iter().chain(node.attribute((XLINK, "href"))) {
            assert!(ids.contains(&address[1..]), "{address}");
        }
    }
    ids
}

#[test]
fn a_card_has_a_layer_for_each_part() {
    let shop = Shop::new();
    shop.write("blue.toml", "game = 'set'\nface.background = '#eeeeff'");
    for (arguments, expected) in [
        ("set 33", "frame picture number"),
        ("blue.toml 33 --card-size 88x63mm", "frame picture number"),
        ("set 33 --no-labels", "frame picture"),
        ("set 33 --copy B", "frame picture number letter"),
        ("set 33 --corner-radius 3mm", "frame picture number edge"),
        ("dobble 5", "frame picture number"),
        ("jigsaw 1", "frame picture edge"),
        ("set 33 --back", "frame wallpaper picture"),
        ("dobble 5 --back", "frame wallpaper picture"),
        ("flashcards 1 --back", "frame picture number"),
    ] {
        assert_eq!(layers(&preview(&shop, arguments)), expected, "{arguments}");
    }
}

#[test]
fn a_cards_picture_is_shapes_and_not_clones() {
    let svg = preview(&Shop::new(), "geistesblitz 17");
    let document = Document::parse(&svg).unwrap();
    let mut nodes = document.descendants();
    let picture = nodes.find(|it| label(*it) == Some("picture")).unwrap();
    let has = |tag: &str| picture.descendants().any(|it| it.has_tag_name(tag));
    assert!(has("path") && !has("use"));
}

#[test]
fn a_sheet_has_layers_and_its_cards_have_named_groups() {
    let shop = Shop::new();
    let line = "build set --cards 1-12 --format svg --backs long-edge -o out/";
    let front = written(&shop, line, "out/sheet-002-1-front.svg");
    assert_eq!(layers(&front), "paper cards marks");
    assert_eq!(title(&front), "Set: sheet 2 of 2");
    let numbers = ids(&front)
        .into_iter()
        .filter(|id| id.starts_with("number"));
    assert_eq!(numbers.count(), 3);
    let back = String::from_utf8(shop.read("out/sheet-002-2-back.svg")).unwrap();
    assert_eq!(layers(&back), "paper backs");
}

#[test]
fn the_title_names_the_card() {
    let shop = Shop::new();
    for (arguments, expected) in [
        (
            "geistesblitz 12",
            "Geistesblitz: card 12, blue ghost, grey chair",
        ),
        (
            "geistesblitz 12 --lang de",
            "Geistesblitz: Karte 12, blauer Geist, grauer Sessel",
        ),
        ("set 33 --back", "Set: back of the cards"),
        ("flashcards 2 --back", "Flash cards: back of card 2"),
    ] {
        assert_eq!(title(&preview(&shop, arguments)), expected);
    }
    shop.stdout(
        "build geistesblitz --cards 12 --tokens --per-card --format svg --backs long-edge -o out/",
    );
    for (file, expected) in [
        ("012", "Geistesblitz: card 12, blue ghost, grey chair"),
        ("token-02", "Geistesblitz: chair"),
        ("back", "Geistesblitz: back of the cards"),
    ] {
        let svg = String::from_utf8(shop.read(&format!("out/{file}.svg"))).unwrap();
        assert_eq!(title(&svg), expected);
        assert!(layers(&svg).starts_with("frame "));
    }
}

#[test]
fn a_users_words_stay_text() {
    let spec = "game = 'flashcards'\ntitle = '</title><script>&amp;'\n\
        flashcards.symbols = [['<g id=\"a\"/> ]]>', 'b']]";
    let card = Deck::from_toml(spec).unwrap().preview("1", Format::Svg);
    let svg = String::from_utf8(card.unwrap().bytes).unwrap();
    assert_eq!(
        title(&svg),
        "</title><script>&amp;: card 1, <g id=\"a\"/> ]]>"
    );
}

#[test]
fn different_files_share_no_id() {
    let shop = Shop::new();
    shop.write(
        "set.toml",
        "name = 'set'\ngame = 'set'\ncolors.red = '#ff8800'",
    );
    let mut all = BTreeSet::new();
    for arguments in [
        "set 33",
        "set 34",
        "set 33 --palette mono",
        "set 33 --lang de",
        "set 33 --back",
        "set.toml 33",
        "geistesblitz 33 --palette mono",
    ] {
        let svg = preview(&shop, arguments);
        assert_eq!(svg, preview(&shop, arguments));
        let own = ids(&svg);
        assert!(own.len() > 3 && all.is_disjoint(&own), "{arguments}");
        all.extend(own);
    }
}
