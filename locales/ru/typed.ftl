### What does not count when someone types the names on a card. Spaces part the entries.

# Articles and joining words.
typed-fillers = и с со в
# What a word may end in and still be the same word.
typed-endings = а я у ю ы и е о ь ью ый ий ой ая яя ое ее ые ие ую юю ого его ому ему ым им ых их ыми ими ом ем ей ов ами ями

## How a spreadsheet spells dates

sheet-months = Январь Февраль Март Апрель Май Июнь Июль Август Сентябрь Октябрь Ноябрь Декабрь
sheet-short-months = янв фев мар апр май июн июл авг сен окт ноя дек
sheet-days = воскресенье понедельник вторник среда четверг пятница суббота
sheet-short-days = Вс Пн Вт Ср Чт Пт Сб
sheet-short-date = dd.mm.yyyy
sheet-language-id = 19
