### Figures, and other games with a deck's cards.

deck-lacks-figure = ce jeu ({ $game }) n’a pas de figure `{ $kind }`
name-cards-for-figure = citez les cartes à dessiner, sans type de figure
figure-of-no-cards = la figure n’a aucune carte
    .remedy = citez-en ou choisissez-en au moins une
figure-too-large = une figure contient au plus { $most } cartes
    .remedy = citez les cartes à dessiner, ou choisissez-en moins
    .remedy-form = choisissez moins de cartes
figure-has-own-rows = cette figure a ses propres rangées
    .remedy = n’indiquez pas le nombre de cartes par rangée
    .remedy-command = retirez --across
figure-of-backs = une figure ne montre que des faces
    .remedy = pour un dos, citez une carte et rien d’autre
cards-named-and-chosen = des cartes sont citées, et d’autres sont choisies
    .remedy = citez les cartes, ou bien choisissez-les avec --cards, --where, --owned ou --sample
mark-not-in-figure = la carte { $card } doit être entourée, mais elle n’est pas dans la figure
    .remedy = n’entourez que des cartes qu’elle montre
plane-needs-three = un plan se construit à partir de trois cartes, et il y en a ici { $count }
    .remedy = citez trois cartes qui ne forment pas un set
    .remedy-form = choisissez trois cartes qui ne forment pas un set
plane-of-a-set = ces trois cartes forment un set, et sont donc dans plusieurs plans
    .remedy = changez l’une d’elles
cap-not-proved = parmi ces { $count } cartes, il serait trop long de prouver quelle main sans set est la plus grande
    .remedy = choisissez moins de cartes
table-too-large = une table a au plus { $most } lignes, et il y a ici { $count } cartes
    .remedy = choisissez moins de cartes, ou un groupe plus petit
    .remedy-command = citez moins de cartes, ou choisissez-les avec --cards ou --where
    .remedy-form = choisissez les cartes de ses lignes

deck-lacks-game = les cartes de `{ $deck }` ne permettent pas de jouer à `{ $game }`
planet-needs-every-card = Planète se joue avec les { $count } cartes, et vous en avez choisi { $chosen }
    .remedy = choisissez-les toutes, ou jouez à un autre jeu
