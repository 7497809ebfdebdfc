### The games from a list of questions and answers.

row-could-strand-cards = comparte una carta con la fila { $row }, por lo que dos cartas podrían quedarse sin pareja
row-gives-another-answer = tiene la misma pregunta que la fila { $row }, con otra respuesta
too-few-answers-for-bingo = un cartón de { $size }×{ $size } necesita { $squares } respuestas distintas, y la lista tiene { $answers }
    .remedy = dé más filas con otras respuestas, o reduzca { KEY("size") } si su valor pasa de 3
    .remedy-form = añada filas con otras respuestas, o elija menos casillas
too-few-rows-to-join = esta ficha necesita dos filas distintas
    .remedy = dé más filas
too-few-cards-for-a-screen = las cartas elegidas no bastan para jugar
    .remedy = elija más cartas
referee-takes-so-many =
    el árbitro de este juego examina { $count ->
        [one] una sola carta
       *[other] { $count } cartas
    } cada vez
    .remedy = indique justo esa cantidad
decoys-match = se omiten estos distractores, porque repiten una pregunta, una respuesta u otro distractor: { $decoys }
decoys-are-spare = la figura tiene { $sides } lados exteriores, así que se omiten estos distractores: { $decoys }
flash-cards-lack-answers = cada fila tiene una sola celda, así que cada tarjeta muestra lo mismo por las dos caras; ponga las respuestas en una segunda columna
