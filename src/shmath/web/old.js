// Plain enough for any browser: where the page cannot run, say so.
(function () {
  function tooOld() {
    if (document.querySelector(".screen")) return;
    /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  }
  if (!("noModule" in document.createElement("script"))) tooOld();
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) tooOld();
  });
})();
