### The web page's tab Play.

leave-play = Пока выйти из игры
which-game = Игра
play-modes = Режим игры
whole-game = Вся партия
drill = Тренировка: 100 секунд
find-all = Найди все сеты
keeps-its-deck = Эта игра идёт той колодой, с которой началась.
takes-new-cards = «Новая игра» возьмёт выбранные карты.
find-a-set = Найди сет и выбери его карты.
set-taken = Сет! Ищи следующий.
was-stuck = На столе не было сета, поэтому судья выложил ещё карты.
hinted =
    { $count ->
        [1] В один из сетов входит карта { $letters }.
       *[other] В один из сетов входят карты { $letters }.
    }
whose-set = Сет! Кто его нашёл? Нажми на команду или на клавишу с её номером.
whose-card = Верно! Кто был первым? Нажми на команду или на клавишу с её номером.
whose-slip = Нет. Какая команда отдаёт карту?

## How to play

how-to-play = Правила
example-set = Например, это сет:
example-miss = А это не сет:
example-card = Например:
all-rules = Все правила
