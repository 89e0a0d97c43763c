### The English catalogue.

## Bricks. Each has a name, and a line for HELP.

brick-plain = PLAIN
    .help = One hit, in any colour.
brick-armour = ARMOUR
    .help = { $hits ->
        [1] One hit.
        [2] Two hits.
        [3] Three hits.
       *[other] { $hits } hits.
    }
brick-hidden = HIDDEN
    .help = Unseen until struck. Four hits.
brick-healing = HEALING
    .help = Mends when left alone.
brick-bomb = BOMB
    .help = Blows up the bricks around it.
brick-seed = SEED
    .help = Grows new bricks when broken.
brick-steel = STEEL
    .help = Only an energy ball breaks it.
brick-bumper = BUMPER
    .help = Steel with a random bounce.
brick-wall = WALL
    .help = Nothing harms it.

## Capsules

capsule-extra-ball = EXTRA BALL
    .help = One more ball.
capsule-extra-life = EXTRA LIFE
    .help = One more heart.
capsule-wide = WIDE
    .help = A wider paddle.
capsule-sticky = STICKY
    .help = The paddle holds each ball.
capsule-floor = FLOOR
    .help = No ball can fall out.
capsule-gun = GUN
    .help = Hold the serve button to fire.
capsule-energy-ball = ENERGY BALL
    .help = Cuts through all but walls.
capsule-bomb-ball = BOMB BALL
    .help = Each brick it hits blows up.
capsule-slow = SLOW
    .help = Balls fly at their slowest.
capsule-magnet = MAGNET
    .help = Draws good capsules to you.
capsule-gold-shower = GOLD SHOWER
    .help = Every brick drops points.
capsule-joker = JOKER
    .help = Takes good falling ones twice.
capsule-more-time = MORE TIME
    .help = Running effects last longer.
capsule-points = POINTS
    .help = As many as it shows.
capsule-mystery = MYSTERY
    .help = Any other, good or bad.
capsule-narrow = NARROW
    .help = A narrower paddle.
capsule-fast = FAST
    .help = Balls fly at their fastest.
capsule-weak-ball = WEAK BALL
    .help = Some hits do no damage.
capsule-freeze = FREEZE
    .help = The paddle cannot move.
capsule-darkness = DARKNESS
    .help = The bricks are hidden.
capsule-chaos = CHAOS
    .help = Balls bounce at random.
capsule-ghost = GHOST
    .help = Solid only while you move.
capsule-bad-magnet = BAD MAGNET
    .help = Draws bad capsules to you.
capsule-cancel = CANCEL
    .help = Ends every running effect.

## Upgrades. The help is what the card says.

upgrade-name-lance = LANCE
    .help = After a catch, pierce the first brick.
upgrade-name-mitosis = MITOSIS
    .help = A combo of three splits the ball.
upgrade-name-twins = TWINS
    .help = Each serve is joined by another ball.
upgrade-name-tractor = TRACTOR
    .help = Falling balls bend to your paddle.
upgrade-name-homing = HOMING
    .help = At every fifth brick, seek another.
upgrade-name-encore = ENCORE
    .help = Good capsules, not points, add a ball.
upgrade-name-conductor = CONDUCTOR
    .help = A broken brick strikes a neighbour.
upgrade-name-kinship = KINSHIP
    .help = A broken brick takes like neighbours.
upgrade-name-powder = POWDER
    .help = Every eighth brick is a bomb.
upgrade-name-acid = ACID
    .help = Cracks spread, and bricks crumble.
upgrade-name-skylight = SKYLIGHT
    .help = A ceiling hit strikes the top bricks.
upgrade-name-ricochet = RICOCHET
    .help = A wall hit strikes the nearest brick.
upgrade-name-martyr = MARTYR
    .help = A lost ball blows up the lowest bricks.
upgrade-name-salvo = SALVO
    .help = Each catch fires a shot.
upgrade-name-wings = WINGS
    .help = Catches widen the paddle, to a limit.
upgrade-name-net = NET
    .help = The floor holds once on each level.
upgrade-name-sweet-spot = SWEET SPOT
    .help = A centred catch arms a bomb ball.
upgrade-name-memory = MEMORY
    .help = A centred catch keeps your combo.
upgrade-name-prospector = PROSPECTOR
    .help = Every tenth brick drops a gift.
upgrade-name-alchemy = ALCHEMY
    .help = Bad capsules turn into points.
upgrade-name-medic = MEDIC
    .help = A life for each 50 bricks of a level.
upgrade-name-glass = GLASS
    .help = Double brick points, a narrow paddle.
upgrade-name-overdrive = OVERDRIVE
    .help = Top speed. +300 a catch after a brick.
upgrade-name-faust = FAUST
    .help = Each level: 15 s of gold, for a life.

## The campaign's worlds

world-harbour = HARBOUR
world-garden = GARDEN
world-foundry = FOUNDRY
world-glacier = GLACIER
world-orbit = ORBIT

## What a key or a pad button can be bound to

