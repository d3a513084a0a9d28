// A static file server on the loopback address.
import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";

/** With these a page is cross-origin isolated, which browsers require for shared memory. */
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
/** With these a page on another origin may load the element. */
const SHARING = { "Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin" };

/** Serves `mounts`, a map from URL prefix (ending in "/") to folder. The first prefix that matches wins. */
export async function serve(mounts, { port = 0, isolated = true } = {}) {
  const routes = Object.entries(mounts).map(([prefix, folder]) => [prefix, sirv(folder, { dev: true, etag: true })]);
  const server = createServer((request, response) => {
    response.setHeaders(new Headers({ ...SHARING, ...(isolated && ISOLATION) }));
    const route = routes.find(([prefix]) => request.url.startsWith(prefix));
    if (!route) return response.writeHead(404).end("Not found");
    const [prefix, files] = route;
    request.url = request.url.slice(prefix.length - 1);
    files(request, response);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${server.address().port}/`, close };
}
