// Streamlit calls this with each reply. The screen's own script may come before or after the first.
export default function ({ data, setTriggerValue }) {
  const mail = (window.id3 ??= {});
  mail.post = (request) => setTriggerValue("request", request);
  mail.reply = data;
  mail.read?.();
}
