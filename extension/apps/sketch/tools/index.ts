import type { Embed } from "../../../embed";
import { startNew } from "../file";
import { EXPORT_SCALE, exportPng, exportSize, screenshotSize, toPng, toSvg } from "../file/write";
import type { Drawing } from "../model/drawing";
import { changing, deleting, ordering, ORDERS } from "../model/edits";
import { centred, centreOf, FONT_SIZES, fontSizeOn } from "../model/geometry";
import { through } from "../model/path";
import { DEFAULT_FONT_SIZE, DEFAULT_STYLES, familyOf, FIGURES, MAX_SHAPES, PAGE } from "../model/shapes";
import type { Draft, Point, Shape, Style } from "../model/shapes";
import type { Artwork } from "../model/sheet";
import {
  choice,
  colour,
  fileName,
  flag,
  integer,
  number,
  path,
  points,
  quoted,
  readArguments,
  required,
  schemaOf,
  text,
} from "./fields";
import type { Arguments, Fields } from "./fields";
import {
  checkApplies,
  ENDS,
  newFigure,
  newLine,
  placed,
  POSITION,
  SIDES,
  SIZE,
  sized,
  summaryOf,
  withEnds,
} from "./layout";

export const INSTRUCTIONS =
  `The canvas is a white page of ${PAGE.width} x ${PAGE.height}; (0, 0) is its top left and y grows downwards. ` +
  "x and y are the top left of a shape's box; give cx and cy to place its centre instead. " +
  'Colours are CSS colours or "none". Later shapes cover earlier ones. ' +
  "craft_send_file opens an SVG, which brings its own page; export with a name, then craft_get_file, saves a file. " +
  "A person may be editing too, and shares the undo history. Check your work with screenshot.";

const STYLE = {
  fill: colour('CSS colour or "none"'),
  stroke: colour('Outline colour or "none"'),
  strokeWidth: number("Outline width", 0, 200),
};
const ID = { id: required(text("From list_shapes, or the result that made the shape")) };
const FONT_SIZE = { fontSize: number(`Text size (${DEFAULT_FONT_SIZE})`, ...FONT_SIZES) };
const LIST_PAGE = 200;
const FORMATS = ["svg", "png"] as const;

interface Definition<F extends Fields> {
  description: string;
  fields: F;
  readOnly?: true;
  run(input: Arguments<F>): object | string | Promise<object | string>;
}

