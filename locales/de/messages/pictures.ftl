### Users' pictures and fonts.

## Any picture

picture-draws-nothing = in { $file } ist nichts zu sehen
    .remedy = prüfen Sie, ob es die richtige Datei ist
unknown-emoji = kein Emoji heißt `{ $text }`
    .remedy = fügen Sie das Emoji selbst ein oder schreiben Sie seinen englischen Namen, etwa ":red apple:"
    .remedy-form = fügen Sie das Emoji selbst ein, etwa 🍎
pictures-coarse = { $count ->
        [one] { $count } Bild hat weniger als { $dpi } dpi und wird
       *[other] { $count } Bilder haben weniger als { $dpi } dpi und werden
    } pixelig aussehen ({ $files }); nehmen Sie Dateien mit mehr Pixeln oder SVG

## Photos

picture-format-not-read = { $file } hat das Format { $format }, das deckpress nicht lesen kann
    .remedy = { $format ->
        [HEIC] speichern Sie das Bild als JPEG: auf dem Mac in der Vorschau mit „Exportieren“, unter Windows in Fotos mit „Speichern unter“. Ein iPhone fotografiert in JPEG, wenn Sie Einstellungen > Kamera > Formate > Maximale Kompatibilität wählen
       *[other] speichern Sie das Bild als JPEG oder PNG: auf dem Mac in der Vorschau mit „Exportieren“, unter Windows in Paint mit „Speichern unter“
    }
picture-unreadable = { $file } lässt sich nicht als Bild lesen: { $detail }
    .form = { $file } lässt sich nicht als Bild lesen
    .remedy = öffnen Sie die Datei in einem Programm, das sie anzeigt, und speichern Sie sie als JPEG oder PNG
picture-too-large = { $file } hat { $size } Pixel und liegt damit über der Grenze von { $limit } Megapixeln
    .remedy = speichern Sie eine kleinere Kopie; 3000 Pixel in der Breite reichen für eine Karte völlig
picture-cut-short = { $file } bricht mitten im Bild ab
    .remedy = kopieren Sie die Datei noch einmal oder laden Sie sie neu herunter

## SVG files

svg-unreadable = { $file } ist keine lesbare SVG-Datei: { $detail }
    .form = { $file } ist keine lesbare SVG-Datei
    .remedy = speichern Sie das Bild neu als einfaches, unkomprimiertes SVG oder als PNG
svg-too-large = { $file } ist größer als die erlaubten { $limit } MB
    .remedy = { svg-simplify }
svg-too-many-styles = { $file } hat für so viele Formen zu viele Stilregeln
    .remedy = speichern Sie die Zeichnung mit Stilen als Attributen oder als PNG
    .remedy-form = { svg-save-as-png }
svg-embedded-too-deep = die eingebetteten Bilder sind zu tief verschachtelt
    .remedy = speichern Sie die Zeichnung als PNG
svg-picture-unreadable = ein Bild in { $file } lässt sich nicht lesen
    .remedy = { svg-save-as-png }
svg-picture-inside = der Fehler liegt in einem Bild, das in { $file } eingebettet ist
svg-letter-missing = der Schrift für Zeichnungen fehlt das Zeichen `{ $letter }`
    .remedy = { svg-outline-text }
    .remedy-form = { svg-save-as-png }
svg-cannot-draw = Folgendes lässt sich nicht zeichnen: { $what }
    .form = ein Teil dieser Zeichnung lässt sich nicht drucken
    .remedy = { $remedy }
    .remedy-form = { svg-save-as-png }

## The $what of svg-cannot-draw

svg-code = { $code }
svg-property = { $what } ({ $name }: { $value })
svg-outside-link = `{ $link }`, das nicht in dieser Datei steht
svg-deep-groups = Gruppen in mehr als { $most } Ebenen oder ein Klon, der sich selbst enthält
svg-many-clones = so viele Klone oder Filter (erlaubt sind { $megabytes } MB mit allen Kopien und { $steps } Filterschritte)
svg-many-dashes = eine Linie aus mehr als { $most } Strichen
svg-broken-path = ein Pfad mit beschädigten Daten
svg-this-paint = diese Farbe
svg-this-clip = dieser Ausschnitt
svg-this-filter = dieser Filter
svg-this-stroke = diese Art von Kontur
svg-this-noise = so viel Rauschen
svg-this-transform = diese Transformation

## Its $remedy

svg-save-as-png = speichern Sie das Bild als PNG
svg-remove-it = entfernen Sie das Element oder speichern Sie das Bild als PNG
svg-simplify = vereinfachen Sie die Zeichnung oder speichern Sie sie als PNG
svg-save-again = speichern Sie die Datei in einem Zeichenprogramm neu
svg-embed-it = betten Sie es ein: Andere Dateien und Adressen werden nicht gelesen
svg-ungroup = heben Sie die Gruppierungen auf und lösen Sie die Klone
svg-outline-text = wandeln Sie den Text in Pfade um (Inkscape: Pfad > Objekt in Pfad umwandeln)
svg-outline-stroke = wandeln Sie sie in einen Pfad um (Inkscape: Pfad > Kontur in Pfad umwandeln)
svg-use-plain-styles = schreiben Sie einfache Stile in die Datei selbst
svg-use-srgb = nehmen Sie eine sRGB-Farbe wie #336699
svg-use-clip-path = schneiden Sie mit einem <clipPath> aus derselben Datei aus
svg-use-less-noise = nehmen Sie höchstens { $most }: Mehr wäre nicht zu sehen
svg-use-no-units = schreiben Sie sie wie in SVG üblich, ohne Einheiten
svg-use-longer-dashes = nehmen Sie längere Striche

## Fonts

not-a-font = { $file } ist keine Schrift
    .remedy = geben Sie eine .ttf-, .otf- oder .ttc-Datei an
    .remedy-form = wählen Sie eine .ttf-, .otf- oder .ttc-Datei
too-many-fonts = es sind mehr Schriften als die erlaubten { $most }
    .remedy = behalten Sie nur die, die der Kartensatz braucht
font-lacks-letter = keine der vorhandenen Schriften hat das Zeichen `{ $letter }` ({ $code })
    .remedy = installieren Sie eine Schrift, die es enthält, oder geben Sie ihre Datei oben in der Beschreibung an, etwa font = "MeineSchrift.ttf"
    .remedy-form = wählen Sie unter { KEY("font") } eine Schriftdatei, die es enthält
