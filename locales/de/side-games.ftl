planet-yes = Ein Planet
    .reason = Sie enthalten kein Set, aber den ersten beiden Karten fehlt dazu dieselbe Karte wie den letzten beiden.
comet-yes = Ein Komet
    .reason = Sie enthalten kein Set, aber bei jedem Merkmal unterscheiden sich die drei Anzahlen um Vielfache von drei.
planet-credit = Planeten und Kometen stammen aus Baker et al., „Sets, Planets, and Comets“ (2013).
