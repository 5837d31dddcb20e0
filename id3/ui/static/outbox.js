// The user's moves, each kept until a reply confirms it. One request is under way at a time.
const mail = (window.id3 ??= {});
const PATIENCE_MS = 3000; // after which a new move does not wait, as the request may be lost
const PART = 1_000_000; // characters; Streamlit hangs up on a message of over 25 MB

// A large value goes ahead of its move, in parts that do not cut a character in two.
function* partsOf(text) {
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PART + (text.codePointAt(start + PART - 1) > 0xffff);
    yield text.slice(start, end);
  }
}

const outbox = {
  moves: [],
  count: 0,
  done: 0,
  held: {}, // what each widget need not be sent again
  sentAt: null,
  lost: false, // the connection has been down

  // A quiet move is not the user's: nobody waits for it.
  send(name, value, quiet = false) {
    const add = (move) => this.moves.push({ ...move, number: ++this.count, seen: this.done });
    const text = JSON.stringify(value), parts = text.length > PART ? [...partsOf(text)] : [];
    parts.forEach((part, at) => add({ part, share: at / parts.length }));
    add({ name, ...(parts.length ? {} : { value }), quiet, place: address.place && { ...address.place } });
    if (this.sentAt === null || performance.now() - this.sentAt > PATIENCE_MS) this.post();
    waiting.update();
  },

  post() {
    this.sentAt = performance.now();
    const upToAPart = this.moves.findIndex((move) => move.part) + 1;
    mail.post({ moves: this.moves.slice(0, upToAPart || undefined), held: { ...this.held } });
  },

  confirm(done) {
    this.count = Math.max(this.count, done);
    this.done = done;
    this.sentAt = null;
    this.moves = this.moves.filter((move) => move.number > done);
  },

  // Once a reply has been shown.
  goOn() {
    if (this.sentAt === null && this.moves.length) this.post();
    waiting.update();
  },

  has(name) {
    return this.moves.some((move) => move.name === name);
  },
};

// Work that takes a while says so, and how far it has got.
const waiting = {
  files: 0, // being packed
  update() {
    const busy = this.files > 0 || outbox.moves.some((move) => !move.quiet), since = performance.now();
    if (busy === Boolean(this.timer)) return;
    const sign = () => document.getElementById("waiting");
    const say = () => {
      const { part, share } = outbox.moves[0] ?? {};
      const words = sign().dataset[!connected() ? "offline" : part ? "sending" : "working"];
      if (sign().textContent !== words) sign().textContent = words;
      sign().dataset.progress = part ? `${Math.round(100 * share)}%` : `${Math.round((performance.now() - since) / 1000)} s`;
    };
    if (!busy && sign().textContent) sign().textContent = "";
    this.timer = busy ? setInterval(say, 400) : clearInterval(this.timer);
    document.querySelector(".screen").dataset.busy = busy;
  },
};

const connected = () => Boolean(document.querySelector("[data-test-connection-state=CONNECTED]"));
