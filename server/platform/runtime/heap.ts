import { setFlagsFromString } from 'node:v8';

/**
 * On a machine with memory to spare, V8 lets the heap reach four times what is in use before it
 * collects. After a reconnect storm that is half of the server's memory, and it is not given back.
 */
export function collectGarbageSooner(): void {
  setFlagsFromString('--heap-growing-percent=40');
}
