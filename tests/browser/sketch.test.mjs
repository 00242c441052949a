import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, screenshot } from "../support/browser.mjs";
import { asset, frameApp, serve, serveParent } from "../support/parent.mjs";
import { until } from "../support/wait.mjs";

const POLICY = { "content-security-policy": "default-src 'self'; img-src 'self' data: blob:" };
const KEY = "craft-sketch:workspace:garden";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** Serves Sketch under a prefix with its real policy. Any page error or policy violation fails the test. */
async function setUp(t, options = {}) {
  const origin = await serveParent(t);
  const files = {
    "/prefix/": asset("sketch/index.html"),
    "/prefix/sketch.js": asset("sketch/sketch.js"),
    "/prefix/sketch.css": asset("sketch/sketch.css"),
    "/prefix/_embed/config.json": JSON.stringify({ origins: [origin], files: false }),
  };
  const url = `${await serve(t, files, POLICY)}/prefix/`;
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().message));
  context.on("console", (message) => /Content.Security/.test(message.text()) && errors.push(message.text()));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const open = async (id = "garden") => {
    const parent = await frameApp(context, origin, url);
    await parent.hello({ direct: true, workspace: { id, name: id } });
    return driver(parent);
  };
  return { context, url, open };
}

const openSketch = async (t, options) => (await setUp(t, options)).open();

function driver(parent) {
  const { frame, page } = parent;
  const sketch = {
    ...parent,
    async run(name, input) {
      const { isError, content } = await parent.call(name, input);
      assert.ok(!isError, content[0].text);
      return JSON.parse(content[0].text);
    },
    shapes: async () => (await sketch.run("list_shapes")).shapes,
    shownIds: () => frame.locator("#canvas [data-id]").evaluateAll((all) => all.map(({ dataset }) => dataset.id)),
    button: (name) => frame.getByRole("button", { name, exact: true }),
    stored: () => frame.evaluate((key) => localStorage.getItem(key), KEY),
    /** Where a point of the drawing is on the screen. */
    async at([x, y]) {
      const box = await until(async () => {
        await frame.evaluate(
          () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
        );
        return frame.locator("#canvas").boundingBox();
      });
      return { x: box.x + (x * box.width) / 800, y: box.y + (y * box.height) / 600 };
    },
    async drag(from, to = from, meanwhile) {
      const [start, end] = [await sketch.at(from), await sketch.at(to)];
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      await page.mouse.move(end.x, end.y, { steps: 4 });
      await meanwhile?.();
      await page.mouse.up();
    },
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
    },
    /** The size of an image result, and its colour at shares of that size. */
    look: ({ content: [{ data, mimeType }] }, ...spots) =>
      page.evaluate(
        async ([url, shares]) => {
          const image = await createImageBitmap(await (await fetch(url)).blob());
          const { width, height } = image;
          const surface = new OffscreenCanvas(width, height).getContext("2d");
          surface.drawImage(image, 0, 0);
          return [
            width,
            height,
            ...shares.map(([x, y]) => surface.getImageData(x * width, y * height, 1, 1).data.join()),
          ];
        },
        [`data:${mimeType};base64,${data}`, spots],
      ),
  };
  return sketch;
}

function assertBox(shape, expected, tolerance = 2) {
  const actual = [shape.x, shape.y, shape.width, shape.height];
  assert.ok(
    expected.every((value, index) => Math.abs(value - actual[index]) <= tolerance),
    `${actual} is not ${expected}`,
  );
}

