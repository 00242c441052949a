/** An app can post to this window too. The editor hides `window.parent`, but only the parent has us as a frame. */
export function isFromEditor({ origin, source }: MessageEvent): boolean {
  return origin === window.origin && source !== null && Array.from(source as Window).includes(window);
}
