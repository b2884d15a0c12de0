import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

/** Values put into this template stay text: nothing here ever sets innerHTML. */
export const html = htm.bind(h);
