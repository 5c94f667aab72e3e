### English. Keys in CamelCase are message variants in the code; the others label the markup.

## Labels in the markup

title = Checkbox Life
board = Board
next = Next
autoplay = Autoplay
generation = Generation
population = Population
hint = Click some cells, or use the arrows and Space. Then press Next.
back = Back
undo = Undo
clear = Clear
random = Random
speed = Speed
progress = Progress of the jump
cancel = Cancel
world-panel = World and view
zoom-in = Zoom in
zoom-out = Zoom out
fit = Fit
pan-left = Pan left
pan-up = Pan up
pan-down = Pan down
pan-right = Pan right
width = Width
height = Height
world = World
world-bounded = Dead edges
world-torus = Torus
density = Random density, %
time-panel = Time
reset = Reset to my drawing
redo = Redo
go-to = Go to generation
go = Go
pause-when-settled = Pause when settled
keep-panel = Save and share
save-name = Name for this board
save = Save
saves = Saved boards
open-save = Open
delete-save = Delete
copy-link = Copy link
share = Share…
link = This board’s link or code
paste = Paste a link or code
open-text = Open
help-panel = Help
rules = The rules
rule-lonely = A live cell with fewer than two live neighbours dies.
rule-survives = A live cell with two or three lives on.
rule-crowded = A live cell with more than three dies.
rule-born = A dead cell with exactly three comes alive.
pointing = Mouse and touch
pointing-help = Drag to draw, or start on a live cell to erase. The wheel pans a large world, and zooms with Ctrl. Two fingers pan and zoom.
keys = Keys on the board
key-arrows = Arrows
does-move = Move the cursor
key-space = Space
does-toggle = Toggle the cell
key-paint = Shift+arrows
does-paint = Paint
key-ends = Home, End
does-ends = Ends of the row; with Ctrl, of the board
key-page = Page Up, Page Down
does-page = Ten rows up or down
does-step = Next, Back, Autoplay
does-zoom = Zoom in, zoom out, Fit
key-pan = Ctrl+arrows
does-pan = Pan
key-enter = Enter
does-enter = From the overview to checkboxes
key-undo = Ctrl+Z, Ctrl+Y
does-undo = Undo and Redo, anywhere on the page

## The model refuses

SeedEmpty = The seed is empty: it needs a row 1 with at least one cell.
SeedRowEmpty = Row {$row} of the seed is empty.
SeedRagged = Row {$row} of the seed has {$found ->
        [one] 1 cell
       *[other] {$found} cells
    }, but row 1 has {$expected}.
SeedValue = Row {$row} of the seed has {$value} in column {$column}; a cell is 0, 1, true or false.
WorldSize = A world’s width and height must each be from 1 to {$most}.
OutsideWorld = There is no cell at x = {$x}, y = {$y} in this world.
TooManyToList = The board has {$cells} cells, too many to list one by one; the limit is {$most}.
PatternTooLarge = The pattern would expand past the memory limit of {$mebibytes} MiB.
EdgeOfCoordinates = The pattern would pass the edge of the coordinates, 2^62 cells from the origin.
LastGeneration = A generation number can have at most {$digits} digits.
CodeDamaged = This link or code is cut off or damaged. Ask for it again, and copy all of it.
CodeTooNew = This link or code comes from a newer Checkbox Life (format {$version}). Open it there.
Refused = {$cause}

## The board

RowName = Row {$row}
ColumnName = column {$column}
Alive = alive
Dead = dead
Overview = Overview of {$width} by {$height} cells. The cursor is at row {$row}, column {$column}. Press Enter for checkboxes there.

## Fields and the world

OutOfRange = {$what} must be a whole number from {$least} to {$most}.
TheWidth = The width
TheHeight = The height
TheSpeed = The speed
TheDensity = The density
NotAGeneration = The generation must be a whole number from 0 up to {$digits} digits long, such as 500, 1,000,000, 1e9 or 2^40.
CellsCutOff = {$count ->
        [one] 1 live cell was cut off. Undo brings it back.
       *[other] {$count} live cells were cut off. Undo brings them back.
    }
EdgesMatter = From generation {$generation}, the dead edges make this differ from Life on an endless plane.
OfferLargerWorld = Use a larger world
WorldEnlarged = The world is now {$width} by {$height}, back at generation {$generation}, before the edge was in the way.

## Time

SpeedSlowest = 1 every 2 seconds
SpeedPerSecond = {$count} a second
HistoryStarts = The recorded past starts at generation {$generation}.
NothingToUndo = There is nothing to undo.
NothingToRedo = There is nothing to redo.
ChartCaption = Population from generation {$first} to {$last}; the top is {$peak}.

## Verdicts

VerdictEmpty = The board is empty.
VerdictDiedOut = Empty: died out {$known ->
        [exactly] at
       *[roughly] by
    } generation {$generation}.
VerdictStill = Still {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
VerdictRepeats = Repeating every {$period} generations, {$known ->
        [exactly] since
       *[roughly] by
    } generation {$generation}.
TooLargeForVerdict = This pattern is too large to search for repeats.

## Keeping

StorageBlocked = This browser blocks storage, so the board cannot be saved. Copy a link to keep it.
StorageFull = The browser’s storage is too full to save this board. Delete a save, or copy a link to keep it.
StoredDamaged = What the browser stored is damaged. It has been left as it is.
StoredTooNew = What the browser stored comes from a newer version of Checkbox Life. It has been left as it is.
NotSaving = Nothing is saved over it. Named saves still work.
OfferSetAside = Set it aside and save again
NameUntitled = My board
NameBeforeLink = My board before a link
NameFromOtherTab = From another tab
Saved = Saved as “{$name}”.
Deleted = Deleted “{$name}”.
OfferUndelete = Put it back
SaveMissing = There is no save called “{$name}” any more.
SaveUnreadable = “{$name}” cannot be opened. {$cause}
OpenSave = Open {$name}
DeleteSave = Delete {$name}

## Sharing

OwnBoardKept = Your own board is saved as “{$name}”.
OwnBoardNotKept = Your own board could not be saved under a name. Undo brings it back.
TooLargeForLink = This board is too large for a link: it would take {$length} characters, and the limit is {$most}.
LinkCopied = Link copied.
CodeCopied = Code copied, since a link would only name a file on this computer. Paste it into any copy of Checkbox Life.
CopyLinkByHand = The clipboard refused. Copy the link from its box instead.
CopyCodeByHand = The clipboard refused. Copy the code from its box instead; a link would only name a file on this computer.

## The console

SeedNotRows = The seed must be an array of rows, such as [[0, 1], [1, 0]].
SeedRowNotCells = Row {$row} of the seed is not an array.
NotAWholeNumber = {$name} must be a whole number, not {$value}.
NotOptions = The options must be an object with a world or a rule, not {$value}.
UnknownWorld = There is no world called {$name}. The worlds are {$known}.
PageBusy = The page is in the middle of drawing. Ask again once this event is over.
