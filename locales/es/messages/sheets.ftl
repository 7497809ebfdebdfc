### Sheets of cards: their layout, what shops need, and what to do with a build.

## The layout

paper-measurements = { $width }×{ $height } mm
card-does-not-fit-paper =
    una carta de { $width }×{ $height } { $has_bleed ->
        [0] mm
       *[other] mm con { $bleed } mm de sangrado
    } no cabe en { $backs ->
        [fold] media
       *[other] una
    } hoja de tamaño { $paper } con un margen de { $margin } mm
    .remedy = elija cartas más pequeñas, un margen menor, un papel más grande o { FLAG("per_card") }
scaled-off-the-page = con esta escala, las cartas se salen de la página
    .remedy = aumente el margen
off-the-paper =
    { $what ->
        [backs] los dorsos
       *[cards] las cartas
    } sobresalen { $distance } mm del borde { $edge ->
        [left] izquierdo
        [top] superior
        [right] derecho
       *[bottom] inferior
    } del papel; elija cartas más pequeñas o un papel más grande
in-the-margin =
    { $what ->
        [backs] los dorsos
       *[cards] las cartas
    } quedan a { $distance } mm del borde { $edge ->
        [left] izquierdo
        [top] superior
        [right] derecho
       *[bottom] inferior
    } del papel, donde el margen es de { $margin } mm; compruebe que su impresora imprime ahí, o elija cartas más pequeñas o un papel más grande
no-room-for-edge-marks = los márgenes no dejan sitio para algunas marcas de corte en el borde; elija cruces o un margen menor
no-room-for-footer = en ningún margen caben el pie de página y su regla de control
footer-in-margin = las cartas solo dejan el margen para el pie de página y su regla de control, y la impresora puede cortarlos
bleed-costs-sheets =
    el sangrado cuesta { $cost } { $cost ->
        [one] hoja
       *[other] hojas
    }: en una hoja { $cards ->
        [one] cabe { $cards } carta
       *[other] caben { $cards } cartas
    } en vez de { $cards_without }, así que hacen falta { $sheets } hojas en vez de { $sheets_without }

## Builds that are refused

nothing-left-to-print = no queda ninguna carta que imprimir
    .remedy = revise el archivo de las cartas que ya tiene y la lista de cartas
    .remedy-command = revise el archivo de --owned y --cards
    .remedy-form = revise qué cartas ha elegido y cuáles ha marcado como suyas
nothing-to-box = no queda ninguna carta que guardar en una caja
    .remedy = { nothing-left-to-print.remedy }
    .remedy-command = { nothing-left-to-print.remedy-command }
    .remedy-form = { nothing-left-to-print.remedy-form }
too-many-pieces-to-count = estas copias tienen demasiadas cartas para contarlas
    .form = { too-many-pieces-to-count }
    .remedy = elija menos cartas, con una lista o una muestra al azar
    .remedy-command = elija menos con --cards o --sample
build-too-large = esta tirada tiene { $cards } cartas, y el límite es de { $most }
    .remedy = elija 60 cartas al azar o hágala por partes, por ejemplo las cartas 1-1000000
    .remedy-command = elija menos con --sample 60 o hágala por partes con --cards 1-1000000
no-objects-for-tokens = esta baraja no tiene objetos que atrapar, así que no hay figuras de pie
    .remedy = quite { KEY("tokens") }
    .remedy-form = desmarque { FLAG("tokens") }
sheets-have-one-side = estas hojas solo se imprimen por una cara
    .remedy = ponga `backs` en long-edge o short-edge, según el borde por el que gire las hojas
    .remedy-command = añada --backs long-edge o --backs short-edge, según el borde por el que gire las hojas
    .remedy-form = en { KEY("backs") }, elija a doble cara, con el borde por el que gire las hojas
cmyk-needs-pdf = solo un PDF puede estar en CMYK, y estos archivos son { $format }
    .remedy = cree un PDF o siga con RGB

## Shops and Tabletop Simulator

too-many-for-shop = esta tirada tiene { $cards } cartas, y el límite para { $shop } es de { $most }
    .remedy = elija 60 cartas al azar o haga menos copias
    .remedy-command = elija menos cartas con --sample 60 o --cards, o menos copias con --copies
tabletop-needs-both-sides = una baraja para Tabletop Simulator necesita las caras y el dorso
    .remedy = quite { FLAG($key) }
    .remedy-form = elija las dos caras en { KEY($key) }
nothing-to-cut = en una baraja para Tabletop Simulator no hay nada que cortar
    .remedy = cree el archivo de corte junto con las hojas que imprima
tabletop-lacks-folder = Tabletop Simulator no encontrará las imágenes hasta que indique su carpeta en { KEY("tts_folder") }
may-not-suit-shop = puede que estos archivos no sirvan para { $shop }: su preajuste tiene { $demands }
    .form = puede que estos archivos no sirvan para { $shop }, que necesita otra opción en { $demands }
preset-demand = `{ $key }` = { $value }
    .form = { KEY($key) }
size-unknown-to-shop = compruebe que { $shop } fabrica cartas de este tamaño y forma; deckpress solo conoce estos formatos verticales: { $sizes }
    .form = compruebe que { $shop } fabrica cartas de este tamaño y forma
