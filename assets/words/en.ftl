### The English catalogue: every word that a player reads.
###
### Besides its own arguments, any message that is shown on screen may use these variables:
###
###   $device   keys, mouse, touch or pad: the device in use
###   $ok, $back   the key or pad button that confirms, and the one that goes back
###   $left, $right, $serve, $skill, $pause, $rewind, $mute   what each control is bound to
###   $move   the arrows, or else the two keys that move the paddle

## Words that many screens share

back = BACK
done = DONE
top-ten = TOP TEN
quoted = “{ $text }”
two-sentences = { $first } { $second }
list-and-item = { $list }, { $item }
stacked-name = { $stacks ->
        [1] { $name }
       *[other] { $name } × { $stacks }
    }
upgrade-and-help = { $name }: { $help }
credit-author = By { $author }
credit-unsigned = Unsigned
figure-score = SCORE
figure-level = LEVEL
figure-time = TIME
figure-combo = BEST COMBO
figure-bonus = BONUS
figure-court = COURT
    .wide = WIDE
    .tall = TALL
    .both = BOTH
figure-seed = SEED
menu-hint = { $device ->
        [mouse] CLICK TO CHOOSE
        [touch] TAP TO CHOOSE
       *[keys] ↑ ↓ CHOOSE · { $ok } SELECT · { $back } BACK
    }
go-on-hint = { $device ->
        [mouse] CLICK TO GO ON
        [touch] TAP TO GO ON
       *[keys] { $ok } TO GO ON
    }

## Keys and widgets

key-ok = ENTER
key-back = ESC
key-space = SPACE
key-tab = TAB
key-backspace = BACKSPACE
key-caps-lock = CAPS LOCK
key-left-shift = LEFT SHIFT
key-right-shift = RIGHT SHIFT
key-left-alt = LEFT ALT
key-right-alt = RIGHT ALT
key-left = LEFT
key-right = RIGHT
key-up = UP
key-down = DOWN
key-insert = INSERT
key-delete = DELETE
key-home = HOME
key-end = END
key-page-up = PAGE UP
key-page-down = PAGE DOWN
key-numpad-enter = NUMPAD ENTER
pad-ok = A
pad-back = B
shortcut-ok = { $ok }
shortcut-back = { $back }
shortcut-serve = { $serve }
shortcut-pause = { $pause }
tool-with-key = { $name } [{ $key }]
switch-on = ON
switch-off = OFF
pager-number = { $number } / { $count }
pager-previous = Previous page
pager-next = Next page

## What a screen reader says of a control

spoken-button = { $name }, button
spoken-slider = { $name }, slider
spoken-switch = { $name }, switch
spoken-text-field = { $name }, text field
spoken-canvas = { $name }, drawing area
spoken-with-value = { $control }, { $value }
spoken-disabled = { $control }, unavailable
spoken-with-help = { $control }. { $help }
spoken-on = on
spoken-off = off

## The title

title-goal = Break every brick. Keep the ball in play.
title-move = { $device ->
        [touch] Drag anywhere to move the paddle.
        [pad] The stick moves the paddle.
       *[keys] { $left }/{ $right } or the mouse move the paddle.
    }
title-move-with-arrows = { $device ->
        [touch] Drag anywhere to move the paddle.
        [pad] The stick moves the paddle.
       *[keys] { $left }/{ $right }, ← → or the mouse move the paddle.
    }
title-serve = { $device ->
        [mouse] Click to serve, right-click to pause.
        [touch] Tap to serve.
       *[keys] { $serve } serves, { $pause } pauses, { $mute } mutes.
    }
title-hint = { $device ->
        [mouse] CLICK TO CHOOSE · F11 FULL SCREEN
        [touch] TAP TO CHOOSE
        [pad] ↑ ↓ CHOOSE · { $ok } SELECT
       *[keys] ↑ ↓ CHOOSE · { $ok } SELECT · F11 FULL SCREEN
    }
title-continue = CONTINUE
    .help = Go on with the run that you played last.
title-start = START
    .help = The campaign: forty levels in five worlds.
title-scores = HIGH SCORES
    .help = The campaign's ten best runs.
title-gauntlet = GAUNTLET
    .help = A short run that you build up with upgrades.
title-levels = LEVELS
    .help = Play sets of levels, or make your own.
title-map = MAP
    .help = Play a level for its medals, or a boss again.
title-practice = PRACTICE
    .help = A lesson in how the game works, tick by tick.
title-settings = SETTINGS
    .help = Sound, picture, controls, assists and backup.
title-help = HELP
    .help = What each brick, capsule and foe does.
title-quit = QUIT
    .help = Close the game.

## Choosing a paddle

paddle-heading = CHOOSE A PADDLE
paddle-note = Each has a skill. Combos fill its meter.
paddle-classic = CLASSIC
paddle-neon = NEON
paddle-regal = REGAL
paddle-comet = COMET
paddle-earlier-world = Start in an earlier world
paddle-later-world = Start in a later world
paddle-hint = { $device ->
        [mouse] CLICK A PADDLE TO PLAY
        [touch] TAP A PADDLE TO PLAY
       *[keys] ← → CHOOSE · { $ok } PLAY · { $back } BACK
    }
