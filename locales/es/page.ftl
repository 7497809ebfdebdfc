### The web page.

close = Cerrar
cancel = Cancelar
page-language = Idioma de esta página
cards-count =
    { $digits } { $count ->
        [one] carta
       *[other] cartas
    }

## The gallery

page-title = deckpress: juegos de cartas matemáticos para imprimir
headline = Juegos de cartas matemáticos para imprimir
welcome =
    Elija una baraja, adáptela a su gusto y descargue las hojas con sus reglas y sus fichas. O juegue aquí
    mismo.
shortcut-question = ¿Tiene la caja de { $title }?
shortcut-answer = Consiga las { $count } cartas que le faltan
open-deck = Abrir una baraja guardada
own-list = Con su propia lista
own-list-help = Ponga una sola vez las palabras, cuentas o imágenes de la semana y obtenga todos estos juegos.
own-list-prompt = Pegue, suelte o escriba aquí, una pareja por línea:
own-list-example = perro = dog
show-games = Ver los juegos
built-in-decks = Barajas
from-age = Desde { $age } años
has-changes = Con sus cambios
own-decks = Sus propias barajas
forget-deck = Quitar «{ $title }»
confirm-forget = ¿Quitar «{ $title }» y sus imágenes de este navegador?
footer = Esta página funciona sin conexión. Nada de lo que escriba o abra sale de su dispositivo.
install-hint =
    Para tenerla como aplicación, elija «Instalar» o «Añadir a pantalla de inicio» en el menú de su navegador.
newer-version = Hay una versión nueva de deckpress. Su trabajo se conserva.
use-newer-version = Usarla ahora
page-cannot-run =
    deckpress no puede funcionar aquí. Un iPad o un iPhone solo muestra una vista previa de un archivo
    guardado: pida un enlace a la página publicada y ábralo en Safari. En un ordenador, abra este archivo en
    una versión reciente de Chrome, Edge, Firefox o Safari, con JavaScript activado.
emoji-credit =
    Emojis: Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Sus nombres: Emojibase, MIT.
licences = Créditos y licencias
credits =
    Las barajas basadas en grupos siguen los escritos de Tanya Khovanova sobre Set y los grupos. OCTA y
    A5SET fueron ideados por miembros de ET para tsetse; el diseño de A5SET es de Andrew Tockman y Della
    Hendrickson. C53T también procede de tsetse. Los emojis son de Twemoji, copyright Twitter, Inc. and
    other contributors, bajo CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/), con nombres de
    Emojibase (MIT). Set, Geistesblitz, Dobble y Spot It! son marcas de sus editoriales, con las que no
    tenemos relación.

## Each built-in deck

pitch-set = Encuentra tres cartas todas iguales o todas distintas, rasgo a rasgo.
pitch-dobble =
    Dos cartas siempre comparten un dibujo: nómbralo antes que nadie. También con tus fotos y palabras.
pitch-flashcards = Una pregunta delante y su respuesta detrás.
pitch-memory = Da la vuelta a dos cartas y encuentra la respuesta de cada pregunta.
pitch-dominoes = Pon cada respuesta junto a su pregunta hasta cerrar el círculo.
pitch-loop = Una carta por alumno: uno pregunta y otro tiene la respuesta.
pitch-bingo = Usted lee las preguntas y la clase busca las respuestas.
pitch-jigsaw = Triángulos que solo encajan donde una pregunta toca su respuesta.
pitch-pentagon = Encuentra tres cartas en las que cada aguja gira dos veces lo mismo.
pitch-octa = Encuentra tres cartas en las que un sólido hace dos veces el mismo movimiento.
pitch-a5set = Gira un icosaedro en tu cabeza: el más difícil de la familia.
pitch-geistesblitz = Atrapa antes que nadie el objeto que sale tal como es, o el que no sale en absoluto.
pitch-geistesblitz-2 = La segunda caja: atrapa el fantasma, la toalla, el cepillo, la rana o la bañera.
pitch-barabashka-3x3 = Geistesblitz para expertos, con diez objetos, colores y estampados.
pitch-squares = Un Pentágono más fácil, en el que todo se mueve por cuartos de vuelta.
pitch-proset = Encuentra cartas en las que cada punto tiene su pareja.
pitch-wreath = Sigue tres hilos y sus cuentas de una carta a la siguiente.
pitch-quads = Como Set, pero con cuatro cartas, que también pueden ir dos y dos.
pitch-faces = Set con osos con sombrero y gafas. O con tus propias imágenes.
pitch-c53t = Encuentra cinco cartas cuyas agujas, superpuestas, tienen un eje de simetría.
pitch-group = Nombra cualquier grupo finito y tendrás un juego de Set hecho con él.

