// The WebSocket to line.py. It dials again for as long as the server is away.
const REDIAL_MS = 1000;
const FORGOTTEN = 4404; // the server does not know this session

const line = {
  first: null, // the reply that came with the page
  wasHeard: false, // if not, a reload would only lead to another

  get up() {
    return this.socket.readyState === WebSocket.OPEN;
  },

  dial() {
    this.socket = Object.assign(new WebSocket(address.home.replace(/^http/, "ws") + "moves"), {
      onopen: () => {
        this.socket.send(this.first.session);
        outbox.post(); // anything that was asked before may have been lost
      },
      onmessage: ({ data }) => {
        this.wasHeard = true;
        show(JSON.parse(data));
      },
      onclose: ({ code }) => {
        // A reload restores the view from the address. A restarted server may have a newer script.
        if (code === FORGOTTEN && this.wasHeard) return location.reload();
        if (!address.reply) show(this.first); // better than a blank page
        setTimeout(() => this.dial(), REDIAL_MS);
      },
    });
  },

  send(request) {
    if (this.up) this.socket.send(JSON.stringify(request));
  },
};
