import type { Play } from '../../../index.ts';
import { roleAt, type LiveBoard } from '../../live-board.svelte.ts';
import { HEIGHT_PX, WIDTH_PX } from '../layout.ts';
import type { Scene } from '../scene.ts';
import { hoverOf } from './states.ts';

/** Plays what follows the pointer and the focus: hovers, parallax, the trailing cursor and the focus ring. */
export class Pointer {
  #live: LiveBoard<Scene>;
  #hovered: string | undefined;
  #hover: Play | undefined;
  #parallax: Play | undefined;
  #ring: Play | undefined;

  constructor(live: LiveBoard<Scene>) {
    this.#live = live;
  }

  async move(event: PointerEvent): Promise<void> {
    const live = this.#live;
    const [from, cursor] = [live.scene.cursor, live.pointOf(event)];
    this.#hoverOver(roleAt(event, 'button, section, li'));
    if (event.pointerType !== 'mouse') return;
    const lean = { x: (2 * cursor.x) / WIDTH_PX - 1, y: (2 * cursor.y) / HEIGHT_PX - 1 };
    if (this.#parallax) this.#parallax.set(lean);
    else this.#parallax = live.play('parallax', { near: 'table', far: 'stars' }, lean);
    if (!live.values.trailingCursor) return;
    await live.change({ cursor });
    if (from && live.scene.cursor)
      live.play('cursor-trail', { target: 'cursor' }, { dx: cursor.x - from.x, dy: cursor.y - from.y });
  }

  leave(): void {
    this.#hoverOver(undefined);
    this.#parallax?.stop();
    this.#parallax = undefined;
    void this.#live.change({ cursor: null });
  }

  focus(event: FocusEvent): void {
    const role = roleAt(event, 'button, label');
    if (role && (event.target as Element).matches(':focus-visible'))
      this.#ring = this.#live.play('focus', { target: role });
  }

  blur(): void {
    this.#ring?.stop();
  }

  #hoverOver(role: string | undefined): void {
    if (role === this.#hovered) return;
    this.#hovered = role;
    this.#hover?.stop();
    const call = role ? hoverOf(role, this.#live.scene) : undefined;
    this.#hover = call && this.#live.play(call.effect, call.roles);
  }
}
