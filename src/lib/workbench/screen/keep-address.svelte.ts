import { afterNavigate, replaceState } from '$app/navigation';
import { untrack } from 'svelte';
import type { Bench } from '../bench.svelte.ts';
import { followQuery, queryOf } from './address.ts';

/** Browsers limit how often the address may be replaced. */
const QUIET_MS = 200;

/** Shows what the address asks for, and from then on keeps the address at the frame on show. */
export function keepAddress(bench: () => Bench): void {
  const follow = (): void => followQuery(bench(), location.search);
  untrack(follow);
  afterNavigate(({ from, to }) => from?.url.pathname === to?.url.pathname && follow());
  $effect(() => {
    if (bench().transport.playing) return;
    const [query, { pathname }] = [queryOf(bench()), location];
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- Only the query changes.
    const timer = setTimeout(() => location.pathname === pathname && replaceState(query, {}), QUIET_MS);
    return () => clearTimeout(timer);
  });
}
