### What does not count when someone types the names on a card. Spaces part the entries.

# Articles and joining words.
typed-fillers = and a an the with
# What a word may end in and still be the same word.
typed-endings = { "" }

## How a spreadsheet spells dates

sheet-months = January February March April May June July August September October November December
sheet-short-months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
sheet-days = Sunday Monday Tuesday Wednesday Thursday Friday Saturday
sheet-short-days = Sun Mon Tue Wed Thu Fri Sat
# The short date, as a format's code. English has no one order, so it takes the one that cannot mislead.
sheet-short-date = yyyy-mm-dd
# The last two digits of the language's number in Windows, in hexadecimal.
sheet-language-id = 09
