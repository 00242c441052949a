import type { JsonObject } from "../../contract/types";

export const clip = (text: string, limit: number): string =>
  text.length > limit ? `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, "")}…` : text;

export const squeeze = (text: string): string => text.replace(/\s+/g, " ").trim();

export const textResult = (text: string): JsonObject => ({ content: [{ type: "text", text }] });

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
