### Spanish, for Spain and Latin America, with "tú". Model-made, and not yet checked by native speakers.
### $who and its kin are a name, or "you" for the reader. A [you] variant makes the verb agree.
###
### Glossary
### capture: capturar, captura · catch: descubrir · point out: señalar · pass: pasar · miss: escaparse
### draw: sacar · stack: mazo · discard: descarte · deck: baraja · deal: reparto · star card: carta con estrella
### game: partida · turn, go: turno · move: jugada · try: intento · hint: pista · run: racha · opponent: rival
### sum: cuenta · fact: cálculo · operation: operación · unaided: sin ayuda · mastered: dominado · puzzle: reto
### table: mesa (of cards), tabla (times table) · check: prueba · class: clase · lesson: lección · round: ronda
### task: tarea · hand-in: entrega · pupil: estudiante · teacher: profe (to a child), docente · report: informe
### profile: perfil · review: repaso · record: registro · position: posición · chances: probabilidad
### coach: entrenador · computer: la máquina (as a player), equipo · device: dispositivo · link: enlace

## Everywhere

title = Shmath
tagline = Suma, resta, multiplica o divide para capturar las estrellas.
home = Inicio
close = Cerrar
print = Imprimir
loading = Barajando…
reconnecting = Reconectando…
not-found = Esta página no existe.
not-loaded = La página no llegó. Revisa la conexión y vuelve a cargarla.
try-again = Reintentar
oops = Eso no funcionó
you = Tú
friend = Colega
versus = { $a } contra { $b }
on-line = En la línea { $line }: { $words }
seat-first = Lado 1
seat-second = Lado 2
nickname = { $animal } { $mood }

## Bots

bots-beginner-name = Principiante
bots-random-name = Azar
bots-casual-name = Informal
bots-greedy-name = Voraz
bots-master-name = Genio
bots-guide-name = Guía
bots-pip-name = Pip
bots-pip-about = Acaba de salir del huevo y falla mucho
bots-pip-hello =
    ¡Pío! ¿Juegas conmigo?
    ¡Oh, cartas! ¡Me encantan!
    ¡Hola! ¡Acabo de nacer!
bots-pip-won =
    ¡Pío! Las cartas me ayudaron. ¿Otra?
    ¡Qué divertido! ¿Seguimos?
bots-pip-lost =
    ¡Lo lograste! ¡Pío, pío, hurra!
    ¡Te aplaudo con las dos alas!
bots-pip-praise =
    ¡Guau! ¿Cómo lo hiciste?
    ¡Pío! ¡Cómo brilla!
    ¡Quiero calcular como tú!
bots-pip-slip =
    ¡Uy! ¡Me descubriste!
    ¡Ups! Aún estoy aprendiendo.
    ¡Oh! ¡Gracias por enseñarme!
bots-pip-stars =
    ¡Me salió! ¡Me salió!
    ¡Pío! ¡Qué brillante!
    ¡Mira lo que encontré!
bots-pip-close =
    ¡Me tiemblan las plumas!
    ¡Qué nervios! ¡No puedo mirar!
bots-pip-tie =
    ¡Iguales! ¡Como dos huevos!
    ¡Pío! ¡Qué bien jugamos!
bots-momo-name = Momo
bots-momo-about = Salta sin parar y se distrae
bots-momo-hello =
    ¡Boing, boing, vamos!
    ¡Orejas arriba! ¡A jugar!
    ¿Una partida? ¡Boing! ¡Sí!
bots-momo-won =
    ¡Cuántos saltos! ¿Una más?
    ¡Cómo me hiciste saltar! ¿Otra?
bots-momo-lost =
    ¡Me ganaste por un salto!
    ¡Hurra! ¡Toma mi mejor zanahoria!
bots-momo-praise =
    ¡Se me levantaron las orejas!
    ¡Menudo salto!
    ¡Mejor que una zanahoria!
bots-momo-slip =
    ¡Uy! Me la salté.
    ¡Soñaba con zanahorias!
    ¡Una oreja me tapaba el ojo!
bots-momo-stars =
    ¡Boing! ¡La tengo!
    ¡Esta va a mi madriguera!
    ¡Salto, brinco y estrella!
bots-momo-close =
    ¡Me tiemblan los bigotes!
    ¡Qué emoción! ¡No paro de saltar!
bots-momo-tie =
    ¡Aterrizamos a la vez!
    ¡Salto a salto! ¿Una más?
bots-ziggy-name = Ziggy
bots-ziggy-about = Caza estrellas como moscas
bots-ziggy-hello =
    Croac. Tengo hambre de estrellas.
    ¡Este es mi estanque! ¡Pasa!
    ¡Siéntate en un nenúfar!
bots-ziggy-won =
    Qué ricas estrellas. ¡Vuelve pronto a mi estanque!
    ¡Cómo me hiciste nadar! ¿Otra?
bots-ziggy-lost =
    ¡Chof! Saltaste por encima de mí.
    ¡Todo el estanque croa por ti!
bots-ziggy-praise =
    ¡Croac! ¡Le ganas a mi lengua!
    ¡Menudo chapuzón!
    ¡Esa se veía deliciosa!
bots-ziggy-slip =
    ¡Croac! ¡Qué buena vista!
    ¡Ups! Miraba una mosca.
    ¡Plof! ¡Me caí del nenúfar!
bots-ziggy-stars =
    ¡Ñam! Deliciosa.
    ¡Zas! Un bocadito.
    ¡Mmm, crujiente!
bots-ziggy-close =
    ¡Todo el estanque nos mira!
    ¡Glup! ¡Vamos casi igual!
bots-ziggy-tie =
    ¡En este nenúfar caben dos!
    Mitad y mitad. ¡Buen pícnic!
bots-finn-name = Finn
bots-finn-about = Es astuto y vigila el descarte
bots-finn-hello =
    ¿Echamos una carrera?
    Me cepillé la cola para esto.
    ¡Ah, una visita astuta!
bots-finn-won =
    Buena carrera. ¿Jugamos otra?
    ¡Necesité todos mis trucos!
bots-finn-lost =
    ¡Tienes más astucia que un zorro!
    Te hago una reverencia, con cola y todo.
bots-finn-praise =
    ¡Qué astucia! Me gusta.
    ¿Tienes algo de zorro?
    Muy bien jugado.
bots-finn-stars =
    Patas suaves, cuentas rápidas.
    Esa la encontré olfateando.
    Directa a mi guarida.
bots-finn-close =
    ¡Hocico con hocico!
    ¡Se me eriza la cola!
bots-finn-tie =
    Dos zorros en una guarida.
    Truco por truco. ¿Otra vez?
bots-luna-name = Luna
bots-luna-about = Es sabia y lo planea todo
bots-luna-hello =
    Tómate tu tiempo, como yo.
    ¡Uh, uh! Linda noche de cuentas.
    Qué alegría verte.
bots-luna-won =
    Gracias por la partida. Aquí te espero.
    Con cada partida aprendemos algo más.
bots-luna-lost =
    ¡Uh, uh! Casi nadie le gana a un búho.
    Se lo contaré a la luna.
bots-luna-praise =
    ¡Uh, uh! Muy bien calculado.
    Tienes ojos de búho.
    Lo pensaste muy bien.
bots-luna-stars =
    Otra para mi cielo nocturno.
    La paciencia tiene premio.
    Qué suave es su brillo.
bots-luna-close =
    Ni yo sé cómo acabará.
    El bosque contiene el aliento.
bots-luna-tie =
    Tan iguales como mis dos alas.
    Dos cabezas sabias. ¿Seguimos?

## Start

start-learn = Cómo se juega
start-learn-about = Aprende en una partida corta
start-computer = Contra la máquina
start-local = Dos personas
start-friend = Invitar a jugar
start-rules = Las reglas
start-record = Abrir registro
start-practice = Practicar
start-join = Entrar a clase
start-teach = Para docentes
start-games = Tus partidas
start-rivals = Con quién juegas
start-resume = Seguir
start-your-turn = Tu turno
start-their-turn = Esperando
start-finished = Terminada
start-credit = Shmath es un juego de Abbi Pittman, de pagat.com.
start-play = Jugar
start-more-games = Más partidas: { $n }

## Setup

setup-go = Repartir las cartas
setup-invite = Crear el enlace
setup-options = Pistas y más
setup-name = Tu nombre
setup-partner = Nombre de tu rival
setup-hints = Pistas para ti
setup-partner-hints = Pistas para tu rival
setup-tutor = Tutor: ayúdame a elegir bien
setup-rules = Reglas
setup-pace = Ritmo de la máquina
setup-paces-250 = Rápido
setup-paces-1300 = Normal
setup-paces-2200 = Lento
setup-practise = ¿Qué quieres practicar?
setup-either-way = En cualquier orden con − y ÷
setup-who = ¿Con quién vas a jugar?
setup-tries = Tres intentos por turno
setup-dots = Números con puntitos en las cartas
setup-guest = Mayor
setup-original = El juego de Abbi Pittman: las cuatro operaciones, barajado y sin ventaja
setup-once = Solo por esta vez. Para cambiar lo que practicas cada día:

## Table

table-label = La mesa
table-stack = mazo
table-stack-label =
    { $n ->
        [one] Queda { $n } en el mazo
       *[other] Quedan { $n } en el mazo
    }
table-drawn = sacada
table-discard = descarte
table-discard-label = Descarte: { $card }.
table-drawn-label = Sacada: { $card }.
table-discarded = Sin captura
table-away = ausente
table-here = aquí
table-cards-of =
    { $who ->
        [you] Tus cartas
       *[other] Cartas de { $who }
    }
table-stars =
    { $n ->
        [one] { $n } estrella
       *[other] { $n } estrellas
    }
table-points =
    { $n ->
        [one] { $n } punto
       *[other] { $n } puntos
    }
table-tries =
    { $n ->
        [one] Queda { $n } intento
       *[other] Quedan { $n } intentos
    }
table-product = da { $n }
table-took = Con el descarte

## Controls

controls-draw = Sacar carta
controls-take = Usar descarte
controls-pass = Sin captura
controls-allow = No veo nada
controls-clear = Limpiar
controls-hint = Pista
controls-more-hint = Más
controls-type = Teclear cuenta
controls-type-example = o pon: 8+2=10
controls-keyboard = Abrir teclado
controls-sum = Tu cuenta
controls-take-this = Usar esta
controls-next = Siguiente
controls-keypad = Números
controls-erase = Borrar
controls-check = Comprobar
controls-type-product = 2x5=10 wins A

## Prompt

prompt-draw = Tu turno. Saca una carta.
prompt-draw-or-take = Tu turno. Saca una carta o captura con el descarte.
prompt-capture = ¿Puede capturar el { $n }? Toca una carta tuya o «Sin captura».
prompt-challenge = { $who } no ve capturas con el { $n }. ¿Descubres alguna? Empieza por una carta suya.
prompt-own = Toca una carta tuya.
prompt-their-own = Toca una carta de tu rival.
prompt-operator = Ahora toca un signo.
prompt-target = ¿Cuánto da? Toca esa carta en el lado de tu rival.
prompt-your-target = ¿Cuánto da? Toca esa carta en tu lado.
prompt-waiting-choose = Turno de { $who }.
prompt-waiting-capture = { $who } busca una captura…
prompt-waiting-challenge = { $who } mira si se escapó una captura…
prompt-waiting-over = La partida terminó.
prompt-watching = Estás mirando.
prompt-to =
    { $who ->
        [you] { $what }
       *[other] { $who }: { $what }
    }
prompt-catch = { $who } no ve capturas con el { $n }. Si descubres una, toca una carta suya. Si no, juega tu turno.
prompt-product = ¿Cuánto es { $sum }? Escríbelo.
prompt-wins = ¡Sí, { $n }! Toca una carta que ganes con él o prueba otra.
prompt-pointed =
    { $keeper ->
        [you] { $finder } descubrió { $sum }. Esas cartas son para ti.
       *[other]
            { $finder ->
                [you] Descubriste { $sum }, y { $keeper } tuvo que capturar.
               *[other] { $finder } descubrió { $sum }, y { $keeper } tuvo que capturar.
            }
    }
