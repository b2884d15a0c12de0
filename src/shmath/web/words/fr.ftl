### French. Model-made, and not yet checked by native speakers.
### Children are "tu" and teachers "vous". A no-break space comes before : ! ? ; and inside « ».
### $who and its kin are a name, or "you" for the reader. WHO($who) is the name, or the message `you`.
### No name follows "de" or "que", which would have to elide. Some animals differ from the English, to avoid insults.
###
### Glossary
### capture = capture, capturer; catch = repérer; point out = montrer; miss = rater; pass = passer
### draw = piocher; stack = pioche; discard = défausse, défausser; deal = donne; star card = carte étoile
### game = partie; turn = tour; go, move = coup; try = essai; hint = indice; unaided = sans aide
### sum, fact = calcul; operation = opération; mastered = maîtrisé; puzzle = énigme
### table = table (for cards and for multiplying); check = test; practice = entraînement
### lesson = séance; round = manche; task = activité; hand-in = rendu; report = bilan
### pupil = élève; teacher = ton ou ta prof (to a child), enseignant; opponent = adversaire
### profile = profil; map = parcours; review = analyse; record = relevé; position = position
### coach = coach; tutor = tuteur; tap = toucher; type = taper

## Everywhere

title = Shmath
tagline = Additionne, soustrais, multiplie ou divise pour capturer les étoiles.
home = Accueil
close = Fermer
print = Imprimer
loading = On mélange…
reconnecting = Reconnexion…
not-found = Cette page n’existe pas.
not-loaded = Cette page n’est pas arrivée. Vérifie la connexion, puis recharge la page.
try-again = Réessayer
oops = Ça n’a pas marché
you = Toi
friend = Camarade
versus = { $a } contre { $b }
on-line = Ligne { $line } : { $words }
seat-first = Joueur 1
seat-second = Joueur 2
nickname = { $animal } { $mood }

## Bots

bots-beginner-name = Débutant
bots-random-name = Hasard
bots-casual-name = Tranquille
bots-greedy-name = Gourmand
bots-master-name = Expert
bots-guide-name = Guide
bots-pip-name = Pip
bots-pip-about = Sort de l’œuf, et rate beaucoup
bots-pip-hello =
    Piou ! Tu joues avec moi ?
    Oh, des cartes ! J’adore ça !
    Coucou ! Je sors de l’œuf !
bots-pip-won =
    Piou ! Les cartes m’aiment bien. On rejoue ?
    C’était drôle ! On continue ?
bots-pip-lost =
    Tu as réussi ! Piou piou, hourra !
    Je t’applaudis des deux ailes !
bots-pip-praise =
    Oh ! Comment tu as fait ?
    Piou ! Ça brille !
    Je veux compter comme toi !
bots-pip-slip =
    Piou ! Tu m’as eu !
    Oups ! J’apprends encore.
    Oh ! Merci de me montrer !
bots-pip-stars =
    J’ai réussi ! J’ai réussi !
    Piou ! Ça scintille !
    Regarde ce que j’ai trouvé !
bots-pip-close =
    J’en ai les plumes qui tremblent !
    C’est serré ! Je n’ose pas voir !
bots-pip-tie =
    Pareil ! Comme deux œufs !
    Piou ! Bravo à nous deux !
bots-momo-name = Momo
bots-momo-about = Saute partout, la tête en l’air
bots-momo-hello =
    Hop, hop, c’est parti !
    Oreilles dressées, on y va !
    Une partie ? Boing ! Oh oui !
bots-momo-won =
    Que de rebonds ! Encore une partie ?
    Tu m’as fait courir ! On rejoue ?
bots-momo-lost =
    Tu avais un bond d’avance sur moi !
    Hourra ! Voilà ma plus belle carotte !
bots-momo-praise =
    J’en ai les oreilles dressées !
    Quel bond !
    Mieux qu’une carotte !
bots-momo-slip =
    Oups ! J’ai sauté par-dessus.
    Je rêvais de carottes !
    J’avais une oreille sur l’œil !
bots-momo-stars =
    Boing ! Je l’ai !
    Celle-là va dans mon terrier !
    Un bond, une étoile !
bots-momo-close =
    Mes moustaches frétillent !
    C’est serré ! Je sautille partout !
bots-momo-tie =
    On a atterri ensemble !
    Bond pour bond ! Encore une ?
bots-ziggy-name = Ziggy
bots-ziggy-about = Gobe les étoiles comme des mouches
bots-ziggy-hello =
    Coâ. J’ai faim d’étoiles.
    Bienvenue à ma mare !
    Prends un nénuphar !
bots-ziggy-won =
    Miam, des étoiles. Reviens vite à ma mare !
    Tu m’as fait nager ! On rejoue ?
bots-ziggy-lost =
    Plouf ! Tu as sauté plus loin que moi.
    Toute la mare coasse pour toi !
bots-ziggy-praise =
    Coâ ! Plus vite que ma langue !
    Quel plongeon !
    Elle avait l’air délicieuse !
bots-ziggy-slip =
    Coâ ! Tu as l’œil !
    Oups ! Je suivais une mouche.
    Plouf ! Tombé du nénuphar !
bots-ziggy-stars =
    Slurp ! Délicieux.
    Gloup ! Un petit goûter.
    Mmm, ça croque !
bots-ziggy-close =
    Toute la mare nous regarde !
    Gloups ! C’est serré !
bots-ziggy-tie =
    Il y a deux places sur ce nénuphar !
    Moitié-moitié. Joli pique-nique !
bots-finn-name = Finn
bots-finn-about = Rusé, il guette la défausse
bots-finn-hello =
    Une petite poursuite ?
    J’ai brossé ma queue exprès.
    Ah, voilà un esprit malin !
bots-finn-won =
    Belle poursuite. On recommence ?
    Il m’a fallu toutes mes ruses !
bots-finn-lost =
    Tu as plus de ruses qu’un renard !
    Je m’incline, du museau à la queue.
bots-finn-praise =
    Quelle ruse ! J’aime ça.
    Tu as du sang de renard ?
    Joliment joué.
bots-finn-stars =
    Pattes douces, calcul rapide.
    Celle-là, je l’ai flairée.
    Hop, dans ma tanière.
bots-finn-close =
    Museau contre museau !
    J’en ai le poil qui frémit !
bots-finn-tie =
    Deux renards, une tanière.
    Ruse pour ruse. Encore une ?
bots-luna-name = Luna
bots-luna-about = Sage, elle voit loin
bots-luna-hello =
    Prends ton temps, comme moi.
    Hou ! Belle nuit pour compter.
    Quel plaisir de te voir.
bots-luna-won =
    Merci pour cette partie. Reviens quand tu veux.
    Chaque partie nous rend plus sages.
bots-luna-lost =
    Hou hou ! C’est rare de battre une chouette.
    Je vais raconter ça à la lune.
bots-luna-praise =
    Hou hou ! Joliment calculé.
    Tu as des yeux de chouette.
    C’était bien réfléchi.
bots-luna-stars =
    Une de plus pour mon ciel.
    La patience est récompensée.
    Comme elle brille doucement.
bots-luna-close =
    Même moi, j’ignore la fin.
    La forêt retient son souffle.
bots-luna-tie =
    À égalité, comme mes deux ailes.
    Deux têtes bien faites. On continue ?

## Start

start-learn = Apprendre
start-learn-about = En une petite partie
start-computer = Contre l’ordi
start-local = À deux
start-friend = À distance
start-rules = Les règles
start-record = Ouvrir un relevé
start-practice = S’entraîner
start-join = Ma classe
start-teach = Enseignants
start-games = Tes parties
start-rivals = Avec qui tu joues
start-resume = Reprendre
start-your-turn = À toi
start-their-turn = En attente
start-finished = Terminée
start-credit = Shmath est un jeu d’Abbi Pittman, tiré de pagat.com.
start-play = Jouer
start-more-games = Autres parties : { $n }

## Setup

setup-go = Distribuer les cartes
setup-invite = Créer le lien
setup-options = Indices et réglages
setup-name = Ton nom
setup-partner = Nom de ton adversaire
setup-hints = Indices pour toi
setup-partner-hints = Indices pour ton adversaire
setup-tutor = Tuteur : aide-moi à bien choisir
setup-rules = Règles
setup-pace = Vitesse de l’ordinateur
setup-paces-250 = Rapide
setup-paces-1300 = Normale
setup-paces-2200 = Lente
setup-practise = À quoi veux-tu t’entraîner ?
setup-either-way = Dans les deux sens avec − et ÷
setup-who = Contre qui joues-tu ?
setup-tries = Trois essais par coup
setup-dots = Nombres avec des points sur les cartes
setup-guest = Adulte
setup-original = Le jeu d’Abbi Pittman : les quatre opérations, cartes mélangées, sans avance
setup-once = Juste pour cette fois. Pour changer ton entraînement de tous les jours :

## Table

table-label = La table
table-stack = pioche
table-stack-label =
    { $n ->
        [one] { $n } carte dans la pioche
       *[other] { $n } cartes dans la pioche
    }
table-drawn = piochée
table-discard = défausse
table-discard-label = Défausse : { $card }.
table-drawn-label = Piochée : { $card }.
table-discarded = Aucune capture
table-away = ailleurs
table-here = ici
table-cards-of =
    { $who ->
        [you] Tes cartes
       *[other] { $who } : ses cartes
    }
table-stars =
    { $n ->
        [one] { $n } étoile
       *[other] { $n } étoiles
    }
table-points =
    { $n ->
        [one] { $n } point
       *[other] { $n } points
    }
table-tries =
    { $n ->
        [one] Encore { $n } essai
       *[other] Encore { $n } essais
    }
table-product = fait { $n }
table-took = Avec la défausse

## Controls

controls-draw = Piocher
controls-take = La défausse
controls-pass = Aucune capture
controls-allow = Rien trouvé
controls-clear = Effacer
controls-hint = Indice
controls-more-hint = Encore
controls-type = Tape le calcul
controls-type-example = ou tape 8+2=10
controls-keyboard = Clavier
controls-sum = Ton calcul
controls-take-this = La prendre
controls-next = Suivant
controls-keypad = Pavé numérique
controls-erase = Gommer
controls-check = Vérifier
controls-type-product = 2x5=10 wins A

## Prompt

prompt-draw = À toi. Pioche une carte.
prompt-draw-or-take = À toi. Pioche une carte, ou capture avec la défausse.
prompt-capture = Le { $n } peut-il capturer ? Touche une de tes cartes, ou « Aucune capture ».
prompt-challenge = { $who } ne voit pas de capture avec le { $n }. Et toi ? Commence par une de ses cartes.
prompt-own = Touche une de tes cartes.
prompt-their-own = Touche une de ses cartes.
prompt-operator = Maintenant, touche un signe.
prompt-target = Ça fait combien ? Touche cette carte de son côté.
prompt-your-target = Ça fait combien ? Touche cette carte de ton côté.
prompt-waiting-choose = C’est à { $who } de jouer.
prompt-waiting-capture = { $who } cherche une capture…
prompt-waiting-challenge = { $who } cherche une capture ratée…
prompt-waiting-over = La partie est finie.
prompt-watching = Tu regardes la partie.
prompt-to =
    { $who ->
        [you] { $what }
       *[other] { $who } : { $what }
    }
prompt-catch = { $who } ne voit pas de capture avec le { $n }. Toi, si ? Touche une de ses cartes. Sinon, joue ton tour.
prompt-product = Combien font { $sum } ? Tape le résultat.
prompt-wins = Oui, { $n } ! Touche une carte que ce nombre gagne, ou essaie un autre calcul.
prompt-pointed =
    { $keeper ->
        [you] { $finder } a repéré { $sum }. Tu gardes ces cartes.
       *[other]
            { $finder ->
                [you] Tu as repéré { $sum }, alors { $keeper } a dû faire cette capture.
               *[other] { $finder } a repéré { $sum }, alors { $keeper } a dû faire cette capture.
            }
    }
prompt-missed = Une capture se cachait : { $sum }. Tu auras la prochaine !
prompt-missed-product = Une capture se cachait : { $sum } gagne le { $n }.
prompt-out-of-tries = Tu n’as plus d’essais, mais ce n’est pas grave.
prompt-their-sums = Utilise les calculs de { $who }.
prompt-ending-near = Derniers tours !
prompt-ending-last = Tout dernier tour !

## Hint

