import { violationsOn } from './axe.ts';
import { designerAt, draftLayer, expect, onDisk, test } from './workbench.ts';

const stageTransforms = (page) =>
  page.locator('[data-stage]').evaluateAll((stages) =>
    stages.map((stage) => {
      const { transform, translate } = getComputedStyle(stage);
      return `${transform} ${translate}`;
    }),
  );

test('a designer compares a draft with the approved hit, shares the frame and undoes', async ({
  designer,
  studio,
  context,
}) => {
  const { page, field, button, inspector, playhead } = designer;
  await page.goto('/game/hit/?t=60');
  await designer.drag(inspector.getByRole('slider', { name: 'Tilt', exact: true }), 20);
  const tilt = await field('Tilt').inputValue();
  expect(tilt).toMatch(/^\d(\.\d\d?)?$/);
  await button('Timing').click();
  await designer.type('Amplitude', '10,35 px');
  await expect.poll(() => draftLayer(studio, 'shake')).toMatchObject({ amplitudePx: 10.35, tiltDeg: +tilt });
  await expect(button('Sample (draft) Draft')).toHaveAttribute('aria-pressed', 'true');
  await expect(field('Amplitude')).toBeFocused();
  await expect(button('Timing')).toHaveAttribute('aria-expanded', 'true');
  await expect(playhead).toHaveAttribute('aria-valuenow', '60');

  await button('Compare').click();
  await expect(inspector.getByRole('listitem').filter({ hasText: '→' })).toHaveText([
    /6 →\s+10.35 px/,
    /0.5 →/,
  ]);
  await expect.poll(async () => new Set(await stageTransforms(page)).size).toBe(2);
  const [approved, draft] = await stageTransforms(page);
  await page.keyboard.press('f');
  await expect.poll(() => stageTransforms(page)).toEqual([approved]);
  await page.keyboard.press('f');
  await expect.poll(() => stageTransforms(page)).toEqual([draft]);

  await page.keyboard.press('n');
  await page.keyboard.press('ArrowRight');
  await expect(page).toHaveURL(/variant=sample-draft.*seed=2&t=66.667&compare/);
  const colleague = designerAt(await context.newPage());
  await colleague.page.goto(page.url());
  await expect.poll(() => stageTransforms(colleague.page)).toEqual(await stageTransforms(page));
  await colleague.page.close();

  await button('Side by side').click();
  await page.keyboard.press('Control+z');
  await expect(field('Amplitude')).toHaveValue('6');
  await expect(field('Tilt')).toHaveValue(tilt);
  // The whole drag is one step.
  await page.keyboard.press('Control+z');
  await expect(inspector.getByText('No number differs.')).toBeVisible();
  await expect(button('Undo')).toBeDisabled();
  await expect
    .poll(async () => (await stageTransforms(page)).map((one, _, [first]) => one === first))
    .toEqual([true, true]);
  await page.keyboard.press('Control+Shift+z');
  await expect(field('Tilt')).toHaveValue(tilt);
  await inspector.getByRole('button', { name: /^Reset Tilt to the approved 0.5/ }).click();
  await expect.poll(() => draftLayer(studio, 'shake')).toMatchObject({ amplitudePx: 6, tiltDeg: 0.5 });

  await designer.type('Amplitude', 'a lot');
  await expect(page.getByRole('alert')).toContainText(
    'Amplitude is unchanged: "a lot" is not a plain number',
  );
  await expect(field('Amplitude')).toHaveValue('6');
});

