planet-yes = Une planète
    .reason = Elles ne contiennent pas de set, mais pour en former un, il manque la même carte aux deux premières et aux deux dernières.
comet-yes = Une comète
    .reason = Elles ne contiennent pas de set, mais pour chaque caractéristique les trois effectifs diffèrent de multiples de trois.
planet-credit = Planètes et comètes viennent de Baker et al., « Sets, Planets, and Comets » (2013).
