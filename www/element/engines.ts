import { shown } from "../api/check.ts";
import type { EngineChoice } from "../engine/protocol.ts";

/** The values of the `engine` attribute, and their names for the reader. */
export const ENGINES: Record<EngineChoice, string> = { auto: "Auto", cpu: "CPU", gpu: "GPU" };

/** Why a value is no engine, if it is none. Null stands for the view's own choice. */
export function problemWithEngine(value: unknown): string | undefined {
  if (value === null || (typeof value === "string" && Object.hasOwn(ENGINES, value))) return undefined;
  return `engine must be auto, cpu or gpu, not ${shown(value)}`;
}
