import workerUrl from "./worker.ts?worker&url";

let workerSource: string | undefined;

/** A worker's script must have the page's origin, but may import from another, such as a CDN. */
export function startWorker(): Worker {
  const { href, origin } = new URL(workerUrl, import.meta.url);
  const importer = () =>
    URL.createObjectURL(new Blob([`import ${JSON.stringify(href)};`], { type: "text/javascript" }));
  workerSource ??= origin === location.origin ? href : importer();
  return new Worker(workerSource, { type: "module", name: "meniscus" });
}
