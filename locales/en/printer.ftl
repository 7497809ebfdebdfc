### The printer test.

printer-test = Printer test
printer-test-front = Printer test: front
printer-test-back = Printer test: back
# $paper is a name such as A4, or a size.
printer-test-print =
    1. Print this on { $paper } paper at 100% (actual size), two-sided, flipped on the { $edge ->
        [short] short
       *[long] long
    } edge, just as you will print the cards.
# $examples is several of printer-test-example.
printer-test-measure =
    2. Measure the two rulers. Each should be { $length } mm. If not, type your measurements into the web page.
    For the command, divide { $length } by each, and give the result as --scale-x for the level ruler or
    --scale-y for the upright one: { $examples }.
printer-test-example = { $measured } mm needs { $percent }%
printer-test-examples = { $first }, { $next }
printer-test-hold =
    3. Hold the sheet up to a light and look at this side, the right way up. The front's two long lines show through.
printer-test-read =
    4. Read where they cross the two scales, and type the readings with their signs into the web page.
    For the command, write --back-offset-x 1.5mm --back-offset-y -0.5mm. To check, print this sheet again with
    the corrections: both should read 0.
printer-test-top-scale = top scale (x), in mm
printer-test-side-scale = side scale (y), in mm
