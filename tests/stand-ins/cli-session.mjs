// A relay's session as the real one has it: the app's CLI on stdio, with its control socket carried to the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const CLI = fileURLToPath(new URL("cli.mjs", import.meta.url));

const writeLine = (stream, value) => stream.write(`${JSON.stringify(value)}\n`);
const onLine = (stream, hear) => createInterface(stream).on("line", (line) => hear(JSON.parse(line)));

/** For an app whose socket has no authentication. It has the shape of a session in apps.mjs. */
export function cliSession(app, control) {
  const server = createServer({ noDelay: true }, (socket) =>
    onLine(socket, ({ id, method, params }) =>
      control(method, params).then(
        (result) => writeLine(socket, { id, ok: true, result }),
        ({ message }) => writeLine(socket, { id, ok: false, error: message }),
      ),
    ),
  );
  const senders = new Map();
  const started = once(server.listen(0, "127.0.0.1"), "listening").then(() => {
    const child = spawn(process.execPath, [CLI, app, "mcp", "--connect", String(server.address().port)], { env: {} });
    onLine(child.stdout, (message) => {
      senders.get(message.id)?.(message);
      senders.delete(message.id);
    });
    return child;
  });
  return {
    async receive(message, send) {
      if (message.id !== undefined) senders.set(message.id, send);
      writeLine((await started).stdin, message);
    },
    async close() {
      (await started).stdin.end();
      server.close();
    },
  };
}
