### German. This file is model-translated from en.ftl.

## Labels in the markup

title = Checkbox Life
how-to-enter = Drücke zum Spielen Tab, bis du das Spielfeld erreichst. Dann bewegen die Pfeiltasten den Cursor, die Leertaste schaltet eine Zelle um, N bringt die nächste Generation und D beschreibt das Spielfeld. Alle Tasten stehen unter „Lernen“.
board = Spielfeld
next = Weiter
autoplay = Abspielen
generation = Generation
population = Population
back = Zurück
undo = Rückgängig
clear = Leeren
random = Zufall
speed = Tempo
patterns-panel = Muster
about = Über dieses Muster
search = Suchen
stamp-entry = Stempeln
open = Datei öffnen …
drop-hint = Du kannst auch irgendwo auf der Seite eine Datei ablegen oder ein Muster einfügen.
choice = Wähle ein Muster zum Öffnen
paste = Muster, Link oder Code einfügen
word-title = Fang mit deinem Namen an
word = Tippe deinen Namen
tracing-size = Größe
tracing-threshold = Schwelle
tracing-invert = Lebend und tot tauschen
open-tracing = Öffnen und los
stamp-tracing = Als Stempel
play-word = Los!
pick-picture = Bild…
open-choice = Dieses öffnen
open-text = Öffnen
select = Wählen
explain-panel = Erklären
why = Warum?
preview = Zeigen, wer geboren wird ○ und wer stirbt ×
counts = Zeigen, wie viele Nachbarn jede Zelle hat
census = Was ist hier?
describe = Spielfeld beschreiben
sweep = Spielfeld anhören
sound = Ton für den Cursor
calm = Ruhig: höchstens fünf Bilder pro Sekunde
verbosity = Ansagen für Screenreader
verbosity-full = Jeden Schritt ausführlich
verbosity-brief = Jeden Schritt kurz
verbosity-quiet = Nur Ergebnisse und Hinweise
world-panel = Welt
zoom-in = Größer
zoom-out = Kleiner
fit = Alles zeigen
pan-left = Ansicht nach links
pan-up = Ansicht nach oben
pan-down = Ansicht nach unten
pan-right = Ansicht nach rechts
palette = Was du zeichnest
keep-history = History: Spuren behalten, Markierungen und Wände zeichnen
follow = Dem Muster folgen
width = Breite
height = Höhe
world = Art der Welt
world-bounded = Mit Wänden
world-torus = Rundherum (Torus)
world-infinite = Endlos
world-klein = Verdreht (Kleinsche Flasche)
world-cross = Doppelt verdreht (Kreuzhaube)
world-sphere = Kugel
world-cube = Würfel
density = Wie voll, in %
rule-menu = Bekannte Regeln
other-rule = Andere Regel
rule = Regel
turn = Kippen
turn-left = Würfel nach links kippen
turn-up = Würfel nach oben kippen
turn-down = Würfel nach unten kippen
turn-right = Würfel nach rechts kippen
twist = Verdrehen
twist-left = Schicht nach links verdrehen
twist-up = Schicht nach oben verdrehen
twist-down = Schicht nach unten verdrehen
twist-right = Schicht nach rechts verdrehen
unfold = Auffalten
spin = Kreiseln
reset = Anfang
redo = Nochmal
go-to = Gehe zu Generation
pause-when-settled = Anhalten, wenn es zur Ruhe kommt
engine = Rechenweg
engine-auto = Automatisch
engine-dense = Ein großes Gitter
engine-tiles = Kacheln
engine-hashlife = HashLife
memory = Speichergrenze in MB
keep-panel = Teilen
save-name = Name für dieses Spielfeld
save = Speichern
boards-panel = Ablage
find-board = Spielfeld suchen
saved-boards = Gespeichert
recent-boards = Zuletzt
is-open = Geöffnet
is-unstored = Nicht gespeichert
new-tab = Neuer Tab
keep-name = Namen übernehmen
keep-old-name = Alten behalten
rename = Umbenennen
new-name = Neuer Name
delete-board = Löschen
boards-hint = Jedes Spielfeld, das du änderst, bleibt unter „Zuletzt“. „Speichern“ macht eine Kopie, die sich nie ändert. Dein Browser kann sie löschen. Lade also herunter, was du behalten willst.
download-boards = Alle herunterladen
restore-boards = Aus Datei laden …
copy-link = Link kopieren
share = Senden …
link = Link oder Code dieses Spielfelds
format = Musterdatei
format-rle = RLE
format-cells = Plaintext
format-life106 = Life 1.06
format-mc = Macrocell
download = Herunterladen
copy-pattern = Als Text kopieren
copy-post = Für ein Forum kopieren
labels = Beschriftungen
image-size = Größe des Bildes
image-small = Klein, bis 400 Pixel
image-medium = Mittel, bis 800 Pixel
image-large = So groß wie möglich
image-grid = Mit Gitter
image-view = Nur, was zu sehen ist
svg = Bild als SVG
png = Bild als PNG
replay = Aufzeichnung als Webseite
link-options = Optionen für Links und Webseiten
link-plays = Sofort abspielen, in diesem Tempo
link-loop = Von vorn nach so vielen Generationen
embed-form = In deine Webseite einbauen als
embed-element = Element
embed-iframe = Iframe
preview-embed = Vorschau
copy-embed = Code zum Einbauen kopieren
embed-code = Code zum Einbauen
frames = Bilder
gif = Animiertes GIF
gif-hint = Ohne Zahl läuft ein Muster, das sich wiederholt, immer im Kreis, und eine Kanone auch. Alles andere läuft 100 Generationen. Sind Zellen ausgewählt, zeigen Bilder nur diese.
full-app = In Checkbox Life öffnen
embed-keys = Die Pfeiltasten bewegen, N ist die nächste Generation und D beschreibt das Spielfeld.
embed-crashed = Das Spiel ist abgestürzt. Lade die Seite neu.
help-panel = Lernen
UnknownTheme = Es gibt kein Thema namens {$name}. Die Themen sind {$known}.
theme = Farben
theme-day = Tag
theme-night = Nacht
theme-fire = Feuer
theme-neon = Neon
theme-candy = Bonbon
theme-light = Schwarz auf Weiß
theme-dark = Weiß auf Schwarz
grid-lines = Gitter
language = Sprache
rules = Conways Regeln
rule-lonely = Eine lebende Zelle mit weniger als zwei lebenden Nachbarn stirbt.
rule-survives = Eine lebende Zelle mit zwei oder drei lebt weiter.
rule-crowded = Eine lebende Zelle mit mehr als drei stirbt.
rule-born = Eine tote Zelle mit genau drei wird lebendig.
start-lesson = Die Regeln auf dem Spielfeld lernen
pointing = Maus und Touch
pointing-help = Zoome mit zwei Fingern oder dem Mausrad. Schiebe mit zwei Fingern oder mit der rechten oder mittleren Maustaste
keys = Tasten auf dem Spielfeld
key-arrows = Pfeiltasten
does-move = Cursor bewegen
key-space = Leertaste
does-toggle = Zelle umschalten
key-paint = Umschalt+Pfeile
does-paint = Zeichnen
key-ends = Pos1, Ende
does-ends = Zum Anfang oder Ende der Zeile; mit Strg des ganzen Spielfelds
key-page = Bild auf, Bild ab
does-page = Zehn Zeilen nach oben oder unten
does-step = Weiter, Zurück, Abspielen
does-zoom = Größer, Kleiner, Alles zeigen
key-pan = Strg+Pfeile
does-pan = Ansicht schieben oder Würfel kippen
key-twist = Strg+Umschalt+Pfeile
does-twist = Würfelschicht am Cursor verdrehen
key-enter = Eingabe
does-enter = Heranzoomen, bis du Kästchen siehst
does-describe = Spielfeld beschreiben; sagen, warum die Zelle lebt oder stirbt
does-read = Zeile, Spalte, Nachbarn vorlesen
does-jump = Nächste lebende Zelle, nächstes Objekt; mit Umschalt rückwärts
does-sweep = Spielfeld anhören
does-select = Auswahl beginnen; dann mit Umschalt+Pfeiltasten auswählen
key-clipboard = Strg+A, C, X, V
does-clipboard = Alles auswählen, Kopieren, Ausschneiden, Einfügen
does-turn = Bewegen, Drehen, Spiegeln, Kopfüber
key-place = Eingabe, Esc
does-place = Stempel setzen oder weglegen
key-undo = Strg+Z, Strg+Umschalt+Z
does-undo = Rückgängig und Nochmal, überall auf der Seite
continue-lesson = Fortfahren
end-lesson = Lektion verlassen
copy = Kopieren
cut = Schneiden
paste-cells = Einfügen
move = Bewegen
place = Setzen
rotate = Drehen
flip-across = Spiegeln
flip-down = Kopfüber
done = Fertig
cancel = Abbrechen
cancel-stamp = Weglegen
crashed = Das Spiel ist abgestürzt. „Neu laden“ holt das zuletzt gespeicherte Spielfeld zurück.
reload = Neu laden
progress = Fortschritt
slower = Langsamer
faster = Schneller
full-screen = Vollbild
tools = Werkzeuge
tool-draw = Zeichnen
tool-look = Schieben
dismiss = Ausblenden
close = Schließen
panels = Bereiche
settings-panel = Optionen
view-panel = Ansicht
more = Mehr
advanced = Erweitert
welcome = Jedes Kästchen ist eine Zelle
welcome-rule = Eine angekreuzte Zelle lebt mit zwei oder drei lebenden Nachbarn weiter. Eine leere wird mit dreien geboren.
welcome-starters = Das reicht schon für all das:
starters = Gleich loslegen
starter-gun = Kanone
starter-pulsar = Pulsar
starter-glider = Gleiter
starter-acorn = Eichel
starter-spaceship = Raumschiff
starter-soup = Wilde Suppe
all-patterns = Alle Muster
first-lesson = In fünf Minuten lernen
shelf = Art des Musters
all-shelves = Alle Arten
go-to-paste = Text einfügen …
search-wiki = Im LifeWiki suchen, in neuem Tab
trails = Spuren: gestorbene Zellen verblassen
draw-help = Ziehe, um zu zeichnen, oder beginne auf einer lebenden Zelle, um zu radieren
look-help = Ziehe, um dich umzusehen. Klicke auf eine Zelle und frage: Warum? Ein Doppelklick wählt ein Objekt aus
select-help = Ziehe über Zellen, um sie zu kopieren, zu bewegen, zu drehen, zu schubsen oder vorzurücken
any-tool = Jedes Werkzeug
pan = Ansicht schieben
no-script = Ohne JavaScript spielen
profile = Steckbrief
rotor = Blinkende Zellen eines Oszillators (Rotor) rot zeigen, feste (Stator) blau
fate = Zukunft: orange zeigen, was am Ende bleibt
flip-fate = Zukunft
advance = Vorrücken
nudge = Schubsen
nudge-left = Nach links schubsen
nudge-up = Nach oben schubsen
nudge-down = Nach unten schubsen
nudge-right = Nach rechts schubsen
search-panel = Suche
earlier = Früher
earlier-hint = Sucht Zellen, aus denen die Auswahl wird, oder sonst das Spielfeld.
earlier-generations = Generationen zurück
few-cells = Mit wenigen Zellen
find-earlier = Zurückgehen
complete = Ergänzen
complete-hint = Füllt die offenen Zellen, oder sonst die Auswahl. Lebende Zellen bleiben.
mark-undecided = Als offen markieren
unmark-all = Markierungen löschen
wanted = Was entstehen soll
wanted-still = Ein Stillleben
wanted-oscillator = Ein Oszillator
wanted-spaceship = Ein Raumschiff
ship-right = Zellen nach rechts
ship-down = Zellen nach unten
find-complete = Ausfüllen
find-smaller = Kleinere
find-another = Andere
key-search = Umschalt+B, Umschalt+S, ?
does-search = Frühere Generation suchen; stabil machen; als offen markieren
soups = Suppen
soup-size = Breite und Höhe
symmetry = Spiegeln oder drehen
symmetry-c1 = Gar nicht (C1)
symmetry-c2 = Halbe Drehung (C2)
symmetry-c4 = Vierteldrehung (C4)
symmetry-d2 = Ein Spiegel (D2)
symmetry-d2-x = Schräger Spiegel (D2_x)
symmetry-d4 = Zwei Spiegel (D4)
symmetry-d4-x = Zwei schräge (D4_x)
symmetry-d8 = Vier Spiegel (D8)
seed = Startwort, ganz beliebig
make-soup = Zufallssuppe machen
soup-hint = Eine Suppe ist ein Haufen zufälliger Zellen. „Zufall“ füllt die Auswahl, wenn es eine gibt. Ohne Größe füllt er, was zu sehen ist. Dasselbe Startwort ergibt immer dieselbe Suppe.
soup-search = Suppensuche
search-hint = Probiert viele Suppen aus, mit deiner Regel, deiner Symmetrie und deinem Startwort, und zählt, was übrig bleibt. Es sind die Suppen von Catagolue, der weltweiten Zählung. Nichts wird hochgeladen.
rarest = Seltenste Funde
longest = Suppen, die am längsten lebten
soup-count = Nach so vielen Suppen anhalten
restart-search = Von vorn beginnen
open-soup-id = Startwort als Catagolue-ID öffnen
download-tally = Zählung herunterladen
find-action = Einen gewählten Fund
find-opens = Öffnen
find-stamps = Stempeln
find-opens-soup = In seiner Suppe öffnen
found-spaceships = Raumschiffe und Puffer
found-oscillators = Oszillatoren
found-still-lifes = Stillleben
does-pick = Objekt am Cursor auswählen; die Auswahl allein vorrücken
does-nudge = Auswahl nach links, oben, unten, rechts schubsen; auch mit Strg+Umschalt+Pfeilen
does-choose-state = Bei mehr als zwei Zuständen: mit dem nächsten zeichnen (Umschalt geht zurück); mit dem am Cursor zeichnen
does-stamp-mode = Stempel wechseln: Ergänzen, Umkehren oder Ersetzen
does-study = Steckbrief vorlesen; Zukunft ein- oder ausschalten
find-place = Platz suchen
places = Einen Platz suchen
places-hint = Halte einen Stempel neben etwas und drücke „Platz suchen“ (Z). Jeder Platz, jede Drehung und jede Phase in der Nähe wird probiert, und was klappt, wird markiert.
place-outcome = Markiere Plätze, wo
lanes = Bahnen: zeigen, wohin Raumschiffe fliegen
wind-back = Ausgewähltes Raumschiff zurückspulen
key-wind-back = Umschalt+A
does-find-place = Plätze für einen Stempel suchen, dann zum nächsten gehen; mit Umschalt zurück
input-a = Eingang A
input-b = Eingang B

