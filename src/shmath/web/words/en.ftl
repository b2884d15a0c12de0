### English. docs/languages.md says how to add a language.
### $who and its kin are a name, or "you" for the reader. WHO($who) is the name, or the message `you`.

## Everywhere

title = Shmath
tagline = Add, subtract, multiply or divide to capture the stars.
home = Home
close = Close
print = Print
loading = Shuffling…
reconnecting = Reconnecting…
not-found = There is no such page.
not-loaded = This page did not arrive. Check the connection, then reload.
try-again = Try again
oops = That did not work
you = You
friend = Friend
versus = { $a } v { $b }
on-line = On line { $line }: { $words }
seat-first = Player 1
seat-second = Player 2
nickname = { $mood } { $animal }

## Bots

bots-beginner-name = Beginner
bots-random-name = Random
bots-casual-name = Casual
bots-greedy-name = Greedy
bots-master-name = Master
bots-guide-name = Guide
bots-pip-name = Pip
bots-pip-about = Just hatched, and misses a lot
bots-pip-hello =
    Cheep! Will you play with me?
    Ooh, cards! I love cards!
    Hello! I just hatched!
bots-pip-won =
    Cheep! The cards liked me. Again?
    That was fun! Shall we play more?
bots-pip-lost =
    You did it! Cheep cheep hooray!
    I am flapping my wings for you!
bots-pip-praise =
    Wow! How did you do that?
    Cheep! So shiny!
    I want to count like you!
bots-pip-slip =
    Eep! You caught me!
    Oops! I am still learning.
    Oh! Thank you for showing me!
bots-pip-stars =
    I did one! I did one!
    Cheep! It twinkles!
    Look what I found!
bots-pip-close =
    My feathers are all fluffed up!
    So close! I can hardly look!
bots-pip-tie =
    The same! Like two eggs!
    Cheep! We both did it!
bots-momo-name = Momo
bots-momo-about = Bouncy, and easily distracted
bots-momo-hello =
    Hop, hop, let's go!
    Ears up! I am ready!
    A game? Boing! Yes please!
bots-momo-won =
    What a bouncy game! One more?
    You kept me hopping! Again?
bots-momo-lost =
    You were one hop ahead of me!
    Hooray! Have my best carrot!
bots-momo-praise =
    That made my ears stand up!
    What a jump!
    Better than a carrot!
bots-momo-slip =
    Oops! I hopped right past it.
    I was dreaming of carrots!
    My ear was over my eye!
bots-momo-stars =
    Boing! Got it!
    That one is for my burrow!
    Hop, skip and a star!
bots-momo-close =
    My whiskers are twitching!
    So close! I can't sit still!
bots-momo-tie =
    We landed together!
    Hop for hop! One more?
bots-ziggy-name = Ziggy
bots-ziggy-about = Snaps up stars like flies
bots-ziggy-hello =
    Ribbit. I am hungry for stars.
    Welcome to my pond!
    Pull up a lily pad!
bots-ziggy-won =
    Tasty stars. Come back to my pond soon!
    You made me swim for it! Again?
bots-ziggy-lost =
    Splash! You leapt right over me.
    The whole pond is croaking for you!
bots-ziggy-praise =
    Ribbit! Quicker than my tongue!
    What a splash!
    That one looked tasty!
bots-ziggy-slip =
    Ribbit! Sharp eyes!
    Oops! I was watching a fly.
    Plop! Off my lily pad!
bots-ziggy-stars =
    Slurp! Delicious.
    Snap! A little snack.
    Mmm, crunchy!
bots-ziggy-close =
    The whole pond is watching!
    Gulp! This is close!
bots-ziggy-tie =
    Room for two on this lily pad!
    Half each. A fine picnic!
bots-finn-name = Finn
bots-finn-about = Sly, and watches the discard
bots-finn-hello =
    Ready for a little chase?
    I have brushed my tail for this.
    Ah, a clever guest!
bots-finn-won =
    A good chase. Shall we go again?
    I needed all my tricks for that!
bots-finn-lost =
    You outfoxed a fox!
    I bow to you, tail and all.
bots-finn-praise =
    Sly! I like it.
    Are you part fox?
    Neatly done, my friend.
bots-finn-stars =
    Soft paws, quick sums.
    I sniffed that one out.
    Into the den it goes.
bots-finn-close =
    Nose to nose!
    My tail is tingling!
bots-finn-tie =
    Two foxes, one den.
    Trick for trick. Once more?
bots-luna-name = Luna
bots-luna-about = Wise, and thinks far ahead
bots-luna-hello =
    Take your time. I always do.
    Hoo! A fine night for sums.
    How good to see you.
bots-luna-won =
    Thank you for the game. I will be here.
    Every game makes us both wiser.
bots-luna-lost =
    Hoo! Few can say they beat an owl.
    I shall tell the moon about this.
bots-luna-praise =
    Hoo! Beautifully worked out.
    You have the eyes of an owl.
    That was careful thinking.
bots-luna-stars =
    One more for my night sky.
    Patience has its rewards.
    How softly it shines.
bots-luna-close =
    Even I cannot see the ending.
    The forest holds its breath.
bots-luna-tie =
    As even as my two wings.
    Two wise heads. Shall we go on?

## Start

start-learn = How to play
start-learn-about = Learn in one short game
start-computer = Play the computer
start-local = Two players
start-friend = Play a friend
start-rules = The rules
start-record = Open a record
start-practice = Practice
start-join = Join a class
start-teach = For teachers
start-games = Your games
start-rivals = People you play
start-resume = Go on
start-your-turn = Your turn
start-their-turn = Waiting
start-finished = Finished
start-credit = Shmath is Abbi Pittman's game, from pagat.com.
start-play = Play
start-more-games = More games: { $n }

## Setup

setup-go = Deal the cards
setup-invite = Make the link
setup-options = Hints and more
setup-name = Your name
setup-partner = Other player's name
setup-hints = Hints for you
setup-partner-hints = Hints for the other player
setup-tutor = Tutor: help me choose well
setup-rules = Rules
setup-pace = The computer's speed
setup-paces-250 = Fast
setup-paces-1300 = Normal
setup-paces-2200 = Slow
setup-practise = What do you want to practise?
setup-either-way = Either way round in − and ÷
setup-who = Who will you play?
setup-tries = Three tries a go
setup-dots = Numbers with dots on the cards
setup-guest = Grown-up
setup-original = Abbi Pittman's game: all four sums, shuffled, no head start
setup-once = Just this once. To change what you practise every day:

## Table

table-label = The table
table-stack = left
table-stack-label = { $n } left in the stack
table-drawn = drawn
table-discard = discard
table-discard-label = Discard: { $card }.
table-drawn-label = Drawn: { $card }.
table-discarded = No capture
table-away = away
table-here = here
table-cards-of =
    { $who ->
        [you] Your cards
       *[other] { $who }'s cards
    }
table-stars =
    { $n ->
        [one] { $n } star
       *[other] { $n } stars
    }
table-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
table-tries =
    { $n ->
        [one] { $n } try left
       *[other] { $n } tries left
    }
table-product = makes { $n }
table-took = With the discard

## Controls

controls-draw = Draw a card
controls-take = Use the discard
controls-pass = No capture
controls-allow = I see none
controls-clear = Clear
controls-hint = Hint
controls-more-hint = More
controls-type = Type the sum
controls-type-example = or type it: 8+2=10
controls-keyboard = Open the keyboard
controls-sum = Your sum
controls-take-this = Use this card
controls-next = Next
controls-keypad = Keypad
controls-erase = Rub out
controls-check = Check
controls-type-product = or type it: 2x5=10 wins A

## Prompt

prompt-draw = Your turn. Draw a card.
prompt-draw-or-take = Your turn. Draw a card, or capture with the discard.
prompt-capture = Can the { $n } capture? Tap one of your cards, or “No capture”.
prompt-challenge = { $who } sees no capture with the { $n }. Can you catch one? Start with one of their cards.
prompt-own = Tap one of your cards.
prompt-their-own = Tap one of their cards.
prompt-operator = Now tap a sign.
prompt-target = What does it make? Tap that card on their side.
prompt-your-target = What does it make? Tap that card on your side.
prompt-waiting-choose = { $who }'s turn.
prompt-waiting-capture = { $who } is looking for a capture…
prompt-waiting-challenge = { $who } is checking for a missed capture…
prompt-waiting-over = The game is over.
prompt-watching = You are watching.
prompt-to =
    { $who ->
        [you] { $what }
       *[other] { $who }: { $what }
    }
prompt-catch = { $who } sees no capture with the { $n }. To catch one, tap one of their cards. Or just take your turn.
prompt-product = What is { $sum }? Type it.
prompt-wins = Yes, { $n }! Tap a card that it wins, or try another.
prompt-pointed =
    { $keeper ->
        [you] { $finder } spotted { $sum }. You keep those cards.
       *[other] { WHO($finder) } caught { $sum }, so { $keeper } had to take it.
    }
prompt-missed = There was one hiding: { $sum }. You will get the next!
prompt-missed-product = There was one hiding: { $sum } wins the { $n }.
prompt-out-of-tries = No tries left, and no harm done.
prompt-their-sums = Use { $who }'s sums.
prompt-ending-near = Last turns!
prompt-ending-last = The very last turn!

## Hint

