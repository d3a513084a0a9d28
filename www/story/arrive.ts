/** Takes the reader to where a link or a scene file belongs: its own chapter, or else the sandbox. */

import type { SphFluid } from "../element/index.ts";
import { setups } from "../sandbox/history.ts";
import { decodeLink, LINK_MARK } from "../share/link.ts";
import { problemWith, problemWithFile, readFile, readLink } from "../share/opening.ts";

const SANDBOX = "sandbox";

const placeOf = (scene: string) => document.querySelector(`main [data-scene="${scene}"]`);

/** A chapter's scenes that have no beat of their own are picked from a list in its last one. */
function sceneFor(view: string): string {
  if (placeOf(view)) return view;
  const scenes = Array.from(document.querySelectorAll<HTMLElement>("main [data-scene]"));
  const last = scenes.findLast((place) => view.startsWith(`${place.closest("section")?.id}-`));
  return last?.dataset.scene ?? SANDBOX;
}

function jumpTo(place: Element | null): void {
  place?.scrollIntoView({ behavior: "instant" });
  dispatchEvent(new Event("scroll"));
}

/** `links` holds the code that stands in for each chapter's own scene. */
export async function followLink(fluid: SphFluid, hash: string, links: Map<string, string>): Promise<void> {
  const code = hash.slice(LINK_MARK.length);
  try {
    const { view = SANDBOX } = decodeLink(code);
    const scene = sceneFor(view);
    if (scene !== SANDBOX) links.set(scene, code);
    jumpTo(placeOf(scene));
    if (scene !== SANDBOX) fluid.setAttribute("link", code);
    // A link repeats only on the CPU, whatever the reader had chosen.
    fluid.engine = null;
    const link = await fluid.ask((engine) => readLink(code, engine));
    if (scene !== SANDBOX) return;
    setups.offer({ scene: link.scene, show: link.show });
    // From here on the sandbox keeps it, with the reader's changes.
    history.replaceState(null, "", `#${SANDBOX}`);
  } catch (error) {
    // A figure that cannot run at all says so itself.
    if (!["LinkError", "SceneError", "TypeError"].includes((error as Error).name)) return;
    links.clear();
    fluid.removeAttribute("link");
    jumpTo(document.querySelector(".hero"));
    await fluid.ready.then(
      () => fluid.notify(problemWith(error as Error)),
      () => {},
    );
  }
}

export async function openFile(fluid: SphFluid, file: File): Promise<void> {
  try {
    const scene = await fluid.ask((engine) => readFile(file, engine));
    setups.offer({ scene, show: { ...setups.present?.show, speed: undefined } });
    if (fluid.getAttribute("scene") !== SANDBOX) jumpTo(placeOf(SANDBOX));
  } catch (error) {
    fluid.notify(problemWithFile(file, error as Error));
  }
}
