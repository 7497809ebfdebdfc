### The games from a list of questions and answers.

from-list-idea = La idea
from-list-key = soluciones para el docente
from-list-plan-marking = Corrijan juntos las respuestas, con su hoja de soluciones (10 minutos).
pack-game-key = Para usted: las soluciones del juego
worksheet-key-letters = En cada recuadro: las letras de las respuestas a sus preguntas, de arriba abajo.
worksheet-join-topic = une las parejas
worksheet-join-task = En cada recuadro, une con una línea cada punto de la izquierda con lo que le corresponde a la derecha.

## Flash cards

flashcards-rules = Cada carta tiene una pregunta por delante y la respuesta por detrás. Di la respuesta antes de mirar.
    .set-up = Baraja las cartas y apílalas con las preguntas hacia arriba. Juega a solas o por turnos.
    .turn = Responde a la carta de arriba y dale la vuelta. Si aciertas, quédatela. Si no, lee la respuesta en voz alta y pon la carta debajo del montón.
    .end = Terminas cuando se acaba el montón. Si juegan varios, gana quien tenga más cartas.
    .play = Deje que los grupos repasen sus cartas, y luego al revés (15 minutos).
flashcards-variant = Al revés
    .text = Apila las cartas con las respuestas hacia arriba y di las preguntas.
flashcards-tip = Para recordar más tiempo
    .text = Haz tres montones: para cada día, para cada tres días y para una vez por semana. Si te sabes una carta, pasa al montón siguiente. Si la fallas, vuelve al primero.
flashcards-card = Cara y dorso
    .reason = Por delante: «{ $one }». Por detrás: «{ $other }».
flashcards-key = Las cartas por su número, cada una con su cara y su dorso.

## Memory

memory-rules = Cada carta tiene su pareja: una pregunta va con su respuesta. Encuentra las parejas y recuerda dónde está cada carta.
    .set-up = Baraja las cartas y colócalas boca abajo en filas.
    .turn = Destapa dos cartas para que todos las vean y léelas en voz alta. Si son pareja, quédatelas y vuelve a jugar. Si no, tápalas de nuevo y le toca al siguiente.
    .end = Cuando no queden cartas, gana quien tenga más parejas.
    .play = Deje que los grupos jueguen (15 minutos).
memory-variant = Para empezar
    .text = Pon todas las cartas boca arriba y forma las parejas con los demás.
memory-tip = O juega a solas
    .text = Cuenta tus turnos hasta vaciar la mesa. ¿Lo lograrás con menos la próxima vez?
memory-pair = Son pareja
    .reason = «{ $one }» va con «{ $other }».
memory-no-pair = No son pareja
    .reason = «{ $one }» no va con «{ $other }».
memory-key = Cada pareja, precedida de los números de sus dos cartas.

## Dominoes, and "I have, who has"

ring-follows = Enlazan
    .reason = La respuesta a «{ $one }» es «{ $other }».
ring-does-not-follow = No enlazan
    .reason = La respuesta a «{ $one }» no es «{ $other }».
ring-key = Las cartas en orden, cada una con su número, su respuesta y su pregunta. Lea la mitad izquierda de arriba abajo, y luego la derecha. La última pregunta lleva de nuevo a la primera carta.
dominoes-rules = Cada ficha tiene una respuesta en un extremo y una nueva pregunta en el otro. Pon cada pregunta junto a su respuesta, y las fichas formarán una sola cadena cerrada.
    .set-up = Mezcla las fichas. Pon una boca arriba en el centro y reparte las demás.
    .turn = Pon una de tus fichas en un extremo de la cadena, de modo que una pregunta toque su respuesta, y lee las dos en voz alta. Si no puedes, le toca al siguiente.
    .end = Gana quien se quede antes sin fichas. El juego sigue hasta que la última pregunta toque la primera respuesta.
    .play = Deje que los grupos jueguen y que luego formen la cadena contra reloj (15 minutos).
dominoes-variant = O juega en equipo
    .text = Pon todas las fichas boca arriba y forma la cadena con tu equipo lo más rápido posible.
dominoes-tip = Compruébalo tú
    .text = Solo hay una cadena correcta. Si se cierra y sobran fichas, alguna respuesta está mal.
