/** Equal columns, each with a feed's id or with what it shows, such as `{ shows: 'calls' }`. */
export function columnsOf(contents) {
  const width = 100 / contents.length;
  return contents.map((content, index) => ({
    x: index * width,
    y: 0,
    width,
    height: 100,
    ...(typeof content === 'string' ? { feedId: content } : content),
  }));
}

export const addLayout = (owner, contents, fields = {}) =>
  owner.ok('POST', '/api/layouts', { name: 'Lobby', zones: columnsOf(contents), ...fields });