prompt-missed = Había una escondida: { $sum }. ¡La próxima la verás!
prompt-missed-product = Había una escondida: { $sum } gana el { $n }.
prompt-out-of-tries = No quedan intentos, pero no pasa nada.
prompt-their-sums = Usa las operaciones de { $who }.
prompt-ending-near = ¡Últimos turnos!
prompt-ending-last = ¡Último turno!

## Hint

hint-none = Con esta carta no hay captura.
hint-exists = ¡Sí, hay una captura!
hint-own = Usa el { $n }.
hint-operator = Usa el { $n } y el signo { $sign }.
hint-answer = Prueba { $sum }.
hint-discard = ¡El descarte puede capturar!
hint-target = Usa el { $own } para ganar el { $n }.
hint-catch = ¡Sí, hay una captura con sus cartas!

## Said

said-turn-captured =
    { $who ->
        [you] Capturaste: { $sum }.
       *[other] { $who } capturó: { $sum }.
    }
said-turn-took =
    { $who ->
        [you] Usaste el descarte: { $sum }.
       *[other] { $who } usó el descarte: { $sum }.
    }
said-turn-pointed =
    { $who ->
        [you] Te señalaron una captura y la hiciste: { $sum }.
       *[other] Se señaló una captura y { $who } la hizo: { $sum }.
    }
said-turn-discarded = La carta fue al descarte.
said-score = Estrellas
said-drew =
    { $who ->
        [you] Sacaste: { $card }.
       *[other] { $who } sacó: { $card }.
    }
said-passed =
    { $who ->
        [you] No ves ninguna captura.
       *[other] { $who } no ve ninguna captura.
    }
said-list = { $label }: { $items }.
said-new-cards =
    { $who ->
        [you] Recibes: { $cards }.
       *[other] { $who } recibe: { $cards }.
    }

## Menu

menu-open = Menú
menu-sound = Sonido
menu-read-table = Leer la mesa en voz alta
menu-resign =
    { $who ->
        [you] Rendirme
       *[other] { $who } se rinde
    }
menu-resign-sure =
    { $who ->
        [you] ¿Te rindes? La partida contará como perdida.
       *[other] { $who }, ¿te rindes? La partida contará como perdida.
    }
menu-keys = Con teclado: Tab y Enter sirven en todas partes. O escribe: draw (sacar), 8+2=10, take 8/2=4 (usar descarte), pass (sin captura), allow (no veo nada), hint (pista) o table (mesa).
menu-hints-for =
    { $who ->
        [you] Pistas para ti
       *[other] Pistas para { $who }
    }

## Result

result-tie = ¡Empate!
result-rematch = Jugar otra vez
result-offered = ¡{ $who } quiere jugar otra vez!
result-waiting = Esperando a { $who }…
result-next = Ir a la siguiente partida
result-review = Repaso
result-learned = Eso es todo. ¿Jugamos una partida de verdad?
result-wins =
    { $who ->
        [you] ¡Ganaste!
       *[other] ¡Ganó { $who }!
    }
result-resigned =
    { $who ->
        [you] Te rendiste.
       *[other] { $who } se rindió.
    }
result-spotted = Capturas sin ayuda: { $unaided } de { $available }
result-catches = Descubiertas
result-runs = Rachas sin fallos
result-won =
    { $n ->
        [one] { WHO($who) }: { $n } victoria
       *[other] { WHO($who) }: { $n } victorias
    }
result-ties =
    { $n ->
        [one] { $n } empate
       *[other] { $n } empates
    }
result-focus = Bonificación por las operaciones de hoy
result-series-open = ¿Al mejor de tres? Gana quien gane dos.
result-series-decider = Al mejor de tres: ¡la próxima decide!
result-series-won =
    { $who ->
        [you] ¡Ganaste al mejor de tres!
       *[other] ¡{ $who } ganó al mejor de tres!
    }
head-start-gets =
    { $who ->
        [you] Empiezas con { $n ->
                [one] { $n } estrella
               *[other] { $n } estrellas
            }, para igualar.
       *[other] { $who } empieza con { $n ->
                [one] { $n } estrella
               *[other] { $n } estrellas
            }, para igualar.
    }
head-start-level = Sin ventaja: empezáis igual.
head-start-later = La ventaja, si la hay, sale de vuestras partidas anteriores.
head-start-off = Sin ventaja
head-start-more =
    { $who ->
        [you] Una estrella más para ti
       *[other] Una estrella más para { $who }
    }
head-start-stars = Ventaja: { $n }
head-start-shrinks =
    { $who ->
        [you] ¡Vas mejorando! Necesitas menos ventaja.
       *[other] ¡{ $who } va mejorando! Necesita menos ventaja.
    }

## Tutor

tutor-title = ¿Lo pensaste bien?
tutor-better = Hay una jugada mejor.
tutor-discard = Mira primero el descarte.
tutor-rethink = Pensar otra vez
tutor-play = Jugar así

## Review

review-title = Repaso
review-result = El resultado
review-thinking = El entrenador está repasando la partida…
review-open-about = El entrenador puede repasar contigo una partida guardada, turno a turno.
review-pick = Elegir un archivo de registro
review-type-up = ¿Jugaste con cartas de verdad? Escribe la partida en un archivo de texto, un turno por línea, así:
review-example = shmath 1
    first: Ana
    second: Ben
    deal 5 2 9 K / 10 3 3 7
    draw 5  5+5=10  refill A Q
    draw J  discard
review-steps = La partida paso a paso
review-previous = Turno anterior
review-next = Turno siguiente
review-deal = El reparto
review-end = El final
review-turn-number = Turno { $n }
review-turn-of = Turno { $n } de { $all }
review-unfinished = El registro acaba aquí.
review-turn-captured =
    { $who ->
        [you] Sacaste el { $drawn } y capturaste: { $sum }.
       *[other] { $who } sacó el { $drawn } y capturó: { $sum }.
    }
review-turn-took =
    { $who ->
        [you] Usaste el descarte: { $sum }.
       *[other] { $who } usó el descarte: { $sum }.
    }
review-turn-pointed =
    { $who ->
        [you] Sacaste el { $drawn } y pasaste. Te señalaron { $sum }.
       *[other] { $who } sacó el { $drawn } y pasó. Se le señaló { $sum }.
    }
review-turn-discarded =
    { $who ->
        [you] Sacaste el { $drawn } y lo descartaste.
       *[other] { $who } sacó el { $drawn } y lo descartó.
    }
review-ahead = ganando
review-behind = perdiendo
review-figures-title = Toda la partida
review-figures-arithmetic = Cuentas
review-figures-strategy = Decisiones
review-figures-luck = Suerte
review-moments = Momentos clave
review-no-moments = No hay ningún momento que repasar.
review-verdict-forced = No había otra jugada.
review-verdict-best = ¡Era la mejor jugada!
review-verdict-close = Era una buena jugada.
review-verdict-missed =
    { $who ->
        [you] Se te escapó una captura.
       *[other] A { $who } se le escapó una captura.
    }
review-verdict-mistake =
    { $who ->
        [you] Tenías una jugada mejor.
       *[other] { $who } tenía una jugada mejor.
    }
review-show-best = Ver la mejor jugada
review-try-again = Probar de nuevo
review-once-more = Otro intento
review-back-to-review = Volver al repaso
review-task-choose = ¿Qué es mejor aquí? Saca una carta o captura con el descarte.
review-task-capture = Busca la mejor captura. Toca una carta tuya.
review-task-challenge = Tu rival pasó. Señala la captura que más te convenga o déjala pasar.
review-outcome-forced = ¡Sí, la encontraste!
review-outcome-best = ¡Sí! Es la mejor jugada.
review-outcome-close = ¡Sí! Es casi tan buena como la mejor.
review-outcome-missed = Aquí hay una captura. ¡Sigue buscando!
review-outcome-mistake = Eso sirve, pero hay una jugada mejor.
review-dealt =
    { $who ->
        [you] Empezaste tú. Avanza con las flechas.
       *[other] Empezó { $who }. Avanza con las flechas.
    }
review-chances-of =
    { $who ->
        [you] Tu probabilidad: { $chance }
       *[other] Probabilidad de { $who }: { $chance }
    }
review-graph = Probabilidad de ganar, turno a turno: { $values }
review-action-choose = Usar descarte: { $sum }
review-action-capture = { $sum }
review-action-challenge = Señalar { $sum }
review-well =
    { $who ->
        [you] Encontraste
       *[other] { $who } encontró
    } { $unaided } de { $available ->
        [one] { $available } captura
       *[other] { $available } capturas
    } sin ayuda.
review-well-caught =
    { $who ->
        [you] Descubriste una captura que se le escapó a tu rival.
       *[other] { $who } descubrió una captura que se le escapó a su rival.
    }
review-well-nothing = Esta vez no hubo capturas sin ayuda.
review-work-spotting = Para mejorar: prueba las cartas una a una antes de decir «Sin captura».
review-work-sums = Para mejorar: termina cada cuenta en tu cabeza antes de tocar.
review-work-hints = Para mejorar: inténtalo tú antes de que te ayude una pista o el tutor.
review-work-choices = Para mejorar: si hay varias jugadas, compáralas, como en el turno { $turn }.
review-work-nothing = No hay nada especial que mejorar.
review-work-short = La partida fue muy corta para saber qué mejorar.
review-luck-kind = Las cartas ayudaron.
review-luck-even = La suerte estuvo repartida.
review-luck-unkind = Las cartas no ayudaron.
review-missed = Capturas para probar de nuevo
review-practise = Practicar estos cálculos
review-more = Más: turno a turno, con números
review-graph-about = La línea es la probabilidad de ganar si los dos lados jugaran sin errores desde ahí.
review-figures-sums = { $unaided } de { $available }
review-figures-sums-detail = Cuentas falladas: { $wrong }. Capturas con pista o con el tutor: { $hinted }.
review-figures-sums-about = Cuentas: capturas encontradas sin ayuda, de todas las que había.
review-figures-choices = { $good } de { $choices }
review-figures-choices-detail = La más costosa restó { $worst } de probabilidad de ganar.
review-figures-choices-about = Decisiones: jugadas tan buenas como la mejor, de las veces que se podía elegir.
review-figures-luck-about = Suerte: cuánto cambió la probabilidad con el reparto y con cada carta que salió después.
review-did =
    { $who ->
        [you]
            { $move ->
                [draw] Sacaste una carta.
                [pass] No viste ninguna captura.
                [allow] No señalaste ninguna captura.
                [take] Usaste el descarte: { $sum }.
                [point] Señalaste una captura: { $sum }.
               *[capture] Capturaste: { $sum }.
            }
       *[other]
            { $move ->
                [draw] { $who } sacó una carta.
                [pass] { $who } no vio ninguna captura.
                [allow] { $who } no señaló ninguna captura.
                [take] { $who } usó el descarte: { $sum }.
                [point] { $who } señaló una captura: { $sum }.
               *[capture] { $who } capturó: { $sum }.
            }
    }
review-should =
    { $who ->
        [you] Lo mejor para ti
       *[other] Lo mejor para { $who }
    } era { $move ->
        [draw] sacar una carta.
        [allow] no señalar ninguna captura.
        [take] usar el descarte: { $sum }.
        [point] señalar esta captura: { $sum }.
       *[capture] hacer esta captura: { $sum }.
    }
review-at-choose =
    { $who ->
        [you] Podías
       *[other] { $who } podía
    } sacar una carta o usar el descarte.
review-at-capture =
    { $who ->
        [you] Sacaste
       *[other] { $who } sacó
    } el { $drawn }.
review-at-challenge =
    { $who ->
        [you] Podías
       *[other] { $who } podía
    } señalar una captura con el { $drawn }.
review-save = Guardar el registro
review-worth =
    { $who ->
        [you] Tu probabilidad con esa jugada: { $chance }
       *[other] Probabilidad de { $who } con esa jugada: { $chance }
    }
review-worth-finding = Vale la pena encontrar la cuenta, aunque las posibilidades no mejoren. ¡En una partida da puntos!
review-unweighed = Con operaciones distintas o con ventaja, aquí solo se repasan las cuentas.
review-show-capture = Ver una captura
review-could = Se podía hacer { $sum }.

