import { openEmbed, type Embed, type EmbedOptions } from "./handshake";

export type { Embed, EmbedOptions, RelayReport } from "./handshake";
export type { Tool, ToolContext } from "./tools";

export function createEmbed(options: EmbedOptions): Embed {
  return openEmbed(options).embed;
}
