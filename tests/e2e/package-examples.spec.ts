import { cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { serveFolder } from '../site.ts';
import { gameFolder, mustRun } from './installed.ts';
import { root } from './studio.ts';

const ENGINES = ['vite', 'svelte', '@sveltejs', 'react', 'react-dom', 'phaser', 'three'];

let site;

const test = base.extend({
  page: async ({ page }, use) => {
    const problems = [];
    page.on('pageerror', (error) => problems.push(error.message));
    page.on('console', (line) => line.text().startsWith('juicebench') && problems.push(line.text()));
    await use(page);
    expect(problems).toEqual([]);
  },
});
test.use({ viewport: { width: 800, height: 800 } });

test.beforeAll(async () => {
  const folder = gameFolder();
  cpSync(join(root, 'docs', 'examples'), folder, { recursive: true });
  mkdirSync(join(folder, 'node_modules'));
  for (const name of ENGINES)
    symlinkSync(join(root, 'node_modules', name), join(folder, 'node_modules', name), 'junction');
  // React's StrictMode mounts twice only in a development build.
  const script =
    "process.env.NODE_ENV = 'development'; import('vite').then(({ build }) => build({ build: { minify: false } }))";
  mustRun(`node -e "${script}"`, folder);
  site = await serveFolder(join(folder, 'dist'));
});
test.afterAll(() => site?.close());

/** Collects, in `seen`, the names of what `look` finds to be so in any frame from now on. */
async function watch(page, look) {
  await page.evaluate(`window.seen = new Set();
    requestAnimationFrame(function frame() {
      for (const [name, isSo] of Object.entries((${look})())) if (isSo) seen.add(name);
      requestAnimationFrame(frame);
    });`);
  return () => page.evaluate(() => [...seen].sort());
}

/** Clicks until a hit has shown all this: on a slow machine a frame can pass a short effect by. */
async function expectHit(click, seen, names) {
  await expect(async () => {
    await click();
    await expect.poll(seen, { timeout: 2000 }).toEqual(names);
  }).toPass({ timeout: 40_000 });
}

const domSigns = () => ({
  shake: getComputedStyle(document.querySelector('#stage')).rotate !== 'none',
  drawing: document.querySelector('juice-overlay canvas'),
});

for (const name of ['dom', 'svelte', 'react']) {
  test(`the ${name} example plays a hit`, async ({ page }) => {
    await page.goto(`${site.url}/${name}/`);
    const piece = page.locator('#stage > .piece').first();
    await piece.waitFor();
    await expectHit(() => piece.click(), await watch(page, domSigns), ['drawing', 'shake']);
    await expect(page.locator('#stage > juice-overlay')).toHaveCount(1);
    if (name !== 'dom') await expect(page.getByRole('status')).toHaveText(/Kills: [1-9]/);
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
  });
}

test("in the Phaser example the camera, the sprites and the scene's time follow the runtime", async ({
  page,
}) => {
  await page.goto(`${site.url}/phaser/`);
  await page.waitForFunction(() => window.game?.scene.scenes[0]?.tweens.getTweens().length);
  const signs = () => {
    const [{ cameras, tweens, children }] = game.scene.scenes;
    return {
      camera: cameras.main.scrollX,
      frozen: tweens.timeScale === 0,
      sprite: children.list.at(-1).first.x,
    };
  };
  const click = () => page.locator('#stage').click({ position: { x: 280, y: 275 } });
  await expectHit(click, await watch(page, signs), ['camera', 'frozen', 'sprite']);
  await expect.poll(async () => Object.values(await page.evaluate(signs)).some(Boolean)).toBe(false);
});

test('in the three.js example a camera rig takes the ladder', async ({ page }) => {
  await page.goto(`${site.url}/three/`);
  await page.locator('#stage > canvas').waitFor();
  const signs = () => ({
    camera: board.camera.rotation.z,
    zoom: board.camera.zoom > 1,
    mesh: board.pieces[0].position.x,
  });
  const click = () => page.locator('#stage').click({ position: { x: 352, y: 310 } });
  await expectHit(click, await watch(page, signs), ['camera', 'mesh', 'zoom']);
  await expect.poll(async () => Object.values(await page.evaluate(signs)).some(Boolean)).toBe(false);
});

test('without WebGL the three.js example falls back to the DOM board', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  await page.goto(`${site.url}/three/`, { waitUntil: 'commit' });
  const piece = page.locator('#stage > .piece').first();
  await piece.waitFor();
  await expectHit(() => piece.click(), await watch(page, domSigns), ['drawing', 'shake']);
});
