### Everything that the player reads, in English. The syntax is Fluent's: https://projectfluent.org

## The board, and the dialogs round a level

moves = Moves
time = Time
your-level = Your level
goals = Goals
start-with = Start with a booster
no-boosters = No boosters on this level
watching = Watching
end-of-replay = The replay ends here
play = Play
paused = Paused
resume = Resume
restart = Restart
quit = Quit
same-deal = Same deal
new-deal = New deal
show-me = Show me
your-turn = Your turn
thats-how = That's how!
hard = Hard
proven =
    { $moves ->
        [one] Sprout won this very deal in { $moves } move
       *[other] Sprout won this very deal in { $moves } moves
    }
beat-sprout = You beat Sprout!
beat-sprout-boosted = Quicker, with a boost
level-with-sprout = A dead heat!
sprout-was-quicker = Sprout was quicker
sprouts-moves =
    { $moves ->
        [one] Sprout: { $moves } move
       *[other] Sprout: { $moves } moves
    }
your-moves =
    { $moves ->
        [one] You: { $moves } move
       *[other] You: { $moves } moves
    }
watch-me = Watch me!
rewind = Rewind
rewind-moves =
    { $moves ->
        [one] { $moves } move back, free
       *[other] { $moves } moves back, free
    }
rewound = Try another way!
see-board = See the board
show-choices = Show the choices
something-new = Something new!
foxs-cards = Fox's cards
card-door = Doors and keys: clear a piece beside a key, and every door needs one key less.
no-win-found = No win found for this level
can-be-won = This deal can be won!
have-another-go = Have another go!
next = Next
again = Again
skip = Skip
well-done = Well done!
score = Score
more-moves = +5 moves
more-time = +15 seconds
praise-1 = Lovely!
praise-2 = Splendid!
praise-3 = Marvellous!
praise-4 = Blooming brilliant!
shuffling = No swaps left. Shuffling!
lone-color = That was the last of its colour!
endless-cascade = What a cascade! Shuffling!
finale = Garden party!
last-moves = Five moves left!
last-seconds = Ten seconds left!
out-of-moves = Out of moves
out-of-time = Out of time
fizzled-out = Fizzled out
fuse-burned-out = A fuse burned down to zero.
no-way-on = No way on
no-swap-left = No swap is left, even with a shuffle.
level = Level { $number }
hard-level = { $title } - Hard
complete = { $title } complete
n-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
none-left = None left
you-earned = You earned
shown-win = A shown win earns one star, unranked
show-me-costs = Watch Sprout win this deal. Winning it afterwards earns one star, and is not ranked.
watch = Watch
gentler-deal = Gentler
gentle =
    { $moves ->
        [one] A gentler deal: Sprout won it with { $moves } move to spare
       *[other] A gentler deal: Sprout won it with { $moves } moves to spare
    }
dealing = Sprout is finding a fair deal...
score-is-lost = Start a new board? The score goes back to 0.
moves-are-lost = Start again? Your moves so far are lost.
moves-and-tools-are-lost = Start again? Your moves so far, and the tools that you used on the board, are lost.
new-deal-replaces-game = Look at a new deal? Your game in progress is lost if you play it.
game-is-waiting = Your game is waiting
no-boosters-now = Boosters are for a new deal
earlier-daily = Earlier day's board
carry-on = Carry on with this game?
pay = Pay
buy-gems = Buy { $gems } gems with coins?
open-with-gems = Pay gems for the keys that you lack?
replay = Replay
replay-was-won = The player of this game won it. Watching earns nothing.
replay-was-over = That is how this game ended.
bot-has-won = That was Sprout. Your turn is on the same board, and a hand shows you each move.
watch-again = Replay
step-through = Step
step = Step
best-is = Best: { $score }
new-best = A new best!
good-game = Good game!

## The shop, the settings and the other menus

ok = OK
cancel = Cancel
back = Back
map = Map
episode = Episode { $number }
go-on = Go on
the-end = The end
copied = Copied to the clipboard
cannot-share = It could not be shared
cannot-paste = The game was not allowed to read the clipboard
nothing-to-paste = There is no text on the clipboard
message-has-nothing = There is no level or save on the clipboard. Copy the whole message, and try again.
message-cut-short = That message was cut short. Copy the whole of it, and try again.
message-damaged = That message was damaged on its way. Ask for it to be sent again.
message-oversized = That message is too long to be a level or a save.
message-newer = That message is from a newer Hedgerow. Update the game to import it.
shop = Shop
how-to-earn = Tap a booster to see what it does. Wins and stars earn coins and gems.
too-few-coins = Not enough coins
too-few-gems = Not enough gems
mallet = Mallet
wand = Wand
glove = Glove
head-start = Head start
rainbow = Rainbow
special = Special
gate = The gate
open = Open
gate-takes = It takes three keys, or gems for those you lack.
gate-is-far = Three keys open the gate after level { $level }
key-from-stars = Stars: { $stars } more for a key
key-from-honeycomb = Honeycomb puzzles
key-from-friends = A new friend's card
modes = More ways to play
relaxed = Relaxed
sprint = Score attack
daily = Daily board
about-relaxed = No goals, no limit, no end
about-sprint = Score all you can in 60 seconds
about-daily = The same for everyone today
settings = Settings
music = Music
effects = Sounds
haptics = Vibration
hints = Hints
reduced-motion = Reduced motion
speed = Animation
language = Language
on = On
off = Off
slow = Slow
normal = Normal
fast = Fast
automatic = Automatic
own-language = English
your-save = Your save
licences = Licences
save-summary =
    { $stars ->
        [one] Level { $level }, with { $stars } star
       *[other] Level { $level }, with { $stars } stars
    }
