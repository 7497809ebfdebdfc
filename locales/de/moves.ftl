### The moves of dials and solids, by name.

## Dials

dials-shown =
    { $count ->
        [one] Jede zeigt eine Uhr mit einem Zeiger.
       *[other] Jede zeigt { $count } Uhren mit je einem Zeiger.
    }
dials-color = Die Farbe eines Zeigers sagt nur, wohin er zeigt.
dials-definition = Drei Karten sind ein Set, wenn du sie so in eine Reihe legen kannst, dass jeder Zeiger zweimal denselben Zug macht: von der ersten Karte zur zweiten und dann zur dritten.
dials-method = Nimm eine Uhr nach der anderen und zähle die Schritte von Punkt zu Punkt. Beim zweiten Mal müssen es genauso viele sein, in dieselbe Richtung. Bleibt ein Zeiger stehen, muss er wieder stehen bleiben. Jede Uhr darf sich anders drehen. { move-order }
dials-sum-method = Der Zug eines Zeigers sind seine Schritte im Uhrzeigersinn von oben. Zähle sie für jede Uhr zusammen: Sie müssen volle Runden ergeben.
dial-only = der Zeiger
dial-top = der obere Zeiger
dial-middle = der mittlere Zeiger
dial-bottom = der untere Zeiger
dial-numbered = Zeiger { $number }
dial-stays = bleibt stehen
dial-clockwise =
    geht { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } im Uhrzeigersinn
dial-anticlockwise =
    geht { $steps ->
        [one] { $steps } Schritt
       *[other] { $steps } Schritte
    } gegen den Uhrzeigersinn
dial-turn = { $dial } { $turn }
dials-same-turns = Zweimal derselbe Zug: { $turns }.
dial-other-turn = { $dial } { $first }. Danach kommt ein anderer Zug: Er { $second }.
dials-whole-turns = Auf jeder Uhr ergeben die Schritte zusammen volle Runden.
dial-part-turn =
    { $dial } geht insgesamt { $sum ->
        [one] { $sum } Schritt
       *[other] { $sum } Schritte
    }, und das ist kein Vielfaches von { $whole }.
dial-sum = { $dial }: { $terms } = { $sum }

## C53T

c53t-definition = Fünf Karten sind ein Set, wenn die Zeiger ihrer oberen Fünfecke übereinandergelegt eine Spiegelachse haben, und ebenso die mittleren und die unteren.
c53t-method = Jeder Zeiger zählt: Zwei auf einer Seite brauchen zwei auf der anderen. Jedes Fünfeck darf seine eigene Achse haben. In den Bildern steht jeder Punkt für den Zeiger einer Karte.
c53t-mirrored = Jedes Fünfeck hat eine Spiegelachse: Faltest du es dort, liegt jeder Zeiger auf der Achse oder trifft einen anderen.
c53t-no-line = Es gibt keine Spiegelachse { $pentagons }: Wie du dort auch faltest, ein Zeiger bleibt ohne Partner.
c53t-place =
    .top = oben
    .middle = in der Mitte
    .bottom = unten
c53t-credit = C53T stammt von der Website tsetse. Diese Bilder sind von deckpress.

## The moves of a solid. Each name is a noun phrase that follows a colon.

move-follow = Um einen Zug zu sehen, folge jeder Farbe von ihrem Platz auf einer Karte zu ihrem Platz auf der nächsten, wie unten die Pfeile. Die Farben der zweiten Karte müssen dann denselben Pfeilen folgen, und was stehen blieb, bleibt wieder stehen.
move-order = Klappt es nicht, probiere eine andere Reihenfolge.
move-names = Der Text zu jedem Beispiel nennt den Zug des ganzen Körpers. Zum Spielen reichen die Pfeile.
move-clockwise = im Uhrzeigersinn
move-anticlockwise = gegen den Uhrzeigersinn
move-none = keine Drehung
move-half-edge = eine halbe Drehung um die Achse durch eine Kante
move-face =
    .red = rote
    .blue = blaue
    .yellow = gelbe
    .green = grüne
    .purple = violette
    .orange = orangefarbene
    .teal = türkisfarbene
    .pink = rosafarbene
    .brown = braune
    .grey = graue
    .white = weiße
    .black = schwarze
    .striped = gestreifte
    .dotted = gepunktete
    .checked = karierte
    .grid = gegitterte
move-patterns = Die Farben sind Muster:
    .black = schwarz
    .striped = gestreift
    .white = weiß
    .dotted = gepunktet
    .checked = kariert
    .grid = gegittert

## OCTA

octa-shown = Du brauchst nur das obere Bild: einen Körper mit vier farbigen Flächen und eine Spirale auf weißem oder schwarzem Grund. Der Würfel darunter dreht sich nur mit.
octa-method = { move-follow } Die Spirale muss beide Male zwischen Weiß und Schwarz wechseln oder gar nicht. { move-order } { move-names }
octa-quarter = eine Vierteldrehung { $way } um die Achse durch die { $color } Fläche des Würfels
octa-half = eine halbe Drehung um die Achse durch die { $color } Fläche des Würfels
octa-third = eine Dritteldrehung { $way } um die Achse durch die { $color } Fläche des oberen Körpers
octa-mirrored = { $turn }, mit Spiegelung, also wechselt die Spirale
octa-unmirrored = { $turn }, und die Spirale bleibt
octa-credit = OCTA haben Mitglieder von ET für die Website tsetse erdacht. Diese Bilder sind von deckpress.

## A5SET

a5set-shown = Du brauchst nur das obere Bild und darin nur die fünf großen farbigen Flächen, die sich in der Mitte treffen. Der Körper darunter dreht sich nur mit.
a5set-method = { move-follow } { move-order } { move-names }
a5set-fifths =
    { $fifths ->
        [one] eine Fünfteldrehung
       *[other] eine Zweifünfteldrehung
    } { $way } um die Achse durch die { $color } Fläche des unteren Körpers
a5set-third-tip = eine Dritteldrehung { $way } um die Achse durch die große { $color } Fläche des oberen Körpers
a5set-third-rim = eine Dritteldrehung { $way } um die Achse durch die schmale { $color } Fläche des oberen Körpers
a5set-credit = A5SET haben Andrew Tockman und Della Hendrickson entworfen. Diese Bilder sind von deckpress.
