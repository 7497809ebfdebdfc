### Files that cannot be written or replaced, and all else that the command says on stderr.

## Where a run may write

build-to-stdout = una tirada puede tener varios archivos, así que no puede ir a la salida estándar
name-a-file = indique un archivo
    .command = indique un archivo con -o
file-in-place-of-folder = no se puede escribir { $file }: esta tirada es una carpeta de imágenes, y eso es un archivo
    .remedy = indique una carpeta
    .remedy-command = indique una carpeta con -o
extension-of-no-format = la extensión de { $file } no es la de ningún formato que se pueda escribir
    .remedy = termine el nombre en .pdf, .svg, .png o .jpg, o indique `format`
    .remedy-command = termine el nombre en .pdf, .svg, .png o .jpg, o indique --format
file-is-of-the-build = { $file } es uno de los archivos de esta tirada
    .remedy = dé a cada uno su propio nombre
two-files-one-path = los dos archivos se escribirían en { $file }
    .remedy = { file-is-of-the-build.remedy }

## Files that are there already

no-ordinary-file = es una carpeta, o no es un archivo normal
file-is-read-only = es de solo lectura
file-is-a-source = esta baraja se hace a partir de ese archivo
choose-another-file-name = elija otro nombre
    .command = elija otro nombre con -o
file-in-the-way = { $file } ya existe: no tiene la firma de deckpress, o se ha modificado después
    .remedy = elija otro nombre, o llame a `set_force` para reemplazarlo
    .remedy-command = elija otro nombre con -o, o añada --force para reemplazarlo
builds-would-mix =
    estas cartas se mezclarían con las de otra tirada, de la que { $count ->
        [one] quedaría { $count } archivo
       *[other] quedarían { $count } archivos
    }, como { $file }
    .remedy = escriba en otro lugar, o llame a `set_force` para reemplazarla entera
    .remedy-command = escriba en otro lugar con -o, o añada --force para reemplazarla entera
stale-files-removed =
    se { $count ->
        [one] ha borrado { $count } archivo antiguo
       *[other] han borrado { $count } archivos antiguos
    } de la tirada que esta reemplaza
earlier-files-kept =
    en la misma carpeta { $count ->
        [one] queda { $count } archivo
       *[other] quedan { $count } archivos
    } más de una tirada anterior
earlier-files-set-aside = algunos de los archivos anteriores están ahora en { $folder }

## The command's own errors and warnings

wrong-kind-of-output = este comando no puede escribir ese tipo de archivo
    .remedy = termine el nombre en { $endings }
json-shares-stdout =
    la { $what ->
        [box] caja
       *[picture] imagen
    } y el JSON no pueden ir a la vez a la salida estándar
    .remedy = dé a -o el nombre de un archivo, o quite -o o --json
worksheet-shares-stdout = de la ficha, las soluciones y el JSON, solo uno puede ir a la salida estándar
    .remedy = dé un nombre de archivo a -o y otro a --key, o quite --json
command-interrupted = el comando se ha interrumpido
    .remedy = ningún archivo ha quedado a medio escribir; ejecútelo de nuevo
start-words-from-english = para empezar un archivo así a partir del inglés, quite --lang
bom-without-csv = --bom no tiene efecto sin --format csv

## The command's progress, and its closing lines

progress-so-far =
    { $done }/{ $total } { $things ->
        [pictures] imágenes
       *[pages] páginas
    }, quedan { $time }
still-working = en curso, { $seconds } s
wrote-build =
    { $files ->
        [1] Se ha escrito { $first }: { $contents }.
       *[other] Se han escrito { $files } archivos, de { $first } a { $last }: { $contents }.
    }
game-has-a-key = `deckpress rules`, con la misma lista y `--teacher`, da las reglas y su solucionario.
wrote-cut-file = Se ha escrito { $file }, para una máquina de corte.
wrote-worksheet-and-key = Se ha escrito { $file }, y sus soluciones en { $key }.
wrote-file = Se ha escrito { $file }.
wrote-file-with-advice = { wrote-file } { $advice }
edit-the-spec = Edítelo y después ejecute: deckpress build { $file }
edit-the-words = Edítelo y después indíquelo como `translations` en una descripción.
open-the-checklist = Ábralo en un navegador, haga clic en las cartas que tenga y guarde la lista.
checklist-can-be-a-page = Si prefiere una página en la que hacer clic, añada -o checklist.html
print-the-printer-test = Imprímalo a doble cara al 100 % y siga sus cuatro pasos.
open-the-play-page = Ábralo en cualquier navegador; no necesita conexión.
answer-key-is-at-the-end = Las soluciones están al final, en páginas aparte.
read-the-first-page = Su primera página dice qué imprimir y cómo.
boxes-in-the-file =
    Contiene { $boxes ->
        [1] una caja
       *[other] { $boxes } cajas, cada una
    } { $parts ->
        [1] para
       *[other] en dos piezas para
    } { $cards } { $cards ->
        [one] carta
       *[other] cartas
    }, de { $width }×{ $height }×{ $depth } mm por dentro.
print-the-box-on-card = Imprímalo en cartulina al 100 % (tamaño real), a una cara.
