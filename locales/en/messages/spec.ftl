### Mistakes in a spec, and in the value of a flag.

## Values

unknown-value = `{ $text }` is not a known value
not-a-switch = `{ $text }` is neither true nor false
    .remedy = write true or false
not-a-whole-number = `{ $text }` is not a whole number
    .remedy = write a whole number, such as 60
whole-number-outside-limits = `{ $text }` is not a whole number within the limits
    .remedy = use a whole number from { $least } to { $most }
shape-number-outside-limits = { $value } is not from { $least } to { $most }
    .remedy = write a number in that range, as in { $example }
    .remedy-form = write a number in that range
scale-outside-limits = `{ $text }` is not a scale within the limits
    .remedy = use a percentage from { $least }% to { $most }%; `deckpress calibrate` measures it
    .remedy-form = use a percentage from { $least }% to { $most }%; the tab `Printer test` measures it
text-not-one-line = this text is too long, or holds a control character
    .remedy = keep it to one line of at most { $most } characters
backslash-in-path = between double quotes, a backslash and the letter after it stand for one character: here { $character ->
        [tab] `\t` is a tab
       *[other] an invisible one
    }
    .remedy = write / in place of each backslash
not-an-address = `{ $text }` is neither a folder's full path nor a web address
    .remedy = write such as C:/Games/cards, /home/me/cards or https://example.org/cards
not-a-copys-letter = `{ $text }` is not a deck's letter
    .remedy = write the letter on its cards (A to Z, then AA, AB and so on), or all
    .remedy-command = { not-a-copys-letter.remedy }; --copies says how many decks there are
    .remedy-form = write the letter on its cards (A to Z, then AA, AB and so on), or leave the field empty
no-such-copy = there is no deck { $letter }: the { $copies } copies are A to { $last }
    .remedy = choose one of those, or make { $needed } copies
    .remedy-command = choose one of those, or give --copies { $needed }

## Lengths and sizes

not-a-length = `{ $text }` is not a length
    .remedy = write a number with mm, cm, in or pt, such as 5mm
length-outside-limits = `{ $text }` is outside the limits
    .remedy = keep it between { $least }mm and { $most }mm
no-unit = `{ $text }` has no unit
    .remedy = add mm, cm, in or pt, as in { $examples }
# $names offers the sizes that have names.
not-a-size = `{ $text }` is not a size
    .remedy = { $names }; or two sides with their unit, such as 63x88mm
    .remedy-form = choose a size from the list, or write two sides with their unit, such as 63x88mm
size-in-pixels = `{ $text }` is in pixels, which have no size on paper
    .remedy = give it in mm, cm or in
size-at-dpi = at { $dpi } dpi it is "{ $size }"

## Keys and tables

unknown-key = unknown key `{ $key }`
uncomment-table = remove the # before { $header } too, which is above this line
move-under-table = move this line under [{ $table }]
other-games-table = [{ $table }] does not apply to { $game }
    .remedy = remove the table, or write game = "{ $table }"
cards-not-text = `{ $text }` is neither a card's number nor text in quotes
    .remedy = write numbers and ranges in quotes, as in cards = "1-9, 14"
where-not-text = `{ $text }` is not text in quotes
    .remedy = write such as where = "color=red,green", or a list of such texts in brackets

## A value of the wrong type. $written is as the spec has it, and $typed is that without its quotes.

expected-number = expected a number, not `{ $written }`
    .form = `{ $typed }` is not a number
    .remedy = write digits alone, with no quotes and no unit, as in 1.5
    .remedy-form = write digits alone, as in 1.5
expected-whole-number = expected a whole number, not `{ $written }`
    .form = `{ $typed }` is not a whole number
    .remedy = write digits alone, with no quotes
    .remedy-form = write digits alone
expected-switch = expected true or false, not `{ $written }`
    .remedy = write it with no quotes
expected-list = expected a list, not `{ $written }`
    .remedy = put the values in brackets, as in ["a", "b"]
expected-text = expected text in quotes, not `{ $written }`
    .remedy = put the value in straight quotes
expected-table = expected a table, not `{ $written }`
    .remedy = write the name in brackets on a line of its own, with its keys below

## TOML's syntax

toml-key-needs-quotes = a key with an accent or a sign in it needs quotes
    .remedy = put the key in straight quotes, as in "grün" = "green"
toml-key-without-value = an = must follow the first word of this line
    .remedy = write key = value, and put a key of several words in straight quotes; or begin a note with #
toml-open-quote = this text has no closing quote
    .remedy = end it with a straight quote: { $quote }
toml-key-twice = duplicate key: it is already given above
toml-value-needs-quotes = this value needs straight quotes round it
toml-backslash = between double quotes, a backslash cannot stand before these letters
toml-no-comma = a comma is missing here
toml-more-after-value = the line should end here
toml-open-bracket = a bracket is not closed
# $detail is the parser's own English.
toml-unreadable = { $detail }
    .form = this part of the deck's text cannot be read
toml-rules = write key = value, each key once, with text in straight quotes (paper = "a4") and / in paths
    .command = { toml-rules }; `deckpress new set` writes an example

## Reading a file, and stopping a build

file-over-limit = { $file } is over the limit of { $limit } MB
    .remedy = check that it is the right file, or make it smaller
not-utf-8 = this file is not UTF-8 text: it has another encoding
    .remedy = save it again as UTF-8; in a spreadsheet, that is CSV UTF-8
build-interrupted = the build was interrupted
    .remedy = earlier output is as it was; run it again
not-a-path = this is not the name of a file
    .remedy = write it in quotes, as in font = "MyFont.ttf", or several as in font = ["One.ttf", "Other.ttf"]
