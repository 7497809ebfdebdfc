### Files that cannot be written or replaced, and all else that the command says on stderr.

## Where a run may write

build-to-stdout = ein Auftrag kann aus mehreren Dateien bestehen und daher nicht auf die Standardausgabe gehen
name-a-file = nennen Sie eine Datei
    .command = nennen Sie mit -o eine Datei
file-in-place-of-folder = { $file } lässt sich nicht schreiben: dieser Auftrag ergibt einen Ordner mit Bildern, und das ist eine Datei
    .remedy = nennen Sie einen Ordner
    .remedy-command = nennen Sie mit -o einen Ordner
extension-of-no-format = die Endung von { $file } gehört zu keinem Format, das sich schreiben lässt
    .remedy = lassen Sie den Namen auf .pdf, .svg, .png oder .jpg enden oder setzen Sie `format`
    .remedy-command = lassen Sie den Namen auf .pdf, .svg, .png oder .jpg enden oder geben Sie --format an
file-is-of-the-build = { $file } ist eine der Dateien dieses Auftrags
    .remedy = geben Sie jeder Datei einen eigenen Namen
two-files-one-path = beide Dateien würden nach { $file } geschrieben
    .remedy = { file-is-of-the-build.remedy }

## Files that are there already

no-ordinary-file = das ist ein Ordner oder keine gewöhnliche Datei
file-is-read-only = die Datei ist schreibgeschützt
file-is-a-source = dieser Kartensatz wird aus dieser Datei erstellt
choose-another-file-name = wählen Sie einen anderen Namen
    .command = wählen Sie mit -o einen anderen Namen
file-in-the-way = { $file } ist im Weg: die Datei hat keine Signatur von deckpress oder wurde seither bearbeitet
    .remedy = wählen Sie einen anderen Namen oder rufen Sie `set_force` auf, um sie zu ersetzen
    .remedy-command = wählen Sie mit -o einen anderen Namen oder ergänzen Sie --force, um sie zu ersetzen
builds-would-mix =
    diese Karten würden sich mit denen eines anderen Auftrags mischen und { $count } { $count ->
        [one] Datei
       *[other] Dateien
    } davon übrig lassen, etwa { $file }
    .remedy = schreiben Sie an einen anderen Ort oder rufen Sie `set_force` auf, um ihn ganz zu ersetzen
    .remedy-command = schreiben Sie mit -o an einen anderen Ort oder ergänzen Sie --force, um ihn ganz zu ersetzen
stale-files-removed =
    { $count } veraltete { $count ->
        [one] Datei des ersetzten Auftrags wurde
       *[other] Dateien des ersetzten Auftrags wurden
    } entfernt
earlier-files-kept =
    im selben Ordner { $count ->
        [one] bleibt { $count } weitere Datei
       *[other] bleiben { $count } weitere Dateien
    } eines früheren Auftrags
earlier-files-set-aside = einige frühere Dateien liegen jetzt in { $folder }

## The command's own errors and warnings

wrong-kind-of-output = dieser Befehl kann diese Art von Datei nicht schreiben
    .remedy = lassen Sie den Namen auf { $endings } enden
json-shares-stdout =
    { $what ->
        [box] die Schachtel
       *[picture] das Bild
    } und das JSON können nicht beide auf die Standardausgabe gehen
    .remedy = nennen Sie bei -o eine Datei oder lassen Sie -o oder --json weg
worksheet-shares-stdout = von Arbeitsblatt, Lösungen und JSON kann nur eines auf die Standardausgabe gehen
    .remedy = nennen Sie bei -o und --key je eine Datei oder lassen Sie --json weg
command-interrupted = der Befehl wurde abgebrochen
    .remedy = keine Datei ist nur halb geschrieben; führen Sie ihn noch einmal aus
start-words-from-english = lassen Sie --lang weg, um eine solche Datei mit dem englischen Text zu beginnen
bom-without-csv = --bom hat ohne --format csv keine Wirkung

## The command's progress, and its closing lines

progress-so-far =
    { $done }/{ $total } { $things ->
        [pictures] Bilder
       *[pages] Seiten
    }, noch { $time }
still-working = in Arbeit, { $seconds } s
wrote-build =
    { $files ->
        [1] { $first } geschrieben: { $contents }.
       *[other] { $first } bis { $last } geschrieben ({ $files } Dateien): { $contents }.
    }
game-has-a-key = `deckpress rules` mit derselben Liste und `--teacher` gibt die Regeln und Ihre Lösung.
wrote-cut-file = { $file } geschrieben, für einen Schneideplotter.
wrote-worksheet-and-key = { $file } geschrieben, und die Lösungen dazu in { $key }.
wrote-file = { $file } geschrieben.
wrote-file-with-advice = { wrote-file } { $advice }
edit-the-spec = Bearbeiten Sie die Datei und führen Sie dann aus: deckpress build { $file }
edit-the-words = Bearbeiten Sie die Datei und nennen Sie sie dann in einer Beschreibung als `translations`.
open-the-checklist = Öffnen Sie die Datei im Browser, klicken Sie die Karten an, die Sie haben, und speichern Sie die Liste.
checklist-can-be-a-page = Für eine Seite zum Anklicken ergänzen Sie -o checklist.html
print-the-printer-test = Drucken Sie die Datei beidseitig mit 100 % und folgen Sie ihren vier Schritten.
open-the-play-page = Öffnen Sie die Datei in einem beliebigen Browser; sie braucht kein Internet.
answer-key-is-at-the-end = Die Lösungen stehen am Ende, auf eigenen Seiten.
read-the-first-page = Auf der ersten Seite steht, was Sie drucken und wie.
boxes-in-the-file =
    Die Datei enthält { $boxes ->
        [1] eine Schachtel
       *[other] { $boxes } Schachteln, jede
    } { $parts ->
        [1] für
       *[other] aus zwei Teilen für
    } { $cards } { $cards ->
        [one] Karte
       *[other] Karten
    }, innen { $width }×{ $height }×{ $depth } mm.
print-the-box-on-card = Drucken Sie sie mit 100 % (tatsächliche Größe) einseitig auf Karton.
