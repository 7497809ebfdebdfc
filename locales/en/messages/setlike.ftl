### Set-like games.

## Cards and sets

code-names-no-card = `{ $code }` is no card of this deck
    .remedy = give a number from 1 to { $last }, or a code such as { $example }
no-set-among-chosen = no set of { $size } was found among the { $count ->
        [one] { $count } card
       *[other] { $count } cards
    } chosen
    .remedy = choose more cards, or other ones
no-planet-among-chosen = no nine of the chosen cards were found with a planet and no set
    .remedy = choose more cards: Planet needs every feature to vary
too-many-cards-to-list-sets = { $count } cards are too many to list the sets of
    .remedy = name at most { $most }; `deckpress info` counts the whole deck's sets
    .remedy-form = choose at most { $most }
too-many-orders = { $count } cards of this group have too many orders to try
    .remedy = check fewer cards; ten can always be decided

## Set

the-border = the border
color-too-pale-for-shadings = `{ $name }` is too pale for open and striped shapes to show
    .remedy = choose a darker colour
not-three-values = a feature of Set has three values, not { $count }
    .remedy = list three, as in { $example }
unknown-set-feature = { $text } is not a feature of Set
not-a-choice-of-features = { $text } is not a choice of features
    .form = Set needs at least one feature that varies
choose-set-features = write a number from 1 to 6, or list some of { $features }
    .form = tick one or more under { KEY("set.features") }

## Features of one's own

key-needs-values = `{ $key }` is only for features of your own, and there are none
    .remedy = remove it, or list your features under `values`, as `deckpress new faces` does
    .remedy-form = take it out
key-beside-values = `{ $key }` is for a deck of shapes, but this one has its own `values`
    .remedy = remove `{ $key }`, or else `values`
feature-count-wrong = a deck has from 1 to { $most } features, not { $count }
    .remedy = give each a line with its name and its values; three or four make a good game
feature-has-no-name = a feature has no name
    .remedy = give it one, such as `hat`
feature-name-taken = a feature cannot be called `{ $name }`, as every card has a number and a code of its own
    .remedy = choose another name, such as `count` or `sign`
feature-name-has-sign = cards could not be chosen by `{ $name }`, as it has an equals sign
    .remedy = name the feature without it
feature-repeated = two features are called `{ $name }`
    .remedy = give each a name of its own
value-count-wrong = the feature `{ $feature }` needs { $size } values, not { $count }
    .remedy = list three for Set and four for Quads; one may be "", which shows nothing
    .remedy-form = fill in or empty its cells until there are { $size }
value-not-text = a value is text in quotes, or a picture with its name
    .remedy = write "cap.svg", "1.5", or {"{"} picture = "1.png", name = "cap" {"}"}
values-empty = more than one value of `{ $feature }` is empty
    .remedy = give each a picture, an emoji or a word; only one may show nothing
value-repeated = two values of `{ $feature }` are called `{ $name }`
    .remedy = change one, or name its picture as in {"{"} picture = "1.png", name = "cap" {"}"}
    .remedy-form = change one, or give it another name
base-is-no-picture = `{ $text }` is no picture, so it cannot be the base
    .remedy = use a picture's file or an emoji
unknown-layer = there is no built-in picture `{ $text }`
layer-page-differs = the page of `{ $name }` has another shape than the first layer's, so it is centred and may be out of place; save all layers at one size
layer-repeated = `{ $name }` is already a layer of the feature `{ $feature }`, in the same place
    .remedy = use another picture, or lay the features side by side
values-same = the values `{ $first }` and `{ $second }` of `{ $feature }` look the same { $ink ->
        [mono] in black and white
       *[color] on a card
    }
    .remedy = give one a picture with another outline
values-alike = the values `{ $first }` and `{ $second }` of `{ $feature }` look alike; make one larger, or give it another outline
values-hidden = the layer `{ $other }` hides whether `{ $feature }` is `{ $first }` or `{ $second }`
    .remedy = give it a clear background, change the order of the features, or lay them side by side
