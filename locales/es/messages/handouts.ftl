### Worksheets, lessons, boxes, checklists and previews.

build-would-be-refused = no se podrían crear las hojas: { $cause }

## Puzzles that are too alike

puzzles-repeat = estas cartas solo dan { $count ->
        [one] un ejercicio de este tipo, así que se repite
       *[other] { $count } ejercicios de este tipo, así que algunos se repiten
    }
puzzles-have-one-answer = con estas cartas, todos los ejercicios tienen la misma solución

## The box

box-too-wide = una caja para cartas de { $width }×{ $height } mm no cabe entre los márgenes del papel ({ $paper }), ni siquiera en dos partes
    .remedy = use cartas o márgenes más pequeños
box-too-deep = una caja para { $count } { $count ->
        [one] carta
       *[other] cartas
    } tiene { $depth } mm de fondo y no cabe entre los márgenes del papel ({ $paper }), ni siquiera en dos partes
    .remedy = elija menos cartas: { $most } como máximo
    .remedy-command = elija menos cartas con --cards o --sample: { $most } como máximo
use-larger-paper-for-box = o use un papel más grande: ponga { $papers } en { KEY("paper") }
    .command = o use un papel más grande, con --paper { $papers }
box-title-cut = el título no cabe en esta caja y pierde el final; acórtelo
box-rules-cut = el resumen de las reglas no cabe entero en el dorso de esta caja; imprima también la página de reglas
