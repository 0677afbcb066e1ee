/** Rules are patterns, so a new file is covered from its first line. */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const packages = (...names) => `node_modules/(@types/)?(${names.join('|')})/`;

/**
 * Each folder may import only those before it, so no circle can form between them. A folder that
 * is not listed may import nothing beside it, and be imported by nothing.
 */
function layers(parent, names) {
  const within = (some) => `^${parent}/(${some.join('|')})/`;
  return [
    forbid(
      `${parent}-has-only-listed-folders`,
      { path: `^${parent}/`, pathNot: within(names) },
      { path: `^${parent}/` },
    ),
    ...names.map((name, index) =>
      forbid(
        `${parent}/${name}-imports-only-earlier-folders`,
        { path: within([name]) },
        { path: `^${parent}/`, pathNot: within(names.slice(0, index + 1)) },
      ),
    ),
  ];
}

const SUBJECT = '^server/((?:identity|signage|fleet|selling)/[^/]+|download|backup|diagnostics)/';
const TRANSPORT = '^server/platform/(http|live|modules)/';

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('every-import-resolves', {}, { couldNotResolve: true }),
    forbid('client-never-imports-server', { path: '^client/' }, { path: '^(server|scripts)/' }),
    forbid('server-never-imports-client', { path: '^server/' }, { path: '^(client|scripts)/' }),

    forbid(
      'shared-is-pure',
      { path: '^shared/' },
      { pathNot: ['^shared/', packages('zod', 'icu-minify', 'culori', 'entities', 'uqr')] },
    ),
    ...layers('shared', [
      'core',
      'media',
      'brand',
      'schedule',
      'sources',
      'catalogue',
      'orders',
      'identity',
      'calls',
      'content',
      'feed',
      'programme',
      'layouts',
      'screens',
      'phone-orders',
      'walls',
      'messages',
      'reports',
      'samples',
      'protocol',
    ]),

    ...layers('server', [
      'platform',
      'identity/businesses',
      'fleet/shops',
      'signage/media',
      'signage/brand',
      'selling/catalogue',
      'signage/web-pages',
      'signage/feeds',
      'signage/layouts',
      'fleet/presence',
      'fleet/takeovers',
      'signage/messages',
      'fleet/screens',
      'fleet/walls',
      'fleet/calls',
      'signage/sources',
      'fleet/plays',
      'identity/accounts',
      'fleet/alerts',
      'fleet/overview',
      'signage/first-steps',
      'identity/history',
      'identity/api-tokens',
      'identity/staff',
      'selling/orders',
      'selling/phone-orders',
      'selling/sales',
      'download',
      'diagnostics',
      'migrations',
      'backup',
      'app',
    ]),
    ...layers('server/platform', ['runtime', 'db', 'services', 'http', 'live', 'modules']),
    forbid(
      'only-routes-and-sockets-know-the-transport',
      {
        path: '^server/',
        pathNot: ['^server/app/', TRANSPORT, '(module|routes|socket|middleware)\\.ts$'],
      },
      { path: [TRANSPORT, packages('express', 'socket\\.io', 'multer', 'passport')] },
    ),
    forbid(
      'subjects-meet-through-services',
      { path: SUBJECT },
      { path: '^server/', pathNot: ['^server/($1|platform|migrations)/', '/service\\.ts$'] },
    ),

    ...layers('client', [
      'ui',
      'data',
      'drawing',
      'content-types',
      'stage',
      'tickets',
      'ordering',
      'phone',
      'common',
      'player',
      'features',
      'app',
    ]),
    ...layers('client/ui', [
      'styles',
      'language',
      'buttons',
      'dialogs',
      'status',
      'layout',
      'fields',
      'guards',
      'charts',
    ]),
    forbid(
      'features-stand-alone',
      { path: '^client/features/([^/]+)/' },
      { path: '^client/(features|player)/', pathNot: '^client/features/$1/' },
    ),
    forbid(
      'player-has-no-sign-in',
      { path: '^client/player/' },
      { path: '^client/(common|data/session)/', reachable: true },
    ),
    forbid(
      'player-has-no-forms',
      { path: '^client/player/' },
      { path: '^client/content-types/(form/|.*editors?\\.tsx?$)', reachable: true },
    ),
    forbid(
      'player-has-no-colour-maths',
      { path: '^client/player/' },
      { path: packages('culori'), reachable: true },
    ),
    forbid(
      'only-a-kiosk-loads-the-ordering-code',
      { path: '^client/player/', pathNot: '^client/player/roles/kiosk/' },
      { path: '^client/(ordering|player/roles/kiosk)/' },
    ),
    forbid(
      'phone-has-no-sign-in',
      { path: '^client/phone/' },
      { path: '^client/data/session/', reachable: true },
    ),
    forbid(
      'components-never-touch-the-socket',
      { path: '^client/.+\\.tsx$' },
      { path: ['^client/data/socket', packages('socket\\.io-client')] },
    ),
  ],
  options: {
    // It reads code with TypeScript 6, which is why that is installed beside the compiler.
    parser: 'tsc',
    doNotFollow: { path: 'node_modules' },
    exclude: { path: ['\\.test\\.tsx?$', '/testing/'] },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
