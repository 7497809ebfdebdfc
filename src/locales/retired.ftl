### Messages that a release offered, and that nothing prints now. A user's file may still have them.

set-like-moves = Both moves are of one kind: { $first }. But their axes differ. { set-no-order }
set-moves =
    .same = From left to right, the same move is made twice.
    .other = The second move is not the same as the first. { set-no-order }
    .undone = From left to right, these moves undo each other.
    .left-over = In whatever order these moves are made, something ends up out of place.
move-clockwise = clockwise
move-anticlockwise = anticlockwise
move-none = no turn
move-half-edge = a half turn about the axis through an edge
octa-quarter = a quarter turn { $way } about the axis through the cube’s { $color } face
octa-half = a half turn about the axis through the cube’s { $color } face
octa-third = a third of a turn { $way } about the axis through the upper solid’s { $color } face
a5set-fifths =
    { $fifths ->
        [one] a fifth
       *[other] two fifths
    } of a turn { $way } about the axis through the lower solid’s { $color } face
a5set-third-tip = a third of a turn { $way } about the axis through the upper solid’s large { $color } face
a5set-third-rim = a third of a turn { $way } about the axis through the upper solid’s thin { $color } face
backs-not-printed = Backs are not being printed. Choose how under Backs, above.
confirm-built-in = Remove all { $count } of your symbols from this deck?
confirm-new-game = Give up this game, and start a new one?
confirm-restart = Throw away your changes to this deck, and its pictures? Your ticks and printers stay.
correct-for = Correct these sheets for { $printer }
emoji-is-apple = apple
tts-needs-folder = Say where the pictures will be, or Tabletop Simulator will not find them.
undone = Your last change is undone.
barabashka-typed =
    .fillers = and
    .endings = s
planet-game = Another game: Planet
    .rules = Deal nine cards: they always hold a set, a planet or a comet. A planet is two pairs that the same card would complete to a set. A comet is all nine, when in each feature the three counts differ by multiples of three, such as 3, 3, 3 or 5, 2, 2. Take what you find, and refill to nine. Of four cards that hold a set, take only the set.
solitaire-game = Alone: Solitaire
    .rules = Deal the cards into three face-up piles, spread so that you see every card. Take the three top cards if they are a set, or throw one top card away. How many sets can you take?