about-export = Export gives your save as text, to keep. Import loads such a text after you have copied it.
imported = The save was imported
export = Export
import = Import
replace = Replace
replace-save =
    Replace your game (Level { $own_level }, with { $own_stars } { $own_stars ->
        [one] star
       *[other] stars
    }) with this one (Level { $other_level }, with { $other_stars } { $other_stars ->
        [one] star
       *[other] stars
    })?
not-a-save = That is not a whole Hedgerow save. Your game is unchanged.
newer-import = That save is from a newer Hedgerow. Update the game to import it.
start-over = Start over
start-over-costs = You start again with no stars, coins or gems. Your settings, friends and own levels stay, and you can bring this game back here.
performance = Performance
battery-saver = Battery saver
about-saver = 30 frames a second, fewer particles and a lower resolution.
offer-saver = The game is running slowly here. The battery saver makes it lighter to draw. You can change it in Settings.
turn-on = Turn on
profiler = Profiler
about-profiler = Shows where each frame's time goes.
benchmark = Benchmark
graphics = Graphics
about-graphics = If the picture flickers or looks wrong, try the other one.
privacy = Privacy
privacy-collects-nothing = Hedgerow collects nothing about you. It has no account, ads or analytics, and sends nothing to anyone.
privacy-save = Your save stays on this device, and in the device's own backup if that is on.
privacy-sharing = A card, level, save or crash report leaves only when you share it, and goes only where you send it.
privacy-clipboard = The clipboard is read only when you paste or import.
stop-benchmark = Stop
about-benchmark = Five scenes play by themselves. Back or Escape stops them.
win-first = Win level { $level } first
share = Share
sorry = Sorry!
crashed = The game stopped unexpectedly last time. It left a report with the moves that led there, and nothing about you.
not-kept = This game is not part of your save
restored = Some or all of your save could not be read, so its backup has been loaded in its place.
save-lost = Your save could not be read, and there is no good backup. It has been set aside, and this is a new game.
newer-save = Your save is from a newer Hedgerow, and has been left untouched. What you play now is saved beside it, and is added to it when you update.
unreadable-save = Your save cannot be opened, and has been left untouched. What you play now is saved beside it, and is added to it once it can be opened.
unwritable-save = The game cannot be saved: the disk may be full or read-only. Play on, and it will keep trying.
save-merged = Your progress from another copy of the save has been added
save-parts-dropped = Your save has been loaded, except for what could not be read:
save-part-1 = Your name
save-part-2 = Some coins, gems, keys or boosters
save-part-3 = A setting
save-part-4 = The record of a level
save-part-5 = A game in progress
save-part-6 = A friend
save-part-7 = A level of your own
save-part-8 = A detail that is not part of your progress
bring-back = Bring back
about-bring-back = Choose an earlier game. The one that you have now takes its place in this list.

## Tooltips, shown while a finger is held on something

