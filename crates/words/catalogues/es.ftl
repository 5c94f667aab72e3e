### Spanish, model-translated from en.ftl. Keys in CamelCase are message variants in the code; the others label the markup.

## Labels in the markup

title = Checkbox Life
how-to-enter = Para jugar, pulsa Tab hasta llegar al tablero. Allí, las flechas mueven el cursor, Espacio cambia una célula, N avanza una generación y D describe el tablero. En Aprender están todas las teclas.
board = Tablero
next = Avanzar
autoplay = Auto
generation = Generación
population = Población
back = Atrás
undo = Deshacer
clear = Vaciar
random = Al azar
speed = Velocidad
patterns-panel = Patrones
about = Acerca de este patrón
search = Buscar
stamp-entry = Estampar
open = Abrir un archivo…
drop-hint = También puedes soltar un archivo o pegar un patrón en cualquier parte de la página.
choice = Elige el patrón que quieres abrir
paste = Pega un patrón, un enlace o un código
word-title = Empieza con tu nombre
word = Escribe tu nombre
tracing-size = Tamaño
tracing-threshold = Umbral
tracing-invert = Cambiar vivas por muertas
open-tracing = Abrir y jugar
stamp-tracing = Estamparlo
play-word = ¡Vamos!
pick-picture = Imagen…
open-choice = Abrir este
open-text = Abrir
select = Elegir
explain-panel = Explicar
why = ¿Por qué?
preview = Mostrar quién va a nacer ○ y quién va a morir ×
counts = Mostrar cuántas vecinas tiene cada célula
census = Qué hay aquí
describe = Describir el tablero
sweep = Escuchar el tablero
sound = Sonido del cursor
calm = Calma: cinco imágenes por segundo como máximo
verbosity = Anunciar al lector de pantalla
verbosity-full = Cada paso en detalle
verbosity-brief = Cada paso en pocas palabras
verbosity-quiet = Solo resultados y avisos
world-panel = Mundo
zoom-in = Acercar
zoom-out = Alejar
fit = Ver todo
pan-left = Desplazar a la izquierda
pan-up = Desplazar hacia arriba
pan-down = Desplazar hacia abajo
pan-right = Desplazar a la derecha
palette = Qué dibujar
keep-history = History: conservar rastros y dibujar marcas y muros
follow = Seguir el patrón
width = Ancho
height = Alto
world = Tipo de mundo
world-bounded = Con paredes
world-torus = Da la vuelta (toro)
world-infinite = Sin fin
world-klein = Un giro (botella de Klein)
world-cross = Dos giros (plano proyectivo)
world-sphere = Esfera
world-cube = Cubo
density = Cuánto llenar, en %
rule-menu = Reglas conocidas
other-rule = Otra regla
rule = Regla
turn = Voltear
turn-left = Voltear el cubo a la izquierda
turn-up = Voltear el cubo hacia arriba
turn-down = Voltear el cubo hacia abajo
turn-right = Voltear el cubo a la derecha
twist = Torcer
twist-left = Torcer la capa a la izquierda
twist-up = Torcer la capa hacia arriba
twist-down = Torcer la capa hacia abajo
twist-right = Torcer la capa a la derecha
unfold = Desplegar
spin = Dar vueltas
reset = Reiniciar
redo = Rehacer
go-to = Ir a la generación
pause-when-settled = Parar cuando se calme
engine = Motor
engine-auto = Automático
engine-dense = Una sola cuadrícula
engine-tiles = Baldosas
engine-hashlife = HashLife
memory = Límite de memoria, en MB
keep-panel = Compartir
save-name = Nombre de este tablero
save = Guardar
boards-panel = Tableros
find-board = Buscar un tablero
saved-boards = Guardados
recent-boards = Recientes
is-open = Abierto
is-unstored = Sin guardar
new-tab = Otra pestaña
keep-name = Usar este nombre
keep-old-name = Dejar el de antes
rename = Renombrar
new-name = Nombre nuevo
delete-board = Borrar
boards-hint = Cada tablero que cambias se queda en «Recientes». «Guardar» hace una copia que nunca cambia. El navegador puede borrarlos, así que descarga los que no quieras perder.
download-boards = Descargar todos
restore-boards = Cargar de un archivo…
copy-link = Copiar enlace
share = Enviar…
link = Enlace o código de este tablero
format = Archivo de patrón
format-rle = RLE
format-cells = Plaintext
format-life106 = Life 1.06
format-mc = Macrocell
download = Descargar
copy-pattern = Copiar como texto
copy-post = Copiar para un foro
labels = Etiquetas
image-size = Tamaño de la imagen
image-small = Pequeña, hasta 400 píxeles
image-medium = Mediana, hasta 800 píxeles
image-large = Lo más grande posible
image-grid = Con cuadrícula
image-view = Solo lo que se ve
svg = Imagen SVG
png = Imagen PNG
replay = Repetición como página web
link-options = Opciones para enlaces y páginas web
link-plays = Empezar al abrirlo, a esta velocidad
link-loop = Volver a empezar tras estas generaciones
embed-form = Ponlo en tu página web como
embed-element = Un elemento
embed-iframe = Un iframe
preview-embed = Vista previa
copy-embed = Copiar código para insertar
embed-code = Código para insertar
frames = Imágenes
gif = GIF animado
gif-hint = Sin número, un patrón que se repite da vueltas sin fin, y un cañón también. Lo demás avanza 100 generaciones. Si hay células seleccionadas, las imágenes solo muestran esas.
full-app = Abrir en Checkbox Life
embed-keys = Las flechas mueven, N es la siguiente generación y D describe el tablero.
embed-crashed = El juego ha fallado. Recarga la página.
help-panel = Aprender
UnknownTheme = No hay ningún tema llamado {$name}. Los temas son {$known}.
theme = Colores
theme-day = Día
theme-night = Noche
theme-fire = Fuego
theme-neon = Neón
theme-candy = Dulce
theme-light = Negro en blanco
theme-dark = Blanco en negro
grid-lines = Cuadrícula
language = Idioma
rules = Las reglas de Conway
rule-lonely = Una célula viva con menos de dos vecinas vivas muere.
rule-survives = Una célula viva con dos o tres sigue viva.
rule-crowded = Una célula viva con más de tres muere.
rule-born = Una célula muerta con exactamente tres cobra vida.
start-lesson = Aprender las reglas en el tablero
pointing = Ratón y pantalla táctil
pointing-help = Pellizca o usa la rueda para acercar y alejar. Para desplazarte, arrastra con dos dedos, o con el botón derecho o el del medio
keys = Teclas en el tablero
key-arrows = Flechas
does-move = Mover el cursor
key-space = Espacio
does-toggle = Cambiar la célula
key-paint = Mayús+flechas
does-paint = Pintar
key-ends = Inicio, Fin
does-ends = Ir al principio o al final de la fila; con Ctrl, del tablero
key-page = Re Pág, Av Pág
does-page = Subir o bajar diez filas
does-step = Avanzar, Atrás, Auto
does-zoom = Acercar, Alejar, Ver todo
key-pan = Ctrl+flechas
does-pan = Desplazar la vista o voltear el cubo
key-twist = Ctrl+Mayús+flechas
does-twist = Torcer la capa del cubo donde está el cursor
key-enter = Intro
does-enter = Acercarse hasta ver las casillas
does-describe = Describir el tablero; decir por qué vive o muere la célula
does-read = Leer la fila, la columna, las vecinas
does-jump = Ir a la siguiente célula viva, al siguiente objeto; con Mayús, hacia atrás
does-sweep = Escuchar el tablero
does-select = Empezar a elegir células; luego usa Mayús+flechas
key-clipboard = Ctrl+A, C, X, V
does-clipboard = Elegir todo, copiar, cortar, pegar
does-turn = Mover, Girar, Espejo, Boca abajo
key-place = Intro, Esc
does-place = Colocar un sello, o dejarlo
key-undo = Ctrl+Z, Ctrl+Mayús+Z
does-undo = Deshacer y Rehacer, en cualquier parte de la página
continue-lesson = Continuar
end-lesson = Salir de la lección
copy = Copiar
cut = Cortar
paste-cells = Pegar
move = Mover
place = Colocar
rotate = Girar
flip-across = Espejo
flip-down = Boca abajo
done = Listo
cancel = Cancelar
cancel-stamp = Dejar
crashed = El juego ha fallado. Recarga para recuperar tu último tablero guardado.
reload = Recargar
progress = Progreso
slower = Más despacio
faster = Más rápido
full-screen = Pantalla completa
tools = Herramientas
tool-draw = Dibujar
tool-look = Desplazar
dismiss = Ocultar
close = Cerrar
panels = Paneles
settings-panel = Ajustes
view-panel = Vista
more = Más
advanced = Avanzado
welcome = Cada casilla es una célula
welcome-rule = Una célula marcada sigue viva con dos o tres vecinas vivas. Una vacía nace con tres.
welcome-starters = Con eso basta para hacer todo esto:
starters = Juega ya
starter-gun = Cañón
starter-pulsar = Púlsar
starter-glider = Planeador
starter-acorn = Bellota
starter-spaceship = Nave espacial
starter-soup = Sopa al azar
all-patterns = Todos los patrones
first-lesson = Apréndelo en cinco minutos
shelf = Tipo de patrón
all-shelves = Todos
go-to-paste = Pegar texto…
search-wiki = Buscar en LifeWiki, en otra pestaña
trails = Estelas: las células muertas se borran poco a poco
draw-help = Arrastra para dibujar, o empieza en una célula viva para borrar
look-help = Arrastra para moverte. Haz clic en una célula para saber por qué vive o muere. Con doble clic eliges un objeto
select-help = Arrastra sobre unas células para copiarlas, moverlas, girarlas, empujarlas o adelantarlas
any-tool = Con cualquiera
pan = Mover la vista
no-script = Jugar sin JavaScript
profile = Ficha
rotor = Mostrar en rojo las células de un oscilador que parpadean (rotor), y en azul las fijas (estátor)
fate = Destino: mostrar en naranja cómo acabará el tablero
flip-fate = Destino
advance = Adelantar
nudge = Empujar
nudge-left = Empujar a la izquierda
nudge-up = Empujar hacia arriba
nudge-down = Empujar hacia abajo
nudge-right = Empujar a la derecha
search-panel = Buscar
earlier = Antes
earlier-hint = Busca células que se conviertan en la selección o, si no hay, en el tablero.
earlier-generations = Generaciones atrás
few-cells = Con pocas células
find-earlier = Retroceder
complete = Completar
complete-hint = Rellena las células indecisas o, si no hay, la selección. Las vivas se quedan.
mark-undecided = Marcar como indecisas
unmark-all = Desmarcar todas
wanted = Qué crear
wanted-still = Una vida estática
wanted-oscillator = Un oscilador
wanted-spaceship = Una nave
ship-right = Células que avanza a la derecha
ship-down = Células que baja
find-complete = Rellenar
find-smaller = Menor
find-another = Otra
key-search = Mayús+B, Mayús+S, ?
does-search = Buscar una generación anterior; hacer que no cambie; marcar como indecisas
soups = Sopas
soup-size = Ancho y alto
symmetry = Espejo o giro
symmetry-c1 = Ninguno (C1)
symmetry-c2 = Media vuelta (C2)
symmetry-c4 = Cuarto de vuelta (C4)
symmetry-d2 = Un espejo (D2)
symmetry-d2-x = Espejo inclinado (D2_x)
symmetry-d4 = Dos espejos (D4)
symmetry-d4-x = Dos inclinados (D4_x)
symmetry-d8 = Cuatro espejos (D8)
seed = Semilla: una palabra
make-soup = Crear una sopa al azar
soup-hint = Una sopa es un montón de células al azar. «Al azar» llena la selección, si la hay. Sin tamaño llena lo que se ve. La misma semilla da siempre la misma sopa.
soup-search = Búsqueda de sopas
search-hint = Prueba muchas sopas, con tu regla, tu simetría y tu semilla, y cuenta lo que dejan. Son las sopas de Catagolue, el censo mundial. No se envía nada.
rarest = Lo más raro
longest = Las sopas que más duraron
soup-count = Parar tras tantas sopas
restart-search = Empezar de nuevo
open-soup-id = Abrir la semilla como id de Catagolue
download-tally = Descargar el recuento
find-action = Al elegir un hallazgo
find-opens = Abrirlo
find-stamps = Usarlo como sello
find-opens-soup = Abrir su sopa
found-spaceships = Naves y locomotoras
found-oscillators = Osciladores
found-still-lifes = Vidas estáticas
does-pick = Elegir el objeto del cursor; adelantar solo la selección
does-nudge = Empujar la selección a la izquierda, arriba, abajo, a la derecha; también Ctrl+Mayús+flechas
does-choose-state = Si hay más de dos estados: dibujar con el siguiente (con Mayús, el anterior); dibujar con el del cursor
does-stamp-mode = Cambiar el sello entre Añadir, Invertir y Sustituir
does-study = Leer la ficha; activar o desactivar Destino
find-place = Buscar sitio
places = Buscar un sitio
places-hint = Acerca un sello a algo y pulsa Buscar sitio (Z). Prueba cada sitio, giro y fase de alrededor, y marca los que sirven.
place-outcome = Marcar los sitios donde
lanes = Carriles: mostrar adónde van las naves
wind-back = Hacer retroceder la nave elegida
key-wind-back = Mayús+A
does-find-place = Buscar sitios para un sello, y luego ir al siguiente; con Mayús, al anterior
input-a = Entrada A
input-b = Entrada B

