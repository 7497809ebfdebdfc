### The web page's tab Play.

leave-play = Leave the game for now
which-game = Game
play-modes = Kind of game
whole-game = Whole game
drill = 100-second drill
find-all = Find every set
keeps-its-deck = This game keeps the deck that it began with.
takes-new-cards = New game takes the cards that you chose.
find-a-set = Find a set, and pick its cards.
set-taken = A set! Find the next.
was-stuck = The usual cards held no set, so the referee dealt more.
hinted =
    { $count ->
        [one] One set has the card { $letters }.
       *[other] One set has the cards { $letters }.
    }
whose-set = A set! Who found it? Tap the team, or press its number.
whose-card = Right! Who was first? Tap the team, or press its number.
whose-slip = No. Which team gives up a card?

## How to play

how-to-play = How to play
example-set = For example, this is a set:
example-miss = This is not a set:
example-card = For example:
all-rules = All the rules
