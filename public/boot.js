// Runs before the app, in syntax that any engine reads, so that a failed start says so and the red key still exits.
addEventListener(
  "error",
  function (event) {
    var starting = document.getElementById("starting");
    if (!starting || (!event.message && event.target.tagName !== "SCRIPT")) return;
    if (event.target.id === "ads") return;
    starting.textContent =
      "T9 Wizard could not start: " + (event.message || "a file did not load") + ". Close it and try again.";
  },
  true
);
