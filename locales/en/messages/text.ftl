### Setting text on a page, and making a file of it.

paper-too-small-for-handout = the paper is too small for this page
    .remedy = set `paper` to A5 or larger
    .remedy-command = use A5 or larger, with --paper
    .remedy-form = choose A5 or larger under { KEY("paper") }
too-many-pixels-to-draw = { $width }×{ $height } mm at { $dpi } dpi is over the limit of { $limit } megapixels
    .remedy = lower the dpi, or use PDF or SVG, which have no pixels
    .remedy-form = lower { KEY("dpi") }, or download a PDF or SVG, which have no pixels
no-pixels-to-draw = cannot draw the picture: it has no pixels
    .remedy = use PDF or SVG, a lower dpi, or simpler art
cannot-encode-picture = cannot draw the picture: { $detail }
    .form = cannot draw the picture
    .remedy = use PDF or SVG, a lower dpi, or simpler art
unusable-profile = { $fault ->
        [not-cmyk] { $file } is a profile for a screen or for grey, and not for CMYK
        [no-tables] { $file } lacks the tables that turn colours into inks and back
       *[not-icc] { $file } is not an ICC profile
    }
    .remedy = ask your print shop for its CMYK profile, a file that ends in .icc; or name none
    .remedy-form = ask your print shop for its CMYK profile, a file that ends in .icc; or remove this file

## Mathematics

tex-command-unknown = the formula `{ $tex }` has the unknown command `{ $command }`
    .remedy = check its spelling, and leave a space between it and a letter that follows
tex-braces-differ = the braces in the formula `{ $tex }` do not pair up
    .remedy = close each { "{" } with a { "}" }
# $detail is in English.
tex-mistake = the formula `{ $tex }` has a mistake: { $detail }
    .form = the formula `{ $tex }` has a mistake
    .remedy = mend it; for a dollar sign that starts no formula, write \$
tex-too-large = this formula is too large, or has braces too deep
    .remedy = keep it to { $longest } characters, with at most { $deepest } braces open at once
