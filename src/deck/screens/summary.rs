//! What the web page says of a deck, and what its form needs to know.

use std::collections::BTreeMap;

use crate::{
    card::Art,
    deck::{Chosen, Deck},
    diagnostic::{Audience, Part, Result, Warning, message},
    game::{
        Setting, Template,
        screens::{data::for_browsers, form::FormSetting},
    },
    job::Destination,
    paint::palette,
    phrase::letters,
    render::press::Press,
    report::Value,
    scene::Rgb,
    select::fields,
    spec::{Backs, CardShape, Choice, Preset, Print, size::paper_name},
};

/// The most cards that the form offers to choose from by what they show.
const MOST_TO_SEARCH: u128 = 10_000;

for_browsers! {
    /// A deck, its game and its job.
    pub struct Summary {
        pub name: String,
        /// What the page lists the deck under.
        pub title: String,
        pub printed_title: String,
        pub game: &'static str,
        pub deck_size: String,
        pub sets: Option<String>,
        /// How many chosen rows of its list are on no card. Null if it has no list.
        pub rows_left_out: Option<usize>,
        pub has_rules: bool,
        pub has_teacher_page: bool,
        /// Whether that page is the game's key, and not its mathematics.
        pub has_key: bool,
        pub has_own_backs: bool,
        /// The game's own defaults for print options.
        pub usual: BTreeMap<&'static str, &'static str>,
        pub has_worksheets: bool,
        /// The screen that plays it.
        #[cfg_attr(feature = "typescript", ts(type = "Exclude<ScreenData['screen'], 'checklist'> | null"))]
        pub screen: Option<&'static str>,
        /// The words for the other games that its cards play.
        pub side_games: Vec<&'static str>,
        /// The words for the figures that its game works out.
        pub figure_kinds: Vec<&'static str>,
        /// How many cards a bought box holds.
        pub retail_cards: Option<usize>,
        pub can_show_names: bool,
        pub settings: Vec<FormSetting>,
        pub shapes: Vec<String>,
        /// What each of those is called in print.
        pub shape_names: BTreeMap<String, String>,
        /// The objects on the table, as the game's key `objectsKey` would list them.
        pub objects: Vec<Vec<String>>,
        pub objects_key: &'static str,
        pub colors: Vec<NamedColor>,
        /// The built-in colours.
        pub color_names: Vec<NamedColor>,
        /// The colour of the backs, unless the spec gives another.
        pub back_color: String,
        pub features: Vec<Feature>,
        /// The chosen cards of one copy.
        pub cards: String,
        pub copies: u32,
        /// The letter of the one deck of several that is printed.
        pub copy: Option<String>,
        pub sheets: String,
        pub sides: usize,
        /// Null when each card is a page of its own.
        pub paper: Option<String>,
        pub card_size: [f64; 2],
        pub is_round: bool,
        pub is_triangle: bool,
        pub page_size: [f64; 2],
        /// How to print and how to cut.
        pub advice: String,
        pub saving: Option<Saving>,
        /// Whether the job is long enough for light backs to be worth offering.
        pub could_save_ink: bool,
        /// Null when no common back is printed.
        pub back_style: Option<&'static str>,
        pub color: &'static str,
        pub shop: Option<Shop>,
        pub format: &'static str,
        pub dpi: u32,
        pub file_stem: String,
    }

    /// A colour's name, and its `#rrggbb`.
    pub struct NamedColor {
        pub name: String,
        pub color: String,
    }

    /// What cards can be chosen by. Where a label is null, the page has its own word.
    pub struct Feature {
        pub field: String,
        pub label: Option<String>,
        pub values: Vec<String>,
        pub labels: Vec<Option<String>>,
    }

    /// A print option's value with which the job would take only these sheets.
    pub struct Saving {
        pub key: &'static str,
        pub value: String,
        pub sheets: String,
    }

    /// Who the files are for, and the print options that they ask for.
    pub struct Shop {
        pub word: &'static str,
        pub name: &'static str,
        pub demands: BTreeMap<&'static str, &'static str>,
    }
}

