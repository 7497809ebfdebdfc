### Sheets of cards: their layout, what shops need, and what to do with a build.

## The layout

paper-measurements = { $width }×{ $height } мм
card-does-not-fit-paper =
    карта { $width }×{ $height } { $has_bleed ->
        [0] мм
       *[other] мм с вылетом { $bleed } мм
    } не помещается на { $backs ->
        [fold] половине листа
       *[other] листе
    } { $paper } с полями { $margin } мм
    .remedy = уменьшите карты или поля, возьмите бумагу побольше или выберите { FLAG("per_card") }
scaled-off-the-page = при таком масштабе карты выходят за край страницы
    .remedy = увеличьте поля
off-the-paper =
    { $what ->
        [backs] рубашки
       *[cards] карты
    } выходят на { $distance } мм за { $edge ->
        [left] левый
        [top] верхний
        [right] правый
       *[bottom] нижний
    } край бумаги; уменьшите карты или возьмите бумагу побольше
in-the-margin =
    { $what ->
        [backs] рубашки
       *[cards] карты
    } подходят на { $distance } мм к { $edge ->
        [left] левому
        [top] верхнему
        [right] правому
       *[bottom] нижнему
    } краю бумаги, а поле там { $margin } мм; проверьте, печатает ли там ваш принтер, или уменьшите карты, или возьмите бумагу побольше
no-room-for-edge-marks = из-за полей некоторым меткам реза по краю не хватает места; выберите крестики или уменьшите поля
no-room-for-footer = ни на одном из полей нет места для подписи листа и контрольной линейки
footer-in-margin = подписи листа и контрольной линейке осталось место только на поле, где принтер может их обрезать
bleed-costs-sheets =
    из-за вылета нужно на { $cost } { $cost ->
        [one] лист
        [few] листа
       *[many] листов
    } больше: на листе помещается { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }, а не { $cards_without }, поэтому листов будет { $sheets }, а не { $sheets_without }

## Builds that are refused

nothing-left-to-print = не осталось карт для печати
    .remedy = проверьте файл имеющихся карт и список карт
    .remedy-command = проверьте файл в --owned и --cards
    .remedy-form = проверьте, какие карты вы выбрали и какие отметили как имеющиеся
nothing-to-box = не осталось карт, которые можно положить в коробку
    .remedy = { nothing-left-to-print.remedy }
    .remedy-command = { nothing-left-to-print.remedy-command }
    .remedy-form = { nothing-left-to-print.remedy-form }
too-many-pieces-to-count = в этих колодах столько карт, что их не сосчитать
    .form = { too-many-pieces-to-count }
    .remedy = выберите меньше карт: по списку или случайным образом
    .remedy-command = выберите меньше карт с помощью --cards или --sample
build-too-large =
    в этом тираже { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }, а можно не больше { $most }
    .remedy = возьмите 60 случайных карт или делайте тираж частями, например карты 1-1000000
    .remedy-command = выберите меньше карт с помощью --sample 60 или делайте тираж частями с помощью --cards 1-1000000
no-objects-for-tokens = в этой колоде нет предметов, которые надо хватать, поэтому нет и фигурок
    .remedy = уберите { KEY("tokens") }
    .remedy-form = снимите флажок { FLAG("tokens") }
sheets-have-one-side = эти листы печатаются только с одной стороны
    .remedy = задайте для `backs` значение long-edge или short-edge, смотря по какому краю вы переворачиваете стопку
    .remedy-command = добавьте --backs long-edge или --backs short-edge, смотря по какому краю вы переворачиваете стопку
    .remedy-form = в поле { KEY("backs") } выберите печать с двух сторон и край, по которому вы переворачиваете стопку
cmyk-needs-pdf = CMYK бывает только в PDF, а это файлы { $format }
    .remedy = создайте PDF или оставьте RGB

## Shops and Tabletop Simulator

too-many-for-shop =
    в этом тираже { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }, а для { $shop } можно не больше { $most }
    .remedy = возьмите 60 случайных карт или уменьшите число колод
    .remedy-command = выберите меньше карт с помощью --sample 60 или --cards либо уменьшите --copies
tabletop-needs-both-sides = колоде для Tabletop Simulator нужны и лицевые стороны, и рубашка
    .remedy = уберите { FLAG($key) }
    .remedy-form = в поле { KEY($key) } выберите обе стороны
nothing-to-cut = в колоде для Tabletop Simulator нечего резать
    .remedy = создайте файл для резки вместе с листами, которые будете печатать
tabletop-lacks-folder = Tabletop Simulator не найдёт картинки, пока в { KEY("tts_folder") } не указана их папка
may-not-suit-shop = эти файлы могут не подойти для { $shop }: в его готовых настройках { $demands }
    .form = эти файлы могут не подойти для { $shop }: там нужны другие настройки — { $demands }
preset-demand = `{ $key }` = { $value }
    .form = { KEY($key) }
size-unknown-to-shop = проверьте, делает ли { $shop } карты такого размера и формы; deckpress знает только об этих вертикальных форматах: { $sizes }
    .form = проверьте, делает ли { $shop } карты такого размера и формы
no-room-for-credit = на картах нет места для указания авторов эмодзи; добавьте его, если будете продавать или раздавать карты: { $credit }

## Options that have no effect

