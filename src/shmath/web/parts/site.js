// What the game says of itself: its rule sets, its characters and its addresses.
import { insist } from "../lib/api.js";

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