## The model refuses

SeedEmpty = Das Startmuster ist leer: Es braucht eine Zeile 1 mit mindestens einer Zelle.
SeedRowEmpty = Zeile {$row} des Startmusters ist leer.
SeedRagged = Zeile {$row} des Startmusters hat {$found ->
        [one] 1 Zelle
       *[other] {$found} Zellen
    }, Zeile 1 aber {$expected}.
SeedValue = In Zeile {$row} des Startmusters steht {$value} in Spalte {$column}; eine Zelle ist 0, 1, true oder false.
WorldSize = Breite und Höhe einer Welt müssen jeweils zwischen 1 und {$most} liegen.
OutsideWorld = In dieser Welt gibt es bei x = {$x}, y = {$y} keine Zelle.
TooManyToList = Das Spielfeld hat {$cells ->
        [one] 1 Zelle
       *[other] {$cells} Zellen
    }, zu viele, um sie einzeln aufzulisten; die Grenze liegt bei {$most}.
TooManyForCensus = Das Spielfeld hat {$cells ->
        [one] 1 lebende Zelle
       *[other] {$cells} lebende Zellen
    }, zu viele für eine Zählung; die Grenze liegt bei {$most}.
PatternTooLarge = Das Muster bräuchte beim Öffnen mehr als die Speichergrenze von {$mebibytes} MB.
EdgeOfCoordinates = Das Muster käme zu weit hinaus: Die Grenze liegt 2^62 Zellen von der Mitte entfernt.
LastGeneration = Eine Generationsnummer darf höchstens {$digits ->
        [one] 1 Stelle
       *[other] {$digits} Stellen
    } haben.
MemoryCap = Um weiterzulaufen, braucht das Muster mehr, als die Speichergrenze von {$mebibytes} MB erlaubt.
RuleEmpty = Die Regel ist leer. Conways Regel lautet B3/S23.
RuleUnreadable = „{$rule}“ ist keine Regel. Gib die Zahl der Nachbarn für Geburt und Überleben an, wie in B3/S23.
RuleCount = Die Regel zählt {$count ->
        [one] 1 lebenden Nachbarn
       *[other] {$count} lebende Nachbarn
    }, aber eine Zelle hat nur {$most}.
RuleLetter = Die Regel enthält „{$letter}“ nach {$count}, doch das bezeichnet keine Anordnung so vieler Nachbarn.
RuleLettersNeedEight = Buchstaben nach einer Ziffer gehen nur mit allen acht Nachbarn, nicht in einer Regel, die auf V oder H endet.
RuleMap = Eine MAP-Regel braucht nach dem Wort MAP 86, 22 oder 6 Zeichen, jedes ein Buchstabe, eine Ziffer, + oder /.
RuleStates = Eine Regel muss 2 bis 256 Zustände haben.
RuleLarger = Larger than Life schreibt man wie R5,C0,M1,S34..58,B34..45,NM, und hier laufen nur die Nachbarschaften NM, NN und NC. „{$rule}“ ist etwas anderes.
RuleRange = Die Reichweite einer Regel muss zwischen 1 und {$most} liegen.
RuleLargerWorld = Larger than Life läuft nur in einer Welt mit Wänden, in einer endlosen oder rundherum ohne Versatz.
RuleWolfram = „{$rule}“ läuft nicht: Eine eindimensionale Regel braucht eine gerade Zahl bis 254.
RuleB0 = Eine Regel dieser Art darf kein B0 haben, bei dem leerer Raum lebendig wird.
RuleMissing = Die Regel „{$name}“ ist hier nicht bekannt. Sie braucht ihre Datei, {$name}.rule.
RuleVonNeumann = „{$rule}“ ist eine der drei Von-Neumann-Regeln von Golly, die nicht unterstützt werden.
RuleNotBinary = Das geht nur mit einer Regel mit zwei Zuständen und den nächsten Nachbarn, und „{$rule}“ ist keine.
SphereNotSquare = Breite und Höhe einer Kugel müssen gleich sein.
CubeSize = Ein Würfel der Kantenlänge n besteht aus 6n Zeilen zu je n Zellen, und n muss zwischen 2 und {$most} liegen.
CubeOverflows = Laut Kommentar ist das ein Würfel der Kantenlänge {$side}, aber die Zellen passen nicht auf seine Seiten.
CubeRuleB0 = Eine B0-Regel läuft nicht auf einem Würfel: Seine Eckzellen haben nur sieben Nachbarn, der Hintergrund bliebe also nicht einheitlich.
CubeRuleNeighbourhood = Eine V- oder H-Regel läuft nicht auf einem Würfel, denn dort sind alle Zellen Nachbarn, die sich berühren.
CubeRuleArrangement = Eine Hensel- oder MAP-Regel oder eine Tabelle läuft nicht auf einem Würfel: Sie braucht Nachbarn in festen Richtungen, und die gibt es auf einem Würfel nicht.
GridUnreadable = „{$suffix}“ beschreibt keine Welt. Beispiele sind P30,20, T30,20, T30+5,20, K30*,20, C30,20 und S30.
RuleFile = {$cause}
RuleFileName = Eine Regeldatei beginnt mit @RULE und einem Namen aus Buchstaben, Ziffern, - und _.
NoTransitions = Die Regeldatei für „{$name}“ hat weder @TABLE noch @TREE und sagt daher nicht, was die Zellen tun.
SettingMissing = „{$setting}“ muss vorher festgelegt werden.
SettingWrong = „{$setting}“ kann hier nicht „{$value}“ sein.
StateUnknown = „{$text}“ ist weder ein Zustand von 0 bis {$most} noch eine weiter oben definierte Variable.
EntryCount = Die Zahl der Einträge ist {$found}, muss aber {$expected} sein.
OutputUnbound = Der neue Zustand „{$text}“ muss ein einzelner Zustand sein oder eine Variable, die vorher in der Zeile vorkommt.
TreeNodeWrong = „{$text}“ ist weder eine Tiefe dieses Baums noch ein früherer Knoten der Ebene darunter.
TreeIncomplete = Der Baum muss so viele Knoten haben, wie „num_nodes“ angibt, und mit seiner Wurzel enden.
ColourUnreadable = Eine Farbe besteht aus einem Zustand und seinem Rot, Grün und Blau, jeweils von 0 bis 255.
SpaceComesAlive = Unter „{$name}“ wird der ganze leere Raum lebendig, was eine Regeltabelle hier nicht kann.
TableTooLarge = Die Regeltabelle würde über die Grenze von {$most} Einträgen hinaus wachsen.
SearchRefused = {$cause}
SearchNeedsTwoStates = Eine Suche braucht Zellen, die nur lebendig oder tot sind, aber „{$rule}“ hat mehr Zustände.
SearchTooLarge = Diese Suche ist zu groß: Die Grenze liegt bei {$most} Zellen, in jeder Generation gezählt. Wähle einen kleineren Bereich oder weniger Generationen.
SearchGenerations = Eine Suche kann 1 bis {$most} Generationen auf einmal zurückgehen.
SearchPeriod = Die Periode muss zwischen 1 und {$most} liegen.
FasterThanLight = Das ist schneller als das Licht. In dieser Periode ist die größte Verschiebung {$most}.
SymmetryCannotMove = Ein Raumschiff, das sich so bewegt, kann die Symmetrie {$symmetry} nicht haben.
NothingToDecide = Es gibt keine Zellen, über die die Suche entscheiden kann.
SearchGaveUp = Die Suche hat aufgegeben. Es kann trotzdem eine Antwort geben.
AnswerFailedCheck = Die Suche hat eine Antwort gefunden, die die Prüfung nicht bestanden hat. Bitte melde das.
AtLine = Zeile {$line}: {$cause}
TextTooLong = Der Text ist länger als die Grenze von {$mebibytes} MB.
TooLargeToWrite = Mit {$population} lebenden Zellen auf {$width} mal {$height} wäre diese Datei zu groß, um sie wieder zu öffnen. Die Grenze liegt bei {$mebibytes} MB Text. Macrocell braucht am wenigsten Platz.
GzipDamaged = Diese gzip-Datei ist abgeschnitten oder beschädigt.
BinaryFile = Das ist kein Muster: Es ist kein Text oder nicht als UTF-8 gespeichert.
OnlyPicture = Das ist ein Bild, in dem kein Muster gespeichert ist.
PictureDamaged = Das Muster in diesem Bild ist abgeschnitten oder beschädigt.
ZipDamaged = Dieses Zip-Archiv ist beschädigt, gesperrt oder ungewöhnlich gepackt. Entpacke es zuerst.
ZipEmpty = Dieses Zip-Archiv enthält keine Musterdatei.
ZipChoice = Wähle eines der Muster in diesem Zip-Archiv: {$names}.
InFile = In „{$name}“: {$cause}
OnlyRule = Das ist die Regel „{$name}“, ohne ein Muster.
GollyScript = Das ist ein Golly-Skript, das hier nicht laufen kann. Führe es in Golly aus und speichere das Ergebnis.
MCellGame = Das MCell-Spiel „{$game}“ wird nicht unterstützt, nur Life, Generations und Larger than Life.
StatesLost = Dieses Format kennt nur lebende und tote Zellen. Nimm RLE oder Macrocell, um die Zustände zu behalten.
NoPattern = Hier ist kein Muster: Der Text ist leer oder enthält nur Kommentare.
NotAPattern = „{$text}“ ist kein Muster. Zeichne eines in Zeilen aus . und O, oder kopiere eines aus einer Musterdatei.
CutOff = Das Muster ist abgeschnitten.
UnexpectedCharacter = „{$character}“ steht hier nicht für eine Zelle.
HeaderUnreadable = Die Kopfzeile braucht eine Breite und eine Höhe, wie in „x = 3, y = 3“.
PlaceUnreadable = „{$text}“ gibt x und y nicht als zwei ganze Zahlen mit höchstens 64 Bit an.
GenerationUnreadable = „{$text}“ ist keine Generationsnummer mit höchstens {$most ->
        [one] 1 Stelle
       *[other] {$most} Stellen
    }.
TooManyStates = Eine Zelle hat den Zustand {$state}, aber die Regel hat nur {$states} Zustände.
SpacesForCells = Die Leerzeichen können tote Zellen sein oder nur Abstände zwischen den Zellen. Schreibe tote Zellen als Punkte.
GridValue = Eine Zelle eines Gitters ist 0 oder 1, nicht „{$value}“.
GridRagged = Diese Zeile hat die Länge {$found}, eine frühere aber {$expected}.
TwoLiveMarks = Lebende Zellen können „{$first}“ oder „{$second}“ sein. Nimm ein Zeichen für sie und Punkte für die übrigen.
ZerosForCells = „0“ kann eine tote oder eine lebende Zelle sein. Schreibe lebende Zellen als O.
SizeOrCell = „{$text}“ kann die Größe des Spielfelds oder eine lebende Zelle sein. Lösche es, wenn es die Größe ist, oder setze die Zeile „x y“ darüber.
SizeWrong = „{$text}“ sieht aus wie eine Größe oder Anzahl, passt aber nicht zu den Zeilen darunter.
GridOrCoordinates = Das können Koordinaten oder Zeilen aus 0 und 1 sein. Setze die Zeile „x y“ über Koordinaten, oder entferne die Leerzeichen aus den Zeilen.
ColumnsUnknown = Die Spalten heißen „{$names}“. Wenn es Koordinaten sind, nenne sie x und y.
TwoLists = Das Muster kann „{$first}“ oder „{$second}“ sein. Behalte nur eines davon.
Transposed = Der Code vertauscht mit „{$code}“ Zeilen und Spalten. Schreibe die Zeilen so hin, wie sie sein sollen.
NodeUnreadable = Ein Macrocell-Knoten besteht aus fünf ganzen Zahlen: seiner Ebene und seinen vier Vierteln.
NodeMisplaced = Viertel {$number} ist kein früherer Knoten der Ebene darunter.
LeafTooLarge = Ein Macrocell-Blatt hat höchstens 8 Zeilen zu je 8 Zellen.
ApgcodePopulation = Dieser apgcode hat eine Population von {$found}, aber sein Präfix nennt {$expected}.
CodeDamaged = Dieser Link oder Code ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal geben und kopiere ihn ganz.
CodeTooNew = Dieser Link oder Code stammt aus einer neueren Version von Checkbox Life (Format {$version}). Öffne ihn dort.
GifFrames = Die Zahl der Bilder eines GIF muss eine ganze Zahl von 1 bis {$most} sein.
TooLargeForGif = Dieses GIF würde zu groß. Setze die Zahl der Bilder bei {$population} lebenden Zellen auf höchstens {$frames}.
FarTooLargeForGif = Ein GIF kann mit höchstens {$most} lebenden Zellen beginnen.
EndsShort = Das Muster ist vielleicht abgeschnitten: Das „!“ am Ende fehlt.
NodesUnused = Das Muster ist vielleicht abgeschnitten: Die Datei hat Teile, die ihre letzte Zeile nicht verwendet.
MorePatterns = Der Text enthält mehr als ein Muster, und nur das erste wurde gelesen.
CellsOutside = {$count ->
        [one] 1 lebende Zelle liegt außerhalb der Welt des Musters und wurde weggelassen.
       *[other] {$count} lebende Zellen liegen außerhalb der Welt des Musters und wurden weggelassen.
    }
