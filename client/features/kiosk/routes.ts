import type { RouteObject } from 'react-router';

export const KIOSK_ROUTES: RouteObject[] = [];
