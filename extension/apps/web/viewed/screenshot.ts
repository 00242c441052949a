import type { Camera } from "./camera";
import { is, queryAll } from "./elements";
import { isSecret, scrub } from "./secrets";

let camera: Promise<Camera> | undefined;

function load(own: HTMLScriptElement): Promise<Camera> {
  return new Promise<Camera>((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), { nonce: own.nonce });
    script.src = new URL("camera.js", own.src).href;
    script.addEventListener("camera", (event) => resolve((event as CustomEvent<Camera>).detail));
    script.addEventListener("load", () => script.remove());
    script.addEventListener("error", () => {
      camera = undefined;
      reject(new Error("The page did not let the screenshot script load."));
    });
    document.documentElement.append(script);
  });
}

/** Only markup reaches the picture, and a control's present state is not in its markup. */
function writeState(clone: Node): void {
  if (is(clone, "input")) clone.toggleAttribute("checked", clone.checked);
  if (is(clone, "textarea")) clone.textContent = clone.value;
  if (is(clone, "select") && !clone.multiple) {
    for (const option of clone.options)
      option.toggleAttribute("selected", option.value === clone.getAttribute("value"));
  }
}

export async function screenshot(own: HTMLScriptElement, element?: HTMLElement): Promise<string> {
  const secrets = new Set(queryAll("input").flatMap((input) => (isSecret(input) && Reflect.get(input, "value")) || []));
  const mask = (clone: Node): void => {
    writeState(clone);
    for (const child of clone.childNodes) if (child.nodeValue) child.nodeValue = scrub(child.nodeValue);
    if (is(clone, "input") && (clone.type === "password" || secrets.has(clone.getAttribute("value")))) {
      clone.setAttribute("value", clone.getAttribute("value") ? "••••••••" : "");
    }
  };
  return (await (camera ??= load(own)))(element, mask);
}
