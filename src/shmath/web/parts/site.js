// What the game says of itself: its rule sets, its characters and its addresses.
import { insist } from "../lib/api.js";
import { build } from "../lib/build.js";

/** @type {SiteView} */
export let site;

export async function loadSite() {
  site = await insist("GET", "site", {});
}

/** In the order that a child meets them. */
export const ruleSetNames = () => site.rule_sets.map(({ name }) => name);

/** @param {string} rules */
export const ruleSet = (rules) =>
  site.rule_sets.find(({ name }) => name === rules) ?? site.rule_sets[0];

/** A static site may name a server, to which it then leads. */
export const hasServer = !build || Boolean(build.server);
