### English. Keys in CamelCase are message variants in the code; the others label the markup.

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

## The board

RowName = Row {$row}
ColumnName = column {$column}
Alive = alive
Dead = dead

## The console

SeedNotRows = The seed must be an array of rows, such as [[0, 1], [1, 0]].
SeedRowNotCells = Row {$row} of the seed is not an array.
NotAWholeNumber = {$name} must be a whole number, not {$value}.
NotOptions = The options must be an object with a world or a rule, not {$value}.
UnknownWorld = There is no world called {$name}. The worlds are {$known}.
PageBusy = The page is in the middle of drawing. Ask again once this event is over.
