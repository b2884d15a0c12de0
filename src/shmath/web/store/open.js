// The store's start. Nothing else of it works before this.
import { randomKey } from "../lib/ids.js";
import { profiles } from "./children.js";
import { canSave } from "./database.js";
import { change, refresh, storage, warn } from "./kept.js";
import { adoptOlder } from "./older.js";

export async function openStore() {
  storage.lasting = await canSave();
  try {
    await adoptOlder(storage.lasting);
  } catch (error) {
    warn(error); // the old keys stay for the next start
  }
  await refresh().catch(warn);
  if (!profiles().length) {
    const child = { id: randomKey(), at: Date.now() };
    await change("children", child.id, (old) => old ?? child);
  }
}
