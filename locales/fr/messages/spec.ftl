### Mistakes in a spec, and in the value of a flag.

## Values

unknown-value = `{ $text }` n’est pas une valeur connue
not-a-switch = `{ $text }` n’est ni true ni false
    .remedy = écrivez true ou false
not-a-whole-number = `{ $text }` n’est pas un nombre entier
    .remedy = écrivez un nombre entier, par exemple 60
whole-number-outside-limits = `{ $text }` n’est pas un nombre entier dans les limites permises
    .remedy = choisissez un nombre entier de { $least } à { $most }
shape-number-outside-limits = { $value } n’est pas compris entre { $least } et { $most }
    .remedy = écrivez un nombre dans cet intervalle, par exemple { $example }
    .remedy-form = saisissez un nombre dans cet intervalle
scale-outside-limits = `{ $text }` n’est pas une échelle dans les limites permises
    .remedy = choisissez une valeur de { $least } % à { $most } % ; `deckpress calibrate` permet de la mesurer
    .remedy-form = choisissez une valeur de { $least } % à { $most } % ; l’onglet `Test d’impression` permet de la mesurer
text-not-one-line = ce texte est trop long, ou contient un caractère de contrôle
    .remedy = limitez-le à une ligne de { $most } caractères au plus
backslash-in-path = entre guillemets doubles, une barre oblique inverse et la lettre qui la suit forment un seul caractère : ici, { $character ->
        [tab] `\t` est une tabulation
       *[other] il est invisible
    }
    .remedy = remplacez chaque barre oblique inverse par /
not-an-address = `{ $text }` n’est ni le chemin complet d’un dossier ni une adresse web
    .remedy = écrivez par exemple C:/Jeux/cartes, /home/moi/cartes ou https://example.org/cartes
not-a-copys-letter = `{ $text }` n’est pas la lettre d’un jeu
    .remedy = écrivez la lettre qui figure sur ses cartes (de A à Z, puis AA, AB, etc.), ou all
    .remedy-command = { not-a-copys-letter.remedy } ; --copies indique le nombre de jeux
    .remedy-form = saisissez la lettre qui figure sur ses cartes (de A à Z, puis AA, AB, etc.), ou laissez le champ vide
no-such-copy = il n’y a pas de jeu { $letter } : les { $copies } exemplaires vont de A à { $last }
    .remedy = choisissez l’un d’eux, ou faites { $needed } exemplaires
    .remedy-command = choisissez l’un d’eux, ou indiquez --copies { $needed }

## Lengths and sizes

not-a-length = `{ $text }` n’est pas une longueur
    .remedy = écrivez un nombre suivi de mm, cm, in ou pt, par exemple 5mm
length-outside-limits = `{ $text }` dépasse les limites permises
    .remedy = restez entre { $least } mm et { $most } mm
no-unit = `{ $text }` n’a pas d’unité
    .remedy = ajoutez mm, cm, in ou pt, par exemple { $examples }
not-a-size = `{ $text }` n’est pas un format
    .remedy = { $names } ; ou deux côtés avec leur unité, par exemple 63x88mm
    .remedy-form = choisissez un format dans la liste, ou saisissez deux côtés avec leur unité, par exemple 63x88mm
size-in-pixels = `{ $text }` est en pixels, qui n’ont pas de taille sur le papier
    .remedy = indiquez le format en mm, cm ou in
size-at-dpi = à { $dpi } ppp, cela fait "{ $size }"

## Keys and tables

unknown-key = clé inconnue `{ $key }`
uncomment-table = retirez aussi le # devant { $header }, plus haut
move-under-table = déplacez cette ligne sous [{ $table }]
other-games-table = [{ $table }] ne s’applique pas à { $game }
    .remedy = retirez la table, ou écrivez game = "{ $table }"
cards-not-text = `{ $text }` n’est ni un numéro de carte ni un texte entre guillemets
    .remedy = écrivez les numéros et les plages entre guillemets, par exemple cards = "1-9, 14"
where-not-text = `{ $text }` n’est pas un texte entre guillemets
    .remedy = écrivez par exemple where = "color=red,green", ou une liste de tels textes entre crochets

## A value of the wrong type

expected-number = il faut ici un nombre, et non `{ $written }`
    .form = `{ $typed }` n’est pas un nombre
    .remedy = n’écrivez que des chiffres, sans guillemets ni unité, par exemple 1.5
    .remedy-form = ne saisissez que des chiffres, par exemple 1,5
expected-whole-number = il faut ici un nombre entier, et non `{ $written }`
    .form = `{ $typed }` n’est pas un nombre entier
    .remedy = n’écrivez que des chiffres, sans guillemets
    .remedy-form = ne saisissez que des chiffres
expected-switch = il faut ici true ou false, et non `{ $written }`
    .remedy = écrivez-le sans guillemets
expected-list = il faut ici une liste, et non `{ $written }`
    .remedy = mettez les valeurs entre crochets, par exemple ["a", "b"]
expected-text = il faut ici un texte entre guillemets, et non `{ $written }`
    .remedy = mettez la valeur entre guillemets droits
expected-table = il faut ici une table, et non `{ $written }`
    .remedy = écrivez le nom entre crochets, seul sur sa ligne, et ses clés en dessous

## TOML's syntax

toml-key-needs-quotes = une clé qui contient un accent ou un signe doit être entre guillemets
    .remedy = mettez la clé entre guillemets droits, par exemple "doré" = "yellow"
toml-key-without-value = le premier mot de cette ligne doit être suivi de =
    .remedy = écrivez clé = valeur, et mettez une clé de plusieurs mots entre guillemets droits ; une note commence par #
toml-open-quote = ce texte n’a pas de guillemet fermant
    .remedy = terminez-le par un guillemet droit : { $quote }
toml-key-twice = cette clé figure déjà plus haut
toml-value-needs-quotes = cette valeur doit être entre guillemets droits
toml-backslash = entre guillemets doubles, une barre oblique inverse ne peut pas précéder ces caractères
toml-no-comma = il manque une virgule ici
toml-more-after-value = la ligne devrait s’arrêter ici
toml-open-bracket = un crochet ou une accolade n’est pas fermé
toml-unreadable = ce passage est illisible ({ $detail })
    .form = ce passage du texte du jeu est illisible
toml-rules = écrivez clé = valeur, chaque clé une seule fois, avec le texte entre guillemets droits (paper = "a4") et / dans les chemins
    .command = { toml-rules } ; `deckpress new set` écrit un exemple

## Reading a file, and stopping a build

file-over-limit = { $file } dépasse la limite de { $limit } Mo
    .remedy = vérifiez que c’est le bon fichier, ou réduisez sa taille
not-utf-8 = ce fichier n’est pas un texte en UTF-8 : il a un autre encodage
    .remedy = enregistrez-le de nouveau en UTF-8 ; dans un tableur, choisissez CSV UTF-8
build-interrupted = la création a été interrompue
    .remedy = les fichiers précédents sont intacts ; relancez-la
not-a-path = ceci n’est pas un nom de fichier
    .remedy = écrivez-le entre guillemets, comme font = "MaPolice.ttf", ou plusieurs comme font = ["Une.ttf", "Autre.ttf"]
