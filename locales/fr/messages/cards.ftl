### The look of cards and backs.

## Colours and patterns

unknown-color = `{ $text }` n’est pas une couleur opaque connue
    .remedy = écrivez "#rrggbb" ou un nom de couleur en anglais ; un nom à vous reçoit sa couleur sous [colors]
    .remedy-form = { choose-another-color }
choose-another-color = choisissez une autre couleur sous { KEY("colors") }
same-color = { NAME($first) } et { NAME($second) } sont la même couleur
    .remedy = donnez-leur des couleurs différentes sous [colors]
    .remedy-form = { choose-another-color }
unknown-pattern = il n’y a pas de motif `{ $name }`
    .remedy = indiquez sous [patterns] duquel il s’agit
entry-on-no-card = aucune carte ne montre { NAME($name) } de { $table } ; { $remedy }
    .form = aucune carte ne montre { NAME($name) }, ce choix ne change donc rien
remove-unused-entry = supprimez cette entrée

## Shapes and symbols

shape-has-no-picture = il n’y a pas d’image pour `{ $name }`
    .remedy = indiquez sous [shapes] un émoji ou un fichier d’image, ou prenez une forme intégrée ; { $choices }
    .remedy-form = choisissez un émoji ou un fichier d’image sous { KEY("shapes") }
same-shape = { NAME($first) } et { NAME($second) } sont la même image
    .remedy = donnez-leur des images différentes sous [shapes]
    .remedy-form = donnez-leur des images différentes sous { KEY("shapes") }
same-symbol = `{ $first }` et `{ $second }` sont la même image
    .remedy = retirez-en une, ou remplacez-la par une autre
same-symbol-in-mono = `{ $first }` et `{ $second }` sont la même image en noir et blanc
    .remedy = { same-symbol.remedy }
shape-name-repeated = le nom `{ $name }` est en double : `{ $first }` et `{ $second }` le portent
    .remedy = donnez à chaque forme un nom bien à elle
shape-name-cut = le nom `{ $name }` est trop long, et sa fin est coupée ; donnez-en un plus court à la forme
picture-lacks-key-color = rien dans { $file } n’est rempli de la couleur à remplacer, { $color }
    .remedy = retirez key_color pour que toute l’image soit teintée
    .remedy-form = teintez plutôt toute l’image
choose-key-color = { picture-lacks-key-color.remedy }, ou prenez l’une de ces couleurs : { $colors }
    .form = teintez toute l’image, ou choisissez l’une de ses couleurs : { $colors }
key-color-unused = aucune image n’a la couleur à remplacer `{ $color }`, qui ne change donc rien ; vérifiez-la, ou retirez key_color

## What a player cannot see, or tell apart

colors-alike = les couleurs { NAME($first) } et { NAME($second) } se ressemblent ; changez-en une sous [colors]
    .form = les couleurs { NAME($first) } et { NAME($second) } se ressemblent ; changez-en une sous { KEY("colors") }
colors-alike-in-cmyk = en CMJN, les couleurs { NAME($first) } et { NAME($second) } se ressemblent ; changez-en une sous [colors]
    .form = en CMJN, les couleurs { NAME($first) } et { NAME($second) } se ressemblent ; changez-en une sous { KEY("colors") }
color-like-background = la couleur { NAME($name) } ressemble au fond ; choisissez un fond plus clair sous [face]
    .form = la couleur { NAME($name) } ressemble au fond ; choisissez un fond plus clair sous { KEY("colors") }
drawing-hardly-shows = { $name } se voit à peine ; prenez une couleur plus foncée, ou une image au trait plus épais
fill-hardly-shows = { $name } se voit à peine sur { NAME($shape) } ; prenez une couleur plus foncée, ou une image au trait plus épais
drawings-lost-on-background = { $count ->
        [1] { $names } se voit
       *[other] { $names } se voient
    } mal sur le fond ; { $remedy }
fills-lost-on-background = { $count ->
        [1] sur { NAME($shape) }, { $names } se distingue
       *[other] sur { NAME($shape) }, { $names } se distinguent
    } mal du fond ; { $remedy }
choose-paler-background = choisissez-en un plus clair sous [face]
    .form = choisissez-en un plus clair sous { KEY("colors") }
shapes-alike = { $names } se ressemblent ; changez l’une des images sous [shapes]
    .form = { $names } se ressemblent ; changez l’une des images sous { KEY("shapes") }
symbols-alike = { $names } se ressemblent ; les joueurs risquent de voir deux paires, ne gardez donc qu’un de ces symboles, sauf s’ils doivent apprendre à les distinguer
fills-alike = { $names } se ressemblent sur { NAME($shape) } ; prenez une image dont la partie à la couleur de la carte est plus grande et plus large

## Backs

light-back-has-picture = le style clair est sans effet sur un dos qui porte votre image
back-title-cut = le titre est trop long pour le dos de cette carte, et sa fin est coupée ; donnez-en un plus court sous [back], ou prenez une carte plus grande
    .form = le titre est trop long pour le dos de cette carte, et sa fin est coupée ; écrivez-en un plus court sous { KEY("back.title") }, ou prenez une carte plus grande
back-text-too-small = une partie du texte des dos ne fait que { $points } pt, et en dessous de 6 pt il se lit mal ; prenez une carte plus grande
back-picture-coarse = l’image { $file } s’imprime à seulement { $dpi } ppp et sera pixelisée ; prenez-en une { $times } fois plus large en pixels, ou un SVG

caption-cut = la légende est trop longue pour cette carte, et sa fin est coupée ; raccourcissez-la, ou prenez une carte plus grande
card-text-too-small = une partie du texte des cartes ne fait que { $points } pt, et en dessous de 6 pt il se lit mal ; prenez une carte plus grande, ou des noms plus courts
the-up-mark = le repère qui indique le haut
name-of-a-value = { NAME($name) }
no-caption-on-triangles = un triangle n’a pas de place pour une légende, qui n’est donc pas imprimée
backs-hold-answers = chaque carte a sa réponse au dos, donc l’image et le titre du dos n’y sont pas imprimés
