import type { Reroute } from '@sveltejs/kit';

/** A file host also serves each page of a static gallery as ROUTE/index.html. */
export const reroute: Reroute = ({ url }) => url.pathname.replace(/\/index\.html\/?$/, '/');
