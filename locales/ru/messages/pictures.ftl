### Users' pictures and fonts.

## Any picture

picture-draws-nothing = в файле { $file } ничего не видно
    .remedy = проверьте, тот ли это файл
unknown-emoji = эмодзи с названием `{ $text }` нет
    .remedy = вставьте сам эмодзи или напишите его английское название, например ":red apple:"
    .remedy-form = вставьте сам эмодзи, например 🍎
pictures-coarse = { $count ->
        [one] { $count } картинка получится нечёткой
        [few] { $count } картинки получатся нечёткими
       *[many] { $count } картинок получатся нечёткими
    }: разрешение ниже { $dpi } т/дюйм ({ $files }); возьмите файлы, где больше пикселей, или SVG

## Photos

picture-format-not-read = файл { $file } сохранён в формате { $format }, который deckpress не читает
    .remedy = { $format ->
        [HEIC] сохраните картинку как JPEG: на Mac откройте её в «Просмотре» и выберите «Экспортировать», а в Windows откройте в «Фотографиях» и выберите «Сохранить как». iPhone снимает в JPEG, если выбрать Настройки > Камера > Форматы > Наиболее совместимый
       *[other] сохраните картинку как JPEG или PNG: на Mac откройте её в «Просмотре» и выберите «Экспортировать», а в Windows откройте в Paint и выберите «Сохранить как»
    }
picture-unreadable = не удаётся прочитать { $file } как картинку: { $detail }
    .form = не удаётся прочитать { $file } как картинку
    .remedy = откройте файл в программе, которая его показывает, и сохраните как JPEG или PNG
picture-too-large = размер картинки { $file } в пикселях — { $size }, а это больше предела в { $limit } Мп
    .remedy = сохраните уменьшенную копию; для карты вполне хватит 3000 пикселей в ширину
picture-cut-short = файл { $file } обрывается посреди картинки
    .remedy = скопируйте или скачайте его ещё раз

## SVG files

svg-unreadable = не удаётся прочитать { $file } как SVG: { $detail }
    .form = не удаётся прочитать { $file } как SVG
    .remedy = сохраните картинку заново как простой несжатый SVG или как PNG
svg-too-large = файл { $file } больше предела в { $limit } МБ
    .remedy = { svg-simplify }
svg-too-many-styles = в файле { $file } слишком много правил стиля для такого числа фигур
    .remedy = сохраните рисунок со стилями в виде атрибутов или как PNG
    .remedy-form = { svg-save-as-png }
svg-embedded-too-deep = картинки вложены друг в друга слишком глубоко
    .remedy = сохраните рисунок как PNG
svg-picture-unreadable = не удаётся прочитать картинку внутри { $file }
    .remedy = { svg-save-as-png }
svg-picture-inside = дело в картинке, которая вставлена в { $file }
svg-letter-missing = в шрифте для рисунков нет знака `{ $letter }`
    .remedy = { svg-outline-text }
    .remedy-form = { svg-save-as-png }
svg-cannot-draw = не удаётся нарисовать следующее: { $what }
    .form = часть этого рисунка невозможно напечатать
    .remedy = { $remedy }
    .remedy-form = { svg-save-as-png }

## The $what of svg-cannot-draw

svg-code = { $code }
svg-property = { $what } ({ $name }: { $value })
svg-outside-link = объект `{ $link }`, которого нет в этом файле
svg-deep-groups = группы с глубиной вложения больше { $most } или клон, который содержит сам себя
svg-many-clones = столько клонов или фильтров (предел — { $megabytes } МБ со всеми копиями, а шагов у фильтров — не больше { $steps })
svg-many-dashes = линия, в которой штрихов больше { $most }
svg-broken-path = контур с повреждёнными данными
svg-this-paint = этот цвет
svg-this-clip = эта обрезка
svg-this-filter = этот фильтр
svg-this-stroke = такая обводка
svg-this-noise = столько шума
svg-this-transform = это преобразование

## Its $remedy

svg-save-as-png = сохраните картинку как PNG
svg-remove-it = удалите этот элемент или сохраните картинку как PNG
svg-simplify = упростите рисунок или сохраните его как PNG
svg-save-again = сохраните файл заново в графическом редакторе
svg-embed-it = встройте его: другие файлы и адреса не читаются
svg-ungroup = разгруппируйте рисунок и отсоедините клоны
svg-outline-text = переведите текст в контуры (Inkscape: Контур > Оконтурить объект)
svg-outline-stroke = переведите её в контур (Inkscape: Контур > Оконтурить обводку)
svg-use-plain-styles = запишите простые стили в самом файле
svg-use-srgb = возьмите цвет sRGB, например #336699
svg-use-clip-path = обрежьте с помощью <clipPath> из того же файла
svg-use-less-noise = укажите не больше { $most }: разницы всё равно не будет видно
svg-use-no-units = запишите его, как принято в SVG, без единиц измерения
svg-use-longer-dashes = сделайте штрихи длиннее

## Fonts

not-a-font = { $file } — не шрифт
    .remedy = укажите файл .ttf, .otf или .ttc
    .remedy-form = выберите файл .ttf, .otf или .ttc
too-many-fonts = шрифтов больше, чем допустимые { $most }
    .remedy = оставьте только те, что нужны колоде
font-lacks-letter = ни в одном из доступных шрифтов нет знака `{ $letter }` ({ $code })
    .remedy = установите шрифт, где он есть, или укажите его файл в начале описания, например font = "Шрифт.ttf"
    .remedy-form = выберите в поле { KEY("font") } файл шрифта, где он есть