## Device

device-starting = Preparando el juego…
device-unsaved = Este navegador no deja que Shmath guarde nada ahora. Puedes jugar, pero lo nuevo se pierde si cierras esta pestaña. Shmath sigue intentándolo.
device-install = En la pantalla de inicio no se borra nada, pero allí Shmath empieza vacío. Guarda primero el archivo. Luego toca Compartir y Añadir a pantalla de inicio, y abre allí tu perfil guardado.
device-ok = Entendido
device-server = Ir al servidor de Shmath
device-share = Mejor compartir esta pantalla
device-erases = Safari borra lo que un sitio ha guardado tras siete días sin visitarlo. Guarda una copia en un archivo.

## Invite

invite-title = Invita a alguien
invite-how = Pídele que escanee esto o envíale el enlace.
invite-qr = Código QR del enlace
invite-link = El enlace
invite-copy = Copiar el enlace
invite-copied = Copiado
invite-waiting = Esperando a que entre tu rival…
invite-loopback = Shmath solo acepta conexiones de este equipo, así que ningún otro dispositivo puede abrir el enlace. Para dejar entrar a los de tu wifi, detén Shmath con Ctrl-C e inícialo así:
invite-command = shmath serve --host 0.0.0.0
invite-checkout = En la carpeta de Shmath: python3 run.py serve --host 0.0.0.0
invite-join = Entrar
invite-asks = { $who } te invita a jugar
invite-someone = Alguien te invita a jugar
invite-game = El juego: { $rules }
invite-withdraw = Retirar la invitación
invite-own = Shmath funciona en este equipo. ¿Creaste tú esta invitación? Entonces déjala para tu rival.
invite-back = Volver a mi invitación
invite-address = Si otros dispositivos no pueden abrirlo, prueba otra dirección

## Practice

practice-spot = Busca la captura
practice-level = Nivel
practice-levels-1 = 1: números hasta el 10
practice-levels-2 = 2: todas las cartas
practice-levels-3 = 3: cuentas difíciles
practice-operations = Operaciones
practice-clock = Mostrar un reloj
practice-start = Empezar
practice-them = Rival
practice-progress = Reto { $n } de { $of }
practice-ask = ¿Puede capturar el { $n }? En algunas mesas no hay captura.
practice-right = ¡Sí! { $sum }.
practice-right-none = ¡Correcto! No hay captura.
practice-missed = Había una: { $sum }. Volverá a salir más tarde.
practice-next = Siguiente
practice-done = ¡{ $n } de { $of } al primer intento!
practice-stop = Parar
practice-grid = Tus cálculos
practice-grid-about = Dominas un cálculo cuando lo aciertas sin ayuda en tres días distintos o más. Con el tiempo se puede olvidar.
practice-grid-of = Cálculos con «{ $operation }»
practice-mastered = Dominados: { $n } de { $of }

## Daily

daily-title = La mejor jugada de hoy
daily-ask = El { $n } puede capturar de varias formas. ¿Cuál es la mejor?
daily-wrong = Así tu probabilidad es de { $chance }, pero hay una jugada mejor. ¡Prueba otra vez!
daily-unseen = Aún en el mazo, en algún orden: { $ranks }.
daily-solved = ¡Resuelto!
daily-best = { $sum } es la mejor: tu probabilidad es de { $chance }.
daily-show = Ver la solución

## Worksheet

worksheet-title = Hoja de ejercicios
worksheet-heading = Shmath: busca la captura
worksheet-name = Nombre:
worksheet-how = Carta sacada, un signo y una carta tuya = una carta de tu rival. Escribe la cuenta o «no hay».
worksheet-theirs = rival
worksheet-yours = tuyas
worksheet-key = Soluciones
worksheet-none = no hay
worksheet-again = Retos nuevos
worksheet-how-product = Multiplica la carta sacada por una tuya. El producto, o una de sus cifras, gana una carta de tu rival; el 0 gana un 10. Escribe la cuenta o «no hay».
worksheet-wins = { $sum } gana el { $n }

## Pupil

pupil-code = Código de la clase
pupil-code-about = Escribe el código de tu tarjeta o de la pantalla de tu profe.
pupil-go = Entrar
pupil-back = Volver a { $code } como { $name }
pupil-pick = Toca tu nombre
pupil-no-names = No queda ningún nombre libre. Avisa a tu profe.
pupil-hello = Eres { $name }
pupil-ready = ¡Ya estás dentro! La partida empieza cuando lo diga tu profe.
pupil-finding = Buscando con quién jugar…
pupil-paused = En pausa
pupil-paused-about = Mira a tu profe. Tu partida te espera.
pupil-next = Jugar otra partida
pupil-gone = { $who } no está. Jugar contra la máquina
pupil-replaced = Mientras no estabas, la máquina siguió tu partida.
pupil-signed-out = Este dispositivo salió de la clase.
pupil-again = Volver a entrar
pupil-new = Es mi primera vez
pupil-not-me = No soy yo
pupil-class-gone = Esta clase ya no está aquí. Puede que tu profe la haya borrado.
pupil-other-code = Escribir un código
pupil-not-me-sure = ¿No eres { $name }? Entonces se cierra la sesión en este dispositivo y eliges otra vez un nombre.
pupil-over = La lección ha terminado
pupil-over-about = Gracias por jugar.

## Teacher

teacher-create = Crear la clase
teacher-rules-about = Una página para imprimir y jugar con cartas de verdad
teacher-yours = Tus clases
teacher-title = Clase { $code }
teacher-tabs-lesson = Lección
teacher-tabs-pupils = Lista
teacher-tabs-settings = Ajustes
teacher-needs-link = Abre la llave de la clase en este dispositivo: su enlace o su código impreso.
teacher-here = { $n } aquí ahora
teacher-projector = Abrir la vista de proyector
teacher-start = Empezar la ronda { $n }
teacher-start-sure = Hay partidas sin terminar. ¿Empezar otra ronda de todos modos?
teacher-pause = Pausar todas las pantallas
teacher-resume = Reanudar
teacher-open = Entrada abierta
teacher-warm-up = Calentamiento en todas las pantallas
teacher-keep-link = Imprime tu llave, en Ajustes: es la única forma de volver si este navegador olvida la clase.
teacher-tables = Mesas
teacher-no-tables = Las mesas aparecen aquí al empezar una ronda.
teacher-finished = Terminada
teacher-stuck = no avanza
teacher-offline = sin conexión
teacher-stand-in = La máquina juega por { $who }
teacher-show = Mostrar
teacher-show-table = Mostrar a { $players } en el proyector
teacher-computer = Máquina
teacher-show-code = Volver a mostrar el código
teacher-misses = Capturas que se escaparon, para mostrar sin nombres
teacher-hints = Pistas para la clase
teacher-rules = Reglas para la clase
teacher-link = La llave de la clase
teacher-link-about = Abre esta clase en cualquier dispositivo. Dásela a otro docente y ambos verán la misma clase. Quien la tenga es el docente.
teacher-remove = Eliminar esta clase
teacher-remove-sure = ¿Borrar esta clase, con sus estudiantes, tareas y notas? No se puede deshacer.
teacher-joined =
    { $n ->
        [one] Entró { $n } estudiante
       *[other] Entraron { $n } estudiantes
    }
teacher-left =
    { $n ->
        [one] Queda { $n } carta
       *[other] Quedan { $n } cartas
    }
teacher-back = Dar clase: { $title }
teacher-name = Nombre de la clase
teacher-shared = Los dispositivos se comparten: el trabajo sale del dispositivo una vez enviado, y al acabar la lección se cierran todas las sesiones
teacher-no-tables-chosen = Elige algunas para el calentamiento y las partidas de multiplicar, salvo para quien tenga sus propias operaciones.
teacher-missing = El servidor no tiene esta clase. Se borró, o el servidor usa otra base de datos. Este navegador aún guarda tu clave.
teacher-forget = Olvidar esta clase
teacher-forget-sure = ¿Olvidar la llave de esta clase? Solo su enlace o una llave impresa la abre de nuevo.
teacher-new = Nueva clase
teacher-week-starts = La semana empieza el
teacher-which = ¿Para qué clase es?
teacher-first-class = Crea primero tu clase. Ahí se guardan sus tareas y entregas.
teacher-static = Aquí tus clases se guardan en este navegador, y cada estudiante entrega su trabajo. Con un servidor de Shmath llega solo, y la clase puede jugar lecciones en vivo.

## Roster

roster-title = Ampliar o cambiar la lista
roster-about = Lee otra vez una lista para añadir estudiantes o cambiar grupos. Quienes ya están conservan sus notas.
roster-paste = Pega los nombres, uno por línea
roster-read = Leer estos nombres
roster-file = Elegir un archivo CSV, TSV o xlsx
roster-check = ¿Son tus estudiantes?
roster-nobody = Aún no hay estudiantes. Pega tu lista abajo.
roster-here = aquí
roster-hints-null = Como la clase
roster-hints-true = Sí
roster-hints-false = No
roster-hints-label = Pistas
roster-as-practice = Como en la práctica diaria
roster-free = Liberar este nombre
roster-move = Pasar a otro dispositivo
roster-ticket = En el nuevo dispositivo, pulsa «Entrar a clase» y escribe { $code }
roster-remove = Quitar de la clase
roster-remove-sure = ¿Quitar a { $name } y borrar sus resultados?
roster-confirm =
    { $n ->
        [one] Usar este nombre
       *[other] Usar estos { $n } nombres
    }
roster-clashes = Dos estudiantes aparecen con el mismo nombre. En Lista, toca uno de los nombres y elige qué ve la clase.
roster-add-name = Un nombre más
roster-add = Añadir
roster-add-namesake = Añadir a otra persona con este nombre
roster-name = Nombre
roster-wrong-name = Otra persona jugó con este nombre
roster-really = En realidad era
roster-swap = Tenían los nombres intercambiados
roster-reassign = Trasladar los resultados
roster-moved = Se trasladaron los resultados.
roster-moved-devices = Se trasladaron los resultados y el juego sigue con el nombre correcto.
roster-doubts = Revisa esto primero:
roster-sheet-about = Toca los encabezados que forman el nombre, con el de pila primero. Desmarca filas o corrige un nombre.
roster-sheet = Hoja
roster-line = Línea
roster-column = Columna { $n }
roster-name-on = Nombre de la línea { $line }
roster-replace = Reemplazar la lista en vez de ampliarla. Se conserva a quien ya haya entrado o jugado.
roster-alike = { $new } es { $old }, bien escrito
roster-added = Se añade ({ $n }):
roster-kept = Se conserva ({ $n }):
roster-dropped = Se quita ({ $n }):
roster-back = Atrás
roster-apply = Guardar la lista
roster-reopen = Volver a la lista que revisabas
roster-lists = Las columnas elegidas tienen
roster-lists-one = Un nombre por línea
roster-lists-many = { $n } listas en paralelo
roster-groups = Columna de los grupos
roster-groups-none = Sin grupos
roster-swapped-already = Estos resultados ya se habían intercambiado, así que nada cambió.
roster-in-lessons = En las lecciones
roster-regrouped = Cambian de grupo ({ $n }):
roster-move-which = Se moverían estos resultados. Desmarca los que ya estén con el nombre correcto.
roster-move-none = No hay resultados que mover.
roster-move-game = Partida: { $n } de { $of } capturas vistas
roster-move-answers = Calentamiento: { $n } de { $of } bien
roster-move-earlier = antes de liberar el nombre
roster-move-to = a { $name }
roster-move-undo = Deshacer el cambio
roster-move-undone = Los resultados vuelven a estar como antes.
roster-on-card = Nombre corto, el que ve la clase
roster-tap = Toca un nombre para corregirlo, cambiar el grupo o sustituir una tarjeta.
roster-move-devices = El dispositivo seguiría con el nombre correcto.

## Report

