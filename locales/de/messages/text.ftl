### Setting text on a page, and making a file of it.

paper-too-small-for-handout = das Papier ist für diese Seite zu klein
    .remedy = setzen Sie `paper` auf A5 oder größer
    .remedy-command = wählen Sie mit --paper A5 oder größer
    .remedy-form = wählen Sie unter { KEY("paper") } A5 oder größer
too-many-pixels-to-draw = { $width }×{ $height } mm bei { $dpi } dpi überschreiten die Grenze von { $limit } Megapixeln
    .remedy = verringern Sie die Auflösung, oder nehmen Sie PDF oder SVG, die ohne Pixel auskommen
    .remedy-form = verringern Sie { KEY("dpi") }, oder laden Sie ein PDF oder SVG herunter, die ohne Pixel auskommen
no-pixels-to-draw = das Bild lässt sich nicht zeichnen, weil es keine Pixel hat
    .remedy = nehmen Sie PDF oder SVG, eine geringere Auflösung oder einfachere Bilder
cannot-encode-picture = das Bild lässt sich nicht zeichnen: { $detail }
    .form = das Bild lässt sich nicht zeichnen
    .remedy = nehmen Sie PDF oder SVG, eine geringere Auflösung oder einfachere Bilder
unusable-profile = { $fault ->
        [not-cmyk] { $file } ist ein Profil für Bildschirme oder Graustufen, nicht für CMYK
        [no-tables] in { $file } fehlen die Tabellen, die Farben in Druckfarben und zurück umrechnen
       *[not-icc] { $file } ist kein ICC-Profil
    }
    .remedy = bitten Sie Ihre Druckerei um ihr CMYK-Profil, eine Datei mit der Endung .icc, oder geben Sie keines an
    .remedy-form = bitten Sie Ihre Druckerei um ihr CMYK-Profil, eine Datei mit der Endung .icc, oder entfernen Sie diese Datei

## Mathematics

tex-command-unknown = die Formel `{ $tex }` enthält den unbekannten Befehl `{ $command }`
    .remedy = prüfen Sie seine Schreibweise, und lassen Sie ein Leerzeichen zwischen ihm und einem folgenden Buchstaben
tex-braces-differ = die geschweiften Klammern in der Formel `{ $tex }` bilden keine Paare
    .remedy = schließen Sie jede { "{" } mit einer { "}" }
tex-mistake = die Formel `{ $tex }` hat einen Fehler: { $detail }
    .form = die Formel `{ $tex }` hat einen Fehler
    .remedy = berichtigen Sie sie; für ein Dollarzeichen, mit dem keine Formel beginnt, schreiben Sie \$
tex-too-large = diese Formel ist zu groß oder zu tief geklammert
    .remedy = beschränken Sie sie auf { $longest } Zeichen, mit höchstens { $deepest } zugleich offenen Klammern
