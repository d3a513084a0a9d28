/** Listens for links and scene files. The code that opens them loads only when one comes. */

import type { SphFluid } from "../element/index.ts";

/** The code of the link, if any, that stands in for each of the story's scenes. */
export const links = new Map<string, string>();

export function listenForScenes(fluid: SphFluid): void {
  const follow = async () => {
    const { hash } = location;
    if (hash.startsWith("#link=")) await (await import("./arrive.ts")).followLink(fluid, hash, links);
  };
  const open = async (event: Event, file: File | undefined) => {
    if (!file) return;
    event.preventDefault();
    await (await import("./arrive.ts")).openFile(fluid, file);
  };
  addEventListener("hashchange", follow);
  fluid.addEventListener("file", (event) => open(event, (event as CustomEvent<File>).detail));
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  for (const end of ["dragleave", "drop"]) addEventListener(end, () => document.body.classList.remove("dropping"));
  addEventListener("drop", (event) => open(event, event.dataTransfer?.files[0]));
  void follow();
}