report-none = Aún no hay datos para el informe.
report-by-operation = Capturas encontradas sin ayuda, por operación
report-missed = Cálculos más fallados, de las veces que salieron
report-out-of = { $n } de { $of }
report-hinted = +{ $n } con pista
report-pupils = Por estudiante: capturas sin ayuda, de las posibles
report-name = Estudiante
report-all = Total
report-operation-plus = Suma
report-operation-minus = Resta
report-operation-times = Multiplicación
report-operation-divide = División
report-which = Qué lección
report-everything = Todo
report-heat = Mapa de calor de los cálculos
report-heat-about = Acertados sin ayuda: ✓ casi siempre, • la mitad de las veces o más, ! menos.
report-trend-about = Cálculos acertados sin ayuda, de los que salieron.
report-whole-class = Toda la clase
report-games = Partidas
report-points = Puntos
report-help = Necesita ayuda con

## Projector

projector-title = Proyector
projector-go-to = Ve a
projector-and-type = toca «Entrar a clase» y escribe
projector-closed = La entrada está cerrada.
projector-ask = El { $n } puede capturar. ¿Ves cómo?
projector-reveal = Mostrar la respuesta
projector-together =
    { $n ->
        [one] captura encontrada sin ayuda
       *[other] capturas encontradas sin ayuda
    }

## Rules

rules-title = Las reglas de Shmath
rules-goal = Captura más cartas con estrella que tu rival. Tienen estrella el 10, la J, la Q y la K.
rules-values = El as (A) vale 1, la jota (J) 11, la reina (Q) 12 y el rey (K) 13. Los palos no importan.
rules-played = carta jugada
rules-own = una tuya
rules-target = una de tu rival
rules-setup-title = Preparación
rules-setup = Dos personas juegan con una baraja de 52 cartas. Cada una pone cuatro boca arriba. El resto es el mazo, boca abajo. Se sortea quién empieza.
rules-turn-title = Tu turno
rules-turn =
    Saca la carta de arriba del mazo. O usa la de arriba del descarte, pero solo si capturas con ella.
    Captura: la carta jugada +, −, × o ÷ una carta tuya debe dar una carta de tu rival. La carta jugada va primero, y la división debe ser exacta.
    Te quedas con las tres cartas. Llena los dos huecos con cartas del mazo, primero el tuyo.
rules-none-title = ¿No hay captura?
rules-none =
    Dilo. Si tu rival señala una, debes hacer justo esa captura, y te quedas con las cartas. Si no, la carta va boca arriba al descarte.
    Si fallas una cuenta, no pasa nada. Si juegas con tres intentos, la tercera cuenta fallada termina tu turno.
rules-end-title = El final
rules-end = Cuando se acabe el mazo, termina el turno y cuenta las estrellas que capturaste. Gana quien tenga más. Con las mismas, hay empate.
rules-others = Tres formas más de jugar, creadas para este programa
rules-standard = Usa +, −, × o ÷. La carta jugada va primero.
rules-plus-minus = Usa solo + y −. Cualquiera de las dos cartas puede ir primero.
rules-either-order = Con − y ÷, tu carta también puede ir primero.
rules-times-tables = Multiplica la carta jugada por una tuya y di el producto. Ganas una carta con ese número o con una de sus cifras; el 0 gana un 10. Así, 7 × 8 = 56 gana un 5 o un 6.

## Sign

sign-plus = +
sign-minus = −
sign-times = ×
sign-divide = ÷

## Operator

operator-plus = más
operator-minus = menos
operator-times = por
operator-divide = dividido entre
operator-equals = es igual a

## Card

card-letter-1 = A
card-letter-11 = J
card-letter-12 = Q
card-letter-13 = K
card-name =
    { $n ->
        [1] as, 1
        [11] jota, 11
        [12] reina, 12
        [13] rey, 13
       *[other] { $n }
    }
card-high = { $card }, carta con estrella

## Set

set-plus-minus = Sumar y restar
set-standard = Las 4 operaciones
set-times-tables = Multiplicar
set-either-order = Las 4, en cualquier orden

## Guide

guide-start = Gana quien captura más cartas con estrella: del 10 en adelante. Las tuyas están abajo. ¡Saca una carta!
guide-capture = El { $played } que sacaste y tu { $own } dan su { $target }. Toca tu { $own }, { $sign } y su { $target }.
guide-capture-product = Toca tu { $own } y escribe { $value }: { $sum }. Cada cifra gana una carta; el 0, un 10. ¡Toca su { $target }!
guide-kept = ¡Te quedas con las tres cartas y sus estrellas! Otras cartas llenan los huecos.
guide-looks = Ahora Guía busca una captura con el { $n }.
guide-allow = Guía no ve capturas, y tú lo compruebas. De verdad no hay ninguna: toca «No veo nada».
guide-take = Puedes usar el descarte en vez de sacar. { $sum }: toca tu { $own }, luego { $sign } y su { $target }.
guide-take-product = Puedes usar el descarte en vez de sacar. Toca tu { $own }, escribe { $value } y toca su { $target }.
guide-catch = ¡A Guía se le escapó una! Elígele una captura sin estrellas. Toca su { $own }, luego { $sign } y tu { $target }.
guide-catch-product = ¡A Guía se le escapó una! Elígele una sin estrellas. Toca su { $own }, escribe { $value } y toca tu { $target }.
guide-draw = Tu turno. Saca una carta.
guide-none = Con el { $n } no te sale ninguna de sus cartas. Toca «Sin captura».
guide-checks = Guía mira si se te escapó alguna.
guide-discarded = Tenías razón, así que esa carta va al descarte.
guide-last-draw = La partida termina cuando se acaba el mazo. Saca por última vez.
guide-alone = ¡Ahora busca tú una! Usa el { $n } y una carta tuya. ¿Puedes ganar una estrella?

## Coach

coach-exact = { $chance } (valor exacto)
coach-about = cerca de { $chance }
coach-slim = menos de 1 %
coach-sure = más de 99 %
coach-cost = Probabilidad de ganar que se pierde con esta jugada: { $loss }.
coach-fact-stars =
    { $stars ->
        [0] No gana estrellas.
        [one] Gana { $stars } estrella.
       *[other] Gana { $stars } estrellas.
    }
coach-fact-odds =
    { $unseen ->
        [one] De { $unseen } carta
       *[other] De las { $unseen } cartas
    } del mazo, { $count ->
        [one] { $count } puede
       *[other] { $count } pueden
    } capturar y { $starred ->
        [one] { $starred } puede
       *[other] { $starred } pueden
    } ganar una estrella.
coach-fact-open =
    { $mover ->
        [you] Deja tu { $card }
       *[other] Deja el { $card } de { $mover }
    } al alcance de { $count } de { $unseen ->
        [one] { $unseen } carta
       *[other] las { $unseen } cartas
    } del mazo.
coach-fact-threat =
    { $next ->
        [you] Después, puedes
       *[other] Después, { $next } puede
    } ganar una estrella con { $count } de { $unseen ->
        [one] { $unseen } carta
       *[other] las { $unseen } cartas
    } del mazo.
coach-fact-discard =
    { $next ->
        [you] En el descarte queda un { $card }, así que puedes ganar estrellas con { $equation }.
       *[other] En el descarte queda un { $card }, así que { $next } puede ganar estrellas con { $equation }.
    }

## Profile

profile-title = Mi perfil
profile-who = ¿Quién juega?
profile-make = Pon tu nombre y tu dibujo
profile-unnamed = Sin nombre
profile-switch = Cambiar de perfil
profile-name = Nombre o apodo
profile-picture = Dibujo
profile-done = Hecho
profile-add = Añadir a alguien más
profile-open = Abrir un perfil guardado
profile-save = Guardar en un archivo
profile-about = Un archivo es una copia que guardas tú. Contiene todos los perfiles de este dispositivo y se abre en cualquier otro.
profile-remove = Eliminar este perfil
profile-remove-sure = ¿Eliminar el perfil «{ $name }», con todas sus partidas y su progreso en este dispositivo?
profile-same = Ya hay un perfil de { $name } en este dispositivo. ¿Es la misma persona? Aceptar los une y Cancelar los deja separados.
profile-others = Esto es de { $name }.
profile-i-am = Soy { $name }

## Picture

picture-star = Estrella
picture-h = Corazón
picture-rocket = Cohete
picture-flower = Flor
picture-bolt = Rayo
picture-moon = Luna
picture-balloon = Globo
picture-gem = Gema

## Today

today-title = Hoy
today-about = Tus cuentas y una partida: unos diez minutos
today-facts = Tus cuentas
today-game = Una partida con { $who }
today-done = Hecho
today-over = ¡Eso es todo por hoy!
today-over-about = Otro día habrá cosas nuevas.

## Map

map-title = Mi mapa
map-about = Gana con la mayoría de tus capturas sin ayuda: tendrás una estrella y conocerás al siguiente personaje.
map-not-earned = Para tener una estrella en tu mapa, encuentra la mayoría de tus capturas sin ayuda.
map-not-level = Para tener una estrella en tu mapa, gana allí una partida sin ventaja.
map-beaten = { $who }: ya le ganaste
map-open = Jugar con { $who }
map-closed = { $who }: todavía no
map-days =
    { $n ->
        [one] { $n } día de juego
       *[other] { $n } días de juego
    }
map-facts =
    { $n ->
        [one] { $n } cálculo dominado
       *[other] { $n } cálculos dominados
    }

## Grown

grown-title = Para mayores
grown-heading = { $name }, { $date }.
grown-work-on = ¿En qué está trabajando?
grown-work-about = Muestra el camino con fichas o en papel, y deja que diga la respuesta.
grown-trend = La evolución
grown-nothing = Aún no hay nada que mostrar. Las primeras cuentas de «Hoy» descubren lo que ya sabe.
grown-when = Qué practicó y cuándo
grown-right = Aciertos: { $n } de { $of }
grown-did-game = una partida ({ $rules })
grown-did-puzzles = retos
grown-did-facts = cuentas rápidas
grown-did-tables = práctica de tablas
grown-did-check = una prueba de tablas
grown-did-daily = el reto del día
grown-did-sitting = las cuentas del día
grown-open = Abrir más partes del mapa
grown-up-to = Hasta { $who }
grown-knows = ¿Qué sabe?
grown-better = ¿Va mejorando?
grown-table = Tabla del { $n }
grown-level-quick = rápido
grown-level-inferred = probablemente sabido
grown-level-slow = calculado
grown-level-not_yet = aún no
grown-level-unasked = sin preguntar
grown-levels-about = «Aún no» se falló. «Probablemente sabido» no se ha preguntado: se deduce de cuentas más difíciles. En una partida nunca se mide el tiempo.
grown-weeks-about = Cómo estaban las cuentas en cada fecha. Aquí solo cuentan respuestas reales, así que las barras también crecen al preguntar más.
grown-first-week = Esta es la primera semana. Cada semana se añade una barra.
grown-timed = Medir el tiempo sin que se vea
grown-timed-about = Nunca se ve un reloj. Si lo apagas, una respuesta correcta cuenta como «sabido».
grown-level-known = sabido
grown-level-untimed = bien, sin medir el tiempo
grown-level-faded = para refrescar
grown-also = También falló: { $sums }.
grown-missed = Fallos: { $sums }
grown-times =
    { $n ->
        [one] { $sum }
       *[other] { $sum } ({ $n } veces)
    }
grown-line = { $what }: { $count }
grown-first-tries = { $n } de { $of } bien (algunos segundos intentos no se guardaron)
grown-when-about = Cuenta cada respuesta, también un segundo intento, y pedir que se muestre es un fallo. Escribirla después de verla no cuenta.
grown-change = Cambiar las cuentas o la medición del tiempo

## Quiz

quiz-facts = Cuentas rápidas
quiz-tables = Práctica de tablas
quiz-which = ¿Qué tablas?
quiz-all = Si no eliges ninguna, salen del 2 al 12.
quiz-division = También divisiones
quiz-progress = Pregunta { $n } de { $of }
quiz-right = ¡Sí!
quiz-wrong = Mira cómo se hace
quiz-copy = Aquí está la respuesta. Escríbela.

## Check