test("an agent draws a gold star and sees it, though the frame is hidden", async (t) => {
  const sketch = await openSketch(t);
  await sketch.page.evaluate(() => (document.querySelector("iframe").style.display = "none"));
  assert.match((await sketch.request("initialize", {})).result.instructions, /800 x 600/);
  const { tools } = (await sketch.request("tools/list")).result;
  assert.equal(
    tools.map(({ name }) => name).join(" "),
    "draw_shape draw_path add_text list_shapes update_shape delete_shape clear undo redo export screenshot",
  );
  assert.doesNotMatch(JSON.stringify(tools), /\$ref|oneOf|anyOf|"type":\[/);

  assertBox(await sketch.run("draw_shape", { shape: "star", fill: "gold" }), [280, 186, 240, 228]);
  assert.equal(await sketch.frame.locator('#canvas polygon[fill="gold"]').count(), 1);
  const gold = "255,215,0,255";
  const spots = [
    [0.5, 0.5],
    [0, 0],
  ];
  assert.deepEqual(await sketch.look(await sketch.call("screenshot"), ...spots), [800, 600, gold, "255,255,255,255"]);
  assert.deepEqual(await sketch.look(await sketch.call("export", { format: "png" }), ...spots), [
    1600,
    1200,
    gold,
    "0,0,0,0",
  ]);
  assert.match(
    (await sketch.call("export", { format: "svg" })).content[0].text,
    /^<svg xmlns=[^]*<polygon .*fill="gold"/,
  );
  assert.ok((await sketch.run("add_text", { text: "Measured" })).width > 100);
});

test("tools move, resize, restyle, order, delete, undo and redo", async (t) => {
  const sketch = await openSketch(t);
  await sketch.run("draw_shape", { shape: "rect", x: 10, y: 20, width: 30, height: 40 });
  assertBox(await sketch.run("draw_shape", { shape: "line", x1: 90, y1: 10, x2: 10, y2: 50 }), [10, 10, 80, 40], 0);
  await sketch.run("draw_path", {
    points: [
      [0, 0],
      [10, 0],
      [10, 10],
    ],
    closed: true,
  });
  assertBox(await sketch.run("update_shape", { id: "s3", cx: 100, y: 5, width: 50 }), [75, 5, 50, 10], 0);
  assertBox(await sketch.run("update_shape", { id: "s1", fill: "teal", order: "front" }), [10, 20, 30, 40], 0);
  assert.equal(await sketch.frame.getAttribute('[data-id="s1"]', "fill"), "teal");
  for (const [name, input, ids] of [
    ["update_shape", { id: "s1", order: "backward" }, "s2,s1,s3"],
    ["delete_shape", { id: "s2" }, "s1,s3"],
    ["clear", {}, ""],
    ["undo", {}, "s1,s3"],
    ["undo", {}, "s2,s1,s3"],
    ["redo", {}, "s1,s3"],
    ["draw_shape", { shape: "ellipse", fill: null }, "s1,s3,s4"],
  ]) {
    await sketch.run(name, input);
    assert.equal((await sketch.shownIds()).join(), ids, name);
  }
  assert.equal((await sketch.call("redo")).isError, true);
  const { total, shapes, nextOffset } = await sketch.run("list_shapes", { offset: 1, limit: 1 });
  assert.deepEqual([total, shapes.map(({ id }) => id), nextOffset], [3, ["s3"], 2]);
});

test("path data is drawn as the browser itself reads it", async (t) => {
  const sketch = await openSketch(t);
  for (const d of [
    "M10 10 90 20h40v30H20V80zl5 5",
    "m100,100c20-60 80-60 100,0s80 60 100 0 50-90 90 0",
    "M50 300Q100 200 150 300T250 300t100 0",
    "M300 300A100 50 30 1 0 400 350A80 80 0 0 1 480 300",
    "M300 300a10 10 0 01200 0a120 150 -20 1 1-100 40a90 90 0 0 0-60 0z",
  ]) {
    const { id } = await sketch.run("draw_path", { d });
    const gap = await sketch.frame.locator(`[data-id="${id}"]`).evaluate((ours, data) => {
      const theirs = ours.cloneNode();
      theirs.setAttribute("d", data);
      const gaps = Array.from({ length: 21 }, (_, step) => {
        const [a, b] = [ours, theirs].map((path) => path.getPointAtLength((path.getTotalLength() * step) / 20));
        return Math.hypot(a.x - b.x, a.y - b.y);
      });
      return Math.max(...gaps);
    }, d);
    assert.ok(gap < 0.5, `${d} is off by ${gap}`);
  }
});

test("a bad argument is named, and changes nothing", async (t) => {
  const sketch = await openSketch(t);
  await sketch.run("draw_shape", { shape: "rect" });
  const stored = await sketch.stored();
  for (const [name, input, error] of [
    ["draw_shape", {}, /"shape" must be one of rect.*missing/],
    ["draw_shape", { shape: "star", fill: "url(/picture.svg#a)" }, /"fill" must be a CSS colour/],
    ["draw_shape", { shape: "star", stroke: "goldish" }, /"stroke"/],
    ["draw_shape", { shape: "star", width: "9" }, /"width" must be a number/],
    ["draw_shape", { shape: "star", sides: 1e9 }, /"sides"/],
    ["draw_shape", { shape: "star", color: "red" }, /Unknown argument "color".*fill/],
    ["draw_shape", { shape: "star", x: 1, cx: 1 }, /"x" or "cx"/],
    ["draw_path", {}, /"points" and "d"/],
    ["draw_path", { points: [[1, 2], [3]] }, /"points"/],
    ["draw_path", { d: "M0 0L5" }, /"d".*a number at character 7/],
    ["draw_path", { d: "M0 0L1e999 0" }, /"d"/],
    ["add_text", { text: "a\u0000" }, /"text"/],
    ["update_shape", { id: "s9" }, /"id" names no shape/],
    ["update_shape", { id: "s1", x: 5, text: "a" }, /"text" applies to text/],
    ["export", { format: "pdf" }, /"format"/],
  ]) {
    const { isError, content } = await sketch.call(name, input);
    assert.equal(isError, true, String(error));
    assert.match(content[0].text, error);
  }
  assert.equal(await sketch.stored(), stored);
});

test("markup in text stays text", async (t) => {
  const sketch = await openSketch(t);
  const text = '</text><image href="x"/><b>&amp; "q"';
  await sketch.run("add_text", { text });
  assert.equal(await sketch.frame.textContent("#canvas text"), text);
  const svg = (await sketch.call("export")).content[0].text;
  const parsed = await sketch.page.evaluate((source) => {
    const root = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
    return [Array.from(root.querySelectorAll("*"), ({ tagName }) => tagName), root.textContent.trim()];
  }, svg);
  assert.deepEqual(parsed, [["text", "tspan"], text]);
});

test("by mouse: draw, move, resize, restyle, select, type, delete and undo", async (t) => {
  const sketch = await openSketch(t);
  const first = async () => (await sketch.shapes())[0];
  await sketch.button("Rectangle").click();
  await sketch.drag([100, 100], [300, 200]);
  assertBox(await first(), [100, 100, 200, 100]);
  await sketch.drag([200, 150], [250, 200], () => sketch.run("draw_shape", { shape: "line", x: 500, y: 500 }));
  assertBox(await first(), [150, 150, 200, 100]);
  assert.deepEqual(await sketch.shownIds(), ["s1", "s2"], "what an agent drew during the drag is kept");
  await sketch.drag([350, 250], [400, 350]);
  assertBox(await first(), [150, 150, 250, 200]);
  await sketch.button("Gold fill").click();
  await sketch.button("Red stroke").click();
  await sketch.frame.getByRole("slider").fill("12");
  const { fill, stroke, strokeWidth } = await first();
  assert.deepEqual([fill, stroke, strokeWidth], ["gold", "#ef4444", 12]);

  await sketch.drag([600, 504]);
  await sketch.drag([740, 500], [700, 400]);
  assertBox((await sketch.shapes())[1], [500, 400, 200, 100]);

  await sketch.button("Text").click();
  await sketch.drag([500, 100]);
  await sketch.page.keyboard.type("<b>stars</b>");
  await sketch.drag([50, 550]);
  assert.equal((await sketch.shapes())[2].text, "<b>stars</b>");
  await sketch.drag([530, 100]);
  await sketch.page.keyboard.type("moon");
  await sketch.press("Enter");
  assert.equal(await sketch.frame.textContent("#canvas text"), "moon");

  await sketch.drag([450, 20], [790, 590]);
  await sketch.button("Delete").click();
  assert.deepEqual(await sketch.shownIds(), ["s1"]);
  await sketch.button("Undo").click();
  assert.deepEqual(await sketch.shownIds(), ["s1", "s2", "s3"]);
  const [download] = await Promise.all([
    sketch.page.waitForEvent("download"),
    sketch.button("Download as SVG").click(),
  ]);
  assert.equal(download.suggestedFilename(), "sketch.svg");
});

test("by touch: draw, move, type and pinch", async (t) => {
  const sketch = await openSketch(t, { hasTouch: true, viewport: { width: 820, height: 1100 } });
  const session = await sketch.page.context().newCDPSession(sketch.page);
  const touch = async (...steps) => {
    const placed = await Promise.all(steps.map((fingers) => Promise.all(fingers.map(sketch.at))));
    for (const [index, touchPoints] of placed.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  assert.ok((await sketch.button("Pen").boundingBox()).height >= 44);
  await sketch.button("Pen").tap();
  await touch([[100, 100]], [[200, 200]], [[300, 100]]);
  assertBox(await until(async () => (await sketch.shapes())[0]), [100, 100, 200, 100]);
  await sketch.button("Select").tap();
  await touch([[200, 208]], [[250, 258]], [[300, 308]]);
  await until(async () => (await sketch.shapes())[0].x > 150);
  assertBox((await sketch.shapes())[0], [200, 200, 200, 100]);

  await sketch.button("Text").tap();
  await touch([[400, 500]]);
  await sketch.frame.waitForSelector("#typing:focus");
  await sketch.page.keyboard.type("hello\n");
  assert.equal((await sketch.shapes())[1].text, "hello");

  await sketch.button("Star").tap();
  const zoom = async () => parseInt(await sketch.frame.textContent("#zoom"));
  const fitted = await zoom();
  await touch(
    [
      [350, 300],
      [450, 300],
    ],
    [
      [300, 300],
      [500, 300],
    ],
  );
  await until(async () => Math.abs((await zoom()) - 2 * fitted) < 3);
  assert.equal((await sketch.shapes()).length, 2, "a pinch draws nothing");
});

test("by keyboard alone", async (t) => {
  const sketch = await openSketch(t);
  await sketch.frame.focus("#stage");
  await sketch.press("r", "Enter", "Shift+ArrowRight", "ArrowUp", "Alt+Shift+ArrowDown");
  assertBox((await sketch.shapes())[0], [350, 239, 120, 130], 0);
  await sketch.press("t", "Enter", "s", "Shift+Enter", "r", "Enter", "[");
  assert.equal((await sketch.shapes())[0].text, "s\nr");
  await sketch.press(".", "Control+d", "Escape", ".", "Delete");
  assert.deepEqual(await sketch.shownIds(), ["s1", "s3"]);
  await sketch.press("Control+z", "Control+z", "Control+Shift+Z");
  assert.deepEqual(await sketch.shownIds(), ["s2", "s1", "s3"]);
});

test("each workspace keeps its own drawing over a reload", async (t) => {
  const { open, context, url } = await setUp(t);
  const garden = await open();
  await garden.run("draw_shape", { shape: "star", sides: 7 });
  await garden.run("draw_path", { d: "M0 0Q50 50 100 0z" });
  await garden.run("add_text", { text: "kept" });
  const drawn = await garden.shapes();
  await garden.page.evaluate((again) => load(again), url);
  assert.deepEqual(await garden.shownIds(), [], "nothing shows before the hello");
  await garden.hello({ direct: true, workspace: { id: "garden", name: "garden" } });
  assert.deepEqual(await garden.shapes(), drawn);

  await garden.hello({ direct: true, workspace: { id: "kitchen", name: "kitchen" } });
  assert.deepEqual(await garden.shownIds(), []);
  assert.equal((await garden.call("undo")).isError, true);
  await garden.run("draw_shape", { shape: "rect" });
  assert.deepEqual(await (await open()).shapes(), drawn);

  const alone = await context.newPage();
  await alone.goto(url);
  await alone.keyboard.type("o\n");
  await alone.reload();
  assert.deepEqual(await alone.locator("#canvas [data-id]").evaluateAll((all) => all.map((one) => one.tagName)), [
    "ellipse",
  ]);
});

test("two tabs on one workspace follow each other", async (t) => {
  const { open } = await setUp(t);
  const tabs = [await open(), await open()];
  for (const turn of [0, 1, 2, 3]) {
    await tabs[turn % 2].run("draw_shape", { shape: "rect" });
    await until(async () => (await tabs[1 - (turn % 2)].shownIds()).length === turn + 1);
  }
  for (const tab of tabs) assert.deepEqual(await tab.shownIds(), ["s1", "s2", "s3", "s4"]);
});

test("stored data that cannot be read is left alone, and both sides are told", async (t) => {
  const { open } = await setUp(t);
  const writer = await open("other");
  const loading = {
    id: "s1",
    shape: "rect",
    x: 0,
    y: 0,
    width: 9,
    height: 9,
    fill: "url(/a)",
    stroke: "none",
    strokeWidth: 1,
  };
  for (const [stored, reason] of [
    ['{"version":3,"layers":[]}', /newer version/],
    ['{"version":1,"las', /damaged/],
    [JSON.stringify({ version: 1, lastId: 1, shapes: [loading] }), /damaged/],
  ]) {
    await writer.frame.evaluate((entry) => localStorage.setItem(...entry), [KEY, stored]);
    const sketch = await open();
    assert.match((await sketch.run("draw_shape", { shape: "star" })).warning, reason);
    assert.match(await sketch.frame.textContent("#notice"), reason);
    assert.equal(await sketch.stored(), stored);
  }
});

test("full storage is reported until a save works again", async (t) => {
  const sketch = await openSketch(t);
  await sketch.frame.evaluate(() => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {}
    }
  });
  assert.match((await sketch.run("draw_shape", { shape: "star" })).warning, /storage is full/);
  assert.match(await sketch.frame.textContent("#notice"), /storage is full/);
  await screenshot(sketch.page, "sketch-unsaved");
  await sketch.frame.evaluate(() => localStorage.removeItem("filler"));
  assert.equal((await sketch.run("draw_shape", { shape: "rect" })).warning, undefined);
  assert.equal(await sketch.frame.textContent("#notice"), "");
  assert.equal(JSON.parse(await sketch.stored()).shapes.length, 2);
});

test("blocked storage is reported, and drawing goes on", async (t) => {
  const { context, open } = await setUp(t);
  await context.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    }),
  );
  const sketch = await open();
  assert.match(await sketch.frame.textContent("#notice"), /blocks storage/);
  assert.match((await sketch.run("draw_shape", { shape: "star" })).warning, /blocks storage/);
  assert.deepEqual(await sketch.shownIds(), ["s1"]);
});

