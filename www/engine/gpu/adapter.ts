/** What WebGPU has to offer here. Asking loads no GPU code, and works on any thread. */

export interface Adapter {
  /** Empty if the browser withholds it. */
  name: string;
  /** Whether it is only a program on the CPU. */
  software: boolean;
}

export async function findAdapter(): Promise<Adapter | undefined> {
  const adapter = await navigator.gpu?.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) return undefined;
  const { description, vendor, architecture, isFallbackAdapter } = adapter.info;
  return { name: description || `${vendor} ${architecture}`.trim(), software: isFallbackAdapter };
}
