### The web page.

close = Fermer
cancel = Annuler
page-language = Langue de cette page
cards-count =
    { $digits } { $count ->
        [one] carte
       *[other] cartes
    }

## The gallery

page-title = deckpress : des jeux de cartes mathématiques à imprimer
headline = Des jeux de cartes mathématiques à imprimer
welcome =
    Choisissez un jeu, personnalisez-le et téléchargez les planches avec leurs règles et leurs fiches. Ou
    jouez-y ici même.
shortcut-question = Vous avez la boîte de { $title } ?
shortcut-answer = Obtenez les { $count } cartes qui lui manquent
open-deck = Ouvrir un jeu enregistré
own-list = À partir de votre liste
own-list-help = Donnez une seule fois les mots, calculs ou images de la semaine, et obtenez tous ces jeux.
own-list-prompt = Collez, déposez ou saisissez ici, une paire par ligne :
own-list-example = chien = dog
show-games = Voir les jeux
built-in-decks = Jeux de cartes
from-age = Dès { $age } ans
has-changes = Avec vos modifications
own-decks = Vos propres jeux
forget-deck = Supprimer « { $title } »
confirm-forget = Supprimer « { $title } » et ses images de ce navigateur ?
footer = Cette page fonctionne hors ligne. Rien de ce que vous saisissez ou ouvrez ne quitte votre appareil.
install-hint =
    Pour la garder comme application, choisissez « Installer » ou « Sur l’écran d’accueil » dans le menu de
    votre navigateur.
newer-version = Une nouvelle version de deckpress est prête. Votre travail est conservé.
use-newer-version = L’utiliser maintenant
page-cannot-run =
    deckpress ne peut pas fonctionner ici. Un iPad ou un iPhone ne montre qu’un aperçu d’un fichier
    enregistré : demandez un lien vers la page publiée et ouvrez-le dans Safari. Sur un ordinateur, ouvrez ce
    fichier dans une version récente de Chrome, Edge, Firefox ou Safari, avec JavaScript activé.
emoji-credit =
    Émojis : Twemoji, © Twitter, Inc. and other contributors, CC BY 4.0. Leurs noms : Emojibase, MIT.