MayBeCoordinates = Das wurde als Gitter von zwei Zellen Breite gelesen. Wenn es eine Liste von Koordinaten ist, setze die Zeile „x y“ darüber.
ColumnIgnored = Jede Zeile wurde als lebende Zelle gelesen, egal was in Spalte {$column} steht.
CommandsIgnored = Es kann anders laufen als in LifeViewer, denn das hier geht nicht: {$commands}.
Refused = {$cause}
Warned = {$cause}

## The board

RowName = Zeile {$row}
ColumnName = Spalte {$column}
Alive = lebendig
Dead = tot
Dying = sterbend
DyingStage = sterbend, {$stage} von {$stages}
SuperState = {$life}, Zustand {$state}
StateNumber = Zustand {$state}
HistoryState = {$state ->
        [2] Spur
        [3] markiert lebendig
        [4] markiert tot
        [5] lebendig seit Beginn
       *[6] Wand
    }
WireWorldState = {$state ->
        [0] leer
        [1] Elektronenkopf
        [2] Elektronenende
       *[3] Draht
    }
AntState = {$state ->
        [0] leer
        [1] gefärbt
        [2] Ameise nach Norden
        [3] Ameise nach Osten
        [4] Ameise nach Süden
        [5] Ameise nach Westen
        [6] Ameise auf Farbe, nach Norden
        [7] Ameise auf Farbe, nach Osten
        [8] Ameise auf Farbe, nach Süden
       *[9] Ameise auf Farbe, nach Westen
    }
BrushNow = Du zeichnest: {$state}.
MarksDropped = Die Markierungen sind weg. „Rückgängig“ holt sie zurück.
StampLosesStates = Es verliert die Markierungen oder Zustände, die diese Regel nicht hat.
TableLeftOut = Fertig, aber in dieser Art Datei steht nur der Name der Regel. Hebe {$name}.rule mit auf, oder nimm RLE, das beides enthält.
StatesDropped = Diese Regel hat andere Zustände, darum haben sich manche Zellen geändert. „Rückgängig“ holt sie zurück.
Overview = Übersicht über {$width} mal {$height} Zellen; in der Welt {$population ->
        [one] lebt 1 Zelle
       *[other] leben {$population} Zellen
    }. Der Cursor steht in Zeile {$row}, Spalte {$column}. Drücke Eingabe für die Kästchen an dieser Stelle oder D für eine Beschreibung.

## Fields and the world

OutOfRange = {$what} muss eine ganze Zahl von {$least} bis {$most} sein.
TheWidth = Die Breite
TheHeight = Die Höhe
TheSpeed = Das Tempo
TheDensity = „Wie voll“
NotAGeneration = Die Generation muss eine ganze Zahl ab 0 mit höchstens {$digits ->
        [one] 1 Stelle
       *[other] {$digits} Stellen
    } sein, etwa 500, 1.000.000, 1e9 oder 2^40.
CellsCutOff = {$count ->
        [one] 1 lebende Zelle wurde abgeschnitten. „Rückgängig“ holt sie zurück.
       *[other] {$count} lebende Zellen wurden abgeschnitten. „Rückgängig“ holt sie zurück.
    }
StampCutOff = {$count ->
        [one] 1 Zelle des Stempels hat nicht gepasst.
       *[other] {$count} Zellen des Stempels haben nicht gepasst.
    }
HitWall = Gegen die Wand gestoßen.
NoMoreRoom = Kein Platz mehr.
OfferRemoveWalls = Wände entfernen
WallsRemoved = Die Wände sind weg.
OfferLargerWorld = Größere Welt nehmen
PlaneHasNoSize = Eine endlose Welt hat keine Größe. Wähle zuerst eine andere Art der Welt.
WorldWithSeam = {$shape ->
        [klein] Verdreht, Kleinsche Flasche
       *[torus] Rundherum, versetzt
    } ({$suffix})

## Time

SpeedSlowest = 1 alle 2 Sekunden
SpeedPerSecond = {$count} pro Sekunde
SpeedPerFrame = {$count} pro Bild
EngineInUse = Läuft mit {$engine ->
        [dense] einem großen Gitter
        [tiles] Kacheln
       *[hashlife] HashLife
    } und braucht {$mebibytes} MB Speicher.
UnknownChoice = „{$name}“ steht nicht zur Wahl.
TheMemoryCap = Die Speichergrenze
ResetToChange = Zurück bei Generation {$generation}, wo das Spielfeld zuletzt geändert wurde.
HistoryStarts = Weiter zurück als bis Generation {$generation} geht es nicht.
CrossedSize = Hier hat sich die Größe geändert: Sie ist jetzt {$width} mal {$height}.
CrossedWorld = Hier hat sich die Welt geändert: Sie ist jetzt „{$world}“.
CrossedRule = Hier hat sich die Regel geändert: Sie ist jetzt {$rule}.
EditReplayed = Deine Änderung aus Generation {$generation} wurde wiederholt.
LaterEditsDropped = Das löscht deine Änderungen in späteren Generationen. „Rückgängig“ holt sie zurück.
NothingToUndo = Es gibt nichts rückgängig zu machen.
NothingToRedo = Es gibt nichts zu wiederholen.
ChartEmpty = Lass das Spiel laufen, dann zeigt das Diagramm, wie viele Zellen in jeder Generation leben.
ChartCounting = Die übersprungenen Generationen werden gezählt …
ChartCaption = Jede Generation von {$first} bis {$last}. Der Höchstwert ist {$peak}, in Generation {$generation}.
ChartSampled = Nur {$samples} der Generationen von {$first} bis {$last} wurden gezählt, darum gibt es Lücken. Die höchste Zahl ist {$peak}, in Generation {$generation}.
ChartEdited = Du hast das Spielfeld in Generation {$generation} geändert.
ChartPeak = Höchstwert: {$peak}
ChartHighest = Höchste Zahl: {$peak}
ChartPresent = Generation {$generation}, Population {$population}
chart-slider = Generation im Diagramm
chart-csv = CSV speichern
chart-picture = Bild speichern

## Verdicts

VerdictEmpty = Das Spielfeld ist leer.
VerdictDiedOut = Leer: {$known ->
        [exactly] in
       *[roughly] spätestens in
    } Generation {$generation} ausgestorben.
VerdictOnlyMarks = Keine lebenden Zellen, nur Markierungen, {$known ->
        [exactly] seit
       *[roughly] spätestens seit
    } Generation {$generation}.
OnlyMarks = Keine Zelle lebt.
VerdictStill = Unverändert {$known ->
        [exactly] seit
       *[roughly] spätestens seit
    } Generation {$generation}.
VerdictRepeats = Wiederholt sich {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    }, {$known ->
        [exactly] seit
       *[roughly] spätestens seit
    } Generation {$generation}.
VerdictNamedStill = {$name}: unverändert {$known ->
        [exactly] seit
       *[roughly] spätestens seit
    } Generation {$generation}.
VerdictNamedRepeats = {$name}: wiederholt sich {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    }, {$known ->
        [exactly] seit
       *[roughly] spätestens seit
    } Generation {$generation}.
VerdictSettled = Stabil {$known ->
        [exactly] seit
       *[roughly] spätestens seit
    } Generation {$generation}.
VerdictName = {$name}
VerdictSpaceship = Raumschiff
VerdictStraight = {$cells ->
        [one] eine Zelle
       *[other] {$cells} Zellen
    } nach {$way ->
        [up] oben
        [down] unten
        [left] links
        [right] rechts
        [up-left] links oben
        [up-right] rechts oben
        [down-left] links unten
       *[down-right] rechts unten
    }
VerdictOblique = {$rows ->
        [one] eine Zelle
       *[other] {$rows} Zellen
    } nach {$vertical ->
        [up] oben
       *[down] unten
    } und {$columns ->
        [one] eine
       *[other] {$columns}
    } nach {$horizontal ->
        [left] links
       *[right] rechts
    }
Flight = {$name}: wandert {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    } {$course}
VerdictFlies = {$flight}.
VerdictFliesRound = {$flight}. {$repeats}
VerdictTravels = {$flight}, {$known ->
        [exactly] seit
       *[roughly] spätestens seit
    } Generation {$generation}.
TooLargeForVerdict = Zu groß, um zu sagen, ob es sich wiederholt.

## Reading the board

Verbatim = {$text}
ObjectName = {$name ->
        [block] Block
        [beehive] Bienenstock
        [loaf] Laib
        [boat] Boot
        [ship] Schiff
        [tub] Wanne
        [pond] Teich
        [barge] Kahn
        [snake] Schlange
        [blinker] Blinker
        [toad] Kröte
        [beacon] Leuchtfeuer
        [clock] Uhr
        [pulsar] Pulsar
        [pentadecathlon] Pentadekathlon
        [glider] Gleiter
       *[other] {$name}
    }
AndMore = und {$count ->
        [one] noch 1
       *[other] {$count} weitere
    }
Place = Zeile {$row}, Spalte {$column}
Report = Generation {$generation}: {$count}.
StepReport = Generation {$generation}: {$count}; {$born} geboren, {$died} gestorben.
AliveOnly = {$alive} lebendig
AliveAndDying = {$alive} lebendig, {$dying} sterbend
NotEmpty = Population {$population}
AliveAndDead = {$alive} lebendig, {$dead} tot
AtEdge = {$side ->
        [left] Linker Rand.
        [right] Rechter Rand.
        [up] Oberer Rand.
       *[down] Unterer Rand.
    }
Wrapped = Über den {$side ->
        [left] linken
        [right] rechten
        [up] oberen
       *[down] unteren
    } Rand auf die andere Seite gewechselt.
Beside = {$side ->
        [up-left] links oben
        [up] oben
        [up-right] rechts oben
        [left] links
        [right] rechts
        [down-left] links unten
        [down] unten
       *[down-right] rechts unten
    }
RowReads = Zeile {$row}: {$runs}.
ColumnReads = Spalte {$column}: {$runs}.
FromRow = ab Zeile {$row}
FromColumn = ab Spalte {$column}
RunDead = {$count} tot
AllDead = alle tot
RunOf = {$count} × {$name}
StateBeside = {$side}, {$state}
Surroundings = {$state}. {$count ->
        [0] Ringsum ist nichts.
       *[other] Ringsum: {$places}.
    }
Neighbourhood = {$state}, {$count ->
        [0] keine lebenden Nachbarn.
        [one] 1 lebender Nachbar: {$places}.
       *[other] {$count} lebende Nachbarn: {$places}.
    }
NoFurtherCell = In dieser Richtung gibt es keine lebenden Zellen mehr.
NoFurtherObject = In dieser Richtung gibt es keine Objekte mehr.

## Why?

Why = {$state}, {$neighbours ->
        [one] 1 lebender Nachbar
       *[other] {$neighbours} lebende Nachbarn
    }: {$fate}.
WhyInverted = {$why} Diese B0-Regel vertauscht gerade die Kästchen: Die angekreuzten Zellen sind die toten.
WhyInvertedNext = {$why} In der nächsten Generation vertauscht diese B0-Regel volle und leere Kästchen.
ReadInverted = So zeigen es die Kästchen. Diese B0-Regel vertauscht gerade volle und leere.
BoxWillBeChecked = Das Kästchen wird angekreuzt sein.
BoxWillBeEmpty = Das Kästchen wird leer sein.
WhyBorn = wird geboren
WhyStaysDead = bleibt tot
WhyStaysDeadByArrangement = bleibt tot, weil die Regel sie an anderen Stellen braucht
WhySurvives = überlebt
WhyLonely = stirbt an Einsamkeit
WhyCrowded = stirbt, weil es zu eng ist
WhyDiesByArrangement = stirbt, weil die Regel sie an anderen Stellen braucht
WhyDiesAtWall = stirbt, weil sie eine Wand berührt
WhyStays = bleibt, wie sie ist
WhyBecomes = wird zu „{$state}“
WhyUncounted = {$state}: {$fate}.
WhyDies = stirbt, weil bei dieser Regel keine Zelle mit so vielen überlebt

## The census

CensusHeading = Generation {$generation}: {$count ->
        [0] Noch ist nichts zur Ruhe gekommen.
        [one] 1 Objekt.
       *[other] {$count} Objekte.
    }
CensusWaits = Halte an, um die Objekte zu sehen.
Counting = Wird gezählt …
Counted = {$count} × {$name}
KindAt = {$kind} bei {$places}.
ObjectAt = Bei {$place}: {$name}, {$width} breit und {$height} hoch.
SomeStillLife = Stillleben aus {$cells ->
        [one] 1 Zelle
       *[other] {$cells} Zellen
    }
SomeOscillator = Oszillator mit Periode {$period}
SomeSpaceship = Raumschiff mit Periode {$period}
WithCode = {$name} {$code}
ActiveCells = {$count ->
        [one] 1 unruhige Zelle
       *[other] {$count} unruhige Zellen
    }

## The cube

FaceName = {$face ->
        [up] Oberseite
        [left] Linke Seite
        [right] Rechte Seite
        [back] Rückseite
        [down] Unterseite
       *[front] Vorderseite
    }
OnFace = {$face}.
PlaceOnFace = {$place} ({$face})
Twisted = Schicht verdreht.
TwistChangesNothing = Das Verdrehen dieser Schicht ändert keine Zelle.
OnlyOnCube = Nur ein Würfel lässt sich verdrehen. Wähle „Würfel“ im Menü „Welt“.
CubeAlwaysInView = Ein Würfel ist immer ganz im Bild, du musst also nicht zoomen oder ihm folgen. Kippe ihn oder falte ihn auf.
CubeHasNoRectangles = Auf einem Würfel kannst du nichts auswählen, aber stempeln.
NetDoesNotTurn = Der Würfel ist aufgefaltet. Falte ihn zusammen, um ihn zu kippen.
SpinHeldStill = Der Würfel steht still, weil dieses Gerät auf weniger Bewegung eingestellt ist.

