// The page's own types. Those that the game sends are in types.d.ts.

type Seat = PositionView["mover"];
type BySeat<T> = Record<Seat, T>;
type Children = import("preact").ComponentChildren;
type Send = (method: string, path: string, body?: object) => Promise<any>;

/** What a board can show: a position, with its last turns if it is part of a game. */
type Position = PositionView & Partial<ProgressView & Pick<TableView, "head_start">>;
type People = { players: BySeat<Partial<PlayerView> | null>; seats: Seat[]; you: Seat | null };

/** A view that can be waited for. */
interface Live {
  cursor: string;
  seq?: number;
}

/** The parts of an equation that are chosen, or pointed to. */
interface Parts {
  own?: string | null;
  operator?: Operator | null;
  target?: string | null;
}

interface KeptClass {
  id: string;
  /** The profile that joined. */
  child?: string;
  code: string;
  token: string;
  at: number;
  name?: string;
  title?: string;
  /** A pupil's card, with the class's code, and the name that it bears. */
  card?: string;
  holder?: string;
  /** Whether it was her card, and not a picked name, that got her into lessons. */
  byCard?: boolean;
  /** Whether her work goes to the class by itself. */
  synced?: boolean;
  /** Her card no longer works, or the server did not know the class. */
  stopped?: "deleted" | "replaced";
  gone?: boolean;
  week_starts?: number;
  tasks?: SetTask[];
  /** By task, the activities that the class has. */
  finished?: Record<string, string[]>;
  /** The daily practice that last set her programme, and when it did. */
  daily?: string;
  news?: { day: string; changed: boolean };
  /** Whether the teacher has said if devices are shared. */
  asked?: boolean;
}

type SetTask = Omit<TaskView, "paper"> & { text: string };

/** What Today draws of her diary. */
type TodaysPlan = Pick<DiaryView, "today" | "points" | "days" | "days_played" | "mastered">;

interface KeptGame {
  id: string;
  token: string;
  at: number;
  title?: string;
  score?: string;
  over?: boolean;
  byLink?: boolean;
  /** She has offered a rematch, and may have been away when it was accepted. */
  offered?: boolean;
  /** The head start that she offered it with. */
  terms?: number;
  /** So that its title can be said in any language. */
  people?: People;
  /** For How to play, the rule set that was asked for. */
  guide?: string;
  /** What it was dealt for, so that Today does not go on with work that she has left. */
  topic?: string;
  /** The id of the task that it is part of. */
  task?: string;
  /** The day that it began. */
  day?: string;
  /** The profiles that play it, by side; "" is anybody else. A third only keeps it. */
  children: string[];
  /** Where this game's cards, or its reading aloud, differ from the players' own. */
  dots?: boolean;
  aloud?: boolean;
  /** On the static site, the table as it was last drawn. */
  shown?: { release?: string | null; view: TableView };
  /** Where its result leads on to. */
  partOf?: string;
  /** In place of a token, for a game from another device. */
  record?: string;
}

/** By id, how her games with friends stand now. */
type FriendsNews = Record<
  string,
  { badge: "your-turn" | "their-turn" | "finished"; score: string } | undefined
>;

/** learning/rows.py defines it. On a shelf, it also says whose it is. */
interface Row extends Partial<Omit<Activity, "ago">> {
  child?: string;
  id: string;
  day: string;
  at: number;
  kind: Activity["kind"];
  topic?: string;
  carry?: object;
}
type NewRow = Omit<Row, "day" | "at">;

/** One child's go at one task. */
interface KeptAttempt {
  child: string;
  task: string;
  /** Counts the changes, so that a tab can tell that another was first. */
  step?: number;
  id: string;
  name: string;
  /** Settled when it is started. In earlier releases, a guest was somebody else at her profile. */
  who?: string;
  guest?: boolean;
  /** Whether only a hand-in takes it to her teacher. */
  byHand?: boolean;
  paper: QuestionsView;
  games: Log[];
  answers: Timed[];
  /** The game in progress. */
  playing?: string;
  day?: string;
}

interface Build {
  server: string | null;
  site: SiteView;
  /** By a refusal's code; "" is any other. */
  statuses: Record<string, number>;
  ruleSets: number;
  runtime: Record<string, { path: string; size: number }>;
}

/** How the static site is getting on. */
interface DeviceState {
  /** From 0 to 1, until the game is ready. */
  progress: number | null;
  /** The code of what stopped it. */
  failure: string | null;
}

/** Written into the top of keeper.js: the version, and each file's SHA-256. */
declare const SITE: [string, Record<string, string>];
