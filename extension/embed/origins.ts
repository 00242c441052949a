const PATTERN = /^[a-z][a-z0-9+.-]*:\/\/(?:[a-z0-9*._-]+|\[[0-9a-f:.]+\])(?::\d{1,5})?$/i;

export type OriginTest = (origin: string) => boolean;

/** Every pattern has a scheme, so none can match the opaque origin "null". Throws on a malformed pattern. */
export function compileOrigins(patterns: readonly string[]): OriginTest {
  const expressions = patterns.map((written) => {
    const pattern = written.trim().replace(/\/$/, "");
    if (!PATTERN.test(pattern)) {
      throw new TypeError(
        `craft-embed: ${JSON.stringify(written)} is not an origin pattern. Write scheme://host[:port], with * in the host only.`,
      );
    }
    return new RegExp(`^${pattern.replace(/[.+[\]]/g, "\\$&").replaceAll("*", "[a-z0-9.-]+")}$`, "i");
  });
  return (origin) => expressions.some((expression) => expression.test(origin));
}
