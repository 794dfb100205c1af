/** By their place on the keyboard, so that any layout works. */
const BUTTONS: Record<string, string> = {
  ArrowLeft: 'L',
  KeyA: 'L',
  ArrowRight: 'R',
  KeyD: 'R',
  Space: 'J',
  ArrowUp: 'J',
  KeyW: 'J',
  KeyZ: 'J',
  KeyX: 'D',
  ShiftLeft: 'D',
  ShiftRight: 'D',
};

/** What the player holds down, by keyboard or touch. */
export class Pad {
  readonly #held = new Set<string>();
  /** A tap that is over before the next step still counts in it. */
  readonly #tapped = new Set<string>();

  /** Returns whether the key is one of the game's. */
  press(code: string): boolean {
    if (!BUTTONS[code]) return false;
    this.#held.add(code);
    this.#tapped.add(code);
    return true;
  }

  release(code: string): void {
    this.#held.delete(code);
  }

  releaseAll(): void {
    this.#held.clear();
  }

  take(): string {
    const down = new Set([...this.#held, ...this.#tapped].map((code) => BUTTONS[code]));
    this.#tapped.clear();
    return [...'LRJD'].filter((key) => down.has(key)).join('');
  }
}