## The lesson

BuildBlock = Lektion 1 von 3. Kreuze vier Zellen im Quadrat an: Zeilen 2 und 3, Spalten 2 und 3.
WatchBlock = Das ist ein Block. Jede seiner Zellen berührt die drei anderen. Drücke jetzt „Weiter“ oder N.
LearntBlock = Nichts hat sich geändert: Eine lebende Zelle mit zwei oder drei lebenden Nachbarn überlebt. Drücke „Fortfahren“ oder auf dem Spielfeld Eingabe.
BuildBlinker = Lektion 2 von 3. Kreuze drei Zellen in einer Reihe an: Zeile 3, Spalten 2, 3 und 4.
WatchBlinker = Das ist ein Blinker. Jedes Ende hat nur einen Nachbarn. Drücke zweimal „Weiter“ und achte auf die Enden.
LearntBlinker = Die Enden sind an Einsamkeit gestorben, und zwei tote Zellen mit genau drei Nachbarn wurden lebendig. Darum blinkt er. Drücke „Fortfahren“ oder auf dem Spielfeld Eingabe.
BuildGlider = Lektion 3 von 3. Kreuze fünf Zellen an: Zeile 2, Spalte 3; Zeile 3, Spalte 4; und Zeile 4, Spalten 2, 3 und 4.
WatchGlider = Das ist ein Gleiter. Einige seiner Zellen werden sterben, weil es mit vier Nachbarn zu eng ist. Drücke viermal „Weiter“.
LearntGlider = Es ist dieselbe Form, eine Zelle weiter, und sie wandert, bis sie auf etwas trifft. Das sind schon alle Regeln. Mach mit den Rätseln weiter, oder verlasse die Lektion mit Eingabe.
LessonSpoilt = Die Form stimmt, aber eine Wand oder eine andere Regel würde sie stören. Drücke „Leeren“ und baue sie näher an der Mitte, mit der Regel B3/S23.
LessonGaveWay = Damit ist die Lektion beendet. „Rückgängig“ bringt dein eigenes Spielfeld zurück.
LessonOver = Dein eigenes Spielfeld ist wieder da.

## Keeping

StorageBlocked = Dieser Browser lässt die Seite keine Spielfelder speichern. Lade deines unter „Teilen“ herunter, oder alle unter „Ablage“.
StorageFull = Der Browser ist voll, darum sind manche Spielfelder nicht gespeichert. Lösche unter „Ablage“ einige oder lade alle herunter.
StorageTooNew = Ein neueres Checkbox Life kümmert sich jetzt um deine Spielfelder, darum kann dieses keine speichern. Lade dein Spielfeld herunter und öffne das neuere.
StoredDamaged = Was der Browser gespeichert hat, ist beschädigt. Es wurde nicht gelöscht.
StoredTooNew = Die Daten stammen aus einer neueren Version von Checkbox Life und bleiben, wie sie sind.
SettingsUnreadable = Deine Einstellungen lassen sich nicht lesen. {$cause}
LanguageUnreachable = Diese Sprache ließ sich nicht herunterladen. Prüfe deine Verbindung und lade die Seite neu.
SettingsNotStored = Deine Einstellungen lassen sich nicht speichern und gelten nur, solange diese Seite offen ist.
BoardCrashed = Die Seite ist beim Öffnen deines letzten Spielfelds abgestürzt. Es bleibt unter „Ablage“ erhalten.
BoardMissing = Dieses Spielfeld liegt nicht in diesem Browser. Vielleicht wurde es gelöscht.
BoardUnreadable = „{$name}“ lässt sich nicht öffnen. {$cause}
NameUntitled = Mein Spielfeld
NameRecent = Ohne Titel
NameUnreadable = Spielfeld, das nicht aufgeht
BoardCount = {$count ->
        [one] 1 Spielfeld
       *[other] {$count} Spielfelder
    }
AtGeneration = Generation {$generation}
MoreBoards = Mehr zeigen ({$count})
Saved = Als „{$name}“ gespeichert.
Deleted = „{$name}“ gelöscht.
NotRenamed = Das Spielfeld behält seinen alten Namen. {$cause}
OfferPutBack = Zurückholen
PutBack = „{$name}“ ist wieder da.
OpenNamed = {$name} öffnen
NewTabNamed = Neuer Tab für {$name}
RenameNamed = {$name} umbenennen
DeleteNamed = {$name} löschen
NoBoards = Es gibt noch keine Spielfelder zum Herunterladen.
BoardsRestored = {$count ->
        [one] 1 Spielfeld geladen.
       *[other] {$count} Spielfelder geladen.
    }
BoardsKnown = {$count ->
        [one] 1 war schon da.
       *[other] {$count} waren schon da.
    }
ArchiveDamaged = Diese Datei mit Spielfeldern ist abgeschnitten oder beschädigt, darum können welche fehlen.
ArchiveTooNew = Diese Datei mit Spielfeldern stammt aus einer neueren Version von Checkbox Life. Öffne sie dort.
ArchiveTooLarge = In eine Datei mit Spielfeldern passen bis zu {$mebibytes} MB. Lade die größten einzeln unter „Teilen“ herunter.

## Sharing

TooLargeForLink = Dieses Spielfeld ist zu groß für einen Link: Er wäre {$length} Zeichen lang, und die Grenze liegt bei {$most}.
FarTooLargeForLink = Dieses Spielfeld ist zu groß für einen Link, der höchstens {$most} Zeichen hat. Lade es stattdessen herunter.
LinkCopied = Link kopiert.
CodeCopied = Code kopiert, denn ein Link würde nur auf diesem Computer gehen. Du kannst ihn in jedes Checkbox Life einfügen.
CopyLinkByHand = Der Browser hat das Kopieren nicht erlaubt. Kopiere den Link aus seinem Feld.
CopyCodeByHand = Der Browser hat das Kopieren nicht erlaubt. Kopiere den Code aus seinem Feld. Ein Link würde nur auf diesem Computer gehen.
CommentsLeftOut = Die Kommentare des Musters passten nicht hinein und fehlen.
TheLoop = Die Länge der Schleife
NotARate = Das Tempo muss bei 0.1 bis {$most} Generationen pro Sekunde liegen.
Looping = {$count ->
        [one] Das Abspielen beginnt nach jeder Generation von vorn.
       *[other] Das Abspielen beginnt alle {$count} Generationen von vorn.
    }
OfferEndLoop = Schleife beenden
ReachedStop = Bei Generation {$generation} angehalten, wie das Muster es verlangt.
EmbedCodeCopied = Code zum Einbauen kopiert.
CopyEmbedCodeByHand = Der Browser hat das Kopieren nicht erlaubt. Kopiere den Code zum Einbauen aus seinem Feld.
EmbedNeedsFile = Andere Seiten können diese Kopie von Checkbox Life nicht laden. Lege deshalb {$file} neben deine Seite. {$form ->
        [element] Die Datei liegt im npm-Paket und unter www/generated der Website. Ein Iframe braucht nur life.html.
       *[iframe] Das ist die App als eine Datei.
    }
EmbedObeysScript = Er befolgt auch die LifeViewer-Befehle des Musters.
EmbedTitle = Conways Spiel des Lebens
EmbedLoading = Das Muster wird geladen…
EmbedUnreachable = Das Muster unter {$address} ließ sich nicht laden. Die Datei muss vorhanden sein, und ihr Server muss dieser Seite das Lesen erlauben.
EmbedCutsCells = {$count ->
        [one] 1 lebende Zelle passt nicht in die Welt, die diese Seite verlangt, und wurde weggelassen.
       *[other] {$count} lebende Zellen passen nicht in die Welt, die diese Seite verlangt, und wurden weggelassen.
    }

## The library

group-still-lifes = Stillleben
group-oscillators = Oszillatoren
group-spaceships = Raumschiffe
group-guns = Kanonen
group-methuselahs = Methusalems
group-growth = Wachstum
group-circuits = Bauteile
group-other-rules = Andere Regeln
StaysStill = Ändert sich nie.
Oscillates = Wiederholt sich {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    }.
Travels = Wandert {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    } {$ahead ->
        [one] 1 Zelle
       *[other] {$ahead} Zellen
    } {$aside ->
        [0] weiter
       *[other] vorwärts und {$aside} zur Seite
    }.
Fires = Feuert {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    } {$gliders ->
        [one] einen Gleiter
       *[other] {$gliders} Gleiter
    } ab.
Settles = Wird in Generation {$generation} stabil, mit {$population ->
        [one] 1 Zelle
       *[other] {$population} Zellen
    }.
Vanishes = Stirbt in Generation {$generation} aus.
Grows = Wächst, einmal in Gang, {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    } um {$cells ->
        [one] 1 Zelle
       *[other] {$cells} Zellen
    }.
FillsSpace = Wächst immer schneller, in alle Richtungen.
Eats = Verschluckt einen Gleiter und heilt wieder.
Reflects = Lenkt einen Gleiter um 90 Grad ab{$period ->
        [one] {""}
       *[other] {" "}und wiederholt sich alle {$period} Generationen
    }.
