export type PageFunction = (...input: unknown[]) => unknown;

/** `window[owner][name]`, if the build has published it. */
export function functionOf(owner: string, name: string): PageFunction | undefined {
  const api = Reflect.get(window, owner) as Record<string, unknown> | undefined;
  const member = api?.[name];
  return typeof member === "function" ? (member.bind(api) as PageFunction) : undefined;
}