paddle-world-hint = { $device ->
        [mouse] CLICK A PADDLE TO PLAY
        [touch] TAP A PADDLE TO PLAY
       *[keys] ← → PADDLE · ↑ ↓ WORLD · { $ok } PLAY · { $back } BACK
    }
paddle-buttons-hint = { $device ->
        [mouse] CLICK A PADDLE TO PLAY
        [touch] TAP A PADDLE TO PLAY
       *[keys] ← → CHOOSE · { $ok } SELECT · { $back } BACK
    }
replace-run-heading = A RUN IS SAVED
replace-run-warning = A new run replaces it.
replace-run-score-stays = Its score stays in the table.
replace-run-continue = CONTINUE IT
replace-run-replace = START A NEW RUN
run-progress = { $score ->
        [one] It is at level { $level }, with { $score } point.
       *[other] It is at level { $level }, with { $score } points.
    }

## In play

hud-level = LEVEL { $level }
hud-combo = COMBO { $combo } { $multiplier }
combo-multiplier = ×{ $whole }.{ $tenths }
lives-left = { $lives ->
        [1] LAST LIFE!
       *[other] { $lives } LIVES LEFT
    }
hud-boss = BOSS
hud-pause = Pause
hud-skill = Use the skill
serve-caption = { $caption } · LEVEL { $level }
serve-caption-boss = { $caption } · BOSS
serve-hint = { $device ->
        [mouse] CLICK TO SERVE · RIGHT-CLICK TO PAUSE
        [touch] DRAG TO MOVE · TAP TO SERVE
       *[keys] { $move } MOVE · { $serve } SERVE · { $pause } PAUSE
    }
prompt-rewinding = ◀◀ REWINDING
prompt-get-ready = GET READY
prompt-drills = { $device ->
        [mouse] DRILLS × { $drills } · AIM AND CLICK TO SHOOT
        [touch] DRILLS × { $drills } · AIM AND TAP TO SHOOT
       *[keys] DRILLS × { $drills } · AIM AND { $serve } TO SHOOT
    }
prompt-launch = { $device ->
        [mouse] CLICK TO LAUNCH
        [touch] TAP TO LAUNCH
       *[keys] { $serve } TO LAUNCH
    }
prompt-fire = { $device ->
        [mouse] HOLD THE BUTTON TO FIRE
        [touch] KEEP A FINGER DOWN TO FIRE
       *[keys] HOLD { $serve } TO FIRE
    }
prompt-skill = { $device ->
        [mouse] TURN THE WHEEL FOR { $name }
        [touch] TAP THE METER FOR { $name }
       *[keys] { $skill } FOR { $name }
    }
rewind-button = Hold to rewind
rewind-hint = { $device ->
        [mouse] HOLD MIDDLE TO REWIND
        [touch] HOLD ◀◀ TO REWIND
       *[keys] HOLD { $rewind } TO REWIND
    }

## Pause

pause-heading = PAUSED
pause-resume = RESUME
pause-quit = QUIT TO TITLE
pause-end = END THIS RUN
pause-note-saved = Quitting keeps your run and your score.
pause-note-unsaved = Not saved! Closing now loses this run.
pause-note-trial = This attempt is not saved.
pause-hint = { $device ->
        [mouse] CLICK TO CHOOSE
        [touch] TAP TO CHOOSE
       *[keys] ↑ ↓ CHOOSE · { $ok } SELECT · { $back } RESUME
    }
end-run-question = END THIS RUN?
end-run-warning = Once ended, it cannot be continued.
end-run-end = END IT
end-run-keep = KEEP IT

## Results and scores

victory-heading = LEVEL CLEAR!
victory-boss = BOSS BEATEN!
victory-bonus = +{ $points }
victory-thanks = Thank you for playing.
figure-best-time = YOUR BEST TIME
best-time-assisted = { $time } +
medal-life = No life lost
medal-par = Under { $time }
medal-combo = A combo of { $combo }
medal-won = WON
medal-not-won = NO
map-medals = { $won } OF { $all } MEDALS
map-card = { $medals ->
        [one] Level { $level }, with { $medals } medal
       *[other] Level { $level }, with { $medals } medals
    }
map-level = { $level } · { $name }
map-boss-card = The boss of { $world }
map-rush = IN A ROW
    .help = Beat two or more to fight them in a row.
rush-table = BOSSES IN A ROW
map-play = PLAY
map-hint = { $device ->
        [mouse] CLICK A LEVEL TO PLAY IT
        [touch] TAP A LEVEL, THEN PLAY
       *[keys] ↑ ↓ ← → CHOOSE · { $ok } PLAY · { $back } BACK
    }
replay-quit = QUIT TO MAP
replay-verdict = Back to the map.
game-over-won = ALL CLEAR!
game-over-lost = GAME OVER
game-over-go-on = GO ON
verdict-best = ★ A new best score! ★
verdict-place = ★ Number { $place } in the top ten ★
verdict-assisted = ★ In the assisted top ten ★
verdict-none = Not in the top ten this time.
initials-heading = YOUR INITIALS
initials-points = { $score ->
        [one] { $score } POINT
       *[other] { $score } POINTS
    }
