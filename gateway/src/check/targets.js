// A message does not show its receiver where it was aimed. So, in one tab, the page gets a stand-in for its parent,
// which tells parent.html the target of each of our messages.
if (window !== top && parent === top) {
  const real = top;
  const standIn = {
    postMessage(message, ...rest) {
      const target = typeof rest[0] === "object" ? rest[0]?.targetOrigin : rest[0];
      if (String(message?.type).startsWith("craft-")) real.postMessage({ craftCheckTarget: String(target) }, "*");
      real.postMessage(message, ...rest);
    },
  };
  const { get } = Object.getOwnPropertyDescriptor(MessageEvent.prototype, "source");
  Object.defineProperty(MessageEvent.prototype, "source", {
    get() {
      return get.call(this) === real ? standIn : get.call(this);
    },
  });
  window.parent = standIn;
}
