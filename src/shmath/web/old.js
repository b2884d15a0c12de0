// Plain enough for any browser: where the page cannot run, say so.
(function () {
  function tooOld() {
    if (document.querySelector(".screen")) return;
    var notice = /** @type {HTMLElement} */ (document.getElementById("too-old"));
    var words = new XMLHttpRequest();
    words.onload = function () {
      notice.textContent =
        (/^too-old = (.*)/m.exec(words.responseText) || [])[1] || notice.textContent;
    };
    words.open("GET", "words/" + navigator.language.split("-")[0] + ".ftl");
    words.send();
    notice.removeAttribute("hidden");
  }
  if (!("noModule" in document.createElement("script"))) tooOld();
  addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) tooOld();
  });
})();