## The bar above a deck

deck-title = { $title } · deckpress
all-decks = Todas las barajas
home-label = deckpress: todas las barajas
tabs-label = Qué hacer con esta baraja
tab-games = Juegos
tab-print = Imprimir
tab-lesson = Clase
tab-play = Jugar
tab-missing = Cartas que faltan
tab-printer = Prueba de impresora
save = Guardar
save-help = Guardar esta baraja en un archivo, para volver a abrirla aquí o con el comando
share = Compartir
restart = Restablecer
restart-help = Dejar esta baraja como estaba. «Deshacer» recupera sus cambios
undo-elsewhere = Se ha deshecho un cambio en «{ $tab }».
redo-elsewhere = Se ha rehecho un cambio en «{ $tab }».
not-done = No ha funcionado
share-title = Compartir esta baraja
share-from-web = Quien abra este enlace verá la baraja tal como usted la ha preparado.
share-as-page =
    Envíe una copia de esta página con su baraja, imágenes incluidas. Se abre con un doble clic.
save-page = Guardar una página para enviar
share-from-file =
    O envíe este enlace a alguien que ya tenga deckpress. Basta con abrirlo y pegar el enlace en cualquier
    parte de la página.
share-lacks-files =
    Un enlace no puede llevar sus imágenes ni su fuente. Para pasarlas, pulse «Guardar» y envíe el archivo.
link = Enlace
copy-link = Copiar el enlace
copied = Copiado.
not-copied = El navegador no lo ha copiado. Haga clic en el enlace de arriba y cópielo usted.

## Faults

quoted = «{ $text }»
in-file = { $file }: { $text }
in-file-at = { $file }, línea { $line }: { $text }
last-good = Se muestra la última versión que funcionó.
shown-without = La baraja se muestra sin el ajuste que tiene un error.
file-lacking = Esta baraja usa el archivo { $file }, que no venía con ella
do-without = Seguir sin él
take-setting-out = Quitar este ajuste
mend-first = No hay nada que descargar hasta corregir un error.
show-fault = Verlo
warnings = Avisos
show-line = Ver la línea { $line }
on-line = Vea la línea { $line }.
mend-it = Corregirlo en «Imprimir»
add-file = Añadir { $file }
crash-cause = deckpress se ha detenido por un fallo propio ({ $message })
crash-remedy = Su trabajo está a salvo. Deshaga el último cambio o inténtelo de nuevo
no-engine-cause = Este navegador no puede iniciar deckpress ({ $message })
no-engine-remedy = Abra la página en una versión reciente de Chrome, Edge, Firefox o Safari
no-deck-cause = Este navegador no tiene ninguna baraja en esa dirección
no-deck-remedy = Elija una abajo. Para pasar una baraja a alguien, use su botón «Compartir»
broken-link-cause = Este enlace está dañado o incompleto
broken-link-remedy = Pídalo de nuevo, o pida la baraja en un archivo
link-may-be-cut = Este enlace parece cortado, así que pueden faltar ajustes. Pídalo de nuevo, o pida la baraja como archivo.
no-spec-cause = { $file } no es una baraja guardada
no-spec-remedy = Abra un archivo .toml o .zip. Para usar una imagen o una fuente, elija antes una baraja
unreadable-cause =
    Este navegador no puede abrir { $others ->
        [0] { $file }, así que se omite
        [one] { $file } ni otra imagen más, así que se omiten
       *[other] { $file } ni otras { $others } imágenes, así que se omiten
    }
