### The titles of the built-in decks, on paper and on the web page.

title-planet = Planète
title-solitaire = Solitaire
title-set = Set
title-dobble = Dobble
title-pentagon = Pentagone
title-octa = OCTA
title-a5set = A5SET
title-geistesblitz = Geistesblitz
title-geistesblitz-2 = Geistesblitz 2.0
title-barabashka-3x3 = Barabashka 3×3
title-squares = Carrés
title-proset = ProSet
title-wreath = Couronne
title-quads = Quads
title-faces = Frimousses
title-c53t = C53T
title-group = Groupe
title-flashcards = Cartes recto verso
title-memory = Memory
title-dominoes = Dominos
title-loop = J’ai… qui a… ?
title-bingo = Bingo
title-jigsaw = Puzzle
