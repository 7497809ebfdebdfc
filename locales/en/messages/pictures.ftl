### Users' pictures and fonts.

## Any picture

picture-draws-nothing = { $file } draws nothing on its page
    .remedy = check that it is the right file
unknown-emoji = no emoji is called `{ $text }`
    .remedy = paste the emoji itself, or write its English name, as in ":red apple:"
    .remedy-form = paste the emoji itself, or write its English name, as in `:red apple:`
pictures-coarse = { $count ->
        [one] { $count } picture
       *[other] { $count } pictures
    } will look coarse, at under { $dpi } dpi ({ $files }); use files with more pixels, or SVG

## Photos

picture-format-not-read = { $file } is in the { $format } format, which deckpress cannot read
    .remedy = { $format ->
        [HEIC] save it as JPEG: on a Mac open it in Preview and choose Export from its menu, and on Windows open it in Photos and choose Save as. An iPhone takes JPEG photos once you choose Settings > Camera > Formats > Most Compatible
       *[other] save it as JPEG or PNG: on a Mac open it in Preview and choose Export from its menu, and on Windows open it in Paint and choose Save as
    }
picture-unreadable = cannot read { $file } as a picture: { $detail }
    .form = cannot read { $file } as a picture
    .remedy = open it in a program that shows it, and save it as JPEG or PNG
picture-too-large = { $file } has { $size } pixels, which is over the limit of { $limit } megapixels
    .remedy = save a smaller copy; 3,000 pixels across are plenty for a card
picture-cut-short = { $file } ends before its picture does
    .remedy = it was cut short: copy or download it again

## SVG files

svg-unreadable = { $file } is not an SVG file that can be read: { $detail }
    .form = { $file } is not an SVG file that can be read
    .remedy = save it again as plain, uncompressed SVG, or as PNG
svg-too-large = { $file } is over the limit of { $limit } MB
    .remedy = { svg-simplify }
svg-too-many-styles = { $file } has too many style rules for its number of shapes
    .remedy = save it with its styles as attributes, or as PNG
    .remedy-form = { svg-save-as-png }
svg-embedded-too-deep = its pictures are embedded too deep
    .remedy = save it as PNG
svg-picture-unreadable = cannot read a picture inside { $file }
    .remedy = { svg-save-as-png }
svg-picture-inside = the fault is in a picture inside { $file }
svg-letter-missing = cannot draw `{ $letter }`, which the font for drawings lacks
    .remedy = { svg-outline-text }
    .remedy-form = { svg-save-as-png }
svg-cannot-draw = cannot draw { $what }
    .form = a part of this drawing cannot be printed
    .remedy = { $remedy }
    .remedy-form = { svg-save-as-png }

## The $what of svg-cannot-draw

svg-code = { $code }
svg-property = { $what } ({ $name }: { $value })
svg-outside-link = `{ $link }`, which is not in this file
svg-deep-groups = groups nested over { $most } deep, or a clone of itself
svg-many-clones = this many clones or filters: the limit is { $megabytes } MB once they are copied, or { $steps } steps of filters
svg-many-dashes = a line of over { $most } dashes
svg-broken-path = a path whose data is broken
svg-this-paint = this paint
svg-this-clip = this clip
svg-this-filter = this filter
svg-this-stroke = this kind of stroke
svg-this-noise = this much noise
svg-this-transform = this transform

## Its $remedy

svg-save-as-png = save the picture as PNG
svg-remove-it = remove it, or save the picture as PNG
svg-simplify = simplify the drawing, or save it as PNG
svg-save-again = save the file again from a drawing program
svg-embed-it = embed it: no other file or address is read
svg-ungroup = ungroup the drawing and unlink its clones
svg-outline-text = turn the text into outlines (Inkscape: Path > Object to Path)
svg-outline-stroke = turn it into an outline (Inkscape: Path > Stroke to Path)
svg-use-plain-styles = put plain styles in the file itself
svg-use-srgb = use an sRGB colour such as #336699
svg-use-clip-path = clip with a <clipPath> in the same file
svg-use-less-noise = use at most { $most }: more would not show
svg-use-no-units = write it as SVG does, with no units
svg-use-longer-dashes = use longer dashes

## Fonts

not-a-font = { $file } is not a font
    .remedy = name a .ttf, .otf or .ttc file
    .remedy-form = choose a .ttf, .otf or .ttc file
too-many-fonts = there are more fonts than the limit of { $most }
    .remedy = keep those that the deck needs
font-lacks-letter = no font here has a glyph for `{ $letter }` ({ $code })
    .remedy = install a font that has it, or name its file at the top of the spec, as in font = "MyFont.ttf"
    .remedy-form = choose a font file that has it under { KEY("font") }
