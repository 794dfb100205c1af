import type { Plane } from '../engine/layers/drawing.ts';
import { hold } from './hold.ts';

const COVER =
  'position:absolute;inset:0;display:block;margin:0;padding:0;border:0;pointer-events:none;transition:none;';

export function styled<E extends Element & ElementCSSInlineStyle>(element: E, css: string): E {
  element.style.cssText = css;
  return element;
}

/** The runtime's own elements in the host's page. */
export interface Overlay {
  /** Covers the stage. */
  root: HTMLElement;
  /** Points at the stage's top left, top right and bottom left corners. */
  corners: HTMLElement[];
  /** Where a plane's canvas goes; nothing for an "under" plane that the host gave no place. */
  holder: (plane: Plane) => HTMLElement | undefined;
  /** While awake it is in the page, on a positioned stage. */
  wake: () => void;
  sleep: () => void;
  destroy: () => void;
}

export function createOverlay(stage: HTMLElement, viewport: HTMLElement | undefined): Overlay {
  // An element name of its own keeps the host's selectors off it. Layout containment keeps its bleed from scrolling.
  const cover = (css: string): HTMLElement => {
    const element = styled(document.createElement('juice-overlay'), `${COVER}contain:layout;${css}`);
    element.setAttribute('aria-hidden', 'true');
    return element;
  };
  const root = cover('z-index:999');
  const corners = ['0 auto auto 0', '0 0 auto auto', 'auto auto 0 0'].map((inset) => cover(`inset:${inset}`));
  const holders: Record<Plane, HTMLElement> = {
    over: root,
    under: cover(''),
    viewport: cover(viewport ? 'z-index:999' : 'position:fixed;z-index:2147483647'),
  };
  root.append(...corners);
  let positioning: Animation | undefined;
  let isAwake = false;

  const mount = (plane: Plane): Element | null =>
    plane === 'viewport'
      ? (viewport ?? document.documentElement)
      : (stage.querySelector(`[data-juice-${plane}]`) ?? (plane === 'over' ? stage : null));
  const holder = (plane: Plane): HTMLElement | undefined => {
    // A host that rewrites the stage's children takes ours with them.
    if (!holders[plane].isConnected) mount(plane)?.append(holders[plane]);
    return holders[plane].parentNode ? holders[plane] : undefined;
  };
  const sleep = (): void => {
    positioning?.cancel();
    positioning = undefined;
    isAwake = false;
  };
  holder('over');

  return {
    root,
    corners,
    holder,
    wake() {
      holder('over');
      if (!isAwake && getComputedStyle(stage).position === 'static')
        positioning = hold(stage, { position: 'relative' });
      isAwake = true;
    },
    sleep,
    destroy() {
      sleep();
      for (const element of Object.values(holders)) element.remove();
    },
  };
}
