// The user's moves, each kept until a reply confirms it. One request is under way at a time.
const mail = (window.id3 ??= {});
const PATIENCE_MS = 3000; // after which a new move does not wait, as the request may be lost

const outbox = {
  moves: [],
  count: 0,
  done: 0,
  held: {}, // what each widget need not be sent again
  sentAt: null,

  // A quiet move is not the user's: nobody waits for it.
  send(name, value, quiet = false) {
    this.moves.push({ number: ++this.count, name, value, quiet, seen: this.done, place: address.place && { ...address.place } });
    if (this.sentAt === null || performance.now() - this.sentAt > PATIENCE_MS) this.post();
    waiting.update();
  },

  post() {
    this.sentAt = performance.now();
    mail.post({ moves: this.moves.slice(), held: { ...this.held } });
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

// Work that takes a while says so, and counts its seconds.
const waiting = {
  files: 0, // being packed
  update() {
    const busy = this.files > 0 || outbox.moves.some((move) => !move.quiet), since = performance.now();
    if (busy === Boolean(this.timer)) return;
    const sign = () => document.getElementById("waiting");
    const say = () => {
      const words = sign().dataset[connected() ? "says" : "offline"];
      if (sign().textContent !== words) sign().textContent = words;
      sign().dataset.seconds = ((performance.now() - since) / 1000).toFixed(0);
    };
    if (!busy && sign().textContent) sign().textContent = "";
    this.timer = busy ? setInterval(say, 400) : clearInterval(this.timer);
    document.querySelector(".screen").dataset.busy = busy;
  },
};

const connected = () => Boolean(document.querySelector("[data-test-connection-state=CONNECTED]"));
