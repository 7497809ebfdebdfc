### The teacher's further pages. The English file explains the variables.

teacher-topic =
    .planes = { $title }: Ebenen und Caps
    .planets = { $title }: Planeten und Kometen
    .third-card = { $title }: die dritte Karte
    .counting = { $title }: die Karten zählen

## Planes and caps

teacher-plane = Eine Ebene
    .text = Nehmen Sie drei Karten, die kein Set sind, etwa die umrandeten. Ergänzen Sie immer wieder jedes Paar zu einem Set. Bei { $plane } Karten ist Schluss: Das ist eine Ebene. Man kann sie so legen, dass jede Reihe und jede Spalte ein Set ist, ebenso jede Diagonale, wenn man sie über den Rand fortsetzt. Eine Ebene enthält { $plane_sets } Sets, und der Kartensatz hat { $planes } Ebenen.
teacher-cap = Eine größte Auswahl ohne Set
    .text = Hier liegt der ganze Kartensatz in { $plane } Ebenen. Die { $cap } umrandeten Karten enthalten kein Set, { $too_many } Karten aber immer. Eine Auswahl ohne Set heißt Cap. In einer Ebene hat das größte Cap { $plane_cap } Karten. Unter den { $third } Karten, die in einem Merkmal übereinstimmen, hat es { $third_cap }.
teacher-small-cap = Eine größte Auswahl ohne Set
    .text = Diese { $cap } Karten enthalten kein Set, { $too_many } Karten aber immer. Eine Auswahl ohne Set heißt Cap. In einer Ebene hat das größte Cap { $plane_cap } Karten.
teacher-cap-certain = Wie viele Karten musst du auslegen, damit sicher ein Set dabei ist?
    .answer = Eine mehr, als das größte Cap hat: { $cap } + 1 = { $too_many }.
teacher-plane-card = Wie viele Sets einer Ebene enthalten eine bestimmte Karte?
    .answer = Jede andere Karte hat einen Partner, der das Set ergänzt. Sie bilden also Paare: { $plane_others } ÷ 2 = { $through_card }.
teacher-plane-sets = Wie viele Sets enthält eine Ebene?
    .answer = Zwei Karten legen die dritte fest. So findet man jedes Set in allen 6 Reihenfolgen: { $plane } × { $plane_others } ÷ 6 = { $plane_sets }.
teacher-plane-all = Wie viele Ebenen hat der Kartensatz?
    .answer = Man wählt eine Karte, eine zweite und eine, die mit ihnen kein Set bildet. In einer Ebene geht das auf { $plane } × { $plane_others } × { $plane_off_line } = { $plane_ways } Arten. Es sind also { $cards } × { $others } × { $off_line } ÷ { $plane_ways } = { $planes } Ebenen.
teacher-cap-plane = Warum ist unter { $too_many_in_plane } Karten einer Ebene immer ein Set?
    .answer = Ist keine Reihe voll, liegt eine Karte allein in ihrer Reihe. Durch sie gehen drei weitere Sets der Ebene, und diese überdecken die anderen Reihen. Dort liegen vier Karten, also gehören zwei davon mit ihr zum selben Set.

## Planets and comets

teacher-planet = Ein Planet liegt in einer Ebene
    .text = Denken Sie sich die Karten als Punkte und die Sets als Geraden. Drei Karten, die kein Set sind, liegen in genau einer Ebene, und diese hat { $plane } Karten. Je vier Karten einer Ebene sind ein Planet: Entweder sind drei davon ein Set, oder es sind zwei Paare, deren Geraden sich schneiden. Im ersten Fall nimmt man im Spiel nur das Set.
teacher-planet-nine = Warum neun Karten immer reichen
    .text = Höchstens { $free } Karten können ohne Set und ohne Planeten sein, und { $free } solche Karten sind immer ein Komet. Beides zeigt eine Suche mit dem Computer. Unter den { $third } Karten, die in einem Merkmal übereinstimmen, sind es höchstens { $free_in_third }.
teacher-planet-figures =
    .planets = Planeten
    .without-set = Planeten ohne Set
    .planet-chance = Chance auf einen Planeten
    .comets = Kometen
    .comet-chance = Chance auf einen Kometen
teacher-planet-picture = Zwei Geraden, die sich schneiden
    .text = Diese Karten sind eine Ebene, die umrandeten ein Planet. Dem Paar in der mittleren Reihe und dem in der mittleren Spalte fehlt jeweils die Karte in der Mitte.
teacher-comet-picture = Ein Komet hat die Summe null
    .text = Unter jeder Karte steht eine Zahl je Merkmal ({ $names }), von 0 an gezählt. An jeder Stelle ist die Summe ein Vielfaches von 3, wie bei einem Set. Diese neun Karten enthalten kein Set und keinen Planeten.
teacher-planet-three-sets = Leg drei Sets hin. Sind die neun Karten ein Komet?
    .answer = Ja. Jedes Merkmal ergibt in jedem Set ein Vielfaches von 3, also auch in allen dreien zusammen.