## The model refuses

SeedEmpty = La semilla está vacía: necesita una fila 1 con al menos una célula.
SeedRowEmpty = La fila {$row} de la semilla está vacía.
SeedRagged = La fila {$row} de la semilla tiene {$found ->
        [one] 1 célula
       *[other] {$found} células
    }, pero la fila 1 tiene {$expected}.
SeedValue = La fila {$row} de la semilla tiene {$value} en la columna {$column}; una célula es 0, 1, true o false.
WorldSize = El ancho y el alto de un mundo deben estar entre 1 y {$most}.
OutsideWorld = En este mundo no hay ninguna célula en x = {$x}, y = {$y}.
TooManyToList = El tablero tiene {$cells ->
        [one] 1 célula
       *[other] {$cells} células
    }, demasiadas para hacer una lista; el límite es {$most}.
TooManyForCensus = El tablero tiene {$cells ->
        [one] 1 célula viva
       *[other] {$cells} células vivas
    }, demasiadas para contar sus objetos; el límite es {$most}.
PatternTooLarge = Al abrirlo, el patrón pasaría del límite de memoria de {$mebibytes} MB.
EdgeOfCoordinates = El patrón se iría demasiado lejos: el límite está a 2^62 células del centro.
LastGeneration = Un número de generación puede tener como máximo {$digits ->
        [one] 1 cifra
       *[other] {$digits} cifras
    }.
MemoryCap = Para seguir, el patrón necesita más memoria que el límite de {$mebibytes} MB.
RuleEmpty = La regla está vacía. La de Conway es B3/S23.
RuleUnreadable = «{$rule}» no es una regla. Escribe cuántas vecinas hacen falta para nacer y para sobrevivir, como en B3/S23.
RuleCount = La regla cuenta {$count ->
        [one] 1 vecina viva
       *[other] {$count} vecinas vivas
    }, pero una célula solo tiene {$most}.
RuleLetter = La regla tiene «{$letter}» después de {$count}, y eso no indica ninguna disposición de ese número de vecinas.
RuleLettersNeedEight = Las letras tras una cifra solo sirven con las ocho vecinas, no en una regla que termina en V o H.
RuleMap = Una regla MAP necesita 86, 22 o 6 caracteres tras la palabra MAP; cada uno debe ser una letra, una cifra, + o /.
RuleStates = Una regla debe tener entre 2 y 256 estados.
RuleLarger = Larger than Life se escribe como R5,C0,M1,S34..58,B34..45,NM, y aquí solo funcionan las vecindades NM, NN y NC. «{$rule}» es otra cosa.
RuleRange = El alcance de una regla debe estar entre 1 y {$most}.
RuleLargerWorld = Larger than Life solo funciona en un mundo con paredes, sin fin, o que da la vuelta sin desplazarse.
RuleWolfram = «{$rule}» no funciona: una regla unidimensional necesita un número par de hasta 254.
RuleB0 = Una regla de este tipo no puede tener B0, con el que el espacio vacío cobra vida.
RuleMissing = Aquí no se conoce la regla «{$name}». Hace falta su archivo, {$name}.rule.
RuleVonNeumann = «{$rule}» es una de las tres reglas de von Neumann de Golly, que no se admiten.
RuleNotBinary = Esto necesita una regla de dos estados con las vecinas más cercanas, y «{$rule}» no lo es.
SphereNotSquare = El ancho y el alto de una esfera deben ser iguales.
CubeSize = Un cubo de lado n tiene 6n filas de n células, y n debe estar entre 2 y {$most}.
CubeOverflows = El comentario dice que es un cubo de lado {$side}, pero las células no caben en sus caras.
CubeRuleB0 = Una regla B0 no funciona en un cubo: las células de las esquinas solo tienen siete vecinas, así que el fondo no se mantendría uniforme.
CubeRuleNeighbourhood = Una regla V o H no funciona en un cubo, donde todas las células que se tocan son vecinas.
CubeRuleArrangement = Una regla Hensel o MAP, o una tabla, no funciona en un cubo: necesita vecinas en direcciones fijas, y un cubo no tiene esas direcciones.
GridUnreadable = «{$suffix}» no describe un mundo. Algunos ejemplos son P30,20, T30,20, T30+5,20, K30*,20, C30,20 y S30.
RuleFile = {$cause}
RuleFileName = Un archivo de regla empieza por @RULE y un nombre hecho de letras, cifras, - y _.
NoTransitions = El archivo de la regla «{$name}» no tiene @TABLE ni @TREE, así que no dice qué hacen las células.
SettingMissing = Antes hay que definir «{$setting}».
SettingWrong = «{$setting}» no puede ser «{$value}» aquí.
StateUnknown = «{$text}» no es un estado de 0 a {$most} ni una variable definida más arriba.
EntryCount = El número de entradas es {$found}, pero debe ser {$expected}.
OutputUnbound = El nuevo estado «{$text}» debe ser un solo estado o una variable usada antes en la línea.
TreeNodeWrong = «{$text}» no es una profundidad de este árbol ni un nodo anterior del nivel inferior.
TreeIncomplete = El árbol debe tener tantos nodos como indica «num_nodes» y terminar en su raíz.
ColourUnreadable = Un color es un estado seguido de su rojo, verde y azul, cada uno de 0 a 255.
SpaceComesAlive = Con «{$name}» todo el espacio vacío cobra vida, y aquí una tabla de reglas no puede hacer eso.
TableTooLarge = La tabla de reglas crecería más allá del límite de {$most} entradas.
SearchRefused = {$cause}
SearchNeedsTwoStates = Una búsqueda necesita células que solo estén vivas o muertas, pero «{$rule}» tiene más estados.
SearchTooLarge = Esta búsqueda es demasiado grande: el límite es de {$most} células, contadas en cada generación. Elige un área menor o menos generaciones.
SearchGenerations = Una búsqueda puede retroceder de 1 a {$most} generaciones a la vez.
SearchPeriod = El periodo debe ser de 1 a {$most}.
FasterThanLight = Eso es más rápido que la luz. En este periodo, el mayor desplazamiento es {$most}.
SymmetryCannotMove = Una nave que se mueve así no puede tener la simetría {$symmetry}.
NothingToDecide = No hay células que la búsqueda pueda decidir.
SearchGaveUp = La búsqueda se rindió. Puede que aun así haya una respuesta.
AnswerFailedCheck = La búsqueda encontró una respuesta que no superó la comprobación. Por favor, avísanos.
AtLine = Línea {$line}: {$cause}
TextTooLong = El texto pasa del límite de {$mebibytes} MB.
TooLargeToWrite = Con {$population} células vivas en {$width} por {$height}, este archivo sería demasiado grande para volver a abrirlo. El límite es {$mebibytes} MB de texto. Macrocell es el formato que menos ocupa.
GzipDamaged = Este archivo gzip está incompleto o dañado.
BinaryFile = Esto no es un patrón: no es texto, o no se guardó como UTF-8.
OnlyPicture = Esto es una imagen sin ningún patrón guardado dentro.
PictureDamaged = El patrón de esta imagen está incompleto o dañado.
ZipDamaged = Este archivo zip está dañado, protegido o comprimido de forma poco habitual. Descomprímelo primero.
ZipEmpty = Este archivo zip no contiene ningún archivo de patrón.
ZipChoice = Elige uno de los patrones de este archivo zip: {$names}.
InFile = En «{$name}»: {$cause}
OnlyRule = Esto es la regla «{$name}», sin ningún patrón.
GollyScript = Esto es un script de Golly, que no puede ejecutarse aquí. Ejecútalo en Golly y guarda el resultado.
MCellGame = El juego «{$game}» de MCell no se admite; solo Life, Generations y Larger than Life.
StatesLost = Este formato solo tiene células vivas y muertas. Usa RLE o macrocell para conservar los estados.
NoPattern = Aquí no hay ningún patrón: el texto está vacío o solo tiene comentarios.
NotAPattern = «{$text}» no es un patrón. Dibuja uno con filas de . y O, o cópialo de un archivo de patrón.
CutOff = El patrón está incompleto.
UnexpectedCharacter = Aquí «{$character}» no representa una célula.
HeaderUnreadable = La cabecera necesita un ancho y un alto, como en «x = 3, y = 3».
PlaceUnreadable = «{$text}» no indica una x y una y como dos números enteros de 64 bits como máximo.
GenerationUnreadable = «{$text}» no es un número de generación de {$most ->
        [one] 1 cifra
       *[other] {$most} cifras
    } como máximo.
TooManyStates = Una célula tiene el estado {$state}, pero la regla solo tiene {$states} estados.
SpacesForCells = Los espacios pueden ser células muertas o solo huecos entre las células. Escribe las células muertas con puntos.
GridValue = Una célula de una cuadrícula es 0 o 1, no «{$value}».
GridRagged = Esta fila tiene una longitud de {$found}, pero una anterior la tiene de {$expected}.
TwoLiveMarks = Las células vivas pueden ser «{$first}» o «{$second}». Usa un solo signo para ellas y puntos para las demás.
ZerosForCells = «0» puede ser una célula muerta o una viva. Escribe las células vivas con O.
SizeOrCell = «{$text}» puede ser el tamaño del tablero o una célula viva. Bórralo si es el tamaño, o pon encima la línea «x y».
SizeWrong = «{$text}» parece un tamaño o un recuento, pero no coincide con las filas que siguen.
GridOrCoordinates = Pueden ser coordenadas o filas de 0 y 1. Pon la línea «x y» encima de las coordenadas, o quita los espacios de las filas.
ColumnsUnknown = Las columnas se llaman «{$names}». Si son coordenadas, llámalas x e y.
TwoLists = El patrón puede ser «{$first}» o «{$second}». Deja solo uno.
Transposed = El código intercambia filas y columnas con «{$code}». Escribe las filas tal como deben quedar.
NodeUnreadable = Un nodo de Macrocell consta de cinco números enteros: su nivel y sus cuatro cuadrantes.
NodeMisplaced = El cuadrante {$number} no es un nodo anterior del nivel inferior.
LeafTooLarge = Una hoja de Macrocell tiene como máximo 8 filas de 8 células.
ApgcodePopulation = Este apgcode tiene una población de {$found}, pero su prefijo dice {$expected}.
CodeDamaged = Este enlace o código está incompleto o dañado. Pídelo de nuevo y cópialo entero.
CodeTooNew = Este enlace o código viene de una versión más reciente de Checkbox Life (formato {$version}). Ábrelo en ella.
GifFrames = Los fotogramas de un GIF deben ser un número entero de 1 a {$most}.
TooLargeForGif = Este GIF sería demasiado grande. Con {$population} células vivas, pon los fotogramas en {$frames} como máximo.
FarTooLargeForGif = Un GIF puede partir de {$most} células vivas como máximo.
EndsShort = Puede que el patrón esté incompleto: le falta el «!» final.
NodesUnused = Puede que el patrón esté incompleto: el archivo tiene partes que su última línea no usa.
MorePatterns = El texto contiene más de un patrón y solo se ha leído el primero.
CellsOutside = {$count ->
        [one] 1 célula viva está fuera del mundo del patrón y se ha quitado.
       *[other] {$count} células vivas están fuera del mundo del patrón y se han quitado.
    }
