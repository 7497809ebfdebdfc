### Geistesblitz and Barabashka.

## The objects

barabashka-ghost = привидение
    .gender = neuter
    .object = привидение
barabashka-chair = кресло
    .gender = neuter
    .object = кресло
barabashka-book = книга
    .gender = feminine
    .object = книгу
barabashka-bottle = бутылка
    .gender = feminine
    .object = бутылку
barabashka-mouse = мышь
    .gender = feminine
    .object = мышь
barabashka-duck = утка
    .gender = feminine
    .object = утку
barabashka-umbrella = зонт
    .gender = masculine
    .object = зонт
barabashka-fish = рыба
    .gender = feminine
    .object = рыбу
barabashka-teapot = чайник
    .gender = masculine
    .object = чайник
barabashka-bear = медведь
    .gender = masculine
    .object = медведя
barabashka-towel = полотенце
    .gender = neuter
    .object = полотенце
barabashka-brush = щётка
    .gender = feminine
    .object = щётку
barabashka-frog = лягушка
    .gender = feminine
    .object = лягушку
barabashka-bathtub = ванна
    .gender = feminine
    .object = ванну

## Their colours

barabashka-ending =
    { $gender ->
        [feminine] ая
        [neuter] ое
       *[masculine] ый
    }
barabashka-white = бел{ barabashka-ending }
barabashka-red = красн{ barabashka-ending }
barabashka-blue =
    { $gender ->
        [feminine] синяя
        [neuter] синее
       *[masculine] синий
    }
barabashka-green = зелён{ barabashka-ending }
barabashka-grey = сер{ barabashka-ending }
barabashka-yellow = жёлт{ barabashka-ending }
barabashka-purple = фиолетов{ barabashka-ending }
barabashka-orange = оранжев{ barabashka-ending }
barabashka-pink = розов{ barabashka-ending }
barabashka-brown = коричнев{ barabashka-ending }
barabashka-black = чёрн{ barabashka-ending }
barabashka-teal = бирюзов{ barabashka-ending }
barabashka-recolored = цвет { $number }

## Their patterns

barabashka-plain = без узора
    .with = без узора
barabashka-striped = в полоску
    .with = в полоску
barabashka-dotted = в горошек
    .with = в горошек
barabashka-checked = в клетку
    .with = в клетку
barabashka-zigzag = с зигзагами
    .with = с зигзагами
barabashka-starry = со звёздами
    .with = со звёздами
barabashka-ringed = с кольцами
    .with = с кольцами
barabashka-grid = в сетку
    .with = в сетку
barabashka-hearts = с сердечками
    .with = с сердечками
barabashka-crosses = с крестиками
    .with = с крестиками

## An object with its colour and pattern

barabashka-item = { $color } { $shape } { $pattern }
    .the = { $color } { $shape } { $pattern }

## Why an object is right or wrong

barabashka-grab = Хватай { $object }!
    .own = Хватай этот предмет: { $name }
barabashka-leave = Не хватай { $object }!
    .own = Не хватай этот предмет: { $name }.
barabashka-trap = Ловушка: не хватай { $object }!
    .own = Ловушка! Не этот предмет: { $name }
barabashka-exact = На карте есть { $item } — точно как на столе.
    .own = Один предмет на карте точно такой же, как на столе: { $name }.
barabashka-left = Остаётся только { $item }.
    .own = Остаётся только один предмет: { $name }.
barabashka-instead = Верный ответ — { $item }.
    .own = Верный ответ: { $name }.
barabashka-none-exact = Точного совпадения нет.
barabashka-other-exact = Точно совпадает другой предмет.
barabashka-all-others = Вычеркни все предметы, которые есть на карте.
barabashka-on-card = Этот предмет есть на карте.

## What players compare

barabashka-by-shape = форма
    .same = та же форма
    .cross = По форме вычеркни { $objects }.
    .own = По форме вычеркни: { $names }.
barabashka-by-color = цвет
    .same = тот же цвет
    .cross = По цвету вычеркни { $objects }.
    .own = По цвету вычеркни: { $names }.
    .shown = Цвет этого предмета есть на карте.
    .wrong = Этот предмет есть на карте, но он другого цвета.
barabashka-by-pattern = узор
    .same = тот же узор
    .cross = По узору вычеркни { $objects }.
    .own = По узору вычеркни: { $names }.
    .shown = Узор этого предмета есть на карте.
    .wrong = Этот предмет есть на карте, но с другим узором.
barabashka-by-letter = буква
    .same = та же буква
    .cross = По букве вычеркни { $objects }.
    .own = По букве вычеркни: { $names }.
    .shown = Буква этого предмета есть на карте.
    .wrong = Этот предмет есть на карте, но с другой буквой.
barabashka-by-word = слово
    .same = то же слово
    .all = все слова те же
    .cross = Вычеркни каждый предмет, чьё слово есть на карте.
    .shown = Одно из слов этого предмета есть на карте.
    .wrong = На карте только одно из слов этого предмета.
barabashka-by-sign = знак
    .same = тот же знак
    .all = все знаки те же
    .cross = Вычеркни каждый предмет, чей знак есть на карте.
    .shown = Один из знаков этого предмета есть на карте.
    .wrong = На карте только один из знаков этого предмета.
barabashka-or = { $first } или { $last }
barabashka-figure =
    .card = карта
    .table = стол
    .left = остаётся

## The page of rules

barabashka-rules = К каждой карте подходит ровно один из этих предметов. Схвати его раньше всех!
    .set-up = Поставь предметы в центр: подойдут игрушки или фигурки из бумаги. Перемешай карты и положи их рубашкой вверх.
    .turn = Открой карту. Все одновременно хватают по одному предмету. За верный получаешь карту, за неверный кладёшь одну выигранную под стопку. Верни предметы на место.
    .end = Карты кончились — побеждает тот, у кого их больше. Нет соперника? Ставь рекорд за 100 секунд.
    .try = Какой предмет надо схватить для этой карты? Подумай, а потом переверни лист вверх ногами.
barabashka-legend =
    .patterns = Узоры вместо цветов:
    .letters = Буквы обозначают цвета:
barabashka-rule-match = 1. Ищи точное совпадение
    .text = Есть на карте предмет точно как на столе ({ $same })? Тогда хватай его.
barabashka-rule-cross = 2. Совпадения нет? Вычёркивай
    .text = Если такого нет, мысленно вычеркни каждый предмет, у которого есть что-то общее с картой ({ $same }). Останется ровно один: хватай его.
barabashka-rule-only-match = Ищи точное совпадение
    .text = На каждой карте есть один предмет точно как на столе ({ $same }). Хватай его.
barabashka-rule-only-cross = Вычёркивай, пока не останется один
    .text = Мысленно вычеркни каждый предмет, у которого есть что-то общее с картой ({ $same }). Останется ровно один: хватай его.
barabashka-rule-missing = Найди, чего не хватает
    .text = На каждой карте есть все предметы, кроме одного. Хватай тот, которого нет.

## Reading what people type

barabashka-typed =
    .ghost = призрак, барабашка
    .chair = стул
    .mouse = мышка, мышонок
    .umbrella = зонтик
    .towel = полотенчико
    .brush = расчёска
    .frog = жаба, лягушонок
    .bathtub = ванночка
    .purple = сиреневый
    .plain = однотонный
    .striped = полосатый
    .dotted = в точку
    .checked = клетчатый
