import type { RouteObject } from 'react-router';

export const DIAGNOSTICS_ROUTES: RouteObject[] = [];
