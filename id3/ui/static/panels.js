// Panels open and close with no word to the server.
const openPanel = () => screen.querySelector(":popover-open");

// One opens below its button, and within the window.
screen.addEventListener("beforetoggle", ({ target: panel, newState }) => {
  if (newState !== "open") return;
  const { left, bottom } = panel.previousSibling.getBoundingClientRect();
  screen.style.cssText = `--panel-left: ${left}px; --panel-top: ${bottom + 4}px`;
}, true);

screen.addEventListener("toggle", () => {
  address.showLink();
  document.getElementById("copy-link")?.classList.remove("copied");
}, true);

screen.addEventListener("focusin", ({ target }) => {
  if (!openPanel()?.parentNode.contains(target)) openPanel()?.hidePopover();
  if (target.id === "share-link") getSelection().selectAllChildren(target);
});

// navigator.clipboard does not exist at a classroom's plain http:// address.
screen.addEventListener("click", ({ target }) => {
  if (target.id !== "copy-link") return;
  getSelection().selectAllChildren(document.getElementById("share-link"));
  target.classList.toggle("copied", document.execCommand("copy"));
});
