// The stand-in app page. It shares no code with the product, so that it can disagree with it.
import { createConnector } from "./connector.mjs";
import { createDocument } from "./document.mjs";
import { createFiles } from "./files.mjs";
import { answerParent } from "./handshake.mjs";

const { app, title, generation, connector } = window.standIn;

const show = () => (document.querySelector("#canvas").innerHTML = drawing.svg());
const drawing = createDocument(show, (path) => files.export(path));
const files = (window.craftFiles = createFiles(window.standIn, drawing));
show();
document.title = document.querySelector("#title").textContent = `${title} (stand-in)`;
window[app] = { request: drawing.request };

if (connector) {
  const assistant = (window.craftAssistant = createConnector(app, title, files.transfer));
  const showState = () => (document.querySelector("#state").textContent = assistant.state);
  assistant.onChange(showState);
  showState();
}
answerParent({ app, title, generation }, window.craftAssistant, files.lending);
