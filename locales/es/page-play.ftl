### The web page's tab Play.

leave-play = Salir de la partida por ahora
which-game = Juego
play-modes = Modo de juego
whole-game = Partida completa
drill = Reto de 100 segundos
find-all = Encuentra todos los sets
keeps-its-deck = Esta partida sigue con la baraja con la que empezó.
takes-new-cards = «Nueva partida» usará las cartas elegidas.
find-a-set = Encuentra un set y elige sus cartas.
set-taken = ¡Un set! Busca el siguiente.
was-stuck = No había ningún set en la mesa, así que el árbitro ha repartido más cartas.
hinted =
    { $count ->
        [one] Hay un set con la carta { $letters }.
       *[other] Hay un set con las cartas { $letters }.
    }
whose-set = ¡Un set! ¿Quién lo ha encontrado? Toca el equipo o pulsa su número.
whose-card = ¡Correcto! ¿Quién ha sido más rápido? Toca el equipo o pulsa su número.
whose-slip = No. ¿Qué equipo devuelve una carta?

## How to play

how-to-play = Cómo jugar
example-set = Por ejemplo, esto es un set:
example-miss = Esto no es un set:
example-card = Por ejemplo:
all-rules = Todas las reglas
