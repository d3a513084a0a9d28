// How much the page must download before its fluid moves.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";
import { Failure, root, step } from "./shell.mjs";

export const MOST_BYTES = 400_000;
const site = join(root, "www/dist");

/** The page, all that its head asks for, the worker, and one build of the solver. */
export function filesBeforeFluid(variant) {
  const [head] = readFileSync(join(site, "index.html"), "utf8").split("</head>");
  const linked = [...head.matchAll(/(?:src|href)="\.\/(assets\/.+?)"/g)].map(([, path]) => path);
  const solver = readdirSync(join(site, "assets")).filter((name) => name.match(`^(worker|${variant})-.*\\.(js|wasm)$`));
  return ["index.html", ...linked, ...solver.map((name) => `assets/${name}`)];
}

async function compressedSize(files, compress) {
  const packed = await Promise.all(files.map((file) => promisify(compress)(readFileSync(join(site, file)))));
  return packed.reduce((sum, { length }) => sum + length, 0);
}

export const checkWeight = () =>
  step("Weighing what loads before the fluid moves", async () => {
    for (const variant of ["simd", "threads"]) {
      const files = filesBeforeFluid(variant);
      const [brotli, gzipped] = await Promise.all([brotliCompress, gzip].map((how) => compressedSize(files, how)));
      const kB = (bytes) => `${Math.ceil(bytes / 1000)} kB`;
      console.error(`   ${variant}: ${kB(brotli)} with Brotli, ${kB(gzipped)} with gzip`);
      if (brotli > MOST_BYTES) throw new Failure(`That is over ${kB(MOST_BYTES)}. It counts:\n${files.join("\n")}`);
    }
  });