control-left = LEFT
control-right = RIGHT
control-serve = SERVE
control-pause = PAUSE
control-rewind = REWIND
control-mute = MUTE

## Words that float up from the paddle

popup-life = 1 UP
popup-points = +{ $points }

## Notices about a run

run-notice-nothing-to-break = There is nothing to break from this level on.
run-notice-ended-elsewhere = That run has ended in another window.
run-notice-changed-elsewhere = Another window or a backup has changed the saved run. Here it is.

## Names that the game gives to sets

set-title-campaign = Campaign
stored-name-untitled = Untitled
stored-name-recovered = Recovered { $number }
stored-name-restored = { $name } restored

## Loading and importing a set

set-error-in-file = { $file }: { $message }
set-error-missing = The levels of this set are no longer here.
set-error-no-room = { $name }: the storage has no room for its { $kilobytes } kB.
set-error-paste-refused = To play a code or a link, paste it in LEVELS.

## What is wrong with a set's text. These follow the file's name. The command line prints them too.

level-error-too-large = it is larger than the limit of { $megabytes } MB
level-error-too-many-levels = it has more than the limit of { $limit } levels
level-error-not-plain-text = it is not plain text: save it as text, in UTF-8
level-error-no-level = it has no level: each one starts with a line that reads "Level:"
level-error-and-more = { $first } (and { $others } more)
# $cause is one of the messages below.
level-error-at-line = line { $line }, level { $level }: { $cause }
level-error-unfinished = the file ends in the middle of the level
level-error-missing-tag = expected { $tag } here, and found { $found }
level-error-extra-row = { $row } is below the last row (a grid has { $rows })
level-error-unknown-brick = { $symbol } in column { $column } is not a kind of brick
level-error-unknown-capsule = { $symbol } in column { $column } is not a kind of bonus
level-error-not-utf8 = column { $column } has a character that is not UTF-8: type it again, or save as UTF-8
level-error-long-row = { $excess } is left out, because a row has { $columns } cells
level-error-short-row = { $cells ->
        [one] the row has { $cells } cell of { $columns }, so it is filled up on the right
       *[other] the row has { $cells } cells of { $columns }, so it is filled up on the right
    }
level-error-no-bonus = the level has no "Bonus:" part, so it has no capsules

## What is wrong with a level's code

code-error-too-long = This is longer than any level code: the limit is { $limit } characters.
code-error-not-a-code = This is not a level code. One starts with "B{ $version }-".
code-error-newer = This level code is from a newer version of the game.
code-error-damaged = This level code is cut short or mistyped. Copy the whole of it again.

## Saving

# $reason is the operating system's own message.
save-error-system = Changes are not being saved: { $reason }.
save-error-no-home-folder = Changes are not being saved: there is no home folder (see --data-dir).
save-error-browser-blocks = Changes are not being saved: the browser blocks storage.
save-error-browser-cannot-read = Changes are not being saved: the browser's storage cannot be read.
save-error-full = Changes are not being saved: the storage is full.
save-error-newer = "{ $name }" was saved by a newer version. It is left alone, and changes to it are not saved.
save-error-damaged = The saved "{ $name }" could not be read in full. It is kept as "{ $copy }".

## Backups. All but the first follow the file's name.

backup-error-not-made = No backup was made: it is larger than the limit of { $megabytes } MB. Export the large sets.
backup-error-not-a-backup = it is not a backup of this game
backup-error-too-large = it is larger than the limit of { $megabytes } MB
backup-error-newer = it is from a newer version of the game
backup-error-damaged = it is damaged or cut short, so nothing was restored

## The desktop's clipboard, files and dialogs. $reason is the system's own message.

desktop-code-copied = The level's code is on the clipboard.
desktop-summary-copied = The summary is on the clipboard.
desktop-not-copied = Nothing was copied: { $reason }
desktop-clipboard-empty = The clipboard holds no text. Copy a level's code or link first.
desktop-written = Written to { $path }
desktop-not-written = The file could not be written: { $reason }
desktop-picker-title = Open a level set or a backup
desktop-picker-already-open = The file dialog is already open, perhaps behind this window.
desktop-picker-cancelled = No file was chosen. You can also run: breakout play FILE
# The system may show this as the reason why the screen stays on.
desktop-awake-reason = A gamepad is in use

## Why the desktop game cannot go on

desktop-failure-no-graphics = The game cannot find a graphics driver: install one for Vulkan, OpenGL, Metal or DirectX 12 (on Debian, mesa-vulkan-drivers).
desktop-failure-no-display = The game cannot open a display: run the game in a desktop session, or set DISPLAY or WAYLAND_DISPLAY.
desktop-failure-no-keyboard-library = The game cannot load the keyboard library: install libxkbcommon-x11 (on Debian, libxkbcommon-x11-0).
desktop-failure-display-lost = The game has lost its display or its graphics driver, and has stopped.
desktop-failure-fault = The game has met a fault of its own, and has stopped.
