### The look of cards and backs.

## Colours and patterns

unknown-color = `{ $text }` ist keine bekannte deckende Farbe
    .remedy = schreiben Sie "#rrggbb" oder einen englischen Farbnamen; ein eigener Name bekommt seine Farbe unter [colors]
    .remedy-form = { choose-another-color }
choose-another-color = wählen Sie unter { KEY("colors") } eine andere Farbe
same-color = { NAME($first) } und { NAME($second) } sind dieselbe Farbe
    .remedy = geben Sie ihnen unter [colors] verschiedene Farben
    .remedy-form = { choose-another-color }
unknown-pattern = es gibt kein Muster `{ $name }`
    .remedy = geben Sie unter [patterns] an, welches gemeint ist
entry-on-no-card = keine Karte zeigt { NAME($name) } aus { $table }; { $remedy }
    .form = keine Karte zeigt { NAME($name) }, daher ändert die Auswahl dafür nichts
remove-unused-entry = entfernen Sie den Eintrag

## Shapes and symbols

shape-has-no-picture = für `{ $name }` gibt es kein Bild
    .remedy = geben Sie dafür unter [shapes] ein Emoji oder eine Bilddatei an, oder nehmen Sie eine eingebaute Form; { $choices }
    .remedy-form = wählen Sie dafür unter { KEY("shapes") } ein Emoji oder eine Bilddatei
same-shape = { NAME($first) } und { NAME($second) } sind dasselbe Bild
    .remedy = geben Sie ihnen unter [shapes] verschiedene Bilder
    .remedy-form = geben Sie ihnen unter { KEY("shapes") } verschiedene Bilder
same-symbol = `{ $first }` und `{ $second }` sind dasselbe Bild
    .remedy = lassen Sie eines weg oder ersetzen Sie es durch ein anderes
same-symbol-in-mono = `{ $first }` und `{ $second }` sind in Schwarz-Weiß dasselbe Bild
    .remedy = { same-symbol.remedy }
shape-name-repeated = der Name `{ $name }` kommt doppelt vor: bei `{ $first }` und bei `{ $second }`
    .remedy = geben Sie jeder Form einen eigenen Namen
shape-name-cut = der Name `{ $name }` ist zu lang und wird abgeschnitten; geben Sie der Form einen kürzeren
picture-lacks-key-color = in { $file } ist nichts mit der zu ersetzenden Farbe { $color } gefüllt
    .remedy = lassen Sie key_color weg, damit das ganze Bild eingefärbt wird
    .remedy-form = lassen Sie stattdessen das ganze Bild einfärben
choose-key-color = { picture-lacks-key-color.remedy }, oder nehmen Sie eine dieser Farben: { $colors }
    .form = lassen Sie das ganze Bild einfärben oder wählen Sie eine seiner Farben: { $colors }
key-color-unused = kein Bild enthält die zu ersetzende Farbe `{ $color }`, sie ändert also nichts; prüfen Sie sie oder lassen Sie key_color weg

## What a player cannot see, or tell apart

colors-alike = die Farben { NAME($first) } und { NAME($second) } sehen sich zu ähnlich; ändern Sie eine davon unter [colors]
    .form = die Farben { NAME($first) } und { NAME($second) } sehen sich zu ähnlich; ändern Sie eine davon unter { KEY("colors") }
colors-alike-in-cmyk = in CMYK sehen sich die Farben { NAME($first) } und { NAME($second) } zu ähnlich; ändern Sie eine davon unter [colors]
    .form = in CMYK sehen sich die Farben { NAME($first) } und { NAME($second) } zu ähnlich; ändern Sie eine davon unter { KEY("colors") }
color-like-background = die Farbe { NAME($name) } ähnelt dem Hintergrund; wählen Sie unter [face] einen helleren Hintergrund
    .form = die Farbe { NAME($name) } ähnelt dem Hintergrund; wählen Sie unter { KEY("colors") } einen helleren Hintergrund
drawing-hardly-shows = { $name } ist kaum zu sehen; nehmen Sie eine dunklere Farbe oder ein kräftigeres Bild
fill-hardly-shows = { $name } ist auf { NAME($shape) } kaum zu sehen; nehmen Sie eine dunklere Farbe oder ein kräftigeres Bild
drawings-lost-on-background = { $count ->
        [1] { $names } ist
       *[other] { $names } sind
    } auf dem Hintergrund schlecht zu sehen; { $remedy }
fills-lost-on-background = { $count ->
        [1] { $names } auf { NAME($shape) } ist
       *[other] { $names } auf { NAME($shape) } sind
    } vor dem Hintergrund schlecht zu sehen; { $remedy }
choose-paler-background = wählen Sie unter [face] einen helleren
    .form = wählen Sie unter { KEY("colors") } einen helleren
shapes-alike = { $names } sehen sich zu ähnlich; ändern Sie eines der Bilder unter [shapes]
    .form = { $names } sehen sich zu ähnlich; ändern Sie eines der Bilder unter { KEY("shapes") }
symbols-alike = { $names } sehen sich zu ähnlich; beim Spielen sieht man womöglich zwei Paare, behalten Sie also nur eines der Symbole, wenn nicht gerade der Unterschied geübt werden soll
fills-alike = { $names } sehen sich auf { NAME($shape) } zu ähnlich; nehmen Sie ein Bild mit einer größeren, breiteren Fläche in der Farbe der Karte

## Backs

light-back-has-picture = der helle Stil wirkt nicht auf eine Rückseite mit eigenem Bild
back-title-cut = der Titel ist für die Rückseite dieser Karte zu lang und wird abgeschnitten; geben Sie unter [back] einen kürzeren an oder nehmen Sie eine größere Karte
    .form = der Titel ist für die Rückseite dieser Karte zu lang und wird abgeschnitten; schreiben Sie unter { KEY("back.title") } einen kürzeren oder nehmen Sie eine größere Karte
back-text-too-small = mancher Text auf den Rückseiten hat nur { $points } pt, und unter 6 pt ist er schwer zu lesen; nehmen Sie eine größere Karte
back-picture-coarse = { $file } wird mit nur { $dpi } dpi gedruckt und sieht dann pixelig aus; nehmen Sie ein Bild mit { $times }-mal so vielen Pixeln in der Breite oder ein SVG

caption-cut = der Text auf jeder Karte ist zu lang und wird abgeschnitten; kürzen Sie ihn oder nehmen Sie eine größere Karte
card-text-too-small = mancher Text auf den Karten hat nur { $points } pt, und unter 6 pt ist er schwer zu lesen; nehmen Sie eine größere Karte oder kürzere Namen
the-up-mark = das Zeichen für „oben“
name-of-a-value = { NAME($name) }
no-caption-on-triangles = auf einem Dreieck ist kein Platz für den Text auf jeder Karte, daher wird er weggelassen
backs-hold-answers = auf der Rückseite jeder Karte steht ihre Antwort, daher werden Bild und Titel der Rückseite dort nicht gedruckt
