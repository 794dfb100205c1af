import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test as base } from './workbench.ts';

export { expect };

export const button = (within, name) => within.getByRole('button', { name, exact: true });

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export function writeInGame(studio, path, value) {
  const file = join(studio.dir, 'game', 'systems', path);
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, JSON.stringify(value));
}

/** Writes the sample hit of the pack `game` as a variant with another shake, and more layers. */
export function writeVariant(studio, id, amplitudePx, ...more) {
  const variant = JSON.parse(readFileSync(join(studio.dir, 'game/systems/hit/variants/sample.json'), 'utf8'));
  const { layers } = variant.content.effects.hit;
  layers.find((layer) => layer.id === 'shake').amplitudePx = amplitudePx;
  layers.push(...more);
  writeInGame(studio, `hit/variants/${id}.json`, { ...variant, title: id });
}

export function propose(studio, system, variant) {
  expect(studio.cli('propose', 'game', system, variant, '--by', 'Designer').status).toBe(0);
}

/** Adds a second system, which has a variant and no decision. */
export function addCoin(studio) {
  const layers = [{ id: 'ring', type: 'shape', shape: 'ring' }];
  const content = { effects: { coin: { inputs: { target: { type: 'role' } }, layers } } };
  writeInGame(studio, 'coin/system.json', { title: 'Coin', description: 'A pickup à la arcade.' });
  writeInGame(studio, 'coin/variants/bright.json', { title: 'Bright', content });
}

export function shipped(studio) {
  return JSON.parse(readFileSync(join(studio.dir, 'game.json'), 'utf8'));
}

/** The shake that the exported file holds, once `check` has passed it. */
export function checkedShakePx(studio) {
  const { status, stdout } = studio.cli('check', 'game');
  expect(status, stdout).toBe(0);
  return shipped(studio).systems.hit?.effects.hit.layers.find(({ id }) => id === 'shake').amplitudePx;
}

/** Signs the dialog that is open, and waits for it to close. */
export async function sign(page, verb, by, note = '') {
  const dialog = page.getByRole('dialog');
  if (by) await dialog.getByLabel('Your name').fill(by);
  await dialog.getByLabel('Note').fill(note);
  await dialog.getByRole('button', { name: verb, exact: true }).click();
  await expect(dialog).toBeHidden();
}

/** Adds the owner's phone, beside the designer's page. */
export const test = base.extend({
  phone: async ({ browser, studio, designer: _designer }, use) => {
    const context = await browser.newContext({ ...PHONE, baseURL: studio.url });
    const page = await context.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await use(page);
    await context.close();
    expect(errors).toEqual([]);
  },
});