check-title = Prueba de tablas
check-how = Tres preguntas de práctica y luego 25 de las tablas del 2 al 12. Escribe cada respuesta. Al final verás tu resultado.
check-unofficial = Tiene el formato de la prueba de tablas de multiplicar de Year 4 de Inglaterra. No es esa prueba.
check-clock = Tiempo por pregunta
check-seconds =
    { $n ->
        [0] Sin reloj
        [one] { $n } segundo
       *[other] { $n } segundos
    }
check-warm-up = Práctica { $n } de { $of }
check-ready = Ahora empieza la prueba. ¿Vamos?
check-pause = Prepárate…
check-result =
    { $n ->
        [one] { $n } acierto de { $of }
       *[other] { $n } aciertos de { $of }
    }
check-missed = Para practicar
check-results = Pruebas de tablas

## Grid

grid-fresh = aún no salió
grid-learning = en camino
grid-mastered = dominado
grid-lately = fallado esta semana
grid-slipped = { $state }, pero fallado esta semana
grid-says = { $sum }: { $says }
grid-tap = Toca una casilla para leerla.
grid-bonus = No entran en el total los cálculos con un 1 ni los extras del 13, que son redondos.

## Lesson

lesson-shared = ¿Tus estudiantes comparten dispositivos?
lesson-shared-about = Si es así, se desconectan todos al terminar la lección o al pasar la noche. Los resultados quedan con cada nombre.
lesson-shared-yes = Sí, los comparten
lesson-shared-no = No, cada cual tiene el suyo
lesson-start = Empezar la lección { $n }
lesson-last = La lección { $n } fue el { $date }.
lesson-title = Lección { $n }, { $date }
lesson-end = Terminar la lección
lesson-end-sure = Hay partidas sin terminar. Contarán hasta donde llegaron. ¿Terminar la lección?
lesson-step-warm-up = Calentamiento
lesson-step-round = Ronda
lesson-step-together = Un fallo, en grupo
lesson-step-summary = Resumen
lesson-no-miss = No se escapó ninguna captura que mostrar. Pulsa «Siguiente».
lesson-same-deal = El mismo reparto en todas las mesas
lesson-same-deal-about = Solo en esta lección. No tiene en cuenta las tablas de cada estudiante, e incluye el 13.
lesson-same-seats = Mismo reparto, mismo lado
lesson-seat-first = Jugaron en primer lugar ({ $rules })
lesson-seat-second = Jugaron en segundo lugar ({ $rules })
lesson-settings = Reglas y pistas para las lecciones
lesson-result = Mostrar el resultado
lesson-teams = Dos equipos equilibrados
lesson-teams-about = El proyector muestra los puntos de los equipos, no los de cada estudiante. Quien llega después va al equipo más pequeño.
lesson-head-start = ventaja: { $n }
lesson-whose = Operaciones
lesson-sums-own = Las de cada estudiante
lesson-sums-same = Las mismas para todos
lesson-sums-original = El juego de Abbi Pittman
lesson-about-own = Cada estudiante juega con lo que le hayas elegido; si no, con su práctica diaria, y si no, con lo último que practicó. Las reglas de abajo son para el resto. Se emparejan niveles parecidos, y quien va por detrás recibe ventaja.
lesson-about-same = Todos juegan con las reglas de abajo. Se emparejan niveles parecidos, y quien va por detrás recibe ventaja.
lesson-about-original = Las cuatro operaciones para todos, cartas barajadas y sin ventaja.
team-sun = Soles
team-moon = Lunas
team-won-sun = ¡Ganan los Soles!
team-won-moon = ¡Ganan las Lunas!
team-won-both = ¡Empate!
team-extra = con { $n } para igualar el número de jugadores
team-yours = Tu equipo: { $team }
team-earned = Has ganado { $points }.

## Cards

cards-title = Tarjetas de estudiantes
cards-lost = Reemplazar una tarjeta perdida
cards-cancelled = La tarjeta anterior ya no sirve. Las demás no cambian.
cards-key = Imprimir tu llave
cards-key-title = La llave de docente
cards-print = Imprimir las tarjetas
cards-about = Recórtalas y da a cada estudiante la suya. Una tarjeta sirve en cualquier dispositivo, en la escuela y en casa, y el trabajo llega solo a tus notas.
cards-about-static = Recórtalas y da a cada estudiante la suya. Cuando un dispositivo ha visto una tarjeta, sus entregas van a la fila de ese estudiante.
cards-print-new = Imprimir la tarjeta nueva
cards-lost-sure = ¿Sustituir la tarjeta de { $name }? La anterior dejará de servir.
cards-where = Escanea esto. O abre { $site }, pulsa «Entrar a clase» y escribe:

## Task

task-title = Tu tarea
task-set = Poner una tarea
task-name = Título
task-what = Qué hay que hacer
task-kind-games = Partidas
task-kind-tables = Práctica de tablas
task-kind-check = Prueba de tablas
task-kind-today = Práctica diaria
task-against = Contra
task-same-deal = El mismo reparto para toda la clase
task-questions = Preguntas
task-share = Proyecta esto, o publica el enlace donde pones los deberes. Quien no tenga tarjeta te envía una entrega.
task-local = Los enlaces y las tarjetas solo sirven donde se llega a este equipo. Para los deberes, usa un sitio público de Shmath.
task-your-name = Tu nombre, como lo conoce tu profe
task-about-games =
    { $n ->
        [one] Una partida con { $who }: { $rules }.
       *[other] { $n } partidas con { $who }: { $rules }.
    }
task-about-tables =
    { $n ->
        [one] Una pregunta.
       *[other] { $n } preguntas.
    }
task-about-which = Tablas: { $tables }.
task-game = Jugar la partida { $n } de { $of }
task-done = ¡Terminaste, { $name }!
task-send = O envía a tu profe este enlace o el archivo.
task-send-file = O guarda el archivo y envíaselo a tu profe.
task-hand-in = Tu entrega
task-again = Empezar de nuevo
task-again-sure = ¿Ya enviaste tu entrega? Se borra si empiezas de nuevo.
task-due-on = Fecha de entrega: { $day }
task-is-you = ¿Eres { $name }? Elige Cancelar si eres otra persona.
task-show = Muestra esto a la cámara de tu profe.
task-show-several = Muestra esto a la cámara de tu profe. Va cambiando: no lo muevas hasta que veas tu nombre.
task-give = Asignar la tarea
task-reaches = La tarea está asignada. Llega sola a cada estudiante con tarjeta.
task-share-static = La tarea está asignada. Proyecta esto, o publica el enlace donde pones los deberes. Cada estudiante te envía una entrega, y su tarjeta dice de quién es.
task-past-sure = El { $date } ya pasó. ¿Usar ese día de todos modos?
task-change-due = Cambiar el día
task-save-due = Guardar el día
task-ended = Terminó el { $date }
task-print = Imprimir los enlaces
task-left-out = Sin grupo, y por tanto sin tarea: { $names }.
task-is-yours = Alguien ha jugado en este dispositivo. ¿Fuiste solo tú? Si no, elige Cancelar.
task-not-her = No soy { $name }

## Marks

marks-title = Entregas
marks-add = Añadir entregas
marks-paste = Pega las entregas, aunque lleven más texto. O arrastra aquí sus archivos.
marks-read = Leerlas
marks-files = Elegir archivos
marks-added =
    { $n ->
        [0] No se añadió ninguna entrega nueva.
        [one] Se añadió { $n } entrega nueva.
       *[other] Se añadieron { $n } entregas nuevas.
    }
marks-problem = { $where }: { $what }
marks-proof = Una entrega demuestra que se jugó una partida válida. No demuestra quién la jugó ni con qué ayuda.
marks-forget-sure = ¿Borrar estas entregas ({ $n }) de esta clase?
marks-remove = Quitar
marks-doubled = El enlace se pegó dos veces seguidas. Cuenta una vez.
marks-backed-up = Se guardó una copia de seguridad, porque este navegador puede borrar la clase.

## Mood

mood-bold = Audaz
mood-brave = Valiente
mood-bright = Brillante
mood-calm =
    { $gender ->
        [f] Serena
       *[m] Sereno
    }
mood-cheery =
    { $gender ->
        [f] Risueña
       *[m] Risueño
    }
mood-clever = Genial
mood-cosy = Apacible
mood-daring =
    { $gender ->
        [f] Intrépida
       *[m] Intrépido
    }
mood-eager = Entusiasta
mood-friendly = Amigable
mood-gentle = Gentil
mood-golden =
    { $gender ->
        [f] Dorada
       *[m] Dorado
    }
mood-happy = Feliz
mood-jolly = Jovial
mood-keen = Tenaz
mood-kind = Amable
mood-lively = Vivaz
mood-lucky =
    { $gender ->
        [f] Afortunada
       *[m] Afortunado
    }
mood-merry = Sonriente
mood-mighty = Fuerte
mood-nimble = Ágil
mood-quick = Relámpago
mood-sunny = Radiante
mood-swift = Veloz
mood-witty =
    { $gender ->
        [f] Ingeniosa
       *[m] Ingenioso
    }

## Animal

# Zorro, oso, conejo, foca and tortuga can be taunts, so other animals stand in for them.

animal-badger = Tejón
    .gender = m
animal-bear = Osezno
    .gender = m
animal-dolphin = Delfín
    .gender = m
animal-eagle = Águila
    .gender = f
animal-falcon = Halcón
    .gender = m
animal-finch = Jilguero
    .gender = m
animal-fox = Fénec
    .gender = m
animal-gecko = Geco
    .gender = m
animal-heron = Garza
    .gender = f
animal-koala = Koala
    .gender = m
animal-lemur = Lémur
    .gender = m
animal-lion = León
    .gender = m
animal-lynx = Lince
    .gender = m
animal-moose = Alce
    .gender = m
animal-otter = Nutria
    .gender = f
animal-owl = Búho
    .gender = m
animal-panda = Panda
    .gender = m
animal-penguin = Pingüino
    .gender = m
animal-puffin = Frailecillo
    .gender = m
animal-rabbit = Liebre
    .gender = f
animal-robin = Petirrojo
    .gender = m
animal-seal = Narval
    .gender = m
animal-tiger = Tigre
    .gender = m
animal-turtle = Carey
    .gender = m
animal-zebra = Cebra
    .gender = f

## Too

too-old = Este navegador es demasiado antiguo para Shmath. Actualízalo o prueba otro dispositivo.

## Language

language-name = Español
language-direction = ltr
language-label = Idioma
language-browser = El del navegador
language-same = El mismo que el mío
language-partner = Idioma de tu rival
language-unchecked = Las traducciones las hizo un modelo de IA. Aún no las han revisado hablantes nativos.

## Aloud

aloud-label = Leer en voz alta
aloud-on = Voy a leer para ti.
aloud-none = Este dispositivo no tiene una voz propia para este idioma, así que no lee en voz alta. Quizá puedas añadir una en sus ajustes.
aloud-again = Repetir
aloud-home = Toca el botón grande naranja para jugar.
aloud-home-new = Toca el botón grande naranja para aprender a jugar.
aloud-offer = ¿Aún estás aprendiendo a leer? Shmath puede leerte en voz alta.

## Workbook

workbook-save = Guardar como libro de Excel
workbook-sheet-pupils = Estudiantes
workbook-sheet-dates = Por fecha
workbook-sheet-facts = Cálculos fallados
workbook-sheet-weeks = Días por semana
workbook-sheet-tables = Tabla por tabla
workbook-captures = Capturas
workbook-available = { $what }: posibles
workbook-spotted = { $what }: sin ayuda
workbook-hinted = { $what }: con pista
workbook-wrong = Cuentas falladas
workbook-date = Fecha
workbook-date-format = dd/mm/yyyy
workbook-met = Veces que salió
workbook-known = Aciertos
workbook-fact = Cálculo
workbook-missed = Fallos
workbook-remarks = Observaciones
workbook-sheet-tasks = Resultados
workbook-right = Aciertos
workbook-of = De
workbook-gained = Ganados
workbook-per-cent = % de aciertos
workbook-week = Semana
workbook-untimed = Bien, sin medir el tiempo

## Study

