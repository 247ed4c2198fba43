/** Whatever answers the API. This is a server; offline/app.js puts a worker of this very page in its place. */

/** @typedef {Pick<WebSocket, "readyState" | "onopen" | "onmessage" | "onclose" | "send" | "close">} Socket */

export const host = {
  can: {
    /** Other devices can join a room, watch it and take over its seats. */
    invite: true,
    chat: true,
    notify: true,
    print: true,
    /** It may be opened to the Wi-Fi, or to the internet. */
    openDoors: true,
    /** A request that gets no answer may never get one. */
    dropOut: true,
    /** The games are in this browser, which must look after them. */
    keepGamesInBrowser: false,
  },
  /** A message whose key has this ending is used in place of the usual one. */
  wording: "",
  /** @type {(path: string, request: RequestInit) => Promise<Response>} */
  fetch: (path, request) => fetch(path, request),
  /** @type {(path: string) => Socket} */
  socket: (path) => new WebSocket(location.origin.replace("http", "ws") + path),
  /** @type {(path: string) => string} how a screen's path, such as /r/ID, is written in a link */
  hrefTo: (path) => path,
  /** That of the screen that the address bar names. */
  path: () => location.pathname + location.search + location.hash,
};