unreadable-remedy = Compruebe que se abre en otro programa y guárdela allí como JPEG o PNG
heic-remedy =
    HEIC es el formato propio del iPhone: exporte las fotos como JPEG. Para las nuevas, elija Ajustes,
    Cámara, Formatos, Más compatible
no-pictures-cause = No hay ninguna imagen entre esos archivos
no-pictures-remedy = Elija archivos JPEG, PNG, WebP o SVG con «Añadir imágenes»
too-many-pictures-cause = Son { $count } imágenes, y la página admite { $most } cada vez
too-many-pictures-remedy = Ponga las que quiera en una carpeta aparte
file-too-large-cause = { $file } supera el límite de { $limit } MB
file-too-large-remedy = Compruebe que es el archivo correcto, o redúzcalo

## The form

tools-label = Cómo cambiar la baraja
settings = Ajustes
spec-text = Texto
spec-label = La descripción de la baraja, en TOML
automatic = Automático
other-size = Otro tamaño…
other-size-of = { $label }: ancho y alto
size-example = 63x88mm
fold-back = Imagen del dorso y fuente
fold-adjust = Tamaño, giro y color de cada forma
fold-cutting = Corte y esquinas redondeadas
fold-shop = Para una imprenta o una mesa en línea
fold-more = Más opciones de impresión
pictures-help = Elija un archivo, o suéltelo o péguelo en cualquier parte de la página.
pictures-help-with-shapes =
    Elija un emoji, un dibujo o una foto: tomará el color de cada carta. También puede soltar o pegar un
    archivo en cualquier parte de la página.
emoji = Emoji
emoji-is-cat = gato
emoji-is-elephant = elefante
emoji-is-turtle = tortuga
emoji-is-butterfly = mariposa
emoji-is-snail = caracol
emoji-is-pear = pera
emoji-is-banana = plátano
emoji-is-mushroom = seta
emoji-is-tree = árbol
emoji-is-car = coche
emoji-is-rocket = cohete
emoji-is-balloon = globo
other-emoji = Otro emoji…
emoji-for = Emoji para: { $label }
emoji-example = Pegue uno o escriba su nombre en inglés, como dog
built-in-shapes = Formas incluidas
no-picture = Ninguna
back-emoji = Emoji del dorso
face-names = Imprimir el nombre bajo cada imagen
picture-name = Nombre
true-color = Color verdadero
adjust-help = Un tamaño de 2 es el doble que el de las demás formas. El giro va en grados, en sentido horario.
adjust-shape = Ajustar: { $shape }
shape-scale = Tamaño
shape-rotate = Giro
key-color = Cambiar solo este color
no-key-color = Teñir toda la imagen
diameter = Ancho de una carta
triangle-side = Lado de un triángulo
back-fit = La imagen del dorso
fit-is-contain = Se ve entera, en el centro
fit-is-cover = Llena la carta
choose-file = Archivo…
choose-file-for = Archivo para: { $label }
which-key-color = ¿Qué color de «{ $shape }» debe cambiar de una carta a otra?
remove-file = Quitar { $file }
shape-drawn-as = Dibujar «{ $shape }» como
where-does-it-go = ¿Dónde debe ir { $file }?
among-the-symbols = En la lista
on-the-back = En el dorso
in-place-of = En lugar de «{ $shape }»
face-background = Fondo
back-color = Dorso
usual-color = { $label }: el color habitual
face-caption = Texto en cada carta
only-cards-hint = Por ejemplo, 1-9, 14. El número de cada carta está en su esquina.
all-cards = Todas
draw-again = Sortear de nuevo
fold-language = Idioma de los textos impresos
as-the-page = El de esta página
translations-help = Un archivo Fluent (.ftl) puede cambiar cualquier frase impresa o añadir un idioma.