study-title = Mesa de estudio
study-open = Estudiar esta posición
study-paste = Una posición, en texto
study-show = Mostrarla
study-setup = Preparar una posición
study-mine = Cartas de quien juega
study-theirs = Cartas de su rival
study-card = Carta { $n }
study-drawn = Carta sacada
study-passed = Quien juega ya pasó
study-discards = Descartes, con el de arriba al final
study-stack = Cartas del mazo. Déjalo vacío para usar todas las demás.
study-score-mine = Estrellas de quien juega
study-score-theirs = Estrellas de su rival
study-none = Ninguna
study-exact = Estos valores son exactos.
study-estimated = Estos valores son aproximados, porque faltan muchas cartas por ver.
study-to-act = Le toca a { $who }. Cada valor es su probabilidad de ganar.
study-best = La mejor
study-behind = { $gap } menos que la mejor
study-play = Jugarla
study-turns-up = Carta { $n } que sale
study-back = Un paso atrás
study-share = Un enlace a estas jugadas
study-cut = Este enlace está cortado. Pide el enlace completo y ábrelo otra vez.

## Refusal

refusal-goes-first = ¡Bien pensado! Pero en este juego la cuenta tiene que empezar por el { $card }. Prueba otra.
refusal-not-played = El { $card } tiene que estar en la cuenta.
refusal-you-lack = No tienes ningún { $card }.
refusal-they-lack = Tu rival no tiene ningún { $card }.
refusal-no-discard = No hay descarte que usar.
refusal-not-a-card = { $card } no es una carta. Las cartas van del 1 al 13.
refusal-unreadable = No entiendo eso. Escribe una cuenta como 8+2=10.
refusal-off-script = Bien pensado, pero esta vez haz lo que dice Guía.
refusal-not-your-turn = Todavía no es tu turno.
refusal-hints-off = Tus pistas están desactivadas.
refusal-long-name = Un nombre puede tener hasta { $most } letras.
refusal-no-class = Ninguna clase tiene ese código. Revísalo y prueba otra vez.
refusal-closed = La entrada está cerrada. Avisa a tu profe.
refusal-name-taken = Alguien ya tiene ese nombre. Avisa a tu profe.
refusal-paused = Tu profe puso las partidas en pausa.
refusal-nobody = Aún no hay estudiantes aquí.
refusal-no-game = Esa partida no está aquí. Quizá el enlace está mal o la partida se borró.
refusal-no-token = Este dispositivo no tiene acceso aquí.
refusal-forbidden = Este dispositivo no tiene acceso aquí.
refusal-taken = Alguien entró antes, pero puedes mirar.
refusal-slow-down = Demasiados intentos. Espera un momento y prueba otra vez.
refusal-coach-busy = El entrenador está ocupado. Prueba dentro de un momento.
refusal-too-large = Es demasiado grande. El límite es { $limit }.
refusal-unavailable = El servidor está ocupado. No se perdió nada: prueba otra vez.
refusal-no-rule-set = No hay unas reglas llamadas { $name }.
refusal-card-twice = La baraja solo tiene una carta { $card }.
refusal-card-no-class = La clase de esa tarjeta no está aquí. Puede que la hayan borrado. Revisa el código o avisa a tu profe.
refusal-card-replaced = Esa tarjeta se cambió por otra. Pide la nueva a tu profe.
refusal-card-removed = El nombre de esa tarjeta ya no está en la clase. Avisa a tu profe.
refusal-rank-too-often = La baraja solo tiene cuatro cartas { $card }, no { $count }.
refusal-small-deck = La baraja necesita ocho cartas para repartir y al menos una para el mazo.
refusal-not-in-stack = No queda ninguna carta { $card } en el mazo.
refusal-wrong-reveal = Esta jugada saca { $wanted } del mazo, no { $given }.
refusal-no-capture = Esas tres cartas no forman una captura aquí.
refusal-not-text = No es un archivo de texto que yo pueda leer.
refusal-no-layouts = Una posición necesita mine= y theirs=: mine=5,2,9,K theirs=10,3,3,7
refusal-no-field = Una posición no tiene { $field }: usa { $fields }.
refusal-field-twice = { $field }= aparece dos veces.
refusal-not-a-score = { $text } no es un marcador: escríbelo como 7-5.
refusal-two-drawn = Solo se puede sacar una carta.
refusal-layout-size = Cada lado tiene cuatro cartas, pero { $field }= tiene { $count }.
refusal-wrong-phase = La fase { $phase } no encaja con estas cartas.
refusal-high-score =
    El marcador { $score } es demasiado alto: de { $high ->
        [one] { $high } carta
       *[other] las { $high } cartas
    } con estrella, { $left ->
        [one] { $left } sigue
       *[other] { $left } siguen
    } en la mesa o en el mazo.
