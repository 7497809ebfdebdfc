### Users' pictures and fonts.

## Any picture

picture-draws-nothing = rien n’est visible dans { $file }
    .remedy = vérifiez que c’est le bon fichier
unknown-emoji = aucun émoji ne s’appelle `{ $text }`
    .remedy = collez l’émoji lui-même, ou écrivez son nom anglais, par exemple ":red apple:"
    .remedy-form = collez l’émoji lui-même, par exemple 🍎
pictures-coarse = { $count ->
        [one] { $count } image sera pixelisée
       *[other] { $count } images seront pixelisées
    }, à moins de { $dpi } ppp ({ $files }) ; prenez des fichiers avec plus de pixels, ou du SVG

## Photos

picture-format-not-read = { $file } est au format { $format }, que deckpress ne sait pas lire
    .remedy = { $format ->
        [HEIC] enregistrez l’image en JPEG : sur Mac, avec « Exporter » dans Aperçu, et sous Windows, avec « Enregistrer sous » dans Photos. Un iPhone prend des photos JPEG si vous choisissez Réglages > Appareil photo > Formats > Le plus compatible
       *[other] enregistrez l’image en JPEG ou en PNG : sur Mac, avec « Exporter » dans Aperçu, et sous Windows, avec « Enregistrer sous » dans Paint
    }
picture-unreadable = impossible de lire { $file } comme une image : { $detail }
    .form = impossible de lire { $file } comme une image
    .remedy = ouvrez le fichier dans un logiciel qui l’affiche, et enregistrez-le en JPEG ou en PNG
picture-too-large = { $file } fait { $size } pixels, ce qui dépasse la limite de { $limit } mégapixels
    .remedy = enregistrez une copie plus petite ; 3000 pixels de large suffisent amplement pour une carte
picture-cut-short = { $file } s’arrête avant la fin de l’image
    .remedy = copiez ou téléchargez de nouveau le fichier

## SVG files

svg-unreadable = { $file } n’est pas un fichier SVG lisible : { $detail }
    .form = { $file } n’est pas un fichier SVG lisible
    .remedy = enregistrez de nouveau l’image en SVG simple non compressé, ou en PNG
svg-too-large = { $file } dépasse la limite de { $limit } Mo
    .remedy = { svg-simplify }
svg-too-many-styles = { $file } a trop de règles de style pour son nombre de formes
    .remedy = enregistrez le dessin avec ses styles en attributs, ou en PNG
    .remedy-form = { svg-save-as-png }
svg-embedded-too-deep = les images incorporées sont trop imbriquées
    .remedy = enregistrez le dessin en PNG
svg-picture-unreadable = impossible de lire une image incorporée dans { $file }
    .remedy = { svg-save-as-png }
svg-picture-inside = le problème vient d’une image incorporée dans { $file }
svg-letter-missing = la police des dessins n’a pas le caractère `{ $letter }`
    .remedy = { svg-outline-text }
    .remedy-form = { svg-save-as-png }
svg-cannot-draw = impossible de dessiner { $what }
    .form = une partie de ce dessin ne peut pas être imprimée
    .remedy = { $remedy }
    .remedy-form = { svg-save-as-png }

## The $what of svg-cannot-draw

svg-code = { $code }
svg-property = { $what } (`{ $name }:{ $value }`)
svg-outside-link = `{ $link }`, qui n’est pas dans ce fichier
svg-deep-groups = des groupes imbriqués sur plus de { $most } niveaux, ou un clone qui se contient lui-même
svg-many-clones = autant de clones ou de filtres : la limite est de { $megabytes } Mo une fois les clones copiés, ou de { $steps } étapes de filtre
svg-many-dashes = une ligne de plus de { $most } tirets
svg-broken-path = un chemin dont les données sont abîmées
svg-this-paint = cette couleur
svg-this-clip = cette découpe
svg-this-filter = ce filtre
svg-this-stroke = ce type de contour
svg-this-noise = autant de bruit
svg-this-transform = cette transformation

## Its $remedy

svg-save-as-png = enregistrez l’image en PNG
svg-remove-it = supprimez cet élément, ou enregistrez l’image en PNG
svg-simplify = simplifiez le dessin, ou enregistrez-le en PNG
svg-save-again = enregistrez de nouveau le fichier depuis un logiciel de dessin
svg-embed-it = incorporez-le : aucun autre fichier ni aucune adresse ne sont lus
svg-ungroup = dégroupez le dessin et déliez ses clones
svg-outline-text = convertissez le texte en chemins (Inkscape : Chemin > Objet en chemin)
svg-outline-stroke = convertissez-le en chemin (Inkscape : Chemin > Contour en chemin)
svg-use-plain-styles = mettez des styles simples dans le fichier lui-même
svg-use-srgb = prenez une couleur sRGB comme #336699
svg-use-clip-path = découpez avec un <clipPath> du même fichier
svg-use-less-noise = ne dépassez pas { $most } : au-delà, cela ne se verrait pas
svg-use-no-units = écrivez-la comme en SVG, sans unités
svg-use-longer-dashes = prenez des tirets plus longs

## Fonts

not-a-font = { $file } n’est pas une police
    .remedy = indiquez un fichier .ttf, .otf ou .ttc
    .remedy-form = choisissez un fichier .ttf, .otf ou .ttc
too-many-fonts = il y a plus de polices que la limite de { $most }
    .remedy = gardez celles dont le jeu a besoin
font-lacks-letter = aucune police disponible n’a le caractère `{ $letter }` ({ $code })
    .remedy = installez une police qui le contient, ou indiquez son fichier en tête de la description, par exemple font = "MaPolice.ttf"
    .remedy-form = choisissez sous { KEY("font") } un fichier de police qui le contient
