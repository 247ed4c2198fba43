/** Start the page, or say why it cannot start. Browsers that are too old for the rest must be able to run this. */

{
  const loading = /** @type {HTMLElement} */ (document.querySelector(".loading"));
  const sentence = /** @type {HTMLElement} */ (loading.querySelector("[role=status]"));
  const retry = /** @type {HTMLElement} */ (loading.querySelector("a"));

  /** @param {"failed" | "too-old"} state */
  const say = (state) => {
    loading.dataset.state = state;
    sentence.textContent = sentence.getAttribute(`data-${state}`);
  };

  // The link itself would drop what follows the #, such as an invitation.
  retry.addEventListener("click", (event) => {
    event.preventDefault();
    location.reload();
  });

  // These two came last to the oldest browsers that Aggie supports.
  if ("structuredClone" in window && "HTMLDialogElement" in window) {
    const script = document.createElement("script");
    script.type = "module";
    script.src = "/static/js/main.js";
    script.addEventListener("error", () => say("failed"));
    addEventListener("error", () => say("failed"));
    addEventListener("unhandledrejection", () => say("failed"));
    document.head.appendChild(script);
  } else {
    say("too-old");
  }
}
