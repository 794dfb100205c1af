/** Numbers from 0 to `span`, in tenths, that are the same for a seed every time: a Lehmer generator, for art. */
export function scatter(seed: number): (span: number) => number {
  let state = 7919 * (seed + 11) ** 2;
  return (span) => Math.round(((state = (state * 48271) % 2147483647) / 2147483647) * span * 10) / 10;
}