hint-none = There is no capture with this card.
hint-exists = Yes, there is a capture!
hint-own = Use the { $n }.
hint-operator = Use the { $n } and { $sign }.
hint-answer = Try { $sum }.
hint-discard = The discard can capture!
hint-target = Use the { $own } to win the { $n }.
hint-catch = Yes, there is one to catch, with their cards!

## Said

said-turn-captured = { WHO($who) } captured: { $sum }.
said-turn-took = { WHO($who) } took the discard: { $sum }.
said-turn-pointed = A capture was pointed out, and { WHO($who) } made it: { $sum }.
said-turn-discarded = The card was discarded.
said-score = Stars
said-drew = { WHO($who) } drew { $card }.
said-passed =
    { $who ->
        [you] You see no capture.
       *[other] { $who } sees no capture.
    }
said-list = { $label }: { $items }.
said-new-cards =
    { $who ->
        [you] New for you: { $cards }.
       *[other] New for { $who }: { $cards }.
    }

## Menu

menu-open = Menu
menu-sound = Sound
menu-read-table = Read the table aloud
menu-resign =
    { $who ->
        [you] Give up
       *[other] { $who } gives up
    }
menu-resign-sure =
    { $who ->
        [you] Give up this game? It counts as a loss.
       *[other] { $who }, give up this game? It counts as a loss.
    }
menu-keys = With a keyboard: Tab and Enter work everywhere. Or just type: draw, 8+2=10, take 8/2=4, pass, allow, hint or table.
menu-hints-for =
    { $who ->
        [you] Hints for you
       *[other] Hints for { $who }
    }

## Result

result-tie = It's a tie!
result-rematch = Play again
result-offered = { $who } wants to play again!
result-waiting = Waiting for { $who }…
result-next = Go to the next game
result-review = Review
result-learned = That is all there is to it. Ready for a real game?
result-wins =
    { $who ->
        [you] You win!
       *[other] { $who } wins!
    }
result-resigned = { WHO($who) } gave up.
result-spotted = Found without help: { $unaided } of { $available }
result-catches = Catches
result-runs = Runs with no miss
result-won =
    { $n ->
        [one] { WHO($who) }: { $n } win
       *[other] { WHO($who) }: { $n } wins
    }
result-ties =
    { $n ->
        [one] { $n } tie
       *[other] { $n } ties
    }
result-focus = Bonus for today’s facts
result-series-open = Best of three? Two wins take it.
result-series-decider = Best of three: the next game decides!
result-series-won =
    { $who ->
        [you] You win the best of three!
       *[other] { $who } wins the best of three!
    }
head-start-gets =
    { $who ->
        [you] You start with { $n ->
                [one] { $n } star
               *[other] { $n } stars
            }, for a close game.
       *[other] { $who } starts with { $n ->
                [one] { $n } star
               *[other] { $n } stars
            }, for a close game.
    }
head-start-level = No head start: you start level.
head-start-later = Any head start comes from your earlier games together.
head-start-off = No head start
head-start-more =
    { $who ->
        [you] A star more for you
       *[other] A star more for { $who }
    }
head-start-stars = Head start: { $n }
head-start-shrinks =
    { $who ->
        [you] You are catching up! Your head start shrinks.
       *[other] { $who } is catching up! The head start shrinks.
    }

## Tutor

tutor-title = Are you sure?
tutor-better = There is a better choice.
tutor-discard = Have a look at the discard first.
tutor-rethink = Think again
tutor-play = Play it anyway

## Review

review-title = Review
review-result = The result
review-thinking = The coach is going through the game…
review-open-about = The coach can go through a saved game with you, turn by turn.
review-pick = Pick a record file
review-type-up = Played with real cards? Type the game into a text file, one turn a line, like this:
review-example = shmath 1
    first: Ana
    second: Ben
    deal 5 2 9 K / 10 3 3 7
    draw 5  5+5=10  refill A Q
    draw J  discard
review-steps = Step through the game
review-previous = Previous turn
review-next = Next turn
review-deal = The deal
review-end = The end
review-turn-number = Turn { $n }
review-turn-of = Turn { $n } of { $all }
review-unfinished = The record stops here.
review-turn-captured = { WHO($who) } drew the { $drawn } and captured: { $sum }.
review-turn-took = { WHO($who) } took the discard: { $sum }.
review-turn-pointed = { WHO($who) } drew the { $drawn } and passed. { $sum } was pointed out.
review-turn-discarded = { WHO($who) } drew the { $drawn } and discarded it.
review-ahead = ahead
review-behind = behind
review-figures-title = The whole game
review-figures-arithmetic = Sums
review-figures-strategy = Choices
review-figures-luck = Luck
review-moments = Key moments
review-no-moments = No moment needs a second look.
review-verdict-forced = There was no other way.
review-verdict-best = That was the best choice!
review-verdict-close = That was a good choice.
review-verdict-missed = { WHO($who) } missed a capture.
review-verdict-mistake = { WHO($who) } had a better choice.
review-show-best = Show the best choice
review-try-again = Try it again
review-once-more = Have another go
review-back-to-review = Back to the review
review-task-choose = What is best here? Draw a card, or capture with the discard.
review-task-capture = Find the best capture. Tap one of your cards.
review-task-challenge = They passed. Point out the capture that suits you best, or let it go.
review-outcome-forced = Yes, you found it!
review-outcome-best = Yes! That is the best choice.
review-outcome-close = Yes! That is about as good as the best.
review-outcome-missed = There is a capture here. Keep looking!
review-outcome-mistake = That works, but there is a better choice.
review-dealt = { WHO($who) } started. Step on with the arrows.
review-chances-of =
    { $who ->
        [you] Your chances: { $chance }
       *[other] { $who }'s chances: { $chance }
    }
review-graph = Winning chances, turn by turn: { $values }
review-action-choose = Take { $sum }
review-action-capture = { $sum }
review-action-challenge = Point out { $sum }
review-well = { WHO($who) } found { $unaided } of { $available } captures without help.
review-well-caught = { WHO($who) } caught a capture that the other player missed.
review-well-nothing = No capture was found without help this time.
review-work-spotting = To work on: try each card in turn before saying “No capture”.
review-work-sums = To work on: finish each sum in your head before you tap.
review-work-hints = To work on: try by yourself first, before a hint or the tutor helps.
review-work-choices = To work on: when there is more than one move, compare them, as in turn { $turn }.
review-work-nothing = Nothing stands out to work on.
review-work-short = The game was too short to say what to work on.
review-luck-kind = The cards were kind.
review-luck-even = The cards were about even.
review-luck-unkind = The cards were not kind.
review-missed = Captures to try again
review-practise = Practise these facts
review-more = More: turn by turn, with figures
review-graph-about = The line is the chance of winning if both played perfectly from there on.
review-figures-sums = { $unaided } of { $available }
review-figures-sums-detail = Wrong sums: { $wrong }. Found with a hint or the tutor: { $hinted }.
review-figures-sums-about = Sums: captures found without help, of those that were there.
review-figures-choices = { $good } of { $choices }
review-figures-choices-detail = The costliest lost { $worst } of winning chances.
review-figures-choices-about = Choices: moves as good as the best, of those that had an alternative.
review-figures-luck-about = Luck: how the deal, and every card turned up after it, moved the chances.
review-did =
    { WHO($who) } { $move ->
        [draw] drew a card.
        [pass] saw no capture.
        [allow] pointed nothing out.
        [take] took the discard: { $sum }.
        [point] pointed out a capture: { $sum }.
       *[capture] captured: { $sum }.
    }
review-should =
    { $who ->
        [you] Your
       *[other] { $who }'s
    } best choice was to { $move ->
        [draw] draw a card.
        [allow] point nothing out.
        [take] take the discard: { $sum }.
        [point] point out this capture: { $sum }.
       *[capture] make this capture: { $sum }.
    }
review-at-choose = { WHO($who) } could draw a card or take the discard.
review-at-capture = { WHO($who) } drew the { $drawn }.
review-at-challenge = { WHO($who) } could point out a capture with the { $drawn }.
review-save = Save the record
review-worth =
    { $who ->
        [you] Your chances with it: { $chance }
       *[other] { $who }'s chances with it: { $chance }
    }
review-worth-finding = The sum is worth finding, even when the chances are no better. In a game, it earns points!
review-unweighed = With different sums or a head start, the coach looks only at the sums.
review-show-capture = Show a capture
review-could = There was { $sum }.

## Device

device-starting = Getting the game ready…
device-unsaved = This browser does not let Shmath save just now. You can play, but nothing new is kept if this tab closes. Shmath keeps trying.
device-install = On the Home Screen nothing is erased, but Shmath starts empty there. So save the file first. Then tap Share and Add to Home Screen, and there open your saved profile.
device-ok = OK
device-server = Go to the Shmath server
device-share = Share this screen instead
device-erases = Safari erases what a site has saved after seven days without a visit. Keep a copy in a file.

## Invite

