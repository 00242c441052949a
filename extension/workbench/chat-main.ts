// The workbench's chat. It is a bundle of its own, which `chat-pane.ts` loads on first use.
import { ChatSocket } from "../chat/socket";
import { ChatView } from "../chat/view";
import { byId } from "./page";
import { storedKey, tabWorkspace } from "./sign-in";

const view = new ChatView(byId("chat"), (request) => socket.send(request));
const socket = new ChatSocket({
  WebSocket,
  folder: tabWorkspace(),
  access: () => {
    const key = storedKey();
    return key ? { origin: location.origin, key } : undefined;
  },
  deliver: (delivery) => view.receive(delivery),
});
