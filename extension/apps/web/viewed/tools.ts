// The viewer's tools, as they run in the page. Each gives the text of its result.
import type { WebClickInput, WebScrollInput, WebWaitInput } from "../../../contract/types";
import * as valid from "../../../contract/validators.mjs";
import { answeringDialogs, log, now, remark, remarks, settle, until } from "./activity";
import { is, label, parentOf, queryAll } from "./elements";
import { fieldIn, planInput } from "./fields";
import { matches, target } from "./find";
import { focus, focused } from "./focus";
import { press, readKey } from "./keys";
import { outline, write } from "./outline";
import { formFault, point, reach, reveal } from "./pointer";
import { screenshot } from "./screenshot";
import { BRIEF_CHARS, brief, changes, fit, hasBaseline, pageText, search, SNAPSHOT_CHARS, takeLines } from "./snapshot";
import { dom, state } from "./state";

export interface Context {
  signal: AbortSignal;
  script: HTMLScriptElement;
  /** The page's address as the agent knows it. */
  url(): string;
  /** Must come before anything that changes the page. */
  announce(did: string, element?: HTMLElement): void;
}

type Tool = (input: object, context: Context) => Promise<string> | string;

function tool<Input>(
  isInput: (input: unknown) => input is Input,
  run: (input: Input, context: Context) => Promise<string> | string,
): Tool {
  return (input, context) => {
    if (!isInput(input)) throw new Error("The input does not fit the tool's schema.");
    return run(input, context);
  };
}

const heading = (context: Context): string => `Page: ${context.url()} ${JSON.stringify(document.title)}`;

const report = (...parts: string[]): string => [...parts, ...remarks.splice(0)].filter(Boolean).join("\n");

/** A tool that changes the page, and says what came of it. */
function action<Input extends object>(
  isInput: (input: unknown) => input is Input,
  work: (input: Input, context: Context) => Promise<string>,
): Tool {
  return tool(isInput, async (given, context) => {
    // Not sooner: reading the page hands out refs, and one from an earlier page must find nothing.
    const announce: Context["announce"] = (...what) => {
      if (!hasBaseline()) takeLines();
      context.announce(...what);
      began = now();
    };
    let began = now();
    const url = context.url();
    const did = await answeringDialogs("accept" in given && given.accept === true, async () => {
      const done = await work(given, { ...context, announce });
      await settle(began, context.signal);
      return done;
    });
    return report(did, context.url() === url ? "" : heading(context), changes(BRIEF_CHARS));
  });
}

async function click({ selector, how }: WebClickInput, context: Context): Promise<string> {
  const element = await target(selector, context.signal, how !== "hover");
  if (is(element, "option")) throw new Error(`${label(element)} is chosen with web_input on its select.`);
  await reach(element, context.signal);
  const did = `${how === "hover" ? "Hovered over" : "Clicked"} ${label(element)}.`;
  context.announce(did, element);
  noteRefusal(element, () => point(element, how));
  return did;
}

function noteRefusal(element: HTMLElement, work: () => void): void {
  const controller = new AbortController();
  const note = (): void => (controller.abort(), remark(formFault(element) ?? "A field is invalid."));
  element.getRootNode().addEventListener("invalid", note, { capture: true, signal: controller.signal });
  work();
  controller.abort();
}

async function setField(selector: string, text: string, context: Context): Promise<HTMLElement> {
  const element = await target(selector, context.signal);
  const set = planInput(element, text);
  reveal(element);
  context.announce(`Set ${label(element)}.`, element);
  set();
  // A framework renders in a microtask, and the next field may depend on this one.
  await Promise.resolve();
  return fieldIn(element);
}