test("with 2,000 shapes a call touches only its own element, and undo is bounded", async (t) => {
  const sketch = await openSketch(t);
  const repeat = (count, name, input) =>
    sketch.page.evaluate(
      async ([times, params]) => {
        const start = performance.now();
        let done = 0;
        while (done < times && !(await ask({ jsonrpc: "2.0", id: done, method: "tools/call", params })).result.isError)
          done++;
        return { done, ms: ((performance.now() - start) / done).toFixed(1) };
      },
      [count, { name, arguments: input }],
    );
  const star = { shape: "star", width: 20 };
  const small = await repeat(50, "draw_shape", star);
  await sketch.frame.evaluate((key) => {
    const [model] = JSON.parse(localStorage.getItem(key)).shapes;
    const shapes = Array.from({ length: 2000 }, (_, n) => ({
      ...model,
      id: `s${n + 1}`,
      x: (n % 50) * 16,
      y: Math.floor(n / 50) * 15,
    }));
    localStorage.setItem(key, JSON.stringify({ version: 1, lastId: 2000, shapes }));
  }, KEY);
  assert.equal((await sketch.run("list_shapes")).total, 2000);
  const large = await repeat(110, "draw_shape", star);
  t.diagnostic(`draw_shape: ${small.ms} ms on an empty drawing, ${large.ms} ms with 2,000 shapes`);
  assert.equal((await repeat(110, "undo", {})).done, 100);

  await sketch.frame.evaluate(() => {
    window.mutations = 0;
    new MutationObserver(({ length }) => (mutations += length)).observe(document.querySelector("#shapes"), {
      childList: true,
    });
  });
  await sketch.run("update_shape", { id: "s1000", fill: "red" });
  await sketch.run("update_shape", { id: "s1", order: "front" });
  assert.equal(await sketch.frame.evaluate(() => mutations), 4);
});

