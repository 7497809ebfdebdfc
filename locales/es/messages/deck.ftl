### What is asked of a deck: previews, worksheets, lessons, boxes and checklists.

no-such-deck = `{ $name }` no es una baraja incluida ni un archivo
or-give-a-spec = o indique la ruta de una descripción en TOML
cut-file-to-stdout = un archivo de corte no puede ir a stdout
    .remedy = indique un archivo, como cut.svg
test-sheet-has-two-sides = la hoja de prueba tiene dos caras
    .remedy = use long-edge o short-edge
small-text =
    parte del texto { $subject ->
        [rules] de las reglas
        [checklist] de la lista de control
        [worksheet] de la ficha
        [answer-key] de las soluciones
       *[lesson] de la clase
    } mide solo { $points } pt, y con menos de 6 pt cuesta leerlo; use un papel más grande o nombres más cortos
no-cards-to-judge = no se ha mostrado ninguna carta al árbitro
    .remedy = indique al menos una
pile-too-deep = un montón supera el límite de { $most } cartas
    .remedy = reparta montones más pequeños
too-many-puzzles-in-all = estas versiones suman { $puzzles } ejercicios, y el límite es de { $most }
    .remedy = pida menos versiones, o menos ejercicios en cada una
checklist-too-long = en una lista de control caben de 1 a { $most } cartas, y esta tiene { $cards }
    .remedy = elija cartas con una lista o al azar
    .remedy-command = elija cartas con --cards o --sample
    .remedy-form = elija cartas en { FLAG("where") }

## A whole lesson

in-a-pack = en un paquete de clase
    .form = en la clase completa
or-automatic-decks = o auto, para una baraja por cada cuatro alumnos
    .form = o deje el campo vacío, para una baraja por cada cuatro alumnos
margins-only-for-cards = sus márgenes solo valen para las hojas de cartas: las demás páginas mantienen { $margin } mm
pack-too-large = las barajas de este paquete ocupan { $sheets } hojas, y el límite es de { $most }
    .form = las barajas de esta clase ocupan { $sheets } hojas, y el límite es de { $most }
    .remedy = elija 60 cartas al azar o haga menos copias
    .remedy-command = elija menos cartas con --sample 60, o menos barajas con --copies
    .remedy-form = elija menos cartas en { FLAG("where") }, o menos { FLAG("decks") }

## A box

on-a-box = en una caja
odd-thickness =
    `{ $text }` es demasiado { $way ->
        [thin] fino
       *[thick] grueso
    } para una carta
    .remedy = use un valor entre { $least } mm y { $most } mm: la altura del mazo dividida entre su número de cartas
pupils-change-nothing = este juego tiene las mismas cartas para cualquier número de alumnos
    .remedy = no lo indique, o use `deckpress pack` para toda una clase
fewer-cards-than-pupils = solo hay cartas para { $cards } de los { $pupils } alumnos; elija más cartas
