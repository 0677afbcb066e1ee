/** Rules are patterns, so a new folder is covered from its first file. */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const packages = (...names) => `node_modules/(@types/)?(${names.join('|')})/`;

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('every-import-resolves', {}, { couldNotResolve: true }),
    forbid('client-never-imports-server', { path: '^client/' }, { path: '^(server|scripts)/' }),
    forbid('server-never-imports-client', { path: '^server/' }, { path: '^(client|scripts)/' }),
    forbid('shared-is-pure', { path: '^shared/' }, { pathNot: ['^shared/', packages('zod')] }),

    forbid(
      'only-routes-and-sockets-know-the-transport',
      {
        path: '^server/[^/]+/',
        pathNot: ['^server/transport/', '(routes|socket|middleware)\\.ts$'],
      },
      { path: ['^server/transport/', packages('express', 'socket\\.io', 'multer', 'passport')] },
    ),
    forbid(
      'subjects-meet-through-services',
      { path: '^server/([^/]+)/' },
      { path: '^server/[^/]+/', pathNot: ['^server/($1|platform|transport)/', '/service\\.ts$'] },
    ),
    forbid(
      'plumbing-knows-no-subject',
      { path: '^server/(platform|transport)/' },
      { path: '^server/', pathNot: '^server/($1|platform)/' },
    ),

    forbid(
      'features-stand-alone',
      { path: '^client/features/([^/]+)/' },
      { path: '^client/', pathNot: '^client/(features/$1|ordering|stage|ui|lib)/' },
    ),
    forbid(
      'display-has-no-feature-or-sign-in',
      { path: '^client/display/' },
      { path: '^client/(app|features|lib/session)', reachable: true },
    ),
    forbid(
      'only-a-kiosk-loads-the-ordering-code',
      { path: '^client/display/', pathNot: '^client/display/kiosk/' },
      { path: '^client/(ordering|display/kiosk)/' },
    ),
    forbid(
      'ordering-serves-the-demo-and-the-kiosk-alike',
      { path: '^client/ordering/' },
      { path: '^client/(app|features|display)/' },
    ),
    forbid(
      'lower-layers-never-look-up',
      { path: '^client/(stage|ui|lib)/' },
      { path: '^client/(app|features|display|ordering)/' },
    ),
    forbid(
      'components-never-touch-the-socket',
      { path: '^client/.+\\.tsx$' },
      { path: ['^client/lib/socket', packages('socket\\.io-client')] },
    ),
  ],
  options: {
    // It reads code with TypeScript 6, which is why that is installed beside the compiler.
    parser: 'tsc',
    doNotFollow: { path: 'node_modules' },
    exclude: { path: ['\\.test\\.ts$', '/testing/'] },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
