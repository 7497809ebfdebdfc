### A user's list.

## Words and pictures

symbol-shows-nothing = this symbol shows nothing
    .form = one of your words has only invisible characters
    .remedy = write a word or a picture, or remove it
symbol-too-long = this text is too long, or holds a control character
    .form = the text that begins `{ $start }` is too long for a card, or holds an invisible character
    .remedy = keep it to at most { $most } printable characters
    .remedy-form = type it again, in at most { $most } characters
tab-in-symbols-file-name = this file's name holds a tab or a line break
    .remedy = write / in place of each backslash
wrong-number-of-forms = this symbol has { $count } forms
    .form = one line has { $count } words or pictures, and all of them would be one symbol
    .remedy = give it from 1 to { $most }; in a word list, each symbol has a row of its own
    .remedy-form = put each symbol on a line of its own; a line may hold up to { $most } things that match
too-many-symbols = there are more symbols than the limit of { $most }
    .remedy = keep those that you want on the cards

## Rows that are left out, or doubtful

rows-left-out =
    { $count } { $count ->
        [one] row is
       *[other] rows are
    } left out: { $rows }
# $why is one of the four messages after it, or a game's own reason.
row-left-out =
    row { $row }{ $cells ->
        [0] { "" }
       *[other] { " " }({ $texts })
    } { $why }
row-is-empty = has nothing in the chosen columns
row-repeats-form = repeats `{ $text }` of row { $row }
row-repeats-value = has `{ $text }`, which is the same as `{ $theirs }` in row { $row }
row-repeats-name = has the name `{ $text }`, as row { $row } has
row-is-crossed = could be mixed up with row { $row }, as row { $link } has the question of one and the answer of the other
rows-lack-answers =
    { $count ->
        [one] row { $rows } has an empty cell, so its other cell is
       *[other] rows { $rows } have an empty cell, so the other cell of each is
    } both question and answer
row-with-texts = row { $row } ({ $texts })
sums-are-false =
    { $count ->
        [one] a sum seems
       *[other] { $count } sums seem
    } to be wrong: { $rows }
too-few-rows =
    this game needs { $least } rows that differ, and the list has { $count }
    .remedy = give more, each on a line or in a file of its own
    .remedy-form = add or tick more rows
too-many-rows = the list has { $count } rows, and this game holds at most { $most }
    .remedy = choose some, as with rows = "{ $example }"
    .remedy-command = choose some with --rows { $example }, or with rows = "{ $example }" in a spec
    .remedy-form = tick at most { $most } rows in the table
more-rows-at-fault =
    { $count ->
        [one] row { $rows } has
       *[other] rows { $rows } have
    } a mistake too
symbols-sound-alike = `{ $first }` and `{ $second }` are different symbols, but players would call both "{ $name }"; remove one, or make them forms of one symbol
    .form = `{ $first }` and `{ $second }` are different symbols, but players would call both `{ $name }`; remove one, or give it another name

## Symbols that a spec holds

two-sources-of-symbols = `{ $first }` and `{ $second }` both give the symbols
    .remedy = keep one of them; a list can name pictures as well as words
symbol-not-text = a symbol is text in quotes, or a list of such forms
    .remedy = write it as in symbols = ["Haus", "1.5", ["3×4", "12"]]
unknown-key-of-symbol = a symbol has no key `{ $key }`
symbol-lacks-picture-or-name = a symbol in braces has a `picture` and its `name`, both in quotes
    .remedy = write it as in { "{" } picture = "anna.jpg", name = "Anna" { "}" }
symbol-is-no-picture = `{ $text }` is not a picture
    .remedy = give an emoji or a picture's file as `picture`; a word needs no braces and no name

## A folder of pictures

cannot-read-folder = cannot read the folder { $folder }: { $reason }
    .remedy = { cannot-read.remedy }
    .remedy-form = add the folder again
folder-has-no-pictures = { $folder } holds no SVG, PNG, JPEG, WebP, GIF or BMP file
    .remedy = save the pictures there, in one of these formats
    .remedy-form = add pictures in one of these formats
inner-folders-passed-over = the pictures in folders inside { $folder } are on no card ({ $names }); to use them, move them into that folder itself
other-formats-passed-over = some files in { $folder } are in a format that deckpress cannot read, and are on no card ({ $names }); to use them, save them as JPEG or PNG

