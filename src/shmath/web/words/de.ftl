### German. Model-made from en.ftl, and not yet checked by native speakers.
### Children are "du"; teachers are "Sie". $who and its kin are a name, or "you" for the reader.
###
### Glossary
###   capture: fangen, der Fang        catch: entdecken        point out: zeigen        pass: passen
###   draw: ziehen                     stack: Stapel           discard: Ablage, ablegen
###   star card: Sternkarte            turn: Zug               go: dran sein            try: Versuch
###   hint: Tipp                       tap: tippen auf         type: eingeben           opponent: Gegenüber
###   sum: Rechnung                    fact: Aufgabe           mastered: gemeistert     puzzle: Rätsel
###   table: Tisch                     times table: Reihe      times tables: Einmaleins check: Test
###   lesson: Stunde                   round: Runde            task: Auftrag            hand-in: Abgabe
###   pupil: Kind                      teacher: Lehrkraft      roster: Klassenliste     profile: Profil
###   review: Rückblick                position: Stellung      record: Protokoll        rule set: Spielart
###   map: Landkarte                   coach: Coach            tutor: Lernhilfe         Guide: Lotse

## Everywhere

title = Shmath
tagline = Rechne plus, minus, mal oder geteilt und fang die Sterne.
home = Startseite
close = Schließen
print = Drucken
loading = Karten werden gemischt…
reconnecting = Neu verbinden…
not-found = Diese Seite gibt es nicht.
not-loaded = Die Seite ist nicht angekommen. Prüfe die Verbindung und lade sie neu.
try-again = Noch mal versuchen
oops = Das hat nicht geklappt
you = Du
friend = Gast
versus = { $a } gegen { $b }
on-line = In Zeile { $line }: { $words }
seat-first = Platz 1
seat-second = Platz 2
nickname = { $mood } { $animal }

## Bots

bots-beginner-name = Neuling
bots-random-name = Zufall
bots-casual-name = Locker
bots-greedy-name = Nimmersatt
bots-master-name = Profi
bots-guide-name = Lotse
bots-pip-name = Pip
bots-pip-about = Frisch geschlüpft, übersieht viel
bots-pip-hello =
    Piep! Spielst du mit mir?
    Oh, Karten! Ich mag Karten!
    Hallo! Ich bin frisch geschlüpft!
bots-pip-won =
    Piep! Die Karten mochten mich. Noch mal?
    Das war lustig! Spielen wir weiter?
bots-pip-lost =
    Du hast es geschafft! Piep, piep, hurra!
    Ich klatsche mit beiden Flügeln!
bots-pip-praise =
    Oh! Wie hast du das gemacht?
    Piep! Wie das funkelt!
    So will ich auch mal rechnen!
bots-pip-slip =
    Huch! Du hast mich erwischt!
    Ups! Ich lerne ja noch.
    Oh! Danke fürs Zeigen!
bots-pip-stars =
    Geschafft! Geschafft!
    Piep! Das glitzert!
    Schau, was ich gefunden habe!
bots-pip-close =
    Mir zittern die Federn!
    So knapp! Ich mag kaum hinsehen!
bots-pip-tie =
    Gleich! Wie ein Ei dem anderen!
    Piep! Wir waren beide gut!
bots-momo-name = Momo
bots-momo-about = Hüpft gern, ist schnell abgelenkt
bots-momo-hello =
    Hopp, hopp, los geht’s!
    Ohren hoch! Ich bin bereit!
    Ein Spiel? Boing! Au ja!
bots-momo-won =
    Was für ein Gehüpfe! Noch ein Spiel?
    Du hast mich ganz schön hüpfen lassen! Noch mal?
bots-momo-lost =
    Du warst mir einen Hopser voraus!
    Hurra! Du bekommst meine beste Möhre!
bots-momo-praise =
    Da stehen mir die Ohren hoch!
    Was für ein Sprung!
    Besser als jede Möhre!
bots-momo-slip =
    Hoppla! Glatt vorbeigehoppelt.
    Ich habe von Möhren geträumt!
    Mein Ohr hing vor dem Auge!
bots-momo-stars =
    Boing! Hab ihn!
    Der kommt in meinen Bau!
    Hopp, hopp, ein Stern!
bots-momo-close =
    Meine Nase zuckt schon!
    So knapp! Ich zapple schon!
bots-momo-tie =
    Wir sind zugleich gelandet!
    Hopser für Hopser gleich! Noch eins?
bots-ziggy-name = Ziggy
bots-ziggy-about = Schnappt Sterne wie Fliegen
bots-ziggy-hello =
    Quak. Ich habe Hunger auf Sterne.
    Willkommen an meinem Teich!
    Nimm Platz auf der Seerose!
bots-ziggy-won =
    Leckere Sterne. Komm bald wieder an meinen Teich!
    Da musste ich ganz schön paddeln! Noch mal?
bots-ziggy-lost =
    Platsch! Du bist glatt über mich gesprungen.
    Der ganze Teich quakt für dich!
bots-ziggy-praise =
    Quak! Schneller als meine Zunge!
    Das hat gespritzt!
    Der sah aber lecker aus!
bots-ziggy-slip =
    Quak! Du hast scharfe Augen!
    Ups! Da flog gerade eine Fliege.
    Plumps! Vom Blatt gerutscht!
bots-ziggy-stars =
    Schlürf! Köstlich.
    Schnapp! Ein kleiner Happen.
    Mmh, knusprig!
bots-ziggy-close =
    Der ganze Teich schaut zu!
    Schluck! Das wird knapp!
bots-ziggy-tie =
    Auf dem Blatt ist Platz für zwei!
    Halbe-halbe. Ein feines Picknick!
bots-finn-name = Finn
bots-finn-about = Listig, hat die Ablage im Blick
bots-finn-hello =
    Lust auf eine kleine Jagd?
    Mein Fell ist frisch gebürstet.
    Ah, schlauer Besuch!
bots-finn-won =
    Eine schöne Jagd. Noch einmal?
    Dafür brauchte ich alle meine Tricks!
bots-finn-lost =
    Du hast einen Fuchs überlistet!
    Ich verneige mich bis zur Pfote.
bots-finn-praise =
    Listig! Das gefällt mir.
    Steckt in dir ein Fuchs?
    Sauber gemacht, alle Achtung.
bots-finn-stars =
    Leise Pfoten, flink gerechnet.
    Den habe ich erschnüffelt.
    Ab damit in den Fuchsbau.
bots-finn-close =
    Nase an Nase!
    Mir kribbelt das Fell!
bots-finn-tie =
    Zwei Füchse in einem Bau.
    List gegen List. Noch einmal?
bots-luna-name = Luna
bots-luna-about = Weise, denkt weit voraus
bots-luna-hello =
    Lass dir Zeit. Das tue ich auch.
    Schuhu! Eine Nacht zum Rechnen.
    Wie schön, dich zu sehen.
bots-luna-won =
    Danke für das Spiel. Du findest mich hier.
    Jedes Spiel macht uns beide klüger.
bots-luna-lost =
    Schuhu! Nur wenige besiegen eine Eule.
    Davon erzähle ich dem Mond.
bots-luna-praise =
    Schuhu! Schön gerechnet.
    Du hast Augen wie eine Eule.
    Das war gut überlegt.
bots-luna-stars =
    Noch einer für meinen Himmel.
    Geduld lohnt sich.
    Wie sanft er leuchtet.
bots-luna-close =
    Das Ende sehe nicht einmal ich.
    Der Wald hält den Atem an.
bots-luna-tie =
    So gleich wie meine zwei Flügel.
    Zwei kluge Köpfe. Spielen wir weiter?

## Start

start-learn = So geht’s
start-learn-about = Lerne es in einem Spiel
start-computer = Gegen Computer
start-local = Zu zweit
start-friend = Mit Freunden
start-rules = Die Regeln
start-record = Spiel öffnen
start-practice = Üben
start-join = Zur Klasse
start-teach = Für Lehrkräfte
start-games = Deine Spiele
start-rivals = Mit wem du spielst
start-resume = Weiter
start-your-turn = Du bist dran
start-their-turn = Warten
start-finished = Beendet
start-credit = Shmath ist ein Spiel von Abbi Pittman, von pagat.com.
start-play = Spielen
start-more-games = Weitere Spiele: { $n }

## Setup

setup-go = Karten austeilen
setup-invite = Link erstellen
setup-options = Tipps und mehr
setup-name = Dein Name
setup-partner = Name deines Gegenübers
setup-hints = Tipps für dich
setup-partner-hints = Tipps für dein Gegenüber
setup-tutor = Lernhilfe: Hilf mir, gut zu wählen
setup-rules = Regeln
setup-pace = Tempo des Computers
setup-paces-250 = Schnell
setup-paces-1300 = Normal
setup-paces-2200 = Langsam
setup-practise = Was möchtest du üben?
setup-either-way = Bei − und : auch getauscht
setup-who = Gegen wen spielst du?
setup-tries = Drei Versuche, wenn du dran bist
setup-dots = Zahlen mit Punkten auf den Karten
setup-guest = Erwachsene
setup-original = Abbi Pittmans Spiel: alle vier Rechenarten, gemischt, ohne Vorsprung
setup-once = Nur dieses eine Mal. Was du jeden Tag übst, änderst du hier:

## Table

table-label = Der Tisch
table-stack = übrig
table-stack-label = Noch { $n } im Stapel
table-drawn = gezogen
table-discard = Ablage
table-discard-label = Ablage: { $card }.
table-drawn-label = Gezogen: { $card }.
table-discarded = Kein Fang
table-away = weg
table-here = da
table-cards-of =
    { $who ->
        [you] Deine Karten
       *[other] Karten von { $who }
    }
table-stars =
    { $n ->
        [one] { $n } Stern
       *[other] { $n } Sterne
    }
table-points =
    { $n ->
        [one] { $n } Punkt
       *[other] { $n } Punkte
    }
table-tries =
    { $n ->
        [one] noch { $n } Versuch
       *[other] noch { $n } Versuche
    }
table-product = ergibt { $n }
table-took = Mit der Ablage

## Controls

controls-draw = Karte ziehen
controls-take = Ablage nehmen
controls-pass = Kein Fang
controls-allow = Sehe keinen
controls-clear = Leeren
controls-hint = Tipp
controls-more-hint = Mehr
controls-type = Eingeben
controls-type-example = oder: 8+2=10
controls-keyboard = Tastatur
controls-sum = Deine Rechnung
controls-take-this = Diese nehmen
controls-next = Weiter
controls-keypad = Zahlenfeld
controls-erase = Löschen
controls-check = Prüfen
controls-type-product = 2x5=10 wins A

## Prompt

prompt-draw = Du bist dran. Zieh eine Karte.
prompt-draw-or-take = Du bist dran. Zieh eine Karte oder fang mit der Ablage.
prompt-capture = Kann die { $n } etwas fangen? Tippe auf eine deiner Karten oder auf „Kein Fang“.
prompt-challenge = { $who } sieht keinen Fang mit der { $n }. Findest du einen? Beginne mit einer Karte gegenüber.
prompt-own = Tippe auf eine deiner Karten.
prompt-their-own = Tippe auf eine Karte gegenüber.
prompt-operator = Tippe jetzt auf ein Zeichen.
prompt-target = Was kommt heraus? Tippe gegenüber auf diese Karte.
prompt-your-target = Was kommt heraus? Tippe bei dir auf diese Karte.
prompt-waiting-choose =
    { $who ->
        [you] Du bist dran.
       *[other] { $who } ist dran.
    }
prompt-waiting-capture =
    { $who ->
        [you] Du suchst einen Fang…
       *[other] { $who } sucht einen Fang…
    }
prompt-waiting-challenge =
    { $who ->
        [you] Du prüfst, ob ein Fang übersehen wurde…
       *[other] { $who } prüft, ob ein Fang übersehen wurde…
    }
prompt-waiting-over = Das Spiel ist aus.
prompt-watching = Du schaust zu.
prompt-to =
    { $who ->
        [you] { $what }
       *[other] { $who }: { $what }
    }
prompt-catch = { $who } sieht keinen Fang mit der { $n }. Du schon? Tippe auf eine Karte gegenüber. Oder spiel einfach weiter.
prompt-product = Was ist { $sum }? Gib es ein.
prompt-wins = Ja, { $n }! Tippe auf eine Karte, die du damit gewinnst, oder probiere eine andere.
prompt-pointed =
    { $keeper ->
        [you] { $finder } hat { $sum } entdeckt. Du behältst die Karten.
       *[other]
            { $finder ->
                [you] Du hast { $sum } entdeckt, also musste { $keeper } so fangen.
               *[other] { $finder } hat { $sum } entdeckt, also musste { $keeper } so fangen.
            }
    }
prompt-missed = Da war einer versteckt: { $sum }. Den nächsten findest du!
prompt-missed-product = Da war einer versteckt: { $sum } gewinnt die { $n }.
prompt-out-of-tries = Keine Versuche mehr. Das macht nichts.
prompt-their-sums = Rechne wie { $who }.
prompt-ending-near = Endspurt!
prompt-ending-last = Letzter Zug!

## Hint

hint-none = Mit dieser Karte gibt es keinen Fang.
hint-exists = Ja, es gibt einen Fang!
hint-own = Nimm die { $n }.
hint-operator = Nimm die { $n } und { $sign }.
hint-answer = Probiere { $sum }.
hint-discard = Die Ablage kann etwas fangen!
hint-target = Nimm die { $own } und gewinne die { $n }.
hint-catch = Ja, mit den Karten gegenüber gibt es einen Fang!

## Said

said-turn-captured =
    { $who ->
        [you] Du hast gefangen: { $sum }.
       *[other] { $who } hat gefangen: { $sum }.
    }
said-turn-took =
    { $who ->
        [you] Du hast die Ablage genommen: { $sum }.
       *[other] { $who } hat die Ablage genommen: { $sum }.
    }
