### Geistesblitz and Barabashka.

## The objects

barabashka-ghost = Geist
    .gender = masculine
    .object = den Geist
barabashka-chair = Sessel
    .gender = masculine
    .object = den Sessel
barabashka-book = Buch
    .gender = neuter
    .object = das Buch
barabashka-bottle = Flasche
    .gender = feminine
    .object = die Flasche
barabashka-mouse = Maus
    .gender = feminine
    .object = die Maus
barabashka-duck = Ente
    .gender = feminine
    .object = die Ente
barabashka-umbrella = Schirm
    .gender = masculine
    .object = den Schirm
barabashka-fish = Fisch
    .gender = masculine
    .object = den Fisch
barabashka-teapot = Teekanne
    .gender = feminine
    .object = die Teekanne
barabashka-bear = Bär
    .gender = masculine
    .object = den Bären
barabashka-towel = Handtuch
    .gender = neuter
    .object = das Handtuch
barabashka-brush = Bürste
    .gender = feminine
    .object = die Bürste
barabashka-frog = Frosch
    .gender = masculine
    .object = den Frosch
barabashka-bathtub = Badewanne
    .gender = feminine
    .object = die Badewanne

## Their colours

barabashka-ending =
    { $form ->
        [alone] { "" }
        [the] e
       *[bare]
            { $gender ->
                [feminine] e
                [neuter] es
               *[masculine] er
            }
    }
barabashka-white = weiß{ barabashka-ending }
barabashka-red = rot{ barabashka-ending }
barabashka-blue = blau{ barabashka-ending }
barabashka-green = grün{ barabashka-ending }
barabashka-grey = grau{ barabashka-ending }
barabashka-yellow = gelb{ barabashka-ending }
barabashka-purple = violett{ barabashka-ending }
barabashka-orange =
    { $form ->
        [alone] orange
       *[other] orang{ barabashka-ending }
    }
barabashka-pink = rosa
barabashka-brown = braun{ barabashka-ending }
barabashka-black = schwarz{ barabashka-ending }
barabashka-teal = türkis{ barabashka-ending }
barabashka-recolored = Farbe { $number }

## Their patterns

barabashka-plain = ohne Muster
    .with = ohne Muster
barabashka-striped = gestreift
    .with = mit Streifen
barabashka-dotted = gepunktet
    .with = mit Punkten
barabashka-checked = kariert
    .with = mit Karos
barabashka-zigzag = Zickzack
    .with = mit Zickzack
barabashka-starry = Sterne
    .with = mit Sternen
barabashka-ringed = Ringe
    .with = mit Ringen
barabashka-grid = Gitter
    .with = mit Gitter
barabashka-hearts = Herzen
    .with = mit Herzen
barabashka-crosses = Kreuze
    .with = mit Kreuzen

## An object with its colour and pattern

barabashka-item = { $color } { $shape } { $pattern }
    .the =
        { $gender ->
            [feminine] die { $color } { $shape } { $pattern }
            [neuter] das { $color } { $shape } { $pattern }
           *[masculine] der { $color } { $shape } { $pattern }
        }

## Why an object is right or wrong

barabashka-grab = Schnapp dir { $object }!
    .own = Schnapp dir diese Figur: { $name }
barabashka-leave = Nimm nicht { $object }!
    .own = Nimm nicht diese Figur: { $name }.
barabashka-trap = Eine Falle: Nimm nicht { $object }!
    .own = Eine Falle! Nicht diese Figur: { $name }
barabashka-exact = { $item } ist auf der Karte, genau wie auf dem Tisch.
    .own = Eine Figur ist auf der Karte genau wie auf dem Tisch: { $name }.
barabashka-left = Nur { $item } bleibt übrig.
    .own = Nur eine Figur bleibt übrig: { $name }.
barabashka-instead = Richtig ist { $item }.
    .own = Richtig ist diese Figur: { $name }.
barabashka-none-exact = Keine Figur stimmt genau überein.
barabashka-other-exact = Eine andere Figur stimmt genau überein.
barabashka-all-others = Streiche jede Figur, die auf der Karte ist.
barabashka-on-card = Diese Figur ist auf der Karte.

## What players compare

barabashka-by-shape = Form
    .same = gleiche Form
    .cross = Wegen der Form streichst du { $objects }.
    .own = Wegen der Form streichst du: { $names }.
