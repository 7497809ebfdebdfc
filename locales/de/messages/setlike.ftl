### Set-like games.

## Cards and sets

code-names-no-card = `{ $code }` ist keine Karte dieses Kartensatzes
    .remedy = nennen Sie eine Nummer von 1 bis { $last } oder einen Code wie { $example }
no-set-among-chosen = { $count ->
        [one] eine einzelne Karte enthält kein Set aus { $size } Karten
       *[other] unter den { $count } gewählten Karten wurde kein Set aus { $size } Karten gefunden
    }
    .remedy = wählen Sie mehr oder andere Karten
no-planet-among-chosen = unter den gewählten Karten wurden keine neun gefunden, die einen Planeten und kein Set enthalten
    .remedy = wählen Sie mehr Karten: Bei Planet muss sich jedes Merkmal ändern
too-many-cards-to-list-sets = { $count } Karten sind zu viele, um ihre Sets aufzuzählen
    .remedy = nennen Sie höchstens { $most }; `deckpress info` zählt die Sets des ganzen Kartensatzes
    .remedy-form = wählen Sie höchstens { $most }
too-many-orders = { $count } Karten dieser Gruppe haben zu viele Reihenfolgen, um alle zu probieren
    .remedy = prüfen Sie weniger Karten; bei zehn gelingt es immer

## Set

the-border = der Rahmen
color-too-pale-for-shadings = `{ $name }` ist zu hell: Leere und gestreifte Formen wären nicht zu sehen
    .remedy = wählen Sie eine dunklere Farbe
not-three-values = ein Merkmal von Set hat drei Werte, nicht { $count }
    .remedy = nennen Sie drei, etwa { $example }
unknown-set-feature = { $text } ist kein Merkmal von Set
not-a-choice-of-features = { $text } ist keine Auswahl von Merkmalen
    .form = bei Set muss sich mindestens ein Merkmal ändern
choose-set-features = schreiben Sie eine Zahl von 1 bis 6 oder eine Auswahl aus { $features }
    .form = kreuzen Sie unter { KEY("set.features") } mindestens eines an

## Features of one's own

key-needs-values = `{ $key }` gilt nur für eigene Merkmale, und es gibt keine
    .remedy = entfernen Sie es, oder nennen Sie Ihre Merkmale unter `values`, wie in `deckpress new faces`
    .remedy-form = entfernen Sie es
key-beside-values = `{ $key }` gilt für Karten mit Formen, doch diese haben eigene `values`
    .remedy = entfernen Sie `{ $key }` oder `values`
feature-count-wrong = ein Kartensatz hat 1 bis { $most } Merkmale, nicht { $count }
    .remedy = geben Sie jedem eine Zeile mit Namen und Werten; drei oder vier ergeben ein gutes Spiel
feature-has-no-name = ein Merkmal hat keinen Namen
    .remedy = geben Sie ihm einen, etwa `Hut`
feature-name-taken = ein Merkmal kann nicht `{ $name }` heißen, denn so heißt schon die Nummer oder der Code jeder Karte
    .remedy = wählen Sie einen anderen Namen, etwa `Anzahl` oder `Zeichen`
feature-name-has-sign = nach `{ $name }` ließen sich keine Karten auswählen, da der Name ein Gleichheitszeichen enthält
    .remedy = benennen Sie das Merkmal ohne dieses Zeichen
feature-repeated = zwei Merkmale heißen `{ $name }`
    .remedy = geben Sie jedem einen eigenen Namen
value-count-wrong = das Merkmal `{ $feature }` braucht { $size } Werte, nicht { $count }
    .remedy = nennen Sie drei für Set und vier für Quads; einer darf "" sein und zeigt dann nichts
    .remedy-form = füllen oder leeren Sie seine Felder, bis es { $size } sind
value-not-text = ein Wert ist Text in Anführungszeichen oder ein Bild mit seinem Namen
    .remedy = schreiben Sie "kappe.svg", "1,5" oder {"{"} picture = "1.png", name = "Kappe" {"}"}
