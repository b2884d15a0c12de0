// Made by scripts/page_types.py. Change the views in Python.

type Activity = {
  ago: number;
  kind: "sitting" | "game" | "puzzles" | "facts" | "tables" | "check" | "daily" | "earlier";
  known?: Array<string>;
  slow?: Array<string>;
  missed?: Array<string>;
  answer?: Timed | null;
  ways?: Array<string>;
  of?: string;
  focus?: Array<string>;
  score?: Array<number>;
  finished?: Array<"2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "12" | "13" | "+" | "-" | "*" | "/">;
  untimed?: boolean;
  unordered?: boolean;
  done?: boolean;
  rules?: Rules | null;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  against?: string;
  won?: boolean;
  earned?: boolean;
  margin?: number | null;
  head_start?: number;
  tried?: boolean;
  rival?: string;
  points?: number;
  seconds?: number;
  task?: string;
  tally?: Array<number>;
  levels?: Record<string, string>;
};

type AddedView = {
  id: string;
};

type AdviceView = {
  rethink: boolean;
  loss?: number;
  exact?: boolean;
  facts?: Array<ReasonView>;
};

type AlikeView = {
  id: string;
  old: string;
  new: string;
};

type Answer = {
  position: string;
  action: string;
  tried?: Array<string>;
};

type Answers = {
  answers?: Array<Timed>;
  carry?: Carry | null;
};

type ArithmeticView = {
  available: number;
  spotted: number;
  hinted: number;
  wrong: number;
  caught: number;
};

type AskedView = {
  key: string;
  left: number;
  operator: Operator;
  right: number;
  result: number;
  way: WayView;
  new: boolean;
};

type Attempt = {
  position: string;
  action: string;
  passed?: boolean;
  weighed?: boolean;
};

type BegunView = {
  lesson: number;
};

type BoardView = {
  cursor: string;
  code: string;
  open: boolean;
  paused: boolean;
  warm_up: boolean;
  sums: "own" | "same" | "original";
  rules: Rules;
  hints: boolean;
  tries: number | null;
  same_deal: boolean;
  title: string;
  shared_devices: boolean;
  times_tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  week_starts: number;
  holidays: Array<string>;
  tasks: Array<SetTaskView>;
  lessons: Array<string>;
  in_lesson: boolean;
  teams: boolean;
  lesson_round: number;
  steps: Array<"warm-up" | "first round" | "together" | "second round" | "summary">;
  step: "warm-up" | "first round" | "together" | "second round" | "summary" | null;
  round: number;
  spotlight: SpotlightView | null;
  pupils: Array<ListedPupilView>;
  tables: Array<GlanceView>;
  misses: Array<MissView>;
};

type BookView = {
  id: string;
  title: string;
  pupils: number;
};

type BooksView = {
  books: Array<BookView>;
};

type CaptureView = {
  cards: Array<string>;
  equation: string;
  operator: Operator;
  value: number;
  stars: number;
};

type CardClassView = {
  code: string;
  title: string;
  name: string;
  week_starts: number;
  shared_devices: boolean;
};

type CardsView = {
  cards: Record<string, string>;
};

type Carry = {
  format: number;
  key_ms: Array<number>;
  taught: Array<string>;
};

type CellView = {
  state: "done" | "awaited" | "short" | "missing";
  late: boolean;
  mark: number | null;
  right: number;
  of: number;
  days: number;
  asked: number;
  parts: Array<PartView>;
};

type CertificateView = {
  id: string;
  ago: number;
  finished: Array<"2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "12" | "13" | "+" | "-" | "*" | "/">;
  untimed: boolean;
};

type Change = {
  ago: number;
  before: Memory;
};

type ChangeView = {
  kind: "added" | "both" | "removed" | "stays-removed" | "renamed" | "moved" | "differs" | "card" | "task" | "task-removed" | "due" | "holiday" | "matched" | "unmatched";
  name: string;
  to: string;
};

type ChangesView = {
  added: Array<string>;
  kept: Array<string>;
  dropped: Array<string>;
  alike: Array<AlikeView>;
  regrouped: Array<RegroupedView>;
};

type CheckView = {
  date: string;
  right: number;
  of: number;
  seconds: number;
};

type ChoiceView = {
  player: "first" | "second";
  position: string;
  passed: boolean;
  table: PositionView;
  verdict: Verdict | null;
  exact: boolean;
  loss: number | null;
  played: OptionView;
  best: OptionView;
};

