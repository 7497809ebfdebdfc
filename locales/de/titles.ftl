### The titles of the built-in decks, on paper and on the web page.

title-planet = Planet
title-solitaire = Solitär
title-set = Set
title-dobble = Dobble
title-pentagon = Fünfeck
title-octa = OCTA
title-a5set = A5SET
title-geistesblitz = Geistesblitz
title-geistesblitz-2 = Geistesblitz 2.0
title-barabashka-3x3 = Barabashka 3×3
title-squares = Quadrate
title-proset = ProSet
title-wreath = Kranz
title-quads = Quads
title-faces = Gesichter
title-c53t = C53T
title-group = Gruppe
title-flashcards = Karteikarten
title-memory = Memory
title-dominoes = Domino
title-loop = Ich habe – wer hat?
title-bingo = Bingo
title-jigsaw = Dreieckspuzzle
