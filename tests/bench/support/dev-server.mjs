// Vite, serving a folder's files as they are, in a process of its own.
import { createServer } from "vite";

const [root] = process.argv.slice(2);
const server = { host: "127.0.0.1", port: 0, watch: null };
const vite = await createServer({ root, publicDir: root, server, configFile: false, logLevel: "silent" });
await vite.listen();
process.send(`http://127.0.0.1:${vite.httpServer.address().port}/`);
