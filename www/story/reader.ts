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
const hero = document.querySelector(".hero") as HTMLElement;
const stage = document.querySelector(".stage") as HTMLElement;

/** The title, and every heading, paragraph and beat, in order. */
export const blocks = () => [hero, ...document.querySelectorAll<HTMLElement>("section[data-scene] .prose > *")];

/** Where the reader is when their eye is on this part of the text. */
export function placeOf(part: Element): Place {
  const section = part.closest("section") as HTMLElement;
  const passed = Array.from(section.querySelectorAll<HTMLElement>("[data-beat]")).findLast(
    (beat) =>
      beat === part ||
      beat.compareDocumentPosition(part) & Node.DOCUMENT_POSITION_FOLLOWING ||
      // A beat straight under the heading holds from the heading on.
      (part.tagName === "H2" && beat === part.nextElementSibling),
  );
  const { beat, scene = section.dataset.scene as string } = passed?.dataset ?? {};
  return { section, scene, beat };
}

/** From 0, where the figure fills the screen, to 1, where it has made room for the text. */
export function dock(share: number): void {
  for (const element of [hero, stage]) element.style.setProperty("--docked", String(share));
  document.body.classList.toggle("reading", share === 1);
}

// The hero's height is the screen's, but holds still when a phone's address bar collapses.
function readingLine(): number {
  const top = stacked.matches ? hero.offsetHeight / 2 : 0;
  return top + READING_LINE * (hero.offsetHeight - top);
}

/** Scrolls until the reader's eye is this far into a block, as a share of its height. */
export function scrollToBlock(block: HTMLElement, share: number): void {
  const { top, height } = block.getBoundingClientRect();
  if (block === hero) scrollTo(0, 0);
  else scrollBy(0, top + Math.max(Math.min(share, 1) * height, 2) - readingLine());
}

export function followReader(moved: (place: Place) => void): void {
  const shape = () => `${hero.offsetWidth} ${hero.offsetHeight}`;
  let last: { block: HTMLElement; share: number; shape: string } | undefined;

  const update = () => {
    if (document.body.classList.contains("presenting")) {
      last = undefined;
      return;
    }
    // Turning a phone reflows the text, and must not turn the page.
    if (last && last.shape !== shape() && last.block !== hero) scrollToBlock(last.block, last.share);
    dock(Math.min(Math.max(scrollY / (hero.offsetHeight * (stacked.matches ? 0.5 : 0.3)), 0), 1));
    const line = readingLine();
    const isAbove = (block: HTMLElement) =>
      block.getClientRects().length > 0 && block.getBoundingClientRect().top <= line;
    const block = blocks().findLast(isAbove) ?? hero;
    const { top, height } = block.getBoundingClientRect();
    last = { block, share: height > 0 ? (line - top) / height : 0, shape: shape() };
    moved(placeOf(block));
  };
  addEventListener("scroll", update, { passive: true });
  addEventListener("resize", update);
  update();

  // A control at the edge of the screen can belong to another scene. Reaching for it goes there.
  const reach = ({ target }: Event) => {
    const control = (target as Element).closest("section :is(.control, .inspect)");
    if (control) moved(placeOf(control));
  };
  document.addEventListener("pointerdown", reach);
  document.addEventListener("focusin", reach);
}
