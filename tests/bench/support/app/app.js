// The app that the windows are measured with. In a panel it offers tools; in a bare frame it answers plain messages.
const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
let seed = 1;
const random = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
let [held, picture] = [];

function paint() {
  for (let count = 0; count < 300; count++) {
    const shade = pen.createLinearGradient(0, 0, random(1280), random(800));
    for (const stop of [0, 1]) shade.addColorStop(stop, `hsl(${random(360)} 70% 60% / 0.6)`);
    pen.fillStyle = shade;
    pen.fillRect(random(1280) - 100, random(800) - 100, random(400), random(300));
  }
  return canvas.toDataURL().split(",")[1];
}

const text = (value) => ({ content: [{ type: "text", text: value }] });
const image = (data) => ({ content: [{ type: "image", mimeType: "image/png", data }] });
const tools = {
  echo: (input) => text(input.text),
  keep: (input) => ((held = input.text), text(`${held.length}`)),
  kept: () => image(held),
  // Drawn once, so that the time is that of carrying it.
  screenshot: () => image((picture ??= paint())),
};

if (window.craftEmbed) {
  const { files } = craftEmbed;
  // A page asks for a lent file by itself, so it times that itself.
  const timed = (work) => async (input) => {
    const began = performance.now();
    await work(input);
    return text(JSON.stringify({ ms: performance.now() - began, size: held.length }));
  };
  tools.open = timed(async ({ path }) => (held = await files.read(path)));
  tools.save = timed(({ path }) => files.write(path, held));
  tools.export = ({ name }) => files.keep(name, held);
  files.onOpen(({ bytes }) => void (held = bytes));
  for (const [name, execute] of Object.entries(tools)) craftEmbed.registerTool({ name, description: name, execute });
} else {
  tools.put = ({ size, offset, bytes }) => void (held = offset ? held : new Uint8Array(size)).set(bytes, offset);
  tools.take = ({ offset, length }) => held.slice(offset, offset + length);
  addEventListener("message", ({ data: { id, tool, input } }) => {
    parent.postMessage({ id, result: tools[tool](input) }, "*");
  });
  parent.postMessage({ id: 0 }, "*");
}
