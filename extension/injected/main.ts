// The script that the gateway injects into the pages of a local app.
import { admitConfigured, admitListed } from "../embed/admission";
import { openEmbed } from "../embed/handshake";
import { filesOf, openIn } from "./app-files";
import { Control } from "./control";
import { Downloads } from "./downloads";

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement)) throw new TypeError("craft-embed: this script needs a plain <script> tag.");
// A framework that takes over the whole document expects no stranger in it.
script.remove();

const { app = "", title = app, origins = "" } = script.dataset;
const listed = admitListed(origins.split(",").filter(Boolean));
// The tag's list is out of date in a page that a service worker has kept.
const admits = async (origin: string): Promise<boolean> =>
  (await listed(origin)) || admitConfigured(new URL("config.json", script.src).href)(origin);

if (script.dataset.control === undefined) {
  window.craftEmbed = openEmbed({ app, title }, { admits }).embed;
} else {
  const control = new Control(app);
  const downloads = new Downloads((name, blob) => embed.files.keep(name, blob));
  const { embed, announce } = openEmbed(
    { app, title },
    {
      admits,
      isSole: true,
      state: () => control.state,
      methods: { "craft/control": (call) => downloads.during(() => control.answer(call)) },
      appFiles: filesOf(app),
      isTransferOnly: true,
    },
  );
  if (window.parent !== window) {
    downloads.watch();
    embed.files.onOpen((file) => downloads.during(() => openIn(app, file)));
    void control.awaitStart(announce);
  }
}
