// An HTTPS reverse proxy on loopback for `*.craft.localhost`, with a certificate that is made for the test.
import { execFileSync } from "node:child_process";
import { createHash, X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request as send } from "node:http";
import { createServer } from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";

const NAMES = ["*.craft.localhost", "*.editor.craft.localhost"];

/** `portFor(hostname)` picks the loopback server behind a request. The Host header passes unchanged. */
export async function startTlsProxy(box, portFor, names = NAMES) {
  const { authority, key, cert } = makeCertificate(box.folder("tls"), names);
  const target = ({ headers }) => ({ host: "127.0.0.1", port: portFor(headers.host.split(":")[0]) });

  const server = createServer({ key, cert }, (request, response) => {
    const { method, url: path, headers } = request;
    const onward = send({ ...target(request), method, path, headers }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      pipeline(reply, response, () => {});
    });
    request.pipe(onward).on("error", () => response.destroy());
  });
  server.on("upgrade", (request, socket, head) => {
    const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const onward = connect({ ...target(request), noDelay: true });
    onward.write(`GET ${request.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    onward.write(head);
    pipeline(socket, onward, socket, () => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  box.defer(() => server.close().closeAllConnections());

  const { port } = server.address();
  const publicKey = new X509Certificate(cert).publicKey.export({ type: "spki", format: "der" });
  return {
    port,
    /** For SSL_CERT_FILE. */
    authority,
    /** Chromium then trusts the certificate, and reaches nothing but this proxy, as if it ran on another machine. */
    browserArgs: [
      `--ignore-certificate-errors-spki-list=${createHash("sha256").update(publicKey).digest("base64")}`,
      `--host-resolver-rules=MAP *.craft.localhost:${port} 127.0.0.1, MAP * ~NOTFOUND`,
    ],
  };
}

function makeCertificate(folder, names) {
  const make = (name, ...more) => {
    const fresh = ["-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-days", "2"];
    const files = ["-subj", `/CN=${name}`, "-keyout", `${name}.key`, "-out", `${name}.pem`];
    execFileSync("openssl", ["req", ...fresh, ...files, ...more], { cwd: folder, stdio: "pipe" });
  };
  make("authority");
  const extensions = ["basicConstraints=CA:false", `subjectAltName=${names.map((name) => `DNS:${name}`)}`];
  make("site", "-CA", "authority.pem", "-CAkey", "authority.key", ...extensions.flatMap((each) => ["-addext", each]));
  const read = (name) => readFileSync(join(folder, name));
  return { authority: join(folder, "authority.pem"), key: read("site.key"), cert: read("site.pem") };
}