type ClassPatch = {
  open?: boolean;
  paused?: boolean;
  warm_up?: boolean;
  sums?: "own" | "same" | "original";
  rules?: Rules;
  hints?: boolean;
  tries?: number | null;
  spotlight?: Spotlight | null;
  title?: string;
  shared_devices?: boolean;
  times_tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  step?: "warm-up" | "first round" | "together" | "second round" | "summary" | null;
  same_deal?: boolean;
  week_starts?: number;
  holidays?: Array<string>;
};

type ColumnView = {
  start: string;
  asked: number;
  handed: number;
  holiday: boolean;
  quiet: boolean;
};

type CountsView = {
  available: number;
  spotted: number;
  hinted: number;
};

type DailyView = {
  day: string;
  position: string;
  table: PositionView;
  unseen: Array<number>;
};

type DayView = {
  available: number;
  spotted: number;
  hinted: number;
  date: string;
  lesson: number | null;
  games: number;
  met: number;
  known: number;
};

type Days = {
  known?: Array<number>;
  missed?: Array<number>;
  slow?: Array<number>;
  memory?: Memory | null;
};

type DaysView = {
  known: Array<number>;
  slow: Array<number>;
  missed: Array<number>;
  memory: object;
};

type Diary = {
  activities?: Array<Activity>;
  rules?: Rules;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  opened?: Record<string, number>;
  summary?: Summary | null;
  summary_ago?: number;
};

type DiaryView = {
  days_played: number;
  points: number;
  mastered: number;
  today: TodayView;
  ways: Array<TaughtView>;
  ladders: Record<Rules, LadderView>;
  rivals: Array<RivalView>;
  days: Array<PlayedDayView>;
  weeks: Array<WeekView>;
  checks: Array<TakenCheckView>;
  standings: StandingsView;
  history: Record<string, DaysView>;
};

type DidView = {
  right: number;
  of: number;
  kind: "sitting" | "game" | "puzzles" | "facts" | "tables" | "check" | "daily" | "earlier";
  rules: Rules | null;
  whole: boolean;
};

type Done = {
};

type Earlier = {
  margins: Array<number>;
};

type EmptySeat = {
  game: string;
  seat: "first" | "second";
};

type Evidence = "known" | "slow" | "missed";

type FactView = {
  key: string;
  left: number;
  operator: Operator;
  right: number;
  result: number;
};

type FactsView = {
  facts: Array<FactView>;
};

type Family = {
  tokens?: Array<string>;
};

type FamilyView = {
  tokens: Array<string>;
};

type FiguresView = {
  arithmetic: ArithmeticView;
  strategy: StrategyView | null;
  luck: number | null;
  net_luck: number | null;
};

type Finished = {
  name: string;
  id: string;
  day: string;
  games?: Array<Log>;
  answers?: Array<Timed>;
  carry?: Carry | null;
  who?: string | null;
  task?: string;
  card?: string;
  activities?: Array<Sent>;
  summary?: Summary | null;
};

type FinishedView = {
  certificates: Array<CertificateView>;
  new: CertificateView | null;
  next: NextStepView | null;
  divide: boolean;
};

type FocusView = {
  fact: string;
  known: number;
  shines: boolean;
  cards: Array<string>;
};

type GameReviewView = {
  weighed: boolean;
  finished: boolean;
  score: [number, number];
  head_start: [number, number];
  winner: "first" | "second" | null;
  resigned: "first" | "second" | null;
  end: PositionView;
  start: StepView;
  turns: Array<ReviewedTurnView>;
  totals: Record<"first" | "second", FiguresView>;
  moments: Array<MomentView>;
  players: Record<"first" | "second", PlayerView | NameView | null>;
  seats: Array<"first" | "second">;
  you: "first" | "second" | null;
  missed_facts: Record<"first" | "second", Array<string>>;
  takeaways: Record<"first" | "second", TakeawayView>;
};

type GameWish = {
  name?: string;
  hints?: boolean;
  rules?: Rules;
  focus?: Array<string>;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  rival?: string;
  margins?: Array<number> | null;
  head_start?: number | null;
  opponent?: string;
  partner?: Sitter;
  pace?: number;
  tries?: number | null;
  stepwise?: boolean;
  task?: string;
  part?: number;
};

type GlanceView = {
  id: string;
  players: Record<"first" | "second", SeatView>;
  score: [number, number];
  stack: number;
  dealt: number;
  actor: "first" | "second" | null;
  rules: Rules;
  same_deal: boolean;
};

