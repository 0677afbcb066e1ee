import { readdir } from 'node:fs/promises';
import { z } from 'zod';
import type { RouteSpec } from '#server/platform/http/route.ts';
import { LANGUAGES } from '#server/platform/runtime/languages.ts';

type Schema = z.core.JSONSchema._JSONSchema;
type AddRoutes = (...given: unknown[]) => void;
type Direction = 'input' | 'output';

const SERVER = new URL('../../server/', import.meta.url);

/** Stands for any service, and for whatever one returns. No handler runs, so none is needed. */
const anyService: unknown = new Proxy(() => {}, {
  get: (_target, key) => (key === Symbol.toPrimitive ? () => '' : anyService),
  apply: () => anyService,
});

/** What the `add…Routes` functions in the server's `*routes.ts` files declare. Needs no database. */
export async function declaredRoutes(): Promise<RouteSpec[]> {
  const routes: RouteSpec[] = [];
  const add = (route: RouteSpec): void => void routes.push(route);
  const api = { route: add, publicRoute: add, signInRoute: add, screenRoute: add };

  const files = await readdir(SERVER, { recursive: true });
  for (const file of files.sort()) {
    if (!file.endsWith('routes.ts') || file.includes('testing')) continue;
    const exported = (await import(new URL(file, SERVER).href)) as Record<string, AddRoutes>;
    for (const [name, addRoutes] of Object.entries(exported)) {
      if (/^add\w*Routes$/.test(name)) addRoutes(api, anyService, anyService);
    }
  }
  return routes;
}

/** The source of an interface with one member for each route, such as `'GET /api/feeds'`. */
export function routeTypes(routes: readonly RouteSpec[]): string {
  const members = routes.map(({ method, path, query, body, isUpload, reply }) => {
    const input = Array.from(path.matchAll(/:(\w+)/g), ([, name]) => `${name}: string`);
    if (query) input.push(memberOf('query', query, {}));
    if (body) input.push(memberOf('body', body, undefined));
    if (isUpload) input.push('body: FormData');
    return `  '${method.toUpperCase()} /api${path}': {
    input: { ${input.join('; ')} };
    reply: ${typeof reply === 'string' ? 'never' : typeOfZod(reply, 'output')};
  };`;
  });
  return `// Made from the server's routes by \`npm run routes\`. Do not edit.
export interface Routes {
${members.join('\n')}
}
`;
}

/** Optional if the schema accepts what the server sees when that part is left out. */
function memberOf(name: string, schema: z.ZodType, absent: unknown): string {
  return `${name}${schema.safeParse(absent).success ? '?' : ''}: ${typeOfZod(schema, 'input')}`;
}

function typeOfZod(zodSchema: z.ZodType, io: Direction): string {
  const root = z.toJSONSchema(zodSchema, { io, cycles: 'throw' });
  // A caller may send a list that it cannot change, and may change one that it receives.
  const modifier = io === 'input' ? 'readonly ' : '';

  function typeOf(schema: Schema = true): string {
    if (typeof schema === 'boolean') return schema ? 'unknown' : 'never';
    if (schema.$ref) return typeOf(root.$defs?.[schema.$ref.replace('#/$defs/', '')] ?? false);
    // A page learns its languages as it runs, so that adding one changes no code.
    if (schema.enum?.join() === LANGUAGES.join()) return 'string';
    const values = 'const' in schema ? [schema.const] : schema.enum;
    if (values) return `(${values.map((value) => JSON.stringify(value)).join(' | ')})`;
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return `(${choices.map(typeOf).join(' | ')})`;
    if (schema.allOf && !schema.type) return `(${schema.allOf.map(typeOf).join(' & ')})`;
    if (schema.not) return 'never';
    const kinds = [schema.type ?? 'unknown'].flat().map((kind) => {
      if (kind === 'object') return objectTypeOf(schema);
      if (kind !== 'array') return kind === 'integer' ? 'number' : kind;
      return schema.prefixItems
        ? `${modifier}[${schema.prefixItems.map(typeOf).join(', ')}]`
        : `${modifier}${typeOf(schema.items as Schema)}[]`;
    });
    return `(${kinds.join(' | ')})`;
  }

  function objectTypeOf(schema: Exclude<Schema, boolean>): string {
    const { properties = {}, required = [], propertyNames, additionalProperties } = schema;
    if (propertyNames) {
      const record = `Record<${typeOf(propertyNames)}, ${typeOf(additionalProperties)}>`;
      const isPartial = typeof propertyNames === 'object' && propertyNames.enum && !required.length;
      return isPartial ? `Partial<${record}>` : record;
    }
    const members = Object.entries(properties).map(
      ([name, member]) => `'${name}'${required.includes(name) ? '' : '?'}: ${typeOf(member)}`,
    );
    return `{ ${members.join('; ')} }`;
  }

  return typeOf(root);
}
