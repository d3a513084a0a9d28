/** Works out where the reader is from the scroll position alone, so any jump gives the right answer. */

export interface Place {
  section: HTMLElement;
  /** The section's scene, or the one that its beat names. */
  scene: string;
  /** The cue of the last beat that the reader has passed in this section. */
  beat: string | undefined;
}

/** How far down the text's part of the screen the reader's eye is taken to be. */
const READING_LINE = 0.55;

const stacked = matchMedia("(orientation: portrait)");

export function followReader(hero: HTMLElement, stage: HTMLElement, moved: (place: Place) => void): void {
  const sections = Array.from(document.querySelectorAll<HTMLElement>("section[data-scene]"));

  const lastAbove = (elements: HTMLElement[], line: number) =>
    elements.findLast((element) => element.getBoundingClientRect().top <= line);
  const placeAt = (line: number): Place => {
    const section = lastAbove(sections, line) ?? (sections[0] as HTMLElement);
    const beats = Array.from(section.querySelectorAll<HTMLElement>("[data-beat]"));
    const { beat, scene = section.dataset.scene as string } = lastAbove(beats, line)?.dataset ?? {};
    return { section, scene, beat };
  };

  const update = () => {
    // The hero's height is the screen's, but holds still when a phone's address bar collapses.
    const screen = hero.offsetHeight;
    const docked = Math.min(Math.max(scrollY / (screen * (stacked.matches ? 0.5 : 0.3)), 0), 1);
    for (const element of [hero, stage]) element.style.setProperty("--docked", String(docked));
    document.body.classList.toggle("reading", docked === 1);
    const top = stacked.matches ? screen / 2 : 0;
    moved(placeAt(top + READING_LINE * (screen - top)));
  };
  addEventListener("scroll", update, { passive: true });
  addEventListener("resize", update);
  update();

  // A control at the edge of the screen can belong to another scene. Reaching for it goes there.
  const reach = ({ target }: Event) => {
    const control = (target as Element).closest("section .control:not(.bound)");
    if (control) moved(placeAt(control.getBoundingClientRect().top));
  };
  document.addEventListener("pointerdown", reach);
  document.addEventListener("focusin", reach);
}