type GroupView = {
  quick: number;
  known: number;
  slow: number;
  faded: number;
  unasked: number;
  operator: Operator;
  table: number | null;
  inferred: number;
  not_yet: number;
};

type Guest = {
  name?: string;
  hints?: boolean;
  rules?: Rules | null;
  focus?: Array<string>;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  rival?: string;
  margins?: Array<number> | null;
  head_start?: number | null;
  key?: string | null;
};

type HandInTextView = {
  text: string;
};

type HandInView = {
  id: string;
  key: string;
  who: string;
  sender: string;
  card: string;
  name: string;
  day: string;
  wrong_clock: boolean;
  task: string;
  title: string;
  kind: "games" | "tables" | "check" | "today";
  due: string;
  rules: Rules;
  tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  days: number;
  levels: LevelsView;
  text: string;
  works: Array<object>;
  rows: Array<object>;
  line: number;
  beside: string;
  doubled: boolean;
};

type HandInsView = {
  hand_ins: Array<HandInView>;
  problems: Array<ProblemView>;
};

type HardFactView = {
  question: FactView;
  way: WayView;
  missed: number;
  slow: number;
  met: number;
};

type HeadStartView = {
  head_start: number;
};

type HealthView = {
  app: string;
  status: string;
};

type HerResultView = {
  teams: Array<TeamView>;
  final: boolean;
  winner: "sun" | "moon" | null;
  team: "sun" | "moon";
  points: number;
};

type HerSeat = {
  token: string;
  side?: 0 | 1;
};

type HintSwitch = {
  seat: "first" | "second";
  on: boolean;
};

type HintView = {
  step: number;
  last: boolean;
  exists: boolean;
  own: string | null;
  operator: Operator | null;
  answer: string | null;
  target: string | null;
  fact: string | null;
};

type HintWish = {
  seq: number;
  step?: number | null;
};

type History = {
  facts?: Record<string, Days>;
  rules?: Rules;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
};

type JoinedView = {
  code: string;
  token: string;
  title: string;
  is_new: boolean;
  new_cards: boolean;
  changes: Array<ChangeView>;
  work: number;
  unread: number;
};

type LadderView = {
  rungs: Array<RungView>;
  next: string;
};

type Learner = {
  activities?: Array<Activity>;
  rules?: Rules;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  timed?: boolean;
  has_task?: boolean;
  summary?: Summary | null;
  summary_ago?: number;
};

type LessonView = {
  lesson: number;
  date: string;
};

type LessonWish = {
  day?: string | null;
  after?: number | null;
};

type LevelsView = {
  quick: Array<string>;
  slow: Array<string>;
  missed: Array<string>;
};

type Line = {
  position: string;
  steps?: Array<Step>;
  mover?: "first" | "second";
};

type ListedPupilView = {
  id: string;
  name: string;
  shown: string;
  listed: boolean;
  joined: boolean;
  here: boolean;
  rules: Rules | null;
  hints: boolean | null;
  times_tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13> | null;
  clash: boolean;
  group: string;
  card: boolean;
  team: "sun" | "moon" | null;
};

type Log = {
  deck: string;
  seat: number;
  events: Array<string>;
};

type MarkView = {
  right: boolean;
  unaided: boolean;
  fact: string | null;
  shows: Evidence | null;
  capture: CaptureView | null;
};

type MarkbookView = {
  weeks: Array<ColumnView>;
  rows: Array<PupilRowView>;
  hardest: Array<HardFactView>;
  senders: Array<SenderView>;
};

type MarkedView = {
  marks: Array<boolean>;
  met: MetView;
  last: MetView;
};

type Match = {
  pupil?: string | null;
  name?: string;
};

type MatchedView = {
  pupil: string | null;
};

type Memory = {
  level?: "quick" | "known" | "inferred" | "slow" | "missed" | "faded" | "fresh";
  seen?: number | null;
  asked?: number | null;
  missed?: number | null;
  first?: Evidence | null;
  last?: Evidence | null;
  quick_days?: number;
  learnt?: boolean;
  rights?: number;
  stability?: number;
  difficulty?: number;
};

type MetView = {
  known: Array<string>;
  slow: Array<string>;
  missed: Array<string>;
};

type MissView = {
  game: string;
  turn: number;
  equation: string;
};

type MissedFactView = {
  equation: string;
  missed: number;
  available: number;
};