no-room-for-credit = en las cartas no cabe la atribución que exigen sus emojis; añádala si las vende o las comparte: { $credit }

## Options that have no effect

print-options-unused =
    { $keys } no { $count ->
        [1] tiene
       *[other] tienen
    } efecto { $when }
print-option-name = { KEY($key) }
two-print-options = { $first }, { $second }
with-one-card-to-a-page = con una carta por página
on-round-cards = en cartas redondas
on-triangles = en triángulos
on-single-cards-with-bleed = en páginas de una sola carta con sangrado
in-files-of-format = en archivos { $format }
unless-cmyk = salvo que `color` sea cmyk
    .form = salvo que el PDF esté en CMYK
unless-for-tabletop = salvo que `preset` sea tts
    .form = salvo que los archivos sean para Tabletop Simulator
unless-backs-are-printed = salvo que se indique `backs`
    .form = salvo que se impriman los dorsos
back-offsets-unused = el desplazamiento de los dorsos solo se aplica a las hojas impresas a doble cara
    .form = { back-offsets-unused }
back-art-not-printed = la descripción tiene `art` en [back], pero los dorsos solo se imprimen si se indica `backs`
    .command = la descripción tiene `art` en [back], pero los dorsos solo se imprimen con --backs
    .form = hay una imagen para el dorso, pero solo se imprime si lo elige en { KEY("backs") }

## What a build holds

cards-and-tokens =
    { $cards } { $cards ->
        [one] carta
       *[other] cartas
    }{ $tokens ->
        [0] { "" }
        [one] { " " }y { $tokens } figura
       *[other] { " " }y { $tokens } figuras
    }
pieces-of-deck = { $pieces } de la baraja { $letter }
pieces-in-copies = { $copies } copias de { $pieces }
pieces-for-tabletop = { $pieces } para Tabletop Simulator
pieces-one-to-a-page = { $pieces }, una por página
pieces-on-sheets =
    { $pieces } en { $sheets } { $sheets ->
        [one] hoja
       *[other] hojas
    } { $paper }

## What to do with its files, in whole sentences

print-and-cut = { how-to-print-sheets } { how-to-cut-cards }
    .form = { print-and-cut }
print-and-trim = Imprima al 100 % (tamaño real). { how-to-cut-cards }
    .form = { print-and-trim }
how-to-print-sheets =
    { $sides ->
       *[none] Imprima al 100 % (tamaño real), a una cara.
        [fold] Imprima al 100 % (tamaño real), a una cara. Doble por la línea discontinua y pegue.
        [long-edge] Imprima al 100 % (tamaño real), a doble cara, girando por el borde largo.
        [short-edge] Imprima al 100 % (tamaño real), a doble cara, girando por el borde corto.
        [fronts] Imprima al 100 % (tamaño real), a una cara. { $later }
        [backs-long-edge] Imprima al 100 % (tamaño real) en las hojas ya impresas, giradas por su borde largo.
        [backs-short-edge] Imprima al 100 % (tamaño real) en las hojas ya impresas, giradas por su borde corto.
    }
how-to-cut-cards =
    { $cut ->
       *[marks] Después, corte por las marcas.
        [circles] Después, recorte los círculos.
        [to-size] Después, corte a { $width } × { $height } mm.
        [to-circle] Después, recorte un círculo de { $width } mm.
    }
backs-come-later = Los dorsos salen de una segunda tirada, con `side` en back.
    .command = Los dorsos salen de una segunda tirada, con --side back.
    .form = Para los dorsos, descargue de nuevo con «Solo dorsos».
upload-the-pdf = Suba el archivo a { $shop }. Revise la prueba antes de hacer el pedido.
    .form = Suba el PDF a { $shop }. Revise la prueba antes de hacer el pedido.
upload-the-pictures = Suba las caras y el dorso a { $shop }. Revise la prueba antes de hacer el pedido.
    .form = Descomprima el zip y suba las caras y el dorso a { $shop }. Revise la prueba antes de hacer el pedido.
load-into-tabletop = Copie deck.json en la carpeta Saves/Saved Objects de Tabletop Simulator y cárguelo desde Objects, Saved Objects.
    .form = Descomprima el zip. Copie deck.json en la carpeta Saves/Saved Objects de Tabletop Simulator y cárguelo desde Objects, Saved Objects.

## What would be cheaper

one-saving = Más barato: { $saving }.
two-savings = Más barato: { $paper }, y { $ink }.
saves-sheets =
    { $change } gasta { $fewer } { $fewer ->
        [one] hoja
       *[other] hojas
    } en vez de { $sheets }
saves-ink = { $change } imprime los dorsos con poca tinta
print-option-set-to = `{ $key }` = { $value }
    .command = { FLAG($key) } { $value }
shop-makes-no-triangles = { $shop } no admite triángulos
    .remedy = imprímalos en hojas, sin { KEY("preset") }
answers-not-printed = las respuestas están en los dorsos, que no se imprimen; para una impresora de una sola cara, ponga { KEY("backs") } en `fold`
    .form = las respuestas están en los dorsos, que no se imprimen. Si su impresora solo imprime a una cara, elija dorsos para doblar y pegar
