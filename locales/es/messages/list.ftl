### A user's list.

## Words and pictures

symbol-shows-nothing = este símbolo no muestra nada
    .form = una de sus palabras solo tiene caracteres invisibles
    .remedy = { symbol-is-empty.remedy }
symbol-too-long = este texto es demasiado largo o contiene un carácter de control
    .form = el texto que empieza por `{ $start }` es demasiado largo para una carta o contiene un carácter invisible
    .remedy = déjelo en { $most } caracteres imprimibles como máximo
    .remedy-form = escríbalo de nuevo, con { $most } caracteres como máximo
tab-in-symbols-file-name = el nombre de este archivo contiene un tabulador o un salto de línea
    .remedy = { backslash-in-path.remedy }
wrong-number-of-forms = este símbolo tiene { $count } variantes
    .form = una línea tiene { $count } palabras o imágenes, y todas serían un solo símbolo
    .remedy = dele de 1 a { $most }; en una lista de palabras, cada símbolo tiene su propia fila
    .remedy-form = ponga cada símbolo en su propia línea; en una línea caben hasta { $most } cosas que se emparejan
too-many-symbols = hay más símbolos que el límite de { $most }
    .remedy = deje solo los que quiera en las cartas

## Symbols that clash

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

unknown-kind-of-word-list = { $file } no es un tipo de lista que se pueda leer
    .remedy = guárdela como .txt, .csv, .tsv o .xlsx
    .remedy-form = guárdela como .xlsx, .csv o .txt y abra ese archivo, o copie las palabras y péguelas en esta página
formula-fails-in-word-list = una fórmula de esta fila da el error { $text }
    .remedy = corrija la fórmula, o vacíe su celda
    .remedy-form = corrija la fórmula en su hoja de cálculo o vacíe su celda, y vuelva a abrir la lista
open-quote-in-word-list = unas comillas de esta fila no se cierran
    .remedy = ciérrelas o quítelas
    .remedy-form = ciérrelas o quítelas en el archivo, y vuelva a abrir la lista
one-sheet-of-words-read = { $file }: solo se lee la hoja `{ $sheet }`; para usar otra, póngala la primera
cells-may-be-respelt = { $file }: las fechas y los números con formato pueden imprimirse de otro modo que en la hoja de cálculo: { $cells }; para conservar cómo se escriben, ponga ' delante en su celda
