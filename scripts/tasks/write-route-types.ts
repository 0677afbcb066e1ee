import { rename, writeFile } from 'node:fs/promises';
import { declaredRoutes, routeTypes } from './route-types.ts';

const FILE = 'client/data/routes.generated.ts';

// Renamed into place, since a check may be reading the file while another writes it.
await writeFile(`${FILE}.${process.pid}`, routeTypes(await declaredRoutes()));
await rename(`${FILE}.${process.pid}`, FILE);