print-options-unused =
    { $count ->
        [1] настройка { $keys } не действует
       *[other] настройки { $keys } не действуют
    } { $when }
print-option-name = { KEY($key) }
two-print-options = { $first }, { $second }
with-one-card-to-a-page = при печати по карте на страницу
on-round-cards = на круглых картах
on-triangles = на треугольниках
on-single-cards-with-bleed = на страницах с одной картой и вылетом
in-files-of-format = в файлах { $format }
unless-cmyk = без значения cmyk для `color`
    .form = для PDF в RGB
unless-for-tabletop = без значения tts для `preset`
    .form = нигде, кроме файлов для Tabletop Simulator
unless-backs-are-printed = без значения для `backs`
    .form = при печати без рубашек
back-offsets-unused = сдвиг рубашек действует только на листах, которые печатаются с двух сторон
    .form = { back-offsets-unused }
back-art-not-printed = в описании есть `art` в [back], но рубашки печатаются, только если задано значение `backs`
    .command = в описании есть `art` в [back], но рубашки печатаются только с --backs
    .form = для рубашки есть картинка, но она будет напечатана, только если выбрать это в поле { KEY("backs") }

## What a build holds

cards-and-tokens =
    { $cards } { $cards ->
        [one] карта
        [few] карты
       *[many] карт
    }{ $tokens ->
        [0] { "" }
        [one] { " " }и { $tokens } фигурка
        [few] { " " }и { $tokens } фигурки
       *[many] { " " }и { $tokens } фигурок
    }
pieces-of-deck = { $pieces } из колоды { $letter }
pieces-in-copies =
    { $pieces } в { $copies } { $copies ->
        [one] экземпляре
       *[other] экземплярах
    }
pieces-for-tabletop = { $pieces } для Tabletop Simulator
pieces-one-to-a-page = { $pieces }, по одной на странице
pieces-on-sheets =
    { $pieces } на { $sheets } { $sheets ->
        [one] листе
       *[other] листах
    } { $paper }

## What to do with its files, in whole sentences

print-and-cut = { how-to-print-sheets } { how-to-cut-cards }
    .form = { print-and-cut }
print-and-trim = Печатайте в масштабе 100 % (реальный размер). { how-to-cut-cards }
    .form = { print-and-trim }
how-to-print-sheets =
    { $sides ->
       *[none] Печатайте в масштабе 100 % (реальный размер), с одной стороны.
        [fold] Печатайте в масштабе 100 % (реальный размер), с одной стороны. Сложите по пунктиру и склейте.
        [long-edge] Печатайте в масштабе 100 % (реальный размер), с двух сторон, с переворотом по длинному краю.
        [short-edge] Печатайте в масштабе 100 % (реальный размер), с двух сторон, с переворотом по короткому краю.
        [fronts] Печатайте в масштабе 100 % (реальный размер), с одной стороны. { $later }
        [backs-long-edge] Печатайте в масштабе 100 % (реальный размер) на уже готовых листах, перевернув их по длинному краю.
        [backs-short-edge] Печатайте в масштабе 100 % (реальный размер) на уже готовых листах, перевернув их по короткому краю.
    }
how-to-cut-cards =
    { $cut ->
       *[marks] Затем разрежьте по меткам.
        [circles] Затем вырежьте круги.
        [to-size] Затем обрежьте до { $width } × { $height } мм.
        [to-circle] Затем вырежьте круг диаметром { $width } мм.
    }
backs-come-later = Рубашки создайте отдельно, задав для `side` значение back.
    .command = Рубашки создайте отдельно, с --side back.
    .form = Для рубашек скачайте файл ещё раз, выбрав «Только рубашки».
upload-the-pdf = Загрузите файл в { $shop }. Перед заказом проверьте макет.
    .form = Загрузите PDF в { $shop }. Перед заказом проверьте макет.
upload-the-pictures = Загрузите лицевые стороны и рубашку в { $shop }. Перед заказом проверьте макет.
    .form = Распакуйте архив и загрузите лицевые стороны и рубашку в { $shop }. Перед заказом проверьте макет.
load-into-tabletop = Скопируйте deck.json в папку Saves/Saved Objects игры Tabletop Simulator и откройте его через Objects, Saved Objects.
    .form = Распакуйте архив. Скопируйте deck.json в папку Saves/Saved Objects игры Tabletop Simulator и откройте его через Objects, Saved Objects.

## What would be cheaper

one-saving = Экономнее: { $saving }.
two-savings = Экономнее: { $paper }, а { $ink }.
saves-sheets =
    с { $change } уйдёт { $fewer } { $fewer ->
        [one] лист
        [few] листа
       *[many] листов
    } вместо { $sheets }
saves-ink = с { $change } на рубашки уйдёт мало краски
print-option-set-to = `{ $key }` = { $value }
    .command = { FLAG($key) } { $value }
shop-makes-no-triangles = { $shop } не принимает треугольники
    .remedy = напечатайте их на листах, без { KEY("preset") }
answers-not-printed = ответы стоят на оборотах карт, а обороты не печатаются; если принтер печатает с одной стороны, задайте для { KEY("backs") } значение `fold`
    .form = ответы стоят на оборотах карт, а обороты не печатаются. Если ваш принтер печатает только с одной стороны, выберите для рубашек «С одной стороны, сложить и склеить»
