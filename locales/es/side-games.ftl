planet-yes = Un planeta
    .reason = No contienen ningún set, pero a las dos primeras y a las dos últimas les falta la misma carta para formarlo.
comet-yes = Un cometa
    .reason = No contienen ningún set, pero en cada característica las tres cantidades difieren en múltiplos de tres.
planet-credit = Los planetas y los cometas son de Baker et al., «Sets, Planets, and Comets» (2013).
