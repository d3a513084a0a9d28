/** HTML that puts a figure in someone else's page. No DOM is needed here. */

import type { EngineChoice } from "../engine/protocol.ts";
import { LINK_MARK } from "./link.ts";

/** A preset as it comes, which suits its particle count to the device, or a link's code. `engine` is given where it is not the default. */
export type Embedded = ({ preset: string } | { code: string }) & { engine?: EngineChoice };

const quoted = (text: string) => `"${text.replaceAll("&", "&amp;").replaceAll('"', "&quot;")}"`;

export function scriptCode(story: string, what: Embedded): string {
  const attribute = "preset" in what ? `scene=${quoted(what.preset)}` : `link=${quoted(what.code)}`;
  const script = `<script async src=${quoted(new URL("embed.js", story).href)}></script>`;
  const engine = what.engine ? ` engine=${quoted(what.engine)}` : "";
  return `${script}\n<sph-fluid controls ${attribute}${engine}></sph-fluid>`;
}

export function iframeCode(story: string, what: Embedded): string {
  const page = new URL(`embed.html${"preset" in what ? `#${what.preset}` : LINK_MARK + what.code}`, story);
  if (what.engine) page.searchParams.set("engine", what.engine);
  const style = "width:100%;aspect-ratio:8/7;border:0";
  return `<iframe title="A live fluid simulation" style="${style}" loading="lazy" src=${quoted(page.href)}></iframe>`;
}
