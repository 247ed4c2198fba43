/** What kind of device this is, so that its owner can tell it from their others. */

// An Android device says Linux too, and an iPhone says Mac.
const KINDS = {
  iPhone: "iPhone",
  iPad: "iPad",
  Android: "Android",
  CrOS: "Chromebook",
  Windows: "Windows",
  Mac: "Mac",
};

export function deviceLabel() {
  const kind = Object.entries(KINDS).find(([word]) => navigator.userAgent.includes(word))?.[1] ?? "Linux";
  return kind === "Mac" && navigator.maxTouchPoints > 1 ? "iPad" : kind;
}
