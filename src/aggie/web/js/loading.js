/** Start the page, or say why it cannot start. Browsers that are too old for the rest must be able to run this. */

{
  // It is looked up each time, because main.js gives each screen a copy.
  /** @type {(selector: string) => HTMLElement} */
  const part = (selector) => /** @type {HTMLElement} */ (document.querySelector(`.loading${selector}`));
  const main = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=modulepreload]"));
  const site = /** @type {HTMLMetaElement | null} */ (document.querySelector("meta[name=aggie-site]"));

  // The document's `lang` is the reader's language. A server has chosen it already, and a file host cannot.
  if (site) {
    const sentences = JSON.parse(site.content).sentences;
    const wishes = (navigator.languages || []).map((tag) => tag.split("-")[0]);
    const language = wishes.filter((code) => code in sentences)[0] || "en";
    const sentence = part(" [role=status]");
    document.documentElement.lang = language;
    sentence.textContent = sentences[language].slow;
    sentence.dataset.failed = sentences[language].failed;
    sentence.dataset.tooOld = sentences[language].too_old;
    part(" a").textContent = sentences[language].retry;
  }

  /** @param {"failed" | "too-old"} state */
  const say = (state) => {
    const sentence = part(" [role=status]");
    if (!sentence) return;
    part("").dataset.state = state;
    sentence.textContent = sentence.getAttribute(`data-${state}`);
  };

  // The link itself would drop what follows the #, such as an invitation.
  addEventListener("click", (event) => {
    if (event.target !== part(" a")) return;
    event.preventDefault();
    location.reload();
  });

  // These two came last to the oldest browsers that Aggie supports.
  const canShowThePage = "structuredClone" in window && "HTMLDialogElement" in window;
  const canRunPython = "DecompressionStream" in window && "WebAssembly" in window && "Exception" in WebAssembly;
  if (canShowThePage && (canRunPython || !site)) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = main.href;
    script.addEventListener("error", () => say("failed"));
    addEventListener("error", () => say("failed"));
    addEventListener("unhandledrejection", () => say("failed"));
    document.head.appendChild(script);
  } else {
    say("too-old");
  }
}