invite-title = Invite a friend
invite-how = Let your friend scan this, or send them the link.
invite-qr = QR code of the link
invite-link = The link
invite-copy = Copy the link
invite-copied = Copied
invite-waiting = Waiting for your friend to join…
invite-loopback = Shmath is listening on this computer only, so no other device can open this link. To let in devices on your Wi-Fi, stop Shmath with Ctrl-C and start it like this:
invite-command = shmath serve --host 0.0.0.0
invite-checkout = In Shmath's own folder: python3 run.py serve --host 0.0.0.0
invite-join = Join
invite-asks = { $who } invites you to play
invite-someone = A friend invites you to play
invite-game = The game: { $rules }
invite-withdraw = Withdraw the invitation
invite-own = This is the computer that runs Shmath. Did you make this invitation? Then leave it for your friend.
invite-back = Back to my invitation
invite-address = If other devices cannot open it, try another address

## Practice

practice-spot = Spot the capture
practice-level = Level
practice-levels-1 = 1: numbers up to 10
practice-levels-2 = 2: all the cards
practice-levels-3 = 3: tricky sums
practice-operations = Operations
practice-clock = Show a clock
practice-start = Start
practice-them = Opponent
practice-progress = Puzzle { $n } of { $of }
practice-ask = Can the { $n } capture? Some tables have no capture at all.
practice-right = Yes! { $sum }.
practice-right-none = Right! There is no capture.
practice-missed = There was one: { $sum }. It will come back later.
practice-next = Next
practice-done = { $n } of { $of } on the first try!
practice-stop = Stop
practice-grid = Your facts
practice-grid-about = A fact is mastered once it is known without help on three separate days or more. It can fade.
practice-grid-of = Facts for { $operation }
practice-mastered = { $n } of { $of } mastered

## Daily

daily-title = Today's best move
daily-ask = The { $n } can capture in more than one way. Which is best?
daily-wrong = That gives you a { $chance } chance, but there is a better one. Try again!
daily-unseen = Still in the stack, in some order: { $ranks }.
daily-solved = Solved!
daily-best = { $sum } is best: it gives you a { $chance } chance.
daily-show = Show me

## Worksheet

worksheet-title = Worksheet
worksheet-heading = Shmath: spot the capture
worksheet-name = Name:
worksheet-how = Drawn card, a sign and one of your cards = one of their cards. Write the sum, or “none”.
worksheet-theirs = theirs
worksheet-yours = yours
worksheet-key = Answer key
worksheet-none = none
worksheet-again = New puzzles
worksheet-how-product = Multiply the drawn card by one of yours. The product, or one of its digits, wins one of their cards; 0 wins a 10. Write the sum, or “none”.
worksheet-wins = { $sum } wins { $n }

## Pupil

pupil-code = Class code
pupil-code-about = Type the code on your card, or on your teacher's screen.
pupil-go = Join
pupil-back = Go back to { $code } as { $name }
pupil-pick = Tap your name
pupil-no-names = Every name is taken. Ask your teacher.
pupil-hello = You are { $name }
pupil-ready = You are in! Your game starts when your teacher says so.
pupil-finding = Finding you a partner…
pupil-paused = Paused
pupil-paused-about = Look at your teacher. Your game will wait for you.
pupil-next = Play another game
pupil-gone = { $who } is away. Play the computer instead
pupil-replaced = While you were away, the computer took over your game.
pupil-signed-out = This device is signed out.
pupil-again = Join again
pupil-new = I am new
pupil-not-me = Not me
pupil-class-gone = This class is no longer here. Your teacher may have deleted it.
pupil-other-code = Type a code
pupil-not-me-sure = Are you not { $name }? Then this device is signed out, and you pick a name again.
pupil-over = The lesson is over
pupil-over-about = Thank you for playing.

## Teacher

teacher-create = Create the class
teacher-rules-about = One page to print, for real cards
teacher-yours = Your classes
teacher-title = Class { $code }
teacher-tabs-lesson = Lesson
teacher-tabs-pupils = Pupils
teacher-tabs-settings = Settings
teacher-needs-link = Open the class's key on this device: its link, or its printed code.
teacher-here = { $n } here now
teacher-projector = Open the projector view
teacher-start = Start round { $n }
teacher-start-sure = Some games are not finished. Start a new round anyway?
teacher-pause = Pause all screens
teacher-resume = Resume
teacher-open = Joining is open
teacher-warm-up = Warm-up on all screens
teacher-keep-link = Print your key, under Settings: it is the only way back if this browser forgets the class.
teacher-tables = Tables
teacher-no-tables = The tables appear here when you start a round.
teacher-finished = Finished
teacher-stuck = stuck
teacher-offline = offline
teacher-stand-in = Computer plays for { $who }
teacher-show = Show
teacher-show-table = Show { $players } on the projector
teacher-computer = Computer
teacher-show-code = Show the code again
teacher-misses = Missed captures, to show without names
teacher-hints = Hints for the class
teacher-rules = Rules for the class
teacher-link = The class's key
teacher-link-about = It opens this class on any device. Give it to a colleague, and you both see the same class. Anyone who has it is the teacher.
teacher-remove = Delete this class
teacher-remove-sure = Delete this class, with its pupils, tasks and marks? This cannot be undone.
teacher-joined =
    { $n ->
        [one] { $n } pupil joined
       *[other] { $n } pupils joined
    }
teacher-left =
    { $n ->
        [one] { $n } card left
       *[other] { $n } cards left
    }
teacher-back = Teach { $title }
teacher-name = Name of the class
teacher-shared = Devices are shared: a pupil's work leaves the device once it is sent, and a lesson's end signs everyone out
teacher-no-tables-chosen = Pick some for the warm-up and for games of Times tables, unless a pupil has their own sums.
teacher-missing = The server does not have this class. It was deleted, or the server is on another database. This browser still has your key.
teacher-forget = Forget this class
teacher-forget-sure = Forget the key to this class? Only its link or a printed key opens it again.
teacher-new = New class
teacher-week-starts = Weeks start on
teacher-which = Which class is this for?
teacher-first-class = Make your class first. Its tasks and hand-ins are kept there.
teacher-static = Here, your classes are kept in this browser, and pupils hand their work in. With a Shmath server it arrives by itself, and the class can play live lessons.

## Roster

roster-title = Add or change the list
roster-about = Read a list again to add pupils or change groups. Pupils who are listed already keep their marks.
roster-paste = Paste names, one a line
roster-read = Read these names
roster-file = Choose a CSV, TSV or xlsx file
roster-check = Are these your pupils?
roster-nobody = There are no pupils yet. Paste your list below.
roster-here = here
roster-hints-null = As the class
roster-hints-true = On
roster-hints-false = Off
roster-hints-label = Hints
roster-as-practice = As in daily practice
roster-free = Free this name
roster-move = Move to a new device
roster-ticket = On the new device, press Join a class and type { $code }
roster-remove = Remove from the class
roster-remove-sure = Remove { $name } and their results?
roster-confirm =
    { $n ->
        [one] Use this name
       *[other] Use these { $n } names
    }
roster-clashes = Two pupils are shown with the same name. Under Pupils, tap one and choose what classmates see.
roster-add-name = One more pupil
roster-add = Add
roster-add-namesake = Add another pupil with this name
roster-name = Name
roster-wrong-name = Somebody else played under this name
roster-really = It was really
roster-swap = They had each other's names
roster-reassign = Move the results
roster-moved = The results were moved.
roster-moved-devices = The results were moved, and play goes on under the right name.
roster-doubts = Look at these first:
roster-sheet-about = Tap the headings that make the name, first name first. Untick rows, or type over a name.
roster-sheet = Sheet
roster-line = Line
roster-column = Column { $n }
roster-name-on = Name on line { $line }
roster-replace = Replace the list, rather than add to it. Anyone who has joined or played is kept.
roster-alike = { $new } is { $old }, spelt correctly
roster-added = Added ({ $n }):
roster-kept = Kept ({ $n }):
roster-dropped = Dropped ({ $n }):
roster-back = Back
roster-apply = Save the list
roster-reopen = Go back to the list you were checking
roster-lists = The chosen columns hold
roster-lists-one = One name on each line
roster-lists-many = { $n } lists side by side
roster-groups = Column of groups
roster-groups-none = No groups
roster-swapped-already = These results were swapped already, so nothing has changed.
roster-in-lessons = In lessons
roster-regrouped = Change group ({ $n }):
roster-move-which = These results would move. Untick any that are under the right name.
roster-move-none = There are no results to move.
roster-move-game = Game: { $n } of { $of } captures spotted
roster-move-answers = Warm-up: { $n } of { $of } right
roster-move-earlier = before the name was freed
roster-move-to = to { $name }
roster-move-undo = Undo the move
roster-move-undone = The results are back as they were.
roster-on-card = Short name, which classmates see
roster-tap = Tap a name to correct it, change the group or replace a card.
roster-move-devices = The device would go on under the right name.

## Report

report-none = There is nothing to report yet.
report-by-operation = Captures spotted unaided, by operation
report-missed = Facts missed most, of the times they came up
report-out-of = { $n } of { $of }
report-hinted = +{ $n } hinted
report-pupils = Each pupil: spotted unaided, of those available
report-name = Pupil
report-all = All
report-operation-plus = Adding
report-operation-minus = Subtracting
report-operation-times = Multiplying
report-operation-divide = Dividing
report-which = Which lesson
report-everything = Everything
report-heat = Heat map of facts
report-heat-about = Known without help: ✓ nearly always, • half the time or more, ! less.
report-trend-about = Facts known without help, of those that came up.
report-whole-class = The whole class
report-games = Games
report-points = Points
report-help = Needs help with

## Projector