MayBeCoordinates = Se ha leído como una cuadrícula de dos células de ancho. Si es una lista de coordenadas, pon encima la línea «x y».
ColumnIgnored = Cada fila se ha leído como una célula viva, diga lo que diga la columna {$column}.
CommandsIgnored = Puede que no haga lo mismo que en LifeViewer, porque aquí no funciona: {$commands}.
Refused = {$cause}
Warned = {$cause}

## The board

RowName = Fila {$row}
ColumnName = columna {$column}
Alive = viva
Dead = muerta
Dying = muriendo
DyingStage = muriendo, {$stage} de {$stages}
SuperState = {$life}, estado {$state}
StateNumber = estado {$state}
HistoryState = {$state ->
        [2] rastro
        [3] viva marcada
        [4] muerta marcada
        [5] viva desde el inicio
       *[6] muro
    }
WireWorldState = {$state ->
        [0] vacía
        [1] cabeza de electrón
        [2] cola de electrón
       *[3] cable
    }
AntState = {$state ->
        [0] vacía
        [1] pintada
        [2] hormiga hacia el norte
        [3] hormiga hacia el este
        [4] hormiga hacia el sur
        [5] hormiga hacia el oeste
        [6] hormiga sobre pintura, hacia el norte
        [7] hormiga sobre pintura, hacia el este
        [8] hormiga sobre pintura, hacia el sur
       *[9] hormiga sobre pintura, hacia el oeste
    }
BrushNow = Dibujas: {$state}.
MarksDropped = Se han quitado las marcas. Pulsa Deshacer para recuperarlas.
StampLosesStates = Pierde las marcas o los estados que esta regla no tiene.
TableLeftOut = Listo, pero este tipo de archivo solo lleva el nombre de la regla. Guarda {$name}.rule a su lado, o usa RLE, que lleva las dos cosas.
StatesDropped = Esta regla tiene otros estados, así que algunas células han cambiado. Pulsa Deshacer para recuperarlas.
Overview = Vista general de {$width} por {$height} células; el mundo tiene {$population ->
        [one] 1 viva
       *[other] {$population} vivas
    }. El cursor está en la fila {$row}, columna {$column}. Pulsa Intro para ver allí las casillas, o D para una descripción.

## Fields and the world

OutOfRange = {$what} debe ser un número entero entre {$least} y {$most}.
TheWidth = El ancho
TheHeight = El alto
TheSpeed = La velocidad
TheDensity = «Cuánto llenar»
NotAGeneration = La generación debe ser un número entero, 0 o mayor, de hasta {$digits ->
        [one] 1 cifra
       *[other] {$digits} cifras
    }, como 500, 1.000.000, 1e9 o 2^40.
CellsCutOff = {$count ->
        [one] 1 célula viva ha quedado fuera. Pulsa Deshacer para recuperarla.
       *[other] {$count} células vivas han quedado fuera. Pulsa Deshacer para recuperarlas.
    }
StampCutOff = {$count ->
        [one] 1 célula del sello no cupo.
       *[other] {$count} células del sello no cupieron.
    }
HitWall = Chocó con una pared.
NoMoreRoom = No hay más sitio.
OfferRemoveWalls = Quitar paredes
WallsRemoved = Ya no hay paredes.
OfferLargerWorld = Usar un mundo más grande
PlaneHasNoSize = Un mundo sin fin no tiene tamaño. Elige primero otro tipo de mundo.
WorldWithSeam = {$shape ->
        [klein] Un giro, botella de Klein
       *[torus] Da la vuelta y se desplaza
    } ({$suffix})

## Time

SpeedSlowest = 1 cada 2 segundos
SpeedPerSecond = {$count} por segundo
SpeedPerFrame = {$count} por imagen
EngineInUse = Funciona con {$engine ->
        [dense] una sola cuadrícula
        [tiles] baldosas
       *[hashlife] HashLife
    } y ocupa {$mebibytes} MB de memoria.
UnknownChoice = «{$name}» no es una de las opciones.
TheMemoryCap = El límite de memoria
ResetToChange = De vuelta en la generación {$generation}, donde el tablero cambió por última vez.
HistoryStarts = No puedes ir más atrás de la generación {$generation}.
CrossedSize = Aquí cambió el tamaño: ahora es de {$width} por {$height}.
CrossedWorld = Aquí cambió el mundo: ahora es «{$world}».
CrossedRule = Aquí cambió la regla: ahora es {$rule}.
EditReplayed = Se ha repetido tu cambio de la generación {$generation}.
LaterEditsDropped = Esto borra lo que cambiaste en generaciones posteriores. Pulsa Deshacer para recuperarlo.
NothingToUndo = No hay nada que deshacer.
NothingToRedo = No hay nada que rehacer.
ChartEmpty = Pon el juego en marcha y la gráfica mostrará cuántas células viven en cada generación.
ChartCounting = Contando las generaciones que se saltaron…
ChartCaption = Todas las generaciones de la {$first} a la {$last}. El máximo es {$peak}, en la generación {$generation}.
ChartSampled = Solo se contaron {$samples} de las generaciones de la {$first} a la {$last}, así que hay huecos. Lo más alto que se contó es {$peak}, en la generación {$generation}.
ChartEdited = Cambiaste el tablero en la generación {$generation}.
ChartPeak = Máximo: {$peak}
ChartHighest = Lo más alto: {$peak}
ChartPresent = Generación {$generation}, población {$population}
chart-slider = Generación en la gráfica
chart-csv = Descargar CSV
chart-picture = Guardar imagen

## Verdicts

VerdictEmpty = El tablero está vacío.
VerdictDiedOut = Vacío: murió {$known ->
        [exactly] en
       *[roughly] como muy tarde en
    } la generación {$generation}.
VerdictOnlyMarks = Sin células vivas, solo marcas, {$known ->
        [exactly] desde
       *[roughly] como muy tarde en
    } la generación {$generation}.
OnlyMarks = No hay células vivas.
VerdictStill = No cambia {$known ->
        [exactly] desde
       *[roughly] al menos desde
    } la generación {$generation}.
VerdictRepeats = Se repite cada {$period ->
        [one] generación
       *[other] {$period} generaciones
    }, {$known ->
        [exactly] desde
       *[roughly] al menos desde
    } la generación {$generation}.
VerdictNamedStill = {$name}: no cambia {$known ->
        [exactly] desde
       *[roughly] al menos desde
    } la generación {$generation}.
VerdictNamedRepeats = {$name}: se repite cada {$period ->
        [one] generación
       *[other] {$period} generaciones
    }, {$known ->
        [exactly] desde
       *[roughly] al menos desde
    } la generación {$generation}.
VerdictSettled = Se calmó {$known ->
        [exactly] en
       *[roughly] como muy tarde en
    } la generación {$generation}.
VerdictName = {$name}
VerdictSpaceship = Nave
VerdictStraight = {$cells ->
        [one] una célula
       *[other] {$cells} células
    } {$way ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
        [right] a la derecha
        [up-left] hacia arriba y a la izquierda
        [up-right] hacia arriba y a la derecha
        [down-left] hacia abajo y a la izquierda
       *[down-right] hacia abajo y a la derecha
    }
VerdictOblique = {$rows} {$vertical ->
        [up] hacia arriba
       *[down] hacia abajo
    } y {$columns} {$horizontal ->
        [left] a la izquierda
       *[right] a la derecha
    }
Flight = {$name}: viaja {$course} cada {$period ->
        [one] generación
       *[other] {$period} generaciones
    }
VerdictFlies = {$flight}.
VerdictFliesRound = {$flight}. {$repeats}
VerdictTravels = {$flight}, {$known ->
        [exactly] desde
       *[roughly] al menos desde
    } la generación {$generation}.
TooLargeForVerdict = Demasiado grande para saber si se repite.

## Reading the board

Verbatim = {$text}
ObjectName = {$name ->
        [block] bloque
        [beehive] colmena
        [loaf] hogaza
        [boat] bote
        [ship] barco
        [tub] bañera
        [pond] estanque
        [barge] barcaza
        [snake] serpiente
        [blinker] parpadeador
        [toad] sapo
        [beacon] faro
        [clock] reloj
        [pulsar] púlsar
        [pentadecathlon] pentadecatlón
        [glider] planeador
       *[other] {$name}
    }
AndMore = y {$count} más
Place = fila {$row}, columna {$column}
Report = Generación {$generation}: {$count}.
StepReport = Generación {$generation}: {$count}; {$born ->
        [one] 1 nacimiento
       *[other] {$born} nacimientos
    }, {$died ->
        [one] 1 muerte
       *[other] {$died} muertes
    }.
AliveOnly = {$alive ->
        [one] 1 viva
       *[other] {$alive} vivas
    }
AliveAndDying = vivas: {$alive}, muriendo: {$dying}
NotEmpty = población {$population}
AliveAndDead = {$alive ->
        [one] 1 viva
       *[other] {$alive} vivas
    }, {$dead ->
        [one] 1 muerta
       *[other] {$dead} muertas
    }
AtEdge = {$side ->
        [left] Borde izquierdo.
        [right] Borde derecho.
        [up] Borde superior.
       *[down] Borde inferior.
    }
Wrapped = Has pasado al otro lado por el borde {$side ->
        [left] izquierdo
        [right] derecho
        [up] superior
       *[down] inferior
    }.
Beside = {$side ->
        [up-left] arriba a la izquierda
        [up] arriba
        [up-right] arriba a la derecha
        [left] a la izquierda
        [right] a la derecha
        [down-left] abajo a la izquierda
        [down] abajo
       *[down-right] abajo a la derecha
    }
RowReads = Fila {$row}: {$runs}.
ColumnReads = Columna {$column}: {$runs}.
FromRow = desde la fila {$row}
FromColumn = desde la columna {$column}
RunDead = {$count ->
        [one] 1 muerta
       *[other] {$count} muertas
    }
AllDead = todas muertas
RunOf = {$count} × {$name}
StateBeside = {$side}, {$state}
Surroundings = {$state}. {$count ->
        [0] No hay nada alrededor.
       *[other] Alrededor: {$places}.
    }
Neighbourhood = {$state}, {$count ->
        [0] sin vecinas vivas.
        [one] 1 vecina viva: {$places}.
       *[other] {$count} vecinas vivas: {$places}.
    }
NoFurtherCell = No hay más células vivas en esa dirección.
NoFurtherObject = No hay más objetos en esa dirección.

## Why?

Why = {$state}, {$neighbours ->
        [one] 1 vecina viva
       *[other] {$neighbours} vecinas vivas
    }: {$fate}.
WhyInverted = {$why} Ahora mismo esta regla B0 lo muestra al revés: las células marcadas son las muertas.
WhyInvertedNext = {$why} En la próxima generación, esta regla B0 muestra las casillas al revés.
ReadInverted = Eso es lo que se ve. Ahora mismo esta regla B0 muestra las casillas al revés.
BoxWillBeChecked = La casilla quedará marcada.
BoxWillBeEmpty = La casilla quedará vacía.
WhyBorn = nace
WhyStaysDead = sigue muerta
WhyStaysDeadByArrangement = sigue muerta, porque la regla las necesita en otros sitios
WhySurvives = sobrevive
WhyLonely = muere de soledad
WhyCrowded = muere por tener demasiadas
WhyDiesByArrangement = muere, porque la regla las necesita en otros sitios
WhyDiesAtWall = muere, porque tiene un muro al lado
WhyStays = se queda como está
WhyBecomes = pasa a «{$state}»
WhyUncounted = {$state}: {$fate}.
WhyDies = muere, porque con esta regla ninguna célula sobrevive con ese número

## The census

CensusHeading = Generación {$generation}: {$count ->
        [0] aún no se ha calmado nada.
        [one] 1 objeto.
       *[other] {$count} objetos.
    }
CensusWaits = Pausa el juego para ver los objetos.
Counting = Contando…
Counted = {$count} × {$name}
KindAt = {$kind} en {$places}.
ObjectAt = En {$place}: {$name}, {$width} de ancho y {$height} de alto.
SomeStillLife = vida estática de {$cells ->
        [one] 1 célula
       *[other] {$cells} células
    }
SomeOscillator = oscilador de periodo {$period}
SomeSpaceship = nave de periodo {$period}
WithCode = {$name} {$code}
ActiveCells = {$count ->
        [one] 1 célula que aún cambia
       *[other] {$count} células que aún cambian
    }

