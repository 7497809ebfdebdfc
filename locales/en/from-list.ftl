### The games from a list of questions and answers.
### $one and $other are a question, an answer or a picture's name, as the user wrote it.

from-list-idea = The idea
# It follows the deck's title and a colon.
from-list-key = the teacher’s key
from-list-plan-marking = Go through the answers together, with your key (10 minutes).
pack-game-key = For you: the key to the game
worksheet-key-letters = For each frame: the letters of the answers, for its questions from the top down.
worksheet-join-topic = join the pairs
worksheet-join-task = In each frame, draw a line from each dot on the left to what goes with it on the right.

## Flash cards

flashcards-rules = Each card has a question on its front, and the answer on its back. Say the answer before you look.
    .set-up = Shuffle the cards, and pile them with the questions facing up. Play alone, or take turns.
    .turn = Say the answer to the top card, and turn it over. If you were right, keep it. If not, read the answer aloud, and put the card under the pile.
    .end = You are done when the pile is gone. If several play, whoever has the most cards wins.
    .play = Let the groups work through their cards, and then the other way round (15 minutes).
flashcards-variant = The other way round
    .text = Pile the cards with the answers facing up, and say the questions.
flashcards-tip = To remember for longer
    .text = Keep three piles: for every day, for every third day and for once a week. A card that you know moves to the next pile. One that you miss goes back to the first.
flashcards-card = Front and back
    .reason = Behind “{ $one }” is “{ $other }”.
flashcards-key = Each card by its number, with its front and its back.

## Memory

memory-rules = Each card has a partner: a question goes with its answer. Find the pairs, and remember where the cards lie.
    .set-up = Shuffle the cards, and lay them face down in rows.
    .turn = Turn over two cards, so that all can see them, and read them aloud. If they are a pair, keep them and go again. If not, turn them back, and the next player goes.
    .end = When all the cards are gone, whoever has the most pairs wins.
    .play = Let the groups play (15 minutes).
memory-variant = For a start
    .text = Lay all the cards face up, and sort them into pairs together.
memory-tip = Or play alone
    .text = Count your turns until the table is empty. Can you do it in fewer next time?
memory-pair = A pair
    .reason = “{ $one }” goes with “{ $other }”.
memory-no-pair = Not a pair
    .reason = “{ $one }” does not go with “{ $other }”.
memory-key = Each pair, after the numbers of its two cards.

## Dominoes, and "I have, who has"

ring-follows = It follows
    .reason = The answer to “{ $one }” is “{ $other }”.
ring-does-not-follow = It does not follow
    .reason = The answer to “{ $one }” is not “{ $other }”.
ring-key = The cards in their order, each with its number, its answer and its question. Read down the left half, and then down the right. The last question leads back to the first card.
dominoes-rules = Each domino has an answer at one end, and a new question at the other. Lay each question against its answer, and the dominoes close into one ring.
    .set-up = Shuffle the dominoes. Lay one face up in the middle, and share out the rest.
    .turn = Lay one of yours at either end of the row, so that a question meets its answer, and read both aloud. If you cannot, the next player goes.
    .end = The first with no dominoes wins. Play on until the last question meets the first answer.
    .play = Let the groups play, and then lay the ring against the clock (15 minutes).
dominoes-variant = Or work together
    .text = Lay all the dominoes face up, and build the ring as fast as you can.
dominoes-tip = Check it yourselves
    .text = There is only one right ring. If it closes while dominoes are left, one of your answers is wrong.
loop-i-have = I have …
loop-who-has = Who has …?
loop-rules = Each card has an answer at the top, and a new question below. Someone else has the answer to yours. So the turn passes from card to card, until it has come to them all.
    .set-up = Deal all the cards, so that everyone has at least one. Anyone may start, by reading the question on their card.
    .turn = Listen to each question. If you have its answer, call it out: “I have …”. Then read your own question: “Who has …?”, and turn that card over.
    .end = The game ends when the question comes that the first card answers. By then every card has been read.
    .play = Play a round, and follow it on your key. Then deal again, and play against the clock (15 minutes).
loop-variant = Against the clock
    .text = Time a round. Shuffle, deal again, and try to beat that time together.
loop-tip = If someone is away
    .text = Every card must be in play. Give their cards to others.
loop-deal = Deal all the cards round the class, one at a time.
    .split = Split the class into { $decks } groups, and deal each group all the cards of one deck, one at a time.
    .groups =
        { $count ->
            [one] Deck
           *[other] Each of decks
        } { $letters }: { $pupils ->
            [one] one pupil
           *[other] { $pupils } pupils
        }.
    .even =
        { $each ->
            [one] Each pupil takes one card.
           *[other] Each pupil takes { $each } cards.
        }
    .uneven =
        { $first ->
            [one] The first pupil takes
           *[other] The first { $first } pupils take
        } { $more } cards, and the others { $each }.
    .shared =
        { $pupils ->
            [one] One pupil shares
           *[other] { $pupils } pupils share
        } a neighbour’s card.

## Bingo

bingo-rules = Each square of your card is an answer. The caller reads only the questions, so you have to work out what to look for.
    .set-up = Take a card, and a pencil or some counters. No two cards are the same.
    .turn = The caller reads a question. If its answer is on your card, mark that square. Do not say the answer aloud.
    .end = Call “Bingo!” when you have marked a whole row, column or diagonal. Read out its answers. If all were asked for, you win.
    .play = Play the three games of your key. With counters, the same cards serve for all three (15 minutes).
bingo-variant = Full house
    .text = After the first line, play on until someone has marked every square.
bingo-tip = Or draw the questions
    .text = The caller draws the questions from a bag. Then several players may win at once.
bingo-line = A line
    .reason = The top row is full once these answers have been asked for: { $answers }. Any other row, a column or a diagonal wins too.
bingo-handing-out = Give each pupil a card, and some counters or a pencil. Read the rules aloud (5 minutes).
# This and `bingo-calls` follow the deck's title and a colon.
bingo-game = calls for game { $number }
    .text = Read the questions in this order, and keep the answers to yourself. Of cards { $cards }, card { $winner } is the first to have a line, at call { $at }. No other card has one by then.
bingo-calls = calls to cut up
    .text = Draw these from a bag, and read the large question. Its answer is under it.

## Jigsaw

jigsaw-rules = The sides of the triangles have questions and answers. Lay them so that each question touches its answer. There is only one way to do it.
    .set-up = Spread all the pieces face up. Work together, or race another group.
    .turn = Pick a side, and work out what goes with it. Find that on another piece, and lay the two sides together.
    .end = You are done when all the pieces make one figure, and every two sides that touch go together.
    .play = Let the groups lay their jigsaws, and check them with your solution (15 minutes).
jigsaw-variant = Take turns
    .text = Share out the pieces, and lay one in the middle. Each in turn adds a piece, and says why it fits.
jigsaw-tip = Stuck?
    .text = A side that is blank, or that nothing goes with, lies on the outside of the figure.
jigsaw-fit = They fit
    .reason = “{ $one }” goes with “{ $other }”, so those two sides lie together.
jigsaw-no-fit = They do not fit
    .reason = No side of one goes with a side of the other.
# It follows the deck's title and a colon.
jigsaw-solution = the solution
    .text = Pupils may lay this figure any way up.
    .numbered = Each piece has its number in bold. The small numbers are the rows of the table.