teacher-planet-fourth = Leg drei Karten hin, die kein Set sind. Wie viele Karten bilden mit ihnen einen Planeten?
    .answer = Jede weitere Karte ihrer Ebene: { $plane } – 3 = { $fourths }. Die Hälfte davon bildet mit zweien der drei ein Set.
teacher-planet-ninth = Leg acht Karten hin. Wie viele Karten bilden mit ihnen einen Kometen?
    .answer = Eine oder keine. Nur eine Karte bringt jede Summe auf ein Vielfaches von 3, aber sie kann schon auf dem Tisch liegen.
teacher-planet-chance = Zieh blind vier Karten. Wie groß ist die Chance auf einen Planeten?
    .answer = Die dritte ist eine von { $thirds }. Eine davon ergibt ein Set, und dann passt jede vierte. Nach jeder der anderen { $left } passen als vierte { $fourths } von { $left }. Die Chance ist also 1 + { $fourths } = { $chances } von { $thirds }.
teacher-planet-last = Man nimmt nur Sets und Kometen weg, bis neun Karten übrig sind. Müssen sie ein Komet sein?
    .answer = Ja. Im ganzen Kartensatz ergibt jedes Merkmal ein Vielfaches von 3, ebenso in allem, was weggenommen wurde.

## Solitaire

teacher-solitaire = Ein Spiel, in dem kein Zufall bleibt
    .text = Alle Karten liegen offen, also steht das beste Ergebnis fest, sobald die Stapel gelegt sind. Um an ein Set zu kommen, wirft man alle Karten darüber weg, und die können anderen Sets fehlen. Das nächstliegende Set ist daher nicht immer das beste.
teacher-solitaire-best = Wie man die beste Lösung findet
    .text = Eine Stellung besteht aus drei Zahlen: wie viele Karten in jedem Stapel übrig sind. Ist ein Stapel leer, gibt es keine Sets mehr. In jeder anderen Stellung gibt es höchstens vier Züge, und jeder führt zu einer kleineren. Man rechnet also rückwärts und notiert für jede Stellung das beste Ergebnis. Dieses Verfahren heißt dynamische Programmierung.
teacher-solitaire-figures = Das ganze Spiel in Zahlen
    .depth = Karten je Stapel
    .positions = Stellungen
teacher-solitaire-picture = Die beste Wahl
    .text = Jede Reihe ist ein Stapel, die oberste Karte liegt links. Sets mit einer Karte in jedem Stapel: { $across }. In einem Spiel höchstens zu schaffen: { $best }. Diese sind umrandet.
teacher-solitaire-most = Welches Ergebnis ist bei günstigster Verteilung höchstens möglich?
    .answer = Es ist { $depth }, denn jedes Set nimmt von jedem Stapel eine Karte.
teacher-solitaire-both = Du hast zwei Sets mit einer Karte in jedem Stapel gefunden. Wann kannst du beide nehmen?
    .answer = Nur wenn eines in allen drei Stapeln über dem anderen liegt. Kreuzen sie sich oder haben sie eine Karte gemeinsam, muss man wählen.
teacher-solitaire-positions = Wie viele Stellungen hat ein Spiel?
    .answer = Die Zahl der Karten in jedem Stapel reicht von 0 bis { $depth }: { $heights } × { $heights } × { $heights } = { $positions }.
teacher-solitaire-across = Schätze: Wie viele Sets haben eine Karte in jedem Stapel?
    .answer = Die Zahl solcher Auswahlen ist { $depth } × { $depth } × { $depth } = { $triples }, und die Chance auf ein Set beträgt { $chance }. Das ergibt etwa { $usual }.
teacher-solitaire-showing = Die obersten Karten sind ein Set. Kann es sich lohnen, es liegen zu lassen?
    .answer = Nein. Spielt man anders, kann nur das erste Set eine dieser Karten enthalten, und an seiner Stelle kann man dieses nehmen.

## The third card in any group

teacher-third = Eine Formel
    .text = Schreiben Sie a·b für Zug a, gefolgt von Zug b, und a⁻¹ für den Zug, der a aufhebt. Von Karte a zu Karte b führt der Zug a⁻¹·b. Macht man ihn von b aus noch einmal, führt er zur dritten Karte: c = b·a⁻¹·b. Das gilt in jeder Gruppe.
teacher-octa-names = Eine Gruppe, zwei Namen
    .text = Die { $half } Drehungen des Würfels vertauschen seine vier Raumdiagonalen auf jede mögliche Art, und jede gibt es mit und ohne Spiegelung. Die Gruppe aller { $moves } ist also S4 × S2. Eine Symmetrie ist auch eine Vertauschung der drei Würfelachsen, bei der beliebige davon umgekehrt werden. Dieselbe Gruppe ist also das Kranzprodukt S2 $\wr$ S3. Von ihren { $moves } Zügen haben { $twos } die Ordnung 2.
