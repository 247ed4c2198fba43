/** The link that Aggie opens or prints, which makes a browser its owner's. */

import { here, rewriteAddress } from "./address.js";
import { callWithRetries } from "./api.js";
import { notice } from "./dialog.js";
import { askAddress, network } from "./network.js";
import { explain } from "./words.js";

export async function followOwnersLink() {
  const key = new URLSearchParams(here().hash.slice(1)).get("owner");
  if (!key) return;
  rewriteAddress("/");
  try {
    await callWithRetries("POST", "/owner", { body: { key } });
  } catch (error) {
    // A second `aggie` opens such a link even if the server that is running has no owner.
    if (network.door.needs_owner) notice(explain(error));
  }
  await askAddress();
}
