import { blueOf, greenOf, luminanceOf, redOf, type Pixel } from '../light.ts';

/** Follows every pixel of a clip. `turns` is told of each change, and says whether it completes a transition. */
export interface Follower {
  turns: (index: number, before: Pixel, now: Pixel) => boolean;
}

/** The way that a pixel's last transition went; 0 before its first. The next one has to go the other way. */
const [UP, DOWN] = [1, -1];

const LEAST_CHANGE = 0.1;
const DARKER_BELOW = 0.8;

/** General transitions: from the last valley or peak, so that a ramp counts once, when it passes the threshold. */
export class GeneralFollower implements Follower {
  readonly #valleys: Float32Array;
  readonly #peaks: Float32Array;
  readonly #ways: Int8Array;

  constructor(first: Int32Array) {
    this.#valleys = new Float32Array(first.length);
    for (let index = 0; index < first.length; index++) this.#valleys[index] = luminanceOf(first[index]!);
    this.#peaks = this.#valleys.slice();
    this.#ways = new Int8Array(first.length);
  }

  turns(index: number, _before: Pixel, now: Pixel): boolean {
    const luminance = luminanceOf(now);
    const valley = this.#valleys[index]!;
    const peak = this.#peaks[index]!;
    const way = this.#ways[index];
    const rises = way !== UP && luminance - valley >= LEAST_CHANGE && valley < DARKER_BELOW;
    const turned = rises || (way !== DOWN && peak - luminance >= LEAST_CHANGE && luminance < DARKER_BELOW);
    if (turned) this.#ways[index] = rises ? UP : DOWN;
    if (turned || luminance < valley) this.#valleys[index] = luminance;
    if (turned || luminance > peak) this.#peaks[index] = luminance;
    return turned;
  }
}

const SATURATED_SHARE = 0.8;
const LEAST_DISTANCE = 0.2;
const WHITE: Pixel = 0xffffff;
const RED: Pixel = 0x0000ff;

function isSaturatedRed(pixel: Pixel): boolean {
  const red = redOf(pixel);
  return red > 0 && red >= SATURATED_SHARE * (red + greenOf(pixel) + blueOf(pixel));
}

/** The denominator of CIE 1976 u'v', X + 15 Y + 3 Z, with the sRGB matrix folded in. */
const divisorOf = (pixel: Pixel): number =>
  3.6593 * redOf(pixel) + 11.4432 * greenOf(pixel) + 4.115 * blueOf(pixel);
const xOf = (pixel: Pixel): number =>
  0.4124 * redOf(pixel) + 0.3576 * greenOf(pixel) + 0.1805 * blueOf(pixel);

/** The squared distance of two colours in u'v'. Black has no chromaticity, and is taken as D65 white. */
function apart(one: Pixel, other: Pixel): number {
  const a = one & WHITE || WHITE;
  const b = other & WHITE || WHITE;
  const overA = 1 / divisorOf(a);
  const overB = 1 / divisorOf(b);
  const u = 4 * (xOf(a) * overA - xOf(b) * overB);
  const v = 9 * (luminanceOf(a) * overA - luminanceOf(b) * overB);
  return u * u + v * v;
}

/** Lowest for pure red, and lower for any saturated red than for any other colour. */
function paleness(pixel: Pixel): number {
  return apart(pixel, RED) + (isSaturatedRed(pixel) ? 0 : 1);
}

function isRedStep(red: Pixel, other: Pixel): boolean {
  return isSaturatedRed(red) && apart(red, other) > LEAST_DISTANCE ** 2;
}

/**
 * Red transitions. No two saturated reds lie 0.2 apart, so each goes into red or out of it. It is measured from
 * the reddest or palest colour since the last one, and from the frame before.
 */
export class RedFollower implements Follower {
  readonly #reddest: Int32Array;
  readonly #palest: Int32Array;
  readonly #least: Float32Array;
  readonly #most: Float32Array;
  readonly #ways: Int8Array;

  constructor(first: Int32Array) {
    this.#reddest = first.slice();
    this.#palest = first.slice();
    this.#least = new Float32Array(first.length);
    for (let index = 0; index < first.length; index++)
      this.#least[index] =
        first[index] === first[index - 1] ? this.#least[index - 1]! : paleness(first[index]!);
    this.#most = this.#least.slice();
    this.#ways = new Int8Array(first.length);
  }

  turns(index: number, before: Pixel, now: Pixel): boolean {
    const pale = paleness(now);
    const way = pale < 1 ? UP : DOWN;
    const turned =
      this.#ways[index] !== way &&
      (way === UP
        ? isRedStep(now, this.#palest[index]!) || isRedStep(now, before)
        : this.#least[index]! < 1 && (isRedStep(this.#reddest[index]!, now) || isRedStep(before, now)));
    if (turned) this.#ways[index] = way;
    if (turned || pale < this.#least[index]!) {
      this.#least[index] = pale;
      this.#reddest[index] = now;
    }
    if (turned || pale > this.#most[index]!) {
      this.#most[index] = pale;
      this.#palest[index] = now;
    }
    return turned;
  }
}