projector-title = Projector
projector-go-to = Go to
projector-and-type = press Join a class, and type
projector-closed = Joining is closed.
projector-ask = The { $n } can capture. Can you see how?
projector-reveal = Show the answer
projector-together =
    { $n ->
        [one] capture found with no help
       *[other] captures found with no help
    }

## Rules

rules-title = The rules of Shmath
rules-goal = Capture more star cards than your opponent. The stars are 10, J, Q and K.
rules-values = An ace is 1, a jack 11, a queen 12 and a king 13. Suits do not matter.
rules-played = played card
rules-own = one of yours
rules-target = one of theirs
rules-setup-title = Set up
rules-setup = Two players share one deck of 52. Each lays four cards face up. The rest is the stack, face down. Draw lots to see who starts.
rules-turn-title = Your turn
rules-turn =
    Draw the top card of the stack. Or take the top discard, but only if you capture with it.
    Capture: the played card +, −, × or ÷ one of your cards must make one of their cards. The played card goes first, and division must come out even.
    You keep all three cards. Fill the two gaps from the stack, yours first.
rules-none-title = No capture?
rules-none =
    Say so. If your opponent points one out, you must make exactly that capture, and you keep the cards. If not, the card goes face up on the discard pile.
    A wrong sum costs nothing. If you agree on three tries, the third wrong sum ends your go.
rules-end-title = The end
rules-end = When the stack runs out, finish the turn and count the stars that you captured. More stars wins. Equal stars is a tie.
rules-others = Three more ways to play, added for this program
rules-standard = Use +, −, × or ÷. The played card goes first.
rules-plus-minus = Use only + and −. Either card may go first.
rules-either-order = Your own card may also go first in − and ÷.
rules-times-tables = Multiply the played card by one of yours, and say the product. It wins a card with that number, or with one of its digits; 0 wins a 10. So 7 × 8 = 56 wins a 5 or a 6.

## Sign

sign-plus = +
sign-minus = −
sign-times = ×
sign-divide = ÷

## Operator

operator-plus = plus
operator-minus = minus
operator-times = times
operator-divide = divided by
operator-equals = equals

## Card

card-letter-1 = A
card-letter-11 = J
card-letter-12 = Q
card-letter-13 = K
card-name =
    { $n ->
        [1] ace, 1
        [11] jack, 11
        [12] queen, 12
        [13] king, 13
       *[other] { $n }
    }
card-high = { $card }, star card

## Set

set-plus-minus = Adding and taking away
set-standard = All four sums
set-times-tables = Times tables
set-either-order = All four, either way round

## Guide

guide-start = Win by capturing the most star cards: 10 and up. Your cards are at the bottom. Draw a card!
guide-capture = The drawn { $played } and your { $own } make their { $target }. Tap your { $own }, then { $sign }, then their { $target }.
guide-capture-product = Tap your { $own } and type { $value }, because { $sum }. Each digit wins a card, and 0 wins a 10. Tap their { $target }!
guide-kept = You keep all three cards, and their stars! New cards fill the gaps.
guide-looks = Now Guide looks for a capture with the { $n }.
guide-allow = Guide sees no capture, and you get to check. There really is none, so tap “I see none”.
guide-take = You may use the discard instead of drawing. { $sum }: tap your { $own }, then { $sign }, then their { $target }.
guide-take-product = You may use the discard instead of drawing. Tap your { $own }, type { $value }, then tap their { $target }.
guide-catch = Guide missed one! You pick its capture, so pick one with no stars. Tap their { $own }, then { $sign }, then your { $target }.
guide-catch-product = Guide missed one! Pick it a capture with no stars. Tap their { $own }, type { $value }, then tap your { $target }.
guide-draw = Your turn. Draw a card.
guide-none = The { $n } cannot make any of their cards, so tap “No capture”.
guide-checks = Guide checks whether you missed one.
guide-discarded = You were right, so that card is discarded.
guide-last-draw = The game ends when the stack runs out, so draw for the last time.
guide-alone = Your turn to find one! Use the { $n } and one of your cards. Can you win a star?

## Coach

coach-exact = { $chance } (exact)
coach-about = about { $chance }
coach-slim = under 1%
coach-sure = over 99%
coach-cost = Winning chances lost by this choice: { $loss }.
coach-fact-stars =
    { $stars ->
        [0] It wins no stars.
        [one] It wins { $stars } star.
       *[other] It wins { $stars } stars.
    }
coach-fact-odds = Of the { $unseen } cards in the stack, { $count } can capture, and { $starred } can win a star.
coach-fact-open =
    { $mover ->
        [you] It leaves your { $card } open to { $count } of the { $unseen } cards in the stack.
       *[other] It leaves { $mover }'s { $card } open to { $count } of the { $unseen } cards in the stack.
    }
coach-fact-threat =
    { $next ->
        [you] Next, you can win a star with { $count } of the { $unseen } cards in the stack.
       *[other] Next, { $next } can win a star with { $count } of the { $unseen } cards in the stack.
    }
coach-fact-discard =
    { $next ->
        [you] The discard is then a { $card }, so you can win stars with { $equation }.
       *[other] The discard is then a { $card }, so { $next } can win stars with { $equation }.
    }

## Profile

profile-title = My profile
profile-who = Who is playing?
profile-make = Add your name and picture
profile-unnamed = Player
profile-switch = Switch player
profile-name = First name or nickname
profile-picture = Picture
profile-done = Done
profile-add = Add another child
profile-open = Open a saved profile
profile-save = Save to a file
profile-about = A file is a copy that you keep yourself. It holds every child on this device, and opens on any other.
profile-remove = Delete this profile
profile-remove-sure = Delete { $name }, with all their games and progress on this device?
profile-same = There is a { $name } on this device already. Is this the same child? OK joins the two, and Cancel keeps them apart.
profile-others = This belongs to { $name }.
profile-i-am = I am { $name }

## Picture

picture-star = Star
picture-h = Heart
picture-rocket = Rocket
picture-flower = Flower
picture-bolt = Lightning
picture-moon = Moon
picture-balloon = Balloon
picture-gem = Gem

## Today

today-title = Today
today-about = Your sums, then a game: about ten minutes
today-facts = Your sums
today-game = A game with { $who }
today-done = Done
today-over = That is all for today!
today-over-about = There will be new ones another day.

## Map

map-title = My map
map-about = Win with mostly your own captures to earn a star and meet the next one.
map-not-earned = For a star on your map, find most of your captures with no help.
map-not-level = For a star on your map, win a game there with no head start.
map-beaten = { $who }: beaten
map-open = Play { $who }
map-closed = { $who }: not open yet
map-days =
    { $n ->
        [one] { $n } day played
       *[other] { $n } days played
    }
map-facts =
    { $n ->
        [one] { $n } fact mastered
       *[other] { $n } facts mastered
    }

## Grown

grown-title = For grown-ups
grown-heading = { $name }, { $date }.
grown-work-on = What is being worked on?
grown-work-about = Show the way with counters or on paper, and then let your child say the answer.
grown-trend = The trend
grown-nothing = There is nothing to show yet. The first sums under Today find out what is known.
grown-when = What was practised, and when
grown-right = { $n } of { $of } known
grown-did-game = a game ({ $rules })
grown-did-puzzles = puzzles
grown-did-facts = quick sums
grown-did-tables = tables practice
grown-did-check = a tables check
grown-did-daily = the puzzle of the day
grown-did-sitting = the daily sums
grown-open = Open more of the map
grown-up-to = Up to { $who }
grown-knows = What is known?
grown-better = Is it getting better?
grown-table = { $n } times table
grown-level-quick = quick
grown-level-inferred = probably known
grown-level-slow = worked out
grown-level-not_yet = not yet
grown-level-unasked = not asked
grown-levels-about = “Not yet” was missed. “Probably known” has not been asked: it is a guess from harder facts. Answers in a game are never timed.
grown-weeks-about = The facts as they stood on each date. Only real answers count here, so the bars also grow as more facts are asked.
grown-first-week = This is the first week. A bar is added for each one that follows.
grown-timed = Time the answers, silently
grown-timed-about = No clock is ever shown. With this off, a right answer makes a fact “known”.
grown-level-known = known
grown-level-untimed = right, but not timed
grown-level-faded = needs a refresh
grown-also = Also missed: { $sums }.
grown-missed = Missed: { $sums }
grown-times =
    { $n ->
        [one] { $sum }
       *[other] { $sum } ({ $n } times)
    }
grown-line = { $what }: { $count }
grown-first-tries = { $n } of { $of } right (some second tries were not kept)
grown-when-about = Every answer counts, also a second try, and “Show me” is a miss. Copying an answer after its way does not count.
grown-change = Change the sums or the timing

## Quiz

quiz-facts = Quick sums
quiz-tables = Tables practice
quiz-which = Which tables?
quiz-all = Pick none for 2 to 12.
quiz-division = Dividing too
quiz-progress = Question { $n } of { $of }
quiz-right = Yes!
quiz-wrong = Here is a way
quiz-copy = Here is the answer. Type it in.

## Check

check-title = Tables check
check-how = Three questions to practise, then 25 on the tables from 2 to 12. Type each answer. You see your score at the end.
check-unofficial = It has the form of England's Year 4 multiplication tables check. It is not that test.
check-clock = Time for each question
check-seconds =
    { $n ->
        [0] No clock
       *[other] { $n } seconds
    }
