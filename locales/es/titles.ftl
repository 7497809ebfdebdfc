### The titles of the built-in decks, on paper and on the web page.

title-planet = Planeta
title-solitaire = Solitario
title-set = Set
title-dobble = Dobble
title-pentagon = Pentágono
title-octa = OCTA
title-a5set = A5SET
title-geistesblitz = Geistesblitz
title-geistesblitz-2 = Geistesblitz 2.0
title-barabashka-3x3 = Barabashka 3×3
title-squares = Cuadrados
title-proset = ProSet
title-wreath = Corona
title-quads = Quads
title-faces = Caritas
title-c53t = C53T
title-group = Grupo
title-flashcards = Tarjetas de estudio
title-memory = Memory
title-dominoes = Dominó
title-loop = Yo tengo, ¿quién tiene?
title-bingo = Bingo
title-jigsaw = Puzle