hint-none = Il n’y a pas de capture avec cette carte.
hint-exists = Oui, il y a une capture !
hint-own = Utilise le { $n }.
hint-operator = Utilise le { $n } et le signe { $sign }.
hint-answer = Essaie { $sum }.
hint-discard = La défausse peut capturer !
hint-target = Utilise le { $own } pour gagner le { $n }.
hint-catch = Oui, il y a une capture avec ses cartes !

## Said

said-turn-captured =
    { $who ->
        [you] Tu as capturé : { $sum }.
       *[other] { $who } a capturé : { $sum }.
    }
said-turn-took =
    { $who ->
        [you] Tu as pris la défausse : { $sum }.
       *[other] { $who } a pris la défausse : { $sum }.
    }
said-turn-pointed =
    { $who ->
        [you] On t’a montré une capture, et tu l’as faite : { $sum }.
       *[other] Une capture a été montrée, et { $who } l’a faite : { $sum }.
    }
said-turn-discarded = La carte va à la défausse.
said-score = Étoiles
said-drew =
    { $who ->
        [you] Tu as pioché : { $card }.
       *[other] { $who } a pioché : { $card }.
    }
said-passed =
    { $who ->
        [you] Tu ne vois pas de capture.
       *[other] { $who } ne voit pas de capture.
    }
said-list = { $label } : { $items }.
said-new-cards =
    { $who ->
        [you] Nouveau pour toi : { $cards }.
       *[other] Nouveau pour { $who } : { $cards }.
    }

## Menu

menu-open = Menu
menu-sound = Son
menu-read-table = Lire la table à voix haute
menu-resign =
    { $who ->
        [you] Abandonner
       *[other] { $who } abandonne
    }
menu-resign-sure =
    { $who ->
        [you] Tu abandonnes ? La partie sera perdue.
       *[other] { $who }, tu abandonnes ? La partie sera perdue.
    }
menu-keys = Au clavier, Tab et Entrée marchent partout. Tu peux aussi taper : draw (piocher), 8+2=10, take 8/2=4 (la défausse), pass (aucune capture), allow (rien trouvé), hint (indice) ou table.
menu-hints-for =
    { $who ->
        [you] Indices pour toi
       *[other] Indices pour { $who }
    }

## Result

result-tie = Égalité !
result-rematch = Rejouer
result-offered = { $who } veut rejouer !
result-waiting = On attend { $who }…
result-next = Aller à la partie suivante
result-review = Analyse
result-learned = Et voilà, tu sais tout. On fait une vraie partie ?
result-wins =
    { $who ->
        [you] Tu as gagné !
       *[other] { $who } a gagné !
    }
result-resigned =
    { $who ->
        [you] Tu as abandonné.
       *[other] { $who } a abandonné.
    }
result-spotted = Trouvées sans aide : { $unaided } sur { $available }
result-catches = Captures montrées
result-runs = Séries sans rien rater
result-won =
    { $n ->
        [one] { WHO($who) } : { $n } victoire
       *[other] { WHO($who) } : { $n } victoires
    }
result-ties =
    { $n ->
        [one] { $n } égalité
       *[other] { $n } égalités
    }
result-focus = Bonus pour les calculs du jour
result-series-open = En deux manches gagnantes ?
result-series-decider = Une manche partout : place à la belle !
result-series-won =
    { $who ->
        [you] Deux manches : tu gagnes le match !
       *[other] Deux manches : { $who } gagne le match !
    }
head-start-gets =
    { $who ->
        [you] Tu pars avec { $n ->
                [one] { $n } étoile
               *[other] { $n } étoiles
            }, pour un match serré.
       *[other] { $who } part avec { $n ->
                [one] { $n } étoile
               *[other] { $n } étoiles
            }, pour un match serré.
    }
head-start-level = Pas d’avance : départ à égalité.
head-start-later = L’avance éventuelle vient de vos parties précédentes.
head-start-off = Pas d’avance
head-start-more =
    { $who ->
        [you] Une étoile de plus pour toi
       *[other] Une étoile de plus pour { $who }
    }
head-start-stars = Avance : { $n }
head-start-shrinks =
    { $who ->
        [you] Tu progresses ! Ton avance diminue.
       *[other] { $who } progresse ! Son avance diminue.
    }

## Tutor

tutor-title = C’est bien ton choix ?
tutor-better = Il y a un meilleur choix.
tutor-discard = Regarde d’abord la défausse.
tutor-rethink = Réfléchir encore
tutor-play = Jouer quand même

## Review

review-title = Analyse
review-result = Le résultat
review-thinking = Le coach analyse la partie…
review-open-about = Le coach peut revoir avec toi une partie enregistrée, tour par tour.
review-pick = Choisir un fichier de relevé
review-type-up = Tu as joué avec de vraies cartes ? Tape la partie dans un fichier texte, un tour par ligne, comme ceci :
review-example = shmath 1
    first: Ana
    second: Ben
    deal 5 2 9 K / 10 3 3 7
    draw 5  5+5=10  refill A Q
    draw J  discard
review-steps = Revoir la partie pas à pas
review-previous = Tour précédent
review-next = Tour suivant
review-deal = La donne
review-end = La fin
review-turn-number = Tour { $n }
review-turn-of = Tour { $n } sur { $all }
review-unfinished = Le relevé s’arrête ici.
review-turn-captured =
    { $who ->
        [you] Tu as pioché le { $drawn } et capturé : { $sum }.
       *[other] { $who } a pioché le { $drawn } et capturé : { $sum }.
    }
review-turn-took =
    { $who ->
        [you] Tu as pris la défausse : { $sum }.
       *[other] { $who } a pris la défausse : { $sum }.
    }
review-turn-pointed =
    { $who ->
        [you] Tu as pioché le { $drawn } et passé. On t’a montré { $sum }.
       *[other] { $who } a pioché le { $drawn } et passé. On lui a montré { $sum }.
    }
review-turn-discarded =
    { $who ->
        [you] Tu as pioché le { $drawn } et tu l’as défaussé.
       *[other] { $who } a pioché le { $drawn } et l’a défaussé.
    }
review-ahead = en tête
review-behind = derrière
review-figures-title = Toute la partie
review-figures-arithmetic = Calculs
review-figures-strategy = Choix
review-figures-luck = Hasard
review-moments = Moments clés
review-no-moments = Il n’y a aucun moment à revoir.
review-verdict-forced = C’était le seul coup possible.
review-verdict-best = C’était le meilleur choix !
review-verdict-close = C’était un bon choix.
review-verdict-missed =
    { $who ->
        [you] Tu as raté une capture.
       *[other] { $who } a raté une capture.
    }
review-verdict-mistake =
    { $who ->
        [you] Tu avais un meilleur choix.
       *[other] { $who } avait un meilleur choix.
    }
review-show-best = Voir le meilleur choix
review-try-again = Rejouer ce coup
review-once-more = Essayer encore
review-back-to-review = Retour à l’analyse
review-task-choose = Quel est le meilleur choix ? Pioche une carte, ou capture avec la défausse.
review-task-capture = Trouve la meilleure capture. Touche une de tes cartes.
review-task-challenge = Ton adversaire a passé. Montre la capture qui t’arrange le plus, ou laisse passer.
review-outcome-forced = Oui, tu as trouvé !
review-outcome-best = Oui ! C’est le meilleur choix.
review-outcome-close = Oui ! C’est presque aussi bien que le meilleur choix.
review-outcome-missed = Il y a une capture ici. Cherche encore !
review-outcome-mistake = Ça marche, mais il y a un meilleur choix.
review-dealt =
    { $who ->
        [you] Tu as commencé. Avance avec les flèches.
       *[other] { $who } a commencé. Avance avec les flèches.
    }
review-chances-of =
    { $who ->
        [you] Tes chances : { $chance }
       *[other] Chances pour { $who } : { $chance }
    }
review-graph = Chances de gagner, tour par tour : { $values }
review-action-choose = Prendre { $sum }
review-action-capture = { $sum }
review-action-challenge = Montrer { $sum }
review-well =
    { $who ->
        [you] Tu as
       *[other] { $who } a
    } trouvé { $unaided ->
        [one] { $unaided } capture
       *[other] { $unaided } captures
    } sur { $available } sans aide.
review-well-caught =
    { $who ->
        [you] Tu as repéré une capture ratée par ton adversaire.
       *[other] { $who } a repéré une capture ratée par son adversaire.
    }
review-well-nothing = Pas de capture trouvée sans aide cette fois.
review-work-spotting = À travailler : essaie chaque carte avant de dire « Aucune capture ».
review-work-sums = À travailler : finis chaque calcul dans ta tête avant de toucher une carte.
review-work-hints = À travailler : essaie d’abord, avant l’aide d’un indice ou du tuteur.
review-work-choices = À travailler : quand il y a plusieurs coups, compare-les, comme au tour { $turn }.
review-work-nothing = Rien de spécial à travailler.
review-work-short = La partie était trop courte pour dire quoi travailler.
review-luck-kind = Les cartes ont été gentilles.
review-luck-even = Les cartes étaient bien partagées.
review-luck-unkind = Les cartes n’ont pas été gentilles.
review-missed = Captures à réessayer
review-practise = S’entraîner à ces calculs
review-more = Plus : tour par tour, avec les chiffres
review-graph-about = La ligne montre les chances de gagner si les deux jouent parfaitement ensuite.
review-figures-sums = { $unaided } sur { $available }
review-figures-sums-detail = Calculs faux : { $wrong }. Captures trouvées avec un indice ou le tuteur : { $hinted }.
review-figures-sums-about = Calculs : les captures trouvées sans aide, sur toutes les captures possibles.
review-figures-choices = { $good } sur { $choices }
review-figures-choices-detail = Le moins bon a coûté { $worst } de chances de gagner.
review-figures-choices-about = Choix : les coups aussi bons que le meilleur, quand il y avait le choix.
review-figures-luck-about = Hasard : comment la donne, puis chaque carte retournée, ont changé les chances.
review-did =
    { $who ->
        [you]
            { $move ->
                [draw] Tu as pioché une carte.
                [pass] Tu n’as vu aucune capture.
                [allow] Tu n’as montré aucune capture.
                [take] Tu as pris la défausse : { $sum }.
                [point] Tu as montré une capture : { $sum }.
               *[capture] Tu as capturé : { $sum }.
            }
       *[other]
            { $move ->
                [draw] { $who } a pioché une carte.
                [pass] { $who } n’a vu aucune capture.
                [allow] { $who } n’a montré aucune capture.
                [take] { $who } a pris la défausse : { $sum }.
                [point] { $who } a montré une capture : { $sum }.
               *[capture] { $who } a capturé : { $sum }.
            }
    }
review-should =
    { $who ->
        [you] Le mieux pour toi
       *[other] Le mieux pour { $who }
    } était de { $move ->
        [draw] piocher une carte.
        [allow] ne montrer aucune capture.
        [take] prendre la défausse : { $sum }.
        [point] montrer cette capture : { $sum }.
       *[capture] faire cette capture : { $sum }.
    }
review-at-choose =
    { $who ->
        [you] Tu pouvais
       *[other] { $who } pouvait
    } piocher ou prendre la défausse.
review-at-capture =
    { $who ->
        [you] Tu as
       *[other] { $who } a
    } pioché le { $drawn }.
review-at-challenge =
    { $who ->
        [you] Tu pouvais
       *[other] { $who } pouvait
    } montrer une capture avec le { $drawn }.
review-save = Enregistrer le relevé
review-worth =
    { $who ->
        [you] Tes chances avec ce coup : { $chance }
       *[other] Chances pour { $who } avec ce coup : { $chance }
    }
review-worth-finding = Trouver le calcul vaut la peine, même si les chances ne montent pas. En partie, cela rapporte des points !
review-unweighed = Avec des opérations différentes ou une avance, on ne regarde ici que les calculs.
review-show-capture = Voir une solution
review-could = Il y avait { $sum }.

## Device

device-starting = Le jeu se prépare…
device-unsaved = Ce navigateur ne laisse pas Shmath enregistrer pour l’instant. Tu peux jouer, mais rien de nouveau n’est gardé si l’onglet se ferme. Shmath continue d’essayer.
device-install = Sur l’écran d’accueil, rien n’est effacé, mais Shmath y démarre vide. Enregistre donc d’abord le fichier. Touche ensuite Partager puis Sur l’écran d’accueil, et ouvres-y ton profil enregistré.
device-ok = OK
device-server = Aller au serveur Shmath
device-share = Jouer plutôt à deux sur cet écran
device-erases = Safari efface ce qu’un site a enregistré après sept jours sans visite. Garde une copie dans un fichier.

