import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.json': 'application/json',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** A plain file host on loopback. `pages` holds extra files by path, each a body and its headers. */
export async function serveFolder(folder) {
  const pages = new Map();
  const server = createServer(async (request, response) => {
    const path = decodeURI(new URL(request.url, 'http://site').pathname).replace(/\/$/, '/index.html');
    const body = pages.get(path)?.body ?? (await readFile(join(folder, path)).catch(() => undefined));
    const type = TYPES[extname(path)] ?? 'application/octet-stream';
    response.writeHead(body ? 200 : 404, { 'content-type': type, ...pages.get(path)?.headers }).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    pages,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