loop-i-have = Yo tengo…
loop-who-has = ¿Quién tiene…?
loop-rules = Cada carta tiene una respuesta arriba y una nueva pregunta abajo. Otra persona tiene la respuesta a tu pregunta. Así, el turno va de carta en carta hasta pasar por todas.
    .set-up = Reparte todas las cartas, de modo que cada uno tenga al menos una. Empieza cualquiera, leyendo la pregunta de su carta.
    .turn = Escucha cada pregunta. Si tienes la respuesta, dila en voz alta: «Yo tengo…». Luego lee tu pregunta: «¿Quién tiene…?», y pon esa carta boca abajo.
    .end = La partida termina con la pregunta cuya respuesta está en la primera carta. Para entonces se han leído todas.
    .play = Jueguen una ronda, y sígala en sus soluciones. Luego reparta de nuevo y jueguen contra reloj (15 minutos).
loop-variant = Contra reloj
    .text = Cronometra una ronda. Baraja, reparte de nuevo e intenta mejorar ese tiempo con los demás.
loop-tip = Si falta alguien
    .text = Todas las cartas deben estar en juego. Da las suyas a otros.
loop-deal = Reparta todas las cartas entre la clase, de una en una.
    .split = Divida la clase en { $decks } grupos y reparta en cada grupo todas las cartas de una baraja, de una en una.
    .groups =
        { $count ->
            [one] Baraja { $letters }:
           *[other] Barajas { $letters }: cada una para
        } { $pupils } { $pupils ->
            [one] alumno.
           *[other] alumnos.
        }
    .even =
        { $each ->
            [one] Cada alumno recibe una carta.
           *[other] Cada alumno recibe { $each } cartas.
        }
    .uneven =
        { $first ->
            [one] El primer alumno recibe
           *[other] Los { $first } primeros alumnos reciben
        } { $more } cartas, y los demás, { $each }.
    .shared =
        { $pupils ->
            [one] Un alumno comparte
           *[other] { $pupils } alumnos comparten
        } la carta de un compañero.

## Bingo

bingo-rules = Cada casilla de tu cartón es una respuesta. Quien canta solo lee las preguntas, así que tienes que pensar qué buscar.
    .set-up = Toma un cartón, y un lápiz o unas fichas. No hay dos cartones iguales.
    .turn = Quien canta lee una pregunta. Si la respuesta está en tu cartón, marca esa casilla. No digas la respuesta en voz alta.
    .end = Grita «¡Bingo!» cuando hayas marcado toda una fila, columna o diagonal. Lee sus respuestas. Si han salido todas sus preguntas, ganas.
    .play = Jueguen las tres partidas de sus soluciones. Con fichas, los mismos cartones sirven para las tres (15 minutos).
bingo-variant = Cartón lleno
    .text = Tras la primera línea, sigue hasta que alguien haya marcado todas sus casillas.
bingo-tip = O sortea las preguntas
    .text = Recorta las preguntas y sácalas de una bolsa. Así pueden ganar varios a la vez.
bingo-line = Una línea
    .reason = La fila de arriba se completa cuando se ha preguntado por estas respuestas: { $answers }. También gana cualquier otra fila, columna o diagonal.
bingo-handing-out = Dé a cada alumno un cartón, y unas fichas o un lápiz. Lea las reglas en voz alta (5 minutos).
bingo-game = preguntas de la partida { $number }
    .text = Lea las preguntas en este orden, sin decir las respuestas. De los cartones { $cards }, el { $winner } es el primero en hacer línea, en la pregunta { $at }. Ningún otro la tiene en ese momento.
bingo-calls = preguntas para recortar
    .text = Sáquelas de una bolsa y lea la pregunta en letra grande. Su respuesta está debajo.

## Jigsaw

jigsaw-rules = Los lados de los triángulos llevan preguntas y respuestas. Colócalos de modo que cada pregunta toque su respuesta. Solo hay una solución.
    .set-up = Extiende todas las piezas boca arriba. Trabaja con tu grupo, o compite con otro grupo.
    .turn = Elige un lado y piensa qué le corresponde. Búscalo en otra pieza y junta los dos lados.
    .end = Terminas cuando todas las piezas forman una sola figura y todos los lados que se tocan son pareja.
    .play = Deje que los grupos monten sus puzles, y compruébelos con su solución (15 minutos).
jigsaw-variant = Por turnos
    .text = Reparte las piezas y pon una en el centro. En su turno, cada uno añade una pieza y dice por qué encaja.
jigsaw-tip = ¿No te sale?
    .text = Un lado en blanco, o que no va con nada, queda en el borde de la figura.
jigsaw-fit = Encajan
    .reason = «{ $one }» va con «{ $other }», así que esos dos lados quedan juntos.
jigsaw-no-fit = No encajan
    .reason = Ningún lado de una pieza va con un lado de la otra.
jigsaw-solution = solución
    .text = Los alumnos pueden montar esta figura en cualquier orientación.
    .numbered = Cada pieza lleva su número en negrita. Los números pequeños son las filas de la tabla.
