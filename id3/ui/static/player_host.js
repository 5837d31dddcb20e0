// The player's host on the screen. Orders name absolute steps, so a late reply does no harm.
const host = {
  screen, // in full screen too, a refusal has to be seen
  moved(step) {
    address.place.step = step;
    address.changed();
  },
  // One order at a time. Its reply makes the player ask again for what it then needs.
  need(steps, urgent) {
    if (outbox.moves.length || !player.root.isConnected) return;
    outbox.send("cards", { deck: outbox.held.player, steps, urgent, have: [...player.pages.keys()] }, true);
  },
  act(action) {
    outbox.send("overrule", { ...action, deck: outbox.held.player });
  },
};
// One player serves the whole visit, so it keeps its cards while the user is on another page.
let player;

widgets.player = (element, { deck, step, frame, hand }) => {
  player ??= new Player(element, host);
  window.id3 = { player }; // for tests, and the curious
  if (player.root.parentNode !== element) element.append(player.root);
  const { jump } = address.reply, jumped = address.place?.jump !== jump, changed = outbox.held.player !== deck;
  if (changed && !frame) return outbox.send("cards", { deck: null }, true); // it took us to hold this one
  if (jumped) address.place = { jump, step };
  if (changed) player.load(frame);
  outbox.held.player = deck;
  player.add(hand);
  player.forget();
  if (jumped || changed) player.go(address.place.step);
  else if (player.resume) player.resume();
  else player.fetchAhead();
};