said-turn-pointed =
    { $who ->
        [you] Ein Fang wurde gezeigt, und du hast ihn gemacht: { $sum }.
       *[other] Ein Fang wurde gezeigt, und { $who } hat ihn gemacht: { $sum }.
    }
said-turn-discarded = Die Karte wurde abgelegt.
said-score = Sterne
said-drew =
    { $who ->
        [you] Du hast gezogen: { $card }.
       *[other] { $who } hat gezogen: { $card }.
    }
said-passed =
    { $who ->
        [you] Du siehst keinen Fang.
       *[other] { $who } sieht keinen Fang.
    }
said-list = { $label }: { $items }.
said-new-cards =
    { $who ->
        [you] Neu für dich: { $cards }.
       *[other] Neu für { $who }: { $cards }.
    }

## Menu

menu-open = Menü
menu-sound = Ton
menu-read-table = Den Tisch vorlesen
menu-resign =
    { $who ->
        [you] Aufgeben
       *[other] { $who } gibt auf
    }
menu-resign-sure =
    { $who ->
        [you] Willst du aufgeben? Das Spiel zählt dann als verloren.
       *[other] { $who }, willst du aufgeben? Das Spiel zählt dann als verloren.
    }
menu-keys = Mit der Tastatur: Tab und Enter gehen überall. Oder gib einfach ein: draw, 8+2=10, take 8/2=4, pass, allow, hint oder table.
menu-hints-for =
    { $who ->
        [you] Tipps für dich
       *[other] Tipps für { $who }
    }

## Result

result-tie = Unentschieden!
result-rematch = Noch mal spielen
result-offered = { $who } will noch mal spielen!
result-waiting = Warten auf { $who }…
result-next = Zum nächsten Spiel
result-review = Rückblick
result-learned = Das war schon alles. Bereit für ein echtes Spiel?
result-wins =
    { $who ->
        [you] Du gewinnst!
       *[other] { $who } gewinnt!
    }
result-resigned =
    { $who ->
        [you] Du hast aufgegeben.
       *[other] { $who } hat aufgegeben.
    }
result-spotted = Ohne Hilfe gefunden: { $unaided } von { $available }
result-catches = Übersehenes entdeckt
result-runs = Serien ohne Fehler
result-won =
    { $n ->
        [one] { WHO($who) }: { $n } Sieg
       *[other] { WHO($who) }: { $n } Siege
    }
result-ties = { $n } Unentschieden
result-focus = Bonus für die Aufgaben von heute
result-series-open = Wer holt zuerst zwei Siege?
result-series-decider = Eins zu eins: Das nächste Spiel entscheidet!
result-series-won =
    { $who ->
        [you] Zwei Siege: Du gewinnst das Duell!
       *[other] Zwei Siege: { $who } gewinnt das Duell!
    }
head-start-gets =
    { $who ->
        [you] Du beginnst mit { $n ->
                [one] { $n } Stern
               *[other] { $n } Sternen
            }, damit es spannend wird.
       *[other] { $who } beginnt mit { $n ->
                [one] { $n } Stern
               *[other] { $n } Sternen
            }, damit es spannend wird.
    }
head-start-level = Kein Vorsprung: Ihr beginnt gleichauf.
head-start-later = Ein Vorsprung ergibt sich aus euren früheren Spielen.
head-start-off = Kein Vorsprung
head-start-more =
    { $who ->
        [you] Ein Stern mehr für dich
       *[other] Ein Stern mehr für { $who }
    }
head-start-stars = Vorsprung: { $n }
head-start-shrinks =
    { $who ->
        [you] Du holst auf! Dein Vorsprung wird kleiner.
       *[other] { $who } holt auf! Der Vorsprung wird kleiner.
    }

## Tutor

tutor-title = Bist du sicher?
tutor-better = Es gibt eine bessere Wahl.
tutor-discard = Schau dir erst die Ablage an.
tutor-rethink = Neu überlegen
tutor-play = Trotzdem spielen

## Review

review-title = Rückblick
review-result = Das Ergebnis
review-thinking = Der Coach geht das Spiel durch…
review-open-about = Der Coach kann ein gespeichertes Spiel mit dir durchgehen, Zug um Zug.
review-pick = Spielprotokoll wählen
review-type-up = Mit echten Karten gespielt? Schreib das Spiel in eine Textdatei, pro Zeile einen Zug, so wie hier:
review-example = shmath 1
    first: Ana
    second: Ben
    deal 5 2 9 K / 10 3 3 7
    draw 5  5+5=10  refill A Q
    draw J  discard
review-steps = Das Spiel durchgehen
review-previous = Voriger Zug
review-next = Nächster Zug
review-deal = Der Anfang
review-end = Das Ende
review-turn-number = Zug { $n }
review-turn-of = Zug { $n } von { $all }
review-unfinished = Hier endet das Protokoll.
review-turn-captured =
    { $who ->
        [you] Du hast die { $drawn } gezogen und gefangen: { $sum }.
       *[other] { $who } hat die { $drawn } gezogen und gefangen: { $sum }.
    }
review-turn-took =
    { $who ->
        [you] Du hast die Ablage genommen: { $sum }.
       *[other] { $who } hat die Ablage genommen: { $sum }.
    }
review-turn-pointed =
    { $who ->
        [you] Du hast die { $drawn } gezogen und gepasst. { $sum } wurde gezeigt.
       *[other] { $who } hat die { $drawn } gezogen und gepasst. { $sum } wurde gezeigt.
    }
review-turn-discarded =
    { $who ->
        [you] Du hast die { $drawn } gezogen und abgelegt.
       *[other] { $who } hat die { $drawn } gezogen und abgelegt.
    }
review-ahead = vorn
review-behind = hinten
review-figures-title = Das ganze Spiel
review-figures-arithmetic = Rechnen
review-figures-strategy = Taktik
review-figures-luck = Glück
review-moments = Wichtige Momente
review-no-moments = Kein Moment braucht einen zweiten Blick.
review-verdict-forced = Anders ging es nicht.
review-verdict-best = Das war die beste Wahl!
review-verdict-close = Das war eine gute Wahl.
review-verdict-missed =
    { $who ->
        [you] Du hast einen Fang übersehen.
       *[other] { $who } hat einen Fang übersehen.
    }
review-verdict-mistake =
    { $who ->
        [you] Für dich gab es eine bessere Wahl.
       *[other] Für { $who } gab es eine bessere Wahl.
    }
review-show-best = Beste Wahl zeigen
review-try-again = Noch mal probieren
review-once-more = Noch ein Versuch
review-back-to-review = Zurück zum Rückblick
review-task-choose = Was ist hier am besten? Zieh eine Karte oder fang mit der Ablage.
review-task-capture = Finde den besten Fang. Tippe auf eine deiner Karten.
review-task-challenge = Dein Gegenüber hat gepasst. Zeig den Fang, der für dich am besten ist, oder lass es gut sein.
review-outcome-forced = Ja, du hast es gefunden!
review-outcome-best = Ja! Das ist die beste Wahl.
review-outcome-close = Ja! Das ist etwa so gut wie die beste Wahl.
review-outcome-missed = Hier gibt es einen Fang. Such weiter!
review-outcome-mistake = Das geht, aber es gibt eine bessere Wahl.
review-dealt =
    { $who ->
        [you] Du hast begonnen. Mit den Pfeilen geht es weiter.
       *[other] { $who } hat begonnen. Mit den Pfeilen geht es weiter.
    }
review-chances-of =
    { $who ->
        [you] Deine Chancen: { $chance }
       *[other] Chancen von { $who }: { $chance }
    }
review-graph = Gewinnchancen, Zug um Zug: { $values }
review-action-choose = { $sum } mit der Ablage
review-action-capture = { $sum }
review-action-challenge = { $sum } zeigen
review-well =
    { $who ->
        [you]
            { $available ->
                [one] Du hast { $unaided } von { $available } Fang ohne Hilfe gefunden.
               *[other] Du hast { $unaided } von { $available } Fängen ohne Hilfe gefunden.
            }
       *[other]
            { $available ->
                [one] { $who } hat { $unaided } von { $available } Fang ohne Hilfe gefunden.
               *[other] { $who } hat { $unaided } von { $available } Fängen ohne Hilfe gefunden.
            }
    }
review-well-caught =
    { $who ->
        [you] Du hast einen Fang entdeckt, den die andere Seite übersehen hat.
       *[other] { $who } hat einen Fang entdeckt, den die andere Seite übersehen hat.
    }
review-well-nothing = Diesmal wurde kein Fang ohne Hilfe gefunden.
review-work-spotting = Zum Üben: Probiere jede Karte aus, bevor du „Kein Fang“ sagst.
review-work-sums = Zum Üben: Rechne erst im Kopf zu Ende, bevor du tippst.
review-work-hints = Zum Üben: Versuch es erst selbst, bevor ein Tipp oder die Lernhilfe hilft.
review-work-choices = Zum Üben: Gibt es mehrere Möglichkeiten, vergleiche sie, etwa in Zug { $turn }.
review-work-nothing = Es fällt nichts auf, was du üben müsstest.
review-work-short = Das Spiel war zu kurz, um zu sagen, was du üben kannst.
review-luck-kind = Die Karten haben es gut gemeint.
review-luck-even = Das Kartenglück war etwa gleich verteilt.
review-luck-unkind = Die Karten haben es nicht gut gemeint.
review-missed = Diese Fänge noch mal probieren
review-practise = Diese Aufgaben üben
review-more = Mehr: Zug um Zug, mit Zahlen
review-graph-about = Die Linie zeigt die Gewinnchance, wenn beide ab dort perfekt spielen.
review-figures-sums = { $unaided } von { $available }
review-figures-sums-detail = Falsche Rechnungen: { $wrong }. Mit Tipp oder Lernhilfe gefunden: { $hinted }.
review-figures-sums-about = Rechnen: wie viele der möglichen Fänge ohne Hilfe gefunden wurden.
review-figures-choices = { $good } von { $choices }
review-figures-choices-detail = Die teuerste Wahl hat { $worst } Gewinnchance gekostet.
review-figures-choices-about = Taktik: wie viele Züge so gut wie der beste waren, wenn es eine Wahl gab.
review-figures-luck-about = Glück: wie das Austeilen und jede neue Karte die Chancen verändert haben.
review-did =
    { $who ->
        [you] Du hast
       *[other] { $who } hat
    } { $move ->
        [draw] eine Karte gezogen.
        [pass] keinen Fang gesehen.
        [allow] keinen Fang gezeigt.
        [take] die Ablage genommen: { $sum }.
        [point] einen Fang gezeigt: { $sum }.
       *[capture] gefangen: { $sum }.
    }
review-should =
    { $who ->
        [you] Für dich
       *[other] Für { $who }
    } war es am besten, { $move ->
        [draw] eine Karte zu ziehen.
        [allow] keinen Fang zu zeigen.
        [take] die Ablage zu nehmen: { $sum }.
        [point] diesen Fang zu zeigen: { $sum }.
       *[capture] so zu fangen: { $sum }.
    }
review-at-choose =
    { $who ->
        [you] Du konntest
       *[other] { $who } konnte
    } eine Karte ziehen oder die Ablage nehmen.
review-at-capture =
    { $who ->
        [you] Du hast
       *[other] { $who } hat
    } die { $drawn } gezogen.
review-at-challenge =
    { $who ->
        [you] Du konntest
       *[other] { $who } konnte
    } einen Fang mit der { $drawn } zeigen.
review-save = Spiel speichern
review-worth =
    { $who ->
        [you] Deine Chancen damit: { $chance }
       *[other] Chancen von { $who } damit: { $chance }
    }
review-worth-finding = Die Rechnung zu finden lohnt sich, auch wenn die Chancen nicht steigen. Im Spiel gibt es dafür Punkte!
review-unweighed = Bei verschiedenen Rechenarten oder mit Vorsprung geht es hier nur ums Rechnen.
review-show-capture = Eine Lösung zeigen
review-could = Möglich war { $sum }.

## Device

device-starting = Das Spiel wird vorbereitet…
device-unsaved = Dieser Browser lässt Shmath gerade nichts speichern. Du kannst spielen, aber wenn du den Tab schließt, ist alles Neue weg. Shmath versucht es weiter.
device-install = Auf dem Home-Bildschirm wird nichts gelöscht, aber Shmath beginnt dort leer. Sichere also zuerst die Datei. Tippe dann auf Teilen und Zum Home-Bildschirm, und öffne dort dein gespeichertes Profil.
device-ok = OK
device-server = Zum Shmath-Server
device-share = Zu zweit an diesem Gerät
device-erases = Safari löscht nach sieben Tagen ohne Besuch, was eine Website gespeichert hat. Sichere eine Kopie in einer Datei.

## Invite

invite-title = Lade jemanden ein
invite-how = Lass dein Gegenüber das hier scannen oder schick den Link.
invite-qr = QR-Code des Links
invite-link = Der Link
invite-copy = Link kopieren
invite-copied = Kopiert
invite-waiting = Warten auf dein Gegenüber…
invite-loopback = Shmath ist nur auf diesem Computer erreichbar, also kann kein anderes Gerät den Link öffnen. Für Geräte in deinem WLAN beende Shmath mit Strg+C und starte es so:
invite-command = shmath serve --host 0.0.0.0
invite-checkout = Im Ordner von Shmath: python3 run.py serve --host 0.0.0.0
invite-join = Mitspielen
invite-asks = { $who } lädt dich zum Spielen ein
invite-someone = Jemand lädt dich zum Spielen ein
invite-game = Das Spiel: { $rules }
invite-withdraw = Einladung zurückziehen
invite-own = Auf diesem Computer läuft Shmath. Ist die Einladung von dir? Dann lass sie für dein Gegenüber frei.
invite-back = Zurück zu meiner Einladung
invite-address = Geht der Link auf anderen Geräten nicht? Probiere eine andere Adresse

