### What is asked of a deck: previews, worksheets, lessons, boxes and checklists.

no-such-deck = `{ $name }` — не встроенная колода и не файл
or-give-a-spec = или укажите путь к описанию в формате TOML
cut-file-to-stdout = файл для резки нельзя вывести в stdout
    .remedy = укажите файл, например cut.svg
test-sheet-has-two-sides = у пробного листа две стороны
    .remedy = укажите long-edge или short-edge
small-text =
    часть текста { $subject ->
        [rules] в правилах
        [checklist] в списке для отметок
        [worksheet] на рабочем листе
        [answer-key] в ответах
       *[lesson] в материалах урока
    } набрана всего в { $points } пт, а мельче 6 пт читать трудно; возьмите бумагу побольше или названия покороче
no-cards-to-judge = судье не показали ни одной карты
    .remedy = назовите хотя бы одну
pile-too-deep = в стопке слишком много карт: предел — { $most }
    .remedy = раздайте стопки поменьше
too-many-puzzles-in-all = заданий во всех вариантах — { $puzzles }, а предел — { $most }
    .remedy = уменьшите число вариантов или заданий в каждом
checklist-too-long = карт в списке для отметок может быть от 1 до { $most }, а здесь их { $cards }
    .remedy = выберите карты списком или случайно
    .remedy-command = выберите карты с помощью --cards или --sample
    .remedy-form = выберите карты в разделе { FLAG("where") }

## A whole lesson

in-a-pack = в комплекте для урока
    .form = в материалах всего урока
or-automatic-decks = или auto — по колоде на каждых четырёх учеников
    .form = или оставьте поле пустым — будет по колоде на каждых четырёх учеников
margins-only-for-cards = ваши поля действуют только на листах с картами: на остальных страницах остаётся { $margin } мм
pack-too-large = листов с картами в этом комплекте — { $sheets }, а предел — { $most }
    .form = листов с картами в этом уроке — { $sheets }, а предел — { $most }
    .remedy = выберите 60 случайных карт или сделайте меньше экземпляров
    .remedy-command = уменьшите число карт с помощью --sample 60 или число колод с помощью --copies
    .remedy-form = выберите меньше карт в разделе { FLAG("where") } или уменьшите число в поле { FLAG("decks") }

## A box

on-a-box = для коробки
odd-thickness =
    `{ $text }` — слишком { $way ->
        [thin] мало
       *[thick] много
    } для толщины одной карты
    .remedy = укажите значение от { $least } до { $most } мм: высоту стопки, делённую на число карт
pupils-change-nothing = в этой игре карты одни и те же при любом числе учеников
    .remedy = не указывайте его или используйте `deckpress pack` для целого класса
fewer-cards-than-pupils = карточек только { $cards }, а учеников { $pupils }; выберите больше карточек
