### Planet and Solitaire: their rules, and their step in a lesson. The English file explains the variables.

side-game-title = { $title }: { $game }
set-other-games = Estas cartas sirven para dos juegos más, cada uno con su página de reglas: Planeta y Solitario.

## Planet

planet-third-card = A toda pareja de cartas le falta una sola carta para ser un set. Si las dos coinciden en una característica, la que falta es como ellas. Si difieren, es distinta de ambas.
planet-what = ¿Qué es un planeta?
    .text = Cuatro cartas son un planeta si forman dos parejas a las que les falta la misma quinta carta. Esta no tiene por qué estar en la mesa. Hay tres formas de emparejar cuatro cartas, y basta con que valga una.
    .example = A las dos parejas les falta la carta del marco discontinuo: las otras cuatro son un planeta.
comet-what = ¿Qué es un cometa?
    .text = Las nueve cartas de la mesa pueden ser un cometa. En cada característica, cuenta las cartas de cada tipo. Siempre debe salir, en cualquier orden, 3-3-3, 4-4-1, 5-2-2, 6-3-0, 7-1-1 o 9-0-0.
    .example = Todas las características cumplen: estas nueve cartas son un cometa.
planet-play = La partida
    .set-up = Baraja y pon 9 cartas boca arriba. Siempre hay un set, un planeta o un cometa.
    .turn = Todos buscan a la vez. Di «¡Set!», «¡Planeta!» o «¡Cometa!», enséñalo y quédate con sus cartas. Repón hasta 9. Si fallas, espera a que pruebe otro.
    .end = Cuando no queda nada que poner ni que tomar, gana quien tenga más cartas.
planet-try = ¿Qué carta forma un planeta con las tres primeras?
planet-credit = Los planetas y los cometas son de Baker et al., «Sets, Planets, and Comets» (2013).
pack-plan-planet = Deje que los grupos jueguen, primero solo con sets y planetas, y luego también con cometas (15 minutos).

## The referee's verdicts

planet-yes = Un planeta
    .reason = No contienen ningún set, pero a las dos parejas les falta la misma carta para formarlo.
comet-yes = Un cometa
    .reason = No contienen ningún set, pero en cada característica las tres cantidades difieren en múltiplos de tres.

## Solitaire

solitaire-play =
    .set-up = Baraja y haz tres montones de { $depth }, boca arriba. Extiende cada uno en una fila, con la carta de arriba a la izquierda.
    .shorter = Para una partida más corta, haz montones de { $depth }.
    .turn = Si las tres cartas de arriba forman un set, tómalas. Si no, descarta una de ellas. Ves todas las cartas, así que piensa en lo que viene antes de elegir.
    .end = La partida acaba cuando se vacía un montón. Cuenta tus sets. Luego pon otra vez los mismos montones e intenta conseguir más.
solitaire-example = Una partida corta
    .piles = Cada fila es un montón.
    .throw = Descarta { $cards }.
    .take = Toma el set { $cards }.
    .best =
        { $count ->
            [one] Es { $count } set, y no se pueden conseguir más.
           *[other] Son { $count } sets, y no se pueden conseguir más.
        }
pack-plan-solitaire = Cada mesa hace tres montones pequeños y planea en equipo. Luego los pone otra vez e intenta conseguir más sets (15 minutos).
