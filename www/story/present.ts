/** The story as slides: a large figure, with each beat's equations and controls beside it, and no prose. */

import "./present.css";
import { blocks, dock, type Place, placeOf, scrollToBlock } from "./reader.ts";

/** Clickers send the page keys. */
const STRIDES: Record<string, number | undefined> = {
  PageDown: 1,
  PageUp: -1,
  ArrowRight: 1,
  ArrowLeft: -1,
  ArrowDown: 1,
  ArrowUp: -1,
  " ": 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY,
};

const BUTTONS = `
  <button type="button" aria-label="Previous slide">←</button>
  <span role="status"></span>
  <button type="button" aria-label="Next slide">→</button>
  <button type="button">Leave</button>`;

const same = (a: Place, b: Place) => a.section === b.section && a.beat === b.beat && a.scene === b.scene;

/** The blocks of text, grouped by what the figure shows beside them. */
function findSlides(): { place: Place; parts: HTMLElement[] }[] {
  const slides: ReturnType<typeof findSlides> = [];
  for (const block of blocks()) {
    const [place, last] = [placeOf(block), slides.at(-1)];
    if (last && same(last.place, place)) last.parts.push(block);
    else slides.push({ place, parts: [block] });
  }
  return slides;
}

/** Starts at the reader's place, and on leaving scrolls to the last slide shown. */
export function present(from: Place, goTo: (place: Place) => void): void {
  const { body, documentElement: root } = document;
  if (body.classList.contains("presenting")) return;
  const slides = findSlides();
  const stop = new AbortController();
  const { signal } = stop;
  const bar = Object.assign(document.createElement("nav"), { className: "slides", innerHTML: BUTTONS });
  const [back, status, forward, exit] = bar.children as unknown as HTMLElement[];
  let index = 0;

  const show = (wanted: number) => {
    index = Math.min(Math.max(wanted, 0), slides.length - 1);
    for (const [i, { parts }] of slides.entries()) {
      for (const part of parts) part.classList.toggle("on-slide", i === index);
    }
    status?.replaceChildren(`${index + 1} of ${slides.length}`);
    dock(index === 0 ? 0 : 1);
    goTo(slides[index]?.place ?? from);
  };
  const leave = () => {
    stop.abort();
    bar.remove();
    body.classList.remove("presenting");
    if (document.fullscreenElement) void document.exitFullscreen();
    scrollToBlock(slides[index]?.parts[0] as HTMLElement, 0);
    dispatchEvent(new Event("scroll"));
  };
  const onKey = (event: KeyboardEvent) => {
    if (event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    const [target] = event.composedPath() as Element[];
    if (event.key === "Escape") return leave();
    const stride = STRIDES[event.key];
    // A control reached by Tab keeps its own keys, but a clicker always turns the slide.
    const needed = target?.matches(
      event.key === " " ? "input, button, textarea, select" : "input, textarea, select, .surface",
    );
    if (stride === undefined || (needed && !event.key.startsWith("Page"))) return;
    event.preventDefault();
    event.stopPropagation();
    show(index + stride);
  };
  const dropFocus = ({ target }: Event) => {
    if ((target as Element).closest(".control, .slides"))
      setTimeout(() => (document.activeElement as HTMLElement).blur());
  };

  back?.addEventListener("click", () => show(index - 1));
  forward?.addEventListener("click", () => show(index + 1));
  exit?.addEventListener("click", leave);
  document.addEventListener("keydown", onKey, { capture: true, signal });
  document.addEventListener("pointerup", dropFocus, { signal });
  document.addEventListener("fullscreenchange", () => document.fullscreenElement || leave(), { signal });
  bar.ariaLabel = "Slides";
  body.append(bar);
  body.classList.add("presenting");
  (document.activeElement as HTMLElement).blur();
  show(slides.findIndex(({ place }) => same(place, from)));
  // An iPhone has no full screen, and a frame may forbid it. The slides then fill the window.
  root.requestFullscreen?.().catch(() => {});
}
