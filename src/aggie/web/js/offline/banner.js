/** What must be said on whichever screen is showing: that Python is awaited, or that something is wrong. */

import { button, fill, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { has, loadWords, t } from "../ui/words.js";
import { changes, hasStopped, status } from "./status.js";

export function showBanners() {
  const banner = h("div", { class: "device-banner", role: "status" });
  const progress = new Progress();
  let shown = "";
  let dismissed = "";
  const draw = () => {
    const problem = problemNow();
    const isWaiting = status.isAwaited && status.python !== "ready";
    const wanted = problem && problem !== dismissed ? problem : isWaiting ? "waiting" : "";
    progress.draw();
    if (!problem) dismissed = "";
    if (wanted === shown || !has("close")) return;
    shown = wanted;
    const dismiss = () => {
      dismissed = wanted;
      draw();
    };
    banner.classList.toggle("trouble", wanted !== "waiting");
    if (wanted === "waiting") fill(banner, progress.element);
    else fill(banner, ...(wanted ? problemInWords(wanted, dismiss) : []));
  };
  document.body.append(banner);
  changes.addEventListener("change", draw);
  loadWords().then(draw);
}

function problemNow() {
  if (hasStopped()) return status.python;
  if (status.isFull) return "full";
  if (status.isCoachMissing) return "coach_missing";
  return status.storage === "refused" ? "refused" : "";
}

/**
 * @param {string} problem
 * @param {() => void} dismiss
 */
function problemInWords(problem, dismiss) {
  const sentence = h("p", {}, t(problem === "too_old" ? "loading.too_old_offline" : `device.${problem}`));
  if (!hasStopped()) return [sentence, iconButton("close", t("close"), dismiss)];
  return [sentence, problem !== "too_old" && button("reload", t("loading.retry"), () => location.reload())];
}

/** The bar measures the download. Nothing measures Python's own start, so the bar then shows no amount. */
export class Progress {
  #label = h("span");
  #bar = h("progress");
  element = h("label", { class: "field" }, this.#label, this.#bar);

  draw() {
    const { python, loaded, total } = status;
    if (python !== "downloading") {
      fill(this.#label, t("device.starting"));
      return this.#bar.removeAttribute("value");
    }
    fill(this.#label, t("device.downloading"));
    Object.assign(this.#bar, { max: total, value: loaded });
  }
}
