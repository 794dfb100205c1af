import { longLog } from '../battle-log.ts';
import { expect, test } from './studio.ts';

test('the sample plays and scrubs, a broken log is named by its line, and a long one loads', async ({
  page,
}) => {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto('/battlefield/play/');
  const summary = page.getByRole('list', { name: 'The battle' });
  const time = page.getByRole('slider', { name: 'Time in the battle' });
  const load = (text) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'run.jsonl', mimeType: 'text/plain', buffer: Buffer.from(text) });
  const drawing = () =>
    page
      .locator('[data-juice-over] canvas')
      .evaluateAll((all) => all.map((canvas) => canvas.toDataURL()).join());

  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(summary).toContainText('last strike');
  await page.getByRole('button', { name: 'Pause' }).click();

  await time.fill('5600');
  const [shown, drawn] = [await summary.textContent(), await drawing()];
  await time.press('End');
  await expect(summary).toContainText('Thornwatch is razed.');
  expect(await drawing()).not.toBe(drawn);
  await time.fill('5600');
  await expect(summary).toHaveText(shown);
  expect((await drawing()) === drawn).toBe(true);
  await expect(page.locator('[data-role="plate-0"] [data-trim]')).toHaveCount(2);

  await load(`\uFEFF${longLog(3)}\r\n\r\n{"at": 9, "path": "/srv/secret"`);
  await expect(page.getByRole('alert')).toContainText(
    'run.jsonl was not loaded. Line 5: it is not valid JSON.',
  );
  await expect(summary).toHaveText(shown);

  await load(longLog(100_000));
  await expect(page.getByText('100,000 events')).toBeVisible();
  await expect(page.getByRole('alert')).toHaveCount(0);
  await time.press('End');
  await expect(summary).toContainText('Wolf Tor is razed.');
  await expect(page.locator('body')).not.toContainText(/agent-|area-|mission-|src\//);
  expect(faults).toEqual([]);
});