## The cube

FaceName = {$face ->
        [up] Cara de arriba
        [left] Cara izquierda
        [right] Cara derecha
        [back] Cara de atrás
        [down] Cara de abajo
       *[front] Cara de delante
    }
OnFace = {$face}.
PlaceOnFace = {$place} ({$face})
Twisted = Capa torcida.
TwistChangesNothing = Torcer esa capa no cambia ninguna célula.
OnlyOnCube = Solo se pueden torcer las capas de un cubo. Elige Cubo en el menú Mundo.
CubeAlwaysInView = Un cubo siempre se ve entero, así que no hace falta acercarlo ni seguirlo. Voltéalo o despliégalo.
CubeHasNoRectangles = En un cubo no puedes elegir células, pero sí estampar.
NetDoesNotTurn = El cubo está desplegado. Pliégalo para voltearlo.
SpinHeldStill = El cubo se queda quieto porque este aparato tiene activado «reducir movimiento».

## The lesson

BuildBlock = Lección 1 de 3. Marca cuatro células en un cuadrado: filas 2 y 3, columnas 2 y 3.
WatchBlock = Eso es un bloque. Cada una de sus células toca a las otras tres. Ahora pulsa Avanzar o N.
LearntBlock = No ha cambiado nada: una célula viva con dos o tres vecinas vivas sobrevive. Pulsa Continuar, o Intro en el tablero.
BuildBlinker = Lección 2 de 3. Marca tres células en línea: fila 3, columnas 2, 3 y 4.
WatchBlinker = Eso es un parpadeador. Cada extremo tiene una sola vecina. Pulsa Avanzar dos veces y fíjate en los extremos.
LearntBlinker = Los extremos han muerto de soledad, y han nacido dos células que tenían exactamente tres vecinas. Por eso parpadea. Pulsa Continuar, o Intro en el tablero.
BuildGlider = Lección 3 de 3. Marca cinco células: fila 2, columna 3; fila 3, columna 4; y fila 4, columnas 2, 3 y 4.
WatchGlider = Eso es un planeador. Algunas de sus células morirán porque cuatro vecinas son demasiadas. Pulsa Avanzar cuatro veces.
LearntGlider = Es la misma figura, una célula más allá, y viajará hasta que se tope con algo. Esas son todas las reglas. Sigue con los retos, o sal de la lección con Intro.
LessonSpoilt = Esa es la figura, pero una pared u otra regla la estropearía. Pulsa Vaciar y hazla más cerca del centro, con la regla B3/S23.
LessonGaveWay = Con eso ha terminado la lección. Deshacer recupera tu tablero.
LessonOver = Ya tienes de nuevo tu tablero.

## Keeping

StorageBlocked = Este navegador no deja que la página guarde tableros. Descarga este en «Compartir», o todos en «Tableros».
StorageFull = El navegador está lleno, y algunos tableros no se han guardado. En «Tableros», borra algunos o descárgalos todos.
StorageTooNew = Un Checkbox Life más nuevo se encarga ahora de tus tableros, así que este no puede guardar ninguno. Descarga tu tablero y abre el más nuevo.
StoredDamaged = Lo que guardó el navegador está dañado. No se ha borrado.
StoredTooNew = Viene de una versión más reciente de Checkbox Life y se ha dejado como estaba.
SettingsUnreadable = No se pueden leer tus ajustes. {$cause}
LanguageUnreachable = No se ha podido descargar ese idioma. Comprueba tu conexión y vuelve a cargar la página.
SettingsNotStored = Tus ajustes no se pueden guardar, así que solo duran mientras esta página esté abierta.
BoardCrashed = La página falló al abrir tu último tablero. Se conserva en «Tableros».
BoardMissing = Ese tablero no está en este navegador. Puede que se haya borrado.
BoardUnreadable = No se puede abrir «{$name}». {$cause}
NameUntitled = Mi tablero
NameRecent = Sin título
NameUnreadable = Tablero que no se abre
BoardCount = {$count ->
        [one] 1 tablero
       *[other] {$count} tableros
    }
AtGeneration = Generación {$generation}
MoreBoards = Mostrar más ({$count})
Saved = Guardado como «{$name}».
Deleted = Se ha borrado «{$name}».
NotRenamed = El tablero conserva su nombre anterior. {$cause}
OfferPutBack = Recuperarlo
PutBack = Se ha recuperado «{$name}».
OpenNamed = Abrir {$name}
NewTabNamed = Otra pestaña para {$name}
RenameNamed = Renombrar {$name}
DeleteNamed = Borrar {$name}
NoBoards = Aún no hay tableros que descargar.
BoardsRestored = {$count ->
        [one] Se ha cargado 1 tablero.
       *[other] Se han cargado {$count} tableros.
    }
BoardsKnown = {$count ->
        [one] 1 ya estaba aquí.
       *[other] {$count} ya estaban aquí.
    }
ArchiveDamaged = Este archivo de tableros está incompleto o dañado, así que puede faltar alguno.
ArchiveTooNew = Este archivo de tableros viene de una versión más reciente de Checkbox Life. Ábrelo en ella.
ArchiveTooLarge = En un archivo de tableros caben hasta {$mebibytes} MB. Descarga los más grandes uno a uno en «Compartir».

## Sharing

TooLargeForLink = Este tablero es demasiado grande para un enlace: ocuparía {$length ->
        [one] 1 carácter
       *[other] {$length} caracteres
    }, y el límite es {$most}.
FarTooLargeForLink = Este tablero es demasiado grande para un enlace, que tiene como máximo {$most} caracteres. Descárgalo.
LinkCopied = Enlace copiado.
CodeCopied = Se ha copiado un código, porque un enlace solo funcionaría en este equipo. Pégalo en cualquier Checkbox Life.
CopyLinkByHand = El navegador no ha dejado copiarlo. Copia el enlace desde su cuadro.
CopyCodeByHand = El navegador no ha dejado copiarlo. Copia el código desde su cuadro. Un enlace solo funcionaría en este equipo.
CommentsLeftOut = Los comentarios del patrón no cabían y se han quedado fuera.
TheLoop = La duración del bucle
NotARate = La velocidad debe ser de 0.1 a {$most} generaciones por segundo.
Looping = {$count ->
        [one] El juego vuelve a empezar tras cada generación.
       *[other] El juego vuelve a empezar cada {$count} generaciones.
    }
OfferEndLoop = Dejar de repetir
ReachedStop = En pausa en la generación {$generation}, como pide el patrón.
EmbedCodeCopied = Código para insertar copiado.
CopyEmbedCodeByHand = El navegador no ha dejado copiarlo. Copia el código para insertar desde su cuadro.
EmbedNeedsFile = Otras páginas no pueden cargar esta copia de Checkbox Life, así que pon {$file} junto a tu página. {$form ->
        [element] Está en el paquete de npm y en www/generated del sitio. Un iframe solo necesita life.html.
       *[iframe] Es la aplicación en un solo archivo.
    }
EmbedObeysScript = También obedece las órdenes de LifeViewer del patrón.
EmbedTitle = El juego de la vida de Conway
EmbedLoading = Cargando el patrón…
EmbedUnreachable = No se pudo cargar el patrón de {$address}. El archivo debe existir y su servidor debe permitir que esta página lo lea.
EmbedCutsCells = {$count ->
        [one] 1 célula viva no cabe en el mundo que pide esta página y se ha quitado.
       *[other] {$count} células vivas no caben en el mundo que pide esta página y se han quitado.
    }

## The library

group-still-lifes = Vidas estáticas
group-oscillators = Osciladores
group-spaceships = Naves
group-guns = Cañones
group-methuselahs = Matusalenes
group-growth = Crecimiento
group-circuits = Piezas de circuito
group-other-rules = Otras reglas
StaysStill = Nunca cambia.
Oscillates = Se repite cada {$period ->
        [one] generación
       *[other] {$period} generaciones
    }.
Travels = Viaja {$ahead ->
        [one] 1 célula
       *[other] {$ahead} células
    }{$aside ->
        [0] {""}
       *[other] {" "}hacia delante y {$aside} hacia un lado
    } cada {$period ->
        [one] generación
       *[other] {$period} generaciones
    }.
Fires = Dispara {$gliders ->
        [one] un planeador
       *[other] {$gliders} planeadores
    } cada {$period ->
        [one] generación
       *[other] {$period} generaciones
    }.
Settles = Se calma en la generación {$generation}, con {$population ->
        [one] 1 célula
       *[other] {$population} células
    }.
Vanishes = Desaparece en la generación {$generation}.
Grows = Una vez en marcha, gana {$cells ->
        [one] 1 célula
       *[other] {$cells} células
    } cada {$period ->
        [one] generación
       *[other] {$period} generaciones
    }.
FillsSpace = Crece cada vez más deprisa, hacia todos los lados.
Eats = Se traga un planeador y se recompone.
Reflects = Desvía un planeador 90 grados{$period ->
        [one] {""}
       *[other] , y se repite cada {$period} generaciones
    }.
