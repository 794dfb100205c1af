import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PLAYS_A_BATCH } from '../../src/lib/link/protocol.ts';
import { ask } from './ask.ts';
import { Project } from './project.ts';

const LINK = '/_api/link/local/demo';
const GAME = { origin: 'http://localhost:5173' };
const PLAY = { atMs: 5, places: {}, events: [{ type: 'play', effect: 'hit', inputs: { damage: 3 } }] };

const status = async (...rest) => (await ask(...rest)).statusCode;

test('only the origins that a pack names may link: by default, those on this machine', async () => {
  const project = await Project.approved();
  const { link } = await project.studio();
  const allowed = async (origins) => {
    const answers = await Promise.all(
      origins.map((origin) => ask(link, `${LINK}/tuning`, origin ? { origin } : {})),
    );
    return origins.filter(
      (origin, at) =>
        answers[at].statusCode === 200 && answers[at].headers['access-control-allow-origin'] === origin,
    );
  };
  const local = ['http://localhost:5173', 'http://127.0.0.1', 'https://[::1]:8443'];
  const others = [
    'http://game.example:8080',
    'http://game.example.other.example:8080',
    'http://localhost.other.example',
    'null',
    '',
  ];
  expect(await allowed([...local, ...others])).toEqual(local);
  expect(await status(link, `${LINK}/plays`, { origin: others[0] }, [PLAY])).toBe(403);

  project.write('demo/pack.json', { format: 1, title: 'Demo', linkOrigins: [' HTTP://Game.example:*/'] });
  expect(await allowed([...local, ...others])).toEqual([others[0]]);

  project.write('demo/pack.json', { format: 1, title: 'Demo', linkOrigins: ['game.example'] });
  expect(await allowed([...local, ...others])).toEqual([]);
  expect((await project.cli('check')).text).toMatch(
    /pack\.json:\d+:\d+ .*an origin is a scheme, a host and a port/,
  );
});

test('a linked game can report plays, and can neither approve nor save', async () => {
  const project = await Project.approved();
  const before = project.files();
  const { link, source } = await project.studio();
  const approval = ['demo', [project.request('approve', 'ladder', 'softer')]];
  for (const path of [
    '/_api/call/decide/',
    `${LINK}/decide`,
    `${LINK}/../../../call/decide`,
    `${LINK}/plays/../../../../call/decide`,
  ]) {
    expect(await status(link, path, GAME, approval)).toBe(403);
  }
  expect(await status(link, `${LINK}/plays`, GAME, approval)).toBe(400);
  expect(await status(link, `${LINK}/plays`, GAME, Array(PLAYS_A_BATCH + 1).fill(PLAY))).toBe(400);
  expect(await status(link, `${LINK}/plays`, GAME, [PLAY, PLAY])).toBe(204);
  expect(await source.link.news('demo', 1)).toMatchObject({ count: 2, plays: [PLAY] });
  expect(project.files()).toEqual(before);
});

test("with --host a game needs the link's own key, which opens nothing else", async () => {
  const project = await Project.approved();
  const { link, stop } = await project.studio(['--host', '127.0.0.1']);
  await expect.poll(() => existsSync(project.path('.juicebench/studio.txt')), { timeout: 20_000 }).toBe(true);
  const key = new URL(project.read('.juicebench/studio.txt')).searchParams.get('link');
  expect(await status(link, `${LINK}/tuning`, GAME)).toBe(403);
  expect(await status(link, `${LINK}/tuning`)).toBe(401);
  expect(await status(link, `/_api/link/${key}/demo/tuning`, GAME)).toBe(200);
  expect(await status(link, `/?token=${key}`)).toBe(401);
  await stop();
  expect(existsSync(project.path('.juicebench/studio.txt'))).toBe(false);
});
