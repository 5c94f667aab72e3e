### English. Keys in CamelCase are message variants in the code; the others label the markup.

## Labels in the markup

title = Checkbox Life
how-to-enter = To play, press Tab until you reach the board. Then the arrows move, Space toggles a cell, N is the next generation and D describes the board. You can find every key under Learn.
board = Board
next = Next
autoplay = Autoplay
generation = Generation
population = Population
back = Back
undo = Undo
clear = Clear
random = Random
speed = Speed
patterns-panel = Patterns
about = About this pattern
search = Search
stamp-entry = Stamp
open = Open a file…
drop-hint = You can also drop a file or paste a pattern anywhere on the page.
choice = Choose a pattern to open
paste = Paste a pattern, link or code
word-title = Start from your name
word = Type your name
tracing-size = Size
tracing-threshold = Threshold
tracing-invert = Swap live and dead
open-tracing = Open and play
stamp-tracing = Stamp it
play-word = Play it
pick-picture = Picture…
open-choice = Open this one
open-text = Open
select = Select
explain-panel = Explain
why = Why?
preview = Show who will be born ○ and who will die ×
counts = Show how many neighbours each cell has
census = What is here
describe = Describe the board
sweep = Play it as sound
sound = Sound for the cursor
calm = Calm: at most five pictures a second
verbosity = Tell a screen reader
verbosity-full = Each step in full
verbosity-brief = Each step briefly
verbosity-quiet = Only results and messages
world-panel = World
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit
pan-left = Pan left
pan-up = Pan up
pan-down = Pan down
pan-right = Pan right
palette = What to draw
keep-history = History: keep trails, and draw marks and walls
follow = Follow the pattern
width = Width
height = Height
world = Kind of world
world-bounded = Walls
world-torus = Wraps around (torus)
world-infinite = Endless
world-klein = One flip (Klein bottle)
world-cross = Two flips (cross-surface)
world-sphere = Sphere
world-cube = Cube
density = How full, in %
rule-menu = Well-known rules
other-rule = Another rule
rule = Rule
turn = Turn
turn-left = Turn the cube left
turn-up = Turn the cube up
turn-down = Turn the cube down
turn-right = Turn the cube right
twist = Twist
twist-left = Twist the layer left
twist-up = Twist the layer up
twist-down = Twist the layer down
twist-right = Twist the layer right
unfold = Unfold
spin = Spin
reset = Reset
redo = Redo
go-to = Go to generation
pause-when-settled = Pause when it settles down
engine = Engine
engine-auto = Automatic
engine-dense = One big grid
engine-tiles = Tiles
engine-hashlife = HashLife
memory = Memory limit, in MB
keep-panel = Share
save-name = Name for this board
save = Save
boards-panel = Boards
find-board = Find a board
saved-boards = Saved
recent-boards = Recent
is-open = Open now
is-unstored = Not saved
new-tab = New tab
keep-name = Use this name
keep-old-name = Keep the old one
rename = Rename
new-name = New name
delete-board = Delete
boards-hint = Every board that you change is kept under Recent. Save makes a copy that never changes. Your browser may erase them, so download the ones you want to keep.
download-boards = Download all
restore-boards = Load from a file…
copy-link = Copy link
share = Send…
link = This board’s link or code
format = Pattern file
format-rle = RLE
format-cells = Plaintext
format-life106 = Life 1.06
format-mc = Macrocell
download = Download
copy-pattern = Copy as text
copy-post = Copy for a forum
labels = Labels
image-size = Size of the picture
image-small = Small, up to 400 pixels
image-medium = Medium, up to 800 pixels
image-large = As large as can be
image-grid = With a grid
image-view = Only what is in view
svg = Picture as SVG
png = Picture as PNG
replay = Replay as a web page
link-options = Options for links and web pages
link-plays = Play at once, at this speed
link-loop = Start again after this many generations
embed-form = Put it in your own web page as
embed-element = An element
embed-iframe = An iframe
preview-embed = Preview
copy-embed = Copy embed code
embed-code = Embed code
frames = Frames
gif = Animated GIF
gif-hint = With no number, a pattern that repeats goes round and round, and so does a gun. Anything else runs for 100 generations. If cells are selected, pictures show only those.
full-app = Open in Checkbox Life
embed-keys = Arrows move, N is the next generation and D describes the board.
embed-crashed = The game has crashed. Reload the page.
help-panel = Learn
UnknownTheme = There is no theme called {$name}. The themes are {$known}.
theme = Colours
theme-day = Day
theme-night = Night
theme-fire = Fire
theme-neon = Neon
theme-candy = Candy
theme-light = Black on white
theme-dark = White on black
grid-lines = Grid
language = Language
rules = Conway’s rules
rule-lonely = A live cell with fewer than two live neighbours dies.
rule-survives = A live cell with two or three lives on.
rule-crowded = A live cell with more than three dies.
rule-born = A dead cell with exactly three comes alive.
start-lesson = Learn the rules on the board
pointing = Mouse and touch
pointing-help = Pinch or turn the wheel to zoom. To pan, drag with two fingers, or with the right or middle button
keys = Keys on the board
key-arrows = Arrows
does-move = Move the cursor
key-space = Space
does-toggle = Toggle the cell
key-paint = Shift+arrows
does-paint = Paint
key-ends = Home, End
does-ends = Go to the start or end of the row; with Ctrl, of the board
key-page = Page Up, Page Down
does-page = Ten rows up or down
does-step = Next, Back, Autoplay
does-zoom = Zoom in, zoom out, Fit
key-pan = Ctrl+arrows
does-pan = Pan, or turn the cube
key-twist = Ctrl+Shift+arrows
does-twist = Twist the cube’s layer at the cursor
key-enter = Enter
does-enter = Zoom in until you see checkboxes
does-describe = Describe the board; say why the cell lives or dies
does-read = Read out the row, the column, the neighbours
does-jump = Go to the next live cell, the next object; with Shift, go back
does-sweep = Play the board as sound
does-select = Start selecting, then use Shift+arrows
key-clipboard = Ctrl+A, C, X, V
does-clipboard = Select all, copy, cut, paste
does-turn = Move, rotate, flip across, flip down
key-place = Enter, Esc
does-place = Place a stamp, or put it away
key-undo = Ctrl+Z, Ctrl+Shift+Z
does-undo = Undo and Redo, anywhere on the page
continue-lesson = Continue
end-lesson = Leave the lesson
copy = Copy
cut = Cut
paste-cells = Paste
move = Move
place = Place
rotate = Rotate
flip-across = Flip across
flip-down = Flip down
done = Done
cancel = Cancel
cancel-stamp = Put away
crashed = The game has crashed. Reload to get your last saved board back.
reload = Reload
progress = Progress
slower = Slower
faster = Faster
full-screen = Full screen
tools = Tools
tool-draw = Draw
tool-look = Pan
dismiss = Dismiss
close = Close
panels = Panels
settings-panel = Settings
view-panel = View
more = More
advanced = Advanced
welcome = Every box is a cell
welcome-rule = A ticked cell lives on with two or three live neighbours. An empty one is born with three.
welcome-starters = That is enough to make all of these:
starters = Play now
starter-gun = Glider gun
starter-pulsar = Pulsar
starter-glider = Glider
starter-acorn = Acorn
starter-spaceship = Spaceship
starter-soup = Random soup
all-patterns = All patterns
first-lesson = Learn it in five minutes
shelf = Kind of pattern
all-shelves = All kinds
go-to-paste = Paste text…
search-wiki = Search LifeWiki, in a new tab
trails = Trails: cells that died fade out
draw-help = Drag to draw, or start on a live cell to erase
look-help = Drag to move around. Click a cell to ask Why? Double-click to select an object
select-help = Drag over cells to copy, move, turn, nudge or advance them
any-tool = Any tool
pan = Move the view
no-script = Play without JavaScript
profile = Profile
rotor = Show an oscillator’s blinking cells (rotor) in red, and its steady cells (stator) in blue
fate = Fate: show in orange how the board will end up
flip-fate = Fate
advance = Advance
nudge = Nudge
nudge-left = Nudge left
nudge-up = Nudge up
nudge-down = Nudge down
nudge-right = Nudge right
search-panel = Search
earlier = Earlier
earlier-hint = Finds cells that turn into the selection, or else the board.
earlier-generations = Generations back
few-cells = With few cells
find-earlier = Go back
complete = Complete
complete-hint = Fills in the undecided cells, or else the selection. Live cells stay.
mark-undecided = Mark as undecided
unmark-all = Unmark all
wanted = What to make
wanted-still = A still life
wanted-oscillator = An oscillator
wanted-spaceship = A spaceship
ship-right = Cells it moves right
ship-down = Cells it moves down
find-complete = Fill in
find-smaller = Smaller
find-another = Another
key-search = Shift+B, Shift+S, ?
does-search = Find an earlier generation; make it still; mark as undecided
soups = Soups
soup-size = Width and height
symmetry = Mirror or turn
symmetry-c1 = None (C1)
symmetry-c2 = Half turn (C2)
symmetry-c4 = Quarter turn (C4)
symmetry-d2 = One mirror (D2)
symmetry-d2-x = Slanted mirror (D2_x)
symmetry-d4 = Two mirrors (D4)
symmetry-d4-x = Two slanted (D4_x)
symmetry-d8 = Four mirrors (D8)
seed = Seed: any word
make-soup = Make a random soup
soup-hint = A soup is a patch of random cells. Random fills the selection, if there is one. With no size it fills what is in view. The same seed always makes the same soup.
soup-search = Soup search
search-hint = Tries lots of soups, with your rule, symmetry and seed, and counts what they leave. They are the soups of Catagolue, the worldwide census. Nothing is uploaded.
rarest = Rarest finds
longest = Soups that lasted longest
soup-count = Stop after this many soups
restart-search = Start again
open-soup-id = Open the seed as a Catagolue id
download-tally = Download the tally
find-action = Picking a find
find-opens = Opens it
find-stamps = Stamps it
find-opens-soup = Opens its soup
found-spaceships = Spaceships and puffers
found-oscillators = Oscillators
found-still-lifes = Still lifes
does-pick = Select the object at the cursor; advance only the selection
does-nudge = Nudge the selection left, up, down, right. Ctrl+Shift+arrows work too
does-choose-state = If cells have more than two states: pick the next one to draw (Shift goes back); pick the one at the cursor
does-stamp-mode = Switch the stamp between Add, Toggle and Replace
does-study = Read out the profile; switch Fate on or off
find-place = Find places
places = Find a place
places-hint = Hold a stamp near something and press Find places (Z). It tries every place, turn and phase nearby, and marks those that work.
place-outcome = Mark places where
lanes = Lanes: show where spaceships are going
wind-back = Wind the selected spaceship back
key-wind-back = Shift+A
does-find-place = Find places for a stamp, then go to the next one; with Shift, go back
input-a = Input A
input-b = Input B

