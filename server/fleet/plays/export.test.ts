import { describe, expect, test } from '@jest/globals';
import { signUp } from '#server/testing/client.ts';
import { batchOf, itemCalled } from '#shared/reports/plays/testing/batches.ts';
import { DAY, HAM, HOUR, NOON, pair, PIE, RANGE } from './testing/uploads.ts';
import { reportOf, rowsOf, server, start } from './testing/uploads.ts';

describe('an export', () => {
  async function download({ cookie }, name) {
    const url = `${server.url}/api/plays/${name}.csv?${RANGE}`;
    const response = await fetch(url, { headers: { cookie } });
    expect(response.headers.get('content-type')).toBe('text/csv; charset=utf-8');
    return Buffer.from(await response.arrayBuffer()).toString();
  }

  test('is safe to open in a spreadsheet', async () => {
    const owner = await signUp(server.url, { businessName: '+Deli' });
    const screen = await pair(owner, { name: '@Window' });
    const items = [itemCalled('=1+1', '__proto__'), itemCalled('$寿司.a, "b";=2\nc', 'sushi')];
    await screen.upload(batchOf(NOON, items, 1500));
    const { shopName } = (await reportOf(owner)).screens[0];
    const id = screen.id.replace(/^-/, "'-");
    const place = `"${DAY}","${shopName.replace('+', "'+")}","'@Window"`;
    expect((await download(owner, 'daily-totals')).split('\r\n')).toEqual([
      '\uFEFF"Day","Shop","Screen","Item","Type","Screen id","Item id","Plays","Seconds on screen","Zone","Percent of screen"',
      `${place},"'=1+1","announcement","${id}","__proto__",1,1.5,"",100`,
      `${place},"$寿司.a, ""b"";=2\nc","announcement","${id}","sushi",1,1.5,"",100`,
      '',
    ]);
  });

  test('says the zone and its share, in order, and the report keeps to the clock', async () => {
    const { owner, screen } = await start();
    const zones = [75, 25].map((percent, at) => ({ layout: 'Lobby', number: at + 1, percent }));
    const batch = { pageId: 'page', ms: 10_000, items: [HAM, PIE], zones };
    const first = [
      [0, 0, 4000, 1, 0],
      [1, 1000, 9000, 1, 1],
      [0, 4000, 6000, 1, 0],
    ];
    const second = [
      [1, 0, 3000, 0, 1],
      [0, 0, 2000, 0, 0],
      [1, 2000, 1000, 1, 0],
      [0, 3000, 7000, 1],
    ];
    await screen.upload({ ...batch, id: 'one', start: NOON, plays: first });
    await screen.upload({ ...batch, id: 'two', start: NOON + 10_000, plays: second });

    const { totals, items } = await reportOf(owner);
    expect(totals).toMatchObject({ plays: 5, screenMs: 20_000 });
    expect(items).toMatchObject([
      { plays: 3, screenMs: 19_000, zones: [{ ...zones[0], plays: 2, screenMs: 12_000 }] },
      { plays: 2, screenMs: 12_000, percent: 31.3, zones: [zones[1], zones[0]] },
    ]);
    const endsOf = async (name) =>
      (await rowsOf(owner, name)).map((row) => row.replace(/.*"(ham|pie)",/, '$1,'));
    expect(await endsOf('daily-totals')).toEqual([
      'ham,3,19,"Lobby: 1",84.2',
      'pie,2,12,"Lobby: 2; Lobby: 1",31.3',
    ]);
    expect(await endsOf('every-play')).toEqual([
      'ham,4,"Lobby: 1",75',
      'pie,12,"Lobby: 2",25',
      'ham,8,"Lobby: 1",75',
      'pie,1,"Lobby: 1",75',
      'ham,7,"",100',
    ]);
  });

  test('has one byte-order mark and every row, however many writes it takes', async () => {
    const { owner, screen } = await start();
    await screen.upload(batchOf(NOON, Array(999).fill(HAM), 1000));
    const file = await download(owner, 'every-play');
    expect([file.lastIndexOf('\uFEFF'), file.split('\r\n').length]).toEqual([0, 1001]);
  });

  test('names the type of an item in the reader’s language', async () => {
    const { owner, screen } = await start();
    await screen.upload(batchOf(NOON, [HAM], 1500));
    for (const name of ['daily-totals', 'every-play']) {
      const file = await owner.ok('GET', `/api/plays/${name}.csv?${RANGE}&locale=de`);
      expect(file).toMatch(/;"Ham";"Ankündigung";.*;1,5;"";100\r\n$/);
    }
  });

  test('follows the tab that counts, though their batches end at different times', async () => {
    const { owner, screen } = await start();
    for (const [pageId, offsetMs, ms, item, count] of [
      ['left', 0, 4000, HAM, 1],
      ['right', 1000, 7000, PIE, 1],
      ['left', 4000, 6000, HAM, 0],
      ['right', 8000, 4000, PIE, 0],
      ['right', 12_000, 3000, PIE, 1],
    ]) {
      await screen.upload({
        ...batchOf(NOON + offsetMs, [item], ms),
        pageId,
        plays: [[0, 0, ms, count]],
      });
    }
    expect((await download(owner, 'every-play')).split('\r\n').slice(1, -1)).toEqual([
      expect.stringMatching(/"Ham".*,10,"",100$/),
      expect.stringMatching(/"Pie".*,3,"",100$/),
    ]);
  });

  test('lists each play of the range whole, though batches cut it', async () => {
    const { owner, screen } = await start();
    await screen.upload(batchOf(NOON - 13 * HOUR, [PIE]));
    await screen.upload({ ...batchOf(NOON + 20_000, [PIE]), plays: [[0, 0, 4000, 0]] });
    await screen.upload(batchOf(NOON, [HAM, PIE]));
    expect((await download(owner, 'every-play')).split('\r\n').slice(1, -1)).toEqual([
      expect.stringMatching(/T12:00:00.000Z".*"Ham".*,10,"",100$/),
      expect.stringMatching(/T12:00:10.000Z".*"Pie".*,14,"",100$/),
    ]);
  });
});
