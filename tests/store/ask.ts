import { once } from 'node:events';
import { request } from 'node:http';

/** Unlike fetch, this lets the test set the Host header, and sends the path as it is written. */
export async function ask(link, path, headers = {}, args?) {
  const method = args ? 'POST' : 'GET';
  const sent = request(link, { path, method, headers: { 'content-type': 'application/json', ...headers } });
  const [response] = await once(sent.end(args && JSON.stringify(args)), 'response');
  response.destroy();
  return response;
}
