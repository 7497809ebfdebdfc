### Set and Quads from one's own features, and the built-in deck of faces.

# $finding is a row's finding, such as `split-same`. A user's name has no known gender or case.
own-split = { $finding }: { $features }.
    .feature = { $name } ({ $values })
# A value that shows nothing, as a face with no hat does.
no-value = none

## The faces: each feature, and then its values

face-bear = bear
face-hat = hat
face-crown = crown
face-top-hat = top hat
face-party-hat = party hat
face-glasses = glasses
face-round = round
face-stars = stars
face-dark = dark
face-mouth = mouth
face-smile = smile
face-laugh = laugh
face-moustache = moustache
face-neck = neck
face-bow-tie = bow tie
face-scarf = scarf
face-beads = beads
