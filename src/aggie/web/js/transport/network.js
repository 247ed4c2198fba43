/** How other devices can reach this server: the Wi-Fi, and the door to the internet. */

import { call, callWithRetries } from "./api.js";
import { host } from "./host.js";
import { onLeaving, visit } from "./visit.js";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];
const LOOK_EVERY = 1500;
/** @type {Door["tunnel"]} */
const CLOSED = { state: "closed", program: null, url: null, approval_url: null, said: "", has_moved: false };

/** `networkChanges` dispatches "change" when this changes. */
export const network = {
  /** @type {WifiStatus} */
  wifi: { can_open: false, url: null },
  /** @type {Door} */
  door: {
    url: null,
    lasts: true,
    standing: "family",
    needs_owner: false,
    can_open: false,
    programs: [],
    tunnel: CLOSED,
  },
};
export const networkChanges = new EventTarget();

let switches = 0;

/** "localhost" means nothing to another device. */
export const isAtThisComputer = () => THIS_COMPUTER.includes(location.hostname);

export const mayMakeRooms = () => network.door.standing === "family";

/** Or printing, or anything else that is heavy. */
export const mayUseTheCoach = () => network.door.standing !== "stranger";

/** The best one for a link to another device, if any would work there. */
export const addressForOthers = () => network.door.url ?? (isAtThisComputer() ? network.wifi.url : location.origin);

/** @param {Partial<typeof network>} news */
function note(news) {
  const before = JSON.stringify(network);
  if (JSON.stringify(Object.assign(network, news)) !== before) networkChanges.dispatchEvent(new Event("change"));
}

/** Call it before showing links. */
export async function askAddress() {
  if (!host.can.openDoors) return;
  const [door, wifi] = await Promise.all([
    callWithRetries("GET", "/door"),
    isAtThisComputer() ? callWithRetries("GET", "/wifi") : network.wifi,
  ]);
  note({ door, wifi });
}

/** @param {boolean} open */
export async function switchWifi(open) {
  note({ wifi: await call("PUT", "/wifi", { body: { open } }) });
}

/** @param {string | null} program null closes it */
export async function switchDoor(program) {
  const door = await call("PUT", "/door", { body: { program } });
  switches++;
  note({ door });
}

/** For the owner, follow the door for as long as this screen shows. */
export function watchDoor() {
  if (!host.can.openDoors || !(isAtThisComputer() || network.door.can_open)) return;
  let isUnanswered = false;
  const look = async () => {
    const before = switches;
    const door = await call("GET", "/door").catch(() => null);
    isUnanswered = door === null;
    // Another tab has followed the owner's link, so there is more to be told.
    if (network.door.needs_owner && door && !door.needs_owner) return askAddress();
    // The tunnel stops with Aggie.
    if (switches === before) note({ door: door ?? { ...network.door, url: null, tunnel: CLOSED } });
  };
  const isWorthALook = () => (isUnanswered || network.door.tunnel.state !== "closed") && !document.hidden;
  const timer = setInterval(() => isWorthALook() && look(), LOOK_EVERY);
  onLeaving(() => clearInterval(timer));
  // Another tab may have opened it.
  addEventListener("focus", look, { signal: visit() });
}
