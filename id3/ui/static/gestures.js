// Turns what the user does into moves.
screen.addEventListener("click", (event) => {
  const button = event.target.closest("button"), link = event.target.closest("a");
  const twice = event.detail > 1 && button?.matches(".download"); // a double click is one file
  if (ours(button) && !twice) outbox.send(button.name, button.value);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const href = link.getAttribute("href");
  if (link.dataset.page) outbox.send("page", link.dataset.page);
  else if (href.startsWith("./?")) outbox.send("link", href);
  else return;
  event.preventDefault();
});

screen.addEventListener("pointerdown", () => (screen.pointed = true));

screen.addEventListener("keydown", ({ target, key }) => {
  screen.pointed = false;
  const way = { ArrowUp: "1", ArrowDown: "-1" }[key];
  if (!way || target.role !== "spinbutton") return;
  if (target.typing) target.dispatchEvent(new Event("change", { bubbles: true }));
  outbox.send(`${target.name}-step`, way);
});

screen.addEventListener("input", ({ target }) => (target.typing = true));

screen.addEventListener("change", async ({ target }) => {
  if (!ours(target)) return;
  const { name, type, files } = target;
  target.typing = false;
  if (target.options && screen.pointed) target.blur(); // or Page Down would pick the next option
  if (type === "checkbox") return outbox.send(name, target.checked);
  if (type !== "file") return outbox.send(name, target.value);
  if (!files.length) return;
  waiting.files++;
  waiting.update();
  const file = await packed(files[0], Number(target.dataset.limit));
  target.value = ""; // the same file can be chosen again
  waiting.files--;
  outbox.send(name, file);
});

screen.addEventListener("submit", (event) => {
  if (event.target.closest("[data-widget]")) return;
  event.preventDefault();
  outbox.send(event.target.name, event.target.elements[0].value);
  event.target.closest("[popover]")?.hidePopover();
});

// R is Streamlit's key for a rerun, which would put the first page back in the address.
addEventListener("keydown", (event) => event.key?.toLowerCase() === "r" && event.stopPropagation(), true);

// Back and Forward turn our pages. Streamlit would run the whole app again.
addEventListener("popstate", (event) => {
  event.stopImmediatePropagation();
  document.activeElement?.blur(); // which sends what was being typed
  outbox.send("page", location.pathname.split("/").pop() || "lesson");
}, true);