Builds = Queda listo en la generación {$generation}.
Computes = Un chorro de planeadores es 1, y ninguno es 0. Cambia las entradas bajo el tablero.
# Each about- and name- entry is one line of plain text, which is also read without Fluent.
about-block = El cuadrado más pequeño, y lo que más a menudo deja una sopa al azar.
about-beehive = Seis células alrededor de un hueco; las colmenas suelen aparecer de cuatro en cuatro.
about-loaf = Una colmena con una esquina empujada hacia fuera.
about-boat = Una bañera con una esquina rellena.
about-ship = Una bañera con dos esquinas opuestas rellenas.
about-tub = Cuatro células alrededor de una vacía.
about-pond = Un anillo de ocho células alrededor de un hueco del tamaño de un bloque.
about-long-boat = Un bote estirado un paso en diagonal.
about-barge = Una bañera estirada un paso en diagonal.
about-mango = Un óvalo inclinado de ocho células.
about-eater-1 = Lánzale un planeador a la cabeza: el planeador desaparece y el devorador se recompone.
about-snake = Un zigzag que cabe en dos filas.
about-aircraft-carrier = Dos esquinas que no se dejan cerrar la una a la otra.
about-integral-sign = Un trazo diagonal con un gancho en cada extremo.
about-paperclip = Catorce células dobladas sobre sí mismas como un alambre.
about-hat = Un sombrero de pico, con su ala.
about-blinker = Tres en raya que se tumban y se levantan sin parar.
about-toad = Dos filas que se hinchan y se deshinchan como un sapo.
about-beacon = Dos bloques que se tocan por una esquina, que se enciende y se apaga.
about-clock = Seis células que parecen hacer tictac alrededor de un centro fijo.
about-bipole = El poste de barbero más corto: una raya que salta entre dos puntas.
about-pulsar = Una gran estrella de cuatro lados que sale de las sopas más de lo que crees.
about-caterer = Un pequeño motor que ofrece una chispa en cada vuelta.
about-jam = Una hogaza untada por un lado con unas pocas células inquietas.
about-cross = El contorno de un signo más, que se hincha y se encoge.
about-mold = Una hogaza a la que le crece algo en una esquina.
about-mazing = Una docena de células, más o menos, que se pliegan a un lado y a otro de una diagonal.
about-pinwheel = Una rueda que gira en una caja cuadrada, sujeta por cuatro bloques.
about-octagon-2 = Un anillo de ocho lados que respira.
about-fumarole = Un pequeño volcán que echa chispas por arriba.
about-unix = Dos bloques mordisquean lo que hay entre ellos, que siempre vuelve a crecer.
about-burloaferimeter = Una cáscara gruesa y quieta con algo pequeño que se mueve dentro.
about-figure-eight = Dos cuadrados, esquina con esquina, que estallan y se vuelven a juntar.
about-koks-galaxy = Cuatro brazos que se abren en remolino y vuelven a enroscarse.
about-worker-bee = Una línea corta que estalla una y otra vez, mientras cuatro devoradores ponen orden.
about-tumbler = Dos mitades simétricas que se ponen boca abajo a la vez y vuelven a enderezarse.
about-pentadecathlon = En esto se convierte una fila de diez células.
about-queen-bee-shuttle = La abeja deja una colmena cada vez que da la vuelta, y un bloque la retira.
about-twin-bees-shuttle = Una pareja simétrica que va y viene entre bloques.
about-glider = Cinco células que caminan en diagonal. Las máquinas del juego las usan para enviar mensajes.
about-lightweight-spaceship = La nave más pequeña que vuela a lo largo de una fila o una columna.
about-middleweight-spaceship = Una célula más larga que la nave ligera, con una chispa al costado.
about-heavyweight-spaceship = La más larga de su familia que puede volar sin ayuda.
about-25p3h1v0-1 = Su nombre lo dice todo: 25 células, y cada 3 generaciones avanza 1.
about-turtle = Un caparazón redondeado que avanza con calma, con chispas en la cola.
about-dart = Una punta de flecha que vuela con el pico por delante.
about-crab = Corretea en diagonal, al mismo ritmo que un planeador.
about-canada-goose = Su cabeza es un planeador, y arrastra unas alas anchas.
about-spider = Ancha y baja, avanza despacio sobre muchas patas.
about-sir-robin = Una nave que se mueve como el caballo del ajedrez.
about-weekender = Cada siete generaciones se va dos células más allá, como de fin de semana.
about-loafer = Va empujando una hogaza, sin ninguna prisa.
about-copperhead = Una nave pequeña y lenta que arrastra un bloque.
about-schick-engine = Dos naves tiran de una nube que se enciende y se apaga sin dejar rastro.
about-coe-ship = Una nave rápida con una cola de chispas que nunca llega a prender.
about-gosper-glider-gun = Dos abejas reina chocan y fabrican planeadores para siempre.
about-new-gun-1 = Dos parejas de abejas chocan y hacen saltar planeadores.
about-bi-gun = Unas abejas gemelas chocan de frente y disparan dos chorros a la vez.
about-ak-94 = Unas vidas estáticas encierran dos pequeñas explosiones y las hacen volver a empezar.
about-b-52-bomber = Un B-heptominó pasa de un lado a otro y suelta un planeador en cada extremo.
about-simkin-glider-gun = Poco más que unos bloques, con Herschels dando vueltas entre ellos.
about-new-gun-2 = Un cañón lento que fabrica bloques y luego los convierte en planeadores.
about-century = Seis células que duran poco más de cien generaciones.
about-herschel = Las siete células que llevan señales por pistas de vidas estáticas.
about-die-hard = Resiste mucho tiempo y no deja nada de nada.
about-b-heptomino = Se lanza hacia delante y mueve muchas locomotoras: naves que dejan rastro.
about-pi-heptomino = Un pequeño arco que explota igual por los dos lados.
about-thunderbird = Dos parpadeadores, algo más juntos de la cuenta, que se abren como alas.
about-r-pentomino = Cinco células que desatan una tormenta y lanzan seis planeadores.
about-switch-engine = Se copia a sí mismo en diagonal hasta que lo alcanza su propio humo.
about-acorn = Siete células que crecen hasta hacerse grandes como un roble.
about-rabbits = Nueve células que crían sin parar.
about-bunnies = Acaban igual que Rabbits, una generación más tarde.
about-lidka = Trece células que siguen activas durante muchísimo tiempo.
about-blinker-puffer-1 = Sale volando y va dejando una fila de parpadeadores.
about-backrake-1 = Una nave que lanza planeadores hacia atrás.
about-pufferfish = Una nave pequeña que va dejando bloques de dos en dos.
about-space-rake = Un cañón volador que envía sus planeadores hacia delante.
about-puffer-1 = Un motor con naves ayudantes que suelta los mismos restos una y otra vez.
about-block-laying-switch-engine = Un switch engine domado que hace un camino de bloques en diagonal.
about-10-cell-infinite-growth = Diez células que, por casualidad, acaban poniendo bloques para siempre.
about-glider-producing-switch-engine = Deja un rastro de restos y envía por delante un chorro de planeadores.
about-max = Cuatro esquinas se alejan a toda prisa y llenan de rayas el espacio entre ellas.
about-fireworks = Una pequeña flor que estalla, se apaga y vuelve a estallar, más grande que antes.
about-kaleidoscope = Se abre un anillo tras otro, con ocho reflejos.
about-whirlwind = Veinte células levantan una tormenta de cuatro brazos iguales.
about-snowflake = Se prueba un encaje tras otro y se derrite.
about-row-of-41 = Una simple línea que florece en cuatro púlsares.
about-row-of-56 = Una simple línea que se abre como una mancha de tinta y lanza cuatro planeadores.
about-pulsar-seed = Doce células que se abren hasta formar un púlsar.
about-5x5-infinite-growth = Cabe en un cuadrado de cinco por cinco y nunca deja de crecer.
about-one-line-infinite-growth = Una sola línea discontinua que crece sin fin en dos estelas simétricas.
about-eater-1-at-work = Siete células que cortan un chorro de planeadores allí donde estorba.
about-eater-2 = Un bloque da el mordisco, y el resto lo reconstruye.
about-eater-3 = Una hogaza se vuelca al morder, y el resto la endereza.
about-eater-5 = Dos pequeñas vidas estáticas comparten la comida.
about-buckaroo = Un reflector en el que una abeja reina da una patada justo a tiempo.
about-bouncer = Un reflector que funciona con las chispas de un ocho.
about-snark = Un reflector que se está quieto, así que el planeador puede llegar cuando quiera.
about-not-gate = El chorro A derriba los planeadores del otro cañón, que solo salen si A está apagado.
about-and-gate = El tercer cañón derriba el chorro A, salvo que el chorro B lo detenga antes.
about-block-synthesis = Una síntesis: dos planeadores chocan y quedan cuatro células.
about-pond-synthesis = Una síntesis: dos planeadores se juntan y forman un anillo.
about-eater-synthesis = Una síntesis: dos planeadores construyen justo lo que se come a los planeadores.
about-highlife = Doce células que se convierten en dos copias de sí mismas en doce generaciones, y siguen en diagonal.
about-day-and-night = Una nave maciza con una llama que tiembla, en una regla que trata igual a las células vivas y a las muertas.
about-seeds = Ninguna célula sobrevive un paso, pero un solo bloque se extiende en un rombo de encaje.
about-life-without-death = Ninguna célula muere, y un pequeño anillo dibuja una flor entera.
about-replicator = Esta regla copia todo lo que dibujes. Tras ocho generaciones, una sonrisa son ocho.
about-2x2 = Una barra que se pliega y se despliega, siempre en bloques de dos por dos.
about-34-life = El borde de un cuadrado crece hasta parecer una vidriera que parpadea.
about-morley = Un motor lento que deja tras de sí una línea de puntos.
about-diamoeba = Una losa rota se hincha hasta formar un rombo, y luego se retuerce y se encoge.
about-maze = Cinco células construyen pasillos en todas las direcciones.
about-coral = Un pequeño grumo que crece despacio por el borde y se endurece por dentro.
about-anneal = Las células sueltas se juntan en gotas, y las gotas se unen entre sí.
about-antilife = El juego al revés. Ves los huecos de un mundo lleno de células vivas, y se portan igual que en el juego normal.
about-just-friends = Un nudo se deshace, y cuatro naves diminutas se van cada una por su lado.
about-hexagonal-life = Cada célula tiene seis vecinas. Un hexágono crece hasta ser un cristal, que en las casillas se ve inclinado.
about-brians-brain = Ninguna célula sobrevive y cada una tarda un paso en morir, así que casi todo vuela.
about-star-wars = Una mota construye cuatro brazos sólidos, por los que corren naves.
about-wireworld = Un bucle central envía un electrón a cada rama de un árbol de cables.
about-langtons-ant = Una hormiga vaga unos diez mil pasos y después construye una carretera recta para siempre.
about-boscos-rule = Cada célula cuenta vecinas hasta cinco casillas más allá, y las células sueltas forman bichos que nadan.
about-rule-110 = Una fila de células, con cada generación dibujada bajo la anterior.
about-random-soup = Células esparcidas al azar.
name-block = Bloque
name-beehive = Colmena
name-loaf = Hogaza
name-boat = Bote
name-ship = Barco
name-tub = Bañera
name-pond = Estanque
name-long-boat = Bote largo
name-barge = Barcaza
name-eater-1 = Devorador 1
name-snake = Serpiente
name-aircraft-carrier = Portaaviones
name-integral-sign = Signo de integral
name-paperclip = Clip
name-hat = Sombrero
name-blinker = Parpadeador
name-toad = Sapo
name-beacon = Faro
name-clock = Reloj
name-bipole = Bipolo
name-pulsar = Púlsar
name-cross = Cruz
name-pinwheel = Molinete
name-octagon-2 = Octógono 2
name-fumarole = Fumarola
name-figure-eight = Ocho
name-koks-galaxy = Galaxia de Kok
name-worker-bee = Abeja obrera
name-pentadecathlon = Pentadecatlón
name-queen-bee-shuttle = Lanzadera de la abeja reina
name-glider = Planeador
name-lightweight-spaceship = Nave ligera
name-middleweight-spaceship = Nave mediana
name-heavyweight-spaceship = Nave pesada
name-turtle = Tortuga
name-dart = Dardo
name-crab = Cangrejo
name-canada-goose = Ganso de Canadá
name-spider = Araña
name-gosper-glider-gun = Cañón de planeadores de Gosper
name-new-gun-1 = Cañón nuevo 1
name-bi-gun = Cañón doble
name-simkin-glider-gun = Cañón de planeadores de Simkin
name-new-gun-2 = Cañón nuevo 2
name-b-heptomino = B-heptominó
name-pi-heptomino = Pi-heptominó
name-r-pentomino = R-pentominó
name-acorn = Bellota
name-10-cell-infinite-growth = Crecimiento infinito de 10 células
name-fireworks = Fuegos artificiales
name-kaleidoscope = Caleidoscopio
name-whirlwind = Torbellino
name-snowflake = Copo que se derrite
name-row-of-41 = Fila de 41
name-row-of-56 = Fila de 56
name-pulsar-seed = Semilla de púlsar
name-5x5-infinite-growth = Crecimiento infinito de 5×5
name-one-line-infinite-growth = Crecimiento infinito de una fila
name-eater-1-at-work = Devorador 1 en acción
name-eater-2 = Devorador 2
name-eater-3 = Devorador 3
name-not-gate = Puerta NOT
name-and-gate = Puerta AND
name-eater-5 = Devorador 5
name-block-synthesis = Cómo hacer un bloque
name-pond-synthesis = Cómo hacer un estanque
name-eater-synthesis = Cómo hacer un devorador
name-random-soup = Sopa al azar
name-highlife = HighLife: replicador
name-day-and-night = Day & Night: cohete
name-seeds = Seeds: rombo
name-life-without-death = Life without Death: flor
name-replicator = Replicator: sonrisas
name-2x2 = 2x2: barra
name-34-life = 34 Life: rosetón
name-morley = Morley: locomotora
name-diamoeba = Diamoeba: ameba
name-maze = Maze: laberinto
name-coral = Coral: arrecife
name-anneal = Anneal: agua y aceite
name-antilife = AntiLife: negativo
name-just-friends = Just Friends: despedida
name-brians-brain = Brian’s Brain: enjambre
name-star-wars = Star Wars: estación espacial
name-wireworld = WireWorld: árbol de reloj
name-langtons-ant = Hormiga de Langton: autopista
name-boscos-rule = Regla de Bosco: bichos
name-rule-110 = Regla 110: triángulos
name-hexagonal-life = Hexagonal Life: cristal

## Patterns

Opened = Se ha abierto «{$name}».
OpenedUnnamed = Se ha abierto el patrón.
RuleAndSize = {$rule} · {$width} × {$height}
RuleAndEndless = {$rule} · sin fin
RuleNow = Ahora la regla es {$rule}.
PasteStray = Lo que has pegado no parece un patrón, así que no ha cambiado nada. Para intentarlo igualmente, usa el cuadro de «Patrones».
FileRefused = {$file}: {$cause}
PictureUnreadable = Este navegador no puede abrir la imagen «{$file}». Puede que esté rota. Prueba con un PNG o un JPEG.
PictureTooLarge = La imagen «{$file}» es demasiado grande. Prueba con una de menos de {$most} millones de píxeles.
PictureBlank = La imagen «{$file}» es toda de un color, así que no da células.
WordMissing = Escribe primero una palabra.
WordTooLong = Es demasiado largo. Escribe {$most} letras o menos.
TracingEmpty = No queda ninguna célula. Prueba con otro tamaño u otro umbral.
TracingSize = {$width} × {$height}
PictureTraced = ¿No se ve bien la imagen?
OfferTune = Ajustarla
FileUnreadable = El navegador no ha podido leer {$file}.
PatternCopied = Patrón copiado.
PostCopied = Patrón copiado, entre etiquetas [code].
CopyRefused = El navegador no ha dejado copiarlo. Descarga el patrón.
FormatLoses = Listo, pero este tipo de archivo no puede guardar la regla o el mundo. RLE guarda las dos cosas.
ReplayRefused = {$cause}
PatternsFound = {$count ->
        [0] Ningún patrón coincide.
        [one] 1 patrón
       *[other] {$count} patrones
    }