## The model refuses

# The English of its errors and warnings is in crates/life/src/error.rs and warning.rs.

Refused = {$cause}
Warned = {$cause}

## The board

RowName = Row {$row}
ColumnName = column {$column}
Alive = alive
Dead = dead
Dying = dying
DyingStage = dying, {$stage} of {$stages}
SuperState = {$life}, state {$state}
StateNumber = state {$state}
HistoryState = {$state ->
        [2] trail
        [3] marked alive
        [4] marked dead
        [5] alive from the start
       *[6] wall
    }
WireWorldState = {$state ->
        [0] empty
        [1] electron head
        [2] electron tail
       *[3] wire
    }
AntState = {$state ->
        [0] empty
        [1] painted
        [2] ant facing north
        [3] ant facing east
        [4] ant facing south
        [5] ant facing west
        [6] ant on paint, facing north
        [7] ant on paint, facing east
        [8] ant on paint, facing south
       *[9] ant on paint, facing west
    }
BrushNow = Drawing: {$state}.
MarksDropped = The marks are gone. Undo brings them back.
StampLosesStates = It loses any marks or states that this rule does not have.
TableLeftOut = Done, but this kind of file holds only the rule’s name. Keep {$name}.rule with it, or use RLE, which holds both.
StatesDropped = This rule has other states, so some cells have changed. Undo brings them back.
Overview = Overview of {$width} by {$height} cells; the world has {$population} alive. The cursor is at row {$row}, column {$column}. Press Enter for checkboxes there, or D for a description.

## Fields and the world

OutOfRange = {$what} must be a whole number from {$least} to {$most}.
TheWidth = The width
TheHeight = The height
TheSpeed = The speed
TheDensity = “How full”
NotAGeneration = The generation must be a whole number, 0 or more, with at most {$digits} digits. Try 500, 1,000,000, 1e9 or 2^40.
CellsCutOff = {$count ->
        [one] 1 live cell was cut off. Undo brings it back.
       *[other] {$count} live cells were cut off. Undo brings them back.
    }
StampCutOff = {$count ->
        [one] 1 cell of the stamp did not fit.
       *[other] {$count} cells of the stamp did not fit.
    }
HitWall = It hit a wall.
NoMoreRoom = No more room.
OfferRemoveWalls = Remove walls
WallsRemoved = The walls are gone.
OfferLargerWorld = Use a larger world
PlaneHasNoSize = An endless world has no size. Choose another kind of world first.
WorldWithSeam = {$shape ->
        [klein] One flip, Klein bottle
       *[torus] Wraps around with a shift
    } ({$suffix})

## Time

SpeedSlowest = 1 every 2 seconds
SpeedPerSecond = {$count} a second
SpeedPerFrame = {$count} a frame
EngineInUse = Running on {$engine ->
        [dense] one big grid
        [tiles] tiles
       *[hashlife] HashLife
    }, using {$mebibytes} MB of memory.
UnknownChoice = “{$name}” is not one of the choices.
TheMemoryCap = The memory limit
ResetToChange = Back at generation {$generation}, where the board was last changed.
HistoryStarts = You cannot go back further than generation {$generation}.
CrossedSize = The size changed here: it is now {$width} by {$height}.
CrossedWorld = The world changed here: it is now “{$world}”.
CrossedRule = The rule changed here: it is now {$rule}.
EditReplayed = Your change at generation {$generation} was made again.
LaterEditsDropped = This wipes out your changes in later generations. Undo brings them back.
NothingToUndo = There is nothing to undo.
NothingToRedo = There is nothing to redo.
ChartEmpty = Press Next or Autoplay, and the chart shows how many cells are alive in each generation.
ChartCounting = Counting the generations that were skipped…
ChartCaption = Every generation from {$first} to {$last}. The peak is {$peak}, in generation {$generation}.
ChartSampled = Only {$samples} of the generations from {$first} to {$last} were counted, so there are gaps. The highest count is {$peak}, in generation {$generation}.
ChartEdited = You changed the board in generation {$generation}.
ChartPeak = Peak: {$peak}
ChartHighest = Highest count: {$peak}
ChartPresent = Generation {$generation}, population {$population}
chart-slider = Generation on the chart
chart-csv = Download CSV
chart-picture = Save picture

## Verdicts

VerdictEmpty = The board is empty.
VerdictDiedOut = Empty: died out {$known ->
        [exactly] at
       *[roughly] by
    } generation {$generation}.
