import axe from "axe-core";

const WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** What axe finds at WCAG AA in the part of a page that a locator names. */
export async function violations(part) {
  if (await part.page().evaluate(() => !globalThis.axe)) await part.page().evaluate(axe.source);
  return part.evaluate(async (element, runOnly) => {
    const { violations } = await globalThis.axe.run(element, { runOnly, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  }, WCAG_AA);
}