StampNamed = Estampar {$name}

## Selecting and stamping

Selected = Selección de {$width} por {$height} desde la fila {$row}, columna {$column}. Arrastra o usa Mayús+flechas.
Holding = Llevas una pieza de {$width} por {$height} en la fila {$row}, columna {$column}. Clic o Intro la coloca; T la gira.
Placed = Pieza colocada.
HoldCancelled = Cancelado. Ya no llevas ninguna pieza.
NothingToPaste = No hay células que pegar.
NothingToCopy = La selección no tiene células vivas, así que no se ha copiado nada.
PastedAsStamp = Pegado como sello.
OfferOpenAlone = Abrirlo aparte
ChoosePattern = Patrones para elegir: {$count}.
AwaitingRule = El patrón necesita el archivo {$name}.rule.
HaveRuleFile = ¿Tienes {$name}.rule?
OfferPickRule = Abrir ese archivo…
OfferUseRule = Usarla en este tablero
OwnRules = Tus archivos de regla
RuleAdded = La regla «{$name}» ya está en el menú de reglas.
RuleReplaced = La regla «{$name}» sustituye a la anterior en el menú de reglas.
RuleBuiltIn = La regla «{$name}» ya viene incluida.
RuleForVisit = La regla «{$name}» sustituye a la incluida hasta que salgas de la página.
RuleNotStored = El navegador no ha podido guardar la regla «{$name}», así que solo dura hasta que salgas de la página.
RulesForgotten = Para hacer sitio, se han olvidado estas reglas antiguas: {$names}.
ObjectLost = El objeto que elegiste no está en esta generación. Vuelve a él o elige otra vez.
PasteRefused = El navegador no deja pegar con este botón. Pulsa Ctrl+V (Comando+V en un Mac), o pega en el cuadro de «Patrones».
SelectionCopied = Selección copiada.
SelectionCopiedHere = Selección copiada, pero el navegador solo te deja pegarla en esta página.
SelectionCut = Selección cortada.
SelectionCutHere = Selección cortada, pero el navegador solo te deja pegarla en esta página.
StampOfOtherRule = Ese patrón está hecho para la regla {$theirs}, pero aquí la regla es {$ours}.

## The profile

Whole = {$number}
Decimal = {$whole},{$fraction}
FromTo = de {$least} a {$most}
BySize = {$width} por {$height}
Generations = {$count ->
        [one] 1 generación
       *[other] {$count} generaciones
    }
MoreGenerations = {$count} más, hasta la generación {$until}
Measuring = Midiendo…
TooLargeForProfile = Demasiado grande para medirlo: más de {$most} células vivas. Elige una parte.
ProfileOf = {$subject ->
        [selection] La selección
       *[board] El tablero
    } en la generación {$generation}.
ProfileKind = {$kind ->
        [empty] Vacío
        [still-life] Vida estática
        [oscillator] Oscilador
        [spaceship] Nave
        [gun] Cañón
        [settled] En calma
        [unsettled] Aún cambia
        [pending] Aún no se sabe
       *[unknown] Desconocido
    }
ProfileKindMeans = {$kind ->
        [empty] No hay células vivas.
        [still-life] Nunca cambia.
        [oscillator] Reaparece en el mismo sitio.
        [spaceship] Reaparece en otro sitio.
        [gun] Se repite y lanza naves sin fin.
        [settled] Cada pieza se queda quieta o se repite, y nunca chocan.
        [unsettled] No reaparece, sino que se convierte en otra cosa.
        [pending] Todavía se está calculando.
       *[unknown] Cuando paró la búsqueda, ni se repetía ni había acabado.
    }
Measure = {$term}: {$value}.
ProfileTerm = {$term ->
        [name] Nombre
        [apgcode] apgcode
        [period] Periodo
        [emits] Lanza
        [pseudo-period] Seudoperiodo
        [mod] Mod
        [speed] Velocidad
        [heat] Calor
        [volatility] Volatilidad
        [rotor] Rotor y estátor
        [population] Población
        [gun-population] Población
        [box] Tamaño
        [oscillator-box] Tamaño
        [spaceship-box] Tamaño
        [gun-box] Tamaño
        [lifespan] Duración
        [ash] Restos (cenizas)
        [becomes] Se convierte en
       *[kind] Tipo
    }
ProfileTermMeans = {$term ->
        [name] Así lo llaman los jugadores.
        [apgcode] Su código en listas de patrones como Catagolue.
        [period] Generaciones hasta que vuelve a ser igual.
        [emits] Lo que sale en un periodo.
        [pseudo-period] Generaciones entre una nave y la siguiente.
        [mod] Generaciones hasta que vuelve a ser igual, aunque sea girado o en espejo.
        [speed] c es la velocidad máxima: una célula por generación.
        [heat] Cuántas nacen y mueren en una generación normal.
        [volatility] Cuánto cambia: 0 es nada y 1 es todo.
        [rotor] Células que cambian, y células siempre vivas.
        [population] El mínimo y el máximo de células en un periodo.
        [gun-population] El mínimo y el máximo de células, sin las naves que lanza.
        [box] El menor rectángulo que lo contiene.
        [oscillator-box] El menor rectángulo con todas sus formas.
        [spaceship-box] El menor rectángulo en que cabe cada una de sus formas.
        [gun-box] El rectángulo con todas sus formas, sin las naves que lanza.
        [lifespan] Lo que tarda en calmarse.
        [ash] Lo que queda al final, contando las naves que escapan.
       *[becomes] Lo que hará para siempre, una vez formado.
    }
ProfileSpeed = {$speed}: {$course} {$period ->
        [one] cada generación
       *[other] cada {$period} generaciones
    }
RotorAndStator = {$rotor} y {$stator} células
KindNotHere = {$kind}, pero no en este mundo
KindNotHereMeans = Lo sería en un mundo sin fin. Aquí lo cambian los bordes.
AndMoreKinds = {$kinds} {$count ->
        [one] y 1 tipo más
       *[other] y {$count} tipos más
    }
NoAsh = Nada
InRotor = Parpadea, así que es del rotor.
InStator = Siempre está viva, así que es del estátor.

## Guns

SomeGun = Cañón
NewGliders = {$count ->
        [one] un planeador nuevo
       *[other] {$count} planeadores nuevos
    }
GunFires = {$name}: {$ships} {$period ->
        [one] cada generación
       *[other] cada {$period} generaciones
    }
GunOfPseudoPeriod = {$fires}, con seudoperiodo {$period}
VerdictGun = {$gun}.

## Collisions

NoObjectHere = Aquí no hay ningún objeto.
ObjectSelected = Objeto elegido. 4, 8, 2 y 6 lo empujan, y A lo adelanta.
SelectedObject = Selección de {$width} por {$height} desde la fila {$row}, columna {$column}.
MoveHasNoMode = Mover siempre añade las células. Para Invertir o Sustituir, corta y pega.
NudgeAtEdge = La selección está en el borde.
NudgeOverSeam = La selección está donde se unen dos bordes, y al empujarla se partiría.
Advanced = {$count ->
        [one] Se ha adelantado una generación.
       *[other] Se ha adelantado {$count} generaciones, porque esta regla va de dos en dos pasos.
    }
TooLargeToAdvance = Es demasiado grande para adelantarlo aparte. Elige menos células.
StampMode = Modo: {$mode ->
        [xor] Invertir
        [replace] Sustituir
       *[or] Añadir
    }
StampModeNow = {$mode ->
        [xor] Invertir: el sello enciende las células muertas y apaga las vivas.
        [replace] Sustituir: el sello borra antes todo lo que tiene debajo.
       *[or] Añadir: el sello añade sus células vivas.
    }
FatePending = Destino: calculando…
FateEmpty = Destino: no hay células vivas.
FateWaits = Destino: pausa el juego para ver qué haría el sello.
FateTooLarge = Demasiado grande para predecirlo: más de {$most} células vivas.
FateUnknown = Destino: queda demasiado lejos para saberlo.
FateDies = Destino: desaparece en la generación {$generation}.
FateReached = Destino: no pasa nada nuevo. Queda {$objects}.
FateAsh = Destino: en la generación {$generation} queda {$objects}.
FateGun = Destino: dispara sin fin. {$gun}.
FateOff = Destino desactivado.
WoundBack = {$count ->
        [one] Ha retrocedido una generación.
       *[other] Ha retrocedido {$count} generaciones, porque esta regla va de dos en dos pasos.
    }
CannotWindBack = Solo puede retroceder una nave u otra cosa que se repita. Elige solo eso.
FindingPlaces = Probando sitios…
LaneEntered = En el carril de una nave.
LaneLeft = Fuera del carril.
PlacesNeedStamp = Primero toma un sello y acércalo a aquello con lo que debe chocar.
PlacesTooLarge = Demasiado grande para probar sitios: el tablero puede tener {$board} células vivas, y el sello, {$stamp}.
PlaceSurvivesOrDies = sobrevive o todo muere
PlaceSurvives = sobrevive
PlaceSurvivesWithMore = sobrevive y queda algo nuevo
PlaceDies = muere todo lo que choca
PlaceAbsorbed = solo muere el sello
PlaceLeaves = queda esto: {$objects}
PlaceNumber = Sitio {$number} de {$count}: {$outcome}.
PlacesFound = {$count ->
        [one] 1 sitio
       *[other] {$count} sitios
    } donde {$outcome}.
PlaceKeys = Z lleva al sitio siguiente.
OfferNextPlace = Sitio siguiente
GateRestarted = La puerta ha vuelto a empezar. «Deshacer» recupera tus cambios.
PlacesNone = Hasta {$reach ->
        [one] 1 célula
       *[other] {$reach} células
    } de distancia y {$generations} generaciones, no hay ningún sitio donde {$outcome}.
PlacesUnsettled = {$count ->
        [one] 1 sitio seguía cambiando entonces, así que no se sabe su destino.
       *[other] {$count} sitios seguían cambiando entonces, así que no se sabe su destino.
    }
PlacesGaveUp = La búsqueda se rindió antes del final. Sitios probados: {$tried}.

## Soups

TheSoupSize = El tamaño de la sopa
TheSoupCount = El número de sopas
SelectionTooLargeToFill = «Al azar» llena como mucho {$most} células. Elige menos.
SelectionFilled = La selección se ha llenado al azar.
LastSeed = La semilla de la última sopa fue {$seed}.
SoupOfSeed = La semilla «{$seed}» da siempre esta misma sopa.
OfferNewSoups = Hacer una nueva cada vez
StartSearch = Empezar la búsqueda
StopSearch = Detener la búsqueda
ContinueSearch = Continuar la búsqueda
SearchStarted = Buscando en sopas.
SearchStopped = La búsqueda se ha detenido.
SearchAtCount = Sopas probadas hasta ahora: {$soups}. Para seguir, pon un número mayor o deja ese campo vacío.
RarestFind = Lo más raro: {$find}.
SearchOf = Regla {$rule}, simetría {$symmetry}, semilla {$seed}.
SearchSummary = Sopas: {$soups}. Objetos: {$objects}, unos {$average} en cada una. Crecieron demasiado o no se calmaron: {$apart}. {$series}
SoupsExploded = {$count} con más de {$most} células
SoupsUnsettled = {$count} sin calmarse tras {$most} generaciones
SoupLeaves = Cuando se calme, busca: {$name}.
SoupName = Sopa {$id}
SoupIdMissing = Escribe primero el id de una sopa como semilla, por ejemplo k_abc0.
FoundInSoup = Apareció por primera vez en la sopa {$id}.
SomePuffer = locomotora de periodo {$period}
WithSpeed = {$find}, {$speed}
WithPeriod = {$find}, periodo {$period}

## Searches for cells