Builds = Fertig in Generation {$generation}.
Computes = Ein Strom von Gleitern ist 1, keiner ist 0. Schalte die Eingänge unter dem Spielfeld um.
# Each about- and name- entry is one line of plain text, which is also read without Fluent.
about-block = Das kleinste Quadrat. Nichts bleibt von zufälligen Zellen öfter übrig.
about-beehive = Sechs Zellen um ein Loch. Bienenstöcke tauchen oft zu viert auf.
about-loaf = Ein Bienenstock mit einer ausgebeulten Ecke.
about-boat = Eine Wanne mit einer gefüllten Ecke.
about-ship = Eine Wanne, bei der zwei gegenüberliegende Ecken gefüllt sind.
about-tub = Vier Zellen um eine leere herum.
about-pond = Ein Ring aus acht Zellen um ein Loch, so groß wie ein Block.
about-long-boat = Ein Boot, entlang seiner Diagonale um einen Schritt gestreckt.
about-barge = Eine Wanne, entlang ihrer Diagonale um einen Schritt gestreckt.
about-mango = Ein schräges Oval aus acht Zellen.
about-eater-1 = Ziele mit einem Gleiter auf seinen Kopf: Der Gleiter verschwindet, und der Fresser heilt wieder.
about-snake = Ein Zickzack, der in zwei Zeilen passt.
about-aircraft-carrier = Zwei Ecken, die einander daran hindern, sich zu füllen.
about-integral-sign = Ein schräger Strich mit einem Haken an jedem Ende.
about-paperclip = Vierzehn Zellen, in sich gebogen wie Draht.
about-hat = Ein spitzer Hut mit Krempe.
about-blinker = Drei in einer Reihe, die sich ewig hinlegen und wieder aufstehen.
about-toad = Zwei Reihen, die sich aufblasen wie eine Kröte.
about-beacon = Zwei Blöcke berühren sich an einer Ecke, und die geht an und aus.
about-clock = Sechs Zellen, die um eine feste Mitte zu ticken scheinen.
about-bipole = Ein kurzer Streifen, der zwischen zwei Enden hin und her springt.
about-pulsar = Ein großer, vierseitiger Stern, der in Zufallssuppen erstaunlich oft entsteht.
about-caterer = Ein kleiner Motor, der in jeder Runde einen Funken serviert.
about-jam = Ein Laib, auf einer Seite mit ein paar unruhigen Zellen bestrichen.
about-cross = Der Umriss eines Pluszeichens, der anschwillt und schrumpft.
about-mold = Ein Laib, an dessen Ecke etwas wächst.
about-mazing = Etwa ein Dutzend Zellen, die über eine Diagonale hin und her klappen.
about-pinwheel = Ein Rad dreht sich in einem Kasten, den vier Blöcke festhalten.
about-octagon-2 = Ein achteckiger Ring, der ein- und ausatmet.
about-fumarole = Ein kleiner Vulkan, der oben Funken spuckt.
about-unix = Zwei Blöcke knabbern an dem, was zwischen ihnen liegt, und es wächst immer wieder nach.
about-burloaferimeter = Eine dicke, stille Schale, in der sich etwas Kleines rührt.
about-figure-eight = Zwei Hälften, Ecke an Ecke, die zerplatzen und sich wieder sammeln.
about-koks-galaxy = Vier Arme, die nach außen wirbeln und sich wieder einrollen.
about-worker-bee = Eine kurze Linie, die immer wieder zerplatzt, während vier Fresser aufräumen.
about-tumbler = Zwei gespiegelte Hälften, die sich gemeinsam auf den Kopf stellen und wieder zurück.
about-pentadecathlon = Das wird aus einer Reihe von zehn Zellen.
about-queen-bee-shuttle = Die Biene hinterlässt bei jeder Wende einen Bienenstock, und ein Block räumt ihn weg.
about-twin-bees-shuttle = Ein gespiegeltes Paar, das zwischen Blöcken hin und her läuft.
about-glider = Fünf Zellen, die schräg wandern. Life-Maschinen verschicken damit Nachrichten.
about-lightweight-spaceship = Das kleinste Raumschiff, das eine Zeile oder Spalte entlangfliegt.
about-middleweight-spaceship = Eine Zelle länger als das leichte Raumschiff, mit einem Funken an der Seite.
about-heavyweight-spaceship = Das längste seiner Familie, das ohne Hilfe fliegen kann.
about-25p3h1v0-1 = Sein Name verrät alles: 25 Zellen, und alle 3 Generationen kommt es 1 Zelle weiter.
about-turtle = Ein runder Panzer, der mit Funken am Schwanz dahintrottet.
about-dart = Eine Pfeilspitze, die mit der Spitze voran fliegt.
about-crab = Krabbelt diagonal dahin und hält mit einem Gleiter Schritt.
about-canada-goose = Ihr Kopf ist ein Gleiter, und sie zieht breite Flügel hinter sich her.
about-spider = Breit und flach kriecht sie auf vielen Beinen voran.
about-sir-robin = Ein Raumschiff, das zieht wie der Springer im Schach.
about-weekender = Alle sieben Generationen kommt es zwei Zellen weit, wie ein Ausflug am Wochenende.
about-loafer = Schiebt ohne jede Eile einen Laib vor sich her.
about-copperhead = Ein kleines, langsames Raumschiff, das einen Block hinter sich herzieht.
about-schick-engine = Zwei Raumschiffe schleppen eine Wolke, die aufflammt und spurlos vergeht.
about-coe-ship = Ein schnelles Raumschiff mit einem Funkenschweif, der nie ganz Feuer fängt.
about-gosper-glider-gun = Zwei Bienenköniginnen stoßen zusammen und machen Gleiter ohne Ende.
about-new-gun-1 = Zwei Bienenpaare prallen aufeinander und schlagen dabei Gleiter heraus.
about-bi-gun = Zwei Bienenpaare prallen zusammen und feuern in zwei Richtungen zugleich.
about-ak-94 = Stillleben sperren zwei kleine Explosionen ein und lassen sie von vorn beginnen.
about-b-52-bomber = Ein B-Heptomino wird hin und her gereicht und wirft an jedem Ende einen Gleiter ab.
about-simkin-glider-gun = Kaum mehr als Blöcke, zwischen denen Herschels ihre Runden drehen.
about-new-gun-2 = Eine langsame Kanone, die Blöcke baut und sie dann in Gleiter verwandelt.
about-century = Sechs Zellen, die gut hundert Generationen durchhalten.
about-herschel = Die sieben Zellen, die Signale über Bahnen aus Stillleben tragen.
about-die-hard = Wehrt sich lange und hinterlässt rein gar nichts.
about-b-heptomino = Es stürmt vorwärts und treibt viele Puffer an: Schiffe, die eine Spur hinterlassen.
about-pi-heptomino = Ein kleiner Bogen, der auf beiden Seiten gleich explodiert.
about-thunderbird = Zwei Blinker, etwas zu nah beieinander, die sich wie Flügel ausbreiten.
about-r-pentomino = Fünf Zellen, die einen Sturm entfachen und sechs Gleiter aussenden.
about-switch-engine = Kopiert sich entlang einer Diagonale, bis der eigene Rauch sie einholt.
about-acorn = Sieben Zellen, die so groß werden wie eine Eiche.
about-rabbits = Neun Zellen, die sich vermehren wie die Kaninchen.
about-bunnies = Sie enden genau wie die Rabbits, nur eine Generation später.
about-lidka = Dreizehn Zellen, die sehr lange keine Ruhe geben.
about-blinker-puffer-1 = Fliegt davon und legt eine Reihe von Blinkern.
about-backrake-1 = Ein Raumschiff, das Gleiter nach hinten auswirft.
about-pufferfish = Ein kleines Schiff, das immer zwei Blöcke auf einmal hinterlässt.
about-space-rake = Eine fliegende Kanone, die ihre Gleiter nach vorn schickt.
about-puffer-1 = Ein Motor mit Helfern, der immer wieder denselben Abfall fallen lässt.
about-block-laying-switch-engine = Eine gezähmte Switch Engine, die eine Diagonale mit Blöcken pflastert.
about-10-cell-infinite-growth = Zehn Zellen, die wie aus Versehen anfangen, ewig Blöcke zu legen.
about-glider-producing-switch-engine = Hinterlässt eine wilde Spur und schickt einen Strom von Gleitern voraus.
about-max = Vier Ecken jagen auseinander und füllen den Raum dazwischen mit Streifen.
about-fireworks = Eine kleine Blume, die zerplatzt, verglüht und noch größer wieder zerplatzt.
about-kaleidoscope = Ring um Ring öffnet sich, achtfach gespiegelt.
about-whirlwind = Zwanzig Zellen entfachen einen Sturm mit vier gleichen Armen.
about-snowflake = Sie probiert ein Spitzenmuster nach dem anderen und schmilzt dahin.
about-row-of-41 = Eine schlichte Linie, die zu vier Pulsaren aufblüht.
about-row-of-56 = Eine schlichte Linie, die sich wie ein Tintenklecks entfaltet und vier Gleiter aussendet.
about-pulsar-seed = Zwölf Zellen, die sich zu einem Pulsar öffnen.
about-5x5-infinite-growth = Passt in ein Quadrat von fünf mal fünf und hört nie auf zu wachsen.
about-one-line-infinite-growth = Eine einzige unterbrochene Linie, die in zwei gespiegelten Spuren ewig wächst.
about-eater-1-at-work = Sieben Zellen, die einen Strom von Gleitern dort beenden, wo er stört.
about-eater-2 = Ein Block beißt zu, und der Rest baut ihn wieder auf.
about-eater-3 = Ein Laib kippt beim Zubeißen um und wird wieder aufgerichtet.
about-eater-5 = Zwei kleine Stillleben teilen sich die Mahlzeit.
about-buckaroo = Ein Reflektor, in dem eine Bienenkönigin im richtigen Moment zutritt.
about-bouncer = Ein Reflektor, den die Funken einer Acht antreiben.
about-snark = Ein Reflektor, der ganz still steht. So darf der Gleiter jederzeit kommen.
about-not-gate = Strom A schießt die Gleiter der anderen Kanone ab. Sie kommen also nur durch, wenn A aus ist.
about-and-gate = Die dritte Kanone schießt Strom A ab, wenn Strom B sie nicht vorher aufhält.
about-block-synthesis = Eine Synthese: Zwei Gleiter stoßen zusammen, und vier Zellen bleiben übrig.
about-pond-synthesis = Eine Synthese: Zwei Gleiter treffen sich und schließen sich zu einem Ring.
about-eater-synthesis = Eine Synthese: Zwei Gleiter bauen genau das, was Gleiter frisst.
about-highlife = Zwölf Zellen, die sich in zwölf Generationen verdoppeln und schräg immer weitermachen.
about-day-and-night = Ein dickes Raumschiff mit flackernder Flamme, in einer Regel, die lebende und tote Zellen gleich behandelt.
about-seeds = Keine Zelle überlebt einen Schritt, und doch wächst ein einziger Block zu einer Raute aus Spitze.
about-life-without-death = Keine Zelle stirbt je, und so malt ein kleiner Ring eine ganze Blüte.
about-replicator = Diese Regel kopiert alles, was du zeichnest. Nach acht Generationen sind aus einem Lächeln acht geworden.
about-2x2 = Ein Balken, der sich faltet und entfaltet, immer in Blöcken von zwei mal zwei.
about-34-life = Der Umriss eines Quadrats wächst zu einem flimmernden Kirchenfenster.
about-morley = Ein langsamer Motor, der eine gepunktete Linie hinterlässt.
about-diamoeba = Eine angeschlagene Platte schwillt zur Raute, windet sich dann und schrumpft.
about-maze = Fünf Zellen bauen Gänge in alle Richtungen.
about-coral = Ein kleiner Klumpen, der am Rand langsam wächst und innen erstarrt.
about-anneal = Verstreute Zellen sammeln sich zu Tropfen, und die Tropfen fließen zusammen.
about-antilife = Life verkehrt herum. Du siehst die Löcher in einer Welt voller lebender Zellen, und sie verhalten sich genau wie Life.
about-just-friends = Ein Knoten löst sich, und vier winzige Raumschiffe gehen getrennte Wege.
about-hexagonal-life = Jede Zelle hat sechs Nachbarn. Ein Sechseck wächst zum Kristall, der auf den Kästchen schief aussieht.
about-brians-brain = Keine Zelle überlebt, und jede stirbt einen Schritt lang, sodass fast alles fliegt.
about-star-wars = Ein Fleck baut vier feste Arme, an denen Raumschiffe entlangziehen.
about-wireworld = Eine Schleife in der Mitte schickt ein Elektron in jeden Zweig eines Baums aus Drähten.
about-langtons-ant = Eine Ameise irrt etwa zehntausend Schritte umher und baut dann für immer eine gerade Straße.
about-boscos-rule = Jede Zelle zählt Nachbarn bis zu fünf Zellen weit, und aus verstreuten Zellen werden schwimmende Käfer.
about-rule-110 = Eine Reihe von Zellen, jede Generation unter die vorige gezeichnet.
about-random-soup = Zufällig verstreute Zellen.
name-block = Block
name-beehive = Bienenstock
name-loaf = Laib
name-boat = Boot
name-ship = Schiff
name-tub = Wanne
name-pond = Teich
name-long-boat = Langes Boot
name-barge = Kahn
name-eater-1 = Fresser 1
name-snake = Schlange
name-aircraft-carrier = Flugzeugträger
name-integral-sign = Integralzeichen
name-paperclip = Büroklammer
name-hat = Hut
name-blinker = Blinker
name-toad = Kröte
name-beacon = Leuchtfeuer
name-clock = Uhr
name-bipole = Bipol
name-pulsar = Pulsar
name-cross = Kreuz
name-pinwheel = Windrad
name-octagon-2 = Oktagon 2
name-fumarole = Fumarole
name-figure-eight = Acht
name-koks-galaxy = Koks Galaxie
name-worker-bee = Arbeitsbiene
name-pentadecathlon = Pentadekathlon
name-queen-bee-shuttle = Bienenkönigin-Shuttle
name-glider = Gleiter
name-lightweight-spaceship = Leichtes Raumschiff
name-middleweight-spaceship = Mittelschweres Raumschiff
name-heavyweight-spaceship = Schweres Raumschiff
name-turtle = Schildkröte
name-dart = Pfeil
name-crab = Krabbe
name-canada-goose = Kanadagans
name-spider = Spinne
name-gosper-glider-gun = Gospers Gleiterkanone
name-new-gun-1 = Neue Kanone 1
name-bi-gun = Doppelkanone
name-simkin-glider-gun = Simkins Gleiterkanone
name-new-gun-2 = Neue Kanone 2
name-b-heptomino = B-Heptomino
name-pi-heptomino = Pi-Heptomino
name-r-pentomino = R-Pentomino
name-acorn = Eichel
name-10-cell-infinite-growth = Endloses Wachstum aus 10 Zellen
name-fireworks = Feuerwerk
name-kaleidoscope = Kaleidoskop
name-whirlwind = Wirbelwind
name-snowflake = Schmelzende Schneeflocke
name-row-of-41 = 41er-Reihe
name-row-of-56 = 56er-Reihe
name-pulsar-seed = Pulsar-Keim
name-5x5-infinite-growth = Endloses Wachstum aus 5×5
name-one-line-infinite-growth = Endloses Wachstum aus einer Zeile
name-eater-1-at-work = Fresser 1 bei der Arbeit
name-eater-2 = Fresser 2
name-eater-3 = Fresser 3
name-not-gate = NOT-Gatter
name-and-gate = AND-Gatter
name-eater-5 = Fresser 5
name-block-synthesis = Einen Block bauen
name-pond-synthesis = Einen Teich bauen
name-eater-synthesis = Einen Fresser bauen
name-random-soup = Zufallssuppe
name-highlife = HighLife: Replikator
name-day-and-night = Day & Night: Rakete
name-seeds = Seeds: Raute
name-life-without-death = Life without Death: Blüte
name-replicator = Replicator: Smileys
name-2x2 = 2x2: Balken
name-34-life = 34 Life: Fensterrose
name-morley = Morley: Puffer
name-diamoeba = Diamoeba: Amöbe
name-maze = Maze: Labyrinth
name-coral = Coral: Riff
name-anneal = Anneal: Öl und Wasser
name-antilife = AntiLife: Negativ
name-just-friends = Just Friends: Abschied
name-brians-brain = Brian’s Brain: Schwarm
name-star-wars = Star Wars: Raumstation
name-wireworld = WireWorld: Taktbaum
name-langtons-ant = Langtons Ameise: Straße
name-boscos-rule = Boscos Regel: Käfer
name-rule-110 = Regel 110: Dreiecke
name-hexagonal-life = Hexagonal Life: Kristall

## Patterns

Opened = „{$name}“ geöffnet.
OpenedUnnamed = Muster geöffnet.
RuleAndSize = {$rule} · {$width} × {$height}
RuleAndEndless = {$rule} · endlos
RuleNow = Die Regel ist jetzt {$rule}.
PasteStray = Das sieht nicht nach einem Muster aus, darum hat sich nichts geändert. Willst du es trotzdem versuchen, nimm das Feld unter „Muster“.
FileRefused = {$file}: {$cause}
PictureUnreadable = Dieser Browser kann das Bild „{$file}“ nicht öffnen. Vielleicht ist es kaputt. Versuch es mit einem PNG oder JPEG.
PictureTooLarge = Das Bild „{$file}“ ist zu groß. Nimm eines mit weniger als {$most} Millionen Pixeln.
PictureBlank = Das Bild „{$file}“ hat nur eine Farbe und ergibt deshalb keine Zellen.
WordMissing = Tippe zuerst ein Wort.
WordTooLong = Das ist zu lang. Tippe höchstens {$most} Buchstaben.
TracingEmpty = Es bleibt keine Zelle übrig. Versuch eine andere Größe oder Schwelle.
TracingSize = {$width} × {$height}
PictureTraced = Ist das Bild schwer zu erkennen?
OfferTune = Anpassen
FileUnreadable = Der Browser konnte {$file} nicht lesen.
PatternCopied = Muster kopiert.
PostCopied = Muster kopiert, in [code]-Tags.
CopyRefused = Der Browser hat das Kopieren nicht erlaubt. Lade das Muster herunter.
FormatLoses = Fertig, aber diese Art Datei kann die Regel oder die Welt nicht speichern. RLE behält beides.
ReplayRefused = {$cause}
PatternsFound = {$count ->
        [0] Kein Muster passt.
        [one] 1 Muster
       *[other] {$count} Muster
    }
