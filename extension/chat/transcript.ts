// Turns Claude Code's lines into the log's entries.
import type { ClaudeBlock, ClaudeLine, ClaudeStreamEvent } from "../contract/types";
import { isClaudeBlock, isClaudeMessage, isClaudeStreamEvent } from "../contract/validators.mjs";
import { Block, describeResult, describeStart, note } from "./entries";
import type { Log } from "./log";

const SHOWN_BLOCKS = ["text", "thinking", "tool_use"];

export class Transcript {
  /** The blocks that are being streamed. Each comes again whole. */
  private drafts: Block[] = [];
  /** The calls that have no result yet, by id. */
  private readonly calls = new Map<string | undefined, Block>();
  private lastStart = "";

  constructor(private readonly log: Log) {}

  add(line: ClaudeLine): void {
    if (line.type === "result") return this.finish(line);
    if (line.type === "system" && line.subtype === "init") return this.start(describeStart(line));
    const isOwn = !line.parent_tool_use_id;
    if (line.type === "stream_event" && isOwn && isClaudeStreamEvent(line.event)) return this.stream(line.event);
    if (!isClaudeMessage(line.message)) return;
    for (const block of line.message.content.filter((part) => isClaudeBlock(part))) {
      if (block.type === "tool_result") this.answer(block);
      else if (line.type === "assistant") this.complete(block, isOwn);
    }
  }

  endTurn(): void {
    for (const block of [...this.drafts, ...this.calls.values()]) {
      block.isAbandoned = true;
      this.log.update(block);
    }
    this.drafts = [];
    this.calls.clear();
  }

  /** Every turn has an `init`, which is worth showing only when it has changed. */
  private start(description: string): void {
    if (description !== this.lastStart) this.log.add(note("meta", description));
    this.lastStart = description;
  }

  private stream({ type, content_block: block, delta }: ClaudeStreamEvent): void {
    if (type === "message_start") this.drafts = [];
    if (block && SHOWN_BLOCKS.includes(block.type)) this.drafts.push(this.log.add(new Block(block)));
    const latest = this.drafts.at(-1);
    if (type !== "content_block_delta" || !latest) return;
    latest.draft += delta?.text ?? delta?.thinking ?? delta?.partial_json ?? "";
    this.log.update(latest);
  }

  private complete(block: ClaudeBlock, isOwn: boolean): void {
    if (!SHOWN_BLOCKS.includes(block.type)) return;
    const index = isOwn ? this.drafts.findIndex((draft) => draft.block.type === block.type) : -1;
    const entry = (index >= 0 && this.drafts.splice(index, 1)[0]) || this.log.add(new Block(block));
    [entry.block, entry.draft] = [block, ""];
    if (block.type === "tool_use") this.calls.set(block.id, entry);
    this.log.update(entry);
  }

  private answer(result: ClaudeBlock): void {
    const call = this.calls.get(result.tool_use_id);
    if (!call) return;
    this.calls.delete(result.tool_use_id);
    call.result = result;
    this.log.update(call);
  }

  private finish(line: ClaudeLine): void {
    this.endTurn();
    const wasStopped = line.terminal_reason?.startsWith("aborted");
    if (line.is_error && !wasStopped && line.errors?.length) this.log.add(note("error", line.errors.join("\n")));
    const outcome = wasStopped ? "Stopped" : line.is_error ? "Failed" : "Done";
    this.log.add(note("meta", [outcome, ...describeResult(line)].join(" · ")));
  }
}
