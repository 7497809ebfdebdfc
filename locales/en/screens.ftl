### The screens that the web page and the small pages share.

storage-refused = This browser will not remember your work. Save it before you close or reload the page.
card-label = Card { $number }: { $shows }
undo = Undo
redo = Redo

## Finding sets

table-label = The cards on the table
pick-any-order = Pick its cards in any order.
a-set = A set!
set-again = You have that one already.
not-a-set = Not a set. Change a card, or clear the pick.
not-a-set-yet = These { $count } cards are not a set. Add a card, or clear the pick.
pick-more =
    { $count ->
        [one] Not a set yet: pick one more card.
       *[other] Not a set yet: pick { $count } more cards.
    }
here-is-one = Here is one: { $letters }.
all-found = That is all of them: deal again!
sets-found =
    { $found } of { $all } { $all ->
        [one] set
       *[other] sets
    }
sets-shown = { $count } shown
clear-pick = Clear
show-one = Show one
new-deal = New deal

## Why a pick is right or wrong. A variable such as $letters holds the letters of cards, such as “A C F”.

why-label = Why
why-not = Why not?
why-lacks = These cards are not a set. They need one more, as here:
pair-in-set = { $letters } belong to a set on the table, but not with { $other }.
part-of-set = { $letters } belong to a set on the table, which has more cards.
none-in-set = No set on the table has two of these cards.

## Grabbing

objects-label = The objects to grab
grab-help =
    Grab the object that the card shows just as it is. If there is none, grab the one that it shows nothing of.
drill-help = Click, tap, or press its key. Right is +1, and wrong is −1, but never below 0.
start = Start
score = Score
last-score = Last score
seconds = s
right = Right!
wrong = No.
missed = You missed this one.
time-up = Time is up. Your score: { $score }.

## Matching

pair-label = Two cards with one symbol in common
match-help = Find the one symbol that is on both cards. Click or tap it, or use the arrow keys and Enter.
match-drill-help = Right is +1, and wrong is −1, but never below 0.
both-show = Both cards show “{ $label }”.
goes-with = “{ $left }” goes with “{ $right }”.
no-partner = “{ $label }” has no match on the other card.
pick-to-go-on = Pick it to go on.

## Menus and teams

play-menu = Menu
new-game = New game
full-screen = Full screen
teams = Teams
team-count =
    { $count ->
        [one] Alone
       *[other] { $count } teams
    }
team = Team { $number }
scores = Scores
cards-won = Cards won
nobody = Nobody
hint = Hint
next-card = Next card
cards-left = { $count } left to deal
over-alone =
    The game is over. You won { $count } { $count ->
        [one] card
       *[other] cards
    }.
over-teams =
    { $winners ->
        [one] Team { $teams } wins, with a score of { $count }!
       *[other] Teams { $teams } share the win, with { $count } each!
    }

## Any game from a list

resume-game = Carry on
ends-the-game = This ends the game in progress.
start-afresh = Start afresh
play-again = Play again
space-key = Space

## Flash cards

flash-help = Say the answer, and then turn the card over. A card that you did not know comes back until you do.
flash-round-size = Cards in a round
flash-shuffle = Shuffle
flash-reversed = The other way round
flash-turn = Turn it over
flash-knew = I knew it
flash-again = Again
flash-progress = { $known } of { $all } known
flash-round-done = Round done!
flash-all-done = All done!
flash-result = You knew { $known } of { $all } at the first try.
flash-later =
    { $count ->
        [one] { $count } card to come
       *[other] { $count } cards to come
    }
flash-missed = The cards that came again
flash-repeat = Practise these
flash-next-round = Next round

## Memory

memory-help =
    Turn over two cards. If they go together, you win the pair and go again. If not, remember where they lie.
memory-pair-count = Pairs
memory-progress = Pairs: { $found } of { $all } · Turns: { $turns }
memory-face-down = Card { $number }, face down
memory-first = Turn over a card.
memory-second = Now find its partner.
memory-hit = A pair!
memory-miss = Not a pair.
memory-whose-turn = It is team { $number }’s turn.
memory-over = You found every pair in { $count } turns!

## The caller of bingo. It speaks to the teacher.

caller-help =
    Hand out the printed cards, and show the questions one at a time. Pupils mark the answers. When someone
    has a row, a column or a diagonal and calls “Bingo!”, check the card by its number.
caller-games = Each game asks in another order
caller-game = Game { $number }
caller-progress = Question { $number } of { $all }
caller-asked = Questions so far: { $count }.
caller-next = Next question
caller-no-more = That was the last
caller-previous = Back
caller-reveal = Show the answer
caller-hide = Hide the answer
caller-earlier = Asked so far
caller-reveal-all = Show the answers
caller-hide-all = Hide the answers
caller-return = Back to the question
caller-check = Check a card
caller-number = The card’s number
caller-judge = Check
caller-no-number = Type the number that is printed on the card.
caller-no-card = There is no card “{ $typed }”. { caller-no-number }
caller-card = Card { $number }
caller-bingo = Bingo!
caller-has-line = Card { $number } has a full line.
caller-not-yet = Not yet
caller-lacks =
    Card { $number } is { $count } { $count ->
        [one] square
       *[other] squares
    } short of a line.
caller-called = Asked for
caller-in-line = In the full line
