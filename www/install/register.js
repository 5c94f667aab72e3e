// Has the browser keep the site. Where it will not, as in some private windows or over plain
// HTTP, the game works as long as there is a network. An embed keeps nothing.
if (!document.documentElement.hasAttribute("data-embed")) {
  navigator.serviceWorker?.register("service-worker.js").catch((error) => {
    console.warn("The site will not work offline.", error);
  });
}
