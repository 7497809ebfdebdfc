### The printer test.

printer-test = Druckertest
printer-test-front = Druckertest: Vorderseite
printer-test-back = Druckertest: Rückseite
printer-test-print =
    1. Drucken Sie diesen Bogen im Format { $paper } mit 100 % (tatsächliche Größe), beidseitig, über die { $edge ->
        [short] kurze
       *[long] lange
    } Kante gewendet, genau wie später die Karten.
printer-test-measure =
    2. Messen Sie die beiden Lineale. Jedes sollte { $length } mm lang sein. Wenn nicht, geben Sie Ihre
    Messwerte auf der Webseite ein. Für den Befehl teilen Sie { $length } durch den Messwert und geben das
    Ergebnis als --scale-x (waagerechtes Lineal) oder --scale-y (senkrechtes) an: { $examples }.
printer-test-example = { $percent } % bei { $measured } mm
printer-test-examples = { $first }; { $next }
printer-test-hold =
    3. Halten Sie den Bogen aufrecht gegen das Licht und schauen Sie auf diese Seite. Die beiden langen
    Linien der Vorderseite scheinen durch.
printer-test-read =
    4. Lesen Sie ab, wo sie die beiden Skalen kreuzen, und geben Sie die Werte mit Vorzeichen auf der
    Webseite ein. Für den Befehl schreiben Sie etwa --back-offset-x 1.5mm --back-offset-y -0.5mm. Drucken
    Sie den Bogen zur Probe noch einmal mit den Korrekturen: Beide Skalen sollten 0 zeigen.
printer-test-top-scale = obere Skala (x), in mm
printer-test-side-scale = seitliche Skala (y), in mm