## Invite

invite-title = Inviter quelqu’un
invite-how = Fais scanner ce code à l’autre personne, ou envoie-lui le lien.
invite-qr = Code QR du lien
invite-link = Le lien
invite-copy = Copier le lien
invite-copied = Copié
invite-waiting = On attend ton adversaire…
invite-loopback = Shmath n’écoute que sur cet ordinateur : aucun autre appareil ne peut ouvrir ce lien. Pour accueillir les appareils de ton Wi-Fi, arrête Shmath avec Ctrl-C et relance-le ainsi :
invite-command = shmath serve --host 0.0.0.0
invite-checkout = Dans le dossier de Shmath : python3 run.py serve --host 0.0.0.0
invite-join = Rejoindre
invite-asks = { $who } t’invite à jouer
invite-someone = Quelqu’un t’invite à jouer
invite-game = Le jeu : { $rules }
invite-withdraw = Annuler l’invitation
invite-own = C’est sur cet ordinateur que tourne Shmath. Tu as créé cette invitation ? Alors laisse-la à l’autre personne.
invite-back = Retour à mon invitation
invite-address = Si les autres appareils n’ouvrent pas le lien, essaie une autre adresse

## Practice

practice-spot = Trouve la capture
practice-level = Niveau
practice-levels-1 = 1 : nombres jusqu’à 10
practice-levels-2 = 2 : toutes les cartes
practice-levels-3 = 3 : calculs difficiles
practice-operations = Opérations
practice-clock = Afficher un chrono
practice-start = Commencer
practice-them = Adversaire
practice-progress = Énigme { $n } sur { $of }
practice-ask = Le { $n } peut-il capturer ? Parfois, il n’y a aucune capture.
practice-right = Oui ! { $sum }.
practice-right-none = Bravo ! Il n’y a aucune capture.
practice-missed = Il y en avait une : { $sum }. Elle reviendra plus tard.
practice-next = Suivant
practice-done = { $n } sur { $of } au premier essai !
practice-stop = Arrêter
practice-grid = Tes calculs
practice-grid-about = Un calcul est maîtrisé quand tu le réussis sans aide au moins trois jours différents. Il peut s’oublier.
practice-grid-of = Calculs : { $operation }
practice-mastered =
    { $n ->
        [one] { $n } maîtrisé sur { $of }
       *[other] { $n } maîtrisés sur { $of }
    }

## Daily

daily-title = Le meilleur coup du jour
daily-ask = Le { $n } peut capturer de plusieurs façons. Quelle est la meilleure ?
daily-wrong = Ça te donne { $chance } de chances, mais il y a mieux. Essaie encore !
daily-unseen = Encore dans la pioche, dans le désordre : { $ranks }.
daily-solved = Trouvé !
daily-best = { $sum } est le meilleur coup : il te donne { $chance } de chances.
daily-show = Montre-moi

## Worksheet

worksheet-title = Fiche d’exercices
worksheet-heading = Shmath : trouve la capture
worksheet-name = Prénom :
worksheet-how = La carte piochée, un signe et une de tes cartes = une de ses cartes. Écris le calcul, ou « aucune ».
worksheet-theirs = en face
worksheet-yours = à toi
worksheet-key = Corrigé
worksheet-none = aucune
worksheet-again = Nouvelles énigmes
worksheet-how-product = Multiplie la carte piochée par une de tes cartes. Le produit, ou un de ses chiffres, gagne une carte en face ; 0 gagne un 10. Écris le calcul, ou « aucune ».
worksheet-wins = { $sum } gagne { $n }

## Pupil

pupil-code = Code de la classe
pupil-code-about = Tape le code de ta carte, ou celui de l’écran de ton ou ta prof.
pupil-go = Entrer
pupil-back = Retourner dans { $code } sous le nom { $name }
pupil-pick = Touche ton nom
pupil-no-names = Tous les noms sont pris. Demande à ton ou ta prof.
pupil-hello = Tu es { $name }
pupil-ready = Ça y est ! Ta partie commence au signal de ton ou ta prof.
pupil-finding = On te cherche quelqu’un pour jouer…
pupil-paused = Pause
pupil-paused-about = Regarde ton ou ta prof. Ta partie t’attend.
pupil-next = Faire une autre partie
pupil-gone = { $who } n’est pas là. Jouer contre l’ordinateur
pupil-replaced = Pendant ton absence, l’ordinateur a repris ta partie.
pupil-signed-out = Cet appareil est déconnecté.
pupil-again = Revenir dans la classe
pupil-new = C’est ma première fois
pupil-not-me = Pas moi
pupil-class-gone = Cette classe n’est plus là. Ton ou ta prof l’a peut-être supprimée.
pupil-other-code = Taper un code
pupil-not-me-sure = Tu n’es pas { $name } ? Alors cet appareil est déconnecté, et tu choisis à nouveau un nom.
pupil-over = La séance est finie
pupil-over-about = Merci d’avoir joué.

## Teacher

teacher-create = Créer la classe
teacher-rules-about = Une page à imprimer, pour de vraies cartes
teacher-yours = Vos classes
teacher-title = Classe { $code }
teacher-tabs-lesson = Séance
teacher-tabs-pupils = Élèves
teacher-tabs-settings = Réglages
teacher-needs-link = Ouvrez la clé de la classe sur cet appareil : son lien ou son code imprimé.
teacher-here = { $n } en ligne
teacher-projector = Ouvrir la vue projecteur
teacher-start = Lancer la manche { $n }
teacher-start-sure = Des parties ne sont pas terminées. Lancer quand même une nouvelle manche ?
teacher-pause = Mettre les écrans en pause
teacher-resume = Reprendre
teacher-open = L’accès est ouvert
teacher-warm-up = Échauffement sur tous les écrans
teacher-keep-link = Imprimez votre clé, dans « Réglages » : c’est le seul moyen de retrouver la classe si ce navigateur l’oublie.
teacher-tables = Tables
teacher-no-tables = Les tables s’affichent ici quand vous lancez une manche.
teacher-finished = Terminée
teacher-stuck = bloque
teacher-offline = hors ligne
teacher-stand-in = L’ordinateur remplace { $who }
teacher-show = Projeter
teacher-show-table = Projeter la table : { $players }
teacher-computer = Ordinateur
teacher-show-code = Réafficher le code
teacher-misses = Captures ratées, à projeter sans les noms
teacher-hints = Indices pour la classe
teacher-rules = Règles pour la classe
teacher-link = La clé de la classe
teacher-link-about = Elle ouvre cette classe sur tout appareil. Donnez-la à un collègue, et vous verrez la même classe. Quiconque la possède est l’enseignant.
teacher-remove = Supprimer cette classe
teacher-remove-sure = Supprimer cette classe, avec ses élèves, ses activités et ses notes ? C’est définitif.
teacher-joined =
    { $n ->
        [one] { $n } élève a rejoint la classe
       *[other] { $n } élèves ont rejoint la classe
    }
teacher-left =
    { $n ->
        [one] { $n } carte restante
       *[other] { $n } cartes restantes
    }
teacher-back = Faire classe : { $title }
teacher-name = Nom de la classe
teacher-shared = Les appareils sont partagés : le travail quitte l’appareil une fois envoyé, et la fin d’une séance déconnecte tout le monde
teacher-no-tables-chosen = Choisissez-en pour l’échauffement et les parties de multiplication, sauf pour les élèves qui ont leurs propres calculs.
teacher-missing = Le serveur n’a pas cette classe. Elle a été supprimée, ou le serveur utilise une autre base de données. Ce navigateur a toujours votre clé.
teacher-forget = Oublier cette classe
teacher-forget-sure = Oublier la clé de cette classe ? Seuls son lien ou une clé imprimée la rouvrent.
teacher-new = Nouvelle classe
teacher-week-starts = La semaine commence le
teacher-which = Pour quelle classe ?
teacher-first-class = Créez d’abord votre classe. Ses activités et ses rendus y sont conservés.
teacher-static = Ici, vos classes restent dans ce navigateur, et les élèves rendent leur travail. Avec un serveur Shmath, il arrive tout seul, et la classe peut jouer en direct.

## Roster

roster-title = Compléter ou modifier la liste
roster-about = Relisez une liste pour ajouter des élèves ou changer les groupes. Les élèves déjà inscrits gardent leurs notes.
roster-paste = Collez les noms, un par ligne
roster-read = Lire ces noms
roster-file = Choisir un fichier CSV, TSV ou xlsx
roster-check = Ce sont bien vos élèves ?
roster-nobody = Il n’y a pas encore d’élèves. Collez votre liste ci-dessous.
roster-here = en ligne
roster-hints-null = Comme la classe
roster-hints-true = Oui
roster-hints-false = Non
roster-hints-label = Indices
roster-as-practice = Comme à l’entraînement quotidien
roster-free = Libérer ce nom
roster-move = Changer d’appareil
roster-ticket = Sur le nouvel appareil, appuyez sur « Ma classe » et tapez { $code }
roster-remove = Retirer de la classe
roster-remove-sure = Retirer { $name } et ses résultats ?
roster-confirm =
    { $n ->
        [one] Utiliser ce nom
       *[other] Utiliser ces { $n } noms
    }
roster-clashes = Deux élèves apparaissent sous le même nom. Dans « Élèves », touchez l’un des deux et choisissez le nom vu par la classe.
roster-add-name = Autre élève
roster-add = Ajouter
roster-add-namesake = Ajouter un autre élève du même nom
roster-name = Nom
roster-wrong-name = Quelqu’un d’autre a joué sous ce nom
roster-really = C’était en fait
roster-swap = Leurs noms étaient inversés
roster-reassign = Transférer les résultats
roster-moved = Les résultats ont été transférés.
roster-moved-devices = Les résultats ont été transférés et le jeu continue sous le bon nom.
roster-doubts = À vérifier d’abord :
roster-sheet-about = Touchez les en-têtes qui forment le nom, prénom en premier. Décochez des lignes, ou corrigez un nom.
roster-sheet = Feuille
roster-line = Ligne
roster-column = Colonne { $n }
roster-name-on = Nom de la ligne { $line }
roster-replace = Remplacer la liste au lieu de la compléter. Les élèves qui ont déjà rejoint la classe ou joué y restent.
roster-alike = { $new } est la bonne orthographe pour { $old }
roster-added = Noms ajoutés ({ $n }) :
roster-kept = Noms conservés ({ $n }) :
roster-dropped = Noms retirés ({ $n }) :
roster-back = Retour
roster-apply = Enregistrer la liste
roster-reopen = Revenir à la liste en cours
roster-lists = Les colonnes choisies contiennent
roster-lists-one = Un nom par ligne
roster-lists-many = { $n } listes côte à côte
roster-groups = Colonne des groupes
roster-groups-none = Pas de groupes
roster-swapped-already = Ces résultats avaient déjà été échangés, donc rien n’a changé.
roster-in-lessons = En séance
roster-regrouped = Changent de groupe ({ $n }) :
roster-move-which = Ces résultats seraient déplacés. Décochez ceux qui sont déjà sous le bon nom.
roster-move-none = Il n’y a aucun résultat à déplacer.
roster-move-game = Partie : { $n } sur { $of } captures vues
roster-move-answers = Échauffement : { $n } sur { $of } justes
roster-move-earlier = avant que le nom soit libéré
roster-move-to = vers { $name }
roster-move-undo = Annuler le déplacement
roster-move-undone = Les résultats sont revenus comme avant.
roster-on-card = Nom court, que voient les camarades
roster-tap = Touchez un nom pour le corriger, changer le groupe ou remplacer une carte.
roster-move-devices = L’appareil continuerait sous le bon nom.

## Report

report-none = Le bilan est encore vide.
report-by-operation = Captures trouvées sans aide, par opération
report-missed = Calculs les plus ratés, sur le nombre de fois où ils sont apparus
report-out-of = { $n } sur { $of }
report-hinted = +{ $n } avec indice
report-pupils = Par élève : captures trouvées sans aide, sur les captures possibles
report-name = Élève
report-all = Total
report-operation-plus = Addition
report-operation-minus = Soustraction
report-operation-times = Multiplication
report-operation-divide = Division
report-which = Quelle séance
report-everything = Tout
report-heat = Grille de réussite des calculs
report-heat-about = Réussis sans aide : ✓ presque toujours, • au moins une fois sur deux, ! moins souvent.
report-trend-about = Calculs réussis sans aide, sur les calculs rencontrés.
report-whole-class = Toute la classe
report-games = Parties
report-points = Points
report-help = A besoin d’aide pour