RecordEnds = No hay nada anterior registrado.
OfferFindParent = Buscar qué lleva aquí
OfferFindAnother = Otra
TryWholeWay = Quizá funcione con las {$generations} generaciones a la vez.
OfferFindWholeWay = Probarlo
Finding = Buscando…
FindGaveWay = Se ha cancelado la búsqueda, porque el tablero ha cambiado.
FindGaveUp = La búsqueda se ha rendido. Aun así puede haber una respuesta.
TryLess = Con menos células o generaciones es más fácil.
FindFirst = Busca antes una respuesta.
FindNeedsCells = Aquí no hay células vivas. Dibuja algunas antes.
TheSteps = El número de generaciones
NotAStep = Las células que avanza deben ser un número entero, como 1, 0 o -2.
SpaceshipMustMove = Una nave debe avanzar al menos una célula.
FoundEarlier = {$generations ->
        [one] Encontrado un pasado posible, una generación atrás. «Avanzar» lleva a lo que tenías.
       *[other] Encontrado un pasado posible, {$generations} generaciones atrás. «Auto» lleva a lo que tenías.
    } Población: {$count}.
FoundStill = Encontrada una vida estática. Población: {$count}.
FoundOscillator = Encontrado un oscilador de periodo {$period}. Población: {$count}.
FoundSpaceship = Encontrada una nave de periodo {$period}. Población: {$count}.
GardenOfEden = Es un Jardín del Edén: nada lleva a él, haya lo que haya alrededor.
NoneExists = No hay ninguna respuesta {$bounds}.
NoOther = No hay otra respuesta {$bounds}.
NoneSmaller = No hay ninguna respuesta con menos células {$bounds}.
InThisWorld = en este mundo
InArea = dentro de: {$area}
MarkCellsFirst = Marca antes algunas células vacías como indecisas, o elígelas.
TooManyToMark = La selección es demasiado grande. Se pueden marcar como mucho {$most} células a la vez.
HintMarking = Las células vacías que pintes quedan indecisas. «Dibujar» vuelve a dibujar.
MarkingOff = Vuelves a dibujar.
LiveCellIsDecided = Una célula viva sigue viva. Bórrala antes para dejarla indecisa.
UndecidedCount = Células indecisas: {$count}.
RoleUndecided = indecisa
LookingForAnswer = Buscando una respuesta…
PredictionHasAnswer = Una predicción siempre tiene respuesta.
PuzzleHasAnswer = {$count ->
        [one] Tiene una respuesta, que cambia una célula.
       *[other] Tiene una respuesta, que cambia {$count} células.
    }
PuzzleHasNoAnswer = No tiene respuesta. Permite más cambios o cambia el tablero.
PuzzleHasNoAnswerIn = No tiene respuesta dentro de: {$area}.
PuzzleMayHaveAnswer = No se ha encontrado respuesta, pero puede haberla. Pruébalo tú.

## Long work

FillingRandomly = Rellenando al azar…
ReadingFile = Leyendo el archivo…
WritingFile = Escribiendo el archivo…
Copying = Copiando…
Cutting = Cortando…
Jumping = Calculando generaciones…
FileReady = El archivo está listo.
JumpStopped = Este cambio ha detenido el avance en la generación {$generation}.
TaskCancelled = Cancelado.
WorkerCrashed = No se pudo terminar, quizá por falta de memoria. Tu tablero no ha cambiado.
RandomGaveWay = Se ha cancelado «Al azar», porque el tablero ha cambiado.
CopiedNotCut = No se ha cortado nada, porque el tablero ha cambiado.
OfferCopyAgain = Intentar copiar otra vez

## Around the board

HintClick = Marca unas casillas, con el ratón o con las flechas y Espacio. Luego pulsa Avanzar.
HintTap = Toca unas casillas y luego Avanzar.
HintNext = Marca más, o pulsa Avanzar.
HintDiedOut = Una célula necesita dos o tres vecinas para seguir viva.
HintPlay = Pulsa Avanzar o Auto.
HintLook = Arrastra para moverte y acerca con la rueda. Con doble clic eliges un objeto.
HintLookByTouch = Arrastra para moverte, pellizca para acercar.
HintTooFar = Demasiado lejos para dibujar. Haz clic en un punto para ver sus casillas.
HintTooFarByTouch = Muy lejos para dibujar. Toca para acercarte.
HintCountsDoNotApply = Con esta regla no se muestra el número de vecinas.
HintCountsTooSmall = Acércate para ver el número de vecinas.
HintPreviewTooSmall = Acércate para ver qué células nacerán y morirán.
HintMorePuzzle = El reto sigue más allá del borde. Pulsa «Ver todo».
HintMorePuzzleByTouch = El reto sigue más allá del borde. Arrastra para ver más.
Dragging = Moviendo a la fila {$row}, columna {$column}. Suelta para colocar.
SelectByTouch = Arrastra sobre las células para elegirlas.
SelectedByTouch = Selección de {$width} por {$height} desde la fila {$row}, columna {$column}. Arrástrala para moverla.
HoldingByTouch = Llevas {$width} por {$height} en la fila {$row}, columna {$column}. Arrastra y toca Colocar.
ScalePixels = {$pixels ->
        [one] 1 píxel por célula
       *[other] {$pixels} píxeles por célula
    }
ScaleCells = {$cells} células por píxel
NothingToPlay = No hay nada que ver.
OfferStarter = Probar un cañón
ControlKey = Ctrl
TabTitle = {$name} – Checkbox Life

## Pages without script

PageTitle = Checkbox Life
PageBoard = Tablero
PageNext = Avanzar
PageBack = Atrás
PageAutoplay = Auto
replay-restart = Reiniciar
PageClear = Vaciar
PageGeneration = Generación
PagePopulation = Población
PageGenerationNumber = Generación {$generation}
PageCell = Fila {$row}, columna {$column}
PageAlive = viva
PageDead = muerta
PageHintDraw = Haz clic en algunas células y pulsa Avanzar. O usa Tab y Espacio, y luego las flechas en la fila de puntos.
PageHintRun = Para volver a dibujar, haz clic en el tablero o regresa a la generación 0.
PageHintAutoplay = Pulsa Auto otra vez para volver al punto de partida.
PageComputed = Aquí no se ejecuta ningún script: la hoja de estilos calcula {$generations ->
        [one] 1 generación
       *[other] {$generations} generaciones
    } de {$rule}.
PageLoops = Desde la generación {$first} {$period ->
        [one] se queda como está
       *[other] se repite cada {$period} generaciones
    }.
PageEnds = Esta repetición termina en la generación {$last}.
PageLiveCells = Células vivas. {$cells}
PageLiveRow = Fila {$row}: {$columns}.
PageManyCells = Un tablero de {$width} por {$height} células.
PageModelRefused = {$cause}
PageTooLarge = La página ocuparía {$bytes ->
        [one] 1 byte
       *[other] {$bytes} bytes
    }; el límite es {$most}.
PageTooManyStates = La página tendría más de {$most ->
        [one] 1 estado
       *[other] {$most} estados
    }, que es el límite.
PageTooMuchToCompute = La página calcularía {$width} por {$height} células hasta la generación {$generations}, {$cells ->
        [one] 1 célula
       *[other] {$cells} células
    } en total. Los límites son {$side} por lado, {$deepest ->
        [one] 1 generación
       *[other] {$deepest} generaciones
    } y {$most ->
        [one] 1 célula
       *[other] {$most} células
    } en total.
PageEndless = Un tablero calculado por la hoja de estilos necesita bordes por todos los lados.
PageRuleUncounted = La hoja de estilos solo cuenta las vecinas, pero en {$rule} importa dónde están.
PagePatternOverhangs = El patrón mide {$width} por {$height} células y se sale de un tablero de {$columns} por {$rows}.
PageReplayTooWide = Al llegar a la generación {$generation}, la repetición abarcaría {$width} por {$height} células; el límite es {$most} por lado.
PageReplayTooLong = La repetición tendría {$generations ->
        [one] 1 generación
       *[other] {$generations} generaciones
    }; el límite es {$most}, salvo que el patrón entre antes en un ciclo.

## The example games

GameRefused = {$cause}
GameRestart = Reiniciar
GameDrawn = Empate.
OrderTitle = Orden de los clics
OrderNothing = Pulsa los botones en cualquier orden.
OrderSoFar = Has pulsado {$order}.
OrderTooLarge = Con {$buttons ->
        [one] 1 botón
       *[other] {$buttons} botones
    }, la página tendría {$states ->
        [one] 1 estado
       *[other] {$states} estados
    }; el límite es {$most}.
TicTacToeTitle = Tres en raya
TicTacToeTurn = Turno de {$mark}.
TicTacToeWon = Gana {$mark}.
TicTacToeYourTurn = Te toca. Juegas con {$mark}.
TicTacToeComputerWon = Gana la máquina.
FourTitle = Conecta 4
FourHint = Haz clic en una columna, o usa Tab y Espacio. Gana quien ponga cuatro en línea.
FourDisc = {$player ->
        [red] roja
       *[yellow] amarilla
    }
FourDrop = Soltar una ficha {$player ->
        [red] roja
       *[yellow] amarilla
    } en la columna {$column}
FourTurn = Juegan las {$player ->
        [red] rojas
       *[yellow] amarillas
    }.
FourWon = Ganan las {$player ->
        [red] rojas
       *[yellow] amarillas
    }.
FourInLine = en la línea ganadora

## The console

NotTextOrBytes = Un patrón debe ser una cadena, un Uint8Array o un ArrayBuffer, no {$value}.
RuleNotText = La regla debe ser una cadena como "B3/S23", no {$value}.
RulesNotList = Las reglas deben ser un array con textos de archivos de regla, no {$value}.
NotACount = El número de generaciones debe ser un entero, 0 o mayor, no {$value}.
SeedNotRows = La semilla debe ser un array de filas, como [[0, 1], [1, 0]].
SeedRowNotCells = La fila {$row} de la semilla no es un array.
NotAWholeNumber = {$name} debe ser un número entero, no {$value}.
NotOptions = Las opciones deben ser un objeto con un mundo (world) o una regla (rule), no {$value}.
UnknownWorld = No hay ningún mundo llamado {$name}. Los mundos son {$known}.
PageBusy = La página se está dibujando. Vuelve a intentarlo cuando termine este evento.
NotText = {$name} debe ser una cadena, no {$value}.
UnknownSymmetry = No hay ninguna simetría llamada {$name}. Las simetrías son {$known}.
SoupsNeedCount = Indica cuántas sopas ejecutar, como en Life.soups({"{"} count: 1000 {"}"}).

## Puzzles: the markup

puzzles = Retos
task = Tarea
check = Comprobar
give-hint = Pista
try-again = Reintentar
next-puzzle = Otro reto
copy-answer = Copiar un enlace a mi respuesta
answer-link = Enlace a mi respuesta
show-best = Ver mi mejor respuesta
leave-puzzle = Salir del reto
lesson-puzzles = Seguir con los retos
forget-progress = Olvidar mi progreso…
key-puzzle = Intro, Q
does-puzzle = En un reto: comprobar la respuesta; leer la tarea
setter-panel = Crear un reto
adapt-puzzle = Crear uno como este
setter-hint = Dibuja el tablero con el que empezarán los jugadores. Puedes ponerlo en marcha para probarlo: lo recibirán tal como lo dibujaste. Si los planeadores necesitan sitio, elige «Sin fin» en «Mundo».
puzzle-goal = Objetivo
goal-predict = Predecir la siguiente generación
goal-still = Hacer que no cambie
goal-die = Hacer que desaparezca
goal-oscillate = Hacer que se repita
goal-reach = Enviar un planeador a una diana
goal-stop = Parar las naves y sobrevivir
goal-become = Convertirlo en un objeto
goal-collide = Chocar planeadores para formar un objeto
goal-live = Hacer que viva mucho
puzzle-period = Generaciones hasta que se repite
puzzle-object = Objeto
puzzle-least = Generaciones que debe vivir
target-cells = La diana:
open-cells = Células que se pueden cambiar:
mark-target = Apuntar a la selección
mark-selection = Usar la selección
mark-anywhere = Permitir todas
puzzle-changes = Cuántas se pueden cambiar
puzzle-title = Título
puzzle-hint = Pista, si quieres
try-puzzle = Probarlo
handout = Para repartir

## Puzzles: the goal, the terms and the marks