## Practice

practice-spot = Finde den Fang
practice-level = Stufe
practice-levels-1 = 1: Zahlen bis 10
practice-levels-2 = 2: alle Karten
practice-levels-3 = 3: knifflige Rechnungen
practice-operations = Rechenarten
practice-clock = Uhr zeigen
practice-start = Los
practice-them = Gegenüber
practice-progress = Rätsel { $n } von { $of }
practice-ask = Kann die { $n } etwas fangen? Manchmal gibt es gar keinen Fang.
practice-right = Ja! { $sum }.
practice-right-none = Richtig! Es gibt keinen Fang.
practice-missed = Es gab einen: { $sum }. Er kommt später noch mal.
practice-next = Weiter
practice-done = { $n } von { $of } beim ersten Versuch!
practice-stop = Aufhören
practice-grid = Deine Aufgaben
practice-grid-about = Eine Aufgabe ist gemeistert, wenn du sie an mindestens drei Tagen ohne Hilfe weißt. Sie kann wieder verblassen.
practice-grid-of = Aufgaben mit „{ $operation }“
practice-mastered = { $n } von { $of } gemeistert

## Daily

daily-title = Der beste Zug des Tages
daily-ask = Mit der { $n } gibt es mehr als einen Fang. Welcher ist der beste?
daily-wrong = Damit ist deine Chance { $chance }, aber es geht noch besser. Versuch es noch mal!
daily-unseen = Noch im Stapel, bunt gemischt: { $ranks }.
daily-solved = Gelöst!
daily-best = { $sum } ist am besten: Damit ist deine Chance { $chance }.
daily-show = Zeig es mir

## Worksheet

worksheet-title = Arbeitsblatt
worksheet-heading = Shmath: Finde den Fang
worksheet-name = Name:
worksheet-how = Gezogene Karte, ein Zeichen und eine deiner Karten = eine Karte gegenüber. Schreib die Rechnung auf oder „keiner“.
worksheet-theirs = gegenüber
worksheet-yours = deine
worksheet-key = Lösungen
worksheet-none = keiner
worksheet-again = Neue Rätsel
worksheet-how-product = Nimm die gezogene Karte mit einer deiner Karten mal. Das Ergebnis oder eine seiner Ziffern gewinnt eine Karte gegenüber; 0 gewinnt eine 10. Schreib die Rechnung auf oder „keiner“.
worksheet-wins = { $sum } gewinnt { $n }

## Pupil

pupil-code = Klassencode
pupil-code-about = Gib den Code von deiner Karte oder vom Bildschirm deiner Lehrkraft ein.
pupil-go = Mitmachen
pupil-back = Als { $name } zurück zu { $code }
pupil-pick = Tippe auf deinen Namen
pupil-no-names = Alle Namen sind vergeben. Frag deine Lehrkraft.
pupil-hello = Du bist { $name }
pupil-ready = Du bist dabei! Dein Spiel beginnt, wenn deine Lehrkraft es sagt.
pupil-finding = Wir suchen jemanden für dich…
pupil-paused = Pause
pupil-paused-about = Schau zu deiner Lehrkraft. Dein Spiel wartet auf dich.
pupil-next = Noch ein Spiel
pupil-gone = { $who } ist weg. Gegen den Computer weiterspielen
pupil-replaced = Als du weg warst, hat der Computer dein Spiel übernommen.
pupil-signed-out = Dieses Gerät ist abgemeldet.
pupil-again = Wieder mitmachen
pupil-new = Ich bin neu
pupil-not-me = Nicht ich
pupil-class-gone = Diese Klasse gibt es nicht mehr. Vielleicht hat deine Lehrkraft sie gelöscht.
pupil-other-code = Code eingeben
pupil-not-me-sure = Du bist nicht { $name }? Dann wird dieses Gerät abgemeldet, und du wählst noch einmal einen Namen.
pupil-over = Die Stunde ist vorbei
pupil-over-about = Danke fürs Mitspielen.

## Teacher

teacher-create = Klasse anlegen
teacher-rules-about = Eine Seite zum Drucken, für echte Karten
teacher-yours = Ihre Klassen
teacher-title = Klasse { $code }
teacher-tabs-lesson = Stunde
teacher-tabs-pupils = Kinder
teacher-tabs-settings = Optionen
teacher-needs-link = Öffnen Sie auf diesem Gerät den Schlüssel der Klasse: den Link oder den gedruckten Code.
teacher-here = { $n } gerade da
teacher-projector = Beamer-Ansicht öffnen
teacher-start = Runde { $n } starten
teacher-start-sure = Einige Spiele laufen noch. Trotzdem eine neue Runde starten?
teacher-pause = Pause für alle
teacher-resume = Fortsetzen
teacher-open = Beitritt ist offen
teacher-warm-up = Aufwärmen für alle
teacher-keep-link = Drucken Sie unter „Optionen“ Ihren Schlüssel: Nur so kommen Sie zurück, falls dieser Browser die Klasse vergisst.
teacher-tables = Tische
teacher-no-tables = Die Tische erscheinen hier, sobald Sie eine Runde starten.
teacher-finished = Beendet
teacher-stuck = steckt fest
teacher-offline = offline
teacher-stand-in = Computer spielt für { $who }
teacher-show = Zeigen
teacher-show-table = { $players } auf dem Beamer zeigen
teacher-computer = Computer
teacher-show-code = Code wieder zeigen
teacher-misses = Übersehene Fänge, zum Zeigen ohne Namen
teacher-hints = Tipps für die Klasse
teacher-rules = Regeln für die Klasse
teacher-link = Der Schlüssel der Klasse
teacher-link-about = Er öffnet diese Klasse auf jedem Gerät. Geben Sie ihn einer anderen Lehrkraft, dann sehen Sie beide dieselbe Klasse. Wer ihn hat, ist die Lehrkraft.
teacher-remove = Diese Klasse löschen
teacher-remove-sure = Diese Klasse mit Kindern, Aufträgen und Ergebnissen löschen? Das lässt sich nicht rückgängig machen.
teacher-joined =
    { $n ->
        [one] { $n } Kind beigetreten
       *[other] { $n } Kinder beigetreten
    }
teacher-left =
    { $n ->
        [one] noch { $n } Karte
       *[other] noch { $n } Karten
    }
teacher-back = { $title } unterrichten
teacher-name = Name der Klasse
teacher-shared = Geräte werden geteilt: Gesendete Arbeit verschwindet vom Gerät, und das Ende einer Stunde meldet alle ab
teacher-no-tables-chosen = Wählen Sie Reihen zum Aufwärmen und für Spiele im Einmaleins, sofern ein Kind keine eigenen Aufgaben hat.
teacher-missing = Der Server kennt diese Klasse nicht. Sie wurde gelöscht, oder der Server nutzt eine andere Datenbank. Dieser Browser hat Ihren Schlüssel noch.
teacher-forget = Diese Klasse vergessen
teacher-forget-sure = Den Schlüssel dieser Klasse vergessen? Nur der Link oder ein gedruckter Schlüssel öffnet sie wieder.
teacher-new = Neue Klasse
teacher-week-starts = Die Woche beginnt am
teacher-which = Für welche Klasse ist das?
teacher-first-class = Legen Sie zuerst Ihre Klasse an. Dort werden Aufträge und Abgaben aufbewahrt.
teacher-static = Hier bleiben Ihre Klassen in diesem Browser, und die Kinder geben ihre Arbeit ab. Mit einem Shmath-Server kommt sie von selbst, und die Klasse kann gemeinsam spielen.

## Roster

roster-title = Liste ergänzen oder ändern
roster-about = Lesen Sie eine Liste erneut ein, um Kinder hinzuzufügen oder Gruppen zu ändern. Wer schon auf der Liste steht, behält seine Ergebnisse.
roster-paste = Namen einfügen, einen pro Zeile
roster-read = Namen einlesen
roster-file = CSV-, TSV- oder xlsx-Datei wählen
roster-check = Sind das die Kinder Ihrer Klasse?
roster-nobody = Noch keine Kinder. Fügen Sie unten Ihre Liste ein.
roster-here = da
roster-hints-null = Wie die Klasse
roster-hints-true = An
roster-hints-false = Aus
roster-hints-label = Tipps
roster-as-practice = Wie beim täglichen Üben
roster-free = Namen freigeben
roster-move = Auf ein neues Gerät wechseln
roster-ticket = Drücken Sie auf dem neuen Gerät „Zur Klasse“ und geben Sie ein: { $code }
roster-remove = Aus der Klasse entfernen
roster-remove-sure = { $name } samt Ergebnissen entfernen?
roster-confirm =
    { $n ->
        [one] Diesen Namen verwenden
       *[other] Diese { $n } Namen verwenden
    }
roster-clashes = Zwei Kinder erscheinen mit demselben Namen. Tippen Sie unter „Kinder“ auf eines und wählen Sie, was die Klasse sieht.
roster-add-name = Noch ein Kind
roster-add = Hinzufügen
roster-add-namesake = Noch ein Kind mit diesem Namen hinzufügen
roster-name = Name
roster-wrong-name = Unter diesem Namen hat jemand anderes gespielt
roster-really = In Wirklichkeit war es
roster-swap = Die Namen waren vertauscht
roster-reassign = Ergebnisse verschieben
roster-moved = Die Ergebnisse wurden verschoben.
roster-moved-devices = Die Ergebnisse wurden verschoben, und es geht unter dem richtigen Namen weiter.
roster-doubts = Bitte zuerst prüfen:
roster-sheet-about = Tippen Sie auf die Überschriften, die den Namen bilden, den Vornamen zuerst. Sie können Zeilen abwählen oder Namen überschreiben.
roster-sheet = Blatt
roster-line = Zeile
roster-column = Spalte { $n }
roster-name-on = Name in Zeile { $line }
roster-replace = Die Liste ersetzen statt ergänzen. Wer schon beigetreten ist oder gespielt hat, bleibt.
roster-alike = { $new } ist { $old }, richtig geschrieben
roster-added = Hinzugefügt ({ $n }):
roster-kept = Behalten ({ $n }):
roster-dropped = Entfernt ({ $n }):
roster-back = Zurück
roster-apply = Liste speichern
roster-reopen = Zurück zur Liste, die Sie gerade prüfen
roster-lists = Die gewählten Spalten enthalten
roster-lists-one = Einen Namen pro Zeile
roster-lists-many = { $n } Listen nebeneinander
roster-groups = Spalte mit den Gruppen
roster-groups-none = Keine Gruppen
roster-swapped-already = Diese Ergebnisse wurden schon getauscht. Es hat sich nichts geändert.
roster-in-lessons = In Stunden
roster-regrouped = Wechseln die Gruppe ({ $n }):
roster-move-which = Diese Ergebnisse würden verschoben. Wählen Sie ab, was schon beim richtigen Namen steht.
roster-move-none = Es gibt keine Ergebnisse zum Verschieben.
roster-move-game = Spiel: { $n } von { $of } Fängen gesehen
roster-move-answers = Aufwärmen: { $n } von { $of } richtig
roster-move-earlier = bevor der Name freigegeben wurde
roster-move-to = zu { $name }
roster-move-undo = Verschieben rückgängig machen
roster-move-undone = Die Ergebnisse sind wieder wie zuvor.
roster-on-card = Kurzer Name, den die anderen sehen
roster-tap = Tippen Sie auf einen Namen, um ihn zu korrigieren, die Gruppe zu ändern oder eine Karte zu ersetzen.
roster-move-devices = Das Gerät würde unter dem richtigen Namen weitermachen.

## Report

report-none = Es gibt noch nichts zu berichten.
report-by-operation = Ohne Hilfe gefundene Fänge, nach Rechenart
report-missed = Am häufigsten nicht gewusste Aufgaben, gemessen am Vorkommen
report-out-of = { $n } von { $of }
report-hinted = +{ $n } mit Tipp
report-pupils = Je Kind: ohne Hilfe gefunden, von den möglichen Fängen
report-name = Kind
report-all = Alle
report-operation-plus = Addition
report-operation-minus = Subtraktion
report-operation-times = Multiplikation
report-operation-divide = Division
report-which = Welche Stunde
report-everything = Alles
report-heat = Farbkarte der Aufgaben
report-heat-about = Ohne Hilfe gewusst: ✓ fast immer, • mindestens jedes zweite Mal, ! seltener.
report-trend-about = Ohne Hilfe gewusste Aufgaben, von allen, die vorkamen.
report-whole-class = Die ganze Klasse
report-games = Spiele
report-points = Punkte
report-help = Braucht Hilfe bei

## Projector

projector-title = Beamer
projector-go-to = Geh auf
projector-and-type = drücke „Zur Klasse“ und gib ein:
projector-closed = Der Beitritt ist geschlossen.
projector-ask = Die { $n } kann etwas fangen. Siehst du, wie?
projector-reveal = Lösung zeigen
projector-together =
    { $n ->
        [one] Fang ohne Hilfe gefunden
       *[other] Fänge ohne Hilfe gefunden
    }

## Rules

rules-title = Die Regeln von Shmath
rules-goal = Fang mehr Sternkarten als dein Gegenüber. Die Sterne sind 10, B, D und K.
rules-values = Ein Ass (A) zählt 1, ein Bube (B) 11, eine Dame (D) 12 und ein König (K) 13. Die Farben sind egal.
rules-played = gespielte Karte
rules-own = deine Karte
rules-target = Karte gegenüber
rules-setup-title = Vorbereitung
rules-setup = Ihr spielt zu zweit mit 52 Karten. Beide legen vier Karten offen vor sich. Der Rest ist der verdeckte Stapel. Lost aus, wer beginnt.
rules-turn-title = Dein Zug
rules-turn =
    Zieh die oberste Karte vom Stapel. Oder nimm die oberste Karte der Ablage, aber nur, wenn du damit fängst.
    So fängst du: Die gespielte Karte +, −, · oder : eine deiner Karten muss eine Karte gegenüber ergeben. Die gespielte Karte steht vorn, und beim Teilen darf kein Rest bleiben.
    Du behältst alle drei Karten. Fülle die zwei Lücken vom Stapel auf, deine zuerst.
