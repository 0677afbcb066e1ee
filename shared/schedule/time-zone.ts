import { z } from 'zod';
import { fault } from '../core/parse.ts';

const MESSAGE = fault('The time zone must be a name such as Europe/Paris.');

function isZoneName(name: string): boolean {
  // Newer engines also take an offset such as +02:00, which the displays' older ones would not.
  if (!/^[a-z]/i.test(name)) return false;
  try {
    new Intl.DateTimeFormat('en', { timeZone: name }).format(0);
    return true;
  } catch {
    return false;
  }
}

export const timeZoneSchema = z.string(MESSAGE).max(64, MESSAGE).refine(isZoneName, MESSAGE);