barabashka-by-color = Farbe
    .same = gleiche Farbe
    .cross = Wegen der Farbe streichst du { $objects }.
    .own = Wegen der Farbe streichst du: { $names }.
    .shown = Die Farbe dieser Figur ist auf der Karte.
    .wrong = Die Karte zeigt diese Figur, aber in der falschen Farbe.
barabashka-by-pattern = Muster
    .same = gleiches Muster
    .cross = Wegen des Musters streichst du { $objects }.
    .own = Wegen des Musters streichst du: { $names }.
    .shown = Das Muster dieser Figur ist auf der Karte.
    .wrong = Die Karte zeigt diese Figur, aber mit dem falschen Muster.
barabashka-by-letter = Buchstabe
    .same = gleicher Buchstabe
    .cross = Wegen des Buchstabens streichst du { $objects }.
    .own = Wegen des Buchstabens streichst du: { $names }.
    .shown = Der Buchstabe dieser Figur ist auf der Karte.
    .wrong = Die Karte zeigt diese Figur, aber mit dem falschen Buchstaben.
barabashka-by-word = Wort
    .same = ein gleiches Wort
    .all = alle Wörter gleich
    .cross = Streiche jede Figur, von der ein Wort auf der Karte steht.
    .shown = Ein Wort dieser Figur steht auf der Karte.
    .wrong = Die Karte zeigt nur ein Wort dieser Figur.
barabashka-by-sign = Zeichen
    .same = ein gleiches Zeichen
    .all = alle Zeichen gleich
    .cross = Streiche jede Figur, von der ein Zeichen auf der Karte steht.
    .shown = Ein Zeichen dieser Figur steht auf der Karte.
    .wrong = Die Karte zeigt nur ein Zeichen dieser Figur.
barabashka-or = { $first } oder { $last }
barabashka-figure =
    .card = Karte
    .table = Tisch
    .left = übrig

## The page of rules

barabashka-rules = Zu jeder Karte passt genau eine dieser Figuren. Schnapp sie dir zuerst!
    .set-up = Stelle die Figuren in die Mitte. Spielzeug oder Papierfiguren genügen. Mische die Karten und staple sie verdeckt.
    .turn = Decke eine Karte auf. Alle greifen zugleich nach je einer Figur. Wer die richtige hat, gewinnt die Karte. Falsch? Lege eine gewonnene Karte unter den Stapel. Stelle die Figuren zurück.
    .end = Ist der Stapel leer, gewinnt, wer die meisten Karten hat. Allein? Schaffe in 100 Sekunden möglichst viele.
    .try = Welche Figur schnappst du dir bei dieser Karte? Überlege erst und dreh dann das Blatt auf den Kopf.
barabashka-legend =
    .patterns = Muster stehen für Farben:
    .letters = Buchstaben stehen für Farben:
barabashka-rule-match = 1. Suche eine genau gleiche Figur
    .text = Zeigt die Karte eine Figur genau wie auf dem Tisch ({ $same })? Dann schnapp sie dir.
barabashka-rule-cross = 2. Keine genau gleich? Dann streiche
    .text = Gibt es keine, streiche im Kopf jede Figur, die etwas mit der Karte gemeinsam hat ({ $same }). Genau eine bleibt übrig: Schnapp sie dir.
barabashka-rule-only-match = Suche eine genau gleiche Figur
    .text = Jede Karte zeigt eine Figur genau wie auf dem Tisch ({ $same }). Schnapp sie dir.
barabashka-rule-only-cross = Streiche, bis eine Figur übrig ist
    .text = Streiche im Kopf jede Figur, die etwas mit der Karte gemeinsam hat ({ $same }). Genau eine bleibt übrig: Schnapp sie dir.
barabashka-rule-missing = Finde, was fehlt
    .text = Jede Karte zeigt alle Figuren bis auf eine. Schnapp dir die, die fehlt.

## Reading what people type

barabashka-typed =
    .ghost = Gespenst
    .chair = Stuhl
    .mouse = Mäuschen
    .umbrella = Regenschirm
    .towel = Tuch, Badetuch
    .brush = Haarbürste
    .frog = Kröte
    .bathtub = Wanne
    .purple = lila
    .plain = einfarbig
    .striped = Streifen
    .dotted = getupft
    .checked = Schachbrett
