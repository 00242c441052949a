/** Models gain nothing from more, and pay for it. */
const LONGEST_SIDE = 1024;

/** Draws the page's SVG as an MCP image result. As an image, it can run and fetch nothing. */
export async function draw(svg: string): Promise<object> {
  const image = new Image();
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode().catch(() => Promise.reject(new Error("The page cannot be drawn. Use web_snapshot.")));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
  if (!width || !height) throw new Error("There is nothing to draw: it has no size, or the panel is hidden.");
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(image, 0, 0, width, height);
  const [, data] = canvas.toDataURL("image/jpeg", 0.85).split(",");
  return { content: [{ type: "image", mimeType: "image/jpeg", data }] };
}
