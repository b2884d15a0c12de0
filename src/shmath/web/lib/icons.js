// Icons are paths on a 24-unit square, because fonts draw suits and stars differently everywhere.
import { html } from "./html.js";

/** @type {Record<string, string>} */
const FILLED = {
  star: "M12 1.5l3.2 6.8 7.3 1-5.4 5.1 1.4 7.4L12 18.2l-6.5 3.6 1.4-7.4L1.5 9.3l7.3-1z",
  gem: "M7 3h10l5 6-10 13L2 9z",
  balloon: "M12 1a7.5 8.5 0 0 0-1 16.9L9.5 20h2v3h1v-3h2L13 17.9A7.5 8.5 0 0 0 12 1z",
  moon: "M14 2a10 10 0 1 0 8 14A9 9 0 0 1 14 2z",
  bolt: "M14 1L4 14h6l-1 9L20 9h-7z",
  flower:
    "M8 7.5a4.2 4.2 0 1 1 8 0 4.2 4.2 0 1 1 1.8 7.2 4.2 4.2 0 1 1-5.8 5 4.2 4.2 0 1 1-5.8-5A4.2 4.2 0 1 1 8 7.5z",
  rocket: "M12 1c4 3 5.5 8 4.5 13l3.5 4v3l-5-2H9l-5 2v-3l3.5-4C6.5 9 8 4 12 1zM10 20h4l-2 3.5z",
  h: "M12 22C5 16 2 12.5 2 8.3A5.3 5.3 0 0 1 12 6a5.3 5.3 0 0 1 10 2.3C22 12.5 19 16 12 22z",
  d: "M12 1l8.5 11L12 23 3.5 12z",
  s: "M12 1c6 6 10 8.5 10 13a4.6 4.6 0 0 1-8.7 2l2 7H8.7l2-7A4.6 4.6 0 0 1 2 14C2 9.5 6 7 12 1z",
  c: "M8.3 9.6a5 5 0 1 1 7.4 0 5 5 0 1 1-2.5 6.9l2 6.5H8.8l2-6.5a5 5 0 1 1-2.5-6.9z",
};

/** @type {Record<string, string>} */
const DRAWN = {
  home: "M3 11l9-8 9 8M5 10v10h5v-6h4v6h5V10",
  menu: "M4 6h16M4 12h16M4 18h16",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12",
  muted: "M4 9v6h4l5 4V5L8 9zM17 9.5l5 5M22 9.5l-5 5",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  keyboard: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M7 14h10",
  hint: "M9 18h6M10 21h4M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  robot: "M5 8h14v12H5zM12 8V4M9 13h.1M15 13h.1M9.5 16.5h5M2 12v4M22 12v4",
  person: "M12 4a4 4 0 1 0 .01 0M4 21a8 6.5 0 0 1 16 0",
  people:
    "M8 5a3.5 3.5 0 1 0 .01 0M1.5 20a6.5 5.5 0 0 1 13 0M16 5a3.5 3.5 0 0 1 0 7M18 15a6 5 0 0 1 4.5 5",
  previous: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  tick: "M4 13l5 5L20 6",
  sums: "M3 7h8M7 3v8M14 7h7M4 15l6 6M10 15l-6 6M14 16h7M14 20h7",
  dice: "M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1",
  phone: "M7 2h10v20H7zM11 18h2",
  target: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.1",
  board: "M3 4h18v12H3zM8 21l2-5M16 21l-2-5M8 10h4M10 8v4M15 10h2",
  calendar: "M4 5h16v16H4zM4 10h16M8 3v4M16 3v4",
  erase: "M8 5h14v14H8l-6-7zM12 9l6 6M18 9l-6 6",
  tutor: "M1 9l11-5 11 5-11 5zM6 12v5c3 3 9 3 12 0v-5M23 9v6",
  stack: "M4 6h11v15H4zM8 3h11v15",
  none: "M12 3a9 9 0 1 0 .01 0M6 6l12 12",
  take: "M5 9h9v12H5zM12 5h8v8M20 5l-4 4",
  play: "M7 4l13 8-13 8z",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  map: "M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14",
  sun: "M12 7.5a4.5 4.5 0 1 0 .01 0M12 1v3M12 20v3M1 12h3M20 12h3M4 4l2 2M18 18l2 2M4 20l2-2M18 6l2-2",
  clock: "M12 3a9 9 0 1 0 .01 0M12 7v5l3 3",
  gift: "M3 8h18v4H3zM5 12h14v9H5zM12 8v13M12 8C4 8 7 0 10.5 4.5zM12 8c8 0 5-8 1.5-3.5z",
  share: "M8 9H5v13h14V9h-3M12 15V2M8.5 5.5L12 2l3.5 3.5",
  add: "M4 4h16v16H4zM12 8v8M8 12h8",
  scan: "M3 8V3h5M16 3h5v5M21 16v5h-5M8 21H3v-5M8 8h8v8H8z",
  pause: "M8 5v14M16 5v14",
  book: "M12 6c-2-2-6-2-9-2v15c3 0 7 0 9 2 2-2 6-2 9-2V4c-3 0-7 0-9 2v15",
};

/** @param {string} name */
function classOf(name) {
  if (name in FILLED) return `icon filled ${name}`;
  return ["next", "previous"].includes(name) ? `icon drawn ${name}` : "icon drawn";
}

/** @param {{name: string}} props */
export const Icon = ({ name }) => html`
  <svg class=${classOf(name)} viewBox="0 0 24 24" aria-hidden="true">
    <path d=${FILLED[name] ?? DRAWN[name]} />
  </svg>
`;
