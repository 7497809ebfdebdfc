### What is asked of a deck: previews, worksheets, lessons, boxes and checklists.

no-such-deck = `{ $name }` is neither a built-in deck nor a file
or-give-a-spec = or give the path of a TOML spec
cut-file-to-stdout = a cut file cannot go to stdout
    .remedy = name a file, such as cut.svg
test-sheet-has-two-sides = the test sheet has two sides
    .remedy = use long-edge or short-edge
small-text =
    some text in the { $subject ->
        [rules] rules
        [checklist] checklist
        [worksheet] worksheet
        [answer-key] answer key
       *[lesson] lesson
    } is only { $points } pt, and under 6 pt is hard to read; use larger paper, or shorter names
no-cards-to-judge = the referee was shown no cards
    .remedy = name at least one
pile-too-deep = a pile is over the limit of { $most } cards
    .remedy = deal shorter piles
too-many-puzzles-in-all = these versions have { $puzzles } puzzles, and the limit is { $most }
    .remedy = ask for fewer versions, or for fewer puzzles on each
checklist-too-long = a checklist holds 1 to { $most } cards, and this one has { $cards }
    .remedy = choose cards by a list or a sample
    .remedy-command = choose cards with --cards or --sample
    .remedy-form = choose cards under { FLAG("where") }

## A whole lesson

in-a-pack = in a pack
    .form = in the whole lesson
or-automatic-decks = or auto, for a deck to every four pupils
    .form = or leave the field empty, for a deck to every four pupils
margins-only-for-cards = only the sheets of cards take your margins: the other pages keep { $margin } mm
pack-too-large = the decks of this pack take { $sheets } sheets, and the limit is { $most }
    .form = the decks of this lesson take { $sheets } sheets, and the limit is { $most }
    .remedy = draw a sample of 60 cards, or make fewer copies
    .remedy-command = choose fewer cards with --sample 60, or fewer decks with --copies
    .remedy-form = choose fewer cards under { FLAG("where") }, or fewer { FLAG("decks") }

## A box

on-a-box = on a box
odd-thickness =
    `{ $text }` is too { $way ->
        [thin] thin
       *[thick] thick
    } for one card
    .remedy = keep it between { $least }mm and { $most }mm: a stack's height divided by its cards
pupils-change-nothing = this game has the same cards for any number of pupils
    .remedy = leave this option out, or use `deckpress pack` for a whole class
fewer-cards-than-pupils = there are cards for only { $cards } of the { $pupils } pupils; choose more cards
