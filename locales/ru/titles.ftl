### The titles of the built-in decks, on paper and on the web page.

title-planet = Планета
title-solitaire = Пасьянс
title-set = Сет
title-dobble = Доббль
title-pentagon = Пятиугольник
title-octa = OCTA
title-a5set = A5SET
title-geistesblitz = Geistesblitz
title-geistesblitz-2 = Geistesblitz 2.0
title-barabashka-3x3 = Барабашка 3×3
title-squares = Квадраты
title-proset = ProSet
title-wreath = Сплетение
title-quads = Quads
title-faces = Мордочки
title-c53t = C53T
title-group = Группа
title-flashcards = Учебные карточки
title-memory = Мемори
title-dominoes = Домино
title-loop = У меня… У кого…?
title-bingo = Бинго
title-jigsaw = Пазл
