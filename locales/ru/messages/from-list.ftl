### The games from a list of questions and answers.

row-could-strand-cards = имеет общую карту со строкой { $row }, из-за чего две карты могут остаться без пары
row-gives-another-answer = содержит тот же вопрос, что и строка { $row }, но с другим ответом
too-few-answers-for-bingo =
    для карты { $size }×{ $size } требуется { $squares } { $squares ->
        [one] ответ
        [few] ответа
       *[many] ответов
    } без повторов, а в списке их { $answers }
    .remedy = добавьте строки с другими ответами или уменьшите { KEY("size") }, если значение больше 3
    .remedy-form = добавьте строки с другими ответами или выберите меньше клеток
too-few-rows-to-join = для этого рабочего листа нужны две разные строки
    .remedy = добавьте строки
too-few-cards-for-a-screen = выбранных карт слишком мало для игры
    .remedy = выберите больше карт
referee-takes-so-many =
    в этой игре судья проверяет за раз { $count ->
        [1] одну карту
        [one] { $count } карту
        [few] { $count } карты
       *[many] { $count } карт
    }
    .remedy = назовите ровно столько
decoys-match = эти обманки пропущены, так как повторяют вопрос, ответ или другую обманку: { $decoys }
decoys-are-spare =
    у фигуры { $sides } { $sides ->
        [one] внешняя сторона
        [few] внешние стороны
       *[many] внешних сторон
    }, поэтому эти обманки пропущены: { $decoys }
