### Lists of cards, filters, tables and owned lists.

## Lists of numbers, and samples

not-a-number-list = `{ $text }` no es una lista de números de cartas
    .remedy = escriba números e intervalos, como 1-9,14,70-81
list-separates-thousands = `{ $text }` parece llevar un separador de miles
    .remedy = escriba cada número solo con cifras, como 1000
range-runs-backwards = el intervalo { $first }-{ $last } está al revés
    .remedy = escriba { $last }-{ $first }
comma-parts-two-cards = `{ $before },{ $after }` se lee como { $before } y { $after }; para la carta { $card }, quite la coma
sample-size-impossible = no se { $size ->
        [one] puede sacar { $size } carta
       *[other] pueden sacar { $size } cartas
    } de entre { $from }
    .remedy = saque como mínimo 1 y como máximo { $most }

## Filters

filter-malformed = `{ $text }` no es un campo con sus valores
    .remedy = escriba CAMPO=VALOR, como { $field }={ $value }; los campos son: { $fields }
filter-has-operator = `{ $text }` contiene `{ $sign }`, pero una condición no puede excluir ni comparar valores
    .remedy = indique los valores que desea conservar, separados por comas
filter-field-unknown = estas cartas no tienen el campo `{ $field }`
    .form = ha elegido cartas por una característica que ya no tienen
    .remedy = { $choices }
    .remedy-form = vuelva a marcar esa característica o pulse `Usar todas las cartas`
filter-value-unknown = ninguna de estas cartas tiene `{ $value }` en el campo `{ $field }`
    .form = ha elegido cartas por algo que ya no aparece en ninguna
    .remedy = { $choices }
    .remedy-form = pulse `Usar todas las cartas` y elija de nuevo
filters-leave-no-card = no queda ninguna carta con { $filters }
    .form = { $among ->
            [listed] ninguna de las cartas indicadas en { FLAG("cards") } muestra lo que ha elegido
           *[all] ninguna carta muestra todo lo que ha elegido
        }
    .remedy = una carta debe cumplir todas las condiciones; para admitir dos valores, póngalos en la misma condición, separados por una coma
    .remedy-form = { $among ->
            [listed] cambie o borre esos números, o elija otra cosa
           *[all] quite una de las opciones elegidas
        }
too-many-to-search = hay demasiadas cartas para buscar entre ellas ({ $count }): el límite es { $limit }
    .remedy = busque solo en una parte, como las cartas 1-1000000
    .remedy-command = busque solo en una parte, por ejemplo con --cards 1-1000000
    .remedy-form = indique una parte de las cartas en { FLAG("cards") }, como 1-1000000

## Tables and workbooks

document-is-no-table = { $file } es un documento, o un libro cuyo nombre no termina en .xlsx, .xls ni .ods
    .remedy = guárdelo como .xlsx, como CSV UTF-8 o como texto sin formato
workbook-unreadable = no se puede leer { $file } como libro de hojas de cálculo: { $reason }
    .remedy = guárdelo de nuevo como .xlsx sin contraseña, o como CSV UTF-8
workbook-damaged = el archivo está dañado o tiene contraseña ({ $detail })
    .form = el archivo está dañado o tiene contraseña
workbook-old-or-locked = el archivo tiene contraseña o es anterior a Excel 97
workbook-lacks-a-part = falta una parte del archivo
workbook-has-too-many-rows = el archivo tiene más filas de las que admite una hoja de cálculo
workbook-has-too-much-text = su texto supera el límite de { $limit } bytes

## A list of owned cards

owned-list-empty = { $file } no incluye ninguna carta
owned-cells-hidden = { $file }: las filas y columnas ocultas no se leen; si contienen cartas o marcas, vuelva a mostrarlas
slip-on-line = { $file }:{ $line }: { $note }
    .form = { $file }, línea { $line }: { $note }
more-slips = { $file }: otros avisos como estos: { $more }
repeated-in-list = la carta { $card } ya figura en la línea { $line }
comment-is-no-card = `{ $text }` es un comentario, no una carta
only-hashed-numbers = un # inicia una nota, así que esta lista no incluye ninguna carta
    .remedy = escriba el número de cada carta sin el #
begin-note-with-hash = si la línea es solo una nota, empiécela con #
several-sheets-list-cards = varias hojas incluyen cartas: { $sheets }
    .remedy = oculte o elimine todas menos la de las cartas que tiene
owned-line-too-long = esta línea ocupa más de { $megabytes } MB
    .remedy = { line-names-several-cards.remedy }
