### What does not count when someone types the names on a card. Spaces part the entries.

# Articles and joining words.
typed-fillers = y e con el la los las un una unos unas de a en
# What a word may end in and still be the same word.
typed-endings = o a os as s es

## How a spreadsheet spells dates

sheet-months = enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre
sheet-short-months = ene feb mar abr may jun jul ago sep oct nov dic
sheet-days = domingo lunes martes miércoles jueves viernes sábado
sheet-short-days = dom lun mar mié jue vie sáb
sheet-short-date = dd/mm/yyyy
sheet-language-id = 0A