/// The summary, and the warnings.
pub(super) fn summary(
    chosen: &Chosen,
    art: &Art,
    language: &str,
) -> Result<(Summary, Vec<Warning>)> {
    let deck = chosen.deck;
    let (spec, game, print) = (&deck.spec, &deck.game, &deck.spec.print);
    let plan = chosen.plan()?;
    let press = Press::of(spec, &deck.input)?;
    let mut warnings = [&deck.warnings(), chosen.warnings()].concat();
    let destination = Destination::of(spec);
    warnings.extend(plan.build_warnings(&destination, art, Some(&art.back()?), press.as_ref()));
    // The page's buttons choose the format, so no option is useless yet.
    let of_format = Part::from(message!(
        "in-files-of-format",
        format = print.format.extension().to_uppercase()
    ));
    warnings.retain(|warning| {
        warning
            .message()
            .parts
            .iter()
            .all(|part| part.1 != of_format)
    });

    let figures = game.figures();
    let shapes: Vec<_> = art.assets.names_used("shapes").map(String::from).collect();
    let shape_name = |key: &String| {
        (
            key.clone(),
            art.assets.shape_name(&key.clone().into()).value,
        )
    };
    let shown = |name: &str| Ok(color((name, art.assets.color_of(&name.to_owned().into())?)));
    let owned = |names: Vec<&str>| names.into_iter().map(String::from).collect();
    let bought = game.checklist().retail_box(&spec.words);
    let reader = Audience::speaking(language).at_the_form();
    let summary = Summary {
        name: deck.name().into(),
        title: listed_title(deck).into(),
        printed_title: spec.title.value.clone(),
        game: spec.game,
        deck_size: deck.card_count().to_string(),
        sets: count(figures.get("sets")).map(|sets| sets.to_string()),
        rows_left_out: game.list().map(|list| list.left_out.len()),
        has_rules: game.rules().is_some(),
        has_teacher_page: deck.has_teacher_pages(),
        has_key: game.key().is_some(),
        has_own_backs: game.has_own_backs(),
        usual: usual_options(print),
        has_worksheets: game.puzzles().is_some(),
        screen: game.play().map(|play| play.screen()),
        side_games: deck.side_games().iter().map(|game| game.word()).collect(),
        figure_kinds: deck.figure_kinds(),
        retail_cards: bought.map(|bought| bought.sorts.len() * bought.of_each),
        can_show_names: art.assets.can_show_names(),
        settings: game
            .settings()
            .into_iter()
            .map(Setting::for_the_form)
            .collect(),
        shape_names: shapes.iter().map(shape_name).collect(),
        shapes,
        objects: game.objects_as_written().into_iter().map(owned).collect(),
        objects_key: Setting::OBJECTS,
        colors: art
            .assets
            .names_used("colors")
            .map(shown)
            .collect::<Result<_>>()?,
        color_names: palette::shades().map(color).collect(),
        back_color: art.usual_back_color().to_string(),
        features: features(deck),
        cards: plan.cards.len().to_string(),
        copies: print.copies,
        copy: print.copy.map(letters),
        sheets: plan.sheets().to_string(),
        sides: plan.sides().len(),
        paper: plan.layout.as_ref().map(|_| paper_name(print.paper)),
        card_size: [print.card_size.width, print.card_size.height],
        is_round: print.is_round(),
        is_triangle: print.shape == CardShape::Triangle,
        page_size: [plan.page_size().width, plan.page_size().height],
        advice: reader.say(&plan.advice(print.format)),
        saving: plan.saving().map(|saving| Saving {
            key: saving.key,
            value: saving.value.into(),
            sheets: saving.sheets.to_string(),
        }),
        could_save_ink: plan.has_solid_backs() && plan.is_long(),
        back_style: (print.backs != Backs::None && !game.has_own_backs())
            .then(|| print.back_style.word()),
        color: print.color.word(),
        shop: (print.preset != Preset::None).then(|| Shop {
            word: print.preset.word(),
            name: print.preset.name(),
            demands: print.preset.demands(print.is_round()).into_iter().collect(),
        }),
        format: print.format.extension(),
        dpi: print.dpi,
        file_stem: spec.job_stem(),
    };
    Ok((summary, warnings))
}

/// The game's own defaults, without a size that the shop does not make.
fn usual_options(print: &Print) -> BTreeMap<&'static str, &'static str> {
    let size_for = |preset| Print::of_game(print.usual, preset).card_size;
    let keeps_size = size_for(print.preset) == size_for(Preset::None);
    let options = print.usual.options.iter().copied();
    options
        .filter(|(key, _)| keeps_size || *key != "card_size")
        .collect()
}

fn count(figure: Option<&Value>) -> Option<u128> {
    match figure {
        Some(Value::Count(count)) => Some(*count),
        _ => None,
    }
}

fn color((name, color): (&str, Rgb)) -> NamedColor {
    let (name, color) = (name.into(), color.to_string());
    NamedColor { name, color }
}

/// What the cards can be chosen by, if the deck is small enough to search after every change.
fn features(deck: &Deck) -> Vec<Feature> {
    if deck.card_count() > MOST_TO_SEARCH {
        return Vec::new();
    }
    let mut fields = fields::of(&*deck.game);
    fields.retain(|field| !field.lists_numbers());
    let described = |field: fields::Feature| {
        let values = field.choices();
        let words = deck.game.field_words(&field.name, &values, &deck.spec)?;
        Some(Feature {
            field: field.name,
            label: words.label,
            values,
            labels: words.labels,
        })
    };
    fields.into_iter().filter_map(described).collect()
}

/// What the page lists a deck under. Two decks that print the same title are told apart by their names.
fn listed_title(deck: &Deck) -> &str {
    match (deck.spec.titled_after, Template::find(deck.name())) {
        (None, _) => &deck.spec.title.value,
        (Some(_), Ok(built_in)) => built_in.title,
        (Some(_), Err(_)) => deck.name(),
    }
}