## Projector

projector-title = Projecteur
projector-go-to = Va sur
projector-and-type = touche « Ma classe », puis tape
projector-closed = L’accès est fermé.
projector-ask = Le { $n } peut capturer. Vois-tu comment ?
projector-reveal = Afficher la réponse
projector-together =
    { $n ->
        [one] capture trouvée sans aide
       *[other] captures trouvées sans aide
    }

## Rules

rules-title = Les règles de Shmath
rules-goal = Capture plus de cartes étoile que ton adversaire. Les étoiles sont sur 10, V, D et R.
rules-values = L’as vaut 1, le valet (V) 11, la dame (D) 12 et le roi (R) 13. Les couleurs ne comptent pas.
rules-played = carte jouée
rules-own = une carte à toi
rules-target = une carte en face
rules-setup-title = Préparation
rules-setup = On joue à deux avec 52 cartes. Chaque personne en pose quatre, face visible. Le reste est la pioche, face cachée. On tire au sort qui commence.
rules-turn-title = À ton tour
rules-turn =
    Pioche une carte. Ou prends celle du dessus de la défausse, mais seulement pour capturer avec.
    Capture : la carte jouée +, −, × ou ÷ une de tes cartes doit donner une carte en face. La carte jouée vient en premier, et la division doit tomber juste.
    Tu gardes les trois cartes. Remplis les deux places vides avec la pioche, la tienne d’abord.
rules-none-title = Aucune capture ?
rules-none =
    Dis-le. Si ton adversaire t’en montre une, tu dois faire cette capture-là, et tu gardes les cartes. Sinon, la carte va sur la défausse, face visible.
    Un calcul faux ne coûte rien. Si on joue avec trois essais, le troisième calcul faux termine ton coup.
rules-end-title = La fin
rules-end = Quand la pioche est vide, finis le tour et compte tes étoiles capturées. Qui en a le plus gagne. Avec autant d’étoiles, il y a égalité.
rules-others = Trois autres façons de jouer, ajoutées pour ce programme
rules-standard = Utilise +, −, × ou ÷. La carte jouée vient en premier.
rules-plus-minus = Utilise seulement + et −. Tu choisis l’ordre des cartes.
rules-either-order = Avec − et ÷, ta carte peut aussi venir en premier.
rules-times-tables = Multiplie la carte jouée par une des tiennes, et dis le produit. Il gagne une carte qui porte ce nombre, ou un de ses chiffres ; 0 gagne un 10. Ainsi, 7 × 8 = 56 gagne un 5 ou un 6.

## Sign

sign-plus = +
sign-minus = −
sign-times = ×
sign-divide = ÷

## Operator

operator-plus = plus
operator-minus = moins
operator-times = fois
operator-divide = divisé par
operator-equals = égale

## Card

card-letter-1 = 1
card-letter-11 = V
card-letter-12 = D
card-letter-13 = R
card-name =
    { $n ->
        [1] as, 1
        [11] valet, 11
        [12] dame, 12
        [13] roi, 13
       *[other] { $n }
    }
card-high = { $card }, carte étoile

## Set

set-plus-minus = Ajouter et enlever
set-standard = Les 4 opérations
set-times-tables = Multiplier
set-either-order = Les 4, dans les deux sens

## Guide

guide-start = Capture le plus de cartes étoile (10 et plus) pour gagner. Tes cartes sont en bas. Pioche une carte !
guide-capture = Le { $played } pioché et ton { $own } font son { $target }. Touche ton { $own }, { $sign }, son { $target }.
guide-capture-product = Touche ton { $own }, tape { $value } ({ $sum }). Chaque chiffre gagne, 0 gagne un 10. Touche son { $target } !
guide-kept = Tu gardes les trois cartes, et leurs étoiles ! De nouvelles cartes les remplacent.
guide-looks = Maintenant, Guide cherche une capture avec le { $n }.
guide-allow = Guide ne voit pas de capture : à toi de vérifier. Il n’y en a vraiment pas, alors touche « Rien trouvé ».
guide-take = Prends la défausse au lieu de piocher. { $sum } : touche ton { $own }, puis { $sign }, puis son { $target }.
guide-take-product = Prends la défausse au lieu de piocher. Touche ton { $own }, tape { $value }, puis touche son { $target }.
guide-catch = Guide a raté une capture ! Choisis-en une sans étoile. Touche son { $own }, puis { $sign }, puis ton { $target }.
guide-catch-product = Guide en a raté une ! Choisis un coup sans étoile. Touche son { $own }, tape { $value }, touche ton { $target }.
guide-draw = À toi. Pioche une carte.
guide-none = Le { $n } ne permet de faire aucune de ses cartes. Touche « Aucune capture ».
guide-checks = Guide vérifie si tu as raté une capture.
guide-discarded = Tu avais raison : cette carte va à la défausse.
guide-last-draw = La partie finit quand la pioche est vide. Pioche une dernière fois.
guide-alone = À toi d’en trouver une ! Utilise le { $n } et une de tes cartes. Peux-tu gagner une étoile ?

## Coach

coach-exact = { $chance } (valeur exacte)
coach-about = environ { $chance }
coach-slim = moins de 1 %
coach-sure = plus de 99 %
coach-cost = Chances de gagner perdues avec ce choix : { $loss }.
coach-fact-stars =
    { $stars ->
        [0] Ce coup ne gagne aucune étoile.
        [one] Ce coup gagne { $stars } étoile.
       *[other] Ce coup gagne { $stars } étoiles.
    }
coach-fact-odds =
    Sur { $unseen ->
        [one] { $unseen } carte
       *[other] { $unseen } cartes
    } dans la pioche, { $count ->
        [one] { $count } peut
       *[other] { $count } peuvent
    } capturer, et { $starred ->
        [one] { $starred } peut
       *[other] { $starred } peuvent
    } gagner une étoile.
coach-fact-open =
    { $mover ->
        [you] Après ce coup, ton { $card }
       *[other] Après ce coup, le { $card } devant { $mover }
    } peut être capturé par { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } de la pioche sur { $unseen }.
coach-fact-threat =
    { $next ->
        [you] Ensuite, tu peux
       *[other] Ensuite, { $next } peut
    } gagner une étoile avec { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } de la pioche sur { $unseen }.
coach-fact-discard =
    { $next ->
        [you] La défausse est alors un { $card } : tu peux gagner des étoiles avec { $equation }.
       *[other] La défausse est alors un { $card } : { $next } peut gagner des étoiles avec { $equation }.
    }

## Profile

profile-title = Mon profil
profile-who = Qui joue ?
profile-make = Ajoute ton nom et ton image
profile-unnamed = Enfant
profile-switch = Changer de profil
profile-name = Prénom ou surnom
profile-picture = Image
profile-done = Terminé
profile-add = Ajouter un autre enfant
profile-open = Ouvrir un profil enregistré
profile-save = Enregistrer dans un fichier
profile-about = Un fichier est une copie que tu gardes toi-même. Il contient tous les enfants de cet appareil, et s’ouvre sur n’importe quel autre.
profile-remove = Supprimer ce profil
profile-remove-sure = Supprimer le profil « { $name } », avec toutes ses parties et ses progrès sur cet appareil ?
profile-same = Il y a déjà un profil { $name } sur cet appareil. Est-ce le même enfant ? OK les réunit, Annuler les garde séparés.
profile-others = C’est à { $name }.
profile-i-am = Je suis { $name }

## Picture

picture-star = Étoile
picture-h = Cœur
picture-rocket = Fusée
picture-flower = Fleur
picture-bolt = Éclair
picture-moon = Lune
picture-balloon = Ballon
picture-gem = Diamant

## Today

today-title = Aujourd’hui
today-about = Tes calculs, puis une partie : environ dix minutes
today-facts = Tes calculs
today-game = Une partie avec { $who }
today-done = Fait
today-over = C’est tout pour aujourd’hui !
today-over-about = Il y en aura d’autres un autre jour.

## Map

map-title = Mon parcours
map-about = Gagne en trouvant la plupart de tes captures sans aide : tu auras une étoile et un nouvel adversaire.
map-not-earned = Pour avoir une étoile sur ton parcours, trouve la plupart de tes captures sans aide.
map-not-level = Pour avoir une étoile sur ton parcours, gagnes-y une partie sans avance.
map-beaten = { $who } : tu as gagné
map-open = Jouer contre { $who }
map-closed = { $who } : pas encore disponible
map-days =
    { $n ->
        [one] { $n } jour de jeu
       *[other] { $n } jours de jeu
    }
map-facts =
    { $n ->
        [one] { $n } calcul maîtrisé
       *[other] { $n } calculs maîtrisés
    }

## Grown

grown-title = Pour les adultes
grown-heading = { $name }, { $date }.
grown-work-on = Qu’est-ce qui est travaillé ?
grown-work-about = Montrez la méthode avec des jetons ou sur papier, puis laissez votre enfant dire la réponse.
grown-trend = L’évolution
grown-nothing = Il n’y a encore rien à montrer. Les premiers calculs d’« Aujourd’hui » trouvent ce qui est déjà su.
grown-when = Ce qui a été travaillé, et quand
grown-right =
    { $n ->
        [one] { $n } réussi sur { $of }
       *[other] { $n } réussis sur { $of }
    }
grown-did-game = une partie ({ $rules })
grown-did-puzzles = des énigmes
grown-did-facts = des calculs rapides
grown-did-tables = un entraînement aux tables
grown-did-check = un test de tables
grown-did-daily = l’énigme du jour
grown-did-sitting = les calculs du jour
grown-open = Ouvrir la suite du parcours
grown-up-to = Jusqu’à { $who }
grown-knows = Qu’est-ce qui est su ?
grown-better = Y a-t-il des progrès ?
grown-table = Table de { $n }
grown-level-quick = rapide
grown-level-inferred = sans doute connu
grown-level-slow = calculé
grown-level-not_yet = pas encore
grown-level-unasked = pas demandé
grown-levels-about = « Pas encore » a été manqué. « Sans doute connu » n’a pas été demandé : c’est déduit de calculs plus durs. Une partie n’est jamais chronométrée.
grown-weeks-about = L’état des calculs à chaque date. Seules les vraies réponses comptent ici : les barres grandissent donc aussi quand on en demande plus.
grown-first-week = C’est la première semaine. Une barre s’ajoute chaque semaine.
grown-timed = Chronométrer sans le montrer
grown-timed-about = Aucune horloge n’est affichée. Sans cela, une bonne réponse compte comme « connu ».
grown-level-known = connu
grown-level-untimed = juste, sans chronomètre
grown-level-faded = à rafraîchir
grown-also = Autres calculs manqués : { $sums }.
grown-missed = Manqué : { $sums }
grown-times =
    { $n ->
        [one] { $sum }
       *[other] { $sum } ({ $n } fois)
    }
grown-line = { $what } : { $count }
grown-first-tries = { $n } sur { $of } (certains seconds essais n’ont pas été gardés)
grown-when-about = Chaque réponse compte, même un second essai, et demander à voir compte comme manqué. Taper la réponse après l’avoir vue ne compte pas.
grown-change = Changer les calculs ou le chronométrage

## Quiz

quiz-facts = Calculs rapides
quiz-tables = Réviser les tables
quiz-which = Quelles tables ?
quiz-all = N’en choisis aucune pour avoir celles de 2 à 12.
quiz-division = Avec des divisions
quiz-progress = Question { $n } sur { $of }
quiz-right = Oui !
quiz-wrong = Voici une façon de faire
quiz-copy = Voici la réponse. Tape-la.

## Check

check-title = Test de tables
check-how = Trois questions pour t’entraîner, puis 25 sur les tables de 2 à 12. Tape chaque réponse. Tu verras ton score à la fin.
check-unofficial = Il a la forme du test de tables de multiplication passé en Angleterre en Year 4 (8 à 9 ans). Ce n’est pas le test officiel.
check-clock = Temps par question
check-seconds =
    { $n ->
        [0] Sans chrono
        [one] { $n } seconde
       *[other] { $n } secondes
    }
check-warm-up = Entraînement { $n } sur { $of }
check-ready = Le test va commencer. On y va ?
check-pause = Prépare-toi…
check-result =
    { $n ->
        [one] { $n } bonne réponse sur { $of }
       *[other] { $n } bonnes réponses sur { $of }
    }