StampNamed = {$name} stempeln

## Selecting and stamping

Selected = {$width} mal {$height} ab Zeile {$row}, Spalte {$column} ausgewählt. Ziehe oder nimm Umschalt+Pfeiltasten.
Holding = Du hältst {$width} mal {$height} bei Zeile {$row}, Spalte {$column}. Klick oder Eingabe setzt, T dreht.
Placed = Gesetzt.
HoldCancelled = Abgebrochen. Du hältst nichts mehr.
NothingToPaste = Es gibt keine Zellen zum Einfügen.
NothingToCopy = Die Auswahl hat keine lebenden Zellen, darum wurde nichts kopiert.
PastedAsStamp = Als Stempel eingefügt.
OfferOpenAlone = Einzeln öffnen
ChoosePattern = Muster zur Auswahl: {$count}.
AwaitingRule = Das Muster braucht die Datei {$name}.rule.
HaveRuleFile = Hast du {$name}.rule?
OfferPickRule = Diese Datei öffnen…
OfferUseRule = Hier verwenden
OwnRules = Deine Regeldateien
RuleAdded = Die Regel „{$name}“ steht jetzt im Regelmenü.
RuleReplaced = Die Regel „{$name}“ ersetzt die frühere im Regelmenü.
RuleBuiltIn = Die Regel „{$name}“ ist eingebaut.
RuleForVisit = Die Regel „{$name}“ ersetzt die eingebaute, bis du die Seite verlässt.
RuleNotStored = Der Browser konnte die Regel „{$name}“ nicht speichern. Sie bleibt nur, bis du die Seite verlässt.
RulesForgotten = Um Platz zu schaffen, wurden diese älteren Regeln vergessen: {$names}.
ObjectLost = Das gewählte Objekt gibt es in dieser Generation nicht. Geh zu ihm zurück oder wähle neu aus.
PasteRefused = Der Browser lässt diesen Knopf nichts einfügen. Drücke Strg+V (auf dem Mac Command+V) oder füge in das Feld unter „Muster“ ein.
SelectionCopied = Auswahl kopiert.
SelectionCopiedHere = Auswahl kopiert, aber der Browser lässt sie dich nur auf dieser Seite einfügen.
SelectionCut = Auswahl ausgeschnitten.
SelectionCutHere = Auswahl ausgeschnitten, aber der Browser lässt sie dich nur auf dieser Seite einfügen.
StampOfOtherRule = Dieses Muster ist für die Regel {$theirs} gemacht, aber hier gilt {$ours}.

## The profile

Whole = {$number}
Decimal = {$whole},{$fraction}
FromTo = {$least} bis {$most}
BySize = {$width} mal {$height}
Generations = {$count ->
        [one] 1 Generation
       *[other] {$count} Generationen
    }
MoreGenerations = noch {$count}, bis Generation {$until}
Measuring = Wird vermessen …
TooLargeForProfile = Zu groß zum Messen: mehr als {$most} lebende Zellen. Wähle einen Teil aus.
ProfileOf = {$subject ->
        [selection] Die Auswahl
       *[board] Das Spielfeld
    } in Generation {$generation}.
ProfileKind = {$kind ->
        [empty] Leer
        [still-life] Stillleben
        [oscillator] Oszillator
        [spaceship] Raumschiff
        [gun] Kanone
        [settled] Stabil
        [unsettled] Ändert sich noch
        [pending] Noch unbekannt
       *[unknown] Unbekannt
    }
ProfileKindMeans = {$kind ->
        [empty] Keine Zelle lebt.
        [still-life] Es ändert sich nie.
        [oscillator] Er kommt am selben Ort wieder.
        [spaceship] Es kommt an einem anderen Ort wieder.
        [gun] Sie wiederholt sich und schickt endlos Raumschiffe los.
        [settled] Jedes Teil bleibt oder wiederholt sich, und sie treffen sich nie.
        [unsettled] Es kommt nicht wieder, sondern wird zu etwas anderem.
        [pending] Es wird noch gerechnet.
       *[unknown] Bis die Suche aufhörte, hat es sich nicht wiederholt und nicht geendet.
    }
Measure = {$term}: {$value}.
ProfileTerm = {$term ->
        [name] Name
        [apgcode] apgcode
        [period] Periode
        [emits] Schickt los
        [pseudo-period] Pseudoperiode
        [mod] Mod
        [speed] Tempo
        [heat] Hitze
        [volatility] Volatilität
        [rotor] Rotor und Stator
        [population] Population
        [gun-population] Population
        [box] Größe
        [oscillator-box] Größe
        [spaceship-box] Größe
        [gun-box] Größe
        [lifespan] Lebensdauer
        [ash] Reste (Asche)
        [becomes] Wird zu
       *[kind] Art
    }
ProfileTermMeans = {$term ->
        [name] So nennen es Life-Spieler.
        [apgcode] Sein Code in Musterlisten wie Catagolue.
        [period] Generationen, bis es wieder gleich aussieht.
        [emits] Was in einer Periode herausfliegt.
        [pseudo-period] Generationen von einem Schiff zum nächsten.
        [mod] Generationen, bis es gleich aussieht, auch gedreht oder gespiegelt.
        [speed] c ist das höchste Tempo: eine Zelle pro Generation.
        [heat] Wie viele im Schnitt pro Generation geboren werden und sterben.
        [volatility] Wie viel sich ändert: 0 ist nichts, 1 ist alles.
        [rotor] Zellen, die sich ändern, und Zellen, die immer leben.
        [population] Die wenigsten und meisten Zellen einer Periode.
        [gun-population] Die wenigsten und meisten Zellen, ohne die abgefeuerten Schiffe.
        [box] Das kleinste Rechteck, in das es passt.
        [oscillator-box] Das kleinste Rechteck um alle Formen.
        [spaceship-box] Das kleinste Rechteck, in das jede seiner Formen passt.
        [gun-box] Das Rechteck um alle Formen, ohne die abgefeuerten Schiffe.
        [lifespan] Wie lange es dauert, bis es stabil ist.
        [ash] Was am Ende bleibt, auch die Schiffe, die wegfliegen.
       *[becomes] Was es für immer tut, sobald es fertig ist.
    }
ProfileSpeed = {$speed}: {$course} {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    }
RotorAndStator = {$rotor} und {$stator} Zellen
KindNotHere = {$kind}, aber nicht in dieser Welt
KindNotHereMeans = In einer endlosen Welt wäre es das. Hier ändern es die Ränder.
AndMoreKinds = {$kinds} {$count ->
        [one] und 1 weitere Art
       *[other] und {$count} weitere Arten
    }
NoAsh = Nichts
InRotor = Sie blinkt, gehört also zum Rotor.
InStator = Sie lebt immer, gehört also zum Stator.

## Guns

SomeGun = Kanone
NewGliders = {$count ->
        [one] ein neuer Gleiter
       *[other] {$count} neue Gleiter
    }
GunFires = {$name}: {$ships} {$period ->
        [one] in jeder Generation
       *[other] alle {$period} Generationen
    }
GunOfPseudoPeriod = {$fires}, mit Pseudoperiode {$period}
VerdictGun = {$gun}.

## Collisions

NoObjectHere = Hier ist kein Objekt.
ObjectSelected = Objekt ausgewählt. 4, 8, 2 und 6 schubsen es, A rückt es vor.
SelectedObject = {$width} mal {$height} ab Zeile {$row}, Spalte {$column} ausgewählt.
MoveHasNoMode = „Bewegen“ fügt die Zellen immer hinzu. Für „Umkehren“ oder „Ersetzen“ schneide sie aus und füge sie ein.
NudgeAtEdge = Die Auswahl ist am Rand.
NudgeOverSeam = Die Auswahl liegt da, wo sich zwei Ränder treffen, und würde beim Schubsen zerreißen.
Advanced = {$count ->
        [one] Um eine Generation vorgerückt.
       *[other] Um {$count} Generationen vorgerückt, weil diese Regel in Doppelschritten geht.
    }
TooLargeToAdvance = Das ist zu groß, um es allein vorzurücken. Wähle weniger aus.
StampMode = Modus: {$mode ->
        [xor] Umkehren
        [replace] Ersetzen
       *[or] Ergänzen
    }
StampModeNow = {$mode ->
        [xor] Umkehren: Der Stempel schaltet tote Zellen an und lebende aus.
        [replace] Ersetzen: Der Stempel löscht zuerst alles, was unter ihm liegt.
       *[or] Ergänzen: Der Stempel fügt seine lebenden Zellen hinzu.
    }
FatePending = Zukunft: wird berechnet …
FateEmpty = Zukunft: Keine Zelle lebt.
FateWaits = Zukunft: Halte an, um zu sehen, was der Stempel macht.
FateTooLarge = Zu groß zum Vorhersagen: mehr als {$most} lebende Zellen.
FateUnknown = Zukunft: zu weit weg, um es zu sagen.
FateDies = Zukunft: stirbt in Generation {$generation} aus.
FateReached = Zukunft: Nichts Neues passiert. Es bleibt bei {$objects}.
FateAsh = Zukunft: ab Generation {$generation} stabil, mit {$objects}.
FateGun = Zukunft: feuert endlos. {$gun}.
FateOff = „Zukunft“ ist aus.
WoundBack = {$count ->
        [one] Um eine Generation zurückgespult.
       *[other] Um {$count} Generationen zurückgespult, weil diese Regel in Doppelschritten geht.
    }
CannotWindBack = Zurückspulen geht nur mit einem Raumschiff oder etwas anderem, das sich wiederholt. Wähle nur das aus.
FindingPlaces = Plätze werden probiert …
LaneEntered = In der Bahn eines Raumschiffs.
LaneLeft = Außerhalb der Bahn.
PlacesNeedStamp = Nimm zuerst einen Stempel und halte ihn neben das, was er treffen soll.
PlacesTooLarge = Zu groß, um Plätze zu probieren: Das Spielfeld darf {$board} lebende Zellen haben, der Stempel {$stamp}.
PlaceSurvivesOrDies = er überlebt oder alles stirbt
PlaceSurvives = er überlebt
PlaceSurvivesWithMore = er überlebt und etwas Neues bleibt
PlaceDies = alles im Zusammenstoß stirbt
PlaceAbsorbed = nur der Stempel stirbt
PlaceLeaves = dies übrig bleibt: {$objects}
PlaceNumber = Platz {$number} von {$count}, wo {$outcome}.
PlacesFound = {$count ->
        [one] 1 Platz
       *[other] {$count} Plätze
    }, wo {$outcome}.
PlaceKeys = Z geht zum nächsten Platz.
OfferNextPlace = Nächster Platz
GateRestarted = Das Gatter hat neu begonnen. „Rückgängig“ holt deine Änderungen zurück.
PlacesNone = Innerhalb von {$reach ->
        [one] 1 Zelle
       *[other] {$reach} Zellen
    } und {$generations} Generationen gibt es keinen Platz, wo {$outcome}.
PlacesUnsettled = {$count ->
        [one] An 1 Platz war bis dahin keine Ruhe, seine Zukunft ist also offen.
       *[other] An {$count} Plätzen war bis dahin keine Ruhe, ihre Zukunft ist also offen.
    }
PlacesGaveUp = Die Suche hat vor dem Ende aufgegeben. Probierte Plätze: {$tried}.

## Soups

TheSoupSize = Die Größe der Suppe
TheSoupCount = Die Zahl der Suppen
SelectionTooLargeToFill = Zufall füllt höchstens {$most} Zellen. Wähle weniger aus.
SelectionFilled = Die Auswahl ist zufällig gefüllt.
LastSeed = Das Startwort der letzten Suppe war {$seed}.
SoupOfSeed = Das Startwort „{$seed}“ ergibt jedes Mal dieselbe Suppe.
OfferNewSoups = Jedes Mal eine neue machen
StartSearch = Suche starten
StopSearch = Suche anhalten
ContinueSearch = Suche fortsetzen
SearchStarted = Die Suppensuche läuft.
SearchStopped = Die Suche ist angehalten.
SearchAtCount = Bisher durchsuchte Suppen: {$soups}. Um weiterzumachen, gib eine größere Zahl ein oder lass das Feld leer.
RarestFind = Am seltensten: {$find}.
SearchOf = Regel {$rule}, Symmetrie {$symmetry}, Startwort {$seed}.
SearchSummary = Suppen: {$soups}. Objekte: {$objects}, etwa {$average} in jeder. Zu groß geworden oder nie zur Ruhe gekommen: {$apart}. {$series}
SoupsExploded = {$count} auf über {$most} Zellen gewachsen
SoupsUnsettled = {$count} noch unruhig nach {$most} Generationen
SoupLeaves = Wenn sie zur Ruhe kommt, suche nach: {$name}.
SoupName = Suppe {$id}
SoupIdMissing = Gib zuerst die ID einer Suppe als Startwort ein, etwa k_abc0.
FoundInSoup = Zuerst gefunden in der Suppe {$id}.
SomePuffer = Puffer mit Periode {$period}
WithSpeed = {$find}, {$speed}
WithPeriod = {$find}, Periode {$period}

## Searches for cells

RecordEnds = Davor ist nichts aufgezeichnet.
OfferFindParent = Vorgänger suchen
OfferFindAnother = Andere
TryWholeWay = Alle {$generations} Generationen auf einmal könnten gehen.
OfferFindWholeWay = Versuchen
Finding = Suche läuft …
FindGaveWay = Die Suche wurde abgebrochen, weil sich das Spielfeld geändert hat.
FindGaveUp = Die Suche hat aufgegeben. Es kann trotzdem eine Lösung geben.
TryLess = Mit weniger Zellen oder Generationen geht es leichter.
FindFirst = Suche zuerst eine Lösung.
FindNeedsCells = Hier gibt es keine lebenden Zellen. Zeichne zuerst welche.
TheSteps = Die Zahl der Generationen
NotAStep = Die Zahl der Zellen, um die es sich bewegt, muss eine ganze Zahl sein, etwa 1, 0 oder -2.
SpaceshipMustMove = Ein Raumschiff muss sich um mindestens eine Zelle bewegen.
FoundEarlier = {$generations ->
        [one] Mögliche Vergangenheit gefunden, eine Generation zurück. „Weiter“ führt zu deinem Muster.
       *[other] Mögliche Vergangenheit gefunden, {$generations} Generationen zurück. „Abspielen“ führt zu deinem Muster.
    } Population: {$count}.