licences = Crédits et licences
credits =
    Les jeux fondés sur des groupes suivent les écrits de Tanya Khovanova sur Set et les groupes. OCTA et
    A5SET ont été imaginés par des membres d’ET pour tsetse ; le graphisme d’A5SET est d’Andrew Tockman et
    Della Hendrickson. C53T vient aussi de tsetse. Les émojis sont ceux de Twemoji, copyright Twitter, Inc.
    and other contributors, sous licence CC BY 4.0 (https://creativecommons.org/licenses/by/4.0/), avec les
    noms d’Emojibase (MIT). Set, Geistesblitz, Dobble et Spot It! sont des marques de leurs éditeurs,
    auxquels nous ne sommes pas affiliés.

## Each built-in deck

pitch-set = Trouve trois cartes toutes pareilles ou toutes différentes, critère par critère.
pitch-dobble =
    Deux cartes ont toujours une image en commun : nomme-la en premier. Aussi avec tes photos et tes mots.
pitch-flashcards = Une question au recto, sa réponse au verso.
pitch-memory = Retourne deux cartes et trouve la réponse à chaque question.
pitch-dominoes = Pose chaque réponse contre sa question, jusqu’à fermer la boucle.
pitch-loop = Une carte par élève : l’un demande, un autre a la réponse.
pitch-bingo = Vous lisez les questions, et la classe cherche les réponses.
pitch-jigsaw = Des triangles qui ne s’assemblent que si la question touche sa réponse.
pitch-pentagon = Trouve trois cartes où chaque aiguille tourne deux fois du même angle.
pitch-octa = Trouve trois cartes où un solide fait deux fois le même mouvement.
pitch-a5set = Fais tourner un icosaèdre dans ta tête : le plus difficile de la famille.
pitch-geistesblitz = Attrape en premier l’objet montré tel qu’il est, ou pas du tout.
pitch-geistesblitz-2 = La deuxième boîte : attrape le fantôme, la serviette, la brosse, la grenouille ou la baignoire.
pitch-barabashka-3x3 = Geistesblitz pour les experts, avec dix objets, couleurs et motifs.
pitch-squares = Un Pentagone plus doux, où tout avance par quarts de tour.
pitch-proset = Trouve des cartes où chaque point fait la paire avec un autre.
pitch-wreath = Suis trois fils et leurs perles d’une carte à l’autre.
pitch-quads = Comme Set, mais avec quatre cartes, qui peuvent aussi aller deux par deux.
pitch-faces = Set avec des ours à chapeaux et à lunettes. Ou avec tes propres images.
pitch-c53t = Trouve cinq cartes dont les aiguilles, superposées, ont un axe de symétrie.
pitch-group = Nomme un groupe fini, et obtiens le jeu de Set qui en découle.

## The bar above a deck

deck-title = { $title } · deckpress
all-decks = Tous les jeux
home-label = deckpress : tous les jeux
tabs-label = Que faire avec ce jeu
tab-games = Jeux
tab-print = Imprimer
tab-lesson = Leçon
tab-play = Jouer
tab-missing = Cartes manquantes
tab-printer = Test d’impression
save = Enregistrer
save-help = Enregistrer ce jeu dans un fichier, à rouvrir ici ou avec la commande
share = Partager
restart = Réinitialiser
restart-help = Remettre ce jeu dans son état initial. « Annuler » rétablit vos modifications
undo-elsewhere = Une modification dans « { $tab } » est annulée.
redo-elsewhere = Une modification dans « { $tab } » est rétablie.
not-done = Cela n’a pas fonctionné
share-title = Partager ce jeu
share-from-web = Quiconque ouvre ce lien obtient le jeu tel que vous l’avez réglé.
share-as-page =
    Envoyez une copie de cette page avec votre jeu, images comprises. Elle s’ouvre d’un double clic.
save-page = Enregistrer une page à envoyer
share-from-file =
    Ou envoyez ce lien à une personne qui a déjà deckpress. Elle l’ouvre et colle le lien n’importe où
    sur la page.
share-lacks-files =
    Un lien ne peut contenir ni vos images ni votre police. Pour les transmettre, utilisez « Enregistrer »
    et envoyez le fichier.
link = Lien
copy-link = Copier le lien
copied = Copié.
not-copied = Le navigateur a refusé de le copier. Cliquez sur le lien ci-dessus et copiez-le vous-même.

## Faults

quoted = « { $text } »
in-file = { $file } : { $text }
in-file-at = { $file }, ligne { $line } : { $text }
last-good = Vous voyez la dernière version qui fonctionnait.
shown-without = Le jeu est affiché sans le réglage erroné.
file-lacking = Ce jeu utilise le fichier { $file }, qui n’a pas été fourni
do-without = S’en passer
take-setting-out = Retirer ce réglage
mend-first = Rien à télécharger tant qu’une erreur n’est pas corrigée.
show-fault = La voir
warnings = Avertissements
show-line = Voir la ligne { $line }
on-line = Voir la ligne { $line }.
mend-it = Corriger dans « Imprimer »
add-file = Ajouter { $file }
crash-cause = deckpress s’est arrêté sur une erreur interne ({ $message })
crash-remedy = Votre travail est intact. Annulez votre dernière modification, ou réessayez
no-engine-cause = Ce navigateur ne peut pas lancer deckpress ({ $message })
no-engine-remedy = Ouvrez la page dans une version récente de Chrome, Edge, Firefox ou Safari
no-deck-cause = Ce navigateur n’a aucun jeu à cette adresse
no-deck-remedy = Choisissez-en un ci-dessous. Pour transmettre un jeu, utilisez son bouton « Partager »
broken-link-cause = Ce lien est abîmé ou tronqué
broken-link-remedy = Redemandez-le, ou demandez le jeu sous forme de fichier
link-may-be-cut = Ce lien semble tronqué : il manque peut-être des réglages. Redemandez-le, ou demandez le jeu sous forme de fichier.
no-spec-cause = { $file } n’est pas un jeu enregistré
no-spec-remedy =
    Ouvrez un fichier .toml ou .zip. Pour utiliser une image ou une police, choisissez d’abord un jeu
unreadable-cause =
    Ce navigateur ne peut pas ouvrir { $others ->
        [0] { $file } : cette image est ignorée
        [one] { $file } et une autre image : elles sont ignorées
       *[other] { $file } et { $others } autres images : elles sont ignorées
    }
unreadable-remedy = Vérifiez qu’un autre programme l’ouvre, et enregistrez-la en JPEG ou en PNG
heic-remedy =
    HEIC est le format propre à l’iPhone : exportez les photos en JPEG. Pour les prochaines, choisissez
    Réglages, Appareil photo, Formats, Le plus compatible
no-pictures-cause = Il n’y a aucune image parmi ces fichiers
no-pictures-remedy = Choisissez des fichiers JPEG, PNG, WebP ou SVG avec « Ajouter des images »
too-many-pictures-cause = Cela fait { $count } images, et la page en accepte { $most } à la fois
too-many-pictures-remedy = Mettez celles que vous voulez dans un dossier à part
file-too-large-cause = { $file } dépasse la limite de { $limit } Mo
file-too-large-remedy = Vérifiez que c’est le bon fichier, ou réduisez-le

## The form

tools-label = Comment modifier le jeu
settings = Réglages
spec-text = Texte
spec-label = La description du jeu, en TOML
automatic = Automatique
other-size = Autre taille…
other-size-of = { $label } : largeur et hauteur
size-example = 63x88mm
fold-back = Image au dos et police
fold-adjust = Taille, rotation et couleur de chaque forme
fold-cutting = Découpe et coins arrondis
fold-shop = Pour un imprimeur ou une table en ligne
fold-more = Autres options d’impression
pictures-help = Choisissez un fichier, ou déposez-le ou collez-le n’importe où sur la page.
pictures-help-with-shapes =
    Choisissez un émoji, un dessin ou une photo : l’image prend la couleur de chaque carte. Vous pouvez
    aussi déposer ou coller un fichier n’importe où sur la page.
emoji = Émoji
emoji-is-cat = chat
emoji-is-elephant = éléphant
emoji-is-turtle = tortue
emoji-is-butterfly = papillon
emoji-is-snail = escargot
emoji-is-pear = poire
emoji-is-banana = banane
emoji-is-mushroom = champignon
emoji-is-tree = arbre
emoji-is-car = voiture
emoji-is-rocket = fusée
emoji-is-balloon = ballon
other-emoji = Autre émoji…
emoji-for = Émoji pour : { $label }
emoji-example = Collez-en un, ou tapez son nom anglais, comme dog
built-in-shapes = Formes intégrées
no-picture = Aucune
back-emoji = Émoji au dos
face-names = Imprimer le nom sous chaque image
picture-name = Nom
true-color = Vraie couleur
adjust-help =
    Une taille de 2 fait le double des autres formes. La rotation est en degrés, dans le sens des aiguilles
    d’une montre.
adjust-shape = Ajuster : { $shape }
shape-scale = Taille
shape-rotate = Rotation
key-color = Ne changer que cette couleur
no-key-color = Teinter toute l’image
diameter = Largeur d’une carte
triangle-side = Côté d’un triangle
back-fit = L’image au dos
fit-is-contain = Apparaît en entier, au centre
fit-is-cover = Remplit la carte
choose-file = Fichier…
choose-file-for = Fichier pour : { $label }
which-key-color = Quelle couleur de « { $shape } » doit changer d’une carte à l’autre ?
remove-file = Retirer { $file }
shape-drawn-as = Dessin pour « { $shape } »
where-does-it-go = Où placer { $file } ?
among-the-symbols = Dans la liste
on-the-back = Au dos
in-place-of = À la place de « { $shape } »
face-background = Fond
back-color = Dos
usual-color = { $label } : la couleur habituelle
face-caption = Légende sur chaque carte
only-cards-hint = Par exemple 1-9, 14. Le numéro d’une carte est dans son coin.
all-cards = Toutes
draw-again = Tirer à nouveau
fold-language = Langue des textes imprimés
as-the-page = Celle de cette page
translations-help =
    Un fichier Fluent (.ftl) peut changer n’importe quelle phrase imprimée, ou ajouter une langue.

## Choosing cards by what they show

shows-help = Choisissez ce que les cartes doivent montrer. Là où vous ne choisissez rien, tout convient.
shows-count = Nombre
shows-color = Couleur
shows-shading = Remplissage
shows-shape = Forme
shows-border = Cadre
shows-tilt = Inclinaison
shows-kind = L’objet à attraper est
shows-answer = Objet à attraper
shows-items = Quelque part sur la carte
shows-symbols = Symbole sur la carte
shows-directions = Cadran { $place } : pas depuis le haut, dans le sens horaire
shows-dots = Point { $place } : 1 présent, 0 absent
shows-permutation = Position { $place } de la permutation
named-present = sur la carte
named-absent = absent de la carte
chosen-count = Cartes choisies : { $digits } sur { $all }
use-all-cards = Utiliser toutes les cartes

## What the form calls a built-in colour, shading or shape

## A deck of the user's own pictures and words

symbols-heading = Vos propres images ou mots
symbols-help =
    Saisissez vos mots ici, collez-les depuis un tableur, ou déposez une liste ou un dossier de photos sur
    cette page.
add-pictures = Ajouter des images…
add-folder = Ajouter un dossier…
open-list = Ouvrir une liste de mots…
reading-pictures = Lecture des images : { $done } sur { $total }
symbols-label = Votre liste
symbols-count =
    { $count } { $count ->
        [one] ligne
       *[other] lignes
    }
symbols-make =
    { $rows ->
        [one] donne
       *[other] donnent
    } { $count } { $count ->
        [one] carte
       *[other] cartes
    }.
remove-symbol = Retirer « { $name } »
name-of = Nom de { $picture }
remove-list = Retirer cette liste
other-game = Un autre jeu avec cette liste
choose-game = Choisissez un jeu
games-help = Chacun est fait avec votre liste. Vous pourrez en changer.
games-built-in = Ce sont des exemples, en attendant votre liste.
games-wait = En attente de la liste
games-left-out =
    { $count } { $count ->
        [one] ligne écartée
       *[other] lignes écartées
    }
use-words = Créer les cartes
words-unfinished = Voici les mots que vous avez saisis ici en dernier. Ils ne sont pas encore sur les cartes.
words-start-again = Les effacer

## The list as a table

symbols-some =
    { $used } { $used ->
        [one] ligne
       *[other] lignes
    } sur { $count }
remove-picture = Retirer l’image « { $name } »
list-sheet = Feuille
list-separator = Séparateur
separator-is-none = Aucun
separator-is-tab = Tabulation
separator-is-comma = Virgule
separator-is-semicolon = Point-virgule
separator-is-space = Espace
list-rows = Lignes
list-rows-usual = toutes, ou 1-30
list-has-heading = La première ligne est un en-tête
swap-columns = Inverser question et réponse
list-all-rows = Toutes les lignes
list-row = Ligne { $row }
list-column = Colonne { $column }
list-cell = Ligne { $row }, colonne { $column }
list-heading = En-tête
list-heading-cell = En-tête de la colonne { $column }
add-column = Ajouter une colonne
list-new-word = Nouveau mot
list-new-match = Mot associé
list-new-question = Question
list-new-answer = Réponse
list-passed-over = Pas sur les cartes :
list-left-out = Écartée : cette ligne { $why }
list-show-left-out =
    { $count } { $count ->
        [one] écartée
       *[other] écartées
    }
list-mistakes =
    { $count ->
        [1] La ligne { $row } contient une erreur.
       *[other] { $count } lignes contiennent une erreur.
    }
list-show = Afficher
doubt-title = Comment lire cette liste ?
doubt-heading = C’est un en-tête
doubt-no-heading = Elle va sur les cartes
doubt-separator = Il sépare deux colonnes
doubt-no-separator = Il fait partie du texte
doubt-some-columns =
    { $count ->
        [1] Seulement la colonne { $columns }
       *[other] Seulement les colonnes { $columns }
    }
doubt-all-columns = Toutes les colonnes
doubt-unanswered = La liste n’a pas été modifiée, car la question est restée sans réponse
maths-label = Mathématiques
maths-fraction = Fraction
maths-power = Puissance
maths-root = Racine carrée
picture-in-cell = Image…

## Print options

option-copy-hint = Par exemple C, pour réimprimer les cartes perdues d’un jeu parmi plusieurs.
shop-decides = Imposé par { $shop }.
option-tts_folder-hint = Le chemin complet du dossier où vous décompresserez le zip. Pour jouer en ligne, indiquez une adresse web.
paper-is-a3 = A3
paper-is-a4 = A4
paper-is-a5 = A5
paper-is-a6 = A6
paper-is-letter = Lettre US
paper-is-legal = Légal US
paper-is-tabloid = Tabloïd
card_size-is-poker = Poker
card_size-is-bridge = Bridge
card_size-is-mini = Mini
card_size-is-tarot = Tarot
card_size-is-square = Carré
palette-is-classic = Couleur
palette-is-colorblind = Daltonisme
palette-is-mono = Photocopie
backs-is-none = Aucun : recto seul
backs-is-long-edge = Recto verso, bord long
backs-is-short-edge = Recto verso, bord court
backs-is-fold = Recto seul, à plier et coller
marks-is-cross = Croix
marks-is-edge = Au bord
marks-is-lines = Lignes
marks-is-none = Aucun
preset-is-none = Ma propre imprimante
preset-is-thegamecrafter = The Game Crafter
preset-is-makeplayingcards = MakePlayingCards
preset-is-drivethrucards = DriveThruCards
preset-is-tts = Tabletop Simulator
color-is-rgb = RVB, pour une imprimante de bureau
color-is-cmyk = CMJN, pour une presse
back_style-is-solid = Couleur pleine
back_style-is-light = Clair, pour économiser l’encre
side-is-both = Les deux
side-is-front = Faces seulement
side-is-back = Dos seulement

## A game's own settings

features-is-count = Nombre
features-is-color = Couleur
features-is-shading = Remplissage
features-is-shape = Forme
features-is-border = Cadre
features-is-tilt = Inclinaison
style-is-pictures = Images
style-is-text = Signes
style-is-words = Mots
style-is-beads = Perles
style-is-wires = Fils
style-is-clocks = Fils et cadrans
style-is-dials = Cadrans
rule-is-progression = Deux fois le même mouvement
rule-is-product = Les mouvements s’annulent
rule-is-sum = Somme nulle
shape-is-round = Ronde
shape-is-card = Rectangulaire
setting-group-name-hint = Par exemple D6, S4, A5 ou S3 x Z3.

## The preview

views-label = Affichage
view-cards = Cartes
view-sheets = Feuilles
view-box = Étui
drawing = Dessin en cours…
deck-size =
    Le jeu compte { $digits } { $count ->
        [one] carte
       *[other] cartes
    } de { $width } × { $height } mm.
round-deck-size = Le jeu compte { $digits } cartes rondes de { $width } mm de diamètre.
deck-sets =
    Elles forment { $digits } { $count ->
        [one] set
       *[other] sets
    }.
all-the-cards = Les cartes
grid-is-cut = Voici les { $digits } premières. « Aller à une carte » affiche les autres.
card-number = Carte { $number }
back = Dos
the-back = Le dos des cartes
save-card = Enregistrer cette carte en { $format }
save-back = Enregistrer le dos en { $format }
go-to-card = Aller à une carte
go-to-hint = Son numéro ou son code
card-not-chosen = Cette carte ne fait pas partie du choix « Seulement certaines cartes »
sheet-number = Feuille { $number }
sheet-front = Son recto
sheet-back = Son verso

## Downloads

sheets-of =
    { $digits } { $count ->
        [one] feuille
       *[other] feuilles
    } { $paper }
sheets-count =
    { $digits } { $count ->
        [one] feuille
       *[other] feuilles
    }
pages-count =
    { $digits } { $count ->
        [one] page
       *[other] pages
    }
copies-of = { $copies } × { $pieces }
of-deck = jeu { $letter }
card-size = { $width } × { $height } mm
round-size = { $width } mm de diamètre
two-sided = recto verso
cheaper-margin = Économiser du papier : { $sheets } avec une marge de { $value }
cheaper-gap = Économiser du papier : { $sheets } sans espace entre les cartes
cheaper-bleed = Économiser du papier : { $sheets } sans fond perdu
cheaper-backs = Économiser du papier : { $sheets } en recto verso
cheaper-card_size = Économiser du papier : { $sheets } avec des cartes au format { $value }
cheaper-round = Économiser du papier : { $sheets } avec des cartes plus petites
cheaper-sample = Économiser du papier : imprimer { $count } cartes tirées au hasard
cheaper-ink = Économiser de l’encre : imprimer des dos clairs
corrected-for = Corrigé pour « { $printer } ».
corrected-by-hand = Ces feuilles ont des corrections pour une imprimante.
take-corrections-out = Les retirer
measured-other-edge =
    L’imprimante « { $printer } » a été testée avec l’autre bord : ces dos ne sont donc pas corrigés.
download-pdf = Télécharger le PDF
download-rules-and-key = Règles et corrigé
download-svg = Télécharger les feuilles en SVG, dans un zip
download-png = Télécharger les feuilles en PNG, dans un zip
download-for = Télécharger pour { $shop }
download-cut-file = Télécharger le fichier de découpe
cut-file-help = Un SVG des contours de la feuille et de ses cartes, pour une machine de découpe comme la Cricut. Dans son logiciel, le contour extérieur doit avoir la taille du papier.
download-cut-file-dxf = Télécharger en DXF
cut-file-dxf-help = Les mêmes contours, pour la version gratuite de Silhouette Studio, qui n’ouvre pas les SVG.
download-box = Télécharger l’étui
box-thickness-hint = Mesurez toute la pile et divisez par le nombre de cartes. Le papier de bureau fait 0,1 mm.
box-is-sleeved = Les cartes sont dans des protège-cartes
box-measures = L’intérieur de l’étui mesure { $width } × { $height } × { $depth } mm.
box-has-parts = Il est en deux parties, à coller ensemble.
making = Création du fichier
saved = { $name } est dans vos téléchargements.
use-the-command = Appuyez sur « Enregistrer » en haut de la page, puis tapez :

## The lesson

for-the-lesson = La leçon de demain
pack-help =
    Un seul PDF avec les cartes, les règles pour chaque table, les fiches et le corrigé. Sa couverture
    explique comment l’imprimer.
lesson-worksheets = Fiches pour { $pupils } : { $kind } ({ $level }).
lesson-has-one-level = Une leçon n’a qu’un niveau. Il est facile tant que vous n’en choisissez pas un autre sous « Fiche ».
no-puzzles = Ces cartes sont trop peu nombreuses pour une fiche. Choisissez-en davantage.
download-pack = Télécharger toute la leçon
with-teacher-page = Ajouter la page de mathématiques pour l’enseignant
with-teacher-key = Ajouter le corrigé pour l’enseignant
lesson-extras = Aussi pour ce jeu
rules = Règles
worksheet = Fiche
download-rules = Télécharger les règles
download-worksheet = Télécharger la fiche
download-checklist = Liste à cocher, en PDF
download-table = Les cartes, pour un tableur
download-caller = Tirage pour le vidéoprojecteur
download-play-page = Page d’entraînement pour les élèves
practice-link = Lien ou code QR pour les élèves
practice-link-help =
    Il n’ouvre que le jeu d’entraînement, sur tout appareil, même un iPad. Le jeu est dans le lien lui-même :
    rien n’est mis en ligne.
practice-link-lacks-files =
    Un lien ne peut contenir ni vos images, ni votre police, ni vos textes. Envoyez plutôt la page
    d’entraînement en fichier : elle s’ouvre sur un ordinateur.
published-page = Adresse de la page publiée
published-page-hint =
    Un lien ne peut pas mener à un fichier de votre ordinateur. Saisissez l’adresse web où votre
    établissement, ou la personne qui vous a donné deckpress, l’a publié.
qr-code = Code QR du lien
save-qr-code = Enregistrer le code QR
too-long-for-qr-code = C’est trop pour un code QR. Envoyez le lien, ou cochez moins de lignes.
puzzle-find = Trouve les sets
puzzle-complete = Complète le set
puzzle-solitaire = Solitaire
puzzle-planet = Planètes et comètes
puzzle-grab = Qu’attrapes-tu ?
puzzle-match = Trouve la paire
puzzle-join = Relie les paires
level-any = Mélangé
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
key-apart = Corrigé dans un fichier à part
download-key = Télécharger le corrigé
other-puzzles = Autres exercices
worksheet-pages = { $count } pages. Le corrigé est à la fin, sur des pages à part.
worksheet-pages-apart = Pages pour les élèves : { $count }. Pages du corrigé : { $key }.
page-number = Page { $number }

## Missing cards

the-rest = Imprimer le reste
ticked-label = Les cartes que vous cochez
ticked-are-owned = Celles que j’ai
ticked-are-lost = Celles perdues
missing-copies = Exemplaires
missing-letter = Lettre du jeu, si ses cartes en portent une
measure-a-card = Mesurez une de vos cartes avec une règle, pour que les nouvelles aient la même taille.
measured-width = Largeur d’une carte achetée, mm
measured-height = Hauteur d’une carte achetée, mm
mixing-advice = On reconnaît quand même une carte imprimée à son dos. Pour l’éviter, mettez toutes les cartes dans des protège-cartes opaques.
print-them-all = Ou imprimez les { $digits }.
none-missing = Vous avez toutes les cartes.
no-checklist-remedy =
    Pour réimprimer une carte perdue, tapez son numéro sous « Imprimer », « Seulement certaines cartes »

## The printer test

printer-heading = Alignez les dos sur les faces
printer-why =
    La plupart des imprimantes décalent le verso d’un ou deux millimètres. Testez la vôtre une fois, et vos
    jeux seront corrigés pour elle.
printer-step-print = Imprimez la feuille de test
printer-print-help = Imprimez-la en recto verso à 100 % (« taille réelle »), comme vous imprimerez les cartes.
flipped-on = Impression
download-test-sheet = Télécharger la feuille de test
printer-step-measure = Saisissez vos mesures
printer-measure-help =
    Mesurez les règles du recto. Puis tenez le verso devant une lumière et lisez ses deux échelles.
readings-of = La feuille mesurée
first-sheet = Première
corrected-sheet = Corrigée
first-sheet-help = Ces mesures remplacent celles qui portent le même nom.
corrected-sheet-help = Ces mesures s’ajoutent aux corrections pour { $printer }.
level-ruler = Règle horizontale, mm
upright-ruler = Règle verticale, mm
top-scale = Échelle du haut, mm
side-scale = Échelle de côté, mm
printer-name = Nom de cette imprimante
my-printer = Mon imprimante
save-printer = Mémoriser cette imprimante
printer-saved = Les feuilles sont désormais corrigées pour « { $printer } ».
not-a-reading = Tapez un nombre de millimètres, comme 1,5 ou -0,5
ruler-far-off =
    Une règle doit mesurer environ { $length } mm. Si l’écart est grand, réimprimez à 100 %, sans « ajuster
    à la page »
printer-step-check = Vérifiez, si vous le souhaitez
printer-check-help =
    Cette feuille intègre les corrections. Ses règles doivent mesurer { $length } mm, et ses échelles
    indiquer 0.
download-check-sheet = Télécharger la feuille corrigée
printer-in-use = Imprimante utilisée
no-printer = Aucune : sans correction
forget = Oublier
confirm-forget-printer = Oublier les mesures de « { $printer } » ?
