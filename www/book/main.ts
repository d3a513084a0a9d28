/** A page of the book. The solver loads when a figure comes near, and the search when it is first used. */

import "katex/dist/katex.min.css";

const figures = new IntersectionObserver(
  async (entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      figures.unobserve(target);
      await import("../element/index.ts");
      const fluid = target as HTMLElementTagNameMap["sph-fluid"];
      const { scene, view } = JSON.parse(fluid.dataset.setup as string);
      // The figure shows its own errors.
      fluid.load(scene, { view, count: "scene" }).catch(() => {});
    }
  },
  // Farther out than the element itself looks, so that it never starts its default scene.
  { rootMargin: "150%" },
);
for (const fluid of document.querySelectorAll("sph-fluid")) figures.observe(fluid);

const search = document.querySelector("search") as HTMLElement;
const field = search.querySelector("input") as HTMLInputElement;
field.addEventListener("focus", async () => (await import("./search.ts")).offerSearch(search), { once: true });
addEventListener("keydown", (event) => {
  if (event.key !== "/" || event.target === field) return;
  event.preventDefault();
  field.focus();
});
