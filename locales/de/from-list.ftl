### The games from a list of questions and answers.

from-list-idea = Die Spielidee
from-list-key = Lösungen für die Lehrkraft
from-list-plan-marking = Besprechen Sie die Antworten gemeinsam anhand Ihrer Lösungen (10 Minuten).
pack-game-key = Für Sie: die Lösungen zum Spiel
worksheet-key-letters = Für jeden Rahmen: die Buchstaben der Antworten, zu seinen Fragen von oben nach unten.
worksheet-join-topic = Verbinde die Paare
worksheet-join-task = Verbinde in jedem Kasten jeden Punkt links mit dem, was rechts dazugehört.

## Flash cards

flashcards-rules = Auf jeder Karte steht vorn eine Frage und hinten die Antwort. Sag die Antwort, bevor du nachsiehst.
    .set-up = Mische die Karten und staple sie mit den Fragen nach oben. Spiele allein oder reihum mit anderen.
    .turn = Beantworte die oberste Karte und dreh sie um. Stimmt deine Antwort, behältst du die Karte. Wenn nicht, lies die Antwort vor und lege die Karte unter den Stapel.
    .end = Ist der Stapel leer, bist du fertig. Spielen mehrere, gewinnt, wer die meisten Karten hat.
    .play = Lassen Sie die Gruppen ihre Karten durcharbeiten, danach andersherum (15 Minuten).
flashcards-variant = Andersherum
    .text = Staple die Karten mit den Antworten nach oben und nenne die Fragen.
flashcards-tip = So behältst du es länger
    .text = Bilde drei Stapel: für jeden Tag, für jeden dritten Tag und für einmal pro Woche. Kannst du eine Karte, rückt sie einen Stapel weiter. Wenn nicht, kommt sie zurück in den ersten.
flashcards-card = Vorder- und Rückseite
    .reason = Vorn: „{ $one }“. Hinten: „{ $other }“.
flashcards-key = Alle Karten nach ihrer Nummer, mit Vorder- und Rückseite.

## Memory

memory-rules = Immer zwei Karten gehören zusammen: eine Frage und ihre Antwort. Finde die Paare und merke dir, wo die Karten liegen.
    .set-up = Mische die Karten und lege sie verdeckt in Reihen aus.
    .turn = Decke zwei Karten so auf, dass alle sie sehen, und lies sie vor. Sind sie ein Paar, behältst du sie und bist noch einmal dran. Wenn nicht, dreh sie wieder um, und es geht reihum weiter.
    .end = Sind alle Karten weg, gewinnt, wer die meisten Paare hat.
    .play = Lassen Sie die Gruppen spielen (15 Minuten).
memory-variant = Zum Einstieg
    .text = Lege alle Karten offen aus und ordne sie mit den anderen zu Paaren.
memory-tip = Oder: allein spielen
    .text = Zähle deine Züge, bis der Tisch leer ist. Schaffst du es beim nächsten Mal mit weniger?
memory-pair = Ein Paar
    .reason = „{ $one }“ und „{ $other }“ gehören zusammen.
memory-no-pair = Kein Paar
    .reason = „{ $one }“ und „{ $other }“ gehören nicht zusammen.
memory-key = Alle Paare, davor jeweils die Nummern der beiden Karten.

## Dominoes, and "I have, who has"

ring-follows = Das passt
    .reason = Die Antwort auf „{ $one }“ ist „{ $other }“.
ring-does-not-follow = Das passt nicht
    .reason = Die Antwort auf „{ $one }“ ist nicht „{ $other }“.
ring-key = Die Karten der Reihe nach, jede mit Nummer, Antwort und Frage. Lesen Sie erst die linke Hälfte von oben nach unten, dann die rechte. Die letzte Frage führt zurück zur ersten Karte.
dominoes-rules = Jeder Dominostein hat an einem Ende eine Antwort und am anderen eine neue Frage. Lege jede Frage an ihre Antwort, dann schließen sich die Steine zu einem Ring.
    .set-up = Mische die Steine. Lege einen offen in die Mitte und verteile den Rest.
    .turn = Lege einen deiner Steine so an ein Ende der Reihe, dass eine Frage auf ihre Antwort trifft, und lies beide vor. Kannst du nicht anlegen, geht es reihum weiter.
    .end = Wer zuerst keine Steine mehr hat, gewinnt. Die anderen spielen weiter, bis die letzte Frage auf die erste Antwort trifft.
    .play = Lassen Sie die Gruppen spielen und danach den Ring auf Zeit legen (15 Minuten).
dominoes-variant = Oder: gemeinsam legen
    .text = Lege alle Steine offen aus und baue den Ring mit den anderen, so schnell es geht.
dominoes-tip = Selbstkontrolle
    .text = Es gibt nur einen richtigen Ring. Schließt er sich, obwohl noch Steine übrig sind, ist eine Antwort falsch.
loop-i-have = Ich habe …
loop-who-has = Wer hat …?
loop-rules = Auf jeder Karte steht oben eine Antwort und unten eine neue Frage. Die Antwort auf deine Frage hat jemand anderes. So geht es von Karte zu Karte, bis alle dran waren.
    .set-up = Verteile alle Karten, sodass jedes Kind mindestens eine hat. Ein beliebiges Kind beginnt und liest die Frage auf seiner Karte vor.
    .turn = Hör bei jeder Frage gut zu. Hast du die Antwort, rufe: „Ich habe …“. Lies dann deine Frage vor: „Wer hat …?“, und dreh diese Karte um.
    .end = Das Spiel endet mit der Frage, deren Antwort auf der ersten Karte steht. Dann sind alle Karten vorgelesen.
    .play = Spielen Sie eine Runde und lesen Sie in Ihren Lösungen mit. Teilen Sie dann neu aus und spielen Sie auf Zeit (15 Minuten).
