### Lists of cards, filters, tables and owned lists.

## Lists of numbers, and samples

not-a-number-list = `{ $text }` is not a list of card numbers
    .remedy = write numbers and ranges, such as 1-9,14,70-81
list-separates-thousands = `{ $text }` seems to separate thousands
    .remedy = write each number as digits alone, such as 1000
range-runs-backwards = the range { $first }-{ $last } runs backwards
    .remedy = write { $last }-{ $first }
comma-parts-two-cards = `{ $before },{ $after }` is read as { $before } and { $after }; for card { $card }, leave out the comma
sample-size-impossible = cannot draw { $size } { $size ->
        [one] card
       *[other] cards
    } from { $from }
    .remedy = draw at least 1 and at most { $most }

## Filters. The form has buttons for them, so its wordings quote no field or value.

filter-malformed = `{ $text }` is not a field and its values
    .remedy = write FIELD=VALUE, such as { $field }={ $value }; the fields are: { $fields }
filter-has-operator = `{ $text }` has `{ $sign }`, but a condition cannot leave out or compare values
    .remedy = list the values to keep, with commas between them
filter-field-unknown = this deck's cards have no field `{ $field }`
    .form = you chose cards by a feature that they no longer have
    .remedy = { $choices }
    .remedy-form = tick that feature again, or press `Use all the cards`
filter-value-unknown = no card of this deck has `{ $value }` in `{ $field }`
    .form = you chose cards by something that none of them shows any more
    .remedy = { $choices }
    .remedy-form = press `Use all the cards`, and choose again
# $among is `listed` if card numbers are given too, and otherwise `all`.
filters-leave-no-card = no card is left that has { $filters }
    .form = { $among ->
            [listed] none of the cards in { FLAG("cards") } shows what you chose
           *[all] no card shows all that you chose
        }
    .remedy = a card must meet every condition; to allow either of two values, list both in one, with a comma between them
    .remedy-form = { $among ->
            [listed] change or clear those numbers, or choose something else
           *[all] take back one of your choices
        }
too-many-to-search = { $count } cards are too many to search: the limit is { $limit }
    .remedy = search a part of the deck, such as cards 1-1000000
    .remedy-command = search a part of the deck, as with --cards 1-1000000
    .remedy-form = type a part of the deck in { FLAG("cards") }, such as 1-1000000

## Tables and workbooks

document-is-no-table = { $file } is a document, or a workbook whose name does not end in .xlsx, .xls or .ods
    .remedy = save it as .xlsx, as CSV UTF-8 or as plain text
# $reason is one of the five messages after it.
workbook-unreadable = cannot read { $file } as a workbook: { $reason }
    .remedy = save it again as .xlsx with no password, or as CSV UTF-8
workbook-damaged = { $detail }
    .form = it is damaged, or has a password
workbook-old-or-locked = it has a password, or is from before Excel 97
workbook-lacks-a-part = a part of it is missing
workbook-has-too-many-rows = it has more rows than a spreadsheet can
workbook-has-too-much-text = its text is over the limit of { $limit } bytes

## A list of owned cards. A heading or a tick that a remedy names must be one of src/select/owned/words.rs.

owned-list-empty = { $file } lists no cards
owned-cells-hidden = { $file }: its hidden rows and columns are not read; if they hold cards or ticks, show them again
slip-on-line = { $file }:{ $line }: { $note }
    .form = { $file }, line { $line }: { $note }
more-slips = { $file }: { $more } more like these
repeated-in-list = card { $card } is repeated from line { $line }
comment-is-no-card = `{ $text }` is a comment, not a card
only-hashed-numbers = a # begins a note, so this list names no card
    .remedy = write each card's number without the #
begin-note-with-hash = if the line is only a note, begin it with #
several-sheets-list-cards = several sheets list cards: { $sheets }
    .remedy = hide or remove all but the one that lists the cards that you have
