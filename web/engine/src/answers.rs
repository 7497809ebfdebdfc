//! Who answers each question.

use deckpress::{Deck, Error, Screens, Selection, screens::KeptDeck};

use crate::{
    archive, catalogue,
    downloads::{self, Listener},
    glance::glance,
    outgoing,
    questions::{DeckQuestion, Question},
    reply::{Answer, Reply},
    spec_text,
    work::{Desk, Work},
};

/// Answers one question about this work.
pub fn answer(
    desk: &mut Desk,
    work: &Work,
    question: Question,
    listener: &Listener,
) -> Result<Reply, Error> {
    Ok(match question {
        Question::Catalogue => Answer::Catalogue(catalogue::catalogue()?).into(),
        Question::Edit { changes } => {
            let spec = spec_text::edit(&work.spec, &changes)?;
            let values = spec_text::values(&spec);
            let paths = values.iter().flat_map(spec_text::named_paths).collect();
            Answer::Edit {
                orders: spec_text::orders(&spec),
                spec,
                values,
                paths,
            }
            .into()
        }
        Question::UnusedName { wanted, taken } => {
            Answer::UnusedName(outgoing::unused_name(&wanted, &taken)).into()
        }
        Question::List => Answer::List(desk.list(work)?.map(Box::new)).into(),
        Question::Save => outgoing::saved(desk, work)?,
        Question::Share => {
            let (spec, lacks_files) = outgoing::shared(desk, work)?;
            Answer::Share { spec, lacks_files }.into()
        }
        Question::Unpack { name } => {
            let (path, spec, files) = archive::unpack(&name, desk.file(&name).unwrap_or_default())?;
            Reply {
                files,
                ..Answer::Unpack { path, spec }.into()
            }
        }
        Question::Unlisted { list } => {
            let chosen = desk
                .kept(work)?
                .deck()
                .choose(&Selection::default().owned(list))?;
            let codes = chosen.cards().map(|card| card.code).collect();
            Reply::warned(Answer::Unlisted, (codes, chosen.warnings().to_vec()))
        }
        Question::PrinterTest { mut options } => {
            let paper = spec_text::print_option(&work.spec, "paper");
            options.extend(paper.map(|paper| ("paper".into(), paper)));
            let options = options.iter().map(|(key, value)| (&**key, &**value));
            Deck::printer_test(&options.collect::<Vec<_>>())?.into()
        }
        Question::SheetFiles { format } => downloads::sheets(desk, work, &format, listener)?,
        Question::OfDeck(question) => answer_of_deck(desk.kept(work)?, work, question)?,
    })
}

fn answer_of_deck(kept: &KeptDeck, work: &Work, question: DeckQuestion) -> Result<Reply, Error> {
    use DeckQuestion as Ask;
    let deck = kept.deck();
    Screens::require_small_sample(deck)?;
    let chosen = deck.choose(&work.selection())?;
    let screens = kept.screens(&chosen);
    Ok(match question {
        Ask::Summary => {
            let summary = screens.summary(work.page_language())?;
            Reply::warned(|summary| Answer::Summary(Box::new(summary)), summary)
        }
        Ask::Glance => Answer::Glance(glance(&screens, work.page_language())?.into()).into(),
        Ask::Face { position } => Answer::Face(screens.face(number(&position))?).into(),
        Ask::Grid {
            first,
            count,
            cells,
        } => Answer::Grid(screens.grid(number(&first), count.into(), cells)?).into(),
        Ask::Position { card } => Answer::Position(screens.position(&card)?).into(),
        Ask::Back { card } => Answer::Back(archive::text(&screens.back(&card)?.bytes)).into(),
        Ask::Sheets { first, count } => {
            Answer::Sheets(screens.sheets(first.into(), count.into())?).into()
        }
        Ask::Rules { for_teacher } => Answer::Rules(screens.rules(for_teacher)?).into(),
        Ask::TuckBox(form) => Reply::warned(Answer::TuckBox, screens.tuck_box(&form.tuck_box())?),
        Ask::Figure(form) => Reply::warned(Answer::Figure, screens.figure(&form.figure())?),
        Ask::Lesson(form) => Reply::warned(Answer::Lesson, screens.lesson(&form.pack(deck))?),
        Ask::PuzzleKinds => Answer::PuzzleKinds(screens.puzzle_kinds()?).into(),
        Ask::Worksheet(form) => {
            let puzzles = form.puzzles(&chosen, deck)?;
            Reply::warned(Answer::Worksheet, Screens::worksheet(&puzzles)?)
        }
        Ask::Checklist => Answer::Checklist(screens.checklist()?.into()).into(),
        Ask::Rounds { seed } => Answer::Rounds(screens.rounds(seed)?.into()).into(),
        Ask::Why { cards } => Answer::Why(screens.why(&cards)?).into(),
        Ask::Table {
            places,
            taken,
            seed,
        } => Answer::Table(screens.table(&places, &taken, seed)?.into()).into(),
        Ask::CardFile { card, format } => deck.preview(&card, format.parse()?)?.into(),
        Ask::BackFile { card, format } => deck.preview_back_of(&card, format.parse()?)?.into(),
        Ask::LessonFile(form) => chosen.pack(&form.pack(deck))?.into(),
        Ask::RulesFile { for_teacher: false } => chosen.rules()?.into(),
        Ask::RulesFile { for_teacher: true } => chosen.rules_for_teacher()?.into(),
        Ask::WorksheetFile(form) => form.file(&chosen, deck)?.into(),
        Ask::KeyFile(form) => form.puzzles(&chosen, deck)?.key()?.into(),
        Ask::BoxFile(form) => chosen.tuck_box(&form.tuck_box())?.document.into(),
        Ask::FigureFile { figure, format } => chosen
            .figure(&figure.figure(), format.parse()?)?
            .document
            .into(),
        Ask::CutFile => chosen.cut_file()?.into(),
        Ask::CutFileDxf => chosen.cut_file_dxf()?.into(),
        Ask::ChecklistFile => chosen.checklist()?.into(),
        Ask::TableFile => screens.card_table()?.into(),
        Ask::PlayFile => chosen.play_page(deck.seed())?.into(),
    })
}

fn number(position: &str) -> u128 {
    position
        .parse()
        .expect("the page sends a position as digits")
}
