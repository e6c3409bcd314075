// All that a post needs in order to hear from a game and to control it.

const frame = /** @type {HTMLIFrameElement} */ (document.getElementById("game"));
const heard = /** @type {HTMLOutputElement} */ (document.getElementById("heard"));

window.addEventListener("message", (event) => {
  if (event.source === frame.contentWindow && event.data?.fourfold === 1) {
    heard.value = JSON.stringify(event.data);
  }
});

for (const button of document.querySelectorAll("button")) {
  button.addEventListener("click", () => {
    // The game never takes the keyboard by itself, so the post hands it over.
    if (button.value !== "pause") frame.contentWindow?.focus();
    frame.contentWindow?.postMessage({ fourfold: 1, type: button.value }, "*");
  });
}
