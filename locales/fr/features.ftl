### Set and Quads from one's own features, and the built-in deck of faces.

own-split = { $finding } : { $features }.
    .feature = { $name } ({ $values })
no-value = rien

## The faces: each feature, and then its values

face-bear = ours
face-hat = chapeau
face-crown = couronne
face-top-hat = haut-de-forme
face-party-hat = pointu
face-glasses = lunettes
face-round = rondes
face-stars = étoiles
face-dark = noires
face-mouth = bouche
face-smile = sourire
face-laugh = rire
face-moustache = moustache
face-neck = cou
face-bow-tie = nœud
face-scarf = écharpe
face-beads = collier