loop-variant = Auf Zeit
    .text = Stoppe die Zeit für eine Runde. Mische und teile neu aus. Ist die Gruppe jetzt schneller?
loop-tip = Wenn jemand fehlt
    .text = Jede Karte muss im Spiel sein. Gib die übrigen Karten anderen Kindern.
loop-deal = Verteilen Sie alle Karten einzeln reihum in der Klasse.
    .split = Teilen Sie die Klasse in { $decks } Gruppen und verteilen Sie in jeder Gruppe alle Karten eines Kartensatzes einzeln reihum.
    .groups =
        { $count ->
            [one] Kartensatz { $letters }:
           *[other] Kartensätze { $letters }: je
        } { $pupils } { $pupils ->
            [one] Kind.
           *[other] Kinder.
        }
    .even =
        { $each ->
            [one] Jedes Kind bekommt eine Karte.
           *[other] Jedes Kind bekommt { $each } Karten.
        }
    .uneven =
        { $first ->
            [one] Das erste Kind bekommt
           *[other] Die ersten { $first } Kinder bekommen je
        } { $more } Karten, alle anderen je { $each }.
    .shared =
        { $pupils ->
            [one] Ein Kind teilt
           *[other] { $pupils } Kinder teilen
        } sich eine Karte mit einem Nachbarkind.

## Bingo

bingo-rules = In jedem Feld deiner Karte steht eine Antwort. Vorgelesen werden nur die Fragen. Was du suchen musst, findest du also selbst heraus.
    .set-up = Nimm eine Karte und einen Stift oder ein paar Plättchen. Keine Karte ist wie die andere.
    .turn = Die Spielleitung liest eine Frage vor. Steht die Antwort auf deiner Karte, markiere das Feld. Sag die Antwort nicht laut.
    .end = Rufe „Bingo!“, wenn du eine ganze Zeile, Spalte oder Diagonale markiert hast. Lies ihre Antworten vor. Wurde nach allen gefragt, gewinnst du.
    .play = Spielen Sie die drei Spiele aus Ihren Lösungen. Mit Plättchen reichen dieselben Karten für alle drei (15 Minuten).
bingo-variant = Volle Karte
    .text = Nach der ersten Reihe geht es weiter, bis jemand alle Felder markiert hat.
bingo-tip = Oder: Fragen ziehen
    .text = Schneide die Fragen aus und ziehe sie aus einem Beutel. Dann können mehrere zugleich gewinnen.
bingo-line = Eine Reihe
    .reason = Die oberste Zeile ist voll, sobald nach diesen Antworten gefragt wurde: { $answers }. Auch jede andere Zeile, Spalte oder Diagonale gewinnt.
bingo-handing-out = Geben Sie jedem Kind eine Karte und Plättchen oder einen Stift. Lesen Sie die Regeln vor (5 Minuten).
bingo-game = Fragen für Spiel { $number }
    .text = Lesen Sie die Fragen in dieser Reihenfolge vor, ohne die Antworten zu verraten. Von den Karten { $cards } hat Karte { $winner } als erste eine volle Reihe, bei Frage { $at }. Keine andere Karte hat bis dahin eine.
bingo-calls = Fragen zum Ausschneiden
    .text = Ziehen Sie die Zettel aus einem Beutel und lesen Sie die groß gedruckte Frage vor. Die Antwort steht darunter.

## Jigsaw

jigsaw-rules = An den Seiten der Dreiecke stehen Fragen und Antworten. Lege sie so, dass jede Frage an ihrer Antwort liegt. Es gibt nur eine Lösung.
    .set-up = Breite alle Teile offen aus. Deine Gruppe puzzelt gemeinsam oder mit einer anderen um die Wette.
    .turn = Wähle eine Seite und überlege, was dazugehört. Suche es auf einem anderen Teil und lege die beiden Seiten aneinander.
    .end = Das Puzzle ist fertig, wenn alle Teile eine Figur bilden und alle Seiten, die sich berühren, zusammengehören.
    .play = Lassen Sie die Gruppen ihre Puzzles legen und prüfen Sie diese anhand Ihrer Lösung (15 Minuten).
jigsaw-variant = Reihum
    .text = Verteile die Teile und lege eines in die Mitte. Wer dran ist, legt ein Teil an und sagt, warum es passt.
jigsaw-tip = Du kommst nicht weiter?
    .text = Eine Seite, die leer ist oder zu der nichts passt, liegt am Rand der Figur.
jigsaw-fit = Sie passen
    .reason = „{ $one }“ und „{ $other }“ gehören zusammen, also liegen diese Seiten aneinander.
jigsaw-no-fit = Sie passen nicht
    .reason = Keine Seite des einen Teils gehört zu einer Seite des anderen.
jigsaw-solution = Lösung
    .text = Bei den Kindern darf die Figur auch gedreht liegen.
    .numbered = Die fette Zahl ist die Nummer des Teils. Die kleinen Zahlen stehen für die Zeilen der Tabelle.
