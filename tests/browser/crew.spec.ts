import { expect, test } from "@playwright/test";
import { Crew } from "../../www/engine/crew.ts";

test("the engine keeps to whichever number of threads is fastest, as the machine's load changes", () => {
  const crew = new Crew(8);
  const mostlyUsed = (secondsAStep) => {
    const used = Array.from({ length: 900 }, () => {
      crew.record(10 * secondsAStep[crew.threads], 10);
      return crew.threads;
    }).slice(-300);
    return [1, 4, 8].find((size) => used.filter((threads) => threads === size).length > 280);
  };
  expect(mostlyUsed({ 1: 6, 4: 2, 8: 1 })).toBe(8);
  expect(mostlyUsed({ 1: 6, 4: 20, 8: 30 })).toBe(1);
  expect(mostlyUsed({ 1: 6, 4: 2, 8: 9 })).toBe(4);
  expect(mostlyUsed({ 1: 6, 4: 2, 8: 1.9 })).toBe(4);
});