check-warm-up = Practice { $n } of { $of }
check-ready = Now the check begins. Ready?
check-pause = Get ready…
check-result = { $n } of { $of } right
check-missed = To practise
check-results = Tables checks

## Grid

grid-fresh = not met yet
grid-learning = getting there
grid-mastered = mastered
grid-lately = missed this week
grid-slipped = { $state }, but missed this week
grid-says = { $sum }: { $says }
grid-tap = Tap a square to read it.
grid-bonus = Facts with a 1, and the round bonus 13s, are not in the count.

## Lesson

lesson-shared = Do pupils share devices?
lesson-shared-about = If they do, ending a lesson, or a night passing, signs everyone out. Results stay with the name.
lesson-shared-yes = Yes, they are shared
lesson-shared-no = No, each has their own
lesson-start = Start lesson { $n }
lesson-last = Lesson { $n } was on { $date }.
lesson-title = Lesson { $n }, { $date }
lesson-end = End the lesson
lesson-end-sure = Some games are not finished. They count as far as they got. End the lesson?
lesson-step-warm-up = Warm-up
lesson-step-round = Round
lesson-step-together = A miss, together
lesson-step-summary = Summary
lesson-no-miss = There is no missed capture to show. Press Next.
lesson-same-deal = The same deal at every table
lesson-same-deal-about = For this lesson only. It ignores pupils' own tables, and has 13s.
lesson-same-seats = Same deal, same seat
lesson-seat-first = Went first ({ $rules })
lesson-seat-second = Went second ({ $rules })
lesson-settings = Rules and hints for lessons
lesson-result = Show the result
lesson-teams = Two balanced teams
lesson-teams-about = The projector shows the teams' points, and no child's. Whoever comes later joins the smaller team.
lesson-head-start = head start: { $n }
lesson-whose = Sums
lesson-sums-own = Each pupil's own
lesson-sums-same = The same for everyone
lesson-sums-original = Abbi Pittman's game
lesson-about-own = Pupils play what you chose for them, or else their daily practice, or else the sums that they last practised. The rules below are for the rest. Near equals meet, and a weaker player gets a head start.
lesson-about-same = Everyone plays the rules below. Near equals meet, and a weaker player gets a head start.
lesson-about-original = All four sums for everyone, a shuffled deck and no head start.
team-sun = Suns
team-moon = Moons
team-won-sun = The Suns win!
team-won-moon = The Moons win!
team-won-both = It is a tie!
team-extra = including { $n } to even out the numbers
team-yours = Your team: { $team }
team-earned = You earned { $points }.

## Cards

cards-title = Pupils' cards
cards-lost = Replace a lost card
cards-cancelled = The old card no longer works. The other cards stay the same.
cards-key = Print your key
cards-key-title = The teacher's key
cards-print = Print the cards
cards-about = Cut them out, and give each pupil their own. A card works on any device, at school and at home, and the work reaches your marks by itself.
cards-about-static = Cut them out, and give each pupil their own. Once a device has seen a card, its hand-ins go to that pupil's row.
cards-print-new = Print the new card
cards-lost-sure = Replace the card of { $name }? The old one stops working.
cards-where = Scan this. Or open { $site }, press Join a class and type:

## Task

task-title = Your task
task-set = Set a task
task-name = Title
task-what = What to do
task-kind-games = Games
task-kind-tables = Tables practice
task-kind-check = Tables check
task-kind-today = Daily practice
task-against = Against
task-same-deal = The same deal for everyone
task-questions = Questions
task-share = Project this, or post the link where you post homework. A pupil with no card sends you a hand-in.
task-local = Links and cards work only where this computer can be reached. For homework, use a public Shmath site.
task-your-name = Your name, as your teacher knows it
task-about-games =
    { $n ->
        [one] One game with { $who }: { $rules }.
       *[other] { $n } games with { $who }: { $rules }.
    }
task-about-tables =
    { $n ->
        [one] One question.
       *[other] { $n } questions.
    }
task-about-which = Tables: { $tables }.
task-game = Play game { $n } of { $of }
task-done = All done, { $name }!
task-send = Or send your teacher this link, or the file.
task-send-file = Or save the file, and send it to your teacher.
task-hand-in = Your hand-in
task-again = Start again
task-again-sure = Have you sent your hand-in? It goes when you start again.
task-due-on = Hand in by { $day }
task-is-you = Are you { $name }? Choose Cancel if you are somebody else.
task-show = Show this to your teacher's camera.
task-show-several = Show this to your teacher's camera. It changes, so hold it still until you see your name.
task-give = Set the task
task-reaches = The task is set. It reaches every pupil who has a card by itself.
task-share-static = The task is set. Project this, or post the link where you post homework. Each pupil sends you a hand-in, and a card says whose it is.
task-past-sure = { $date } has passed already. Use that day all the same?
task-change-due = Change the day
task-save-due = Save the day
task-ended = Ended on { $date }
task-print = Print the links
task-left-out = In no group, and so not asked: { $names }.
task-is-yours = Somebody has played on this device. Was it only you? Choose Cancel if not.
task-not-her = I am not { $name }

## Marks

marks-title = Hand-ins
marks-add = Add hand-ins
marks-paste = Paste hand-ins, with any other text. Or drop their files here.
marks-read = Read them
marks-files = Choose files
marks-added =
    { $n ->
        [0] No new hand-in was added.
        [one] { $n } new hand-in was added.
       *[other] { $n } new hand-ins were added.
    }
marks-problem = { $where }: { $what }
marks-proof = A hand-in proves that a legal game was played. It does not prove who played it, or with what help.
marks-forget-sure = Delete these hand-ins ({ $n }) from this class?
marks-remove = Remove
marks-doubled = The link was pasted twice over. It counts once.
marks-backed-up = A backup was saved, since this browser may erase the class.

## Mood

mood-bold = Bold
mood-brave = Brave
mood-bright = Bright
mood-calm = Calm
mood-cheery = Cheery
mood-clever = Clever
mood-cosy = Cosy
mood-daring = Daring
mood-eager = Eager
mood-friendly = Friendly
mood-gentle = Gentle
mood-golden = Golden
mood-happy = Happy
mood-jolly = Jolly
mood-keen = Keen
mood-kind = Kind
mood-lively = Lively
mood-lucky = Lucky
mood-merry = Merry
mood-mighty = Mighty
mood-nimble = Nimble
mood-quick = Quick
mood-sunny = Sunny
mood-swift = Swift
mood-witty = Witty

## Animal

animal-badger = Badger
animal-bear = Bear
animal-dolphin = Dolphin
animal-eagle = Eagle
animal-falcon = Falcon
animal-finch = Finch
animal-fox = Fox
animal-gecko = Gecko
animal-heron = Heron
animal-koala = Koala
animal-lemur = Lemur
animal-lion = Lion
animal-lynx = Lynx
animal-moose = Moose
animal-otter = Otter
animal-owl = Owl
animal-panda = Panda
animal-penguin = Penguin
animal-puffin = Puffin
animal-rabbit = Rabbit
animal-robin = Robin
animal-seal = Seal
animal-tiger = Tiger
animal-turtle = Turtle
animal-zebra = Zebra

## Too

too-old = This browser is too old for Shmath. Update it, or try another device.

## Language

language-name = English
language-direction = ltr
language-label = Language
language-browser = As the browser
language-same = The same as mine
language-partner = Other player's language
language-unchecked = The translations were made by a model. Native speakers have not checked them yet.

## Aloud

aloud-label = Read aloud
aloud-on = I will read to you.
aloud-none = This device has no voice of its own for this language, so nothing is read aloud. You may be able to add one in its settings.
aloud-again = Say it again
aloud-home = Tap the big orange button to play.
aloud-home-new = Tap the big orange button to learn how to play.
aloud-offer = Still learning to read? Shmath can read to you.

## Workbook

workbook-save = Save as a workbook
workbook-sheet-pupils = Pupils
workbook-sheet-dates = By date
workbook-sheet-facts = Facts missed
workbook-sheet-weeks = Days by week
workbook-sheet-tables = Table by table
workbook-captures = Captures
workbook-available = { $what }: available
workbook-spotted = { $what }: unaided
workbook-hinted = { $what }: with a hint
workbook-wrong = Wrong sums
workbook-date = Date
workbook-date-format = yyyy-mm-dd
workbook-met = Came up
workbook-known = Known
workbook-fact = Fact
workbook-missed = Missed
workbook-remarks = Remarks
workbook-sheet-tasks = Scores
workbook-right = Right
workbook-of = Out of
workbook-gained = Gained
workbook-per-cent = % right
workbook-week = Week
workbook-untimed = Right, but not timed

## Study

study-title = Study board
study-open = Study this position
study-paste = A position, as text
study-show = Show it
study-setup = Set up a position
study-mine = Cards of the player to move
study-theirs = The other player's cards
study-card = Card { $n }
study-drawn = Drawn card
study-passed = The player to move has passed
study-discards = Discards, the top one last
study-stack = Cards in the stack. Leave it empty for all the others.
study-score-mine = Stars of the player to move
study-score-theirs = The other player's stars
study-none = None
study-exact = These values are exact.
study-estimated = These values are estimates, since many cards are unseen.
study-to-act = { $who } is to act. Each value is their chance of winning.
study-best = The best
study-behind = { $gap } behind the best
study-play = Play it
study-turns-up = Card { $n } that turns up
study-back = Step back
study-share = A link to this line
study-cut = This link was cut short. Ask for the whole link, and open it again.