VerdictOnlyMarks = No live cells, only marks, {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
OnlyMarks = No cell is alive.
VerdictStill = Still {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
VerdictRepeats = Repeating every {$period} generations, {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
VerdictNamedStill = {$name}: still {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
VerdictNamedRepeats = {$name}: repeats every {$period} generations, {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
VerdictSettled = Settled {$known ->
        [exactly] at
       *[roughly] by
    } generation {$generation}.
VerdictName = {$name}
VerdictSpaceship = Spaceship
VerdictStraight = {$way ->
        [up] up
        [down] down
        [left] left
        [right] right
        [up-left] up and left
        [up-right] up and right
        [down-left] down and left
       *[down-right] down and right
    }, {$cells ->
        [one] one cell
       *[other] {$cells} cells
    }
VerdictOblique = {$rows} {$vertical ->
        [up] up
       *[down] down
    } and {$columns} {$horizontal ->
        [left] left
       *[right] right
    }
Flight = {$name}: travels {$course} every {$period ->
        [one] generation
       *[other] {$period} generations
    }
VerdictFlies = {$flight}.
VerdictFliesRound = {$flight}. {$repeats}
VerdictTravels = {$flight}, {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
TooLargeForVerdict = Too big to tell if it repeats.

## Reading the board

Verbatim = {$text}
ObjectName = {$name}
AndMore = and {$count} more
Place = row {$row}, column {$column}
Report = Generation {$generation}: {$count}.
StepReport = Generation {$generation}: {$count}; {$born} born, {$died} died.
AliveOnly = {$alive} alive
AliveAndDying = {$alive} alive, {$dying} dying
NotEmpty = population {$population}
AliveAndDead = {$alive} alive, {$dead} dead
AtEdge = {$side ->
        [left] Left edge.
        [right] Right edge.
        [up] Top edge.
       *[down] Bottom edge.
    }
Wrapped = Wrapped around the {$side ->
        [left] left
        [right] right
        [up] top
       *[down] bottom
    } edge.
Beside = {$side ->
        [up-left] above left
        [up] above
        [up-right] above right
        [left] left
        [right] right
        [down-left] below left
        [down] below
       *[down-right] below right
    }
RowReads = Row {$row}: {$runs}.
ColumnReads = Column {$column}: {$runs}.
FromRow = from row {$row}
FromColumn = from column {$column}
RunDead = {$count} dead
AllDead = all dead
RunOf = {$count} × {$name}
StateBeside = {$side}, {$state}
Surroundings = {$state}. {$count ->
        [0] Nothing is around it.
       *[other] Around it: {$places}.
    }
Neighbourhood = {$state}, {$count ->
        [0] no live neighbours.
        [one] 1 live neighbour: {$places}.
       *[other] {$count} live neighbours: {$places}.
    }
NoFurtherCell = No more live cells that way.
NoFurtherObject = No more objects that way.

## Why?

Why = {$state}, {$neighbours ->
        [one] 1 live neighbour
       *[other] {$neighbours} live neighbours
    }: {$fate}.
WhyInverted = {$why} Right now this B0 rule swaps the boxes: ticked cells are the dead ones.
WhyInvertedNext = {$why} In the next generation this B0 rule swaps ticked and empty boxes.
ReadInverted = That is what the boxes show. Right now this B0 rule swaps ticked and empty boxes.
BoxWillBeChecked = The box will be ticked.
BoxWillBeEmpty = The box will be empty.
WhyBorn = is born
WhyStaysDead = stays dead
WhyStaysDeadByArrangement = stays dead, because the rule needs them in other places
WhySurvives = survives
WhyLonely = dies of loneliness
WhyCrowded = dies of overcrowding
WhyDiesByArrangement = dies, because the rule needs them in other places
WhyDiesAtWall = dies, because it touches a wall
WhyStays = stays as it is
WhyBecomes = turns to “{$state}”
WhyUncounted = {$state}: {$fate}.
WhyDies = dies, because in this rule no cell survives with that many

## The census

CensusHeading = Generation {$generation}: {$count ->
        [0] nothing has settled down yet.
        [one] 1 object.
       *[other] {$count} objects.
    }
CensusWaits = Pause to list the objects.
Counting = Counting…
Counted = {$count} × {$name}
KindAt = {$kind} at {$places}.
ObjectAt = At {$place}: {$name}, {$width} wide and {$height} high.
SomeStillLife = still life of {$cells ->
        [one] 1 cell
       *[other] {$cells} cells
    }
SomeOscillator = period {$period} oscillator
SomeSpaceship = period {$period} spaceship
WithCode = {$name} {$code}
ActiveCells = {$count ->
        [one] 1 cell still changing
       *[other] {$count} cells still changing
    }

## The cube

FaceName = {$face ->
        [up] Top face
        [left] Left face
        [right] Right face
        [back] Back face
        [down] Bottom face
       *[front] Front face
    }
OnFace = {$face}.
PlaceOnFace = {$place} ({$face})
Twisted = Layer twisted.
TwistChangesNothing = Twisting that layer changes no cell.
OnlyOnCube = Only a cube can be twisted. Choose Cube in the World menu.
CubeAlwaysInView = A cube always fits the screen, so you cannot zoom, fit or follow. Turn it or unfold it.
CubeHasNoRectangles = You cannot select on a cube, but you can stamp.
NetDoesNotTurn = The cube is unfolded. Fold it up to turn it.
SpinHeldStill = The cube stays still, because this device is set to reduce motion.

## The lesson

BuildBlock = Lesson 1 of 3. Tick four cells in a square: rows 2 and 3, columns 2 and 3.
WatchBlock = That is a block. Each of its cells touches the other three. Now press Next, or N.
LearntBlock = Nothing changed: a live cell with two or three live neighbours survives. Press Continue, or Enter on the board.
BuildBlinker = Lesson 2 of 3. Tick three cells in a line: row 3, columns 2, 3 and 4.
WatchBlinker = That is a blinker. Each end has only one neighbour. Press Next twice, and watch the ends.
LearntBlinker = The ends died of loneliness, and two dead cells with exactly three neighbours were born. So it blinks. Press Continue, or Enter on the board.
BuildGlider = Lesson 3 of 3. Tick five cells: row 2, column 3; row 3, column 4; and row 4, columns 2, 3 and 4.
WatchGlider = That is a glider. Some of its cells will die of overcrowding, with four neighbours. Press Next four times.
LearntGlider = It is the same shape, one cell further on, and it will travel until it meets something. Those are all the rules. Go on to the puzzles, or leave the lesson with Enter.
LessonSpoilt = That is the right shape, but a wall or another rule would spoil it. Press Clear, and build it nearer the middle, with the rule B3/S23.
LessonGaveWay = That ended the lesson. Undo brings back your own board.
LessonOver = Your own board is back.

## Keeping

StorageBlocked = This browser does not let the page save boards. Download this one under “Share”, or all of them under “Boards”.
StorageFull = The browser is full, so some boards are not saved. Under “Boards”, delete some or download them all.
StorageTooNew = A newer Checkbox Life now looks after your boards, so this one cannot save any. Download your board, and open the newer one.
StoredDamaged = What the browser saved is damaged. It has not been deleted.
StoredTooNew = It comes from a newer version of Checkbox Life, and has been left as it is.
SettingsUnreadable = Your settings cannot be read. {$cause}
LanguageUnreachable = That language could not be downloaded. Check your connection, and reload the page.
SettingsNotStored = Your settings cannot be saved, so they last only while this page is open.
BoardCrashed = The page crashed while opening your last board. It is kept under “Boards”.
BoardMissing = That board is not in this browser. It may have been deleted.
BoardUnreadable = “{$name}” cannot be opened. {$cause}
NameUntitled = My board
NameRecent = Untitled
NameUnreadable = Board that will not open
BoardCount = {$count ->
        [one] 1 board
       *[other] {$count} boards
    }
AtGeneration = Generation {$generation}
MoreBoards = Show more ({$count})
Saved = Saved as “{$name}”.
Deleted = Deleted “{$name}”.
NotRenamed = The board keeps its old name. {$cause}
OfferPutBack = Put it back
PutBack = Put back “{$name}”.
OpenNamed = Open {$name}
NewTabNamed = New tab for {$name}
RenameNamed = Rename {$name}
DeleteNamed = Delete {$name}
NoBoards = There are no boards to download yet.
BoardsRestored = {$count ->
        [one] Loaded 1 board.
       *[other] Loaded {$count} boards.
    }
BoardsKnown = {$count ->
        [one] 1 was here already.
       *[other] {$count} were here already.
    }
ArchiveDamaged = This file of boards is cut off or damaged, so some may be missing.
ArchiveTooNew = This file of boards comes from a newer Checkbox Life. Open it there.
ArchiveTooLarge = A file of boards can hold up to {$mebibytes} MB. Download the biggest boards one by one under “Share”.

## Sharing

TooLargeForLink = This board is too large for a link: it would take {$length} characters, and the limit is {$most}.
FarTooLargeForLink = This board is too large for a link, which has at most {$most} characters. Download it instead.
LinkCopied = Link copied.
CodeCopied = Code copied, because a link would work only on this computer. Paste it into any Checkbox Life.
CopyLinkByHand = The browser would not copy it. Copy the link from its box instead.
CopyCodeByHand = The browser would not copy it. Copy the code from its box instead. A link would work only on this computer.
CommentsLeftOut = The pattern’s comments did not fit, and are left out.
TheLoop = The length of the loop
NotARate = The speed must be from 0.1 to {$most} generations a second.
Looping = {$count ->
        [one] Autoplay starts again after every generation.
       *[other] Autoplay starts again every {$count} generations.
    }
OfferEndLoop = End the loop
ReachedStop = Paused at generation {$generation}, as the pattern asks.
EmbedCodeCopied = Embed code copied.
CopyEmbedCodeByHand = The browser would not copy it. Copy the embed code from its box instead.
EmbedNeedsFile = Other pages cannot load this copy of Checkbox Life, so put {$file} beside your page. {$form ->
        [element] It is in the npm package, and in www/generated of the site. An iframe needs only life.html.
       *[iframe] That is the app as one file.
    }
EmbedObeysScript = It also follows the pattern’s LifeViewer commands.
EmbedTitle = Conway’s Game of Life
EmbedLoading = Loading the pattern…
EmbedUnreachable = The pattern at {$address} could not be loaded. The file must exist, and its server must let this page read it.
EmbedCutsCells = {$count ->
        [one] 1 live cell does not fit the world that this page asks for, and was left out.
       *[other] {$count} live cells do not fit the world that this page asks for, and were left out.
    }

## The library

group-still-lifes = Still lifes
group-oscillators = Oscillators
group-spaceships = Spaceships
group-guns = Guns
group-methuselahs = Methuselahs
group-growth = Growth
group-circuits = Circuit parts
group-other-rules = Other rules
StaysStill = Never changes.
Oscillates = Repeats every {$period} generations.
Travels = Moves {$ahead ->
        [one] 1 cell
       *[other] {$ahead} cells
    }{$aside ->
        [0] {""}
       *[other] {" "}along and {$aside} across
    } every {$period} generations.
Fires = Fires {$gliders ->
        [one] a glider
       *[other] {$gliders} gliders
    } every {$period} generations.
Settles = Settles at generation {$generation}, with {$population} cells.
Vanishes = Dies out at generation {$generation}.
Grows = Once it gets going, it gains {$cells} cells every {$period} generations.
FillsSpace = Grows faster and faster, in every direction.
Eats = Swallows a glider, and heals.
Reflects = Turns a glider by 90 degrees{$period ->
        [one] {""}
       *[other] , and repeats every {$period} generations
    }.
Builds = Finished at generation {$generation}.
Computes = A stream of gliders is 1, and none is 0. Switch the inputs under the board.
# Each about- and name- entry is one line of plain text, which is also read without Fluent.
about-block = The smallest square. Random cells leave more of these than anything else.
about-beehive = Six cells around a hole. They often turn up in fours.
about-loaf = A beehive with one corner pushed out.
about-boat = A tub with one corner filled in.
about-ship = A tub with two opposite corners filled in.
about-tub = Four cells around an empty one.
about-pond = A ring of eight cells around a hole the size of a block.
about-long-boat = A boat stretched one step along its diagonal.
about-barge = A tub stretched one step along its diagonal.
about-mango = A slanted oval of eight cells.
about-eater-1 = Aim a glider at its head: the glider vanishes and the eater heals.
about-snake = A zigzag that fits in two rows.
about-aircraft-carrier = Two corners that keep each other from filling in.
about-integral-sign = A diagonal stroke with a hook at each end.
about-paperclip = Fourteen cells bent back on themselves like wire.
about-hat = A pointed hat with a brim.
about-blinker = Three in a row that lie down and stand up for ever.
about-toad = Two rows that puff in and out like a toad.
about-beacon = Two blocks whose touching corners wink on and off.
about-clock = Six cells that seem to tick round a fixed centre.
about-bipole = The shortest barber pole: a stripe that flips between two ends.
about-pulsar = A large four-sided star that soups make surprisingly often.
about-caterer = A small engine that holds out a spark on every round.
about-jam = A loaf with a few restless cells spread on one side.
about-cross = The outline of a plus sign, which swells and shrinks.
about-mold = A loaf with something growing on its corner.
about-mazing = A dozen cells or so that fold back and forth across a diagonal.
about-pinwheel = A wheel that turns in a square case, held steady by four blocks.
about-octagon-2 = An eight-sided ring that breathes in and out.
about-fumarole = A little volcano that puffs sparks from its top.
about-unix = Two blocks nibble at what lies between them, and it keeps growing back.
about-burloaferimeter = A thick, still shell with something small stirring inside.
about-figure-eight = Two squares, corner to corner, that burst and come back together.
about-koks-galaxy = Four arms that whirl outward and wind back in.
about-worker-bee = A short line that keeps bursting, while four eaters tidy it up.
about-tumbler = Two mirrored halves that turn upside down together, and back.
about-pentadecathlon = What a row of ten cells becomes.
about-queen-bee-shuttle = The bee leaves a beehive at each turn, and a block clears it away.
about-twin-bees-shuttle = A mirrored pair that runs to and fro between blocks.
about-glider = Five cells that walk along a diagonal. Life machines use them to send messages.
about-lightweight-spaceship = The smallest ship that flies along a row or a column.
about-middleweight-spaceship = One cell longer than the lightweight, with a spark at its side.
about-heavyweight-spaceship = The longest of its family that can fly without help.
about-25p3h1v0-1 = Its name says it all: 25 cells, and every 3 generations it moves 1 cell.
about-turtle = A rounded shell that plods along with sparks at its tail.
about-dart = An arrowhead that flies point first.
about-crab = It scuttles along a diagonal, keeping pace with a glider.
about-canada-goose = Its head is a glider, and it pulls wide wings behind it.
about-spider = Wide and low, it creeps forward on many legs.
about-sir-robin = A ship that moves as a knight does in chess.
about-weekender = Every seven generations it gets two cells away, like a weekend trip.
about-loafer = It pushes a loaf ahead of it, in no hurry at all.
about-copperhead = A small, slow ship that draws a block along behind it.
about-schick-engine = Two ships tow a cloud that flares up and fades without a trace.
about-coe-ship = A fast ship with a tail of sparks that never quite catches fire.
about-gosper-glider-gun = Two queen bees bump into each other and make gliders for ever.
about-new-gun-1 = Two pairs of bees bump into each other and knock out gliders.
about-bi-gun = Twin bees meet head on and fire two streams at once.
about-ak-94 = Still lifes fence in two small explosions and make them start over.
about-b-52-bomber = A B-heptomino is passed back and forth, and drops a glider at each end.
about-simkin-glider-gun = Little more than blocks, with Herschels running laps between them.
about-new-gun-2 = A slow gun that makes blocks and then turns them into gliders.
about-century = Six cells that last just over a hundred generations.
about-herschel = The seven cells that carry signals along tracks of still lifes.
about-die-hard = It puts up a long fight and leaves nothing at all.
about-b-heptomino = It rushes forward, and drives many puffers: ships that leave a trail.
about-pi-heptomino = A small arch that explodes the same way on both sides.
about-thunderbird = Two blinkers, a little too close, that spread like wings.
about-r-pentomino = Five cells that make a storm and send out six gliders.
about-switch-engine = It copies itself along a diagonal until its own smoke catches up.
about-acorn = Seven cells that grow into something as big as an oak.
about-rabbits = Nine cells that breed and breed.
about-bunnies = They end up just like the rabbits, one generation later.
about-lidka = Thirteen cells that stay busy for a very long time.
about-blinker-puffer-1 = It flies off and lays a row of blinkers.
about-backrake-1 = A ship that throws gliders out behind it.
about-pufferfish = A small ship that leaves blocks behind in pairs.
about-space-rake = A flying gun, which sends its gliders forward.
about-puffer-1 = An engine with helper ships that drops the same litter again and again.
about-block-laying-switch-engine = A tamed switch engine that paves a diagonal with blocks.
about-10-cell-infinite-growth = Ten cells that stumble into laying blocks for ever.
about-glider-producing-switch-engine = It leaves a messy trail, and sends a stream of gliders on ahead.
about-max = Four corners race apart and fill the space between them with stripes.
about-fireworks = A small flower that bursts, fades and bursts again, wider than before.
about-kaleidoscope = Ring after ring opens out, mirrored eight ways.
about-whirlwind = Twenty cells whip up a storm with four matching arms.
about-snowflake = It tries on one lace pattern after another, and melts away.
about-row-of-41 = A plain line that blooms into four pulsars.
about-row-of-56 = A plain line that unfolds like an ink blot and sends out four gliders.
about-pulsar-seed = Twelve cells that open into a pulsar.
about-5x5-infinite-growth = It fits in a square of five by five, and never stops growing.
about-one-line-infinite-growth = A single broken line that grows for ever in two mirrored trails.
about-eater-1-at-work = Seven cells that end a stream of gliders wherever it is not wanted.
about-eater-2 = A block takes the bite, and the rest builds it up again.
about-eater-3 = A loaf tumbles over as it bites, and is tipped back.
about-eater-5 = Two small still lifes share the meal.
about-buckaroo = A reflector in which a queen bee gives a well-timed kick.
about-bouncer = A reflector that runs on the sparks of a figure eight.
about-snark = A reflector that stands quite still, so the glider may come at any time.
about-not-gate = Stream A shoots down the other gun’s gliders, so those get out only while A is off.
about-and-gate = The third gun shoots down stream A, unless stream B stops it first.
about-block-synthesis = A synthesis: two gliders crash, and four cells are left.
about-pond-synthesis = A synthesis: two gliders meet and close into a ring.
about-eater-synthesis = A synthesis: two gliders build the very thing that eats gliders.
about-highlife = Twelve cells that become two copies of themselves in twelve generations, and carry on along a diagonal.
about-day-and-night = A solid ship with a flickering flame, in a rule that treats live and dead cells alike.
about-seeds = No cell survives a step, yet one block spreads into a diamond of lace.
about-life-without-death = No cell ever dies, so a small ring grows into a whole flower.
about-replicator = This rule copies whatever you draw. After eight generations, one smile is eight.
about-2x2 = A bar that folds and unfolds, always in blocks of two by two.
about-34-life = The outline of a square grows into a flickering church window.
about-morley = A slow engine that leaves a dotted line behind it.
about-diamoeba = A chipped slab swells into a diamond, then squirms and shrinks.
about-maze = Five cells build corridors in every direction.
about-coral = A small clump that grows slowly at its rim and hardens inside.
about-anneal = Scattered cells gather into drops, and the drops run together.
about-antilife = Life with alive and dead swapped. You see the holes in a world full of live cells, and they behave just like Life.
about-just-friends = A knot comes undone, and four tiny ships go their separate ways.
about-hexagonal-life = Each cell has six neighbours. A hexagon grows into a crystal, which looks slanted on square boxes.
about-brians-brain = No cell survives, and each takes a step to die, so nearly everything flies.
about-star-wars = A speck builds four solid arms, and ships stream along them.
about-wireworld = A loop in the middle sends an electron to every twig of a tree of wires.
about-langtons-ant = One ant wanders for about ten thousand steps, and then builds a straight road for ever.
about-boscos-rule = Each cell counts neighbours up to five cells away, and scattered cells gather into bugs that swim.
about-rule-110 = A line of cells, with each generation drawn under the last.
about-random-soup = Cells scattered by chance.
name-block = Block
name-beehive = Beehive
name-loaf = Loaf
name-boat = Boat
name-ship = Ship
name-tub = Tub
name-pond = Pond
name-long-boat = Long boat
name-barge = Barge
name-eater-1 = Eater 1
name-snake = Snake
name-aircraft-carrier = Aircraft carrier
name-integral-sign = Integral sign
name-paperclip = Paperclip
name-hat = Hat
name-blinker = Blinker
name-toad = Toad
name-beacon = Beacon
name-clock = Clock
name-bipole = Bipole
name-pulsar = Pulsar
name-cross = Cross
name-pinwheel = Pinwheel
name-octagon-2 = Octagon 2
name-fumarole = Fumarole
name-figure-eight = Figure eight
name-koks-galaxy = Kok’s galaxy
name-worker-bee = Worker bee
name-pentadecathlon = Pentadecathlon
name-queen-bee-shuttle = Queen bee shuttle
name-glider = Glider
name-lightweight-spaceship = Lightweight spaceship
name-middleweight-spaceship = Middleweight spaceship
name-heavyweight-spaceship = Heavyweight spaceship
name-turtle = Turtle
name-dart = Dart
name-crab = Crab
name-canada-goose = Canada goose
name-spider = Spider
name-gosper-glider-gun = Gosper glider gun
name-new-gun-1 = New gun 1
name-bi-gun = Bi-gun
name-simkin-glider-gun = Simkin glider gun
name-new-gun-2 = New gun 2
name-b-heptomino = B-heptomino
name-pi-heptomino = Pi-heptomino
name-r-pentomino = R-pentomino
name-acorn = Acorn
name-10-cell-infinite-growth = 10-cell infinite growth
name-fireworks = Fireworks
name-kaleidoscope = Kaleidoscope
name-whirlwind = Whirlwind
name-snowflake = Melting snowflake
name-row-of-41 = Row of 41
name-row-of-56 = Row of 56
name-pulsar-seed = Pulsar seed
name-5x5-infinite-growth = 5×5 infinite growth
name-one-line-infinite-growth = One-line infinite growth
name-eater-1-at-work = Eater 1 at work
name-eater-2 = Eater 2
name-eater-3 = Eater 3
name-not-gate = NOT gate
name-and-gate = AND gate
name-eater-5 = Eater 5
name-block-synthesis = Making a block
name-pond-synthesis = Making a pond
name-eater-synthesis = Making an eater
name-random-soup = Random soup
name-highlife = HighLife: replicator
name-day-and-night = Day & Night: rocket
name-seeds = Seeds: diamond
name-life-without-death = Life without Death: flower
name-replicator = Replicator: smiles
name-2x2 = 2x2: bar
name-34-life = 34 Life: rose window
name-morley = Morley: puffer
name-diamoeba = Diamoeba: amoeba
name-maze = Maze: labyrinth
name-coral = Coral: reef
name-anneal = Anneal: oil and water
name-antilife = AntiLife: negative
name-just-friends = Just Friends: farewell
name-brians-brain = Brian’s Brain: swarm
name-star-wars = Star Wars: space station
name-wireworld = WireWorld: clock tree
name-langtons-ant = Langton’s ant: highway
name-boscos-rule = Bosco’s rule: bugs
name-rule-110 = Rule 110: triangles
name-hexagonal-life = Hexagonal Life: crystal

## Patterns

Opened = Opened “{$name}”.
OpenedUnnamed = Opened the pattern.
RuleAndSize = {$rule} · {$width} × {$height}
RuleAndEndless = {$rule} · endless
RuleNow = The rule is now {$rule}.
PasteStray = What you pasted does not look like a pattern, so nothing changed. To try it anyway, use the box under “Patterns”.
FileRefused = {$file}: {$cause}
PictureUnreadable = This browser cannot open the picture “{$file}”. It may be broken. Try a PNG or a JPEG.
PictureTooLarge = The picture “{$file}” is too big. Try one with fewer than {$most} million pixels.
PictureBlank = The picture “{$file}” is all one colour, so it makes no cells.
WordMissing = Type a word first.
WordTooLong = That is too long. Type {$most} letters or fewer.
TracingEmpty = No cells are left. Try another size or threshold.
TracingSize = {$width} × {$height}
PictureTraced = Is the picture hard to make out?
OfferTune = Adjust it
FileUnreadable = The browser could not read {$file}.
PatternCopied = Pattern copied.
PostCopied = Pattern copied, in [code] tags.
CopyRefused = The browser would not copy it. Download the pattern instead.
FormatLoses = Done, but this kind of file cannot hold the rule or the world. RLE keeps both.
ReplayRefused = {$cause}
PatternsFound = {$count ->
        [0] No pattern matches.
        [one] 1 pattern
       *[other] {$count} patterns
    }
StampNamed = Stamp {$name}

## Selecting and stamping

Selected = Selected {$width} by {$height} from row {$row}, column {$column}. Drag or use Shift+arrows.
Holding = Holding {$width} by {$height} at row {$row}, column {$column}. Click or press Enter to place, T to rotate.
Placed = Placed.
HoldCancelled = Cancelled. Nothing is held.
NothingToPaste = There are no cells to paste.
NothingToCopy = The selection has no live cells, so nothing was copied.
PastedAsStamp = Pasted as a stamp.
OfferOpenAlone = Open it by itself
ChoosePattern = Patterns to choose from: {$count}.
AwaitingRule = The pattern needs the file {$name}.rule.
HaveRuleFile = Do you have {$name}.rule?
OfferPickRule = Open that file…
OfferUseRule = Use it on this board
OwnRules = Your rule files
RuleAdded = The rule “{$name}” is now in the rule menu.
RuleReplaced = The rule “{$name}” replaces the earlier one in the rule menu.
RuleBuiltIn = The rule “{$name}” is built in.
RuleForVisit = The rule “{$name}” takes the place of the built-in one until you leave the page.
RuleNotStored = The browser could not save the rule “{$name}”, so it lasts only until you leave the page.
RulesForgotten = To make room, these older rules are forgotten: {$names}.
ObjectLost = The object that you picked is not in this generation. Go back to it, or select again.
PasteRefused = The browser would not let this button paste. Press Ctrl+V (Command+V on a Mac), or paste into the box under “Patterns”.
SelectionCopied = Selection copied.
SelectionCopiedHere = Selection copied, but the browser lets you paste it only on this page.
SelectionCut = Selection cut.
SelectionCutHere = Selection cut, but the browser lets you paste it only on this page.
StampOfOtherRule = That pattern is made for the rule {$theirs}, but the rule here is {$ours}.

## The profile

Whole = {$number}
Decimal = {$whole}.{$fraction}
FromTo = {$least} to {$most}
BySize = {$width} by {$height}
Generations = {$count ->
        [one] 1 generation
       *[other] {$count} generations
    }
MoreGenerations = {$count} more, until generation {$until}
Measuring = Measuring…
TooLargeForProfile = Too big to measure: more than {$most} live cells. Select a part.
ProfileOf = {$subject ->
        [selection] The selection
       *[board] The board
    } at generation {$generation}.
ProfileKind = {$kind ->
        [empty] Empty
        [still-life] Still life
        [oscillator] Oscillator
        [spaceship] Spaceship
        [gun] Gun
        [settled] Settled
        [unsettled] Still changing
        [pending] Not known yet
       *[unknown] Unknown
    }
ProfileKindMeans = {$kind ->
        [empty] No cell is alive.
        [still-life] It never changes.
        [oscillator] It comes back in the same place.
        [spaceship] It comes back in another place.
        [gun] It repeats, and sends spaceships away for ever.
        [settled] Each piece stays or repeats, and they never meet.
        [unsettled] It does not come back, but turns into something else.
        [pending] Still working it out.
       *[unknown] It had not repeated or ended when the search stopped.
    }
Measure = {$term}: {$value}.
ProfileTerm = {$term ->
        [name] Name
        [apgcode] apgcode
        [period] Period
        [emits] Sends out
        [pseudo-period] Pseudo-period
        [mod] Mod
        [speed] Speed
        [heat] Heat
        [volatility] Volatility
        [rotor] Rotor and stator
        [population] Population
        [gun-population] Population
        [box] Size
        [oscillator-box] Size
        [spaceship-box] Size
        [gun-box] Size
        [lifespan] Lifespan
        [ash] Leftovers (ash)
        [becomes] Becomes
       *[kind] Kind
    }
ProfileTermMeans = {$term ->
        [name] What players of Life call it.
        [apgcode] Its code in pattern lists such as Catagolue.
        [period] Generations until it looks the same again.
        [emits] What flies out in one period.
        [pseudo-period] Generations from one ship to the next.
        [mod] Generations until it looks the same, even if turned or mirrored.
        [speed] c is the top speed: one cell a generation.
        [heat] Births and deaths in an average generation.
        [volatility] How much of it changes: 0 is none, 1 is all.
        [rotor] Cells that change, and cells always alive.
        [population] The fewest and most live cells in a period.
        [gun-population] The fewest and most live cells, without the ships it fires.
        [box] The smallest rectangle that holds it.
        [oscillator-box] The smallest rectangle around all its shapes.
        [spaceship-box] The smallest rectangle that each of its shapes fits in.
        [gun-box] The rectangle around all its shapes, without the ships it fires.
        [lifespan] How long it takes to settle.
        [ash] What is left at the end, counting ships that fly away.
       *[becomes] What it does for ever, once it has formed.
    }
ProfileSpeed = {$speed}: {$course} {$period ->
        [one] every generation
       *[other] every {$period} generations
    }
RotorAndStator = {$rotor} and {$stator} cells
KindNotHere = {$kind}, but not in this world
KindNotHereMeans = It would be one in an endless world. Here the edges change it.
AndMoreKinds = {$kinds} {$count ->
        [one] and 1 more kind
       *[other] and {$count} more kinds
    }
NoAsh = Nothing
InRotor = It blinks, so it is in the rotor.
InStator = It is always alive, so it is in the stator.

## Guns

SomeGun = Gun
NewGliders = {$count ->
        [one] a new glider
       *[other] {$count} new gliders
    }
GunFires = {$name}: {$ships} {$period ->
        [one] every generation
       *[other] every {$period} generations
    }
GunOfPseudoPeriod = {$fires}, with a pseudo-period of {$period}
VerdictGun = {$gun}.

## Collisions

NoObjectHere = There is no object here.
ObjectSelected = Object selected. 4, 8, 2 and 6 nudge it, and A advances it.
SelectedObject = Selected {$width} by {$height} from row {$row}, column {$column}.
MoveHasNoMode = Moving always adds the cells. For Toggle or Replace, cut and paste.
NudgeAtEdge = The selection is at the edge.
NudgeOverSeam = The selection lies where two edges join, so a nudge would tear it.
Advanced = {$count ->
        [one] Advanced by one generation.
       *[other] Advanced by {$count} generations, because this rule works in pairs of steps.
    }
TooLargeToAdvance = That is too large to advance by itself. Select less.
StampMode = Mode: {$mode ->
        [xor] Toggle
        [replace] Replace
       *[or] Add
    }
StampModeNow = {$mode ->
        [xor] Toggle: the stamp turns dead cells on and live cells off.
        [replace] Replace: the stamp clears everything under it first.
       *[or] Add: the stamp adds its live cells.
    }
FatePending = Fate: looking ahead…
FateEmpty = Fate: there are no live cells.
FateWaits = Fate: pause to see what the stamp would do.
FateTooLarge = Too big to predict: more than {$most} live cells.
FateUnknown = Fate: too far ahead to tell.
FateDies = Fate: dies out at generation {$generation}.
FateReached = Fate: nothing new happens. It stays {$objects}.
FateAsh = Fate: settles at generation {$generation} into {$objects}.
FateGun = Fate: fires for ever. {$gun}.
FateOff = Fate is off.
WoundBack = {$count ->
        [one] Wound back by one generation.
       *[other] Wound back by {$count} generations, because this rule works in pairs of steps.
    }
CannotWindBack = Only a spaceship or something else that repeats can be wound back. Select just that.
FindingPlaces = Trying places…
LaneEntered = In a spaceship’s lane.
LaneLeft = Out of the lane.
PlacesNeedStamp = Pick up a stamp first, and hold it near what it should meet.
PlacesTooLarge = Too big to try places: the board may have {$board} live cells, and the stamp {$stamp}.
PlaceSurvivesOrDies = it survives or everything dies
PlaceSurvives = it survives
PlaceSurvivesWithMore = it survives, and something new is left
PlaceDies = everything in the collision dies
PlaceAbsorbed = only the stamp dies
PlaceLeaves = this is left: {$objects}
PlaceNumber = Place {$number} of {$count}: {$outcome}.
PlacesFound = {$count ->
        [one] 1 place
       *[other] {$count} places
    } where {$outcome}.
PlaceKeys = Z goes to the next place.
OfferNextPlace = Next place
GateRestarted = The gate has started again. Undo brings back your changes.
PlacesNone = Within {$reach ->
        [one] 1 cell
       *[other] {$reach} cells
    } and {$generations} generations, there is no place where {$outcome}.
PlacesUnsettled = {$count ->
        [one] 1 place had not settled by then, so its fate is unknown.
       *[other] {$count} places had not settled by then, so their fate is unknown.
    }
PlacesGaveUp = The search gave up before the end. Places tried: {$tried}.

## Soups

TheSoupSize = The soup’s size
TheSoupCount = The number of soups
SelectionTooLargeToFill = Random fills at most {$most} cells. Select less.
SelectionFilled = The selection is filled at random.
LastSeed = The last soup’s seed was {$seed}.
SoupOfSeed = The seed “{$seed}” makes this same soup each time.
OfferNewSoups = Make a new one each time
StartSearch = Start the search
StopSearch = Stop the search
ContinueSearch = Continue the search
SearchStarted = Searching soups.
SearchStopped = The search has stopped.
SearchAtCount = Soups searched so far: {$soups}. To go on, stop after a larger number, or leave that field empty.
RarestFind = Rarest: {$find}.
SearchOf = Rule {$rule}, symmetry {$symmetry}, seed {$seed}.
SearchSummary = Soups: {$soups}. Objects: {$objects}, about {$average} in each. Grew too big or never settled: {$apart}. {$series}
SoupsExploded = {$count} grew past {$most} cells
SoupsUnsettled = {$count} still changing after {$most} generations
SoupLeaves = When it settles, look for: {$name}.
SoupName = Soup {$id}
SoupIdMissing = First type a soup’s id as the seed, such as k_abc0.
FoundInSoup = First found in the soup {$id}.
SomePuffer = period {$period} puffer
WithSpeed = {$find}, {$speed}
WithPeriod = {$find}, period {$period}

## Searches for cells

RecordEnds = Nothing earlier is recorded.
OfferFindParent = Find what leads here
OfferFindAnother = Another
TryWholeWay = All {$generations} generations at once may work.
OfferFindWholeWay = Try that
Finding = Searching…
FindGaveWay = The search was cancelled, because the board changed.
FindGaveUp = The search gave up. There may still be an answer.
TryLess = Fewer cells or generations are easier.
FindFirst = Find an answer first.
FindNeedsCells = There are no live cells here. Draw some first.
TheSteps = The number of generations
NotAStep = The cells that it moves by must be a whole number, such as 1, 0 or -2.
SpaceshipMustMove = A spaceship must move by at least one cell.
FoundEarlier = {$generations ->
        [one] Found a possible past, one generation back. Next leads to what you had.
       *[other] Found a possible past, {$generations} generations back. Autoplay leads to what you had.
    } Population {$count}.
FoundStill = Found a still life. Population {$count}.
FoundOscillator = Found an oscillator of period {$period}. Population {$count}.
FoundSpaceship = Found a spaceship of period {$period}. Population {$count}.
GardenOfEden = This is a Garden of Eden: nothing leads to it, whatever lies around it.
NoneExists = There is none {$bounds}.
NoOther = There is no other {$bounds}.
NoneSmaller = There is none with fewer cells {$bounds}.
InThisWorld = in this world
InArea = within {$area}
MarkCellsFirst = Mark some empty cells as undecided first, or select them.
TooManyToMark = The selection is too large. At most {$most} cells can be marked at once.
HintMarking = Empty cells that you paint become undecided. Draw goes back to drawing.
MarkingOff = Drawing again.
LiveCellIsDecided = A live cell stays alive. Erase it first to leave it undecided.
UndecidedCount = Undecided cells: {$count}.
RoleUndecided = undecided
LookingForAnswer = Looking for an answer…
PredictionHasAnswer = A prediction always has an answer.
PuzzleHasAnswer = {$count ->
        [one] It has an answer, which changes one cell.
       *[other] It has an answer, which changes {$count} cells.
    }
PuzzleHasNoAnswer = It has no answer. Allow more changes, or change the board.
PuzzleHasNoAnswerIn = It has no answer within {$area}.
PuzzleMayHaveAnswer = No answer was found, but there may be one. Try it yourself.

## Long work

FillingRandomly = Filling at random…
ReadingFile = Reading the file…
WritingFile = Writing the file…
Copying = Copying…
Cutting = Cutting…
Jumping = Working out generations…
FileReady = The file is ready.
JumpStopped = This change stopped the run at generation {$generation}.
TaskCancelled = Cancelled.
WorkerCrashed = This could not be finished, perhaps for lack of memory. Your board is unchanged.
RandomGaveWay = Random was cancelled, because the board changed.
CopiedNotCut = Nothing was cut, because the board changed.
OfferCopyAgain = Try copying again

## Around the board

HintClick = Click some boxes, or use the arrows and Space. Then press Next.
HintTap = Tap some boxes, then Next.
HintNext = Tick some more, or press Next.
HintDiedOut = A cell needs two or three neighbours to live on.
HintPlay = Press Next, or Autoplay.
HintLook = Drag to move around, zoom with the wheel, and double-click to select an object.
HintLookByTouch = Drag to move around, pinch to zoom.
HintTooFar = Too far out to draw. Click a spot to see its checkboxes.
HintTooFarByTouch = Too far out to draw. Tap to go closer.
HintCountsDoNotApply = Neighbour counts are not shown under this rule.
HintCountsTooSmall = Zoom in to see the neighbour counts.
HintPreviewTooSmall = Zoom in to see who will be born and who will die.
HintMorePuzzle = The puzzle goes on past the edge. Fit shows all of it.
HintMorePuzzleByTouch = The puzzle goes on past the edge. Drag to see more.
Dragging = Moving to row {$row}, column {$column}. Let go to place.
SelectByTouch = Drag over cells to select them.
SelectedByTouch = Selected {$width} by {$height} from row {$row}, column {$column}. Drag it to move it.
HoldingByTouch = Holding {$width} by {$height} at row {$row}, column {$column}. Drag it, then tap Place.
ScalePixels = {$pixels ->
        [one] 1 cell is 1 pixel
       *[other] 1 cell is {$pixels} pixels
    }
ScaleCells = 1 pixel is {$cells} cells
NothingToPlay = Nothing to play.
OfferStarter = Try a glider gun
ControlKey = Ctrl
TabTitle = {$name} – Checkbox Life

## Pages without script

PageTitle = Checkbox Life
PageBoard = Board
PageNext = Next
PageBack = Back
PageAutoplay = Autoplay
replay-restart = Restart
PageClear = Clear
PageGeneration = Generation
PagePopulation = Population
PageGenerationNumber = Generation {$generation}
PageCell = Row {$row}, column {$column}
PageAlive = alive
PageDead = dead
PageHintDraw = Click some cells, then press Next. Or use Tab and Space, then the arrows on the row of dots.
PageHintRun = To draw again, click the board or go back to generation 0.
PageHintAutoplay = Press Autoplay again to return to where it started.
PageComputed = No script runs here: the stylesheet works out {$generations ->
        [one] 1 generation
       *[other] {$generations} generations
    } of {$rule}.
PageLoops = From generation {$first} it {$period ->
        [one] stays as it is
       *[other] repeats every {$period} generations
    }.
PageEnds = This replay ends at generation {$last}.
PageLiveCells = Live cells. {$cells}
PageLiveRow = Row {$row}: {$columns}.
PageManyCells = A board of {$width} by {$height} cells.
PageModelRefused = {$cause}
PageTooLarge = The page would take {$bytes} bytes; the limit is {$most}.
PageTooManyStates = The page would have more than {$most} states, which is the limit.
PageTooMuchToCompute = The page would compute {$width} by {$height} cells up to generation {$generations}, {$cells} cells in all. The limits are {$side} a side, {$deepest} generations and {$most} cells in all.
PageEndless = A board that the stylesheet computes cannot be endless: it needs edges on every side.
PageRuleUncounted = The stylesheet only counts neighbours, but in {$rule} it matters where they are.
PagePatternOverhangs = The pattern is {$width} by {$height} cells, and does not fit a board of {$columns} by {$rows}.
PageReplayTooWide = By generation {$generation} the replay would span {$width} by {$height} cells; the limit is {$most} a side.
PageReplayTooLong = The replay would hold {$generations} generations; the limit is {$most}, unless the pattern repeats by then.

## The example games

GameRefused = {$cause}
GameRestart = Restart
GameDrawn = It is a draw.
OrderTitle = Click order
OrderNothing = Press the buttons in any order.
OrderSoFar = You pressed {$order}.
OrderTooLarge = With {$buttons} buttons the page would have {$states} states; the limit is {$most}.
TicTacToeTitle = Tic-tac-toe
TicTacToeTurn = {$mark} to move.
TicTacToeWon = {$mark} wins.
TicTacToeYourTurn = Your move. You are {$mark}.
TicTacToeComputerWon = The computer wins.
FourTitle = Connect Four
FourHint = Click a column, or use Tab and Space. Four in a line win.
FourDisc = {$player ->
        [red] red
       *[yellow] yellow
    }
FourDrop = Drop {$player ->
        [red] red
       *[yellow] yellow
    } in column {$column}
FourTurn = {$player ->
        [red] Red
       *[yellow] Yellow
    } to move.
FourWon = {$player ->
        [red] Red
       *[yellow] Yellow
    } wins.
FourInLine = in the winning line

## The console

NotTextOrBytes = A pattern must be a string, a Uint8Array or an ArrayBuffer, not {$value}.
RuleNotText = The rule must be a string such as "B3/S23", not {$value}.
RulesNotList = The rules must be an array of the texts of rule files, not {$value}.
NotACount = The number of generations must be a whole number, 0 or more, not {$value}.
SeedNotRows = The seed must be an array of rows, such as [[0, 1], [1, 0]].
SeedRowNotCells = Row {$row} of the seed is not an array.
NotAWholeNumber = {$name} must be a whole number, not {$value}.
NotOptions = The options must be an object with a world or a rule, not {$value}.
UnknownWorld = There is no world called {$name}. The worlds are {$known}.
PageBusy = The page is in the middle of drawing. Ask again once this event is over.
NotText = {$name} must be a string, not {$value}.
UnknownSymmetry = There is no symmetry called {$name}. The symmetries are {$known}.
SoupsNeedCount = Say how many soups to run, as in Life.soups({"{"} count: 1000 {"}"}).

## Puzzles: the markup

puzzles = Puzzles
task = Task
check = Check
give-hint = Hint
try-again = Try again
next-puzzle = Next puzzle
copy-answer = Copy a link to my answer
answer-link = Link to my answer
show-best = Show my best
leave-puzzle = Leave the puzzle
lesson-puzzles = Go on to the puzzles
forget-progress = Forget my progress…
key-puzzle = Enter, Q
does-puzzle = In a puzzle: check the answer; read the task
setter-panel = Make a puzzle
adapt-puzzle = Make one like this
setter-hint = Draw the board that players will start with. You can run it to test it: they get it as you last drew it. If gliders need room to fly, choose Endless under World.
puzzle-goal = Goal
goal-predict = Predict the next generation
goal-still = Make it still
goal-die = Make it die out
goal-oscillate = Make it repeat
goal-reach = Send a glider to a target
goal-stop = Stop the spaceships and survive
goal-become = Turn it into an object
goal-collide = Crash gliders to make an object
goal-live = Make it live long
puzzle-period = Generations until it repeats
puzzle-object = Object
puzzle-least = Generations that it must live
target-cells = The target:
open-cells = Cells that may be changed:
mark-target = Aim at the selection
mark-selection = Use the selection
mark-anywhere = Allow any cell
puzzle-changes = How many may be changed
puzzle-title = Title
puzzle-hint = Hint, if you like
try-puzzle = Try it
handout = To hand out

## Puzzles: the goal, the terms and the marks

Area = rows {$top} to {$bottom}, columns {$left} to {$right}
GoalPredict = Predict the next generation.
GoalStill = Make a pattern in which no cell changes.
GoalDie = Make every cell die in the end.
GoalOscillate = Make a pattern that repeats every {$period} generations.
GoalReach = Send a glider into the target.
GoalStop = Stop every spaceship. Everything else must end up as it was.
GoalBecome = Make it end as one {$name}, and nothing else.
GoalCollide = Start with only spaceships. Make them crash and leave one {$name}.
GoalLive = Make it take at least {$least ->
        [one] 1 generation
       *[other] {$least} generations
    } to settle.
TermsPredict = Blue cells are alive now. Tick every cell that will be alive next.
TermsWithin = Change {$most ->
        [one] 1 cell
       *[other] up to {$most} cells
    } in the green box: {$area}. Changed: {$changed}.
TermsAnywhere = Add or remove {$most ->
        [one] 1 cell
       *[other] up to {$most} cells
    }, anywhere. Changed: {$changed}.
TermsTarget = The target is the dashed box: {$area}.
TermsRule = The rule is {$rule}, not Conway’s.
TermsWorld = World: {$world}.
BestScore = Your best: {$score ->
        [one] 1 generation
       *[other] {$score} generations
    }.
ExerciseTitle = {$number} of {$count}: {$title}
SomePuzzle = A puzzle
SpokenTask = {$title}. {$task} {$terms}
GivenCells = Alive now: {$places}.
PuzzleKeys = Enter checks your answer, and Q reads this again.
EnterGoesOn = Enter on the board goes on to the next puzzle.
RoleGiven = alive now
RoleWrong = marked wrong
RoleChanged = changed
RoleOpen = may be changed
RoleTarget = target
ExerciseSolved = solved

## Puzzles: while one is in hand

BackAtAnswer = Back at generation 0, where you can change cells.
CellIsFixed = That cell is locked. You may change those in the green box: {$area}.
NoChangesLeft = You may change only {$most} cells. Change one back first.
ChangeMoved = Your earlier change is taken back.
NotInPuzzle = In a puzzle you can only tick and untick cells. Leave the puzzle to do that.
PredictionDoesNotRun = Here you work out the next generation yourself. Then press Check.
PuzzleGaveWay = That ended the puzzle. Undo brings back your own board.
AnswerLinkCopied = The link to your answer is copied. Whoever opens it sees if it is right.
ProgressNotKept = The browser would not save your progress, so it lasts only while this page is open.
ForgetProgress = Forget {$count ->
        [one] 1 solved puzzle
       *[other] {$count} solved puzzles
    }, with all answers and best scores?
OfferForgetProgress = Yes, forget
ProgressForgotten = Your progress is forgotten.

## Puzzles: what an answer does

Checking = Checking…
AnswerRight = Solved!
AnswerWrong = Not yet.
LinkedAnswerRight = The answer in this link is right.
LinkedAnswerWrong = The answer in this link is wrong.
ChangedTooMany = It changes {$count} cells, and may change only {$most}.
ChangedOutside = It changes cells outside {$area}.
PredictionRight = That is the next generation.
PredictionEmpty = Some cells will be alive. Tick them first.
PredictionWrong = {$count ->
        [one] 1 cell is wrong, and has
       *[other] {$count} cells are wrong, and have
    } a red corner.
CellReason = Row {$row}, column {$column}. {$why}
MoreCellsMarked = And {$count} more.
AnswerEmpty = No cell is alive.
AnswerStill = It is still: no cell ever changes.
AnswerChanges = {$count ->
        [one] 1 cell changes
       *[other] {$count} cells change
    } in the next generation. See the red corners.
AnswerRepeats = It repeats every {$period} generations.
AnswerNotBack = After {$period} generations it is not as it began.
AnswerDies = It dies out at generation {$generation}.
AnswerStays = Nothing new happens. It stays {$objects}.
AnswerSettles = At generation {$generation} it settles into {$objects}.
AnswerFires = It becomes a gun, and fires for ever.
AnswerUnsettled = It had not settled when the check stopped looking.
ShipFlies = The spaceship flies {$way ->
        [up] up
        [down] down
        [left] left
        [right] right
        [up-left] up and left
        [up-right] up and right
        [down-left] down and left
       *[down-right] down and right
    }.
GliderArrives = A glider is in the target at generation {$generation}.
NoGliderArrives = No glider flies from outside the target all the way into it.
ShipStopped = At generation {$generation} nothing flies any more, and the rest is as it was.
ShipWasChanged = The spaceship’s own cells must stay as they are.
ShipNotStopped = A spaceship gets away.
RestDoesNotSurvive = The other cells, yours too, must end up as they started.
NotOnlyShips = The board must start as two or more gliders or other spaceships, and nothing else.
NothingToStop = The board has no spaceship to stop. Draw one, away from other cells.

## Puzzles: setting one, and links that cannot be opened

ThePeriod = The period
TheLifespan = The generations to live
TheChanges = The number of changes
TheTitle = The title
TheTask = The task
TheHint = The hint
AnyCell = any
NoTargetYet = none yet
SelectCellsFirst = Select some cells first: press Select and drag over them, or press S and then Shift+arrows.
TargetNeeded = This goal needs a target. Select its cells, and press Use the selection.
TargetTooSmall = A glider needs a target of at least 3 by 3 cells.
NothingToPredict = No cell is alive in the next generation, so an empty answer would pass. Draw more cells.
TooMuchToPredict = The next generation has {$count} live cells, and an answer may have {$most}.
PuzzleSolvedAlready = The board meets this goal already, so there is nothing to solve. Draw the board that players will start with.
PuzzleNeedsPlainBoard = A puzzle cannot be on the cube, or under a rule with B0.
PuzzleTooCrowded = The board has {$count} live cells, and a puzzle may have {$most}.
PuzzleTooWide = A puzzle may be at most {$most} cells wide and high, and so may a world with edges.
PuzzleOutsideWorld = The target or the cells that may be changed are outside the world, or the board is too far from the middle.
PuzzleTextTooLong = {$what} has {$length} characters, and may have {$most}.
PuzzleRefused = This puzzle cannot be opened. {$why}
PuzzleDamaged = This link to a puzzle is cut off or damaged. Ask for it again, and copy all of it.
PuzzleTooNew = This puzzle comes from a newer Checkbox Life. Open it there.
PuzzleUnknown = No puzzle has the name in this link. It is mistyped, or comes from a newer Checkbox Life.
PuzzleLinkTooLong = This link is too long for a puzzle, whose code has at most {$most} characters.
AnswerDoesNotFit = The answer in this link does not fit its puzzle: it is too large, or outside the world.

## Our own puzzles

title-row = Three in a row
task-row = What will these three cells be one generation from now?
hint-row = Count each cell’s live neighbours, diagonal ones too. A live cell needs two or three, and an empty one is born with exactly three.
title-corner = A corner
task-corner = Three cells again, but bent. Which cells will be alive next?
hint-corner = Nothing dies here, so tick the survivors too. One empty cell touches all three.
title-snuff = Lights out
task-snuff = This blinker would blink for ever. Make it die out. Next and Autoplay show what your answer does.
hint-snuff = You may take a cell away. Can two cells keep each other alive?
title-hive = Mend the beehive
task-hive = A still life never changes. Turn this into one.
hint-hive = The two cells on the right have one neighbour each. One new cell can touch both.
title-crowd = A crowd
task-crowd = Five cells in a cross. Which cells will be alive next?
hint-crowd = The middle has four neighbours, which is too many. Then look at the four corners.
title-stray = One too many
task-stray = One cell spoils this still life. Find it.
hint-stray = Look for the live cell with the most neighbours.
title-toad = The toad
task-toad = An oscillator comes back to how it began. Complete this one, so that it does every 2 generations.
hint-toad = A toad looks the same upside down.
title-boat = Sink the boat
task-boat = This boat is a still life. Make it die out.
hint-boat = Take one cell away. Only two of the five will do, and they are mirror images.
title-step = A glider’s step
task-step = This is a glider. Which cells will be alive next?
hint-step = Two cells die and two are born, so there will be five again.
title-beacon = The beacon
task-beacon = Build something beside the block, so that together they repeat every 2 generations.
hint-beacon = Two blocks that touch at a corner crowd each other there.
title-launch = Lift-off
task-launch = One cell is missing from this glider. Send it into the target.
hint-launch = This glider has a row of three along its bottom.
title-block = The stubborn block
task-block = Take a cell from a block and it grows back. Make this one die out anyway.
hint-block = Overcrowding kills too.
title-crash = Crash
task-crash = A glider is coming. Put something in its way, so that nothing at all is left.
hint-crash = It has to last until the glider arrives. Try a block on the diagonal.
title-aim = Take aim
task-aim = Build a glider that flies up and right, into the target.
hint-aim = Turn the usual glider upside down: three in a row, one under their right end, and one two rows under their middle.
title-four = Four cells
task-four = Find a start of four cells that takes at least 9 generations to settle.
hint-four = Try the shapes of letters.
title-pulsar = The pulsar
task-pulsar = Two cells have fallen out of this pulsar. Mend it, so that it repeats every 3 generations.
hint-pulsar = Its four quarters are mirror images, and every line is three cells long.
title-eater = The eater
task-eater = Complete the eater, so that it stops the glider and comes out unharmed.
hint-eater = It must be a still life of seven cells, like a fishhook. Close the gap between its two parts.
title-pond = Dig a pond
task-pond = Build a second glider that hits the first, so that they leave one pond: a ring of eight cells.
hint-pond = Yours must fly down and left. Try this one in different places: two cells with a gap, then two side by side on the left, then one in the middle.
title-spark = Strike a spark
task-spark = Crash a second glider into the first, so that they leave one blinker.
hint-spark = Try one that flies down and left and has three cells down its left side. Then move it a cell at a time.
title-five = Methuselah
task-five = Find five cells that keep changing for as long as you can. 100 generations will do, and the best last over 1,000.
hint-five = Five cells can be joined edge to edge in twelve ways. One of those, in a square of 3 by 3, is famous.