rules-none-title = Kein Fang?
rules-none =
    Dann sag es. Zeigt dir dein Gegenüber einen, musst du genau diesen Fang machen und behältst die Karten. Sonst kommt die Karte offen auf die Ablage.
    Eine falsche Rechnung kostet nichts. Habt ihr drei Versuche ausgemacht, bist du nach der dritten falschen Rechnung nicht mehr dran.
rules-end-title = Das Ende
rules-end = Ist der Stapel leer, spielt den Zug zu Ende und zählt eure gefangenen Sterne. Wer mehr hat, gewinnt. Bei gleich vielen steht es unentschieden.
rules-others = Drei weitere Spielarten, für dieses Programm erfunden
rules-standard = Rechne mit +, −, · oder : (geteilt). Die gespielte Karte steht vorn.
rules-plus-minus = Rechne nur mit + und −. Jede der zwei Karten darf vorn stehen.
rules-either-order = Bei − und : darf auch deine eigene Karte vorn stehen.
rules-times-tables = Nimm die gespielte Karte mit einer deiner Karten mal und sag das Ergebnis. Es gewinnt eine Karte mit dieser Zahl oder mit einer ihrer Ziffern; 0 gewinnt eine 10. Also gewinnt 7 · 8 = 56 eine 5 oder eine 6.

## Sign

sign-plus = +
sign-minus = −
sign-times = ·
sign-divide = :

## Operator

operator-plus = plus
operator-minus = minus
operator-times = mal
operator-divide = geteilt durch
operator-equals = ist gleich

## Card

card-letter-1 = A
card-letter-11 = B
card-letter-12 = D
card-letter-13 = K
card-name =
    { $n ->
        [1] Ass, 1
        [11] Bube, 11
        [12] Dame, 12
        [13] König, 13
       *[other] { $n }
    }
card-high = { $card }, Sternkarte

## Set

set-plus-minus = Plus und Minus
set-standard = Alle Rechenarten
set-times-tables = Einmaleins
set-either-order = Alle vier, auch getauscht

## Guide

guide-start = Wer die meisten Sternkarten fängt, gewinnt: 10 und höher. Deine Karten liegen unten. Zieh eine Karte!
guide-capture = Die gezogene { $played } und deine { $own } ergeben die { $target } gegenüber. Tippe auf deine { $own }, dann auf „{ $sign }“, dann auf die { $target }.
guide-capture-product = Tippe auf deine { $own } und gib { $value } ein: { $sum }. Jede Ziffer gewinnt eine Karte, 0 eine 10. Wähle die { $target } gegenüber!
guide-kept = Du behältst alle drei Karten und ihre Sterne! Neue Karten füllen die Lücken.
guide-looks = Jetzt sucht Lotse einen Fang mit der { $n }.
guide-allow = Lotse sieht keinen Fang, und du darfst nachprüfen. Es gibt wirklich keinen. Tippe auf „Sehe keinen“.
guide-take = Statt zu ziehen, darfst du die Ablage nehmen. { $sum }: Tippe auf deine { $own }, auf „{ $sign }“ und die { $target } gegenüber.
guide-take-product = Statt zu ziehen, darfst du die Ablage nehmen. Tippe auf deine { $own }, gib { $value } ein, tippe auf die { $target } gegenüber.
guide-catch = Lotse hat was übersehen! Zeig einen Fang ohne Sterne: Tippe auf die { $own } gegenüber, auf „{ $sign }“ und auf deine { $target }.
guide-catch-product = Lotse hat was übersehen! Zeig einen Fang ohne Sterne: Tippe auf die { $own } gegenüber, gib { $value } ein, wähle deine { $target }.
guide-draw = Du bist dran. Zieh eine Karte.
guide-none = Mit der { $n } kommt keine Karte gegenüber heraus. Tippe also auf „Kein Fang“.
guide-checks = Lotse prüft, ob du einen Fang übersehen hast.
guide-discarded = Du hattest recht. Die Karte kommt auf die Ablage.
guide-last-draw = Das Spiel endet, wenn der Stapel leer ist. Zieh also zum letzten Mal.
guide-alone = Jetzt findest du einen Fang! Nimm die { $n } und eine deiner Karten. Gewinnst du einen Stern?

## Coach

coach-exact = { $chance } (genau)
coach-about = etwa { $chance }
coach-slim = unter 1 %
coach-sure = über 99 %
coach-cost = Durch diese Wahl verlorene Gewinnchance: { $loss }.
coach-fact-stars =
    { $stars ->
        [0] Das bringt keinen Stern.
        [one] Das bringt { $stars } Stern.
       *[other] Das bringt { $stars } Sterne.
    }
coach-fact-odds =
    { $unseen ->
        [one] Im Stapel liegt { $unseen } Karte. Mit { $count } davon gibt es einen Fang, mit { $starred } einen Stern.
       *[other] Im Stapel liegen { $unseen } Karten. Mit { $count } davon gibt es einen Fang, mit { $starred } einen Stern.
    }
coach-fact-open =
    { $mover ->
        [you]
            { $unseen ->
                [one] Danach lässt sich deine { $card } mit { $count } von { $unseen } Karte im Stapel fangen.
               *[other] Danach lässt sich deine { $card } mit { $count } von { $unseen } Karten im Stapel fangen.
            }
       *[other]
            { $unseen ->
                [one] Danach lässt sich die { $card } von { $mover } mit { $count } von { $unseen } Karte im Stapel fangen.
               *[other] Danach lässt sich die { $card } von { $mover } mit { $count } von { $unseen } Karten im Stapel fangen.
            }
    }
coach-fact-threat =
    { $next ->
        [you]
            { $unseen ->
                [one] Danach kannst du mit { $count } von { $unseen } Karte im Stapel einen Stern gewinnen.
               *[other] Danach kannst du mit { $count } von { $unseen } Karten im Stapel einen Stern gewinnen.
            }
       *[other]
            { $unseen ->
                [one] Danach kann { $next } mit { $count } von { $unseen } Karte im Stapel einen Stern gewinnen.
               *[other] Danach kann { $next } mit { $count } von { $unseen } Karten im Stapel einen Stern gewinnen.
            }
    }
coach-fact-discard =
    { $next ->
        [you] Dann liegt eine { $card } auf der Ablage, und du kannst mit { $equation } Sterne gewinnen.
       *[other] Dann liegt eine { $card } auf der Ablage, und { $next } kann mit { $equation } Sterne gewinnen.
    }

## Profile

profile-title = Mein Profil
profile-who = Wer spielt?
profile-make = Wähle Namen und Bild
profile-unnamed = Kind
profile-switch = Profil wechseln
profile-name = Vorname oder Spitzname
profile-picture = Bild
profile-done = Fertig
profile-add = Noch ein Kind hinzufügen
profile-open = Gespeichertes Profil öffnen
profile-save = Als Datei speichern
profile-about = Eine Datei ist eine Kopie, die du selbst aufbewahrst. Sie enthält alle Kinder dieses Geräts und lässt sich auf jedem anderen öffnen.
profile-remove = Dieses Profil löschen
profile-remove-sure = { $name } mit allen Spielen und dem ganzen Fortschritt auf diesem Gerät löschen?
profile-same = Auf diesem Gerät gibt es schon { $name }. Ist es dasselbe Kind? OK führt beide zusammen, Abbrechen lässt sie getrennt.
profile-others = Das gehört { $name }.
profile-i-am = Ich bin { $name }

## Picture

picture-star = Stern
picture-h = Herz
picture-rocket = Rakete
picture-flower = Blume
picture-bolt = Blitz
picture-moon = Mond
picture-balloon = Luftballon
picture-gem = Edelstein

## Today

today-title = Heute
today-about = Erst rechnen, dann spielen: etwa zehn Minuten
today-facts = Deine Aufgaben
today-game = Ein Spiel mit { $who }
today-done = Geschafft
today-over = Das war alles für heute!
today-over-about = An einem anderen Tag gibt es Neues.

## Map

map-title = Meine Landkarte
map-about = Gewinne und finde die meisten Fänge selbst. Dann bekommst du einen Stern und triffst das nächste Tier.
map-not-earned = Für einen Stern auf deiner Landkarte finde die meisten Fänge ohne Hilfe.
map-not-level = Für einen Stern auf deiner Landkarte gewinne dort ohne Vorsprung.
map-beaten = { $who }: besiegt
map-open = Gegen { $who } spielen
map-closed = { $who }: noch nicht offen
map-days =
    { $n ->
        [one] An { $n } Tag gespielt
       *[other] An { $n } Tagen gespielt
    }
map-facts =
    { $n ->
        [one] { $n } Aufgabe gemeistert
       *[other] { $n } Aufgaben gemeistert
    }

## Grown

grown-title = Für Erwachsene
grown-heading = { $name }, { $date }.
grown-work-on = Was wird gerade geübt?
grown-work-about = Zeigen Sie den Weg mit Plättchen oder auf Papier, und lassen Sie Ihr Kind dann die Antwort sagen.
grown-trend = Die Entwicklung
grown-nothing = Noch gibt es nichts zu zeigen. Die ersten Aufgaben unter „Heute“ finden heraus, was schon sitzt.
grown-when = Was wann geübt wurde
grown-right = { $n } von { $of } gewusst
grown-did-game = ein Spiel ({ $rules })
grown-did-puzzles = Rätsel
grown-did-facts = Blitzrechnen
grown-did-tables = Einmaleins-Übung
grown-did-check = ein Einmaleins-Test
grown-did-daily = das Rätsel des Tages
grown-did-sitting = die täglichen Aufgaben
grown-open = Mehr von der Landkarte öffnen
grown-up-to = Bis { $who }
grown-knows = Was sitzt schon?
grown-better = Wird es besser?
grown-table = { $n }er-Reihe
grown-level-quick = schnell
grown-level-inferred = vermutlich gekonnt
grown-level-slow = ausgerechnet
grown-level-not_yet = noch nicht
grown-level-unasked = nicht gefragt
grown-levels-about = „Noch nicht“ war falsch. „Vermutlich gekonnt“ wurde nicht gefragt: Es ist aus schwereren Aufgaben geschlossen. Im Spiel wird die Zeit nie gemessen.
grown-weeks-about = Der Stand an jedem Datum. Hier zählen nur echte Antworten, also wachsen die Balken auch, wenn mehr gefragt wird.
grown-first-week = Das ist die erste Woche. Für jede weitere kommt ein Balken dazu.
grown-timed = Antwortzeit unbemerkt messen
grown-timed-about = Eine Uhr ist nie zu sehen. Ohne Messung gilt eine richtige Antwort als „gekonnt“.
grown-level-known = gekonnt
grown-level-untimed = richtig, ohne Zeitmessung
grown-level-faded = bitte auffrischen
grown-also = Außerdem falsch: { $sums }.
grown-missed = Falsch: { $sums }
grown-times =
    { $n ->
        [one] { $sum }
       *[other] { $sum } ({ $n }-mal)
    }
grown-line = { $what }: { $count }
grown-first-tries = { $n } von { $of } richtig (manche zweiten Versuche wurden nicht gespeichert)
grown-when-about = Jede Antwort zählt, auch ein zweiter Versuch. Wer sich den Weg zeigen lässt, hat die Aufgabe nicht gewusst. Das Eingeben danach zählt nicht.
grown-change = Rechenarten oder Zeitmessung ändern

## Quiz

quiz-facts = Blitzrechnen
quiz-tables = Einmaleins-Übung
quiz-which = Welche Reihen?
quiz-all = Wählst du keine, kommen 2 bis 12 dran.
quiz-division = Auch mit Teilen
quiz-progress = Frage { $n } von { $of }
quiz-right = Ja!
quiz-wrong = So geht es
quiz-copy = Hier ist die Antwort. Tippe sie ein.

## Check

check-title = Einmaleins-Test
check-how = Erst drei Fragen zum Üben, dann 25 aus den Reihen von 2 bis 12. Gib jede Antwort ein. Am Ende siehst du dein Ergebnis.
check-unofficial = Dieser Test ist dem Einmaleins-Test an Englands Schulen („Year 4“) nachgebaut, aber nicht der offizielle.
check-clock = Zeit für jede Frage
check-seconds =
    { $n ->
        [0] Ohne Uhr
        [one] { $n } Sekunde
       *[other] { $n } Sekunden
    }
check-warm-up = Übung { $n } von { $of }
check-ready = Jetzt beginnt der Test. Bereit?
check-pause = Gleich geht es los…
check-result = { $n } von { $of } richtig
check-missed = Zum Üben
check-results = Einmaleins-Tests

## Grid

grid-fresh = noch nicht dran gewesen
grid-learning = auf gutem Weg
grid-mastered = gemeistert
grid-lately = diese Woche nicht gewusst
grid-slipped = { $state }, aber diese Woche nicht gewusst
grid-says = { $sum }: { $says }
grid-tap = Tippe auf ein Kästchen, um es zu lesen.
grid-bonus = Aufgaben mit einer 1 und die runden Bonusfelder mit der 13 zählen nicht mit.

## Lesson

