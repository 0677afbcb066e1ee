import type { Edit } from '#client/data/outbox.ts';
import type { Catalogue } from '#shared/catalogue/catalogue.ts';
import { changeSetUsers, markChoice } from '#shared/catalogue/edit-option-sets.ts';
import type { SetUsers } from '#shared/catalogue/option-set-schemas.ts';
import type { Menu } from '#shared/catalogue/product.ts';
import { sender } from '../edits.ts';

function sendSoldOut(
  choiceId: string,
  soldOut: boolean,
  shopId?: string,
): ReturnType<typeof sender> {
  const input = { choiceId, body: { soldOut } };
  return shopId
    ? sender('POST /api/shops/:shopId/choices/:choiceId/sold-out', { ...input, shopId })
    : sender('POST /api/choices/:choiceId/sold-out', input);
}

/** With no shop, in all of them. */
export const choiceSoldOutEdit = (
  id: string,
  soldOut: boolean,
  shopId?: string,
): Edit<Catalogue> => ({
  apply: (catalogue) => markChoice(catalogue, id, soldOut, shopId),
  send: sendSoldOut(id, soldOut, shopId),
});

export const menuChoiceEdit = (id: string, soldOut: boolean, shopId: string): Edit<Menu> => ({
  apply(menu) {
    // The page may have turned to another shop while the edit waits.
    if (menu.shopId !== shopId) return menu;
    const optionSets = menu.optionSets?.map((set) => ({
      ...set,
      choices: set.choices.map((each) => (each.id === id ? { ...each, soldOut } : each)),
    }));
    return { ...menu, optionSets };
  },
  send: sendSoldOut(id, soldOut, shopId),
});

export const setUsersEdit = (setId: string, body: SetUsers): Edit<Catalogue> => ({
  apply: (catalogue) => changeSetUsers(catalogue, setId, body),
  send: sender('POST /api/option-sets/:setId/products', { setId, body }),
});
