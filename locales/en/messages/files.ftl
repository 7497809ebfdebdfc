### Files that cannot be written or replaced, and all else that the command says on stderr.

## Where a run may write

build-to-stdout = a build may be several files, so it cannot go to stdout
name-a-file = name a file
    .command = name a file with -o
file-in-place-of-folder = cannot write { $file }: this build is a folder of pictures, and that is a file
    .remedy = name a folder
    .remedy-command = name a folder with -o
extension-of-no-format = { $file } has the extension of no format that can be written
    .remedy = end it in .pdf, .svg, .png or .jpg, or set `format`
    .remedy-command = end it in .pdf, .svg, .png or .jpg, or give --format
file-is-of-the-build = { $file } is one of the files of this build
    .remedy = give each a name of its own
two-files-one-path = both files would be written to { $file }
    .remedy = { file-is-of-the-build.remedy }

## Files that are there already

no-ordinary-file = it is a folder, or no ordinary file
file-is-read-only = it is read-only
file-is-a-source = this deck is made from that file
choose-another-file-name = choose another name
    .command = choose another name with -o
file-in-the-way = { $file } is in the way: it has no signature of deckpress, or has been edited since
    .remedy = choose another name, or call `set_force` to replace it
    .remedy-command = choose another name with -o, or add --force to replace it
builds-would-mix =
    these cards would mix with those of another build, and leave { $count } { $count ->
        [one] file
       *[other] files
    } of it, such as { $file }
    .remedy = write elsewhere, or call `set_force` to replace all of it
    .remedy-command = write elsewhere with -o, or add --force to replace all of it
stale-files-removed =
    removed { $count } stale { $count ->
        [one] file
       *[other] files
    } of the build that this one replaces
earlier-files-kept =
    kept { $count } other { $count ->
        [one] file
       *[other] files
    } of an earlier build in the same folder
earlier-files-set-aside = some earlier files are now in { $folder }

## The command's own errors and warnings

wrong-kind-of-output = this command cannot write that kind of file
    .remedy = end the name in { $endings }
json-shares-stdout =
    the { $what ->
        [box] box
       *[picture] picture
    } and the JSON cannot both go to stdout
    .remedy = give -o a file's name, or leave out one of -o and --json
worksheet-shares-stdout = two of the worksheet, the key and the JSON cannot both go to stdout
    .remedy = give -o and --key a file's name each, or leave out --json
command-interrupted = the command was interrupted
    .remedy = no file is left half written; run it again
start-words-from-english = to start such a file from the English, leave out --lang
bom-without-csv = --bom has no effect without --format csv

## The command's progress, and its closing lines

progress-so-far =
    { $done }/{ $total } { $things ->
        [pictures] pictures
       *[pages] pages
    }, { $time } left
still-working = working, { $seconds } s
wrote-build =
    { $files ->
        [1] Wrote { $first }: { $contents }.
       *[other] Wrote { $first } to { $last } ({ $files } files): { $contents }.
    }
game-has-a-key = `deckpress rules`, with the same list and `--teacher`, gives the rules and your key.
wrote-cut-file = Wrote { $file }, for a cutting machine.
wrote-worksheet-and-key = Wrote { $file }, and its answer key { $key }.
wrote-file = Wrote { $file }.
wrote-file-with-advice = { wrote-file } { $advice }
edit-the-spec = Edit it, then run: deckpress build { $file }
edit-the-words = Edit it, then name it as `translations` in a spec.
open-the-checklist = Open it in a browser, click the cards that you own, and save the list.
checklist-can-be-a-page = For a page to click on instead, add -o checklist.html
print-the-printer-test = Print it two-sided at 100%, and follow its four steps.
open-the-play-page = Open it in any browser; it needs no network.
answer-key-is-at-the-end = The answer key is at the end, on pages of its own.
read-the-first-page = Its first page says what to print, and how.
boxes-in-the-file =
    It has { $boxes ->
        [1] a box
       *[other] { $boxes } boxes, each
    } { $parts ->
        [1] for
       *[other] in two parts for
    } { $cards } { $cards ->
        [one] card
       *[other] cards
    }, { $width }×{ $height }×{ $depth } mm inside.
print-the-box-on-card = Print it on card at 100% (actual size), one-sided.
