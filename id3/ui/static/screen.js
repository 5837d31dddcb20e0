// Shows the HTML that Python has laid out and escaped, and turns what the user does into moves.
const widgets = {}; // each is a function of its element and its data
const screen = Object.assign(document.createElement("div"), { className: "id3 screen" });
const ours = (element) => element?.name && !element.closest("[data-widget], form");

screen.addEventListener("click", (event) => {
  const button = event.target.closest("button"), link = event.target.closest("a");
  if (ours(button)) outbox.send(button.name, button.value);
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const href = link.getAttribute("href");
  if (link.dataset.page) outbox.send("page", link.dataset.page);
  else if (href.startsWith("./?")) outbox.send("link", href);
  else return;
  event.preventDefault();
});

screen.addEventListener("input", ({ target }) => (target.typing = true));

screen.addEventListener("change", async ({ target }) => {
  if (!ours(target)) return;
  const { name, type, files } = target;
  target.typing = false;
  if (type === "checkbox") return outbox.send(name, target.checked);
  if (type !== "file") return outbox.send(name, target.validity.badInput ? "?" : target.value);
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

// A panel opens below its button, and within the window.
screen.addEventListener("beforetoggle", ({ target: panel, newState }) => {
  if (newState !== "open") return;
  const { left, bottom } = panel.previousSibling.getBoundingClientRect();
  screen.style.setProperty("--panel-left", `${left}px`);
  screen.style.setProperty("--panel-top", `${bottom + 4}px`);
}, true);
screen.addEventListener("toggle", () => address.showLink(), true);
screen.addEventListener("focusin", ({ target }) => target.id === "share-link" && getSelection().selectAllChildren(target));

// Back and Forward turn our pages. Streamlit would run the whole app again.
addEventListener("popstate", (event) => {
  event.stopImmediatePropagation();
  outbox.send("page", location.pathname.split("/").pop() || "lesson");
}, true);

// If the server drops, Streamlit's dialog would block the player. Its header says so as well.
setInterval(() => connected() || document.querySelector("[role=dialog] button[aria-label=Close]")?.click(), 200);

// A control shows the server's value, unless the user has a newer one.
function settle(control) {
  if (!ours(control) || outbox.has(control.name) || (control.typing && control === document.activeElement)) return;
  if (control.options) {
    const chosen = control.querySelector("[selected]");
    if (chosen && !chosen.selected) chosen.selected = true;
  } else if (["checkbox", "radio"].includes(control.type)) control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue || control.validity.badInput) control.value = control.defaultValue;
  if ("takesFocus" in control.dataset && !control.value && !control.offered) control.focus();
  control.offered = true;
}

// A large picture opens on its current node, or else on its root.
function centre(picture) {
  if (picture.centred) return;
  picture.centred = true;
  const room = new ResizeObserver(() => {
    if (!picture.clientWidth) return; // it is not laid out until it comes into sight
    room.disconnect();
    const node = (picture.querySelector(".current > .halo") ?? picture.querySelector(".halo"))?.getBoundingClientRect();
    const box = picture.getBoundingClientRect();
    if (node) picture.scrollBy(node.x + node.width / 2 - box.x - box.width / 2, node.bottom + 30 - box.bottom);
  });
  room.observe(picture);
}

function show(reply) {
  const turned = address.reply && address.reply.page !== reply.page;
  if (reply.reply === address.reply?.reply || !address.follow(reply)) return;
  outbox.confirm(reply.done);
  if (document.documentElement.lang !== reply.lang) document.documentElement.lang = reply.lang;
  if (turned) {
    screen.querySelector(":popover-open")?.hidePopover();
    screen.closest("[data-testid=stMain]").scrollTo(0, 0);
  }
  if (screen.html !== reply.html) {
    const wanted = document.createElement("template");
    wanted.innerHTML = screen.html = reply.html;
    morph(screen, wanted.content);
  }
  screen.querySelectorAll("select[name], input[name]:not([type=file])").forEach(settle);
  for (const [kind, data] of Object.entries(reply.widgets)) {
    const element = document.getElementById(`${kind}-widget`);
    if (element) widgets[kind](element, data);
  }
  screen.querySelectorAll(".picture").forEach(centre);
  reply.downloads.splice(0).forEach(save);
  outbox.goOn();
  screen.getBoundingClientRect(); // lays it out now, in the wait for the next frame
}

export default function ({ parentElement }) {
  if (screen.parentNode !== parentElement) parentElement.append(screen);
  mail.read = () => mail.reply && show(mail.reply);
  mail.read();
}
