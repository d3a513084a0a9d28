/** A number for reading: rounded to significant digits, grouped, with a true minus sign. */
export function format(value: number, digits = 3): string {
  return value.toLocaleString("en", { maximumSignificantDigits: digits }).replace("-", "−");
}

export function whole(value: number): string {
  return Math.round(value).toLocaleString("en");
}