type MomentView = {
  turn: number;
  choice: number;
};

type Move = {
  seq: number;
  action: string;
};

type MovedView = {
  moved: boolean;
  devices: boolean;
};

type MovingView = {
  works: Array<MovingWorkView>;
  devices: boolean;
};

type MovingWorkView = {
  id: string;
  to: string;
  day: string;
  game: boolean;
  right: number;
  of: number;
  earlier: boolean;
  chosen: boolean;
};

type NameView = {
  name: string;
  side?: number;
  bot?: string;
};

type NamesView = {
  cursor: string;
  roster: boolean;
  names: Array<string>;
};

type NewChild = {
  token?: string | null;
};

type NewClass = {
  title?: string;
  week_starts?: number;
};

type NewClassView = {
  code: string;
  token: string;
};

type NewGameView = {
  id: string;
  token: string;
};

type NewKey = {
  token: string;
};

type NewList = {
  names: Array<string>;
  groups?: Array<string>;
  replace?: boolean;
  respelt?: Record<string, string>;
};

type NewPupil = {
  name: string;
  namesake?: boolean;
  group?: string;
};

type NewTask = {
  kind?: "games" | "tables" | "check" | "today";
  title?: string;
  rules?: Rules;
  opponent?: string;
  games?: number;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  division?: boolean;
  count?: number;
  seconds?: number;
  days?: number;
  due?: string | null;
  same_deal?: boolean;
  day?: string | null;
  group?: string;
};

type NewTaskView = {
  id: string;
  task: string;
};

type Newcomer = {
  name?: string | null;
  ticket?: string | null;
  key?: string | null;
  lesson?: boolean;
};

type NextStepView = {
  rules: Rules;
  tables: Array<number>;
  adds: Array<number>;
};

type NextWish = {
  computer?: boolean;
};

type Operator = "+" | "-" | "*" | "/";

type OptionView = {
  action: string;
  equation: string | null;
  target: number | null;
  value: number | null;
  facts: Array<ReasonView>;
};

type OutcomeView = {
  done: boolean;
  won: boolean;
  earned: boolean;
  margin: number | null;
  head_start: number;
  tried: boolean;
};

type PageMove = {
  seq: number;
  action: string;
  page?: string;
};

type Pages = {
  activities?: Array<Activity>;
  summary?: Summary | null;
  summary_ago?: number;
};

type Paper = {
  answers?: Array<Timed>;
  carry?: Carry | null;
  questions?: Array<string>;
  warm_up?: Array<string>;
  check?: boolean;
};

type PartView = {
  task: string;
  kind: "today" | "tables" | "check" | "games" | "lesson";
  title: string;
  state: "done" | "awaited" | "short" | "missing";
  late: boolean;
  right: number;
  of: number;
};

type Phase = "choose" | "capture" | "challenge" | "over";

type Played = {
  rules: Rules;
  against: string;
  won: boolean;
  earned: boolean;
  margin?: number | null;
  tried?: boolean;
};

type PlayedDayView = {
  right: number;
  of: number;
  ago: number;
  did: Array<DidView>;
  missed: Record<string, number>;
};

type PlayerView = {
  name: string;
  bot: string | null;
  hints: boolean;
  here: boolean;
  side: number;
  tries: number | null;
  waits: boolean;
  flawless: boolean;
  rules: Rules;
  tables: Array<number>;
  practice: boolean;
  asked: boolean;
  rival: string;
};

type PointsView = {
  total: number;
  captures: number;
  catches: number;
  runs: number;
  focus?: number;
};

type PositionView = {
  phase: Phase;
  actor: "first" | "second" | null;
  mover: "first" | "second";
  layouts: Record<"first" | "second", Array<string>>;
  drawn: string | null;
  discard: string | null;
  stack: number;
  score: [number, number];
  rules: Rules;
  operators: Array<Operator>;
  either_order: boolean;
  says_product: boolean;
};

type PreviewRowView = {
  line: number;
  place: number;
  cells: Array<string>;
  name: string;
  group: string;
  pupil: boolean;
};

type PreviewView = {
  sheets: Array<string>;
  sheet: number;
  headings: Array<string>;
  columns: Array<number>;
  lists: number;
  group: number;
  rows: Array<PreviewRowView>;
  doubts: Array<RefusalView>;
};

type ProblemView = {
  code: string;
  message: string;
  facts: Record<string, string | number>;
  cause?: string;
  name: string;
};