## A word list

# $from is a file's name, or the message after this. $passed are its titles and its heading.
list-read =
    Read { $count } { $count ->
        [one] row
       *[other] rows
    } from { $from }{ $column_count ->
        [1] { "" }
       *[other] , in columns { $columns }
    }{ $passed_count ->
        [0] { "" }
       *[other] , without { $passed }
    }; the first is { $first }.
list-in-sheet = the sheet `{ $sheet }` of { $file }
unknown-kind-of-word-list = { $file } is not a kind of list that can be read
    .remedy = save it as .xlsx, .xls, .ods, .csv, .tsv or .txt; copy a table from a document into one of those
    .remedy-form = save it as .xlsx, .csv or .txt and open that, or copy the words and paste them into this page
formula-fails-in-word-list = the formula in cell { $cell } gives the error { $text }
    .remedy = mend the formula, or empty its cell
    .remedy-form = type what the card should show, or mend the formula in your spreadsheet and open the list again
formula-has-no-result = the file does not hold the result of the formula in cell { $cell }
    .remedy = open it in a spreadsheet program, and save it again
open-quote-in-word-list = a quote in this row is never closed
    .remedy = close it, or remove it
    .remedy-form = close it or remove it in the file, and then open the list again
one-sheet-of-words-read = { $file }: only the sheet `{ $sheet }` is read; to read another ({ $others }), give { FLAG("sheet") }
    .form = { $file }: only the sheet `{ $sheet }` is read, and not { $others }
cells-may-be-respelt = { $file }: some dates or numbers may print otherwise than your spreadsheet shows them ({ $cells }); to keep a spelling, type ' before it in its cell
list-too-wide = the list has more than { $most } columns
    .remedy = give each word, or each question with its answer, a row of its own

## What only the user can know about a list

heading-in-doubt = the first row, { $line }, may be a heading, or may belong on the cards
    .remedy = say which, with heading = true or heading = false
    .remedy-command = say which, with --heading=true or --heading=false, or with `heading` in a spec
    .remedy-form = say which it is, above the table
separator-in-doubt = in { $line }, the `{ $sign }` may part two columns, or may be part of the text
    .remedy = say which, with separator = "{ $sign }" or separator = "none"
    .remedy-command = say which, with --separator "{ $sign }" or --separator none, or with `separator` in a spec
    .remedy-form = say which it is, above the table
# $found lists the columns, each as the message after this.
columns-in-doubt = not all of this list's columns seem meant for the cards: it has { $found }
    .remedy = name those that are, the question first, as in columns = [{ $example }]
    .remedy-command = name those that are, the question first, as in --columns { $example }, or columns = [{ $example }] in a spec
    .remedy-form = tick those that are
column-with-text = column { $column } ({ $text })
counter-in-doubt = column { $column } may only number the rows, or may belong on the cards: the list has { $found }
    .remedy = say which, with columns = [{ $others }] or columns = [{ $all }]
    .remedy-command = say which, with --columns { $others } or --columns { $all }, or with `columns` in a spec
    .remedy-form = tick the columns that belong on the cards

## How to read a list

game-takes-no-list = the game `{ $game }` is not made from a list
    .remedy = leave this out, or choose a game that is, such as dobble
option-needs-a-list = this is about a list of your own, and the deck has none
    .remedy = give one as `list`, or leave this out
    .remedy-command = give one with --list, or leave this out
    .remedy-form = add a list, or take this setting out
option-needs-a-file = this is about a list in a file, and the deck's rows are not in one
    .remedy = leave it out
no-such-separator = no line of the list has `{ $name }`
    .remedy = give the sign itself, such as `-`, or one of `tab`, `space` and `none`
text-has-no-sheets = { $file } is text, and has no sheets
    .remedy = name no sheet
no-such-sheet = the workbook shows no sheet `{ $name }`
no-such-column = the list has no column `{ $name }`: it has { $found }
    .remedy = name each by its number or its heading; hidden columns are not read
not-a-list-of-rows = `{ $text }` is not a list of rows
    .remedy = write their numbers, as in 1-30 or 1-9,14
no-such-row = there is no row { $row }: the list has { $count }
    .remedy = count from the first row under the heading
