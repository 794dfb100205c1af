import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { starterPack } from '../starter.ts';
import { expect, root, test } from './studio.ts';

const packs = readdirSync(join(root, 'presets'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && !entry.name.includes('.'))
  .map(({ name }) => starterPack(name));

/**
 * Runs in the page. Drives the playhead through the scenario on show and part of the way back, and describes
 * the board at each stop. It waits for no frame: the board is a function of the playhead.
 */
async function scrub() {
  const STOPS = 9;
  const ruler = document.querySelector('[role="slider"][aria-label="Playhead"]')!;
  const stage = document.querySelector('[data-stage]')!;
  const { x, width } = ruler.getBoundingClientRect();
  const settled = () => new Promise((done) => scheduler.postTask(done, { priority: 'user-blocking' }));

  const inkOf = (canvas) => {
    if (!canvas.width || !canvas.height) return 0;
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Int32Array(data.buffer);
    let hash = 0;
    for (let at = 0; at < pixels.length; at++)
      if (pixels[at]) hash = Math.imul(hash, 31) + (pixels[at] ^ at) || 1;
    return hash;
  };
  const describe = (element) => {
    // The order of a style's declarations tells only which was set first.
    const attributes = [...element.attributes].map(({ name, value }) =>
      name === 'style' ? value.split(/; ?/).sort() : name + value,
    );
    const children = [...element.childNodes].filter(
      ({ nodeName }) => !/JUICE-OVERLAY|#comment/.test(nodeName),
    );
    return [attributes.sort(), children.map((child) => child.data ?? describe(child))].flat(2).join('');
  };
  const poseOf = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const { opacity, filter } = getComputedStyle(element);
    const tint = /#(juice-tint-\w+)/.exec(filter)?.[1];
    const properties = element
      .getAnimations()
      .flatMap(({ effect }) => Object.entries(effect.getKeyframes()[0]).filter(([name]) => name[0] === '-'));
    const box = [x, y, width, height].map((length) => length.toFixed(1));
    const look = tint ? filter.replace(tint, document.getElementById(tint)!.innerHTML) : filter;
    return [element.dataset.role, box, opacity, look, properties.sort()].join(' ');
  };
  const look = () => {
    const animations = stage.getAnimations({ subtree: true });
    const posed = [stage, ...stage.querySelectorAll('[data-role]')];
    return {
      timeMs: Number(ruler.ariaValueNow),
      board: describe(stage),
      poses: posed.map(poseOf),
      held: [...new Set(animations.map(({ effect }) => effect.target.dataset.role ?? 'stage'))],
      copies: stage.querySelectorAll('juice-overlay > [inert]').length,
      ink: [...stage.parentElement!.parentElement!.querySelectorAll('juice-overlay canvas')]
        .map(inkOf)
        .filter(Boolean),
      running: animations.filter(({ playState }) => playState === 'running').length,
    };
  };
  const seek = async (share) => {
    const pointer = { bubbles: true, pointerId: 1, clientX: x + share * width };
    for (const type of ['pointerdown', 'pointerup']) ruler.dispatchEvent(new PointerEvent(type, pointer));
    await settled();
    return look();
  };

  const poster = look();
  const shares = Array.from({ length: STOPS }, (_, stop) => (stop / STOPS) ** 1.5);
  const forward = [];
  for (const share of shares) forward.push(await seek(share));
  const end = await seek(2);
  const unlike = [];
  for (const stop of [5, 1, 3]) {
    const again = await seek(shares[stop]);
    const differing = ['board', 'poses', 'copies', 'ink'].filter(
      (key) => String(again[key]) !== String(forward[stop][key]),
    );
    for (const key of differing) {
      const [was, is] = [forward[stop][key], again[key]].map(String);
      const from = Math.max(0, [...was].findIndex((letter, at) => letter !== is[at]) - 40);
      unlike.push(
        `${key} at ${again.timeMs} ms: ${was.slice(from, from + 120)} became ${is.slice(from, from + 120)}`,
      );
    }
  }
  const frames = [poster, ...forward, end];
  return {
    showsSomething: frames.some(
      ({ ink, poses, board }) => ink.length || String(poses) !== String(end.poses) || board !== end.board,
    ),
    unlike,
    notices: [...document.querySelectorAll('.notice')].map(({ textContent }) => textContent),
    runsByItself: frames.some(({ running }) => running),
    leftMs: Number(ruler.ariaValueMax) - end.timeMs,
    atEnd: { held: end.held, copies: end.copies, drawings: end.ink.length },
  };
}

/** Runs in the page. Follows a link as a click would, and waits for its board. */
async function open({ href, title, scenario }) {
  const link = Object.assign(document.createElement('a'), { href });
  document.body.append(link);
  link.click();
  link.remove();
  const refusal = () => document.querySelector('figure .placeholder')?.textContent;
  const isShown = () =>
    document.title.startsWith(`${title} · `) &&
    document.querySelector('select[aria-label="Scenario"]')?.value === scenario &&
    (document.querySelector('[data-stage] juice-overlay') || refusal());
  do await new Promise(requestAnimationFrame);
  while (!isShown());
  if (refusal()) throw new Error(`${href}: ${refusal()}`);
  await document.fonts.ready;
}

for (const pack of packs) {
  test(`every scenario of ${pack.id} shows something, scrubs both ways and ends at rest`, async ({
    page,
  }) => {
    const errors = [];
    page.on('pageerror', ({ message }) => errors.push(message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.setViewportSize({ width: 1100, height: 700 });
    await page.goto(`/${pack.id}/${pack.systems[0]!.id}/`);
    await expect(page.locator('[data-stage]')).toBeVisible();

    for (const { id: system, title, scenarios } of pack.systems) {
      expect.soft(scenarios[0]?.posterMs, `${system} has a poster`).toBeDefined();
      for (const { id: scenario } of scenarios) {
        await page.evaluate(open, {
          href: `/${pack.id}/${system}/?scenario=${scenario}&seed=1`,
          title,
          scenario,
        });
        expect
          .soft({ ...(await page.evaluate(scrub)), errors: errors.splice(0) }, `${system} > ${scenario}`)
          .toEqual({
            showsSomething: true,
            unlike: [],
            notices: [],
            runsByItself: false,
            leftMs: 0,
            atEnd: { held: [], copies: 0, drawings: 0 },
            errors: [],
          });
      }
    }
  });
}
