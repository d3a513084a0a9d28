/** The story page: one figure, which shows whichever chapter is being read. */

import "katex/dist/katex.min.css";
import "../element/index.ts";
import { isKey, performKey } from "../element/actions.ts";
import { enterChapter } from "./chapter.ts";
import { showInContents } from "./contents.ts";
import { links, listenForScenes } from "./incoming.ts";
import { followReader, type Place } from "./reader.ts";

const fluid = document.querySelector("sph-fluid") as HTMLElementTagNameMap["sph-fluid"];
const hero = document.querySelector(".hero") as HTMLElement;

let place: Place | undefined;
let visit: AbortController | undefined;
/** The term under the pointer, or in focus. */
let term: HTMLElement | null = null;

function showCues(): void {
  const pointed = place?.section.contains(term) ? term?.dataset.cue : undefined;
  fluid.setAttribute("cues", [place?.beat, pointed].filter(Boolean).join(" "));
  for (const other of document.querySelectorAll<HTMLElement>("[data-cue]")) {
    other.classList.toggle("lit", other.dataset.cue === pointed && other.closest("section") === place?.section);
  }
}

function goTo(next: Place): void {
  const { section, scene } = next;
  const newScene = section !== place?.section || scene !== place.scene;
  if (!newScene && next.beat === place?.beat) return;
  if (newScene) {
    place?.section.classList.remove("current");
    section.classList.add("current");
    visit?.abort();
    fluid.inspecting = false;
    visit = new AbortController();
    // The opening tank has the shape of the whole screen, even if the figure is smaller just now.
    const bar = fluid.shadowRoot?.querySelector<HTMLElement>(".bar")?.offsetHeight ?? 0;
    fluid.setAttribute(
      "aspect",
      String(document.documentElement.clientWidth / ((hero.offsetHeight || innerHeight) - bar)),
    );
    fluid.setAttribute("scene", scene);
    const code = links.get(scene);
    if (code) fluid.setAttribute("link", code);
    else fluid.removeAttribute("link");
    enterChapter(section, scene, fluid, visit.signal);
    showInContents(section);
    const hash = code ? `#link=${code}` : `#${section.id}`;
    if (place && location.hash !== hash) history.replaceState(null, "", hash);
  }
  place = next;
  showCues();
}

function point(event: Event): void {
  const next =
    (event.type === "scroll"
      ? document.querySelector(":focus-visible")
      : (event.target as Element)
    )?.closest<HTMLElement>("[data-cue]") ?? null;
  if (next === term) return;
  term = next;
  showCues();
}

const count = new URLSearchParams(location.search).get("count");
if (count !== null) fluid.setAttribute("count", count);

const startPresenting = async () => (await import("./present.ts")).present(place as Place, goTo);

listenForScenes(fluid);
followReader(goTo);
for (const button of document.querySelectorAll(".present")) button.addEventListener("click", startPresenting);
// Not `pointerover`, which also fires when the text scrolls under a resting mouse.
for (const type of ["pointermove", "pointerdown", "scroll"]) document.addEventListener(type, point);
document.addEventListener("focusin", point);
document.addEventListener("keydown", (event) => {
  if (isKey(event, "f")) void startPresenting();
  performKey(event, fluid);
});
