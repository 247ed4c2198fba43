/** A served Aggie's service worker. It shows the notices that rooms/notice_words.py words, and opens their game. */

{
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const { registration } = worker;

  // Browsers punish a push that leaves nothing showing, so a withdrawal is closed only after its event has ended.
  // Safari closes nothing so young. There it stays until the room is opened or the next notice comes.
  const WITHDRAWAL_SHOWN_FOR = 10_000;

  /** @type {Promise<unknown>} */
  let lastJob = Promise.resolve();

  /**
   * Chromium can lose a notice if the list of them is asked for while it is being shown.
   * @param {() => Promise<unknown>} job
   */
  const inTurn = (job) => {
    lastJob = lastJob.then(job, job);
    return lastJob;
  };

  /** @param {(shown: Notification) => boolean} isUnwanted */
  const closeNotices = async (isUnwanted) => {
    for (const shown of await registration.getNotifications()) if (isUnwanted(shown)) shown.close();
  };

  /** @param {{title: string, body: string, url: string, tag: string, lang: string, kind: string}} message */
  const show = async ({ title, body, url, tag, lang, kind }) => {
    const silent = kind === "withdrawal";
    // Without `renotify`, one that replaces the last turn's would come in silence.
    const options = { body, tag, lang, data: url, icon: "/static/icons/icon-192.png", renotify: !silent, silent };
    // Safari does not replace a notice that has the same tag.
    await closeNotices((shown) => shown.tag === tag).finally(() => registration.showNotification(title, options));
    const close = () => closeNotices((shown) => shown.tag === tag && shown.title === title);
    if (silent) setTimeout(() => inTurn(close), WITHDRAWAL_SHOWN_FOR);
  };

  /** @param {string} address */
  const openGame = async (address) => {
    const wanted = new URL(address, worker.location.origin);
    const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
    const tab = tabs.find(({ url }) => url.split("#")[0] === wanted.origin + wanted.pathname);
    await (tab ? tab.focus() : worker.clients.openWindow(wanted));
  };

  /** @param {string} path */
  const ask = async (path) => (await fetch(`/api${path}`)).json();

  /** Not every browser gives the old or the new subscription with the event. If this fails, the next visit does it. */
  const subscribeAgain = async () => {
    const { key } = await ask("/push");
    const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
    const language = new URLSearchParams(worker.location.search).get("language");
    const body = JSON.stringify({ ...subscription.toJSON(), language });
    for (const { id } of (await ask("/device/rooms")).rooms)
      await fetch(`/api/rooms/${id}/push`, { method: "PUT", headers: { "Aggie-Device": "1" }, body });
  };

  worker.addEventListener("install", () => worker.skipWaiting());

  worker.addEventListener("push", (event) => event.waitUntil(inTurn(() => show(event.data?.json() ?? {}))));

  worker.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(subscribeAgain()));

  worker.addEventListener("message", (event) =>
    event.waitUntil(inTurn(() => closeNotices((shown) => shown.data.includes(event.data.seen)))),
  );

  worker.addEventListener("notificationclick", (event) => {
    event.notification.close();
    event.waitUntil(openGame(event.notification.data));
  });
}
