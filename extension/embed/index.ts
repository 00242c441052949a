import { openEmbed, type Embed, type EmbedOptions } from "./handshake";

export type { Embed, EmbedOptions, RelayReport } from "./handshake";
export type { Content, Files, OpenedFile, OpenHandler } from "./files";
export type { Tool, ToolContext } from "./tools";

export function createEmbed(options: EmbedOptions): Embed {
  return openEmbed(options).embed;
}