type ProgressView = {
  phase: Phase;
  actor: "first" | "second" | null;
  mover: "first" | "second";
  layouts: Record<"first" | "second", Array<string>>;
  drawn: string | null;
  discard: string | null;
  stack: number;
  score: [number, number];
  rules: Rules;
  operators: Array<Operator>;
  either_order: boolean;
  says_product: boolean;
  turns: number;
  last: Record<"first" | "second", TurnView>;
};

type ProjectorView = {
  cursor: string;
  code: string;
  open: boolean;
  paused: boolean;
  joined: number;
  table: ProgressView | PositionView | null;
  terms: ShownTermsView | null;
  answers: Array<string> | null;
  summary: number | null;
  teams: TeamsView | null;
};

type PupilPatch = {
  name?: string;
  shown?: string;
  group?: string;
  rules?: Rules | null;
  hints?: boolean | null;
  times_tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13> | null;
};

type PupilProgressView = {
  days_played: number;
  points: number;
  mastered: number;
  today: TodayView;
  ways: Array<TaughtView>;
  ladders: Record<Rules, LadderView>;
  rivals: Array<RivalView>;
  days: Array<PlayedDayView>;
  weeks: Array<WeekView>;
  checks: Array<TakenCheckView>;
  standings: StandingsView;
  history: Record<string, DaysView>;
  rules: Rules;
  tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
};

type PupilRowView = {
  id: string;
  name: string;
  group: string;
  rules: Rules;
  tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  quick: number;
  facts: number;
  growth: Array<number>;
  gained: number;
  cells: Array<CellView | null>;
  missing: number;
  late: number;
  wrong_clock: boolean;
  topics: Array<TopicView>;
};

type PupilSummaryView = {
  available: number;
  spotted: number;
  hinted: number;
  operations: Record<Operator, CountsView>;
  missed: Array<MissedFactView>;
  facts: Record<string, [number, number]>;
  heat: Record<string, "secure" | "shaky" | "weak">;
  needs_help: Array<Operator>;
  trend: Array<DayView>;
  id: string;
  name: string;
  games: number;
  wrong: number;
  points: number | null;
  checks: Array<CheckView>;
};

type PupilView = {
  cursor: string;
  name: string;
  round: number;
  paused: boolean;
  warm_up: boolean;
  waiting: boolean;
  over: boolean;
  game: string | null;
  title: string;
  lesson_round: number;
  shared_devices: boolean;
  rules: Rules;
  times_tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  team: "sun" | "moon" | null;
  result: HerResultView | null;
};

type Purse = {
  points: number;
};

type Puzzle = {
  position: string;
  actions: Array<string>;
};

type PuzzleView = {
  position: string;
  table: PositionView;
  fact: string | null;
  answer: CaptureView | null;
};

type PuzzleWish = {
  level?: 1 | 2 | 3;
  operators?: Array<Operator>;
  due?: Array<string>;
  rules?: Rules;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  after?: string;
  count?: number;
};

type PuzzlesView = {
  puzzles: Array<PuzzleView>;
};

type QuestionsView = {
  warm_up: Array<FactView>;
  questions: Array<FactView>;
};

type Quiz = {
  check?: boolean;
  facts?: Array<string>;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  division?: boolean;
  count?: number;
};

type QuizStepView = {
  key: string;
  left: number;
  operator: Operator;
  right: number;
  result: number;
  part: "warm-up" | "paper" | "again";
  number: number;
  of: number;
  wait: "start" | "pause" | null;
};

type QuizView = {
  marks: Array<boolean>;
  met: MetView;
  last: MetView;
  step: QuizStepView | null;
  progress: number;
  score: Array<number>;
  missed: Array<FactView>;
};

type ReactionView = {
  mood: "calm" | "happy" | "thinking" | "surprised" | "oops" | "tense";
  occasion: "hello" | "praise" | "slip" | "stars" | "close" | "won" | "lost" | "tie" | null;
  since: number;
};

type ReasonView = {
  kind: "stars" | "odds" | "open" | "threat" | "discard";
  card?: string;
  count?: number;
  starred?: number;
  unseen?: number;
  uncovered?: boolean;
  equation?: string;
  stars?: number;
};

type RefusalView = {
  code: string;
  message: string;
  facts: Record<string, string | number>;
  cause?: string;
};

type RegroupedView = {
  id: string;
  name: string;
  old: string;
  new: string;
};

type Rematch = {
  head_start?: number | null;
};

