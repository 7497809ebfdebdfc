### The rules and explanations of the set-like games.

## The page of rules

set-cards = Карты
    .count =
        { $count ->
            [one] В игре { $count } карта.
            [few] В игре { $count } карты.
           *[many] В игре { $count } карт.
        }
set-upright = Клади каждую карту маленьким треугольником вверх.
set-what = Что такое сет?
set-definition =
    .features = Три карты образуют сет, если каждый признак у всех трёх одинаковый или у всех трёх разный.
    .progression = Три карты образуют сет, если их можно выложить в ряд так, что ход от первой ко второй ведёт и от второй к третьей.
    .product = Три карты или больше образуют сет, если их ходы, сделанные подряд в каком-то порядке, возвращают всё на свои места.
    .quads = Четыре карты образуют сет, или квад, если каждый признак у всех одинаковый, у всех разный или делит их на две пары.
    .sum =
        { $size ->
            [one] { $size } карта
            [few] { $size } карты
           *[many] { $size } карт
        } образуют сет, если их ходы, сделанные подряд в любом порядке, возвращают всё на свои места.
set-features-method = Проверяй признаки по очереди. Если какой-то из них совпадает только у двух карт, это не сет.
set-every-pair = Для любых двух карт есть ровно одна, которая дополняет их до сета.
    .in-order = Для любых двух карт есть ровно одна, которая идёт следом и дополняет их до сета.
set-some-pairs = К некоторым парам третьей карты нет: тогда попробуй другую пару.
set-try = Какую карту положить следующей, чтобы получился сет?
set-deal =
    Перемешай и выложи { $deal ->
        [one] { $deal } карту
        [few] { $deal } карты
       *[many] { $deal } карт
    } лицом вверх. Остальные сложи стопкой лицом вниз.
set-deal-all = Перемешай и выложи все карты лицом вверх.
set-turn = Все ищут одновременно. Увидишь сет — крикни «Сет!», покажи его и забери карты. Ошибёшься — дай попробовать другим.
set-refill =
    После каждого сета добавляй карты, пока их не станет { $deal }. Если никто не находит сет, добавь ещё { $more ->
        [one] { $more } карту
        [few] { $more } карты
       *[many] { $more } карт
    }.
set-refill-always = После каждого сета добавляй карты, пока их не станет { $deal }. Среди них всегда есть сет, так что ищи дальше.
set-end = Когда выкладывать нечего и сетов на столе нет, побеждает тот, у кого больше карт.

## The referee's verdicts and reasons

set-yes = Это сет
set-no = Это не сет
set-completed = Последняя карта, № { $card }, дополняет сет
set-size =
    В сете { $size ->
        [one] { $size } карта
        [few] { $size } карты
       *[many] { $size } карт
    }.
set-size-at-least =
    В сете не меньше { $size ->
        [one] { $size } карты
        [few] { $size } карт
       *[many] { $size } карт
    }.
set-stuck = Следующей карты нет
    .progression = Этот ход отменяет сам себя: сделанный второй раз, он возвращает к первой карте.
    .product = Либо эти ходы уже отменяют друг друга, либо одна из этих карт нужна дважды.
    .sum = Одна из этих карт нужна дважды.
set-among =
    Среди них { $count ->
        [one] { $count } сет
        [few] { $count } сета
       *[many] { $count } сетов
    }
    .reason = Карты { $cards } образуют сет. { $reason }
set-none-among = Среди них нет сета
    .reason = Никакие { $size } из этих карт не образуют сет, в каком бы порядке они ни лежали.
set-no-order = Другой порядок тоже не подходит.
set-same-move = Дважды сделан один и тот же ход: { $first }.
set-other-move = Первый ход: { $first }. Второй ход другой: { $second }. { set-no-order }

## Set and Quads

feature-count =
    Они различаются по { $count ->
        [one] { $count } признаку
        [few] { $count } признакам
       *[many] { $count } признакам
    }:
feature =
    .count = количество
    .color = цвет
    .mark = значок
    .pattern = узор
    .shading = заливка
    .shape = форма
    .border = рамка
    .tilt = наклон
feature-mark =
    .cross = крест
    .moon = месяц
    .lightning = молния
split-same = все одинаковые
    .reason =
        { $count ->
            [one] У всех карт совпадает { $features }.
           *[other] У всех карт совпадают { $features }.
        }
split-different = все разные
    .reason =
        { $count ->
            [one] У всех карт различается { $features }.
           *[other] У всех карт различаются { $features }.
        }
split-pairs = две пары
    .reason =
        { $count ->
            [one] Карты делятся на две пары, и в каждой совпадает { $features }.
           *[other] Карты делятся на две пары, и в каждой совпадают { $features }.
        }
split-two-alike = совпали только две
    .reason =
        { $count ->
            [one] Только у двух карт совпадает { $features }.
           *[other] Только у двух карт совпадают { $features }.
        }
split-three-alike = совпали только три
    .reason =
        { $count ->
            [one] Только у трёх карт совпадает { $features }.
           *[other] Только у трёх карт совпадают { $features }.
        }

## The values of their features, as plain labels

value-red = красный
value-green = зелёный
value-purple = фиолетовый
value-blue = синий
value-yellow = жёлтый
value-orange = оранжевый
value-teal = бирюзовый
value-pink = розовый
value-brown = коричневый
value-grey = серый
value-white = белый
value-black = чёрный
value-solid = закрашенный
value-striped = полосатый
value-open = пустой
value-diamond = ромб
value-squiggle = волна
value-oval = овал
value-heart = сердце
value-star = звезда
value-circle = круг
value-square = квадрат
value-triangle = треугольник
value-unframed = безрамочный
value-framed = обрамлённый
value-dotted = пунктирный
value-level = горизонтальный
value-rising = восходящий
value-falling = нисходящий

## What a card shows, in captions and filters. A caption is parted at its commas.

shown-at = { $place }: { $shows }
shown-place =
    .top = вверху
    .top-right = вверху справа
    .right = справа
    .bottom-right = внизу справа
    .bottom = внизу
    .bottom-left = внизу слева
    .left = слева
    .top-left = вверху слева
    .middle = в центре

## ProSet

proset-shown = На каждой есть некоторые из шести точек, и у каждой точки своё место.
proset-definition = Три карты или больше образуют сет, если каждая точка встречается на них чётное число раз или не встречается вовсе.
proset-even = Каждая точка встречается чётное число раз, так что все разбиваются на пары.
proset-odd = Точка остаётся без пары: { $places }.
proset-place =
    .top-left = вверху слева
    .top-right = вверху справа
    .middle-left = посередине слева
    .middle-right = посередине справа
    .bottom-left = внизу слева
    .bottom-right = внизу справа
proset-dot = есть точка
proset-no-dot = нет точки
