// Arguments are checked here because wasm would coerce them in silence: NaN to 0, and -1 to four billion.

export const shown = (value: unknown) =>
  typeof value === "string"
    ? JSON.stringify(value.slice(0, 40))
    : Object(value) === value
      ? `a value of type ${typeof value}`
      : String(value);

export function checkNumber(name: string, value: unknown, min: number, max: number, kind = "number"): number {
  const message = () => `${name} must be a ${kind} from ${min} to ${max}, not ${shown(value)}`;
  if (typeof value !== "number") throw new TypeError(message());
  if (!(value >= min && value <= max) || (kind !== "number" && !Number.isInteger(value)))
    throw new RangeError(message());
  return value;
}

export const checkInteger = (name: string, value: unknown, min: number, max: number) =>
  checkNumber(name, value, min, max, "whole number");

export function checkObject<T>(name: string, value: T): T {
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new TypeError(`${name} must be an object, not ${Array.isArray(value) ? "an array" : shown(value)}`);
}
