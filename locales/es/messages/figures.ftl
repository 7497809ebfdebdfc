### Figures, and other games with a deck's cards.

deck-lacks-figure = esta baraja ({ $game }) no tiene la figura `{ $kind }`
name-cards-for-figure = indique las cartas que hay que dibujar, y ningún tipo de figura
figure-of-no-cards = la figura no tiene cartas
    .remedy = indique o elija al menos una
figure-too-large = en una figura caben { $most } cartas como máximo
    .remedy = indique las cartas que hay que dibujar, o elija menos
    .remedy-form = elija menos cartas
figure-has-own-rows = esta figura tiene sus propias filas
    .remedy = no indique cuántas cartas van en cada fila
    .remedy-command = quite --across
figure-of-backs = una figura solo muestra las caras de las cartas
    .remedy = para un dorso, indique una carta y nada más
cards-named-and-chosen = unas cartas se indican una a una y otras se eligen
    .remedy = o indique las cartas, o elíjalas con --cards, --where, --owned o --sample
mark-not-in-figure = se pide rodear la carta { $card }, pero no está en la figura
    .remedy = rodee solo cartas que aparezcan en ella
plane-needs-three = un plano se construye a partir de tres cartas, y aquí hay { $count }
    .remedy = indique tres cartas que no sean un set
    .remedy-form = elija tres cartas que no sean un set
plane-of-a-set = estas tres cartas son un set, así que están en muchos planos
    .remedy = cambie una de ellas
cap-not-proved = con estas { $count } cartas se tarda demasiado en demostrar qué mano sin sets es la mayor
    .remedy = elija menos cartas
table-too-large = una tabla tiene { $most } filas como máximo, y aquí hay { $count } cartas
    .remedy = elija menos cartas o un grupo más pequeño
    .remedy-command = indique menos cartas, o elíjalas con --cards o --where
    .remedy-form = elija las cartas de sus filas

deck-lacks-game = con las cartas de `{ $deck }` no se puede jugar a `{ $game }`
planet-needs-every-card = Planeta necesita las { $count } cartas, y usted ha elegido { $chosen }
    .remedy = elíjalas todas o juegue a otro juego