## Choosing cards by what they show

shows-help = Elija qué deben mostrar las cartas. Donde no elija nada, vale cualquiera.
shows-count = Número
shows-color = Color
shows-shading = Relleno
shows-shape = Forma
shows-border = Marco
shows-tilt = Inclinación
shows-kind = El objeto que hay que atrapar
shows-answer = Objeto que atrapar
shows-items = En algún lugar de la carta
shows-symbols = Símbolo en la carta
shows-directions = Reloj { $place }: pasos desde arriba, en sentido horario
shows-dots = Punto { $place }: 1 si está, 0 si no
shows-permutation = Posición { $place } de la permutación
named-present = está en la carta
named-absent = no está en la carta
chosen-count = Cartas elegidas: { $digits } de { $all }
use-all-cards = Usar todas las cartas

## What the form calls a built-in colour, shading or shape

## A deck of the user's own pictures and words

symbols-heading = Sus propias imágenes o palabras
symbols-help =
    Escriba aquí sus palabras, péguelas desde una hoja de cálculo o suelte una lista o una carpeta de fotos
    en esta página.
add-pictures = Añadir imágenes…
add-folder = Añadir una carpeta…
open-list = Abrir una lista de palabras…
reading-pictures = Leyendo imágenes: { $done } de { $total }
symbols-label = Su lista
symbols-count =
    { $count } { $count ->
        [one] fila
       *[other] filas
    }
symbols-make =
    { $rows ->
        [one] da
       *[other] dan
    } { $count } { $count ->
        [one] carta
       *[other] cartas
    }.
remove-symbol = Quitar «{ $name }»
name-of = Nombre de { $picture }
remove-list = Quitar esta lista
other-game = Otro juego con esta lista
choose-game = Elija un juego
games-help = Todos salen de su lista. Puede volver a por otro.
games-built-in = Son ejemplos, hasta que ponga una lista.
games-wait = A la espera de la lista
games-left-out =
    { $count } { $count ->
        [one] fila omitida
       *[other] filas omitidas
    }
use-words = Crear las cartas
words-unfinished = Estas son las últimas palabras que escribió aquí. Aún no están en las cartas.
words-start-again = Descartarlas

## The list as a table

symbols-some =
    { $used } de { $count } { $count ->
        [one] fila
       *[other] filas
    }
remove-picture = Quitar la imagen «{ $name }»
list-sheet = Hoja
list-separator = Separador
separator-is-none = Ninguno
separator-is-tab = Tabulador
separator-is-comma = Coma
separator-is-semicolon = Punto y coma
separator-is-space = Espacio
list-rows = Filas
list-rows-usual = todas, o 1-30
list-has-heading = La primera fila es un encabezado
swap-columns = Intercambiar pregunta y respuesta
list-all-rows = Todas las filas
list-row = Fila { $row }
list-column = Columna { $column }
list-cell = Fila { $row }, columna { $column }
list-heading = Encabezado
list-heading-cell = Encabezado de la columna { $column }
add-column = Añadir una columna
list-new-word = Nueva palabra
list-new-match = Pareja, si hay
list-new-question = Pregunta
list-new-answer = Respuesta
list-passed-over = No va en las cartas:
list-left-out = Se omite: esta fila { $why }
list-show-left-out =
    { $count } { $count ->
        [one] omitida
       *[other] omitidas
    }
list-mistakes =
    { $count ->
        [1] La fila { $row } tiene un error.
       *[other] { $count } filas tienen un error.
    }
