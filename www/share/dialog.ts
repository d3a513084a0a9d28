/** The dialog behind the figure's Share button. */

import { whole } from "../element/format.ts";
import type { SphFluid } from "../element/index.ts";
import { viewOf } from "../views/index.ts";
import styles from "./dialog.css?inline";
import { type Embedded, iframeCode, scriptCode } from "./embed-code.ts";
import { EXPORTS } from "./exports.ts";
import { download } from "./files.ts";
import { encodeLink, LINK_MARK } from "./link.ts";
import { linkOf, openingFor, problemWithFile, readFile } from "./opening.ts";

const copyRow = (name: string, label: string, action: string) => `
  <div class="copy">
    <input readonly name="${name}" aria-label="${label}" spellcheck="false">
    <button type="button" data-copy="${name}">${action}</button>
  </div>`;

const saveButton = ([name, { label, extension }]: [string, (typeof EXPORTS)[string]]) =>
  `<button type="button" data-save="${name}">${label} <small>${extension.toUpperCase()}</small></button>`;

const TEMPLATE = `
  <style>${styles}</style>
  <div class="sheet">
    <header>
      <h2 id="share-title">Take it with you</h2>
      <button type="button" class="close" aria-label="Close">
        <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M5 5l10 10M15 5L5 15"/></svg>
      </button>
    </header>
    <h3>Link</h3>
    ${copyRow("link", "Link", "Copy link")}
    <p class="about"></p>
    <p class="spoiled" hidden></p>
    <h3>Embed</h3>
    ${copyRow("script", "Embed code", "Copy embed code")}
    ${copyRow("iframe", "Embed code as an iframe", "Copy as an iframe")}
    <h3>Save</h3>
    <div class="saves">${Object.entries(EXPORTS).map(saveButton).join("")}</div>
    <p><button type="button" class="open">Open a scene file</button> that you saved or wrote.</p>
    <input type="file" accept=".json,.txt,application/json,text/plain" hidden>
    <p role="status"></p>
  </div>`;

/** Lets the page open the file its own way, by cancelling the event. If it is refused, nothing changes. */
async function openFile(fluid: SphFluid, file: File): Promise<void> {
  if (!fluid.dispatchEvent(new CustomEvent("file", { detail: file, cancelable: true }))) return;
  try {
    const opening = await fluid.ask(async (engine) => openingFor({ scene: await readFile(file, engine) }, engine));
    await fluid.load(opening.scene, opening.options);
  } catch (error) {
    fluid.notify(problemWithFile(file, error as Error));
  }
}

function textsOf(fluid: SphFluid): Record<string, string> {
  const story = new URL(fluid.getAttribute("story") ?? "", location.href);
  story.search = story.hash = "";
  const { changes, water, engine } = fluid;
  const link = linkOf(fluid);
  const [code, preset] = [encodeLink(link), link.view];
  const untouched = preset && Object.keys(changes).length === 0 && water === (viewOf(preset).look.water ?? false);
  const embedded: Embedded = untouched ? { preset } : { code };
  if (engine !== ((untouched && viewOf(preset).engine) || "cpu")) embedded.engine = engine;
  return {
    link: story + LINK_MARK + code,
    script: scriptCode(story.href, embedded),
    iframe: iframeCode(story.href, embedded),
  };
}

/** Why the link will not show what the reader has seen, if it will not. */
function warningFor({ usedGpu, stats }: SphFluid): string {
  const afresh = "The link and the scene file start afresh, with the settings as they are now";
  if (usedGpu) return `This run has used the GPU, so it will not repeat. ${afresh}, on the CPU, which may be slower.`;
  return stats?.stirred ? `You have stirred or changed this run since it began, so it will not repeat. ${afresh}.` : "";
}

export function showShareDialog(fluid: SphFluid): void {
  const dialog = document.createElement("dialog");
  dialog.innerHTML = TEMPLATE;
  dialog.setAttribute("aria-labelledby", "share-title");
  const find = <Part extends HTMLElement>(selector: string) => dialog.querySelector(selector) as Part;
  const status = find("[role=status]");

  try {
    for (const [name, text] of Object.entries(textsOf(fluid))) {
      const [field, button] = [find<HTMLInputElement>(`[name=${name}]`), find(`[data-copy=${name}]`)];
      field.value = text;
      field.onfocus = () => field.select();
      button.onclick = async () => {
        try {
          await navigator.clipboard.writeText(text);
          status.textContent = `${field.ariaLabel} copied.`;
          for (const other of dialog.querySelectorAll("[data-copy]")) other.classList.toggle("done", other === button);
        } catch {
          field.focus();
          status.textContent = "This browser does not let the page copy. The text is selected, for you to copy.";
        }
      };
    }
    const count = whole(fluid.stats?.atStart.count ?? 0);
    const isLocal = /^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.test(find<HTMLInputElement>("[name=link]").value);
    const reach = isLocal ? " This site is on your own computer: host it, for others to open its links." : "";
    find(".about").textContent =
      `It fixes the tank, the settings and all ${count} particles, so it gives the same numbers on any device.${reach}`;
  } catch (error) {
    find(".about").textContent = (error as Error).message;
  }
  const warning = warningFor(fluid);
  Object.assign(find(".spoiled"), { hidden: !warning, textContent: warning });

  for (const [name, { extension, write }] of Object.entries(EXPORTS)) {
    find(`[data-save=${name}]`).onclick = async () => {
      const file = `${(!fluid.view?.show && fluid.preset) || "meniscus"}-${name}.${extension}`;
      try {
        download(file, await write(fluid, getComputedStyle(dialog).backgroundColor));
        status.textContent =
          name === "scene" ? `Run it with: meniscus run ${file} --until 2 --out results` : `Saved ${file}`;
      } catch (error) {
        status.textContent = `${file} could not be saved. ${(error as Error).message}`;
      }
    };
  }
  const picker = find<HTMLInputElement>("[type=file]");
  find(".open").onclick = () => picker.click();
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    dialog.close();
    if (file) void openFile(fluid, file);
  };

  find(".close").onclick = () => dialog.close();
  // The sheet fills the dialog, so only the backdrop is the dialog itself.
  dialog.onpointerdown = ({ target }) => target === dialog && dialog.close();
  dialog.onkeydown = (event) => event.stopPropagation();
  dialog.onclose = () => dialog.remove();
  fluid.shadowRoot?.querySelector("dialog")?.remove();
  fluid.shadowRoot?.append(dialog);
  find("[data-copy=link]").autofocus = true;
  dialog.showModal();
}
