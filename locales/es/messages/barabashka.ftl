### Barabashka.

## The size of the game

too-few-items-or-features = { $value } es demasiado poco
    .remedy = use un número entero a partir de 1
# Part of the messages below.
items-and-features =
    { $shown } { $shown ->
        [one] objeto
       *[other] objetos
    } por carta y { $features } { $features ->
        [one] rasgo
       *[other] rasgos
    }
too-many-true-items = con { items-and-features } hacen falta { $needed } objetos, y el límite es { $most }
    .remedy = reduzca { KEY("barabashka.items_per_card") } o { KEY("barabashka.features") }
too-many-cards-to-number = con { items-and-features } hay demasiadas cartas para numerarlas: el límite es 2^128 - 1 (u128)
    .form = con { items-and-features } hay demasiadas cartas para numerarlas
    .remedy = { too-many-true-items.remedy }

## The true items

no-such-game-box = no hay ninguna caja { $value } de Geistesblitz
    .remedy = use 1 o 2
wrong-number-of-true-items = con { items-and-features } hacen falta { $needed } objetos en la mesa, no { $count }
    .form = con { items-and-features } hacen falta { $needed } objetos en la mesa, y esta baraja define { $count }
    .remedy = indique { $needed }, o cambie { KEY("barabashka.items_per_card") } o { KEY("barabashka.features") }
    .remedy-form = cambie { KEY("barabashka.items_per_card") } o { KEY("barabashka.features") }
wrong-number-of-item-values =
    este objeto tiene { $count } { $count ->
        [one] valor
       *[other] valores
    }, no { $needed }
    .form =
        un objeto de esta baraja tiene { $count } { $count ->
            [one] rasgo
           *[other] rasgos
        }, no { $needed }
    .remedy = indique un valor por cada rasgo: forma, color, dibujo, etc.
    .remedy-form = cambie { KEY("barabashka.features") }
items-name-is-a-number = `{ $name }` podría confundirse con el número de una carta
    .remedy = ponga una letra en el nombre
no-pictures-for-items = los dibujos muestran tres rasgos como máximo, y hay diez objetos incluidos
    .remedy = use style = "text", o indique sus propios `items` con sus [shapes]
    .remedy-form = elija signos o palabras en { KEY("barabashka.style") }, o { too-many-true-items.remedy }
patterns-drawn-alike = dos dibujos se dibujan como `{ $pattern }`
    .form = dos objetos tendrían el mismo dibujo
    .remedy = dé a cada uno el suyo en [patterns]; con más de diez objetos, use style = "words"
    .remedy-form = elija palabras en { KEY("barabashka.style") }

## Naming and choosing cards

too-few-items-named = `{ $text }` no es una carta entera
    .remedy =
        nombre cada rasgo de { $count ->
            [one] su objeto
           *[other] sus { $count } objetos, uno tras otro
        }, como en "{ $example }"
# $feature counts from 0.
card-repeats-a-value =
    `{ $card }` repite { $feature ->
        [0] una forma
        [1] un color
        [2] un dibujo
       *[other] el valor de un rasgo
    }
    .remedy = mire otra vez la carta: ninguna carta de esta baraja muestra eso
card-shows-two-true-items = `{ $card }` muestra más de un objeto tal como está en la mesa
    .remedy = { card-repeats-a-value.remedy }
card-uses-an-item-twice = `{ $card }` toma dos rasgos del objeto `{ $item }`
    .remedy = { card-repeats-a-value.remedy }
referee-needs-one-card = en Barabashka, el árbitro lee una sola carta cada vez
    .remedy = indique una sola carta; ponga entre comillas una descripción con espacios
# $spread is $most less $fewest.
sample-not-balanced =
    estas cartas no permiten una muestra equilibrada; en la mejor, cada objeto es la respuesta { $spread ->
        [0] { $most } { $most ->
            [one] vez
           *[other] veces
        }
       *[other] de { $fewest } a { $most } veces
    }, que se ve en { $present } { $present ->
        [one] carta
       *[other] cartas
    } y falta en { $absent }
