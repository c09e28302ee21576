/** The least of 1, 2, 5, 10, 20 and so on, or of their fractions, that is at least `value`. */
export function roundUp(value: number): number {
  const exponent = Math.floor(Math.log10(value));
  // Reading the digits gives exactly 0.2, where multiplying may not.
  return [1, 2, 5, 10].map((digit) => Number(`${digit}e${exponent}`)).find((round) => round >= value) ?? value;
}

/** A label's number: a few digits, and no zeros after the last that counts. */
export function formatBrief(value: number, digits = 3): string {
  const rounded = Number(value.toPrecision(digits));
  return Math.abs(rounded) >= 1e9 ? rounded.toExponential() : String(rounded);
}
