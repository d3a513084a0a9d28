/** The chapter index. On a tall screen it is folded behind one button, which shows where the reader is. */

const index = document.querySelector(".index") as HTMLElement;
const button = index.querySelector("button") as HTMLButtonElement;
const links = Array.from(index.querySelectorAll("a"));

function unfold(open: boolean): void {
  button.ariaExpanded = String(open);
}

export function showInContents(section: HTMLElement): void {
  const position = links.findIndex((link) => link.hash === `#${section.id}`);
  for (const [i, link] of links.entries()) link.ariaCurrent = i === position ? "location" : null;
  button.firstElementChild?.replaceChildren(links[position]?.textContent ?? "");
  button.lastElementChild?.replaceChildren(`${position + 1} of ${links.length}`);
  button.style.setProperty("--read", `${(100 * (position + 1)) / links.length}%`);
}

document.addEventListener("click", ({ target }) => {
  unfold(button.contains(target as Node) && button.ariaExpanded === "false");
});
index.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  unfold(false);
  button.focus();
});
