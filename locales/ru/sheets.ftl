### The sheets of cards, the checklist and the printer test.

decimal-separator = { "," }

## The footer of a sheet of cards

sheets-number = лист { $number } из { $all }
sheets-bar = масштаб 100 %: отрезок = { $length } мм
sheets-length = { $length } мм

## What a PDF is called in its reader's window

sheets-title-rules = { $title }: правила
sheets-title-worksheet = { $title }: рабочий лист
sheets-title-answer-key = { $title }: ответы
sheets-title-lesson = { $title }: урок
sheets-title-checklist = { $title }: список карт

## The checklist

sheets-checklist-advice =
    Отметьте карты, которые у вас есть. Затем впишите их номера в текстовый файл и передайте его команде
    deckpress build через --owned.

## The printer test

sheets-test = Тест принтера
sheets-test-front = Тест принтера: лицевая сторона
sheets-test-back = Тест принтера: оборот
sheets-test-print =
    1. Напечатайте этот лист на бумаге { $paper } в масштабе 100 % (реальный размер), с двух сторон, с переворотом по { $edge ->
        [short] короткому
       *[long] длинному
    } краю — так же, как будете печатать карты.
sheets-test-measure =
    2. Измерьте обе линейки. В каждой должно быть { $length } мм. Если это не так, введите измерения на
    веб-странице. Для командной строки разделите { $length } на измеренную длину и укажите результат в
    --scale-x для горизонтальной линейки или в --scale-y для вертикальной: { $examples }.
sheets-test-example = { $percent } % для { $measured } мм
sheets-test-examples = { $first }; { $next }
sheets-test-hold =
    3. Держите лист этой стороной к себе, заголовком вверх, и посмотрите на просвет. Будут видны две длинные
    линии с лицевой стороны.
sheets-test-read =
    4. Посмотрите, где они пересекают две шкалы, и введите показания со знаком на веб-странице. В командной
    строке напишите, например, --back-offset-x 1.5mm --back-offset-y -0.5mm. Для проверки напечатайте лист
    ещё раз с поправками: обе шкалы должны показать 0.
sheets-test-top-scale = верхняя шкала (x), мм
sheets-test-side-scale = боковая шкала (y), мм
