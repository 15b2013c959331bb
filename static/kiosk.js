// Starts the kiosk over when its patient has walked away, after a warning.

const WARNING_SECONDS = 20;
const REPORT_EVERY_MS = 10_000;
const [done, dialog] = [document.getElementById("done"), document.querySelector("dialog")];

// An untouched first screen holds nobody's details, so it may wait for ever.
let inUse = Boolean(document.querySelector("#ticket, .error-summary, :checked:is(input)"));
let [lastActive, lastReported] = [Date.now(), Date.now()];

function active() {
  [inUse, lastActive] = [true, Date.now()];
  if (lastActive - lastReported < REPORT_EVERY_MS) return;
  lastReported = lastActive;
  fetch(done.dataset.stillHere, { method: "POST", body: new FormData(done) }).catch(() => {});
}

for (const type of ["pointerdown", "keydown", "wheel", "change"]) {
  addEventListener(type, active, { capture: true, passive: true });
}

function clearScreen() {
  clearInterval(timer);
  // At once, so that nothing stays on the screen even if the network is down.
  document.querySelector("main").hidden = true;
}

const timer = setInterval(() => {
  const left = Math.ceil(done.dataset.idleSeconds - (Date.now() - lastActive) / 1000);
  if (!inUse || left > WARNING_SECONDS) return;
  document.getElementById("seconds-left").textContent = left;
  if (left <= 0) done.requestSubmit();
  else if (!dialog.open) dialog.showModal();
}, 500);

done.addEventListener("submit", clearScreen);
