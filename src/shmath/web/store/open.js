// The store's start. Nothing else of it works before this.
import { newChild, profiles } from "./children.js";
import { standIn, transact } from "./database.js";
import { joinRows } from "./diary.js";
import { change, persevere, refresh, tellOtherTabs, warn } from "./kept.js";
import { adoptOlder } from "./older.js";
import { handOver, heirs } from "./stand-in.js";

/** Plays on in memory, until the database opens. */
async function openInMemory() {
  const chosen = window.name;
  /** The old keys move to the disk by themselves, and must not arrive twice. @type {unknown[]} */
  let adopted = [];
  standIn({
    async prepare(held, disk) {
      held.diary = held.diary.filter((row) => !adopted.includes(row));
      await handOver(held, disk, chosen);
      for (const row of held.diary) await joinRows(disk, row.child, [row]);
      held.summaries = []; // they know nothing of the rows on the disk
    },
    async arrived() {
      await adoptOlder(true).catch(warn);
      tellOtherTabs();
      window.name = heirs.get(window.name) ?? window.name;
      await persevere(refresh);
    },
  });
  await adoptOlder(false).catch(warn);
  adopted = await transact(["diary"], "readonly", ({ diary }) => diary.getAll());
}

export async function openStore() {
  // Only a device that could be read is known to have no child.
  if (
    await refresh().then(
      () => true,
      () => false,
    )
  )
    await adoptOlder(true).catch(warn); // the old keys stay for the next start
  else await openInMemory();
  await refresh().catch(warn);
  if (!profiles().length) {
    const child = newChild();
    await change("children", child.id, (old) => old ?? child);
  }
}