export function registerTools(embed: Embed, drawing: Drawing): void {
  function tool<F extends Fields>(name: string, { description, fields, readOnly, run }: Definition<F>): void {
    void embed.registerTool({
      name,
      description,
      inputSchema: schemaOf(fields),
      annotations: { readOnlyHint: readOnly ?? false, openWorldHint: false },
      execute(input) {
        drawing.refresh();
        return run(readArguments(fields, input));
      },
    });
  }

  /** A failed save is not an error: the change is on the canvas, and a retry would make it twice. */
  function withWarning(result: object): object {
    return { ...result, warning: drawing.problem && `${drawing.problem} Use export to keep the drawing.` };
  }

  function add(draft: Draft): object {
    return withWarning(summaryOf(drawing.add([draft])[0]!));
  }

  function find(id: string): Shape {
    const shape = drawing.shapes.find((candidate) => candidate.id === id);
    if (!shape) throw new Error(`"id" names no shape: got ${quoted(id)}. Call list_shapes for the current ids.`);
    return shape;
  }

  function travel(direction: "undo" | "redo"): object {
    if (!drawing[direction]()) throw new Error(`There is nothing to ${direction}.`);
    return withWarning({ total: drawing.shapes.length });
  }

  tool("draw_shape", {
    description: "Draw a shape and return its id and box. With no size or position it is large and centred.",
    fields: {
      shape: required(choice("What to draw", [...FIGURES, "line"])),
      ...POSITION,
      ...SIZE,
      ...STYLE,
      ...SIDES,
      ...ENDS,
    },
    run(input) {
      const { shape, sides } = input;
      checkApplies(shape, input);
      const style = styleFrom(DEFAULT_STYLES[familyOf(shape)], input);
      if (shape !== "line") return add(placed(newFigure(shape, sides, input, style, drawing.page), input));
      // A line has no inside, so a fill alone can only mean its colour.
      const pen = { ...style, fill: "none", stroke: input.stroke ?? input.fill ?? style.stroke };
      return add(placed(withEnds(newLine(input, pen, drawing.page), input), input));
    },
  });

  tool("draw_path", {
    description: "Draw any outline, from points or from SVG path data, and return its id and box.",
    fields: {
      points: points("[[x, y], ...]"),
      smooth: flag("Curve through the points"),
      closed: flag("Join the end to the start"),
      d: path("SVG path data, instead of points"),
      ...STYLE,
    },
    run(input) {
      if (!input.points === !input.d) throw new Error('Give exactly one of "points" and "d".');
      if (input.d && input.smooth) throw new Error('"smooth" applies to "points", not to "d".');
      const segments = input.d ?? through(input.points!, input);
      if (input.closed && segments.at(-1)?.[0] !== "Z") segments.push(["Z"]);
      return add({ shape: "path", ...styleFrom(DEFAULT_STYLES.outline, input), segments });
    },
  });

  tool("add_text", {
    description: "Add text and return its id and box. With no position it is centred. fill is its colour.",
    fields: { text: required(text("The text; \\n starts a line")), ...POSITION, ...FONT_SIZE, ...STYLE },
    run(input) {
      const { fontSize = fontSizeOn(drawing.page) } = input;
      const label: Draft = {
        shape: "text",
        ...styleFrom(DEFAULT_STYLES.text, input),
        x: 0,
        y: 0,
        text: input.text,
        fontSize,
      };
      return add(placed(centred(label, centreOf(drawing.page)), input));
    },
  });

  tool("list_shapes", {
    description: "List the shapes from back to front, with their ids, boxes and styles.",
    fields: {
      offset: integer("Shapes to skip", 0, MAX_SHAPES),
      limit: integer(`Most to list (${LIST_PAGE})`, 1, MAX_SHAPES),
    },
    readOnly: true,
    run({ offset = 0, limit = LIST_PAGE }) {
      const total = drawing.shapes.length;
      const end = offset + limit;
      const shapes = drawing.shapes.slice(offset, end).map(summaryOf);
      const { file, sheet } = drawing.artwork;
      return withWarning({
        file: file?.path ?? file?.name,
        page: sheet?.page,
        total,
        shapes,
        nextOffset: end < total ? end : undefined,
      });
    },
  });

  tool("update_shape", {
    description: "Move, resize, restyle or reorder a shape, or change its text. What is not given stays as it is.",
    fields: {
      ...ID,
      ...POSITION,
      ...SIZE,
      ...STYLE,
      ...SIDES,
      ...ENDS,
      text: text("New text"),
      ...FONT_SIZE,
      order: choice("Where to move it in the stack", ORDERS),
    },
    run(input) {
      const shape = find(input.id);
      checkApplies(shape.shape, input);
      const own = Object.entries(input).filter(
        ([name]) => name in STYLE || ["sides", "text", "fontSize"].includes(name),
      );
      const updated = placed(sized(withEnds({ ...shape, ...Object.fromEntries(own) }, input), input), input);
      const ids = new Set([shape.id]);
      const replace = changing(ids, () => updated);
      drawing.edit((shapes) => replace(input.order ? ordering(ids, input.order)(shapes) : shapes));
      return withWarning(summaryOf(updated));
    },
  });

  tool("delete_shape", {
    description: "Delete one shape.",
    fields: ID,
    run({ id }) {
      drawing.edit(deleting(new Set([find(id).id])));
      return withWarning({ deleted: 1, total: drawing.shapes.length });
    },
  });

  tool("clear", {
    description: "Start a new drawing on a blank page, leaving any opened file as it is. undo brings the old one back.",
    fields: {},
    run() {
      const deleted = drawing.shapes.length;
      startNew(drawing);
      return withWarning({ deleted, total: 0 });
    },
  });

  tool("undo", { description: "Undo the last change, whoever made it.", fields: {}, run: () => travel("undo") });

  tool("redo", { description: "Redo the last undone change.", fields: {}, run: () => travel("redo") });

  tool("export", {
    description:
      `Return the drawing as SVG text, or as a PNG image at ${EXPORT_SCALE} times its size. ` +
      "With a name, keep it as a file for craft_get_file instead.",
    fields: {
      format: choice("By the name's ending, else svg", FORMATS),
      name: fileName("Such as logo.svg or logo.png"),
      background: colour("Transparent if not given"),
    },
    readOnly: true,
    async run({ name, background, ...input }) {
      const { artwork } = drawing;
      const ending = FORMATS.find((each) => name?.toLowerCase().endsWith(`.${each}`));
      const format = input.format ?? ending ?? "svg";
      if (!name) return format === "png" ? image(artwork, exportSize(artwork), background) : toSvg(artwork, background);
      if (name.includes(".") && ending !== format)
        throw new Error(`"name" must end in .${format}; got ${quoted(name)}.`);
      const file = new Blob([format === "png" ? await exportPng(artwork, background) : toSvg(artwork, background)]);
      embed.files.keep(name, file);
      return `Exported ${name} (${file.size} bytes). Save it to the workspace with craft_get_file.`;
    },
  });

  tool("screenshot", {
    description: `See the page as a PNG image, ${PAGE.width} pixels on its longer side.`,
    fields: {},
    readOnly: true,
    run: () => image(drawing.artwork, screenshotSize(drawing.artwork), "white"),
  });
}

/** What an agent is told of a file that it has sent. */
export function describeOpened({ artwork, shapes, page, problem }: Drawing): string {
  return (
    `Opened ${artwork.file?.name}: ${shapes.length} ${shapes.length === 1 ? "shape" : "shapes"} on a page of ` +
    `${page.width} x ${page.height} from (${page.x}, ${page.y}). See list_shapes; undo brings back the drawing before.` +
    (problem ? ` ${problem}` : "")
  );
}

function styleFrom(base: Style, given: Arguments<typeof STYLE>): Style {
  const { fill = base.fill, stroke = base.stroke, strokeWidth = base.strokeWidth } = given;
  return { fill, stroke, strokeWidth };
}

async function image(artwork: Artwork, size: Point, background?: string): Promise<object> {
  return { content: [{ type: "image", mimeType: "image/png", data: await toPng(artwork, size, background) }] };
}
