/**
 * A scene or a patch as JSON for the solver. `JSON.stringify` alone would write NaN as null,
 * which in a patch means "back to the default".
 */
export function toJson(value: unknown): string {
  const paths = new Map<unknown, string>();
  return JSON.stringify(value ?? null, function (this: unknown, key, item: unknown) {
    const parent = paths.get(this);
    const path = Array.isArray(this) ? `${parent}[${key}]` : parent ? `${parent}.${key}` : key;
    const refuse = (found: string) => new TypeError(`${path || "value"}: ${found}`);
    if (typeof item === "number" && !Number.isFinite(item)) throw refuse(`must be a finite number, not ${item}`);
    if (["function", "symbol", "bigint"].includes(typeof item))
      throw refuse(`must be plain data, not a ${typeof item}`);
    const plain = ArrayBuffer.isView(item) ? Array.from(item as Float64Array) : item;
    if (typeof plain === "object") paths.set(plain, path);
    return plain;
  });
}