list-show = Mostrar
doubt-title = ¿Cómo hay que leer esta lista?
doubt-heading = Es un encabezado
doubt-no-heading = Va en las cartas
doubt-separator = Separa dos columnas
doubt-no-separator = Es parte del texto
doubt-some-columns =
    { $count ->
        [1] Solo la columna { $columns }
       *[other] Solo las columnas { $columns }
    }
doubt-all-columns = Todas las columnas
doubt-unanswered = La lista no se ha cambiado, porque la pregunta quedó sin respuesta
maths-label = Matemáticas
maths-fraction = Fracción
maths-power = Potencia
maths-root = Raíz cuadrada
picture-in-cell = Imagen…

## Print options

option-copy-hint = Por ejemplo C, para reimprimir cartas perdidas de una de varias barajas.
shop-decides = Lo fija { $shop }.
option-tts_folder-hint = La ruta completa de la carpeta donde descomprimirá el zip. Para jugar en línea, indique una dirección web.
paper-is-a3 = A3
paper-is-a4 = A4
paper-is-a5 = A5
paper-is-a6 = A6
paper-is-letter = Carta
paper-is-legal = Legal
paper-is-tabloid = Tabloide
card_size-is-poker = Póquer
card_size-is-bridge = Bridge
card_size-is-mini = Mini
card_size-is-tarot = Tarot
card_size-is-square = Cuadrado
palette-is-classic = Color
palette-is-colorblind = Daltonismo
palette-is-mono = Fotocopia
backs-is-none = Ninguno: a una cara
backs-is-long-edge = A doble cara, por el borde largo
backs-is-short-edge = A doble cara, por el borde corto
backs-is-fold = A una cara, para doblar y pegar
marks-is-cross = Cruces
marks-is-edge = En el borde
marks-is-lines = Líneas
marks-is-none = Ninguna
preset-is-none = Mi propia impresora
preset-is-thegamecrafter = The Game Crafter
preset-is-makeplayingcards = MakePlayingCards
preset-is-drivethrucards = DriveThruCards
preset-is-tts = Tabletop Simulator
color-is-rgb = RGB, para una impresora de oficina
color-is-cmyk = CMYK, para una imprenta
back_style-is-solid = Color pleno
back_style-is-light = Claro, para ahorrar tinta
side-is-both = Ambas
side-is-front = Solo anversos
side-is-back = Solo dorsos

## A game's own settings

features-is-count = Número
features-is-color = Color
features-is-shading = Relleno
features-is-shape = Forma
features-is-border = Marco
features-is-tilt = Inclinación
style-is-pictures = Dibujos
style-is-text = Signos
style-is-words = Palabras
style-is-beads = Cuentas
style-is-wires = Hilos
style-is-clocks = Hilos con relojes
style-is-dials = Relojes
rule-is-progression = Dos veces el mismo movimiento
rule-is-product = Los movimientos se anulan
rule-is-sum = Suma cero
shape-is-round = Redonda
shape-is-card = Rectangular
setting-group-name-hint = Por ejemplo, D6, S4, A5 o S3 x Z3.

## The preview

views-label = Vista
view-cards = Cartas
view-sheets = Hojas
view-box = Caja
drawing = Dibujando…
deck-size =
    La baraja tiene { $digits } { $count ->
        [one] carta
       *[other] cartas
    } de { $width } × { $height } mm.
round-deck-size = La baraja tiene { $digits } cartas redondas de { $width } mm de diámetro.
deck-sets =
    Forman { $digits } { $count ->
        [one] set
       *[other] sets
    }.
all-the-cards = Las cartas
grid-is-cut = Estas son las { $digits } primeras. «Ir a una carta» muestra cualquier otra.
card-number = Carta { $number }
back = Dorso
the-back = El dorso de las cartas
save-card = Guardar esta carta como { $format }
save-back = Guardar el dorso como { $format }
go-to-card = Ir a una carta
go-to-hint = Su número o su código
card-not-chosen = Esa carta no está entre las elegidas en «Solo algunas cartas»
sheet-number = Hoja { $number }
sheet-front = Su primera cara
sheet-back = Su segunda cara

