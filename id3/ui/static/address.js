// Keeps the address equal to the view. Python writes the query; the player adds its step.
const address = {
  home: new URL(".", location).href,
  reply: null,
  place: null, // the player's step, and the server's last jump before it

  query() {
    const { query, jump } = this.reply;
    return "?" + (this.place?.jump === jump ? query.replace(/\bstep=\d+/, `step=${this.place.step}`) : query);
  },

  wanted() {
    return this.home + (this.reply.page === "lesson" ? "" : this.reply.page) + this.query();
  },

  // A write costs the browser a frame, and it refuses many in a row. So it waits for a pause.
  changed() {
    clearTimeout(this.later);
    this.later = setTimeout(() => this.write(), this.page === this.reply.page ? 150 : 30);
  },

  write() {
    if (outbox.has("page")) return; // after Back, the address is ahead of the reply
    const turned = this.page && this.page !== this.reply.page && location.pathname !== new URL(this.wanted()).pathname;
    if (this.wanted() !== location.href) history[turned ? "pushState" : "replaceState"](null, "", this.wanted());
    this.page = this.reply.page;
    this.showLink();
  },

  showLink() {
    const link = document.querySelector(":popover-open #share-link");
    if (link && link.textContent !== this.wanted()) link.textContent = this.wanted();
  },

  follow(reply) {
    this.reply = reply;
    this.page ??= reply.page;
    this.changed();
  },

  // Where this tab was before a reload. The browser keeps that for this tab alone, until now.
  left() {
    try {
      const left = sessionStorage.getItem("id3-left");
      sessionStorage.removeItem("id3-left");
      return performance.getEntriesByType("navigation")[0]?.type === "reload" && JSON.parse(left);
    } catch {
      return null; // a page in a course site's frame may be denied storage
    }
  },
};

addEventListener("pagehide", () => {
  if (!address.reply) return;
  const { session, jump, page } = address.reply;
  const unsent = outbox.moves.some((move) => !move.quiet);
  sessionStorage.setItem("id3-left", JSON.stringify({ session, jump, page, unsent, query: address.query() }));
});
