### What does not count when someone types the names on a card. Spaces part the entries.

# Articles and joining words.
typed-fillers = und mit der die das den dem des ein eine einer einen einem eines
# What a word may end in and still be the same word.
typed-endings = e er es en em n s

## How a spreadsheet spells dates

sheet-months = Januar Februar März April Mai Juni Juli August September Oktober November Dezember
sheet-short-months = Jan Feb Mrz Apr Mai Jun Jul Aug Sep Okt Nov Dez
sheet-days = Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag
sheet-short-days = So Mo Di Mi Do Fr Sa
sheet-short-date = dd.mm.yyyy
sheet-language-id = 07