FoundStill = Stillleben gefunden. Population: {$count}.
FoundOscillator = Oszillator mit Periode {$period} gefunden. Population: {$count}.
FoundSpaceship = Raumschiff mit Periode {$period} gefunden. Population: {$count}.
GardenOfEden = Das ist ein Garten Eden: Nichts führt dorthin, egal was darum liegt.
NoneExists = Es gibt keine Lösung {$bounds}.
NoOther = Es gibt keine andere Lösung {$bounds}.
NoneSmaller = Es gibt keine Lösung mit weniger Zellen {$bounds}.
InThisWorld = in dieser Welt
InArea = innerhalb von: {$area}
MarkCellsFirst = Markiere zuerst leere Zellen als offen, oder wähle sie aus.
TooManyToMark = Die Auswahl ist zu groß. Höchstens {$most} Zellen lassen sich auf einmal markieren.
HintMarking = Leere Zellen, die du bemalst, werden offen. „Zeichnen“ zeichnet wieder.
MarkingOff = Du zeichnest wieder.
LiveCellIsDecided = Eine lebende Zelle bleibt lebendig. Lösche sie zuerst, um sie offen zu lassen.
UndecidedCount = Offene Zellen: {$count}.
RoleUndecided = offen
LookingForAnswer = Eine Lösung wird gesucht …
PredictionHasAnswer = Eine Vorhersage hat immer eine Lösung.
PuzzleHasAnswer = {$count ->
        [one] Es hat eine Lösung, die eine Zelle ändert.
       *[other] Es hat eine Lösung, die {$count} Zellen ändert.
    }
PuzzleHasNoAnswer = Es hat keine Lösung. Erlaube mehr Änderungen oder ändere das Spielfeld.
PuzzleHasNoAnswerIn = Es hat keine Lösung innerhalb von: {$area}.
PuzzleMayHaveAnswer = Es wurde keine Lösung gefunden, aber es kann eine geben. Probiere es selbst.

## Long work

FillingRandomly = Wird zufällig gefüllt …
ReadingFile = Datei wird gelesen …
WritingFile = Datei wird geschrieben …
Copying = Wird kopiert …
Cutting = Wird ausgeschnitten …
Jumping = Generationen werden berechnet …
FileReady = Die Datei ist fertig.
JumpStopped = Diese Änderung hat den Lauf bei Generation {$generation} angehalten.
TaskCancelled = Abgebrochen.
WorkerCrashed = Das konnte nicht beendet werden, vielleicht aus Mangel an Speicher. Dein Brett ist unverändert.
RandomGaveWay = „Zufall“ wurde abgebrochen, weil sich das Spielfeld geändert hat.
CopiedNotCut = Nichts wurde ausgeschnitten, weil sich das Spielfeld inzwischen geändert hat.
OfferCopyAgain = Noch einmal kopieren

## Around the board

HintClick = Kreuze Kästchen an, per Maus oder mit Pfeil- und Leertaste. Drücke dann „Weiter“.
HintTap = Tippe auf Kästchen, dann auf „Weiter“.
HintNext = Kreuze mehr an oder drücke „Weiter“.
HintDiedOut = Eine Zelle braucht zwei oder drei Nachbarn, um weiterzuleben.
HintPlay = Drücke „Weiter“ oder „Abspielen“.
HintLook = Ziehe zum Umsehen, zoome mit dem Mausrad. Ein Doppelklick wählt ein Objekt aus.
HintLookByTouch = Ziehen verschiebt, zwei Finger zoomen.
HintTooFar = Zu weit weg zum Zeichnen. Ein Klick zeigt die Kästchen.
HintTooFarByTouch = Zu weit weg zum Zeichnen. Tippe zum Zoomen.
HintCountsDoNotApply = Bei dieser Regel werden keine Nachbarzahlen gezeigt.
HintCountsTooSmall = Zoome hinein, um die Nachbarzahlen zu sehen.
HintPreviewTooSmall = Zoome hinein, um zu sehen, wer geboren wird und wer stirbt.
HintMorePuzzle = Das Rätsel geht hinter dem Rand weiter. Drücke „Alles zeigen“.
HintMorePuzzleByTouch = Das Rätsel geht hinter dem Rand weiter. Ziehe, um mehr zu sehen.
Dragging = Verschieben nach Zeile {$row}, Spalte {$column}. Lass los zum Setzen.
SelectByTouch = Ziehe über Zellen, um sie auszuwählen.
SelectedByTouch = {$width} mal {$height} ab Zeile {$row}, Spalte {$column} ausgewählt. Ziehe zum Verschieben.
HoldingByTouch = Du hältst {$width} mal {$height} bei Zeile {$row}, Spalte {$column}. Ziehe, dann tippe auf „Setzen“.
ScalePixels = {$pixels} Pixel pro Zelle
ScaleCells = {$cells} Zellen pro Pixel
NothingToPlay = Nichts zum Abspielen.
OfferStarter = Kanone starten
ControlKey = Strg
TabTitle = {$name} – Checkbox Life

## Pages without script

PageTitle = Checkbox Life
PageBoard = Spielfeld
PageNext = Weiter
PageBack = Zurück
PageAutoplay = Abspielen
replay-restart = Neustart
PageClear = Leeren
PageGeneration = Generation
PagePopulation = Population
PageGenerationNumber = Generation {$generation}
PageCell = Zeile {$row}, Spalte {$column}
PageAlive = lebendig
PageDead = tot
PageHintDraw = Klicke ein paar Zellen an und drücke dann „Weiter“. Oder nimm Tab und Leertaste, danach die Pfeiltasten auf der Punktreihe.
PageHintRun = Um wieder zu zeichnen, klicke auf das Spielfeld oder gehe zurück zu Generation 0.
PageHintAutoplay = Drücke noch einmal „Abspielen“, um zum Ausgangspunkt zurückzukehren.
PageComputed = Hier läuft kein Skript: Das Stylesheet berechnet {$generations ->
        [one] 1 Generation
       *[other] {$generations} Generationen
    } von {$rule}.
PageLoops = Ab Generation {$first} {$period ->
        [one] bleibt das Muster, wie es ist
       *[other] wiederholt sich das Muster alle {$period} Generationen
    }.
PageEnds = Diese Aufzeichnung endet bei Generation {$last}.
PageLiveCells = Lebende Zellen. {$cells}
PageLiveRow = Zeile {$row}: {$columns}.
PageManyCells = Ein Spielfeld aus {$width} mal {$height} Zellen.
PageModelRefused = {$cause}
PageTooLarge = Die Seite wäre {$bytes} Byte groß; die Grenze liegt bei {$most}.
PageTooManyStates = Die Seite hätte mehr als {$most ->
        [one] 1 Zustand
       *[other] {$most} Zustände
    } und läge damit über der Grenze.
PageTooMuchToCompute = Die Seite würde {$width} mal {$height} Zellen bis Generation {$generations} berechnen, insgesamt {$cells ->
        [one] 1 Zelle
       *[other] {$cells} Zellen
    }. Die Grenzen sind eine Seitenlänge von {$side}, {$deepest ->
        [one] 1 Generation
       *[other] {$deepest} Generationen
    } und insgesamt {$most ->
        [one] 1 Zelle
       *[other] {$most} Zellen
    }.
PageEndless = Ein Spielfeld, das vom Stylesheet berechnet wird, braucht auf allen Seiten Ränder.
PageRuleUncounted = Das Stylesheet zählt die Nachbarn nur, aber bei {$rule} kommt es darauf an, wo sie liegen.
PagePatternOverhangs = Das Muster ist {$width} mal {$height} Zellen groß und ragt über ein Spielfeld von {$columns} mal {$rows} hinaus.
PageReplayTooWide = Bis Generation {$generation} würde die Aufzeichnung {$width} mal {$height} Zellen umfassen; die Grenze ist eine Seitenlänge von {$most}.
PageReplayTooLong = Die Aufzeichnung würde {$generations ->
        [one] 1 Generation
       *[other] {$generations} Generationen
    } enthalten; die Grenze liegt bei {$most}, sofern sich das Muster bis dahin nicht wiederholt.

## The example games

GameRefused = {$cause}
GameRestart = Neustart
GameDrawn = Unentschieden.
OrderTitle = Klickreihenfolge
OrderNothing = Drücke die Knöpfe in beliebiger Reihenfolge.
OrderSoFar = Du hast {$order} gedrückt.
OrderTooLarge = Mit {$buttons ->
        [one] 1 Knopf
       *[other] {$buttons} Knöpfen
    } hätte die Seite {$states ->
        [one] 1 Zustand
       *[other] {$states} Zustände
    }; die Grenze liegt bei {$most}.
TicTacToeTitle = Tic-Tac-Toe
TicTacToeTurn = {$mark} ist am Zug.
TicTacToeWon = {$mark} gewinnt.
TicTacToeYourTurn = Du bist am Zug. Du spielst {$mark}.
TicTacToeComputerWon = Der Computer gewinnt.
FourTitle = Vier gewinnt
FourHint = Klicke auf eine Spalte oder nimm Tab und Leertaste. Vier in einer Reihe gewinnen.
FourDisc = {$player ->
        [red] rot
       *[yellow] gelb
    }
FourDrop = {$player ->
        [red] Rot
       *[yellow] Gelb
    } in Spalte {$column} einwerfen
FourTurn = {$player ->
        [red] Rot
       *[yellow] Gelb
    } ist am Zug.
FourWon = {$player ->
        [red] Rot
       *[yellow] Gelb
    } gewinnt.
FourInLine = in der Gewinnreihe

## The console

NotTextOrBytes = Ein Muster muss ein String, ein Uint8Array oder ein ArrayBuffer sein, nicht {$value}.
RuleNotText = Die Regel muss ein String wie "B3/S23" sein, nicht {$value}.
RulesNotList = Die Regeln müssen ein Array mit Texten von Regeldateien sein, nicht {$value}.
NotACount = Die Zahl der Generationen muss eine ganze Zahl ab 0 sein, nicht {$value}.
SeedNotRows = Das Startmuster muss ein Array aus Zeilen sein, etwa [[0, 1], [1, 0]].
SeedRowNotCells = Zeile {$row} des Startmusters ist kein Array.
NotAWholeNumber = {$name} muss eine ganze Zahl sein, nicht {$value}.
NotOptions = Die Optionen müssen ein Objekt mit world oder rule sein, nicht {$value}.
UnknownWorld = Es gibt keine Welt namens {$name}. Die Welten sind {$known}.
PageBusy = Die Seite zeichnet gerade. Frage noch einmal, wenn dieses Ereignis vorbei ist.
NotText = {$name} muss eine Zeichenkette sein, nicht {$value}.
UnknownSymmetry = Es gibt keine Symmetrie namens {$name}. Die Symmetrien sind {$known}.
SoupsNeedCount = Gib an, wie viele Suppen laufen sollen, etwa Life.soups({"{"} count: 1000 {"}"}).

## Puzzles: the markup

puzzles = Rätsel
task = Aufgabe
check = Prüfen
give-hint = Tipp
try-again = Von vorn
next-puzzle = Nächstes Rätsel
copy-answer = Link zu meiner Antwort kopieren
answer-link = Link zur Antwort
show-best = Meine beste Antwort
leave-puzzle = Rätsel verlassen
lesson-puzzles = Weiter zu den Rätseln
forget-progress = Fortschritt vergessen…
key-puzzle = Eingabe, Q
does-puzzle = Im Rätsel: Antwort prüfen; Aufgabe vorlesen
setter-panel = Rätsel bauen
adapt-puzzle = Ein ähnliches bauen
setter-hint = Zeichne das Spielfeld, mit dem die anderen anfangen. Du kannst es zum Testen laufen lassen: Sie bekommen es so, wie du es zuletzt gezeichnet hast. Wenn Gleiter Platz brauchen, wähle unter „Welt“ „Endlos“.
puzzle-goal = Ziel
goal-predict = Nächste Generation vorhersagen
goal-still = Stabil machen
goal-die = Aussterben lassen
goal-oscillate = Sich wiederholen lassen
goal-reach = Gleiter ins Zielfeld schicken
goal-stop = Raumschiffe stoppen und überleben
goal-become = In ein Objekt verwandeln
goal-collide = Aus Gleitern ein Objekt machen
goal-live = Lange leben lassen
puzzle-period = Generationen, bis es sich wiederholt
puzzle-object = Objekt
puzzle-least = Generationen, die es leben muss
target-cells = Das Zielfeld:
open-cells = Zellen, die man ändern darf:
mark-target = Auswahl als Ziel
mark-selection = Auswahl übernehmen
mark-anywhere = Alle erlauben
puzzle-changes = Wie viele man ändern darf
puzzle-title = Titel
puzzle-hint = Tipp, wenn du magst
try-puzzle = Ausprobieren
handout = Zum Verteilen

## Puzzles: the goal, the terms and the marks

Area = Zeilen {$top} bis {$bottom}, Spalten {$left} bis {$right}
GoalPredict = Sage die nächste Generation voraus.
GoalStill = Baue ein Muster, in dem sich keine Zelle ändert.
GoalDie = Lass am Ende alle Zellen sterben.
GoalOscillate = Baue ein Muster, das sich alle {$period} Generationen wiederholt.
GoalReach = Schicke einen Gleiter ins Zielfeld.
GoalStop = Stoppe jedes Raumschiff. Alles andere muss am Ende sein wie vorher.
GoalBecome = Am Ende soll nur dies übrig sein: {$name}.
GoalCollide = Beginne nur mit Raumschiffen. Lass sie zusammenstoßen, sodass nur dies bleibt: {$name}.
GoalLive = Es soll mindestens {$least ->
        [one] 1 Generation
       *[other] {$least} Generationen
    } brauchen, bis es zur Ruhe kommt.
