// The page's own types. Those that the game sends are in types.d.ts.

type Seat = PositionView["mover"];
type BySeat<T> = Record<Seat, T>;
type Children = import("preact").ComponentChildren;
type Send = (method: string, path: string, body?: object) => Promise<void>;

/** What a board can show: a position, with its last turns if it is part of a game. */
type Position = PositionView & Partial<ProgressView>;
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
  code: string;
  token: string;
  at: number;
  name?: string;
  title?: string;
  /** Whether the teacher has said if devices are shared. */
  asked?: boolean;
}

interface KeptGame {
  id: string;
  token: string;
  at: number;
  title?: string;
  score?: string;
  over?: boolean;
  /** So that its title can be said in any language. */
  people?: People;
  /** For How to play, the rule set that was asked for. */
  guide?: string;
  /** The day that it began. */
  day?: string;
  /** The profiles that play it, by side; "" is anybody else. */
  children?: string[];
  /** Where its result leads on to. */
  partOf?: string;
  /** In place of a token, for a game from another device. */
  record?: string;
}

/** One thing that a child did. */
interface Entry {
  id: string;
  day: string;
  kind: "game" | "puzzles" | "facts" | "tables" | "check" | "daily" | "earlier";
  /** Facts, once for each time that they came up. */
  known: string[];
  missed: string[];
  won?: boolean;
  /** Played to its end. */
  done?: boolean;
  rules?: string;
  against?: string;
  /** The win was mostly unaided. */
  earned?: boolean;
  points?: number;
  /** For each question of a check; 0 is no clock. */
  seconds?: number;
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
  unsaved: boolean;
}

/** Written into the top of keeper.js: the version, and each file's SHA-256. */
declare const SITE: [string, Record<string, string>];
