// What the sections need before the browser starts.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, installPackages, WASM_TARGET } from "../scripts/setup.mjs";
import { root, run, step, targetDir } from "../scripts/shell.mjs";
import { bindgen, optimise, VARIANTS } from "../scripts/wasm.mjs";
import { damBreak } from "./plain-sph.mjs";
import { DEVELOPED, SIZES } from "./workloads.mjs";

export const stateDir = join(cache, "bench");
export const salvaDir = join(targetDir, "salva/bound");

/** The baseline takes minutes to develop its flow at 100k, and always gets the same answer, so it is kept. */
export async function developBaseline(sizes) {
  for (const size of sizes) {
    const file = join(stateDir, `baseline-${size}.f32`);
    if (existsSync(file)) continue;
    await step(`Running the ${size} baseline to t = ${DEVELOPED} s (once)`, () => {
      const { dt, x, y, u, v, step } = damBreak(SIZES[size]);
      for (let i = 0; i < Math.ceil(DEVELOPED / dt); i++) step();
      mkdirSync(stateDir, { recursive: true });
      writeFileSync(file, Buffer.concat([x, y, u, v].map((array) => Buffer.from(array.buffer))));
    });
  }
}

export const installLiquidFun = () => installPackages(join(root, "bench"));

export const buildSalva = () =>
  step("Compiling salva to WebAssembly", async () => {
    const folder = join(targetDir, "salva");
    await run("cargo", ["build", "--release", "--target", WASM_TARGET, "--target-dir", folder], {
      cwd: join(root, "bench/salva"),
      env: { RUSTFLAGS: VARIANTS.simd.rustFlags.join(" ") },
    });
    await bindgen(join(folder, WASM_TARGET, "release/salva_peer.wasm"), salvaDir);
    await optimise(join(salvaDir, "meniscus_bg.wasm"), join(salvaDir, "meniscus_bg.wasm"));
  });
