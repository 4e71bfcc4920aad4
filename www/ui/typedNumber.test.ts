import { expect, test } from "vitest";
import { typedNumber } from "./typedNumber.ts";

test("either decimal mark is read, and nothing else passes for a number", () => {
  const typed = ["1,6", "1.6", " 0,05 ", ",5", "2,", "−3,25", "1e-3", "1,625", "0,125", "12 500,5"];
  expect(typed.map((text) => typedNumber(text))).toEqual([1.6, 1.6, 0.05, 0.5, 2, -3.25, 0.001, 1.625, 0.125, 12500.5]);
  for (const text of ["", ",", "1,2,3", "1.234,5", "0x10", "1e999", "Infinity", "two"]) {
    expect(typedNumber(text), text).toBeUndefined();
  }
});

test("a mark stands for thousands only where decimals make no sense", () => {
  const whole = ["1,000", "1.000", "1.000000", "1,6"].map((text) => typedNumber(text, { whole: true }));
  expect(whole).toEqual([1000, 1000, 1_000_000, 1.6]);
  expect(typedNumber("50,000", { range: { min: 0, max: 90_000 } })).toBe(50_000);
  expect(typedNumber("2.125", { range: { min: 0, max: 90_000 } })).toBe(2.125);
  expect(typedNumber("1,625", { range: { min: 1.4, max: 2 } })).toBe(1.625);
});