## Downloads

sheets-of =
    { $digits } { $count ->
        [one] hoja
       *[other] hojas
    } { $paper }
sheets-count =
    { $digits } { $count ->
        [one] hoja
       *[other] hojas
    }
pages-count =
    { $digits } { $count ->
        [one] página
       *[other] páginas
    }
copies-of = { $copies } × { $pieces }
of-deck = baraja { $letter }
card-size = { $width } × { $height } mm
round-size = { $width } mm de diámetro
two-sided = a doble cara
cheaper-margin = Ahorre papel: { $sheets } con un margen de { $value }
cheaper-gap = Ahorre papel: { $sheets } sin separación
cheaper-bleed = Ahorre papel: { $sheets } sin sangrado
cheaper-backs = Ahorre papel: { $sheets } a doble cara
cheaper-card_size = Ahorre papel: { $sheets } con cartas de tamaño { $value }
cheaper-round = Ahorre papel: { $sheets } con cartas más pequeñas
cheaper-sample = Ahorre papel: imprima { $count } cartas elegidas al azar
cheaper-ink = Ahorre tinta: imprima dorsos claros
corrected-for = Corregido para «{ $printer }».
corrected-by-hand = Estas hojas llevan correcciones para una impresora.
take-corrections-out = Quitarlas
measured-other-edge =
    La impresora «{ $printer }» se probó por el otro borde, así que estos dorsos no están corregidos.
download-pdf = Descargar PDF
download-rules-and-key = Reglas y soluciones
download-svg = Descargar las hojas como archivos SVG, en un zip
download-png = Descargar las hojas como archivos PNG, en un zip
download-for = Descargar para { $shop }
download-cut-file = Descargar el archivo de corte
cut-file-help = Un SVG con los contornos de la hoja y de sus cartas, para una máquina de corte como la Cricut. En su programa, la línea exterior debe medir lo mismo que el papel.
download-cut-file-dxf = Descargar como DXF
cut-file-dxf-help = Los mismos contornos, para la versión gratuita de Silhouette Studio, que no abre archivos SVG.
download-box = Descargar la caja
box-thickness-hint = Mida todo el mazo y divida entre el número de cartas. El papel de oficina mide 0,1 mm.
box-is-sleeved = Las cartas llevan fundas
box-measures = Por dentro, la caja mide { $width } × { $height } × { $depth } mm.
box-has-parts = Viene en dos partes, que se pegan.
making = Creando el archivo
saved = { $name } está en sus descargas.
use-the-command = Pulse «Guardar» en lo alto de la página y después escriba:

## The lesson

for-the-lesson = La clase de mañana
pack-help =
    Un solo PDF con las cartas, reglas para cada mesa, fichas y soluciones. Su portada explica cómo
    imprimirlo.
lesson-worksheets = Fichas para { $pupils }: { $kind } ({ $level }).
lesson-has-one-level = Una clase tiene un solo nivel. Es fácil mientras no elija otro en «Ficha».
no-puzzles = Son muy pocas cartas para una ficha. Elija más.
download-pack = Descargar la clase completa
with-teacher-page = Añadir la página de matemáticas para el docente
with-teacher-key = Añadir las soluciones para el docente
lesson-extras = También para esta baraja
rules = Reglas
worksheet = Ficha
download-rules = Descargar las reglas
download-worksheet = Descargar la ficha
download-checklist = Lista de control, en PDF
download-table = Las cartas, para una hoja de cálculo
download-caller = Página para cantar en el proyector
download-play-page = Página de práctica para el alumnado
practice-link = Enlace o código QR para el alumnado
practice-link-help =
    Abre solo el juego de práctica, en cualquier dispositivo, también en un iPad. El juego va en el propio
    enlace, así que no se sube nada.
practice-link-lacks-files =
    Un enlace no puede llevar sus imágenes, su fuente ni sus textos. Envíe la página de práctica como archivo:
    se abre en un ordenador.
