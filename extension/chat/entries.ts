// How each part of a conversation looks. All that the model or a tool wrote goes in as text.
import type { ClaudeBlock, ClaudeLine } from "../contract/types";
import { isClaudeBlock } from "../contract/validators.mjs";
import { element } from "../panel/dom";
import type { Entry } from "./log";
import { markdown } from "./markdown";

const SHOWN_LENGTH = 50_000;
const SUMMARY_LENGTH = 200;
const IMAGE_TYPES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** An entry that never changes. */
export function note(sort: "prompt" | "error" | "meta", text: string, label?: string): Entry {
  let drawn: HTMLElement | undefined;
  const parts = (): (Node | string)[] => (label ? [element("small", {}, label), text] : [text]);
  return { draw: () => (drawn ??= element("div", { class: `chat-${sort}` }, ...parts())) };
}

/** Text, thinking, or a tool's call and its result. */
export class Block implements Entry {
  /** What has been streamed, until the whole block is known. */
  draft = "";
  result?: ClaudeBlock;
  /** Its turn ended before it had a result. */
  isAbandoned = false;
  private drawn?: HTMLElement;

  constructor(public block: ClaudeBlock) {}

  draw(): HTMLElement {
    const { type, text, thinking } = this.block;
    const drawn = (this.drawn ??= element("div", { class: `chat-${type.replace("_use", "")}` }));
    const open = drawn.querySelector("details")?.open ?? false;
    if (type === "text") drawn.replaceChildren(markdown(text || this.draft));
    else if (type === "thinking") drawn.replaceChildren(fold(open, "Thinking", thinking || this.draft));
    else this.drawTool(drawn, open);
    return drawn;
  }

  private drawTool(drawn: HTMLElement, open: boolean): void {
    const input = this.draft || JSON.stringify(this.block.input ?? {}, null, 2);
    const content = this.result?.content;
    const blocks = Array.isArray(content) ? content.filter((block) => isClaudeBlock(block)) : [];
    const output = typeof content === "string" ? content : blocks.flatMap((block) => block.text ?? []).join("\n");
    const unanswered = this.isAbandoned ? "stopped" : "running";
    const state = this.result ? (this.result.is_error ? "failed" : "done") : unanswered;
    const details = fold(open, toolName(this.block.name ?? ""), input === "{}" ? "" : input);
    details.firstElementChild?.prepend(element("span", { class: "chat-state", role: "img", "aria-label": state }));
    drawn.dataset.state = state;
    drawn.replaceChildren(details);
    if (output) drawn.append(element("div", { class: "chat-output" }, clip(output, SHOWN_LENGTH)));
    drawn.append(...blocks.flatMap(picture));
  }
}

export function toolName(name: string): string {
  return name.replace(/^mcp__craft__/, "");
}

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length)}\n… ${(text.length - length).toLocaleString("en")} more characters are not shown.`;
}

export function describeStart({ model, cwd, mcp_servers: servers = [] }: ClaudeLine): string {
  const states = servers.map(({ name, status }) => `${name} ${status}`);
  return [model, cwd?.split(/[\\/]/).at(-1), ...states].filter(Boolean).join(" · ");
}

export function describeResult({ duration_ms: ms, total_cost_usd: cost, usage }: ClaudeLine): string[] {
  const read = [usage?.input_tokens, usage?.cache_creation_input_tokens, usage?.cache_read_input_tokens];
  return [
    ms !== undefined && `${(ms / 1000).toFixed(1)} s`,
    usage && `${sum(read)} tokens in, ${sum([usage.output_tokens])} out`,
    cost !== undefined && `$${cost.toFixed(cost < 1 ? 4 : 2)} so far`,
  ].filter((part) => typeof part === "string");
}

function sum(counts: (number | undefined)[]): string {
  return counts.reduce((total: number, count) => total + (count ?? 0), 0).toLocaleString("en");
}

function fold(open: boolean, title: string, body: string): HTMLDetailsElement {
  const gist = element("span", { class: "chat-gist" }, body.slice(0, SUMMARY_LENGTH));
  const details = element("details", {}, element("summary", {}, element("b", {}, title), gist));
  if (body) details.append(element("pre", {}, clip(body, SHOWN_LENGTH)));
  details.open = open;
  return details;
}

function picture({ source }: ClaudeBlock): HTMLElement[] {
  if (!source?.data || !IMAGE_TYPES.includes(source.media_type ?? "")) return [];
  return [element("img", { src: `data:${source.media_type};base64,${source.data}`, alt: "The tool’s picture" })];
}