owned-list-too-long = esta lista tiene demasiados números e intervalos: el límite es { $limit }
    .remedy = incluya cada carta una sola vez y escriba las cartas seguidas como un intervalo, por ejemplo 1-9
words-say-lacking = estas palabras parecen indicar que la lista incluye cartas que le faltan
    .remedy = incluya solo las que tiene; si ya es así, cambie estas palabras
sheet-name-says-lacking = { $file }, hoja `{ $sheet }`: { words-say-lacking }
    .remedy = { words-say-lacking.remedy }
cell-struck-through = esto está tachado, lo que puede significar que tiene la carta o que le falta
    .remedy = escriba sí o no junto a cada carta, en una columna titulada `tengo`, y no tache nada
row-of-another-color = esta fila tiene otro color que la anterior, lo que quizá indique si tiene su carta
    .remedy = escriba sí o no junto a cada carta, en una columna titulada `tengo`; o quite los colores

## Its rows

line-names-several-cards = esta línea indica más de una carta
    .remedy = ponga una sola carta en cada línea
row-names-no-card = esta fila no indica ninguna carta
    .remedy = escriba su número o su código en la columna `carta`
neither-card-nor-list = `{ $text }` no es una carta ni una lista de números de cartas
    .remedy = escriba solo números e intervalos, como 1-9, 14
one-card-or-several = `{ $text }` podría ser una carta o varias
    .remedy = escriba cada número solo con cifras y ponga cada carta en su propia línea
number-is-another-card = { $code } es la carta { $card }, no la carta { $number }
    .remedy = corrija el número o la carta, o quite el número
code-garbled = la carta { $card } es { $code }, pero un programa ha estropeado sus letras y ha dejado { $garbled }
    .remedy = conserve solo la columna de los números; o vuelva a listar las cartas con una marca de orden de bytes y guárdelas como CSV UTF-8
    .remedy-command = conserve solo la columna de los números; o vuelva a listar las cartas con --bom y guárdelas como CSV UTF-8
    .remedy-form = conserve solo la columna de los números; o descargue de nuevo `Las cartas, para una hoja de cálculo` y guarde el archivo como CSV UTF-8

## Its columns

tick-among-numbers = `{ $tick }` está en la columna de los números
    .remedy = revise la primera fila, que se lee como la de los encabezados
heading-repeated = dos columnas se titulan `{ $heading }`
    .remedy = ponga las tablas una debajo de otra, con una carta en cada fila
too-many-columns = esta tabla tiene más de { $limit } columnas
    .remedy = ponga una sola carta en cada fila
numbers-may-be-rows = los números de la columna { $column } podrían ser cartas o solo numerar las filas
    .remedy = ponga un encabezado en cada columna, como `fila`, `carta` o `cantidad`; o ponga cada número de carta solo en una línea
numbers-may-be-counts = los números de la columna { $column } podrían ser cartas o indicar cuántas tiene
    .remedy = { numbers-may-be-rows.remedy }
column-headed = la columna `{ $heading }`
column-beside-cards = la columna junto a las cartas
column-may-be-cards = { $column } podría contener las cartas, y los números anteriores serían solo los de las filas
    .remedy = titule `carta` la columna de las cartas, y `fila` o `nota` las demás
column-marks-lacking = { $column } parece marcar las cartas que le faltan
    .remedy = marque en su lugar las que tiene, en una columna titulada `tengo`
column-marks-none = { $column } no marca ninguna carta como suya
    .remedy = escriba sí o no junto a cada carta
cell-is-no-tick = `{ $text }`, en { $column }, no es ni sí, ni no, ni una marca, ni una cantidad
    .remedy = { column-marks-none.remedy }
cross-beside-tick = junto a `{ $tick }`, `{ $cross }` podría significar sí o no en { $column }
    .remedy = { column-marks-none.remedy }
empty-count = una celda vacía en { $column } podría significar ninguna o una
    .remedy = escriba una cantidad junto a cada carta
cell-may-be-tick = `{ $text }`, en { $column }, quizá indique si tiene esta carta
    .remedy = si es así, titule la columna `tengo` y escriba en ella sí o no; si no, titúlela `nota` o elimínela
remove-rows-or-note = elimine las filas de las cartas que le faltan, o bien esa nota
columns-disagree = { $first } y { $second } marcan cartas distintas
    .remedy = conserve la que indica qué cartas tiene y elimine la otra
like-columns-disagree = dos columnas marcan cartas distintas
    .remedy = { columns-disagree.remedy }
game-needs-every-card = estas cartas pueden sustituir a las perdidas, pero el juego necesita las { $count }; para un juego más pequeño, elija filas de la lista
