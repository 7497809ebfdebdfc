### The screens that the web page and the small pages share.

storage-refused = This browser will not remember your work. Save it before you close or reload the page.
card-label = Card { $number }: { $shows }
undo = Undo

## The checklist

finder-heading = Take a card, and tap what it shows
finder-label = The objects, in every colour
finder-help = Tap its objects in their colours, in either order. Their size and place do not count.
tick-heading = Tick the cards that you own
tick-help = Tick each card in the list. Arrow keys move, and Space ticks.
ticked = Ticked: { $shows }.
unticked = No longer ticked: { $shows }.
ticked-already = You have ticked this one already: { $shows }. A box has each card once, so look again.
no-such-card = No card shows this: { $shows }. Look at its colours, and start again.
undone = Your last change is undone.
cleared = Every tick is gone.
bring-back = Bring them back
jump-to = Jump to a group of cards
doubtful = check { $number }
owned-count = { $owned } of { $all } owned
box-holds = A full box has { $count } cards.
slip-shown = { $count } ticked cards show the true { $object }, and a box has { $usual }.
slip-absent = { $count } ticked cards show nothing of the { $object }, and a box has { $usual }.
slip-advice = One may be a slip: compare those marked “check” with your cards.
box-agrees =
    The counts agree with a full box. They cannot show a card that was ticked with its two colours swapped.
hidden-cards =
    { $digits } more cards are on your list, and are too many to show. Clear leaves them, and Save keeps them.
claim-ticks = Use the { $count } ticks that this browser has under the name “{ $name }”
save-list = Save owned.txt
load-list = Load a list
clear-ticks = Clear
list-ticked =
    { $count ->
        [one] The one card on your list is ticked.
       *[other] The { $count } cards on your list are ticked.
    } Correct it here, and save it again.
list-loaded =
    { $file } lists { $count ->
        [one] one card
       *[other] { $count } cards
    }.
list-not-plain =
    { $file }, line { $line }: this is not the number or the code of a card on this page.
    Correct it, or give the file to deckpress checklist as --owned, which reads any list.
print-the-rest = To print the rest, save the list in the folder where you type commands, and type:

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