about-moves = The moves that you have left. A swap that makes no match is free.
about-time = The time that you have left. It stops while pieces move.
about-meter = Your score. Long cascades score most, and earn more stars.
about-lock = Locked: it can't move. Each line or blast through it opens one padlock.
about-ice = Ice: clear a piece on it to melt it.
about-snow = Snow: clear two pieces on it to melt it.
about-exit = Exit: acorns leave the board here.
about-portal-in = Portal: pieces drop in here, and out at the same number.
about-portal-out = Portal: pieces come out here, from the same number.
about-stopped-belt = Belt: it is stopped until everything on it can move.
about-belt = Belt: it carries pieces one cell on after each move.
about-spawner = Chute: new pieces come in here.
about-empty = An empty cell. It fills when a piece can reach it.
about-acorn = Acorn: clear the way and bring it down to an exit.
about-crate = Crate: clear a piece beside it to break it.
about-braced-crate = Braced crate: clear pieces beside it twice to break it.
about-iron-crate = Iron crate: clear pieces beside it three times to break it.
about-moss = Moss: clear a piece beside it. After a move that clears none, it spreads.
about-animal = Swap it to line up three or more of the same animal.
about-lively-animal = Swap it to make a line of three or a square of the same animal.
about-row-blaster = Row blaster: it clears its row. Tap it twice, match it, or swap it with a special.
about-column-blaster = Column blaster: it clears its column. Tap it twice, match it, or swap it with a special.
about-bomb = Bomb: it clears everything near it. Tap it twice, match it, or swap it with a special.
about-flyer = Flyer: it hits the cells beside it, then flies to a goal. Tap it twice, match it, or swap it with a special.
about-rainbow = Rainbow: swap it with an animal to clear all of that kind, or tap it twice for the commonest.
about-fuse = Fuse: it counts down with each move. Clear it before it reaches zero.
about-pot = Flowerpot: it falls and swaps. Clear a piece beside it to break it.
about-strong-pot = Stacked pots: they fall and swap. Clear pieces beside them twice.
about-stone = Stones: only a special or a mallet breaks them, one stone at a time.
about-hutch = Hutch: clear the animal on its door beside it, or hit it with a special.
about-boarded-hutch = Boarded hutch: clear the animal on its door beside it twice, or use specials.
about-pumpkin = Pumpkin: it takes as many hits as its number. Each of its four cells can be hit.
about-puffball = Puffballs: clear pieces beside them twice, and they go off like a bomb.
about-ripe-puffball = Ripe puffball: clear a piece beside it, and it goes off like a bomb.
about-snail = Snail: clear a piece beside it now. After this move it hides.
about-hiding-snail = Hiding snail: nothing can hurt it. After this move it comes out.
about-mole = Mole: clear a piece beside it. It loses its spade or helmet, and digs away.
about-tired-mole = Mole: clear one more piece beside it to send it home.
about-key = Key: clear a piece beside it, and every door needs one key less.
about-door = Door: its number is the keys that it still needs. Nothing else opens it.
about-lantern = Lantern: clear a piece beside it to light it. All must be lit at once.
about-lit-lantern = Lit lantern: it loses a flame with each move. All must be lit at once.
about-bush = Berry bush: it gives a berry each time you clear a piece beside it.
about-shed = Shed: clear a piece beside it, and it throws out a pot while you need more.
about-hive = Hive: every third time you clear a piece beside it, a bee flies to a goal.
about-caterpillar = Caterpillar: clear a piece beside its head to shorten it.
about-hedgehog = Hedgehog: clear the next cell of its trail, and it walks towards home.
about-trail = Trail: a hedgehog will walk this way, following the paw prints.
about-leaves = Leaves: what is under them is stuck. Clear a piece beside them.
about-deep-leaves = Deep leaves: what is under them is stuck. Clear pieces beside them twice.
about-mist = Mist: it lifts when you have cleared that many of its animal, anywhere.
about-meadow = Meadow: matches and specials that start on it spread it.
about-gnome = Gnome: melt all the ice over him to find him.
goal-score = Score this many more points.
goal-frost = Melt this much ice and snow, by clearing the pieces on it.
goal-acorns = Bring this many acorns down to an exit.
goal-crates = Break this many crates, by clearing pieces beside them.
goal-locks = Free this many locked pieces, with lines or blasts.
goal-moss = Clear this much moss, by clearing pieces beside it.
goal-pots = Break this many flowerpots, by clearing pieces beside them.
goal-stones = Break this many piles of stones, with specials.
goal-hutches = Open this many hutches, by clearing their own animals beside them.
goal-pumpkins = Split this many pumpkins, by clearing pieces beside them.
goal-puffballs = Burst this many puffballs, by clearing pieces beside them.
goal-snails = Catch this many snails while they are out of their shells.
goal-moles = Send this many moles home, by clearing pieces beside them.
goal-doors = Open this many doors, by clearing pieces beside keys.
goal-lanterns = Have all the lanterns lit at the same time.
goal-berries = Pick this many berries, by clearing pieces beside a bush.
goal-caterpillars = Shoo away this many caterpillars, by clearing pieces beside their heads.
goal-hedgehogs = Bring this many hedgehogs home, by clearing their trails.
goal-leaves = Sweep the leaves off this many cells, by clearing pieces beside them.
goal-mist = Lift this many banks of mist, by clearing their animals.
goal-meadow = Spread the meadow over this many more cells.
goal-gnomes = Find this many gnomes under the ice.
goal-specials = Make this many specials, from lines of four or five and L or T shapes.
goal-animal = Clear this many of this animal.
about-mallet = Mallet: hits one cell. It costs no move.
about-wand = Wand: turns an animal into a row or column blaster. It costs no move.
about-glove = Glove: swaps two neighbours, line or no line. It costs no move.
about-opener-moves = Start with three more moves, or nine more seconds.
about-opener-rainbow = Start with a rainbow on the board.
about-opener-special = Start with a blaster or a bomb on the board.
use-mallet = Tap something to hit it
use-wand = Swipe an animal across or down
use-glove = Swap any two neighbours

## The map

map-modes = Modes
map-keys-held = { $keys } / { $needed } keys
map-open-the-gate-first = Open the gate first
map-no-gate-left = Every gate is open

## Friends

