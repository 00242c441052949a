// Each app's tool list: the real names, in that app's style of schema.
import { readFileSync } from "node:fs";
import { DESCRIPTIONS } from "./descriptions.mjs";
import { PROFILES } from "./profiles.mjs";

const NAMES = JSON.parse(readFileSync(new URL("tool-names.json", import.meta.url), "utf8"));
const READS = /inspect|list|^get_|render|screenshot|query|describe|elements|history/;
const RUNS_ANYTHING = /command_run|run_|execute|batch|control$|control_call|^cmd_/;

const of = (type, description, rest) => ({ type, description, ...rest });
const id = of(["integer", "string"], "An id from doc_inspect, or a name.");
const paint = (description) => ({
  description,
  anyOf: [{ type: "string" }, { type: "array", items: { type: "number" }, minItems: 3, maxItems: 4 }, { type: "null" }],
});
const POINT = { type: "object", properties: { x: { type: "number" }, y: { type: "number" } }, required: ["x", "y"] };
const step = (params) => ({
  type: "object",
  properties: { command: { type: "string" }, params },
  required: ["command"],
});

const PARAMETERS = {
  angle: of("number", "Rotation in degrees, clockwise."),
  closed: of("boolean", "Whether the last point joins the first."),
  command: of("string", "A command id from command_list."),
  depth: of("integer", "How many levels of children to include.", { minimum: 0 }),
  document: of(["integer", "string", "null"], "The document's id or name. The active one by default."),
  fill: paint("The fill: a CSS colour, RGB(A) numbers from 0 to 1, or null for none."),
  filter: of("string", "Keeps only the entries that contain this text."),
  font: of("string", "The font family."),
  format: of("string", "The file format.", { enum: ["svg", "pdf", "png", "jpeg", "webp", "tiff"] }),
  height: of("number", "The height."),
  id,
  ids: of("array", "What to act on. The selection by default.", { items: { type: id.type } }),
  key: of("string", "A key's name, such as Enter or Z."),
  limit: of("integer", "The most entries to return.", { minimum: 1 }),
  method: of("string", "A control method, such as ui.inspect."),
  modifiers: of("array", "Keys held down meanwhile.", { items: { enum: ["shift", "alt", "ctrl", "cmd"] } }),
  name: of("string", "The name, as the app shows it."),
  params: of("object", "Parameters by name."),
  path: of("string", "A file path inside the automation roots."),
  points: of("array", "The points, in order.", { items: POINT }),
  region: of(["array", "null"], "Left, top, width and height. Everything by default.", { items: { type: "number" } }),
  shape: of("string", "The kind of shape.", { enum: ["rectangle", "ellipse", "polygon", "star"] }),
  size: of("integer", "The longer side of the image, in pixels.", { minimum: 16, maximum: 4096 }),
  steps: of("array", "The commands to run.", { items: step({ type: "object" }) }),
  stroke: paint("The outline, in the same forms as the fill."),
  text: of("string", "The text."),
  time: of("number", "A time in seconds."),
  timeout_ms: of(["integer", "null"], "How long to wait for the engine before giving up.", { minimum: 0 }),
  value: { description: "The new value, of whatever type the target takes." },
  wait: of(["boolean", "null"], "False returns a job id at once instead of waiting for the result."),
  width: of("number", "The width."),
  x: of("number", "The distance from the left."),
  y: of("number", "The distance from the top."),
};

/** What schemars writes: references, number formats and `true`. PhotoCraft inlines the first and rewrites the last. */
const uint32 = (name) => ({ ...PARAMETERS[name], type: ["integer", "null"], format: "uint32" });
const UNSIGNED = { size: uint32("size"), limit: uint32("limit"), depth: uint32("depth") };
const DEFINITIONS = { steps: { Step: step(true) }, points: { Point: POINT } };
const STYLES = {
  photocraft: { ...UNSIGNED, params: {}, value: {}, steps: { ...PARAMETERS.steps, items: step({}) } },
  filmcraft: {
    ...UNSIGNED,
    params: true,
    steps: { ...PARAMETERS.steps, items: { $ref: "#/$defs/Step" } },
    points: { ...PARAMETERS.points, items: { $ref: "#/$defs/Point" } },
  },
};

export const listTools = (app) =>
  NAMES[app].map((name) => {
    const isRead = READS.test(name) && !RUNS_ANYTHING.test(name);
    const annotations = {
      readOnlyHint: isRead,
      destructiveHint: RUNS_ANYTHING.test(name),
      idempotentHint: isRead,
      openWorldHint: false,
    };
    return {
      name,
      title: words(name),
      ...(name.startsWith("cmd_") ? generated(name) : handWritten(app, name)),
      annotations,
    };
  });

/** The command behind a tool: `cmd_album_create` runs `album.create`. */
export const commandOf = (name) => name.replace(/^cmd_/, "").replaceAll("_", ".");

function words(name) {
  const spaced = name.replace(/^cmd_/, "").replaceAll(/_|(?=[A-Z])/g, " ");
  return spaced[0].toUpperCase() + spaced.slice(1).toLowerCase();
}

const generated = (name) => ({
  description:
    `${words(name)}. Runs the \`${commandOf(name)}\` command on the selection; pass its parameters directly, as ` +
    "command_list shows them. The same as command_run with this id. A change is one undo step, and " +
    "never alters the original file.",
  inputSchema: { type: "object", additionalProperties: true },
});

function handWritten(app, name) {
  const { note, shared = "", rmcp } = PROFILES[app];
  const { description, parameters } = DESCRIPTIONS.get(name);
  const keys = `${parameters} ${shared}`.match(/\w+/g) ?? [];
  const required = parameters.match(/\w+(?=!)/g);
  const definitions = app === "filmcraft" ? keys.flatMap((key) => DEFINITIONS[key] ?? []) : [];
  const inputSchema = {
    ...(rmcp && { $schema: "https://json-schema.org/draft/2020-12/schema" }),
    type: "object",
    properties: Object.fromEntries(keys.map((key) => [key, STYLES[app]?.[key] ?? PARAMETERS[key]])),
    ...(required && { required }),
    additionalProperties: false,
    ...(definitions.length > 0 && { $defs: Object.assign({}, ...definitions) }),
  };
  return { description: note ? `${description} ${note}` : description, inputSchema };
}
