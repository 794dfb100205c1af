import { blocksOf } from '../docs/blocks.ts';
import { starterPreset } from '../starter.ts';
import { expect, test } from './runtime.ts';

test("the guide's snippets run, one after the other, with no error", async ({ page, site }) => {
  const imports = {
    juicebench: '/dist/index.js',
    'juicebench/headless': '/dist/headless.js',
    'juicebench/link': '/dist/link.js',
    'juicebench/presets/combat.json': '/starter.json',
  };
  // The snippet that links names the studio's usual port, where someone's real studio may be.
  const code = blocksOf('docs/runtime.md', 'js').join('\n').replace('http://127.0.0.1:4747/', site.url);
  site.pages.set('/starter.json', { body: JSON.stringify(starterPreset('combat')) });
  site.pages.set('/index.html', {
    body: `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>
      <div id="stage" style="width: 640px; height: 640px"><p id="target">a</p><p>b</p><p>c</p></div>
      <script>
        const neighbors = [...stage.children].slice(1);
        const problems = [];
        console.assert = (isSo, message) => isSo || problems.push(message ?? 'an assertion failed');
        console.error = (message) => problems.push(message);
        onerror = (message) => (document.title = message);
      </script>
      <script type="module">${code}; document.title = problems.join() || 'fine';</script>`,
  });
  await page.goto(site.url);
  await expect(page).toHaveTitle('fine');
});