test("every control fits, from a narrow panel to a desktop, in light and dark", async (t) => {
  for (const [name, width, height, hasTouch] of [
    ["narrow", 350, 700],
    ["tablet", 820, 1100, true],
    ["desktop", 1280, 800],
  ]) {
    const sketch = await openSketch(t, { viewport: { width, height }, hasTouch });
    await sketch.run("draw_path", { d: "M0 470Q200 380 400 470T800 450V600H0z", fill: "#22b573", stroke: "none" });
    await sketch.run("draw_shape", { shape: "star", fill: "gold", stroke: "#b8860b", cy: 260 });
    await sketch.run("add_text", { text: "A gold star", y: 60, fontSize: 44 });
    await sketch.drag([400, 260]);
    const outside = await sketch.frame.locator("button:visible, input:visible").evaluateAll((controls) =>
      controls.flatMap((control) => {
        const { left, top, right, bottom } = control.getBoundingClientRect();
        const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight && right - left >= 28;
        return fits ? [] : [control.outerHTML];
      }),
    );
    assert.deepEqual(outside, []);
    for (const colorScheme of ["light", "dark"]) {
      await sketch.page.emulateMedia({ colorScheme });
      await screenshot(sketch.page, `sketch-${name}-${colorScheme}`);
    }
  }
});

test("a server that allows no files keeps the page from borrowing them", async (t) => {
  const sketch = await openSketch(t);
  assert.equal((await sketch.hello({ direct: true })).files, undefined);
});