test('the timeline moves and sizes a layer in whole frames, and mutes, zooms and loops', async ({
  designer,
  studio,
}) => {
  const { page, timeline, button, playhead } = designer;
  await page.goto('/game/hit/?t=60');
  const bar = (name) => timeline.getByRole('slider', { name });
  const tick = async (label) => (await playhead.getByText(label, { exact: true }).boundingBox()).x;
  const pxPerMs = ((await tick('400')) - (await tick('0'))) / 400;

  // The shake shows from 50 ms. 155 ms is nearest the frame at 150, and 452 ms the one at 450.
  await designer.drag(bar('Start of shake'), 105 * pxPerMs);
  await designer.drag(bar('Length of shake'), 42 * pxPerMs);
  await expect.poll(() => draftLayer(studio, 'shake')).toMatchObject({ atMs: 100, durationMs: 300 });
  await expect(playhead).toHaveAttribute('aria-valuenow', '60');
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Control+z');
  await expect.poll(() => draftLayer(studio, 'shake')).toMatchObject({ atMs: 0, durationMs: 260 });

  const shaken = await stageTransforms(page);
  await button('Mute shake').click();
  await expect.poll(() => stageTransforms(page)).not.toEqual(shaken);
  await button('Mute shake').click();
  await expect.poll(() => stageTransforms(page)).toEqual(shaken);
  await button('Solo shake').click();
  await expect(playhead).toHaveAttribute('aria-valuemax', '260');
  await button('Solo shake').click();

  const { width } = await bar('Start of shake').boundingBox();
  await button('Zoom in').click();
  await expect
    .poll(async () => (await bar('Start of shake').boundingBox()).width)
    .toBeGreaterThan(1.5 * width);

  await playhead.press('Home');
  for (const key of ['Shift+ArrowRight', 'i', 'Shift+ArrowRight', 'o']) await page.keyboard.press(key);
  await expect(button('167–333 ms')).toBeVisible();
  await expect(button('Loop')).toHaveAttribute('aria-pressed', 'true');
  for (const key of ['l', 'Space']) await page.keyboard.press(key);
  await expect(button('Play')).toBeVisible();
  await expect(playhead).toHaveAttribute('aria-valuenow', '333');
});

test('a variant is tuned and proposed by keyboard alone, and axe finds nothing', async ({
  designer,
  studio,
}) => {
  const { page, button, field, inspector, timeline } = designer;
  const { keyboard } = page;
  const tabTo = async (locator) => {
    const element = await locator.elementHandle();
    for (let presses = 0; !(await element.evaluate((own) => own === document.activeElement)); presses++) {
      expect(presses, 'Tab reaches it').toBeLessThan(150);
      await keyboard.press('Tab');
    }
    await expect(locator).toHaveCSS('outline-style', 'solid');
  };
  await page.goto('/game/hit/');
  await tabTo(timeline.getByRole('slider', { name: 'Length of shake' }));
  await keyboard.press('ArrowRight');
  await tabTo(button('sparks', timeline));
  await keyboard.press('Enter');
  await keyboard.press('Control+d');
  await keyboard.press('Alt+ArrowUp');
  await tabTo(inspector.getByRole('slider', { name: 'Count', exact: true }));
  await keyboard.press('Shift+ArrowRight');
  await expect(field('Count')).toHaveValue('28');
  expect(await violationsOn(page)).toEqual([]);

  await keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toContainText('Play or pause');
  expect(await violationsOn(page)).toEqual([]);
  await keyboard.press('Escape');
  await tabTo(button('Propose'));
  await keyboard.press('Enter');
  await expect(page.getByLabel('Your name')).toBeFocused();
  await keyboard.press('Control+a');
  await keyboard.type('Designer');
  await tabTo(page.getByLabel('Title of the variant'));
  await keyboard.type('More sparks\n');
  await expect.poll(() => onDisk(studio).proposals).toMatchObject([{ by: 'Designer', title: 'More sparks' }]);
  const { layers } = onDisk(studio).proposals[0].snapshot.effects.hit;
  expect(layers.slice(1, 5)).toMatchObject([
    { durationMs: 277 },
    { id: 'squash' },
    { id: 'sparks2', count: 28 },
    { id: 'sparks', count: 18 },
  ]);

  await page.goto('/combat/overkill-ladder/?variant=as-printed&compare=linked-tilt');
  await expect(page.locator('[data-stage]')).toHaveCount(2);
  await button('Scenario').click();
  expect(await violationsOn(page)).toEqual([]);
});