friends-title = Friends
friends-you = You
friends-you-at = You, at level { $level }
friends-share-card = Share
friends-paste-card = Paste
friends-how-to-add = Share your card in any chat. Copy a friend's card, and paste it here.
friends-card-of = Card { $number }/{ $count }
friends-next-card = Another card
friends-older-games = This card has your games on levels { $first } to { $last }.
friends-nobody-yet = Swap cards to meet on the map, compare scores and watch each other play.
friends-count = Friends: { $count } of { $most }
friends-remove = Remove
friends-remove-them = Remove { $name } and all their games? Their card will bring them back.
friends-your-card = Your card
friends-pick-an-animal = Pick your animal
friends-draw-a-name = Draw names until you like one
friends-new-friend = New friend!
friends-their-card = Friend's card
friends-new-games = New best games: { $count }
friends-and-others = One of { $count } new friends
friends-no-games-yet = No games to show yet
friends-up-to-date = Their card is now up to date
friends-nothing-new = There is nothing new on it
friends-unknown-levels = Games on levels that you lack: { $count }. Update Hedgerow, and add the card again.
friends-last-card-broken = The last card in the message is cut short or damaged, and was not added.
friends-not-added = Not added
friends-no-card = There is no card on the clipboard. Copy your friend's whole message, and try again.
friends-cut-short = Part of that card is missing. Copy the whole of it, and try again.
friends-damaged = That card was damaged on its way. Ask your friend to send it again.
friends-oversized = That is too long to be a card. Copy only your friend's card.
friends-newer-card = That card is from a newer Hedgerow. Update the game to add it.
friends-own-card = That is your own card. Send it to a friend, and copy theirs.
friends-edited = That card has been edited: its game on level { $level } does not give the score that it claims.
friends-too-many = There is room for only { $most } friends. Remove one first.
friends-boosted = Boosted
friends-unranked = Unranked: level changed
friends-about-row = Tap to watch this game.
friends-about-boosted = This game used a booster, a continue or Rewind. Tap to watch it.
friends-about-unranked = That game was on another version of this level.
friends-invitation = Swap cards with a friend to compare scores
friends-nobody-has-won = No friend's card has a win here yet
friends-name = { $adjective } { $plant }

## Honeycomb

honeycomb-title = Honeycomb
honeycomb-numbered = { $world } { $number }
honeycomb-taps = Taps
honeycomb-to-cap = to cap
honeycomb-par = Par
honeycomb-arrows = Arrows
honeycomb-undo = Undo
honeycomb-hint = Hint
honeycomb-nothing-to-undo = There is nothing to undo
honeycomb-no-hints-left = No hints are left for this puzzle
honeycomb-no-such-arrow = No arrow of that kind is in the tray
honeycomb-no-room = An arrow needs a tile with no arrow or number
honeycomb-over-par = From here it takes { $taps } over par. Undo to do better, or ask again to go on.
honeycomb-no-way-found = No way was found to finish from here. Try Undo.
honeycomb-taps-and-par = Taps: { $taps }   Par: { $par }
honeycomb-stars-to-key = Stars to the next key: { $stars }
honeycomb-out-of-taps = Out of taps
honeycomb-ten-over = That was ten taps over par. Have another go!
honeycomb-puzzles = Puzzles
honeycomb-world-of = World { $number } of { $count }
honeycomb-world-is-shut = To open, solve { $count } more in { $world }
honeycomb-puzzle-is-shut = Solve an earlier puzzle to open this one
honeycomb-sunflower = Sunflower
honeycomb-clover = Clover
honeycomb-poppy = Poppy
honeycomb-cornflower = Cornflower
honeycomb-mint = Mint
honeycomb-lavender = Lavender
honeycomb-wild-rose = Wild Rose
honeycomb-marigold = Marigold
honeycomb-bluebell = Bluebell
honeycomb-heather = Heather
honeycomb-tapping = Cap all the honey! A tap flips a tile and the six around it.
honeycomb-holding = Hold a finger on a tile to see what a tap there would flip.
honeycomb-scoring = Finish within par for three stars. Undo is free.
honeycomb-overlaps = A tile that is flipped twice ends as it began. Capped tiles can be tapped too.
honeycomb-numbers = A hit on a number counts it down, and flips nothing. Clear every number.
honeycomb-lines = Tap an arrow to flip its whole line. Each arrow works once.
honeycomb-dots = Tap a dot to flip that one tile alone.
honeycomb-turning = An arrow turns when it is hit from the side, so the order of taps matters.
honeycomb-tray = Drag an arrow from the tray to a tile, or tap one and then the other. It costs no tap.
honeycomb-stops = A line stops at the first number that it meets.
honeycomb-foresight = Is your arrow pointing the wrong way? Put it down early, and let another tap turn it.
honeycomb-everything = Now everything at once. Start at the edges, where the fewest taps can reach.

## Garden Watch

