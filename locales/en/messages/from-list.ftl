### The games from a list of questions and answers.

# These two follow "row 3 (…)" in the list of rows that are left out.
row-could-strand-cards = shares a card with row { $row }, so that two cards could be left with no partner
row-gives-another-answer = has the question of row { $row }, with another answer
too-few-answers-for-bingo = a card of { $size }×{ $size } needs { $squares } answers that differ, and the list has { $answers }
    .remedy = give more rows with other answers, or a smaller { KEY("size") } if it is over 3
    .remedy-form = add rows with other answers, or choose fewer squares
too-few-rows-to-join = this worksheet needs two rows that differ
    .remedy = give more rows
too-few-cards-for-a-screen = the chosen cards are too few to play with
    .remedy = choose more cards
referee-takes-so-many =
    this game's referee judges { $count ->
        [one] one card
       *[other] { $count } cards
    } at a time
    .remedy = name that many
decoys-match = these decoys are left out, as they repeat a question, an answer or another decoy: { $decoys }
decoys-are-spare = the figure has { $sides } outer sides, so these decoys are left out: { $decoys }
flash-cards-lack-answers = each row has one cell, so each card shows the same on both sides; give the answers in a second column
