import { expect, test } from './studio.ts';

let faults;

test.beforeEach(async ({ page }) => {
  faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto('/combat/play/');
  await expect(page.getByRole('switch', { name: 'Shipped' })).toBeChecked();
  await expect(page.locator('[data-piece]')).toHaveCount(32);
});

test.afterEach(() => expect(faults).toEqual([]));

const square = (page, name) => page.locator(`[data-square="${name}"]`);
const settled = (page) =>
  page.waitForFunction(() => document.querySelector('[aria-label="Chess board"][aria-busy="false"]'));

/** The stage drifts and shakes, so a square never stands still for Playwright's own click. */
async function centreOf(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function click(page, ...moves) {
  for (const move of moves) {
    for (const name of move.split('-')) await page.mouse.click(...(await centreOf(page, name)));
    await settled(page);
  }
}

async function drag(page, from, to) {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(page, to)), { steps: 3 });
  await page.mouse.up();
  await settled(page);
}

async function type(page, keys) {
  for (const key of keys.split(' ')) await page.keyboard.press(key === 'Enter' ? key : `Arrow${key}`);
  await settled(page);
}

test('a game runs to mate on the shipped preset, by click, drag and keyboard, and the next plays itself', async ({
  page,
}) => {
  await click(page, 'e2-e5');
  await expect(square(page, 'e5')).toHaveAccessibleName('e5');
  await click(page, 'e4');
  await drag(page, 'e7', 'e5');
  await square(page, 'f1').focus();
  await type(page, 'Enter Up Up Up Left Left Left Enter');
  await click(page, 'd7-d5', 'd1-h5');

  // A pawn's 8 bounces off a bishop's 10 HP, and uses the turn.
  await drag(page, 'd5', 'c4');
  await expect(square(page, 'c4')).toHaveAccessibleName(/White bishop.* 2 of 10 HP/);
  await expect(square(page, 'd5')).toHaveAccessibleName(/Black pawn/);

  await click(page, 'c4-d5', 'g8-f6');
  await expect(page.locator('[data-piece]')).toHaveCount(31);
  await click(page, 'h5-f7');
  const verdict = page.getByRole('dialog', { name: 'White wins' });
  await expect(verdict).toContainText('Checkmate');
  await expect(page.locator('[data-role="f7"]')).toHaveAttribute('data-piece', 'wq');

  await expect(verdict.getByRole('button', { name: 'Play again' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-piece]')).toHaveCount(32);
  await page.getByRole('button', { name: 'Auto-play' }).click();
  await expect(page.getByRole('button', { name: /^[a-h][5-6], Black/ }).first()).toBeVisible();
});

test('an AEGIS comes back, a pawn is promoted and the kings duel, all under reduced motion', async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Fast' }).click();
  await click(page, 'a2-a4', 'b7-b5', 'a4-b5', 'b8-c6', 'g1-f3', 'c6-d4', 'f3-d4');
  await expect(square(page, 'b8')).toHaveAccessibleName(/Black knight.* 12 of 12 HP$/);

  await click(page, 'b8-c6', 'b5-b6', 'h7-h6', 'b6-b7', 'h6-h5', 'b7-b8');
  await page.getByRole('dialog', { name: 'Promotion' }).getByRole('button', { name: 'rook' }).click();
  await expect(square(page, 'b8')).toHaveAccessibleName(/White rook/);

  await page.getByRole('button', { name: 'Duel' }).click();
  await expect(page.getByRole('dialog', { name: 'Black wins' })).toContainText('The duel is over');
});
