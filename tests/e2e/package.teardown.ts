import { rmSync } from 'node:fs';
import { test as teardown } from '@playwright/test';
import { outside } from './installed.ts';

teardown('the installed package is removed', () => rmSync(outside, { recursive: true, force: true }));