initials-slot = Letter { $number }
initials-hint = { $device ->
        [mouse] CLICK THREE LETTERS, THEN DONE
        [touch] TAP THREE LETTERS, THEN DONE
        [pad] ↑ ↓ LETTER · ← → PLACE · { $ok } DONE
       *[keys] TYPE, OR ↑ ↓ ← → · { $ok } DONE
    }
initials-keys-hint = { $device ->
        [mouse] CLICK THREE LETTERS, THEN DONE
        [touch] TAP THREE LETTERS, THEN DONE
       *[keys] ↑ ↓ ← → CHOOSE · { $ok } SELECT
    }
scores-assisted = ASSISTED
scores-name = NAME
scores-new = NEW
scores-legend = + played with assists
scores-hint = { $device ->
        [mouse] ◀ ▶ OTHER TABLES
        [touch] ◀ ▶ OTHER TABLES
       *[keys] ← → OTHER TABLES · { $back } BACK
    }
scores-back-hint = { $device ->
        [mouse] CLICK TO GO BACK
        [touch] TAP TO GO BACK
       *[keys] { $back } OR { $ok } BACK
    }

## Help

help-bricks = BRICKS
    .note = Break all of these to clear a level.
help-obstacles = OBSTACLES
    .note = These bricks need not be broken.
help-good = GOOD CAPSULES
    .note = Catch them with the paddle.
help-risky = RISKY CAPSULES
    .note = You may want to let them fall.
help-moving = THINGS THAT MOVE
    .note = Each one changes how you aim.
help-foes = FOES
    .note = You need not beat them. They come back.
help-bosses = BOSSES
    .note = One ends each world. Drills wound them too.
help-skills = SKILLS
    .note = Combos fill the meter. Spend it when it is full.
help-attack = WARNING
    .help = Step aside, or be chipped for a while.
help-drill = DRILL
    .help = Yours if stuck. Reaches any brick.
help-timed = { $name } · { $seconds } s
help-hint = { $device ->
        [mouse] ◀ ▶ TURN THE PAGE
        [touch] ◀ ▶ TURN THE PAGE
       *[keys] ← → TURN THE PAGE · { $back } BACK
    }

## Settings

settings-sound = SOUND
settings-picture = PICTURE
settings-sensitivity = SENSITIVITY
settings-keys = KEYS
settings-pad-buttons = PAD BUTTONS
settings-assists = ASSISTS
settings-backup = BACKUP
settings-assists-note = Assisted runs are marked in the scores.
settings-hint = { $device ->
        [mouse] CHANGES APPLY AT ONCE
        [touch] CHANGES APPLY AT ONCE
       *[keys] ↑ ↓ CHOOSE · { $ok } SELECT · { $back } BACK
    }
settings-change-hint = { $device ->
        [mouse] CHANGES APPLY AT ONCE
        [touch] CHANGES APPLY AT ONCE
       *[keys] ↑ ↓ CHOOSE · ← → CHANGE · { $back } BACK
    }
setting-percent = { $percent }%
setting-music = MUSIC
    .help = The volume of the music.
setting-effects = EFFECTS
    .help = The volume of all other sounds.
setting-mute = MUTE
    .help = Silences both.
setting-vibration = VIBRATION
    .help = Shakes a phone or pad that has it.
setting-full-screen = FULL SCREEN
    .help = Fills the whole display.
setting-whole-scaling = WHOLE SCALING
    .help = Scales by whole numbers only.
setting-reduced-motion = REDUCED MOTION
    .help = No shake, flash or slow motion.
setting-high-contrast = HIGH CONTRAST
    .help = A black court and brighter text.
setting-mouse = MOUSE
    .help = How far the mouse moves the paddle.
setting-stick = STICK
    .help = How fast a stick moves the paddle.
setting-keyboard = KEYBOARD
    .help = How fast keys and buttons move it.
setting-game-speed = GAME SPEED
    .help = Slows the whole game down.
setting-wide-paddle = WIDE PADDLE
    .help = Half as wide again.
setting-guide-line = GUIDE LINE
    .help = Shows where the ball will go.
setting-no-bad-capsules = NO BAD CAPSULES
    .help = Only good ones fall.
setting-rewind = REWIND
    .help = Hold to undo up to ten seconds.
rebind-keys-note = Arrows, Enter and Esc always work menus.
rebind-buttons-note = The stick, A and B always work menus.
rebind-press-key = Press the key for { $control }.
rebind-press-button = Press the pad button for { $control }.
rebind-swapped = { $key } was { $control }, which is now { $other_key }.
rebind-taken = TAKEN BY { $control }
rebind-reset = RESET ALL
rebind-was-reset = All are back as they came.
backup-explanation = One file holds your scores, runs, sets and settings, for any browser or desktop. Restoring adds to what is here, and takes nothing away.
backup-make = BACK UP
backup-restore = RESTORE
backup-added = Added from the backup: { $scores ->
        [one] { $scores } score
       *[other] { $scores } scores
    }, { $sets ->
        [one] { $sets } set
       *[other] { $sets } sets
    } and { $runs ->
        [one] { $runs } run
       *[other] { $runs } runs
    }.
backup-added-medals = { $medals ->
        [one] It also added { $medals } medal.
       *[other] It also added { $medals } medals.
    }
backup-left-out = { $runs ->
        [one] { $runs } run was left out, because you have another here.
       *[other] { $runs } runs were left out, because you have others here.
    }