published-page = Dirección de la página publicada
published-page-hint =
    Un enlace no puede llevar a un archivo de su ordenador. Escriba la dirección web en la que su centro, o
    quien le dio deckpress, lo ha publicado.
qr-code = Código QR del enlace
save-qr-code = Guardar el código QR
too-long-for-qr-code = Es demasiado para un código QR. Envíe el enlace o marque menos filas.
puzzle-find = Encuentra los sets
puzzle-complete = Completa el set
puzzle-solitaire = Solitario
puzzle-planet = Planetas y cometas
puzzle-grab = ¿Qué atrapas?
puzzle-match = Encuentra la pareja
puzzle-join = Une las parejas
level-any = Variado
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
key-apart = Soluciones en un archivo aparte
download-key = Descargar las soluciones
other-puzzles = Otros ejercicios
worksheet-pages = { $count } páginas. Las soluciones están al final, en páginas aparte.
worksheet-pages-apart = Páginas para el alumnado: { $count }. Páginas de soluciones: { $key }.
page-number = Página { $number }

## Missing cards

the-rest = Imprimir el resto
ticked-label = Qué cartas marca
ticked-are-owned = Las que tengo
ticked-are-lost = Las perdidas
missing-copies = Copias de cada una
missing-letter = Letra de la baraja, si sus cartas la llevan
measure-a-card = Mida una de sus cartas con una regla, para que las nuevas tengan el mismo tamaño.
measured-width = Ancho de una carta comprada, mm
measured-height = Alto de una carta comprada, mm
mixing-advice = Aun así, una carta impresa se reconoce por el dorso. Para evitarlo, ponga todas las cartas en fundas opacas.
print-them-all = O imprima las { $digits }.
none-missing = Tiene todas las cartas.
no-checklist-remedy =
    Para reimprimir una carta perdida, escriba su número en «Imprimir», «Solo algunas cartas»

## The printer test

printer-heading = Haga que los dorsos coincidan con los anversos
printer-why =
    Casi todas las impresoras desplazan la segunda cara uno o dos milímetros. Pruebe la suya una vez y sus
    barajas saldrán corregidas.
printer-step-print = Imprima la hoja de prueba
printer-print-help = Imprímala a doble cara al 100 % («tamaño real»), igual que imprimirá las cartas.
flipped-on = Impresión
download-test-sheet = Descargar la hoja de prueba
printer-step-measure = Escriba sus medidas
printer-measure-help = Mida las reglas del anverso. Después mire el dorso al trasluz y lea sus dos escalas.
readings-of = La hoja que ha medido
first-sheet = Primera hoja
corrected-sheet = Corregida
first-sheet-help = Estas medidas sustituyen a las anteriores con el mismo nombre.
corrected-sheet-help = Estas medidas se suman a las correcciones para { $printer }.
level-ruler = Regla horizontal, mm
upright-ruler = Regla vertical, mm
top-scale = Escala superior, mm
side-scale = Escala lateral, mm
printer-name = Nombre de esta impresora
my-printer = Mi impresora
save-printer = Recordar esta impresora
printer-saved = Las hojas ya salen corregidas para «{ $printer }».
not-a-reading = Escriba un número de milímetros, como 1,5 o -0,5
ruler-far-off =
    Cada regla debe medir cerca de { $length } mm. Si se aleja mucho, imprima de nuevo al 100 %, sin
    «ajustar a la página»
printer-step-check = Compruébelo, si quiere
printer-check-help =
    Esta hoja lleva las correcciones. Sus reglas deben medir { $length } mm y sus escalas deben marcar 0.
download-check-sheet = Descargar la hoja corregida
printer-in-use = Impresora en uso
no-printer = Ninguna: sin correcciones
forget = Olvidar
confirm-forget-printer = ¿Olvidar las medidas de «{ $printer }»?