## Refusal

refusal-goes-first = Good thinking! But in this game the sum must start with the { $card }. Try another.
refusal-not-played = The { $card } must be in the sum.
refusal-you-lack = You have no { $card }.
refusal-they-lack = They have no { $card }.
refusal-no-discard = There is no discard to take.
refusal-not-a-card = { $card } is not a card. Cards go from 1 to 13.
refusal-unreadable = I cannot read that. Type a sum like 8+2=10.
refusal-off-script = Good thinking, but follow the guide this time.
refusal-not-your-turn = It is not your turn yet.
refusal-hints-off = Your hints are switched off.
refusal-long-name = A name can have up to { $most } letters.
refusal-no-class = No class has that code. Check it and try again.
refusal-closed = Joining is closed. Ask your teacher.
refusal-name-taken = Somebody has that name already. Ask your teacher.
refusal-paused = Your teacher has paused the games.
refusal-nobody = No pupil is here yet.
refusal-no-game = That game is not here. The link may be wrong, or the game was erased.
refusal-no-token = This device has no place here.
refusal-forbidden = This device has no place here.
refusal-taken = Somebody else joined first, but you can watch.
refusal-slow-down = Too many tries. Wait a moment, then try again.
refusal-coach-busy = The coach is busy. Try again in a moment.
refusal-too-large = That is too large. The limit is { $limit }.
refusal-unavailable = The server is busy. Nothing is lost: try again.
refusal-no-rule-set = There is no rule set { $name }.
refusal-card-twice = A deck has only one { $card }.
refusal-card-no-class = The class on that card is not here. It may have been deleted. Check the code, or ask your teacher.
refusal-card-replaced = That card has been replaced. Ask your teacher for the new one.
refusal-card-removed = The name on that card is no longer in the class. Ask your teacher.
refusal-rank-too-often = A deck has only four { $card }s, not { $count }.
refusal-small-deck = A deck needs eight cards to deal and at least one for the stack.
refusal-not-in-stack = No { $card } is left in the stack.
refusal-wrong-reveal = This turns up { $wanted } from the stack, not { $given }.
refusal-no-capture = Those three cards make no capture here.
refusal-not-text = That is not a text file that I can read.
refusal-no-layouts = A position needs mine= and theirs=: mine=5,2,9,K theirs=10,3,3,7
refusal-no-field = A position has no { $field }: use { $fields }.
refusal-field-twice = { $field }= is given twice.
refusal-not-a-score = { $text } is not a score: write it like 7-5.
refusal-two-drawn = Only one card can be drawn.
refusal-layout-size = A layout has four cards, but { $field }= has { $count }.
refusal-wrong-phase = The phase { $phase } does not fit these cards.
refusal-high-score = The score { $score } is too high: of the { $high } high cards, { $left } are still on the table or in the stack.
refusal-long-record = A record may be at most 1 MB.
refusal-no-header = A record begins with the line “shmath 1”.
refusal-newer-format = This Shmath reads formats 1 and 2, not format { $format }.
refusal-bad-line = I cannot read { $text }.
refusal-late-rules = The rules must be named before the deal.
refusal-no-deal = The record ends before its deal line.
refusal-bad-deal = A deal is four cards, a slash and four cards.
refusal-dealt-twice = The cards were already dealt.
refusal-mixed-suits = Give a suit on every card or on none.
refusal-turn-before-deal = The deal line must come before the first turn.
refusal-bad-turn = I cannot read { $text }: try draw 8  { $example }  refill 4 Q
refusal-bad-resign = Write “resign first” or “resign second”.
refusal-unfinished-turn = The turn before this one is not finished.
refusal-take-alone = The discard can only be taken with a capture.
refusal-wrong-discard = The top discard is { $top }, not { $card }.
refusal-wrong-refill = This capture needs a refill of { $wanted }, not { $given }.
refusal-cut-short = The connection broke. Try again.
refusal-too-slow = The connection is too slow. Try again.
refusal-no-route = The game did not understand that. Reload the page, then try again.
refusal-no-pupil = There is no such pupil in this class.
refusal-no-class-game = This class has no such game.
refusal-no-turn = That game has no such turn.
refusal-pick-name = This class has a roster: pick your name from it.
refusal-no-round = Wait for your teacher to start a round.
refusal-class-full = A class has at most { $most } pupils.
refusal-overfull = With those who joined, that is over { $most } pupils.
refusal-class-over = A lesson holds at most { $most } games. Start the next one.
refusal-not-a-list = That is not a list of names. Save it as .xlsx or .csv, or paste the names.
refusal-bad-workbook = That workbook cannot be read. Save it again as .xlsx or .csv.
refusal-big-workbook = A workbook may be at most 20 MB when unpacked.
refusal-empty-rows = That has too many empty rows. Copy the names to a new file.
refusal-open-quote = That list has a quotation mark (") that is never closed.
refusal-long-line = That list has a line far too long for a name.
refusal-long-roster = A roster may have at most { $most } pupils.
refusal-no-names = No names were found in that list.
refusal-long-full-name = { $name } is over { $most } characters.
refusal-not-a-name = { $name } is not a name.
refusal-two-sheets = The sheets { $one } and { $other } could both be the class. Choose the right one.
refusal-two-columns = The columns { $one } and { $other } could both be the names. Pick the right one.
refusal-no-headings = { $one } and { $other } could each be a name. Pick the columns, first name first.
refusal-extra-cells = There are more cells than headings. Put quotation marks around a name with a comma in it.
refusal-empty-column = The column { $name } is empty.
refusal-no-first-names = No column is headed as first names. Pick the columns, first name first.
refusal-one-or-two = { $name } could be one pupil or two. Write it without the comma.
refusal-no-opponent = There is no opponent { $name }.
refusal-bad-request = That could not be sent. Reload the page, then try again.
refusal-stale = The game has moved on. Look again.
refusal-restless = Hints were switched too often in this game.
refusal-no-rematch = A rematch follows a finished game outside a class.
refusal-not-over = That is ready once the game is over.
refusal-no-tutor = The tutor helps only in games against the computer.
refusal-needs-server = Playing with a friend on another device, or with a class, needs a Shmath server.
refusal-no-start = The game did not start. Check the connection, then try again.
refusal-stopped = The game stopped. Nothing is lost: try again.
refusal-old-browser = This browser is too old for this site. It needs Safari 16.4, Chrome 112 or Firefox 115. Update it, or try another device.
refusal-storage-full = That was not saved: this browser has no room left for Shmath. Save old profiles or hand-ins to a file, delete them here, and try again.
refusal-storage-lost = This browser's storage does not answer. Close the tab and open Shmath again.
refusal-no-engine = The coach did not load. Check the connection, then try again.
refusal-newer-game = This game needs the newest Shmath. Close its tabs, then open it again.
refusal-offline = The server cannot be reached. Nothing is lost: try again.
refusal-wrong-sum = Not quite: { $asked } is not { $result }. Have another go!
refusal-truth = Not quite: { $asked } is not { $result }. In fact { $truth }.
refusal-uneven = Not quite: { $asked } does not come out even.
refusal-not-now =
    { $phase ->
        [choose] Draw a card first, or use the discard.
        [capture] Capture with the card you drew, or tap “No capture”.
        [challenge] Point out a capture, or let it go.
       *[over] The game is over.
    }
refusal-no-operator = This game has no { $sign }.
refusal-wins-which = { $result } is right! Now say which card it wins.
refusal-wins-nothing = { $result } is right, but it wins no card. Try another.
refusal-wins-other = { $result } cannot win the { $card }. It wins its own number or a digit; 0 wins a 10.
refusal-withdrawn = That invitation was withdrawn.
refusal-own-invitation = That is your own invitation. Send the link to your friend.
refusal-large-profile = That file is too large for a profile. The limit is { $most } MB.
refusal-large-backup = That file is too large for a backup. The limit is { $most } MB.
refusal-not-a-profile = That file is not a Shmath profile.
refusal-not-a-backup = That file is not a backup of a class.
refusal-newer-profile = That profile was saved by a newer Shmath. Update this one first.
refusal-damaged-profile = That profile is damaged or cut short. Save it again on the device that it came from.
refusal-many-profiles = A device holds at most { $most } profiles.
refusal-class-old = A class holds at most { $lessons } lessons and { $results } results. Make a new one.
refusal-no-lesson = This class has no such lesson.
refusal-no-name = A name is needed.
refusal-same-deal = That would show cards that another table has still to draw.
refusal-same-id = That has the same id as a hand-in by { $other }. Ask for it again.
refusal-damaged-link = That link is cut short or damaged.
refusal-damaged-backup = That backup is damaged or cut short. Save it again on the device that it came from.
refusal-newer-link = That link was made by a newer Shmath.
refusal-newer-backup = That backup was saved by a newer Shmath. Update this one first.
refusal-no-hand-ins = There is no hand-in in that.
refusal-no-ticket = This class has no card with that code. Check it, or ask your teacher.
refusal-many-hand-ins = At most { $most } hand-ins are read at once.
refusal-many-rows = A list may have at most { $most } rows. Copy one class to a new file.
refusal-many-columns = A list may have at most { $most } columns. Copy the names to a new file.
refusal-many-warm-ups = The most warm-ups that a lesson holds for one pupil is { $most }.
refusal-not-the-task = That is not the whole of the task that was set.
refusal-not-legal = That is not a legal, finished game.
refusal-other-names = The column { $name } looks like names too, but is not used.
refusal-name-order = Names such as { $name } may have the surname first.
refusal-maybe-no-pupil = Check whether { $name } is a pupil.
refusal-maybe-whole = Names such as { $name } may have a surname too many. If so, tap the marked heading.
refusal-repeated-name = { $name } may be the same pupil as on line { $first }.
refusal-hidden-rows = Rows that the sheet hides are left out: { $count }.
refusal-odd-symbol = { $name } has a symbol that names do not. Correct it, or save the list as CSV UTF-8.
refusal-others-turn = It is not the turn of { $name }. Is a turn missing?
refusal-moved-on = The lesson has moved on. Look again.
refusal-side-by-side = This was read as { $lists } lists side by side. Check that all of them are pupils.
refusal-device-elsewhere = Your name has moved to another device, so this one is signed out.
refusal-device-card-replaced = Your card has been replaced. Ask your teacher for the new one.
refusal-device-removed = Your teacher has taken your name out of this class.
refusal-namesake = { $name } is in the class already.
refusal-camera-insecure = A browser lets only an https address use the camera. Paste the hand-ins below instead.
refusal-camera-denied = This page may not use the camera. Allow it in the browser's settings, or paste the hand-ins below.
refusal-camera-missing = There is no camera, or another program is using it. Paste the hand-ins below instead.
refusal-damaged-child = The profile of { $name } in that file is damaged, at “{ $field }”. Nothing was opened. Save it again on the device that it came from.
refusal-damaged-row = Row { $row } in the diary of { $name } is damaged: its “{ $field }” is missing or wrong. Nothing was opened. Save the file again on the device that it came from.
refusal-no-link = That is not a link to Shmath, so it was not opened.
refusal-other-site = That link is for another Shmath, at { $site }. It does not open here: open it in your browser.
refusal-child-deleted = This profile was deleted from the server.
refusal-child-replaced = That link was cancelled. Open the new one.
refusal-diary-full = The server has no more room for this profile. Nothing is lost: it stays on this device.
refusal-server-full = The server is full. Nothing is lost: everything stays on this device.
refusal-unsent-work = Some work on this device has not reached the server yet.
refusal-no-copy = Nothing of this profile is on the server yet. Give it a name first.
refusal-set-aside =
    { $n ->
        [one] The server could not read one answer or setting. It is safe on this device, and the rest is sent as usual.
       *[other] The server could not read { $n } answers or settings. They are safe on this device, and the rest is sent as usual.
    }
refusal-newer-class = This class needs the newest Shmath. Close its tabs, then open it again.
refusal-which-book = That backup holds several classes. Choose one.
refusal-in-lesson = End the lesson first.
refusal-doubled-link = Part of that link is there twice. Copy it again.
refusal-no-sender = This class has no such hand-ins.
refusal-many-senders = A class keeps hand-ins from at most { $most } senders. Forget some.
refusal-lesson-over = The lesson is over. Well done!
refusal-class-deleted = Your teacher has deleted this class.
refusal-no-task = This class has no such task.
refusal-many-tasks = A class holds at most { $most } tasks. Remove an old one.
refusal-early-due = A task cannot be due before its first day.
refusal-bad-head-start = A head start is up to { $most } stars, for one player.
refusal-two-rule-sets = The chances are known only where both players have the same sums.
refusal-late-head-start = The head start must be named before the deal.
refusal-no-practice = A practice deal needs a computer opponent.

way-knows = You know { $sum }.
way-knows-one = You know a sum that helps.
way-begin = Start with { $sum }.
way-what-is = What is { $sum }?
way-picture-array = Rows of counters
way-picture-frames = Counters in ten frames
way-picture-pairs = Counters in pairs
way-picture-line = Hops on a number line
way-count-on = Start at { $start }. Count on { $n }!
way-count-back = Start at { $start }. Count back { $n }!
way-count-up = Hop from { $start } up to { $whole }. How many hops?
way-count-groups = How many times does { $each } fit into { $whole }?
way-doubles = { $start } and { $start } again. It’s a double!
way-ten-and-more = A full ten, and { $n } more!
way-ten-less-two = Take away { $extra }!
way-ten-less-one = Take one { $each } away!
way-fill-the-frame = { $start } and { $n } fill the frame. How many is that?
way-make-ten = That makes ten. Then { $last } more!
way-take-away = Take { $n } away from { $start }. How many are left?
way-take-to-ten = That leaves ten. Take away { $last } more!
way-think-addition = What goes with { $start } to make { $whole }?
way-think-times = How many rows of { $each } make { $whole }?
way-one-group = Just one row of { $each }!
way-one-more-group = One more { $each }!
way-one-fewer-group = Take one { $each } away!
way-tens = Each row is a ten. Count in tens!
way-tens-and-ones = Then add { $extra }!
way-twice = Two rows of { $start }. It’s a double!
way-half-of-ten = Now take half!
way-double-it = Now double it!
way-double-twice = Double it, then double again!
way-groups-up = Go on to { $whole }. How many rows?
way-groups-down = Go back to { $whole }. How many rows?
way-near-double =
    { $move ->
        [less] Now one less!
       *[more] Now one more!
    }
way-next-door =
    { $move ->
        [less] Now one less!
       *[more] Now one more!
    }
way-five-and-more = Then add { $extra }!
way-count-rows = Each row has { $each }. Count them all!

things-title = My things
things-about = Your points open new things. Tap one to use it. You keep all your points.
things-kind-wears = My picture
things-kind-back = My cards
things-kind-cloth = My table
things-next = Next: { $thing }
things-to-go = { $n } more
things-opened = New for you: { $thing }!
things-all = Everything is yours!

thing-plain = Plain
thing-party = Party hat
thing-glasses = Sunglasses
thing-bow = Bow
thing-ears = Rabbit ears
thing-wings = Wings
thing-crown = Crown
thing-ladybird = Ladybird
thing-melon = Watermelon
thing-tiger = Tiger
thing-rainbow = Rainbow
thing-space = Space
thing-dragon = Dragon
thing-sea = Under the sea
thing-sweets = Sweets
thing-jungle = Jungle
thing-snow = Snow
thing-night = Night sky
thing-palace = Palace

sitting-new = A new one!
sitting-over = Your sums are done!
sitting-focus = Look out for these in your game

certificate-title = Certificate
certificate-list = Certificates to print
certificate-cheer = You did it!
certificate-quick = Quick at every fact:
certificate-known = Every fact known:
certificate-to-13 = where no number or answer is over 13
finished-tables =
    { $n ->
        [one] The { $tables } times table
       *[other] The { $tables } times tables
    }
finished-ready = These sums are finished. It is time for something new.
finished-next = Ready for more?
finished-divide = Try dividing
finished-divide-about = The same tables, backwards
finished-keeps = The old facts will still come back now and then, so that they stay known.
finished-take = Move on
finished-later = Not now
finished-task = Your teacher's task sets your sums, so your teacher chooses the next step.

focus-title = Arranged deal
focus-label = The cards are arranged to bring up today’s facts
focus-shines = On the table:
focus-earned = Bonus earned

markbook-title = Markbook
markbook-no-group = In no group
markbook-first = My class
markbook-pupils =
    { $n ->
        [one] { $n } pupil
       *[other] { $n } pupils
    }
markbook-elsewhere = That class is not in this browser. Open its backup under For teachers.
markbook-marks = Marks
markbook-tasks = Tasks
markbook-all-tasks = All tasks
markbook-weeks = By week
markbook-detail = Lessons in detail
markbook-about = Quick facts are those recalled at once, of all that a pupil is set, with the gain over the last weeks. Each week is named by its first day, with how many pupils have work in. A per cent is the share of fixed questions that was right.
markbook-group = Group
markbook-days = { $n }/{ $of } days
markbook-days-a-week = Days a week
markbook-missing = Missing
markbook-awaited = Not in yet
markbook-late = Late
markbook-wanting = Not finished in the week of { $week }: { $names }.
markbook-hardest = The hardest facts, and a way to teach each
markbook-hard = Missed by { $missed } and worked out by { $slow }, of { $met }.
markbook-by-group = Different for each group
markbook-topic = Table
markbook-table = { $n }s
markbook-slow = Worked out
markbook-last-day = Last day, if any
markbook-whose = Whose are these?
markbook-whose-about = Match each name once. That child's later hand-ins then find their own row. The shaded ones need a look.
markbook-who-is = Who is { $name }?
markbook-choose = Choose a pupil
markbook-matched = already matched
markbook-match = Match
markbook-match-all = Match the { $n } that are ready
markbook-unmatch = Undo the match
markbook-sent = Hand-ins: { $n }, the last on { $date }
markbook-wrong-clock = Some of this work came from a device whose clock is wrong. It is in no week.
markbook-list-about = Start with your class list. If it has a column of groups, each group can get its own task.
markbook-backup = Save a backup
markbook-restore = Open a backup
markbook-restored = The backup is in.
markbook-today-about = Set it once for the whole term. Each child practises their own facts and plays a game.
markbook-due = Due on
markbook-due-on = Due on { $date }
markbook-until = Until { $date }
markbook-set-on = Set on { $date }
markbook-links = Links
markbook-again = Again for next week
markbook-end = End it today
markbook-task-sure = Remove this task? Weeks that are over keep their marks.
markbook-quick = Quick facts
markbook-days-unasked =
    { $n ->
        [one] { $n } day
       *[other] { $n } days
    }
markbook-spotted = { $n }/{ $of } captures
markbook-short = Not finished
markbook-holiday = Holiday
markbook-holiday-ask = Holiday?
markbook-holiday-in = Holiday in the week of { $week }
markbook-quiet = Few pupils practised in the week of { $week }. Was it a holiday?
markbook-was-holiday = Yes, a holiday
markbook-evening = Print a page for each pupil
markbook-back = Back to the marks
markbook-line = Line { $n }
markbook-new-pupil = A new pupil

term-week = Days this week: { $n } of { $of }
term-week-done = Days this week: { $n } of { $of }. Well done!
term-about = A day counts when you have done your sums and your game.
term-work = You are working on: { $what }.
term-changed = Your teacher has changed what you work on. Now it is: { $what }.
term-strayed = Open it to go back to your teacher's sums
term-go = Go to Today
term-hand-in = Hand in
term-somebody-else = Somebody else? Add their own profile
term-leave = Take this task off Today
term-leave-sure = Take it off? Your work stays, and your teacher's link brings the task back.
term-set = Your teacher has set: { $what }.

scan-start = Scan with the camera
scan-stop = Close the camera
scan-how = Each child holds their code up to the camera, until their name appears.
scan-pieces = Hold it still: { $n } of { $of }
scan-other = That code is not a hand-in.
scan-taken = { $name }: taken in
scan-had = { $name }: already in

door-progress = Progress
door-progress-about = What is known, and what is being worked on
door-profile = Profile
door-profile-about = Choose the tables, add a child, save a copy
door-teach-about = Tasks and a markbook
door-print = To print
door-games = Finished games

keen-title = For keen players
keen-daily = One endgame a day, with one best capture
keen-study = What each move is worth, in any position
keen-record = Go through a saved game with the coach
install-title = First, the Home Screen
install-why = Safari erases a child's progress after seven days without a visit. On the Home Screen it stays.
install-share = Tap Share. It may be in the ••• menu.
install-add = Tap Add to Home Screen.
install-open = Open Shmath there, and make your profile.
install-mac = On a Mac, choose File, then Add to Dock.
install-skip = Go on in Safari
install-first = Put Shmath on the Home Screen first
install-task = Do you use Shmath from the Home Screen?
install-task-why = Then do this task there, because your practice is there and not in Safari.
install-task-copy = Copy this link.
install-task-open = Open Shmath on the Home Screen.
install-task-paste = Tap “Scan or paste a link”.
install-task-skip = No, do it here
pasted-title = Scan or paste a link
pasted-how = Hold the code in front of the camera.
pasted-paste = Paste the link that I copied
pasted-field = Or put the link here
pasted-open = Open
pasted-denied = Shmath may not use the camera. Allow it in the settings, or paste the link.
pasted-no-camera = The camera does not work just now. Paste the link instead.
pasted-nothing = Nothing was pasted. Copy the link first, or put it in the box.
family-title = Use on another device
family-about = One code for all your children
family-kept = Name and progress are also kept on this server ({ $server }), so that they are safe and work on other devices.
family-only-here = Only on this device
family-only-sure = The server's copy of { $name } is erased, and other devices stop getting new practice. Everything on this device stays.
family-only-do = Erase the server's copy
family-ask = For a grown-up: keep { $name }'s name and progress on this server too ({ $server })? They are then safe if this browser is cleared, and work on other devices.
family-keep = Keep on the server
family-state-device = Progress is kept on this device only.
family-state-empty = Nothing to save yet.
family-state-saving = Saving on the server…
family-state-saved = Last saved on the server: { $when }
family-state-waiting = No connection. New practice is safe on this device, and is sent when the server can be reached.
family-state-trouble = Not everything is saved on the server.
family-state-deleted = This profile was deleted from the server, on another device. It still works here, but nothing more is sent.
family-state-replaced = The family's link was replaced, so new practice stays on this device. Open the new link here, and it is all sent.
family-how = Point the other device's camera at this code, or send it the link.
family-brings = It brings { $names }.
family-private = Keep it in the family: whoever has it can see, change and delete their progress.
family-left-out = Not in the link
family-nobody = There is no link yet, because nobody is kept on the server.
family-cards = A card for each child
family-card-how = Scan this to play Shmath on any device. Keep it safe, like a key.
family-back = Back
family-replace = Cancel this link
family-replace-sure = The link and the printed cards stop working, and you get new ones. Other devices keep what they have, but get and send nothing until they open the new link.
family-replace-do = Make a new link
family-replaced = This is the new link. Open it on your other devices, and print new cards.
family-open-title = Your family's link
family-opening = Fetching progress…
family-arrived = Is on this device now.
family-skipped = Was not added.
family-cut = That link is cut short or damaged. Copy the whole link again, or scan its code.
family-again = Open the link again, or scan its code.
family-link-replaced = This link was cancelled. Get the new one from the device that cancelled it, under “Use on another device”.
family-link-deleted = A profile in this link was deleted from the server.
family-link-unknown = This server does not have a profile in this link. Open Shmath on a device that has it, and then try again.
family-link-full = This device is full: it holds { $most } profiles. Delete one from this device, and open the link again.
family-no-server = This site has no server. To use another device, save a file and open it there.
family-same = Is this the same child?
family-same-here = On this device
family-same-there = In the link
family-same-about = Joining adds their progress together, here and on the server. It cannot be undone.
family-same-yes = Yes, join them
family-same-no = No, keep both
family-delete = Delete { $name }?
family-delete-here = From this device
family-delete-here-about = The server and other devices keep everything. To come back you need the link, a card or another device.
family-delete-all = Everywhere
family-delete-all-about = Erased here and on the server, for good. Other devices are told, and stop sending.
family-delete-anyway = Delete here, and lose that practice
family-where = Where progress is kept
backup-title = Backups
backup-only-here = This class is kept only in this browser.
backup-about = A backup holds the pupils, their work and the class’s key, so keep it as safe as the key.
backup-join-file = Join a copy
backup-which = Class in the backup
backup-loose = Work in no class
backup-into = Join with
backup-own = No other class
backup-new = It becomes one of your classes. Pupils: { $n }.
backup-new-server = The pupils’ names and work will be stored on this server.
backup-new-cards = Another class here has its code, so print new cards.
backup-work = Pieces of work added: { $n }
backup-unread = Damaged hand-ins left out: { $n }
backup-same = Nothing would change.
backup-make = Add the class
backup-join = Join them
backup-change =
    { $kind ->
        [added] New pupil: { $name }
        [both] One pupil in both: { $name } and { $to }
        [removed] Removed in the copy, so erased here with all work: { $name }
        [stays-removed] Stays removed: { $name }
        [renamed] { $name } becomes { $to }
        [moved] { $name } moves to the group { $to }
        [card] Card cancelled in the copy: { $name }
        [task] New task: { $name } ({ $to })
        [task-removed] Task removed: { $name }
        [due] New due day for { $name }: { $to }
        [holiday] Holiday: the week of { $to }
        [matched] Hand-ins signed { $name } count for { $to }
        [unmatched] Hand-ins signed { $name } count for nobody again
       *[differs] { $name } stays as here. The copy has: { $to }
    }
backup-earlier = This markbook from an earlier Shmath is kept only in this browser.
backup-adopting = Your earlier markbooks are becoming classes…
backup-move = Move it…
backup-give-up = Delete
backup-give-up-sure = Delete { $title }, with its pupils, tasks and hand-ins? This cannot be undone.
backup-close = Close the year
backup-close-about = The pupils keep their groups and cards. The tasks, lessons and all work are erased. Save the backup first: opening it brings them back.
backup-erase = Erase the year’s work
backup-closed = The year is closed.
mycard-whose = Whose device is this?
mycard-shared = The school's, or borrowed
mycard-shared-sent = Your work goes to your teacher. Press Done when you finish.
mycard-shared-kept = Your work waits here for your card. Press Done when you finish.
mycard-own = Mine, or my family's
mycard-own-about = You need your card only once on each device.
mycard-sees-sent = For a grown-up: the teacher will see this child's answers and results, with their days, both past and future. The class keeps its own copy. It gets nothing about anybody else here.
mycard-sees-kept = For a grown-up: the teacher sees only what this child hands in. The card says whose hand-in it is.
mycard-programme = The teacher's daily practice sets which sums Today asks.
mycard-agree = Use the card here
mycard-which = Which profile is { $name }?
mycard-have = I have a card
mycard-scan = Scan your card
mycard-type = Type the code on your card.
mycard-sent = Your teacher has all your work.
mycard-sending = Sending your work to your teacher…
mycard-waiting = Your work is safe here, and will be sent later.
mycard-stopped = Your card for { $title } no longer works. Ask your teacher.
mycard-stays = Your own progress stays.
mycard-also = A school's card also sends this child's work to { $title }.
mycard-missing = Use your school card on this device too, so that your teacher gets your work.