check-missed = À travailler
check-results = Tests de tables

## Grid

grid-fresh = pas encore vu
grid-learning = en bonne voie
grid-mastered = maîtrisé
grid-lately = raté cette semaine
grid-slipped = { $state }, mais raté cette semaine
grid-says = { $sum } : { $says }
grid-tap = Touche une case pour la lire.
grid-bonus = Les calculs avec un 1, et les ronds bonus avec un 13, ne sont pas comptés.

## Lesson

lesson-shared = Les élèves partagent-ils les appareils ?
lesson-shared-about = Si oui, tout le monde est déconnecté à la fin de la séance ou après une nuit. Les résultats restent liés au nom.
lesson-shared-yes = Oui, ils sont partagés
lesson-shared-no = Non, chaque élève a le sien
lesson-start = Commencer la séance { $n }
lesson-last = La séance { $n } a eu lieu le { $date }.
lesson-title = Séance { $n }, { $date }
lesson-end = Terminer la séance
lesson-end-sure = Des parties ne sont pas terminées. Ce qui a été joué comptera. Terminer la séance ?
lesson-step-warm-up = Échauffement
lesson-step-round = Manche
lesson-step-together = Mise en commun
lesson-step-summary = Synthèse
lesson-no-miss = Il n’y a aucune capture ratée à projeter. Appuyez sur « Suivant ».
lesson-same-deal = La même donne à toutes les tables
lesson-same-deal-about = Pour cette séance seulement. Elle ignore les tables de chaque élève, et contient des 13.
lesson-same-seats = Même donne, même place
lesson-seat-first = Ont joué en premier ({ $rules })
lesson-seat-second = Ont joué en second ({ $rules })
lesson-settings = Règles et indices des séances
lesson-result = Montrer le résultat
lesson-teams = Deux équipes équilibrées
lesson-teams-about = Le projecteur montre les points des équipes, jamais ceux d’un élève. Qui arrive plus tard rejoint la plus petite équipe.
lesson-head-start = avance : { $n }
lesson-whose = Calculs
lesson-sums-own = Ceux de chaque élève
lesson-sums-same = Les mêmes pour tous
lesson-sums-original = Le jeu d’Abbi Pittman
lesson-about-own = Les élèves jouent avec ce que vous avez choisi pour eux, sinon avec leur entraînement quotidien, sinon avec les derniers calculs travaillés. Les règles ci-dessous valent pour les autres. Les niveaux proches se rencontrent, et le moins fort reçoit une avance.
lesson-about-same = Tout le monde joue avec les règles ci-dessous. Les niveaux proches se rencontrent, et le moins fort reçoit une avance.
lesson-about-original = Les quatre opérations pour tous, des cartes mélangées et aucune avance.
team-sun = Soleils
team-moon = Lunes
team-won-sun = Les Soleils gagnent !
team-won-moon = Les Lunes gagnent !
team-won-both = Égalité !
team-extra = dont { $n } pour équilibrer les effectifs
team-yours = Ton équipe : { $team }
team-earned = Tu as gagné { $points }.

## Cards

cards-title = Cartes des élèves
cards-lost = Remplacer une carte perdue
cards-cancelled = L’ancienne carte ne marche plus. Les autres ne changent pas.
cards-key = Imprimer votre clé
cards-key-title = La clé de l’enseignant
cards-print = Imprimer les cartes
cards-about = Découpez-les et donnez à chaque élève la sienne. Une carte marche sur tout appareil, à l’école et à la maison, et le travail arrive tout seul dans vos notes.
cards-about-static = Découpez-les et donnez à chaque élève la sienne. Dès qu’un appareil a vu une carte, ses rendus vont sur la ligne de cet élève.
cards-print-new = Imprimer la nouvelle carte
cards-lost-sure = { $name } : remplacer sa carte ? L’ancienne ne marchera plus.
cards-where = Scanne ceci. Ou ouvre { $site }, appuie sur « Ma classe » et tape :

## Task

task-title = Ton activité
task-set = Donner une activité
task-name = Titre
task-what = Travail à faire
task-kind-games = Parties
task-kind-tables = Réviser les tables
task-kind-check = Test de tables
task-kind-today = Entraînement quotidien
task-against = Contre
task-same-deal = La même donne pour tout le monde
task-questions = Questions
task-share = Projetez ceci, ou publiez le lien avec les devoirs. Un élève sans carte vous envoie un rendu.
task-local = Les liens et les cartes ne marchent que là où cet ordinateur est joignable. Pour les devoirs, prenez un site Shmath public.
task-your-name = Ton nom, comme en classe
task-about-games =
    { $n ->
        [one] Une partie avec { $who } : { $rules }.
       *[other] { $n } parties avec { $who } : { $rules }.
    }
task-about-tables =
    { $n ->
        [one] Une question.
       *[other] { $n } questions.
    }
task-about-which = Tables : { $tables }.
task-game = Jouer la partie { $n } sur { $of }
task-done = Tu as fini, { $name } !
task-send = Ou envoie ce lien ou le fichier à ton ou ta prof.
task-send-file = Ou enregistre le fichier et envoie-le à ton ou ta prof.
task-hand-in = Ton rendu
task-again = Recommencer
task-again-sure = As-tu envoyé ton rendu ? Il s’efface si tu recommences.
task-due-on = À rendre pour le { $day }
task-is-you = Es-tu { $name } ? Choisis Annuler si tu es quelqu’un d’autre.
task-show = Montre ceci à la caméra de ton ou ta prof.
task-show-several = Montre ceci à la caméra de ton ou ta prof. L’image change : ne bouge pas avant de voir ton nom.
task-give = Donner l’activité
task-reaches = L’activité est donnée. Elle arrive toute seule chez chaque élève qui a une carte.
task-share-static = L’activité est donnée. Projetez ceci, ou publiez le lien avec les devoirs. Chaque élève vous envoie un rendu, et sa carte dit à qui il est.
task-past-sure = Le { $date } est déjà passé. Garder ce jour quand même ?
task-change-due = Changer le jour
task-save-due = Enregistrer le jour
task-ended = Terminée le { $date }
task-print = Imprimer les liens
task-left-out = Sans groupe, donc sans activité : { $names }.
task-is-yours = Quelqu’un a joué sur cet appareil. C’était seulement toi ? Sinon, choisis Annuler.
task-not-her = Je ne suis pas { $name }

## Marks

marks-title = Rendus
marks-add = Ajouter des rendus
marks-paste = Collez les rendus, même mêlés à d’autres textes. Ou déposez leurs fichiers ici.
marks-read = Les lire
marks-files = Choisir des fichiers
marks-added =
    { $n ->
        [0] Aucun nouveau rendu n’a été ajouté.
        [one] { $n } nouveau rendu a été ajouté.
       *[other] { $n } nouveaux rendus ont été ajoutés.
    }
marks-problem = { $where } : { $what }
marks-proof = Un rendu prouve qu’une partie a été jouée dans les règles. Il ne prouve ni qui l’a jouée, ni avec quelle aide.
marks-forget-sure = Supprimer ces rendus ({ $n }) de cette classe ?
marks-remove = Retirer
marks-doubled = Le lien a été collé deux fois de suite. Il compte une fois.
marks-backed-up = Une sauvegarde a été enregistrée, car ce navigateur peut effacer la classe.

## Mood

mood-bold = intrépide
mood-brave =
    { $gender ->
        [f] courageuse
       *[m] courageux
    }
mood-bright =
    { $gender ->
        [f] brillante
       *[m] brillant
    }
mood-calm = calme
mood-cheery =
    { $gender ->
        [f] souriante
       *[m] souriant
    }
mood-clever =
    { $gender ->
        [f] astucieuse
       *[m] astucieux
    }
mood-cosy = paisible
mood-daring =
    { $gender ->
        [f] audacieuse
       *[m] audacieux
    }
mood-eager = enthousiaste
mood-friendly = aimable
mood-gentle =
    { $gender ->
        [f] douce
       *[m] doux
    }
mood-golden =
    { $gender ->
        [f] dorée
       *[m] doré
    }
mood-happy =
    { $gender ->
        [f] heureuse
       *[m] heureux
    }
mood-jolly =
    { $gender ->
        [f] joviale
       *[m] jovial
    }
mood-keen =
    { $gender ->
        [f] passionnée
       *[m] passionné
    }
mood-kind =
    { $gender ->
        [f] généreuse
       *[m] généreux
    }
mood-lively = dynamique
mood-lucky =
    { $gender ->
        [f] chanceuse
       *[m] chanceux
    }
mood-merry =
    { $gender ->
        [f] joyeuse
       *[m] joyeux
    }
mood-mighty =
    { $gender ->
        [f] puissante
       *[m] puissant
    }
mood-nimble = agile
mood-quick = rapide
mood-sunny =
    { $gender ->
        [f] radieuse
       *[m] radieux
    }
mood-swift =
    { $gender ->
        [f] vive
       *[m] vif
    }
mood-witty = espiègle

## Animal

animal-badger = Écureuil
    .gender = m
animal-bear = Ourson
    .gender = m
animal-dolphin = Dauphin
    .gender = m
animal-eagle = Aigle
    .gender = m
animal-falcon = Colibri
    .gender = m
animal-finch = Pinson
    .gender = m
animal-fox = Renard
    .gender = m
animal-gecko = Gecko
    .gender = m
animal-heron = Héron
    .gender = m
animal-koala = Koala
    .gender = m
animal-lemur = Chamois
    .gender = m
animal-lion = Lion
    .gender = m
animal-lynx = Lynx
    .gender = m
animal-moose = Élan
    .gender = m
animal-otter = Loutre
    .gender = f
animal-owl = Hirondelle
    .gender = f
animal-panda = Panda
    .gender = m
animal-penguin = Libellule
    .gender = f
animal-puffin = Toucan
    .gender = m
animal-rabbit = Lapin
    .gender = m
animal-robin = Mésange
    .gender = f
animal-seal = Hippocampe
    .gender = m
animal-tiger = Tigre
    .gender = m
animal-turtle = Coccinelle
    .gender = f
animal-zebra = Antilope
    .gender = f

## Too

too-old = Ce navigateur est trop ancien pour Shmath. Mets-le à jour, ou essaie un autre appareil.

## Language

language-name = Français
language-direction = ltr
language-label = Langue
language-browser = Comme le navigateur
language-same = La même que moi
language-partner = Langue de ton adversaire
language-unchecked = Les traductions ont été faites par un modèle d’IA. Elles n’ont pas encore été relues par des locuteurs natifs.

## Aloud

aloud-label = Lire à voix haute
aloud-on = Je vais lire pour toi.
aloud-none = Cet appareil n’a pas de voix intégrée pour cette langue, donc rien n’est lu à voix haute. Tu peux peut-être en ajouter une dans ses réglages.
aloud-again = Répéter
aloud-home = Touche le gros bouton orange pour jouer.
aloud-home-new = Touche le gros bouton orange pour apprendre à jouer.
aloud-offer = Tu apprends encore à lire ? Shmath peut te faire la lecture.

## Workbook

workbook-save = Enregistrer en classeur
workbook-sheet-pupils = Élèves
workbook-sheet-dates = Par date
workbook-sheet-facts = Calculs ratés
workbook-sheet-weeks = Jours par semaine
workbook-sheet-tables = Table par table
workbook-captures = Captures
workbook-available = { $what } : possibles
workbook-spotted = { $what } : sans aide
workbook-hinted = { $what } : avec indice
workbook-wrong = Calculs faux
workbook-date = Date
workbook-date-format = dd/mm/yyyy
workbook-met = Rencontrés
workbook-known = Réussis
workbook-fact = Calcul
workbook-missed = Ratés
workbook-remarks = Remarques
workbook-sheet-tasks = Résultats
workbook-right = Justes
workbook-of = Sur
workbook-gained = Gain
workbook-per-cent = % de réussite
workbook-week = Semaine
workbook-untimed = Justes, sans chronomètre

## Study

