### The rules and explanations of the set-like games.

## The page of rules

set-cards = Las cartas
    .count =
        { $count ->
            [one] Hay { $count } carta.
           *[other] Hay { $count } cartas.
        }
set-upright = Pon cada carta con su triángulo pequeño arriba.
set-what = ¿Qué es un set?
set-definition =
    .features = Tres cartas forman un set si cada característica es igual en las tres, o distinta en las tres.
    .progression = Tres cartas forman un set si puedes ponerlas en fila de modo que el movimiento de la primera a la segunda lleve también de la segunda a la tercera.
    .product = Tres o más cartas forman un set si sus movimientos, hechos uno tras otro en algún orden, lo devuelven todo al punto de partida.
    .quads = Cuatro cartas forman un set, o quad, si cada característica es igual en las cuatro, distinta en las cuatro, o se reparte en dos parejas.
    .sum = { $size } cartas forman un set si sus movimientos, hechos uno tras otro en cualquier orden, lo devuelven todo al punto de partida.
set-features-method = Comprueba cada característica. Si en alguna solo coinciden dos cartas, no es un set.
set-every-pair = Para dos cartas cualesquiera hay una sola que forma un set con ellas.
    .in-order = Para dos cartas cualesquiera hay una sola que, puesta a continuación, forma un set.
set-some-pairs = Algunas parejas no tienen una tercera carta que las siga: prueba entonces con otra.
set-try = ¿Qué carta va a continuación para formar un set?
set-deal = Baraja las cartas y pon { $deal } boca arriba. Deja el resto en un montón, boca abajo.
set-deal-all = Baraja y pon todas las cartas boca arriba.
set-turn = Todos buscan a la vez. Si ves un set, di «¡Set!», enséñalo y quédate con sus cartas. Si fallas, prueban antes los demás.
set-refill = Tras cada set, repón hasta que haya { $deal } cartas. Si nadie encuentra un set, añade { $more } más.
set-refill-always = Tras cada set, repón hasta que haya { $deal } cartas. Entre ellas siempre hay un set, así que sigue buscando.
set-end = Cuando no quedan cartas por poner ni sets en la mesa, gana quien tenga más cartas.

## The referee's verdicts and reasons

set-yes = Es un set
set-no = No es un set
set-completed = La última carta, la n.º { $card }, completa el set
set-size = Un set tiene { $size } cartas.
set-size-at-least = Un set tiene al menos { $size } cartas.
set-stuck = Ninguna carta va a continuación
    .progression = Este movimiento se deshace a sí mismo: hecho otra vez, vuelve a la primera carta.
    .product = O estos movimientos ya se anulan, o haría falta dos veces una de estas cartas.
    .sum = Haría falta dos veces una de estas cartas.
set-among =
    { $count ->
        [one] Contienen { $count } set
       *[other] Contienen { $count } sets
    }
    .reason = Las cartas { $cards } forman un set. { $reason }
set-none-among = No contienen ningún set
    .reason = Ningún grupo de { $size } de estas cartas forma un set, en ningún orden.
set-no-order = Tampoco sirve ningún otro orden.
set-same-move = Es dos veces el mismo movimiento: { $first }.
set-other-move = Primer movimiento: { $first }. El segundo es distinto: { $second }. { set-no-order }

## Set and Quads

feature-count =
    { $count ->
        [one] Se distinguen por { $count } característica:
       *[other] Se distinguen por { $count } características:
    }
feature =
    .count = número
    .color = color
    .mark = marca
    .pattern = trama
    .shading = relleno
    .shape = forma
    .border = marco
    .tilt = inclinación
feature-mark =
    .cross = cruz
    .moon = luna
    .lightning = rayo
split-same = todos iguales
    .reason = Todas las cartas coinciden en { $features }.
split-different = todos distintos
    .reason = Todas difieren en { $features }.
split-pairs = dos y dos
    .reason = Coinciden de dos en dos en { $features }.
split-two-alike = solo dos iguales
    .reason = Solo dos de las cartas coinciden en { $features }.
split-three-alike = solo tres iguales
    .reason = Solo tres de las cartas coinciden en { $features }.

## The values of their features, as plain labels

value-red = rojo
value-green = verde
value-purple = morado
value-blue = azul
value-yellow = amarillo
value-orange = naranja
value-teal = turquesa
value-pink = rosa
value-brown = marrón
value-grey = gris
value-white = blanco
value-black = negro
value-solid = lleno
value-striped = rayado
value-open = vacío
value-diamond = rombo
value-squiggle = onda
value-oval = óvalo
value-heart = corazón
value-star = estrella
value-circle = círculo
value-square = cuadrado
value-triangle = triángulo
value-unframed = desnudo
value-framed = enmarcado
value-dotted = punteado
value-level = horizontal
value-rising = ascendente
value-falling = descendente

## What a card shows, in captions and filters. A caption is parted at its commas.

shown-at = { $place }: { $shows }
shown-place =
    .top = arriba
    .top-right = arriba a la derecha
    .right = a la derecha
    .bottom-right = abajo a la derecha
    .bottom = abajo
    .bottom-left = abajo a la izquierda
    .left = a la izquierda
    .top-left = arriba a la izquierda
    .middle = en el centro

## ProSet

proset-shown = Cada una muestra algunos de los seis puntos, y cada punto tiene su sitio.
proset-definition = Tres o más cartas forman un set si cada punto aparece en ellas un número par de veces, o ninguna.
proset-even = Cada punto aparece un número par de veces, así que todos se emparejan.
proset-odd = Queda un punto sin pareja: { $places }.
proset-place =
    .top-left = arriba a la izquierda
    .top-right = arriba a la derecha
    .middle-left = en medio a la izquierda
    .middle-right = en medio a la derecha
    .bottom-left = abajo a la izquierda
    .bottom-right = abajo a la derecha
proset-dot = un punto
proset-no-dot = sin punto
