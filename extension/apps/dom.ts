export function byId<T extends Element = HTMLElement>(id: string): T {
  return document.querySelector<T>(`#${id}`)!;
}

export function setPixels(element: ElementCSSInlineStyle, lengths: Record<string, number>): void {
  for (const [property, length] of Object.entries(lengths)) element.style.setProperty(property, `${length}px`);
}