study-title = Plateau d’étude
study-open = Étudier cette position
study-paste = Une position, en texte
study-show = L’afficher
study-setup = Composer une position
study-mine = Cartes de la personne qui joue
study-theirs = Cartes de son adversaire
study-card = Carte { $n }
study-drawn = Carte piochée
study-passed = La personne qui joue a passé
study-discards = Défausse, la carte du dessus en dernier
study-stack = Cartes de la pioche. Laisse vide pour y mettre toutes les autres.
study-score-mine = Étoiles de la personne qui joue
study-score-theirs = Étoiles de son adversaire
study-none = Aucune
study-exact = Ces valeurs sont exactes.
study-estimated = Ces valeurs sont des estimations, car beaucoup de cartes sont cachées.
study-to-act = C’est à { $who } de jouer. Chaque valeur donne ses chances de gagner.
study-best = Le meilleur coup
study-behind = { $gap } de moins que le meilleur coup
study-play = Le jouer
study-turns-up = Carte retournée { $n }
study-back = Revenir en arrière
study-share = Un lien vers cette suite de coups
study-cut = Ce lien a été coupé. Demande le lien en entier, puis ouvre-le à nouveau.

## Refusal

refusal-goes-first = Bien pensé ! Mais dans ce jeu, le calcul doit commencer par le { $card }. Essaie un autre calcul.
refusal-not-played = Le { $card } doit être dans le calcul.
refusal-you-lack = Tu n’as pas de { $card }.
refusal-they-lack = Ton adversaire n’a pas de { $card }.
refusal-no-discard = La défausse est vide.
refusal-not-a-card = { $card } n’est pas une carte. Les cartes vont de 1 à 13.
refusal-unreadable = Je n’arrive pas à lire ça. Tape un calcul comme 8+2=10.
refusal-off-script = Bonne idée, mais suis le guide pour cette fois.
refusal-not-your-turn = Ce n’est pas encore ton tour.
refusal-hints-off = Tes indices sont désactivés.
refusal-long-name = Un nom peut avoir jusqu’à { $most } lettres.
refusal-no-class = Aucune classe n’a ce code. Vérifie-le et réessaie.
refusal-closed = L’accès est fermé. Demande à ton ou ta prof.
refusal-name-taken = Quelqu’un a déjà ce nom. Demande à ton ou ta prof.
refusal-paused = Ton ou ta prof a mis les parties en pause.
refusal-nobody = Il n’y a pas encore d’élève.
refusal-no-game = Cette partie n’est pas ici. Le lien est peut-être faux, ou la partie a été effacée.
refusal-no-token = Cet appareil n’a pas accès à cette page.
refusal-forbidden = Cet appareil n’a pas accès à cette page.
refusal-taken = Quelqu’un a pris la place avant toi, mais tu peux regarder.
refusal-slow-down = Trop d’essais. Attends un peu, puis réessaie.
refusal-coach-busy = Le coach est occupé. Réessaie dans un instant.
refusal-too-large = C’est trop gros. La limite est de { $limit }.
refusal-unavailable = Le serveur est occupé. Rien n’est perdu : réessaie.
refusal-no-rule-set = Les règles « { $name } » n’existent pas.
refusal-card-twice = Un jeu n’a qu’une seule carte { $card }.
refusal-card-no-class = La classe de cette carte n’est pas ici. Elle a peut-être été supprimée. Vérifie le code ou demande à ton ou ta prof.
refusal-card-replaced = Cette carte a été remplacée. Demande la nouvelle à ton ou ta prof.
refusal-card-removed = Le nom sur cette carte n’est plus dans la classe. Demande à ton ou ta prof.
refusal-rank-too-often = Un jeu n’a que quatre cartes { $card }, pas { $count }.
refusal-small-deck = Il faut huit cartes à distribuer et au moins une pour la pioche.
refusal-not-in-stack = Il ne reste plus de carte { $card } dans la pioche.
refusal-wrong-reveal = Cartes de la pioche à retourner ici : { $wanted }, et non { $given }.
refusal-no-capture = Ces trois cartes ne font pas de capture ici.
refusal-not-text = Ce n’est pas un fichier texte que je sais lire.
refusal-no-layouts = Une position doit avoir mine= et theirs=, par exemple : mine=5,2,9,K theirs=10,3,3,7
refusal-no-field = Une position n’a pas de champ { $field } : utilise { $fields }.
refusal-field-twice = { $field }= apparaît deux fois.
refusal-not-a-score = { $text } n’est pas un score : écris-le comme 7-5.
refusal-two-drawn = On ne peut piocher qu’une carte.
refusal-layout-size = Il faut quatre cartes de chaque côté, mais { $field }= en a { $count }.
refusal-wrong-phase = La phase { $phase } ne va pas avec ces cartes.
refusal-high-score = Le score { $score } est trop élevé : sur les { $high } cartes étoile, il en reste { $left } sur la table ou dans la pioche.
refusal-long-record = Un relevé ne peut pas dépasser 1 Mo.
refusal-no-header = Un relevé commence par la ligne « shmath 1 ».
refusal-newer-format = Ce Shmath lit les formats 1 et 2, pas le format { $format }.
refusal-bad-line = Je n’arrive pas à lire { $text }.
refusal-late-rules = Les règles doivent être indiquées avant la donne.
refusal-no-deal = Le relevé s’arrête avant sa ligne « deal ».
refusal-bad-deal = Une donne s’écrit avec quatre cartes, une barre oblique et quatre cartes.
refusal-dealt-twice = Les cartes ont déjà été distribuées.
refusal-mixed-suits = Indique la couleur de toutes les cartes, ou d’aucune.
refusal-turn-before-deal = La ligne « deal » doit venir avant le premier tour.
refusal-bad-turn = Je n’arrive pas à lire { $text } : essaie draw 8  { $example }  refill 4 Q
refusal-bad-resign = Écris « resign first » ou « resign second ».
refusal-unfinished-turn = Le tour précédent n’est pas fini.
refusal-take-alone = On ne prend la défausse que pour capturer.
refusal-wrong-discard = La carte du dessus de la défausse est { $top }, pas { $card }.
refusal-wrong-refill = Cartes à remplacer après cette capture : { $wanted }, et non { $given }.
refusal-cut-short = La connexion a été coupée. Réessaie.
refusal-too-slow = La connexion est trop lente. Réessaie.
refusal-no-route = Le jeu n’a pas compris. Recharge la page, puis réessaie.
refusal-no-pupil = Cet élève n’est pas dans cette classe.
refusal-no-class-game = Cette partie n’existe pas dans cette classe.
refusal-no-turn = Ce tour n’existe pas dans cette partie.
refusal-pick-name = Cette classe a une liste d’élèves : choisis ton nom dedans.
refusal-no-round = Attends que ton ou ta prof lance une manche.
refusal-class-full = Une classe compte au plus { $most } élèves.
refusal-overfull = Avec les élèves déjà dans la classe, cela fait plus de { $most } élèves.
refusal-class-over = Une séance compte au plus { $most } parties. Il faut commencer la suivante.
refusal-not-a-list = Ce n’est pas une liste de noms. Enregistrez-la en .xlsx ou .csv, ou collez les noms.
refusal-bad-workbook = Ce classeur est illisible. Enregistrez-le de nouveau en .xlsx ou .csv.
refusal-big-workbook = Un classeur ne peut pas dépasser 20 Mo une fois décompressé.
refusal-empty-rows = Il y a trop de lignes vides. Copiez les noms dans un nouveau fichier.
refusal-open-quote = Cette liste contient un guillemet (") jamais refermé.
refusal-long-line = Cette liste contient une ligne bien trop longue pour un nom.
refusal-long-roster = Une liste compte au plus { $most } élèves.
refusal-no-names = Aucun nom n’a été trouvé dans cette liste.
refusal-long-full-name = { $name } dépasse { $most } caractères.
refusal-not-a-name = { $name } n’est pas un nom.
refusal-two-sheets = Les feuilles { $one } et { $other } pourraient toutes deux être la classe. Choisissez la bonne.
refusal-two-columns = Les colonnes { $one } et { $other } pourraient toutes deux contenir les noms. Choisissez la bonne.
refusal-no-headings = { $one } et { $other } pourraient chacun être un nom. Choisissez les colonnes, prénom en premier.
refusal-extra-cells = Il y a plus de cellules que d’en-têtes. Mettez entre guillemets les noms qui contiennent une virgule.
refusal-empty-column = La colonne { $name } est vide.
refusal-no-first-names = Aucun en-tête n’indique les prénoms. Choisissez les colonnes, prénom en premier.
refusal-one-or-two = { $name } peut désigner un ou deux élèves. Écrivez-le sans la virgule.
refusal-no-opponent = L’adversaire « { $name } » n’existe pas.
refusal-bad-request = L’envoi n’a pas marché. Recharge la page, puis réessaie.
refusal-stale = La partie a avancé. Regarde à nouveau.
refusal-restless = Le réglage des indices a changé trop souvent dans cette partie.
refusal-no-rematch = On ne peut rejouer qu’après une partie finie, en dehors d’une classe.
refusal-not-over = Ce sera prêt à la fin de la partie.
refusal-no-tutor = Le tuteur n’aide que dans les parties contre l’ordinateur.
refusal-needs-server = Pour jouer avec quelqu’un sur un autre appareil, ou avec une classe, il faut un serveur Shmath.
refusal-no-start = Le jeu n’a pas démarré. Vérifie la connexion, puis réessaie.
refusal-stopped = Le jeu s’est arrêté. Rien n’est perdu : réessaie.
refusal-old-browser = Ce navigateur est trop ancien pour ce site. Il faut Safari 16.4, Chrome 112 ou Firefox 115. Mets-le à jour, ou essaie un autre appareil.
refusal-storage-full = Ce n’est pas enregistré : ce navigateur n’a plus de place pour Shmath. Enregistre les anciens profils ou rendus dans un fichier, supprime-les ici, puis réessaie.
refusal-storage-lost = Le stockage de ce navigateur ne répond pas. Ferme l’onglet et rouvre Shmath.
refusal-no-engine = Le coach ne s’est pas chargé. Vérifie la connexion, puis réessaie.
refusal-newer-game = Cette partie a besoin de la dernière version de Shmath. Ferme ses onglets, puis rouvre-le.
refusal-offline = Le serveur ne répond pas. Rien n’est perdu : réessaie.
refusal-wrong-sum = Pas tout à fait : { $asked }, ça ne fait pas { $result }. Essaie encore !
refusal-truth = Pas tout à fait : { $asked }, ça ne fait pas { $result }. En fait, { $truth }.
refusal-uneven = Pas tout à fait : { $asked }, ça ne tombe pas juste.
refusal-not-now =
    { $phase ->
        [choose] Pioche d’abord une carte, ou prends la défausse.
        [capture] Capture avec la carte piochée, ou touche « Aucune capture ».
        [challenge] Montre une capture, ou laisse passer.
       *[over] La partie est finie.
    }
refusal-no-operator = Le signe { $sign } n’est pas dans cette partie.
refusal-wins-which = { $result }, c’est juste ! Dis maintenant quelle carte tu gagnes.
refusal-wins-nothing = { $result }, c’est juste, mais ça ne gagne aucune carte. Essaie un autre calcul.
refusal-wins-other = { $result } ne peut pas gagner le { $card }. Il gagne son propre nombre ou un de ses chiffres ; 0 gagne un 10.
refusal-withdrawn = Cette invitation a été annulée.
refusal-own-invitation = C’est ta propre invitation. Envoie le lien à l’autre personne.
refusal-large-profile = Ce fichier est trop gros pour un profil. La limite est de { $most } Mo.
refusal-large-backup = Ce fichier est trop gros pour une sauvegarde. La limite est de { $most } Mo.
refusal-not-a-profile = Ce fichier n’est pas un profil Shmath.
refusal-not-a-backup = Ce fichier n’est pas la sauvegarde d’une classe.
refusal-newer-profile = Ce profil vient d’un Shmath plus récent. Mets d’abord celui-ci à jour.
refusal-damaged-profile = Ce profil est abîmé ou incomplet. Enregistre-le de nouveau sur l’appareil d’où il vient.
refusal-many-profiles = Un appareil garde au plus { $most } profils.
refusal-class-old = Une classe compte au plus { $lessons } séances et { $results } résultats. Il faut en créer une nouvelle.
refusal-no-lesson = Cette séance n’existe pas dans cette classe.
refusal-no-name = Il faut un nom.
refusal-same-deal = Cela dévoilerait des cartes qu’une autre table doit encore piocher.
refusal-same-id = Ce rendu a le même identifiant que celui de { $other }. Redemandez-le.
refusal-damaged-link = Ce lien est incomplet ou abîmé.
refusal-damaged-backup = Cette sauvegarde est abîmée ou incomplète. Enregistrez-la de nouveau sur l’appareil d’où elle vient.
refusal-newer-link = Ce lien vient d’un Shmath plus récent.
refusal-newer-backup = Cette sauvegarde vient d’un Shmath plus récent. Mettez d’abord celui-ci à jour.
refusal-no-hand-ins = Aucun rendu n’a été trouvé.
refusal-no-ticket = Cette classe n’a pas de carte avec ce code. Vérifie-le ou demande à ton ou ta prof.
refusal-many-hand-ins = On peut lire au plus { $most } rendus à la fois.
refusal-many-rows = Une liste compte au plus { $most } lignes. Copiez une seule classe dans un nouveau fichier.
refusal-many-columns = Une liste compte au plus { $most } colonnes. Copiez les noms dans un nouveau fichier.
refusal-many-warm-ups = Une séance garde au plus { $most } échauffements par élève.
refusal-not-the-task = Ce n’est pas la totalité de l’activité demandée.
refusal-not-legal = Ce n’est pas une partie terminée et conforme aux règles.
refusal-other-names = La colonne { $name } semble aussi contenir des noms, mais elle n’est pas utilisée.
refusal-name-order = Dans les noms comme { $name }, le nom de famille est peut-être en premier.
refusal-maybe-no-pupil = Vérifiez si { $name } est bien élève.
refusal-maybe-whole = Les noms comme { $name } ont peut-être un nom de famille en trop. Dans ce cas, touchez l’en-tête marqué.
refusal-repeated-name = { $name } est peut-être la même personne qu’à la ligne { $first }.
refusal-hidden-rows = Lignes masquées dans la feuille, donc ignorées : { $count }.
refusal-odd-symbol = { $name } contient un symbole étranger aux noms. Corrigez-le, ou enregistrez la liste en CSV UTF-8.
refusal-others-turn = Ce n’est pas à { $name } de jouer. Manque-t-il un tour ?
refusal-moved-on = La séance a déjà avancé. Regardez à nouveau.
refusal-side-by-side = { $lists } listes côte à côte ont été lues. Vérifiez que ce sont toutes des listes d’élèves.
refusal-device-elsewhere = Ton nom est passé sur un autre appareil, donc celui-ci est déconnecté.
refusal-device-card-replaced = Ta carte a été remplacée. Demande la nouvelle à ton ou ta prof.
refusal-device-removed = Ton ou ta prof a retiré ton nom de cette classe.
refusal-namesake = { $name } est déjà dans la classe.
refusal-camera-insecure = Le navigateur n’autorise la caméra qu’à une adresse https. Collez plutôt les rendus ci-dessous.
refusal-camera-denied = Cette page n’a pas accès à la caméra. Autorisez-la dans les réglages du navigateur, ou collez les rendus ci-dessous.
refusal-camera-missing = Il n’y a pas de caméra, ou un autre programme l’utilise. Collez plutôt les rendus ci-dessous.
refusal-damaged-child = Dans ce fichier, le profil { $name } est abîmé, à « { $field } ». Rien n’a été ouvert. Enregistre-le de nouveau sur l’appareil d’où il vient.
refusal-damaged-row = La ligne { $row } du journal du profil { $name } est abîmée : « { $field } » manque ou est incorrect. Rien n’a été ouvert. Enregistre de nouveau le fichier sur l’appareil d’où il vient.
refusal-no-link = Ce n’est pas un lien vers Shmath. Il n’a pas été ouvert.
refusal-other-site = Ce lien est pour un autre Shmath, sur { $site }. Il ne s’ouvre pas ici : ouvre-le dans ton navigateur.
refusal-child-deleted = Ce profil a été supprimé du serveur.
refusal-child-replaced = Ce lien a été annulé. Ouvre le nouveau.
refusal-diary-full = Le serveur n’a plus de place pour ce profil. Rien n’est perdu : il reste sur cet appareil.
refusal-server-full = Le serveur est plein. Rien n’est perdu : tout reste sur cet appareil.
refusal-unsent-work = Une partie du travail fait sur cet appareil n’est pas encore arrivée sur le serveur.
refusal-no-copy = Le serveur n’a encore rien de ce profil. Donne-lui d’abord un prénom.
refusal-set-aside =
    { $n ->
        [one] Le serveur n’a pas pu lire une réponse ou un réglage. Cet élément reste sur cet appareil, et le reste est envoyé comme d’habitude.
       *[other] Le serveur n’a pas pu lire { $n } réponses ou réglages. Ils restent sur cet appareil, et le reste est envoyé comme d’habitude.
    }
refusal-newer-class = Cette classe a besoin de la dernière version de Shmath. Fermez ses onglets, puis rouvrez-le.
refusal-which-book = Cette sauvegarde contient plusieurs classes. Choisissez-en une.
refusal-in-lesson = Terminez d’abord la séance.
refusal-doubled-link = Une partie de ce lien est en double. Il faut le copier à nouveau.
refusal-no-sender = Cette classe n’a pas ces rendus.
refusal-many-senders = Une classe garde les rendus de { $most } expéditeurs au plus. Il faut en retirer.
refusal-lesson-over = La séance est finie. Bravo !
refusal-class-deleted = Ton ou ta prof a supprimé cette classe.
refusal-no-task = Cette activité n’existe pas dans cette classe.
refusal-many-tasks = Une classe a au plus { $most } activités. Retirez-en une ancienne.
refusal-early-due = Une activité ne peut pas être à rendre avant son premier jour.
refusal-bad-head-start = Une avance va jusqu’à { $most } étoiles, pour un seul joueur.
refusal-two-rule-sets = Les chances ne sont connues que si les deux joueurs ont les mêmes opérations.
refusal-late-head-start = L’avance doit être indiquée avant la donne.
refusal-no-practice = Une donne d’entraînement se joue seulement contre l’ordinateur.

way-knows = Tu connais { $sum }.
way-knows-one = Tu connais un calcul qui aide.
way-begin = Pars de { $sum }.
way-what-is = Combien font { $sum } ?
way-picture-array = Des rangées de jetons
way-picture-frames = Des jetons dans des boîtes de dix
way-picture-pairs = Des jetons par deux
way-picture-line = Des bonds sur la ligne des nombres
way-count-on = Pars de { $start }. Avance de { $n } !
way-count-back = Pars de { $start }. Recule de { $n } !
way-count-up = Saute de { $start } à { $whole }. Combien de bonds ?
way-count-groups = Combien de fois { $each } dans { $whole } ?
way-doubles = { $start } et encore { $start }. C’est un double !
way-ten-and-more = Une dizaine entière, et encore { $n } !
way-ten-less-two = Puis enlève { $extra } !
way-ten-less-one = Enlève une fois { $each } !
way-fill-the-frame = { $start } et { $n } remplissent la boîte. Ça fait combien ?
way-make-ten = Ça fait dix. Puis encore { $last } !
way-take-away = Enlève { $n } à { $start }. Combien en reste-t-il ?
way-take-to-ten = Il reste dix. Enlève encore { $last } !
way-think-addition = Combien pour aller de { $start } à { $whole } ?
way-think-times = Combien de rangées de { $each } font { $whole } ?
way-one-group = Une seule rangée de { $each } !
way-one-more-group = Encore une fois { $each } !
way-one-fewer-group = Enlève une fois { $each } !
way-tens = Chaque rangée est une dizaine. Compte de dix en dix !
way-tens-and-ones = Puis ajoute { $extra } !
way-twice = Deux rangées de { $start }. C’est un double !
way-half-of-ten = Prends la moitié !
way-double-it = Prends le double !
way-double-twice = Double, puis double encore !
way-groups-up = Va jusqu’à { $whole }. Combien de rangées ?
way-groups-down = Reviens à { $whole }. Combien de rangées ?
way-near-double =
    { $move ->
        [less] Puis un de moins !
       *[more] Puis un de plus !
    }
way-next-door =
    { $move ->
        [less] Puis un de moins !
       *[more] Puis un de plus !
    }
way-five-and-more = Puis ajoute { $extra } !
way-count-rows = Chaque rangée en a { $each }. Compte-les tous !

things-title = Mes trésors
things-about = Tes points ouvrent de nouveaux trésors. Touches-en un pour l’utiliser. Tu gardes tous tes points.
things-kind-wears = Mon image
things-kind-back = Mes cartes
things-kind-cloth = Ma table
things-next = Bientôt : { $thing }
things-to-go = Encore { $n }
things-opened = Nouveau pour toi : { $thing } !
things-all = Tout est à toi !

thing-plain = Simple
thing-party = Chapeau de fête
thing-glasses = Lunettes de soleil
thing-bow = Nœud
thing-ears = Oreilles de lapin
thing-wings = Ailes
thing-crown = Couronne
thing-ladybird = Coccinelle
thing-melon = Pastèque
thing-tiger = Tigre
thing-rainbow = Arc-en-ciel
thing-space = Espace
thing-dragon = Dragon
thing-sea = Sous la mer
thing-sweets = Bonbons
thing-jungle = Jungle
thing-snow = Neige
thing-night = Ciel étoilé
thing-palace = Palais

sitting-new = Un nouveau !
sitting-over = Tes calculs sont finis !
sitting-focus = Guette-les dans ta partie

certificate-title = Diplôme
certificate-list = Diplômes à imprimer
certificate-cheer = Bravo !
certificate-quick = Rapide dans tous les calculs :
certificate-known = Connaît tous les calculs :
certificate-to-13 = avec des nombres et des résultats jusqu’à 13
finished-tables =
    { $n ->
        [one] La table de { $tables }
       *[other] Les tables de { $tables }
    }
finished-ready = Ces calculs sont acquis. Il est temps de passer à autre chose.
finished-next = Envie d’aller plus loin ?
finished-divide = Essaie la division
finished-divide-about = Les mêmes tables, à l’envers
finished-keeps = Les anciens calculs reviendront de temps en temps, pour ne pas les oublier.
finished-take = On y va
finished-later = Pas maintenant
finished-task = Ton ou ta prof fixe tes calculs, et choisit donc l’étape suivante.

focus-title = Donne arrangée
focus-label = Les cartes sont rangées pour faire venir les calculs du jour
focus-shines = Sur la table :
focus-earned = Bonus gagné

markbook-title = Carnet de notes
markbook-no-group = Sans groupe
markbook-first = Ma classe
markbook-pupils =
    { $n ->
        [one] { $n } élève
       *[other] { $n } élèves
    }
markbook-elsewhere = Cette classe n’est pas dans ce navigateur. Ouvrez sa sauvegarde sur la page des enseignants.
markbook-marks = Notes
markbook-tasks = Activités
markbook-all-tasks = Toutes les activités
markbook-weeks = Par semaine
markbook-detail = Les séances en détail
markbook-about = Les calculs rapides sont ceux que l’élève retrouve aussitôt, parmi tous ceux à travailler, avec le gain des dernières semaines. Chaque semaine porte son premier jour et le nombre d’élèves dont le travail est arrivé. Un pourcentage est la part de réponses justes aux questions fixes.
markbook-group = Groupe
markbook-days = { $n }/{ $of } jours
markbook-days-a-week = Jours par semaine
markbook-missing = Manquant
markbook-awaited = Attendu
markbook-late = En retard
markbook-wanting = Pas terminé pour la semaine du { $week } : { $names }.
markbook-hardest = Les calculs les plus difficiles, et comment les enseigner
markbook-hard = Manqué par { $missed } et recalculé par { $slow }, sur { $met }.
markbook-by-group = Différente pour chaque groupe
markbook-topic = Table
markbook-table = de { $n }
markbook-slow = Recalculés
markbook-last-day = Dernier jour, s’il y en a un
markbook-whose = À qui sont-ils ?
markbook-whose-about = Associez chaque nom une seule fois. Les rendus suivants de l’enfant trouveront leur ligne. Vérifiez ceux qui sont surlignés.
markbook-who-is = Qui est { $name } ?
markbook-choose = Choisir un élève
markbook-matched = déjà associé
markbook-match = Associer
markbook-match-all = Associer les { $n } qui sont prêts
markbook-unmatch = Dissocier
markbook-sent = Rendus : { $n }, le dernier le { $date }
markbook-wrong-clock = Une partie de ce travail vient d’un appareil dont l’horloge est fausse. Elle ne figure dans aucune semaine.
markbook-list-about = Commencez par votre liste de classe. Si elle a une colonne de groupes, chaque groupe peut recevoir sa propre activité.
markbook-backup = Enregistrer une sauvegarde
markbook-restore = Ouvrir une sauvegarde
markbook-restored = La sauvegarde est chargée.
markbook-today-about = À donner une fois pour tout le trimestre. Chaque élève travaille ses propres calculs et joue une partie.
markbook-due = À rendre le
markbook-due-on = À rendre le { $date }
markbook-until = Jusqu’au { $date }
markbook-set-on = Donnée le { $date }
markbook-links = Liens
markbook-again = Redonner la semaine prochaine
markbook-end = Terminer aujourd’hui
markbook-task-sure = Retirer cette activité ? Les semaines passées restent telles quelles.
markbook-quick = Calculs rapides
markbook-days-unasked =
    { $n ->
        [one] { $n } jour
       *[other] { $n } jours
    }
markbook-spotted = { $n }/{ $of } captures
markbook-short = Pas terminé
markbook-holiday = Vacances
markbook-holiday-ask = Vacances ?
markbook-holiday-in = Vacances la semaine du { $week }
markbook-quiet = Peu d’élèves ont travaillé la semaine du { $week }. Était-ce une semaine de vacances ?
markbook-was-holiday = Oui, des vacances
markbook-evening = Imprimer une page par élève
markbook-back = Retour aux notes
markbook-line = Ligne { $n }
markbook-new-pupil = Ajouter comme élève

term-week = Jours cette semaine : { $n } sur { $of }
term-week-done = Jours cette semaine : { $n } sur { $of }. Bravo !
term-about = Un jour compte quand tu as fait tes calculs et ta partie.
term-work = Tu travailles : { $what }.
term-changed = Ton ou ta prof a changé ce que tu travailles. Maintenant, c’est : { $what }.
term-strayed = Ouvre-la pour revenir aux calculs de ton ou ta prof
term-go = Aller à Aujourd’hui
term-hand-in = Rendre
term-somebody-else = Quelqu’un d’autre ? Ajoute son profil
term-leave = Retirer cette activité de la page Aujourd’hui
term-leave-sure = La retirer ? Ton travail reste, et le lien de ton ou ta prof la fait revenir.
term-set = Ton ou ta prof t’a donné : { $what }.

scan-start = Scanner avec la caméra
scan-stop = Fermer la caméra
scan-how = Chaque élève présente son code à la caméra jusqu’à ce que son nom apparaisse.
scan-pieces = Sans bouger : { $n } sur { $of }
scan-other = Ce code n’est pas un rendu.
scan-taken = { $name } : rendu reçu
scan-had = { $name } : déjà reçu

door-progress = Progrès
door-progress-about = Ce qui est su, et ce qui est travaillé
door-profile = Profil
door-profile-about = Choisir les tables, ajouter un enfant, garder une copie
door-teach-about = Des devoirs et un carnet de notes
door-print = À imprimer
door-games = Parties terminées

keen-title = Pour les passionnés
keen-daily = Une fin de partie par jour, avec une seule meilleure capture
keen-study = Ce que vaut chaque coup, dans toute position
keen-record = Revoir une partie enregistrée avec le coach
install-title = D’abord, l’écran d’accueil
install-why = Safari efface les progrès d’un enfant après sept jours sans visite. Sur l’écran d’accueil, ils restent.
install-share = Touche Partager, parfois dans le menu •••.
install-add = Touche Sur l’écran d’accueil.
install-open = Ouvres-y Shmath, et crée ton profil.
install-mac = Sur un Mac, choisis Fichier, puis Ajouter au Dock.
install-skip = Continuer dans Safari
install-first = Mets d’abord Shmath sur l’écran d’accueil
install-task = Ouvres-tu Shmath depuis l’écran d’accueil ?
install-task-why = Alors fais cette activité là-bas : ton entraînement y est, et pas dans Safari.
install-task-copy = Copie ce lien.
install-task-open = Ouvre Shmath sur l’écran d’accueil.
install-task-paste = Touche « Scanner ou coller un lien ».
install-task-skip = Non, la faire ici
pasted-title = Scanner ou coller un lien
pasted-how = Tiens le code devant la caméra.
pasted-paste = Coller le lien que j’ai copié
pasted-field = Ou mets le lien ici
pasted-open = Ouvrir
pasted-denied = Shmath n’a pas accès à la caméra. Autorise-la dans les réglages, ou colle le lien.
pasted-no-camera = La caméra ne marche pas pour l’instant. Colle plutôt le lien.
pasted-nothing = Rien n’a été collé. Copie d’abord le lien, ou mets-le dans la case.
family-title = Utiliser sur un autre appareil
family-about = Un seul code pour tous les enfants
family-kept = Le nom et les progrès sont aussi gardés sur ce serveur ({ $server }), pour être à l’abri et servir sur d’autres appareils.
family-only-here = Seulement sur cet appareil
family-only-sure = La copie du profil « { $name } » est effacée du serveur, et les autres appareils ne reçoivent plus rien. Tout reste sur cet appareil.
family-only-do = Effacer la copie du serveur
family-ask = Pour un adulte : garder aussi le nom et les progrès du profil « { $name } » sur ce serveur ({ $server }) ? Ils seront à l’abri si ce navigateur est vidé, et serviront sur d’autres appareils.
family-keep = Garder sur le serveur
family-state-device = Les progrès restent seulement sur cet appareil.
family-state-empty = Rien à enregistrer pour l’instant.
family-state-saving = Enregistrement sur le serveur…
family-state-saved = Dernier enregistrement sur le serveur : { $when }
family-state-waiting = Pas de connexion. Le travail récent est à l’abri sur cet appareil, et partira dès que le serveur répondra.
family-state-trouble = Tout n’est pas enregistré sur le serveur.
family-state-deleted = Ce profil a été supprimé du serveur depuis un autre appareil. Il fonctionne encore ici, mais plus rien n’est envoyé.
family-state-replaced = Le lien de la famille a été remplacé : le travail récent reste sur cet appareil. Ouvrez ici le nouveau lien, et tout sera envoyé.
family-how = Visez ce code avec l’appareil photo de l’autre appareil, ou envoyez-lui le lien.
family-brings = Il apporte : { $names }.
family-private = Gardez-le dans la famille : toute personne qui l’a peut voir, modifier et supprimer les progrès.
family-left-out = Pas dans le lien
family-nobody = Il n’y a pas encore de lien, car personne n’est gardé sur le serveur.
family-cards = Une carte par enfant
family-card-how = Scanne ce code pour jouer à Shmath sur tout appareil. Garde-le bien, comme une clé.
family-back = Retour
family-replace = Annuler ce lien
family-replace-sure = Le lien et les cartes imprimées ne marchent plus, et vous en recevez de nouveaux. Les autres appareils gardent ce qu’ils ont, mais ne reçoivent et n’envoient rien avant d’ouvrir le nouveau lien.
family-replace-do = Créer un nouveau lien
family-replaced = Voici le nouveau lien. Ouvrez-le sur vos autres appareils, et imprimez de nouvelles cartes.
family-open-title = Le lien de la famille
family-opening = Les progrès arrivent…
family-arrived = Est maintenant sur cet appareil.
family-skipped = Profil non ajouté.
family-cut = Ce lien est incomplet ou abîmé. Recopiez-le en entier, ou scannez son code.
family-again = Rouvrez le lien, ou scannez son code.
family-link-replaced = Ce lien a été annulé. Le nouveau se trouve sur l’appareil qui l’a annulé, sous « Utiliser sur un autre appareil ».
family-link-deleted = Un profil de ce lien a été supprimé du serveur.
family-link-unknown = Un profil de ce lien manque sur ce serveur. Ouvrez Shmath sur un appareil qui l’a, puis réessayez.
family-link-full = Cet appareil est plein : il accepte { $most } profils. Supprimez-en un de cet appareil, puis rouvrez le lien.
family-no-server = Ce site n’a pas de serveur. Pour changer d’appareil, enregistrez un fichier et ouvrez-le là-bas.
family-same = Est-ce le même enfant ?
family-same-here = Sur cet appareil
family-same-there = Dans le lien
family-same-about = Les réunir met leurs progrès en commun, ici et sur le serveur. C’est définitif.
family-same-yes = Oui, les réunir
family-same-no = Non, garder les deux
family-delete = Supprimer le profil « { $name } » ?
family-delete-here = De cet appareil
family-delete-here-about = Le serveur et les autres appareils gardent tout. Pour revenir, il faut le lien, une carte ou un autre appareil.
family-delete-all = Partout
family-delete-all-about = Effacé ici et sur le serveur, pour de bon. Les autres appareils sont prévenus, et n’envoient plus rien.
family-delete-anyway = Supprimer ici, et perdre ce travail
family-where = Où sont gardés les progrès
backup-title = Sauvegardes
backup-only-here = Cette classe n’est gardée que dans ce navigateur.
backup-about = Une sauvegarde contient les élèves, leur travail et la clé de la classe. Protégez-la comme la clé.
backup-join-file = Fusionner une copie
backup-which = Classe de la sauvegarde
backup-loose = Travaux sans classe
backup-into = Fusionner avec
backup-own = Aucune autre classe
backup-new = Elle devient l’une de vos classes. Élèves : { $n }.
backup-new-server = Les noms et le travail des élèves seront enregistrés sur ce serveur.
backup-new-cards = Une autre classe a déjà son code ici. Imprimez de nouvelles cartes.
backup-work = Travaux ajoutés : { $n }
backup-unread = Rendus abîmés laissés de côté : { $n }
backup-same = Rien ne changerait.
backup-make = Ajouter la classe
backup-join = Fusionner
backup-change =
    { $kind ->
        [added] Élève en plus : { $name }
        [both] Même élève dans les deux : { $name } et { $to }
        [removed] Retrait dans la copie, donc effacement ici avec tout son travail : { $name }
        [stays-removed] Reste hors de la classe : { $name }
        [renamed] { $name } devient { $to }
        [moved] { $name } passe dans le groupe { $to }
        [card] Carte annulée dans la copie : { $name }
        [task] Nouvelle activité : { $name } ({ $to })
        [task-removed] Activité retirée : { $name }
        [due] Nouvelle échéance pour { $name } : { $to }
        [holiday] Vacances : la semaine du { $to }
        [matched] Les rendus signés { $name } comptent pour { $to }
        [unmatched] Les rendus signés { $name } ne comptent plus pour personne
       *[differs] { $name } reste comme ici. La copie indique : { $to }
    }
backup-earlier = Ce carnet d’un ancien Shmath n’est gardé que dans ce navigateur.
backup-adopting = Vos anciens carnets deviennent des classes…
backup-move = Le transférer…
backup-give-up = Supprimer
backup-give-up-sure = Supprimer { $title }, avec ses élèves, ses activités et ses rendus ? C’est définitif.
backup-close = Clore l’année
backup-close-about = Les élèves gardent leurs groupes et leurs cartes. Les activités, les séances et tout le travail sont effacés. Enregistrez d’abord la sauvegarde : l’ouvrir les fait revenir.
backup-erase = Effacer le travail de l’année
backup-closed = L’année est close.
mycard-whose = À qui est cet appareil ?
mycard-shared = À l’école, ou emprunté
mycard-shared-sent = Ton travail va à ton ou ta prof. Touche Terminé à la fin.
mycard-shared-kept = Ton travail attend ta carte ici. Touche Terminé à la fin.
mycard-own = À moi, ou à ma famille
mycard-own-about = Il suffit d’utiliser ta carte une fois sur chaque appareil.
mycard-sees-sent = Pour un adulte : l’enseignant verra les réponses et les résultats de cet enfant, avec leurs dates, passés et à venir. La classe en garde sa propre copie. Elle ne reçoit rien sur les autres personnes d’ici.
mycard-sees-kept = Pour un adulte : l’enseignant ne voit que ce que cet enfant rend. La carte dit à qui est le rendu.
mycard-programme = L’entraînement quotidien de l’enseignant fixe les calculs d’Aujourd’hui.
mycard-agree = Utiliser la carte ici
mycard-which = Quel profil est { $name } ?
mycard-have = J’ai une carte
mycard-scan = Scanne ta carte
mycard-type = Tape le code de ta carte.
mycard-sent = Ton ou ta prof a tout ton travail.
mycard-sending = Envoi de ton travail à ton ou ta prof…
mycard-waiting = Ton travail est en sécurité ici, et sera envoyé plus tard.
mycard-stopped = Ta carte pour { $title } ne marche plus. Demande à ton ou ta prof.
mycard-stays = Tes propres progrès restent.
mycard-also = Une carte de l’école envoie aussi le travail de cet enfant à { $title }.
mycard-missing = Utilise aussi ta carte de l’école sur cet appareil, pour que ton ou ta prof reçoive ton travail.