## Entering text

text-space = SPACE
text-erase = ERASE
text-cancel = CANCEL

## The campaign

campaign-endless = ENDLESS
campaign-start-from = FROM { $world } · LEVEL { $level }
campaign-world-clear = { $world } CLEAR!
ending-heading = YOU BROKE OUT!
ending-story =
    High above the harbour wall,
    the last tyrant has fallen to one small ball.
    Beyond here, the levels never end.
ending-hint = { $device ->
        [mouse] CLICK FOR ENDLESS PLAY
        [touch] TAP FOR ENDLESS PLAY
       *[keys] { $ok } FOR ENDLESS PLAY
    }

## The gauntlet

gauntlet-explanation =
    Twelve levels, and an upgrade for each.
    The daily run is the same for everyone.
gauntlet-continue-daily = CONTINUE DAILY
gauntlet-new = NEW RUN
gauntlet-daily = DAILY RUN
gauntlet-enter-seed = ENTER A SEED
gauntlet-daily-top-ten = DAILY TOP TEN
gauntlet-daily-table = DAILY { $date }
gauntlet-seed = SEED { $seed }
gauntlet-assisted-score = { $score }+
gauntlet-not-a-seed = A seed is a whole number, such as 20270131.
gauntlet-not-a-tier = That link's tier is not a number from 0 to { $top }.
gauntlet-not-a-score = That link's score to beat is not a whole number.
gauntlet-collection = COLLECTION
gauntlet-history = HISTORY
gauntlet-won = GAUNTLET WON
gauntlet-streak = { $days ->
        [0] PLAY THE DAILY TO START A STREAK
        [one] DAILY STREAK: { $days } DAY
       *[other] DAILY STREAK: { $days } DAYS
    }
gauntlet-copy = { $device ->
        [touch] SHARE SUMMARY
       *[other] COPY SUMMARY
    }
prepare-quit = SAVE AND QUIT
route-heading = LEVEL { $level } OF { $levels }
route-setting = SEED { $seed } · TIER { $tier }
route-hint = CHOOSE YOUR WAY
route-target = THE SCORE TO BEAT IS { $score }
route-safer = SAFER
route-richer = RICHER
route-usual-ball = Usual ball
route-faster-ball = Faster ball
route-danger = { $foes ->
        [one] { $foes } foe, { $armoured } armoured
       *[other] { $foes } foes, { $armoured } armoured
    }
route-reward =
    +1 REROLL
    +50% SPEED BONUS
offer-heading = TAKE AN UPGRADE
offer-reroll = REROLL ({ $count })
offer-reroll-hint = Clear a level with no life lost to earn a reroll.
offer-decline = TAKE A LIFE
offer-skip = SKIP
offer-none = Your build is complete.
offer-fuses = FUSION: { $offer } + your { $held }
offer-this-stack = This stack makes it { $new }, not { $old }.
offer-next-stack = A second stack makes it { $new }, not { $old }.
offer-one-stack = It does not stack.
onward-heading = GO ON?
onward-explanation = The win is yours either way. Your paddle keeps narrowing, and the armour grows.
onward-go-on = GO ON WITHOUT END
onward-finish = FINISH
tiers-heading = CHOOSE A TIER
tiers-explanation = Each keeps the handicaps below it. A win opens the next, up to { $top }.
tier-name = { $tier } { $name }
tier-plain = PLAIN
    .help = No handicap.
tier-swift = SWIFT
    .help = Serves are faster.
tier-armoured = ARMOURED
    .help = More bricks are armoured.
tier-tainted = TAINTED
    .help = Bricks hide twice as many bad capsules.
tier-swarming = SWARMING
    .help = Levels have one more foe, up to three.
tier-weary = WEARY
    .help = You start with one life fewer.
tier-thin = THIN
    .help = Bricks hide fewer good capsules.
tier-slim = SLIM
    .help = Your paddle is narrower.
tier-meagre = MEAGRE
    .help = Each offer has two upgrades, not three.
tier-frantic = FRANTIC
    .help = Serves are faster still.
tier-stingy = STINGY
    .help = Points give no lives.
collection-heading = FOUND { $found } OF { $all }
collection-fusions = FUSIONS
collection-fusion = { $name } ({ $first } + { $second })
history-count = { $count ->
        [0] No runs yet.
        [one] Your latest run.
       *[other] Your latest { $count } runs.
    }
history-setting = { $date } · TIER { $tier } · SEED { $seed }
history-result = { $progress } · { $points }
history-won = WON, { $cleared } levels
history-cleared = { $cleared ->
        [one] { $cleared } level
       *[other] { $cleared } levels
    }
figure-tier = TIER
figure-target = TO BEAT
    .beaten = { $target }: BEATEN!
    .stands = { $target }: NOT YET
hud-score-and-target = { $score }/{ $target }
hud-score-past-target = { $score } ★
credit-line = { $name }: { $deeds }
credit-balls = { $count ->
        [one] { $count } ball
       *[other] { $count } balls
    }
credit-strikes = { $count ->
        [one] { $count } strike
       *[other] { $count } strikes
    }
credit-blasts = { $count ->
        [one] { $count } blast
       *[other] { $count } blasts
    }
credit-bombs = { $count ->
        [one] { $count } bomb
       *[other] { $count } bombs
    }
