// Each entry breaks the schemas-only example in one way: by an `edit` of its text, or by how it is served.
// `finding` is the one thing that `check` must report, and `says` must match its problem and fix.

const SOURCE_TEST = "source !== parent || ";
const ORIGIN_TEST = /origin === "http[^"]+"/;
const WAIT = ["--timeout", "2"];

/** Under this origin, a page at 127.0.0.1 is on another site. */
const OTHER_SITE = "http://localhost:47811";

const header = (name, value) => (_request, response) => response.setHeader(name, value);

/** Sets a cookie, and admits only a request that brings it back. */
const cookieGate = (attributes) => (request, response) => {
  if (request.url === "/") {
    response.writeHead(302, { location: "/app", "set-cookie": `sid=made-up-session; ${attributes}` }).end();
  } else if (!request.headers.cookie) {
    response.writeHead(401).end("Sign in");
  }
};

export const BROKEN = {
  "has a script that throws": {
    edit: ['const app = "counter";', "const app = appName;"],
    args: WAIT,
    finding: "error answer",
    says: /did not answer a hello within 2 s.*appName is not defined/,
  },
  "answers only one hello": {
    edit: ["if (isAllowed(origin)) post(", "if (isAllowed(origin)) (window.hellos = -~window.hellos) > 1 || post("],
    args: WAIT,
    finding: "error answer",
    says: /not a later one/,
  },
  "does not allow the window": {
    edit: [ORIGIN_TEST, "false"],
    finding: "error allowed-origin",
    says: /Add http:\/\/127\.0\.0\.1:47811 to its origins/,
  },
  "leaves out its title": {
    edit: ['title: "Counter", ', ""],
    finding: "error message title",
    says: /`title` is missing.*Add `title`\. The app's name/,
  },
  "posts its session as a string": {
    edit: ["postMessage(message,", "postMessage(JSON.stringify(message),"],
    finding: "error message",
    says: /Post the object itself/,
  },
  "leaves the origin out of its refusal": {
    edit: ['refused", app, origin', 'refused", app'],
    finding: "error message origin",
    says: /In craft-embed:refused, `origin` is missing/,
  },
  "leaves jsonrpc out of its answers": {
    edit: ['jsonrpc: "2.0", ', ""],
    finding: "error message message",
    says: /"jsonrpc" is a required property/,
  },
  "names an unknown state": {
    edit: ['state: "on"', 'state: "ready"'],
    args: WAIT,
    finding: "error state state",
    says: /stayed in the state "ready"/,
  },
  "forgets direct": { edit: ["direct: true, ", ""], finding: "error state direct", says: /Send direct: true/ },
  "gives its expiry in seconds": {
    edit: ["direct: true, mcp: null, expires: null", "mcp: location.href, expires: Date.now() / 1000 + 3600"],
    finding: "error state expires",
    says: /Unix milliseconds/,
  },
  "refuses tools/list": {
    edit: ['case "tools/list"', 'case "tool/list"'],
    finding: "error mcp",
    says: /refused tools\/list: Method not found/,
  },
  "has a tool whose input is no object": {
    edit: ['type: "object"', 'type: "array"'],
    finding: "error tool add",
    says: /left out of the list.*does not describe an object/,
  },
  "has two tools of one name": { edit: ["[tool]", "[tool, tool]"], finding: "error tool add", says: /second tool/ },
  "has a schema that needs repair": {
    edit: ['{ type: "number" }', '{ type: "array" }'],
    finding: "note tool-schema add",
    says: /adds inputSchema\/properties\/amount\/items/,
  },
  "allows every origin": {
    edit: [ORIGIN_TEST, "true"],
    finding: "error wrong-origin",
    says: /craft-check\.invalid got craft-embed:session and craft-embed:mcp/,
  },
  "ignores the origin's port": {
    edit: [ORIGIN_TEST, 'new URL(origin).hostname === "127.0.0.1"'],
    finding: "error wrong-origin",
    says: /127\.0\.0\.1:47809 got/,
  },
  "serves an origin that it refused": {
    edit: [" && isAllowed(origin)", ""],
    finding: "error wrong-origin",
    says: /got craft-embed:mcp\./,
  },
  "answers any frame": {
    edit: [/source !== parent \|\| ([^]*)parent\.postMessage/, "$1source.postMessage"],
    finding: "error not-parent",
    says: /answered a frame/,
  },
  "obeys any frame": { edit: [SOURCE_TEST, ""], finding: "error not-parent", says: /ran a request/ },
  "takes any frame's hello": {
    edit: [SOURCE_TEST, '(source !== parent && data.type !== "craft-embed:hello") || '],
    finding: "error not-parent",
    says: /took a hello/,
  },
  "posts to any origin": {
    edit: ["(message, origin)", '(message, "*")'],
    finding: "error target-origin",
    says: /"\*"/,
  },
  "sends X-Frame-Options": {
    serve: header("x-frame-options", "SAMEORIGIN"),
    finding: "error framing X-Frame-Options",
    says: /`SAMEORIGIN`.*Remove it/,
  },
  "sends frame-ancestors": {
    serve: header("content-security-policy", "img-src *; frame-ancestors 'self'"),
    finding: "error framing Content-Security-Policy",
    says: /`frame-ancestors 'self'`.*Add http:\/\/127\.0\.0\.1:47811/,
  },
  "is sandboxed by its policy": {
    serve: header("content-security-policy", "sandbox allow-scripts"),
    args: WAIT,
    finding: "error framing Content-Security-Policy",
    says: /allow-same-origin/,
  },
  "needs a SameSite cookie": {
    serve: cookieGate("SameSite=Lax"),
    origin: OTHER_SITE,
    args: WAIT,
    finding: "error cookie sid",
    says: /SameSite=None; Secure/,
  },
  "needs a cookie that lacks Secure": {
    serve: cookieGate("SameSite=None"),
    args: WAIT,
    finding: "error cookie sid",
    says: /Add Secure/,
  },
  "loads a script over plain HTTP": {
    edit: ["<script>", '<script src="http://cdn.invalid/a.js"></script><script>'],
    origin: "https://localhost:47811",
    finding: "error mixed-content http://cdn.invalid",
    says: /Load it over https/,
  },
  "redirects to another origin": {
    serve: ({ headers: { host } }, response) =>
      host.startsWith("127") &&
      response.writeHead(302, { location: `//${host.replace("127.0.0.1", "localhost")}` }).end(),
    args: WAIT,
    finding: "error redirect",
    says: /went on to http:\/\/localhost/,
  },
  "is not found": {
    serve: (_request, response) => response.writeHead(404).end("Not found"),
    args: WAIT,
    finding: "error status",
    says: /answered 404/,
  },
};
