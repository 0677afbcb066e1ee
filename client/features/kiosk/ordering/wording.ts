export function countOf(count: number, noun: 'item' | 'second'): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
