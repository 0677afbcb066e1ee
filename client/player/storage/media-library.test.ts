import { afterEach, beforeEach, expect, it, jest } from '@jest/globals';
import { createMediaLibrary } from './media-library.ts';

const realImmediate = setImmediate;
const image = (url) => ({ url, kind: 'image' });
const video = (url) => ({ url, kind: 'video' });

beforeEach(() => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] });
});
afterEach(() => {
  jest.useRealTimers();
});

async function until(condition) {
  while (!condition()) await new Promise((resolve) => realImmediate(resolve));
}

function setUp() {
  const files = new Map();
  const downloads = [];
  const store = {
    readFile: async (url) => files.get(url),
    writeFile: async (url, file) => void files.set(url, file),
  };
  function download(url, canWait) {
    const transfer = { url, canWait, cancel: jest.fn() };
    transfer.file = new Promise((resolve) => {
      transfer.finish = () => resolve(new Blob([url]));
      transfer.putOff = resolve;
    });
    downloads.push(transfer);
    return transfer;
  }
  const onChange = jest.fn();
  const library = createMediaLibrary({ store, download, onChange });
  const statusOf = (url) => library.getSources().get(url)?.status;
  async function finish(index) {
    await until(() => downloads[index]);
    downloads[index].finish();
  }
  return { library, store, files, downloads, statusOf, finish, onChange };
}

it('fetches pictures past slow videos, and cancels what leaves the feed', async () => {
  const { library, downloads, statusOf, finish } = setUp();
  library.hold([video('a'), video('b'), video('c'), image('d')]);
  await finish(2);
  await until(() => statusOf('d') === 'stored');
  expect(downloads.map(({ url }) => url)).toEqual(['a', 'b', 'd']);

  library.hold([video('b')]);
  expect(downloads.map(({ cancel }) => cancel.mock.calls.length)).toEqual([1, 0, 0]);
});

it('streams while the store is full, and stores once room is made', async () => {
  const { library, store, files, statusOf, finish } = setUp();
  files.set('old', new Blob(['old']));
  jest.spyOn(store, 'writeFile').mockRejectedValueOnce(new Error('Full'));
  library.hold([image('old'), image('new')]);
  await finish(0);
  await until(() => statusOf('new') === 'streamed');
  await new Promise((resolve) => realImmediate(resolve));

  library.hold([image('new')]);
  await finish(1);
  await until(() => statusOf('new') === 'stored');
  expect(files.has('new')).toBe(true);
});

it('streams while the store is slow, and still stores the file', async () => {
  const { library, store, downloads, statusOf, finish } = setUp();
  const lateAnswer = new Promise((resolve) => setTimeout(resolve, 10_000));
  jest.spyOn(store, 'readFile').mockReturnValueOnce(lateAnswer);
  library.hold([video('a')]);
  jest.advanceTimersByTime(10_000);
  expect(statusOf('a')).toBe('streamed');

  await until(() => downloads[0]);
  // It is not streamed while it is downloaded.
  expect(statusOf('a')).toBe('missing');
  await finish(0);
  await until(() => statusOf('a') === 'stored');
});

async function putOff(downloads, index, waitMs) {
  await until(() => downloads[index]);
  downloads[index].putOff(waitMs);
  await new Promise((resolve) => realImmediate(resolve));
}

it('waits as long as the server asks, without streaming or holding up other files', async () => {
  const { library, downloads, statusOf, finish } = setUp();
  library.hold([video('a'), video('b'), video('c')]);
  await putOff(downloads, 0, 90_000);
  expect(statusOf('a')).toBe('missing');
  await jest.advanceTimersByTimeAsync(89_999);
  expect(downloads.map(({ url }) => url)).toEqual(['a', 'b', 'c']);

  await finish(1);
  await jest.advanceTimersByTimeAsync(1);
  await finish(3);
  await until(() => statusOf('a') === 'stored');
});

it('takes turns for at least half an hour, and at most an hour', async () => {
  const { library, downloads } = setUp();
  library.hold([video('a')]);
  for (const [index, minutes] of [29, 31].entries()) {
    await putOff(downloads, index, minutes * 60_000);
    await jest.advanceTimersByTimeAsync(minutes * 60_000);
  }
  await until(() => downloads[2]);
  expect(downloads.map(({ canWait }) => canWait)).toEqual([true, true, false]);
});

it('fetches again a stored file that can no longer be read', async () => {
  const { library, files, downloads, statusOf } = setUp();
  files.set('a', new Blob(['a']));
  library.hold([video('a')]);
  await until(() => statusOf('a') === 'stored');
  await new Promise((resolve) => realImmediate(resolve));

  files.get('a').slice = () => new Blob([]);
  library.verify('a');
  await until(() => downloads.length > 0);
  expect(downloads[0].url).toBe('a');
});

it('streams a stored video that will not play, and goes back if that fails too', async () => {
  const { library, files, downloads, statusOf } = setUp();
  files.set('a', new Blob(['a'])).set('b', new Blob(['b']));
  library.hold([video('a'), image('b')]);
  await until(() => statusOf('a') === 'stored' && statusOf('b') === 'stored');

  for (const status of ['streamed', 'stored']) {
    await new Promise((resolve) => realImmediate(resolve));
    library.verify('b');
    library.verify('a');
    await until(() => statusOf('a') === status);
    expect(statusOf('b')).toBe('stored');
  }
  expect(downloads).toEqual([]);
});

it('stores a file after all, when the store had failed only for a moment', async () => {
  const { library, store, statusOf, finish } = setUp();
  jest.spyOn(store, 'readFile').mockRejectedValueOnce(new Error('Closing'));
  library.hold([image('a')]);
  await until(() => statusOf('a') === 'streamed');
  await new Promise((resolve) => realImmediate(resolve));

  jest.runOnlyPendingTimers();
  await finish(0);
  await until(() => statusOf('a') !== 'streamed');
  expect(statusOf('a')).toBe('stored');
});

const album = (name, length) =>
  Array.from({ length }, (_, rank) => ({ ...image(`${name}${rank}`), rank }));

it('fetches a new item’s first picture before the rest of a long album', async () => {
  const { library, downloads, finish } = setUp();
  library.hold(album('a', 200));
  await until(() => downloads.length === 2);
  library.hold([...album('a', 200), ...album('b', 2)]);
  await new Promise((resolve) => realImmediate(resolve));

  for (const index of [0, 1, 2, 3, 4]) await finish(index);
  expect(downloads.map(({ url }) => url).slice(0, 5)).toEqual(['a0', 'a1', 'b0', 'b1', 'a2']);
});

it.each([200, 2000])('tells of %i stored files in some 50 changes', async (count) => {
  const { library, files, statusOf, onChange } = setUp();
  const wanted = album('a', count + 1);
  for (const { url } of wanted) files.set(url, new Blob([url]));
  let toldOf = 0;
  onChange.mockImplementation(() => (toldOf = library.getSources().size));
  library.hold(wanted);
  await until(() => wanted.every(({ url }) => statusOf(url) === 'stored'));

  jest.advanceTimersByTime(500);
  expect(toldOf).toBe(count + 1);
  expect(onChange.mock.calls.length).toBeLessThanOrEqual(51);
});

it('streams every file when the store never answers', async () => {
  const { library, store, statusOf } = setUp();
  jest.spyOn(store, 'readFile').mockReturnValue(new Promise(() => {}));
  library.hold(album('a', 40));
  jest.advanceTimersByTime(6000);
  expect(statusOf('a39')).toBe('streamed');
});
