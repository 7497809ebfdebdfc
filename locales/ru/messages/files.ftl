### Files that cannot be written or replaced, and all else that the command says on stderr.

## Where a run may write

build-to-stdout = тираж может состоять из нескольких файлов, поэтому его нельзя направить в стандартный вывод
name-a-file = укажите файл
    .command = укажите файл с помощью -o
file-in-place-of-folder = не удаётся записать { $file }: этот тираж — папка с картинками, а это файл
    .remedy = укажите папку
    .remedy-command = укажите папку с помощью -o
extension-of-no-format = расширение { $file } не относится ни к одному из доступных форматов
    .remedy = укажите расширение .pdf, .svg, .png или .jpg либо задайте `format`
    .remedy-command = укажите расширение .pdf, .svg, .png или .jpg либо задайте --format
file-is-of-the-build = { $file } — один из файлов этого тиража
    .remedy = дайте каждому файлу своё имя
two-files-one-path = оба файла были бы записаны в { $file }
    .remedy = { file-is-of-the-build.remedy }

## Files that are there already

no-ordinary-file = это папка или не обычный файл
file-is-read-only = файл доступен только для чтения
file-is-a-source = из этого файла делается сама колода
choose-another-file-name = выберите другое имя
    .command = выберите другое имя с помощью -o
file-in-the-way = файл { $file } уже есть: в нём нет подписи deckpress, или его с тех пор изменили
    .remedy = выберите другое имя или вызовите `set_force`, чтобы заменить его
    .remedy-command = выберите другое имя с помощью -o или добавьте --force, чтобы заменить его
builds-would-mix =
    эти карты смешаются с картами другого тиража, от которого останется { $count } { $count ->
        [one] файл
        [few] файла
       *[many] файлов
    }, например { $file }
    .remedy = выберите другое место или вызовите `set_force`, чтобы заменить его целиком
    .remedy-command = выберите другое место с помощью -o или добавьте --force, чтобы заменить его целиком
stale-files-removed =
    { $count ->
        [one] удалён { $count } устаревший файл
        [few] удалены { $count } устаревших файла
       *[many] удалено { $count } устаревших файлов
    } прежнего тиража
earlier-files-kept =
    в той же папке { $count ->
        [one] остался ещё { $count } файл
        [few] осталось ещё { $count } файла
       *[many] осталось ещё { $count } файлов
    } прежнего тиража
earlier-files-set-aside = некоторые прежние файлы теперь лежат в { $folder }

## The command's own errors and warnings

wrong-kind-of-output = эта команда не умеет записывать файлы такого типа
    .remedy = укажите расширение { $endings }
json-shares-stdout =
    нельзя направить в стандартный вывод и { $what ->
        [box] коробку
       *[picture] картинку
    }, и JSON
    .remedy = укажите в -o имя файла либо уберите -o или --json
worksheet-shares-stdout = в стандартный вывод можно направить что-то одно: задания, ответы или JSON
    .remedy = укажите имена файлов в -o и --key или уберите --json
command-interrupted = команда прервана
    .remedy = недописанных файлов не осталось; запустите её ещё раз
start-words-from-english = чтобы начать такой файл с английского текста, уберите --lang
bom-without-csv = --bom не действует без --format csv

## The command's progress, and its closing lines

progress-so-far =
    { $things ->
        [pictures] картинки
       *[pages] страницы
    }: { $done }/{ $total }, осталось { $time }
still-working = идёт работа, { $seconds } с
wrote-build =
    { $files ->
        [1] Записан файл { $first }: { $contents }.
       *[other] Записаны файлы от { $first } до { $last } (всего { $files }): { $contents }.
    }
game-has-a-key = `deckpress rules` с тем же списком и `--teacher` даёт правила и ответы для вас.
wrote-cut-file = Записан файл { $file } для режущего плоттера.
wrote-worksheet-and-key = Записан файл { $file } и ответы к нему, { $key }.
wrote-file = Записан файл { $file }.
wrote-file-with-advice = { wrote-file } { $advice }
edit-the-spec = Отредактируйте его и запустите: deckpress build { $file }
edit-the-words = Отредактируйте его и укажите в описании как `translations`.
open-the-checklist = Откройте его в браузере, отметьте карты, которые у вас есть, и сохраните список.
checklist-can-be-a-page = Чтобы отмечать карты на экране, добавьте -o checklist.html
print-the-printer-test = Напечатайте его с двух сторон в масштабе 100 % и выполните четыре указанных шага.
open-the-play-page = Откройте его в любом браузере; интернет не нужен.
answer-key-is-at-the-end = Ответы — в конце, на отдельных страницах.
read-the-first-page = На первой странице сказано, что и как печатать.
boxes-in-the-file =
    В нём { $boxes ->
        [1] коробка
        [one] { $boxes } коробка, каждая
        [few] { $boxes } коробки, каждая
       *[many] { $boxes } коробок, каждая
    } { $parts ->
        [1] на
       *[other] из двух частей на
    } { $cards } { $cards ->
        [one] карту
        [few] карты
       *[many] карт
    }, внутри { $width }×{ $height }×{ $depth } мм.
print-the-box-on-card = Печатайте на плотной бумаге в масштабе 100 % (реальный размер), с одной стороны.
