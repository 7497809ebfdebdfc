### The sheets of cards, the titles of PDFs, and the checklist.

## The footer of a sheet of cards. It has room for few words.

sheets-number = sheet { $number } of { $all }
sheets-bar = print at 100%: this bar is { $length } mm
# In place of sheets-bar, where that has no room.
sheets-length = { $length } mm

## What a PDF is called in its reader's window. $title is the deck's.

# The sheets of one deck of several. It is in their footer too.
sheets-title-deck = { $title }: deck { $letter }
sheets-title-rules = { $title }: rules
sheets-title-worksheet = { $title }: worksheet
sheets-title-answer-key = { $title }: answer key
sheets-title-lesson = { $title }: lesson
sheets-title-checklist = { $title }: checklist

## What an SVG file is called

sheets-title-card = { $title }: card { $number }, { $shows }
    .back = { $title }: back of card { $number }
sheets-title-back = { $title }: back of the cards
# $part is `sheets-number`, or the name of an object that stands on the table.
sheets-title-part = { $title }: { $part }

## A PDF's bookmarks and layers

# $letter tells this copy of the deck from the others.
sheets-deck = Deck { $letter }
sheets-marks-layer = Cut marks

## The checklist

sheets-checklist-advice =
    Tick the cards that you own. Then type their numbers into a text file, and load it on the web page, or give it to deckpress build as --owned.
small-page-cannot-run =
    This page cannot run here. An iPad or iPhone only previews a saved file. Open the file in a computer’s
    browser, with JavaScript on. For a game, you can also ask your teacher for its link or QR code.
