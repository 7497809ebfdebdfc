### Set and Quads from one's own features, and the built-in deck of faces.

own-split = { $finding }: { $features }.
    .feature = { $name } ({ $values })
no-value = nada

## The faces: each feature, and then its values

face-bear = oso
face-hat = sombrero
face-crown = corona
face-top-hat = chistera
face-party-hat = gorrito
face-glasses = gafas
face-round = redondas
face-stars = estrellas
face-dark = de sol
face-mouth = boca
face-smile = sonrisa
face-laugh = risa
face-moustache = bigote
face-neck = cuello
face-bow-tie = pajarita
face-scarf = bufanda
face-beads = collar