teacher-torsor = Keine Karte ist das neutrale Element
    .text = Das Nichtstun heißt neutrales Element. Um die Karten als Züge zu schreiben, müssen wir es einer von ihnen zuordnen, aber jede eignet sich dafür. Hier ist die obere Reihe ein Set: a, b, c. Setzt man vor jede Karte denselben Zug g, entsteht die untere Reihe: g·a, g·b, g·c. Auch sie ist ein Set, denn im Zug von einer Karte zur nächsten kürzt sich g heraus. Es zählen nur die Züge zwischen den Karten. So ein Kartensatz heißt Torsor seiner Gruppe.
teacher-third-table = Eine Tabelle der dritten Karten
    .text = Ein Zug führt durch diese { $ring } Karten und wieder zum Anfang, also sind ihre dritten Karten unter ihnen. Wählen Sie links a und oben b: Wo sich Zeile und Spalte treffen, steht b·a⁻¹·b. Ist das wieder a, ergeben die beiden in dieser Reihenfolge kein Set.
teacher-third-identity = Zwei Kinder wählen verschiedene Karten als neutrales Element. Finden sie dieselben Sets?
    .answer = Ja. Ihre Namen für die Karten unterscheiden sich um einen festen Zug g, und der kürzt sich heraus.
teacher-third-again = Wann ist b·a⁻¹·b bei zwei verschiedenen Karten einfach wieder a?
    .answer = Wenn der Zug von a nach b die Ordnung 2 hat. Das gilt für { $twos } der { $others } Karten, die b sein können.
teacher-third-swapped = Vertausche a und b. Folgt dieselbe Karte?
    .answer = Nun folgt a·b⁻¹·a. Das liegt einen Schritt vor a, b·a⁻¹·b dagegen zwei Schritte nach a. Beide sind nur gleich, wenn der Zug die Ordnung 3 hat.
teacher-third-first = Die erste Karte eines Sets ist verdeckt. Kannst du sie aus b und c bestimmen?
    .answer = Ja. Auch rückwärts gelesen ist die Reihe ein Set. Also ist a = b·c⁻¹·b.

## Geistesblitz and Barabashka

teacher-count = Die Figuren in einer Reihe
    .text = Jede Karte lässt sich aus einer Reihe aller { $objects } Figuren ablesen. Die erste ist die Lösung. Die anderen liefern nacheinander die Merkmale: { $features } Figuren für das erste Bild auf der Karte, die nächsten { $features } für das zweite und so weiter. Verschiedene Reihen können dieselbe Karte ergeben, also teilen wir.
teacher-count-absent = Ausschlusskarten
    .text = Alle { $fewer } anderen Figuren liefern ein Merkmal. Die Reihenfolge der Bilder auf einer Karte ist egal, also entsteht jede Karte aus { $same_absent } { $same_absent ->
            [one] Reihe
           *[other] Reihen
        }: { $line_ups } ÷ { $same_absent } = { $absent }.
teacher-count-present = Trefferkarten
    .text = Die Lösung steht so auf der Karte, wie sie ist, also liefern die letzten { $features } Figuren der Reihe nichts. Ihre Reihenfolge ist egal, ebenso die der anderen Bilder auf der Karte. Jede Karte entsteht aus { $same_present } Reihen: { $line_ups } ÷ { $same_present } = { $present }.
teacher-count-formula = Für jede Größe
    .text = Bei n Bildern je Karte und k Merkmalen stehen N = kn + 1 Figuren auf dem Tisch. Es gibt N!/(k!·(n–1)!) Trefferkarten und N!/n! Ausschlusskarten.
teacher-count-sizes = Karten in Sätzen anderer Größe
    .row = { $shown } Bilder, { $features } Merkmale
teacher-count-picture = Alle Karten mit derselben Lösung
    .text = Diese { $each } Karten haben alle dieselbe Lösung. Auf den umrandeten ist sie zu sehen. Lassen Sie die Klasse ebenso viele für eine andere Figur finden.
teacher-count-line-ups = Auf wie viele Arten kannst du die { $objects } Figuren in eine Reihe stellen?
    .answer = Zuerst kommt eine von { $objects }, dann eine von { $fewer } und so weiter bis 1. Das Produkt schreibt man { $objects }!, und es beträgt { $line_ups }.
teacher-count-all = Wie viele Karten gibt es insgesamt?
    .answer = Man addiert Trefferkarten und Ausschlusskarten: { $present } + { $absent } = { $cards }.
teacher-count-stack = Bei { $stacked_shown } Bildern mit je { $stacked_features } Merkmalen gibt es { $stacked } Karten. Jede ist einen Zehntelmillimeter dick. Wie hoch ist der Stapel?
    .answer = In Millimetern sind es { $stacked } ÷ 10 = { $millimetres }, also mehr als { $metres } Meter.