lanes-garden-watch = Garden Watch
lanes-about-garden-watch = Keep the pests out of the vegetables
lanes-levels = Levels
lanes-wave = Wave { $number }/{ $count }
lanes-get-ready = Get ready
lanes-big-wave = A big wave is coming!
lanes-last-wave = The last wave is coming!
lanes-garden-is-safe = The vegetables are safe!
lanes-munched = Munched!
lanes-pest-got-in = A pest reached the vegetables.
lanes-give-up = Start again? Your plants and your sun are lost.
lanes-tap-a-card = Tap a seed packet
lanes-tap-the-lawn = Now tap the lawn
lanes-tap-the-sun = Tap a sun to collect it
lanes-about-speed = Makes time pass twice as fast.
lanes-about-sun = Sun pays for plants. Tap each one that lands on the lawn.
lanes-about-trowel = Trowel: digs up a plant, to make room for another.
lanes-cell-taken = Something already grows there
lanes-card-not-ready = Those seeds are not ready yet
lanes-too-little-sun = Not enough sun
lanes-nothing-to-dig = There is nothing to dig up
lanes-new-plant = A new plant!
lanes-new-pest = A new pest!
lanes-cloudy = A cloudy day
lanes-no-sun = No sun from the sky
lanes-about-clouds = Today marigolds are your only sun. Plant them early.
lanes-marigold = Marigold
lanes-foxglove = Foxglove
lanes-pumpkin = Pumpkin
lanes-snowdrop = Snowdrop
lanes-puffball = Puffball
lanes-slug = Slug
lanes-snail = Snail
lanes-beetle = Beetle
lanes-caterpillar = Caterpillar
lanes-about-marigold = A marigold makes sun. Plant plenty, early and at the back.
lanes-about-foxglove = A foxglove spits seeds at the pests in its lane.
lanes-about-pumpkin = A pumpkin takes ages to eat. Put it in front of the others.
lanes-about-snowdrop = A snowdrop shoots frost, which makes pests walk and eat slowly.
lanes-about-puffball = A puffball bursts soon after you plant it, and hits every pest around it.
lanes-about-slug = A slug creeps along its lane, eating what it meets. Keep it from the vegetables!
lanes-about-snail = A snail's shell blunts every shot, but not a blast.
lanes-about-beetle = A beetle is weak, but very fast. Hold it up, or slow it down.
lanes-about-caterpillar = A caterpillar is slow, very tough and very hungry.

## The level editor

editor-my-levels = My levels
editor-new = New
editor-copy = Copy
editor-copy-which = Copy a level
editor-no-levels-yet = Make a level of your own! Start from a blank board, copy one of ours, or import one that a friend has sent.
editor-unnamed = No name yet
editor-no-room = There is no room for it. Delete a level first.
editor-not-a-level = That is not a level that can be played.
editor-level-added = That is a level. You will find it in My levels.
editor-delete = Delete
editor-delete-for-good = Delete "{ $name }" for good?
editor-undo = Undo the last change.
editor-redo = Redo what was undone.
editor-about-save = Save the level as a file.
editor-about-share = Share the level as text.
editor-about-play = Play it, and come back.
editor-mirror-off = No mirror: paint one cell at a time.
editor-mirror-left-right = Left and right are painted together.
editor-mirror-up-down = Top and bottom are painted together.
editor-mirror-both = All four corners are painted together.
editor-mend-first = Mend this first: { $problem }
editor-frost-on-hole = A hole cannot have frost.
editor-empty-lock = A lock needs a piece under it.
editor-fixed-line = These animals already make a line.
editor-no-deal = This board has no possible move.
editor-shared-end = Two portals cannot share an end.
editor-portal-circle = Pieces would fall through this portal for ever.
editor-short-belt = A belt needs at least two cells.
editor-belt-twice = A cell can be on a belt only once.
editor-bad-lesson = The lesson's swap must match animals that you have placed.
editor-goal-too-high = A goal asks for more than the level has.
editor-no-exit = Acorns need an exit to fall to.
editor-empty-cover = Leaves and mist need a piece, or a thing that falls, under them.
editor-floor-on-hole = A hole cannot have meadow.
editor-broken-pumpkin = This pumpkin is not whole. Paint it again.
editor-broken-path = This caterpillar or trail is not joined up. Draw it again.
editor-blocked-trail = This never goes, so the hedgehog could not get past it.
editor-too-few-keys = This door needs more keys. Paint some, or have them drop in Goals.
editor-missing-color = Its animal never comes. Deal more kinds, or choose another animal.
editor-bare-gnome = All of a gnome must start under frost.
editor-gnomes-overlap = Two gnomes cannot share a cell.
editor-unreachable-gnome = No piece can ever get here, so the gnome could not be found.
editor-unfed = No new piece can reach the striped cells.
editor-board = Board
editor-animals = Animals
editor-blockers = Blockers
editor-things = Garden things
editor-layers = Over and under
editor-random = Random: a different animal on every deal.
editor-choose-a-tool = Choose a tool, and paint on the board. Hold to fill a patch.
editor-flyer = Flyer, in the animal that you chose.
editor-caterpillar = Caterpillar: drag from its head to its tail.
editor-hedgehog = Hedgehog: drag along its trail, from its start to its home.
editor-gnome = Gnome: drag from corner to corner. He gets frost over him.
editor-other-corner = Now choose the opposite corner.
editor-count = Its number
editor-its-animal = Its animal
editor-hole = Hole: drag to shape the board. Tap one to fill it in.
editor-empty = Empty: nothing is here until the first move.
editor-animal = Animal: the same on every deal.
editor-row-blaster = Row blaster, in the animal that you chose.
editor-column-blaster = Column blaster, in the animal that you chose.
editor-bomb = Bomb, in the animal that you chose.
editor-fuse = Fuse: it must be cleared before it burns out.
editor-fuse-length = Fuse moves
editor-rainbow = Rainbow: clears every animal of one kind.
editor-spawner = Chute: new pieces come in here. Tap one to remove it.
editor-exit = Exit: acorns leave the board here.
editor-portal = Portal: drag from its mouth to its far end, or tap each.
editor-far-end = Now choose where the pieces come out.
editor-belt = Belt: drag along its way, or tap its cells in turn.
editor-belt-goes-on = Go on to its next cell, or back to its first to finish.
editor-lesson-swap = Lesson: drag the first swap, or tap a special, for a hand to point out.
editor-swaps-with = Now choose the cell that it swaps with, or tap a special again.
editor-drop-every = Pieces for each new one
editor-lively = Lively rules
editor-queue = Queue: tap a column to choose what falls in first.
editor-size = Size: add or take away a row or column at any side.
editor-rubber = Rubber: takes off one kind of thing at a time.
stars = Stars
editor-more = More
editor-level = The level
editor-seconds = Seconds
editor-goal = Goal
editor-add-goal = Add a goal
editor-change-goal = Change the goal
editor-all = All
editor-never = Never
editor-kinds = Kinds dealt
editor-weight = Weight
editor-star-score = Star score
editor-usual = Usual
editor-usual-stars = Set by the limit
editor-boosters = Boosters allowed
editor-hard-label = Labelled hard
editor-name = Name
editor-id = Id
editor-lesson = Lesson
editor-no-lesson = Draw its swap first
editor-none = None
editor-at-least = It must be at least { $least }
editor-from-to = It must be from { $least } to { $most }
editor-paste = Paste
editor-queue-of = Column { $column }
editor-queue-is-empty = These fall in first, and then random ones.
editor-specials = Specials
editor-bot-rate = The bot wins { $percent }%
editor-playtest = Playtest
editor-bot-wins =
    { $games ->
        [one] The bot won { $wins } of { $games } game
       *[other] The bot won { $wins } of { $games } games
    }
