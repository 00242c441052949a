// The diagram app in the workbench, fed by a stand-in Fuuz tenant.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { plant } from "../stand-ins/fuuz/plant.mjs";
import { launch, screenshot } from "../support/browser.mjs";
import { call, textOf } from "../support/client.mjs";
import { withTenant } from "../support/fuuz.mjs";
import { until } from "../support/wait.mjs";
import { appFrame, newProfile, openWorkbench } from "../support/workbench.mjs";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function withDiagram(t, habits, profile) {
  const world = await withTenant(t, habits);
  const page = await openWorkbench(await newProfile(t, browser, profile), world.gateway.workbenchUrl);
  const app = page.frameLocator("#panel-diagram iframe.app");
  const card = (name) => app.getByRole("group", { name, exact: true });
  const show = async (args) => textOf(await world.run("show_diagram", args));
  const boxes = async () =>
    Object.fromEntries(
      await app
        .locator(".card")
        .evaluateAll((cards) =>
          cards.map((each) => [
            each.dataset.name,
            [each.offsetLeft, each.offsetTop, each.offsetWidth, each.offsetHeight],
          ]),
        ),
    );
  async function grip(name) {
    const { x, y, width, height } = await card(name).locator("h2").boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }
  const press = (name) => app.getByRole("button", { name, exact: true }).click();
  return { ...world, page, app, card, show, boxes, grip, press };
}

function assertApart(boxes) {
  const all = Object.entries(boxes);
  for (const [index, [name, [x, y, width, height]]] of all.entries()) {
    const covers = ([, [left, top, wide, high]]) =>
      x < left + wide && left < x + width && y < top + high && top < y + height;
    assert.equal(all.slice(index + 1).find(covers), undefined, name);
  }
}

test("a person arranges a diagram with mouse and keys, and finds it so again", async (t) => {
  const { page, app, tenant, client, card, show, boxes, grip, press } = await withDiagram(t);
  assert.equal(await show({ module: "production" }), "Showing Production: 7 entities, 6 relations.");
  await screenshot(page, "diagram-module");
  const first = await boxes();
  assertApart(first);
  await press("Fields of Product");
  await card("Product").getByText("JSONObject").waitFor();
  assertApart(await boxes());
  await press("Fields of Product");
  assert.deepEqual(await boxes(), first);

  const { x, y } = await grip("Area");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 30, y - 70, { steps: 4 });
  await page.mouse.up();
  const dropped = await grip("Area");
  assert.ok(Math.hypot(dropped.x - x - 30, dropped.y - y + 70) < 2);
  const arranged = await boxes();
  assert.deepEqual({ ...arranged, Area: first.Area }, first);
  await card("Lot").press("ArrowDown");
  assert.equal((await boxes()).Lot[1], arranged.Lot[1] + 16);
  await press("Undo");
  assert.deepEqual(await boxes(), arranged);

  await show({ model: "Lot" });
  await screenshot(page, "diagram-model");
  tenant.data.models.application.push({ name: "Shift", fields: [{ name: "area", type: "Area" }] });
  await show({ module: "production" });
  const { Shift, ...known } = await boxes();
  assert.deepEqual(known, arranged);
  assertApart({ Shift, ...known });
  await page.reload();
  await card("Shift").waitFor();
  assert.deepEqual(await boxes(), { Shift, ...known });

  const frame = await appFrame(page, "diagram");
  await frame.evaluate(() => localStorage.setItem("craft-diagram:layouts", '{"version":2,"layouts":[]}'));
  await press("Arrange");
  await app.getByRole("alert").getByText("not saved").waitFor();
  assert.match(await frame.evaluate(() => localStorage.getItem("craft-diagram:layouts")), /"version":2/);

  const own = (changes) =>
    call(client, "diagram_show", { id: "own", title: "Own", entities: [], relations: [], ...changes });
  assert.match(textOf(await own({ entities: [{}] })), /not run.*"name" is a required/);
  assert.match(textOf(await own({ relations: [{ from: "A", to: "B" }] })), /names A, which is not among/);
  await card("Shift").waitFor();
  await own({
    entities: [{ name: "<b>A</b>" }, { name: "__proto__" }],
    relations: [{ from: "__proto__", to: "<b>A</b>" }],
  });
  assert.deepEqual(await app.locator("h2").allTextContents(), ["<b>A</b>", "__proto__"]);
});

test("308 models can be searched, dragged and pinched on a dark tablet", async (t) => {
  const profile = { hasTouch: true, colorScheme: "dark", viewport: { width: 1100, height: 800 } };
  const { page, app, card, show, boxes, grip, press } = await withDiagram(t, { data: plant(300) }, profile);
  assert.match(await show({}), /309 entities/);
  await screenshot(page, "diagram-application");
  assertApart(await boxes());
  assert.equal(await app.locator(".frame").count(), 17);

  await app.getByLabel("Find an entity").fill("safetystep");
  await card("SafetyStep").and(app.locator(".chosen")).waitFor();
  await screenshot(page, "diagram-found");
  const session = await page.context().newCDPSession(page);
  async function touch(...steps) {
    for (const [index, touchPoints] of [...steps, []].entries()) {
      const type = index === 0 ? "touchStart" : touchPoints.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
  }
  const [{ x, y }, { SafetyStep: was, ...others }] = [await grip("SafetyStep"), await boxes()];
  await touch([{ x, y }], [{ x, y: y + 40 }], [{ x, y: y + 80 }]);
  await until(async () => (await boxes()).SafetyStep[1] === was[1] + 100);
  const fingers = (apart) => [
    { x: x - apart, y, id: 0 },
    { x: x + apart, y, id: 1 },
  ];
  await touch(fingers(80), fingers(60), fingers(40));
  await app.locator("#zoom", { hasText: "40%" }).waitFor();
  const { SafetyStep: _, ...still } = await boxes();
  assert.deepEqual(still, others);

  await press("Fields");
  await card("SafetyStep").getByText("amount").waitFor({ state: "attached" });
  assertApart(await boxes());
});
