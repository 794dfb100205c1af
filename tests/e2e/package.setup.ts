import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { installed, mustRun, outside, tarballFolder } from './installed.ts';
import { root } from './studio.ts';

test('the package packs, and installs outside the checkout with no Vite or Svelte', () => {
  rmSync(outside, { recursive: true, force: true });
  for (const folder of [tarballFolder, installed]) mkdirSync(folder, { recursive: true });
  mustRun(`npm pack --pack-destination "${tarballFolder}"`, root);
  writeFileSync(join(installed, 'package.json'), '{ "type": "module" }');
  mustRun(`npm install "${join(tarballFolder, readdirSync(tarballFolder)[0])}"`, installed);
  const packages = readdirSync(join(installed, 'node_modules'));
  expect(packages.filter((name) => /juicebench|vite|svelte/.test(name))).toEqual(['juicebench']);
});
