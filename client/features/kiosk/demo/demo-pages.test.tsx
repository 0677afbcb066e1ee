import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { act, fireEvent, render, screen, within } from '@testing-library/react/pure';
import { MemoryRouter } from 'react-router';
import { Kiosk } from '#client/ordering/kiosk.tsx';
import { choose, expectAlert, find, press, textsOf, user } from '#client/testing/user.ts';
import { verbatim } from '#shared/core/message.ts';
import { DashboardPage } from './dashboard-page.tsx';
import { DemoPage } from './demo-page.tsx';

const show = (page) => render(page, { wrapper: MemoryRouter });
const region = (name) => screen.getByRole('region', { name });
const containing = (...texts) => texts.map((text) => expect.stringContaining(text));

describe('the dashboard', () => {
  test('today shows its metrics, prompts and promo as sample data', () => {
    show(<DashboardPage />);
    expect(document.body).toHaveTextContent('Sample data');
    const metrics = region('Key figures');
    expect(textsOf('term', metrics)).toEqual([
      'Orders',
      'Average ticket',
      'Loyalty sign-ups',
      'Shrink saved',
      'Promo conversion',
    ]);
    expect(metrics).toHaveTextContent(/182.*\$38\.50.*24.*6\.4 kg.*36%/);
    expect(textsOf('listitem', region(/Prompts/))).toEqual(containing('42', '31', '24', '17'));
    const promo = region(/Featured promo/);
    expect(textsOf('heading', promo)).toEqual(['Chimichurri', 'Experiment']);
    expect(textsOf('definition', promo)).toEqual(['26%', '$210.80']);
  });

  test('throughput adds up to the orders, and each period ends the next longer one', async () => {
    show(<DashboardPage />);
    await user.click(screen.getByText('Show as a table'));
    const ordersIn = (scope) => textsOf('cell', scope).reduce((sum, text) => sum + Number(text), 0);

    const [totals, lastRows] = [[], []];
    for (const name of ['Today', 'This week', 'This month']) {
      await choose(name);
      const table = screen.getByRole('table');
      const total = ordersIn(table);
      expect(textsOf('definition', region('Key figures'))[0]).toBe(total.toLocaleString('en-US'));
      totals.push(total);
      lastRows.push(ordersIn(within(table).getAllByRole('row').at(-1)));
    }
    expect(lastRows.slice(1)).toEqual(totals.slice(0, 2));
  });

  test('a bundle can be selected, and a new timeframe goes back to its first', async () => {
    show(<DashboardPage />);
    const bundles = () => within(region(/Bundles/)).getAllByRole('radio');
    expect(bundles()[0]).toBeChecked();
    await user.type(bundles()[0], '{ArrowUp}');
    const grill = region('Backyard grill');
    expect(textsOf('definition', grill)).toEqual(['+16%', '29%']);
    expect(textsOf('listitem', grill)).toEqual(containing('slaw', 'brownies', 'lemonade'));

    await user.type(await find('radio', 'Today'), '{ArrowRight}');
    expect(bundles()[0]).toBeChecked();
    expect(textsOf('definition', region('Family roast'))).toEqual(['+26%', '37%']);
  });
});

describe('the kiosk', () => {
  afterEach(() => void jest.useRealTimers());
  const sum = () => screen.getByRole('status');

  test('an order that is left alone is cleared, after a warning', () => {
    jest.useFakeTimers();
    const wait = (seconds) => act(() => jest.advanceTimersByTime(seconds * 1000));
    const tap = (name) => fireEvent.click(screen.getByRole('button', { name }));
    const warning = () => screen.queryByRole('dialog', { name: 'Are you still there?' });
    show(<DemoPage />);
    wait(120);
    tap('Add Lamb cutlets');
    wait(40);
    tap('Continue');
    wait(40);
    expect(warning()).toBeNull();

    wait(20);
    tap('Keep ordering');
    expect(sum()).toHaveTextContent('1 item $19.80');
    wait(60);
    expect(warning()).toBeVisible();
    wait(20);
    expect(screen.getByRole('heading', { name: 'Select meats' })).toBeVisible();
    expect(sum()).toHaveTextContent('0 items $0.00');
  });

  // The demo's action never fails, so this kiosk has one that the test settles.
  test('a double tap submits once, and a failure keeps the cart for another try', async () => {
    const plain = { description: '', allergens: [], unit: 'each', soldOut: false };
    const calls = [];
    show(
      <Kiosk
        name="Tea room"
        tagline="Order here"
        isDemo
        onSale={{
          products: [{ ...plain, id: 'sencha', name: 'Sencha', group: 'tea', priceCents: 350 }],
          currency: { code: 'GBP', locale: 'en-GB' },
        }}
        sections={[{ group: 'tea', label: 'Tea', title: 'Choose a tea' }]}
        onSubmit={(lines) =>
          new Promise((resolve, reject) => calls.push({ lines, resolve, reject }))
        }
      />,
    );
    await press('Add Sencha');
    await press('Continue');
    await user.dblClick(await find('button', 'Confirm order'));
    await user.keyboard('{Enter}');
    expect(await find('button', 'Back')).toBeDisabled();
    expect(calls).toHaveLength(1);

    calls[0].reject(new Error('The till is off.'));
    await expectAlert(/We couldn’t place your order\./);
    expect(sum()).toHaveTextContent('1 item £3.50');

    await press('Confirm order');
    expect(calls).toHaveLength(2);
    expect(calls[1].lines).toMatchObject([{ product: { id: 'sencha' }, quantity: 1 }]);
    calls[1].resolve({ note: verbatim('Your number is 12.') });
    await expectAlert('Order confirmed. Thank you!');
    expect(screen.getByText('Your number is 12.')).toBeVisible();
    await press('Start a new order');
    expect(sum()).toHaveTextContent('0 items £0.00');
  });
});
