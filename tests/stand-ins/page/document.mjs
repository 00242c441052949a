// The stand-in apps' document and control methods. It runs in the page, or in Node when an app has no page.

const WIDTH = 800;
const HEIGHT = 600;
const quote = (value) => `"${String(value).replaceAll(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`)}"`;

function ring(corners, reach, { x, y, width, height }) {
  const points = Array.from({ length: corners }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    const across = x + (width / 2) * (1 + reach(corner) * Math.sin(angle));
    const down = y + (height / 2) * (1 - reach(corner) * Math.cos(angle));
    return `${across.toFixed(1)},${down.toFixed(1)}`;
  });
  return ["polygon", { points: points.join(" ") }];
}

const OUTLINES = {
  rectangle: ({ x, y, width, height }) => ["rect", { x, y, width, height }],
  ellipse: ({ x, y, width, height }) => [
    "ellipse",
    { cx: x + width / 2, cy: y + height / 2, rx: width / 2, ry: height / 2 },
  ],
  polygon: (box) => ring(6, () => 1, box),
  star: (box) => ring(10, (corner) => (corner % 2 ? 0.4 : 1), box),
};

function element(object) {
  const [tag, outline] = OUTLINES[object.shape](object);
  const attributes = {
    "data-shape": object.shape,
    ...outline,
    fill: object.fill ?? "none",
    stroke: object.stroke ?? "none",
  };
  const pairs = Object.entries(attributes).map(([name, value]) => `${name}=${quote(value)}`);
  return `<${tag} ${pairs.join(" ")}/>`;
}

/** `request` resolves to the bare result, or rejects. A command that is not listed here succeeds and echoes itself. */
export function createDocument(onChange = () => {}, download = undefined) {
  const objects = [];
  let backdrop = "";
  const svg = () =>
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">${backdrop}${objects.map(element).join("")}</svg>`;

  const commands = {
    "draw.shape"(params) {
      if (!Object.hasOwn(OUTLINES, params.shape)) throw new Error(`Unknown shape: ${params.shape}`);
      const id = objects.length + 1;
      objects.push({ id, x: 250, y: 150, width: 300, height: 300, fill: "black", ...params });
      onChange();
      return { id };
    },
    undo() {
      const undone = objects.pop() !== undefined;
      onChange();
      return { undone };
    },
    export: (params) => (params?.path && download ? download(params.path) : { svg: svg() }),
    "debug.fail"() {
      throw new Error("The command failed");
    },
  };
  const methods = {
    "engine.execute": ({ command, params }) =>
      Object.hasOwn(commands, command) ? commands[command](params) : { command, params },
    "engine.commands": () => Object.keys(commands),
    "document.inspect": () => ({ width: WIDTH, height: HEIGHT, objects }),
    "ui.inspect": () => ({ tool: "select", panels: ["Layers"], dialog: null }),
  };

  async function request(method, params = {}) {
    if (!Object.hasOwn(methods, method)) throw new Error(`Unknown method: ${method}`);
    return methods[method](params);
  }

  /** Starts afresh, on top of this markup. */
  function load(markup) {
    backdrop = markup;
    objects.length = 0;
    onChange();
  }
  return { objects, svg, request, load };
}