type ReportView = {
  pupils: Array<PupilSummaryView>;
  class: SummaryView;
  lessons: Array<LessonView>;
};

type ResultView = {
  winner: "first" | "second" | null;
  resigned: "first" | "second" | null;
  earned: boolean;
  margin: number;
  next_head_start: [number, number];
  catching_up: "first" | "second" | null;
  outcomes: Record<"first" | "second", OutcomeView>;
  look: number;
  series: "open" | "decider" | "won" | null;
  piles: Record<"first" | "second", Array<string>>;
  arithmetic: Record<"first" | "second", ArithmeticView>;
};

type ReviewedTurnView = {
  chances: number | null;
  exact: boolean;
  table: PositionView;
  how: "captured" | "took" | "pointed" | "discarded";
  capture: CaptureView | null;
  turn: number;
  mover: "first" | "second";
  verdict: Verdict | null;
  luck: number | null;
  choices: Array<ChoiceView>;
};

type RivalView = {
  id: string;
  by_link: boolean;
  won: number;
  lost: number;
  tied: number;
  margins: Array<number>;
};

type Rivalry = {
  by_link?: boolean;
  won?: number;
  lost?: number;
  tied?: number;
  margins?: Record<Rules, Array<number>>;
};

type RosterView = {
  pupils: Array<string>;
  doubts: Array<RefusalView>;
};

type RoundView = {
  games: Array<string>;
};

type RoundWish = {
  same_deal?: boolean | null;
  here?: boolean;
  after?: number | null;
};

type RuleSetView = {
  name: Rules;
  operators: Array<Operator>;
  either_order: boolean;
  says_product: boolean;
};

type Rules = "standard" | "either-order" | "plus-minus" | "times-tables";

type RungView = {
  bot: string;
  beaten: boolean;
  open: boolean;
};

type SeatView = {
  name: string;
  bot: string | null;
  here: boolean;
  stuck: boolean;
  points: number;
  rules: Rules;
  tables: Array<number>;
  head_start: number;
};

type SenderView = {
  sender: string;
  names: Array<string>;
  hand_ins: number;
  day: string;
  title: string;
  wrong_clock: boolean;
  line: number;
  beside: string;
  pupil: string | null;
  likely: Array<string>;
  sure: boolean;
};

type Sent = {
  ago: number;
  kind: "sitting" | "game" | "puzzles" | "facts" | "tables" | "check" | "daily" | "earlier";
  id?: string;
  known?: Array<string>;
  slow?: Array<string>;
  missed?: Array<string>;
  answer?: Timed | null;
  ways?: Array<string>;
  of?: string;
  focus?: Array<string>;
  score?: Array<number>;
  finished?: Array<"2" | "3" | "4" | "5" | "6" | "7" | "8" | "9" | "10" | "11" | "12" | "13" | "+" | "-" | "*" | "/">;
  untimed?: boolean;
  unordered?: boolean;
  done?: boolean;
  rules?: Rules | null;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  against?: string;
  won?: boolean;
  earned?: boolean;
  margin?: number | null;
  head_start?: number;
  tried?: boolean;
  rival?: string;
  points?: number;
  seconds?: number;
  task?: string;
  tally?: Array<number>;
  levels?: Record<string, string>;
};

type SetTaskView = {
  id: string;
  task: string;
  day: string;
  due: string | null;
  group: string;
  pupils: Array<string>;
  wish: WishView;
};

type ShownPlayerView = {
  bot: string | null;
  rules: Rules;
  tables: Array<number>;
};

type ShownTermsView = {
  players: Record<"first" | "second", ShownPlayerView>;
  head_start: [number, number];
};

type SiteView = {
  app: string;
  rule_sets: Array<RuleSetView>;
  bots: Array<string>;
  opponents: Array<string>;
  public_url: string | null;
  network_url: string | null;
  network_urls: Array<string>;
  local_url: string | null;
};

type Sitter = {
  name?: string;
  hints?: boolean;
  rules?: Rules | null;
  focus?: Array<string>;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  rival?: string;
};

type Sitting = {
  facts?: Record<string, Days>;
  rules?: Rules;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  answers?: Array<Timed>;
  carry?: Carry | null;
};

type SittingView = {
  marks: Array<boolean>;
  met: MetView;
  last: MetView;
  step: AskedView | null;
  focus: Array<string>;
  carry: object;
  progress: number;
  points: number;
};

type Skip = {
  seq: number;
};