async function scroll({ y, selector }: WebScrollInput, context: Context): Promise<string> {
  const root = document.scrollingElement ?? document.documentElement;
  const scrolls = (element: Element): boolean =>
    element.scrollHeight > element.clientHeight + 1 &&
    (element === root || /auto|scroll/.test(getComputedStyle(element).overflowY));
  const around = (element?: Element): Element | undefined =>
    !element || scrolls(element) ? element : around(parentOf(element));
  // Many apps scroll a pane and never the page.
  const largestPane = (): Element | undefined =>
    queryAll("*")
      .filter(scrolls)
      .sort((left, right) => right.clientHeight * right.clientWidth - left.clientHeight * left.clientWidth)[0];
  const pane =
    (selector ? around(await target(selector, context.signal, false)) : (around(root) ?? largestPane())) ?? root;
  context.announce("Scrolled.");
  pane.scrollBy({ top: y, behavior: "instant" });
  return `Scrolled to ${Math.round(pane.scrollTop)} of ${pane.scrollHeight - pane.clientHeight}.`;
}

async function wait({ text, selector, gone = false, seconds = 10 }: WebWaitInput, context: Context): Promise<string> {
  if (!text && !selector) throw new Error("Give text or selector.");
  const has = (lines: string): boolean => lines.toLowerCase().includes(text?.toLowerCase() ?? "");
  const isThere = (): boolean =>
    selector ? matches(selector).some((each) => !text || has(write(outline(each)).join("\n"))) : has(pageText());
  const subject = text ? JSON.stringify(text) : selector;
  if (await until(() => isThere() !== gone, seconds * 1000, context.signal)) {
    return report(`${subject} is ${gone ? "gone" : "there"}.`, changes(BRIEF_CHARS));
  }
  throw new Error(`After ${seconds} s, ${subject} is ${gone ? "still" : "not"} there.\n${changes(BRIEF_CHARS)}`);
}

export const TOOLS: Record<string, Tool> = {
  async arrival(_, context) {
    await until(() => document.readyState === "complete", 5000, context.signal);
    await settle(0, context.signal);
    // An app may render nothing until its code or data has come.
    await until(() => pageText() !== "", 1000, context.signal);
    return report(heading(context), brief(takeLines()));
  },
  snapshot: tool(valid.isWebSnapshotInput, async ({ find, selector, skip, changes: onlyChanges }, context) => {
    if (onlyChanges) return report(changes(SNAPSHOT_CHARS));
    const lines = selector ? outline(await target(selector, context.signal, false)) : takeLines();
    return report(
      find || selector ? "" : heading(context),
      find ? search(lines, find) : fit(write(lines.slice(skip)), SNAPSHOT_CHARS),
    );
  }),
  click: action(valid.isWebClickInput, click),
  input: action(valid.isWebInputInput, async ({ selector, text, submit }, context) => {
    const element = await setField(selector, text, context);
    if (submit) noteRefusal(element, () => press(element, readKey("Enter")));
    return "";
  }),
  fill: action(valid.isWebFillInput, async ({ fields, click: selector }, context) => {
    for (const [field, text] of Object.entries(fields)) await setField(field, text, context);
    return selector ? click({ selector }, context) : "";
  }),
  press: action(valid.isWebPressInput, async ({ key, selector }, context) => {
    const stroke = readKey(key);
    const element = selector ? await target(selector, context.signal) : focused();
    context.announce(`Pressed ${key}.`, selector ? element : undefined);
    if (selector) focus(element);
    noteRefusal(element, () => press(element, stroke));
    return key.endsWith("Tab") ? `The focus is on ${label(focused())}.` : "";
  }),
  scroll: action(valid.isWebScrollInput, scroll),
  wait: tool(valid.isWebWaitInput, wait),
  logs: () => fit(log.toReversed(), SNAPSHOT_CHARS) || "No errors, warnings or failed requests since the page loaded.",
  screenshot: tool(valid.isWebScreenshotInput, async ({ selector }, { script, signal }) =>
    screenshot(script, selector ? await target(selector, signal, false) : undefined),
  ),
  get_state: (_, context) => JSON.stringify(state(context.url())),
  dom,
};
