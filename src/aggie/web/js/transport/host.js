/** Where the API is: on a server, or in a worker of this very page. */

/**
 * What `aggie site` writes into the page.
 * @typedef {object} Site
 * @property {Record<string, {url: string, bytes: number}>} python its files, by name
 * @property {Record<string, string>} answers the addresses of those that are ready made, by request
 */

/** @typedef {Pick<WebSocket, "readyState" | "onopen" | "onmessage" | "onclose" | "send" | "close">} Socket */

/** @type {Site | null} */
export const site = JSON.parse(document.querySelector("meta[name=aggie-site]")?.getAttribute("content") ?? "null");

/** Without one there are no other devices, and nothing is printed. */
export const hasServer = site === null;

export const transport = {
  /** @type {(path: string, request: RequestInit) => Promise<Response>} */
  fetch: (path, request) => fetch(path, request),
  /** @type {(path: string) => Socket} */
  socket: (path) => new WebSocket(location.origin.replace("http", "ws") + path),
};