Area = filas {$top} a {$bottom}, columnas {$left} a {$right}
GoalPredict = Predice la siguiente generación.
GoalStill = Haz un patrón en el que no cambie ninguna célula.
GoalDie = Haz que al final mueran todas las células.
GoalOscillate = Haz un patrón que se repita cada {$period} generaciones.
GoalReach = Envía un planeador a la diana.
GoalStop = Para todas las naves. Lo demás debe acabar como estaba.
GoalBecome = Haz que al final solo quede esto: {$name}.
GoalCollide = Empieza solo con naves. Haz que choquen y dejen solo esto: {$name}.
GoalLive = Haz que tarde al menos {$least ->
        [one] 1 generación
       *[other] {$least} generaciones
    } en calmarse.
TermsPredict = Las células azules están vivas ahora. Marca todas las que estarán vivas después.
TermsWithin = Cambia {$most ->
        [one] 1 célula
       *[other] hasta {$most} células
    } del recuadro verde: {$area}. Cambiadas: {$changed}.
TermsAnywhere = Añade o quita {$most ->
        [one] 1 célula
       *[other] hasta {$most} células
    }, donde quieras. Cambiadas: {$changed}.
TermsTarget = La diana es el recuadro a rayas: {$area}.
TermsRule = La regla es {$rule}, no la de Conway.
TermsWorld = Mundo: {$world}.
BestScore = Tu récord: {$score ->
        [one] 1 generación
       *[other] {$score} generaciones
    }.
ExerciseTitle = {$number} de {$count}: {$title}
SomePuzzle = Un reto
SpokenTask = {$title}. {$task} {$terms}
GivenCells = Vivas ahora: {$places}.
PuzzleKeys = Intro comprueba tu respuesta, y Q vuelve a leer esto.
EnterGoesOn = Intro en el tablero pasa al siguiente reto.
RoleGiven = viva ahora
RoleWrong = marcada como error
RoleChanged = cambiada
RoleOpen = se puede cambiar
RoleTarget = diana
ExerciseSolved = resuelto

## Puzzles: while one is in hand

BackAtAnswer = De vuelta en la generación 0, donde puedes cambiar células.
CellIsFixed = Esa célula está bloqueada. Puedes cambiar las del recuadro verde: {$area}.
NoChangesLeft = Solo puedes cambiar {$most} células. Deshaz antes un cambio.
ChangeMoved = Se ha deshecho tu cambio anterior.
NotInPuzzle = En un reto solo puedes marcar y desmarcar células. Sal de él para hacer eso.
PredictionDoesNotRun = Aquí calculas tú la siguiente generación. Luego pulsa «Comprobar».
PuzzleGaveWay = Con eso ha terminado el reto. Deshacer recupera tu tablero.
AnswerLinkCopied = Se ha copiado el enlace a tu respuesta. Quien lo abra verá si está bien.
ProgressNotKept = El navegador no ha guardado tu progreso, así que solo dura mientras esta página siga abierta.
ForgetProgress = ¿Olvidar {$count ->
        [one] 1 reto resuelto
       *[other] {$count} retos resueltos
    }, con todas las respuestas y los récords?
OfferForgetProgress = Sí, olvidar
ProgressForgotten = Se ha olvidado tu progreso.

## Puzzles: what an answer does

Checking = Comprobando…
AnswerRight = ¡Resuelto!
AnswerWrong = Todavía no.
LinkedAnswerRight = La respuesta de este enlace es correcta.
LinkedAnswerWrong = La respuesta de este enlace es incorrecta.
ChangedTooMany = Cambia {$count} células, y solo puede cambiar {$most}.
ChangedOutside = Cambia células fuera del recuadro: {$area}.
PredictionRight = Esa es la siguiente generación.
PredictionEmpty = Habrá células vivas. Márcalas primero.
PredictionWrong = {$count ->
        [one] 1 célula está mal y tiene
       *[other] {$count} células están mal y tienen
    } una esquina roja.
CellReason = Fila {$row}, columna {$column}. {$why}
MoreCellsMarked = Y {$count} más.
AnswerEmpty = No hay ninguna célula viva.
AnswerStill = Es estable: ninguna célula cambia nunca.
AnswerChanges = {$count ->
        [one] 1 célula cambia
       *[other] {$count} células cambian
    } en la siguiente generación. Mira las esquinas rojas.
AnswerRepeats = Se repite cada {$period} generaciones.
AnswerNotBack = Tras {$period} generaciones no está como empezó.
AnswerDies = Desaparece en la generación {$generation}.
AnswerStays = No pasa nada nuevo. Sigue siendo {$objects}.
AnswerSettles = En la generación {$generation} se calma, y queda {$objects}.
AnswerFires = Se convierte en un cañón y dispara para siempre.
AnswerUnsettled = Aún no se había calmado cuando acabó la comprobación.
ShipFlies = La nave vuela {$way ->
        [up] hacia arriba
        [down] hacia abajo
        [left] a la izquierda
        [right] a la derecha
        [up-left] hacia arriba y a la izquierda
        [up-right] hacia arriba y a la derecha
        [down-left] hacia abajo y a la izquierda
       *[down-right] hacia abajo y a la derecha
    }.
GliderArrives = Hay un planeador en la diana en la generación {$generation}.
NoGliderArrives = Ningún planeador vuela desde fuera de la diana hasta quedar del todo dentro.
ShipStopped = En la generación {$generation} ya no vuela nada, y lo demás está como antes.
ShipWasChanged = Las células de la nave deben quedarse como están.
ShipNotStopped = Una nave se escapa.
RestDoesNotSurvive = Las demás células, también las tuyas, deben acabar como empezaron.
NotOnlyShips = El tablero debe empezar con dos o más planeadores u otras naves, y nada más.
NothingToStop = En el tablero no hay ninguna nave que parar. Dibuja una, lejos de otras células.

## Puzzles: setting one, and links that cannot be opened

ThePeriod = El periodo
TheLifespan = El número de generaciones de vida
TheChanges = El número de cambios
TheTitle = El título
TheTask = La tarea
TheHint = La pista
AnyCell = todas
NoTargetYet = aún ninguna
SelectCellsFirst = Elige antes unas células: pulsa «Elegir» y arrastra, o pulsa S y luego Mayús+flechas.
TargetNeeded = Este objetivo necesita una diana. Elige sus células y pulsa «Usar la selección».
TargetTooSmall = Un planeador necesita una diana de al menos 3 por 3 células.
NothingToPredict = En la siguiente generación no queda ninguna célula viva, así que valdría una respuesta vacía. Dibuja más células.
TooMuchToPredict = La siguiente generación tiene {$count} células vivas, y una respuesta puede tener {$most}.
PuzzleSolvedAlready = El tablero ya cumple este objetivo, así que no hay nada que resolver. Dibuja el tablero con el que empezarán los jugadores.
PuzzleNeedsPlainBoard = Un reto no puede estar en el cubo ni usar una regla con B0.
PuzzleTooCrowded = El tablero tiene {$count} células vivas, y un reto puede tener {$most}.
PuzzleTooWide = Un reto puede medir como mucho {$most} células de ancho y de alto, y un mundo con bordes también.
PuzzleOutsideWorld = La diana o las células que se pueden cambiar quedan fuera del mundo, o el tablero está demasiado lejos del centro.
PuzzleTextTooLong = {$what} tiene {$length} caracteres, y puede tener {$most}.
PuzzleRefused = Este reto no se puede abrir. {$why}
PuzzleDamaged = Este enlace a un reto está cortado o dañado. Pídelo otra vez y cópialo entero.
PuzzleTooNew = Este reto viene de un Checkbox Life más nuevo. Ábrelo allí.
PuzzleUnknown = Ningún reto tiene el nombre de este enlace. Está mal escrito o viene de un Checkbox Life más nuevo.
PuzzleLinkTooLong = Este enlace es demasiado largo para un reto, cuyo código tiene como mucho {$most} caracteres.
AnswerDoesNotFit = La respuesta de este enlace no cabe en su reto: es demasiado grande o queda fuera del mundo.

## Our own puzzles

title-row = Tres en fila
task-row = ¿Cómo estarán estas tres células dentro de una generación?
hint-row = Cuenta las vecinas vivas de cada célula, también en diagonal. Una viva necesita dos o tres, y una vacía nace con exactamente tres.
title-corner = Una esquina
task-corner = Otra vez tres células, pero en ángulo. ¿Cuáles estarán vivas después?
hint-corner = Aquí no muere ninguna, así que marca también las que sobreviven. Una célula vacía toca a las tres.
title-snuff = Apagón
task-snuff = Este parpadeador parpadearía para siempre. Haz que desaparezca. «Avanzar» y «Auto» muestran qué hace tu respuesta.
hint-snuff = Puedes quitar una célula. ¿Pueden dos células mantenerse vivas?
title-hive = Repara la colmena
task-hive = Un patrón estable nunca cambia. Convierte este en uno.
hint-hive = Las dos células de la derecha tienen una vecina cada una. Una célula nueva puede tocar a las dos.
title-crowd = Una multitud
task-crowd = Cinco células en cruz. ¿Cuáles estarán vivas después?
hint-crowd = La del centro tiene cuatro vecinas, que son demasiadas. Mira luego las cuatro esquinas.
title-stray = Sobra una
task-stray = Una célula estropea este patrón estable. Encuéntrala.
hint-stray = Busca la célula viva con más vecinas.
title-toad = El sapo
task-toad = Un oscilador vuelve a estar como empezó. Completa este para que lo haga cada 2 generaciones.
hint-toad = Un sapo se ve igual cabeza abajo.
title-boat = Hunde el bote
task-boat = Este bote es estable. Haz que desaparezca.
hint-boat = Quita una célula. Solo sirven dos de las cinco, y son simétricas.
title-step = El paso del planeador
task-step = Esto es un planeador. ¿Qué células estarán vivas después?
hint-step = Mueren dos células y nacen dos, así que volverá a haber cinco.
title-beacon = El faro
task-beacon = Construye algo junto al bloque para que juntos se repitan cada 2 generaciones.
hint-beacon = Dos bloques que se tocan por una esquina se agobian en ella.
title-launch = Despegue
task-launch = A este planeador le falta una célula. Envíalo a la diana.
hint-launch = Este planeador tiene abajo una fila de tres.
title-block = El bloque terco
task-block = Si le quitas una célula a un bloque, le vuelve a crecer. Aun así, haz que este desaparezca.
hint-block = Tener demasiadas vecinas también mata.
title-crash = Choque
task-crash = Viene un planeador. Pon algo en su camino para que no quede nada.
hint-crash = Tiene que durar hasta que llegue el planeador. Prueba un bloque en la diagonal.
title-aim = Apunta
task-aim = Construye un planeador que vuele hacia arriba y a la derecha, hasta la diana.
hint-aim = Pon el planeador cabeza abajo: tres en fila, una bajo su extremo derecho y otra dos filas bajo su centro.
title-four = Cuatro células
task-four = Encuentra un comienzo de cuatro células que tarde al menos 9 generaciones en calmarse.
hint-four = Prueba formas de letras.
title-pulsar = El púlsar
task-pulsar = A este púlsar se le han caído dos células. Repáralo para que se repita cada 3 generaciones.
hint-pulsar = Sus cuatro cuartos son simétricos, y cada línea mide tres células.
title-eater = El devorador
task-eater = Completa el devorador para que pare el planeador y no se rompa.
hint-eater = Debe ser un patrón estable de siete células, como un anzuelo. Cierra el hueco entre sus dos partes.
title-pond = Cava un estanque
task-pond = Construye otro planeador que choque con el primero y deje solo un estanque: un anillo de ocho células.
hint-pond = El tuyo debe volar hacia abajo y a la izquierda. Prueba este en distintos sitios: dos células con un hueco, debajo dos juntas a la izquierda, y debajo una en el centro.
title-spark = Saca una chispa
task-spark = Haz chocar otro planeador con el primero para que dejen solo un parpadeador.
hint-spark = Prueba uno que vuele hacia abajo y a la izquierda, con tres células en su lado izquierdo. Luego muévelo de una en una.
title-five = Matusalén
task-five = Encuentra cinco células que sigan cambiando todo el tiempo que puedas. Bastan 100 generaciones, y las mejores pasan de 1000.
hint-five = Cinco células se pueden unir por sus lados de doce maneras. Una de ellas, en un cuadrado de 3 por 3, es famosa.
