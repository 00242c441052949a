// The viewer's shell. It is the app that the gateway knows, so its tools outlast the viewed page's navigations.
import type { WebLocateParams } from "../../../contract/types";
import { isWebPlace } from "../../../contract/validators.mjs";
import { openEmbed } from "../../../embed/handshake";
import { Driver } from "./driver";
import { Stage } from "./stage";
import { INSTRUCTIONS, offerTools, resourceMethods } from "./tools";
import { mountView, part } from "./view";
import "./shell.css";

const stage = new Stage(part("stage"), async (url) => {
  const place = await server.request("craft/locate", { url } satisfies WebLocateParams);
  if (!isWebPlace(place)) throw new Error("The gateway's answer cannot be read. Reload the panel.");
  return place;
});
const driver = new Driver(stage);
const methods = { ...resourceMethods(driver), "notifications/initialized": async () => (await stage.resume(), {}) };
const { embed, server } = openEmbed({ app: "web", title: "Web", instructions: INSTRUCTIONS }, { methods });

embed.onHello(({ workspace }) => stage.trail.open(workspace?.id));
offerTools(embed, stage, driver);
mountView(stage);
