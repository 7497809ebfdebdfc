### Set and Quads from one's own features, and the built-in deck of faces.

own-split = { $finding }: { $features }.
    .feature = { $name } ({ $values })
no-value = ohne

## The faces: each feature, and then its values

face-bear = Bär
face-hat = Hut
face-crown = Krone
face-top-hat = Zylinder
face-party-hat = Partyhut
face-glasses = Brille
face-round = rund
face-stars = Sterne
face-dark = dunkel
face-mouth = Mund
face-smile = Lächeln
face-laugh = Lachen
face-moustache = Bart
face-neck = Hals
face-bow-tie = Fliege
face-scarf = Schal
face-beads = Kette