TermsPredict = Blaue Zellen leben jetzt. Kreuze alle an, die danach leben.
TermsWithin = Ändere {$most ->
        [one] 1 Zelle
       *[other] bis zu {$most} Zellen
    } im grünen Rahmen: {$area}. Geändert: {$changed}.
TermsAnywhere = Setze oder entferne {$most ->
        [one] 1 Zelle
       *[other] bis zu {$most} Zellen
    }, egal wo. Geändert: {$changed}.
TermsTarget = Das Zielfeld ist gestrichelt: {$area}.
TermsRule = Die Regel ist {$rule}, nicht die von Conway.
TermsWorld = Welt: {$world}.
BestScore = Dein Rekord: {$score ->
        [one] 1 Generation
       *[other] {$score} Generationen
    }.
ExerciseTitle = {$number} von {$count}: {$title}
SomePuzzle = Ein Rätsel
SpokenTask = {$title}. {$task} {$terms}
GivenCells = Jetzt lebendig: {$places}.
PuzzleKeys = Eingabe prüft deine Antwort, und Q liest dies noch einmal vor.
EnterGoesOn = Eingabe auf dem Spielfeld führt zum nächsten Rätsel.
RoleGiven = lebt jetzt
RoleWrong = als falsch markiert
RoleChanged = geändert
RoleOpen = darf geändert werden
RoleTarget = Zielfeld
ExerciseSolved = gelöst

## Puzzles: while one is in hand

BackAtAnswer = Zurück bei Generation 0, wo du Zellen ändern kannst.
CellIsFixed = Diese Zelle ist gesperrt. Ändern darfst du die im grünen Rahmen: {$area}.
NoChangesLeft = Du darfst nur {$most} Zellen ändern. Nimm zuerst eine Änderung zurück.
ChangeMoved = Deine frühere Änderung ist zurückgenommen.
NotInPuzzle = Im Rätsel kannst du Zellen nur an- und ausschalten. Verlasse dafür das Rätsel.
PredictionDoesNotRun = Hier findest du die nächste Generation selbst heraus. Drücke dann „Prüfen“.
PuzzleGaveWay = Damit ist das Rätsel beendet. „Rückgängig“ bringt dein eigenes Spielfeld zurück.
AnswerLinkCopied = Der Link zu deiner Antwort ist kopiert. Wer ihn öffnet, sieht, ob sie stimmt.
ProgressNotKept = Der Browser hat deinen Fortschritt nicht gespeichert. Er bleibt nur, solange diese Seite offen ist.
ForgetProgress = {$count ->
        [one] 1 gelöstes Rätsel
       *[other] {$count} gelöste Rätsel
    } samt allen Antworten und Rekorden vergessen?
OfferForgetProgress = Ja, vergessen
ProgressForgotten = Dein Fortschritt ist vergessen.

## Puzzles: what an answer does

Checking = Wird geprüft …
AnswerRight = Gelöst!
AnswerWrong = Noch nicht.
LinkedAnswerRight = Die Antwort in diesem Link ist richtig.
LinkedAnswerWrong = Die Antwort in diesem Link ist falsch.
ChangedTooMany = Sie ändert {$count} Zellen, darf aber nur {$most} ändern.
ChangedOutside = Sie ändert Zellen außerhalb des Rahmens: {$area}.
PredictionRight = Das ist die nächste Generation.
PredictionEmpty = Einige Zellen werden leben. Kreuze sie zuerst an.
PredictionWrong = {$count ->
        [one] 1 Zelle ist falsch und hat
       *[other] {$count} Zellen sind falsch und haben
    } eine rote Ecke.
CellReason = Zeile {$row}, Spalte {$column}. {$why}
MoreCellsMarked = Und noch {$count}.
AnswerEmpty = Keine Zelle lebt.
AnswerStill = Es ist stabil: Keine Zelle ändert sich je.
AnswerChanges = {$count ->
        [one] 1 Zelle ändert
       *[other] {$count} Zellen ändern
    } sich in der nächsten Generation. Sieh dir die roten Ecken an.
AnswerRepeats = Es wiederholt sich alle {$period} Generationen.
AnswerNotBack = Nach {$period} Generationen ist es nicht wie am Anfang.
AnswerDies = Es stirbt in Generation {$generation} aus.
AnswerStays = Nichts Neues passiert. Es bleibt {$objects}.
AnswerSettles = In Generation {$generation} kommt es zur Ruhe, als {$objects}.
AnswerFires = Es wird eine Kanone und feuert für immer.
AnswerUnsettled = Es war noch nicht zur Ruhe gekommen, als die Prüfung aufhörte.
ShipFlies = Das Raumschiff fliegt nach {$way ->
        [up] oben
        [down] unten
        [left] links
        [right] rechts
        [up-left] links oben
        [up-right] rechts oben
        [down-left] links unten
       *[down-right] rechts unten
    }.
GliderArrives = In Generation {$generation} ist ein Gleiter im Zielfeld.
NoGliderArrives = Kein Gleiter fliegt von außen ganz ins Zielfeld hinein.
ShipStopped = In Generation {$generation} fliegt nichts mehr, und der Rest ist wie zuvor.
ShipWasChanged = Die Zellen des Raumschiffs müssen bleiben, wie sie sind.
ShipNotStopped = Ein Raumschiff entkommt.
RestDoesNotSurvive = Die anderen Zellen, auch deine, müssen am Ende sein wie am Anfang.
NotOnlyShips = Am Anfang müssen zwei oder mehr Gleiter oder andere Raumschiffe da sein, und sonst nichts.
NothingToStop = Auf dem Spielfeld ist kein Raumschiff zu stoppen. Zeichne eines, mit Abstand zu anderen Zellen.

## Puzzles: setting one, and links that cannot be opened

ThePeriod = Die Periode
TheLifespan = Die Lebensdauer
TheChanges = Die Zahl der Änderungen
TheTitle = Der Titel
TheTask = Die Aufgabe
TheHint = Der Tipp
AnyCell = alle
NoTargetYet = noch keines
SelectCellsFirst = Wähle zuerst Zellen aus: Drücke „Wählen“ und ziehe darüber, oder drücke S und dann Umschalt+Pfeile.
TargetNeeded = Dieses Ziel braucht ein Zielfeld. Wähle seine Zellen aus und drücke „Auswahl übernehmen“.
TargetTooSmall = Ein Gleiter braucht ein Zielfeld von mindestens 3 mal 3 Zellen.
NothingToPredict = In der nächsten Generation lebt keine Zelle, also wäre eine leere Antwort richtig. Zeichne mehr Zellen.
TooMuchToPredict = Die nächste Generation hat {$count} lebende Zellen, und eine Antwort darf {$most} haben.
PuzzleSolvedAlready = Das Spielfeld erfüllt dieses Ziel schon, also gibt es nichts zu lösen. Zeichne das Spielfeld, mit dem die anderen anfangen.
PuzzleNeedsPlainBoard = Ein Rätsel geht nicht auf dem Würfel oder unter einer Regel mit B0.
PuzzleTooCrowded = Das Spielfeld hat {$count} lebende Zellen, und ein Rätsel darf {$most} haben.
PuzzleTooWide = Ein Rätsel darf höchstens {$most} Zellen breit und hoch sein, eine Welt mit Rändern ebenso.
PuzzleOutsideWorld = Das Zielfeld oder die Zellen, die man ändern darf, liegen außerhalb der Welt, oder das Muster ist zu weit weg von der Mitte.
PuzzleTextTooLong = {$what} hat {$length} Zeichen und darf {$most} haben.
PuzzleRefused = Dieses Rätsel lässt sich nicht öffnen. {$why}
PuzzleDamaged = Dieser Link zu einem Rätsel ist abgeschnitten oder beschädigt. Bitte noch einmal darum und kopiere ihn ganz.
PuzzleTooNew = Dieses Rätsel stammt aus einem neueren Checkbox Life. Öffne es dort.
PuzzleUnknown = Kein Rätsel hat den Namen in diesem Link. Er ist vertippt oder stammt aus einem neueren Checkbox Life.
PuzzleLinkTooLong = Dieser Link ist zu lang für ein Rätsel, dessen Code höchstens {$most} Zeichen hat.
AnswerDoesNotFit = Die Antwort in diesem Link passt nicht zu ihrem Rätsel: Sie ist zu groß oder liegt außerhalb der Welt.

## Our own puzzles

title-row = Drei in einer Reihe
task-row = Was wird aus diesen drei Zellen in der nächsten Generation?
hint-row = Zähle die lebenden Nachbarn jeder Zelle, auch die schrägen. Eine lebende braucht zwei oder drei, eine leere wird mit genau drei geboren.
title-corner = Eine Ecke
task-corner = Wieder drei Zellen, aber über Eck. Welche leben danach?
hint-corner = Hier stirbt nichts, also kreuze auch die Überlebenden an. Eine leere Zelle berührt alle drei.
title-snuff = Licht aus
task-snuff = Dieser Blinker würde ewig blinken. Lass ihn aussterben. „Weiter“ und „Abspielen“ zeigen, was deine Antwort tut.
hint-snuff = Du darfst eine Zelle wegnehmen. Können sich zwei Zellen am Leben halten?
title-hive = Flicke den Bienenstock
task-hive = Ein stabiles Muster ändert sich nie. Mach dieses zu einem.
hint-hive = Die beiden Zellen rechts haben je einen Nachbarn. Eine neue Zelle kann beide berühren.
title-crowd = Gedränge
task-crowd = Fünf Zellen im Kreuz. Welche leben danach?
hint-crowd = Die Mitte hat vier Nachbarn, und das sind zu viele. Sieh dir dann die vier Ecken an.
title-stray = Eine zu viel
task-stray = Eine Zelle verdirbt dieses stabile Muster. Finde sie.
hint-stray = Suche die lebende Zelle mit den meisten Nachbarn.
title-toad = Die Kröte
task-toad = Ein Oszillator wird wieder, wie er war. Ergänze diesen, sodass er das alle 2 Generationen tut.
hint-toad = Eine Kröte sieht auf dem Kopf genauso aus.
title-boat = Versenke das Boot
task-boat = Dieses Boot ist stabil. Lass es aussterben.
hint-boat = Nimm eine Zelle weg. Nur zwei der fünf taugen dafür, und sie liegen spiegelbildlich.
title-step = Ein Schritt des Gleiters
task-step = Das ist ein Gleiter. Welche Zellen leben danach?
hint-step = Zwei Zellen sterben und zwei werden geboren, also sind es wieder fünf.
title-beacon = Das Leuchtfeuer
task-beacon = Baue etwas neben den Block, sodass sich das Ganze alle 2 Generationen wiederholt.
hint-beacon = Zwei Blöcke, die sich an einer Ecke berühren, bedrängen sich dort.
title-launch = Abflug
task-launch = Diesem Gleiter fehlt eine Zelle. Schicke ihn ins Zielfeld.
hint-launch = Dieser Gleiter hat unten eine Dreierreihe.
title-block = Der sture Block
task-block = Nimmt man einem Block eine Zelle, wächst sie nach. Lass diesen trotzdem aussterben.
hint-block = Auch zu viele Nachbarn sind tödlich.
title-crash = Zusammenstoß
task-crash = Ein Gleiter kommt. Stell ihm etwas in den Weg, sodass gar nichts übrig bleibt.
hint-crash = Es muss halten, bis der Gleiter da ist. Versuche einen Block auf der Diagonale.
title-aim = Gut gezielt
task-aim = Baue einen Gleiter, der nach rechts oben ins Zielfeld fliegt.
hint-aim = Stell den üblichen Gleiter auf den Kopf: drei in einer Reihe, eine unter dem rechten Ende und eine zwei Zeilen unter der Mitte.
title-four = Vier Zellen
task-four = Finde einen Anfang aus vier Zellen, der mindestens 9 Generationen braucht, bis er zur Ruhe kommt.
hint-four = Versuche es mit Buchstabenformen.
title-pulsar = Der Pulsar
task-pulsar = Diesem Pulsar fehlen zwei Zellen. Flicke ihn, sodass er sich alle 3 Generationen wiederholt.
hint-pulsar = Seine vier Viertel sind Spiegelbilder, und jede Linie ist drei Zellen lang.
title-eater = Der Fresser
task-eater = Ergänze den Fresser, sodass er den Gleiter stoppt und heil bleibt.
hint-eater = Er muss ein stabiles Muster aus sieben Zellen sein, wie ein Angelhaken. Schließe die Lücke zwischen seinen Teilen.
title-pond = Grabe einen Teich
task-pond = Baue einen zweiten Gleiter, der den ersten trifft, sodass ein Teich bleibt: ein Ring aus acht Zellen.
hint-pond = Deiner muss nach links unten fliegen. Versuche diesen an verschiedenen Stellen: zwei Zellen mit Lücke, darunter links zwei nebeneinander, darunter eine in der Mitte.
title-spark = Schlage einen Funken
task-spark = Lass einen zweiten Gleiter mit dem ersten zusammenstoßen, sodass ein Blinker bleibt.
hint-spark = Versuche einen, der nach links unten fliegt und links drei Zellen untereinander hat. Verschiebe ihn dann Zelle für Zelle.
title-five = Methusalem
task-five = Finde fünf Zellen, die sich möglichst lange verändern. 100 Generationen genügen, und die besten schaffen über 1.000.
hint-five = Fünf Zellen lassen sich auf zwölf Arten Kante an Kante legen. Eine davon, in einem Quadrat von 3 mal 3, ist berühmt.
