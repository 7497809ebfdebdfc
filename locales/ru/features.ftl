### Set and Quads from one's own features, and the built-in deck of faces.

own-split = { $finding }: { $features }.
    .feature = { $name } ({ $values })
no-value = нет

## The faces: each feature, and then its values

face-bear = медведь
face-hat = шляпа
face-crown = корона
face-top-hat = цилиндр
face-party-hat = колпак
face-glasses = очки
face-round = круглые
face-stars = звёзды
face-dark = тёмные
face-mouth = рот
face-smile = улыбка
face-laugh = смех
face-moustache = усы
face-neck = шея
face-bow-tie = бабочка
face-scarf = шарф
face-beads = бусы
