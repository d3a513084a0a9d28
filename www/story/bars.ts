export interface Bar {
  /** From 0 to 1. */
  length: number;
  text: string;
}

/** Fills a chapter's module slot with labelled bars, and returns a function that sets them. */
export function makeBars(section: HTMLElement, labels: string[]): (bars: Bar[]) => void {
  const slot = section.querySelector(".module") as HTMLElement;
  slot.innerHTML = labels.map((label) => `<div class="gauge"><span>${label}</span><b></b></div>`).join("");
  return (bars) => {
    bars.forEach(({ length, text }, i) => {
      const gauge = slot.children[i] as HTMLElement;
      gauge.style.setProperty("--length", String(Math.min(Math.max(length, 0), 1)));
      (gauge.lastElementChild as HTMLElement).textContent = text;
    });
  };
}
