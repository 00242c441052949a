// Outlines from points and from SVG path data. Everything becomes lines and cubic curves, which scale exactly.
import { mapSegments } from "./geometry";
import { round, type Point, type Segment } from "./shapes";

const ARITY: Record<string, number> = { M: 2, L: 2, H: 1, V: 1, C: 6, S: 4, Q: 4, T: 2, A: 7, Z: 0 };
const COMMAND = /[\s,]*([MLHVCSQTAZ])/iy;
const NUMBER = /[\s,]*([+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?)/iy;
const FLAG = /[\s,]*([01])/y;

export function pathData(segments: readonly Segment[]): string {
  return segments.map(([command, ...points]) => command + points.join(" ")).join("");
}

/** Joins the points with straight lines, or with a Catmull-Rom curve. */
export function through(points: readonly Point[], { smooth = false, closed = false }): Segment[] {
  const count = points.length;
  const at = (index: number): Point =>
    points[closed ? (index + count) % count : Math.min(Math.max(index, 0), count - 1)]!;
  const handle = (index: number, direction: number): Point => {
    const [here, behind, ahead] = [at(index), at(index - direction), at(index + direction)];
    return [here[0] + (ahead[0] - behind[0]) / 6, here[1] + (ahead[1] - behind[1]) / 6];
  };
  const segments: Segment[] = [["M", at(0)]];
  for (let index = 1; index < count + Number(closed && smooth); index++) {
    segments.push(smooth ? ["C", handle(index - 1, 1), handle(index, -1), at(index)] : ["L", at(index)]);
  }
  if (closed) segments.push(["Z"]);
  return rounded(segments);
}

/** Throws an error that says where the data goes wrong. */
export function parsePath(data: string): Segment[] {
  const segments: Segment[] = [];
  let here: Point = [0, 0];
  let start = here;
  let control = here;
  let previous = "";
  for (const [letter, values] of commandsOf(data.trim())) {
    const command = letter.toUpperCase();
    const [originX, originY] = letter === command ? [0, 0] : here;
    const point = (index: number): Point => [originX + values[index]!, originY + values[index + 1]!];
    const mirrored = (after: RegExp): Point => (after.test(previous) ? between(control, here, 2) : here);
    let end = point(values.length - 2);
    if (command === "H") end = [originX + values[0]!, here[1]];
    if (command === "V") end = [here[0], originY + values[0]!];
    if (command === "M") {
      segments.push(["M", (start = end)]);
    } else if (command === "Z") {
      segments.push(["Z"]);
      end = start;
    } else if (command === "C" || command === "S") {
      const first = command === "C" ? point(0) : mirrored(/[CS]/);
      control = point(values.length - 4);
      segments.push(["C", first, control, end]);
    } else if (command === "Q" || command === "T") {
      control = command === "Q" ? point(0) : mirrored(/[QT]/);
      segments.push(["C", between(here, control, 2 / 3), between(end, control, 2 / 3), end]);
    } else if (command === "A") {
      segments.push(...arc(here, end, values));
    } else {
      segments.push(["L", end]);
    }
    here = end;
    previous = command;
  }
  if (segments.length < 2) throw new Error("it draws nothing");
  return rounded(segments);
}

function* commandsOf(data: string): Generator<[letter: string, values: number[]]> {
  let position = 0;
  const take = (expression: RegExp): string | undefined => {
    expression.lastIndex = position;
    const match = expression.exec(data);
    if (match) position = expression.lastIndex;
    return match?.[1];
  };
  const expected = (what: string): never => {
    throw new Error(`expected ${what} at character ${position + 1}`);
  };
  if (!/^m/i.test(data)) expected("M");
  let implied: string | undefined;
  while (position < data.length) {
    const letter: string = take(COMMAND) ?? implied ?? expected("a command");
    const command = letter.toUpperCase();
    const values = Array.from({ length: ARITY[command]! }, (_, index) => {
      const isFlag = command === "A" && (index === 3 || index === 4);
      return Number(take(isFlag ? FLAG : NUMBER) ?? expected(isFlag ? "0 or 1" : "a number"));
    });
    yield [letter, values];
    implied = command === "Z" ? undefined : letter.replace("M", "L").replace("m", "l");
  }
}

/** Solves the arc on a unit circle, then maps curves of at most a quarter turn back onto the ellipse. */
function arc(from: Point, to: Point, [radiusX = 0, radiusY = 0, degrees = 0, large, sweep]: number[]): Segment[] {
  const [rx, ry] = [Math.abs(radiusX), Math.abs(radiusY)];
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const [dx, dy] = [(to[0] - from[0]) / 2, (to[1] - from[1]) / 2];
  if (!rx || !ry || (!dx && !dy)) return [["L", to]];

  const [halfX, halfY] = [(cos * dx + sin * dy) / rx, (cos * dy - sin * dx) / ry];
  const halfChord = Math.hypot(halfX, halfY);
  // Radii too small to span the chord grow until they do.
  const radius = Math.max(1, halfChord);
  const offset = ((large === sweep ? -1 : 1) * Math.sqrt(radius ** 2 - halfChord ** 2)) / halfChord;
  const [centreX, centreY] = [-halfY * offset, halfX * offset];
  const startAngle = Math.atan2(-halfY - centreY, -halfX - centreX);
  const shortTurn = 2 * Math.asin(halfChord / radius);
  const turn = (large ? 2 * Math.PI - shortTurn : shortTurn) * (sweep ? 1 : -1);

  const count = Math.max(1, Math.ceil(Math.abs(turn) / (Math.PI / 2)) || 1);
  const reach = (4 / 3) * Math.tan(turn / count / 4);
  const at = (step: number, tangent: number): Point => {
    const angle = startAngle + (turn * step) / count;
    const x = rx * (centreX + radius * (Math.cos(angle) - tangent * Math.sin(angle)));
    const y = ry * (centreY + radius * (Math.sin(angle) + tangent * Math.cos(angle)));
    return [from[0] + dx + cos * x - sin * y, from[1] + dy + sin * x + cos * y];
  };
  return Array.from({ length: count }, (_, step) => ["C", at(step, reach), at(step + 1, -reach), at(step + 1, 0)]);
}

function between(from: Point, to: Point, share: number): Point {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}

function rounded(segments: readonly Segment[]): Segment[] {
  return mapSegments(segments, ([x, y]) => [round(x), round(y)]);
}