type Spotlight = {
  game: string;
  turn?: number | null;
};

type SpotlightView = {
  game: string;
  turn: number | null;
};

type StandingView = {
  key: string;
  left: number;
  operator: Operator;
  right: number;
  result: number;
  state: State;
  level: "quick" | "known" | "inferred" | "slow" | "missed" | "faded" | "fresh";
  core: boolean;
  missed_lately: boolean;
};

type StandingsView = {
  facts: Array<StandingView>;
  groups: Array<GroupView>;
  known: Array<string>;
  missed: Array<string>;
  due: Array<string>;
  work_on: Array<string>;
};

type State = "fresh" | "learning" | "missed" | "mastered" | "faded";

type Step = {
  action: string;
  cards?: string;
};

type StepView = {
  chances: number | null;
  exact: boolean;
  table: PositionView;
};

type StepWish = {
  leaving: "warm-up" | "first round" | "together" | "second round" | "summary" | null;
  lesson?: number | null;
};

type Story = {
  now?: Memory;
  changes?: Array<Change>;
  way?: string;
};

type StrategyView = {
  choices: number;
  mistakes: number;
  given_away: number;
};

type StudiedView = {
  action: string;
  equation: string | null;
  target: number | null;
  value: number;
  facts: Array<ReasonView>;
  reveals: number;
};

type StudyView = {
  position: string;
  table: PositionView;
  unseen: Array<number>;
  exact: boolean;
  actions: Array<StudiedView>;
};

type Summary = {
  format: number;
  facts?: Record<string, Story>;
  points?: number;
  answering?: Array<string>;
  days_played?: number;
  days?: Array<PlayedDayView>;
  checks?: Array<TakenCheckView>;
  certificates?: Array<CertificateView>;
  games?: Array<Played>;
  rivals?: Record<string, Rivalry>;
};

type SummaryView = {
  available: number;
  spotted: number;
  hinted: number;
  operations: Record<Operator, CountsView>;
  missed: Array<MissedFactView>;
  facts: Record<string, [number, number]>;
  heat: Record<string, "secure" | "shaky" | "weak">;
  needs_help: Array<Operator>;
  trend: Array<DayView>;
};

type SummedView = {
  summary: object;
};

type Sync = {
  rows?: Array<object>;
  settings?: object;
  games?: Array<HerSeat>;
  cursor?: string | null;
};

type SyncView = {
  rows: Array<object>;
  settings: object;
  cursor: string;
  more: boolean;
  again: boolean;
  tasks: Array<string>;
  class?: CardClassView;
};

type TableView = {
  phase: Phase;
  actor: "first" | "second" | null;
  mover: "first" | "second";
  layouts: Record<"first" | "second", Array<string>>;
  drawn: string | null;
  discard: string | null;
  stack: number;
  score: [number, number];
  rules: Rules;
  operators: Array<Operator>;
  either_order: boolean;
  says_product: boolean;
  turns: number;
  last: Record<"first" | "second", TurnView>;
  id: string;
  seq: number;
  cursor: string;
  you: "first" | "second" | null;
  seats: Array<"first" | "second">;
  opponent: string;
  players: Record<"first" | "second", PlayerView | null>;
  head_start: [number, number];
  head_start_from: "nowhere" | "choice" | "margins";
  practice: boolean;
  focus: Array<FocusView>;
  tables: Array<number>;
  hint: HintView | null;
  slip: string | null;
  tries_left: number | null;
  out_of_tries: boolean;
  products: Record<string, number>;
  missed: CaptureView | null;
  met: Record<"first" | "second", Array<[string, Evidence]>>;
  sums: Record<"first" | "second", Array<[string, number, Evidence | null]>>;
  points: Record<"first" | "second", PointsView>;
  reaction: ReactionView | null;
  ending: "near" | "last" | null;
  tally: Array<number>;
  result: ResultView | null;
  offers: Array<"first" | "second">;
  rematch: string | null;
  guide?: CaptureView | null;
};

type TakeawayView = {
  work_on: "spotting" | "sums" | "hints" | "choices" | "short" | "nothing";
  turn: number | null;
  luck: "kind" | "even" | "unkind" | null;
};

type TakenCheckView = {
  right: number;
  of: number;
  ago: number;
  seconds: number;
};

type TakenInView = {
  added: number;
  hand_ins: Array<TakenView>;
  problems: Array<ProblemView>;
};