credit-shots = { $count ->
        [one] { $count } shot
       *[other] { $count } shots
    }
credit-saves = { $count ->
        [one] { $count } save
       *[other] { $count } saves
    }
credit-capsules = { $count ->
        [one] { $count } capsule
       *[other] { $count } capsules
    }
credit-lives = { $count ->
        [one] { $count } life
       *[other] { $count } lives
    }
credit-uses = { $count ->
        [one] { $count } use
       *[other] { $count } uses
    }
# The seed must be the first number after the last "·", where a pasted summary is searched for it.
summary = { $title } · tier { $tier } · { $points } · { $cleared }/{ $levels } levels · { $time } · best combo { $combo } · { $upgrades } · { $court } · seed { $seed }
summary-wide = wide court
summary-tall = tall court
summary-both = wide and tall courts
summary-gauntlet = Breakout gauntlet
summary-daily = Breakout daily { $date }
summary-points = { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
summary-assisted-points = { $score ->
        [one] { $score } point (assisted)
       *[other] { $score } points (assisted)
    }
summary-no-upgrades = no upgrades

## Sets of levels

levels-search = SEARCH
levels-new = NEW SET
levels-paste = PASTE CODE
levels-paste-here = PASTE A CODE
levels-open = OPEN FILE
levels-no-match = No set, author or level matches.
levels-broken = BROKEN
levels-best = BEST { $score }
levels-origin-campaign = Five worlds, and then no end.
levels-origin-own = Made here.
levels-origin-opened = Opened from a file or a code.
levels-origin-installed = From an installed LBreakout.
levels-hint = { $device ->
        [mouse] CLICK A SET TO OPEN IT
        [touch] TAP A SET TO OPEN IT
       *[keys] ↑ ↓ CHOOSE · ← → PAGE · { $ok } OPEN
    }
levels-tools-hint = { $device ->
        [mouse] CLICK TO CHOOSE
        [touch] TAP TO CHOOSE
       *[keys] ↑ ↓ CHOOSE · { $ok } SELECT
    }
set-table = THIS SET
set-play = PLAY FROM HERE
set-edit = EDIT
set-edit-copy = EDIT A COPY
set-delete = DELETE
set-unreadable = Its levels cannot be read
set-not-reached = Not reached yet
set-empty-level = Nothing to break: it is passed over
set-name-new = My levels
set-name-copy = { $name } copy
set-hint = { $device ->
        [mouse] ◀ ▶ OTHER LEVELS
        [touch] ◀ ▶ OTHER LEVELS
       *[keys] ← → LEVEL · ↑ ↓ CHOOSE · { $back } BACK
    }
delete-set-question = DELETE THIS SET?
delete-set-run-goes = Its saved run goes with it.
delete-set-warning = This cannot be undone.
delete-set-keep = KEEP IT
delete-set-delete = DELETE IT

## The editor

editor-brush = BRUSH
editor-fill = FILL
editor-mirror = MIRROR
editor-undo = UNDO
editor-redo = REDO
editor-earlier = ◀
    .spoken = Previous level
editor-later = ▶
    .spoken = Next level
editor-play = PLAY
editor-menu = MENU
editor-grid = The level
editor-cell = column { $column }, row { $row }, { $brick }
editor-empty-cell = column { $column }, row { $row }, empty
editor-level = { $number }/{ $count } { $name }
editor-sealed = { $count } SEALED IN
editor-paint-hint = { $device ->
        [mouse] DRAG TO PAINT · RIGHT-DRAG TO ERASE
        [touch] DRAG TO PAINT
        [pad] STICK MOVE · { $ok } PAINT
       *[keys] ARROWS MOVE · SPACE PAINT · BACKSPACE ERASE
    }
editor-tools-hint = { $device ->
        [mouse] DRAG TO PAINT · RIGHT-DRAG TO ERASE
        [touch] DRAG TO PAINT
       *[keys] ↑ ↓ ← → CHOOSE · { $ok } SELECT
    }
editor-add-level = ADD A LEVEL
editor-copy-level = COPY LEVEL
editor-move-earlier = MOVE EARLIER
editor-move-later = MOVE LATER
editor-name-level = NAME LEVEL
editor-sign-level = SIGN LEVEL
editor-delete-level = DELETE LEVEL
editor-autopilot = AUTOPILOT
editor-share-level = SHARE LEVEL
editor-name-set = NAME THE SET
editor-export-set = EXPORT THE SET
editor-export-whole = EXPORT WITH EXTRAS
editor-left-out = { $levels ->
        [one] LBreakoutHD has no extras, so one level lost its own in the file: { $kinds }.
       *[other] LBreakoutHD has no extras, so { $levels } levels lost theirs in the file: { $kinds }.
    }
editor-leave = LEAVE
editor-ask-level-name = THE LEVEL'S NAME
editor-ask-author = ITS AUTHOR
editor-ask-set-name = THE SET'S NAME
editor-name-too-long = A name has { $most } letters at most, and this has { $count }.
editor-set-is-full = A set holds { $most } levels at most.
editor-level-deleted = The level is deleted. UNDO brings it back.
editor-level-is-empty = Paint something to break first.
editor-changed-elsewhere = Another window has changed this set, so your work goes on in a copy.
editor-autopilot-cleared = The autopilot cleared it in { $time }. Balls lost: { $balls }. Stalls: { $stalls }.
editor-autopilot-gave-up = The autopilot gave up after { $time }. Balls lost: { $balls }. Stalls: { $stalls }.
brush-eraser = ERASER
brush-capsule = CAPSULE: { $name }
brush-capsule-eraser = CAPSULE ERASER
trial-caption = TRYING IT OUT
trial-quit = EDITOR
trial-verdict = Back to the editor.
trial-pause-hint = { $device ->
        [mouse] CLICK TO CHOOSE
        [touch] TAP TO CHOOSE
       *[keys] ↑ ↓ CHOOSE · { $ok } SELECT · { $back } EDITOR
    }
trial-serve-hint = { $device ->
        [mouse] CLICK TO SERVE · RIGHT-CLICK TO EDIT
        [touch] DRAG TO MOVE · TAP TO SERVE
       *[keys] { $move } MOVE · { $serve } SERVE · { $pause } PAUSE
    }

## Practice

practice-start = START
practice-pause = PAUSE
practice-reset = RESET
practice-tick = TICK
practice-overlay = OVERLAY
practice-changes = CHANGES
practice-title = TITLE
practice-left = Hold to move left
practice-right = Hold to move right
practice-running = RUNNING
practice-paused = PAUSED
practice-target = { $state } · TARGET { $target }
practice-finished = TARGET REACHED · RESET TO GO AGAIN
practice-counters = CATCHES { $catches }  MISSES { $misses }
overlay-tick = TICK { $tick } · { $ticks } in the last frame
overlay-paddle = PADDLE { $from } to { $to }
overlay-ball = BALL { $serial } { $position } v { $velocity }
overlay-events = EVENTS { $events }
overlay-last-ticks = LAST TICKS
overlay-catch = { $tick }: catch
overlay-wall = { $tick }: wall
overlay-miss = { $tick }: miss
changes-heading = CHANGES TO TRY: PREDICT, THEN CHECK
changes-hint = { $device ->
        [mouse] EACH CHANGE RESETS THE COURT
        [touch] EACH CHANGE RESETS THE COURT
       *[keys] ↑ ↓ CHOOSE · ← → CHANGE · { $back } DONE
    }
change-width = PADDLE WIDTH
    .help = Where will it stop? START, and hold ▶.
change-speed = BALL SPEED
    .help = How far in one tick? Check with TICK.
change-target = TARGET SCORE
    .help = What stops, what stays? Reach it, RESET.
change-target-value = { $target ->
        [0] NONE
       *[other] { $target }
    }
change-balls = SECOND BALL
    .help = Does one miss move the other? START.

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

## Extras and skills

extra-slide = SLIDING BRICKS
    .help = Aim at where they will be.
extra-sway = SWAYING BRICKS
    .help = They are slowest at each end.
extra-circle = CIRCLING BRICKS
    .help = They go round and round.
extra-descend = DESCENDING BRICKS
    .help = Clear them before they get close.
extra-tide = TIDE
    .help = Bends the ball the way its waves run.
extra-vine = VINE
    .help = Break its flower, and it all falls.
extra-belt = BELT
    .help = Flings the ball along its arrows.
extra-floe = FLOE
    .help = Glides away when the ball hits it.
extra-well = GRAVITY WELL
    .help = Bends the ball toward its heart.
extra-gull = GULL
    .help = Drops up to three capsules.
extra-bee = BEE
    .help = Blocks the ball, and scatters it.
extra-piston = PISTON
    .help = Slams down, and speeds the ball up.
extra-icicle = ICICLE
    .help = Falls on you. Hit it to smash bricks.
extra-saucer = SAUCER
    .help = Shoots at where you stand.
extra-kraken = THE KRAKEN
    .help = Cut its arms, or hit its open eye.
extra-queen = THE QUEEN BEE
    .help = Beat her guards, then hit her tail.
extra-furnace = THE FURNACE
    .help = Catch a bomb ball, and hit its jaw.
extra-yeti = THE YETI
    .help = Knock icicles down on its head.
extra-mothership = THE MOTHERSHIP
    .help = Hit its dome from above.
skill-shield = SHIELD
    .help = A floor saves every ball.
skill-slow = SLOW TIME
    .help = Slows play, and keeps your combo.
skill-pull = PULL
    .help = Draws in balls and good capsules.
skill-smash = SMASH
    .help = The ball goes through bricks.

## Upgrades. The help is what the card says, and $n depends on the stacks.

family-swarm = SWARM
family-storm = STORM
family-blast = BLAST
family-arsenal = ARSENAL
family-guard = GUARD
family-fortune = FORTUNE

upgrade-name-mitosis = MITOSIS
    .help = A combo of { $n } splits the ball in two.
upgrade-name-twins = TWINS
    .help = Launching your only ball adds { $n } more.
upgrade-name-encore = ENCORE
    .help = Each good capsule adds a ball, unless it gives points.
upgrade-name-homing = HOMING
    .help = Every { $n } bricks that it breaks, a ball locks on to the nearest one.
upgrade-name-juggler = JUGGLER
    .help = Every { $n } catches add a ball.
upgrade-name-hatchery = HATCHERY
    .help = Every { $n } bricks hatch a new ball.
upgrade-name-prism = PRISM
    .help = Every { $n } bounces off the ceiling split the ball.
upgrade-name-hive = HIVE
    .help = A foe that pays, or a wound to a boss, adds { $n } balls.
upgrade-name-fanfare = FANFARE
    .help = Using your skill adds { $n } balls.
upgrade-name-phoenix = PHOENIX
    .help = Of every { $n } lost balls, one comes back.
upgrade-name-flock = FLOCK
    .help = Every { $n } seconds, each ball strikes the brick nearest to it.
upgrade-name-conductor = CONDUCTOR
    .help = Every 3 bricks that a ball breaks, lightning jumps to { $n } more.
upgrade-name-kinship = KINSHIP
    .help = Every 4 bricks that a ball breaks, 3 of the same kind break too.
upgrade-name-skylight = SKYLIGHT
    .help = A bounce off the ceiling strikes the { $n } nearest bricks.
upgrade-name-ricochet = RICOCHET
    .help = A bounce off a side wall strikes { $n } bricks near by.
upgrade-name-thunder = THUNDER
    .help = Every 5 seconds, lightning strikes { $n } bricks.
upgrade-name-tesla = TESLA
    .help = { $n ->
        [one] Each catch strikes { $n } brick near by.
       *[other] Each catch strikes { $n } bricks near by.
    }
upgrade-name-surge = SURGE
    .help = A combo of 4 strikes { $n } bricks.
upgrade-name-tempest = TEMPEST
    .help = Using your skill strikes { $n } bricks.
upgrade-name-rod = ROD
    .help = When a ball hits a foe, lightning jumps to { $n } bricks.
upgrade-name-dynamo = DYNAMO
    .help = A bounce off a wall or the ceiling fills { $n } of your meter's 36 steps.
upgrade-name-fork = FORK
    .help = When a ball cracks a brick, lightning forks to { $n } more.
upgrade-name-powder = POWDER
    .help = Every { $n } bricks that a ball breaks, one explodes.
upgrade-name-acid = ACID
    .help = Every 3 seconds, acid eats into { $n } cracked bricks.
upgrade-name-martyr = MARTYR
    .help = A lost ball blows up the { $n } lowest bricks.
upgrade-name-sweet-spot = SWEET SPOT
    .help = A catch in the middle { $n }% of the paddle arms a bomb ball for a second.
upgrade-name-sapper = SAPPER
    .help = As a level begins, { $n } bricks turn into bombs.
upgrade-name-meteor = METEOR
    .help = Every { $n } seconds, a meteor blows up a brick.
upgrade-name-wildfire = WILDFIRE
    .help = Each explosion throws embers on { $n } bricks.
upgrade-name-detonator = DETONATOR
    .help = Using your skill blows up { $n } bricks.
upgrade-name-grenade = GRENADE
    .help = Every { $n } catches lob a grenade at the nearest brick.
upgrade-name-volatile = VOLATILE
    .help = A foe that pays, or a wound to a boss, blows up { $n } bricks.
upgrade-name-crescendo = CRESCENDO
    .help = A combo of { $n } arms a bomb ball for a second.
upgrade-name-lance = LANCE
    .help = { $n ->
        [one] After each catch, a ball goes right through { $n } brick.
       *[other] After each catch, a ball goes right through { $n } bricks.
    }
upgrade-name-salvo = SALVO
    .help = Each catch fires { $n } shots.
upgrade-name-turret = TURRET
    .help = Every 2 seconds, your paddle fires { $n } shots.
upgrade-name-armoury = ARMOURY
    .help = Every { $n } bricks give you the gun for 2 seconds.
upgrade-name-shrapnel = SHRAPNEL
    .help = Every 2 bricks that a ball breaks, { $n } shots burst upward.
upgrade-name-broadside = BROADSIDE
    .help = Using your skill fires { $n } shots from wall to wall.
upgrade-name-railgun = RAILGUN
    .help = Every { $n } catches, a beam hits all the bricks above the ball.
upgrade-name-sniper = SNIPER
    .help = Every { $n } seconds, the 2 toughest bricks are shot to bits.
upgrade-name-dumdum = DUMDUM
    .help = A shot that hits a brick also hits { $n } near by.
upgrade-name-flak = FLAK
    .help = Every { $n } seconds, flak hits every foe and the 3 lowest bricks.
upgrade-name-sidearm = SIDEARM
    .help = { $n ->
        [one] A catch near the paddle's end gives you the gun for { $n } second.
       *[other] A catch near the paddle's end gives you the gun for { $n } seconds.
    }
upgrade-name-tractor = TRACTOR
    .help = Falling balls swerve toward your paddle, with a pull of { $n }.
upgrade-name-wings = WINGS
    .help = Each catch makes your paddle { $n } wider, by 18 at most.
upgrade-name-net = NET
    .help = { $n ->
        [one] On each level, the floor saves { $n } ball.
       *[other] On each level, the floor saves { $n } balls.
    }
upgrade-name-medic = MEDIC
    .help = Every { $n } bricks give a life.
upgrade-name-drawbridge = DRAWBRIDGE
    .help = Every 12 seconds, the floor rises for { $n }.
upgrade-name-poise = POISE
    .help = A catch in the middle 60% of the paddle fills { $n } of your meter's 36 steps.
upgrade-name-bulwark = BULWARK
    .help = A combo of 4 raises the floor for { $n } seconds.
upgrade-name-battlements = BATTLEMENTS
    .help = While the floor is up, it fires { $n } shots a second.
upgrade-name-stature = STATURE
    .help = Using your skill makes your paddle { $n } wider, by 24 at most.
upgrade-name-whiskers = WHISKERS
    .help = Whiskers { $n } long bat back a ball that just misses the paddle.
upgrade-name-prospector = PROSPECTOR
    .help = Every { $n } bricks drop a gift.
upgrade-name-alchemy = ALCHEMY
    .help = Bad capsules turn into 10,000 points or a life.
upgrade-name-memory = MEMORY
    .help = A catch in the middle { $n }% of the paddle keeps your combo, and feeds your meter.
upgrade-name-spree = SPREE
    .help = A combo of 6 pays { $n } points, and drops a gift.
upgrade-name-bounty = BOUNTY
    .help = A foe that pays, or a wound to a boss, pays { $n } more and drops a gift.
upgrade-name-jackpot = JACKPOT
    .help = Using your skill starts a gold shower and raises the floor, for { $n } seconds.
upgrade-name-midas = MIDAS
    .help = Every { $n } armoured bricks drop 2,000 points. Catching points shatters 2 bricks.
upgrade-name-glass = GLASS
    .help = Bricks pay double, and cracks shatter. Each serve narrows your paddle.
upgrade-name-overdrive = OVERDRIVE
    .help = Bricks that a ball breaks pay 900 more. Each catch means top speed for a second.
upgrade-name-faust = FAUST
    .help = If you start a level with 4 lives, one buys 15 seconds of gold, magnet and bomb ball.
upgrade-name-plasma = PLASMA
    .help = A combo of 3 splits the ball, and every ball strikes { $n } bricks.
upgrade-name-hydra = HYDRA
    .help = Launching your only ball adds { $n } more. For every 3 lost, 2 grow back.
upgrade-name-cage = CAGE
    .help = A bounce off a wall or the ceiling shatters { $n } bricks, however tough.
upgrade-name-cataclysm = CATACLYSM
    .help = Every { $n } seconds, lightning blows up 3 bricks.
upgrade-name-avalanche = AVALANCHE
    .help = Every { $n } bricks that a ball breaks, 3 of the same kind explode.
upgrade-name-mortar = MORTAR
    .help = Each catch fires 3 shots. Of every { $n } that hit a brick, one explodes.
upgrade-name-javelin = JAVELIN
    .help = Each catch shatters { $n } bricks straight above, and the ball goes through one more.
upgrade-name-gatling = GATLING
    .help = Your paddle fires { $n } shots each second, by itself.
upgrade-name-citadel = CITADEL
    .help = On each level, the floor saves { $n } balls. Each save fires 14 shots.
upgrade-name-albatross = ALBATROSS
    .help = Your paddle draws in balls and gifts. Each catch makes it { $n } wider, by 30 at most.
upgrade-name-eldorado = ELDORADO
    .help = Every { $n } bricks drop a gift. Bad capsules turn into 10,000 points or a life.
upgrade-name-diamond = DIAMOND
    .help = Every catch keeps your combo, cracks shatter, and bricks pay { $n }% more.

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
control-skill = SKILL
control-pause = PAUSE
control-rewind = REWIND
control-mute = MUTE

## Words that float up from the paddle

popup-life = 1 UP
popup-chipped = CHIPPED
popup-blocked = BLOCKED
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
level-error-unknown-extra = { $word } is not a kind of extra
level-error-bad-extra = this extra must be written like { $example }
level-error-bad-seconds = the time after "in" must be from { $least } to { $most } seconds
level-error-extra-leaves-grid = this extra goes outside the grid, which is A1 to N18
level-error-movers-overlap = this area overlaps another whose bricks move
level-error-second-boss = a level can have only one boss
level-error-too-many-extras = a level can have at most { $most } extras

## What is wrong with a level's code

code-error-too-long = This is longer than any level code: the limit is { $limit } characters.
code-error-not-a-code = This is not a level code. One starts with "B1-" or "B2-".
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


## In a browser.

browser-level-copied = Copied. Paste it anywhere to share this level.
browser-run-copied = Copied. Paste it anywhere to share this run.
browser-in-frame = Inside another site, saves may not last. Keep a copy with BACK UP, in SETTINGS.
browser-summary-with-link = { $summary } · { $link }

## The web page. The bundler fills these in, so each must be one line of plain text.

page-title = Breakout
page-heading = BREAKOUT
page-description = Break every brick. Keep the ball in play.
page-full-screen = Full screen
page-loading = Loading the game
page-needs-javascript = Breakout needs JavaScript.
page-needs-webgl = Breakout needs WebGL 2. Turn on graphics acceleration, or try another browser.
page-download-failed = The game could not be downloaded. Check your connection, and reload the page.
page-download-stalled = The download has stalled. You can wait, or check your connection and reload the page.
page-graphics-lost = The browser took the graphics away. Reload the page to go on.
page-game-stopped = The game has stopped. Reload the page to go on from your last serve.
page-reload = RELOAD
page-copy-this = Copy this:
page-close = CLOSE
