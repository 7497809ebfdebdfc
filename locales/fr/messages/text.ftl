### Setting text on a page, and making a file of it.

paper-too-small-for-handout = le papier est trop petit pour cette page
    .remedy = réglez `paper` sur A5 ou un format plus grand
    .remedy-command = choisissez A5 ou un format plus grand avec --paper
    .remedy-form = choisissez A5 ou un format plus grand dans { KEY("paper") }
too-many-pixels-to-draw = une image de { $width }×{ $height } mm à { $dpi } ppp dépasse la limite de { $limit } mégapixels
    .remedy = baissez la résolution, ou choisissez PDF ou SVG, qui n’ont pas de pixels
    .remedy-form = baissez { KEY("dpi") }, ou téléchargez un PDF ou un SVG, qui n’ont pas de pixels
no-pixels-to-draw = impossible de dessiner l’image : elle n’a aucun pixel
    .remedy = choisissez PDF ou SVG, une résolution plus basse ou des dessins plus simples
cannot-encode-picture = impossible de dessiner l’image : { $detail }
    .form = impossible de dessiner l’image
    .remedy = choisissez PDF ou SVG, une résolution plus basse ou des dessins plus simples
unusable-profile = { $fault ->
        [not-cmyk] { $file } est un profil pour écran ou pour niveaux de gris, et non pour le CMJN
        [no-tables] il manque à { $file } les tables qui convertissent les couleurs en encres et inversement
       *[not-icc] { $file } n’est pas un profil ICC
    }
    .remedy = demandez à votre imprimeur son profil CMJN, un fichier qui se termine par .icc, ou n’en indiquez aucun
    .remedy-form = demandez à votre imprimeur son profil CMJN, un fichier qui se termine par .icc, ou retirez ce fichier

## Mathematics

tex-command-unknown = la formule `{ $tex }` contient la commande inconnue `{ $command }`
    .remedy = vérifiez son orthographe, et laissez une espace entre elle et la lettre qui la suit
tex-braces-differ = les accolades de la formule `{ $tex }` ne vont pas par paires
    .remedy = refermez chaque { "{" } par une { "}" }
tex-mistake = la formule `{ $tex }` contient une erreur : { $detail }
    .form = la formule `{ $tex }` contient une erreur
    .remedy = corrigez-la ; pour un signe dollar qui n’ouvre pas de formule, écrivez \$
tex-too-large = cette formule est trop grande, ou ses accolades sont trop imbriquées
    .remedy = limitez-la à { $longest } caractères, avec au plus { $deepest } accolades ouvertes à la fois
