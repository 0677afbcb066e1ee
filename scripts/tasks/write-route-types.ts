import { writeFile } from 'node:fs/promises';
import { declaredRoutes, routeTypes } from './route-types.ts';

await writeFile('client/data/routes.generated.ts', routeTypes(await declaredRoutes()));
