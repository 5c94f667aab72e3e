// Has the browser keep the site. Where it will not, as in some private windows or over plain
// HTTP, the game works as long as there is a network. An embed keeps nothing.
if (!document.documentElement.hasAttribute("data-embed") && navigator.serviceWorker) {
  /** @param {string} script */
  const register = (script) =>
    navigator.serviceWorker.register(script).catch((error) => console.warn("The site will not work offline.", error));

  // A first visit keeps what it has used, in its own language. The first click or key adds the rest.
  const keep = () => {
    for (const kind of ["click", "keydown"]) {
      addEventListener(kind, () => register("service-worker.js"), { capture: true, once: true });
    }
    if (!navigator.serviceWorker.controller) register(`service-worker.js?${document.documentElement.lang}`);
  };
  new MutationObserver(keep).observe(document.documentElement, { attributeFilter: ["data-ready"] });
}
