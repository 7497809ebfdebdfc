### The titles of the built-in decks, on paper and on the web page.
### Pentagon, Squares, Wreath, Group and the games from a list are plain words.

title-planet = Planet
title-solitaire = Solitaire
title-set = Set
title-dobble = Dobble
title-pentagon = Pentagon
title-octa = OCTA
title-a5set = A5SET
title-geistesblitz = Geistesblitz
title-geistesblitz-2 = Geistesblitz 2.0
title-barabashka-3x3 = Barabashka 3×3
title-squares = Squares
title-proset = ProSet
title-wreath = Wreath
title-quads = Quads
title-faces = Faces
title-c53t = C53T
title-group = Group
title-flashcards = Flash cards
title-memory = Memory
title-dominoes = Dominoes
title-loop = I have, who has
title-bingo = Bingo
title-jigsaw = Jigsaw