values-nearly-hidden = the layer `{ $other }` makes it hard to see whether `{ $feature }` is `{ $first }` or `{ $second }`; move it, or change the order of the features

## A group's name or generators

group-not-given-once = a group needs exactly one of `name` and `generators`
    .form = the deck needs exactly one group
    .remedy = under [group], write name = "D5" or generators = ["(1 2 3)", "(1 2)"]
    .remedy-form = write a name such as D5 under { KEY("group.name") }
unknown-group = `{ $name }` is not a known group
    .remedy = use Zn, Dn, Sn, An, Q8 or S2 wr Sn with a number for n, a product such as Z2^3 x S3, or `generators`
    .remedy-form = use Zn, Dn, Sn, An, Q8 or S2 wr Sn with a number for n, or a product such as Z2^3 x S3
group-has-one-element = this group has one element, and so no sets
    .remedy = choose a larger group
group-has-too-many-elements = this group is too large: the limit is { $most } elements
    .remedy = choose a smaller group, or fewer generators
    .remedy-form = { group-has-too-many-points.remedy }
group-has-too-many-points = this group is too large: the limit is { $most } points to move
    .remedy = choose a smaller group
dial-too-large = Z{ $order } is too large: it would need a dial of over { $most } marks
    .remedy = use up to Z{ $most }, or a number with small factors, such as Z105 or Z360
generator-count-out-of-range = { $count } generators are listed
    .remedy = list from 1 to { $most }
not-a-cycle = `{ $text }` is not a cycle
not-a-point = `{ $text }` is not a point
point-repeated = point { $text } occurs twice
cycle-ambiguous = `{ $text }` could be one point or two
write-separate-cycles = write separate cycles of the points 1 to { $most }, with spaces between the points, as in "(1 2 3)(4 5)"

## A group's rule and style

no-sets-under-any-rule = this group has no sets under any rule: a set is three cards
no-progression-sets = this group has no sets under the progression rule, as every move undoes itself; rule = "product" suits it
    .form = this group has no sets under the rule `Same move twice`, as every move undoes itself; `Moves cancel` suits it
no-product-sets = this group has no sets under the product rule; rule = "progression" suits it
    .form = this group has no sets under the rule `Moves cancel`; `Same move twice` suits it
no-sum-sets = this group has no sets of this size, as no such hand sums to zero; another `set_size` suits it
    .form = this group has no sets of this size, as no such hand sums to zero; change { KEY("group.set_size") }
no-set-of-three = this deck has no set of three cards
choose-another-group = choose another group or rule
group-not-abelian = the sum rule needs an abelian group, and in this one the order of two moves matters
    .form = the rule `Sum to zero` needs an abelian group, and in this one the order of two moves matters
    .remedy = choose a group such as "Z7" or "Z3^3", or write rule = "product"
    .remedy-form = choose a group such as Z7 or Z3^3, or the rule `Moves cancel`
group-too-small-for-sums = a set has at least { $least } cards, and this group has only { $order }
    .remedy = { group-has-one-element.remedy }
set-size-without-sum = only the sum rule has a `set_size`
    .remedy = write rule = "sum", or remove `set_size`
set-size-exceeds-group = a set cannot have { $size } cards: this group has only { $order }
set-size-out-of-range = a `set_size` of { $size } is out of range
    .form = { $size } is out of range for { KEY("group.set_size") }
choose-set-size = use a `set_size` from { $least } to { $most }
    .form = choose from { $least } to { $most } under { KEY("group.set_size") }
style-cannot-show-group = this style cannot show this group: dials need cyclic factors, and wires at most { $wires } strands
    .remedy = use style = "beads"
    .remedy-form = choose `Beads` under { KEY("group.style") }
clocks-cannot-show-group = this style cannot show this group: clocks need a group like Q8, whose points make at most { $wires } wires that turn by 2 to { $steps } steps
    .remedy = { style-cannot-show-group.remedy }
    .remedy-form = { style-cannot-show-group.remedy-form }
