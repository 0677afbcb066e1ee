/** By a product's id: the few that its buyers often add, likeliest first. */
export type BoughtTogether = Record<string, string[]>;

/** The ids to suggest with a cart, best first. They may no longer be on sale. */
export function suggestionsFor(inCart: string[], boughtTogether: BoughtTogether): string[] {
  const scores = new Map<string, number>();
  for (const productId of new Set(inCart)) {
    (boughtTogether[productId] ?? []).forEach((id, place) => {
      if (!inCart.includes(id)) scores.set(id, (scores.get(id) ?? 0) + 1 / (place + 1));
    });
  }
  return [...scores].sort(([, one], [, other]) => other - one).map(([id]) => id);
}