editor-bot-is-playing = The bot is playing
editor-bot-is-tuning = The bot is tuning it
editor-bot-waits = The bot waits for the problem to be mended
editor-left-when-lost = Left undone when it lost
editor-shortfall = { $left } left in { $percent }% of losses
editor-never-lost = Nothing so far
editor-heat-map = Show it on the board
editor-tune-for = Set the limit and stars for
editor-easy = Easy
editor-medium = Medium
editor-tuned-moves =
    { $moves ->
        [one] Set to { $moves } move, with stars to match
       *[other] Set to { $moves } moves, with stars to match
    }
editor-tuned-seconds =
    { $seconds ->
        [one] Set to { $seconds } second, with stars to match
       *[other] Set to { $seconds } seconds, with stars to match
    }
editor-unwinnable = The bot cannot win it in 60 moves. Ease the goals first.
editor-save = Save
editor-saved = Saved { $file }
editor-saved-unplayable = Saved { $file }, but it cannot be played yet
editor-cannot-save = It could not be saved. Your level is still here.
editor-cannot-keep = Unsaved changes cannot be kept for next time: { $error }
editor-recovered = Your unsaved changes are back
editor-draft-lost = Your unsaved changes could not be read, and have been set aside.
editor-reloaded = Reloaded: the file was changed
editor-unreadable-news = The file was changed, and cannot be read: { $error }
editor-file-changed = The file changed
editor-both-changed = Another program has changed the file. Load its version, or write yours over it?
editor-changed-and-broken = Another program has changed the file, and it cannot be read. Write yours over it?
editor-load = Load
editor-overwrite = Overwrite
editor-save-first = Save your changes before you go?
editor-discard = Discard

## The names of buttons and counters that show only a picture. They are not drawn

close = Close
pause = Pause
try-again = Try again
less = { $what }: less
more = { $what }: more
buy = Buy: { $what }
earlier-page = Previous page
later-page = Next page
stars-earned =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
coins = Coins
gems = Gems
keys = Keys
animal-1 = Frog
animal-2 = Chick
animal-3 = Owl
animal-4 = Pig
animal-5 = Fox
animal-6 = Rabbit
map-return = Back to your level
map-locked-level = Level { $number }, locked
friends-another-name = Another name
honeycomb-arrow-1 = Horizontal arrow
honeycomb-arrow-2 = Falling arrow
honeycomb-arrow-3 = Rising arrow
honeycomb-arrow-4 = Dot
lanes-trowel = Trowel
lanes-double-speed = Double speed
editor-shift = Shift
editor-space = Space
editor-clear = Clear
editor-backspace = Backspace
editor-edge-1 = Rows at the top
editor-edge-2 = Rows at the bottom
editor-edge-3 = Columns on the left
editor-edge-4 = Columns on the right

## The words that players' names are made of. Cards hold these numbers, so a word may be reworded but never moved

friends-adjective-1 = Sunny
friends-adjective-2 = Merry
friends-adjective-3 = Brave
friends-adjective-4 = Lucky
friends-adjective-5 = Tiny
friends-adjective-6 = Sleepy
friends-adjective-7 = Clever
friends-adjective-8 = Gentle
friends-adjective-9 = Swift
friends-adjective-10 = Quiet
friends-adjective-11 = Golden
friends-adjective-12 = Silver
friends-adjective-13 = Snowy
friends-adjective-14 = Rainy
friends-adjective-15 = Breezy
friends-adjective-16 = Starry
friends-adjective-17 = Moonlit
friends-adjective-18 = Spring
friends-adjective-19 = Autumn
friends-adjective-20 = Forest
friends-adjective-21 = Magic
friends-adjective-22 = Kind
friends-adjective-23 = Jolly
friends-adjective-24 = Early
friends-plant-1 = Clover
friends-plant-2 = Tulip
friends-plant-3 = Acorn
friends-plant-4 = Maple
friends-plant-5 = Willow
friends-plant-6 = Mint
friends-plant-7 = Rose
friends-plant-8 = Bamboo
friends-plant-9 = Pine
friends-plant-10 = Apple
friends-plant-11 = Pear
friends-plant-12 = Berry
friends-plant-13 = Lemon
friends-plant-14 = Grape
friends-plant-15 = Bean
friends-plant-16 = Radish
friends-plant-17 = Moss
friends-plant-18 = Reed
friends-plant-19 = Lotus
friends-plant-20 = Lilac
friends-plant-21 = Oak
friends-plant-22 = Wheat
friends-plant-23 = Sprout
friends-plant-24 = Orchid

