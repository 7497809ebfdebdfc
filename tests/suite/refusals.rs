//! What people expect to work, and advice that suits what they asked for.

use crate::shop::Shop;

#[test]
fn a_card_may_have_the_size_of_a_paper() {
    let shop = Shop::new();
    for (name, sides) in [
        ("a5", "148x210mm"),
        ("A6", "105x148mm"),
        ("din-a7", "74x105mm"),
    ] {
        let preview = |size| shop.stdout(&format!("preview set 1 --card-size {size} -o -"));
        assert_eq!(preview(name), preview(sides));
    }
}

#[test]
fn a_no_break_space_is_a_space_except_between_quotes() {
    let shop = Shop::new();
    let spec = "game_=_'set'\n_name = \"a\u{A0}b\"_# it's_a note\n_[print]_\ncopies_=_2_\n";
    for space in ["\u{A0}", "\u{202F}", "\u{3000}"] {
        let info = shop
            .write("s.toml", spec.replace('_', space))
            .json("info s.toml");
        assert_eq!(
            (&info["name"], &info["sheets"]),
            (&"a\u{A0}b".into(), &18.into())
        );
    }
    shop.write("s.toml", "game\u{A0}=\u{A0}'set'\nsize\u{A0}= 3");
    shop.refuses("info s.toml", &["s.toml:2", "unknown key `size`"]);
}

#[test]
fn cheaper_offers_no_other_size_to_one_who_chose_it() {
    let shop = Shop::new();
    let offers_a_size = |job: &str| shop.stderr(&format!("build {job}")).contains("--card-size");
    assert!(offers_a_size("set --copies 3"));
    assert!(!offers_a_size("set --card-size 100x140mm"));
    assert!(!offers_a_size("dobble --copies 3"));
}

#[test]
fn info_fails_where_build_would() {
    let shop = Shop::new();
    shop.write("broken.svg", "<svg");
    for (keys, cause) in [
        ("title = '\u{378}'", "no font here"),
        ("shapes.oval = 'none.png'", "cannot read none.png"),
        ("shapes.oval = 'broken.svg'", "broken.svg"),
        (
            "back.art = 'none.png'\nprint.backs = 'fold'",
            "cannot read none.png",
        ),
        ("print = { color = 'cmyk', icc = 'none.icc' }", "none.icc"),
        ("print = { format = 'png', dpi = 2400 }", "megapixels"),
    ] {
        shop.write("s.toml", format!("game = 'set'\n{keys}"));
        for command in ["build", "info"] {
            shop.refuses(&format!("{command} s.toml"), &[cause]);
        }
    }
}
