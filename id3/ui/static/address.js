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
    this.later = setTimeout(() => this.write(), 150);
  },

  write() {
    const turned = this.page && this.page !== this.reply.page && location.pathname !== new URL(this.wanted()).pathname;
    if (this.wanted() !== location.href) history[turned ? "pushState" : "replaceState"](null, "", this.wanted());
    this.page = this.reply.page;
    this.showLink();
  },

  showLink() {
    const link = document.querySelector(":popover-open #share-link");
    if (link && link.textContent !== this.home + this.query()) link.textContent = this.home + this.query();
  },

  // False if the page has to be loaded again, at a newer address than this reply knows of.
  follow(reply) {
    // A restarted server starts again from the address as it was first loaded.
    const newer = this.reply ? this.reply.session !== reply.session && this.wanted() : this.unwritten();
    if (newer) {
      history.replaceState(null, "", newer);
      location.reload();
      return false;
    }
    this.reply = reply;
    this.page ??= reply.page;
    this.changed();
    return true;
  },

  // A reload within the pause comes with an old address. This gives the right one, if so.
  // The browser keeps it for this tab alone, and only until now.
  unwritten() {
    const wanted = sessionStorage.getItem("id3-address");
    sessionStorage.removeItem("id3-address");
    const [arrival] = performance.getEntriesByType("navigation");
    if (wanted && wanted !== location.href && arrival?.type === "reload") return wanted;
    addEventListener("pagehide", () => sessionStorage.setItem("id3-address", this.wanted()));
  },
};