type TakenView = {
  name: string;
  title: string;
  line: number;
  beside: string;
  new: boolean;
  doubled: boolean;
  pupil: string | null;
  sender: string | null;
};

type TaskLinkView = {
  task: string;
};

type TaskPatch = {
  due?: string | null;
};

type TaskText = {
  task: string;
};

type TaskView = {
  id: string;
  kind: "games" | "tables" | "check" | "today";
  title: string;
  rules: Rules;
  opponent: string;
  games: number;
  tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  seconds: number;
  days: number;
  due: string;
  paper: QuestionsView;
};

type TaskWeekView = {
  asked: number;
  done: number;
  days: Array<boolean>;
};

type TaskWish = {
  kind?: "games" | "tables" | "check" | "today";
  title?: string;
  rules?: Rules;
  opponent?: string;
  games?: number;
  tables?: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  division?: boolean;
  count?: number;
  seconds?: number;
  days?: number;
  due?: string | null;
  same_deal?: boolean;
};

type TaughtView = {
  question: FactView;
  way: WayView;
};

type TeamView = {
  team: "sun" | "moon";
  points: number;
  extra: number;
};

type TeamsView = {
  teams: Array<TeamView>;
  final: boolean;
  winner: "sun" | "moon" | null;
};

type ThingView = {
  name: "plain" | "party" | "glasses" | "bow" | "ears" | "wings" | "crown" | "plain" | "ladybird" | "melon" | "tiger" | "rainbow" | "space" | "dragon" | "plain" | "sea" | "sweets" | "jungle" | "snow" | "night" | "palace";
  kind: "wears" | "back" | "cloth";
  price: number;
  open: boolean;
};

type ThingsView = {
  things: Array<ThingView>;
  newest: ThingView;
  next: ThingView | null;
};

type TicketView = {
  ticket: string;
};

type Timed = {
  fact: string;
  said?: number | null;
  ms?: number | null;
  typing_ms?: number | null;
  shown?: boolean;
};

type TodayView = {
  sums: boolean;
  game: boolean;
  opponent: string;
  head_start: number;
  focus: Array<string>;
};

type TokenView = {
  token: string;
};

type TopicView = {
  topic: string;
  quick: number;
  known: number;
  slow: number;
  missed: Array<string>;
};

type TurnView = {
  how: "captured" | "took" | "pointed" | "discarded";
  capture: CaptureView | null;
};

type Verdict = "forced" | "best" | "close" | "missed" | "mistake";

type WarmUp = {
  answers?: Array<Timed>;
  puzzles?: Array<Puzzle>;
};

type WayPictureView = {
  kind: "frames" | "pairs" | "line" | "array";
  start: number;
  changes: Array<number>;
  each: number;
  asks: "total" | "extra" | "rows";
};

type WayStepView = {
  left: number;
  operator: Operator;
  right: number;
  result: number;
};

type WayView = {
  key: string;
  name: "count-on" | "doubles" | "ten-and-more" | "fill-the-frame" | "near-double" | "make-ten" | "next-door" | "count-back" | "count-up" | "take-away" | "think-addition" | "take-to-ten" | "one-group" | "count-rows" | "tens" | "twice" | "half-of-ten" | "one-more-group" | "ten-less-one" | "one-fewer-group" | "double-it" | "double-twice" | "tens-and-ones" | "five-and-more" | "ten-less-two" | "count-groups" | "think-times" | "groups-up" | "groups-down";
  picture: WayPictureView;
  steps: Array<WayStepView>;
  known: boolean;
  missing: "left" | "right" | null;
};

type WayWish = {
  fact: string;
  known?: Array<string>;
  missed?: Array<string>;
};

type Week = {
  task: string;
  day: string;
  activities?: Array<Activity>;
  week_starts?: number;
};

type WeekView = {
  quick: number;
  known: number;
  slow: number;
  faded: number;
  unasked: number;
  ago: number;
  missed: number;
};

type WelcomeView = {
  token?: string;
  name: string | null;
  child?: string;
};

type WishView = {
  kind: "games" | "tables" | "check" | "today";
  title: string;
  rules: Rules;
  opponent: string;
  games: number;
  tables: Array<2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13>;
  division: boolean;
  count: number;
  seconds: number;
  days: number;
  same_deal: boolean;
};

type WrongName = {
  to: string;
  lesson?: number | null;
  swap?: boolean;
  works?: Array<string> | null;
  undo?: boolean;
  devices?: boolean;
};
