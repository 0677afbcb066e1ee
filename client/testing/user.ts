import { expect } from '@jest/globals';
import { fireEvent, screen, waitFor, within } from '@testing-library/react/pure';
import { userEvent } from '@testing-library/user-event';

// No style sheet is loaded, so looking for `pointer-events: none` would only cost time.
export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0, applyAccept: false });

/** Each of these waits for its element. A name that is a string must match whole. */
export const find = (role, name?, scope = document.body) =>
  within(scope).findByRole(role, { name });
export const field = (label, scope = document.body) => within(scope).findByLabelText(label);

export const follow = async (name, scope?) => user.click(await find('link', name, scope));
export const choose = async (name, scope?) => user.click(await find('radio', name, scope));

/** Waits for the button to be enabled too. */
export async function press(name, scope = document.body) {
  const button = await waitFor(() => {
    const found = within(scope).getByRole('button', { name });
    expect(found).toBeEnabled();
    return found;
  });
  await user.click(button);
}

export async function select(label, option, scope?) {
  const list = await field(label, scope);
  await user.selectOptions(list, await within(list).findByText(option));
}

/** Sets each field, by its label, in one step. */
export async function fill(values, scope?) {
  for (const [label, value] of Object.entries(values)) {
    fireEvent.input(await field(label, scope), { target: { value } });
  }
}

export const textsOf = (role, scope = document.body) =>
  within(scope)
    .queryAllByRole(role)
    .map(({ textContent }) => textContent.trim());

/** A string is the alert's whole text. */
export const expectAlert = (text, scope?) =>
  waitFor(() =>
    expect(textsOf('alert', scope)).toEqual([
      typeof text === 'string' ? text : expect.stringMatching(text),
    ]),
  );
export const expectText = (element, text) => waitFor(() => expect(element).toHaveTextContent(text));
export const expectPath = (path) =>
  waitFor(() => expect(location.pathname + location.search).toBe(path));
export const expectGone = (role, name?) =>
  waitFor(() => expect(screen.queryByRole(role, { name })).toBeNull());
