/** The link that Aggie opens or prints, which makes a browser its owner's. */

import { callWithRetries } from "../transport/api.js";
import { askAddress, network } from "../transport/network.js";
import { here, rewriteAddress } from "./address.js";
import { toast } from "./dialog.js";
import { explain, t } from "./words.js";

/**
 * The link says "localhost", for which a browser has another cookie than for 127.0.0.1, and so other rooms.
 * @param {string} sentence one that sends the reader to the owner's link
 */
export function withOwnersAddress(sentence) {
  if (location.hostname === "localhost") return sentence;
  return `${sentence} ${t("owner.at_this_address", { address: location.origin })}`;
}

export async function followOwnersLink() {
  const key = new URLSearchParams(here().hash.slice(1)).get("owner");
  if (!key) return;
  rewriteAddress("/");
  try {
    await callWithRetries("POST", "/owner", { body: { key } });
  } catch (error) {
    // A second `aggie` opens such a link even if the server that is running has no owner.
    if (network.door.needs_owner) toast(explain(error));
  }
  await askAddress();
}