owned-line-too-long = this line is over { $megabytes } MB long
    .remedy = { line-names-several-cards.remedy }
owned-list-too-long = this list is over the limit of { $limit } numbers and ranges
    .remedy = list each card once, and write a run of cards as a range, such as 1-9
words-say-lacking = these words seem to say that the list has cards that you lack
    .remedy = list only those that you have; if it does, change these words
sheet-name-says-lacking = { $file }, sheet `{ $sheet }`: { words-say-lacking }
    .remedy = { words-say-lacking.remedy }
cell-struck-through = this is struck through, which could mean that you have the card or that you lack it
    .remedy = write yes or no beside each card, in a column headed `owned`, and strike nothing through
row-of-another-color = this row has another colour than the one above, which may say whether you have its card
    .remedy = write yes or no beside each card, in a column headed `owned`; or take the colours away

## Its rows

line-names-several-cards = this line names more than one card
    .remedy = put one card on each line
row-names-no-card = this row names no card
    .remedy = write its number or its code under `card`
neither-card-nor-list = `{ $text }` is neither a card nor a list of card numbers
    .remedy = write numbers and ranges alone, such as 1-9, 14
one-card-or-several = `{ $text }` could be one card or several
    .remedy = write a number as digits alone, and put each card on its own line
number-is-another-card = { $code } is card { $card }, not card { $number }
    .remedy = correct the number or the card, or leave the number out
code-garbled = card { $card } is { $code }, but a program has garbled its letters to { $garbled }
    .remedy = keep only the column of numbers; or list the cards again with a byte-order mark, and save them as CSV UTF-8
    .remedy-command = keep only the column of numbers; or list the cards again with --bom, and save them as CSV UTF-8
    .remedy-form = keep only the column of numbers; or download `The cards, for a spreadsheet` again, and save it as CSV UTF-8

## Its columns

tick-among-numbers = `{ $tick }` is in the column of numbers
    .remedy = check the first row, which is read as the headings
heading-repeated = two columns are headed `{ $heading }`
    .remedy = put the tables one under the other, with one card in each row
too-many-columns = this table has over { $limit } columns
    .remedy = put one card in each row
numbers-may-be-rows = the numbers in column { $column } could be cards, or only number the rows
    .remedy = put a heading above each column, such as `row`, `card` or `count`; or put each card's number alone on a line
numbers-may-be-counts = the numbers in column { $column } could be cards, or say how many you have
    .remedy = { numbers-may-be-rows.remedy }
# From here on, $column, $first and $second are one of these two. Every sentence must fit both.
column-headed = the column `{ $heading }`
column-beside-cards = the column beside the cards
column-may-be-cards = { $column } could be the cards, and the numbers before it only those of the rows
    .remedy = head the column of the cards `card`, and any other `row` or `note`
column-marks-lacking = { $column } seems to mark the cards that you lack
    .remedy = mark those that you have instead, in a column headed `owned`
column-marks-none = { $column } marks no card as owned
    .remedy = write yes or no beside each card
cell-is-no-tick = `{ $text }` in { $column } is neither yes, no, a tick nor a count
    .remedy = { column-marks-none.remedy }
cross-beside-tick = beside `{ $tick }`, `{ $cross }` in { $column } could mean yes or no
    .remedy = { column-marks-none.remedy }
empty-count = an empty cell in { $column } could mean none or one
    .remedy = write a count beside each card
cell-may-be-tick = `{ $text }` in { $column } may say whether you have this card
    .remedy = if the column does, head it `owned`, and write yes or no in it; if not, head it `note`, or remove it
remove-rows-or-note = remove the rows of the cards that you lack, or else that note
columns-disagree = { $first } and { $second } tick different cards
    .remedy = keep the one that says which cards you have, and remove the other
like-columns-disagree = two columns tick different cards
    .remedy = { columns-disagree.remedy }
game-needs-every-card = these cards can replace lost ones, but the game needs all { $count } cards; for a smaller game, choose fewer rows of the list
