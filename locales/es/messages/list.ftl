### A user's list.

## Words and pictures

symbol-shows-nothing = este símbolo no muestra nada
    .form = una de sus palabras solo tiene caracteres invisibles
    .remedy = indique una palabra o una imagen, o quítelo
symbol-too-long = este texto es demasiado largo o contiene un carácter de control
    .form = el texto que empieza por `{ $start }` es demasiado largo para una carta o contiene un carácter invisible
    .remedy = déjelo en { $most } caracteres imprimibles como máximo
    .remedy-form = escríbalo de nuevo, con { $most } caracteres como máximo
tab-in-symbols-file-name = el nombre de este archivo contiene un tabulador o un salto de línea
    .remedy = escriba la ruta con / o entre comillas simples
wrong-number-of-forms = este símbolo tiene { $count } variantes
    .form = una línea tiene { $count } palabras o imágenes, y todas serían un solo símbolo
    .remedy = dele de 1 a { $most }; en una lista de palabras, cada símbolo tiene su propia fila
    .remedy-form = ponga cada símbolo en su propia línea; en una línea caben hasta { $most } cosas que se emparejan
too-many-symbols = hay más símbolos que el límite de { $most }
    .remedy = deje solo los que quiera en las cartas

## Rows that are left out, or doubtful

rows-left-out =
    { $count ->
        [one] se omite { $count } fila
       *[other] se omiten { $count } filas
    }: { $rows }
row-left-out =
    la fila { $row }{ $cells ->
        [0] { "" }
       *[other] { " " }({ $texts })
    } { $why }
row-is-empty = no tiene nada en las columnas elegidas
row-repeats-form = repite `{ $text }` de la fila { $row }
row-repeats-value = tiene `{ $text }`, que equivale a `{ $theirs }` de la fila { $row }
row-repeats-name = tiene el nombre `{ $text }`, igual que la fila { $row }
row-is-crossed = podría confundirse con la fila { $row }, pues la fila { $link } tiene la pregunta de una y la respuesta de la otra
rows-lack-answers =
    { $count ->
        [one] la fila { $rows } tiene una celda vacía, así que la otra es
       *[other] las filas { $rows } tienen una celda vacía, así que la otra es
    } a la vez pregunta y respuesta
row-with-texts = fila { $row } ({ $texts })
sums-are-false =
    { $count ->
        [one] una operación parece incorrecta
       *[other] { $count } operaciones parecen incorrectas
    }: { $rows }
too-few-rows = este juego necesita { $least } filas, y la lista tiene { $count }
    .remedy = dé más, cada una en su propia línea o archivo
    .remedy-form = añada o marque más filas
too-many-rows = la lista tiene { $count } filas, y en este juego caben { $most } como máximo
    .remedy = elija algunas, por ejemplo con rows = "{ $example }"
    .remedy-command = elija algunas con --rows { $example }, o con rows = "{ $example }" en una descripción
    .remedy-form = marque { $most } filas como máximo en la tabla
more-rows-at-fault =
    { $count ->
        [one] la fila { $rows } también tiene
       *[other] las filas { $rows } también tienen
    } un error
symbols-sound-alike = `{ $first }` y `{ $second }` son símbolos distintos, pero los jugadores llamarían «{ $name }» a los dos; quite uno, o hágalos variantes de un solo símbolo
    .form = `{ $first }` y `{ $second }` son símbolos distintos, pero los jugadores llamarían `{ $name }` a los dos; quite uno, o dele otro nombre

## Symbols that a spec holds

two-sources-of-symbols = tanto `{ $first }` como `{ $second }` dan los símbolos
    .remedy = deje solo uno; una lista puede nombrar imágenes además de palabras
symbol-not-text = un símbolo es un texto entre comillas, o una lista de tales variantes
    .remedy = escríbalo como en symbols = ["casa", "1,5", ["3×4", "12"]]
unknown-key-of-symbol = un símbolo no tiene la clave `{ $key }`
symbol-lacks-picture-or-name = un símbolo entre llaves tiene `picture` y `name`, los dos entre comillas
    .remedy = escríbalo como en { "{" } picture = "ana.jpg", name = "Ana" { "}" }
symbol-is-no-picture = `{ $text }` no es una imagen
    .remedy = indique como `picture` un emoji o un archivo de imagen; una palabra no necesita llaves ni nombre

## A folder of pictures

cannot-read-folder = no se puede leer la carpeta { $folder }: { $reason }
    .remedy = { cannot-read.remedy }
    .remedy-form = añada de nuevo la carpeta
folder-has-no-pictures = { $folder } no contiene ningún archivo SVG, PNG, JPEG, WebP, GIF ni BMP
    .remedy = guarde ahí las imágenes, en uno de estos formatos
    .remedy-form = añada imágenes en uno de estos formatos
inner-folders-passed-over = las imágenes de las subcarpetas de { $folder } no están en ninguna carta ({ $names }); para usarlas, muévalas a esa misma carpeta
other-formats-passed-over = algunos archivos de { $folder } tienen un formato que deckpress no puede leer, y no están en ninguna carta ({ $names }); para usarlos, guárdelos como JPEG o PNG

