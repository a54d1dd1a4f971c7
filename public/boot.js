// Runs before the app, in syntax that any engine reads. While the page is starting, it shows the menu that the build
// has drawn, fetches the app, keeps what the player presses for it, and says so if the start fails.
(function () {
  var app = document.getElementById("app");
  var presses = (window.earlyPresses = []);

  function whileStarting(type, listener) {
    addEventListener(
      type,
      function (event) {
        if (window.earlyPresses) listener(event);
      },
      true
    );
  }

  whileStarting("error", function (event) {
    if ((!event.message && event.target.tagName !== "SCRIPT") || event.target.id === "ads") return;
    app.textContent =
      "T9 Wizard could not start: " + (event.message || "a file did not load") + ". Close it and try again.";
  });

  try {
    window.openSlot = localStorage.getItem("t9-wizard/open-slot");
    window.language = localStorage.getItem("t9-wizard/language");
    // Asking takes time, and a first visit has no pupil.
    var pupil = window.language && sessionStorage.getItem("t9-wizard/pupil");
  } catch (error) {
    console.warn("Could not tell whether a run is open.", error);
  }

  // The page's own menu is in English.
  function translateMenu() {
    var code = (window.language || navigator.language).split("-")[0];
    var texts = code !== "en" && JSON.parse(document.getElementById("menu-texts").textContent);
    if (!texts || !texts[code]) return;
    var nodes = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
    app.firstChild.lang = code;
    while (nodes.nextNode())
      nodes.currentNode.data = nodes.currentNode.data.replace(/[A-Za-z].*/, function (english) {
        return texts[code][texts.en.indexOf(english)];
      });
  }

  function showMenu() {
    // A pupil has a home in its place.
    if (pupil || window.openSlot || location.hash.length > 2) return;
    var menus = document.querySelectorAll("template");
    for (var index = 0; index < menus.length && !app.firstChild; index++)
      if (matchMedia(menus[index].getAttribute("data-media")).matches) app.appendChild(menus[index].content);
    translateMenu();
  }

  // A module runs once, however often it is asked for.
  function fetchApp() {
    var script = document.createElement("script");
    script.type = "module";
    script.src = app.dataset.script;
    document.head.appendChild(script);
  }

  // Beside the app, which would ask for them only once it had come and run.
  function fetchGame(name) {
    (JSON.parse(app.dataset.games)[name] || []).forEach(function (file) {
      var link = document.createElement("link");
      link.rel = "modulepreload";
      link.href = "/" + file;
      document.head.appendChild(link);
    });
  }

  function keep(event) {
    var game = app.querySelector(".hero");
    presses.push(event);
    if (!game || (event.key !== "1" && !game.contains(event.target))) return;
    fetchApp();
    fetchGame(game.name);
  }

  // A package and the development server name their script in the page.
  if (!app.dataset.script) return;
  showMenu();
  if (!app.firstChild) {
    fetchApp();
    return fetchGame(window.openSlot);
  }
  whileStarting("click", keep);
  whileStarting("keydown", keep);
  whileStarting("visibilitychange", fetchApp);
  // After the menu's frame, which the script would hold up on a slow phone.
  if (window.PerformanceObserver && window.PerformancePaintTiming && !document.hidden)
    new PerformanceObserver(fetchApp).observe({ type: "paint", buffered: true });
  else fetchApp();
})();