refusal-long-record = Un registro puede ocupar hasta 1 MB.
refusal-no-header = Un registro empieza con la línea «shmath 1».
refusal-newer-format = Este Shmath lee los formatos 1 y 2, no el formato { $format }.
refusal-bad-line = No entiendo { $text }.
refusal-late-rules = Las reglas deben indicarse antes del reparto.
refusal-no-deal = El registro acaba antes de la línea del reparto (deal).
refusal-bad-deal = Un reparto son cuatro cartas, una barra y cuatro cartas.
refusal-dealt-twice = Las cartas ya se repartieron.
refusal-mixed-suits = Pon el palo en todas las cartas o en ninguna.
refusal-turn-before-deal = La línea del reparto (deal) debe ir antes del primer turno.
refusal-bad-turn = No entiendo { $text }: prueba draw 8  { $example }  refill 4 Q
refusal-bad-resign = Escribe «resign first» o «resign second».
refusal-unfinished-turn = El turno anterior no está terminado.
refusal-take-alone = El descarte solo se puede usar para capturar.
refusal-wrong-discard = La carta de arriba del descarte es { $top }, no { $card }.
refusal-wrong-refill = Tras esta captura hay que reponer { $wanted }, no { $given }.
refusal-cut-short = Se cortó la conexión. Prueba otra vez.
refusal-too-slow = La conexión es demasiado lenta. Prueba otra vez.
refusal-no-route = El juego no entendió eso. Recarga la página y prueba otra vez.
refusal-no-pupil = Esa persona no está en esta clase.
refusal-no-class-game = Esta clase no tiene esa partida.
refusal-no-turn = Esa partida no tiene ese turno.
refusal-pick-name = Esta clase tiene una lista: elige tu nombre en ella.
refusal-no-round = Espera a que tu profe empiece una ronda.
refusal-class-full = Una clase puede tener hasta { $most } estudiantes.
refusal-overfull = Con quienes ya entraron, son más de { $most } estudiantes.
refusal-class-over = Una lección admite hasta { $most } partidas. Empieza la siguiente.
refusal-not-a-list = Eso no es una lista de nombres. Guárdala como .xlsx o .csv, o pega los nombres.
refusal-bad-workbook = No se puede leer ese libro. Guárdalo de nuevo como .xlsx o .csv.
refusal-big-workbook = Un libro puede ocupar hasta 20 MB descomprimido.
refusal-empty-rows = Hay demasiadas filas vacías. Copia los nombres a un archivo nuevo.
refusal-open-quote = Esa lista tiene unas comillas (") sin cerrar.
refusal-long-line = Esa lista tiene una línea demasiado larga para ser un nombre.
refusal-long-roster = Una lista puede tener hasta { $most } estudiantes.
refusal-no-names = No se encontraron nombres en esa lista.
refusal-long-full-name = { $name } tiene más de { $most } caracteres.
refusal-not-a-name = { $name } no es un nombre.
refusal-two-sheets = La clase podría ser la hoja { $one } o la hoja { $other }. Elige la correcta.
refusal-two-columns = Los nombres podrían ser la columna { $one } o la columna { $other }. Elige la correcta.
refusal-no-headings = Tanto { $one } como { $other } podrían ser un nombre. Elige las columnas, con el nombre de pila primero.
refusal-extra-cells = Hay más celdas que encabezados. Pon entre comillas los nombres que lleven coma.
refusal-empty-column = La columna { $name } está vacía.
refusal-no-first-names = Ningún encabezado indica el nombre de pila. Elige las columnas, con el nombre de pila primero.
refusal-one-or-two = { $name } podría ser una persona o dos. Escríbelo sin la coma.
refusal-no-opponent = No hay rival con el nombre { $name }.
refusal-bad-request = No se pudo enviar. Recarga la página y prueba otra vez.
refusal-stale = La partida ya avanzó. Mira otra vez.
refusal-restless = Las pistas se activaron y desactivaron demasiadas veces en esta partida.
refusal-no-rematch = Solo hay revancha tras una partida terminada fuera de clase.
refusal-not-over = Eso estará listo cuando termine la partida.
refusal-no-tutor = El tutor solo ayuda en las partidas contra la máquina.
refusal-needs-server = Para jugar con alguien en otro dispositivo, o con una clase, hace falta un servidor de Shmath.
refusal-no-start = El juego no se inició. Revisa la conexión y prueba otra vez.
refusal-stopped = El juego se detuvo. No se perdió nada: prueba otra vez.
refusal-old-browser = Este navegador es demasiado antiguo para este sitio. Hace falta Safari 16.4, Chrome 112 o Firefox 115. Actualízalo o prueba otro dispositivo.
refusal-storage-full = No se ha guardado: este navegador ya no tiene sitio para Shmath. Guarda en un archivo los perfiles o entregas antiguos, bórralos aquí y vuelve a intentarlo.
refusal-storage-lost = El almacenamiento del navegador no responde. Cierra la pestaña y vuelve a abrir Shmath.
refusal-no-engine = El entrenador no se cargó. Revisa la conexión y prueba otra vez.
refusal-newer-game = Esta partida necesita el Shmath más nuevo. Cierra sus pestañas y vuelve a abrirlo.
refusal-offline = No hay conexión con el servidor. No se perdió nada: prueba otra vez.
refusal-wrong-sum = Casi: { $asked } no da { $result }. ¡Prueba otra vez!
refusal-truth = Casi: { $asked } no da { $result }. En realidad, { $truth }.
refusal-uneven = Casi: { $asked } no es una división exacta.
refusal-not-now =
    { $phase ->
        [choose] Primero saca una carta o usa el descarte.
        [capture] Captura con la carta que sacaste o toca «Sin captura».
        [challenge] Señala una captura o déjala pasar.
       *[over] La partida terminó.
    }
refusal-no-operator = En esta partida no se usa el signo { $sign }.
refusal-wins-which = ¡{ $result } es correcto! Ahora di qué carta gana.
refusal-wins-nothing = { $result } es correcto, pero no gana ninguna carta. Prueba otra.
refusal-wins-other = { $result } no puede ganar el { $card }. Gana su mismo número o una de sus cifras; el 0 gana un 10.
refusal-withdrawn = Esa invitación se retiró.
refusal-own-invitation = Esa invitación es tuya. Envía el enlace a quien quieras invitar.
refusal-large-profile = Ese archivo es demasiado grande para un perfil. El límite es { $most } MB.
refusal-large-backup = Ese archivo es demasiado grande para ser una copia. El límite es de { $most } MB.
refusal-not-a-profile = Ese archivo no es un perfil de Shmath.
refusal-not-a-backup = Ese archivo no es una copia de una clase.
refusal-newer-profile = Ese perfil se guardó con un Shmath más nuevo. Actualiza este primero.
refusal-damaged-profile = Ese perfil está dañado o incompleto. Guárdalo de nuevo en el dispositivo del que vino.
refusal-many-profiles = Un dispositivo admite hasta { $most } perfiles.
refusal-class-old = Una clase admite hasta { $lessons } lecciones y { $results } resultados. Crea una nueva.
refusal-no-lesson = Esta clase no tiene esa lección.
refusal-no-name = Hace falta un nombre.
refusal-same-deal = Eso mostraría cartas que otra mesa aún tiene que sacar.
refusal-same-id = Tiene el mismo identificador que una entrega de { $other }. Pídela de nuevo.
refusal-damaged-link = Ese enlace está incompleto o dañado.
refusal-damaged-backup = Esa copia está dañada o incompleta. Guárdala de nuevo en el dispositivo del que vino.
refusal-newer-link = Ese enlace se creó con un Shmath más nuevo.
refusal-newer-backup = Esa copia viene de un Shmath más nuevo. Actualiza este primero.
refusal-no-hand-ins = Ahí no hay ninguna entrega.
refusal-no-ticket = En esta clase no hay ninguna tarjeta con ese código. Revísalo o avisa a tu profe.
refusal-many-hand-ins = Se pueden leer hasta { $most } entregas a la vez.
refusal-many-rows = Una lista puede tener hasta { $most } filas. Copia una sola clase a un archivo nuevo.
refusal-many-columns = Una lista puede tener hasta { $most } columnas. Copia los nombres a un archivo nuevo.
refusal-many-warm-ups = Una lección guarda como mucho { $most } calentamientos por estudiante.
refusal-not-the-task = Eso no es toda la tarea que se pidió.
refusal-not-legal = Eso no es una partida válida y terminada.
refusal-other-names = La columna { $name } también parece tener nombres, pero no se usa.
refusal-name-order = Puede que los nombres como { $name } lleven el apellido delante.
refusal-maybe-no-pupil = Comprueba si { $name } es estudiante.
refusal-maybe-whole = Puede que a los nombres como { $name } les sobre un apellido. Si es así, toca el encabezado marcado.
refusal-repeated-name = { $name } puede ser la misma persona de la línea { $first }.
refusal-hidden-rows = Se omiten las filas ocultas de la hoja: { $count }.
refusal-odd-symbol = { $name } tiene un símbolo impropio de un nombre. Corrígelo o guarda la lista como CSV UTF-8.
refusal-others-turn = No es el turno de { $name }. ¿Falta algún turno?
refusal-moved-on = La lección ya avanzó. Mira otra vez.
refusal-side-by-side = Se han leído { $lists } listas en paralelo. Comprueba que todas sean de estudiantes.
refusal-device-elsewhere = Tu nombre pasó a otro dispositivo, así que este salió de la clase.
refusal-device-card-replaced = Tu tarjeta se cambió por otra. Pide la nueva a tu profe.
refusal-device-removed = Tu profe quitó tu nombre de esta clase.
refusal-namesake = { $name } ya está en la clase.
refusal-camera-insecure = El navegador solo permite usar la cámara en una dirección https. Pega las entregas abajo.
refusal-camera-denied = Esta página no tiene permiso para usar la cámara. Dáselo en los ajustes del navegador o pega las entregas abajo.
refusal-camera-missing = No hay cámara, o la está usando otro programa. Pega las entregas abajo.
refusal-damaged-child = El perfil de { $name } en ese archivo está dañado, en «{ $field }». No se abrió nada. Guárdalo de nuevo en el dispositivo del que vino.
refusal-damaged-row = La fila { $row } del diario de { $name } está dañada: «{ $field }» falta o no es válido. No se abrió nada. Guarda el archivo de nuevo en el dispositivo del que vino.
refusal-no-link = Eso no es un enlace de Shmath, así que no se abrió.
refusal-other-site = Ese enlace es de otro Shmath, en { $site }. Aquí no se abre: ábrelo en el navegador.
refusal-child-deleted = Este perfil se borró del servidor.
refusal-child-replaced = Ese enlace se anuló. Abre el nuevo.
refusal-diary-full = El servidor ya no tiene espacio para este perfil. No se perdió nada: sigue en este dispositivo.
refusal-server-full = El servidor está lleno. No se perdió nada: todo sigue en este dispositivo.
refusal-unsent-work = Parte del trabajo de este dispositivo aún no ha llegado al servidor.
refusal-no-copy = Todavía no hay nada de este perfil en el servidor. Ponle primero un nombre.
refusal-set-aside =
    { $n ->
        [one] El servidor no pudo leer una respuesta o un ajuste. Sigue en este dispositivo, y lo demás se envía como siempre.
       *[other] El servidor no pudo leer { $n } respuestas o ajustes. Siguen en este dispositivo, y lo demás se envía como siempre.
    }
refusal-newer-class = Esta clase necesita el Shmath más nuevo. Cierra sus pestañas y vuelve a abrirlo.
refusal-which-book = Esa copia contiene varias clases. Elige una.
refusal-in-lesson = Termina primero la lección.
refusal-doubled-link = Una parte de ese enlace está repetida. Cópialo de nuevo.
refusal-no-sender = Esta clase no tiene esas entregas.
refusal-many-senders = Una clase guarda entregas de { $most } remitentes como máximo. Quita algunos.
refusal-lesson-over = La lección terminó. ¡Buen trabajo!
refusal-class-deleted = Tu profe eliminó esta clase.
refusal-no-task = Esta clase no tiene esa tarea.
refusal-many-tasks = Una clase tiene como máximo { $most } tareas. Quita una antigua.
refusal-early-due = Una tarea no puede vencer antes de su primer día.
refusal-bad-head-start = La ventaja es de { $most } estrellas como máximo, para un solo jugador.
refusal-two-rule-sets = Las probabilidades solo se conocen si los dos juegan con las mismas operaciones.
refusal-late-head-start = La ventaja debe indicarse antes del reparto.
refusal-no-practice = Una partida de práctica solo se juega contra la máquina.

way-knows = Ya sabes { $sum }.
way-knows-one = Sabes una cuenta que ayuda.
way-begin = Empieza con { $sum }.
way-what-is = ¿Cuánto es { $sum }?
way-picture-array = Filas de fichas
way-picture-frames = Fichas en marcos de diez
way-picture-pairs = Fichas en parejas
way-picture-line = Saltos en la recta numérica
way-count-on = Empieza en el { $start }. ¡Cuenta { $n } más!
way-count-back = Empieza en el { $start }. ¡Cuenta { $n } hacia atrás!
way-count-up = Salta del { $start } al { $whole }. ¿Cuántos saltos das?
way-count-groups = ¿Cuántas veces cabe { $each } en { $whole }?
way-doubles = { $start } y otra vez { $start }. ¡Es el doble!
way-ten-and-more = ¡Una decena entera y { $n } más!
way-ten-less-two = ¡Luego quita { $extra }!
way-ten-less-one = ¡Quita un { $each }!
way-fill-the-frame = { $start } y { $n } llenan el marco. ¿Cuántas hay?
way-make-ten = Así llegas a diez. ¡Y { $last } más!
way-take-away = A { $start } quítale { $n }. ¿Cuántas quedan?
way-take-to-ten = Quedan diez. ¡Quita { $last } más!
way-think-addition = ¿Cuánto le falta a { $start } para { $whole }?
way-think-times = ¿Cuántas filas de { $each } hacen { $whole }?
way-one-group = ¡Solo una fila de { $each }!
way-one-more-group = ¡Suma otro { $each }!
way-one-fewer-group = ¡Quita un { $each }!
way-tens = Cada fila es una decena. ¡Cuenta de diez en diez!
way-tens-and-ones = ¡Luego suma { $extra }!
way-twice = Dos filas de { $start }. ¡Es el doble!
way-half-of-ten = ¡Ahora, la mitad!
way-double-it = ¡Ahora, el doble!
way-double-twice = ¡Haz el doble, y otra vez el doble!
way-groups-up = Sigue hasta { $whole }. ¿Cuántas filas hay?
way-groups-down = Baja hasta { $whole }. ¿Cuántas filas quedan?
way-near-double =
    { $move ->
        [less] ¡Ahora uno menos!
       *[more] ¡Ahora uno más!
    }
way-next-door =
    { $move ->
        [less] ¡Ahora uno menos!
       *[more] ¡Ahora uno más!
    }
way-five-and-more = ¡Luego suma { $extra }!
way-count-rows = Cada fila tiene { $each }. ¡Cuéntalos todos!

things-title = Mis cosas
things-about = Tus puntos abren cosas nuevas. Toca una para usarla. Conservas todos tus puntos.
things-kind-wears = Mi dibujo
things-kind-back = Mis cartas
things-kind-cloth = Mi mesa
things-next = Lo siguiente: { $thing }
things-to-go = { $n } más
things-opened = ¡Nuevo para ti: { $thing }!
things-all = ¡Ya lo tienes todo!

thing-plain = Sin adornos
thing-party = Gorro de fiesta
thing-glasses = Gafas de sol
thing-bow = Lazo
thing-ears = Orejas de conejo
thing-wings = Alas
thing-crown = Corona
thing-ladybird = Mariquita
thing-melon = Sandía
thing-tiger = Tigre
thing-rainbow = Arcoíris
thing-space = Espacio
thing-dragon = Dragón
thing-sea = Fondo del mar
thing-sweets = Dulces
thing-jungle = Selva
thing-snow = Nieve
thing-night = Cielo nocturno
thing-palace = Palacio

sitting-new = ¡Una nueva!
sitting-over = ¡Has terminado tus cuentas!
sitting-focus = Búscalas en tu partida

certificate-title = Diploma
certificate-list = Diplomas para imprimir
certificate-cheer = ¡Lo lograste!
certificate-quick = Con rapidez en todos los cálculos:
certificate-known = Se sabe todos los cálculos:
certificate-to-13 = con números y resultados hasta el 13
finished-tables =
    { $n ->
        [one] La tabla del { $tables }
       *[other] Las tablas del { $tables }
    }
finished-ready = Estas cuentas están terminadas. Es hora de algo nuevo.
finished-next = ¿Vamos por más?
finished-divide = Prueba a dividir
finished-divide-about = Las mismas tablas, al revés
finished-keeps = Los cálculos de antes volverán de vez en cuando, para que no se olviden.
finished-take = Avanzar
finished-later = Ahora no
finished-task = La tarea de tu profe fija tus cuentas, así que tu profe elige el siguiente paso.

focus-title = Cartas ordenadas
focus-label = Las cartas están ordenadas para que salgan las operaciones de hoy
focus-shines = En la mesa:
focus-earned = Bonificación conseguida

markbook-title = Cuaderno de notas
markbook-no-group = Sin grupo
markbook-first = Mi clase
markbook-pupils =
    { $n ->
        [one] { $n } estudiante
       *[other] { $n } estudiantes
    }
markbook-elsewhere = Esa clase no está en este navegador. Abre su copia de seguridad en la página para docentes.
markbook-marks = Notas
markbook-tasks = Tareas
markbook-all-tasks = Todas las tareas
markbook-weeks = Por semanas
markbook-detail = Lecciones en detalle
markbook-about = Los cálculos rápidos son los que se recuerdan al momento, de todos los asignados, con lo ganado en las últimas semanas. Cada semana lleva su primer día y cuántos estudiantes tienen trabajo. El porcentaje es la parte acertada de las preguntas fijas.
markbook-group = Grupo
markbook-days = { $n }/{ $of } días
markbook-days-a-week = Días por semana
markbook-missing = Falta
markbook-awaited = Pendiente
markbook-late = Con retraso
markbook-wanting = Sin terminar en la semana del { $week }: { $names }.
markbook-hardest = Las operaciones más difíciles y cómo enseñarlas
markbook-hard = Fallada por { $missed } y calculada por { $slow }, de { $met }.
markbook-by-group = Distinta para cada grupo
markbook-topic = Tabla
markbook-table = del { $n }
markbook-slow = Calculadas
markbook-last-day = Último día, si lo hay
markbook-whose = ¿De quién son?
markbook-whose-about = Asigna cada nombre una vez. Sus próximas entregas irán solas a su fila. Revisa los sombreados.
markbook-who-is = ¿Quién es { $name }?
markbook-choose = Elige a alguien
markbook-matched = ya tiene entregas
markbook-match = Asignar
markbook-match-all = Asignar los { $n } que están listos
markbook-unmatch = Deshacer la asignación
markbook-sent = Entregas: { $n }, la última el { $date }
markbook-wrong-clock = Parte de este trabajo llegó de un dispositivo con el reloj mal puesto. No está en ninguna semana.
markbook-list-about = Empieza por la lista de tu clase. Si tiene una columna de grupos, cada grupo puede recibir su propia tarea.
markbook-backup = Guardar una copia
markbook-restore = Abrir una copia
markbook-restored = La copia está cargada.
markbook-today-about = Asígnala una vez para todo el trimestre. Cada estudiante practica sus propios cálculos y juega una partida.
markbook-due = Fecha de entrega
markbook-due-on = Para el { $date }
markbook-until = Hasta el { $date }
markbook-set-on = Puesta el { $date }
markbook-links = Enlaces
markbook-again = Repetir la próxima semana
markbook-end = Terminarla hoy
markbook-task-sure = ¿Quitar esta tarea? Las semanas pasadas se quedan como están.
markbook-quick = Cálculos rápidos
markbook-days-unasked =
    { $n ->
        [one] { $n } día
       *[other] { $n } días
    }
markbook-spotted = { $n }/{ $of } capturas
markbook-short = Sin terminar
markbook-holiday = Vacaciones
markbook-holiday-ask = ¿Vacaciones?
markbook-holiday-in = Vacaciones en la semana del { $week }
markbook-quiet = Pocos estudiantes practicaron en la semana del { $week }. ¿Eran vacaciones?
markbook-was-holiday = Sí, vacaciones
markbook-evening = Imprimir una página por estudiante
markbook-back = Volver a las notas
markbook-line = Línea { $n }
markbook-new-pupil = Añadir como estudiante

term-week = Días de esta semana: { $n } de { $of }
term-week-done = Días de esta semana: { $n } de { $of }. ¡Muy bien!
term-about = Un día cuenta cuando has hecho tus cuentas y tu partida.
term-work = Estás practicando: { $what }.
term-changed = Tu profe ha cambiado lo que practicas. Ahora es: { $what }.
term-strayed = Ábrela para volver a las cuentas de tu profe
term-go = Ir a Hoy
term-hand-in = Entregar
term-somebody-else = ¿Otra persona? Añade su propio perfil
term-leave = Quitar esta tarea de Hoy
term-leave-sure = ¿Quitarla? Tu trabajo se conserva, y el enlace de tu profe trae la tarea de vuelta.
term-set = Tu profe te ha puesto: { $what }.

scan-start = Escanear con la cámara
scan-stop = Cerrar la cámara
scan-how = Cada estudiante muestra su código a la cámara hasta que aparece su nombre.
scan-pieces = Sin moverlo: { $n } de { $of }
scan-other = Ese código no es una entrega.
scan-taken = { $name }: entrega recibida
scan-had = { $name }: ya estaba

door-progress = Progreso
door-progress-about = Lo que sabe y en qué está trabajando
door-profile = Perfil
door-profile-about = Elegir tablas, añadir un perfil, guardar una copia
door-teach-about = Tareas y un cuaderno de notas
door-print = Para imprimir
door-games = Partidas terminadas

keen-title = Para quien quiera más
keen-daily = Un final al día, con una captura mejor que las demás
keen-study = Lo que vale cada jugada, en cualquier posición
keen-record = Repasa una partida guardada con el entrenador
install-title = Primero, la pantalla de inicio
install-why = Safari borra el progreso tras siete días sin visitas. En la pantalla de inicio se conserva.
install-share = Toca Compartir. Puede estar en el menú •••.
install-add = Toca Añadir a pantalla de inicio.
install-open = Abre Shmath allí y crea tu perfil.
install-mac = En un Mac, elige Archivo y luego Añadir al Dock.
install-skip = Seguir en Safari
install-first = Pon primero Shmath en la pantalla de inicio
install-task = ¿Usas Shmath desde la pantalla de inicio?
install-task-why = Entonces haz esta tarea allí, porque lo que has practicado está allí y no en Safari.
install-task-copy = Copia este enlace.
install-task-open = Abre Shmath en la pantalla de inicio.
install-task-paste = Toca «Escanear o pegar un enlace».
install-task-skip = No, hacerla aquí
pasted-title = Escanear o pegar un enlace
pasted-how = Pon el código delante de la cámara.
pasted-paste = Pegar el enlace que copié
pasted-field = O pon el enlace aquí
pasted-open = Abrir
pasted-denied = Shmath no tiene permiso para usar la cámara. Dáselo en los ajustes o pega el enlace.
pasted-no-camera = La cámara no funciona ahora. Pega el enlace.
pasted-nothing = No se pegó nada. Copia primero el enlace o ponlo en la casilla.
family-title = Usar en otro dispositivo
family-about = Un código para toda la familia
family-kept = El nombre y el progreso se guardan también en este servidor ({ $server }), para que estén a salvo y sirvan en otros dispositivos.
family-only-here = Solo en este dispositivo
family-only-sure = Se borra la copia de { $name } del servidor, y los demás dispositivos dejan de recibir novedades. En este dispositivo se conserva todo.
family-only-do = Borrar la copia del servidor
family-ask = Para mayores: ¿guardar el nombre y el progreso de { $name } también en este servidor ({ $server })? Así no se pierden si se borra el navegador, y sirven en otros dispositivos.
family-keep = Guardar en el servidor
family-state-device = El progreso solo se guarda en este dispositivo.
family-state-empty = Aún no hay nada que guardar.
family-state-saving = Guardando en el servidor…
family-state-saved = Último guardado en el servidor: { $when }
family-state-waiting = Sin conexión. Lo nuevo está a salvo en este dispositivo y se enviará cuando el servidor responda.
family-state-trouble = No todo está guardado en el servidor.
family-state-deleted = Este perfil se eliminó del servidor desde otro dispositivo. Aquí sigue funcionando, pero ya no se envía nada.
family-state-replaced = El enlace de la familia se cambió, así que lo nuevo se queda en este dispositivo. Abre aquí el enlace nuevo y se enviará todo.
family-how = Apunta a este código con la cámara del otro dispositivo, o envíale el enlace.
family-brings = Lleva a { $names }.
family-private = Que no salga de la familia: quien lo tenga puede ver, cambiar y eliminar el progreso.
family-left-out = Fuera del enlace
family-nobody = Aún no hay enlace, porque no hay nadie guardado en el servidor.
family-cards = Una tarjeta para cada perfil
family-card-how = Escanéala para jugar a Shmath en cualquier dispositivo. Cuídala como una llave.
family-back = Volver
family-replace = Anular este enlace
family-replace-sure = El enlace y las tarjetas impresas dejan de funcionar, y recibes otros. Los demás dispositivos conservan lo que tienen, pero no reciben ni envían nada hasta abrir el enlace nuevo.
family-replace-do = Crear un enlace nuevo
family-replaced = Este es el enlace nuevo. Ábrelo en tus otros dispositivos e imprime tarjetas nuevas.
family-open-title = El enlace de la familia
family-opening = Trayendo el progreso…
family-arrived = Ya está en este dispositivo.
family-skipped = No se ha añadido.
family-cut = Ese enlace está incompleto o dañado. Cópialo entero otra vez, o escanea su código.
family-again = Abre el enlace otra vez, o escanea su código.
family-link-replaced = Este enlace se anuló. El nuevo está en el dispositivo que lo anuló, en «Usar en otro dispositivo».
family-link-deleted = Un perfil de este enlace se eliminó del servidor.
family-link-unknown = A este servidor le falta un perfil de este enlace. Abre Shmath en un dispositivo que lo tenga y vuelve a intentarlo.
family-link-full = Este dispositivo está lleno: admite { $most } perfiles. Elimina uno de este dispositivo y abre el enlace otra vez.
family-no-server = Este sitio no tiene servidor. Para usar otro dispositivo, guarda un archivo y ábrelo allí.
family-same = ¿Es la misma persona?
family-same-here = En este dispositivo
family-same-there = En el enlace
family-same-about = Al unirlos se junta su progreso, aquí y en el servidor. No se puede deshacer.
family-same-yes = Sí, unirlos
family-same-no = No, conservar los dos
family-delete = ¿Eliminar el perfil «{ $name }»?
family-delete-here = De este dispositivo
family-delete-here-about = El servidor y los demás dispositivos lo conservan todo. Para volver hace falta el enlace, una tarjeta u otro dispositivo.
family-delete-all = De todas partes
family-delete-all-about = Se borra aquí y en el servidor, para siempre. Los demás dispositivos reciben un aviso y dejan de enviar.
family-delete-anyway = Eliminar aquí y perder esa práctica
family-where = Dónde se guarda el progreso
backup-title = Copias de seguridad
backup-only-here = Esta clase solo se guarda en este navegador.
backup-about = Una copia contiene los estudiantes, su trabajo y la clave de la clase. Guárdala tan bien como la clave.
backup-join-file = Unir una copia
backup-which = Clase de la copia
backup-loose = Trabajos sin clase
backup-into = Unir con
backup-own = Ninguna otra clase
backup-new = Pasa a ser una de tus clases. Estudiantes: { $n }.
backup-new-server = Los nombres y el trabajo de los estudiantes se guardarán en este servidor.
backup-new-cards = Otra clase tiene aquí su código, así que imprime tarjetas nuevas.
backup-work = Trabajos que se añaden: { $n }
backup-unread = Entregas dañadas que quedan fuera: { $n }
backup-same = No cambiaría nada.
backup-make = Añadir la clase
backup-join = Unirlas
backup-change =
    { $kind ->
        [added] Se añade: { $name }
        [both] Es la misma persona en ambas: { $name } y { $to }
        [removed] Se quitó en la copia, y aquí se borra con todo su trabajo: { $name }
        [stays-removed] Sigue fuera de la clase: { $name }
        [renamed] { $name } pasa a ser { $to }
        [moved] { $name } pasa al grupo { $to }
        [card] Tarjeta anulada en la copia: { $name }
        [task] Tarea nueva: { $name } ({ $to })
        [task-removed] Tarea quitada: { $name }
        [due] Nueva fecha de entrega de { $name }: { $to }
        [holiday] Vacaciones: la semana del { $to }
        [matched] Las entregas de { $name } cuentan para { $to }
        [unmatched] Las entregas de { $name } dejan de contar para alguien
       *[differs] { $name } queda como aquí. La copia dice: { $to }
    }
backup-earlier = Este cuaderno de un Shmath anterior solo se guarda en este navegador.
backup-adopting = Tus cuadernos anteriores se están convirtiendo en clases…
backup-move = Trasladarlo…
backup-give-up = Borrar
backup-give-up-sure = ¿Borrar { $title }, con sus estudiantes, tareas y entregas? No se puede deshacer.
backup-close = Cerrar el curso
backup-close-about = Los estudiantes conservan sus grupos y tarjetas. Se borran las tareas, las lecciones y todo el trabajo. Guarda antes la copia: al abrirla, todo vuelve.
backup-erase = Borrar el trabajo del curso
backup-closed = El curso está cerrado.
mycard-whose = ¿De quién es este dispositivo?
mycard-shared = De la escuela, o prestado
mycard-shared-sent = Tu trabajo le llega a tu profe. Pulsa Hecho al terminar.
mycard-shared-kept = Tu trabajo espera aquí a tu tarjeta. Pulsa Hecho al terminar.
mycard-own = Mío, o de mi familia
mycard-own-about = Solo necesitas tu tarjeta una vez en cada dispositivo.
mycard-sees-sent = Para una persona adulta: su docente verá las respuestas y los resultados de este perfil, con sus días, tanto pasados como futuros. La clase guarda su propia copia. No recibe nada de nadie más de aquí.
mycard-sees-kept = Para una persona adulta: su docente solo ve lo que se entrega. La tarjeta dice de quién es la entrega.
mycard-programme = La práctica diaria de su docente decide qué cuentas salen en Hoy.
mycard-agree = Usar la tarjeta aquí
mycard-which = ¿Qué perfil es { $name }?
mycard-have = Tengo una tarjeta
mycard-scan = Escanea tu tarjeta
mycard-type = Escribe el código de tu tarjeta.
mycard-sent = Tu profe tiene todo tu trabajo.
mycard-sending = Enviando tu trabajo a tu profe…
mycard-waiting = Tu trabajo está a salvo aquí y se enviará más tarde.
mycard-stopped = Tu tarjeta de { $title } ya no funciona. Pregunta a tu profe.
mycard-stays = Tu propio progreso se conserva.
mycard-also = Una tarjeta de la escuela también envía el trabajo de este perfil a { $title }.
mycard-missing = Usa tu tarjeta de la escuela también en este dispositivo, para que tu profe reciba tu trabajo.