## The episodes, and what the animals say as each opens. The last story follows the last level

episode-name-1 = Cottage Garden
episode-name-2 = Apple Orchard
episode-name-3 = Lily Mill Pond
episode-name-4 = Honey Meadow
episode-name-5 = Amber Woods
episode-name-6 = Snowy Hilltop
# Frog
story-1-line-1 = Look what I found under the frost! A seed!
# Pig
story-1-line-2 = How lovely. Is it breakfast?
# Owl
story-1-line-3 = It is not. It needs the perfect spot, and we shall find it.
# Chick
story-1-line-4 = An adventure! Everybody line up. In threes!
# Rabbit
story-2-line-1 = The orchard's all locked up, and we're late. I just know it!
# Fox
story-2-line-2 = Leave the locks to me. Don't ask where I learned.
# Frog
story-2-line-3 = Shall we plant our seed here, under the apples?
# Pig
story-2-line-4 = Too shady. And, er... what apples?
# Frog
story-3-line-1 = A pond! Mud! Moss! It's the most perfect spot in the world!
# Owl
story-3-line-2 = For a frog. That moss grows whenever one blinks.
# Chick
story-3-line-3 = I fell in a hole over there and came out over here!
# Rabbit
story-3-line-4 = Hold on to the seed! And somebody hold on to Chick!
# Chick
story-4-line-1 = The bees have moving paths! I'm walking without walking!
# Pig
story-4-line-2 = Sun, flowers, honey... Let's plant it here. And me, too.
# Rabbit
story-4-line-3 = Is something fizzing? Why is something fizzing?
# Fox
story-4-line-4 = Just a few fireworks for the fair. Do walk a little faster.
# Fox
story-5-line-1 = The autumn fair! Every trick we've met, all at once.
# Frog
story-5-line-2 = The seed! It's gone! Pig, you didn't...
# Pig
story-5-line-3 = I've tucked it behind my ear. It looked cold.
# Owl
story-5-line-4 = I have something in my eye. A leaf. Onward, to the hill.
# Chick
story-6-line-1 = Ice on snow on ice! I can't feel my feet. Have I still got feet?
# Fox
story-6-line-2 = Climb on my tail. Tell no one that I was nice.
# Owl
story-6-line-3 = The top gets the first sun of spring. That is our spot.
# Rabbit
story-6-line-4 = It's steep and it's slippery and... I'll go first.
# Chick
story-7-line-1 = It's sprouting! Two whole leaves! What will it be?
# Owl
story-7-line-2 = A hawthorn. The start of a hedgerow, with room for us all.
# Pig
story-7-line-3 = With berries? I always knew it was breakfast.
# Frog
story-7-line-4 = Thank you, friend. Oh, look... I've found another seed!

## The shipped levels, by id. The English is the same as in the level's file

shipped-hello-frogs = Hello Frogs
    .lesson = Swap two neighbours to line up three frogs. Collect the frogs to win!
shipped-seed-tray = Seed Tray
shipped-big-heart = Big Heart
    .lesson = Reach the score to win. Lines that fall into place by themselves earn extra!
shipped-flower-pot = Flower Pot
    .lesson = Line up four to make a blaster. Match it to sweep a whole row or column!
shipped-butterfly = Butterfly
shipped-bursting-tulip = Bursting Tulip
    .lesson = Match in an L or a T to make a bomb. Match the bomb to clear all around it!
shipped-april-rainbow = April Rainbow
    .lesson = Line up five to make a rainbow. Swap it with any animal to collect all of that kind!
shipped-busy-beehive = Busy Beehive
    .lesson = Swap two specials for a huge blast. Then make more with lines of four, Ls and Ts!
shipped-frosted-daisy = Frosted Daisy
    .lesson = Match on top of frost to melt it. Melt it all to wake the daisy!
shipped-watering-can = Watering Can
shipped-four-leaf-clover = Four-Leaf Clover
shipped-wishing-well = Wishing Well
shipped-potting-shed = Potting Shed
    .lesson = Match beside a crate to break it. Sturdy crates take more than one knock!
shipped-wheelbarrow = Wheelbarrow
shipped-cold-frame = Cold Frame
shipped-spring-posy = Spring Posy
shipped-old-oak = Old Oak
    .lesson = Clear the way under the acorns to bring them down to the exits at the bottom!
shipped-twin-planters = Twin Planters
shipped-hanging-basket = Hanging Basket
shipped-cottage-garden = Cottage Garden
shipped-orchard-gate = Orchard Gate
    .lesson = Chained friends cannot move. Match them where they sit to break their locks!
