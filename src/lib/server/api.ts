import { join } from 'node:path';
import { IdSchema } from '../preset/atoms.ts';
import { ASSET_TYPES } from '../review/assets.ts';
import { Failure, type FailureKind } from '../review/failure.ts';
import { AssetNameSchema } from '../review/files.ts';
import { layout } from '../review/layout.ts';
import { valid } from '../review/valid.ts';
import { soundAsset, storeAsset } from './assets.ts';
import { CALLS } from './calls.ts';
import { watchPacks } from './watch.ts';

const STATUS: Record<FailureKind, number> = {
  invalid: 400,
  missing: 404,
  refused: 409,
  stale: 409,
  unreadable: 422,
  offline: 503,
  disk: 507,
};

const listeners = new Set<(pack: string) => void>();
let watching = false;

/** The watcher starts with the first page that listens, so that a large pack does not delay the studio. */
function events(dir: string): Response {
  if (!watching) watchPacks(dir, (pack) => listeners.forEach((listener) => listener(pack)));
  watching = true;
  let send: (pack: string) => void;
  const stream = new ReadableStream<string>({
    start(controller): void {
      send = (pack) => controller.enqueue(`retry: 500\ndata: ${encodeURIComponent(pack)}\n\n`);
      listeners.add(send);
      send('*');
    },
    cancel: () => void listeners.delete(send),
  });
  return new Response(stream.pipeThrough(new TextEncoderStream()), {
    headers: { 'content-type': 'text/event-stream', 'cache-control': 'no-store' },
  });
}

function asset(dir: string, pack: string, name: string): Response {
  const bytes = soundAsset(join(dir, layout.assets(pack)), name);
  if (!bytes) throw new Failure('missing', `The asset ${name} is missing, or no longer matches its hash.`);
  return new Response(new Uint8Array(bytes), {
    headers: {
      'content-type': ASSET_TYPES[name.split('.')[1]!]?.mime ?? 'application/octet-stream',
      'x-content-type-options': 'nosniff',
      'cache-control': 'private, max-age=31536000, immutable',
    },
  });
}

async function bodyOf<T>(read: Promise<T>): Promise<T> {
  return read.catch((error: Error) => {
    throw new Failure('invalid', `The request cannot be read: ${error.message}`);
  });
}

async function route(dir: string, path: string, request: Request): Promise<Response> {
  const [kind, first = '', second = ''] = path.split('/');
  const pack = (): string => valid(IdSchema, first, 'The pack');
  if (request.method === 'GET') {
    if (kind === 'events') return events(dir);
    if (kind === 'assets') return asset(dir, pack(), valid(AssetNameSchema, second, 'The asset'));
  }
  // Another site's page can send neither of these types without the studio's consent.
  const type = request.method === 'POST' ? request.headers.get('content-type')?.split(';')[0] : undefined;
  if (kind === 'assets' && type === 'application/octet-stream') {
    return Response.json({
      result: storeAsset(dir, pack(), new Uint8Array(await bodyOf(request.arrayBuffer()))),
    });
  }
  if (kind === 'call' && type === 'application/json' && Object.hasOwn(CALLS, first)) {
    return Response.json({ result: await CALLS[first]!(dir, await bodyOf(request.json())) });
  }
  throw new Failure('missing', 'The studio has no such call.');
}

/** Answers a request to the studio's API. `path` is what follows `/_api/`. */
export async function answer(dir: string, path: string, request: Request): Promise<Response> {
  try {
    return await route(dir, path, request);
  } catch (error) {
    if (error instanceof Failure)
      return Response.json({ kind: error.kind, message: error.message }, { status: STATUS[error.kind] });
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    return Response.json({ kind: 'disk', message: error.message }, { status: STATUS.disk });
  }
}
