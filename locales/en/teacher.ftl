### The teacher's page on the mathematics.

teacher-title = { $title }: the mathematics
teacher-deck = The deck
    .size = The whole deck has { $count } cards.
