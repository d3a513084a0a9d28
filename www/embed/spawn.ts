// Stands in for engine/spawn.ts, for the same reason.
import InlineWorker from "../engine/worker.ts?worker&inline";

export const startWorker = (): Worker => new InlineWorker({ name: "meniscus" });
