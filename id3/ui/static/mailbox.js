// Streamlit sends a request from a timer of 0 ms, and after a click Chromium holds every timer back
// until the next frame. For the length of this one call, such a timer runs without that wait.
function atOnce(call) {
  const { setTimeout } = window;
  window.setTimeout = (then, wait, ...rest) => (wait ? setTimeout(then, wait, ...rest) : queueMicrotask(then));
  try {
    call();
  } finally {
    window.setTimeout = setTimeout;
  }
}

// Streamlit calls this with each reply. The screen's own script may come before or after the first.
export default function ({ data, setTriggerValue }) {
  const mail = (window.id3 ??= {});
  mail.post = (request) => atOnce(() => setTriggerValue("request", request));
  mail.reply = data;
  mail.read?.();
}