lesson-shared = Teilen sich die Kinder Geräte?
lesson-shared-about = Wenn ja, werden am Ende der Stunde oder über Nacht alle abgemeldet. Die Ergebnisse bleiben beim Namen.
lesson-shared-yes = Ja, sie werden geteilt
lesson-shared-no = Nein, jedes Kind hat eins
lesson-start = Stunde { $n } beginnen
lesson-last = Stunde { $n } war am { $date }.
lesson-title = Stunde { $n }, { $date }
lesson-end = Stunde beenden
lesson-end-sure = Einige Spiele laufen noch. Sie zählen bis zum jetzigen Stand. Die Stunde beenden?
lesson-step-warm-up = Aufwärmen
lesson-step-round = Runde
lesson-step-together = Gemeinsam suchen
lesson-step-summary = Abschluss
lesson-no-miss = Es gibt keinen übersehenen Fang zu zeigen. Drücken Sie „Weiter“.
lesson-same-deal = Dieselben Karten an jedem Tisch
lesson-same-deal-about = Nur für diese Stunde. Die eigenen Reihen der Kinder gelten dann nicht, und die 13 kommt vor.
lesson-same-seats = Gleiche Karten, gleicher Platz
lesson-seat-first = Hat begonnen ({ $rules })
lesson-seat-second = War danach dran ({ $rules })
lesson-settings = Regeln und Tipps für Stunden
lesson-result = Ergebnis zeigen
lesson-teams = Zwei ausgeglichene Teams
lesson-teams-about = Die Beamer-Ansicht zeigt die Punkte der Teams, nie die eines Kindes. Wer später kommt, geht ins kleinere Team.
lesson-head-start = Vorsprung: { $n }
lesson-whose = Aufgaben
lesson-sums-own = Für jedes Kind die eigenen
lesson-sums-same = Für alle dieselben
lesson-sums-original = Abbi Pittmans Spiel
lesson-about-own = Die Kinder spielen, was Sie für sie gewählt haben, sonst ihr tägliches Üben, sonst die zuletzt geübten Aufgaben. Für alle anderen gelten die Regeln unten. Ähnlich Starke treffen aufeinander, und wer schwächer ist, bekommt einen Vorsprung.
lesson-about-same = Alle spielen nach den Regeln unten. Ähnlich Starke treffen aufeinander, und wer schwächer ist, bekommt einen Vorsprung.
lesson-about-original = Alle Rechenarten für alle, gemischte Karten und kein Vorsprung.
team-sun = Sonnen
team-moon = Monde
team-won-sun = Die Sonnen gewinnen!
team-won-moon = Die Monde gewinnen!
team-won-both = Unentschieden!
team-extra = davon { $n } als Ausgleich für die Teamgröße
team-yours = Dein Team: { $team }
team-earned = Du hast { $points } gesammelt.

## Cards

cards-title = Karten der Kinder
cards-lost = Verlorene Karte ersetzen
cards-cancelled = Die alte Karte gilt nicht mehr. Die anderen Karten bleiben gleich.
cards-key = Schlüssel drucken
cards-key-title = Der Schlüssel der Lehrkraft
cards-print = Karten drucken
cards-about = Schneiden Sie die Karten aus und geben Sie jedem Kind seine. Eine Karte gilt auf jedem Gerät, in der Schule und zu Hause, und die Arbeit kommt von selbst bei Ihnen an.
cards-about-static = Schneiden Sie die Karten aus und geben Sie jedem Kind seine. Kennt ein Gerät eine Karte, landen seine Abgaben in der Zeile dieses Kindes.
cards-print-new = Neue Karte drucken
cards-lost-sure = Die Karte von { $name } ersetzen? Die alte gilt dann nicht mehr.
cards-where = Scanne dies. Oder öffne { $site }, drücke „Zur Klasse“ und gib ein:

## Task

task-title = Dein Auftrag
task-set = Auftrag erstellen
task-name = Titel
task-what = Was zu tun ist
task-kind-games = Spiele
task-kind-tables = Einmaleins-Übung
task-kind-check = Einmaleins-Test
task-kind-today = Tägliches Üben
task-against = Gegen
task-same-deal = Dieselben Karten für alle
task-questions = Fragen
task-share = Projizieren Sie dies, oder stellen Sie den Link zu den Hausaufgaben. Ein Kind ohne Karte schickt Ihnen eine Abgabe.
task-local = Links und Karten gelten nur dort, wo dieser Computer erreichbar ist. Nehmen Sie für Hausaufgaben eine öffentliche Shmath-Seite.
task-your-name = Dein Name, wie ihn deine Lehrkraft kennt
task-about-games =
    { $n ->
        [one] Ein Spiel mit { $who }: { $rules }.
       *[other] { $n } Spiele mit { $who }: { $rules }.
    }
task-about-tables =
    { $n ->
        [one] Eine Frage.
       *[other] { $n } Fragen.
    }
task-about-which = Reihen: { $tables }.
task-game = Spiel { $n } von { $of } starten
task-done = Alles geschafft, { $name }!
task-send = Oder schick deiner Lehrkraft diesen Link oder die Datei.
task-send-file = Oder speichere die Datei und schick sie deiner Lehrkraft.
task-hand-in = Deine Abgabe
task-again = Noch einmal anfangen
task-again-sure = Hast du deine Abgabe verschickt? Sie ist weg, wenn du neu anfängst.
task-due-on = Abgabe bis { $day }
task-is-you = Bist du { $name }? Wähle Abbrechen, wenn du jemand anderes bist.
task-show = Halte das vor die Kamera deiner Lehrkraft.
task-show-several = Halte das vor die Kamera deiner Lehrkraft. Das Bild wechselt: Halte still, bis du deinen Namen siehst.
task-give = Auftrag erteilen
task-reaches = Der Auftrag ist erteilt. Er erreicht jedes Kind mit Karte von selbst.
task-share-static = Der Auftrag ist erteilt. Projizieren Sie dies, oder stellen Sie den Link zu den Hausaufgaben. Jedes Kind schickt eine Abgabe, und die Karte sagt, von wem sie ist.
task-past-sure = Der { $date } ist schon vorbei. Diesen Tag trotzdem nehmen?
task-change-due = Tag ändern
task-save-due = Tag speichern
task-ended = Beendet am { $date }
task-print = Links drucken
task-left-out = In keiner Gruppe und daher ohne Auftrag: { $names }.
task-is-yours = Auf diesem Gerät hat schon jemand gespielt. Warst das nur du? Wähle sonst Abbrechen.
task-not-her = Ich bin nicht { $name }

## Marks

marks-title = Abgaben
marks-add = Abgaben hinzufügen
marks-paste = Fügen Sie Abgaben ein, anderer Text stört nicht. Oder ziehen Sie die Dateien hierher.
marks-read = Einlesen
marks-files = Dateien wählen
marks-added =
    { $n ->
        [0] Keine neue Abgabe wurde hinzugefügt.
        [one] { $n } neue Abgabe wurde hinzugefügt.
       *[other] { $n } neue Abgaben wurden hinzugefügt.
    }
marks-problem = { $where }: { $what }
marks-proof = Eine Abgabe belegt, dass ein gültiges Spiel gespielt wurde. Sie belegt nicht, von wem oder mit welcher Hilfe.
marks-forget-sure = Diese Abgaben ({ $n }) aus der Klasse löschen?
marks-remove = Entfernen
marks-doubled = Der Link wurde doppelt eingefügt. Er zählt einmal.
marks-backed-up = Eine Sicherung wurde gespeichert, denn dieser Browser kann die Klasse löschen.

## Mood

mood-bold =
    { $gender ->
        [f] Kühne
        [n] Kühnes
       *[m] Kühner
    }
mood-brave =
    { $gender ->
        [f] Tapfere
        [n] Tapferes
       *[m] Tapferer
    }
mood-bright =
    { $gender ->
        [f] Strahlende
        [n] Strahlendes
       *[m] Strahlender
    }
mood-calm =
    { $gender ->
        [f] Ruhige
        [n] Ruhiges
       *[m] Ruhiger
    }
mood-cheery =
    { $gender ->
        [f] Heitere
        [n] Heiteres
       *[m] Heiterer
    }
mood-clever =
    { $gender ->
        [f] Kluge
        [n] Kluges
       *[m] Kluger
    }
mood-cosy =
    { $gender ->
        [f] Kuschelige
        [n] Kuscheliges
       *[m] Kuscheliger
    }
mood-daring =
    { $gender ->
        [f] Mutige
        [n] Mutiges
       *[m] Mutiger
    }
mood-eager =
    { $gender ->
        [f] Eifrige
        [n] Eifriges
       *[m] Eifriger
    }
mood-friendly =
    { $gender ->
        [f] Freundliche
        [n] Freundliches
       *[m] Freundlicher
    }
mood-gentle =
    { $gender ->
        [f] Sanfte
        [n] Sanftes
       *[m] Sanfter
    }
mood-golden =
    { $gender ->
        [f] Goldene
        [n] Goldenes
       *[m] Goldener
    }
mood-happy =
    { $gender ->
        [f] Glückliche
        [n] Glückliches
       *[m] Glücklicher
    }
mood-jolly =
    { $gender ->
        [f] Lustige
        [n] Lustiges
       *[m] Lustiger
    }
mood-keen =
    { $gender ->
        [f] Wachsame
        [n] Wachsames
       *[m] Wachsamer
    }
mood-kind =
    { $gender ->
        [f] Nette
        [n] Nettes
       *[m] Netter
    }
mood-lively =
    { $gender ->
        [f] Muntere
        [n] Munteres
       *[m] Munterer
    }
mood-lucky =
    { $gender ->
        [f] Zauberhafte
        [n] Zauberhaftes
       *[m] Zauberhafter
    }
mood-merry =
    { $gender ->
        [f] Fröhliche
        [n] Fröhliches
       *[m] Fröhlicher
    }
mood-mighty =
    { $gender ->
        [f] Starke
        [n] Starkes
       *[m] Starker
    }
mood-nimble =
    { $gender ->
        [f] Geschickte
        [n] Geschicktes
       *[m] Geschickter
    }
mood-quick =
    { $gender ->
        [f] Schnelle
        [n] Schnelles
       *[m] Schneller
    }
mood-sunny =
    { $gender ->
        [f] Sonnige
        [n] Sonniges
       *[m] Sonniger
    }
mood-swift =
    { $gender ->
        [f] Flinke
        [n] Flinkes
       *[m] Flinker
    }
mood-witty =
    { $gender ->
        [f] Pfiffige
        [n] Pfiffiges
       *[m] Pfiffiger
    }

## Animal

animal-badger = Dachs
    .gender = m
animal-bear = Bär
    .gender = m
animal-dolphin = Delfin
    .gender = m
animal-eagle = Adler
    .gender = m
animal-falcon = Falke
    .gender = m
animal-finch = Buchfink
    .gender = m
animal-fox = Fuchs
    .gender = m
animal-gecko = Gecko
    .gender = m
animal-heron = Kranich
    .gender = m
animal-koala = Koala
    .gender = m
animal-lemur = Lemur
    .gender = m
animal-lion = Löwe
    .gender = m
animal-lynx = Luchs
    .gender = m
animal-moose = Elch
    .gender = m
animal-otter = Otter
    .gender = m
animal-owl = Uhu
    .gender = m
animal-panda = Panda
    .gender = m
animal-penguin = Pinguin
    .gender = m
animal-puffin = Papageitaucher
    .gender = m
animal-rabbit = Kaninchen
    .gender = n
animal-robin = Rotkehlchen
    .gender = n
animal-seal = Seehund
    .gender = m
animal-tiger = Tiger
    .gender = m
animal-turtle = Schildkröte
    .gender = f
animal-zebra = Zebra
    .gender = n

## Too

too-old = Dieser Browser ist zu alt für Shmath. Aktualisiere ihn oder nimm ein anderes Gerät.

## Language

language-name = Deutsch
language-direction = ltr
language-label = Sprache
language-browser = Wie im Browser
language-same = Dieselbe wie meine
language-partner = Sprache deines Gegenübers
language-unchecked = Die Übersetzungen stammen von einem KI-Modell. Menschen mit der jeweiligen Muttersprache haben sie noch nicht geprüft.

## Aloud

aloud-label = Vorlesen
aloud-on = Ich lese dir vor.
aloud-none = Dieses Gerät hat keine eigene Stimme für diese Sprache, darum wird nichts vorgelesen. Vielleicht kannst du in den Einstellungen eine hinzufügen.
aloud-again = Noch mal sagen
aloud-home = Tippe zum Spielen auf den großen orangen Knopf.
aloud-home-new = Tippe auf den großen orangen Knopf und lerne, wie das Spiel geht.
aloud-offer = Lernst du noch lesen? Shmath kann dir vorlesen.

## Workbook

workbook-save = Als Arbeitsmappe speichern
workbook-sheet-pupils = Kinder
workbook-sheet-dates = Nach Datum
workbook-sheet-facts = Nicht gewusste Aufgaben
workbook-sheet-weeks = Tage pro Woche
workbook-sheet-tables = Reihe für Reihe
workbook-captures = Fänge
workbook-available = { $what }: möglich
workbook-spotted = { $what }: ohne Hilfe
workbook-hinted = { $what }: mit Tipp
workbook-wrong = Falsche Rechnungen
workbook-date = Datum
workbook-date-format = dd.mm.yyyy
workbook-met = Vorgekommen
workbook-known = Gewusst
workbook-fact = Aufgabe
workbook-missed = Nicht gewusst
workbook-remarks = Bemerkungen
workbook-sheet-tasks = Ergebnisse
workbook-right = Richtig
workbook-of = Von
workbook-gained = Zuwachs
workbook-per-cent = % richtig
workbook-week = Woche
workbook-untimed = Richtig, ohne Zeitmessung

## Study