## A word list

list-read =
    { $count ->
        [one] Se ha leído { $count } fila
       *[other] Se han leído { $count } filas
    } de { $from }{ $column_count ->
        [1] { "" }
       *[other] , en las columnas { $columns }
    }{ $passed_count ->
        [0] { "" }
       *[other] , sin { $passed }
    }; la primera es { $first }.
list-in-sheet = la hoja `{ $sheet }` de { $file }
unknown-kind-of-word-list = { $file } no es un tipo de lista que se pueda leer
    .remedy = guárdela como .xlsx, .xls, .ods, .csv, .tsv o .txt; copie la tabla de un documento en uno de esos archivos
    .remedy-form = guárdela como .xlsx, .csv o .txt y abra ese archivo, o copie las palabras y péguelas en esta página
formula-fails-in-word-list = la fórmula de la celda { $cell } da el error { $text }
    .remedy = corrija la fórmula, o vacíe su celda
    .remedy-form = escriba lo que debe mostrar la carta, o corrija la fórmula en su hoja de cálculo y vuelva a abrir la lista
formula-has-no-result = el archivo no contiene el resultado de la fórmula de la celda { $cell }
    .remedy = ábralo en un programa de hojas de cálculo y guárdelo de nuevo
open-quote-in-word-list = unas comillas de esta fila no se cierran
    .remedy = ciérrelas o quítelas
    .remedy-form = ciérrelas o quítelas en el archivo, y vuelva a abrir la lista
one-sheet-of-words-read = { $file }: solo se lee la hoja `{ $sheet }`; para leer otra ({ $others }), indique { FLAG("sheet") }
    .form = { $file }: solo se lee la hoja `{ $sheet }`, y no { $others }
cells-may-be-respelt = { $file }: algunas fechas o números pueden imprimirse de otro modo que en su hoja de cálculo ({ $cells }); para conservar cómo se escriben, ponga ' delante en su celda
list-too-wide = la lista tiene más de { $most } columnas
    .remedy = ponga cada palabra, o cada pregunta con su respuesta, en su propia fila

## What only the user can know about a list

heading-in-doubt = la primera fila, { $line }, puede ser un encabezado o puede ir en las cartas
    .remedy = indíquelo con heading = true o heading = false
    .remedy-command = indíquelo con --heading=true o --heading=false, o con `heading` en una descripción
    .remedy-form = indíquelo encima de la tabla
separator-in-doubt = en { $line }, el signo `{ $sign }` puede separar dos columnas o ser parte del texto
    .remedy = indíquelo con separator = "{ $sign }" o separator = "none"
    .remedy-command = indíquelo con --separator "{ $sign }" o --separator none, o con `separator` en una descripción
    .remedy-form = indíquelo encima de la tabla
columns-in-doubt = no todas las columnas de esta lista parecen destinadas a las cartas: tiene { $found }
    .remedy = nombre las que sí, con la pregunta primero, como en columns = [{ $example }]
    .remedy-command = nombre las que sí, con la pregunta primero, como en --columns { $example }, o columns = [{ $example }] en una descripción
    .remedy-form = marque las que sí
column-with-text = la columna { $column } ({ $text })
counter-in-doubt = la columna { $column } puede ser solo la numeración de las filas o puede ir en las cartas: la lista tiene { $found }
    .remedy = indíquelo con columns = [{ $others }] o columns = [{ $all }]
    .remedy-command = indíquelo con --columns { $others } o --columns { $all }, o con `columns` en una descripción
    .remedy-form = marque las columnas que van en las cartas

## How to read a list

game-takes-no-list = el juego `{ $game }` no se hace a partir de una lista
    .remedy = omita esto, o elija un juego que sí, como dobble
option-needs-a-list = esto se refiere a una lista propia, y la baraja no tiene ninguna
    .remedy = indique una como `list`, u omita esto
    .remedy-command = indique una con --list, u omita esto
    .remedy-form = añada una lista, o quite este ajuste
option-needs-a-file = esto se refiere a una lista en un archivo, y las filas de la baraja no están en ninguno
    .remedy = omítalo
no-such-separator = ninguna línea de la lista contiene `{ $name }`
    .remedy = indique el signo mismo, como `-`, o bien `tab`, `space` o `none`
text-has-no-sheets = { $file } es texto, y no tiene hojas
    .remedy = no indique ninguna hoja
no-such-sheet = el libro no muestra ninguna hoja `{ $name }`
no-such-column = la lista no tiene la columna `{ $name }`: tiene { $found }
    .remedy = nombre cada una por su número o su encabezado; las columnas ocultas no se leen
not-a-list-of-rows = `{ $text }` no es una lista de filas
    .remedy = escriba sus números, como en 1-30 o 1-9,14
no-such-row = no hay fila { $row }: la lista tiene { $count }
    .remedy = cuente desde la primera fila bajo el encabezado
