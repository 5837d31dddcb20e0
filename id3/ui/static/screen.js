// Shows the HTML that Python has laid out and escaped.
const widgets = {}; // each is a function of its element and its data
const screen = Object.assign(document.createElement("div"), { className: "id3 screen" });
const ours = (element) => element?.name && !element.closest("[data-widget], form");

// While the server is gone, Streamlit's dialog would block the player.
setInterval(() => {
  if (!document.querySelector("[data-test-connection-state=CONNECTED]")) document.querySelector("[role=dialog] button[aria-label=Close]")?.click();
}, 200);

// A control shows the server's value, unless the user has a newer one.
function settle(control) {
  if (!ours(control) || outbox.has(control.name) || (control.typing && control === document.activeElement)) return;
  if (control.options) {
    const chosen = control.querySelector("[selected]");
    if (chosen && !chosen.selected) chosen.selected = true;
  } else if (["checkbox", "radio"].includes(control.type)) control.checked = control.defaultChecked;
  else if (control.value !== control.defaultValue) control.value = control.defaultValue;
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
  const last = address.reply, turned = last && last.page !== reply.page;
  outbox.confirm(reply.done);
  address.follow(reply);
  if (document.documentElement.lang !== reply.lang) document.documentElement.lang = reply.lang;
  const focused = screen.contains(document.activeElement) && document.activeElement;
  if (turned) {
    openPanel()?.hidePopover();
    screen.closest("[data-testid=stMain]").scrollTo(0, 0);
  }
  if (screen.html !== reply.html) morph(screen, parsed((screen.html = reply.html)));
  screen.querySelectorAll("select[name], input[name]:not([type=file])").forEach(settle);
  for (const [kind, data] of Object.entries(reply.widgets)) {
    const element = document.getElementById(`${kind}-widget`);
    if (element) widgets[kind](element, data);
  }
  screen.querySelectorAll(".picture").forEach(centre);
  reply.downloads.filter((file) => file.move > (last?.done ?? 0)).forEach(save);
  reply.downloads.length = 0;
  if (focused && !focused.isConnected && document.activeElement === document.body) screen.querySelector(".page").focus({ preventScroll: true });
  outbox.goOn();
  screen.getBoundingClientRect(); // lays it out now, in the wait for the next frame
}

export default function ({ parentElement, data: first }) {
  if (screen.parentNode !== parentElement) parentElement.append(screen);
  if (line.first) return address.reply && address.changed(); // a rerun resets the address
  line.first = first;
  line.dial();
  const left = address.left();
  if (left) outbox.send("resume", left, true);
  else show(first);
}