values-empty = beim Merkmal `{ $feature }` ist mehr als ein Wert leer
    .remedy = geben Sie jedem ein Bild, ein Emoji oder ein Wort; nur einer darf nichts zeigen
value-repeated = zwei Werte des Merkmals `{ $feature }` heißen `{ $name }`
    .remedy = ändern Sie einen, oder benennen Sie sein Bild wie in {"{"} picture = "1.png", name = "Kappe" {"}"}
    .remedy-form = ändern Sie einen, oder geben Sie ihm einen anderen Namen
base-is-no-picture = `{ $text }` ist kein Bild und kann daher nicht das Grundbild sein
    .remedy = nehmen Sie eine Bilddatei oder ein Emoji
unknown-layer = es gibt kein eingebautes Bild `{ $text }`
layer-page-differs = die Seite von `{ $name }` hat eine andere Form als die der ersten Ebene, wird daher zentriert und sitzt vielleicht falsch; speichern Sie alle Ebenen in derselben Größe
layer-repeated = `{ $name }` ist schon eine Ebene des Merkmals `{ $feature }`, an derselben Stelle
    .remedy = nehmen Sie ein anderes Bild, oder legen Sie die Merkmale nebeneinander
values-same = die Werte `{ $first }` und `{ $second }` des Merkmals `{ $feature }` sehen { $ink ->
        [mono] in Schwarzweiß
       *[color] auf der Karte
    } gleich aus
    .remedy = geben Sie einem ein Bild mit anderem Umriss
values-alike = die Werte `{ $first }` und `{ $second }` des Merkmals `{ $feature }` sehen sich ähnlich; machen Sie einen größer, oder geben Sie ihm einen anderen Umriss
values-hidden = die Ebene `{ $other }` verdeckt, ob das Merkmal `{ $feature }` den Wert `{ $first }` oder `{ $second }` hat
    .remedy = geben Sie ihr einen durchsichtigen Hintergrund, ändern Sie die Reihenfolge der Merkmale, oder legen Sie sie nebeneinander
values-nearly-hidden = mit der Ebene `{ $other }` ist kaum zu sehen, ob das Merkmal `{ $feature }` den Wert `{ $first }` oder `{ $second }` hat; verschieben Sie sie, oder ändern Sie die Reihenfolge der Merkmale

## A group's name or generators

group-not-given-once = eine Gruppe braucht entweder `name` oder `generators`
    .form = der Kartensatz braucht genau eine Gruppe
    .remedy = schreiben Sie unter [group] name = "D5" oder generators = ["(1 2 3)", "(1 2)"]
    .remedy-form = tragen Sie unter { KEY("group.name") } einen Namen wie D5 ein
unknown-group = `{ $name }` ist keine bekannte Gruppe
    .remedy = nehmen Sie Zn, Dn, Sn, An, Q8 oder S2 wr Sn mit einer Zahl für n, ein Produkt wie Z2^3 x S3 oder `generators`
    .remedy-form = nehmen Sie Zn, Dn, Sn, An, Q8 oder S2 wr Sn mit einer Zahl für n oder ein Produkt wie Z2^3 x S3
group-has-one-element = diese Gruppe hat nur ein Element und daher keine Sets
    .remedy = wählen Sie eine größere Gruppe
group-has-too-many-elements = diese Gruppe ist zu groß: Die Grenze liegt bei { $most } Elementen
    .remedy = wählen Sie eine kleinere Gruppe oder weniger Erzeuger
    .remedy-form = { group-has-too-many-points.remedy }
group-has-too-many-points = diese Gruppe ist zu groß: Sie darf höchstens { $most } Punkte bewegen
    .remedy = wählen Sie eine kleinere Gruppe
dial-too-large = Z{ $order } ist zu groß: Die Uhr bräuchte mehr als { $most } Striche
    .remedy = nehmen Sie höchstens Z{ $most } oder eine Zahl mit kleinen Faktoren, etwa Z105 oder Z360