study-title = Analyse-Tisch
study-open = Diese Stellung untersuchen
study-paste = Eine Stellung, als Text
study-show = Zeigen
study-setup = Stellung aufbauen
study-mine = Karten der Seite am Zug
study-theirs = Karten der anderen Seite
study-card = Karte { $n }
study-drawn = Gezogene Karte
study-passed = Die Seite am Zug hat gepasst
study-discards = Ablage, die oberste Karte zuletzt
study-stack = Karten im Stapel. Für alle übrigen leer lassen.
study-score-mine = Sterne der Seite am Zug
study-score-theirs = Sterne der anderen Seite
study-none = Keine
study-exact = Diese Werte sind genau.
study-estimated = Diese Werte sind geschätzt, weil viele Karten verdeckt sind.
study-to-act = { $who } ist dran. Jeder Wert ist die Gewinnchance dieser Seite.
study-best = Am besten
study-behind = { $gap } hinter dem besten Zug
study-play = Spielen
study-turns-up = Aufgedeckte Karte { $n }
study-back = Schritt zurück
study-share = Ein Link zu dieser Zugfolge
study-cut = Dieser Link wurde abgeschnitten. Lass dir den ganzen Link schicken und öffne ihn noch einmal.

## Refusal

refusal-goes-first = Gut gedacht! Aber in diesem Spiel muss die Rechnung mit der { $card } anfangen. Probiere eine andere.
refusal-not-played = Die { $card } muss in der Rechnung vorkommen.
refusal-you-lack = Du hast keine { $card }.
refusal-they-lack = Gegenüber liegt keine { $card }.
refusal-no-discard = Auf der Ablage liegt keine Karte.
refusal-not-a-card = { $card } ist keine Karte. Karten gehen von 1 bis 13.
refusal-unreadable = Das kann ich nicht lesen. Gib eine Rechnung wie 8+2=10 ein.
refusal-off-script = Gut gedacht, aber folge diesmal der Anleitung.
refusal-not-your-turn = Du bist noch nicht dran.
refusal-hints-off = Deine Tipps sind ausgeschaltet.
refusal-long-name = Ein Name darf höchstens { $most } Buchstaben haben.
refusal-no-class = Keine Klasse hat diesen Code. Prüfe ihn und versuch es noch mal.
refusal-closed = Der Beitritt ist geschlossen. Frag deine Lehrkraft.
refusal-name-taken = Diesen Namen hat schon jemand. Frag deine Lehrkraft.
refusal-paused = Deine Lehrkraft hat die Spiele angehalten.
refusal-nobody = Es ist noch kein Kind da.
refusal-no-game = Dieses Spiel ist nicht hier. Vielleicht ist der Link falsch, oder das Spiel wurde gelöscht.
refusal-no-token = Dieses Gerät hat hier keinen Platz.
refusal-forbidden = Dieses Gerät hat hier keinen Platz.
refusal-taken = Jemand anderes war schneller, aber du kannst zuschauen.
refusal-slow-down = Zu viele Versuche. Warte kurz und versuch es dann noch mal.
refusal-coach-busy = Der Coach ist beschäftigt. Versuch es gleich noch mal.
refusal-too-large = Das ist zu groß. Die Grenze ist { $limit }.
refusal-unavailable = Der Server ist beschäftigt. Nichts ist verloren: Versuch es noch mal.
refusal-no-rule-set = Die Spielart { $name } gibt es nicht.
refusal-card-twice = Die Karte { $card } gibt es im Spiel nur einmal.
refusal-card-no-class = Die Klasse auf dieser Karte gibt es hier nicht. Vielleicht wurde sie gelöscht. Prüfe den Code oder frag deine Lehrkraft.
refusal-card-replaced = Diese Karte wurde ersetzt. Frag deine Lehrkraft nach der neuen.
refusal-card-removed = Der Name auf dieser Karte ist nicht mehr in der Klasse. Frag deine Lehrkraft.
refusal-rank-too-often = Die Karte { $card } gibt es im Spiel nur viermal, nicht { $count }-mal.
refusal-small-deck = Ein Spiel braucht acht Karten zum Austeilen und mindestens eine für den Stapel.
refusal-not-in-stack = Im Stapel ist keine Karte { $card } mehr.
refusal-wrong-reveal =
    { $wanted ->
        [one] Hier wird { $wanted } Karte vom Stapel aufgedeckt, nicht { $given }.
       *[other] Hier werden { $wanted } Karten vom Stapel aufgedeckt, nicht { $given }.
    }
refusal-no-capture = Diese drei Karten ergeben hier keinen Fang.
refusal-not-text = Das ist keine Textdatei, die ich lesen kann.
refusal-no-layouts = Eine Stellung braucht mine= und theirs=: mine=5,2,9,K theirs=10,3,3,7
refusal-no-field = Eine Stellung hat kein Feld { $field }: Nimm { $fields }.
refusal-field-twice = { $field }= kommt zweimal vor.
refusal-not-a-score = { $text } ist kein Spielstand: Schreib ihn wie 7-5.
refusal-two-drawn = Es kann nur eine Karte gezogen werden.
refusal-layout-size = Jede Seite hat vier Karten, aber { $field }= hat { $count }.
refusal-wrong-phase = Die Phase { $phase } passt nicht zu diesen Karten.
refusal-high-score =
    { $left ->
        [one] Der Spielstand { $score } ist zu hoch: Von den { $high } Sternkarten liegt noch { $left } auf dem Tisch oder im Stapel.
       *[other] Der Spielstand { $score } ist zu hoch: Von den { $high } Sternkarten liegen noch { $left } auf dem Tisch oder im Stapel.
    }
refusal-long-record = Ein Protokoll darf höchstens 1 MB groß sein.
refusal-no-header = Ein Protokoll beginnt mit der Zeile „shmath 1“.
refusal-newer-format = Dieses Shmath liest die Formate 1 und 2, nicht Format { $format }.
refusal-bad-line = Ich kann { $text } nicht lesen.
refusal-late-rules = Die Regeln müssen vor dem Austeilen genannt werden.
refusal-no-deal = Das Protokoll endet vor der Zeile „deal“.
refusal-bad-deal = Zu „deal“ gehören vier Karten, ein Schrägstrich und vier Karten.
refusal-dealt-twice = Die Karten wurden schon ausgeteilt.
refusal-mixed-suits = Gib die Farbe bei jeder Karte an oder bei keiner.
refusal-turn-before-deal = Die Zeile „deal“ muss vor dem ersten Zug stehen.
refusal-bad-turn = Ich kann { $text } nicht lesen: Probiere draw 8  { $example }  refill 4 Q
refusal-bad-resign = Schreib „resign first“ oder „resign second“.
refusal-unfinished-turn = Der Zug davor ist nicht zu Ende.
refusal-take-alone = Die Ablage darfst du nur für einen Fang nehmen.
refusal-wrong-discard = Oben auf der Ablage liegt { $top }, nicht { $card }.
refusal-wrong-refill =
    { $wanted ->
        [one] Dieser Fang braucht { $wanted } neue Karte, nicht { $given }.
       *[other] Dieser Fang braucht { $wanted } neue Karten, nicht { $given }.
    }
