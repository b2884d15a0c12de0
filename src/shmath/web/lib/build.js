// `shmath site` writes its own. Null means that a server answers the calls.

/** @type {Build | null} */
export const build = null;
