// What the tools do. Each goes through the page, so that each fails when there is none.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32, deflateSync } from "node:zlib";
import { commandOf } from "./tools.mjs";

const PROGRESS_EVERY_MS = 100;

export const commandsOf = (app) => app.tools.map(({ name, title }) => ({ id: commandOf(name), title }));

export async function runTool(name, args, context) {
  const { app, control } = context;
  if (/^(doc_)?render_|screenshot$/.test(name)) {
    await control("ui.inspect", {});
    const width = Math.min(args.size ?? app.previewSize, 4096);
    const height = Math.round(width * 0.75);
    const image = { type: "image", mimeType: "image/png", data: png(width, height).toString("base64") };
    return { content: [image, { type: "text", text: `${width} x ${height}` }] };
  }
  const value = await valueOf(name, args, context);
  return {
    content: [{ type: "text", text: JSON.stringify(value) }],
    ...(app.structured && { structuredContent: value }),
  };
}

async function valueOf(name, args, context) {
  const { app, control } = context;
  async function execute({ command, params = {} }) {
    const result = await control("engine.execute", { command, params });
    if (command === "debug.wait") await wait(params.ms, context);
    return result;
  }
  if (/^(doc_inspect|inspect_document)$/.test(name)) return control("document.inspect", {});
  if (/^(ui_inspect|inspect_ui)$/.test(name)) return control("ui.inspect", {});
  if (/^(command_run|run_command|execute_command)$/.test(name)) return execute(args);
  if (/^(command_list|list_commands)$/.test(name)) {
    await control("engine.commands", {});
    return {
      commands: commandsOf(app)
        .filter(({ id }) => id.includes(args.filter ?? ""))
        .slice(0, args.limit),
    };
  }
  if (name.endsWith("batch")) {
    const results = [];
    for (const step of args.steps) results.push(await execute(step));
    return { results };
  }
  return execute({ command: commandOf(name), params: args });
}

async function wait(ms, { signal, report, releases }) {
  let ticks = 0;
  const ticker = setInterval(() => report(++ticks), PROGRESS_EVERY_MS);
  try {
    await (ms === undefined ? once(releases, "release", { signal }) : sleep(ms, undefined, { signal }));
  } finally {
    clearInterval(ticker);
  }
}

/** A grey ramp, not a picture of the document. Left uncompressed, it weighs what a real preview does. */
function png(width, height) {
  const header = Buffer.alloc(13);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  header[8] = 8;
  const row = Buffer.from(Array.from({ length: width + 1 }, (_, x) => (255 * x) / width));
  const pixels = deflateSync(Buffer.alloc(row.length * height, row), { level: 0 });
  const signature = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
  return Buffer.concat([signature, chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", Buffer.alloc(0))]);
}

function chunk(type, data) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  bytes.writeUInt32BE(data.length, 0);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}
