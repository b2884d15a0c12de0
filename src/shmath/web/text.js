// The words that the page shows.
// Where a function takes `who`, null means the reader.

/** @typedef {string | null} Who */
/** @typedef {Record<string, any>} Facts */

/** @param {number} n @param {string} word */
const count = (n, word) => `${n} ${word}${n === 1 ? "" : "s"}`;

/** @param {number} value */
const percent = (value) => `${Math.round(100 * value)}%`;
/** Never rounds a slim chance to none, or a good one to certainty. @param {number} value */
const precisely = (value) => (value > 0 && value < 0.01 ? "under 1%" : value > 0.99 && value < 1 ? "over 99%" : percent(value));
/** @param {number} value */
const signed = (value) => `${value <= -0.005 ? "−" : "+"}${percent(Math.abs(value))}`;
/** @param {number} n */
const stars = (n) => (n ? count(n, "star") : "no stars");
/** @param {Facts} f */
const ofUnseen = (f) =>
  f.unseen === 1 ? `${f.count ? "the last" : "no"} unseen card` : `${f.count || "none"} of the ${f.unseen} unseen cards`;
/** @type {Record<string, string>} */
const PICTURES = { A: "ace", J: "jack", Q: "queen", K: "king" };

export const text = {
  title: "Shmath",
  tagline: "Add, subtract, multiply or divide to capture the stars.",
  home: "Home",
  close: "Close",
  print: "Print",
  loading: "Shuffling…",
  reconnecting: "Reconnecting…",
  notFound: "There is no such page.",
  notLoaded: "This page did not arrive. Check the connection, then reload.",
  tryAgain: "Try again",
  oops: "That did not work",
  you: "You",
  /** @type {BySeat<string>} */
  seat: { first: "Player 1", second: "Player 2" },
  friend: "Friend",
  versus: (/** @type {string} */ a, /** @type {string} */ b) => `${a} v ${b}`,
  /** @type {Record<Operator, string>} */
  sign: { "+": "+", "-": "−", "*": "×", "/": "÷" },
  /** @type {Record<Operator, string>} */
  operator: { "+": "plus", "-": "minus", "*": "times", "/": "divided by" },

  card: {
    /** @type {Record<string, string>} */
    ranks: { A: "ace, 1", J: "jack, 11", Q: "queen, 12", K: "king, 13" },
    high: "star card",
  },

  /** @type {Record<string, {name: string, about: string}>} */
  bots: {
    beginner: { name: "Beginner", about: "Still learning, and misses some sums" },
    random: { name: "Random", about: "Sees every capture, and picks by luck" },
    casual: { name: "Casual", about: "Goes for the stars now and then" },
    greedy: { name: "Greedy", about: "Always grabs the most stars" },
    master: { name: "Master", about: "Thinks ahead, and is hard to beat" },
    guide: { name: "Guide", about: "" },
  },

  start: {
    learn: "How to play",
    learnAbout: "Learn in one short game",
    computer: "Play the computer",
    computerAbout: "Pick your level",
    local: "Two players",
    localAbout: "Share this screen",
    friend: "Play a friend",
    friendAbout: "On another device",
    rules: "The rules",
    record: "Open a record",
    practice: "Practice",
    practiceAbout: "Puzzles, and one for today",
    join: "Join a class",
    joinAbout: "With your teacher's code",
    teach: "For teachers",
    games: "Your games",
    resume: "Go on",
    finished: "Finished",
    credit: "Shmath is Abbi Pittman's game, from pagat.com.",
  },

  setup: {
    level: "Pick a level",
    go: "Deal the cards",
    invite: "Make the link",
    options: "Names, hints and rules",
    name: "Your name",
    partner: "Other player's name",
    hints: "Hints for you",
    partnerHints: "Hints for the other player",
    tutor: "Tutor: warn me before a costly choice",
    rules: "Rules",
    /** @type {Record<string, string>} */
    ruleSets: {
      standard: "Standard: played card first",
      "either-order": "Either order for − and ÷",
    },
    pace: "The computer's speed",
    /** @type {Record<string, string>} */
    paces: { 2200: "Slow", 1300: "Normal", 250: "Fast" },
  },

  table: {
    label: "The table",
    cardsOf: (/** @type {Who} */ who) => (who ? `${who}'s cards` : "Your cards"),
    stars: (/** @type {number} */ n) => count(n, "star"),
    stack: "left",
    stackLabel: (/** @type {number} */ n) => `${n} left in the stack`,
    drawn: "drawn",
    discard: "discard",
    discardLabel: (/** @type {string} */ card) => `Discard: ${card}`,
    drawnLabel: (/** @type {string} */ card) => `Drawn: ${card}`,
    discarded: "No capture",
    away: "away",
    here: "here",
  },

  controls: {
    draw: "Draw a card",
    take: "Use the discard",
    back: "Back",
    pass: "No capture",
    allow: "I see none",
    clear: "Clear",
    swap: "Swap the order",
    hint: "Hint",
    moreHint: "More",
    hintsOn: "Hints on?",
    type: "Type the sum",
    typeExample: "or type it: 8+2=10",
    keyboard: "Open the keyboard",
    sum: "Your sum",
    // What can be typed in place of a button. The server reads the other words.
    words: { hint: "hint", table: "table" },
  },

  prompt: {
    /** @param {Who} who @param {string} what */
    to: (who, what) => (who ? `${who}: ${what}` : what),
    draw: "Your turn. Draw a card.",
    drawOrTake: "Your turn. Draw a card, or capture with the discard.",
    capture: (/** @type {number} */ n) => `Can the ${n} capture? Tap one of your cards, or “No capture”.`,
    challenge: (/** @type {string} */ who, /** @type {number} */ n) =>
      `${who} sees no capture with the ${n}. Can you catch one? Start with one of their cards.`,
    own: "Tap one of your cards.",
    theirOwn: "Tap one of their cards.",
    operator: "Now tap +, −, × or ÷.",
    target: "What does it make? Tap that card on their side.",
    yourTarget: "What does it make? Tap that card on your side.",
    /** @type {Record<Phase, (who: string) => string>} */
    waiting: {
      choose: (who) => `${who}'s turn.`,
      capture: (who) => `${who} is looking for a capture…`,
      challenge: (who) => `${who} is checking for a missed capture…`,
      over: () => "The game is over.",
    },
    /** @param {Who} finder @param {Who} keeper @param {string} sum */
    pointed: (finder, keeper, sum) =>
      keeper ? `${finder ?? "You"} caught ${sum}, so ${keeper} had to take it.` : `${finder} found ${sum} for you. You keep the cards!`,
    watching: "You are watching.",
  },

  hint: {
    none: "There is no capture with this card.",
    exists: "Yes, there is a capture!",
    own: (/** @type {number} */ n) => `Use the ${n}.`,
    operator: (/** @type {number} */ n, /** @type {string} */ sign) => `Use the ${n} and ${sign}.`,
    answer: (/** @type {string} */ sum) => `Try ${sum}.`,
  },

  // One line for each action in table/guide.py.
  guide: [
    "Win by capturing the most star cards: 10, J, Q and K. Your cards are at the bottom. Draw a card!",
    "The drawn 8 and your 2 make their 10. Tap your 2, then +, then their 10.",
    "You keep all three cards, and the 10 is a star! New cards fill the gaps.",
    "Now Guide looks for a capture with the 5…",
    "Guide sees no capture, and you get to check. There really is none, so tap “I see none”.",
    "You may use the discard instead of drawing. A queen is 12: tap your 7, then +, then their Q.",
    "Another star! Now watch Guide closely.",
    "Guide looks for a capture with the 2…",
    "Guide missed one! You pick the capture it must make, so pick one with no stars. Tap their 3, ×, your 6.",
    "Guide keeps those cards, but won no stars. Draw again.",
    "An ace is 1. No sum with it makes one of their cards, so tap “No capture”.",
    "Guide checks whether you missed one…",
    "You were right, so the ace is discarded.",
    "Guide looks for a capture with the 6…",
    "Guide captured too. The game ends when the stack runs out, so draw for the last time.",
    "Your turn to find one! The 6 goes first, then one of your cards. Can you win a star?",
  ],

  said: {
    drew: (/** @type {Who} */ who, /** @type {string} */ card) => `${who ?? "You"} drew ${card}.`,
    passed: (/** @type {Who} */ who) => (who ? `${who} sees no capture.` : "You see no capture."),
    /** @type {Record<TurnView["how"], (who: string, sum: string) => string>} */
    turn: {
      captured: (who, sum) => `${who} captured: ${sum}.`,
      took: (who, sum) => `${who} took the discard: ${sum}.`,
      pointed: (who, sum) => `A capture was pointed out, and ${who} made it: ${sum}.`,
      discarded: () => "The card was discarded.",
    },
    list: (/** @type {string} */ label, /** @type {string[]} */ items) =>
      `${label}: ${items.join("; ")}.`,
    newCards: (/** @type {Who} */ who, /** @type {string[]} */ cards) =>
      `New for ${who ?? "you"}: ${cards.join("; ")}.`,
    score: "Stars",
  },

  menu: {
    open: "Menu",
    sound: "Sound",
    readTable: "Read the table aloud",
    hintsFor: (/** @type {Who} */ who) => `Hints for ${who ?? "you"}`,
    resign: "Give up",
    resignSure: "Give up this game? It counts as a loss.",
    keys: "With a keyboard: Tab and Enter work everywhere. Or just type: draw, 8+2=10, take 8/2=4, pass, allow, hint or table.",
  },

  result: {
    wins: (/** @type {Who} */ who) => (who ? `${who} wins!` : "You win!"),
    tie: "It's a tie!",
    resigned: (/** @type {Who} */ who) => `${who ?? "You"} gave up.`,
    spotted: (/** @type {ArithmeticView} */ sums) =>
      sums.available ? `Spotted ${sums.spotted} of ${count(sums.available, "capture")}` : "Had no capture to spot",
    caught: (/** @type {number} */ n) => `, and pointed out ${n}`,
    tally: (/** @type {string[]} */ wins, /** @type {number} */ ties) =>
      `${wins.join(" · ")}${ties ? ` · ${count(ties, "tie")}` : ""}`,
    won: (/** @type {Who} */ who, /** @type {number} */ n) => `${who ?? "You"}: ${count(n, "win")}`,
    rematch: "Play again",
    offered: (/** @type {string} */ who) => `${who} wants to play again!`,
    waiting: (/** @type {string} */ who) => `Waiting for ${who}…`,
    next: "Go to the next game",
    review: "Review",
    record: "Save the record",
    learned: "That is all there is to it. Ready for a real game?",
  },

  coach: {
    /** @param {number} value @param {boolean} exact */
    chances: (value, exact) => (exact ? `${precisely(value)} (exact)` : `about ${percent(value)}`),
    /** @param {number} loss @param {boolean} exact */
    cost: (loss, exact) =>
      `This gives away ${exact ? precisely(loss) : `about ${percent(loss)}`} of winning chances${exact ? " (exact)" : ""}.`,
    /** @type {Record<ReasonView["kind"], (f: Facts, mover: Who, next: Who) => string>} */
    fact: {
      stars: (f, mover) => `It wins ${stars(f.stars)} for ${mover ?? "you"}.`,
      odds: (f) => `A draw can capture with ${ofUnseen(f)}.${f.count ? ` Of those, ${f.starred || "none"} can win a star.` : ""}`,
      open: (f, mover) => `It leaves ${mover ? `${mover}'s` : "your"} ${PICTURES[f.card] ?? f.card} open to ${ofUnseen(f)}.`,
      threat: (f, _, next) => `Next, ${next ?? "you"} can win a star with ${ofUnseen(f)}.`,
      discard: (f, _, next) =>
        `It ${f.uncovered ? "uncovers" : "leaves"} the ${PICTURES[f.card] ?? f.card} on the discard pile, so ${next ?? "you"} can win ${stars(f.stars)} with ${f.equation}.`,
    },
  },

  tutor: {
    title: "Are you sure?",
    better: "There is a better choice.",
    discard: "Have a look at the discard first.",
    rethink: "Think again",
    play: "Play it anyway",
  },

  review: {
    title: "Review",
    result: "The result",
    thinking: "The coach is going through the game…",
    openAbout: "The coach can go through a saved game with you, turn by turn.",
    pick: "Pick a record file",
    typeUp: "Played with real cards? Type the game into a text file, one turn a line, like this:",
    example: "shmath 1\nfirst: Ana\nsecond: Ben\ndeal 5 2 9 K / 10 3 3 7\ndraw 5  5+5=10  refill A Q\ndraw J  discard",
    steps: "Step through the game",
    previous: "Previous turn",
    next: "Next turn",
    deal: "The deal",
    end: "The end",
    turnNumber: (/** @type {number} */ n) => `Turn ${n}`,
    turnOf: (/** @type {number} */ n, /** @type {number} */ all) => `Turn ${n} of ${all}`,
    dealt: (/** @type {Who} */ who) => `${who ?? "You"} started. Step on with the arrows.`,
    unfinished: "The record stops here.",
    /** @type {Record<TurnView["how"], (who: string, drawn: number, sum: string) => string>} */
    turn: {
      captured: (who, drawn, sum) => `${who} drew the ${drawn} and captured: ${sum}.`,
      took: (who, _, sum) => `${who} took the discard: ${sum}.`,
      pointed: (who, drawn, sum) => `${who} drew the ${drawn} and passed. ${sum} was pointed out.`,
      discarded: (who, drawn) => `${who} drew the ${drawn} and discarded it.`,
    },
    chancesOf: (/** @type {Who} */ who) => `${who ? `${who}'s` : "Your"} chances`,
    turnLuck: (/** @type {Who} */ who, /** @type {number} */ luck) => `${who ? `${who}'s` : "Your"} luck: ${signed(luck)}`,
    graph: (/** @type {number[]} */ values) => `Winning chances, turn by turn: ${values.map(percent).join(", ")}`,
    ahead: "ahead",
    behind: "behind",
    figures: {
      title: "The whole game",
      arithmetic: "Sums",
      strategy: "Choices",
      luck: "Luck",
      // Each gives a headline and its detail.
      sums: (/** @type {ArithmeticView} */ sums) => [
        `Spotted ${sums.spotted} of ${sums.available}`,
        `${count(sums.wrong, "wrong sum")}${sums.hinted ? `, ${sums.hinted} found with hints` : ""}`,
      ],
      choices: (/** @type {FiguresView["strategy"]} */ { choices, mistakes, given_away }) => [
        choices ? `${choices - mistakes} of ${choices} good` : "None to make",
        mistakes ? `Gave away ${percent(Math.max(0.01, given_away))} of chances${mistakes > 1 ? ", added up" : ""}` : "Gave nothing away",
      ],
      cards: (/** @type {number} */ luck) => [
        ["Very unlucky", "Unlucky", "Normal luck", "Lucky", "Very lucky"][[-0.4, -0.1, 0.1, 0.4].filter((edge) => luck > edge).length],
        `The cards ${luck < 0 ? "took" : "gave"} ${percent(Math.abs(luck))} of chances`,
      ],
    },
    moments: "Key moments",
    noMoments: "Nothing to put right. Well played!",
    /** @type {Record<Verdict, (who: string) => string>} */
    verdict: {
      forced: () => "the only way.",
      best: () => "the best choice!",
      close: () => "a good choice.",
      missed: (who) => `${who} missed a capture.`,
      mistake: (who) => `${who} had a better choice.`,
    },
    /** @param {OptionView} option @param {Phase} phase */
    action: ({ action, equation }, phase) =>
      equation
        ? `${phase === "choose" ? "Take " : phase === "challenge" ? "Point out " : ""}${equation}`
        : { draw: "Draw", pass: "No capture", allow: "I see none" }[action],
    played: "Played",
    best: "Best",
    tried: "Tried",
    showBest: "Show the best choice",
    tryAgain: "Try it again",
    onceMore: "Have another go",
    backToReview: "Back to the review",
    /** @type {Record<string, string>} */
    task: {
      choose: "What is best here? Draw a card, or capture with the discard.",
      capture: "Find the best capture. Tap one of your cards.",
      challenge: "They passed. Point out the capture that suits you best, or let it go.",
    },
    /** @type {Record<Verdict, string>} */
    outcome: {
      forced: "Yes, you found it!",
      best: "Yes! That is the best choice.",
      close: "Yes! That is about as good as the best.",
      missed: "There is a capture here. Keep looking!",
      mistake: "That works, but there is a better choice.",
    },
  },

  device: {
    starting: "Getting the game ready…",
    unsaved: "This browser does not let Shmath save. You can play, but games end when this tab closes.",
    install:
      "Safari erases a site's games and progress after seven days without a visit. To avoid that, tap Share, then Add to Home Screen, and play from there.",
    ok: "OK",
    server: "Go to the Shmath server",
    share: "Share this screen instead",
  },

  invite: {
    title: "Invite a friend",
    how: "Let your friend scan this, or send them the link.",
    qr: "QR code of the link",
    link: "The link",
    copy: "Copy the link",
    copied: "Copied",
    waiting: "Waiting for your friend to join…",
    loopback:
      "Shmath is listening on this computer only, so no other device can open this link. To let in devices on your Wi-Fi, stop Shmath with Ctrl-C and start it like this:",
    command: "shmath serve --host 0.0.0.0",
    checkout: "In Shmath's own folder: python3 run.py serve --host 0.0.0.0",
    asks: (/** @type {string} */ who) => `${who || "A friend"} invites you to play`,
    join: "Join",
  },

  practice: {
    spot: "Spot the capture",
    level: "Level",
    /** @type {Record<string, string>} */
    levels: { 1: "1: numbers up to 10", 2: "2: all the cards", 3: "3: tricky sums" },
    operations: "Operations",
    clock: "Show a clock",
    start: "Start",
    them: "Opponent",
    progress: (/** @type {number} */ n, /** @type {number} */ of) => `Puzzle ${n} of ${of}`,
    ask: (/** @type {number} */ n) => `Can the ${n} capture? Some tables have no capture at all.`,
    right: (/** @type {string} */ sum) => `Yes! ${sum}.`,
    rightNone: "Right! There is no capture.",
    missed: (/** @type {string} */ sum) => `There was one: ${sum}. It will come back later.`,
    next: "Next",
    done: (/** @type {number} */ n, /** @type {number} */ of) => `${n} of ${of} on the first try!`,
    time: (/** @type {number} */ s) => `${Math.floor(s / 60)}:${String(s % 60).padStart(2, "0")}`,
    stop: "Stop",
    grid: "Your facts",
    gridAbout: "Spot a fact three times running to master it.",
    gridOf: (/** @type {string} */ operation) => `Facts for ${operation}`,
    mastered: (/** @type {number} */ n, /** @type {number} */ of) => `${n} of ${of} mastered`,
    /** @type {Record<string, string>} */
    states: { fresh: "not met yet", learning: "getting there", due: "coming back", mastered: "mastered" },
    /** @type {Record<string, string>} */
    marks: { fresh: "", learning: "•", due: "!", mastered: "✓" },
    forget: "Start again from nothing",
    forgetSure: "Forget all progress on this device?",
  },

  daily: {
    title: "Today's best move",
    about: "The same puzzle for everyone",
    ask: (/** @type {number} */ n) => `The ${n} can capture in more than one way. Which is best?`,
    unseen: (/** @type {number[]} */ ranks) => `Still in the stack, in some order: ${ranks.join(", ")}.`,
    right: (/** @type {number} */ percent) =>
      `That is the best move! It gives you a ${percent}% chance, worked out exactly. Come back tomorrow.`,
    wrong: (/** @type {number} */ percent) => `That gives you a ${percent}% chance, but there is a better one. Try again!`,
  },

  worksheet: {
    title: "Worksheet",
    about: "To print, with the answers",
    heading: "Shmath: spot the capture",
    name: "Name:",
    how: "Drawn card +, −, × or ÷ one of your cards = one of their cards. Write the sum, or “none”.",
    theirs: "theirs",
    yours: "yours",
    key: "Answer key",
    none: "none",
    again: "New puzzles",
  },

  pupil: {
    code: "Class code",
    codeAbout: "Type the code on your teacher's screen.",
    go: "Join",
    back: (/** @type {string} */ name, /** @type {string} */ code) => `Go back to ${code} as ${name}`,
    pick: "Tap your name",
    noNames: "Every name is taken. Ask your teacher.",
    hello: (/** @type {string} */ name) => `You are ${name}`,
    ready: "You are in! Your game starts when your teacher says so.",
    finding: "Finding you a partner…",
    paused: "Paused",
    pausedAbout: "Look at your teacher. Your game will wait for you.",
    next: "Play another game",
    gone: (/** @type {string} */ who) => `${who} is away. Play the computer instead`,
    replaced: "While you were away, the computer took over your game.",
    signedOut: "This device is no longer in the class.",
    again: "Join again",
  },

  teacher: {
    about: "Run Shmath with a whole class, with no accounts. Pupils join with a short code, and you get a report of the facts they missed.",
    create: "Create a class",
    rulesAbout: "One page to print, for real cards",
    yours: "Your classes",
    title: (/** @type {string} */ code) => `Class ${code}`,
    /** @type {Record<string, string>} */
    tabs: { lesson: "Lesson", pupils: "Pupils", report: "Report", settings: "Settings" },
    needsLink: "Open your private link for this class on this device.",
    joined: (/** @type {number} */ n) => `${count(n, "pupil")} joined`,
    here: (/** @type {number} */ n) => `${n} here now`,
    projector: "Open the projector view",
    start: (/** @type {number} */ n) => `Start round ${n}`,
    startSure: "Some games are not finished. Start a new round anyway?",
    pause: "Pause all screens",
    resume: "Resume",
    open: "Joining is open",
    warmUp: "Warm-up puzzles on all screens",
    keepLink: "Keep your private link, under Settings: it is the only way back to this class from another device.",
    tables: "Tables",
    noTables: "The tables appear here when you start a round.",
    left: (/** @type {number} */ n) => `${count(n, "card")} left`,
    finished: "Finished",
    stuck: "stuck",
    offline: "offline",
    standIn: (/** @type {string} */ who) => `Computer plays for ${who}`,
    show: "Show",
    showTable: (/** @type {string} */ players) => `Show ${players} on the projector`,
    computer: "Computer",
    showCode: "Show the code again",
    misses: "Missed captures, to show without names",
    hints: "Hints for the class",
    rules: "Rules for the class",
    link: "Your private link",
    linkAbout: "It reopens this class on any day or device. Anyone who has it is the teacher.",
    remove: "Delete this class",
    removeSure: "Delete this class, its names and all its games? This cannot be undone.",
  },

  roster: {
    title: "Roster",
    about: "Optional. Without one, pupils get nicknames. Only the names are kept.",
    paste: "Paste names, one a line",
    read: "Read these names",
    file: "Or choose a CSV, TSV or xlsx file",
    confirm: (/** @type {number} */ n) => `Use ${n === 1 ? "this name" : `these ${n} names`}`,
    check: "Are these your pupils?",
    nobody: "Nobody has joined yet.",
    absent: "not joined",
    here: "here",
    shownAs: (/** @type {string} */ name) => `Classmates see: ${name}`,
    /** @type {Record<string, string>} */
    hints: { null: "As the class", true: "On", false: "Off" },
    hintsLabel: "Hints",
    asClass: "As the class",
    free: "Free this name",
    move: "Move to a new device",
    ticket: (/** @type {string} */ code) => `On the new device, press Join a class and type ${code}`,
    remove: "Remove from the class",
    removeSure: (/** @type {string} */ name) => `Remove ${name} and their results?`,
  },

  report: {
    none: "There is nothing to report until a capture has come up in a game.",
    /** @type {Record<Operator, string>} */
    operations: { "+": "Adding", "-": "Subtracting", "*": "Multiplying", "/": "Dividing" },
    byOperation: "Captures spotted unaided, by operation",
    missed: "Facts missed most, of the times they came up",
    outOf: (/** @type {number} */ n, /** @type {number} */ of) => `${n} of ${of}`,
    hinted: (/** @type {number} */ n) => `+${n} hinted`,
    pupils: "Each pupil: spotted unaided, of those available",
    name: "Pupil",
    all: "All",
    save: "Save the pupils' CSV",
    saveFacts: "Save the facts' CSV",
    refresh: "Refresh",
  },

  projector: {
    title: "Projector",
    goTo: "Go to",
    andType: "press Join a class, and type",
    closed: "Joining is closed.",
    ask: (/** @type {number} */ n) => `The ${n} can capture. Can you see how?`,
    reveal: "Show the answer",
  },

  rules: {
    title: "The rules of Shmath",
    goal: "Capture more star cards than your opponent. The stars are 10, J, Q and K.",
    values: "An ace is 1, a jack 11, a queen 12 and a king 13. Suits do not matter.",
    example: ["played card", "one of yours", "one of theirs"],
    sections: [
      {
        title: "Set up",
        lines: [
          "Two players share one deck of 52. Each lays four cards face up. The rest is the stack, face down. Draw lots to see who starts.",
        ],
      },
      {
        title: "Your turn",
        lines: [
          "Draw the top card of the stack. Or take the top discard, but only if you capture with it.",
          "Capture: the played card +, −, × or ÷ one of your cards must make one of their cards. The played card goes first, and division must come out even.",
          "You keep all three cards. Fill the two gaps from the stack, yours first.",
        ],
      },
      {
        title: "No capture?",
        lines: [
          "Say so. If your opponent points one out, you must make exactly that capture, and you keep the cards. If not, the card goes face up on the discard pile.",
          "A wrong sum costs nothing. Just try again.",
        ],
      },
      {
        title: "The end",
        lines: [
          "When the stack runs out, finish the turn and count the stars that you captured. More stars wins. Equal stars is a tie.",
        ],
      },
      {
        title: "A variation",
        lines: ["With the either-order rules, your own card may also go first in − and ÷."],
      },
    ],
  },

  onLine: (/** @type {number} */ line, /** @type {string} */ words) => `On line ${line}: ${words}`,

  /** By a refusal's cause, or else its code. @type {Record<string, (facts: Facts) => string>} */
  refusal: {
    "wrong-sum": (f) =>
      `Not quite: ${f.asked} is not ${f.result}. ${f.truth ? `In fact ${f.truth}.` : "Have another go!"}`,
    "goes-first": (f) => `The played card, ${f.card}, goes first.`,
    "not-played": (f) => `The ${f.card} must be in the sum.`,
    "you-lack": (f) => `You have no ${f.card}.`,
    "they-lack": (f) => `They have no ${f.card}.`,
    "no-discard": () => "There is no discard to take.",
    "not-a-card": (f) => `${f.card} is not a card. Cards go from 1 to 13.`,
    unreadable: () => "I cannot read that. Type a sum like 8+2=10.",
    "not-now": (f) =>
      ({
        choose: "Draw a card first, or use the discard.",
        capture: "Capture with the card you drew, or tap “No capture”.",
        challenge: "Point out a capture, or tap “I see none”.",
      })[/** @type {string} */ (f.phase)] ?? "The game is over.",
    "off-script": () => "Good thinking, but follow the guide this time.",
    "not-your-turn": () => "It is not your turn yet.",
    "hints-off": () => "Your hints are switched off.",
    "long-name": (f) => `A name can have up to ${f.most} letters.`,
    "no-class": () => "No class has that code. Check it and try again.",
    closed: () => "Joining is closed. Ask your teacher.",
    "name-taken": () => "Somebody has that name already. Ask your teacher.",
    paused: () => "Your teacher has paused the games.",
    nobody: () => "No pupil is here yet.",
    "no-game": () => "That game is not here. The link may be wrong, or the game was erased.",
    "no-token": () => "This device has no place here.",
    forbidden: () => "This device has no place here.",
    taken: () => "Somebody else joined first, but you can watch.",
    "slow-down": () => "Too many tries. Wait a moment, then try again.",
    "coach-busy": () => "The coach is busy. Try again in a moment.",
    "too-large": () => "That is too large. The limit is 1 MB.",
    unavailable: () => "The server is busy. Nothing is lost: try again.",
    "no-rule-set": (f) => `There is no rule set ${f.name}.`,
    "card-twice": (f) => `A deck has only one ${f.card}.`,
    "rank-too-often": (f) => `A deck has only four ${f.card}s, not ${f.count}.`,
    "small-deck": () => "A deck needs eight cards to deal and at least one for the stack.",
    "not-in-stack": (f) => `No ${f.card} is left in the stack.`,
    "wrong-reveal": (f) => `This turns up ${f.wanted} from the stack, not ${f.given}.`,
    "no-capture": () => "Those three cards make no capture here.",
    "not-text": () => "That is not a text file that I can read.",
    "no-layouts": () => "A position needs mine= and theirs=: mine=5,2,9,K theirs=10,3,3,7",
    "no-field": (f) => `A position has no ${f.field}: use ${f.fields}.`,
    "field-twice": (f) => `${f.field}= is given twice.`,
    "not-a-score": (f) => `${f.text} is not a score: write it like 7-5.`,
    "two-drawn": () => "Only one card can be drawn.",
    "layout-size": (f) => `A layout has four cards, but ${f.field}= has ${f.count}.`,
    "wrong-phase": (f) => `The phase ${f.phase} does not fit these cards.`,
    "high-score": (f) => `The score ${f.score} is too high: of the ${f.high} high cards, ${f.left} are still on the table or in the stack.`,
    "long-record": () => "A record may be at most 1 MB.",
    "no-header": () => "A record begins with the line “shmath 1”.",
    "newer-format": (f) => `This Shmath reads format 1, not format ${f.format}.`,
    "bad-line": (f) => `I cannot read ${f.text}.`,
    "late-rules": () => "The rules must be named before the deal.",
    "no-deal": () => "The record ends before its deal line.",
    "bad-deal": () => "A deal is four cards, a slash and four cards.",
    "dealt-twice": () => "The cards were already dealt.",
    "mixed-suits": () => "Give a suit on every card or on none.",
    "turn-before-deal": () => "The deal line must come before the first turn.",
    "bad-turn": (f) => `I cannot read ${f.text}: try draw 8  ${f.example}  refill 4 Q`,
    "bad-resign": () => "Write “resign first” or “resign second”.",
    "unfinished-turn": () => "The turn before this one is not finished.",
    "take-alone": () => "The discard can only be taken with a capture.",
    "wrong-discard": (f) => `The top discard is ${f.top}, not ${f.card}.`,
    "wrong-refill": (f) => `This capture needs a refill of ${f.wanted}, not ${f.given}.`,
    "cut-short": () => "The connection broke. Try again.",
    "too-slow": () => "The connection is too slow. Try again.",
    "no-route": () => "The game did not understand that. Reload the page, then try again.",
    "no-pupil": () => "There is no such pupil in this class.",
    "no-class-game": () => "This class has no such game.",
    "no-turn": () => "That game has no such turn.",
    "pick-name": () => "This class has a roster: pick your name from it.",
    "no-round": () => "Wait for your teacher to start a round.",
    "class-full": (f) => `A class has at most ${f.most} pupils.`,
    overfull: (f) => `With those who joined, that is over ${f.most} pupils.`,
    "class-over": (f) => `A class holds at most ${f.most} games. Save its report, and make a new one.`,
    "not-a-list": () => "That is not a list of names. Save it as .xlsx or .csv, or paste the names.",
    "bad-workbook": () => "That workbook cannot be read. Save it again as .xlsx or .csv.",
    "big-workbook": () => "A workbook may be at most 20 MB when unpacked.",
    "empty-rows": () => "That has too many empty rows. Copy the names to a new file.",
    "open-quote": () => 'That list has a quotation mark (") that is never closed.',
    "long-line": () => "That list has a line far too long for a name.",
    "long-roster": (f) => `A roster may have at most ${f.most} pupils.`,
    "no-names": () => "No names were found in that list.",
    "long-full-name": (f) => `${f.name} is over ${f.most} characters.`,
    "not-a-name": (f) => `${f.name} is not a name.`,
    "two-sheets": (f) => `The sheets ${f.one} and ${f.other} could both be the class. Keep only one.`,
    "two-columns": (f) => `The columns ${f.one} and ${f.other} could both be the names. Remove one.`,
    "no-headings": (f) => `${f.one} and ${f.other} could each be a name. Add a first row that says which is which, such as “First name,Last name” or “Name”.`,
    "extra-cells": () => "There are more cells than headings. Put quotation marks around a name with a comma in it.",
    "empty-column": (f) => `The column ${f.name} is empty.`,
    "no-first-names": () => "No column holds first names. Head one “First name”.",
    "one-or-two": (f) => `${f.name} could be one pupil or two. Write it without the comma.`,
    "no-opponent": (f) => `There is no opponent ${f.name}.`,
    "bad-request": () => "That could not be sent. Reload the page, then try again.",
    stale: () => "The game has moved on. Look again.",
    restless: () => "Hints were switched too often in this game.",
    "no-rematch": () => "A rematch follows a finished game outside a class.",
    "not-over": () => "That is ready once the game is over.",
    "no-tutor": () => "The tutor helps only in games against the computer.",
    "needs-server": () => "Playing with a friend on another device, or with a class, needs a Shmath server.",
    "no-start": () => "The game did not start. Check the connection, then try again.",
    stopped: () => "The game stopped. Nothing is lost: try again.",
    "old-browser": () => "This browser is too old for this site. It needs Safari 16.4, Chrome 112 or Firefox 115. Update it, or try another device.",
    "storage-full": () => "This device is full, so that was not saved. Free some space, then try again.",
    "storage-lost": () => "This browser's storage does not answer. Close the tab and open Shmath again.",
    "no-engine": () => "The coach did not load. Check the connection, then try again.",
    "newer-game": () => "This game needs the newest Shmath. Close its tabs, then open it again.",
    offline: () => "The server cannot be reached. Nothing is lost: try again.",
  },
};