shipped-apple-core = Apple Core
shipped-hen-house = Hen House
shipped-up-the-ladder = Up the Ladder
shipped-empty-basket = Empty Basket
    .lesson = Some boards start with empty spaces. Make a match and watch the basket fill up!
shipped-hayloft = Hayloft
shipped-prize-pear = Prize Pear
shipped-grain-chutes = Grain Chutes
    .lesson = Here new friends only drop in through the two chutes, then slide out to fill the gaps.
shipped-pig-trough = Pig Trough
shipped-barn-doors = Barn Doors
shipped-egg-timer = Egg Timer
    .lesson = Beat the clock! Swap as often as you like, but reach the goal before time runs out.
shipped-scarecrow = Scarecrow
shipped-barrow-race = Barrow Race
shipped-twin-silos = Twin Silos
shipped-after-the-rain = After the Rain
    .lesson = Swap a rainbow with a blaster and every friend of that colour becomes a blaster too!
shipped-cider-press = Cider Press
shipped-lucky-horseshoe = Lucky Horseshoe
shipped-muddy-tractor = Muddy Tractor
shipped-milk-churn = Milk Churn
shipped-last-windfall = Last Windfall
shipped-burrows = Burrows
    .lesson = Pieces that fall into a portal pop out at its other end. Match below and watch!
shipped-dripping-toadstool = Dripping Toadstool
shipped-squirrel-run = Mill Race
shipped-badger-sett = Sluice Gates
shipped-fairy-ring = Fairy Ring
shipped-tawny-owl = Tawny Owl
shipped-crossed-roots = Crossed Roots
shipped-unfurling-fern = Unfurling Fern
shipped-bluebell-glade = Bankside Bluebell
shipped-hollow-oak = Hollow Oak
shipped-mossy-hollow = Mossy Hollow
    .lesson = Match beside moss to clear it. If a move clears none, it spreads!
shipped-fallen-log = Fallen Log
shipped-stag-antlers = Water Lily
shipped-mole-hills = Mole Hills
shipped-brock-stripes = Pondweed
shipped-puffball = Duck Nest
shipped-beaver-dam = Beaver Dam
shipped-fox-earth = Mossy Bank
shipped-bat-roost = Heron Wings
shipped-heart-of-the-wood = Heart of the Pond
shipped-mill-wheel = Sunflower
    .lesson = After every move the belt carries its pieces one step on. It can make lines for you!
shipped-lazy-river = Waggle Dance
shipped-acorn-ferry = Acorn Wagon
shipped-packhorse-bridge = Flower Arch
shipped-salmon-leap = Leapfrog
shipped-lock-gates = Meadow Gate
shipped-driftwood-jam = Stacked Hives
shipped-white-water = Summer Breeze
shipped-reed-bed = Long Grass
shipped-millstones = Millstones
shipped-short-fuse = Short Fuse
    .lesson = A fuse burns down by one each move. Match it before it reaches zero, or the level is lost!
shipped-rainbow-trout = Rainbow Bee
shipped-over-the-weir = Over the Stile
shipped-eel-trap = Honey Pot
shipped-sack-hoist = Sack Hoist
shipped-lily-pad = Poppy Petal
shipped-oxbow-lake = Hive Door
shipped-regatta = Bee Race
shipped-otter-holt = Field Mouse Nest
shipped-the-old-mill = The Old Mill
shipped-pumpkin-ribs = Pumpkin Ribs
shipped-bunting = Bunting
shipped-kite-strings = Kite Strings
shipped-carousel = Carousel
shipped-coconut-shy = Coconut Shy
shipped-bonfire-night = Bonfire Night
shipped-apple-bobbing = Apple Bobbing
shipped-paper-lantern = Paper Lantern
shipped-twin-tents = Twin Tents
shipped-maize-maze = Maize Maze
shipped-tombola = Tombola
shipped-toffee-apple = Toffee Apple
shipped-lucky-dip = Lucky Dip
shipped-hay-ride = Hay Ride
shipped-jack-o-lantern = Jack o Lantern
shipped-prize-marrow = Prize Marrow
shipped-scrumpy-stall = Scrumpy Stall
shipped-ring-the-bell = Ring the Bell
shipped-big-wheel = Big Wheel
shipped-last-rocket = Last Rocket
shipped-coal-buttons = Coal Buttons
shipped-lost-mitten = Lost Mitten
shipped-sledge-ride = Sledge Ride
shipped-icicle-eaves = Icicle Eaves
shipped-candlelit-fir = Candlelit Fir
shipped-snow-globe = Snow Globe
shipped-figure-skating = Figure Skating
shipped-snowball-fight = Snowball Fight
shipped-pole-star = Pole Star
shipped-avalanche = Avalanche
shipped-hot-cocoa = Hot Cocoa
shipped-holly-wreath = Holly Wreath
shipped-cabin-fire = Cabin Fire
shipped-ski-lift = Ski Lift
shipped-snowflake = Snowflake
shipped-sleigh-bell = Sleigh Bell
shipped-igloo-door = Igloo Door
shipped-meltwater = Meltwater
shipped-snowdrop = Snowdrop
shipped-winter-crown = Winter Crown
