### Planet and Solitaire: their rules, and their step in a lesson. The English file explains the variables.

side-game-title = { $title }: { $game }
set-other-games = Mit diesen Karten gehen noch zwei Spiele, jedes mit eigener Regelseite: Planet und Solitär.

## Planet

planet-third-card = Jedem Kartenpaar fehlt genau eine Karte zum Set. Sind die beiden in einem Merkmal gleich, ist die fehlende Karte darin wie sie. Sind sie verschieden, ist sie anders als beide.
planet-what = Was ist ein Planet?
    .text = Vier Karten sind ein Planet, wenn sie zwei Paare bilden, denen dieselbe fünfte Karte fehlt. Diese muss nicht auf dem Tisch liegen. Du kannst die Paare auf drei Arten bilden, und nur eine muss passen.
    .example = Beiden Paaren fehlt die Karte im gestrichelten Rahmen, also sind die anderen vier ein Planet.
comet-what = Was ist ein Komet?
    .text = Alle neun Karten auf dem Tisch können ein Komet sein. Zähle bei jedem Merkmal die Karten jeder Sorte. Jedes muss, in beliebiger Reihenfolge, 3-3-3, 4-4-1, 5-2-2, 6-3-0, 7-1-1 oder 9-0-0 ergeben.
    .example = Jedes Merkmal passt, also sind diese neun Karten ein Komet.
planet-play = So geht es
    .set-up = Mische und lege 9 Karten offen aus. Sie enthalten immer ein Set, einen Planeten oder einen Kometen.
    .turn = Alle suchen zugleich. Rufe „Set!“, „Planet!“ oder „Komet!“, zeige die Karten und behalte sie. Fülle auf 9 auf. Falsch? Dann ist erst jemand anders dran.
    .end = Gibt es nichts mehr auszulegen und nichts mehr zu nehmen, gewinnt, wer die meisten Karten hat.
planet-try = Welche Karte bildet mit den ersten drei einen Planeten?
planet-credit = Planeten und Kometen stammen aus Baker et al., „Sets, Planets, and Comets“ (2013).
pack-plan-planet = Lassen Sie die Gruppen spielen, erst nur mit Sets und Planeten, dann auch mit Kometen (15 Minuten).

## The referee's verdicts

planet-yes = Ein Planet
    .reason = Sie enthalten kein Set, aber beiden Paaren fehlt dazu dieselbe Karte.
comet-yes = Ein Komet
    .reason = Sie enthalten kein Set, aber bei jedem Merkmal unterscheiden sich die drei Anzahlen um Vielfache von drei.

## Solitaire

solitaire-play =
    .set-up = Mische und lege drei offene Stapel zu je { $depth }. Breite jeden zu einer Reihe aus, die oberste Karte links.
    .shorter = Für ein kürzeres Spiel nimm je { $depth }.
    .turn = Sind die drei obersten Karten ein Set, nimm sie. Wenn nicht, wirf eine davon weg. Du siehst alle Karten, also denk voraus, bevor du wählst.
    .end = Ist ein Stapel leer, endet das Spiel. Zähle deine Sets. Lege dann dieselben Stapel noch einmal und versuche, mehr zu schaffen.
solitaire-example = Ein kurzes Spiel
    .piles = Jede Reihe ist ein Stapel.
    .throw = Wirf { $cards } weg.
    .take = Nimm das Set { $cards }.
    .best =
        { $count ->
            [one] Das ist { $count } Set, und mehr geht nicht.
           *[other] Das sind { $count } Sets, und mehr geht nicht.
        }
pack-plan-solitaire = Jeder Tisch legt drei kurze Stapel und plant gemeinsam. Dann legt er sie noch einmal und versucht, mehr zu schaffen (15 Minuten).
