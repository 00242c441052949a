// The files of a stand-in web build. It runs in the page: each app takes them in its own way, and exports by a download.

/** `api` is the build's `window.<app>`. Gives the function that exports. `window.opened` lists what came in. */
export function addFiles(app, api, engine) {
  window.opened = [];
  const held = new Map();
  async function open(how, file) {
    if (file.size === 0) throw new Error("The file is empty");
    window.opened.push([how, file.name, file.size]);
    held.set(`/${file.name}`, new Uint8Array(await file.arrayBuffer()));
    if (file.name.endsWith(".svg")) {
      engine.load(new DOMParser().parseFromString(await file.text(), "image/svg+xml").documentElement.innerHTML);
    }
    return `/${file.name}`;
  }
  const store = {
    files: () => Array.from(held, ([path, { length }]) => ({ path, size: length })),
    readFile: (path) => held.get(path),
  };
  const own = {
    vectorcraft: { openFile: (name, bytes) => open("openFile", new File([bytes], name)) },
    filmcraft: {
      ...store,
      importFiles: (files) => Promise.all(files.map((file) => open("importFiles", file))),
      openProject: (file) => open("openProject", file),
    },
    effectcraft: { ...store, addFile: (file) => open("addFile", file) },
  };
  Object.assign(api, own[app]);
  const canvas = document.body.appendChild(document.createElement("canvas"));
  canvas.addEventListener("drop", ({ dataTransfer }) => open("drop", dataTransfer.files[0]));

  // As in the real apps, the call returns before the download begins.
  return (path) => {
    const href = URL.createObjectURL(new Blob([engine.svg()]));
    setTimeout(() => {
      Object.assign(document.createElement("a"), { href, download: path }).click();
      URL.revokeObjectURL(href);
    }, 50);
    return { exporting: path };
  };
}
