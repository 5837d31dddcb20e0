// The user's moves, each kept until a reply confirms it. One request is under way at a time.
const PART = 1_000_000; // characters; few enough that a slow upload can say how far it has got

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
  asking: false, // a request is under way

  // A quiet move is not the user's: nobody waits for it.
  send(name, value, quiet = false) {
    const add = (move) => this.moves.push({ ...move, number: ++this.count, seen: this.done });
    const text = JSON.stringify(value), parts = text.length > PART ? [...partsOf(text)] : [];
    parts.forEach((part, at) => add({ part, share: at / parts.length }));
    add({ name, ...(parts.length ? {} : { value }), quiet, place: address.place && { ...address.place } });
    this.goOn();
  },

  post() {
    this.asking = true;
    const upToAPart = this.moves.findIndex((move) => move.part) + 1;
    line.send({ moves: this.moves.slice(0, upToAPart || undefined), held: this.held });
  },

  confirm(done) {
    this.count = Math.max(this.count, done);
    this.done = done;
    this.asking = false;
    this.moves = this.moves.filter((move) => move.number > done);
  },

  goOn() {
    if (!this.asking && this.moves.length) this.post();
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
      const words = sign().dataset[!line.up ? "offline" : part ? "sending" : "working"];
      if (sign().textContent !== words) sign().textContent = words;
      sign().dataset.progress = part ? `${Math.round(100 * share)}%` : `${Math.round((performance.now() - since) / 1000)} s`;
    };
    if (!busy && sign().textContent) sign().textContent = "";
    this.timer = busy ? setInterval(say, 400) : clearInterval(this.timer);
    document.querySelector(".screen").dataset.busy = busy;
  },
};
