### Geistesblitz and Barabashka.

## The objects

barabashka-ghost = fantasma
    .gender = masculine
    .object = el fantasma
barabashka-chair = sillón
    .gender = masculine
    .object = el sillón
barabashka-book = libro
    .gender = masculine
    .object = el libro
barabashka-bottle = botella
    .gender = feminine
    .object = la botella
barabashka-mouse = ratón
    .gender = masculine
    .object = el ratón
barabashka-duck = pato
    .gender = masculine
    .object = el pato
barabashka-umbrella = paraguas
    .gender = masculine
    .object = el paraguas
barabashka-fish = pez
    .gender = masculine
    .object = el pez
barabashka-teapot = tetera
    .gender = feminine
    .object = la tetera
barabashka-bear = oso
    .gender = masculine
    .object = el oso
barabashka-towel = toalla
    .gender = feminine
    .object = la toalla
barabashka-brush = cepillo
    .gender = masculine
    .object = el cepillo
barabashka-frog = rana
    .gender = feminine
    .object = la rana
barabashka-bathtub = bañera
    .gender = feminine
    .object = la bañera

## Their colours

barabashka-ending =
    { $gender ->
        [feminine] a
       *[masculine] o
    }
barabashka-white = blanc{ barabashka-ending }
barabashka-red = roj{ barabashka-ending }
barabashka-blue = azul
barabashka-green = verde
barabashka-grey = gris
barabashka-yellow = amarill{ barabashka-ending }
barabashka-purple = morad{ barabashka-ending }
barabashka-orange = naranja
barabashka-pink = rosa
barabashka-brown = marrón
barabashka-black = negr{ barabashka-ending }
barabashka-teal = turquesa
barabashka-recolored = color { $number }

## Their patterns

barabashka-plain = sin dibujo
    .with = sin dibujo
barabashka-striped = de rayas
    .with = de rayas
barabashka-dotted = de lunares
    .with = de lunares
barabashka-checked = de cuadros
    .with = de cuadros
barabashka-zigzag = con zigzag
    .with = con zigzag
barabashka-starry = con estrellas
    .with = con estrellas
barabashka-ringed = con aros
    .with = con aros
barabashka-grid = con rejilla
    .with = con rejilla
barabashka-hearts = con corazones
    .with = con corazones
barabashka-crosses = con cruces
    .with = con cruces

## An object with its colour and pattern

barabashka-item = { $shape } { $color } { $pattern }
    .the = { $object } { $color } { $pattern }

## Why an object is right or wrong

barabashka-grab = ¡Atrapa { $object }!
    .own = Atrapa este objeto: { $name }
barabashka-leave = ¡No atrapes { $object }!
    .own = No atrapes este objeto: { $name }.
barabashka-trap = Una trampa: ¡no atrapes { $object }!
    .own = ¡Una trampa! Este no: { $name }
barabashka-exact = { $item } está en la carta, igual que en la mesa.
    .own = Un objeto está en la carta igual que en la mesa: { $name }.
barabashka-left = Solo queda { $item }.
    .own = Solo queda un objeto: { $name }.
barabashka-instead = La respuesta es { $item }.
    .own = Esta es la respuesta: { $name }.
barabashka-none-exact = Nada coincide del todo.
barabashka-other-exact = Otro objeto coincide del todo.
barabashka-all-others = Tacha cada objeto que está en la carta.
barabashka-on-card = Este objeto está en la carta.

## What players compare

barabashka-by-shape = forma
    .same = la misma forma
    .cross = Por la forma, tacha { $objects }.
    .own = Por la forma, tacha: { $names }.
barabashka-by-color = color
    .same = el mismo color
    .cross = Por el color, tacha { $objects }.
    .own = Por el color, tacha: { $names }.
    .shown = Su color está en la carta.
    .wrong = La carta muestra este objeto, pero de otro color.
barabashka-by-pattern = dibujo
    .same = el mismo dibujo
    .cross = Por el dibujo, tacha { $objects }.
    .own = Por el dibujo, tacha: { $names }.
    .shown = Su dibujo está en la carta.
    .wrong = La carta muestra este objeto, pero con otro dibujo.
barabashka-by-letter = letra
    .same = la misma letra
    .cross = Por la letra, tacha { $objects }.
    .own = Por la letra, tacha: { $names }.
    .shown = Su letra está en la carta.
    .wrong = La carta muestra este objeto, pero con otra letra.
barabashka-by-word = palabra
    .same = una misma palabra
    .all = todas las palabras iguales
    .cross = Tacha cada objeto que tenga una palabra en la carta.
    .shown = Una de sus palabras está en la carta.
    .wrong = La carta solo muestra una de sus palabras.
barabashka-by-sign = signo
    .same = un mismo signo
    .all = todos los signos iguales
    .cross = Tacha cada objeto que tenga un signo en la carta.
    .shown = Uno de sus signos está en la carta.
    .wrong = La carta solo muestra uno de sus signos.
barabashka-or = { $first } o { $last }
barabashka-figure =
    .card = carta
    .table = mesa
    .left = queda

## The page of rules

barabashka-rules = Cada carta señala uno solo de estos objetos. ¡Atrápalo antes que nadie!
    .set-up = Pon los objetos en el centro: valen juguetes o figuras de papel. Baraja las cartas y apílalas boca abajo.
    .turn = Da la vuelta a una carta. Todos atrapan a la vez un objeto. Si tienes el correcto, ganas la carta. Si fallas, pon una carta ganada bajo el montón. Coloca de nuevo los objetos.
    .end = Al acabarse el montón, gana quien tenga más cartas. ¿A solas? Bate tu récord en 100 segundos.
    .try = ¿Qué objeto atrapas con esta carta? Piénsalo y luego pon la hoja al revés.
barabashka-legend =
    .patterns = Un dibujo por color:
    .letters = Una letra por color:
barabashka-rule-match = 1. Busca un objeto idéntico
    .text = ¿Muestra la carta un objeto con { $same } que en la mesa? Pues atrápalo.
barabashka-rule-cross = 2. ¿Nada idéntico? Tacha
    .text = Si no hay ninguno, tacha mentalmente cada objeto que tenga { $same } que algo de la carta. Solo queda uno: atrápalo.
barabashka-rule-only-match = Busca un objeto idéntico
    .text = Cada carta muestra un objeto con { $same } que en la mesa. Atrápalo.
barabashka-rule-only-cross = Tacha hasta que quede uno
    .text = Tacha mentalmente cada objeto que tenga { $same } que algo de la carta. Solo queda uno: atrápalo.
barabashka-rule-missing = Busca lo que falta
    .text = Cada carta muestra todos los objetos menos uno. Atrapa el que falta.

## Reading what people type

barabashka-typed =
    .ghost = espectro
    .chair = silla, butaca
    .mouse = ratoncito
    .umbrella = sombrilla
    .towel = paño
    .brush = cepillo de pelo
    .frog = sapo
    .bathtub = tina, bañadera
    .purple = violeta, lila
    .plain = liso
    .striped = rayado
    .dotted = de puntos
    .checked = ajedrezado
