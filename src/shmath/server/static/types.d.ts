// The shapes that the server sends. server/views.py builds them.

type Seat = "first" | "second";
type BySeat<T> = Record<Seat, T>;
type Phase = "choose" | "capture" | "challenge" | "over";
type Operator = "+" | "-" | "*" | "/";
type Children = import("preact").ComponentChildren;

interface Position {
  phase: Phase;
  actor: Seat | null;
  mover: Seat;
  layouts: BySeat<string[]>;
  drawn: string | null;
  discard: string | null;
  stack: number;
  score: [number, number];
  rules: string;
  turns?: number;
  last?: Partial<BySeat<Turn>>;
}

interface Capture {
  cards: [played: string, own: string, target: string];
  equation: string;
  operator: Operator;
  stars: number;
}

interface Turn {
  how: "captured" | "took" | "pointed" | "discarded";
  capture: Capture | null;
}

interface Hint {
  step: number;
  last: boolean;
  exists: boolean;
  own: string | null;
  operator: Operator | null;
  answer: string | null;
  target: string | null;
}

interface Player {
  name: string;
  bot: string | null;
  hints: boolean;
  here: boolean;
}

interface Arithmetic {
  available: number;
  spotted: number;
  hinted: number;
  wrong: number;
  caught: number;
}

interface Result {
  winner: Seat | null;
  resigned: Seat | null;
  /** The facts that the reader met, and whether each was spotted unaided. */
  facts: [string, boolean][];
  piles: BySeat<string[]>;
  arithmetic: BySeat<Arithmetic>;
}

interface Live {
  cursor: string;
  seq?: number;
}

interface Game extends Position, Live {
  id: string;
  seq: number;
  turns: number;
  last: Partial<BySeat<Turn>>;
  you: Seat | null;
  seats: Seat[];
  opponent: string;
  players: BySeat<Player | null>;
  hint: Hint | null;
  guide?: Capture | null;
  tally: [number, number, number];
  result: Result | null;
  offers: Seat[];
  rematch: string | null;
}

interface Site {
  bots: string[];
  public_url: string | null;
  network_url: string | null;
}

interface Lesson extends Live {
  name: string;
  round: number;
  paused: boolean;
  warm_up: boolean;
  waiting: boolean;
  game: string | null;
}

interface Pupil {
  id: string;
  name: string;
  shown: string;
  listed: boolean;
  joined: boolean;
  here: boolean;
  rules: string | null;
  hints: boolean | null;
}

interface ClassTable {
  id: string;
  players: BySeat<{ name: string; bot: string | null; here: boolean; stuck: boolean }>;
  score: [number, number];
  stack: number;
  actor: Seat | null;
}

interface ClassBoard extends Live {
  code: string;
  open: boolean;
  paused: boolean;
  warm_up: boolean;
  rules: string;
  hints: boolean;
  round: number;
  spotlight: { game: string; turn: number | null } | null;
  pupils: Pupil[];
  tables: ClassTable[];
  misses: { game: string; turn: number; equation: string }[];
}

interface Projection extends Live {
  code: string;
  open: boolean;
  paused: boolean;
  joined: number;
  table: Position | null;
  answers: string[] | null;
}

interface Counts {
  available: number;
  spotted: number;
  hinted: number;
}

interface Spotting extends Counts {
  operations: Record<Operator, Counts>;
  missed: { equation: string; missed: number; available: number }[];
}

interface ClassReport {
  class: Spotting;
  pupils: (Spotting & { name: string; games: number })[];
}

interface Puzzle {
  position: string;
  table: Position;
  fact: string | null;
  answer: Capture | null;
}

interface NumberFact {
  key: string;
  left: number;
  operator: Operator;
  right: number;
  result: number;
}

// The page's own.

interface KeptClass {
  code: string;
  token: string;
  at: number;
  name?: string;
}

/** The parts of an equation that are chosen, or pointed to. */
interface Parts {
  own?: string | null;
  operator?: Operator | null;
  target?: string | null;
}

interface KeptGame {
  id: string;
  token: string;
  at: number;
  title?: string;
  score?: string;
  over?: boolean;
}

type Send = (method: string, path: string, body?: object) => Promise<void>;

// The coach's. coach/summary.py and server/reviews.py build them.

type Verdict = "forced" | "best" | "close" | "missed" | "mistake";
type People = Pick<Game, "players" | "seats" | "you">;

interface Fact {
  kind: "stars" | "odds" | "open" | "threat" | "discard";
  [detail: string]: any;
}

interface Option {
  action: string;
  equation: string | null;
  value: number;
  facts: Fact[];
}

interface Judged {
  player: Seat;
  position: string;
  passed: boolean;
  verdict: Verdict;
  exact: boolean;
  loss: number;
  played: Option;
  best: Option;
  table: Position;
}

interface Advice {
  loss: number;
  exact: boolean;
  facts: Fact[];
}

interface Step {
  chances: number;
  exact: boolean;
  table: Position;
}

interface Totals {
  arithmetic: Arithmetic;
  strategy: { choices: number; mistakes: number; given_away: number };
  luck: number;
}

interface Review extends People {
  finished: boolean;
  winner: Seat | null;
  resigned: Seat | null;
  start: Step;
  turns: (Step & Turn & { mover: Seat; luck: number; choices: Judged[] })[];
  end: Position;
  totals: BySeat<Totals>;
  moments: { turn: number; choice: number }[];
}
