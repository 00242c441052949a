// Loaded for the first screenshot. It gives SVG for the shell to draw, since a page's policy may forbid that here.
import { domToForeignObjectSvg } from "modern-screenshot";
import { belowTheFold, propertiesInUse } from "./framing";

export type Camera = (element: HTMLElement | undefined, mask: (clone: Node) => void) => Promise<string>;

const camera: Camera = async (element, mask) => {
  const backgrounds = [document.body, document.documentElement].map((each) => getComputedStyle(each).backgroundColor);
  const isDark =
    /dark/.test(getComputedStyle(document.documentElement).colorScheme) &&
    matchMedia("(prefers-color-scheme: dark)").matches;
  const unseen = element ? undefined : belowTheFold();
  const options = {
    ...(!element && { width: innerWidth, height: innerHeight }),
    backgroundColor: backgrounds.findLast((colour) => colour !== "rgba(0, 0, 0, 0)") ?? (isDark ? "#121212" : "#fff"),
    features: { restoreScrollPosition: true },
    includeStyleProperties: propertiesInUse(),
    filter: (node: Node) => !unseen?.has(node),
    timeout: 5000,
    onCloneEachNode: mask,
  };
  const root = element ?? document.documentElement;
  // Gathering web fonts needs an inline style sheet, which a strict policy forbids.
  const svg = await domToForeignObjectSvg(root, options).catch(() =>
    domToForeignObjectSvg(root, { ...options, font: false }),
  );
  // The root's own box may not fill the picture.
  svg.style.backgroundColor = options.backgroundColor;
  return new XMLSerializer().serializeToString(svg);
};

document.currentScript?.dispatchEvent(new CustomEvent("camera", { detail: camera }));
