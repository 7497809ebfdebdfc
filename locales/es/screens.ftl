### The screens that the web page and the small pages share.

storage-refused = Este navegador no recordará su trabajo. Guárdelo antes de cerrar o recargar la página.
card-label = Carta { $number }: { $shows }
undo = Deshacer
redo = Rehacer

## Finding sets

table-label = Las cartas de la mesa
pick-any-order = Elige sus cartas en cualquier orden.
a-set = ¡Un set!
set-again = Ese ya lo tienes.
not-a-set = No es un set. Cambia una carta o borra tu elección.
not-a-set-yet = Estas { $count } cartas no son un set. Añade una carta o borra tu elección.
pick-more =
    { $count ->
        [one] Aún no es un set: elige una carta más.
       *[other] Aún no es un set: elige { $count } cartas más.
    }
here-is-one = Aquí hay uno: { $letters }.
all-found = Ya están todos: ¡reparte otra vez!
sets-found =
    { $found } de { $all } { $all ->
        [one] set
       *[other] sets
    }
sets-shown = mostrados: { $count }
clear-pick = Borrar
show-one = Mostrar uno
new-deal = Repartir de nuevo

## Why a pick is right or wrong

why-label = Por qué
why-not = ¿Por qué no?
why-lacks = Estas cartas no son un set. Les falta una más, como aquí:
pair-in-set = { $letters } forman parte de un set de la mesa, pero no con { $other }.
part-of-set = { $letters } forman parte de un set de la mesa que tiene más cartas.
none-in-set = Ningún set de la mesa tiene dos de estas cartas.

## Grabbing

objects-label = Los objetos que atrapar
grab-help =
    Atrapa el objeto que la carta muestra tal como es. Si no hay ninguno, atrapa aquel del que no muestra
    nada.
drill-help = Haz clic en el objeto, tócalo o pulsa su tecla. Un acierto es +1 y un fallo es −1, pero nunca bajas de 0.
start = Empezar
score = Puntos
last-score = Última puntuación
seconds = s
right = ¡Correcto!
wrong = No.
missed = Esta la has fallado.
time-up = Se acabó el tiempo. Tus puntos: { $score }.

## Matching

pair-label = Dos cartas con un símbolo en común
match-help =
    Encuentra el único símbolo que está en las dos cartas. Haz clic, tócalo o usa las flechas e Intro.
match-drill-help = Un acierto es +1 y un fallo es −1, pero nunca bajas de 0.
both-show = Las dos cartas muestran «{ $label }».
goes-with = «{ $left }» va con «{ $right }».
no-partner = «{ $label }» no tiene pareja en la otra carta.
pick-to-go-on = Elígelo para seguir.

## Menus and teams

play-menu = Menú
new-game = Nueva partida
full-screen = Pantalla completa
teams = Equipos
team-count =
    { $count ->
        [one] En solitario
       *[other] { $count } equipos
    }
team = Equipo { $number }
scores = Puntos
cards-won = Cartas ganadas
nobody = Nadie
hint = Pista
next-card = Siguiente carta
cards-left = Por repartir: { $count }
over-alone =
    Fin de la partida. Has ganado { $count } { $count ->
        [one] carta
       *[other] cartas
    }.
over-teams =
    { $winners ->
        [one] ¡Gana el equipo { $teams }, con una puntuación de { $count }!
       *[other] ¡Los equipos { $teams } comparten la victoria, con { $count } cada uno!
    }

## Any game from a list

resume-game = Continuar
ends-the-game = Esto termina la partida en curso.
start-afresh = Empezar de nuevo
play-again = Jugar otra vez
space-key = Espacio

## Flash cards

flash-help =
    Di la respuesta y luego da la vuelta a la tarjeta. Si no la sabías, volverá a salir hasta que la sepas.
flash-round-size = Tarjetas por ronda
flash-shuffle = Barajar
flash-reversed = Al revés
flash-turn = Dar la vuelta
flash-knew = La sabía
flash-again = Otra vez
flash-progress = Sabidas: { $known } de { $all }
flash-round-done = ¡Ronda terminada!
flash-all-done = ¡Has terminado!
flash-result = Sabías { $known } de { $all } a la primera.
flash-later =
    { $count ->
        [one] Queda { $count } tarjeta
       *[other] Quedan { $count } tarjetas
    }
flash-missed = Las tarjetas que se repitieron
flash-repeat = Repasar estas
flash-next-round = Siguiente ronda

## Memory

memory-help =
    Da la vuelta a dos cartas. Si van juntas, ganas la pareja y vuelves a jugar. Si no, recuerda dónde están.
memory-pair-count = Parejas
memory-progress = Parejas: { $found } de { $all } · Turnos: { $turns }
memory-face-down = Carta { $number }, boca abajo
memory-first = Da la vuelta a una carta.
memory-second = Ahora busca su pareja.
memory-hit = ¡Una pareja!
memory-miss = No son pareja.
memory-whose-turn = Le toca al equipo { $number }.
memory-over = ¡Has encontrado todas las parejas en { $count } turnos!

## The caller of bingo. It speaks to the teacher.

caller-help =
    Reparta los cartones impresos y muestre las preguntas una a una. La clase marca las respuestas. Cuando
    alguien tenga una fila, una columna o una diagonal y cante «¡Bingo!», compruebe el cartón por su número.
caller-games = Cada partida pregunta en otro orden
caller-game = Partida { $number }
caller-progress = Pregunta { $number } de { $all }
caller-asked = Preguntas hechas: { $count }.
caller-next = Siguiente pregunta
caller-no-more = Era la última
caller-previous = Atrás
caller-reveal = Ver la respuesta
caller-hide = Ocultar la respuesta
caller-earlier = Ya preguntadas
caller-reveal-all = Ver las respuestas
caller-hide-all = Ocultar las respuestas
caller-return = Volver a la pregunta
caller-check = Comprobar un cartón
caller-number = Número del cartón
caller-judge = Comprobar
caller-no-number = Escriba el número impreso en el cartón.
caller-no-card = No hay ningún cartón «{ $typed }». { caller-no-number }
caller-card = Cartón { $number }
caller-bingo = ¡Bingo!
caller-has-line = El cartón { $number } tiene una línea completa.
caller-not-yet = Todavía no
caller-lacks =
    Al cartón { $number } le { $count ->
        [one] falta { $count } casilla
       *[other] faltan { $count } casillas
    } para una línea.
caller-called = Ya ha salido
caller-in-line = En la línea completa