generator-count-out-of-range = es sind { $count } Erzeuger angegeben
    .remedy = geben Sie 1 bis { $most } an
not-a-cycle = `{ $text }` ist kein Zyklus
not-a-point = `{ $text }` ist kein Punkt
point-repeated = der Punkt { $text } kommt zweimal vor
cycle-ambiguous = `{ $text }` könnte ein Punkt sein oder zwei
write-separate-cycles = schreiben Sie getrennte Zyklen aus den Punkten 1 bis { $most }, mit Leerzeichen zwischen den Punkten, etwa "(1 2 3)(4 5)"

## A group's rule and style

no-sets-under-any-rule = diese Gruppe hat bei keiner Regel Sets: Ein Set besteht aus drei Karten
no-progression-sets = diese Gruppe hat bei rule = "progression" keine Sets, weil jeder Zug sich selbst aufhebt; zu ihr passt rule = "product"
    .form = diese Gruppe hat bei der Regel `Zweimal derselbe Zug` keine Sets, weil jeder Zug sich selbst aufhebt; zu ihr passt `Züge heben sich auf`
no-product-sets = diese Gruppe hat bei rule = "product" keine Sets; zu ihr passt rule = "progression"
    .form = diese Gruppe hat bei der Regel `Züge heben sich auf` keine Sets; zu ihr passt `Zweimal derselbe Zug`
no-sum-sets = diese Gruppe hat keine Sets dieser Größe, weil so viele Karten nie die Summe null ergeben; ändern Sie `set_size`
    .form = diese Gruppe hat keine Sets dieser Größe, weil so viele Karten nie die Summe null ergeben; ändern Sie { KEY("group.set_size") }
no-set-of-three = dieser Kartensatz hat kein Set aus drei Karten
choose-another-group = wählen Sie eine andere Gruppe oder Regel
group-not-abelian = die Summenregel braucht eine abelsche Gruppe, und in dieser kommt es auf die Reihenfolge zweier Züge an
    .form = die Regel `Summe null` braucht eine abelsche Gruppe, und in dieser kommt es auf die Reihenfolge zweier Züge an
    .remedy = wählen Sie eine Gruppe wie "Z7" oder "Z3^3", oder schreiben Sie rule = "product"
    .remedy-form = wählen Sie eine Gruppe wie Z7 oder Z3^3 oder die Regel `Züge heben sich auf`
group-too-small-for-sums = ein Set hat mindestens { $least } Karten, und diese Gruppe hat nur { $order }
    .remedy = { group-has-one-element.remedy }
set-size-without-sum = `set_size` gibt es nur bei der Summenregel
    .remedy = schreiben Sie rule = "sum", oder entfernen Sie `set_size`
set-size-exceeds-group = ein Set kann nicht { $size } Karten haben: Diese Gruppe hat nur { $order }
set-size-out-of-range = { $size } ist für `set_size` nicht möglich
    .form = { $size } ist für { KEY("group.set_size") } nicht möglich
choose-set-size = nehmen Sie für `set_size` eine Zahl von { $least } bis { $most }
    .form = wählen Sie unter { KEY("group.set_size") } eine Zahl von { $least } bis { $most }
style-cannot-show-group = diese Darstellung kann diese Gruppe nicht zeigen: Uhren brauchen zyklische Faktoren, und Drähte darf es höchstens { $wires } geben
    .remedy = nehmen Sie style = "beads"
    .remedy-form = wählen Sie `Perlen` unter { KEY("group.style") }
clocks-cannot-show-group = diese Darstellung kann diese Gruppe nicht zeigen: Drähte mit Uhren brauchen eine Gruppe wie Q8, deren Punkte höchstens { $wires } Drähte mit 2 bis { $steps } Drehschritten bilden
    .remedy = { style-cannot-show-group.remedy }
    .remedy-form = { style-cannot-show-group.remedy-form }
