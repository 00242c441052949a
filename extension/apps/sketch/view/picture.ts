import { pictureUrl } from "../file/write";
import type { Artwork } from "../model/sheet";
import { byId } from "../../dom";

/** Shows an opened file as one image, so that none of its markup enters the page. */
export class Picture {
  readonly element = byId<HTMLImageElement>("picture");
  #wanted: Artwork | undefined;
  #loading: Artwork | undefined;

  constructor() {
    for (const type of ["load", "error"]) {
      this.element.addEventListener(type, () => {
        const isStale = this.#loading !== this.#wanted;
        this.#loading = undefined;
        if (isStale) this.#load();
      });
    }
  }

  /** During a drag, states that come faster than they can be drawn are skipped. */
  show(artwork: Artwork): void {
    this.element.hidden = !artwork.sheet;
    if (artwork.shapes === this.#wanted?.shapes && artwork.sheet === this.#wanted.sheet) return;
    this.#wanted = artwork;
    if (!this.#loading) this.#load();
  }

  #load(): void {
    if (!this.#wanted?.sheet) return;
    this.element.src = pictureUrl(this.#wanted);
    this.#loading = this.#wanted;
  }
}
