### What does not count when someone types the names on a card. Spaces part the entries.

# Articles and joining words.
typed-fillers = et avec à le la les l un une des de du en
# What a word may end in and still be the same word.
typed-endings = e s es x

## How a spreadsheet spells dates

sheet-months = janvier février mars avril mai juin juillet août septembre octobre novembre décembre
sheet-short-months = janv févr mars avr mai juin juil août sept oct nov déc
sheet-days = dimanche lundi mardi mercredi jeudi vendredi samedi
sheet-short-days = dim lun mar mer jeu ven sam
sheet-short-date = dd/mm/yyyy
sheet-language-id = 0C
