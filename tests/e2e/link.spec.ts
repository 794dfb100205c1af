import { serveFolder } from '../site.ts';
import { expect, root, test } from './studio.ts';
import { designerAt } from './workbench.ts';

test('a game with no bundler links by address, and its hits land on the threshold plot', async ({
  page,
  context,
  studio,
}) => {
  const site = await serveFolder(root);
  site.pages.set('/index.html', {
    body: `<!doctype html><div id="stage" style="width: 640px; height: 640px"><p id="piece">a</p></div>
      <script type="module">
        import { createJuice, linkStudio } from '/dist/link.js';
        import preset from '/presets/combat.json' with { type: 'json' };
        linkStudio('${studio.url}');
        window.juice = createJuice(preset, { stage, onError() {} });
      </script>`,
  });
  const game = await context.newPage();
  await game.goto(site.url);
  const { button, type } = designerAt(page);
  await page.goto('/combat/overkill-ladder/?scenario=t4-fire-kill');
  await type('Amplitude', '3.5');
  await expect(game.getByRole('status')).toHaveText('Draft numbers: Overkill ladder');

  await game.evaluate(() => {
    for (const damage of [1e6, NaN, 1e6, 1e6, 0]) juice.play('hit', { target: piece, damage, hp: 6 });
  });
  const thresholds = page.getByRole('region', { name: 'Thresholds' });
  await expect(thresholds.getByRole('button', { name: /^T4.*: 75\s?% of hits/ })).toBeVisible();
  await button('Game linked · 4').click();
  await page.getByRole('menuitem', { name: 'The last 5 seconds, 4 plays' }).click();
  await expect(page).toHaveURL(/scenario=game-the-last/);

  await button('Load hits').click();
  await page.getByLabel('Paste CSV').fill('damage,hp\n1,6\n2,6');
  await button('Show the shares').click();
  await expect(thresholds.getByRole('status')).toHaveText('2 hits');
  await game.evaluate(() => void juice.play('hit', { target: piece, damage: 9, hp: 6 }));
  await expect(thresholds.getByRole('status')).toHaveText('3 hits');
  // The log's two, and each of the game's five once.
  await page.reload();
  await expect(thresholds.getByRole('status')).toHaveText('7 hits');

  await page.close();
  await expect(game.getByRole('status')).toHaveCount(0);
  site.close();
});