refusal-cut-short = Die Verbindung ist abgebrochen. Versuch es noch mal.
refusal-too-slow = Die Verbindung ist zu langsam. Versuch es noch mal.
refusal-no-route = Das hat das Spiel nicht verstanden. Lade die Seite neu und versuch es noch mal.
refusal-no-pupil = Dieses Kind gibt es in der Klasse nicht.
refusal-no-class-game = Dieses Spiel gibt es in der Klasse nicht.
refusal-no-turn = Diesen Zug gibt es in dem Spiel nicht.
refusal-pick-name = Diese Klasse hat eine Liste: Wähle dort deinen Namen.
refusal-no-round = Warte, bis deine Lehrkraft eine Runde startet.
refusal-class-full = Eine Klasse hat höchstens { $most } Kinder.
refusal-overfull = Mit den schon beigetretenen sind das mehr als { $most } Kinder.
refusal-class-over = Eine Stunde fasst höchstens { $most } Spiele. Beginnen Sie die nächste.
refusal-not-a-list = Das ist keine Namensliste. Speichern Sie sie als .xlsx oder .csv oder fügen Sie die Namen ein.
refusal-bad-workbook = Diese Arbeitsmappe ist nicht lesbar. Speichern Sie sie erneut als .xlsx oder .csv.
refusal-big-workbook = Eine Arbeitsmappe darf entpackt höchstens 20 MB groß sein.
refusal-empty-rows = Das enthält zu viele leere Zeilen. Kopieren Sie die Namen in eine neue Datei.
refusal-open-quote = In dieser Liste wird ein Anführungszeichen (") nicht geschlossen.
refusal-long-line = Eine Zeile dieser Liste ist viel zu lang für einen Namen.
refusal-long-roster = Eine Klassenliste darf höchstens { $most } Kinder haben.
refusal-no-names = In dieser Liste wurden keine Namen gefunden.
refusal-long-full-name = { $name } hat mehr als { $most } Zeichen.
refusal-not-a-name = { $name } ist kein Name.
refusal-two-sheets = Die Blätter { $one } und { $other } könnten beide die Klasse sein. Wählen Sie das richtige.
refusal-two-columns = Die Spalten { $one } und { $other } könnten beide die Namen sein. Wählen Sie die richtige.
refusal-no-headings = { $one } und { $other } könnten jeweils ein Name sein. Wählen Sie die Spalten, den Vornamen zuerst.
refusal-extra-cells = Es gibt mehr Zellen als Überschriften. Setzen Sie Namen mit Komma in Anführungszeichen.
refusal-empty-column = Die Spalte { $name } ist leer.
refusal-no-first-names = Keine Spalte ist als Vorname überschrieben. Wählen Sie die Spalten, den Vornamen zuerst.
refusal-one-or-two = { $name } könnte ein Kind sein oder zwei. Schreiben Sie es ohne Komma.
refusal-no-opponent = Ein Gegenüber namens { $name } gibt es nicht.
refusal-bad-request = Das ließ sich nicht senden. Lade die Seite neu und versuch es noch mal.
refusal-stale = Das Spiel ist schon weiter. Schau noch mal hin.
refusal-restless = Die Tipps wurden in diesem Spiel zu oft umgeschaltet.
refusal-no-rematch = Eine Revanche gibt es nur nach einem beendeten Spiel außerhalb einer Klasse.
refusal-not-over = Das geht erst, wenn das Spiel aus ist.
refusal-no-tutor = Die Lernhilfe gibt es nur in Spielen gegen den Computer.
refusal-needs-server = Zum Spielen mit jemandem an einem anderen Gerät oder mit einer Klasse braucht es einen Shmath-Server.
refusal-no-start = Das Spiel ist nicht gestartet. Prüfe die Verbindung und versuch es noch mal.
refusal-stopped = Das Spiel ist stehen geblieben. Nichts ist verloren: Versuch es noch mal.
refusal-old-browser = Dieser Browser ist zu alt für diese Seite. Sie braucht Safari 16.4, Chrome 112 oder Firefox 115. Aktualisiere ihn oder nimm ein anderes Gerät.
refusal-storage-full = Das wurde nicht gespeichert: Dieser Browser hat keinen Platz mehr für Shmath. Sichere alte Profile oder Abgaben in einer Datei, lösche sie hier und versuche es noch einmal.
refusal-storage-lost = Der Speicher dieses Browsers antwortet nicht. Schließ den Tab und öffne Shmath neu.
refusal-no-engine = Der Coach wurde nicht geladen. Prüfe die Verbindung und versuch es noch mal.
refusal-newer-game = Dieses Spiel braucht das neueste Shmath. Schließ alle Shmath-Tabs und öffne es neu.
refusal-offline = Der Server ist nicht erreichbar. Nichts ist verloren: Versuch es noch mal.
refusal-wrong-sum = Nicht ganz: { $asked } ist nicht { $result }. Versuch es noch mal!
refusal-truth = Nicht ganz: { $asked } ist nicht { $result }. Richtig ist { $truth }.
refusal-uneven = Nicht ganz: Bei { $asked } bleibt ein Rest.
refusal-not-now =
    { $phase ->
        [choose] Zieh erst eine Karte oder nimm die Ablage.
        [capture] Fang mit der gezogenen Karte oder tippe auf „Kein Fang“.
        [challenge] Zeig einen Fang oder lass es gut sein.
       *[over] Das Spiel ist aus.
    }
refusal-no-operator = In diesem Spiel gibt es kein „{ $sign }“.
refusal-wins-which = { $result } ist richtig! Sag jetzt, welche Karte du damit gewinnst.
refusal-wins-nothing = { $result } ist richtig, gewinnt aber keine Karte. Probiere eine andere.
refusal-wins-other = { $result } kann die { $card } nicht gewinnen, nur die gleiche Zahl oder eine Ziffer davon; 0 gewinnt eine 10.
refusal-withdrawn = Diese Einladung wurde zurückgezogen.
refusal-own-invitation = Das ist deine eigene Einladung. Schick den Link an dein Gegenüber.
refusal-large-profile = Diese Datei ist zu groß für ein Profil. Die Grenze ist { $most } MB.
refusal-large-backup = Diese Datei ist zu groß für eine Sicherung. Die Grenze ist { $most } MB.
refusal-not-a-profile = Diese Datei ist kein Shmath-Profil.
refusal-not-a-backup = Diese Datei ist keine Sicherung einer Klasse.
refusal-newer-profile = Dieses Profil stammt aus einem neueren Shmath. Aktualisiere erst dieses hier.
refusal-damaged-profile = Dieses Profil ist beschädigt oder unvollständig. Speichere es noch mal auf dem Gerät, von dem es stammt.
refusal-many-profiles = Auf ein Gerät passen höchstens { $most } Profile.
refusal-class-old = Eine Klasse fasst höchstens { $lessons } Stunden und { $results } Ergebnisse. Legen Sie eine neue an.
refusal-no-lesson = Diese Stunde gibt es in der Klasse nicht.
refusal-no-name = Es fehlt ein Name.
refusal-same-deal = Das würde Karten zeigen, die ein anderer Tisch noch ziehen muss.
refusal-same-id = Das hat dieselbe Kennung wie eine Abgabe von { $other }. Bitten Sie um eine neue.
refusal-damaged-link = Dieser Link ist unvollständig oder beschädigt.
refusal-damaged-backup = Diese Sicherung ist beschädigt oder unvollständig. Speichern Sie sie noch einmal auf dem Gerät, von dem sie stammt.
refusal-newer-link = Dieser Link stammt aus einem neueren Shmath.
refusal-newer-backup = Diese Sicherung stammt aus einem neueren Shmath. Aktualisieren Sie erst dieses hier.
refusal-no-hand-ins = Darin ist keine Abgabe.
refusal-no-ticket = In dieser Klasse gibt es keine Karte mit diesem Code. Prüfe ihn oder frag deine Lehrkraft.
refusal-many-hand-ins = Es werden höchstens { $most } Abgaben auf einmal gelesen.
refusal-many-rows = Eine Liste darf höchstens { $most } Zeilen haben. Kopieren Sie eine Klasse in eine neue Datei.
refusal-many-columns = Eine Liste darf höchstens { $most } Spalten haben. Kopieren Sie die Namen in eine neue Datei.
refusal-many-warm-ups = Eine Stunde fasst pro Kind höchstens { $most } Aufwärmrunden.
refusal-not-the-task = Das ist nicht der ganze gestellte Auftrag.
refusal-not-legal = Das ist kein gültiges, beendetes Spiel.
refusal-other-names = Die Spalte { $name } sieht auch nach Namen aus, wird aber nicht verwendet.
refusal-name-order = Bei Namen wie { $name } steht vielleicht der Nachname zuerst.
refusal-maybe-no-pupil = Prüfen Sie, ob { $name } ein Kind der Klasse ist.
refusal-maybe-whole = Namen wie { $name } haben vielleicht einen Nachnamen zu viel. Tippen Sie dann auf die markierte Überschrift.
refusal-repeated-name = { $name } ist vielleicht dasselbe Kind wie in Zeile { $first }.
refusal-hidden-rows = Im Blatt ausgeblendete Zeilen wurden ausgelassen: { $count }.
refusal-odd-symbol = { $name } enthält ein Zeichen, das in Namen nicht vorkommt. Korrigieren Sie es oder speichern Sie die Liste als CSV UTF-8.
refusal-others-turn = { $name } ist nicht dran. Fehlt ein Zug?
refusal-moved-on = Die Stunde ist schon weiter. Schauen Sie noch einmal.
refusal-side-by-side = Das wurde als { $lists } Listen nebeneinander gelesen. Prüfen Sie, ob alle zur Klasse gehören.
refusal-device-elsewhere = Dein Name ist auf ein anderes Gerät umgezogen. Dieses ist deshalb abgemeldet.
refusal-device-card-replaced = Deine Karte wurde ersetzt. Frag deine Lehrkraft nach der neuen.
refusal-device-removed = Deine Lehrkraft hat deinen Namen aus dieser Klasse entfernt.
refusal-namesake = { $name } ist schon in der Klasse.
refusal-camera-insecure = Ein Browser erlaubt die Kamera nur unter einer https-Adresse. Fügen Sie die Abgaben stattdessen unten ein.
refusal-camera-denied = Diese Seite darf die Kamera nicht nutzen. Erlauben Sie es in den Browser-Einstellungen oder fügen Sie die Abgaben unten ein.
refusal-camera-missing = Es gibt keine Kamera, oder ein anderes Programm nutzt sie. Fügen Sie die Abgaben stattdessen unten ein.
refusal-damaged-child = Das Profil von { $name } in dieser Datei ist bei „{ $field }“ beschädigt. Nichts wurde geöffnet. Speichere es noch mal auf dem Gerät, von dem es stammt.
refusal-damaged-row = Zeile { $row } im Tagebuch von { $name } ist beschädigt: „{ $field }“ fehlt oder ist falsch. Nichts wurde geöffnet. Speichere die Datei noch mal auf dem Gerät, von dem sie stammt.
refusal-no-link = Das ist kein Link zu Shmath. Er wurde nicht geöffnet.
refusal-other-site = Dieser Link gehört zu einem anderen Shmath, auf { $site }. Hier geht er nicht: Öffne ihn im Browser.
refusal-child-deleted = Dieses Profil wurde vom Server gelöscht.
refusal-child-replaced = Dieser Link gilt nicht mehr. Öffne den neuen.
refusal-diary-full = Auf dem Server ist kein Platz mehr für dieses Profil. Nichts ist verloren: Es bleibt auf diesem Gerät.
refusal-server-full = Der Server ist voll. Nichts ist verloren: Alles bleibt auf diesem Gerät.
refusal-unsent-work = Manches von diesem Gerät ist noch nicht auf dem Server angekommen.
refusal-no-copy = Von diesem Profil ist noch nichts auf dem Server. Gib ihm zuerst einen Namen.
refusal-set-aside =
    { $n ->
        [one] Der Server konnte eine Antwort oder Einstellung nicht lesen. Sie bleibt auf diesem Gerät, und alles andere wird wie immer gesendet.
       *[other] Der Server konnte { $n } Antworten oder Einstellungen nicht lesen. Sie bleiben auf diesem Gerät, und alles andere wird wie immer gesendet.
    }
refusal-newer-class = Diese Klasse braucht das neueste Shmath. Schließen Sie alle Shmath-Tabs und öffnen Sie es neu.
refusal-which-book = Diese Sicherung enthält mehrere Klassen. Wählen Sie eine.
refusal-in-lesson = Beenden Sie zuerst die Stunde.
refusal-doubled-link = Ein Teil dieses Links ist doppelt. Kopieren Sie ihn noch einmal.
refusal-no-sender = In dieser Klasse gibt es diese Abgaben nicht.
refusal-many-senders = Eine Klasse speichert Abgaben von höchstens { $most } Absendern. Entfernen Sie einige.
refusal-lesson-over = Die Stunde ist vorbei. Gut gemacht!
refusal-class-deleted = Deine Lehrkraft hat diese Klasse gelöscht.
refusal-no-task = Diesen Auftrag gibt es in der Klasse nicht.
refusal-many-tasks = Eine Klasse hat höchstens { $most } Aufträge. Entfernen Sie einen alten.
refusal-early-due = Ein Auftrag kann nicht vor seinem ersten Tag fällig sein.
refusal-bad-head-start = Ein Vorsprung beträgt höchstens { $most } Sterne und gilt nur für eine Seite.
refusal-two-rule-sets = Die Chancen sind nur bekannt, wenn beide dieselben Rechenarten haben.
refusal-late-head-start = Der Vorsprung muss vor dem Austeilen genannt werden.
refusal-no-practice = Ein Übungsspiel gibt es nur gegen den Computer.

way-knows = Du kannst { $sum }.
way-knows-one = Du kennst die Umkehraufgabe.
way-begin = Beginne mit { $sum }.
way-what-is = Was ist { $sum }?
way-picture-array = Reihen aus Plättchen
way-picture-frames = Plättchen im Zehnerfeld
way-picture-pairs = Plättchen in Paaren
way-picture-line = Sprünge am Zahlenstrahl
way-count-on = Beginne bei { $start }. Zähle { $n } weiter!
way-count-back = Beginne bei { $start }. Zähle { $n } zurück!
way-count-up = Hüpfe von { $start } bis { $whole }. Wie viele Sprünge?
way-count-groups = Wie oft passt { $each } in { $whole }?
way-doubles = { $start } und noch mal { $start }: das Doppelte!
way-ten-and-more = Ein voller Zehner und noch { $n }!
way-ten-less-two = Nimm { $extra } weg!
way-ten-less-one = Nimm eine { $each } weg!
way-fill-the-frame = { $start } und { $n } füllen das Feld. Wie viele sind das?
way-make-ten = Das macht zehn. Dann noch { $last }!
way-take-away = Nimm { $n } von { $start } weg. Wie viele bleiben?
way-take-to-ten = Es bleiben zehn. Nimm noch { $last } weg!
way-think-addition = Wie viel fehlt von { $start } bis { $whole }?
way-think-times = Wie viele Reihen mit { $each } ergeben { $whole }?
way-one-group = Nur eine Reihe mit { $each }!
way-one-more-group = Noch eine { $each } dazu!
way-one-fewer-group = Nimm eine { $each } weg!
way-tens = Jede Reihe ist ein Zehner. Zähle in Zehnern!
way-tens-and-ones = Dann { $extra } dazu!
way-twice = Zwei Reihen mit { $start }: das Doppelte!
way-half-of-ten = Jetzt die Hälfte!
way-double-it = Jetzt verdopple!
way-double-twice = Verdopple, und dann noch mal!
way-groups-up = Weiter bis { $whole }. Wie viele Reihen?
way-groups-down = Zurück bis { $whole }. Wie viele Reihen?
way-near-double =
    { $move ->
        [less] Jetzt eins weniger!
       *[more] Jetzt eins mehr!
    }
way-next-door =
    { $move ->
        [less] Jetzt eins weniger!
       *[more] Jetzt eins mehr!
    }
way-five-and-more = Dann { $extra } dazu!
way-count-rows = In jeder Reihe sind { $each }. Zähle alle!

things-title = Meine Sachen
things-about = Deine Punkte öffnen neue Sachen. Tippe auf eine, um sie zu benutzen. Du behältst alle Punkte.
things-kind-wears = Mein Bild
things-kind-back = Meine Karten
things-kind-cloth = Mein Tisch
things-next = Als Nächstes: { $thing }
things-to-go = Noch { $n }
things-opened = Neu für dich: { $thing }!
things-all = Alles gehört dir!

thing-plain = Schlicht
thing-party = Partyhut
thing-glasses = Sonnenbrille
thing-bow = Schleife
thing-ears = Hasenohren
thing-wings = Flügel
thing-crown = Krone
thing-ladybird = Marienkäfer
thing-melon = Wassermelone
thing-tiger = Tiger
thing-rainbow = Regenbogen
thing-space = Weltraum
thing-dragon = Drache
thing-sea = Unter Wasser
thing-sweets = Süßigkeiten
thing-jungle = Dschungel
thing-snow = Schnee
thing-night = Nachthimmel
thing-palace = Schloss

sitting-new = Eine neue!
sitting-over = Deine Aufgaben sind geschafft!
sitting-focus = Achte im Spiel darauf

certificate-title = Urkunde
certificate-list = Urkunden zum Drucken
certificate-cheer = Geschafft!
certificate-quick = Schnell bei jeder Aufgabe:
certificate-known = Jede Aufgabe gewusst:
certificate-to-13 = im Zahlenraum bis 13
finished-tables =
    { $n ->
        [one] Die { $tables }er-Reihe
       *[other] Die Reihen { $tables }
    }
finished-ready = Diese Aufgaben sind geschafft. Es ist Zeit für etwas Neues.
finished-next = Bereit für mehr?
finished-divide = Probier das Teilen
finished-divide-about = Dieselben Reihen, rückwärts
finished-keeps = Die alten Aufgaben kommen ab und zu wieder, damit du sie nicht vergisst.
finished-take = Weitergehen
finished-later = Jetzt nicht
finished-task = Der Auftrag deiner Lehrkraft legt deine Aufgaben fest. Sie wählt auch den nächsten Schritt.

focus-title = Gelegte Karten
focus-label = Die Karten sind so gelegt, dass die Aufgaben von heute vorkommen
focus-shines = Auf dem Tisch:
focus-earned = Bonus verdient

markbook-title = Notenbuch
markbook-no-group = Ohne Gruppe
markbook-first = Meine Klasse
markbook-pupils =
    { $n ->
        [one] { $n } Kind
       *[other] { $n } Kinder
    }
markbook-elsewhere = Diese Klasse ist nicht in diesem Browser. Öffnen Sie ihre Sicherung auf der Seite für Lehrkräfte.
markbook-marks = Noten
markbook-tasks = Aufträge
markbook-all-tasks = Alle Aufträge
markbook-weeks = Nach Wochen
markbook-detail = Stunden im Detail
markbook-about = Schnelle Aufgaben weiß ein Kind sofort; gezählt wird von allen, die es üben soll, mit dem Zuwachs der letzten Wochen. Jede Woche heißt nach ihrem ersten Tag; darunter steht, von wie vielen Kindern Arbeit da ist. Prozente sind der richtige Anteil fester Fragen.
markbook-group = Gruppe
markbook-days = { $n }/{ $of } Tage
markbook-days-a-week = Tage pro Woche
markbook-missing = Fehlt
markbook-awaited = Steht aus
markbook-late = Verspätet
markbook-wanting = Nicht fertig in der Woche vom { $week }: { $names }.
markbook-hardest = Die schwersten Aufgaben, jede mit einem Rechenweg
markbook-hard = Nicht gewusst: { $missed }, ausgerechnet: { $slow }, von { $met }.
markbook-by-group = Für jede Gruppe anders
markbook-topic = Reihe
markbook-table = { $n }er
markbook-slow = Errechnet
markbook-last-day = Letzter Tag, falls bekannt
markbook-whose = Von wem sind diese?
markbook-whose-about = Ordnen Sie jeden Namen einmal zu. Spätere Abgaben dieses Kindes finden ihre Zeile selbst. Prüfen Sie die farbig hinterlegten.
markbook-who-is = Wer ist { $name }?
markbook-choose = Kind wählen
markbook-matched = schon zugeordnet
markbook-match = Zuordnen
markbook-match-all = Die { $n } eindeutigen zuordnen
markbook-unmatch = Zuordnung lösen
markbook-sent = Abgaben: { $n }, zuletzt am { $date }
markbook-wrong-clock = Ein Teil dieser Arbeit kam von einem Gerät, dessen Uhr falsch geht. Er steht in keiner Woche.
markbook-list-about = Beginnen Sie mit Ihrer Klassenliste. Hat sie eine Spalte für Gruppen, kann jede Gruppe ihren eigenen Auftrag bekommen.
markbook-backup = Sicherung speichern
markbook-restore = Sicherung öffnen
markbook-restored = Die Sicherung ist eingelesen.
markbook-today-about = Einmal erteilen, für das ganze Halbjahr. Jedes Kind übt seine eigenen Aufgaben und spielt ein Spiel.
markbook-due = Fällig am
markbook-due-on = Fällig am { $date }
markbook-until = Bis { $date }
markbook-set-on = Gestellt am { $date }
markbook-links = Links
markbook-again = Nächste Woche noch mal
markbook-end = Heute beenden
markbook-task-sure = Diesen Auftrag entfernen? Vergangene Wochen bleiben, wie sie sind.
markbook-quick = Schnelle Aufgaben
markbook-days-unasked =
    { $n ->
        [one] { $n } Tag
       *[other] { $n } Tage
    }
markbook-spotted = { $n }/{ $of } Fänge
markbook-short = Nicht fertig
markbook-holiday = Ferien
markbook-holiday-ask = Ferien?
markbook-holiday-in = Ferien in der Woche vom { $week }
markbook-quiet = In der Woche vom { $week } haben nur wenige geübt. Waren Ferien?
markbook-was-holiday = Ja, Ferien
markbook-evening = Für jedes Kind eine Seite drucken
markbook-back = Zurück zu den Ergebnissen
markbook-line = Zeile { $n }
markbook-new-pupil = Ein neues Kind

term-week = Tage in dieser Woche: { $n } von { $of }
term-week-done = Tage in dieser Woche: { $n } von { $of }. Gut gemacht!
term-about = Ein Tag zählt, wenn du deine Aufgaben und dein Spiel geschafft hast.
term-work = Du übst: { $what }.
term-changed = Deine Lehrkraft hat geändert, was du übst. Jetzt ist es: { $what }.
term-strayed = Öffne ihn, um zu den Aufgaben deiner Lehrkraft zurückzukehren
term-go = Weiter zu „Heute“
term-hand-in = Abgeben
term-somebody-else = Jemand anderes? Eigenes Profil anlegen
term-leave = Diesen Auftrag aus „Heute“ entfernen
term-leave-sure = Entfernen? Deine Arbeit bleibt, und der Link deiner Lehrkraft holt den Auftrag zurück.
term-set = Deine Lehrkraft hat dir das aufgegeben: { $what }.

scan-start = Mit der Kamera scannen
scan-stop = Kamera schließen
scan-how = Jedes Kind hält seinen Code vor die Kamera, bis sein Name erscheint.
scan-pieces = Still halten: { $n } von { $of }
scan-other = Dieser Code ist keine Abgabe.
scan-taken = { $name }: angenommen
scan-had = { $name }: schon da

door-progress = Fortschritt
door-progress-about = Was schon sitzt und was gerade geübt wird
door-profile = Profil
door-profile-about = Reihen wählen, ein Kind hinzufügen, eine Kopie sichern
door-teach-about = Aufgaben und ein Notenbuch
door-print = Zum Drucken
door-games = Beendete Spiele

keen-title = Für Tüftler
keen-daily = Jeden Tag ein Endspiel mit einem besten Fang
keen-study = Was jeder Zug wert ist, in jeder Stellung
keen-record = Ein gespeichertes Spiel mit dem Coach durchgehen
install-title = Zuerst der Home-Bildschirm
install-why = Safari löscht den Fortschritt eines Kindes nach sieben Tagen ohne Besuch. Auf dem Home-Bildschirm bleibt er.
install-share = Tippe auf Teilen, vielleicht im Menü •••.
install-add = Tippe auf Zum Home-Bildschirm.
install-open = Öffne Shmath dort und leg dein Profil an.
install-mac = Auf einem Mac: Ablage, dann Zum Dock hinzufügen.
install-skip = In Safari weitermachen
install-first = Leg Shmath zuerst auf den Home-Bildschirm
install-task = Öffnest du Shmath sonst vom Home-Bildschirm?
install-task-why = Dann mach diesen Auftrag dort. Was du geübt hast, ist dort und nicht in Safari.
install-task-copy = Kopiere diesen Link.
install-task-open = Öffne Shmath auf dem Home-Bildschirm.
install-task-paste = Tippe auf „Link scannen oder einfügen“.
install-task-skip = Nein, hier machen
pasted-title = Link scannen oder einfügen
pasted-how = Halte den Code vor die Kamera.
pasted-paste = Kopierten Link einfügen
pasted-field = Oder gib den Link hier ein
pasted-open = Öffnen
pasted-denied = Shmath darf die Kamera nicht nutzen. Erlaube es in den Einstellungen oder füge den Link ein.
pasted-no-camera = Die Kamera geht gerade nicht. Füge den Link stattdessen ein.
pasted-nothing = Nichts wurde eingefügt. Kopiere zuerst den Link oder gib ihn in das Feld ein.
family-title = Auf einem anderen Gerät nutzen
family-about = Ein Code für alle Kinder
family-kept = Name und Fortschritt liegen auch auf diesem Server ({ $server }). So sind sie sicher und auf anderen Geräten nutzbar.
family-only-here = Nur auf diesem Gerät
family-only-sure = Die Kopie von { $name } auf dem Server wird gelöscht, und andere Geräte bekommen nichts Neues mehr. Auf diesem Gerät bleibt alles.
family-only-do = Kopie auf dem Server löschen
family-ask = Für Erwachsene: Sollen Name und Fortschritt von { $name } auch auf diesem Server liegen ({ $server })? Dann sind sie sicher, wenn der Browser geleert wird, und auf anderen Geräten nutzbar.
family-keep = Auf dem Server sichern
family-state-device = Der Fortschritt bleibt nur auf diesem Gerät.
family-state-empty = Noch nichts zu sichern.
family-state-saving = Wird auf dem Server gesichert…
family-state-saved = Zuletzt auf dem Server gesichert: { $when }
family-state-waiting = Keine Verbindung. Neue Übungen sind auf diesem Gerät sicher und werden gesendet, sobald der Server erreichbar ist.
family-state-trouble = Nicht alles ist auf dem Server gesichert.
family-state-deleted = Dieses Profil wurde auf einem anderen Gerät vom Server gelöscht. Hier geht es weiter, aber es wird nichts mehr gesendet.
family-state-replaced = Der Familienlink wurde ersetzt, darum bleiben neue Übungen auf diesem Gerät. Sobald der neue Link hier geöffnet wird, wird alles gesendet.
family-how = Die Kamera des anderen Geräts auf diesen Code richten oder den Link dorthin schicken.
family-brings = Er bringt mit: { $names }.
family-private = Nur für die Familie: Wer ihn hat, kann den Fortschritt sehen, ändern und löschen.
family-left-out = Nicht im Link
family-nobody = Es gibt noch keinen Link, weil niemand auf dem Server gesichert ist.
family-cards = Eine Karte für jedes Kind
family-card-how = Scanne das, um Shmath auf jedem Gerät zu spielen. Pass darauf auf wie auf einen Schlüssel.
family-back = Zurück
family-replace = Diesen Link sperren
family-replace-sure = Der Link und die gedruckten Karten gelten nicht mehr, und es gibt neue. Andere Geräte behalten, was sie haben, empfangen und senden aber erst wieder mit dem neuen Link.
family-replace-do = Neuen Link erstellen
family-replaced = Das ist der neue Link. Bitte auf den anderen Geräten öffnen und neue Karten drucken.
family-open-title = Der Familienlink
family-opening = Fortschritt wird geholt…
family-arrived = Ist jetzt auf diesem Gerät.
family-skipped = Wurde nicht hinzugefügt.
family-cut = Dieser Link ist unvollständig oder beschädigt. Bitte den ganzen Link noch einmal kopieren oder seinen Code scannen.
family-again = Bitte den Link noch einmal öffnen oder seinen Code scannen.
family-link-replaced = Dieser Link wurde gesperrt. Der neue steht auf dem Gerät, das ihn gesperrt hat, unter „Auf einem anderen Gerät nutzen“.
family-link-deleted = Ein Profil aus diesem Link wurde vom Server gelöscht.
family-link-unknown = Ein Profil aus diesem Link fehlt auf diesem Server. Bitte Shmath auf einem Gerät öffnen, das es hat, und es dann noch einmal versuchen.
family-link-full = Dieses Gerät ist voll: Es fasst { $most } Profile. Bitte eines von diesem Gerät löschen und den Link noch einmal öffnen.
family-no-server = Diese Seite hat keinen Server. Für ein anderes Gerät bitte eine Datei speichern und dort öffnen.
family-same = Ist das dasselbe Kind?
family-same-here = Auf diesem Gerät
family-same-there = Im Link
family-same-about = Beim Zusammenführen wird der Fortschritt beider vereint, hier und auf dem Server. Das lässt sich nicht rückgängig machen.
family-same-yes = Ja, zusammenführen
family-same-no = Nein, beide behalten
family-delete = { $name } löschen?
family-delete-here = Von diesem Gerät
family-delete-here-about = Server und andere Geräte behalten alles. Für den Weg zurück braucht es den Link, eine Karte oder ein anderes Gerät.
family-delete-all = Überall
family-delete-all-about = Wird hier und auf dem Server endgültig gelöscht. Andere Geräte erfahren es und senden nichts mehr.
family-delete-anyway = Hier löschen und diese Übungen verlieren
family-where = Wo der Fortschritt liegt
backup-title = Sicherungen
backup-only-here = Diese Klasse liegt nur in diesem Browser.
backup-about = Eine Sicherung enthält die Kinder, ihre Arbeiten und den Schlüssel der Klasse. Bewahren Sie sie so sicher auf wie den Schlüssel.
backup-join-file = Kopie zusammenführen
backup-which = Klasse in der Sicherung
backup-loose = Arbeiten ohne Klasse
backup-into = Zusammenführen mit
backup-own = Keiner anderen Klasse
backup-new = Daraus wird eine Ihrer Klassen. Kinder: { $n }.
backup-new-server = Die Namen und Arbeiten der Kinder werden auf diesem Server gespeichert.
backup-new-cards = Eine andere Klasse hat hier denselben Code. Drucken Sie neue Karten.
backup-work = Neue Arbeiten: { $n }
backup-unread = Beschädigte Abgaben, die fehlen: { $n }
backup-same = Nichts würde sich ändern.
backup-make = Klasse hinzufügen
backup-join = Zusammenführen
backup-change =
    { $kind ->
        [added] Neues Kind: { $name }
        [both] Dasselbe Kind in beiden: { $name } und { $to }
        [removed] In der Kopie entfernt, wird hier mit allen Arbeiten gelöscht: { $name }
        [stays-removed] Bleibt entfernt: { $name }
        [renamed] Aus { $name } wird { $to }
        [moved] { $name } wechselt in die Gruppe { $to }
        [card] Karte in der Kopie gesperrt: { $name }
        [task] Neuer Auftrag: { $name } ({ $to })
        [task-removed] Auftrag entfernt: { $name }
        [due] Neuer Termin für { $name }: { $to }
        [holiday] Ferien: die Woche ab { $to }
        [matched] Abgaben von { $name } zählen für { $to }
        [unmatched] Abgaben von { $name } zählen wieder für niemanden
       *[differs] { $name } bleibt wie hier. In der Kopie steht: { $to }
    }
backup-earlier = Dieses Notenbuch aus einem früheren Shmath liegt nur in diesem Browser.
backup-adopting = Aus Ihren früheren Notenbüchern werden Klassen …
backup-move = Übernehmen …
backup-give-up = Löschen
backup-give-up-sure = { $title } mit allen Kindern, Aufträgen und Abgaben löschen? Das lässt sich nicht rückgängig machen.
backup-close = Schuljahr abschließen
backup-close-about = Die Kinder behalten ihre Gruppen und Karten. Aufträge, Stunden und alle Arbeiten werden gelöscht. Speichern Sie zuerst die Sicherung: Sie bringt alles zurück.
backup-erase = Arbeiten des Jahres löschen
backup-closed = Das Schuljahr ist abgeschlossen.
mycard-whose = Wem gehört dieses Gerät?
mycard-shared = Der Schule, oder geliehen
mycard-shared-sent = Deine Arbeit geht an deine Lehrkraft. Tippe am Ende auf Fertig.
mycard-shared-kept = Deine Arbeit wartet hier auf deine Karte. Tippe am Ende auf Fertig.
mycard-own = Mir, oder meiner Familie
mycard-own-about = Du brauchst deine Karte auf jedem Gerät nur einmal.
mycard-sees-sent = Für Erwachsene: Die Lehrkraft sieht die Antworten und Ergebnisse dieses Kindes mit ihren Tagen, frühere wie künftige. Die Klasse behält eine eigene Kopie. Über andere auf diesem Gerät erfährt sie nichts.
mycard-sees-kept = Für Erwachsene: Die Lehrkraft sieht nur, was dieses Kind abgibt. Die Karte sagt, von wem die Abgabe ist.
mycard-programme = Das tägliche Üben der Lehrkraft bestimmt, welche Rechnungen unter Heute drankommen.
mycard-agree = Die Karte hier benutzen
mycard-which = Welches Profil ist { $name }?
mycard-have = Ich habe eine Karte
mycard-scan = Deine Karte scannen
mycard-type = Gib den Code von deiner Karte ein.
mycard-sent = Deine Lehrkraft hat deine ganze Arbeit.
mycard-sending = Deine Arbeit wird an deine Lehrkraft geschickt…
mycard-waiting = Deine Arbeit ist hier sicher und wird später geschickt.
mycard-stopped = Deine Karte für { $title } gilt nicht mehr. Frag deine Lehrkraft.
mycard-stays = Dein eigener Fortschritt bleibt.
mycard-also = Eine Schulkarte schickt die Arbeit dieses Kindes auch an { $title }.
mycard-missing = Benutze deine Schulkarte auch auf diesem Gerät, damit deine Lehrkraft deine Arbeit bekommt.
