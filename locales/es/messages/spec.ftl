### Mistakes in a spec, and in the value of a flag.

## Values

unknown-value = `{ $text }` no es un valor conocido
not-a-switch = `{ $text }` no es ni true ni false
    .remedy = escriba true o false
not-a-whole-number = `{ $text }` no es un número entero
    .remedy = escriba un número entero, como 60
whole-number-outside-limits = `{ $text }` no es un número entero dentro de los límites
    .remedy = use un número entero de { $least } a { $most }
shape-number-outside-limits = { $value } no está entre { $least } y { $most }
    .remedy = escriba un número de ese intervalo, como en { $example }
    .remedy-form = escriba un número de ese intervalo
scale-outside-limits = `{ $text }` no es una escala dentro de los límites
    .remedy = use un porcentaje del { $least } % al { $most } %; `deckpress calibrate` permite medirlo
    .remedy-form = use un porcentaje del { $least } % al { $most } %; la pestaña `Prueba de impresora` permite medirlo
text-not-one-line = este texto es demasiado largo o contiene un carácter de control
    .remedy = déjelo en una sola línea de { $most } caracteres como máximo
backslash-in-path = entre comillas dobles, una barra invertida y la letra que la sigue forman un solo carácter: aquí { $character ->
        [tab] `\t` es un tabulador
       *[other] es invisible
    }
    .remedy = escriba / en lugar de cada barra invertida
not-an-address = `{ $text }` no es ni la ruta completa de una carpeta ni una dirección web
    .remedy = escriba, por ejemplo, C:/Juegos/cartas, /home/yo/cartas o https://example.org/cartas
not-a-copys-letter = `{ $text }` no es la letra de una baraja
    .remedy = escriba la letra que llevan sus cartas (de la A a la Z, luego AA, AB, etc.), o all
    .remedy-command = { not-a-copys-letter.remedy }; --copies indica cuántas barajas hay
    .remedy-form = escriba la letra que llevan sus cartas (de la A a la Z, luego AA, AB, etc.) o deje el campo vacío
no-such-copy = no hay ninguna baraja { $letter }: las { $copies } copias van de la A a la { $last }
    .remedy = elija una de ellas o haga { $needed } copias
    .remedy-command = elija una de ellas o indique --copies { $needed }

## Lengths and sizes

not-a-length = `{ $text }` no es una longitud
    .remedy = escriba un número con mm, cm, in o pt, como 5mm
length-outside-limits = `{ $text }` está fuera de los límites
    .remedy = use un valor entre { $least } mm y { $most } mm
no-unit = a `{ $text }` le falta la unidad
    .remedy = añada mm, cm, in o pt, como en { $examples }
not-a-size = `{ $text }` no es un tamaño
    .remedy = { $names }; o dos lados con su unidad, como 63x88mm
    .remedy-form = elija un tamaño de la lista o escriba dos lados con su unidad, como 63x88mm
size-in-pixels = `{ $text }` está en píxeles, que no tienen tamaño en el papel
    .remedy = indique el tamaño en mm, cm o in
size-at-dpi = a { $dpi } ppp son "{ $size }"

## Keys and tables

unknown-key = clave desconocida `{ $key }`
uncomment-table = quite también el # que hay delante de { $header }, más arriba
move-under-table = ponga esta línea debajo de [{ $table }]
other-games-table = [{ $table }] no se aplica a { $game }
    .remedy = quite la tabla o escriba game = "{ $table }"
cards-not-text = `{ $text }` no es ni el número de una carta ni un texto entre comillas
    .remedy = escriba los números y los intervalos entre comillas, como en cards = "1-9, 14"
where-not-text = `{ $text }` no es un texto entre comillas
    .remedy = escriba, por ejemplo, where = "color=red,green", o una lista de textos así entre corchetes

## A value of the wrong type

expected-number = aquí va un número, no `{ $written }`
    .form = `{ $typed }` no es un número
    .remedy = escriba solo cifras, sin comillas ni unidad, como 1.5
    .remedy-form = escriba solo cifras, como 1,5
expected-whole-number = aquí va un número entero, no `{ $written }`
    .form = `{ $typed }` no es un número entero
    .remedy = escriba solo cifras, sin comillas
    .remedy-form = escriba solo cifras
expected-switch = aquí va true o false, no `{ $written }`
    .remedy = escríbalo sin comillas
expected-list = aquí va una lista, no `{ $written }`
    .remedy = ponga los valores entre corchetes, como en ["a", "b"]
expected-text = aquí va un texto entre comillas, no `{ $written }`
    .remedy = ponga el valor entre comillas rectas
expected-table = aquí va una tabla, no `{ $written }`
    .remedy = escriba el nombre entre corchetes en una línea aparte, con sus claves debajo

## TOML's syntax

toml-key-needs-quotes = una clave con tilde o con un signo necesita comillas
    .remedy = ponga la clave entre comillas rectas, como en "limón" = "yellow"
toml-key-without-value = tras la primera palabra de esta línea debe ir un =
    .remedy = escriba clave = valor, y ponga entre comillas rectas una clave de varias palabras; una nota empieza por #
toml-open-quote = a este texto le faltan las comillas de cierre
    .remedy = termínelo con comillas rectas: { $quote }
toml-key-twice = esta clave ya aparece más arriba
toml-value-needs-quotes = este valor debe ir entre comillas rectas
toml-backslash = entre comillas dobles, una barra invertida no puede ir delante de estos caracteres
toml-no-comma = aquí falta una coma
toml-more-after-value = la línea debería terminar aquí
toml-open-bracket = hay un corchete o una llave sin cerrar
toml-unreadable = esta parte no se puede leer ({ $detail })
    .form = esta parte del texto de la baraja no se puede leer
toml-rules = escriba clave = valor, cada clave una sola vez, con el texto entre comillas rectas (paper = "a4") y / en las rutas
    .command = { toml-rules }; `deckpress new set` escribe un ejemplo

## Reading a file, and stopping a build

file-over-limit = { $file } supera el límite de { $limit } MB
    .remedy = compruebe que es el archivo correcto o reduzca su tamaño
not-utf-8 = este archivo no es texto en UTF-8: tiene otra codificación
    .remedy = guárdelo de nuevo como UTF-8; en una hoja de cálculo, elija CSV UTF-8
build-interrupted = la creación se ha interrumpido
    .remedy = los archivos anteriores siguen como estaban; vuelva a iniciarla
not-a-path = esto no es el nombre de un archivo
    .remedy = escríbalo entre comillas, como font = "MiFuente.ttf", o varios como font = ["Una.ttf", "Otra.ttf"]
