import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { serveFolder } from '../site.ts';
import { designerAt, draftLayer, expect, onDisk, test } from './workbench.ts';

const draftFile = (studio) => join(studio.dir, 'game/systems/hit/variants/sample-draft.json');

function editInEditor(studio, from, to) {
  writeFileSync(draftFile(studio), readFileSync(draftFile(studio), 'utf8').replace(from, to));
}

test('no edit is lost to a reload, a stopped studio or a closed tab', async ({
  designer,
  studio,
  context,
}) => {
  const { page, field } = designer;
  await page.goto('/game/hit/');
  // The save forks a draft, but the page goes before it hears so.
  await page.route('**/saveVariant/', (route) => route.fetch());
  await designer.type('Amplitude', '7');
  await expect.poll(() => onDisk(studio).variants).toHaveLength(2);
  await page.reload();
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await expect(field('Amplitude')).toHaveValue('7');
  await expect(designer.saving).toHaveText('Saved');
  expect(onDisk(studio).variants).toHaveLength(2);

  await studio.stop();
  await designer.type('Amplitude', '8');
  await expect(designer.saving).toHaveText('Not saved');
  await expect(page.getByText(/Start it again.*kept in this browser/)).toBeVisible();
  await studio.start();
  await expect.poll(() => draftLayer(studio, 'shake').amplitudePx).toBe(8);

  await studio.stop();
  await designer.type('Decay', '70');
  await page.close();
  editInEditor(studio, '"tiltDeg": 0.5', '"tiltDeg": 1.5');
  await studio.start();
  await (await context.newPage()).goto('/game/hit/');
  await expect
    .poll(() => draftLayer(studio, 'shake'))
    .toMatchObject({ amplitudePx: 8, decayMs: 70, tiltDeg: 1.5 });
});

test('two tabs and an editor see each other, and the designer settles a clash', async ({
  designer,
  studio,
  context,
}) => {
  const { page, field } = designer;
  await page.goto('/game/hit/');
  await designer.type('Amplitude', '7');
  await expect(page).toHaveURL(/variant=sample-draft/);
  const other = designerAt(await context.newPage());
  await other.page.goto(page.url());
  await other.type('Decay', '70');
  await expect(field('Decay')).toHaveValue('70');
  await other.page.close();
  // Undo takes back this tab's edit, and leaves the other's.
  await designer.button('Undo').click();
  await expect.poll(() => draftLayer(studio, 'shake')).toMatchObject({ amplitudePx: 6, decayMs: 70 });

  const whole = readFileSync(draftFile(studio), 'utf8');
  writeFileSync(draftFile(studio), whole.slice(0, 200));
  await expect(page.getByRole('alert').filter({ hasText: /sample-draft.json:\d+:\d+/ })).toBeVisible();
  writeFileSync(draftFile(studio), whole.replace('"tiltDeg": 0.5', '"tiltDeg": 1.5'));
  await expect(field('Tilt')).toHaveValue('1.5');

  await studio.stop();
  for (const [name, text] of Object.entries({ Amplitude: '9', Decay: '50', Dip: '3' }))
    await designer.type(name, text);
  editInEditor(studio, '"amplitudePx": 6', '"amplitudePx": 4');
  editInEditor(studio, '"decayMs": 70', '"decayMs": 120');
  await studio.start();
  const dialog = page.getByRole('dialog', { name: /was also changed elsewhere/ });
  await expect(dialog.getByRole('group')).toHaveCount(2);
  await expect(dialog.getByLabel('Mine: 50 ms')).toBeChecked();
  expect(draftLayer(studio, 'shake')).toMatchObject({ amplitudePx: 4, decayMs: 120, dipPx: 0 });
  await dialog.getByLabel('Theirs: 4 px').check();
  // A change to another file of the pack leaves the choice as it is.
  const pack = join(studio.dir, 'game/pack.json');
  writeFileSync(pack, readFileSync(pack, 'utf8').replace('"Game"', '"Renamed"'));
  await expect(page).toHaveTitle(/Renamed/);
  await designer.button('Keep these').click();
  await expect
    .poll(() => draftLayer(studio, 'shake'))
    .toMatchObject({ amplitudePx: 4, decayMs: 50, dipPx: 3 });
});

test('a switch of branch updates the page, and an unsaved edit stays with its own branch', async ({
  designer,
  studio,
}) => {
  const { page, field } = designer;
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=Designer', '-c', 'user.email=designer@example.test', ...args], {
      cwd: dirname(studio.dir),
      encoding: 'utf8',
    });
  git('init', '-q', '-b', 'main');
  git('add', '.');
  git('commit', '-qm', 'Start');
  git('branch', 'release');
  await page.goto('/game/hit/');
  await expect(field('Amplitude')).toHaveValue('6');

  // The page does not hear of this switch, and the variant's file is the same on both branches.
  await page.route('**/_api/events/', (route) => route.abort());
  await page.reload();
  await expect(field('Amplitude')).toHaveValue('6');
  git('switch', '-q', 'release');
  await designer.type('Amplitude', '12');
  await expect(page.getByText('belong to the branch “main”')).toBeVisible();
  await expect(field('Amplitude')).toHaveValue('6');
  expect(git('status', '--porcelain')).toBe('');

  await page.unroute('**/_api/events/');
  await page.reload();
  await expect(page.getByRole('navigation', { name: 'Systems' })).toContainText('release');
  git('switch', '-q', 'main');
  await expect.poll(() => draftLayer(studio, 'shake')?.amplitudePx).toBe(12);
  git('add', '.');
  git('commit', '-qm', 'Harder');
  git('switch', '-q', 'release');
  await expect(field('Amplitude')).toHaveValue('6');
  expect(git('status', '--porcelain')).toBe('');
});

test('in a static gallery, numbers can be tried and compared, and stay in the browser', async ({
  designer,
  studio,
}) => {
  const { page, field, button } = designer;
  const host = join(dirname(studio.dir), 'host');
  expect(studio.cli('gallery', 'game', '--out', join(host, 'team/feel')).status).toBe(0);
  const site = await serveFolder(host);
  await page.goto(`${site.url}/team/feel/game/hit/?t=100`);
  await designer.type('Amplitude', '9');
  await expect(page).toHaveURL(/feel\/game\/hit\/\?variant=local-sample-draft.*t=100/);
  await page.reload();
  await expect(field('Amplitude')).toHaveValue('9');
  await button('Compare').click();
  await expect(page.locator('[data-stage]')).toHaveCount(2);
  await page.getByRole('link', { name: 'House rules' }).click();
  await expect(page).toHaveURL(/feel\/game\/house-rules\//);
  await expect(button('Add a system')).toHaveCount(0);
  expect(onDisk(studio).variants).toHaveLength(1);
  site.close();
});
