/** The page for an iframe. It shows `embed.html#NAME`, a preset, or `embed.html#link=CODE`, and takes `?engine=`. */

import "../element/index.ts";

const fluid = document.querySelector("sph-fluid") as HTMLElementTagNameMap["sph-fluid"];

function show(): void {
  const [, code] = /^#link=(.*)/.exec(location.hash) ?? [];
  if (code === undefined) fluid.removeAttribute("link");
  else fluid.setAttribute("link", code);
  fluid.setAttribute("scene", (code === undefined && location.hash.slice(1)) || "intro");
  (document.querySelector("a") as HTMLAnchorElement).hash = location.hash;
}

const engine = new URLSearchParams(location.search).get("engine");
if (engine !== null) fluid.setAttribute("engine", engine);

addEventListener("hashchange", show);
show();
