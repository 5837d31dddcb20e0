// Files travel compressed and in Base64, inside a move or a reply.
async function packed(file, limit) {
  const about = { name: file.name, size: file.size };
  if (file.size > limit) return about; // the server says why
  try {
    const blob = await new Response(file.stream().pipeThrough(new CompressionStream("deflate"))).blob();
    const reader = new FileReader();
    await new Promise((done, failed) => Object.assign(reader, { onload: done, onerror: failed }).readAsDataURL(blob));
    return { ...about, content: reader.result.split(",")[1] };
  } catch {
    return about; // a folder, or a file that has gone
  }
}

async function save({ name, content }) {
  const { body } = await fetch(`data:;base64,${content}`);
  const unpacked = body.pipeThrough(new DecompressionStream("deflate"));
  const headers = { "Content-Type": "application/octet-stream" }; // or the browser adds .txt
  const href = URL.createObjectURL(await new Response(unpacked, { headers }).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
