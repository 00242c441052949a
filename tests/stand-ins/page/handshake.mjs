// The page's side of the handshake, in each of its three generations.

const NAMES = {
  hub: ["craft-hub:session"],
  dual: ["craft-embed:session", "craft-hub:session"],
  embed: ["craft-embed:session"],
};

const matches = (pattern, origin) =>
  new RegExp(`^${pattern.replaceAll(/[.+]/g, "\\$&").replaceAll("*", "[a-z0-9.-]+")}$`, "i").test(origin);

async function loadConfig(generation) {
  if (generation === "hub") return { origins: window.craftHub.embed };
  const response = await fetch("_embed/config.json");
  const config = response.ok ? await response.json() : { origins: [], files: false };
  if (generation === "dual") config.origins.push("vscode-webview://*");
  return config;
}

export function answerParent({ app, title, generation }, assistant, lending) {
  const isOldest = generation === "hub";
  const loading = loadConfig(generation);
  let parentOrigin, files;

  function report() {
    if (!parentOrigin) return;
    const { state = "unsupported", session, error } = assistant ?? {};
    const message = { app, title, state, mcp: session?.mcp ?? null, expires: session?.expires ?? null };
    if (!isOldest) Object.assign(message, { files }, error && { error });
    for (const type of NAMES[generation]) window.parent.postMessage({ type, ...message }, parentOrigin);
  }

  function connect(offered) {
    if (offered && !isOldest) assistant.use(offered);
    else if (assistant.session && assistant.state === "replaced") assistant.reconnect();
    else if (!assistant.session && generation !== "embed") assistant.connect(168);
  }

  assistant?.onChange(report);
  window.addEventListener("message", async ({ source, origin, data }) => {
    if (source !== window.parent || source === window || data?.type !== "craft-embed:hello") return;
    const config = await loading;
    if (!config.origins.some((pattern) => matches(pattern, origin))) {
      if (!isOldest) window.parent.postMessage({ type: "craft-embed:refused", app, origin }, origin);
      return;
    }
    parentOrigin = origin;
    files = config.files;
    lending.lend(files ? data.files : null, origin);
    if (assistant) connect(data.session);
    report();
  });
}
