// The type check reads this file, and nothing runs it. It fails if a marked line compiles.
/* oxlint-disable typescript/ban-ts-comment */
import { api, type PathOf } from './http.ts';

const feedId = 'main';
const feed = await api('PATCH /api/feeds/:feedId', { feedId, body: { name: 'Window' } });
feed.name satisfies string;

// @ts-expect-error: no such path
await api('GET /api/fedes');
// @ts-expect-error: no such method on that path
await api('DELETE /api/feeds');
// @ts-expect-error: the parameter is missing
await api('DELETE /api/feeds/:feedId');
// @ts-expect-error: the parameter has another name
await api('DELETE /api/feeds/:feedId', { id: feedId });
// @ts-expect-error: the body is missing
await api('POST /api/feeds');
// @ts-expect-error: the route takes no body
await api('GET /api/feeds', { body: {} });
// @ts-expect-error: the field has another type
await api('PATCH /api/feeds/:feedId', { feedId, body: { name: 7 } });
// @ts-expect-error: no such field in the body
await api('PATCH /api/feeds/:feedId', { feedId, body: { title: 'Window' } });
// @ts-expect-error: no such field in the query
await api('GET /api/history', { query: { after: '' } });
// @ts-expect-error: no such field in the reply
feed.title satisfies unknown;
// @ts-expect-error: the player may not fetch a path with the wrong method
'/api/pairings' satisfies PathOf<'GET'>;
